/* A small flat copy of one fight, filled from a view, on which plans are cheap to try. Worth is
 * counted in hundredths of the units of group_power(). For use within src/ai/tactics. */
#ifndef HEXREACH_AI_TACTICS_BATTLE_H
#define HEXREACH_AI_TACTICS_BATTLE_H

#include "ai/tactics/assignment.h"
#include "ai/tactics/tactics.h"
#include "game/combat/damage.h"

enum {
    MAX_MOVERS = 16, /* own groups that one battle gives orders to */
    MAX_A_SIDE = 32, /* groups and cities */
    MAX_FIGHTERS = 2 * MAX_A_SIDE,
    MAX_PLACES = 512, /* hexes */
    MAX_STANDS = 32,  /* hexes from which one enemy could attack */
    NOWHERE = 0,      /* the place of any hex that is not in the battle; no one is ever on it */
    NO_FIGHTER = -1,
    OWN_SIDE = 1,
    RESULT_BITS = 10
};

/* A bit for each fighter. */
typedef uint64_t FighterSet;

/* A hex of the battle. */
typedef struct {
    Hex hex;
    int16_t around[DIRECTIONS]; /* places */
    int8_t city;                /* the fighter, if a city stands here */
    bool keeps_garrison;
    bool water, fixed; /* `fixed`: a friend that this battle cannot move is here */
    uint32_t strikers; /* a bit for each enemy that could attack it, were its way clear */
} Place;

/* A place from which an enemy could attack in its turn, and the steps that lead there. */
typedef struct {
    int16_t place;
    int8_t from[2];       /* earlier stands; the second may repeat the first */
    int16_t beside[2][2]; /* for each, the places where a group would halt that step */
} Stand;

/* One thing that a mover could do with its turn. */
typedef struct {
    int16_t place;
    int8_t target; /* or NO_FIGHTER */
    bool pillages;
    int16_t keenness;
    int32_t worth; /* of all that does not depend on the other movers' options */
} Option;

/* A group or a city. */
typedef struct {
    Piece piece;                  /* of a city, only `civ` and `hex` */
    const Assignment *assignment; /* of a mover */
    CombatStats start;            /* its strength is before any modifier, unless it is a city */
    int16_t place;
    int8_t side; /* OWN_SIDE, or a higher number for each team of enemies */
    bool unseen; /* it is only guessed to be here, and cannot be attacked */
    bool city, shoots, naval, takes_cities;
    int32_t range;
    int32_t flanking, dug_in; /* percent: for each flanker, and if it stays and rests */
    int32_t worth;            /* of each point of a city's health; of a whole soldier */
    int32_t worth_alive;      /* lost with the last soldier, or with the city */
    int32_t first, count;     /* of a mover's options, or of an enemy's stands */
} Fighter;

typedef struct {
    int16_t field, ground;
} PlaceBonus;

/* What can become of a fighter as a plan is played out. */
typedef struct {
    int16_t soldiers, health, place;
    bool rests; /* it has neither moved nor attacked, and so is dug in */
} Condition;

/* The worth that an attack takes from the defender and from the attacker. */
typedef struct {
    int32_t dealt, taken;
} Losses;

/* What one attack comes to. */
typedef struct {
    uint64_t who, how;              /* the key by which it is kept */
    int16_t soldiers[2], health[2]; /* left to the attacker and to the defender */
    Losses losses;
    bool takes_city;
} Result;

/* Movers come first among the fighters, then other friends, then enemies. */
typedef struct Battle {
    Turn *turn;
    const World *world;
    Fighter fighters[MAX_FIGHTERS];
    Condition conditions[MAX_FIGHTERS]; /* before any plan */
    int32_t movers, friends, count;
    int8_t strike_order[MAX_FIGHTERS]; /* the movers, and from `friends` on the enemies */
    Place places[MAX_PLACES];
    int32_t place_count;
    int8_t occupants[MAX_PLACES]; /* the groups that no plan moves */
    int8_t lines[MAX_PLACES];     /* see line_held() */
    ARRAY(Option) options;        /* each mover's best first */
    ARRAY(Stand) stands;
    /* By place, then enemy: a bit for each of its stands from which it could attack the place. */
    uint32_t covers[MAX_PLACES][MAX_A_SIDE];

    /* Worked out when first needed. */
    FighterSet matched[MAX_FIGHTERS];
    int16_t matchups[MAX_FIGHTERS][MAX_FIGHTERS][2]; /* the attacker's bonus, then the defender's */
    ARRAY(PlaceBonus) bonuses;                       /* by fighter, then place */
    Centi garrisoned[MAX_FIGHTERS][MAX_A_SIDE]; /* a friendly city's strength with a friend in it */
    Result results[1 << RESULT_BITS];
    int32_t result_bits; /* a brief search keeps to the first few, which stay in the cache */
    uint32_t serial;     /* counts the fillings, so that no result outlives its own */

    int32_t line_soldiers;
    int32_t caution; /* the percent of the enemy's reply that counts */
    int32_t tried;   /* plans played out */
} Battle;

/* An option for each mover, by its place in the battle's list. No two are on one place. */
typedef struct {
    int32_t options[MAX_MOVERS];
    int32_t worth;
} Plan;

static inline bool is_enemy(const Battle *battle, int32_t fighter)
{
    return fighter >= battle->friends;
}

/* The group's side, if with so many soldiers on a place it can flank and halt enemies; or 0. */
static inline int8_t line_held(const Battle *battle, int32_t group, int32_t soldiers, int32_t place)
{
    const Fighter *fighter = &battle->fighters[group];
    bool holds =
        soldiers >= battle->line_soldiers && (fighter->naval || !battle->places[place].water);
    return holds ? fighter->side : 0;
}

static inline const Option *option_in(const Battle *battle, const Plan *plan, int32_t mover)
{
    return &battle->options.items[plan->options[mover]];
}

/* How many hexes off an enemy group is expected to strike next turn. A skill with no foresight does
 * not expect it to move first. */
int32_t expected_reach(const Turn *turn, const Piece *enemy);

/* Fills a battle for some assignments, with whoever could take part. It may have been filled
 * before, or be zeroed. Replaces the results of the last search for paths. */
void battle_fill(Battle *battle, Turn *turn, const Assignment *const *movers, int32_t count);
/* Whether the ground lets a fighter attack from one place another that is within its range. */
bool ground_allows_attack(const Battle *battle, const Fighter *fighter, int32_t from,
                          int32_t target);
void battle_free(Battle *battle);
/* Adds a mover's options, from the hexes that it can reach with so many moves left. */
typedef struct {
    int16_t place, moves_left;
} Reach;
void battle_add_options(Battle *battle, int32_t mover, const Reach *reach, int32_t count);

/* What the fighter is worth with so many soldiers of such health. */
static inline int32_t fighter_worth(const Battle *battle, const Fighter *fighter, int32_t soldiers,
                                    int32_t health)
{
    if (fighter->city)
        return saturate((int64_t)fighter->worth * health);
    int32_t lasting = battle->turn->rules->tactics.wounded_worth;
    int64_t share = lasting * FULL_HEALTH + (100 - lasting) * health;
    return soldiers == 0 ? 0
                         : saturate(fighter->worth_alive + (int64_t)fighter->worth * soldiers *
                                                               share / (100 * FULL_HEALTH));
}

/* Plays out a plan and the enemy's best reply, and returns the plan's worth. `forecast` may be
 * NULL. */
int32_t battle_play(Battle *battle, const Plan *plan, Forecast *forecast);
/* Sets what each of the plan's own attacks comes to, in the order of striking. */
void battle_foresee(Battle *battle, const Plan *plan, Blow blows[MAX_MOVERS]);
/* Whether the plan's own attacks destroy an enemy. */
bool battle_kills(Battle *battle, const Plan *plan);
/* The losses of one attack between fighters on these places, as they are now and with no other
 * mover about. */
Losses battle_try_attack(Battle *battle, int32_t attacker, int32_t from, int32_t defender,
                         int32_t on);

/* Sets `best`, and `runner_up` to the best plan of another kind or to the same. */
void battle_search(Battle *battle, int32_t effort, Plan *best, Plan *runner_up);
/* What a plan comes to, but for its forecast. */
PlanSummary plan_outline(const Battle *battle, const Plan *plan);

#endif
