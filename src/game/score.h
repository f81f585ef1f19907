/* Who is winning, and what a finished game scores. */
#ifndef HEXREACH_GAME_SCORE_H
#define HEXREACH_GAME_SCORE_H

#include "world/world.h"

/* The barbarians are not among them. */
CivSet living_civs(const World *world);
/* The living civilization of `among` with the best score, or NONE. */
CivId leader_among(const World *world, CivSet among);
/* Whether the civilization is on the winning team of a finished game, and not out of it. */
bool civ_has_won(const World *world, CivId civ);
/* False for a generated world in which all realms are on one team. A scenario sets its own task. */
bool has_opposing_teams(const World *world);
/* The percent by which the difficulty scales a human seat's final score. It is over 100 only with a
 * rival led by the AI and none given another skill, since it is the rivals that a difficulty
 * strengthens. */
int32_t score_scale(const World *world, CivId id);
/* The score that is shown and recorded everywhere: civ_score() while the game goes on, and once it
 * is over that with the bonuses for winning, times score_scale(). */
int32_t final_score(const World *world, CivId id);
/* The turn at whose end the civilization's Beacon wins, or NONE. */
int32_t claim_win_turn(const World *world, const Civ *civ);

static inline bool is_wonder(const BuildingRule *building)
{
    return building->effects.kinds & effect_bit(EFFECT_WONDER);
}

/* Lit, or still rising. */
static inline bool city_holds_claim(const World *world, const City *city)
{
    return civ_of(world, city->civ)->claim_city == id_of_city(world, city);
}

/* The turn in which the civilization's Beacon, lit or still rising, would win as things go; or
 * NONE. */
int32_t expected_win_turn(const World *world, const Civ *civ);
/* The same, but NONE unless that is in time to win the game. */
int32_t timely_win_turn(const World *world, const Civ *civ);
bool is_raising_a_wonder(const World *world, const City *city);

/* The turn in which a city's Beacon would win if it were built next; or NONE. */
int32_t wonder_win_turn_at(const World *world, const City *city, Build beacon);

/* Of the cities that began as capitals. */
typedef struct {
    int32_t held[MAX_CIVS + 1]; /* by CivId */
    int32_t total;
} Capitals;

Capitals count_capitals(const World *world);

#endif
