/* What an attack marches on. Scripts see through fog to choose. */
#include "game/combat/fight.h"
#include "game/military/attack_muster.h"
#include "game/score.h"
#include "game/victory.h"

typedef struct {
    const World *world;
    Hex from;
    bool landlocked; /* what lies over water does not count */
    WaveTarget best;
    int32_t shortest;
    const Paths *reach; /* NULL, or a search that came to all that can be reached */
} TargetSearch;

static void keep_nearer_target(TargetSearch *search, Hex hex, CivId victim, int32_t quarry)
{
    int32_t away = distance(search->world, search->from, hex);
    if (away < search->shortest &&
        (!search->landlocked || same_region(search->world, search->from, hex)) &&
        (!search->reach || search_came_near(search->world, search->reach, hex))) {
        search->best = (WaveTarget){hex, quarry, victim};
        search->shortest = away;
    }
}

static void consider_extractors(TargetSearch *search, const City *city)
{
    const World *world = search->world;
    EACH_ID (hex, city->facts.supplies)
        if (tile_has_extractor(world->rules, *tile_at(world, hex)) &&
            !tile_at(world, hex)->pillaged)
            keep_nearer_target(search, hex, city->civ, 0);
}

static void consider_civ(TargetSearch *search, TargetKind kind, CivId id)
{
    const World *world = search->world;
    const Civ *civ = civ_of(world, id);
    if (kind == TARGET_NEAREST_GROUP) {
        EACH_PIECE_OF (piece, world, civ)
            if (unit_of(world, piece)->role == ROLE_SOLDIER)
                keep_nearer_target(search, piece->hex, id, piece->tag.serial);
        return;
    }
    EACH (const Tower, tower, world->towers)
        if (kind == TARGET_CLAIM && tower->holder == id && claim_rests_on_towers(world, id))
            keep_nearer_target(search, tower->hex, id, 0);
    EACH_ID (city, civ->facts.cities)
        if (kind == TARGET_EXTRACTOR)
            consider_extractors(search, city_of(world, city));
        else if ((kind != TARGET_CAPITAL || city == civ->capital) &&
                 (kind != TARGET_CLAIM || city == civ->claim_city))
            keep_nearer_target(search, city_of(world, city)->hex, id, 0);
}

/* The one whose soldiers are weakest for how far off it lies; NONE if none has a city. */
static CivId weakest_among(const World *world, CivSet among, Hex from)
{
    CivId weakest = NONE;
    int64_t lowest = INT64_MAX;
    for (; among; among &= among - 1) {
        CivId id = __builtin_ctz(among);
        CityId city = nearest_city(world, from, civ_bit(id));
        int64_t power = 1;
        EACH_PIECE_OF (piece, world, civ_of(world, id))
            power += group_power(world, piece);
        power *= city == NONE ? 0 : distance(world, from, city_of(world, city)->hex);
        if (city != NONE && power < lowest) {
            weakest = id;
            lowest = power;
        }
    }
    return weakest;
}

CivSet possible_victims(const World *world, const Civ *civ, const AttackRule *rule)
{
    CivSet victims = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        if (civ_of(world, id)->alive && civ_knows(civ_of(world, id), rule->who_know))
            victims |= civ_bit(id);
    return victims & ~civ->facts.allies & ~civ->facts.truces &
           (rule->against.kind == AGAINST_HUMAN ? human_seats(world)
            : rule->against.kind == AGAINST_CIV ? civ_bit(rule->against.civ)
                                                : EVERYONE);
}

static CivSet victims_of(const World *world, const Civ *civ, const AttackRule *rule, Hex from)
{
    CivSet enemies = possible_victims(world, civ, rule);
    switch (rule->against.kind) {
    case AGAINST_LEADER:
        return civ_bit(leader_among(world, enemies));
    case AGAINST_WEAKEST:
        return civ_bit(weakest_among(world, enemies, from));
    default:
        return enemies;
    }
}

static WaveTarget target_at_hex(const World *world, const Civ *civ, Hex hex)
{
    WaveTarget aim = {hex, 0, NONE};
    if (hex == NONE)
        return aim;
    const Piece *group = group_at(world, hex);
    CivId owner = group && group->civ != barbarians_of(world) ? group->civ : NONE;
    if (!are_enemies(world, id_of_civ(world, civ), owner))
        owner =
            tower_at(world, hex) ? tower_at(world, hex)->holder : (CivId)tile_at(world, hex)->owner;
    if (are_enemies(world, id_of_civ(world, civ), owner))
        aim.victim = owner;
    return aim;
}

/* A planned attack is no script, so out of sight it goes by the owner that was last seen. */
static WaveTarget planned_target(const World *world, const Civ *civ, Hex hex)
{
    CivId id = id_of_civ(world, civ);
    if (hex == NONE || civ_sees(world, id, hex))
        return target_at_hex(world, civ, hex);
    CivId owner = civ_explored(world, id, hex) ? (CivId)known_tile(world, id, hex)->owner : NONE;
    return (WaveTarget){hex, 0, are_enemies(world, id, owner) ? owner : NONE};
}

TargetKind attack_target_kind(const World *world, const Attack *attack)
{
    return attack->rule == NONE ? TARGET_HEX : attack_rule(world, attack)->target.kind;
}

/* On a generated map, nothing sets out for what no march could reach before the last turn. */
static int32_t furthest_march(const World *world)
{
    if (rules_have_map(world->rules) || world->setup.endless)
        return INT32_MAX;
    return saturate((int64_t)(world->last_turn - world->turn + 2) * 100 /
                    most(1, world->rules->tactics.march_pace));
}

static WaveTarget nearest_target(const World *world, const Civ *civ, const Attack *attack, Hex from,
                                 const Paths *reach)
{
    const AttackRule *rule = attack_rule(world, attack);
    if (!rule || rule->target.kind == TARGET_HEX) {
        WaveTarget aim = rule ? target_at_hex(world, civ, hex_at(world->grid, rule->target.at))
                              : planned_target(world, civ, attack->target);
        return civ->facts.truces & civ_bit(aim.victim) ? NO_WAVE_TARGET : aim;
    }
    if (rule->target.kind == TARGET_NEAREST_CITY_TO_HOME && civ->capital != NONE)
        from = city_of(world, civ->capital)->hex;
    /* A scenario's author answers for its routes. A warlord waits until it can embark. */
    bool landlocked =
        !rules_have_map(world->rules) && !can_embark(civ) && !terrain_at(world, from)->water;
    TargetSearch search = {world, from, landlocked, NO_WAVE_TARGET, furthest_march(world), reach};
    if (rule->range != NONE)
        search.shortest = least(search.shortest, rule->range + 1);
    EACH_CIV_IN (victim, victims_of(world, civ, rule, from))
        consider_civ(&search, rule->target.kind, victim);
    return search.best;
}

WaveTarget choose_wave_target(const World *world, const Civ *civ, const Attack *attack, Hex from)
{
    return nearest_target(world, civ, attack, from, NULL);
}

WaveTarget choose_reachable_target(const World *world, const Civ *civ, const Attack *attack,
                                   Hex from, WaveTarget aim, const Paths *failed)
{
    if (attack_target_kind(world, attack) == TARGET_HEX)
        return NO_WAVE_TARGET;
    WaveTarget other = nearest_target(world, civ, attack, from, failed);
    if (other.hex != NONE)
        return other;
    TargetSearch gates = {world, aim.hex, true, NO_WAVE_TARGET, INT32_MAX, failed};
    consider_civ(&gates, TARGET_NEAREST_CITY, aim.victim);
    return gates.best;
}

static WaveTarget aim_at_quarry(const World *world, const Wave *wave)
{
    if (wave->victim != NONE)
        EACH_PIECE_OF (piece, world, civ_of(world, wave->victim))
            if (piece->tag.serial == wave->quarry)
                return (WaveTarget){piece->hex, wave->quarry, wave->victim};
    return NO_WAVE_TARGET;
}

WaveTarget wave_aim(const World *world, const Civ *civ, const Wave *wave)
{
    if (wave->quarry)
        return aim_at_quarry(world, wave);
    if (civ->attacks.items[wave->attack].rule == NONE &&
        !civ_sees(world, id_of_civ(world, civ), wave->target))
        return (WaveTarget){wave->target, 0, wave->victim};
    const Tile *tile = tile_at(world, wave->target);
    const City *city = city_at(world, wave->target);
    bool hostile = are_enemies(world, id_of_civ(world, civ), tile->owner);
    TargetKind kind = attack_target_kind(world, &civ->attacks.items[wave->attack]);
    if (civ->facts.truces & civ_bit(tile->owner))
        return NO_WAVE_TARGET;
    /* Whoever takes the city on a named hex is the victim from then on. */
    if (kind == TARGET_HEX)
        return (WaveTarget){wave->target, 0, city && hostile ? city->civ : wave->victim};
    if (tile->site == SITE_TOWER)
        return tower_at(world, wave->target)->holder == wave->victim
                   ? (WaveTarget){wave->target, 0, wave->victim}
                   : NO_WAVE_TARGET;
    bool stands = hostile && tile->owner == wave->victim &&
                  (city ? kind != TARGET_CLAIM || civ_of(world, city->civ)->claim_city != NONE
                        : tile_has_extractor(world->rules, *tile) && !tile->pillaged);
    return stands ? (WaveTarget){wave->target, 0, wave->victim} : NO_WAVE_TARGET;
}
