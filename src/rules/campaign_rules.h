/* A campaign: missions in order. Its file is read before that of each mission, as a mod is. */
#ifndef HEXREACH_RULES_CAMPAIGN_RULES_H
#define HEXREACH_RULES_CAMPAIGN_RULES_H

#include "rules/gauge_rules.h"

enum { MAX_MISSIONS = 100, MAX_VETERANS = 20 };

typedef struct {
    RuleHeader about;
    TextList missions; /* the names of their files, without .ini */
    int32_t veterans, gold;
    const char *epilogue;
    const char *playing; /* the mission in these rules, or "" */
} CampaignRule;

typedef struct {
    RuleHeader about;
    const char *briefing;
    ClauseList tests;
} MissionRule;

extern const SectionKind CAMPAIGN_KIND, MISSION_KIND;

/* NULL if the rules have none. */
const CampaignRule *rules_campaign(const Rules *rules);
/* A mission's place in the campaign's list, or NONE. */
int32_t mission_place(const CampaignRule *campaign, const char *name);
/* NULL if the mission at that place has no section. */
const MissionRule *mission_rule(const Rules *rules, int32_t place);

#endif
