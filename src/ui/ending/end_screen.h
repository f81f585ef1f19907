/* The end of a run: how it went, and what can be done next. */
#ifndef HEXREACH_UI_ENDING_END_SCREEN_H
#define HEXREACH_UI_ENDING_END_SCREEN_H

#include "store/run/current_run.h"
#include "ui/map/viewpoint.h"

typedef enum {
    ENDING_LEAVE,
    ENDING_RETRY,   /* start the same rules and GameSetup again */
    ENDING_WATCH_ON /* offered only when COMMAND_PLAY_ON would be obeyed */
} EndScreenChoice;

/* The end of a run, with its chronicle and replay. `trouble` is NULL, or why run_finish() failed.
 */
EndScreenChoice show_ending(Ui *ui, const Match *match, CivId viewer, const RunInfo *facts,
                            const RunResult *result, const char *trouble);

#endif
