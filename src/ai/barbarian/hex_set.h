/* A set of hexes, a bit for each, in which those near a place are found without visiting the rest.
 */
#ifndef HEXREACH_AI_BARBARIAN_HEX_SET_H
#define HEXREACH_AI_BARBARIAN_HEX_SET_H

#include "base/array.h"
#include "base/hex.h"

/* Zeroed HexSet must be cleared before use. */
typedef struct {
    ARRAY(uint64_t) words;
    IdList found;
} HexSet;

void hex_set_clear(HexSet *set, const Grid *grid);
void hex_set_free(HexSet *set);
void hex_set_put(HexSet *set, Hex hex, bool marked);
/* In the order of their indices. Good until these marks are next asked. */
const IdList *hex_set_within(HexSet *set, const Grid *grid, Hex centre, int32_t radius);

#endif
