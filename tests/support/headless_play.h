/* The play screen with no terminal: it runs on a thread of its own, and only while the test waits
 * for it. A wait with a time limit ends at once. Its files go in a temporary folder. */
#ifndef HEXREACH_TESTS_SUPPORT_HEADLESS_PLAY_H
#define HEXREACH_TESTS_SUPPORT_HEADLESS_PLAY_H

#include "support/pseudo_terminal.h"
#include "ui/play/play.h"

#include <pthread.h>

typedef enum { THREAD_TEST, THREAD_GAME } HeadlessThread;

typedef struct {
    Fixture game;  /* for looking things up; good only until the play screen frees the match */
    Canvas screen; /* as last shown */
    Text shown;    /* the text of every picture since the last input, if `keeps_pictures` */
    bool keeps_pictures;
    int32_t timed_waits; /* so many more end at once; any after those wait for input */
    bool ended;

    Ui ui;
    OpenRun resumed;
    Point size;
    Input input;
    Line home;
    Text text;
    pthread_t thread;
    HeadlessThread running; /* the other one waits */
} HeadlessPlay;

/* Points the state and config folders at a new home, which the caller removes. */
Line enter_new_home(void);

/* A scenario over the shipped data, as a practice run on an 80x24 screen, with tips off. */
HeadlessPlay *headless_play_new(const char *ini);
/* Any match, which it takes over, with tips on. */
HeadlessPlay *headless_play_of(Match *match, RunMode mode);
/* Hangs up, if the run has not ended. */
void headless_play_free(HeadlessPlay *play);

void headless_play_send(HeadlessPlay *play, Input input);
/* Types text, in which a key's name in angle brackets, such as <Enter>, is that key. */
void headless_play_press(HeadlessPlay *play, const char *keys);
/* Takes the first key off such a text. */
Input next_keystroke(const char **keys);
void headless_play_resize(HeadlessPlay *play, int32_t columns, int32_t rows);
/* Clicks on where the text starts. */
void headless_play_click(HeadlessPlay *play, InputKind button, const char *text);
/* Moves the cursor to a hex with the arrows. */
void headless_play_point(HeadlessPlay *play, int32_t x, int32_t y);

/* Good until the next call. */
const char *headless_play_text(HeadlessPlay *play);

void assert_shows(HeadlessPlay *play, const char *part);
void assert_hides(HeadlessPlay *play, const char *part);

#endif
