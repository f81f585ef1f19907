/* Omens, twists, feats and the record that they make. */
#include "game/camps/camp_lifecycle.h"
#include "game/score.h"
#include "spectator/turning_points.h"
#include "store/run/daily_run.h"
#include "store/scores/chronicle.h"
#include "store/scores/record.h"
#include "support/fixture.h"
#include "support/short_runs.h"
#include "support/temp_home.h"

#include <string.h>

static Match *match_under(const Rules *rules, int32_t omens)
{
    GameSetup setup = setup_default(rules, 5);
    setup.omens = omens;
    return match_of(rules, &setup);
}

static void assert_adds(const World *before, const World *after, CivId civ, const Effects *effects)
{
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        assert_int_equal(civ_effect(civ_of(after, civ), kind, NONE),
                         civ_effect(civ_of(before, civ), kind, NONE) +
                             effects_total(effects, kind, NONE));
}

static void each_omen_adds_to_those_before_it_and_leaves_the_world_as_it_was(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    assert_int_equal(rules->omens.count, 12);
    Match *milder = match_under(rules, 0);
    for (int32_t count = 1; count <= rules->omens.count; count++) {
        const OmenRule *omen = &rules->omens.items[count - 1];
        Match *harder = match_under(rules, count);
        const World *before = match_world(milder), *after = match_world(harder);
        assert_adds(before, after, 0, &omen->effects);
        assert_adds(before, after, 1, &omen->rival_effects);
        assert_adds(before, after, barbarians_of(after), &omen->barbarian_effects);
        assert_int_equal(camp_limits(after).high > camp_limits(before).high, omen->camps > 100);
        assert_int_equal(score_scale(after, 0), score_scale(before, 0) + omen->score);
        assert_memory_equal(before->tiles.items, after->tiles.items,
                            (size_t)after->tiles.count * sizeof(Tile));
        match_free(milder);
        milder = harder;
    }
    match_free(milder);
    rules_release(rules);
}

static void each_day_has_the_next_twist_and_its_run_can_be_started_again(void **state)
{
    (void)state;
    enum { DAY = 24 * 60 * 60, SOME_DAY = 20000 };
    const Rules *rules = rules_with("");
    IdList seen = {0};
    for (time_t day = SOME_DAY; day < SOME_DAY + rules->twists.count; day++) {
        GameSetup setup = daily_setup(rules, day * DAY), again;
        assert_int_equal(daily_setup(rules, day * DAY + DAY - 1).twist, setup.twist);
        assert_false(id_list_has(&seen, setup.twist));
        ARRAY_PUSH(seen, setup.twist);
        Match *twisted = match_of(rules, &setup);
        NamedSetup recipe = named_setup_of(match_world(twisted));
        assert_true(named_setup_resolve(&recipe, rules, &again, &(Line){""}));
        assert_int_equal(schema_hash(&SETUP_SCHEMA, &again), schema_hash(&SETUP_SCHEMA, &setup));
        again.twist = NONE;
        Match *plain = match_of(rules, &again);
        for (CivId civ = 0; civ < 2; civ++)
            assert_adds(match_world(plain), match_world(twisted), civ,
                        &rules->twists.items[setup.twist].effects);
        match_free(plain);
        match_free(twisted);
    }
    ARRAY_FREE(seen);
    rules_release(rules);
}

/* The first seat wins at once. */
static RunResult finish_with_a_win(const Rules *rules, int32_t omens, RunMode mode)
{
    Match *match = match_under(rules, omens);
    ((World *)match_world(match))->outcome =
        (Outcome){true, 0, rules_find(rules, KIND_VICTORY, "conquest"), NONE};
    Run *run = run_begin(mode, false);
    RunResult result;
    assert_true(run_finish(run, match, NULL, &result, &(Line){""}));
    run_close(run);
    match_free(match);
    return result;
}

static void a_win_opens_the_next_omen_and_earns_its_feats_once(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[feat rich]\nname = Rich\nif = gold >= 9000\n"
                                    "[feat cursed]\nname = Cursed\nomens = 1\n");
    assert_string_equal(finish_with_a_win(rules, 0, RUN_PRACTICE).news.text, "");
    RunResult first = finish_with_a_win(rules, 0, RUN_ONE_LIFE);
    assert_contains(first.news.text,
                    "Omen 1 is open: Restless Wilds. New feats: First Crown, Conqueror");
    assert_null(strstr(first.news.text, "Rich"));
    assert_null(strstr(first.news.text, "Lightbringer"));
    assert_string_equal(finish_with_a_win(rules, 0, RUN_ONE_LIFE).news.text, "");
    RunResult second = finish_with_a_win(rules, 1, RUN_ONE_LIFE);
    assert_string_equal(second.news.text, "Omen 2 is open: Lean Years. New feat: Cursed.");
    Text chronicle = scratch_read(second.chronicle.text);
    assert_contains(chronicle.bytes, "Normal, 1 omen");
    assert_contains(chronicle.bytes, "--omens 1");
    assert_contains(chronicle.bytes, "Cursed");
    text_free(&chronicle);

    ScoreList scores = table_of(3);
    Record record = record_of(&scores, first.score.people);
    assert_string_equal(record_line(&record).text, "3 wins in 3 runs, at best Normal +1");
    assert_int_equal(record_of(&scores, "Nobody").runs, 0);
    EACH (Score, score, scores)
        score->won = score->recipe.omens == 0;
    assert_int_equal(omens_open(&scores, rules), 1);
    ARRAY_FREE(scores);
    rules_release(rules);
}

static void the_end_tells_what_a_run_was_built_on_and_where_it_turned(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 5);
    setup_choose_size(&setup, rules, rules_find(rules, KIND_SIZE, "quick"));
    Match *match = match_of(rules, &setup);
    ReplayRecorder *recorder = recorder_new(match, NULL);
    match_listen(match, recorder_listener(recorder));
    while (match_status(match) == MATCH_RUNNING)
        match_step(match);
    Turnings turnings = turnings_of_run(recorder_text(recorder), match_world(match), 0);
    assert_true(turnings.count > 0);
    Text chronicle = {0};
    chronicle_write(match, 0, &(RunInfo){0}, &turnings, &chronicle);
    static const char *const PARTS[] = {"== What it was built on ==", "\nRelics ", "\nAmbitions ",
                                        "\nChoices ", "== Where it turned =="};
    for (int32_t i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(chronicle.bytes, PARTS[i]);
    EACH (const Turning, turning, turnings)
        assert_contains(turning->line.text,
                        line_of("(%s from", civ_of(match_world(match), 0)->name).text);
    text_free(&chronicle);
    recorder_free(recorder);
    match_free(match);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_omen_adds_to_those_before_it_and_leaves_the_world_as_it_was),
        cmocka_unit_test(each_day_has_the_next_twist_and_its_run_can_be_started_again),
        SCRATCH_TEST(a_win_opens_the_next_omen_and_earns_its_feats_once),
        cmocka_unit_test(the_end_tells_what_a_run_was_built_on_and_where_it_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
