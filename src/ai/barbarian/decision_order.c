/* The order in which the barbarians decide. */
#include "ai/barbarian/turn_state.h"

/* Lower ranks decide first. Prisoners lead, nearest a camp first, so that their escorts can follow.
 * Then come the groups near a civilian or an empty camp, nearest first, so that the claim falls to
 * the best placed; then archers, to soften what the others will charge. */
enum { RANK_PRISONER = -NO_SCENT - 1, LURE_RADIUS = MAX_SIGHT, RANK_ARCHER, RANK_OTHER };

static void hasten_groups_near(Horde *horde, const World *world, Hex lure)
{
    if (horde->safety.at[lure] == 0)
        return;
    EACH_WITHIN (hex, world->grid, lure, LURE_RADIUS) {
        PieceId group = world->spots[hex].group;
        if (group != NONE)
            horde->ranks.items[group] =
                least(horde->ranks.items[group], distance(world, hex, lure));
    }
}

static void rank_pieces(Horde *horde, const World *world)
{
    ARRAY_RESIZE(horde->ranks, world->pieces.count);
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        bool shoots = unit_of(world, piece)->range > 0 && horde->danger.at[piece->hex] > 0;
        int32_t rank = shoots ? RANK_ARCHER : RANK_OTHER;
        horde->ranks.items[id] = piece_is_group(piece)
                                     ? rank
                                     : RANK_PRISONER + scent_steps(&horde->to_camps, piece->hex);
    }
    EACH (const Camp, camp, world->wilds.camps)
        if (is_empty_camp(world, camp->hex))
            hasten_groups_near(horde, world, camp->hex);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && !piece_is_group(piece) && is_lone_civilian(world, piece->hex))
            hasten_groups_near(horde, world, piece->hex);
}

typedef struct {
    PieceId piece;
    int32_t rank, pillage, serial;
} Place;

/* Within a rank, those closest to rich pickings choose among them first. */
static int compare_places(const void *a, const void *b)
{
    const Place *one = a, *other = b;
    if (one->rank != other->rank)
        return compare_numbers(one->rank, other->rank);
    if (one->pillage != other->pillage)
        return compare_numbers(other->pillage, one->pillage);
    return compare_numbers(one->serial, other->serial);
}

void horde_settle_order(Horde *horde, const World *world)
{
    const IdList *pieces = &civ_of(world, barbarians_of(world))->facts.pieces;
    ARRAY(Place) places = {0};
    rank_pieces(horde, world);
    EACH_ID (id, *pieces) {
        const Piece *piece = piece_of(world, id);
        ARRAY_PUSH(places, (Place){id, horde->ranks.items[id], horde->pillage.at[piece->hex],
                                   piece->tag.serial});
    }
    ARRAY_SORT(places, compare_places);
    horde->order.count = 0;
    EACH (const Place, place, places)
        ARRAY_PUSH(horde->order, place->piece);
    ARRAY_FREE(places);
}
