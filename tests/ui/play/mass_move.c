/* Many groups on the move, and what becomes of a go-to in a crowd. */
#include "store/save/save_file.h"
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

static int32_t away(const HeadlessPlay *play, const char *piece, int32_t x, int32_t y)
{
    return distance(play->game.world, piece_named(&play->game, piece)->hex, at(&play->game, x, y));
}

static void end_turns(HeadlessPlay *play, int32_t turns)
{
    for (int32_t last = play->game.world->turn + turns; play->game.world->turn < last;)
        headless_play_press(play, "e");
}

static void send(HeadlessPlay *play, const char *piece, int32_t x, int32_t y)
{
    assert_null(match_command(play->game.match,
                              &(Command){COMMAND_STANCE, .piece = piece_id(&play->game, piece),
                                         .stance = STANCE_GO, .hex = at(&play->game, x, y)}));
}

static void a_march_gathers_the_groups_near_by_and_leaves_the_garrison(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(COMPANY);
    select_at(play, 3, 2);
    headless_play_press(play, "Hlllll<Enter>");
    assert_shows(play, "3 groups");
    headless_play_press(play, "<Enter>");
    end_turns(play, 4);
    for (const char *const *name = WORDS("hero", "mate", "bows"); *name; name++) {
        assert_in_range(away(play, *name, 8, 2), 0, 1);
        assert_int_equal(piece_named(&play->game, *name)->stance, STANCE_NONE);
    }
    assert_at(play, "keep", 1, 1);
    headless_play_free(play);
}

static void one_undo_takes_back_a_march(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(COMPANY PIECE("eye", "blue", "scout", "6,1")
                                               PIECE("ear", "blue", "scout", "6,3"));
    uint64_t before = match_hash(play->game.match);
    select_at(play, 3, 2);
    headless_play_press(play, "Hll<Enter><Enter>");
    assert_int_not_equal(match_hash(play->game.match), before);
    headless_play_press(play, "Z");
    assert_int_equal(match_hash(play->game.match), before);
    headless_play_free(play);
}

static void the_whole_army_is_called_from_its_waves_and_posts(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(COMPANY);
    select_at(play, 3, 2);
    headless_play_press(play, "llld<Enter>W");
    headless_play_point(play, 14, 2);
    headless_play_press(play, "<Enter><Enter>");
    end_turns(play, 4);
    assert_int_not_equal(piece_named(&play->game, "mate")->wave, 0);
    headless_play_press(play, "H");
    headless_play_point(play, 1, 1);
    headless_play_press(play, "<Enter><End><Enter>");
    end_turns(play, 7);
    for (const char *const *name = WORDS("hero", "mate", "bows", "keep"); *name; name++)
        assert_in_range(away(play, *name, 1, 1), 0, 2);
    headless_play_free(play);
}

#define WALL_ROW "row = . . . . . . . . ^ ^ ^ . . . . . . . . . . .\n"
/* Seven groups west of a wall, whose gap is three hexes long. The slow and the shooters are first.
 */
#define HOST_AT_A_GAP                                                                              \
    NO_CAMPS "[map]\n" WALL_ROW WALL_ROW                                                           \
             "row = . . . . . . . . . . . . . . . . . . . . . .\n" WALL_ROW WALL_ROW               \
             "[civ blue]\ncontrol = human\nexplored = yes\n[civ red]\ncontrol = idle\n[city "      \
             "karth]\nciv = red\nat = 21,4\n[cities]\nrange = 1\n" PIECE(                          \
                 "hero", "blue", "warrior", "2,2") PIECE("left", "blue", "warrior", "2,1")         \
                 PIECE("right", "blue", "warrior", "2,3") PIECE("last", "blue", "warrior", "1,2")  \
                     PIECE("riders", "blue", "horseman", "1,1")                                    \
                         PIECE("bows", "blue", "archer", "3,1")                                    \
                             PIECE("engine", "blue", "catapult", "3,2")
#define HOST_NAMES WORDS("hero", "left", "right", "last", "riders", "bows", "engine")

static HeadlessPlay *march_host(const char *ini)
{
    HeadlessPlay *play = headless_play_new(ini);
    select_at(play, 2, 2);
    headless_play_press(play, "H");
    headless_play_point(play, 17, 2);
    headless_play_press(play, "<Enter><Enter>");
    return play;
}

static void assert_host_has_arrived(const HeadlessPlay *play)
{
    for (const char *const *name = HOST_NAMES; *name; name++) {
        assert_in_range(away(play, *name, 17, 2), 0, 2);
        assert_int_equal(piece_named(&play->game, *name)->stance, STANCE_NONE);
    }
}

static void a_march_goes_through_a_gap_together_with_its_shooters_behind(void **state)
{
    (void)state;
    HeadlessPlay *play = march_host(HOST_AT_A_GAP);
    assert_shows(play, " > | > ");
    end_turns(play, 2);
    for (int32_t turn = 0; turn < 12; turn++) {
        int32_t van = least(least(away(play, "hero", 17, 2), away(play, "left", 17, 2)),
                            least(away(play, "right", 17, 2), away(play, "riders", 17, 2)));
        van = least(van, away(play, "last", 17, 2));
        assert_true(van <= least(away(play, "bows", 17, 2), away(play, "engine", 17, 2)));
        assert_in_range(away(play, "engine", 17, 2) - van, 0, 8);
        end_turns(play, 1);
    }
    assert_host_has_arrived(play);
    headless_play_free(play);
}

static void a_march_goes_through_friends_who_hold_the_gap_and_leaves_them_there(void **state)
{
    (void)state;
    HeadlessPlay *play = march_host(HOST_AT_A_GAP PIECE("wall", "blue", "warrior", "8,2")
                                        PIECE("gate", "blue", "warrior", "9,2"));
    end_turns(play, 16);
    assert_host_has_arrived(play);
    assert_at(play, "wall", 8, 2);
    assert_at(play, "gate", 9, 2);
    headless_play_free(play);
}

static void a_whole_march_stops_when_an_enemy_is_near_any_of_it(void **state)
{
    (void)state;
    HeadlessPlay *play = march_host(
        HOST_AT_A_GAP PIECE("foe", "red", "legionary", "13,2") "[tactics]\nmarch_alarm = 20%\n");
    for (int32_t i = 0; i < 10 && hero(play)->stance == STANCE_GO; i++)
        headless_play_press(play, "e");
    assert_shows(play, "Your march has stopped: an enemy is near.");
    for (const char *const *name = HOST_NAMES; *name; name++)
        assert_int_equal(piece_named(&play->game, *name)->stance, STANCE_NONE);
    headless_play_free(play);
}

static void a_straggler_comes_on_when_the_march_meets_an_enemy(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY PIECE("van", "blue", "warrior", "9,2") PIECE("mate", "blue", "warrior", "9,1")
            PIECE("late", "blue", "warrior", "1,2") PIECE("foe", "red", "warrior", "11,1"));
    select_at(play, 9, 2);
    headless_play_press(play, "H");
    headless_play_point(play, 12, 3);
    headless_play_press(play, "<Enter><Down><Down><Enter>");
    for (int32_t i = 0; i < 10 && piece_named(&play->game, "van")->stance == STANCE_GO; i++)
        headless_play_press(play, "e");
    assert_int_equal(piece_named(&play->game, "van")->stance, STANCE_NONE);

    assert_int_equal(piece_named(&play->game, "late")->stance, STANCE_GO);
    headless_play_free(play);
}

static void a_march_goes_on_the_same_after_a_save_and_a_load(void **state)
{
    (void)state;
    HeadlessPlay *play = march_host(HOST_AT_A_GAP);
    end_turns(play, 3);
    Line path = line_of("%s/march.save", play->home.text), why;
    RunInfo facts = {.mode = RUN_PRACTICE};
    assert_true(save_write(path.text, play->game.match, &facts, &why));
    Match *loaded = save_read(path.text, &facts, &why);
    assert_non_null(loaded);
    assert_int_equal(match_state(loaded)->marches.count, 1);
    match_set_controller(loaded, 0, CONTROLLER_PERSON);
    for (int32_t turn = 0; turn < 4; turn++) {
        assert_null(match_command(loaded, &(Command){COMMAND_END_TURN}));
        match_play_until(loaded, NUMBER_LIMIT);
    }
    end_turns(play, 4);
    assert_int_equal(match_hash(loaded), match_hash(play->game.match));
    match_free(loaded);
    headless_play_free(play);
}

static void a_group_that_is_far_ahead_of_a_march_does_not_go_back_to_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(HOST_AT_A_GAP PIECE("ahead", "blue", "warrior", "12,0"));
    headless_play_press(play, "H");
    headless_play_point(play, 17, 2);
    headless_play_press(play, "<Enter><End><Enter>");
    for (int32_t before = NUMBER_LIMIT, turn = 0; turn < 15; turn++) {
        assert_true(away(play, "ahead", 17, 2) <= before);
        before = away(play, "ahead", 17, 2);
        end_turns(play, 1);
    }
    assert_host_has_arrived(play);
    headless_play_free(play);
}

static void a_column_sent_to_one_hex_closes_up_behind_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(PASS PIECE("second", "blue", "warrior", "1,1") PIECE(
        "third", "blue", "warrior", "2,1") PIECE("first", "blue", "warrior", "9,1"));
    for (const char *const *name = WORDS("hero", "second", "third"); *name; name++)
        send(play, *name, 9, 1);
    end_turns(play, 6);
    assert_int_equal(away(play, "hero", 9, 1) + away(play, "second", 9, 1) +
                         away(play, "third", 9, 1),
                     1 + 2 + 3);
    assert_int_equal(hero(play)->stance, STANCE_NONE);
    headless_play_free(play);
}

static void two_that_meet_in_a_pass_trade_places(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PASS PIECE("other", "blue", "warrior", "5,1") "[terrain grassland]\nmove_cost = 2\n");
    send(play, "hero", 6, 1);
    send(play, "other", 0, 1);
    end_turns(play, 8);
    assert_at(play, "hero", 6, 1);
    assert_at(play, "other", 0, 1);
    headless_play_free(play);
}

static void a_go_to_that_friends_block_for_good_says_so(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        PASS PIECE("wall", "blue", "warrior", "3,1") PIECE("gate", "blue", "warrior", "4,1")
            PIECE("keep", "blue", "warrior", "5,1") PIECE("moat", "blue", "warrior", "6,1")
                PIECE("ward", "blue", "warrior", "7,1"));
    send(play, "hero", 9, 1);
    end_turns(play, 2);
    assert_at(play, "hero", 2, 1);
    assert_shows(play, "friends who are staying put");
    headless_play_free(play);
}

static void an_escort_that_is_kept_from_its_ward_goes_round_or_says_that_it_cannot(void **state)
{
    (void)state;
#define WARD                                                                                       \
    PIECE("idle", "blue", "archer", "1,1")                                                         \
    PIECE("folk", "blue", "settler", "1,1") "[terrain grassland]\nmove_cost = 2\n"
    HeadlessPlay *play = headless_play_new(PASS WARD);
    select_at(play, 0, 1);
    headless_play_press(play, "Blll<Enter>");
    assert_shows(play, "its escort cannot get through");
    headless_play_free(play);

    play = headless_play_new(NO_CAMPS "[map]\n" ROW ROW ROW
                                      "[civ blue]\ncontrol = human\nexplored = yes\n" PIECE(
                                          "hero", "blue", "warrior", "0,1") WARD);
    select_at(play, 0, 1);
    headless_play_press(play, "Blll<Enter>");
    end_turns(play, 6);
    assert_at(play, "folk", 4, 1);
    assert_at(play, "hero", 4, 1);
    headless_play_free(play);
}

static void the_group_on_a_settlers_own_hex_is_the_one_to_escort_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE(
        "few", "blue", "archer", "4,2") "soldiers = 3\n" PIECE("folk", "blue", "settler", "4,2"));
    headless_play_press(play, "B");
    assert_int_equal(piece_named(&play->game, "few")->stance, STANCE_ESCORT);
    headless_play_free(play);
}

static void a_ward_that_steps_onto_another_group_is_not_left_waiting(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS
        "[map]\n" ROW ROW ROW
        "[civ blue]\ncontrol = human\nexplored = yes\n[terrain grassland]\nmove_cost = 2\n" PIECE(
            "hero", "blue", "warrior", "0,1") PIECE("folk", "blue", "settler", "0,1")
            PIECE("idle", "blue", "archer", "1,1"));
    headless_play_press(play, "Bllll<Enter>");
    end_turns(play, 7);
    assert_at(play, "folk", 4, 1);
    assert_at(play, "hero", 4, 1);
    headless_play_free(play);
}

#define WITH_FOE(at) COMPANY PIECE("foe", "red", "warrior", at)

static void a_group_that_is_dug_in_near_an_enemy_is_not_free_to_march(void **state)
{
    (void)state;
    for (int32_t near = 0; near <= 1; near++) {
        HeadlessPlay *play = headless_play_new(near ? WITH_FOE("5,1") : WITH_FOE("14,1"));
        select_at(play, 3, 1);
        headless_play_press(play, "f");
        select_at(play, 3, 2);
        headless_play_press(play, "H");
        headless_play_point(play, 2, 4);
        headless_play_press(play, "<Enter>");
        assert_shows(play, near ? "2 groups" : "3 groups");
        assert_hides(play, near ? "3 groups" : "2 groups");
        headless_play_free(play);
    }
}

static void the_guard_of_a_watchtower_is_not_free_to_march(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[hex 6,0]\ntower = yes\n" PIECE("guard", "blue", "warrior", "6,0"));
    select_at(play, 6, 0);
    headless_play_point(play, 9, 3);
    headless_play_press(play, "H<Enter>");
    assert_shows(play, "watchtower");
    headless_play_press(play, "<Down><Enter>");
    assert_int_not_equal(hero(play)->hex, at(&play->game, 3, 2));
    assert_at(play, "guard", 6, 0);
    headless_play_free(play);
}

static void a_march_passes_an_enemy_too_weak_to_matter(void **state)
{
    (void)state;
    HeadlessPlay *play = march_host(HOST_AT_A_GAP PIECE(
        "foe", "red", "warrior", "13,0") "soldiers = 2\n[tactics]\nmarch_alarm = 20%\n");
    end_turns(play, 16);
    assert_host_has_arrived(play);
    headless_play_free(play);
}

static void a_march_stops_short_of_an_enemy_that_it_can_see(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[unit horseman]\nsight = 4\n[cities]\nrange = 1\n" PIECE(
            "riders", "blue", "horseman", "3,0") PIECE("more", "blue", "horseman", "2,0")
                              PIECE("foe", "red", "legionary", "7,0"));
    IdList marchers = {0};
    ARRAY_PUSH(marchers, piece_id(&play->game, "riders"));
    ARRAY_PUSH(marchers, piece_id(&play->game, "more"));
    person_march(match_person(play->game.match, 0), &marchers, at(&play->game, 13, 0));
    assert_int_equal(away(play, "riders", 7, 0), 2);
    assert_true(away(play, "more", 7, 0) >= 2);
    ARRAY_FREE(marchers);
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_march_stops_short_of_an_enemy_that_it_can_see),
        cmocka_unit_test(a_march_passes_an_enemy_too_weak_to_matter),
        cmocka_unit_test(a_march_gathers_the_groups_near_by_and_leaves_the_garrison),
        cmocka_unit_test(one_undo_takes_back_a_march),
        cmocka_unit_test(the_whole_army_is_called_from_its_waves_and_posts),
        cmocka_unit_test(a_march_goes_through_a_gap_together_with_its_shooters_behind),
        cmocka_unit_test(a_march_goes_through_friends_who_hold_the_gap_and_leaves_them_there),
        cmocka_unit_test(a_whole_march_stops_when_an_enemy_is_near_any_of_it),
        cmocka_unit_test(a_straggler_comes_on_when_the_march_meets_an_enemy),
        cmocka_unit_test(a_march_goes_on_the_same_after_a_save_and_a_load),
        cmocka_unit_test(a_group_that_is_far_ahead_of_a_march_does_not_go_back_to_it),
        cmocka_unit_test(a_column_sent_to_one_hex_closes_up_behind_it),
        cmocka_unit_test(two_that_meet_in_a_pass_trade_places),
        cmocka_unit_test(a_go_to_that_friends_block_for_good_says_so),
        cmocka_unit_test(an_escort_that_is_kept_from_its_ward_goes_round_or_says_that_it_cannot),
        cmocka_unit_test(the_group_on_a_settlers_own_hex_is_the_one_to_escort_it),
        cmocka_unit_test(a_ward_that_steps_onto_another_group_is_not_left_waiting),
        cmocka_unit_test(a_group_that_is_dug_in_near_an_enemy_is_not_free_to_march),
        cmocka_unit_test(the_guard_of_a_watchtower_is_not_free_to_march),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
