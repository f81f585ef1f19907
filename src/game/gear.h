/* The gear chain, from deposit to soldier, as it stands. */
#ifndef HEXREACH_GAME_GEAR_H
#define HEXREACH_GAME_GEAR_H

#include "world/world.h"

/* The first thing that keeps a chain from meeting its demand. */
typedef enum {
    BOTTLENECK_NONE,
    BOTTLENECK_BARRACKS,  /* no city equips soldiers */
    BOTTLENECK_RESOURCE,  /* no further deposit or herd lies within the borders */
    BOTTLENECK_EXTRACTOR, /* one does, and has no extractor */
    BOTTLENECK_PILLAGED,  /* an extractor is burnt */
    BOTTLENECK_WORKSHOP
} Bottleneck;

/* All Centi are gear a turn, but for the deposit. */
typedef struct {
    int32_t extractors, burnt, untapped; /* hexes within the borders */
    Centi extraction, workshops, trickle;
    Centi output;       /* the lesser of extraction and workshops, plus the trickle */
    Centi demand;       /* what the equip orders use, while this gear lasts */
    Centi deposit;      /* gear's worth under the working extractors */
    int32_t turns_left; /* until that runs out, or NONE if it will not */
    Bottleneck bottleneck;
} GearChain;

GearChain gear_chain(const World *world, const Civ *civ, Gear gear);
/* All of a chain but its demand and its bottleneck. */
GearChain gear_supply(const World *world, const Civ *civ, Gear gear);
/* "needs a smithy", in the rules' own names; "" for none. */
Line bottleneck_line(const World *world, const GearChain *chain, Gear gear);

/* The time between soldiers of that gear, with the civilization's effects. */
Duration equip_interval(const Civ *civ, Gear gear);
/* Soldiers a turn that its orders ask for, by the gear that it has or makes now. */
Centi equip_demand(const World *world, const Civ *civ);
/* Soldiers a turn that it can expect: the same, unless gear or barracks are short. */
Centi equip_pace(const World *world, const Civ *civ);
/* Whether the army mode has a timer of this gear's own, and if so when it is next due. */
bool equip_timer_due(const World *world, const Civ *civ, Gear timer, Clock *due);
/* The unit that a soldier of this gear would be now, or NONE. */
UnitId next_recruit(const World *world, const Civ *civ, Gear gear);

#endif
