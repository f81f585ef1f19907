/* The spectator's screen with no terminal, and on a clock that a test winds by itself. */
#ifndef HEXREACH_TESTS_SUPPORT_HEADLESS_WATCH_H
#define HEXREACH_TESTS_SUPPORT_HEADLESS_WATCH_H

#include "support/fixture.h"
#include "ui/watch/viewer.h"

typedef struct {
    Ui ui;
    Viewer viewer;
    Point size;
    ARRAY(Input) queue;
    int32_t taken;
    Input last_resort; /* the answer to a wait once the queue is empty */
    Text unanswered;   /* the screen at the first such wait */
    Text text;
    Line home;
} Booth;

/* For watch_request() and watch_match(). The queue is read only while the viewer is idle, and then
 * the terminal hangs up. The state and config folders are in a temporary home. */
Booth *booth_new(int32_t columns, int32_t rows);
/* With its own viewer on a tape, which it takes over. A dialog that is left open gets Esc. */
Booth *booth_showing(Tape *tape, int32_t columns, int32_t rows);
/* The same on SMALL_WAR, paused as the first turn begins. */
Booth *small_war(int32_t columns, int32_t rows);
void booth_free(Booth *booth);

/* A key's name in angle brackets, such as <Enter>, is that key. */
void booth_queue(Booth *booth, const char *keys);

/* The rest are for a booth with its own viewer. Each lets any jump and any glide finish. */
void booth_press(Booth *booth, const char *keys);
void booth_send(Booth *booth, Input input);
void booth_point(Booth *booth, int32_t x, int32_t y);
/* Winds the clock to the next thing that is due, and does it. False if nothing is. */
bool booth_tick(Booth *booth);
/* Good until the next call. */
const char *booth_screen(Booth *booth);

void assert_lacks(const char *text, const char *part);

#endif
