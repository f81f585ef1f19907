/* What there is to go out and take: listed beside the map, and each one key from being marched on.
 */
#ifndef HEXREACH_UI_PLAY_TARGET_LIST_H
#define HEXREACH_UI_PLAY_TARGET_LIST_H

#include "ui/play/play_state.h"

void offer_targets(PlayScreen *play);
/* Whether any is within reach, and no battle at home needs the groups. */
bool has_target_in_reach(const PlayScreen *play);
/* The panel's few lines about those. */
void write_targets_in_reach(const PlayScreen *play, Pen *pen);

#endif
