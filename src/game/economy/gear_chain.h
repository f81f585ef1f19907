/* The gear chain, from deposit to soldier, as it stands. */
#ifndef HEXREACH_GAME_ECONOMY_GEAR_CHAIN_H
#define HEXREACH_GAME_ECONOMY_GEAR_CHAIN_H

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

static inline Supply supply_of_gear(Gear gear)
{
    return gear == GEAR_IRON ? SUPPLY_IRON : SUPPLY_HIDES;
}

/* GEAR_NONE for what is made into no gear. */
static inline Gear gear_of_supply(Supply supply)
{
    return supply == SUPPLY_IRON ? GEAR_IRON : supply == SUPPLY_HIDES ? GEAR_LEATHER : GEAR_NONE;
}

static inline bool mode_uses(ArmyMode mode, Gear gear)
{
    return mode != (gear == GEAR_IRON ? ARMY_LEATHER_ONLY : ARMY_IRON_ONLY);
}

/* What the tile's extractor, burnt or not, is for; GEAR_NONE if it has none that gives gear. */
static inline Gear extracted_gear(const Rules *rules, Tile tile)
{
    Gear gear = gear_of_supply(tile_supply(rules, tile));
    return gear != GEAR_NONE && tile_has_extractor(rules, tile) ? gear : GEAR_NONE;
}

/* The extractor that is on the tile, or else one that a worker could put there; or NULL. */
const ImprovementRule *extractor_for(const Rules *rules, Tile tile);
/* What one of a city's hexes gives of a gear in a turn, or would give were it not burnt. */
Centi extractor_flow(const World *world, const City *city, Hex hex, Gear gear);
/* What is left of a deposit; 0 if it never runs out for this civilization. */
Centi deposit_left(const World *world, const Civ *civ, Hex hex, Gear gear);
GearChain gear_chain(const World *world, const Civ *civ, Gear gear);
/* All of a chain but its demand and its bottleneck. */
GearChain gear_supply(const World *world, const Civ *civ, Gear gear);

/* The time between soldiers at a rate, with the civilization's effects; and the same as soldiers a
 * turn. */
Duration equip_interval(const Civ *civ, Duration rate);
Centi soldiers_per_turn_at(const World *world, const Civ *civ, Duration rate);
/* The gear a turn that some rates call for, with `iron` a turn to be had. By the army mode, leather
 * stands in for the iron that is lacking. */
Centi gear_demand(const World *world, const Civ *civ, const EquipRates *rates, Gear gear,
                  Centi iron);

/* Soldiers, by their gear. */
typedef struct {
    Centi of[GEAR_COUNT], total;
} Recruits;

/* Those whom some rates equip over so many turns, with so much gear in all. */
Recruits recruits_over(const World *world, const Civ *civ, const EquipRates *rates,
                       const Centi supply[GEAR_COUNT], int32_t turns);

/* gear_supply() of each gear. */
typedef struct {
    GearChain of[GEAR_COUNT];
} GearSupplies;

GearSupplies gear_supplies(const World *world, const Civ *civ);
/* The recruits that the civilization's own orders, stock and supplies would give it. */
Centi expected_recruits(const World *world, const Civ *civ, const GearSupplies *supplies,
                        int32_t turns);
/* The most that an AI quickens the civilization's rates to, in percent of those that it was set. */
int32_t quickest_percent(const World *world, const Civ *civ, const SkillRule *skill);
/* Soldiers a turn that the civilization's orders ask for, by the gear that it has or makes now. */
Centi equip_demand(const World *world, const Civ *civ);
/* Soldiers a turn that the civilization can expect: the same, unless gear or barracks are short. */
Centi equip_pace(const World *world, const Civ *civ);
/* Whether a timer is running at this gear's rate, and if so when it is next due. */
bool equip_timer_due(const World *world, const Civ *civ, Gear gear, Clock *due);
/* Whether the civilization has horses, or the type needs none. */
bool can_mount(const World *world, const Civ *civ, TypeId type);
/* The strongest unit of a type that the civilization can raise with this gear, or NONE. */
UnitId best_recruit(const World *world, const Civ *civ, TypeId type, Gear gear);
/* Whether it could raise soldiers in iron, but of no type that has a share in its mix. */
bool mix_shuns_iron(const World *world, const Civ *civ);
/* The unit that a soldier of this gear would be now, or NONE. */
UnitId next_recruit(const World *world, const Civ *civ, Gear gear);

/* The effect of the buildings that make this gear. */
static inline EffectKind workshop_effect(Gear gear)
{
    return gear == GEAR_IRON ? EFFECT_IRON_WORK : EFFECT_LEATHER_WORK;
}

#endif
