/* The spectator's screen with no terminal, and on a clock that a test winds by itself. */
#ifndef HEXREACH_TESTS_SUPPORT_HEADLESS_WATCH_H
#define HEXREACH_TESTS_SUPPORT_HEADLESS_WATCH_H

#include "support/fixture.h"
#include "ui/watch/viewer.h"

typedef struct {
    Ui ui;
    WatchScreen viewer;
    Point size;
    ARRAY(Input) queue;
    int32_t taken;
    Input last_resort; /* the answer to a wait once the queue is empty */
    Text unanswered;   /* the screen at the first such wait */
    Text text;
    Line home;
} HeadlessWatch;

/* For watch_request() and watch_match(). The queue is read only while the viewer is idle, and then
 * the terminal hangs up. The state and config folders are in a temporary home. */
HeadlessWatch *headless_watch_new(int32_t columns, int32_t rows);
/* With its own viewer on a timeline, which it takes over. A dialog that is left open gets Esc. */
HeadlessWatch *headless_watch_showing(Timeline *timeline, int32_t columns, int32_t rows);
/* The same on SMALL_WAR, paused as the first turn begins. */
HeadlessWatch *watch_small_war(int32_t columns, int32_t rows);
void headless_watch_free(HeadlessWatch *watch);

/* A key's name in angle brackets, such as <Enter>, is that key. */
void headless_watch_queue(HeadlessWatch *watch, const char *keys);

/* The rest are for a booth with its own viewer. Each lets any jump and any glide finish. */
void headless_watch_press(HeadlessWatch *watch, const char *keys);
void headless_watch_send(HeadlessWatch *watch, Input input);
void headless_watch_point(HeadlessWatch *watch, int32_t x, int32_t y);
/* Winds the clock to the next thing that is due, and does it. False if nothing is. */
bool headless_watch_tick(HeadlessWatch *watch);
/* Good until the next call. */
const char *headless_watch_screen(HeadlessWatch *watch);

void assert_lacks(const char *text, const char *part);

#endif
