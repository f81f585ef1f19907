/* The CPU time in which each full screen answers a key, at 200x60 in the middle of a standard game.
 * It leaves out the terminal. */
#include "base/timing.h"
#include "support/headless_play.h"

#include <stdio.h>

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

static HeadlessPlay *middle_of_a_game(void)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 3);
    setup.endless = true;
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    match_play_until(match, TURN);
    HeadlessPlay *play = headless_play_of(match, RUN_PRACTICE);
    headless_play_resize(play, 200, 60);
    return play;
}

int main(void)
{
    HeadlessPlay *play = middle_of_a_game();
    printf("%-20s %8s %8s\n", "screen", "mean ms", "worst ms");
    for (int32_t screen = 0; screen < COUNT_OF(SCREENS); screen++) {
        headless_play_press(play, SCREENS[screen].opens);
        int32_t total = 0, worst = 0;
        for (int32_t press = 0; press < 2 * ROUNDS; press++) {
            double start = cpu_ms();
            headless_play_press(play, SCREENS[screen].keys[press % 2]);
            int32_t taken = (int32_t)((cpu_ms() - start) * 1000);
            total += taken;
            worst = most(worst, taken);
        }
        headless_play_press(play, SCREENS[screen].closes);
        assert_shows(play, "end turn");
        printf("%-20s %8.2f %8.2f\n", SCREENS[screen].name, total / (2000.0 * ROUNDS),
               worst / 1000.0);
    }
    headless_play_free(play);
    return 0;
}
