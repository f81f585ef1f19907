/* The moments of a game that moved the chances of winning most. */
#ifndef HEXREACH_SPECTATOR_TURNING_POINTS_H
#define HEXREACH_SPECTATOR_TURNING_POINTS_H

#include "spectator/commentary/commentary.h"
#include "store/scores/run_story.h"

enum { TURNING_POINTS = 3 };

typedef struct {
    const Remark *remark; /* borrowed from the commentary */
    CivId civ;            /* whose chance it moved, or NONE in a game without chances */
    int32_t before, after;
} TurningPoint;

/* Sets up to TURNING_POINTS in order of time, and returns how many. */
int32_t find_turning_points(const Commentary *commentary, const World *world, TurningPoint *points);
/* " (Karth from 31% to 58%)", to follow its remark; or "". */
Line swing_line(const World *world, const TurningPoint *point);
/* Those of one civilization's chance, or with NONE of any, in a finished game with this world; none
 * if the replay cannot be read. */
Turnings turnings_of_run(const Text *replay, const World *world, CivId civ);

#endif
