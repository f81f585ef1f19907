/* keys.ini and theme.ini, shipped and the user's own. */
#include "support/headless_play.h"

#include <string.h>

typedef struct {
    Ui ui;
    ErrorReport report;
    Line home;
} Opened;

static Opened open_with(const char *file, const char *text)
{
    Opened opened = {.home = enter_new_home()};
    home_write(opened.home.text, line_of("config/hexreach/%s", file).text, text);
    ui_open(&opened.ui, SOURCE_DIR "/data", &opened.report);
    return opened;
}

static void close_opened(Opened *opened)
{
    ui_close(&opened->ui);
    report_free(&opened->report);
    home_remove(opened->home.text);
}

static void assert_refused(const char *file, const char *text, const char *message)
{
    Opened opened = open_with(file, text);
    assert_int_equal(opened.report.errors, 1);
    assert_contains(opened.report.problems.items[0].line.text, message);
    close_opened(&opened);
}

static void each_shipped_key_does_its_action_on_some_screen(void **state)
{
    (void)state;
    Opened opened = open_with("keys.ini", "");
    assert_int_equal(opened.report.errors, 0);
    EACH (const Keymap, keymap, opened.ui.keymaps)
        for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++) {
            assert_int_equal(action_named(ACTIONS[action].id, NULL), action);
            bool by_name_only = action == ACTION_HAND_OVER || action == ACTION_RESIGN ||
                                action == ACTION_TIPS || action == ACTION_EFFECTS;
            for (const KeyScope *set = SCOPE_SETS; *set != IN_TEXT && !by_name_only; set++)
                if (ACTIONS[action].scope & (*set | IN_ANY) &&
                    keymap_action(keymap, *set, keymap->keys[action][0]) != action)
                    fail_now("[keys %s] has no key for %s", keymap->id, ACTIONS[action].id);
        }
    close_opened(&opened);
}

static void a_users_key_is_taken_from_whatever_had_it(void **state)
{
    (void)state;
    Opened opened = open_with(
        "keys.ini", "\xef\xbb\xbf[Keys VI]\r\n  End_Turn = f, ctrl-e  ; mine\r\nzoom = \";\"");
    assert_int_equal(opened.report.errors, 0);
    const Keymap *keys = ui_keys(&opened.ui);
    assert_string_equal(action_keys(keys, ACTION_END_TURN).text, "f Ctrl-E");
    assert_string_equal(action_keys(keys, ACTION_FORTIFY).text, "");
    assert_int_equal(keymap_action(keys, IN_MAP | IN_PLAY, ';'), ACTION_ZOOM);
    assert_int_equal(keymap_action(keys, IN_MAP | IN_WATCH, 'f'), ACTION_FOLLOW);
    close_opened(&opened);
}

static void the_arrows_preset_frees_the_vi_letters(void **state)
{
    (void)state;
    Opened opened = open_with("keys.ini", "[use]\nkeys = arrows\n");
    assert_int_equal(keymap_action(ui_keys(&opened.ui), IN_MAP | IN_PLAY, 'u'), ACTION_UNDO);
    assert_int_equal(keymap_action(ui_keys(&opened.ui), IN_MAP | IN_PLAY, '9'), ACTION_NORTH_EAST);
    close_opened(&opened);
}

static void mistakes_in_keys_give_file_line_and_cause(void **state)
{
    (void)state;
    assert_refused("keys.ini", "[keys vi]\nfortfy = f\n",
                   "keys.ini:2: error: unknown key 'fortfy' in [keys vi]; did you mean 'fortify'?");
    assert_refused("keys.ini", "[keys vi]\nzoom = Spcae\n",
                   "keys.ini:2: error: 'Spcae' is not a key");
    assert_refused("keys.ini", "[keys vi]\nzoom = Ctrl-Z\n",
                   "'Ctrl-Z' is not a key that can be bound");
    assert_refused("keys.ini", "[keys vi]\nzoom = q\nfortify = q\n",
                   ":3: error: q is already the key for 'zoom'");
    assert_refused("keys.ini", "[keys vi]\nzoom = q\nzoom = z\n",
                   ":3: error: 'zoom' is already set on line 2");
    assert_refused("keys.ini", "[use]\nkeys = arows\n", "did you mean 'arrows'?");
    assert_refused("keys.ini", "[keys]\nzoom = q\n",
                   ":1: error: a section here is [use] or [keys NAME]");
    assert_refused("keys.ini", "[keys mine]\nzoom = q\n", "start it with 'like = vi'");
}

static void mistakes_in_a_theme_give_file_line_and_cause(void **state)
{
    (void)state;
    assert_refused(
        "theme.ini", "[theme dark]\ncurser = 1\n",
        "theme.ini:2: error: unknown key 'curser' in [theme dark]; did you mean 'cursor'?");
    assert_refused("theme.ini", "[theme dark]\ncursor = 256\n", "'256' is neither a colour");
    assert_refused("theme.ini", "[theme dark]\ncursor = 1 2\n", "one colour");
    assert_refused("theme.ini", "[theme dark]\ncursor = 1, 2\n", "at most 1 style");
    assert_refused("theme.ini", "[theme dark]\ncursor = 1 | 99\n", "one of the first eight");
    assert_refused("theme.ini", "[theme mine]\nlike = drak\n", "did you mean 'dark'?");
}

static void assert_accepted(const char *file, const char *text)
{
    Opened opened = open_with(file, text);
    assert_int_equal(opened.report.problems.count, 0);
    close_opened(&opened);
}

static void a_mistyped_preset_is_refused_and_a_new_one_is_not(void **state)
{
    (void)state;
    assert_refused("theme.ini", "[theme drak]\ncursor = 1\n", "did you mean [theme dark]?");
    assert_refused("keys.ini", "[keys arrow]\nzoom = q\n", "did you mean [keys arrows]?");
    assert_accepted("theme.ini", "[theme dank]\nlike = dark\n[theme dark2]\ncursor = 1\n");
    assert_accepted("theme.ini", "[use]\ntheme = night\n[theme night]\ncursor = 1\n");
}

static void a_comment_never_swallows_a_key_or_a_style(void **state)
{
    (void)state;
    const char *const keys[] = {";", "#", "z ;", "z # F2", "z;q", "; ; my key"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        assert_refused("keys.ini", line_of("[keys vi]\nzoom = %s\n", keys[i]).text, "in quotes");
    assert_refused("theme.ini", "[theme dark]\ncursor = #f80\n", "black, red, green");
    assert_refused("theme.ini", "[theme dark]\ncursor = 1 on #000\n", "black, red, green");
    assert_refused("theme.ini", "[theme dark]\ncivs = 1; 2; 3\n", "with commas");
    assert_accepted("keys.ini", "[keys vi]\nzoom = \"; #\" ; z\nlog = L ; as before\n");
    assert_accepted("theme.ini", "[theme dark]\ncursor = 208 #ff8700\nroad = \uFF11; my own\n");
}

static void a_users_theme_changes_only_what_it_states(void **state)
{
    (void)state;
    Opened opened =
        open_with("theme.ini",
                  "[use]\ntheme = mine\n[theme mine]\nlike = light\ncursor = Red on 4 underline\n");
    const Theme *mine = &opened.ui.themes.items[opened.ui.theme];
    for (ColourDepth depth = DEPTH_256; depth <= DEPTH_8; depth++) {
        Style cursor = theme_style(mine, depth, LOOK_CURSOR, LOOK_PLAIN);
        assert_true(cursor.ink == 1 && cursor.paper == 4 &&
                    cursor.attributes == ATTRIBUTE_UNDERLINE);
    }
    assert_int_equal(theme_style(mine, DEPTH_256, LOOK_PLAIN, LOOK_PLAIN).paper, 231);
    assert_int_equal(theme_style(mine, DEPTH_NONE, LOOK_CURSOR, LOOK_PLAIN).ink, NONE);
    close_opened(&opened);
}

static void no_shipped_style_is_drawn_on_its_own_colour(void **state)
{
    (void)state;
    static const Look WASHES[] = {LOOK_PLAIN, LOOK_BAR, LOOK_CHOSEN, LOOK_POPUP, LOOK_WITHIN};
    Opened opened = open_with("theme.ini", "");
    EACH (const Theme, theme, opened.ui.themes)
        for (ColourDepth depth = DEPTH_256; depth <= DEPTH_8; depth++)
            for (int32_t i = 0; i < LOOK_COUNT * COUNT_OF(WASHES); i++) {
                Look look = (Look)(i % LOOK_COUNT), wash = WASHES[i / LOOK_COUNT];
                Style style = theme_style(theme, depth, look, wash);
                bool is_wash = theme->styles[depth][look].ink == NONE && look != LOOK_PLAIN;
                bool on_map_only = (look >= LOOK_GRID && look <= LOOK_REMEMBERED_WATER) ||
                                   (look >= LOOK_TINT && look < LOOK_GROUND);
                is_wash |= look >= LOOK_LAND || (look >= LOOK_UNKNOWN && look <= LOOK_SNOW);
                if (!is_wash && !(on_map_only && wash != LOOK_PLAIN && wash != LOOK_WITHIN) &&
                    style.ink != NONE && style.ink == style.paper)
                    fail_now("[theme %s] at depth %d hides look %d on wash %d", theme->id, depth,
                             look, wash);
            }
    close_opened(&opened);
}

static void a_theme_chosen_by_key_lasts_until_the_file_asks_for_another(void **state)
{
    (void)state;
    Opened opened = open_with("theme.ini", "");
    assert_string_equal(ui_step_theme(&opened.ui, 1), "light");
    const char *const files[] = {"", "[use]\ntheme = monochrome\n"}, *const expected[] = {
                                                                         "light", "monochrome"};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        home_write(opened.home.text, "config/hexreach/theme.ini", files[i]);
        ui_close(&opened.ui);
        assert_true(ui_open(&opened.ui, SOURCE_DIR "/data", &opened.report));
        assert_string_equal(opened.ui.themes.items[opened.ui.theme].id, expected[i]);
    }
    close_opened(&opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shipped_key_does_its_action_on_some_screen),
        cmocka_unit_test(a_users_key_is_taken_from_whatever_had_it),
        cmocka_unit_test(the_arrows_preset_frees_the_vi_letters),
        cmocka_unit_test(mistakes_in_keys_give_file_line_and_cause),
        cmocka_unit_test(mistakes_in_a_theme_give_file_line_and_cause),
        cmocka_unit_test(a_mistyped_preset_is_refused_and_a_new_one_is_not),
        cmocka_unit_test(a_comment_never_swallows_a_key_or_a_style),
        cmocka_unit_test(a_users_theme_changes_only_what_it_states),
        cmocka_unit_test(no_shipped_style_is_drawn_on_its_own_colour),
        cmocka_unit_test(a_theme_chosen_by_key_lasts_until_the_file_asks_for_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
