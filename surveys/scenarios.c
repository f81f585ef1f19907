/* surveys/scenarios [GAMES [FIRST_SEED]]: how often the player's seat wins each shipped scenario
 * and mission when it is idle, a novice and a master. A mission is played alone, with nothing
 * carried over; then a master plays each campaign through. */
#include "store/files/scenario_and_mod_list.h"
#include "support/mission_games.h"

#include <stdlib.h>

#define DATA SOURCE_DIR "/data"

typedef struct {
    int32_t games;
    uint64_t first_seed;
} Seeds;

static void survey(const char *name, const Rules *rules, Seeds seeds)
{
    static const char *const SKILLS[] = {NULL, "novice", "master"};
    if (!rules || rules->civs.count == 0 || rules->civs.items[0].control != CONTROL_HUMAN)
        return;
    printf("%-14s", name);
    for (int32_t i = 0; i < COUNT_OF(SKILLS); i++) {
        int32_t wins = 0, turns = 0;
        for (int32_t game = 0; game < seeds.games; game++) {
            Match *match = play_mission(rules, seeds.first_seed + (uint64_t)game, SKILLS[i]);
            wins += player_has_won(match);
            turns += match_world(match)->turn;
            match_free(match);
        }
        printf("  %s wins %3d of %d, in %2d turns", SKILLS[i] ? SKILLS[i] : "idle", wins,
               seeds.games, turns / seeds.games);
    }
    putchar('\n');
}

static void survey_campaign(const ContentEntry *entry, Seeds seeds)
{
    RuleSources sources = {DATA, .campaign = entry->path};
    const Rules *rules = load_or_fail(&sources);
    const TextList *missions = &rules_campaign(rules)->missions;
    for (int32_t place = 0; place < missions->count; place++) {
        const Rules *mission = mission_or_fail(&sources, rules, place, NULL);
        survey(missions->items[place], mission, seeds);
        rules_release(mission);
    }
    int32_t wins = 0;
    for (int32_t game = 0; game < seeds.games; game++)
        wins += master_wins_campaign(&sources, rules, seeds.first_seed + (uint64_t)game);
    printf("%s, played through: master wins %d of %d\n", entry->id, wins, seeds.games);
    rules_release(rules);
}

int main(int argc, char **argv)
{
    Seeds seeds = {argc > 1 ? most(1, (int32_t)strtol(argv[1], NULL, 10)) : 50,
                   argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    ContentList scenarios = list_scenarios(DATA), campaigns = list_campaigns(DATA);
    EACH (const ContentEntry, entry, scenarios.entries) {
        const Rules *rules =
            entry->users ? NULL : load_or_fail(&(RuleSources){DATA, .scenario = entry->path});
        survey(entry->id, rules, seeds);
        rules_release(rules);
    }
    EACH (const ContentEntry, entry, campaigns.entries)
        if (!entry->users)
            survey_campaign(entry, seeds);
    content_list_free(&scenarios);
    content_list_free(&campaigns);
    return 0;
}
