/* A view holds what its civilization knows and nothing else, however it was brought up to date. */
#include "support/fixture.h"
#include "support/random_commands.h"

#define REALMS(east)                                                                               \
    NO_CAMPS "[map]\n"                                                                             \
             "row = . . . . . . . " east "\n"                                                      \
             "row = . . . . . . . " east "\n"                                                      \
             "row = . . . . . . . " east "\n"                                                      \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\ngold = 500\n"                \
             "techs = archery\n[city alder]\nciv = blue\nat = 1,1\n"                               \
             "[city karth]\nciv = red\nat = 13,1\n"                                                \
             "[group rider]\nciv = blue\nunit = horseman\nat = 3,1\n"                              \
             "[group far]\nciv = red\nunit = archer\nat = 12,1\n"

static void what_is_under_the_fog_is_absent(void **state)
{
    (void)state;
    Fixture *game = fixture_new(
        REALMS("n ^ ~ . . . . .") "[group near]\nciv = red\nunit = warrior\nat = 5,1\n");
    const World *known = &match_view(game->match, 0)->world;
    assert_non_null(group_at(known, at(game, 5, 1)));
    assert_false(piece_exists(known, piece_id(game, "far")));
    assert_int_equal(civ_of(known, 1)->facts.pieces.count, 1);
    assert_int_equal(civ_of(known, 1)->gold, 0);
    assert_int_equal(civ_of(known, 1)->techs.count, 0);
    assert_int_equal(civ_of(known, 1)->capital, NONE);
    assert_int_equal(nearest_city(known, at(game, 12, 1), civ_bit(1)), NONE);
    assert_false(terrain_at(known, at(game, 8, 1))->impassable);
    assert_true(same_region(known, at(game, 1, 1), at(game, 13, 1)));
    assert_false(same_region(game->world, at(game, 1, 1), at(game, 13, 1)));
    fixture_free(game);
}

static void worlds_that_differ_only_under_the_fog_give_the_same_view(void **state)
{
    (void)state;
    Fixture *plain = fixture_new(REALMS(". . . . . . . ."));
    Fixture *rough = fixture_new(REALMS("n ^ ~ f . . . .") "[hex 7,1]\nresource = iron\n"
                                                           "[camp den]\nat = 10,0\n");
    assert_null(view_difference(match_view(plain->match, 0), match_view(rough->match, 0)));
    assert_non_null(view_difference(match_view(plain->match, 1), match_view(rough->match, 1)));
    fixture_free(rough);
    fixture_free(plain);
}

static void exploring_a_mountain_wall_parts_the_land(void **state)
{
    (void)state;
    Fixture *game = fixture_new(REALMS("^ . . . . . . ."));
    const World *known = &match_view(game->match, 0)->world;
    assert_true(same_region(known, at(game, 1, 1), at(game, 13, 1)));
    order_move(game, "rider", 6, 1);
    assert_false(same_region(known, at(game, 1, 1), at(game, 13, 1)));
    fixture_free(game);
}

static void assert_views_are_sound(Match *match)
{
    Line fault;
    if (!match_views_are_sound(match, &fault))
        fail_now("turn %d: %s", match_world(match)->turn, fault.text);
}

static void a_city_taken_from_a_claimant_is_known_in_full(void **state)
{
    (void)state;
    Fixture *game =
        fixture_new(NO_CAMPS "[cities]\nresistance = 0\n[map]\nrow = . . . . . . . . . . . . .\n"
                             "[civ red]\ncontrol = human\n[civ blue]\ncontrol = human\n"
                             "[game]\npeacetime = 0\n[city karth]\nciv = red\nat = 12,0\n"
                             "[city town]\nciv = red\nat = 6,0\nbuildings = beacon\n"
                             "[city alder]\nciv = blue\nat = 0,0\n"
                             "[group rider]\nciv = blue\nunit = knight\nat = 5,0\n");
    order(game, (Command){COMMAND_END_TURN});
    await_orders(game);
    ((City *)city_named(game, "town"))->health = 1;
    assert_int_not_equal(civ_of(&match_view(game->match, 1)->world, 0)->claim_city, NONE);
    order(game, (Command){COMMAND_ATTACK, .piece = piece_id(game, "rider"), .hex = at(game, 6, 0)});
    assert_int_equal(city_named(game, "town")->civ, 1);
    assert_views_are_sound(game->match);
    fixture_free(game);
}

static void a_view_kept_through_a_whole_game_equals_a_fresh_one(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        GameSetup setup = setup_default(rules, seed);
        Match *match = match_of(rules, &setup);
        for (CivId civ = 0; civ < barbarians_of(match_world(match)); civ++)
            match_view(match, civ);
        while (match_step(match) == MATCH_RUNNING)
            assert_views_are_sound(match);
        match_free(match);
    }
    rules_release(rules);
}

static void so_does_one_kept_through_any_commands_and_undoing(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 4);
    Match *match = match_of(rules, &setup);
    Random random = random_stream(4, 0);
    int32_t undone = 0;
    match_play_until(match, 30);
    match_set_human_controllers(match, CONTROLLER_PERSON);
    match_view(match, 0);
    for (int32_t i = 0; i < 1500 && match_play_until(match, 60) == MATCH_WAITING; i++) {
        uint8_t bytes[32];
        for (int32_t at = 0; at < COUNT_OF(bytes); at++)
            bytes[at] = (uint8_t)random_below(&random, 256);
        give_random_command(&(ByteSource){bytes, sizeof bytes}, match);
        if (random_below(&random, 3) == 0)
            undone += match_undo(match);
        assert_views_are_sound(match);
    }
    assert_true(undone > 20);
    match_free(match);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_under_the_fog_is_absent),
        cmocka_unit_test(worlds_that_differ_only_under_the_fog_give_the_same_view),
        cmocka_unit_test(exploring_a_mountain_wall_parts_the_land),
        cmocka_unit_test(a_city_taken_from_a_claimant_is_known_in_full),
        cmocka_unit_test(a_view_kept_through_a_whole_game_equals_a_fresh_one),
        cmocka_unit_test(so_does_one_kept_through_any_commands_and_undoing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
