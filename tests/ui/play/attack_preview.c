/* Attacks from the play screen: what is offered, previewed and warned of. */
#include "game/combat/fight.h"
#include "support/play_scenario.h"

#include <string.h>

static void the_preview_is_the_fight_that_follows_a_walk(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE(
        "foe", "red", "warrior", "5,2") "soldiers = 6\n" PIECE("mate", "blue", "warrior", "6,2"));
    headless_play_resize(play, 160, 50);
    assert_shows(play, "If you attack");
    assert_shows(play, "flanking");
    assert_shows(play, "Enter attack");
    char *preview = strdup(headless_play_text(play));
    headless_play_press(play, "<Enter>");
    const Piece *foe = piece_named(&play->game, "foe");
    assert_contains(preview, line_of("They lose %d of 6, rest -%d%% health", 6 - foe->soldiers,
                                     FULL_HEALTH - foe->health)
                                 .text);
    assert_contains(preview, line_of("You lose %d of 9, rest -%d%% health",
                                     9 - hero(play)->soldiers, FULL_HEALTH - hero(play)->health)
                                 .text);
    assert_at(play, "hero", 4, 2);
    free(preview);
    headless_play_free(play);
}

static void each_group_that_can_gain_by_attacking_is_aimed_in_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE(
        "bow", "blue", "archer", "3,1") PIECE("foe", "red", "warrior", "4,2") "soldiers = 7\n");
    headless_play_press(play, "<Enter><Enter>");
    assert_true(hero(play)->attacked && piece_named(&play->game, "bow")->attacked);
    assert_shows(play, "1 Your Archers");
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
}

static void a_garrison_is_not_aimed_out_of_its_city_unless_asked(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[city alder]\nciv = blue\nat = 3,2\n[cities]\nrange = 1\n" PIECE(
            "foe", "red", "warrior", "5,2") "soldiers = 2\n");
    assert_hides(play, "can attack");
    headless_play_press(play, "<Esc>t");
    assert_shows(play, "They lose all 2");
    assert_shows(play, "Leaves alder unguarded");
    headless_play_free(play);
}

static void the_key_for_an_enemy_takes_up_a_group_that_can_attack_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "9,2")
                                               PIECE("foe", "red", "warrior", "10,2"));
    select_at(play, 3, 2);
    headless_play_press(play, "t<Enter>");
    assert_at(play, "hero", 3, 2);
    assert_true(piece_named(&play->game, "mate")->attacked);
    headless_play_free(play);
}

static void a_group_is_offered_an_attack_on_its_way_but_not_once_told_to_dig_in(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "6,1") "soldiers = 2\n");
    headless_play_press(play, "llllllll<Enter>e");
    assert_int_equal(hero(play)->stance, STANCE_GO);
    assert_shows(play, "Enter attack");
    headless_play_press(play, "f");
    assert_hides(play, "can attack");
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 3);
    headless_play_free(play);
}

static void a_hopeless_attack_is_not_offered_and_is_asked_about(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "soldiers = 1\n" PIECE("foe", "red", "swordsman", "4,2"));
    headless_play_press(play, "<Esc><Esc>t<Enter>");
    assert_shows(play, "can attack it this turn, and live");
    select_at(play, 3, 2);
    headless_play_press(play, "l<Enter>");
    assert_shows(play, "will all die");
    headless_play_press(play, "<Esc>");
    assert_non_null(hero(play));
    headless_play_free(play);
}

static void an_enter_from_habit_after_a_go_to_does_not_fire_the_next_group(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE(
        "mate", "blue", "warrior", "9,2") PIECE("foe", "red", "warrior", "10,2") "soldiers = 2\n");
    select_at(play, 3, 2);
    headless_play_press(play, "llg<Enter>");
    assert_at(play, "hero", 5, 2);
    assert_false(piece_named(&play->game, "mate")->attacked);
    headless_play_press(play, "<Enter>");
    assert_true(piece_named(&play->game, "mate")->attacked);
    headless_play_free(play);
}

static void a_shot_that_needs_a_step_says_that_it_ends_in_reach(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("bows", "blue", "archer", "8,2")
                                               PIECE("eye", "blue", "scout", "11,0")
                                                   PIECE("foe", "red", "warrior", "11,2"));
    select_at(play, 8, 2);
    headless_play_press(play, "lll");
    assert_shows(play, "You lose nothing");
    assert_shows(play, "Ends in reach of 1 enemy");
    headless_play_free(play);
}

static void an_advance_that_throws_away_an_attack_is_asked_about(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE(
        "foe", "red", "warrior", "3,1") "soldiers = 2\n" PIECE("far", "red", "archer", "8,2")
                                               PIECE("eye", "blue", "scout", "9,4"));
    select_at(play, 3, 2);
    headless_play_press(play, "lllll<Enter>");
    assert_shows(play, "Give up an attack?");
    headless_play_press(play, "<Esc><Enter>");
    assert_true(hero(play)->attacked);
    headless_play_free(play);
}

static void a_garrison_is_not_offered_a_close_trade(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME PIECE(
        "keep", "blue", "warrior", "1,1") PIECE("foe", "red", "warrior", "0,1"));
    select_at(play, 1, 1);
    headless_play_press(play, "h");
    assert_shows(play, "If you attack:");
    headless_play_press(play, "e");
    assert_shows(play, "Still undecided");
    assert_hides(play, "can attack");
    headless_play_free(play);
}

static void the_key_for_an_enemy_says_when_it_changes_hands_and_passes_over_scouts(void **state)
{
    (void)state;
    for (int32_t scouts = 0; scouts < 2; scouts++) {
        HeadlessPlay *play =
            headless_play_new(scouts ? FIELD_OF_PLAY PIECE("mate", "blue", "scout", "9,2")
                                           PIECE("foe", "red", "warrior", "10,2") "soldiers = 1\n"
                                     : FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "9,2")
                                           PIECE("foe", "red", "warrior", "10,2"));
        select_at(play, 3, 2);
        headless_play_press(play, "t");
        assert_shows(play, scouts ? "Out of reach this turn" : "These 9");
        headless_play_free(play);
    }
}

static void a_group_that_has_dug_in_is_offered_a_step_only_for_a_kill(void **state)
{
    (void)state;
    for (int32_t soldiers = 1; soldiers <= 9; soldiers += 8) {
        HeadlessPlay *play = headless_play_new(
            soldiers == 1 ? FIELD_OF_PLAY PIECE("foe", "red", "archer", "5,2") "soldiers = 1\n"
                          : FIELD_OF_PLAY PIECE("foe", "red", "archer", "5,2"));
        headless_play_press(play, "fe");
        assert_int_equal(play->game.world->turn, 2);
        assert_int_equal(strstr(headless_play_text(play), "can attack") ||
                             strstr(headless_play_text(play), "If you attack:"),
                         soldiers == 1);
        headless_play_free(play);
    }
}

static void a_city_under_fog_is_not_offered_as_a_target(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[cities]\nrange = 1\nhealth = 5\n[unit archer]\nsight = 1\n[unit "
                      "swordsman]\nsight = 1\n" PIECE("bows", "blue", "archer", "12,2")
                          PIECE("foot", "blue", "swordsman", "11,1"));
    select_at(play, 12, 2);
    assert_shows(play, "karth");
    headless_play_press(play, "h<Enter>ee");
    assert_at(play, "bows", 11, 2);

    assert_hides(play, "can attack");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_is_the_fight_that_follows_a_walk),
        cmocka_unit_test(each_group_that_can_gain_by_attacking_is_aimed_in_turn),
        cmocka_unit_test(a_garrison_is_not_aimed_out_of_its_city_unless_asked),
        cmocka_unit_test(the_key_for_an_enemy_takes_up_a_group_that_can_attack_it),
        cmocka_unit_test(a_group_is_offered_an_attack_on_its_way_but_not_once_told_to_dig_in),
        cmocka_unit_test(a_hopeless_attack_is_not_offered_and_is_asked_about),
        cmocka_unit_test(an_enter_from_habit_after_a_go_to_does_not_fire_the_next_group),
        cmocka_unit_test(a_shot_that_needs_a_step_says_that_it_ends_in_reach),
        cmocka_unit_test(an_advance_that_throws_away_an_attack_is_asked_about),
        cmocka_unit_test(a_garrison_is_not_offered_a_close_trade),
        cmocka_unit_test(the_key_for_an_enemy_says_when_it_changes_hands_and_passes_over_scouts),
        cmocka_unit_test(a_group_that_has_dug_in_is_offered_a_step_only_for_a_kill),
        cmocka_unit_test(a_city_under_fog_is_not_offered_as_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
