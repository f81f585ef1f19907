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

static bool offer_daily(Ui *ui, const Rules *rules, const GameSetup *setup)
{
    bool tried = daily_was_tried(setup->seed);
    int32_t points = daily_points(setup->seed);
    Line past = points == NONE ? line_of("You have had today's try.")
                               : line_of("You scored %d in today's try.", points);
    Text text = {0};
    text_add(&text,
             "Everyone who plays today, by the UTC date, gets this same world: seed "
             "%" PRIu64 ", with no mods.\n\n",
             setup->seed);
    if (setup->twist != NONE) {
        const TwistRule *twist = &rules->twists.items[setup->twist];
        text_add(&text, "Today's twist is %s. %s", twist->about.name, twist->about.description);
        EACH (const Effect, effect, twist->effects)
            text_add(&text, "%s%s", effect == twist->effects.items ? "\nFor every realm: " : ", ",
                     effect_line(rules, effect).text);
        text_add(&text, "%s\n\n", twist->effects.count > 0 ? "." : "");
    }
    text_add(&text, "%s%s", tried ? past.text : "Only your first try counts as the daily run.",
             tried ? " Another scores as an ordinary run." : "");
    bool agreed = ask_confirm(ui, "Daily run", text.bytes, tried ? "play it again" : "start");
    text_free(&text);
    return agreed;
}

void show_daily(const MenuContext *menus)
{
    const RuleSources plain = {.data = menus->sources.data};
    const Rules *rules = menu_load_rules(menus->ui, &plain);
    if (!rules)
        return;
    GameSetup setup = daily_setup(rules, time(NULL));
    if (offer_daily(menus->ui, rules, &setup))
        menu_play_game(menus, &plain, rules, &setup, RUN_DAILY);
    rules_release(rules);
}
