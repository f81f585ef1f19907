/* Cities, and what they yield and can build. A city changes hands but is never destroyed. */
#ifndef HEXREACH_WORLD_CITY_H
#define HEXREACH_WORLD_CITY_H

#include "world/piece.h"

enum { MAX_QUEUE = 12, MAX_CITY_HEALTH = 20000 };

/* The last two turn production into gold or science, and never finish. */
typedef enum { BUILD_UNIT, BUILD_BUILDING, BUILD_GOLD, BUILD_SCIENCE } BuildKind;

extern const char *const BUILD_NAMES[];

typedef struct {
    BuildKind kind;
    UnitId unit;         /* or NONE */
    BuildingId building; /* or NONE */
} Build;

/* What the city's citizens favour when they choose hexes. */
typedef enum { FOCUS_BALANCED, FOCUS_FOOD, FOCUS_PRODUCTION, FOCUS_GOLD, FOCUS_COUNT } CityFocus;

/* Derived from the rest, and kept current. */
typedef struct {
    IdList territory; /* hexes, ascending, the city's own included */
    IdList worked;    /* by citizens, so not the city's own */
    IdList supplies;  /* those of the city's hexes that hold iron, hides or horses */
    Yields yields;    /* food is what is left after eating */
    EffectSet effects;
} CityCache;

typedef struct {
    char name[MAX_NAME_BYTES + 1];
    int32_t rule; /* the scenario's [city], or NONE */
    CivId civ, founder;
    Hex hex;
    int32_t size, health;
    int32_t food, production, culture; /* stored toward a citizen, a build and a hex */
    int32_t claimed;                   /* hexes gained by culture */
    int32_t founded;                   /* the turn, or 0 if the city stood from the start */
    int32_t struck;                    /* the last turn in which the city was attacked, or 0 */
    int32_t rushed;                    /* the same for a build being rushed */
    int32_t tower_work;                /* production put into a building that needs towers */
    int32_t resistance; /* turns for which it will yield nothing to its captor, ungarrisoned */
    IdList buildings;
    ARRAY(Build) queue; /* with none, the city makes gold */
    CityFocus focus;
    IdList pinned; /* hexes to be worked before any other */
    CityCache facts;
} City;

extern const char *const FOCUS_NAMES[];

static inline Build build_unit(UnitId unit)
{
    return (Build){BUILD_UNIT, unit, NONE};
}

static inline Build build_building(BuildingId building)
{
    return (Build){BUILD_BUILDING, NONE, building};
}

static inline Build build_yield(BuildKind kind)
{
    return (Build){kind, NONE, NONE};
}

static inline bool same_build(Build a, Build b)
{
    return a.kind == b.kind && a.unit == b.unit && a.building == b.building;
}

/* The id in events: the scenario's, or else its name. */
const char *city_id(const World *world, const City *city);
bool city_is_capital(const World *world, const City *city);
/* This never changes, so it may be told of a city that is out of sight. */
bool city_began_as_capital(const World *world, const City *city);
/* The part of city_effect() that comes from its buildings and [cities]. */
int32_t city_own_effect(const World *world, const City *city, EffectKind kind, int32_t subject);
int32_t city_full_health(const World *world, const City *city);
int32_t city_range(const World *world, const City *city);
/* Next to water that is no pond. */
bool hex_is_coastal(const World *world, Hex hex);
/* The same, by only the water that a civilization has explored. */
bool civ_knows_coast(const World *world, CivId civ, Hex hex);
/* A hex that must still be explored to tell if the city's water is sea or pond; or NONE. */
Hex unexplored_shore(const World *world, const City *city);

/* What a tile gives when worked. `city` may be NULL, to leave its effects out. */
Yields tile_yields(const World *world, const City *city, Tile tile);
/* How citizens with that focus rate them. */
int32_t yields_worth(const Rules *rules, Yields yields, CityFocus focus);
/* Each turn, with what its production is turned into. */
int32_t city_income(const World *world, const City *city, Yield yield);
/* The food or production that the city next stores, once recruits have had their share. */
Centi city_after_levy(const World *world, const City *city, Yield yield);
/* What its production, less the levy, comes to as gold or science. */
int32_t city_conversion(const World *world, const City *city);
int32_t city_growth_cost(const World *world, const City *city);
int32_t city_border_cost(const World *world, const City *city);

/* Whether the build names something that these rules let a city build. */
bool build_is_possible(const Rules *rules, Build build);
const char *build_name(const Rules *rules, Build build);
/* In production; 0 for what never finishes. */
int32_t build_cost(const World *world, Build build);
/* Whether the work on the build is kept in `tower_work`, and not in `production`. */
bool build_needs_towers(const Rules *rules, Build build);
/* The production that the city has toward the build. */
int32_t build_progress(const World *world, const City *city, Build build);
/* At least 1; NONE if the city produces nothing. The levy is taken to go on as it is, but for what
 * is over two thirds of the work: that is a burst of recruits, and will pass. */
int32_t turns_to_produce(const World *world, const City *city, int32_t amount);
/* Until the build would be done if it were first in the queue; NONE if never. */
int32_t build_turns(const World *world, const City *city, Build build);
/* Another city of the realm that is at work on the building, or NULL. */
const City *other_city_building(const World *world, const City *city, BuildingId building);
/* Whether recruits take all of this turn's work. */
bool city_is_halted(const World *world, const City *city);
/* Whether recruits take all the work that the first in the queue still needs. */
bool recruits_halt_build(const World *world, const City *city);
/* Gold to finish the first in the queue now. */
int32_t rush_cost(const World *world, const City *city);

/* Recomputes the facts, but for the territory. */
void city_refresh(const World *world, City *city);
/* What the building would add to the city's yields at its present size, less its upkeep, once the
 * citizens had chosen their hexes again. */
Yields building_gain(const World *world, const City *city, BuildingId building);

#endif
