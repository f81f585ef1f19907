/* What a realm has and lacks, worked back from its equip orders, posts and attacks. Every choice of
 * autobuild is weighed against this. It is derived, and gives no orders. */
#ifndef HEXREACH_AI_ECONOMY_NEEDS_FORECAST_H
#define HEXREACH_AI_ECONOMY_NEEDS_FORECAST_H

#include "ai/economy/autobuild.h"
#include "game/economy/gear_chain.h"

/* All Centi are gear a turn. */
typedef struct {
    GearChain chain;
    Centi wanted;  /* by the army mode, with a margin, and less the capital's trickle */
    Centi lasting; /* what the resources within the borders can give once tapped, for long enough */
    Centi workshops; /* those being built included */
    bool ending;     /* a deposit that is being worked will soon run out */
} GearNeed;

typedef struct {
    const World *world;
    const Rules *rules;
    const AutobuildRules *weights;
    const SkillRule *skill;
    const AutobuildMind *mind;
    const Civ *civ;
    CivId id;
    const WarlordRule *warlord; /* may be NULL */

    int32_t turns_left; /* in the game */
    int32_t profit;     /* each turn, were no city making gold */
    Worth prices[YIELD_COUNT];

    EquipRates rates; /* as the realm was given them, before any quickening */
    GearNeed gear[GEAR_COUNT];
    bool wants_more_gear; /* the realm could quicken its rates to use more */
    int32_t barracks;     /* 0 if the realm has none and is building none */
    bool lacks_horses;    /* the realm's posts or attacks need them, and none is being pastured */
    bool horses_at_home;  /* some lie within the realm's borders */

    /* By type: the best soldiers that the realm knows and that have a cost, or NULL. */
    const UnitRule *strongest_built[MAX_GROUP_TYPES];

    /* These counts include what is being built. */
    int32_t roles[ROLE_GREAT + 1];
    int32_t groups[MAX_GROUP_TYPES],
        named[MAX_GROUP_TYPES]; /* has, and is asked for by the realm's script */
    int32_t soldiers[MAX_GROUP_TYPES], army;
    CitySite homestead;
    WonderRace race;
} NeedsForecast;

void forecast_needs(NeedsForecast *forecast, const World *world, const AutobuildMind *mind,
                    const Civ *civ, const SkillRule *skill);
/* For advice, with the best skill. */
void forecast_for_a_person(NeedsForecast *forecast, const World *world, const AutobuildMind *mind,
                           const Civ *civ);
/* Counts what a city has queued once more, or with `times` -1 once less. */
void forecast_count_queue(NeedsForecast *forecast, const City *city, int32_t times);

/* Gear a turn that the realm lacks for want of resources, of extractors on those, and of workshops.
 */
Centi resource_gap(const GearNeed *need);
Centi extraction_gap(const GearNeed *need);
Centi workshop_gap(const GearNeed *need);

bool army_uses(const NeedsForecast *forecast, Gear gear);
/* The same, but an `iron_first` warlord does nothing for leather while its iron will last. */
bool builds_for(const NeedsForecast *forecast, Gear gear);
/* Whether the realm must find more of something outside its borders. */
bool lacks_supply(const NeedsForecast *forecast, Supply supply);

/* Whether the realm's equip rates, posts or attacks cannot be met from within its borders. */
bool needs_outside_supply(const NeedsForecast *forecast);
/* The one with the most production; NULL if it has none. */
const City *most_productive_city(const NeedsForecast *forecast);
/* Scales the worth of food, in percent: a citizen brings in more the longer the game has to run. */
int32_t food_urgency(const NeedsForecast *forecast);
/* Whether the city turns its production into gold or science. */
bool makes_gold_or_science(const City *city);
/* The most that the realm may quicken its equip rates to, in percent of those that it was set. */
int32_t max_equip_rate_percent(const NeedsForecast *forecast);
/* Whether the realm's gold would run out soon, were no city making more. */
bool is_going_broke(const NeedsForecast *forecast);
/* Whether it knows that some enemy's capital, found or not, cannot be reached on foot. */
bool enemies_are_overseas(const NeedsForecast *forecast);
/* Whether the realm is in a race, and the wonder is to stand there. */
bool is_race_city(const NeedsForecast *forecast, const City *city);
/* The price of a yield in one city. */
Worth price_in(const NeedsForecast *forecast, const City *city, Yield yield);
int32_t cities_wanted(const NeedsForecast *forecast);

#endif
