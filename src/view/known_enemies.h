/* What a view shows of enemies: their pieces, cities, waves and claims. For view.c. */
#ifndef HEXREACH_VIEW_KNOWN_ENEMIES_H
#define HEXREACH_VIEW_KNOWN_ENEMIES_H

#include "view/view.h"

static inline CivSet allies_of(const View *view, const World *real)
{
    return civ_of(real, view->civ)->facts.allies;
}

static inline bool is_ally(const View *view, const World *real, CivId civ)
{
    return allies_of(view, real) & civ_bit(civ);
}

extern const City UNKNOWN_CITY;

/* Who it is, and no more. */
Civ unknown_civ(const View *view, const Civ *civ);
Piece enemy_piece(const World *real, const Piece *piece);
/* Out of sight a city has the owner and size that it was last seen with, and no buildings. */
void show_enemy_city(View *view, const World *real, CityId id, Tile tile, bool seen);

/* Whose state, pieces in sight and effects have changed. Allies among them are passed over. */
typedef struct {
    CivSet state, pieces, effects;
} EnemyChanges;

/* Once the hexes have been shown. */
void show_enemies(View *view, const World *real, EnemyChanges changes);

#endif
