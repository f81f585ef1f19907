/* What the enemies in sight could do to a group in their next turn, wherever it chose to stand.
 * Each strikes only once, so a group is charged only for offering one a better blow than it has. */
#ifndef HEXREACH_BASELINE_STRATEGY_EXPECTED_DAMAGE_H
#define HEXREACH_BASELINE_STRATEGY_EXPECTED_DAMAGE_H

#include "turn_context.h"

/* An enemy group or city. */
typedef struct {
    Hex hex;
    int32_t serial; /* of the group; 0 for a city */
    int32_t gain;   /* by its best blow at the groups that have taken their ground */
    int32_t victim; /* the serial of the group that the next two were worked out for */
    int32_t dealt, taken;
} Striker;

typedef struct {
    Hex hex;
    int32_t striker;
    int32_t next; /* the next cover of the same hex, from 1; or 0 */
} Cover;

typedef struct {
    Turn *turn;
    ARRAY(Striker) strikers;
    ARRAY(Cover) covers;
} Peril;

/* Notes where an enemy could strike. Each replaces the results of the last search for paths. */
void old_peril_add_group(Peril *peril, const Piece *foe);
void old_peril_add_city(Peril *peril, const City *city);
/* Forgets them all. Only one Peril of a Turn may hold any at a time. */
void old_peril_clear(Peril *peril);
void old_peril_free(Peril *peril);

bool old_peril_covers(const Peril *peril, Hex hex);
/* The strength that the army stands to lose, net, if the group ends its turn on the hex. Whatever
 * is on `ignored`, which may be NONE, is taken to be gone. */
int32_t old_peril_cost(Peril *peril, const Piece *group, Hex hex, Hex ignored);
/* The group will stay where it now is. */
void old_peril_accept(Peril *peril, const Piece *group);

#endif
