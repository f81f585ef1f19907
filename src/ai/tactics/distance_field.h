/* The moves from each hex of a small area to one place, so that many groups can head there by
 * every lane without a search each. */
#ifndef HEXREACH_AI_TACTICS_DISTANCE_FIELD_H
#define HEXREACH_AI_TACTICS_DISTANCE_FIELD_H

#include "world/pathfinding.h"

enum { FIELD_SIDE = 40, OFF_FIELD = INT16_MAX };

typedef struct {
    const Grid *grid;
    Point corner;
    int16_t moves[FIELD_SIDE][FIELD_SIDE]; /* by row and column, in twelfths of a move */
    IdList hexes;                          /* those on the field, nearest first */
} DistanceField;

/* Fills a zeroed field with the moves to the `mover`'s hex, for each hex around `centre` that the
 * mover may enter. Replaces the results of the last search for paths. */
void field_fill(DistanceField *field, const World *world, Paths *paths, const Mover *mover,
                Hex centre);
void field_free(DistanceField *field);

/* OFF_FIELD for a hex that is outside it or has no way to its end. */
static inline int32_t field_moves(const DistanceField *field, Hex hex)
{
    Point at = hex_point(field->grid, hex);
    uint32_t x = (uint32_t)(at.x - field->corner.x), y = (uint32_t)(at.y - field->corner.y);
    return x < FIELD_SIDE && y < FIELD_SIDE && field->moves[y][x] ? field->moves[y][x] - 1
                                                                  : OFF_FIELD;
}

#endif
