/* What the equip rate is worth to a master in the player's seat. It searches the fixed rates on
 * COUNT seeds, then plays the best of them against varied rates, and against leather alone, on
 * twice as many new ones. Usage: surveys/equip_dial [FIRST [COUNT [DIFFICULTY [MOD]]]], where MOD
 * is INI text to try over the shipped data. */
#include "game/score.h"
#include "support/fixture.h"

#include <stdio.h>

enum { PLAYER = 0 };

typedef struct {
    uint64_t first;
    int32_t count;
    const char *difficulty, *mod;
} Games;

typedef struct {
    const char *army;
    int32_t iron, leather; /* seconds */
} FixedRates;

static const FixedRates FIXED_RATES[] = {
    {"iron_then_leather", 120, 120}, {"iron_then_leather", 60, 60}, {"iron_then_leather", 40, 40},
    {"iron_then_leather", 30, 30},   {"iron_then_leather", 20, 20}, {"iron_then_leather", 12, 12},
    {"iron_then_leather", 6, 6},     {"iron_and_leather", 6, 6},    {"iron_then_leather", 30, 60},
    {"iron_only", 30, 30},           {"iron_and_leather", 40, 120},
};

static double win_rate(const Games *games, const char *what, const char *orders)
{
    Text ini = {0};
    text_add(&ini, "%s\n%s", games->mod, orders);
    const Rules *rules = rules_with(text_string(&ini));
    int32_t wins = 0, equipped = 0, citizens = 0, falls = 0;
    for (int32_t i = 0; i < games->count; i++) {
        GameSetup setup = setup_default(rules, games->first + i);
        setup.difficulty = rules_find(rules, KIND_DIFFICULTY, games->difficulty);
        setup.skills[PLAYER] = rules_find(rules, KIND_SKILL, "master");
        Match *match = match_of(rules, &setup);
        const World *world = match_world(match);
        match_play_until(match, world->last_turn);
        wins += civ_has_won(world, PLAYER);
        falls += !civ_of(world, PLAYER)->alive;
        equipped += civ_of(world, PLAYER)->tally.equipped;
        citizens += civ_citizens(world, civ_of(world, PLAYER));
        match_free(match);
    }
    double count = games->count;
    printf("%s: won %.1f%%, fell in %.1f%%; equipped %.0f, ended with %.1f citizens\n", what,
           100 * wins / count, 100 * falls / count, equipped / count, citizens / count);
    fflush(stdout);
    rules_release(rules);
    text_free(&ini);
    return 100 * wins / count;
}

static double win_rate_at(const Games *games, const FixedRates *rates)
{
    return win_rate(games, line_of("%s at %ds, %ds", rates->army, rates->iron, rates->leather).text,
                    line_of("[autobuild]\nquickest = 100%%\n[equip]\narmy = %s\n"
                            "iron_equip_rate = %ds\nleather_equip_rate = %ds\n",
                            rates->army, rates->iron, rates->leather)
                        .text);
}

int main(int argc, char **argv)
{
    Games games = {argc > 1 ? strtoull(argv[1], NULL, 10) : 1,
                   argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 100,
                   argc > 3 ? argv[3] : "normal", argc > 4 ? argv[4] : ""};
    const FixedRates *best = NULL;
    double best_rate = -1;
    for (const FixedRates *rates = FIXED_RATES; rates < FIXED_RATES + COUNT_OF(FIXED_RATES);
         rates++) {
        double rate = win_rate_at(&games, rates);
        best = rate > best_rate ? rates : best;
        best_rate = rate > best_rate ? rate : best_rate;
    }
    games.first += games.count;
    games.count *= 2;
    printf("on %d new seeds:\n", games.count);
    double varied = win_rate(&games, "varied rates", ""), fixed = win_rate_at(&games, best);
    double leather = win_rate(&games, "varied, in leather alone", "[equip]\narmy = leather_only\n");
    printf("varying gains %.1f points (10 or more), and iron %.1f\n", varied - fixed,
           varied - leather);
    return varied - fixed < 10;
}
