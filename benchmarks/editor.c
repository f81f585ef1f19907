/* benchmarks/editor: keys in the editor at 160x50 in direct colour, on a generated world of the
 * largest size with the most civilizations. A key is timed by the CPU time of the thread that reads
 * keys, for the longest stretch between two waits; one of those takes up the edit's review, which
 * another thread runs. */
#include "support/headless_editor.h"
#include "support/headless_play.h"

enum { REPEATS = 10 };

static const struct {
    const char *what, *keys;
} TASKS[] = {
    {"moving and zooming", "llljjj<Tab><Shift-Left>zlzlzl"},
    {"painting", "tforest<Enter> l l ++++++ l ------Z"},
    {"drawing a road", "troad<Enter>dllljjd"},
    {"placing and deleting", "garcher<Enter>mj<Enter>xcTown<Enter>x"},
    {"a form", "sciv<Enter>/gold<Enter>5<Enter>ll<Esc><Esc>"},
    {"the text and the findings", "Tiron<Down><Esc>!<Esc>"},
    {"resizing, which moves all that is placed", "R255x160<Enter>left<Enter>Z"},
    {"scrolling to the northern sea", "<Shift-Up><Shift-Up><Shift-Up><Shift-Up><Shift-Up>"},
    {"filling all the sea", "tswamp<Enter>fZUZ"},
    {"saving", "tdesert<Enter>l S"},
};

typedef struct {
    int32_t task, repeat;
    const char *keys;
    double total, slowest[REPEATS];
    int32_t count;
} Bench;

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Input next_key(EditorSession *session)
{
    Bench *bench = session->context;
    if (bench->keys) {
        bench->total += session->longest_ms;
        bench->count++;
        if (session->longest_ms > bench->slowest[bench->repeat])
            bench->slowest[bench->repeat] = session->longest_ms;
    }
    session->longest_ms = 0;
    if (bench->keys && !*bench->keys && ++bench->repeat == REPEATS) {
        qsort(bench->slowest, REPEATS, sizeof(double), compare_times);
        printf("%s: mean %.1f ms; slowest key %.1f ms in the median of %d runs, most %.1f ms "
               "(under 5)\n",
               TASKS[bench->task].what, bench->total / bench->count, bench->slowest[REPEATS / 2],
               REPEATS, bench->slowest[REPEATS - 1]);
        *bench = (Bench){.task = bench->task + 1};
    }
    if (bench->task == COUNT_OF(TASKS))
        return (Input){INPUT_QUIT};
    if (!bench->keys || !*bench->keys)
        bench->keys = TASKS[bench->task].keys;
    return next_keystroke(&bench->keys);
}

int main(void)
{
    void *home;
    scratch_enter(&home);
    ErrorReport report = {0};
    const Rules *rules = rules_load(&(RuleSources){.data = SOURCE_DIR "/data"}, &report);
    NewScenario start = {setup_default(rules, 1), true};
    setup_choose_extent(&start.setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    start.setup.civs = MAX_CIVS;
    run_editor(&(EditorSession){"m.ini", &start, .more = next_key, .context = &(Bench){0},
                                .size = {160, 50}});
    rules_release(rules);
    report_free(&report);
    return scratch_leave(&home);
}
