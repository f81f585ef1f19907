/* Through a side's fog, the spectator is shown only what that side knows. */
#include "spectator/fog_filter.h"
#include "support/headless_watch.h"
#include "support/watched_games.h"

#include <ctype.h>
#include <string.h>

static void a_sides_fog_hides_what_it_does_not_know(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(160, 50);
    headless_watch_press(watch, "ee");
    assert_contains(headless_watch_screen(watch), "Karth");
    assert_contains(headless_watch_screen(watch), "burn");
    assert_contains(headless_watch_screen(watch), "    1   18");
    headless_watch_press(watch, "v");
    assert_contains(headless_watch_screen(watch), "    ?    ?");
    assert_lacks(headless_watch_screen(watch), "    1   18");
    for (int32_t i = 0; i < OVERLAY_COUNT; i++) {
        headless_watch_press(watch, "o<Tab>");
        const char *screen = headless_watch_screen(watch);
        assert_contains(screen, "Blue's view");
        assert_lacks(screen, "Karth");
        assert_lacks(screen, "burn");
        assert_lacks(screen, "Red's attacks");
    }
    headless_watch_free(watch);
}

static void a_name_is_the_longest_that_fits(void **state)
{
    (void)state;
    Fixture *game = fixture_new("[map]\nrow = ............\n[civ a]\nname = Ur\n[civ b]\n"
                                "[city one]\nname = Ur\nciv = a\nat = 0,0\n"
                                "[city two]\nname = Ur 2\nciv = b\nat = 11,0\n");
    assert_int_equal(match_name_at(game->world, NONE, "Ur 2 grew.").owner, 1);
    assert_int_equal(match_name_at(game->world, NONE, "Ur 25 times").owner, 0);
    assert_true(match_name_at(game->world, 0, "Ur 2 grew.").hidden);
    assert_false(match_name_at(game->world, 1, "Ur grew.").hidden);
    fixture_free(game);
}

static void a_sides_commentary_names_no_city_that_it_has_not_seen(void **state)
{
    static const char *const CASES[][2] = {
        {"Karth grew. Karth's walls hold.", "An unseen city grew. An unseen city's walls hold."},
        {"Red took Blue's capital Alder, west of Karth.",
         "Red took Blue's capital Alder, west of an unseen city."},
        {"Blue took Red's capital Karth.", "Blue took Red's capital."},
        {"Red's city of Karth is under attack.", "Red's city is under attack."},
        {"Red founded its first city, Karth.", "Red founded its first city."},
        {"Karthage is no city.", "Karthage is no city."}};
    (void)state;
    HeadlessWatch *watch = watch_small_war(160, 50);
    const World *world = watch->viewer.frame.world;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(without_unseen_names(world, 0, CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(without_unseen_names(world, NONE, CASES[i][0]).text, CASES[i][0]);
    }
    Remark launch = {.hex = world->cities.items[1].hex};
    assert_int_equal(remark_hex(world, 0, &launch), NONE);
    assert_int_equal(remark_hex(world, 1, &launch), launch.hex);
    headless_watch_free(watch);
}

static void no_screen_of_a_whole_game_names_a_city_under_the_fog(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 8);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 160, 50);
    int32_t hidden = 0;
    for (int32_t turn = 0; turn < 50; turn++) {
        headless_watch_press(watch, "e");
        const World *world = watch->viewer.frame.world;
        if (world->outcome.over)
            break;
        watch->viewer.fog = turn % barbarians_of(world);
        viewer_set_frame(&watch->viewer, watch->viewer.shown);
        const char *screen = headless_watch_screen(watch);
        EACH (const City, city, world->cities) {
            const char *found = strstr(screen, city->name);
            if (civ_knows_site(world, watch->viewer.fog, city->hex, SITE_CITY) ||
                strcmp(city->name, civ_of(world, city->founder)->name) == 0)
                continue;
            hidden++;
            if (found && !isalnum((uint8_t)found[strlen(city->name)]))
                fail_now("%s is named:\n%s", city->name, screen);
        }
    }
    assert_true(hidden > 0);
    headless_watch_free(watch);
    match_free(match);
    rules_release(rules);
}

static void a_replay_shows_through_a_fog_what_the_live_game_did(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    HeadlessWatch *live = headless_watch_showing(timeline_of_match(match), 160, 50);
    Text text = record_until(match, 8);
    Replay *replay = replay_of(&text);
    HeadlessWatch *replayed = headless_watch_showing(whole_tape(replay), 160, 50);
    headless_watch_press(live, "v");
    headless_watch_press(replayed, "v");
    int32_t waves = 0;
    for (int32_t turn = 1; turn <= 4; turn++) {
        headless_watch_press(live, "e");
        headless_watch_press(replayed, "e");
        const World *seen = live->viewer.world, *seen_again = replayed->viewer.world;
        assert_ptr_not_equal(seen, live->viewer.frame.world);
        assert_int_equal(world_likeness(seen), world_likeness(seen_again));
        assert_int_equal(civ_of(seen, 1)->waves.count, civ_of(seen_again, 1)->waves.count);
        waves += civ_of(seen, 1)->waves.count;
    }
    assert_true(waves > 0);
    headless_watch_free(replayed);
    headless_watch_free(live);
    replay_free(replay);
    text_free(&text);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sides_fog_hides_what_it_does_not_know),
        cmocka_unit_test(a_name_is_the_longest_that_fits),
        cmocka_unit_test(a_sides_commentary_names_no_city_that_it_has_not_seen),
        cmocka_unit_test(a_replay_shows_through_a_fog_what_the_live_game_did),
        cmocka_unit_test(no_screen_of_a_whole_game_names_a_city_under_the_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
