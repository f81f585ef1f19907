#include "world/change_log.h"

void change_log_follow(ChangeLog *changes, CivId civ, int32_t hexes)
{
    if (!changes->noted)
        changes->noted = NEW(CivSet, hexes);
    changes->followers |= civ_bit(civ);
}

void change_log_clear(ChangeLog *changes, CivId civ)
{
    EACH_ID (hex, changes->hexes[civ])
        changes->noted[hex] &= ~civ_bit(civ);
    changes->hexes[civ].count = 0;
    changes->civs[civ] = changes->effects[civ] = 0;
}

void change_log_free(ChangeLog *changes)
{
    for (CivId civ = 0; civ < MAX_CIVS; civ++)
        ARRAY_FREE(changes->hexes[civ]);
    free(changes->noted);
    *changes = (ChangeLog){0};
}
