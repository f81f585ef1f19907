/* What a realm gains with an era, and what its larger groups do and cost. */
#include "game/combat/fight.h"
#include "support/rules_fixture.h"
#include "text/event_text.h"

#define ERAS "[game]\nera_effects = group_size +70%\n"

static int32_t full_warriors(const Fixture *game)
{
    return unit_full_size(game->world, 0, rule_named(game, KIND_UNIT, "warrior"));
}

static Fixture *generated_game_with(const char *techs)
{
    const Rules *rules = rules_with(line_of("%s[start]\ntechs = %s\n", ERAS, techs).text);
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    rules_release(rules);
    return game;
}

static void groups_grow_with_each_era_of_a_generated_game(void **state)
{
    (void)state;
    const char *const techs[] = {"pottery", "irrigation", "guilds"};
    const int32_t sizes[] = {9, 15, 21};
    for (int32_t era = 0; era < COUNT_OF(techs); era++) {
        Fixture *game = generated_game_with(techs[era]);
        assert_int_equal(full_warriors(game), sizes[era]);
        fixture_free(game);
    }
}

static void a_drawn_map_keeps_the_sizes_that_it_was_written_for(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[civ blue]\ntechs = all\n%s", ERAS);
    assert_int_equal(civ_named(game, "blue")->facts.era, 3);
    assert_int_equal(full_warriors(game), 9);
    fixture_free(game);
}

static void entering_an_era_says_what_it_gives(void **state)
{
    (void)state;
    Fixture *game = generated_game_with("pottery");
    Event event = event_new(game->world, EVENT_TECH_LEARNED, 0, NONE);
    event.subject = rule_named(game, KIND_TECH, "irrigation");
    event.amount = 2;
    assert_contains(event_line(game->world, &event, 0).text, "Iron Age: +70% group size.");
    fixture_free(game);
}

#define DOUBLED                                                                                    \
    "[civ blue]\ntechs = pottery\n[tech pottery]\neffects = group_size +100%%, soldiers +3\n"

static void a_grown_group_is_paid_in_proportion_and_a_thin_one_in_full(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM DOUBLED "[unit warrior]\nupkeep = 3\n");
    const int32_t soldiers[] = {1, 9, 12, 18, 21}, upkeep[] = {3, 3, 4, 6, 6};
    for (int32_t i = 0; i < COUNT_OF(soldiers); i++)
        assert_int_equal(
            unit_upkeep(game->world, 0, rule_named(game, KIND_UNIT, "warrior"), soldiers[i]),
            upkeep[i]);
    fixture_free(game);
}

static void a_garrison_of_twice_the_size_adds_twice_the_strength(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM DOUBLED "[cities]\ngarrison_strength = 25%%\n" BLUE(
        "guard", "warrior", "8,0") "soldiers = 9\n" BLUE("host", "warrior",
                                                         "8,2") "soldiers = 18\n");
    const City *city = city_named(game, "alder");
    Centi bare = city_strength_with(game->world, city, NULL);
    assert_int_equal(city_strength_with(game->world, city, piece_named(game, "guard")) - bare, 200);
    assert_int_equal(city_strength_with(game->world, city, piece_named(game, "host")) - bare, 400);
    fixture_free(game);
}

static void a_persons_idle_remnant_joins_a_group_close_by(void **state)
{
    (void)state;
    for (int32_t watches = 0; watches < 2; watches++) {
        const Rules *rules =
            rules_with(NO_CAMPS "[start]\nunits = warrior\nleather_gear = 0\nbuildings = walls\n");
        GameSetup setup = setup_default(rules, 1);
        Fixture *game = fixture_of(rules, &setup);
        match_set_controller(game->match, 0, CONTROLLER_PERSON);
        await_orders(game);
        const IdList *pieces = &civ_of(game->world, 0)->facts.pieces;
        int32_t before = pieces->count;
        Command split = {COMMAND_SPLIT, .piece = pieces->items[0], .amount = 2};
        EACH_NEIGHBOUR (hex, game->world->grid, piece_of(game->world, split.piece)->hex) {
            split.hex = hex;
            if (!try_order(game, split))
                break;
        }
        assert_int_equal(pieces->count, before + 1);
        if (watches)
            order(game, (Command){COMMAND_STANCE, .piece = pieces->items[before],
                                  .stance = STANCE_SENTRY});
        play_turns(game, 2);
        assert_int_equal(pieces->count, before + watches);
        fixture_free(game);
        rules_release(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_persons_idle_remnant_joins_a_group_close_by),
        cmocka_unit_test(groups_grow_with_each_era_of_a_generated_game),
        cmocka_unit_test(a_drawn_map_keeps_the_sizes_that_it_was_written_for),
        cmocka_unit_test(entering_an_era_says_what_it_gives),
        cmocka_unit_test(a_grown_group_is_paid_in_proportion_and_a_thin_one_in_full),
        cmocka_unit_test(a_garrison_of_twice_the_size_adds_twice_the_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
