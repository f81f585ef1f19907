#include "world/realm_figures.h"

int32_t camps_known(const World *world, CivId civ)
{
    int32_t known = 0;
    EACH (const Camp, camp, world->wilds.camps)
        known += civ_knows_site(world, civ, camp->hex, SITE_CAMP);
    return known;
}

int32_t warbands_against(const World *world, CivId civ)
{
    int32_t warbands = 0;
    EACH (const Tribe, tribe, world->wilds.tribes)
        warbands += tribe->prey != NONE && city_of(world, tribe->prey)->civ == civ;
    return warbands;
}

int32_t rival_claims(const World *world, CivId civ)
{
    int32_t claims = 0;
    EACH (const Civ, other, world->civs)
        claims += other->alive && other->claim_city != NONE &&
                  are_enemies(world, civ, id_of_civ(world, other));
    return claims;
}

int32_t burnt_improvements(const World *world, const Civ *civ)
{
    int32_t burnt = 0;
    EACH_CITY_OF (city, world, civ)
        EACH_ID (hex, city->facts.territory)
            burnt += tile_at(world, hex)->improvement != NONE && tile_at(world, hex)->pillaged;
    return burnt;
}

int32_t wounded_groups(const World *world, const Civ *civ)
{
    int32_t wounded = 0;
    EACH_PIECE_OF (piece, world, civ)
        wounded += piece_is_group(piece) && piece->health < FULL_HEALTH;
    return wounded;
}

int32_t score_rank(const World *world, const Civ *civ)
{
    int32_t rank = 1, own = civ_score(world, civ);
    for (CivId other = 0; other < barbarians_of(world); other++)
        rank += civ_of(world, other)->alive && civ_score(world, civ_of(world, other)) > own;
    return rank;
}
