/* surveys/placebo [SEEDS [FIRST_SEED]]: how often `report --versus` stars a change that is only
 * luck. Each seed's quick game is played twice, with the same map and seats but other dice. A
 * comparison draws some of the seeds, and tosses a coin for which of each pair counts as the
 * changed game. */
#include "cli/balance_changes.h"
#include "cli/sim_game.h"
#include "support/fixture.h"

enum { COMPARISONS = 400, OTHER_DICE = 99 /* a stream that no game uses */ };

static const int32_t SIZES[] = {10, 30, 100};

typedef struct {
    json_t *games[2];
} Twins;

typedef ARRAY(Twins) TwinList;

static json_t *play(const Rules *rules, uint64_t seed, bool other_dice)
{
    GameSetup setup = setup_default(rules, seed);
    setup_choose_size(&setup, rules, rules_find(rules, KIND_SIZE, "quick"));
    SimOptions plan = {.humans = CONTROLLER_AI, .last_turn = MAX_TURNS, .counts = true};
    SimGame game = {match_of(rules, &setup)};
    if (other_dice)
        ((World *)match_world(game.match))->random = random_stream(seed, OTHER_DICE);
    Line why;
    if (!sim_game_run(&game, &plan, &why))
        fail_now("%s", why.text);
    json_t *line = sim_game_json(&game, &plan);
    sim_game_free(&game);
    return line;
}

static bool is_starred(const TwinList *twins, IdList *order, int32_t size, Random *random)
{
    BalanceReport sets[2] = {{.keeps_games = true}, {.keeps_games = true}};
    random_shuffle(random, order->items, order->count);
    for (int32_t i = 0; i < size; i++) {
        int32_t coin = random_below(random, 2);
        for (int32_t set = 0; set < 2; set++)
            assert_true(balance_add(&sets[set], twins->items[order->items[i]].games[set ^ coin],
                                    &(Line){""}));
    }
    ChangeList changes = {0};
    changes_add(&changes, &sets[0], &sets[1]);
    changes_mark_clear(&changes);
    bool starred = false;
    EACH (const Change, change, changes)
        starred |= change->clear;
    ARRAY_FREE(changes);
    balance_free(&sets[0]);
    balance_free(&sets[1]);
    return starred;
}

int main(int argc, char **argv)
{
    int32_t seeds = argc > 1 ? most(1, atoi(argv[1])) : 200, unlike = 0;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    const Rules *rules = rules_load(&(RuleSources){SOURCE_DIR "/data"}, &(ErrorReport){0});
    TwinList twins = {0};
    IdList order = {0};
    for (int32_t i = 0; i < seeds; i++) {
        Twins pair = {{play(rules, first + i, false), play(rules, first + i, true)}};
        unlike += !json_equal(json_object_get(pair.games[0], "counts"),
                              json_object_get(pair.games[1], "counts"));
        ARRAY_PUSH(twins, pair);
        ARRAY_PUSH(order, i);
    }
    printf("other dice changed the course of %d games of %d\n", unlike, seeds);
    Random random = random_stream(first, OTHER_DICE);
    for (int32_t i = 0; i < COUNT_OF(SIZES) && SIZES[i] <= seeds; i++) {
        int32_t starred = 0;
        for (int32_t trial = 0; trial < COMPARISONS; trial++)
            starred += is_starred(&twins, &order, SIZES[i], &random);
        printf("%3d games a side: a star in %d of %d comparisons (%.1f%%)\n", SIZES[i], starred,
               COMPARISONS, 100.0 * starred / COMPARISONS);
    }
    EACH (Twins, pair, twins) {
        json_decref(pair->games[0]);
        json_decref(pair->games[1]);
    }
    ARRAY_FREE(twins);
    ARRAY_FREE(order);
    rules_release(rules);
    return EXIT_SUCCESS;
}
