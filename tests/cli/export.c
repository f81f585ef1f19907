/* A replay as a page, a cast and a story. */
#include "support/headless_watch.h"
#include "support/shell_command.h"
#include "support/watched_games.h"
#include "ui/export/formats.h"

#include <string.h>
#include <vterm.h>

#define MARKUP "<i>&{{title}}</script>"

static void record_small_war(const char *blue)
{
    const char *name = strstr(SMALL_WAR, "Blue");
    Text ini = {0};
    text_add(&ini, "%.*s%s%s", (int)(name - SMALL_WAR), SMALL_WAR, blue, name + strlen("Blue"));
    scratch_put("war.ini", ini.bytes);
    text_free(&ini);
    output_of("hexreach sim --scenario ./war.ini --record war 2> /dev/null");
}

static void the_story_gives_the_result_its_turning_points_and_every_turn_told(void **state)
{
    (void)state;
    record_small_war("Blue");
    const char *story = output_of("hexreach export war --to war.TXT && cat war.TXT");
    static const char *const PARTS[] = {"Red won",
                                        "TURNING POINTS",
                                        "THE STORY",
                                        "   3  War between Red and Blue!",
                                        "Red took Blue's capital Alder",
                                        "THE STANDINGS",
                                        "Red (won)"};
    for (int32_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(story, PARTS[i]);
        story = strstr(story, PARTS[i]);
    }
}

/* What the page's script is given. The caller frees it. */
static json_t *turns_in_page(const char *page)
{
    return json_lines_of(
        "sed -n 's/^<script id=\"turns\"[^>]*>\\([^<]*\\).*/\\1/p' %s | base64 -d | gzip -dc; echo",
        page);
}

static void the_page_needs_nothing_else_and_names_stay_text(void **state)
{
    (void)state;
    record_small_war(MARKUP);
    const char *page = output_of("hexreach export war --to war.html && cat war.html");
    assert_contains(page, "&#60;i&#62;&#38;{{title}}&#60;/script&#62;");
    assert_null(strstr(page, "<i>&"));
    assert_contains(page, "<a href=\"#turn-3\" data-at=");
    assert_contains(page, "Chance of winning");
    assert_string_equal(output_of("grep -c '</script>' war.html"), "2\n");
    output_of("! grep -E 'https?:|src=|url\\(|@import' war.html");
}

static void the_pages_last_picture_is_the_map_as_the_game_draws_it(void **state)
{
    (void)state;
    record_small_war("Blue");
    output_of("hexreach export war --to war.html");
    json_t *lines = turns_in_page("war.html"),
           *film = json_object_get(json_array_get(lines, 0), "map"), *count;
    Replay *replay = replay_in("war");
    assert_int_equal(json_array_size(json_object_get(film, "counts")), replay_turns(replay).high);
    Canvas shown = {0}, drawn = {0};
    canvas_reset(&shown, (int32_t)integer_in(film, "columns"), (int32_t)integer_in(film, "rows"));
    size_t frame, change = 0;
    json_array_foreach(json_object_get(film, "counts"), frame, count)
    {
        for (json_int_t left = json_integer_value(count), cell = 0; left > 0; left--, change++) {
            cell += json_integer_value(json_array_get(json_object_get(film, "gaps"), change));
            shown.cells.items[cell].glyph = (uint32_t)json_integer_value(
                json_array_get(json_object_get(film, "glyphs"), change));
        }
    }
    const World *world = replay_after(replay, replay_turns(replay).high);
    Camera camera = {ZOOM_NORMAL};
    HeadlessWatch *watch = headless_watch_new(MIN_COLUMNS, MIN_ROWS);
    canvas_copy(&drawn, &shown);
    drawn.theme = &watch->ui.themes.items[watch->ui.theme];
    drawn.depth = DEPTH_DIRECT;
    camera_place(&camera, world->grid, canvas_area(&drawn));
    MapScene scene = map_scene(world, NONE);
    map_draw(&drawn, &camera, &scene);
    EACH (const Piece, piece, world->pieces)
        if (piece_exists(world, id_of_piece(world, piece)) && piece->soldiers > 0) {
            Point at = camera_cell(&camera, world->grid, piece->hex);
            assert_int_equal(canvas_cell(&shown, at.x, at.y)->glyph,
                             canvas_cell(&drawn, at.x, at.y)->glyph);
        }
    headless_watch_free(watch);
    canvas_free(&shown);
    canvas_free(&drawn);
    replay_free(replay);
    json_decref(lines);
}

static void a_cast_lasts_as_long_as_asked_and_ends_on_the_result(void **state)
{
    (void)state;
    record_small_war("Blue \xe6\x97\xa5\xe6\x9c\xac");
    static const int32_t LENGTHS[] = {5, 600};
    for (int32_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        json_t *cast = json_lines_of(
            "hexreach export war --to war.cast --seconds %d && cat war.cast", LENGTHS[i]);
        const json_t *header = json_array_get(cast, 0);
        VTermRect all = {0, (int)integer_in(header, "height"), 0, (int)integer_in(header, "width")};
        VTerm *terminal = vterm_new(all.end_row, all.end_col);
        vterm_set_utf8(terminal, true);
        vterm_screen_reset(vterm_obtain_screen(terminal), true);
        double now = 0, at;
        for (size_t line = 1; line < json_array_size(cast); line++, now = at) {
            const char *kind, *bytes;
            assert_int_equal(json_unpack(json_array_get(cast, line), "[Fss!]", &at, &kind, &bytes),
                             0);
            assert_true(at >= now);
            if (*kind == 'o')
                vterm_input_write(terminal, bytes, strlen(bytes));
        }
        assert_true(now == LENGTHS[i]);
        char screen[4 * EXPORT_COLUMNS * EXPORT_ROWS] = "";
        vterm_screen_get_text(vterm_obtain_screen(terminal), screen, sizeof screen - 1, all);
        assert_contains(screen, "Red won");
        assert_contains(screen, "Red took Blue \xe6\x97\xa5\xe6\x9c\xac's capital");
        assert_null(strstr(screen, "Esc"));
        vterm_free(terminal);
        json_decref(cast);
    }
}

static void a_replay_of_the_first_release_exports(void **state)
{
    (void)state;
    output_of("for kind in html cast txt; do hexreach export " SOURCE_DIR
              "/tests/store/replay/samples/format-1.replay --to old.$kind || exit; done");
    assert_contains(output_of("cat old.txt"), "Points for");
    json_t *lines = turns_in_page("old.html");
    assert_true(json_array_size(json_object_get(json_array_get(lines, 0), "turns")) > 1);
    json_decref(lines);
}

static void bad_requests_are_refused_and_nothing_is_lost(void **state)
{
    (void)state;
    record_small_war("Blue");
    assert_exits("hexreach export war", 2, "needs --to FILE");
    assert_exits("hexreach export war --to war.gif", 2, "ends in .html, .cast or .txt");
    assert_exits("hexreach export war --to war.txt --seconds 9", 2, "the length of a .cast");
    assert_exits("hexreach export war.ini --to war.txt", 1, "war.ini");
    assert_exits("hexreach export war --to absent/war.txt", 1, "No such file");
    assert_false(path_exists("war.txt"));
    output_of("ln -s war soft.html && ln war hard.cast && cp war.ini mod.txt && "
              "hexreach sim --size 20x14 --civs 2 --turns 1 --save save.txt && cksum * > .before");
    assert_exits("hexreach export war --to soft.html", 2, "the input and --to cannot share");
    assert_exits("hexreach export war --to hard.cast", 2, "the input and --to cannot share");
    assert_exits("hexreach export war --to save.txt", 2, "which is a save");
    assert_exits("hexreach export war --to mod.txt", 2, "which is an INI file");
    output_of("cksum * | cmp - .before");
    output_of("mkdir -p own/ui/page && cp " SOURCE_DIR
              "/data/ui/*.ini own/ui && echo '{{title}}' > own/ui/page/page.html");
    assert_exits("hexreach export war --data own --to own/ui/page/page.html", 2, "cannot share");
    assert_string_equal(output_of("hexreach export war --data own --to war.html && cat war.html"),
                        "A small war\n");
    scratch_put("own/ui/page/page.html", "{{titel}}");
    assert_exits("hexreach export war --data own --to war.html", 1, "unknown slot, '{{titel'");
}

static void a_damaged_replay_is_exported_as_far_as_it_goes(void **state)
{
    (void)state;
    output_of("hexreach sim --size 20x14 --civs 2 --endless --turns 200 --record whole && "
              "gzip -dc < whole | sed '205s/:/;/' | gzip > damaged");
    assert_contains(messages_of(1, "hexreach export damaged --to part.txt"),
                    "only turns up to 181 were exported");
    assert_contains(output_of("cat part.txt"), "The recording ends here");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_story_gives_the_result_its_turning_points_and_every_turn_told),
        SCRATCH_TEST(the_page_needs_nothing_else_and_names_stay_text),
        SCRATCH_TEST(the_pages_last_picture_is_the_map_as_the_game_draws_it),
        SCRATCH_TEST(a_cast_lasts_as_long_as_asked_and_ends_on_the_result),
        SCRATCH_TEST(a_replay_of_the_first_release_exports),
        SCRATCH_TEST(bad_requests_are_refused_and_nothing_is_lost),
        SCRATCH_TEST(a_damaged_replay_is_exported_as_far_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
