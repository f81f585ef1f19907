#include "support/mission_games.h"

#include "game/score.h"
#include "rules/warnings/warnings.h"

static const Rules *without_problems(const Rules *rules, ErrorReport *report)
{
    if (rules)
        warn_of_impossible(rules, report);
    if (report->problems.count > 0)
        fail_now("%s", report->problems.items[0].line.text);
    return rules;
}

const Rules *load_or_fail(const RuleSources *sources)
{
    ErrorReport report = {0};
    return without_problems(rules_load(sources, &report), &report);
}

const Rules *mission_or_fail(const RuleSources *sources, const Rules *campaign, int32_t place,
                             const json_t *stage)
{
    ErrorReport report = {0};
    return without_problems(mission_load(sources, campaign, place, stage, &report), &report);
}

Match *play_mission(const Rules *rules, uint64_t seed, const char *skill)
{
    GameSetup setup = setup_default(rules, seed);
    setup.skills[0] = skill ? rules_find(rules, KIND_SKILL, skill) : NONE;
    Match *match = match_of(rules, &setup);
    match_set_controller(match, 0, skill ? CONTROLLER_AI : CONTROLLER_IDLE);
    match_play_until(match, MAX_TURNS);
    return match;
}

bool player_has_won(const Match *match)
{
    return civ_has_won(match_world(match), 0);
}

bool master_wins_campaign(const RuleSources *sources, const Rules *campaign, uint64_t seed)
{
    json_t *progress = campaign_progress_new();
    bool won = true;
    for (int32_t place; won && (place = next_mission(campaign, progress)) != NONE;) {
        const Rules *rules =
            mission_or_fail(sources, campaign, place, stage_before(campaign, progress, place));
        Match *match = play_mission(rules, seed, "master");
        won = mission_is_won(match_world(match));
        if (won)
            campaign_note_win(progress, match_world(match));
        match_free(match);
        rules_release(rules);
    }
    json_decref(progress);
    return won;
}
