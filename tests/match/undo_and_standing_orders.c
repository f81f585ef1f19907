/* A person's undo and standing orders. */
#include "support/field_scenario.h"

#define HOME(explored)                                                                             \
    OPEN_MAP PLAIN_RULES "[civ blue]\ncontrol = human\nexplored = " explored                       \
                         "\n[civ red]\ncontrol = idle\n[city alder]\nciv = blue\nat = 1,3\n"       \
                         "[city karth]\nciv = red\nat = 22,3\n" BLUE("foot", "warrior", 9, "4,3")

/* Unlike order(), this leaves it open to undo. */
static void give(Fixture *fixture, Command command)
{
    await_orders(fixture);
    assert_null(match_command(fixture->match, &command));
}

static void step_east(Fixture *fixture)
{
    Hex next = piece_named(fixture, "foot")->hex + 1;
    give(fixture, (Command){COMMAND_MOVE, .piece = piece_id(fixture, "foot"),
                            .path = &(IdList){&next, 1, 1}});
}

static void undo_restores_the_very_game_and_no_one_hears_of_it(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(HOME("yes"));
    await_orders(fixture);
    uint64_t hash = match_hash(fixture->match);
    step_east(fixture);
    step_east(fixture);
    assert_true(match_undo(fixture->match) && match_undo(fixture->match));
    assert_false(match_undo(fixture->match));
    assert_true(match_hash(fixture->match) == hash);
    step_east(fixture);
    assert_int_equal(count_events(fixture, EVENT_MOVED), 0);
    play_turns(fixture, 1);
    assert_int_equal(count_events(fixture, EVENT_MOVED), 1);
    fixture_free(fixture);
}

static void expect_final_step(const char *ini)
{
    Fixture *fixture = fixture_new("%s", ini);
    step_east(fixture);
    assert_false(match_can_undo(fixture->match));
    assert_int_equal(count_events(fixture, EVENT_MOVED), 1);
    fixture_free(fixture);
}

static void what_is_revealed_or_taken_cannot_be_undone(void **state)
{
    (void)state;
    expect_final_step(HOME("no"));
    expect_final_step(HOME("yes") RED("hidden", "warrior", 9, "7,3"));
    expect_final_step(HOME("yes") "[group prey]\nciv = red\nunit = worker\nat = 5,3\n");
    expect_final_step(HOME("yes") "[hex 5,3]\nruin = yes\n");
}

static void send_far(Fixture *fixture)
{
    give(fixture, (Command){COMMAND_STANCE, .piece = piece_id(fixture, "foot"),
                            .hex = at(fixture, 14, 3), .stance = STANCE_GO});
}

static void a_go_to_starts_at_once_and_ends_on_arrival(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(HOME("no"));
    send_far(fixture);
    assert_int_equal(distance(fixture->world, piece_named(fixture, "foot")->hex, at(fixture, 4, 3)),
                     2);
    play_turns(fixture, 5);
    assert_int_equal(piece_named(fixture, "foot")->hex, at(fixture, 14, 3));
    assert_int_equal(piece_named(fixture, "foot")->stance, STANCE_NONE);
    fixture_free(fixture);
}

static void a_go_to_stops_at_danger_with_its_moves(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(HOME("no") RED("foe", "warrior", 9, "10,3"));
    send_far(fixture);
    play_turns(fixture, 2);
    await_orders(fixture);
    match_run_standing_orders(fixture->match);
    const Piece *foot = piece_named(fixture, "foot");
    assert_int_equal(foot->stance, STANCE_NONE);
    assert_int_equal(foot->moves, piece_full_moves(fixture->world, foot));
    fixture_free(fixture);
}

static void a_direct_order_ends_a_standing_one(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(HOME("no"));
    send_far(fixture);
    play_turns(fixture, 1);
    step_east(fixture);
    assert_int_equal(piece_named(fixture, "foot")->stance, STANCE_NONE);
    fixture_free(fixture);
}

static void a_person_has_posts_and_waves_as_a_rival_does(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(HOME("yes") BLUE("host", "swordsman", 60, "12,3"));
    const Post post = {
        NONE, at(fixture, 4, 7),        rule_named(fixture, KIND_GROUP_TYPE, "melee"), LINE_FRONT,
        2,    piece_id(fixture, "foot")};
    order(fixture, (Command){COMMAND_POSTS, .amount = 1, .posts = &post});
    order(fixture, (Command){COMMAND_PLAN, .hex = at(fixture, 22, 3), .amount = ALL_SOLDIERS});
    play_turns(fixture, 3);
    assert_int_equal(piece_named(fixture, "foot")->hex, post.hex);
    step_east(fixture);
    assert_int_equal(civ_named(fixture, "blue")->posts.count, 0);
    play_turns(fixture, 9);
    assert_string_equal(ending_of(fixture->world), "conquest");
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_restores_the_very_game_and_no_one_hears_of_it),
        cmocka_unit_test(what_is_revealed_or_taken_cannot_be_undone),
        cmocka_unit_test(a_go_to_starts_at_once_and_ends_on_arrival),
        cmocka_unit_test(a_go_to_stops_at_danger_with_its_moves),
        cmocka_unit_test(a_direct_order_ends_a_standing_one),
        cmocka_unit_test(a_person_has_posts_and_waves_as_a_rival_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
