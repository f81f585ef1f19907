/* surveys/tampered_saves [FIRST_SEED [COUNT]]: tampers with COUNT games. Given a seed, it names
 * each change on standard error first, to show which one a sanitizer's report is about. */
#include "support/headless_play.h"
#include "support/tampered_states.h"

enum { ONE_SHOWN_IN = 8 };

/* Each screen and overlay, and then the end of a turn. */
static void show_screens(const Match *match)
{
    if (match_hash(match) % ONE_SHOWN_IN != 0)
        return;
    static const char *const KEYS[] = {"c", "A", "T",     "R",       "O", "C", "L",
                                       "M", "t", "<Tab>", "ooooooo", "z", "e", "e"};
    HeadlessPlay *play = headless_play_of(match_copy(match), RUN_PRACTICE);
    for (int32_t i = 0; i < COUNT_OF(KEYS) && !play->ended; i++) {
        headless_play_press(play, KEYS[i]);
        if (!play->ended && *KEYS[i] != 'e')
            headless_play_press(play, "<Esc>");
    }
    headless_play_free(play);
}

int main(int argc, char **argv)
{
    int32_t first = argc > 1 ? most(0, saturate(strtol(argv[1], NULL, 10))) : 1;
    int32_t count = argc > 2 ? saturate(strtol(argv[2], NULL, 10)) : 20000;
    Tampering tampering = {argc > 1 ? stderr : NULL, show_screens, 0, 0};
    int32_t broken = 0;
    for (Line why;
         !tamper_trials(&tampering, (Range){first + tampering.tried, first + count - 1}, &why);
         broken++)
        puts(why.text);
    printf("tampered states that are refused, or play on soundly: %d (%d)\n",
           tampering.tried - broken, count);
    printf("of those, refused: %d\n", tampering.refused);
    return broken ? EXIT_FAILURE : EXIT_SUCCESS;
}
