/* What is laid out from the data, and so must hold for any of it. */
#include "support/headless_play.h"
#include "ui/encyclopedia/rule_articles.h"
#include "ui/menus/start_game.h"
#include "ui/screens/tech_tree_layout.h"
#include "ui/widgets/chart_axes.h"

#include <string.h>

static void an_axis_holds_its_values_and_uses_its_room(void **state)
{
    (void)state;
    Random random = random_stream(1, 0);
    for (int32_t trial = 0; trial < 5000; trial++) {
        int32_t size = 1 << random_below(&random, 28), cells = 8 + random_below(&random, 200);
        Range values = {trial % 4 ? 0 : -random_below(&random, size), random_below(&random, size)};
        Axis axis = axis_fit(values, cells, 2);
        int32_t low = axis_cell(&axis, values.low), high = axis_cell(&axis, values.high);
        assert_in_range(low, 0, cells - 1);
        assert_in_range(high, low, cells - 1);
        assert_in_range(axis.intervals * axis.pitch, 2, cells - 1);
        assert_true(size < 64 || values.high < 8 || cells < 20 || axis.intervals >= 3);
        assert_true(values.high < 1 || high >= (cells - 1) / 3);
    }
}

static void a_chart_names_its_lines_in_their_order(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS
        "[map]\nrow = . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . .\n"
        "[civ blue]\nname = Third\ncontrol = human\n[city a]\nciv = blue\nat = 1,0\n"
        "[civ red]\nname = First\ncontrol = idle\n[city b]\nciv = red\nat = 7,0\n"
        "[civ green]\nname = Second\ncontrol = idle\n[city c]\nciv = green\nat = 13,0\n"
        "[game]\nscore_city = 1000\nscore_tech = 0\nscore_citizen = 0\n"
        "[group r]\nciv = red\nunit = warrior\nat = 7,0\nsoldiers = 2\n"
        "[group g]\nciv = green\nunit = warrior\nat = 13,0\nsoldiers = 1\n");
    headless_play_resize(play, 120, 50);
    headless_play_press(play, "eeeeeeC<Right>");
    assert_hides(play, "Points for");
    const char *chart = headless_play_text(play);
    const char *first = strstr(chart, "First"), *second = strstr(chart, "Second");
    assert_true(first && second && first < second && second < strstr(chart, "Third"));
    assert_contains(chart, "┌First");
    assert_contains(chart, "└Third");
    headless_play_free(play);
}

static void assert_tree_is_sound(const Rules *rules)
{
    TreeLayout tree = tree_layout_new(rules);
    IdList reached = {0};
    ARRAY_PUSH(reached, 0);
    EACH_ID (tech, reached) {
        static const Point STEPS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
        const TreeNode *node = &tree.nodes.items[tech];
        EACH_ID (need, rules->techs.items[tech].needs)
            assert_true(tree.nodes.items[need].column < node->column);
        EACH_ID (other, tree.columns.items[node->column].techs)
            assert_true(other == tech || tree.nodes.items[other].row != node->row);
        for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
            TechId next = tree_step(&tree, tech, STEPS[i]);
            if (!id_list_has(&reached, next))
                ARRAY_PUSH(reached, next);
        }
    }
    assert_int_equal(reached.count, rules->techs.count);
    ARRAY_FREE(reached);
    tree_layout_free(&tree);
}

static void any_tech_tree_grows_rightward_and_the_arrows_reach_all_of_it(void **state)
{
    (void)state;
    Random random = random_stream(2, 0);
    for (int32_t added = 0; added <= 120; added += 20) {
        Text ini = {0};
        for (int32_t i = 0; i < added; i++) {
            text_add(&ini, "[tech t%d]\ncost = 5\nera = %d\n", i, 1 + random_below(&random, 3));
            if (i > 0 && i % 5)
                text_add(&ini, "requires = writing, t%d\n", random_below(&random, i));
        }
        const Rules *rules = rules_with(text_string(&ini));
        assert_tree_is_sound(rules);
        rules_release(rules);
        text_free(&ini);
    }
}

static void every_article_says_something_and_its_links_lead_somewhere(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (const Chapter *chapter = CHAPTERS; chapter < CHAPTERS + CHAPTER_COUNT; chapter++) {
        assert_true(topic_count(rules, chapter->kind) > 0);
        for (ArticleId topic = {chapter->kind, 0}; topic.id < topic_count(rules, topic.kind);
             topic.id++) {
            RichText rich = {0};
            article_write(&rich, rules, 100, topic);
            if (rich.text.length < 20 || strchr(text_string(&rich.text), '{'))
                fail_now("%s: '%s'", topic_name(rules, topic), text_string(&rich.text));
            EACH (const TextSpan, phrase, rich.phrases)
                if (phrase->link.id != NONE) {
                    assert_int_not_equal(chapter_of(phrase->link.kind), NONE);
                    assert_in_range(phrase->link.id, 0, topic_count(rules, phrase->link.kind) - 1);
                }
            rich_text_free(&rich);
        }
    }
    rules_release(rules);
}

/* Text that does not fit ends in two dots. Only what follows `from` is looked at. */
static void assert_nothing_cut(HeadlessPlay *play, const char *keys, int32_t times,
                               const char *from)
{
    for (int32_t i = 0; i < times; i++) {
        headless_play_press(play, keys);
        assert_shows(play, from);
        const char *text = strstr(headless_play_text(play), from), *cut = strstr(text, "..");
        if (cut)
            fail_now("cut off after '%s':\n%s", keys, cut - least((int32_t)(cut - text), 200));
    }
}

static void nothing_shipped_is_cut_off_on_the_smallest_screen(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS "[map]\nrow = f f f f ,\n[civ blue]\ncontrol = human\ntechs = all\n"
                 "[city alder]\nciv = blue\nat = 3,0\nsize = 3\n");
    headless_play_press(play, "c<Home>");
    assert_nothing_cut(play, "<Down>", 40, "");
    headless_play_press(play, "<Esc>A");
    assert_nothing_cut(play, "<Right>", ARMY_MODE_COUNT, "");
    assert_nothing_cut(play, "<Down>", 12, "");
    headless_play_press(play, "<Esc>T");
    EACH (const TechRule, tech, play->game.rules->techs)
        assert_nothing_cut(play, line_of("/%s<Enter>", tech->about.name).text, 1, "+known");
    headless_play_press(play, "<Esc>/");
    for (int32_t chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        assert_nothing_cut(play, "<Right>", 1, "");
        assert_nothing_cut(play, "<Down>", 40, "");
    }
    headless_play_free(play);
}

typedef struct {
    Ui *ui;
    Random random;
    Point size;
    int32_t inputs_left;
} Monkey;

static Point monkey_size(void *monkey)
{
    return ((Monkey *)monkey)->size;
}

static void monkey_show(void *monkey, const Canvas *canvas, const Theme *theme)
{
    (void)theme;
    assert_int_equal(canvas->width, ((Monkey *)monkey)->size.x);
}

/* Only clicks choose, so that it stays mostly in the menus. */
static Input monkey_read(void *context, int32_t milliseconds)
{
    static const Key KEYS[] = {PRESS_DOWN,   PRESS_DOWN, PRESS_UP,  PRESS_LEFT,
                               PRESS_RIGHT,  PRESS_TAB,  PRESS_END, PRESS_HOME,
                               PRESS_ESCAPE, 'x',        'i',       '?',
                               ':',          '/',        '+',       '7'};
    Monkey *monkey = context;
    Random *random = &monkey->random;
    (void)milliseconds;
    int32_t roll = random_below(random, 20);
    if (monkey->inputs_left-- <= 0)
        return (Input){.kind = INPUT_QUIT};
    if (roll == 0) {
        monkey->size =
            (Point){MIN_COLUMNS + random_below(random, 90), MIN_ROWS + random_below(random, 30)};
        return (Input){.kind = INPUT_REDRAW};
    }
    const Canvas *canvas = &monkey->ui->canvas;
    if (roll > 6 || canvas->hotspots.count == 0)
        return (Input){INPUT_KEY, .key = KEYS[random_below(random, COUNT_OF(KEYS))]};
    Rect spot = canvas->hotspots.items[random_below(random, canvas->hotspots.count)].area;
    return (Input){INPUT_CLICK, .at = {spot.x, spot.y}};
}

static void random_input_from_the_title_menu_ends_cleanly(void **state)
{
    (void)state;
    Line home = enter_new_home();
    for (uint32_t seed = 0; seed < 30; seed++) {
        Ui ui;
        ErrorReport report = {0};
        assert_true(ui_open(&ui, SOURCE_DIR "/data", &report));
        Monkey monkey = {&ui, random_stream(3, seed), {MIN_COLUMNS, MIN_ROWS}, 60};
        ui.console = (Console){monkey_size, monkey_show, monkey_read, &monkey, DEPTH_256};
        show_title(&ui, &(RuleSources){.data = SOURCE_DIR "/data"});
        assert_true(ui.quitting);
        assert_true(monkey.inputs_left >= -1);
        ui_close(&ui);
    }
    SaveList runs = run_list();
    assert_true(runs.count > 0);
    EACH (const SaveEntry, saved, runs)
        assert_false(saved->damaged || saved->in_use);
    ARRAY_FREE(runs);
    home_remove(home.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_axis_holds_its_values_and_uses_its_room),
        cmocka_unit_test(a_chart_names_its_lines_in_their_order),
        cmocka_unit_test(any_tech_tree_grows_rightward_and_the_arrows_reach_all_of_it),
        cmocka_unit_test(every_article_says_something_and_its_links_lead_somewhere),
        cmocka_unit_test(nothing_shipped_is_cut_off_on_the_smallest_screen),
        cmocka_unit_test(random_input_from_the_title_menu_ends_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
