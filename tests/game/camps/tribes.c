/* Which tribes a game has, strongholds and chieftains, and paying a tribe. */
#include "game/combat/fight.h"
#include "support/barbarian_scenario.h"
#include "text/event_text.h"

#define DEN CAMP(den, 3, 5) "tribe = slavers\n" RAIDER(keeper2, warrior, 4, 3, 5)
#define GROWTH                                                                                     \
    "[barbarians]\nstronghold_turns = 5\nsuccession = 10\nchieftain_sizes = 12\nchieftain_escort " \
    "= 1\nstronghold_defence = 40%%\n"
#define CHIEF(soldiers, x, y)                                                                      \
    RAIDER(chief, warrior, soldiers, x, y) "tribe = slavers\nchieftain = yes\n"

static uint64_t tribes_drawn(const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    Match *match = match_of(rules, &setup);
    uint64_t drawn = 0;
    EACH (const Tribe, tribe, match_world(match)->wilds.tribes)
        drawn |= (uint64_t)1 << tribe->rule;
    match_free(match);
    return drawn;
}

TEST(each_game_draws_two_or_three_of_at_least_six)
{
    const Rules *rules = rules_with("");
    uint64_t ever = 0;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        uint64_t drawn = tribes_drawn(rules, seed);
        assert_in_range(__builtin_popcountll(drawn), 2, 3);
        ever |= drawn;
    }
    assert_above(__builtin_popcountll(ever), 5);
    rules_release(rules);
}

TEST(a_scenario_has_only_the_tribes_that_it_names)
{
    const Rules *plain = rules_with("[scenario]\nturns = 50\n");
    const Rules *asking = rules_with("[scenario]\ntribes = burners\n");
    assert_int_equal(tribes_drawn(plain, 1), 0);
    assert_int_equal(tribes_drawn(asking, 1), 1 << rules_find(asking, KIND_TRIBE, "burners"));
    rules_release(plain);
    rules_release(asking);
}

TEST(a_tribes_unit_gives_way_once_realms_have_a_stronger)
{
    Fixture *game = barbarian_game(
        OPEN_FIELD, "[barbarians]\nspawn_progress = 100\n[civ blue]\ntechs = bronze_working\n" CAMP(
                        den, 3, 5) "tribe = headhunters\n");
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_BARBARIAN_SPAWNED, 0)->actor.unit,
                     rule_named(game, KIND_UNIT, "axeman"));
    fixture_free(game);
}

TEST(a_camp_left_alone_becomes_a_stronghold_that_all_hear_of)
{
    Fixture *game = barbarian_game(OPEN_FIELD, GROWTH DEN CITY(alder, 15, 5)
                                                   CAMP(other, 3, 9) "tribe = slavers\n");
    Hex den = at(game, 3, 5);
    play_turns(game, 4);
    assert_false(tile_at(game->world, den)->stronghold);
    assert_false(civ_explored(game->world, 0, den));
    play_turns(game, 1);
    assert_true(known_tile(game->world, 0, den)->stronghold);
    assert_int_equal(hex_defence(game->world, den), 40);
    const Event *raised = nth_event(game, EVENT_STRONGHOLD_RAISED, 0);
    assert_int_equal(raised->actor.soldiers, 12);
    assert_contains(event_line(game->world, raised, 0).text,
                    "Maro the Collar of the Chain Takers has raised a stronghold");
    assert_int_equal(count_events(game, EVENT_BARBARIAN_SPAWNED), 2);
    /* The tribe has one chieftain at a time. */
    assert_false(tile_at(game->world, at(game, 3, 9))->stronghold);
    fixture_free(game);
}

TEST(killing_a_chieftain_gives_a_draft_and_his_tribe_mourns)
{
    Fixture *game = barbarian_game(OPEN_FIELD, GROWTH DEN CITY(alder, 15, 5) CHIEF(1, 9, 5)
                                                   BLUE(hero, swordsman, 9, 10, 5));
    order(game, (Command){COMMAND_ATTACK, .piece = piece_id(game, "hero"), .hex = at(game, 9, 5)});
    const Event *slain = nth_event(game, EVENT_CHIEFTAIN_SLAIN, 0);
    assert_string_equal(actor_id(game->world, &slain->target).text, "chief");
    assert_string_equal(actor_id(game->world, &slain->actor).text, "hero");
    assert_int_equal(civ_named(game, "blue")->relic_offer.count, 3);
    play_turns(game, 12);
    const Event *next = nth_event(game, EVENT_STRONGHOLD_RAISED, 0);
    assert_int_equal(next->turn, 11);
    assert_string_equal(chieftain_name(game->rules, next->actor.tag), "Ysolt Ninelocks");
    fixture_free(game);
}

TEST(a_city_that_shoots_a_chieftain_dead_wins_the_draft_too)
{
    Fixture *game = barbarian_game(OPEN_FIELD, CITY(alder, 10, 5) CHIEF(1, 9, 5) "health = 15\n");
    await_orders(game);
    assert_int_equal(nth_event(game, EVENT_CHIEFTAIN_SLAIN, 0)->actor.city, 0);
    assert_int_equal(civ_named(game, "blue")->relic_offer.count, 3);
    fixture_free(game);
}

/* Blue's worker `prey` has just been taken. */
static Fixture *after_a_capture(const char *tribe, int32_t gold)
{
    Fixture *game = barbarian_game(
        OPEN_FIELD,
        "[civ blue]\ngold = %d\n[unit worker]\ncost = 30\n[tribe slavers]\nransom = 2\n" CITY(
            alder, 15, 5) WORKER(prey, 5, 5) BLUE(hero, swordsman, 9, 9, 5)
            RAIDER(it, warrior, 1, 4, 5) "tribe = %s\n",
        gold, tribe);
    play_turns(game, 1);
    await_orders(game);
    assert_int_equal(piece_named(game, "prey")->civ, barbarians_of(game->world));
    return game;
}

static Command ransom_of_prey(const Fixture *game)
{
    return (Command){COMMAND_RANSOM, .subject = piece_named(game, "prey")->tag.serial};
}

TEST(a_ransom_brings_a_prisoner_home_for_its_price_once)
{
    Fixture *game = after_a_capture("slavers", 100);
    int32_t gold = civ_named(game, "blue")->gold;
    order(game, ransom_of_prey(game));
    assert_int_equal(civ_named(game, "blue")->gold, gold - 60);
    assert_int_equal(piece_named(game, "prey")->civ, 0);
    assert_in_range(distance_from(game, "prey", 15, 5), 0, 1);
    assert_contains(try_order(game, ransom_of_prey(game)), "No tribe offers");
    fixture_free(game);
}

TEST(there_is_no_ransom_without_gold_or_from_a_tribe_that_keeps_its_prisoners)
{
    Fixture *poor = after_a_capture("slavers", 0), *kept = after_a_capture("headhunters", 100);
    assert_contains(try_order(poor, ransom_of_prey(poor)), "gold");
    assert_contains(try_order(kept, ransom_of_prey(kept)), "No tribe offers");
    fixture_free(poor);
    fixture_free(kept);
}

TEST(a_prisoner_that_is_rescued_is_no_longer_for_sale)
{
    Fixture *game = after_a_capture("slavers", 100);
    for (int32_t turn = 0; turn < 6 && piece_named(game, "prey")->civ != 0; turn++) {
        order_move(game, "hero", 5, 5);
        play_turns(game, 1);
    }
    assert_int_equal(piece_named(game, "prey")->civ, 0);
    assert_int_equal(civ_named(game, "blue")->ransoms.count, 0);
    fixture_free(game);
}

#define FOR_HIRE                                                                                   \
    "[barbarians]\nhire_turns = 4\nhire_groups = %d\n[tribe slavers]\nhire = 60\n[civ "            \
    "blue]\ngold = 200\n" SECOND_CIV                                                               \
    CITY(alder, 2, 5) "[city karth]\nciv = red\nat = 15,5\n" MINE(4, 5) MINE(13, 5)                \
        RAIDER(it, warrior, 8, 7, 5) "tribe = slavers\n"

static Command hire_against(const Fixture *game, CivId victim)
{
    return (Command){COMMAND_HIRE_TRIBE, .subject = rule_named(game, KIND_TRIBE, "slavers"),
                     .amount = victim};
}

TEST(a_hired_tribe_turns_from_its_patron_to_his_rival_for_a_time)
{
    assert_int_equal(first_decision(OPEN_FIELD, FOR_HIRE, 0).from, 5 * 17 + 4);
    Fixture *game = barbarian_game(OPEN_FIELD, FOR_HIRE, 0);
    await_orders(game);
    int32_t gold = civ_named(game, "blue")->gold;
    assert_contains(try_order(game, hire_against(game, 0)), "not at war");
    order(game, hire_against(game, 1));
    assert_int_equal(civ_named(game, "blue")->gold, gold - 60);
    assert_contains(try_order(game, hire_against(game, 1)), "already");
    play_turns(game, 5);
    assert_true(tile_at(game->world, at(game, 13, 5))->pillaged);
    assert_false(tile_at(game->world, at(game, 4, 5))->pillaged);
    assert_null(try_order(game, hire_against(game, 1)));
    fixture_free(game);
}

TEST(hired_raiders_gather_unseen_near_the_victim)
{
    Fixture *game = barbarian_game(OPEN_FIELD, FOR_HIRE, 2);
    order(game, hire_against(game, 1));
    const IdList *pieces = &civ_of(game->world, barbarians_of(game->world))->facts.pieces;
    assert_int_equal(pieces->count, 3);
    for (int32_t i = 1; i < pieces->count; i++) {
        Hex hex = piece_of(game->world, pieces->items[i])->hex;
        assert_false(hex_is_watched(game->world, hex));
        assert_in_range(distance(game->world, hex, at(game, 15, 5)), 3, 8);
    }
    fixture_free(game);
}

static void assert_refused(const char *groups, const char *cause)
{
    ErrorReport report = {0};
    Text ini = {0};
    text_add(&ini, "[map]\nrow = . . . .\n[civ blue]\n%s", groups);
    assert_null(try_rules(ini.bytes, &report));
    assert_contains(report.problems.items[0].line.text, cause);
    report_free(&report);
    text_free(&ini);
}

TEST(a_scenario_is_told_what_is_wrong_with_its_chieftain)
{
    assert_refused(BLUE(a, warrior, 4, 0, 0) "tribe = slavers\n", "only barbarians");
    assert_refused(RAIDER(a, warrior, 4, 0, 0) "chieftain = yes\n", "needs a 'tribe'");
    assert_refused(CHIEF(4, 0, 0) RAIDER(b, warrior, 4, 1, 0) "tribe = slavers\nchieftain = yes\n",
                   "already has a chieftain");
    assert_refused("[tribe slavers]\nroster = worker\n", "is a civilian");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_draws_two_or_three_of_at_least_six),
        cmocka_unit_test(a_scenario_has_only_the_tribes_that_it_names),
        cmocka_unit_test(a_tribes_unit_gives_way_once_realms_have_a_stronger),
        cmocka_unit_test(a_camp_left_alone_becomes_a_stronghold_that_all_hear_of),
        cmocka_unit_test(killing_a_chieftain_gives_a_draft_and_his_tribe_mourns),
        cmocka_unit_test(a_city_that_shoots_a_chieftain_dead_wins_the_draft_too),
        cmocka_unit_test(a_ransom_brings_a_prisoner_home_for_its_price_once),
        cmocka_unit_test(there_is_no_ransom_without_gold_or_from_a_tribe_that_keeps_its_prisoners),
        cmocka_unit_test(a_prisoner_that_is_rescued_is_no_longer_for_sale),
        cmocka_unit_test(a_hired_tribe_turns_from_its_patron_to_his_rival_for_a_time),
        cmocka_unit_test(hired_raiders_gather_unseen_near_the_victim),
        cmocka_unit_test(a_scenario_is_told_what_is_wrong_with_its_chieftain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
