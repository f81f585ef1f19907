/* Many groups on the move, and what becomes of a go-to in a crowd. */
#include "support/play_scenario.h"

#define COMPANY                                                                                    \
    FIELD_OF_PLAY HOME PIECE("mate", "blue", "warrior", "2,2")                                     \
        PIECE("bows", "blue", "archer", "3,1") PIECE("keep", "blue", "warrior", "1,1")
/* One lane between mountains. */
#define PASS                                                                                       \
    NO_CAMPS                                                                                       \
    "[map]\nrow = ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^\nrow = . . . . . . . . . . . . . .\n"                \
    "row = ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^\n[civ blue]\ncontrol = human\nexplored = yes\n"             \
    "[unit warrior]\nname = Warriors\nmoves = 2\n" PIECE("hero", "blue", "warrior", "0,1")

static int32_t away(const Stage *stage, const char *piece, int32_t x, int32_t y)
{
    return distance(stage->game.world, piece_named(&stage->game, piece)->hex,
                    at(&stage->game, x, y));
}

static void end_turns(Stage *stage, int32_t turns)
{
    for (int32_t last = stage->game.world->turn + turns; stage->game.world->turn < last;)
        stage_press(stage, "e");
}

static void send(Stage *stage, const char *piece, int32_t x, int32_t y)
{
    assert_null(match_command(stage->game.match,
                              &(Command){COMMAND_STANCE, .piece = piece_id(&stage->game, piece),
                                         .stance = STANCE_GO, .hex = at(&stage->game, x, y)}));
}

static void a_march_gathers_the_groups_near_by_and_leaves_the_garrison(void **state)
{
    (void)state;
    Stage *stage = stage_new(COMPANY);
    select_at(stage, 3, 2);
    stage_press(stage, "Hlllll<Enter>");
    assert_shows(stage, "3 groups");
    stage_press(stage, "<Enter>");
    end_turns(stage, 4);
    for (const char *const *name = WORDS("hero", "mate", "bows"); *name; name++) {
        assert_in_range(away(stage, *name, 8, 2), 0, 1);
        assert_int_equal(piece_named(&stage->game, *name)->stance, STANCE_NONE);
    }
    assert_at(stage, "keep", 1, 1);
    stage_free(stage);
}

static void one_undo_takes_back_a_march(void **state)
{
    (void)state;
    Stage *stage = stage_new(COMPANY PIECE("eye", "blue", "scout", "6,1")
                                 PIECE("ear", "blue", "scout", "6,3"));
    uint64_t before = match_hash(stage->game.match);
    select_at(stage, 3, 2);
    stage_press(stage, "Hll<Enter><Enter>");
    assert_int_not_equal(match_hash(stage->game.match), before);
    stage_press(stage, "Z");
    assert_int_equal(match_hash(stage->game.match), before);
    stage_free(stage);
}

static void the_whole_army_is_called_from_its_waves_and_posts(void **state)
{
    (void)state;
    Stage *stage = stage_new(COMPANY);
    select_at(stage, 3, 2);
    stage_press(stage, "llld<Enter>W");
    stage_point(stage, 14, 2);
    stage_press(stage, "<Enter><Enter>");
    end_turns(stage, 4);
    assert_int_not_equal(piece_named(&stage->game, "mate")->wave, 0);
    stage_press(stage, "H");
    stage_point(stage, 1, 1);
    stage_press(stage, "<Enter><End><Enter>");
    end_turns(stage, 7);
    for (const char *const *name = WORDS("hero", "mate", "bows", "keep"); *name; name++)
        assert_in_range(away(stage, *name, 1, 1), 0, 2);
    stage_free(stage);
}

static void a_column_sent_to_one_hex_closes_up_behind_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(PASS PIECE("second", "blue", "warrior", "1,1") PIECE(
        "third", "blue", "warrior", "2,1") PIECE("first", "blue", "warrior", "9,1"));
    for (const char *const *name = WORDS("hero", "second", "third"); *name; name++)
        send(stage, *name, 9, 1);
    end_turns(stage, 6);
    assert_int_equal(away(stage, "hero", 9, 1) + away(stage, "second", 9, 1) +
                         away(stage, "third", 9, 1),
                     1 + 2 + 3);
    assert_int_equal(hero(stage)->stance, STANCE_NONE);
    stage_free(stage);
}

static void two_that_meet_in_a_pass_trade_places(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        PASS PIECE("other", "blue", "warrior", "5,1") "[terrain grassland]\nmove_cost = 2\n");
    send(stage, "hero", 6, 1);
    send(stage, "other", 0, 1);
    end_turns(stage, 8);
    assert_at(stage, "hero", 6, 1);
    assert_at(stage, "other", 0, 1);
    stage_free(stage);
}

static void a_go_to_that_friends_block_for_good_says_so(void **state)
{
    (void)state;
    Stage *stage = stage_new(PASS PIECE("wall", "blue", "warrior", "3,1")
                                 PIECE("gate", "blue", "warrior", "4,1"));
    send(stage, "hero", 9, 1);
    end_turns(stage, 2);
    assert_at(stage, "hero", 2, 1);
    assert_shows(stage, "friends who are staying put");
    stage_free(stage);
}

static void an_escort_that_is_kept_from_its_ward_goes_round_or_says_that_it_cannot(void **state)
{
    (void)state;
#define WARD                                                                                       \
    PIECE("idle", "blue", "archer", "1,1")                                                         \
    PIECE("folk", "blue", "settler", "1,1") "[terrain grassland]\nmove_cost = 2\n"
    Stage *stage = stage_new(PASS WARD);
    select_at(stage, 0, 1);
    stage_press(stage, "Blll<Enter>");
    assert_shows(stage, "its escort cannot get through");
    stage_free(stage);

    stage = stage_new(NO_CAMPS "[map]\n" ROW ROW ROW
                               "[civ blue]\ncontrol = human\nexplored = yes\n" PIECE(
                                   "hero", "blue", "warrior", "0,1") WARD);
    select_at(stage, 0, 1);
    stage_press(stage, "Blll<Enter>");
    end_turns(stage, 6);
    assert_at(stage, "folk", 4, 1);
    assert_at(stage, "hero", 4, 1);
    stage_free(stage);
}

static void the_group_on_a_settlers_own_hex_is_the_one_to_escort_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE(
        "few", "blue", "archer", "4,2") "soldiers = 3\n" PIECE("folk", "blue", "settler", "4,2"));
    stage_press(stage, "B");
    assert_int_equal(piece_named(&stage->game, "few")->stance, STANCE_ESCORT);
    stage_free(stage);
}

static void a_ward_that_steps_onto_another_group_is_not_left_waiting(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        NO_CAMPS
        "[map]\n" ROW ROW ROW
        "[civ blue]\ncontrol = human\nexplored = yes\n[terrain grassland]\nmove_cost = 2\n" PIECE(
            "hero", "blue", "warrior", "0,1") PIECE("folk", "blue", "settler", "0,1")
            PIECE("idle", "blue", "archer", "1,1"));
    stage_press(stage, "Bllll<Enter>");
    end_turns(stage, 7);
    assert_at(stage, "folk", 4, 1);
    assert_at(stage, "hero", 4, 1);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_march_gathers_the_groups_near_by_and_leaves_the_garrison),
        cmocka_unit_test(one_undo_takes_back_a_march),
        cmocka_unit_test(the_whole_army_is_called_from_its_waves_and_posts),
        cmocka_unit_test(a_column_sent_to_one_hex_closes_up_behind_it),
        cmocka_unit_test(two_that_meet_in_a_pass_trade_places),
        cmocka_unit_test(a_go_to_that_friends_block_for_good_says_so),
        cmocka_unit_test(an_escort_that_is_kept_from_its_ward_goes_round_or_says_that_it_cannot),
        cmocka_unit_test(the_group_on_a_settlers_own_hex_is_the_one_to_escort_it),
        cmocka_unit_test(a_ward_that_steps_onto_another_group_is_not_left_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
