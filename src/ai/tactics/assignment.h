/* What strategy asks of one group this turn. Tactics decide how the group does it. */
#ifndef HEXREACH_AI_TACTICS_ASSIGNMENT_H
#define HEXREACH_AI_TACTICS_ASSIGNMENT_H

#include "ai/tactics/distance_field.h"

typedef enum {
    BURNS_NOTHING,
    BURNS_SUPPLY, /* an enemy's mines and pastures */
    BURNS_ALL     /* and its other improvements */
} Burning;

typedef struct {
    PieceId group;

    /* Where it should be: on `field` as near to the value `line` as it can get, or else within so
     * many hexes of `goal`. With neither, anywhere will do. */
    const DistanceField *field;
    int32_t line;
    Hex goal;
    int32_t within;
    int32_t cohesion; /* on a field, a hex from `goal` costs this percent of a move besides */
    int32_t shyness;  /* percent more that it minds being open to attack */
    int32_t drive;    /* the percent of its worth that it would give to be a move nearer */
    bool digs_in;     /* if it has nothing else to do */
    bool keeps_off;   /* out of battle, it ends no step on a field beside an enemy in sight */
    bool stays;       /* it does not leave its hex at all */

    /* What the harm that it does is worth, in percent of the harm that it takes. At 0 it does not
     * attack. It attacks no city but its focus, unless the city would fall. */
    int32_t keenness;
    Hex focus; /* what it was sent against, or NONE */
    int32_t focus_keenness;
    CivSet spared; /* whose things it leaves alone */
    Burning burns;
} Assignment;

typedef ARRAY(Assignment) AssignmentList;

/* To be within so many hexes of `goal`, which may be NONE, and attack nothing. */
static inline Assignment assignment_at(PieceId group, Hex goal, int32_t within, int32_t drive)
{
    return (Assignment){group,          .goal = goal,    .within = within,
                        .drive = drive, .digs_in = true, .focus = NONE};
}

#endif
