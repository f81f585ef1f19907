/* The orders that take more than one command as it stands. Each asks what it needs, and gives the
 * command, which is for the selected piece, or others in its place. */
#ifndef HEXREACH_UI_PLAY_ORDER_PROMPTS_H
#define HEXREACH_UI_PLAY_ORDER_PROMPTS_H

#include "ui/play/play_state.h"

void order_go(PlayScreen *play, Command command);
void order_automate(PlayScreen *play, Command command);
void order_work(PlayScreen *play, Command command);
void order_merge(PlayScreen *play, Command command);
void order_split(PlayScreen *play, Command command);
void order_upgrade(PlayScreen *play, Command command);
void order_promote(PlayScreen *play, Command command);
void order_gift(PlayScreen *play, Command command);
void order_disband(PlayScreen *play, Command command);
void order_heal(PlayScreen *play, Command command);
void order_post(PlayScreen *play, Command command);
void order_escort(PlayScreen *play, Command command);
void order_skip(PlayScreen *play, Command command);
void order_wake(PlayScreen *play, Command command);

/* How many neighbours would do as its hex. Sets that to one of them, or else to the one whose
 * refusal says most: a friend's. */
int32_t try_neighbours(const PlayScreen *play, Command *command);

#endif
