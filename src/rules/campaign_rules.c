#include "rules/rules.h"

#include <string.h>
#include <strings.h>

const CampaignRule *rules_campaign(const Rules *rules)
{
    return rules->campaigns.count > 0 ? rules->campaigns.items : NULL;
}

int32_t mission_place(const CampaignRule *campaign, const char *name)
{
    for (int32_t i = 0; name && i < campaign->missions.count; i++)
        if (strcasecmp(campaign->missions.items[i], name) == 0)
            return i;
    return NONE;
}

const MissionRule *mission_rule(const Rules *rules, int32_t place)
{
    int32_t id = rules_find(rules, KIND_MISSION, rules_campaign(rules)->missions.items[place]);
    return id == NONE ? NULL : &rules->missions.items[id];
}

static const Field CAMPAIGN_FIELDS[] = {
    ABOUT_FIELDS(CampaignRule),
    FIELD(CampaignRule, missions, TEXTS(MAX_ID_BYTES), REQUIRED,
          "Its missions in order. Each is a scenario beside this file, named without .ini."),
    FIELD(CampaignRule, veterans, NUMBER(0, MAX_VETERANS), "3",
          "So many of the player's most seasoned groups join the next mission. A group whose id "
          "that mission has too keeps its promotions there instead, and is not counted."),
    FIELD(CampaignRule, gold, PERCENT(0, 100), "100",
          "Of the player's gold, what is carried over."),
    FIELD(CampaignRule, epilogue, TEXT(MAX_LINE_BYTES), UNSET, "Shown once it is won."),
    FIELD(CampaignRule, playing, TEXT(MAX_ID_BYTES), UNSET,
          "The game sets this to the mission in play, so that a save knows it."),
};

static void check_campaign(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const CampaignRule *campaign = rule;
    FileLocation origin = location_of_key(&campaign->about, "missions");
    if (campaign->missions.count > MAX_MISSIONS) {
        report_error(report, origin, "%d missions; the limit is %d", campaign->missions.count,
                     MAX_MISSIONS);
        return;
    }
    for (int32_t i = 0; i < campaign->missions.count; i++)
        if (mission_place(campaign, campaign->missions.items[i]) != i)
            report_error(report, origin, "'%s' is listed twice", campaign->missions.items[i]);
    if (strchr(campaign->about.id, '/'))
        report_error(report, campaign->about.source->origin,
                     "the id names the file of progress, so it cannot hold a slash");
}

const SectionKind CAMPAIGN_KIND = {
    "campaign",
    "Missions that follow one another. Whatever else its file holds applies to them all, and every "
    "[flag] keeps its value from one to the next.",
    KIND_OF(CampaignRule, campaigns, CAMPAIGN_FIELDS),
    .limit = 1,
    .optional = true,
    .check = check_campaign};

static const Field MISSION_FIELDS[] = {
    FIELD(MissionRule, briefing, TEXT(MAX_LINE_BYTES), UNSET,
          "Shown before it; by default its scenario's description."),
    FIELD_AS("if", MissionRule, tests, UNSET,
             "It is passed over unless these tests of flags hold. That is how a campaign branches.",
             .type = &TESTS_VALUE),
};

static void check_mission(const Rules *rules, const void *rule, ErrorReport *report)
{
    const MissionRule *mission = rule;
    const CampaignRule *campaign = rules_campaign(rules);
    if (!campaign ||
        (!campaign->about.faulty && mission_place(campaign, mission->about.id) == NONE))
        report_error(report, mission->about.source->origin,
                     "'%s' is not among the 'missions' of a [campaign]", mission->about.id);
    EACH (const Clause, test, mission->tests)
        if (test->gauge.kind != GAUGE_FLAG)
            report_error(report, location_of_key(&mission->about, "if"),
                         "only flags last between missions, so '%s' cannot be tested",
                         GAUGE_INFO[test->gauge.kind].name);
}

const SectionKind MISSION_KIND = {"mission",
                                  "More about one mission of a campaign, whose name is its id.",
                                  KIND_OF(MissionRule, missions, MISSION_FIELDS),
                                  .limit = MAX_MISSIONS,
                                  .optional = true,
                                  .check = check_mission};
