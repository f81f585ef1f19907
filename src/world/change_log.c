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

bool map_edits_since(const MapEdits *edits, uint64_t read, IdList *hexes)
{
    hexes->count = 0;
    if (edits->count - read > MAP_EDITS_KEPT)
        return false;
    for (; read < edits->count; read++)
        ARRAY_PUSH(*hexes, edits->hexes[read % MAP_EDITS_KEPT]);
    id_list_sort(hexes);
    return true;
}

void map_edits_replace(MapEdits *edits, const MapEdits *old)
{
    edits->count = old->count + MAP_EDITS_KEPT + 1;
}

void change_log_free(ChangeLog *changes)
{
    for (CivId civ = 0; civ < MAX_CIVS; civ++)
        ARRAY_FREE(changes->hexes[civ]);
    free(changes->noted);
    *changes = (ChangeLog){0};
}
