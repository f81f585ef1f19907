/* A settler or worker is not lost unawares. */
#include "support/play_scenario.h"

#define FOLK(at) PIECE("folk", "blue", "settler", at)
/* And a hex further for their techs. */
#define SETTLERS_SEE(hexes) "[unit settler]\nmoves = 2\nsight = " hexes "\n"
#define THUG(at) PIECE("thug", "red", "warrior", at)

static const Piece *folk(const HeadlessPlay *play)
{
    return piece_named(&play->game, "folk");
}

/* Blue's city is given something to build, so that it asks for no decision. */
static HeadlessPlay *stage_with_city(const char *ini)
{
    HeadlessPlay *play = headless_play_new(ini);
    headless_play_press(play, "c<Enter><Esc>v");
    return play;
}

static void one_key_sends_an_escort_that_keeps_with_the_settler(void **state)
{
    (void)state;
    HeadlessPlay *play = stage_with_city(FIELD_OF_PLAY HOME FOLK("4,2"));
    assert_shows(play, "No escort: press B");
    headless_play_press(play, "B");
    assert_at(play, "hero", 4, 2);
    assert_shows(play, "Escort: Warriors");
    headless_play_press(play, "lllll<Enter>");
    assert_at(play, "folk", 5, 2);
    for (int32_t turn = 0; turn < 3; turn++) {
        assert_int_equal(hero(play)->hex, folk(play)->hex);
        headless_play_press(play, "e");
    }
    assert_at(play, "folk", 9, 2);
    assert_at(play, "hero", 9, 2);
    headless_play_press(play, "F");
    assert_null(folk(play));
    assert_int_equal(hero(play)->stance, STANCE_NONE);
    headless_play_free(play);
}

static void a_settler_that_leaves_home_is_offered_an_escort_and_waits_for_it(void **state)
{
    (void)state;
    HeadlessPlay *play = stage_with_city(FIELD_OF_PLAY HOME FOLK("8,2"));
    headless_play_press(play, "ll<Enter>");
    assert_shows(play, "has no escort");
    headless_play_press(play, "<Enter>");
    assert_at(play, "folk", 8, 2);
    headless_play_press(play, "eeee");
    assert_at(play, "folk", 10, 2);
    assert_at(play, "hero", 10, 2);
    headless_play_free(play);
}

static void one_that_is_sent_alone_is_not_asked_again(void **state)
{
    (void)state;
    HeadlessPlay *play = stage_with_city(FIELD_OF_PLAY HOME FOLK("6,2"));
    headless_play_press(play, "l<Enter><Down><Enter>l<Enter>");
    assert_at(play, "folk", 8, 2);
    assert_at(play, "hero", 3, 2);
    headless_play_free(play);
}

static void a_group_takes_up_and_gives_up_the_escort_of_a_worker(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("hand", "blue", "worker", "4,2"));
    select_at(play, 3, 2);
    uint64_t before = match_hash(play->game.match);
    headless_play_press(play, "B");
    assert_ptr_equal(escort_of(play->game.world, piece_named(&play->game, "hand")), hero(play));
    headless_play_press(play, "Z");
    assert_int_equal(match_hash(play->game.match), before);
    headless_play_press(play, "BB");
    assert_shows(play, "already has an escort");
    headless_play_press(play, "X");
    assert_int_equal(hero(play)->stance, STANCE_NONE);
    headless_play_free(play);
}

static void an_escort_stays_one_through_a_fight_but_not_on_a_post(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY FOLK("3,2") THUG("4,2"));
    headless_play_press(play, "B");
    select_at(play, 3, 2);
    headless_play_press(play, "l<Enter>");
    assert_true(hero(play)->attacked);
    assert_int_equal(hero(play)->stance, STANCE_ESCORT);
    select_at(play, 3, 2);
    headless_play_press(play, "d<Enter>ee");
    assert_int_not_equal(hero(play)->stance, STANCE_ESCORT);
    headless_play_free(play);
}

#define WATCHED_THUG THUG("10,2") PIECE("eye", "blue", "scout", "10,0")

static void a_way_that_halts_in_reach_of_an_enemy_says_so_and_asks(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY FOLK("6,2") WATCHED_THUG);
    select_at(play, 6, 2);
    headless_play_press(play, "l");
    assert_hides(play, "May be captured");
    headless_play_press(play, "l");
    assert_shows(play, "May be captured");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "within reach of 1 enemy");
    headless_play_press(play, "<Esc>");
    assert_at(play, "folk", 6, 2);
    headless_play_press(play, "<Enter><Down><Enter>e");
    assert_at(play, "folk", 8, 2);
    assert_hides(play, "Within reach of an enemy");
    headless_play_free(play);
}

static void an_archers_range_is_no_danger_to_a_settler(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY FOLK("6,2") PIECE(
        "bow", "red", "archer", "10,2") PIECE("eye", "blue", "scout", "10,0"));
    select_at(play, 6, 2);
    headless_play_press(play, "l");
    assert_hides(play, "May be captured");
    headless_play_press(play, "l");
    assert_shows(play, "May be captured");
    headless_play_free(play);
}

static void the_turn_does_not_end_unasked_on_a_settler_that_has_met_an_enemy(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY FOLK("4,2") THUG("10,2") SETTLERS_SEE("1"));
    headless_play_press(play, "lllll<Enter>e");
    assert_hides(play, "captured");
    headless_play_press(play, "e");
    assert_at(play, "folk", 8, 2);
    assert_shows(play, "Settler: may be captured");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_press(play, "<Tab>");
    assert_shows(play, "It has no moves left");
    headless_play_press(play, "ee");
    assert_int_equal(play->game.world->turn, 3);
    headless_play_free(play);
}

static bool gets_out_of_its_city(const char *row, Direction post, Direction way, bool crowded)
{
    const Point AROUND[DIRECTIONS] = {{8, 2}, {7, 1}, {6, 1}, {6, 2}, {6, 3}, {7, 3}};
    const Point GOALS[DIRECTIONS] = {{10, 2}, {8, 0}, {6, 0}, {4, 2}, {6, 4}, {8, 4}};
    Fixture *game = fixture_new(
        NO_CAMPS
        "[map]\n%s%s%s%s%s[civ blue]\ncontrol = human\nexplored = yes\n[civ red]\ncontrol = idle\n"
        "[city karth]\nciv = red\nat = 15,0\n[city alder]\nciv = blue\nat = 7,2\n" FOLK("7,2")
            PIECE("guard", "blue", "warrior", "7,2") PIECE("hero", "blue", "warrior", "%d,%d")
                PIECE("hand", "blue", "worker", "%d,%d"),
        row, row, row, row, row, AROUND[post].x, AROUND[post].y, crowded ? AROUND[way].x : 0,
        crowded ? AROUND[way].y : 0);
    Hex goal = at(game, GOALS[way].x, GOALS[way].y);
    order(game, (Command){COMMAND_STANCE, .piece = piece_id(game, "hero"), .hex = at(game, 7, 2),
                          .stance = STANCE_ESCORT});
    order(game, (Command){COMMAND_STANCE, .piece = piece_id(game, "folk"), .hex = goal,
                          .stance = STANCE_GO});
    play_turns(game, 10);
    bool arrived = piece_named(game, "folk")->hex == goal && piece_named(game, "hero")->hex == goal;
    fixture_free(game);
    return arrived;
}

static void a_settler_and_its_escort_get_out_of_a_garrisoned_city_every_way(void **state)
{
    (void)state;
    static const char *const ROWS[] = {ROW, "row = f f f f f f f f f f f f f f f f\n"};
    for (int32_t trial = 0; trial < 4 * DIRECTIONS * DIRECTIONS; trial++)
        if (!gets_out_of_its_city(ROWS[trial % 2], (Direction)(trial / 4 % DIRECTIONS),
                                  (Direction)(trial / 4 / DIRECTIONS), trial / 2 % 2))
            fail_now("trial %d", trial);
}

static void no_guard_is_called_that_would_come_too_late(void **state)
{
    (void)state;
    HeadlessPlay *play =
        stage_with_city(FIELD_OF_PLAY HOME FOLK("8,2") THUG("12,2") SETTLERS_SEE("1"));
    select_at(play, 8, 2);
    headless_play_press(play, "ll<Enter><Down><Enter>");
    select_at(play, 10, 2);
    headless_play_press(play, "B");
    assert_shows(play, "No free group can get to it this turn");
    assert_at(play, "hero", 3, 2);
    headless_play_free(play);
}

static void a_settler_that_sights_an_enemy_on_its_way_stops_short(void **state)
{
    (void)state;
    for (int32_t typed = 0; typed < 2; typed++) {
        HeadlessPlay *play =
            headless_play_new(typed ? FIELD_OF_PLAY FOLK("6,2") THUG("10,2") SETTLERS_SEE("2")
                                    : FIELD_OF_PLAY FOLK("4,2") THUG("10,2") SETTLERS_SEE("2"));
        headless_play_press(play, typed ? "lll<Enter>" : "lllll<Enter>ee");
        assert_at(play, "folk", 7, 2);
        assert_true(folk(play)->moves > 0);
        assert_shows(play, "could capture it");
        headless_play_free(play);
    }
}

static void a_settler_does_not_walk_up_to_an_enemy_that_a_scout_has_just_found(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("eye", "blue", "scout", "3,0") FOLK(
        "4,2") THUG("10,2") "[unit scout]\nmoves = 3\nsight = 2\n" SETTLERS_SEE("1"));
    select_at(play, 3, 0);
    headless_play_press(play, "lllllllll<Enter>");
    select_at(play, 4, 2);
    headless_play_press(play, "lllll<Enter>ee");
    assert_at(play, "folk", 6, 2);
    assert_shows(play, "could capture it");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_sends_an_escort_that_keeps_with_the_settler),
        cmocka_unit_test(a_settler_that_leaves_home_is_offered_an_escort_and_waits_for_it),
        cmocka_unit_test(one_that_is_sent_alone_is_not_asked_again),
        cmocka_unit_test(a_group_takes_up_and_gives_up_the_escort_of_a_worker),
        cmocka_unit_test(an_escort_stays_one_through_a_fight_but_not_on_a_post),
        cmocka_unit_test(a_way_that_halts_in_reach_of_an_enemy_says_so_and_asks),
        cmocka_unit_test(an_archers_range_is_no_danger_to_a_settler),
        cmocka_unit_test(the_turn_does_not_end_unasked_on_a_settler_that_has_met_an_enemy),
        cmocka_unit_test(a_settler_and_its_escort_get_out_of_a_garrisoned_city_every_way),
        cmocka_unit_test(no_guard_is_called_that_would_come_too_late),
        cmocka_unit_test(a_settler_that_sights_an_enemy_on_its_way_stops_short),
        cmocka_unit_test(a_settler_does_not_walk_up_to_an_enemy_that_a_scout_has_just_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
