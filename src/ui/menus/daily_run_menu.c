/* Offering today's daily run. */
#include "store/run/daily_run.h"

#include "store/scores/score_table.h"
#include "ui/menus/start_game.h"

#include <inttypes.h>

/* The best points of any seat in that daily run, or NONE. */
static int32_t daily_points(uint64_t seed)
{
    ScoreList scores = {0};
    Line why;
    scores_read(scores_path().text, &scores, &why);
    int32_t best = NONE;
    EACH (const Score, score, scores)
        if (score->mode == RUN_DAILY && score->recipe.seed == seed)
            best = most(best, score->points);
    ARRAY_FREE(scores);
    return best;
}

void show_daily(const MenuContext *menus)
{
    uint64_t seed = daily_seed(time(NULL));
    bool tried = daily_was_tried(seed);
    int32_t points = daily_points(seed);
    Line past = points == NONE ? line_of("You have had today's try.")
                               : line_of("You scored %d in today's try.", points);
    Line text = line_of("Everyone who plays today, by the UTC date, gets this same world: seed "
                        "%" PRIu64 ", with the usual settings and no mods.\n\n%s%s",
                        seed, tried ? past.text : "Only your first try counts as the daily run.",
                        tried ? " Another scores as an ordinary run." : "");
    if (!ask_confirm(menus->ui, "Daily run", text.text, tried ? "play it again" : "start"))
        return;
    const RuleSources plain = {.data = menus->sources.data};
    const Rules *rules = menu_load_rules(menus->ui, &plain);
    if (!rules)
        return;
    GameSetup setup = setup_default(rules, seed);
    menu_play_game(menus, &plain, rules, &setup, RUN_DAILY);
    rules_release(rules);
}
