/* Scenarios and campaigns played to their end by the AI. Whatever goes wrong fails the test. */
#ifndef HEXREACH_TESTS_SUPPORT_MISSION_GAMES_H
#define HEXREACH_TESTS_SUPPORT_MISSION_GAMES_H

#include "store/campaign/campaign.h"
#include "support/fixture.h"

/* Neither may give a warning. The caller releases the rules. */
const Rules *load_or_fail(const RuleSources *sources);
const Rules *mission_or_fail(const RuleSources *sources, const Rules *campaign, int32_t place,
                             const json_t *stage);

/* The first seat has this skill, or with NULL is idle. The caller frees the finished match. */
Match *play_mission(const Rules *rules, uint64_t seed, const char *skill);
bool player_has_won(const Match *match);
bool master_wins_campaign(const RuleSources *sources, const Rules *campaign, uint64_t seed);

#endif
