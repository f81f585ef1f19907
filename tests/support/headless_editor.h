/* The editor with no terminal, over the shipped data. Run it within a SCRATCH_TEST. */
#ifndef HEXREACH_TESTS_SUPPORT_HEADLESS_EDITOR_H
#define HEXREACH_TESTS_SUPPORT_HEADLESS_EDITOR_H

#include "support/temp_home.h"
#include "ui/editor/editor.h"

typedef struct EditorSession EditorSession;

/* Any member but `file` may be left out. */
struct EditorSession {
    const char *file;
    const NewScenario *start;
    /* A key's name in angle brackets, such as <Enter>, is that key. <Meanwhile> calls `meanwhile`,
     * and <Idle> lets a second pass. Then comes `more`, until it hangs up; or else a hang-up. */
    const char *keys;
    void (*meanwhile)(void);
    Input (*more)(EditorSession *session);
    void *context;
    Point size; /* 80 by 24 */
    bool hasty; /* input does not wait for reviews */

    bool opened, hung_up;
    Line why;
    int32_t trials;    /* games that it asked to have played or watched */
    char screen[8192]; /* when the keys ran out */
    double longest_ms; /* of CPU time between two waits; the caller may zero it */
    double woke;
    Ui ui;
};

void run_editor(EditorSession *session);
/* Puts the text in "m.ini", types the keys and saves. The caller frees what the file then holds. */
Text edited(const char *text, const char *keys);

#endif
