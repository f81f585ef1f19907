#include "view/threat.h"

#include "view/known.h"

/* Counts an enemy on each hex within `range` on which it has not been counted yet. */
static void add_danger(DangerMap *danger, IdList *counted, const World *world, Hex from,
                       int32_t range)
{
    EACH_WITHIN (hex, world->grid, from, range)
        if (!id_list_has(counted, hex)) {
            ARRAY_PUSH(*counted, hex);
            danger->strike.at[hex]++;
        }
}

/* The search goes by what the threatened side knows of the ground. */
static void add_group_danger(DangerMap *danger, const World *world, Paths *paths, CivId civ,
                             const Piece *group)
{
    Mover mover = mover_of(world, group);
    mover.civ = civ;
    mover.moves = mover.full_moves;
    mover.through_fog = false;
    mover.ignores_pieces = true;
    const IdList *reach = paths_reach(paths, world, &mover, 1);
    IdList counted = {0};
    EACH_ID (from, *reach) {
        danger->capture.at[from]++;
        if (paths_moves_left(paths, from) > 0)
            add_danger(danger, &counted, world, from, strike_range(world, group));
    }
    ARRAY_FREE(counted);
}

void danger_map_compute(DangerMap *danger, const World *world, Paths *paths, CivId civ)
{
    influence_clear(&danger->strike, world->grid);
    influence_clear(&danger->capture, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && civ_sees(world, civ, piece->hex) &&
            may_attack(world, piece->civ, civ))
            add_group_danger(danger, world, paths, civ, piece);
    EACH_CITY (city, world)
        if (civ_sees(world, civ, city->hex) && may_attack(world, city->civ, civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                danger->strike.at[hex]++;
}

void danger_map_free(DangerMap *danger)
{
    influence_free(&danger->strike);
    influence_free(&danger->capture);
}

int32_t captors_at(const DangerMap *danger, const World *world, CivId civ, Hex hex)
{
    const Piece *group = shown_group(world, civ, hex);
    bool sheltered = shown_city(world, civ, hex) || (group && are_allies(world, civ, group->civ));
    return sheltered ? 0 : danger->capture.at[hex];
}
