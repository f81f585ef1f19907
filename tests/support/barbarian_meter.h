/* Measures how barbarians behave, from a game's events. */
#ifndef HEXREACH_TESTS_SUPPORT_BARBARIAN_METER_H
#define HEXREACH_TESTS_SUPPORT_BARBARIAN_METER_H

#include "match/match.h"

enum { STUCK_TURNS = 10, RELIEF_TURNS = 3 };

/* One piece's recent decisions. */
typedef struct {
    Hex hexes[2];         /* where the piece made the last two, latest first */
    int32_t paced, idled; /* turns in a row */
    bool busy;            /* the piece fought or pillaged since the last */
    bool has_struck;      /* or ever */
} PieceTrack;

/* A camp that lost its garrison with a group near by. */
typedef struct {
    Hex hex;
    int32_t turn;
    bool had_chance; /* a turn of the barbarians has begun since */
} EmptiedCamp;

/* A zeroed BarbarianMeter is ready. The counts add up over any number of games. */
typedef struct {
    int32_t decisions, goals[GOAL_COUNT];
    int32_t outbid; /* decisions for a goal that was not the highest */
    int32_t camps, camps_seen, camps_over, cleared;
    int32_t vacated, manned, lost; /* lost: cleared before relief came */
    int32_t neglected;             /* still empty, with a fit group near by */
    int32_t taken_at_once; /* cleared before the barbarians could move; not counted in `vacated` */
    int32_t attacks, bad_trades;
    int32_t pacing, idling; /* spells of STUCK_TURNS */
    Event stuck;            /* the decision that completed the last of those */
    int32_t spawned, pillaged, captured, sacked;
    int32_t walls_sacked; /* of those, the cities with both walls and a garrison */
    int32_t blows_taken, ships, ships_used, landings;
    int32_t strongholds, warbands, chieftains_slain, ransoms, hires;
    int32_t first_sight; /* the turn in which this game's first seat saw an enemy group, or 0 */

    ARRAY(PieceTrack) tracks; /* by serial */
    ARRAY(EmptiedCamp) vacancies;
    IdList garrisoned; /* hexes of the camps that had a group at the last event */
} BarbarianMeter;

EventListener barbarian_meter_listener(BarbarianMeter *meter);
/* Forgets the game, and keeps the counts. */
void barbarian_meter_free(BarbarianMeter *meter);

/* From a lone camp on open ground, in so many games: the thousandths of all steps that end in each
 * sixth of the map. */
void measure_directions(uint64_t first_seed, int32_t games, int32_t shares[DIRECTIONS]);

#endif
