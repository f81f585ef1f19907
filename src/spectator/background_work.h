/* Work on a thread of its own, so that keys are read meanwhile. It is for the AI, which cannot stop
 * in the middle of a civilization's turn, and for copies of a game: on a large map, fresh memory
 * for one can take longer to come by than a key may wait. */
#ifndef HEXREACH_SPECTATOR_BACKGROUND_WORK_H
#define HEXREACH_SPECTATOR_BACKGROUND_WORK_H

#include <stdbool.h>
#include <stdint.h>

typedef struct BackgroundWork BackgroundWork;

/* It may end early once its `work` is cancelled. */
typedef void BackgroundTask(void *context, const BackgroundWork *work);

/* How long a key may be kept waiting for work that is nearly done. */
enum { BRIEF_WAIT_MS = 1 };

BackgroundWork *background_start(BackgroundTask *task, void *context);
void background_cancel(BackgroundWork *work);
bool background_is_cancelled(const BackgroundWork *work);
/* Waits so long at most, which may be 0. */
bool background_is_done(BackgroundWork *work, int32_t milliseconds);
/* Cancels the work, waits for it to stop, and frees it. Does nothing with NULL. */
void background_end(BackgroundWork *work);

#endif
