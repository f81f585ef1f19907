/* What the news has told of who owns what is on a person's map, and nothing more. */
#include "match/person.h"
#include "support/field_scenario.h"

/* Blue has explored all, and sees none of the east. There Green's riders stand between Red's
 * capital and its town. */
#define FAR_WAR FAR_WAR_WITH("explored = yes\n")
#define FAR_WAR_WITH(blue)                                                                         \
    OPEN_MAP PLAIN_RULES                                                                           \
        "[game]\npeacetime = 0\n[cities]\nheavy_blow = 1000\nradius = 1\ncapital_radius = 1\n"     \
        "[unit horseman]\nmoves = 20\nstrength = 900\n"                                            \
        "[civ blue]\ncontrol = human\n" blue                                                       \
        "[civ red]\ncontrol = idle\n[civ green]\ncontrol = human\n"                                \
        "[city alder]\nciv = blue\nat = 1,3\n"                                                     \
        "[city karth]\nciv = red\nat = 20,3\n"                                                     \
        "[city tarn]\nciv = red\nat = 16,3\nsize = 5\n"                                            \
        "[city fen]\nciv = green\nat = 11,6\n" GROUP_OF("green", "riders", "horseman", 9, "18,1")

enum { BLUE_REALM, RED_REALM, GREEN_REALM };

static void storm(Fixture *game, int32_t x, int32_t y)
{
    await_orders(game);
    order(game, (Command){COMMAND_END_TURN});
    await_orders(game);
    order_move(game, "riders", x + 1, y);
    order(game,
          (Command){COMMAND_ATTACK, .piece = piece_id(game, "riders"), .hex = at(game, x, y)});
    assert_int_equal(tile_at(game->world, at(game, x, y))->owner, GREEN_REALM);
}

static const World *told(Fixture *game)
{
    return &person_knowledge(match_person(game->match, BLUE_REALM))->world;
}

static void assert_told_owner(Fixture *game, int32_t x, int32_t y, CivId owner)
{
    const World *world = told(game);
    assert_false(civ_sees(game->world, BLUE_REALM, at(game, x, y)));
    assert_int_equal(city_at(world, at(game, x, y))->civ, owner);
    EACH_WITHIN (hex, world->grid, at(game, x, y), 1)
        assert_int_equal(tile_at(world, hex)->owner, owner);
}

static void a_city_that_is_taken_changes_hands_with_its_land_but_keeps_its_size(void **state)
{
    (void)state;
    Fixture *game = fixture_new(FAR_WAR);
    storm(game, 16, 3);
    assert_told_owner(game, 16, 3, GREEN_REALM);
    assert_told_owner(game, 20, 3, RED_REALM);
    assert_true(city_named(game, "tarn")->size < 5);
    assert_int_equal(city_at(told(game), at(game, 16, 3))->size, 5);
    fixture_free(game);
}

static void a_realm_that_falls_passes_whole_to_the_victor(void **state)
{
    (void)state;
    Fixture *game = fixture_new(FAR_WAR);
    storm(game, 20, 3);
    assert_told_owner(game, 20, 3, GREEN_REALM);
    assert_told_owner(game, 16, 3, GREEN_REALM);
    fixture_free(game);
}

static void old_news_does_not_undo_what_was_seen_since(void **state)
{
    (void)state;
    Fixture *game = fixture_new(FAR_WAR);
    storm(game, 16, 3);
    Event news = *nth_event(game, EVENT_CITY_TAKEN, 0);
    History history = {0};
    const CivId owners[] = {RED_REALM, GREEN_REALM, BLUE_REALM, RED_REALM};
    for (int32_t i = 1; i < COUNT_OF(owners); i++) {
        news.other = owners[i - 1];
        news.civ = owners[i];
        ARRAY_PUSH(history.news, news);
    }
    Knowledge known = {0};
    knowledge_update(&known, match_view(game->match, BLUE_REALM), game->world, &history);
    assert_int_equal(city_at(&known.world, news.at)->civ, RED_REALM);
    knowledge_free(&known);
    ARRAY_FREE(history.news);
    fixture_free(game);
}

static void a_city_that_changes_hands_in_silence_stays_as_it_was_seen(void **state)
{
    (void)state;
    Fixture *game = fixture_new(FAR_WAR "[trigger plot]\nturn = 2\nciv = green\ncede = tarn\n");
    play_turns(game, 3);
    assert_int_equal(city_named(game, "tarn")->civ, GREEN_REALM);
    assert_told_owner(game, 16, 3, RED_REALM);
    fixture_free(game);
}

static void news_puts_no_unexplored_land_on_the_map(void **state)
{
    (void)state;
    Fixture *game = fixture_new(FAR_WAR_WITH(""));
    storm(game, 20, 3);
    assert_null(city_at(told(game), at(game, 20, 3)));
    assert_int_equal(tile_at(told(game), at(game, 20, 3))->owner, NONE);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_city_that_is_taken_changes_hands_with_its_land_but_keeps_its_size),
        cmocka_unit_test(a_realm_that_falls_passes_whole_to_the_victor),
        cmocka_unit_test(old_news_does_not_undo_what_was_seen_since),
        cmocka_unit_test(a_city_that_changes_hands_in_silence_stays_as_it_was_seen),
        cmocka_unit_test(news_puts_no_unexplored_land_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
