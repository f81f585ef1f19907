/* Advice on what a person could go out and take, and with whom, by the estimates that the rivals
 * use. It changes nothing. */
#ifndef HEXREACH_AI_AUTOMATION_TARGET_ADVICE_H
#define HEXREACH_AI_AUTOMATION_TARGET_ADVICE_H

#include "ai/strategy/rival.h"

typedef enum { PRIZE_CITY, PRIZE_EXTRACTOR, PRIZE_TOWER, PRIZE_CAMP, PRIZE_RUIN } PrizeKind;

/* The first so many groups of list_groups_for_plan(). */
typedef struct {
    int32_t groups, soldiers, power;
    int32_t turns;     /* about how long it would take to get there */
    bool takes_cities; /* some of it fights hand to hand */
    bool is_spare;     /* all of it is */
} Party;

typedef enum { ODDS_GOOD, ODDS_EVEN, ODDS_POOR } Odds;

typedef struct {
    PrizeKind kind;
    Hex hex;
    int32_t away;  /* hexes from the person's nearest city */
    int32_t guard; /* the strength that is known or guessed to be there */
    bool vital;    /* a victory could turn on it, or it is the mark of an ambition */
    /* The fewest spare groups that have `party_odds`; failing that, all the spare ones. */
    Party party;
    Odds odds;
    bool in_reach; /* the odds are good, and the march is short or the target vital */
} Target;

typedef ARRAY(Target) TargetList;

/* Replaces the list with the nearest few of each kind at which no wave of the person's is aimed,
 * and cities, where a second may join it: the vital first, then those in reach, each soonest first.
 * `sightings` is what they remember. */
void advise_targets(TargetList *targets, Turn *turn, const SeenGroups *sightings);
/* `order` is what list_groups_for_plan() gives for the hex. */
Party party_of(const World *world, Paths *paths, const IdList *order, int32_t groups, Hex hex);
Odds party_odds(const Rules *rules, const Party *party, const Target *target);

#endif
