/* What the enemies in sight could do to a group in their next turn, wherever it chose to stand.
 * Each strikes only once, so a group is charged only for offering one a better blow than it has. */
#ifndef HEXREACH_AI_STRATEGY_EXPECTED_DAMAGE_H
#define HEXREACH_AI_STRATEGY_EXPECTED_DAMAGE_H

#include "ai/turn_context.h"

/* An enemy group or city. */
typedef struct {
    Hex hex;
    int32_t serial; /* of the group; 0 for a city */
    int32_t gain;   /* by its best blow at the groups that have taken their ground */
    int32_t victim; /* the serial of the group that the next two were worked out for */
    int32_t dealt, taken;
} EnemyAttacker;

typedef struct {
    Hex hex;
    int32_t striker;
    int32_t next; /* the next cover of the same hex, from 1; or 0 */
} ThreatenedHex;

typedef struct {
    Turn *turn;
    ARRAY(EnemyAttacker) strikers;
    ARRAY(ThreatenedHex) covers;
} ThreatMap;

/* Notes where an enemy could strike. Each replaces the results of the last search for paths. */
void threat_map_add_group(ThreatMap *threats, const Piece *foe);
void threat_map_add_city(ThreatMap *threats, const City *city);
/* Forgets them all. Only one ThreatMap of a Turn may hold any at a time. */
void threat_map_clear(ThreatMap *threats);
void threat_map_free(ThreatMap *threats);

bool threat_map_covers(const ThreatMap *threats, Hex hex);
/* The strength that the army stands to lose, net, if the group ends its turn on the hex. Whatever
 * is on `ignored`, which may be NONE, is taken to be gone. */
int32_t threat_map_expected_loss(ThreatMap *threats, const Piece *group, Hex hex, Hex ignored);
/* The group will stay where it now is. */
void threat_map_commit_group(ThreatMap *threats, const Piece *group);

#endif
