/* The shipped content: that there is enough, that each thing has a purpose, and that no code
 * depends on a particular one. */
#include "support/fixture.h"

#include <glob.h>
#include <string.h>

static const KindId CONTENT[] = {KIND_TECH,   KIND_BUILDING, KIND_UNIT,
                                 KIND_PEOPLE, KIND_RELIC,    KIND_PROMOTION};

static void each_thing_has_its_own_name_and_description(void **state)
{
    (void)state;
    static const int32_t FEWEST[] = {30, 18, 24, 8, 24, 12};
    const Rules *rules = rules_with("");
    for (int32_t i = 0; i < COUNT_OF(CONTENT); i++) {
        assert_true(rules_count(rules, CONTENT[i]) >= FEWEST[i]);
        for (int32_t id = 0; id < rules_count(rules, CONTENT[i]); id++) {
            const RuleHeader *about = rules_header(rules, CONTENT[i], id);
            assert_string_not_equal(about->name, about->id);
            assert_in_range(strlen(about->description), 10, 76);
            for (int32_t other = 0; other < id; other++) {
                assert_string_not_equal(about->name, rules_header(rules, CONTENT[i], other)->name);
                assert_string_not_equal(about->description,
                                        rules_header(rules, CONTENT[i], other)->description);
            }
        }
    }
    rules_release(rules);
}

static void no_two_units_look_alike(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    EACH (const UnitRule, unit, rules->units)
        for (const UnitRule *other = rules->units.items; other < unit; other++)
            if (strcasecmp(unit_symbol(unit).text, unit_symbol(other).text) == 0)
                fail_now("%s looks like %s", unit->about.id, other->about.id);
    rules_release(rules);
}

static void every_tech_gives_something_by_itself(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (TechId id = 0; id < rules->techs.count; id++) {
        bool gives = rules->techs.items[id].effects.count > 0;
        EACH (const UnitRule, unit, rules->units)
            gives |= unit->tech == id && unit->people == NONE;
        EACH (const BuildingRule, building, rules->buildings)
            gives |= building->tech == id;
        EACH (const ImprovementRule, improvement, rules->improvements)
            gives |= improvement->tech == id;
        if (!gives)
            fail_now("%s gives nothing", rules->techs.items[id].about.id);
    }
    rules_release(rules);
}

/* Marks a tech and all that leads to it, and returns how many were not yet marked. */
static int32_t mark_way_to(const Rules *rules, TechId tech, bool *marked)
{
    if (tech == NONE || marked[tech])
        return 0;
    marked[tech] = true;
    int32_t count = 1;
    EACH_ID (need, rules->techs.items[tech].needs)
        count += mark_way_to(rules, need, marked);
    return count;
}

static void a_third_of_the_techs_or_more_lead_to_the_beacon(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    bool marked[MAX_RULES] = {0};
    int32_t techs = 0;
    EACH (const BuildingRule, building, rules->buildings)
        if (building->effects.kinds & effect_bit(EFFECT_WONDER))
            techs += mark_way_to(rules, building->tech, marked);
    assert_in_range(techs, rules->techs.count / 3, rules->techs.count / 2);
    rules_release(rules);
}

static void no_unit_is_outranked_on_the_day_it_is_learned(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    EACH (const UnitRule, unit, rules->units) {
        bool known[MAX_RULES] = {0};
        mark_way_to(rules, unit->tech, known);
        EACH (const UnitRule, other, rules->units)
            if (unit->role == ROLE_SOLDIER && other->type == unit->type &&
                other->gear == unit->gear && other->people == NONE && unit_can_be_made(unit) &&
                unit_can_be_made(other) && (other->tech == NONE || known[other->tech]) &&
                unit_outranks(other, unit))
                fail_now("%s is never better than %s", unit->about.id, other->about.id);
    }
    rules_release(rules);
}

static void each_people_has_effects_a_unit_and_names(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (PeopleId id = 0; id < rules->peoples.count; id++) {
        const PeopleRule *people = &rules->peoples.items[id];
        int32_t units = 0;
        EACH (const UnitRule, unit, rules->units)
            units += unit->people == id;
        assert_true(units > 0 && people->effects.count > 0);
        assert_true(people->realms.count * rules->peoples.count >= MAX_CIVS);
        assert_true(people->cities.count >= 12);
    }
    rules_release(rules);
}

/* Some ids are also words of the game itself, such as the `beacon` effect and the `scout` role. */
static bool is_vocabulary(const char *id)
{
    for (int32_t i = 0; i < GAME_VICTORY_KEY_COUNT; i++)
        if (strcmp(GAME_VICTORY_KEYS[i].victory, id) == 0)
            return true;
    return names_find(ROLE_NAMES, id) != NONE;
}

/* The first piece of content whose id or name is a whole string in this C text, or NULL. */
static const char *content_named_in(const Rules *rules, const char *code)
{
    for (int32_t i = 0; i < COUNT_OF(CONTENT); i++)
        for (int32_t id = 0; id < rules_count(rules, CONTENT[i]); id++) {
            const RuleHeader *about = rules_header(rules, CONTENT[i], id);
            /* A kind's own table spells its section, and [tactics] is one. */
            bool excused = is_vocabulary(about->id) ||
                           strstr(code, line_of("_KIND = {\"%s\"", about->id).text);
            if (!excused && (strstr(code, line_of("\"%s\"", about->id).text) ||
                             strstr(code, line_of("\"%s\"", about->name).text)))
                return about->id;
        }
    return NULL;
}

static void no_source_file_names_a_piece_of_content(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    assert_non_null(content_named_in(rules, "rules_find(rules, KIND_TECH, \"bronze_working\")"));
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/src/*/*.[ch]", 0, NULL, &files), 0);
    assert_int_equal(glob(SOURCE_DIR "/src/*/*/*.[ch]", GLOB_APPEND, NULL, &files), 0);
    glob(SOURCE_DIR "/src/*/*/*/*.[ch]", GLOB_APPEND, NULL, &files); /* there may be none */
    for (size_t i = 0; i < files.gl_pathc; i++) {
        FILE *file = fopen(files.gl_pathv[i], "r");
        char *code = NULL;
        size_t room = 0;
        if (!file || getdelim(&code, &room, '\0', file) < 0)
            fail_now("cannot read %s", files.gl_pathv[i]);
        const char *named = content_named_in(rules, code);
        if (named)
            fail_now("%s names %s", files.gl_pathv[i], named);
        free(code);
        fclose(file);
    }
    globfree(&files);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_has_its_own_name_and_description),
        cmocka_unit_test(no_two_units_look_alike),
        cmocka_unit_test(every_tech_gives_something_by_itself),
        cmocka_unit_test(a_third_of_the_techs_or_more_lead_to_the_beacon),
        cmocka_unit_test(no_unit_is_outranked_on_the_day_it_is_learned),
        cmocka_unit_test(each_people_has_effects_a_unit_and_names),
        cmocka_unit_test(no_source_file_names_a_piece_of_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
