/* Nothing on screen depends on what is under the fog, or on another person's secrets. */
#include "support/headless_play.h"
#include "world/primitive_edits.h"

#include <string.h>

/* Blue sees as far as column 5 or so. The rest of each row is given for each of two worlds. */
#define TWIN(a, b, c, d, e)                                                                        \
    NO_CAMPS "[map]\n"                                                                             \
             "row = . . . . . . . " a "\n"                                                         \
             "row = . . . . f . . " b "\n"                                                         \
             "row = . . . . . . . " c "\n"                                                         \
             "row = . . . . . . . " d "\n"                                                         \
             "row = . . . . . . . " e "\n"                                                         \
             "[civ blue]\ncontrol = human\n[city alder]\nciv = blue\nat = 1,2\n"                   \
             "[group rider]\nciv = blue\nunit = horseman\nat = 3,2\n[group folk]\nciv = "          \
             "blue\nunit = settler\nat = 2,3\n"                                                    \
             "[group foe]\nciv = red\nunit = warrior\nat = 5,2\n[civ red]\ncontrol = idle\n"
#define GRASS ". . . . . . ."
#define PLAIN_WORLD TWIN(GRASS, GRASS, GRASS, GRASS, GRASS) "[city karth]\nciv = red\nat = 12,2\n"
// clang-format off
#define TEEMING_WORLD \
    TWIN("n ^ , ~ ~ . .", ". n . f f . .", "^ ^ . . s . .", "f d . , , . .", ". . t . . . .") \
    "gold = 900\nleather_gear = 50\ntechs = all\n" \
    "[city karth]\nciv = red\nat = 9,1\nsize = 7\nbuildings = barracks\n" \
    "[city other]\nciv = red\nat = 12,4\n" \
    "[group lurker]\nciv = red\nunit = archer\nat = 6,2\n" \
    "[group second]\nciv = red\nunit = warrior\nat = 6,1\n" \
    "[group thug]\nciv = barbarians\nunit = warrior\nat = 7,4\n" \
    "[group hand]\nciv = red\nunit = worker\nat = 6,3\n" \
    "[camp den]\nat = 7,4\n" \
    "[hex 8,1]\nresource = iron\nimprovement = mine\nroad = yes\n" \
    "[hex 7,0]\nruin = yes\n"
// clang-format on

static bool look_alike(const HeadlessPlay *a, const HeadlessPlay *b)
{
    return a->screen.cells.count == b->screen.cells.count &&
           memcmp(a->screen.cells.items, b->screen.cells.items,
                  a->screen.cells.count * sizeof(Cell)) == 0;
}

static void press_both(HeadlessPlay *const twins[2], const char *keys)
{
    headless_play_press(twins[0], keys);
    headless_play_press(twins[1], keys);
    if (look_alike(twins[0], twins[1]))
        return;
    fprintf(stderr, "%s\n%s", headless_play_text(twins[0]), headless_play_text(twins[1]));
    fail_now("after '%s' the screens differ", keys);
}

static void sweep_cursor(HeadlessPlay *const twins[2])
{
    const Grid *grid = twins[0]->game.world->grid;
    headless_play_point(twins[0], 0, 0);
    headless_play_point(twins[1], 0, 0);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 1; x < grid->width; x++)
            press_both(twins, y % 2 ? "<Left>" : "<Right>");
        press_both(twins, "<Down>");
    }
}

static void no_path_preview_overlay_or_zoom_shows_what_is_under_fog(void **state)
{
    (void)state;
    enum { OVERLAYS = 5, ZOOMS = 3 };
    HeadlessPlay *twins[] = {headless_play_new(PLAIN_WORLD), headless_play_new(TEEMING_WORLD)};
    const Point pieces[] = {{3, 2}, {2, 3}};
    for (int32_t piece = 0; piece < COUNT_OF(pieces); piece++) {
        for (int32_t i = 0; i < COUNT_OF(twins); i++)
            headless_play_point(twins[i], pieces[piece].x, pieces[piece].y);
        press_both(twins, "v");
        sweep_cursor(twins);
        for (int32_t view = 0; view < OVERLAYS * ZOOMS; view++)
            press_both(twins, "oz");
    }
    press_both(twins, "W");
    sweep_cursor(twins);
    headless_play_free(twins[1]);
    headless_play_free(twins[0]);
}

static void no_screen_shows_what_is_under_fog(void **state)
{
    (void)state;
    HeadlessPlay *twins[] = {headless_play_new(PLAIN_WORLD), headless_play_new(TEEMING_WORLD)};
    headless_play_resize(twins[0], 160, 50);
    headless_play_resize(twins[1], 160, 50);
    headless_play_point(twins[0], 9, 1);
    headless_play_point(twins[1], 9, 1);
    for (const char *key = "cATMLRO/?i"; *key; key++) {
        press_both(twins, line_of("%c", *key).text);
        press_both(twins, "<Down>");
        press_both(twins, "<Esc>");
    }
    headless_play_free(twins[1]);
    headless_play_free(twins[0]);
}

static void what_is_in_sight_does_tell_the_twins_apart(void **state)
{
    (void)state;
    HeadlessPlay *plain = headless_play_new(PLAIN_WORLD),
                 *other = headless_play_new(PLAIN_WORLD "[hex 4,3]\nresource = hides\n");
    assert_false(look_alike(plain, other));
    headless_play_free(other);
    headless_play_free(plain);
}

/* Out of the first seat's sight: every enemy piece goes, every city grows, and all work is burnt.
 */
static int32_t upheave(World *world)
{
    int32_t changes = 0;
    for (PieceId id = 0; id < world->pieces.count; id++)
        if (piece_exists(world, id) && !civ_sees(world, 0, piece_of(world, id)->hex)) {
            piece_remove(world, id);
            changes++;
        }
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        Tile tile = *tile_at(world, hex);
        if (civ_sees(world, 0, hex) || terrain_at(world, hex)->water ||
            terrain_at(world, hex)->impassable)
            continue;
        if (tile.site == SITE_CITY) {
            city_resize(world, world->plots.items[hex].city, tile.city_size + 1);
            continue;
        }
        tile.road = tile.road == ROAD_WHOLE ? ROAD_BROKEN : ROAD_WHOLE;
        tile.pillaged = tile.improvement != NONE;
        tile_change(world, hex, tile);
    }
    return changes;
}

static void what_changes_under_the_fog_of_a_real_game_changes_no_screen(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (uint64_t seed = 1; seed <= 2; seed++) {
        GameSetup setup = setup_default(rules, seed);
        setup.difficulty = 0;
        Match *match = match_of(rules, &setup);
        match_play_until(match, 45);
        match_set_human_controllers(match, CONTROLLER_PERSON);
        assert_int_equal(match_step(match), MATCH_WAITING);
        Match *changed = match_copy(match);
        assert_true(upheave((World *)match_world(changed)) > 0);
        HeadlessPlay *twins[] = {headless_play_of(match, RUN_PRACTICE),
                                 headless_play_of(changed, RUN_PRACTICE)};
        headless_play_resize(twins[0], 160, 50);
        headless_play_resize(twins[1], 160, 50);
        Random random = random_stream(seed, 0);
        for (int32_t i = 0; i < 150; i++) {
            const char *const *keys =
                WORDS("<Shift-Left>", "<Shift-Right>", "<Shift-Up>", "<Shift-Down>", "l", "b", "y",
                      "o", "z", "t", "v", "M", "R", "C", "L", "/", "c", "A");
            const char *key = keys[random_below(&random, names_count(keys))];
            press_both(twins, key);
            if (strchr("MRCL/cA", *key))
                press_both(twins, "<Esc>");
        }
        headless_play_free(twins[1]);
        headless_play_free(twins[0]);
    }
    rules_release(rules);
}

#define TWO_SEATS                                                                                  \
    NO_CAMPS                                                                                       \
    "[map]\nrow = . . . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . . "     \
    ". .\n"                                                                                        \
    "[civ blue]\ncontrol = human\nname = Blue\n[civ red]\ncontrol = human\nname = Red\n"           \
    "[city alder]\nname = Alder\nciv = blue\nat = 1,0\n[city karth]\nname = Karth\nciv = "         \
    "red\nat = 16,0\n"                                                                             \
    "[group bow]\nciv = blue\nunit = archer\nat = 2,1\n[group axe]\nciv = red\nunit = "            \
    "warrior\nat = 15,1\n"                                                                         \
    "[message secret]\nturn = 1\nto = blue\ntext = Swordfish\n[scenario]\npeacetime = 0\n"

static void assert_never_shown(HeadlessPlay *play, const char *keys, const char *const *secrets)
{
    headless_play_press(play, keys);
    for (; *secrets; secrets++)
        if (strstr(text_string(&play->shown), *secrets))
            fail_now("'%s' showed '%s':\n%s", keys, *secrets, text_string(&play->shown));
}

static void in_hot_seat_nobody_sees_the_others_land_log_or_plans(void **state)
{
    (void)state;
    const char *const *blues =
        WORDS("Alder", "Ar9", "{B}", "Your waves", "Swordfish", "wave is planned");
    HeadlessPlay *play = headless_play_new(TWO_SEATS);
    headless_play_resize(play, 100, 36);
    play->keeps_pictures = true;
    assert_shows(play, "Hand over");
    assert_hides(play, "Alder");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "Swordfish");
    headless_play_press(play, "<Enter>ld<Down><Enter>W<Enter>99<Enter>");
    assert_shows(play, "Your waves");
    assert_shows(play, "{B}");
    headless_play_press(play, "e");
    assert_never_shown(play, "<Enter>", WORDS("Alder", "Karth", "Ar9", "Wa9"));
    assert_shows(play, "Hand over");
    assert_never_shown(play, "<Enter>", blues);
    assert_shows(play, "Karth");
    for (const char *key = "cATMLROCZV"; *key; key++) {
        assert_never_shown(play, line_of("%c", *key).text, blues);
        assert_never_shown(play, "<Esc>", blues);
    }
    headless_play_press(play, ":hand<Enter>");
    assert_shows(play, "not in hot seat");
    headless_play_free(play);
}

static void in_hot_seat_the_others_play_on_when_one_is_out(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        TWO_SEATS
        "[civ green]\ncontrol = human\nname = Green\n[city fenn]\nciv = green\nat = 8,0\n");
    headless_play_press(play, "<Enter><Enter>:resign<Enter><Enter>");
    assert_shows(play, "Red, player 2");
    assert_shows(play, "Blue is out of the game.");
    headless_play_press(play, "<Enter>ee<Enter>ee");
    assert_shows(play, "Turn 2");
    assert_shows(play, "Red, player 2");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_path_preview_overlay_or_zoom_shows_what_is_under_fog),
        cmocka_unit_test(no_screen_shows_what_is_under_fog),
        cmocka_unit_test(what_changes_under_the_fog_of_a_real_game_changes_no_screen),
        cmocka_unit_test(what_is_in_sight_does_tell_the_twins_apart),
        cmocka_unit_test(in_hot_seat_nobody_sees_the_others_land_log_or_plans),
        cmocka_unit_test(in_hot_seat_the_others_play_on_when_one_is_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
