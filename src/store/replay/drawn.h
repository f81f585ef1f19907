/* The part of a world and of an event that a replay holds. These schemas are the file format: state
 * that is added to the game leaves them alone, and a change to them needs a migration. */
#ifndef HEXREACH_STORE_REPLAY_DRAWN_H
#define HEXREACH_STORE_REPLAY_DRAWN_H

#include "game/event.h"
#include "store/format.h"

extern const Format REPLAY_FORMAT;
extern const Schema DRAWN_WORLD, DRAWN_MEMORY, DRAWN_EVENT;

/* Gives every member of `whole` that `drawn` leaves out, and so is still 0, its most harmless
 * value. */
void drawn_complete(const Schema *whole, const Schema *drawn, void *value);
/* A step is the commonest change, so its event is all that is stored. Makes that step in a world
 * that need not be possible; false if the event is no step, or its piece is not where it starts. */
bool drawn_step(World *world, const Event *event);

#endif
