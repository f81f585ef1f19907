#include "match/default_standing_order.h"

bool is_without_orders(const Piece *piece)
{
    return piece->stance == STANCE_NONE && piece->job.kind == JOB_NONE && piece->wave == 0 &&
           piece->post == NONE;
}

static bool awaits_wave(const World *world, CivId civ)
{
    EACH_WAVE_AGAINST (wave, sender, world, civ)
        if (wave->arrival - world->turn <= WARNING_TURNS)
            return true;
    return false;
}

Stance default_stance_of(const MatchState *match, const Piece *piece)
{
    /* The pieces of a drawn scenario were put where they are for a reason. */
    if (!is_without_orders(piece) || piece->tag.rule != NONE ||
        id_list_has(&match->in_hand, piece->tag.serial))
        return STANCE_NONE;
    Role role = unit_of(&match->world, piece)->role;
    if (role == ROLE_SCOUT)
        return awaits_wave(&match->world, piece->civ) ? STANCE_NONE : STANCE_EXPLORE;
    return role == ROLE_WORKER ? STANCE_AUTOMATE : STANCE_NONE;
}
