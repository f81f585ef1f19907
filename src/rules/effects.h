/* The vocabulary of effects, which techs, buildings, peoples, relics, promotions, units and
 * difficulties all share. Written as in `effects = production +2, against mounted +50%`. */
#ifndef HEXREACH_RULES_EFFECTS_H
#define HEXREACH_RULES_EFFECTS_H

#include "rules/value_types.h"

typedef enum {
    /* On a city. */
    EFFECT_FOOD,
    EFFECT_PRODUCTION,
    EFFECT_GOLD,
    EFFECT_SCIENCE,
    EFFECT_GROWTH,
    EFFECT_INDUSTRY,
    EFFECT_TRADE,
    EFFECT_LEARNING,
    EFFECT_BORDERS,
    EFFECT_GREAT_POINTS,
    EFFECT_CITY_STRENGTH,
    EFFECT_CITY_HEALTH,
    EFFECT_CITY_RANGE,
    EFFECT_IMPROVEMENT_FOOD,
    EFFECT_IMPROVEMENT_PRODUCTION,
    EFFECT_IMPROVEMENT_GOLD,
    EFFECT_TERRAIN_FOOD,
    EFFECT_TERRAIN_PRODUCTION,
    EFFECT_TERRAIN_GOLD,
    EFFECT_IRON_WORK,
    EFFECT_LEATHER_WORK,
    EFFECT_EXTRACTION,
    EFFECT_EQUIP,
    EFFECT_START_EXPERIENCE,
    EFFECT_WONDER,
    /* On a civilization. */
    EFFECT_IRON_THRIFT,
    EFFECT_UPKEEP,
    EFFECT_FREE_GROUPS,
    EFFECT_RUSH_COST,
    EFFECT_UPGRADE_COST,
    EFFECT_WORK_SPEED,
    EFFECT_NEW_CITY_SIZE,
    EFFECT_EMBARK,
    EFFECT_EQUIP_TIME,
    EFFECT_ATTACK_DELAY,
    EFFECT_WAVE_SIZE,
    /* On a piece. */
    EFFECT_STRENGTH,
    EFFECT_ATTACK,
    EFFECT_DEFENCE,
    EFFECT_AGAINST,
    EFFECT_AGAINST_BARBARIANS,
    EFFECT_AGAINST_CITIES,
    EFFECT_COVER,
    EFFECT_MELEE_DEFENCE,
    EFFECT_TERRAIN_STRENGTH,
    EFFECT_HOME_STRENGTH,
    EFFECT_FLANKING,
    EFFECT_MOVES,
    EFFECT_SIGHT,
    EFFECT_RANGE,
    EFFECT_SOLDIERS,
    EFFECT_HEAL,
    EFFECT_MARCH,
    EFFECT_HIT_AND_RUN,
    EFFECT_PATHFINDER,
    EFFECT_IGNORE_ZONES,
    EFFECT_EXPERIENCE,
    EFFECT_LOOT,
    EFFECT_KILL_GOLD,
    EFFECT_KILL_SCIENCE,
    EFFECT_KILL_GEAR,
    EFFECT_KILL_HEAL,
    /* The rules that relics and eras bend. These share one bit of an EffectSet. */
    EFFECT_RAMPAGE,
    EFFECT_FURY,
    EFFECT_VETERANCY,
    EFFECT_CITY_SHOTS,
    EFFECT_CITY_LIMIT,
    EFFECT_ENDLESS_IRON,
    EFFECT_FREE_HORSES,
    EFFECT_FREE_CITIES,
    EFFECT_LEVY,
    EFFECT_MERCENARY_COST,
    EFFECT_RESISTANCE,
    EFFECT_GROUP_SIZE,
    EFFECT_COUNT
} EffectKind;

/* A building's city effects hold in its own city; anything else that a civilization has holds in
 * all its cities and for all its pieces. Units and promotions carry only piece effects. */
typedef enum { SCOPE_CITY, SCOPE_CIV, SCOPE_PIECE } EffectScope;

typedef enum { AMOUNT_NUMBER, AMOUNT_PERCENT, AMOUNT_CENTI, AMOUNT_NONE } EffectAmount;

enum {
    MAX_SUBJECTS = 32,
    MAX_EFFECT = 1000,       /* of one amount */
    MAX_EFFECT_TOTAL = 10000 /* where a sum of amounts is cut off */
};

typedef struct {
    const char *name;
    EffectScope scope;
    EffectAmount amount;
    KindId subject;     /* what can narrow the effect, or KIND_COUNT */
    const char *phrase; /* for players: follows the amount */
    const char *link;   /* for players: comes before the subject's name */
} EffectInfo;

extern const EffectInfo EFFECT_INFO[EFFECT_COUNT];

typedef struct {
    EffectKind kind;
    int32_t subject; /* NONE for all */
    int32_t amount;  /* 1 for an effect that takes none */
} Effect;

/* A bit for each EffectKind before EFFECT_RAMPAGE, and one for any of the rest. */
typedef uint64_t EffectSet;
_Static_assert(EFFECT_RAMPAGE < 64, "an EffectSet has 64 bits");

static inline EffectSet effect_bit(EffectKind kind)
{
    return (EffectSet)1 << (kind < EFFECT_RAMPAGE ? kind : EFFECT_RAMPAGE);
}

static inline bool may_resize_groups(EffectSet kinds)
{
    return kinds & (effect_bit(EFFECT_SOLDIERS) | effect_bit(EFFECT_GROUP_SIZE));
}

typedef struct {
    Effect *items;
    int32_t count;
    EffectSet kinds;
} Effects;

extern const ValueType EFFECTS_VALUE, PIECE_EFFECTS_VALUE;
#define EFFECTS .type = &EFFECTS_VALUE
#define PIECE_EFFECTS .type = &PIECE_EFFECTS_VALUE

/* The sum of the effects of one kind that apply to `subject`, which may be NONE. */
static inline int32_t effects_total(const Effects *effects, EffectKind kind, int32_t subject)
{
    if (!(effects->kinds & effect_bit(kind)))
        return 0;
    int32_t total = 0;
    EACH (const Effect, effect, *effects)
        if (effect->kind == kind && (effect->subject == NONE || effect->subject == subject))
            total += effect->amount;
    return clamp(total, -MAX_EFFECT_TOTAL, MAX_EFFECT_TOTAL);
}

/* Whether whoever has it is the worse for it. */
bool effect_is_cost(const Effect *effect);
/* For players: "+50% strength against Mounted". */
Line effect_line(const Rules *rules, const Effect *effect);
/* The same for one that a whole realm has: "+2 gold in every city". */
Line realm_effect_line(const Rules *rules, const Effect *effect);
/* All of them, with commas between. */
Line effects_line(const Rules *rules, const Effects *effects);

#endif
