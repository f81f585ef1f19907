/* Civilizations, the barbarians among them, and what they know and can raise. */
#ifndef HEXREACH_WORLD_CIV_H
#define HEXREACH_WORLD_CIV_H

#include "world/cards.h"
#include "world/city.h"
#include "world/military_orders.h"
#include "world/tribes.h"
#include "world/trigger_progress.h"
#include "world/truces.h"

/* Totals over the game. */
typedef struct {
    int32_t kills, losses, equipped; /* soldiers */
    int32_t camps, cities_taken, pillaged;
    int32_t denied[MAX_CIVS]; /* by CivId: soldiers that it went without, for this one's raids */
} CivTotals;

/* A raid that a civilization has suffered, while the cost of it is being counted. */
typedef struct {
    Hex hex;
    CivId raider;
    int32_t turn;
    Gear gear;
    Centi lost; /* gear that was never made */
} Raid;

/* Derived from the rest, and kept current. */
typedef struct {
    IdList pieces; /* oldest first; copy it before giving orders that add or remove pieces */
    IdList cities; /* oldest first */
    CivSet allies; /* itself included; they share their sight */
    CivSet truces; /* those with whom it has a truce in force */
    bool *knows;   /* by TechId */
    int32_t era;   /* from 1 */
    UnitId best[MAX_GROUP_TYPES]
               [GEAR_COUNT]; /* the strongest that the civilization knows, or NONE */
    int32_t best_strength;   /* of those */
    int16_t effects[EFFECT_COUNT][MAX_SUBJECTS + 1]; /* by subject + 1; last, for views */
} CivCache;

typedef struct {
    char id[MAX_ID_BYTES + 1], name[MAX_NAME_BYTES + 1];
    int32_t rule;      /* the scenario's [civ], or NONE */
    Control control;   /* CONTROL_HUMAN marks a human seat, whoever is playing it */
    PeopleId people;   /* may be NONE */
    WarlordId warlord; /* may be NONE */
    int32_t team;
    bool alive;
    CityId capital; /* NONE until the civilization has a city; stays the same once it is lost */
    int32_t gold;   /* below 0 in debt */
    int32_t science;
    TechId research; /* the goal, which may need others first; or NONE */
    IdList techs, relics;
    IdList relic_offer;            /* to choose one from */
    int32_t relics_owed;           /* finds that wait behind that offer, to come one a turn */
    IdList relics_passed;          /* offered, and not taken */
    int32_t era_drafts, era_techs; /* since its era began */
    int32_t drafted;               /* the turn of its last draft, or 0 */
    int32_t ruin_drafts;
    int32_t camp_era; /* the last era in which a camp gave it a relic */
    int32_t great_points[EARNED_BY_COUNT], great_people[EARNED_BY_COUNT];
    /* Its claim to a victory that takes time, which is known to all; see game/victory.h. */
    VictoryId claim;     /* NONE for none, or for the victory of its wonder */
    CityId claim_city;   /* that holds the claim, or is raising the wonder for it; or NONE */
    int32_t claim_since; /* the turn from which its time counts, or 0 until it is made */
    Centi gear[GEAR_COUNT];
    ARRAY(Raid) raids;
    int32_t levy; /* the percent of a turn's work that its cities owe for recruits */
    EquipOrders orders;
    Clock timers[GEAR_COUNT]; /* when each last started; a mode with one timer uses the first */
    ARRAY(Post) posts;
    ARRAY(Ransom) ransoms; /* that tribes ask for its prisoners */
    ARRAY(EnemyStrike) strikes;
    ARRAY(Attack) attacks;
    ARRAY(LaunchRoute) launch_routes;
    ARRAY(Wave) waves;
    Terms terms[MAX_CIVS]; /* on which it would make a truce with each other civilization */
    int32_t hired_until;   /* the turn by which mercenaries are back to their usual price */
    ARRAY(Boon) boons;
    ARRAY(Choice) choices; /* the first is the one to answer */
    Cards cards;
    CivTotals tally;
    CivCache facts;
} Civ;

/* The sum over the civilization's people, techs, relics, buildings and set-up. `subject`
 * may be NONE. */
static inline int32_t civ_effect(const Civ *civ, EffectKind kind, int32_t subject)
{
    return civ->facts.effects[kind][subject + 1];
}

/* A levy is paid off over a few turns, so that it is steady while recruits come unevenly. Cities
 * can give up no more than all, and owe no more than would take that. */
enum { LEVY_TURNS = 3, MAX_LEVY = 100 * LEVY_TURNS };

/* The percent of their growth and production that cities with such a levy next give up. */
static inline int32_t levy_due(int32_t levy)
{
    return least(100, divide_up(levy, LEVY_TURNS));
}

static inline bool can_embark(const Civ *civ)
{
    return civ_effect(civ, EFFECT_EMBARK, NONE) > 0;
}

/* NONE is known to all. */
static inline bool civ_knows(const Civ *civ, TechId tech)
{
    return tech == NONE || civ->facts.knows[tech];
}

/* The AI's skill with a civilization: by the set-up, or else its [civ], or else the difficulty. Not
 * for the barbarians. */
const SkillRule *civ_skill(const World *world, const Civ *civ);

/* Whether the unit's tech and people allow it; not gear or horses. */
bool civ_knows_unit(const Civ *civ, const UnitRule *unit);
/* Stronger, or as strong and a people's own. */
bool unit_outranks(const UnitRule *unit, const UnitRule *other);
/* Whether the civilization has a working extractor on horses, or needs none. */
bool civ_has_horses(const World *world, const Civ *civ);
bool civ_has_building(const World *world, const Civ *civ, BuildingId building);
/* The civilization's first city with an effect such as EFFECT_WONDER, or NONE. */
CityId civ_city_with(const World *world, const Civ *civ, EffectKind kind);
/* NULL if the civilization has none with that serial. */
const Wave *civ_wave(const Civ *civ, int32_t serial);

int32_t civ_soldiers(const World *world, const Civ *civ);
/* Those within so many hexes. */
int32_t soldiers_near(const World *world, CivId civ, Hex hex, int32_t radius);
/* Scouts count. */
int32_t civ_groups(const World *world, const Civ *civ);
int32_t civ_citizens(const World *world, const Civ *civ);
/* The civilization's working extractors of a supply. */
int32_t civ_extractor_count(const World *world, const Civ *civ, Supply supply);
/* Gold or science from the civilization's cities each turn, before upkeep. */
int32_t civ_income(const World *world, const Civ *civ, Yield yield);

/* Gold each turn. */
typedef struct {
    int32_t groups, buildings;
} Upkeep;

Upkeep civ_upkeep(const World *world, const Civ *civ);
/* Income less upkeep. */
int32_t civ_profit(const World *world, const Civ *civ);
typedef enum {
    SCORE_CITIES,
    SCORE_CITIZENS,
    SCORE_TOWERS,
    SCORE_TECHS,
    SCORE_SOLDIERS,
    SCORE_KILLS,
    SCORE_CAMPS,
    SCORE_RELICS,
    SCORE_PART_COUNT
} ScorePart;

extern const char *const SCORE_PART_NAMES[SCORE_PART_COUNT];

int32_t score_part(const World *world, const Civ *civ, ScorePart part);
/* The sum of those: the score as it stands; see final_score() for a finished game. */
int32_t civ_score(const World *world, const Civ *civ);
/* Whether the next ruin that it enters gives a draft, and not gold. */
bool ruin_holds_relic(const World *world, const Civ *civ);
/* What each soldier that it equips adds to its `levy`. */
int32_t recruit_levy(const World *world, const Civ *civ);
/* What a levy comes to with so many more recruits. */
int32_t levy_after(const World *world, const Civ *civ, int32_t levy, Centi recruits);
/* The points for the civilization's next great person. */
int32_t great_cost(const World *world, const Civ *civ, EarnedBy source);

/* To a realm that knows so many others. */
int32_t tech_cost(const World *world, TechId tech, int32_t known);
/* Unknown, with all that the tech requires known. */
bool tech_is_open(const Rules *rules, const Civ *civ, TechId tech);
/* The open tech to learn next on the way to `goal`; NONE if that is known or NONE. */
TechId tech_toward(const Rules *rules, const Civ *civ, TechId goal);

/* Recomputes what follows from techs, relics and buildings, and what that changes in its cities. */
void civ_refresh(World *world, Civ *civ);
/* The same, for a caller that goes on to refresh all its cities and pieces. */
void civ_refresh_alone(World *world, Civ *civ);

#endif
