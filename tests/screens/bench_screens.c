/* The CPU time in which each full screen answers a key, at 200x60 in the middle of a standard game.
 * It leaves out the terminal. */
#include "ui/stage.h"

#include <stdio.h>
#include <time.h>

enum { TURN = 60, ROUNDS = 50 };

static const struct {
    const char *name, *opens, *keys[2], *closes;
} SCREENS[] = {
    {"city", "c", {"<Right>", "<Down>"}, "<Esc>"},
    {"techs", "T", {"<Right>", "<Left>"}, "<Esc>"},
    {"army", "A<Tab>", {"<Down>", "<Up>"}, "<Esc>"},
    {"world map", "M", {"<Right>", "<Left>"}, "<Esc>"},
    {"log", "L", {"<Right>", "<Up>"}, "<Esc>"},
    {"charts", "C", {"<Right>", "<Right>"}, "<Esc>"},
    {"encyclopedia search", "//a", {"r", "<Backspace>"}, "<Esc><Esc>"},
};

static int32_t cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (int32_t)(now.tv_sec * 1000000 + now.tv_nsec / 1000);
}

static Stage *middle_of_a_game(void)
{
    const Rules *rules = rules_with("");
    Setup setup = setup_default(rules, 3);
    setup.endless = true;
    Match *match = match_new(rules, &setup, &(Line){""});
    rules_release(rules);
    match_play_until(match, TURN);
    Stage *stage = stage_of(match, RUN_PRACTICE);
    stage_resize(stage, 200, 60);
    return stage;
}

int main(void)
{
    Stage *stage = middle_of_a_game();
    printf("%-20s %8s %8s\n", "screen", "mean ms", "worst ms");
    for (int32_t screen = 0; screen < COUNT_OF(SCREENS); screen++) {
        stage_press(stage, SCREENS[screen].opens);
        int32_t total = 0, worst = 0;
        for (int32_t press = 0; press < 2 * ROUNDS; press++) {
            int32_t start = cpu_microseconds();
            stage_press(stage, SCREENS[screen].keys[press % 2]);
            int32_t taken = cpu_microseconds() - start;
            total += taken;
            worst = most(worst, taken);
        }
        stage_press(stage, SCREENS[screen].closes);
        assert_shows(stage, "end turn");
        printf("%-20s %8.2f %8.2f\n", SCREENS[screen].name, total / (2000.0 * ROUNDS),
               worst / 1000.0);
    }
    stage_free(stage);
    return 0;
}
