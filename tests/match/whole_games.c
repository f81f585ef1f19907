/* Whole games: their set-up, their repeatability and their history. */
#include "support/fixture.h"
#include "text/event_text.h"

#include <string.h>

static Fixture *started(const char *ini, uint64_t seed, void (*adjust)(GameSetup *, const Rules *))
{
    const Rules *rules = rules_with(ini);
    GameSetup setup = setup_default(rules, seed);
    if (adjust)
        adjust(&setup, rules);
    Fixture *fixture = fixture_of(rules, &setup);
    rules_release(rules);
    return fixture;
}

static void quick(GameSetup *setup, const Rules *rules)
{
    setup_choose_size(setup, rules, rules_find(rules, KIND_SIZE, "quick"));
    setup->map = (MapTypeId)(setup->seed % (uint64_t)rules->map_types.count);
}

static void crowded(GameSetup *setup, const Rules *rules)
{
    setup_choose_extent(setup, rules, 90, 60);
    setup->civs = MAX_CIVS;
    setup->humans = 2;
    setup->peoples[0] = setup->peoples[1] = 0;
    setup->teams[0] = setup->teams[1] = 7;
}

static uint64_t hash_at_the_end(const char *ini, uint64_t seed)
{
    Fixture *fixture = started(ini, seed, quick);
    assert_int_equal(match_play_until(fixture->match, MAX_TURNS), MATCH_OVER);
    uint64_t hash = match_hash(fixture->match);
    fixture_free(fixture);
    return hash;
}

static void a_seed_and_its_rules_decide_the_game(void **state)
{
    (void)state;
    uint64_t hash = hash_at_the_end("", 5);
    assert_true(hash == hash_at_the_end("", 5));
    assert_true(hash != hash_at_the_end("", 9));
    assert_true(hash != hash_at_the_end("[unit warrior]\nstrength = 30\n", 5));
}

static void every_map_plays_to_a_result_with_sound_turns_and_news_that_can_be_told(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Fixture *fixture = started("", seed, quick);
        const World *world = fixture->world;
        play_turns(fixture, MAX_TURNS);
        assert_int_equal(count_events(fixture, EVENT_GAME_OVER), 1);
        assert_int_equal(history_turns(&match_state(fixture->match)->annals, world), world->turn);
        EACH (const Event, event, fixture->events) {
            assert_true(event_is_possible(world, event));
            for (CivId reader = NONE; reader <= 0; reader++) {
                if (event_importance(world, event, reader) == NEWS_NONE)
                    continue;
                Line line = event_line(world, event, reader);
                assert_true(line.text[0] >= 'A' && line.text[0] <= 'Z');
                const char *end = line.text + strlen(line.text) - 1;
                assert_int_equal(*end == '"' ? end[-1] : *end, '.');
            }
        }
        fixture_free(fixture);
    }
}

static void a_copy_plays_on_as_its_original_does(void **state)
{
    (void)state;
    Fixture *fixture = started("", 6, quick);
    for (int32_t step = 0; step < 101; step++)
        match_step(fixture->match);
    Match *copy = match_copy(fixture->match);
    match_play_until(fixture->match, MAX_TURNS);
    match_play_until(copy, MAX_TURNS);
    assert_true(match_hash(copy) == match_hash(fixture->match));
    match_free(copy);
    fixture_free(fixture);
}

static void each_starts_with_a_capital_and_what_start_lists(void **state)
{
    (void)state;
    Fixture *fixture = started("[start]\nleather_gear = 12\nbuildings = barracks, tannery\n"
                               "units = warrior, scout, worker\n",
                               2, NULL);
    const World *world = fixture->world;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        const PeopleRule *people = &world->rules->peoples.items[civ->people];
        assert_int_equal(city_of(world, civ->capital)->buildings.count,
                         2 + people->buildings.count);
        assert_int_equal(civ->gear[GEAR_IRON], 100 * people->iron_gear);
        assert_int_equal(civ->gold, world->rules->start.gold + people->gold);
        assert_int_equal(civ->gear[GEAR_LEATHER], 1200);
        assert_int_equal(civ->facts.pieces.count, 3 + people->units.count);
        assert_int_equal(civ->warlord == NONE, id == 0);
    }
    match_step(fixture->match);
    assert_int_equal(count_events(fixture, EVENT_CAMP_SPAWNED), world->wilds.camps.count);
    fixture_free(fixture);
}

static void sixteen_have_their_own_names_and_the_peoples_and_teams_chosen(void **state)
{
    (void)state;
    Fixture *fixture = started("", 2, crowded);
    const World *world = fixture->world;
    EACH (const Civ, civ, world->civs)
        assert_ptr_equal(civ_named(fixture, civ->id), civ);
    assert_true(civ_of(world, 0)->people == 0 && civ_of(world, 1)->people == 0);
    assert_int_equal(civ_of(world, 0)->facts.allies, civ_bit(0) | civ_bit(1));
    assert_int_equal(human_seats(world), civ_bit(0) | civ_bit(1));
    fixture_free(fixture);
}

static int32_t rivals_with(const Fixture *fixture, const char *attack)
{
    int32_t rivals = 0;
    EACH (const Civ, civ, fixture->world->civs)
        EACH (const Attack, each, civ->attacks)
            rivals += each->rule == rule_named(fixture, KIND_ATTACK, attack);
    return rivals;
}

static void one_rival_has_a_first_wave_and_all_have_the_final_assault(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Fixture *fixture = started("", seed, NULL);
        assert_int_equal(rivals_with(fixture, "first_wave") + rivals_with(fixture, "vanguard") +
                             rivals_with(fixture, "stalk"),
                         1);
        assert_int_equal(rivals_with(fixture, "final_assault"), fixture->world->setup.civs - 1);
        fixture_free(fixture);
    }
}

static void a_warlord_that_declines_optional_attacks_still_has_the_rest(void **state)
{
    (void)state;
    Fixture *fixture = started(
        "[warlord raider]\ndeclines_optional = yes\n[warlord swarm]\ndeclines_optional = yes\n"
        "[attack muster]\nevery_rival = yes\n",
        2, NULL);
    assert_int_equal(rivals_with(fixture, "foray"), 0);
    assert_int_equal(rivals_with(fixture, "muster"), fixture->world->setup.civs - 1);
    fixture_free(fixture);
}

static void the_annals_keep_all_that_is_epic_and_only_recent_lesser_news(void **state)
{
    (void)state;
    Fixture *fixture = started("[cities]\nhealth = 10000\n", 3, NULL);
    match_play_until(fixture->match, MAX_TURNS);
    const History *history = &match_state(fixture->match)->annals;
    int32_t epic = 0, lesser = 0;
    EACH (const Event, event, fixture->events) {
        Importance news = event_importance(fixture->world, event, 0);
        epic += event->revised || news == NEWS_EPIC ||
                event_importance(fixture->world, event, NONE) == NEWS_EPIC;
        lesser += news == NEWS_MINOR || news == NEWS_MAJOR;
    }
    assert_true(lesser > MAX_RECENT_NEWS && history->lesser <= MAX_RECENT_NEWS);
    assert_int_equal(history->news.count - history->lesser, epic);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_and_its_rules_decide_the_game),
        cmocka_unit_test(every_map_plays_to_a_result_with_sound_turns_and_news_that_can_be_told),
        cmocka_unit_test(a_copy_plays_on_as_its_original_does),
        cmocka_unit_test(each_starts_with_a_capital_and_what_start_lists),
        cmocka_unit_test(sixteen_have_their_own_names_and_the_peoples_and_teams_chosen),
        cmocka_unit_test(one_rival_has_a_first_wave_and_all_have_the_final_assault),
        cmocka_unit_test(a_warlord_that_declines_optional_attacks_still_has_the_rest),
        cmocka_unit_test(the_annals_keep_all_that_is_epic_and_only_recent_lesser_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
