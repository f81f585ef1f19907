/* A save and a score table of every released format still open. */
#include "store/save/samples.h"
#include "support/save_round_trips.h"
#include "support/tampered_states.h"

#define KEPT SOURCE_DIR "/tests/store/save/samples"

static _Noreturn void refused(const Line *why)
{
    fail_now("%s\nThis needs SINCE on a new row, or a row in GAME_CHANGES; see docs/saves.md.",
             why->text);
}

static void a_save_of_each_version_opens_and_plays_on(void **state)
{
    (void)state;
    for (int32_t version = 1; version <= RELEASED_FORMAT; version++) {
        RunInfo facts;
        Line why;
        Match *match = save_read(kept_save(KEPT, version).text, &facts, &why);
        if (!match)
            refused(&why);
        const World *world = match_world(match);
        UnitId warrior = rules_find(world->rules, KIND_UNIT, "warrior");
        assert_string_equal(rules_header(world->rules, KIND_UNIT, warrior)->name, KEPT_WARRIOR);
        /* In format 1 it asked for 60 soldiers, and went with 18 if it had to. */
        const AttackRule *assault =
            &world->rules->attacks.items[rules_find(world->rules, KIND_ATTACK, "final_assault")];
        assert_true(version > 1 || (assault->soldiers == 18 && assault->up_to == 60));
        assert_true(facts.mode == RUN_DAILY && facts.modded && !facts.assisted);
        assert_int_equal(match_status(match), MATCH_WAITING);
        assert_int_equal(world->turn, KEPT_TURN);
        if (!match_survives(match, 20, &why))
            fail_now("%s", why.text);
        assert_true(world->turn > KEPT_TURN || world->outcome.over);
        match_free(match);
    }
}

static void a_score_table_of_each_version_opens(void **state)
{
    (void)state;
    for (int32_t version = 1; version <= least(RELEASED_FORMAT, format_version(&SCORES_FORMAT));
         version++) {
        ScoreList scores;
        Line why;
        if (!scores_read(kept_scores(KEPT, version).text, &scores, &why))
            refused(&why);
        assert_int_equal(scores.count, KEPT_SCORES);
        EACH (const Score, score, scores) {
            assert_int_equal(score->points, KEPT_POINTS * (score->seat + 1));
            assert_true(score->turns == KEPT_TURN && score->mode == RUN_DAILY && score->modded);
            assert_string_equal(score->run, "kept");
            assert_int_equal(score->recipe.humans, 1);
        }
        ARRAY_FREE(scores);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_each_version_opens_and_plays_on),
        cmocka_unit_test(a_score_table_of_each_version_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
