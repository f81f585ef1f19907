/* The director is where the action is, and the commentary is true. */
#include "spectator/fog_filter.h"
#include "spectator/turning_points.h"
#include "support/watch_runs.h"
#include "support/watched_games.h"

#include <string.h>

static const char TWO_CAPITALS[] =
    NO_CAMPS "[map]\nrow = ........................................\n"
             "row = ........................................\n"
             "[civ blue]\nname = Blue\ncontrol = idle\n[civ red]\nname = Red\ncontrol = idle\n"
             "[city alder]\nname = Alder\nciv = blue\nat = 2,0\n"
             "[city karth]\nname = Karth\nciv = red\nat = 37,0\n";

enum { BLUE, RED };

static Event blow(const Fixture *game, CivId civ, CivId other, int32_t x, int32_t killed)
{
    Event event = event_new(game->world, EVENT_COMBAT, civ, at(game, x, 1));
    UnitId unit = rule_named(game, KIND_UNIT, "warrior");
    event_involve(game->world, &event, other);
    event.actor = (EventActor){.civ = civ, .unit = unit, .city = NONE, .soldiers = 9, .lost = 1};
    event.target =
        (EventActor){.civ = other, .unit = unit, .city = NONE, .soldiers = 9, .lost = killed};
    return event;
}

/* The column of the focus, after a turn with those two events. */
static int32_t shot_of(CameraDirector *director, const Fixture *game, CivId subject, int64_t now,
                       Event first, Event second)
{
    DirectorSettings settings = {NONE, subject, {5, 4}, NONE};
    director_add_turn(director, &settings, game->world,
                      &(EventList){(Event[]){first, second}, 2, 2});
    director_update_focus(director, &settings, game->world, now);
    return hex_point(game->world->grid, director->focus).x;
}

static void the_director_prefers_a_war_to_a_raid_unless_it_follows_the_raided(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s[civ green]\ncontrol = idle\n"
                                "[group g]\nciv = green\nunit = warrior\nat = 20,0\n",
                                TWO_CAPITALS);
    Event war = blow(game, BLUE, RED, 30, 3), raid = blow(game, 3, 2, 10, 3);
    CameraDirector director = {.focus = NONE};
    assert_int_equal(shot_of(&director, game, NONE, 0, raid, war), 30);
    director_reset(&director);
    assert_int_equal(shot_of(&director, game, 2, 0, raid, war), 10);
    director_free(&director);
    fixture_free(game);
}

static void the_director_moves_only_in_time_and_for_something_clearly_better(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", TWO_CAPITALS);
    Event here = blow(game, BLUE, RED, 10, 3), rival = blow(game, BLUE, RED, 30, 5);
    Event slaughter = blow(game, BLUE, RED, 30, 9);
    CameraDirector director = {.focus = NONE};
    assert_int_equal(shot_of(&director, game, NONE, 0, here, here), 10);
    int64_t now = 0;
    for (int32_t turn = 0; turn < 10; turn++)
        assert_int_equal(shot_of(&director, game, NONE, now += SHORTEST_SHOT_MS, here, rival), 10);
    assert_int_equal(shot_of(&director, game, NONE, now, slaughter, slaughter), 30);
    for (int32_t turn = 0; turn < 10; turn++)
        assert_int_equal(shot_of(&director, game, NONE, now + turn, here, here), 30);
    assert_int_equal(shot_of(&director, game, NONE, now + SHORTEST_SHOT_MS, here, here), 10);
    director_free(&director);
    fixture_free(game);
}

static Text story_of(const Commentary *commentary)
{
    Text story = {0};
    EACH (const Remark, remark, commentary->remarks)
        text_add(&story, "%d %s\n", remark->moment.turn, remark->line.text);
    return story;
}

static void a_battle_is_told_with_the_sum_of_its_blows(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", TWO_CAPITALS);
    Commentary commentary = {0};
    Event blows[] = {blow(game, BLUE, RED, 5, 4), blow(game, RED, BLUE, 6, 2)};
    for (int32_t turn = 1; turn <= 9; turn++)
        commentary_add_turn(&commentary, game->world, turn,
                            &(EventList){blows, turn <= 5 ? 2 : 0, 2});
    Text story = story_of(&commentary);
    assert_contains(story.bytes,
                    "2 Blue and Red are locked in battle east of Alder, with 6 and 10 dead.");
    assert_contains(
        story.bytes,
        "5 After 5 turns, the battle east of Alder has cost Red 25 soldiers and Blue 15.");
    text_free(&story);
    commentary_free(&commentary);
    fixture_free(game);
}

static Text story_for(const Commentary *commentary, const World *world, CivId viewer)
{
    Text story = {0};
    EACH (const Remark, remark, commentary->remarks)
        if (remark_reaches(remark, viewer))
            text_add(&story, "%s\n", remark_line(world, viewer, remark).text);
    return story;
}

static void a_side_is_told_no_figure_that_it_could_not_know(void **state)
{
    enum { GREEN = 2 };
    static const struct {
        const char *words;
        bool heard[4]; /* by the spectator, Blue, Red and Green */
    } CASES[] = {{"6 and 10 dead", {true, true, true, false}},
                 {"is the richest, with 90 gold", {true, false, false, false}},
                 {"Blue founded its first city", {true, true, false, false}},
                 {"Blue founded an unseen city.", {false, false, false, true}}};
    (void)state;
    Fixture *game = fixture_new(
        "%s[civ green]\ncontrol = idle\ngold = 90\n"
        "[group g]\nciv = green\nunit = warrior\nat = 20,0\n"
        "[civ grey]\ncontrol = idle\ngold = 50\n[group h]\nciv = grey\nunit = warrior\nat = 24,0\n",
        TWO_CAPITALS);
    Commentary commentary = {0};
    Event events[] = {blow(game, BLUE, RED, 5, 4), blow(game, RED, BLUE, 6, 2),
                      event_in_city(game->world, EVENT_CITY_FOUNDED, city_of(game->world, 0))};
    events[0].witnesses |= civ_bit(GREEN);
    events[2].witnesses |= civ_bit(GREEN);
    commentary_add_turn(&commentary, game->world, 1, &(EventList){events, 3, 3});
    commentary.mentions[REMARK_ASIDE] = 3;
    for (int32_t turn = 2; turn <= 9; turn++)
        commentary_add_turn(&commentary, game->world, turn,
                            &(EventList){events, turn == 2 ? 2 : 0, 3});
    for (CivId viewer = NONE; viewer <= GREEN; viewer++) {
        Text story = story_for(&commentary, game->world, viewer);
        for (int32_t i = 0; i < COUNT_OF(CASES); i++)
            if (CASES[i].heard[viewer + 1])
                assert_contains(story.bytes, CASES[i].words);
            else
                assert_lacks(story.bytes, CASES[i].words);
        text_free(&story);
    }
    commentary_free(&commentary);
    fixture_free(game);
}

static void a_war_is_told_from_its_launch_to_its_end(void **state)
{
    static const char *const BEATS[] = {"3 War between Red and Blue! Red sent 18 soldiers from",
                                        "Alder", "Red took Blue's capital Alder", "Red won"};
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    Timeline *timeline = timeline_of_match(match);
    timeline_load(timeline, MAX_TURNS);
    Text story = story_of(timeline_commentary(timeline));
    const char *rest = story.bytes;
    for (int32_t i = 0; i < COUNT_OF(BEATS); i++) {
        assert_contains(rest, BEATS[i]);
        rest = strstr(rest, BEATS[i]) + 1;
    }
    text_free(&story);
    timeline_free(timeline);
    match_free(match);
}

static void a_game_is_told_alike_live_and_in_its_replay(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 4);
    Timeline *live = timeline_of_match(match);
    Text text = record_until(match, 50);
    Replay *replay = replay_of(&text);
    Timeline *recorded = whole_tape(replay);
    timeline_load(live, 50);
    Text expected = story_of(timeline_commentary(live)),
         found = story_of(timeline_commentary(recorded));
    assert_string_equal(text_string(&found), text_string(&expected));
    for (int32_t turn = 1; turn <= 50; turn++)
        for (CivId civ = 0; civ < barbarians_of(match_world(match)); civ++)
            assert_int_equal(chance_in(&timeline_commentary(recorded)->chances, turn, civ),
                             chance_in(&timeline_commentary(live)->chances, turn, civ));
    text_free(&expected);
    text_free(&found);
    timeline_free(live);
    timeline_free(recorded);
    replay_free(replay);
    text_free(&text);
    match_free(match);
    rules_release(rules);
}

static int32_t chance_of(const char *more, CivId civ)
{
    Fixture *game = fixture_new("%s%s", TWO_CAPITALS, more);
    ChanceHistory history = {0};
    chances_add_turn(&history, game->world, 1);
    int32_t chance = chance_in(&history, 1, civ);
    ARRAY_FREE(history.percents);
    fixture_free(game);
    return chance;
}

static void the_chances_follow_their_weights_and_allies_share_one(void **state)
{
    (void)state;
    Text only_cities = {0};
    text_add(&only_cities, "[chance]\n");
    for (ChanceSign sign = 0; sign < SIGN_COUNT; sign++)
        text_add(&only_cities, "%s = %d\n", CHANCE_KIND.fields[sign].key,
                 sign == SIGN_CITIES ? 100 : 0);
    assert_int_equal(chance_of(only_cities.bytes, BLUE), 50);
    text_add(&only_cities, "[city ulm]\nciv = red\nat = 20,0\n");
    assert_int_equal(chance_of(only_cities.bytes, BLUE), 40); /* odds of 1 + 1 to 1 + 2 */
    assert_int_equal(chance_of(only_cities.bytes, RED), 60);
    text_add(&only_cities,
             "[civ green]\ncontrol = idle\nteam = 1\n[city gorse]\nciv = green\nat = 10,0\n"
             "[civ grey]\ncontrol = idle\nteam = 1\n[city scree]\nciv = grey\nat = 28,0\n");
    assert_int_equal(chance_of(only_cities.bytes, BLUE), 25);
    assert_int_equal(chance_of(only_cities.bytes, RED + 1), 38);
    assert_int_equal(chance_of(only_cities.bytes, RED + 2), 38);
    text_free(&only_cities);
}

static void the_turning_points_are_the_deeds_that_moved_the_chances_most(void **state)
{
    (void)state;
    enum { TURNS = 70 };
    /* Every ten turns Red takes a city, and its chance moves by so much: once down, for some other
     * cause. */
    static const int32_t GAINS[] = {0, 2, 20, 1, -15, 30, 3};
    Fixture *game = fixture_new("%s", TWO_CAPITALS);
    World world = *game->world;
    world.turn = TURNS;
    Commentary commentary = {.chances = {1, 2}};
    for (int32_t turn = 1, red = 40; turn < TURNS; turn++) {
        red += turn % 10 ? 0 : GAINS[turn / 10];
        ARRAY_PUSH(commentary.chances.percents, 100 - red);
        ARRAY_PUSH(commentary.chances.percents, red);
        if (turn % 10 < 2)
            ARRAY_PUSH(commentary.remarks, (Remark){{turn, 0},
                                                    turn % 10 ? NEWS_MAJOR : NEWS_EPIC,
                                                    turn % 10 ? EVENT_TURN_BEGAN : EVENT_CITY_TAKEN,
                                                    RED,
                                                    .hex = NONE,
                                                    .helps = turn % 10 ? 0 : civ_bit(RED)});
    }
    TurningPoint points[TURNING_POINTS];
    assert_int_equal(find_turning_points(&commentary, &world, points), 3);
    assert_int_equal(points[0].remark->moment.turn, 20);
    assert_int_equal(points[1].remark->moment.turn, 50);
    assert_int_equal(points[2].remark->moment.turn, 60);
    assert_string_equal(swing_line(&world, &points[1]).text, " (Red from 48% to 78%)");
    commentary_free(&commentary);
    fixture_free(game);
}

static void a_whole_game_is_shown_without_flitting_or_repeating(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 8);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 80, 24);
    Impression impression = watch_through(watch);
    assert_true(impression.cuts > 0 && impression.remarks > 10);
    assert_true(impression.milliseconds / impression.cuts > SHORTEST_SHOT_MS);
    assert_int_equal(impression.conquests_seen, impression.conquests);
    assert_int_equal(impression.repeats, 0);
    headless_watch_free(watch);
    match_free(match);
    rules_release(rules);
}

static void a_rivals_bid_to_win_explains_the_fall_of_anyones_chance(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", TWO_CAPITALS);
    World world = *game->world;
    world.turn = 20;
    Commentary commentary = {.chances = {1, 3}};
    for (int32_t turn = 1; turn < world.turn; turn++) {
        ARRAY_PUSH(commentary.chances.percents, turn < 10 ? 60 : 10);
        ARRAY_PUSH(commentary.chances.percents, turn < 10 ? 20 : 50);
        ARRAY_PUSH(commentary.chances.percents, turn < 10 ? 20 : 40);
    }
    ARRAY_PUSH(commentary.remarks, (Remark){{10, 0},
                                            NEWS_EPIC,
                                            EVENT_CLAIM_MADE,
                                            RED,
                                            .hex = NONE,
                                            .helps = civ_bit(RED),
                                            .hurts = ~civ_bit(RED)});
    TurningPoint points[TURNING_POINTS];
    assert_int_equal(find_turning_points(&commentary, &world, points), 1);
    assert_string_equal(swing_line(&world, &points[0]).text, " (Blue from 60% to 10%)");
    commentary_free(&commentary);
    fixture_free(game);
}

static void a_setback_explains_a_fall_in_a_chance_and_never_a_rise(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", TWO_CAPITALS);
    World world = *game->world;
    world.turn = 20;
    Event rout = blow(game, RED, BLUE, 20, 9);
    Commentary commentary = {.begun = true};
    commentary_add_turn(&commentary, game->world, 1,
                        &(EventList){(Event[]){rout, rout, rout}, 3, 3});
    for (int32_t change = -20; change <= 20; change += 40) {
        commentary.chances.percents.count = 0;
        for (int32_t turn = 1; turn < world.turn; turn++) {
            ARRAY_PUSH(commentary.chances.percents, turn < 3 ? 50 : 50 + change);
            ARRAY_PUSH(commentary.chances.percents, 50);
        }
        TurningPoint points[TURNING_POINTS];
        assert_int_equal(find_turning_points(&commentary, &world, points), 1);
        assert_string_equal(swing_line(&world, points).text,
                            change < 0 ? " (Blue from 50% to 30%)" : "");
    }
    commentary_free(&commentary);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_director_prefers_a_war_to_a_raid_unless_it_follows_the_raided),
        cmocka_unit_test(the_director_moves_only_in_time_and_for_something_clearly_better),
        cmocka_unit_test(a_battle_is_told_with_the_sum_of_its_blows),
        cmocka_unit_test(a_side_is_told_no_figure_that_it_could_not_know),
        cmocka_unit_test(a_war_is_told_from_its_launch_to_its_end),
        cmocka_unit_test(a_game_is_told_alike_live_and_in_its_replay),
        cmocka_unit_test(the_chances_follow_their_weights_and_allies_share_one),
        cmocka_unit_test(the_turning_points_are_the_deeds_that_moved_the_chances_most),
        cmocka_unit_test(a_whole_game_is_shown_without_flitting_or_repeating),
        cmocka_unit_test(a_rivals_bid_to_win_explains_the_fall_of_anyones_chance),
        cmocka_unit_test(a_setback_explains_a_fall_in_a_chance_and_never_a_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
