#include "spectator/rival_heat.h"

#include "ai/strategy/enemy_estimates.h"
#include "game/combat/fight.h"

const char *rival_heat_legend(HeatMapKind kind)
{
    static const char *const LEGENDS[HEAT_COUNT] = {
        [HEAT_ALLIES] = "its own strength",
        [HEAT_ENEMIES] = "the danger that it sees",
        [HEAT_PILLAGE] = "the enemies that it believes are under the fog",
        [HEAT_CAMP_SITES] = "where it would found a city"};
    return LEGENDS[kind];
}

static void spread_power(Influence *map, const World *world, const Piece *group)
{
    influence_spread(map, world->grid, group->hex, group_power(world, group),
                     world->rules->barbarians.strength_radius);
}

void rival_heat_map(Influence *map, const View *view, const RivalMind *mind, HeatMapKind kind)
{
    const World *world = &view->world;
    influence_clear(map, world->grid);
    if (kind == HEAT_ENEMIES) {
        influence_of_enemies(map, world, view->civ);
    } else if (kind == HEAT_CAMP_SITES) {
        advise_sites(map, world, civ_of(world, view->civ));
    } else if (kind == HEAT_ALLIES) {
        EACH (const Piece, piece, world->pieces)
            if (piece_is_group(piece) && are_allies(world, view->civ, piece->civ))
                spread_power(map, world, piece);
    } else {
        EACH (const SeenGroup, seen, mind->sightings) {
            const Piece group = piece_as_seen(seen);
            if (!civ_sees(world, view->civ, seen->hex))
                spread_power(map, world, &group);
        }
    }
}
