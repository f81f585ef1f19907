/* How the CPU time of `check --dump`, and of a game, grows from 800 added rules to 8,000. */
#include "base/timing.h"
#include "rules/warnings/warnings.h"
#include "support/fixture.h"

#include <math.h>

enum { RUNS = 3, TURNS = 120 };

/* Each section is `[kind rN]` and the keys. With a `link`, all but the first also have a line of
 * that and N - 1. */
typedef struct {
    const char *what, *kind, *keys, *link;
} Mod;

static const Mod MODS[] = {
    {"buildings", "building", "cost = 9\neffects = gold +1", NULL},
    {"buildings in a chain", "building", "cost = 9\neffects = gold +1", "needs = r"},
    {"units", "unit", "type = siege\ncost = 9", NULL},
    {"techs in a chain", "tech", "cost = 9", "requires = r"},
    {"promotions in a chain", "promotion", "effects = attack +1%", "requires = r"},
    {"relics", "relic", "effects = gold +1", NULL},
    {"attacks", "attack", "every_rival = yes", NULL},
    {"techs with a mistyped id", "tech", "cost = 9", "requires = rr"},
};

typedef struct {
    double check, game; /* ms; a game includes loading, and is infinite for rules with errors */
} Cost;

static double game_ms(const Rules *rules)
{
    double began = cpu_ms();
    GameSetup setup = setup_default(rules, 1);
    Match *match = match_of(rules, &setup);
    match_play_until(match, TURNS);
    match_free(match);
    return cpu_ms() - began;
}

static Cost cost_once(const char *ini)
{
    double began = cpu_ms();
    ErrorReport report = {0};
    Text dump = {0};
    const Rules *rules = try_rules(ini, &report);
    double loading = cpu_ms() - began;
    if (rules) {
        warn_of_impossible(rules, &report);
        rules_dump(rules, &dump);
    }
    Cost cost = {cpu_ms() - began, INFINITY};
    if (rules)
        cost.game = loading + game_ms(rules);
    text_free(&dump);
    report_free(&report);
    rules_release(rules);
    return cost;
}

static Cost cost_of(const Mod *mod, int32_t count)
{
    Text ini = {0};
    for (int32_t id = 0; id < count; id++) {
        text_add(&ini, "[%s r%d]\n%s\n", mod->kind, id, mod->keys);
        if (mod->link && id > 0)
            text_add(&ini, "%s%d\n", mod->link, id - 1);
    }
    Cost best = {INFINITY, INFINITY};
    for (int32_t run = 0; run < RUNS; run++) {
        Cost cost = cost_once(ini.bytes);
        best = (Cost){fmin(best.check, cost.check), fmin(best.game, cost.game)};
    }
    text_free(&ini);
    return best;
}

int main(void)
{
    for (const Mod *mod = MODS; mod < MODS + COUNT_OF(MODS); mod++) {
        Cost few = cost_of(mod, 800), many = cost_of(mod, 8000);
        printf("8,000 %s: check and dump %.0f ms, %.1f times that of 800 (15)", mod->what,
               many.check, many.check / few.check);
        if (isfinite(many.game))
            printf("; %d turns %.0f ms, %.1f times (15)", TURNS, many.game, many.game / few.game);
        printf("\n");
    }
    return 0;
}
