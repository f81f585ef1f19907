/* What the spectator's panels, overlays and camera show. */
#include "game/camps/camp_lifecycle.h"
#include "game/military/attack_conditions.h"
#include "support/headless_watch.h"
#include "support/watched_games.h"
#include "text/status_text.h"
#include "ui/map/symbols.h"

#include <string.h>

static void why_gives_a_barbarians_own_utilities(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", SMALL_WAR);
    play_turns(game, 1);
    const Piece *raiders = piece_named(game, "raiders");
    Event choice = {0};
    EACH (const Event, event, game->events)
        if (event->kind == EVENT_GOAL_CHOSEN && event->actor.tag.serial == raiders->tag.serial)
            choice = *event;
    HeadlessWatch *watch = watch_small_war(80, 24);
    Point place = hex_point(game->world->grid, raiders->hex);
    headless_watch_press(watch, "e");
    headless_watch_point(watch, place.x, place.y);
    const char *screen = headless_watch_screen(watch);
    assert_contains(screen, "Plan: ");
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++) {
        Line label =
            line_of("%c%s ", (int32_t)goal == choice.subject ? '>' : ' ', GOAL_NAMES[goal]);
        const char *row = strstr(strstr(screen, "Plan: ") + strlen("Plan: x"), label.text);
        if (!row)
            fail_now("no row for%s", label.text);
        assert_int_equal(strtol(row + strcspn(row, "0123456789"), NULL, 10),
                         choice.utilities[goal]);
    }
    headless_watch_free(watch);
    fixture_free(game);
}

#define RAIDERS(foe)                                                                               \
    NO_CAMPS                                                                                       \
    "[map]\nrow = . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . .\n"        \
    "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = script\nskill = master\nexplored = "         \
    "yes\n"                                                                                        \
    "[city alder]\nciv = blue\nat = 0,0\n[city karth]\nciv = red\nat = 15,0\n"                     \
    "[group host]\nciv = red\nunit = warrior\nat = 14,0\n"                                         \
    "[attack raid]\nciv = red\nrepeat = no\ntarget = nearest_city\nsoldiers = 9\ngroups = "        \
    "mixed\n" foe

/* Steps by turns, with the cursor on Red's group, until the panel has the words. */
static HeadlessWatch *watch_host_until(const char *ini, const char *words)
{
    Match *match = scenario_match(ini);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 80, 24);
    match_free(match);
    for (int32_t turn = 0; turn < 20 && !strstr(headless_watch_screen(watch), words); turn++) {
        headless_watch_press(watch, "e");
        const World *world = watch->viewer.frame.world;
        Point place =
            hex_point(world->grid, piece_of(world, civ_of(world, 1)->facts.pieces.items[0])->hex);
        headless_watch_point(watch, place.x, place.y);
    }
    assert_contains(headless_watch_screen(watch), words);
    return watch;
}

static void why_gives_the_plan_of_a_battle_and_its_runner_up(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_host_until(
        RAIDERS("[group few]\nciv = blue\nunit = warrior\nsoldiers = 2\nat = 8,0\n"),
        "Chose: attack hex 8,0");
    assert_contains(headless_watch_screen(watch), "kills 2");
    assert_contains(headless_watch_screen(watch), "Runner-up: ");
    headless_watch_free(watch);
}

static void why_says_what_turned_a_wave_back(void **state)
{
    (void)state;
    HeadlessWatch *watch =
        watch_host_until(RAIDERS("[group a]\nciv = blue\nunit = knight\nat = 6,0\n[group b]\nciv = "
                                 "blue\nunit = knight\nat = 6,1\n"),
                         "Turned back: the enemy");
    headless_watch_free(watch);
}

static void why_gives_a_camps_progress_and_what_an_attack_waits_on(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(160, 50);
    headless_watch_press(watch, "e");
    const World *world = watch->viewer.frame.world;
    headless_watch_point(watch, 2, 7);
    headless_watch_press(watch, "<Enter>");
    assert_contains(watch->unanswered.bytes,
                    camp_progress_line(world, &world->wilds.camps.items[0]).text);
    headless_watch_point(watch, 10, 1);
    headless_watch_press(watch, "<Enter>");
    AttackWait wait = attack_wait(world, civ_of(world, 1), &civ_of(world, 1)->attacks.items[0]);
    assert_int_equal(wait.reason, WAIT_DELAY);
    assert_contains(watch->unanswered.bytes, wait_line(world, &wait).text);
    assert_contains(watch->unanswered.bytes, "Gear: Iron");
    headless_watch_free(watch);
}

static void without_colour_each_realm_has_a_letter(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(160, 50);
    assert_lacks(headless_watch_screen(watch), "RWa9");
    watch->ui.console.depth = DEPTH_NONE;
    const char *screen = headless_watch_screen(watch);
    assert_contains(screen, "RWa9");
    assert_contains(screen, "B[1]");
    assert_contains(screen, "R Red");
    headless_watch_free(watch);
    Fixture *game = fixture_new("[map]\nrow = ....\n[civ a]\nname = Kar\n[civ b]\nname = Ka\n"
                                "[civ c]\nname = Кор\n");
    for (CivId civ = 0; civ < 3; civ++)
        assert_int_equal(realm_letter(game->world, civ), "KAB"[civ]);
    fixture_free(game);
}

static void each_overlay_marks_the_map_in_its_own_way(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    headless_watch_press(watch, "eee");
    Text maps[OVERLAY_COUNT] = {{0}};
    for (int32_t i = 0; i < OVERLAY_COUNT; i++) {
        headless_watch_screen(watch);
        Rect area = rect_inset(watch->viewer.camera.area, 0, 1);
        for (int32_t y = area.y; y < area.y + area.height; y++)
            for (int32_t x = area.x; x < area.x + area.width; x++)
                text_add(&maps[i], "%c", (char)canvas_cell(&watch->ui.canvas, x, y)->glyph);
        headless_watch_press(watch, "o");
    }
    assert_contains(maps[OVERLAY_WAVES].bytes, "<---");
    assert_contains(maps[OVERLAY_POSTS].bytes, "[!]");
    for (int32_t i = 0; i <= OVERLAY_HEAT + HEAT_ENEMIES; i++)
        assert_string_not_equal(maps[i].bytes, maps[OVERLAY_BARE].bytes);
    for (int32_t i = 0; i < OVERLAY_COUNT; i++)
        text_free(&maps[i]);
    headless_watch_free(watch);
}

static void the_camera_keeps_to_a_piece_that_it_follows(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    const WatchScreen *viewer = &watch->viewer;
    headless_watch_point(watch, 9, 1);
    int32_t serial = focused_piece(viewer)->tag.serial;
    headless_watch_press(watch, "zf<Enter>");
    while (hex_point(viewer->frame.world->grid, focused_piece(viewer)->hex).x > 3) {
        assert_in_range(timeline_loaded_turn(viewer->timeline), 1, 12);
        headless_watch_press(watch, "e");
        assert_int_equal(focused_piece(viewer)->tag.serial, serial);
        assert_true(camera_will_show(viewer, focused_piece(viewer)->hex));
    }
    headless_watch_free(watch);
}

static void a_replay_says_what_it_cannot_do(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    Text text = record_until(match, 4);
    Replay *replay = replay_of(&text);
    HeadlessWatch *watch = headless_watch_showing(whole_tape(replay), 80, 24);
    headless_watch_press(watch, " T");
    assert_contains(headless_watch_screen(watch), "A replay has no AI");
    headless_watch_press(watch, "eeeee");
    assert_contains(headless_watch_screen(watch), "The recording ends here");
    headless_watch_free(watch);
    replay_free(replay);
    text_free(&text);
    match_free(match);
}

static const char *charts_screen(HeadlessWatch *watch)
{
    headless_watch_press(watch, "C");
    return text_string(&watch->unanswered);
}

static void the_standings_say_why_but_give_no_chances_through_a_fog(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(120, 40);
    headless_watch_press(watch, "ee");
    assert_contains(headless_watch_screen(watch), "win score");
    assert_contains(charts_screen(watch), "Standings  Chance");
    assert_contains(charts_screen(watch), "Points for");
    headless_watch_press(watch, "v");
    assert_lacks(headless_watch_screen(watch), "win score");
    assert_lacks(charts_screen(watch), "Chance");
    headless_watch_press(watch, "g999<Enter>");
    assert_contains(headless_watch_screen(watch), "Turning points");
    headless_watch_free(watch);
}

static void a_skill_is_named_whole_or_not_at_all(void **state)
{
    (void)state;
    for (int32_t columns = MIN_COLUMNS; columns <= 180; columns += 4) {
        HeadlessWatch *watch = watch_small_war(columns, 30);
        const char *screen = headless_watch_screen(watch);
        if (columns >= 100 || strstr(screen, " Reg"))
            assert_contains(screen, " Regular ");
        headless_watch_free(watch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(why_gives_a_barbarians_own_utilities),
        cmocka_unit_test(why_gives_the_plan_of_a_battle_and_its_runner_up),
        cmocka_unit_test(why_says_what_turned_a_wave_back),
        cmocka_unit_test(why_gives_a_camps_progress_and_what_an_attack_waits_on),
        cmocka_unit_test(without_colour_each_realm_has_a_letter),
        cmocka_unit_test(each_overlay_marks_the_map_in_its_own_way),
        cmocka_unit_test(the_camera_keeps_to_a_piece_that_it_follows),
        cmocka_unit_test(the_standings_say_why_but_give_no_chances_through_a_fog),
        cmocka_unit_test(a_replay_says_what_it_cannot_do),
        cmocka_unit_test(a_skill_is_named_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
