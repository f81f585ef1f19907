/* How near each civilization is to each victory, and when a claim to one would win. */
#ifndef HEXREACH_GAME_VICTORY_H
#define HEXREACH_GAME_VICTORY_H

#include "world/world.h"

/* Both are NONE where the figure is kept from whoever is asking. */
typedef struct {
    int32_t has, wanted;
} NeedProgress;

typedef struct {
    NeedProgress needs[NEED_COUNT]; /* zero for what the victory does not ask */
} VictoryProgress;

/* False in an endless game, and where a scenario's own goals replace the victories. */
bool victories_apply(const World *world);
/* Whether the civilization could win it by what it needs, as against by goals. */
bool victory_is_open(const World *world, VictoryId victory, CivId civ);
/* The first turn in which its needs count, for a realm that has come so far. */
int32_t victory_first_turn(const World *world, VictoryId victory, const VictoryProgress *progress);
/* The most turns that its count has left to run, for a realm that has come so far. */
int32_t victory_turns(const VictoryRule *rule, const VictoryProgress *progress);
/* In the real world. `scores` is by CivId, or NULL for the scores as they are now. */
VictoryProgress victory_progress(const World *world, VictoryId victory, CivId civ,
                                 const int32_t *scores);
/* Takes out of a civilization's progress what `viewer` may not know. */
void hide_secret_needs(VictoryProgress *progress, const World *world, CivId civ, CivId viewer);
/* Whether all that it needs is there, leaving out `but`, which may be NEED_COUNT. */
bool needs_are_met(const VictoryProgress *progress, VictoryNeed but);
/* From 0 to 100: the mean of how far each known need is met. */
int32_t progress_percent(const VictoryProgress *progress);

/* The victory that the civilization has claimed, or is raising a wonder for; or NONE. */
VictoryId claimed_victory(const World *world, const Civ *civ);
/* How many more towers it must take before its claim's turns are counted. */
int32_t towers_lacking(const World *world, const Civ *civ);
/* Whether it has a claim that needs towers, and enough of them. `id` may be NONE. */
bool claim_rests_on_towers(const World *world, CivId id);
/* The turn at whose end its claim wins if nothing pauses it; NONE if it has made none. */
int32_t claim_win_turn(const World *world, const Civ *civ);
/* The same, or while its wonder is rising the turn in which that would win as things go. */
int32_t expected_win_turn(const World *world, const Civ *civ);
/* The same, but NONE unless that is in time to win the game. */
int32_t timely_win_turn(const World *world, const Civ *civ);

/* Made, or waiting only for the wonder that is rising there. */
static inline bool city_holds_claim(const World *world, const City *city)
{
    return civ_of(world, city->civ)->claim_city == id_of_city(world, city);
}

/* The wonder of which the city is building any stage, or NONE. */
BuildingId wonder_in_progress(const World *world, const City *city);
/* Whether the city is building a wonder's last stage. */
bool is_raising_a_wonder(const World *world, const City *city);
/* How long a finished wonder must stand. */
int32_t wonder_turns(const Rules *rules);
/* The turn in which a wonder's last stage would win if the city built it next; or NONE. */
int32_t wonder_win_turn_at(const World *world, const City *city, Build wonder);
/* The first stage of a wonder that the city lacks; NONE if it has them all. */
BuildingId next_stage(const World *world, const City *city, BuildingId wonder);

#endif
