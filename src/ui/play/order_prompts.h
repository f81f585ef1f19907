/* The orders that take more than one command as it stands. Each asks what it needs, and gives the
 * command, which is for the selected piece, or others in its place. */
#ifndef HEXREACH_UI_PLAY_ORDER_PROMPTS_H
#define HEXREACH_UI_PLAY_ORDER_PROMPTS_H

#include "ui/play/play_state.h"

void order_go(Play *play, Command command);
void order_automate(Play *play, Command command);
void order_work(Play *play, Command command);
void order_merge(Play *play, Command command);
void order_split(Play *play, Command command);
void order_upgrade(Play *play, Command command);
void order_promote(Play *play, Command command);
void order_gift(Play *play, Command command);
void order_disband(Play *play, Command command);
void order_heal(Play *play, Command command);
void order_post(Play *play, Command command);
void order_escort(Play *play, Command command);
void order_skip(Play *play, Command command);
void order_wake(Play *play, Command command);

/* How many neighbours would do as its hex. Sets that to one of them, or else to the one whose
 * refusal says most: a friend's. */
int32_t try_neighbours(const Play *play, Command *command);

#endif
