#include "ai/tactics/distance_field.h"

/* A hex holds one more than its moves, so that a zeroed field is empty. */
void field_fill(DistanceField *field, const World *world, Paths *paths, const Mover *mover,
                Hex centre)
{
    Point middle = hex_point(world->grid, centre);
    field->grid = world->grid;
    field->corner = (Point){middle.x - FIELD_SIDE / 2, middle.y - FIELD_SIDE / 2};
    EACH_ID (hex, *paths_reach(paths, world, mover, NONE)) {
        Point at = hex_point(world->grid, hex);
        uint32_t x = (uint32_t)(at.x - field->corner.x), y = (uint32_t)(at.y - field->corner.y);
        if (x >= FIELD_SIDE || y >= FIELD_SIDE)
            continue;
        field->moves[y][x] = (int16_t)(1 + least(paths_effort(paths, hex), OFF_FIELD - 2));
        ARRAY_PUSH(field->hexes, hex);
    }
}

void field_free(DistanceField *field)
{
    ARRAY_FREE(field->hexes);
}
