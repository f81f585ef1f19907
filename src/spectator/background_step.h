/* One match_step() on a thread of its own. The AI cannot stop in the middle of a civilization's
 * turn, and a master's can be long, so this is how keys are read meanwhile. */
#ifndef HEXREACH_SPECTATOR_BACKGROUND_STEP_H
#define HEXREACH_SPECTATOR_BACKGROUND_STEP_H

#include "match/match.h"

typedef struct BackgroundStep BackgroundStep;

/* The listener is called on the other thread. Until the step has ended, the match may only be given
 * to match_copy_at() and snapshot_restore(), which read nothing that a step changes. */
BackgroundStep *background_step_start(Match *match, EventListener listener);
/* Any other work that is too long for a key to wait for. */
BackgroundStep *background_work_start(void (*work)(void *context), void *context);
/* Takes over the match. */
BackgroundStep *background_free_match(Match *match);
/* Waits for a millisecond at most. */
bool background_step_is_done(BackgroundStep *step);
/* Waits as long as it takes, and frees the step. Does nothing with NULL. */
void background_step_end(BackgroundStep *step);

#endif
