/* A mod that mistypes an id is refused, and one that adds a rule with a similar id is not. */
#include "support/check_messages.h"
#include "support/full_scenario.h"

static void assert_meant(const char *ini, const char *title)
{
    ErrorReport report = {0};
    if (try_rules(ini, &report))
        fail_now("this loads:\n%s", ini);
    const Problem *problem =
        report_at(&report, (FileLocation){.line = 1, .order = report.problems.items[0].file_order});
    assert_non_null(problem);
    assert_contains(problem->line.text, line_of("did you mean %s?", title).text);
    report_free(&report);
}

static void a_slip_in_any_shipped_id_is_refused_with_that_id(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; KINDS[kind]->limit && i < rules_count(rules, kind); i++) {
            const RuleHeader *rule = rules_header(rules, kind, i);
            const IniEntry *entry = &rule->source->entries.items[rule->source->entries.count - 1];
            assert_meant(line_of("[%s %.2s%s]\n%s = \"%.300s\"", KINDS[kind]->name, rule->id,
                                 rule->id + 1, entry->key, entry->value)
                             .text,
                         section_title(kind, rule->id).text);
        }
    rules_release(rules);
}

static void slips_of_every_sort_are_caught(void **state)
{
    (void)state;
    assert_meant("[building granery]\ncost = 5\neffects = food +3", "[building granary]");
    assert_meant("[building wall]\nname = Walls\ncost = 5", "[building walls]");
    assert_meant("[building bnak]\ncost = 5", "[building bank]");
    assert_meant("[building harbor]\ncost = 5", "[building harbour]");
    assert_meant("[tech iron working]\ncost = 5", "[tech iron_working]");
    assert_meant("[tech mathmatiks]\ncost = 5", "[tech mathematics]");
    assert_meant("[tech \u201Cwriting\u201D]\ncost = 5", "[tech writing]");
    assert_meant("[relic loadstone]\nname = Magnet", "[relic lodestone]");
}

static void a_new_rule_may_have_a_similar_id(void **state)
{
    (void)state;
    const char *const mods[] = {"[unit archer2]\ntype = ranged\ncost = 5",
                                "[building wall2]\ncost = 5",
                                "[building barracks_b]\ncost = 5",
                                "[tech archery_ii]\ncost = 5",
                                "[difficulty harder]\ncamps = 150",
                                "[building mall]\ncost = 5\neffects = gold +1",
                                "[building marker]\nname = Boundary marker\ncost = 5",
                                "[tech lawn]\ncost = 5\n[building park]\ncost = 5\nrequires = lawn",
                                "[relic ring]\n[relic rings]"};
    for (int32_t i = 0; i < COUNT_OF(mods); i++) {
        const Rules *rules = rules_with(mods[i]);
        Text dump = dump_of(rules);
        const Rules *saved = rules_from_dump(&dump, &(ErrorReport){0});
        assert_non_null(saved);
        text_free(&dump);
        rules_release(rules);
        rules_release(saved);
    }
}

static void a_save_that_holds_a_mistyped_id_still_loads(void **state)
{
    (void)state;
    const Rules *shipped = rules_with("");
    Text dump = dump_of(shipped);
    text_add(&dump, "[building granery]\ncost = 5\n");
    const Rules *saved = rules_from_dump(&dump, &(ErrorReport){0});
    assert_non_null(saved);
    assert_int_equal(saved->buildings.count, shipped->buildings.count + 1);
    text_free(&dump);
    rules_release(shipped);
    rules_release(saved);
}

static void a_file_that_names_a_merged_building_is_told_where_it_went(void **state)
{
    (void)state;
    const char *const merged = "the building 'saddlery' was merged into 'tannery'; use that";
    assert_check_says("[building saddlery]\ncost = 5", merged);
    assert_check_says("[building Saddlery]\neffects = gold +1", merged);
    assert_check_says("[start]\nbuildings = barracks, saddlery", merged);
    assert_check_says("[building barracks]\nneeds = blast_furnace", "merged into 'forge'");
    assert_check_says("[building aqueduct]\nremove = yes", "merged into 'granary', so delete");
    assert_check_says("[start]\nbuildings = saddle", "unknown building 'saddle'");
    rules_release(rules_with("[building saddlery]\nname = Saddlery\ncost = 80\n"
                             "[start]\nbuildings = saddlery"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_in_any_shipped_id_is_refused_with_that_id),
        cmocka_unit_test(slips_of_every_sort_are_caught),
        cmocka_unit_test(a_new_rule_may_have_a_similar_id),
        cmocka_unit_test(a_file_that_names_a_merged_building_is_told_where_it_went),
        cmocka_unit_test(a_save_that_holds_a_mistyped_id_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
