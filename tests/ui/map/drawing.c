/* Text, lists and the map, drawn on a canvas. */
#include "support/fixture.h"
#include "ui/map/draw_map.h"
#include "ui/widgets/widgets.h"

#include <locale.h>
#include <string.h>

static void assert_canvas(const Canvas *canvas, const char *expected)
{
    Text text = {0};
    canvas_text(canvas, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void assert_flows(int32_t columns, int32_t rows, const char *text, const char *expected)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, columns, rows);
    Pen pen = pen_in(&canvas, canvas_area(&canvas));
    pen_flow(&pen, LOOK_PLAIN, text);
    assert_canvas(&canvas, expected);
    canvas_free(&canvas);
}

static int in_utf8(void **state)
{
    (void)state;
    return setlocale(LC_CTYPE, "C.UTF-8") ? 0 : -1;
}

static void text_wraps_between_words_and_breaks_only_what_cannot_fit(void **state)
{
    (void)state;
    assert_flows(7, 3, "one two three\nx", "one two\nthree  \nx      \n");
    assert_flows(4, 3, "a bcdefgh", "a bc\ndefg\nh   \n");
    assert_flows(5, 2, "日本語", "日本 \n語   \n");
}

static void control_characters_and_direction_marks_are_never_drawn(void **state)
{
    (void)state;
    assert_flows(12, 1,
                 "a\033[2J\a\xc2\x9b"
                 "b\xe2\x80\xae"
                 "c\xff\xe2",
                 "a?[2J??bc?? \n");
}

static void wide_and_combining_characters_keep_columns_straight(void **state)
{
    (void)state;
    Canvas canvas = {0};
    canvas_reset(&canvas, 8, 3);
    Pen pen = pen_in(&canvas, canvas_area(&canvas));
    const char *names[] = {"京都", "e\xcc\x81te", "東京特別区"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        pen_column(&pen, 7, LOOK_PLAIN, "%s", names[i]);
        pen_line(&pen, LOOK_PLAIN, "|");
    }
    assert_canvas(&canvas, "京都   |\ne\xcc\x81te    |\n東京...|\n");
    canvas_put(&canvas, 1, 0, 'x', LOOK_PLAIN);
    canvas_put(&canvas, 2, 2, 'y', LOOK_PLAIN);
    assert_canvas(&canvas, " x都   |\ne\xcc\x81te    |\n東y ...|\n");
    canvas_free(&canvas);
}

static void the_c_locale_draws_one_mark_for_each_foreign_character(void **state)
{
    (void)state;
    setlocale(LC_CTYPE, "C");
    assert_flows(6, 1, "Å京|", "??|   \n");
}

static void nothing_is_drawn_outside_a_pens_area(void **state)
{
    (void)state;
    Canvas canvas = {0};
    canvas_reset(&canvas, 8, 3);
    Pen pen = pen_in(&canvas, (Rect){1, 1, 6, 1});
    pen.y = -1;
    for (int32_t line = 0; line < 3; line++)
        pen_line(&pen, LOOK_PLAIN, "much too long");
    assert_canvas(&canvas, "        \n much.. \n        \n");
    canvas_free(&canvas);
}

static void draw_number(const void *context, Pen *pen, int32_t item)
{
    (void)context;
    pen_print(pen, LOOK_PLAIN, "%d", item);
}

static void a_list_follows_its_cursor_and_a_second_click_accepts(void **state)
{
    (void)state;
    Canvas canvas = {0};
    canvas_reset(&canvas, 4, 2);
    ListCursor list = {.count = 10};
    assert_int_equal(list_handle(&list, (Input){.action = ACTION_LAST}), ACTION_NONE);
    list_draw(&list, &canvas, canvas_area(&canvas), true, draw_number, NULL);
    assert_canvas(&canvas, "8  │\n9  #\n");
    Input click = {.action = ACTION_ITEM, .item = canvas_hotspot_at(&canvas, (Point){0, 0})->item};
    assert_int_equal(list_handle(&list, click), ACTION_NONE);
    assert_int_equal(list.chosen, 8);
    assert_int_equal(list_handle(&list, click), ACTION_ACCEPT);
    canvas_free(&canvas);
}

static void every_hex_is_found_again_under_its_own_cell(void **state)
{
    (void)state;
    Grid grid = grid_new(23, 17);
    for (Zoom zoom = ZOOM_NORMAL; zoom < ZOOM_COUNT; zoom++)
        for (Hex hex = 0; hex < grid.count; hex++) {
            Camera camera = {.zoom = zoom};
            camera_place(&camera, &grid, (Rect){3, 2, 41, 15});
            camera_reveal(&camera, &grid, hex);
            assert_true(camera_shows(&camera, &grid, hex));
            Point corner = hex_point(&grid, hex);
            camera_fit_hexes(&camera, &grid,
                             hex % 3 ? (Rect){0, 0, corner.x + 1, corner.y + 1}
                                     : (Rect){corner.x, corner.y, grid.width - corner.x,
                                              grid.height - corner.y});
            assert_true(camera_shows(&camera, &grid, hex));
            Point cell = camera_cell(&camera, &grid, hex);
            assert_int_equal(camera_hex(&camera, &grid, cell), hex);
            assert_int_equal(camera_hex(&camera, &grid, (Point){cell.x + 1, cell.y}), hex);
        }
    grid_free(&grid);
}

#define THREE_SIDES                                                                                \
    NO_CAMPS "[map]\nrow = f . .\nrow = . . n\n[civ blue]\ncontrol = human\n[civ red]\ncontrol = " \
             "idle\n"                                                                              \
             "[group a]\nciv = blue\nunit = spearman\nsoldiers = 9\nat = 1,0\n"                    \
             "[group b]\nciv = red\nunit = spearman\nsoldiers = 12\nat = 0,1\n"                    \
             "[group c]\nciv = barbarians\nunit = spearman\nsoldiers = 6\nat = 1,1\n"              \
             "[unit spearman]\nsymbol = Sp\n[terrain forest]\nglyph = &&&\n[terrain "              \
             "hills]\nglyph = n n\n[terrain grassland]\nglyph = .\n"

static void hexes_are_outlined_and_sides_differ_without_colour(void **state)
{
    (void)state;
    Fixture *game = fixture_new(THREE_SIDES);
    Canvas canvas = {0};
    canvas_reset(&canvas, 15, 5);
    Camera camera = {0};
    camera_place(&camera, game->world->grid, canvas_area(&canvas));
    MapScene scene = map_scene(&match_view(game->match, 0)->world, 0);
    scene.cursor = at(game, 2, 1);
    map_draw(&canvas, &camera, &scene);
    assert_canvas(&canvas, " / \\ / \\ / \\   \n"
                           "|&&&|Sp9| . |  \n"
                           " \\ / \\ / \\ / \\ \n"
                           "  |S12|sp6>n n<\n"
                           "   \\p/ \\ / \\ / \n");
    assert_int_equal(canvas_cell(&canvas, 6, 1)->wash, LOOK_FRIEND);
    assert_int_equal(canvas_cell(&canvas, 4, 3)->wash, LOOK_RIVAL);
    canvas_free(&canvas);
    fixture_free(game);
}

static void the_map_keeps_within_its_area_at_every_zoom(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 3);
    Fixture *game = fixture_of(rules, &setup);
    match_play_until(game->match, 15);
    const Rect area = {5, 3, 31, 11};
    Canvas canvas = {0};
    for (Hex hex = 0; hex < game->world->tiles.count; hex += 7) {
        Camera camera = {.zoom = (Zoom)(hex % ZOOM_COUNT), .area = area};
        camera_centre(&camera, game->world->grid, hex);
        MapScene scene = map_scene(game->world, NONE);
        scene.cursor = (hex + 4) % game->world->tiles.count;
        canvas_reset(&canvas, 44, 18);
        map_draw(&canvas, &camera, &scene);
        for (int32_t i = 0; i < canvas.cells.count; i++)
            if (!rect_holds(area, (Point){i % canvas.width, i / canvas.width}))
                assert_true(canvas.cells.items[i].glyph == ' ' &&
                            canvas.cells.items[i].wash == LOOK_PLAIN);
    }
    canvas_free(&canvas);
    fixture_free(game);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(text_wraps_between_words_and_breaks_only_what_cannot_fit, in_utf8),
        cmocka_unit_test_setup(control_characters_and_direction_marks_are_never_drawn, in_utf8),
        cmocka_unit_test_setup(wide_and_combining_characters_keep_columns_straight, in_utf8),
        cmocka_unit_test_setup(the_c_locale_draws_one_mark_for_each_foreign_character, in_utf8),
        cmocka_unit_test_setup(nothing_is_drawn_outside_a_pens_area, in_utf8),
        cmocka_unit_test_setup(a_list_follows_its_cursor_and_a_second_click_accepts, in_utf8),
        cmocka_unit_test_setup(every_hex_is_found_again_under_its_own_cell, in_utf8),
        cmocka_unit_test_setup(hexes_are_outlined_and_sides_differ_without_colour, in_utf8),
        cmocka_unit_test_setup(the_map_keeps_within_its_area_at_every_zoom, in_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
