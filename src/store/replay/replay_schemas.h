/* The part of a world and of an event that a replay holds: the members whose rows say IN_REPLAYS.
 */
#ifndef HEXREACH_STORE_REPLAY_REPLAY_SCHEMAS_H
#define HEXREACH_STORE_REPLAY_REPLAY_SCHEMAS_H

#include "game/event.h"
#include "store/json/version_envelope.h"

extern const FileFormat REPLAY_FORMAT;

const Schema *replay_world_schema(void);
const Schema *replay_event_schema(void);

/* In `count` structs, gives each member that is not drawn, and so is still 0, its default. */
void fill_unrecorded_members(const Schema *whole, void *items, int32_t count);
/* A step is the commonest change, so its event is all that is stored. Makes that step in a world
 * that need not be possible; false if the event is no step, or its piece is not where it starts.
 * `likely` is the piece to try first, or NONE, and is left as the one that moved. */
bool apply_move_event(World *world, const Event *event, PieceId *likely);

#endif
