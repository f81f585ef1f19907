/* The order in which the barbarians decide. */
#include "ai/barbarian/turn_state.h"

/* Lower ranks decide first. Prisoners lead, nearest a camp first, so that their escorts can follow,
 * and chieftains for the same reason. Then come the groups near a civilian or an empty camp,
 * nearest first, so that the claim falls to the best placed; then archers, to soften what the
 * others will charge. */
enum {
    RANK_PRISONER = -NO_DISTANCE - 1,
    RANK_CHIEFTAIN = -1,
    LURE_RADIUS = MAX_SIGHT,
    RANK_ARCHER,
    RANK_OTHER
};

static void rank_groups_near_lure(BarbarianTurn *shared, const World *world, Hex lure)
{
    if (shared->safety.at[lure] == 0)
        return;
    EACH_WITHIN (hex, world->grid, lure, LURE_RADIUS) {
        PieceId group = world->spots[hex].group;
        if (group != NONE)
            shared->ranks.items[group] =
                least(shared->ranks.items[group], distance(world, hex, lure));
    }
}

static void rank_pieces(BarbarianTurn *shared, const World *world)
{
    ARRAY_RESIZE(shared->ranks, world->pieces.count);
    shared->chieftains.count = 0;
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        bool shoots = unit_of(world, piece)->range > 0 && shared->danger.at[piece->hex] > 0;
        int32_t rank = shoots ? RANK_ARCHER : RANK_OTHER;
        if (piece->tag.chieftain) {
            rank = RANK_CHIEFTAIN;
            ARRAY_PUSH(shared->chieftains, id);
        }
        shared->ranks.items[id] =
            piece_is_group(piece)
                ? rank
                : RANK_PRISONER + distance_map_steps(&shared->to_camps, piece->hex);
    }
    EACH (const Camp, camp, world->wilds.camps)
        if (is_empty_camp(world, camp->hex))
            rank_groups_near_lure(shared, world, camp->hex);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && !piece_is_group(piece) && is_lone_civilian(world, piece->hex))
            rank_groups_near_lure(shared, world, piece->hex);
}

typedef struct {
    PieceId piece;
    int32_t rank, pillage, serial;
} DecisionRank;

/* Within a rank, those closest to rich pickings choose among them first. */
static int compare_decision_ranks(const void *a, const void *b)
{
    const DecisionRank *one = a, *other = b;
    if (one->rank != other->rank)
        return compare_numbers(one->rank, other->rank);
    if (one->pillage != other->pillage)
        return compare_numbers(other->pillage, one->pillage);
    return compare_numbers(one->serial, other->serial);
}

void barbarian_turn_sort_pieces(BarbarianTurn *shared, const World *world)
{
    const IdList *pieces = &civ_of(world, barbarians_of(world))->facts.pieces;
    ARRAY(DecisionRank) places = {0};
    rank_pieces(shared, world);
    EACH_ID (id, *pieces) {
        const Piece *piece = piece_of(world, id);
        ARRAY_PUSH(places, (DecisionRank){id, shared->ranks.items[id],
                                          shared->pillage.at[piece->hex], piece->tag.serial});
    }
    ARRAY_SORT(places, compare_decision_ranks);
    shared->order.count = 0;
    EACH (const DecisionRank, place, places)
        ARRAY_PUSH(shared->order, place->piece);
    ARRAY_FREE(places);
}
