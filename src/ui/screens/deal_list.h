/* The rows of the deals screen: all that a civilization could now buy, or settle with
 * others. */
#ifndef HEXREACH_UI_SCREENS_DEAL_LIST_H
#define HEXREACH_UI_SCREENS_DEAL_LIST_H

#include "game/command.h"
#include "ui/terminal/cell_styles.h"

typedef struct {
    Line who;     /* on the first row of each party, and otherwise "" */
    Look look;    /* of that name */
    Line label;   /* what the row does, or with no command how things stand */
    Line detail;  /* shown while the row is chosen */
    int32_t gold; /* that it brings in; below 0, its price */
    bool acts;    /* it has a command */
    bool haggles; /* the player sets the command's amount */
    Command command;
} Deal;

typedef ARRAY(Deal) DealList;

/* `bids` holds, by CivId, the gold that the player would offer each. Mercenaries are for the
 * civilization's city `muster`, and tribes are hired against `victim`; either may be NONE. */
void list_deals(DealList *deals, const World *world, CivId civ, const int32_t *bids, CityId muster,
                CivId victim);
/* The next realm after `from`, by steps of 1 or -1, that a tribe could be set on; or NONE. */
CivId next_victim(const World *world, CivId civ, CivId from, int32_t step);

#endif
