/* bench_bytes [SEEDS [FIRST]]: what the real program writes for a step of the cursor, which wanders
 * in straight legs of one to six hexes. */
#include "ui/late.h"

enum { STEPS = 150, LONGEST_LEG = 6, TARGET = 500, HEX_COLUMNS = 4 };

typedef struct {
    Point size;
    IdList still, scrolling; /* the bytes of each step */
} Steps;

static Point cursor_of(const Terminal *terminal, Point size)
{
    for (Point at = {0, 0}; at.y < size.y; at.y++)
        for (at.x = 0; at.x + HEX_COLUMNS < size.x; at.x++)
            if (terminal_cell(terminal, at).character == '>' &&
                terminal_cell(terminal, (Point){at.x + HEX_COLUMNS, at.y}).character == '<')
                return at;
    fail_now("there is no cursor on the screen");
}

static void wander(Terminal *terminal, Steps *steps, Random *random)
{
    static const struct {
        const char *key;
        Point step;
    } WAYS[] = {{"l", {4, 0}},  {"n", {2, 2}},   {"b", {-2, 2}},
                {"h", {-4, 0}}, {"y", {-2, -2}}, {"u", {2, -2}}};
    Point from = cursor_of(terminal, steps->size);
    for (int32_t step = 0, way = 0, left = 0; step < STEPS; step++, left--) {
        if (left == 0) {
            way = random_below(random, COUNT_OF(WAYS));
            left = 1 + random_below(random, LONGEST_LEG);
        }
        int64_t before = terminal_bytes(terminal);
        terminal_press(terminal, WAYS[way].key);
        int32_t bytes = (int32_t)(terminal_bytes(terminal) - before);
        Point to = cursor_of(terminal, steps->size);
        if (to.x - from.x == WAYS[way].step.x && to.y - from.y == WAYS[way].step.y)
            ARRAY_PUSH(steps->still, bytes);
        else if (bytes > 0)
            ARRAY_PUSH(steps->scrolling, bytes);
        from = to;
    }
}

static Terminal *launch(const char *const *arguments, Point size)
{
    Terminal *terminal =
        terminal_start((Launch){.arguments = arguments, .columns = size.x, .rows = size.y});
    terminal_await(terminal, "? help");
    terminal_settle(terminal);
    return terminal;
}

/* In the first turn; then late, with a piece's path to draw and with none. */
static void measure(Steps *steps, uint64_t seed, const char *late)
{
    Random random = random_stream(seed, 0);
    Terminal *terminal =
        launch(WORDS("play", "--seed", line_of("%d", (int)seed).text), steps->size);
    wander(terminal, steps, &random);
    terminal_free(terminal);
    terminal = launch(WORDS("play", "--load", late), steps->size);
    select_a_piece(terminal);
    wander(terminal, steps, &random);
    terminal_press(terminal, "<Esc>");
    terminal_press(terminal, "<Esc>");
    wander(terminal, steps, &random);
    terminal_free(terminal);
}

static int64_t sum_of(const IdList *samples)
{
    int64_t sum = 0;
    EACH_ID (sample, *samples)
        sum += sample;
    return sum;
}

static void report(Steps *steps)
{
    int32_t still = steps->still.count, scrolls = steps->scrolling.count, over = 0;
    EACH_ID (bytes, steps->still)
        over += bytes >= TARGET;
    printf("a cursor step at %dx%d, scrolls and all: mean %d bytes (under %d)\n", steps->size.x,
           steps->size.y,
           (int)((sum_of(&steps->still) + sum_of(&steps->scrolling)) / most(1, still + scrolls)),
           TARGET);
    printf("  %d that do not scroll: mean %d, 99th percentile %d, worst %d; %d of %d or more\n",
           still, (int)(sum_of(&steps->still) / most(1, still)), percentile(&steps->still, 99),
           percentile(&steps->still, 100), over, TARGET);
    printf("  %d that scroll: mean %d, 99th percentile %d, worst %d\n", scrolls,
           (int)(sum_of(&steps->scrolling) / most(1, scrolls)), percentile(&steps->scrolling, 99),
           percentile(&steps->scrolling, 100));
    ARRAY_FREE(steps->still);
    ARRAY_FREE(steps->scrolling);
}

int main(int argc, char **argv)
{
    uint64_t seeds = argc > 1 ? strtoull(argv[1], NULL, 10) : 5;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    Steps sizes[] = {{.size = {200, 60}}, {.size = {80, 24}}};
    const Rules *rules = rules_with("");
    for (uint64_t seed = first; seed < first + seeds; seed++) {
        Line home = home_new(), late = save_late(rules, setup_default(rules, seed), home.text);
        for (int32_t i = 0; i < COUNT_OF(sizes); i++)
            measure(&sizes[i], seed, late.text);
        home_remove(home.text);
    }
    for (int32_t i = 0; i < COUNT_OF(sizes); i++)
        report(&sizes[i]);
    rules_release(rules);
    return EXIT_SUCCESS;
}
