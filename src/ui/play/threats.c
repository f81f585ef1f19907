#include "ui/play/threats.h"

#include "game/victory.h"
#include "ui/sight.h"

static Hex home_nearest(const World *world, CivId civ, Hex hex)
{
    CityId city = nearest_city(world, hex, civ_bit(civ));
    if (city != NONE)
        return city_of(world, city)->hex;
    Hex home = NONE;
    EACH_ID (piece, civ_of(world, civ)->facts.pieces) {
        Hex at = piece_of(world, piece)->hex;
        if (home == NONE || distance(world, hex, at) < distance(world, hex, home))
            home = at;
    }
    return home;
}

static void add_seen(ThreatList *threats, const World *world, CivId civ, Threat threat)
{
    threat.home = home_nearest(world, civ, threat.hex);
    threat.away = threat.home == NONE ? 0 : distance(world, threat.hex, threat.home);
    ARRAY_PUSH(*threats, threat);
}

static void add_announced(ThreatList *threats, const World *world, Threat threat, int32_t arrival)
{
    threat.home = NONE;
    threat.away = most(0, arrival - world->turn);
    ARRAY_PUSH(*threats, threat);
}

static bool is_unguarded_city(const World *world, CivId civ, Hex hex)
{
    if (tile_at(world, hex)->site != SITE_CITY || tile_at(world, hex)->owner != civ)
        return false;
    EACH_ID (id, civ_of(world, civ)->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        if (unit_of(world, piece)->role == ROLE_SOLDIER &&
            distance(world, piece->hex, hex) < NEAR_THREAT)
            return false;
    }
    return true;
}

static void add_rival(ThreatList *threats, const World *world, CivId civ, const Civ *rival)
{
    CivId id = id_of_civ(world, rival);
    EACH (const Wave, wave, rival->waves)
        if (wave->victim == civ && wave->state < WAVE_RETURNING)
            add_announced(threats, world,
                          (Threat){.kind = THREAT_WAVE,
                                   .civ = id,
                                   .hex = wave->target,
                                   .origin = wave->origin,
                                   .soldiers = wave->soldiers,
                                   .unopposed = is_unguarded_city(world, civ, wave->target)},
                          wave->arrival);
    CityId beacon = civ_city_with(world, rival, EFFECT_BEACON);
    if (beacon != NONE && beacon_due(world, rival) != NONE)
        add_announced(
            threats, world,
            (Threat){.kind = THREAT_BEACON, .civ = id, .hex = city_of(world, beacon)->hex},
            beacon_due(world, rival));
}

/* An announced assault is a threat of its own until the victim is told that it has set out. */
static void add_assaults(ThreatList *threats, const World *world, const Annals *annals, CivId civ)
{
    EACH (const Event, event, annals->news) {
        if (event->kind != EVENT_ASSAULT_ANNOUNCED || event->other != civ ||
            !civ_of(world, event->civ)->alive)
            continue;
        bool launched = false;
        EACH (const Attack, attack, civ_of(world, event->civ)->attacks)
            launched |= attack->rule == event->subject && attack->launches > 0;
        if (!launched)
            add_announced(threats, world,
                          (Threat){.kind = THREAT_ASSAULT,
                                   .civ = event->civ,
                                   .hex = event->at,
                                   .origin = event->from,
                                   .soldiers = event->amount},
                          event->arrival);
    }
}

static int compare_threats(const void *first, const void *second)
{
    const Threat *a = first, *b = second;
    if ((a->kind >= THREAT_GROUP) != (b->kind >= THREAT_GROUP))
        return compare_numbers(a->kind, b->kind);
    if (a->slight != b->slight)
        return compare_numbers(a->slight, b->slight);
    if (a->away != b->away)
        return compare_numbers(a->away, b->away);
    return a->hex != b->hex ? compare_numbers(a->hex, b->hex) : compare_numbers(a->civ, b->civ);
}

void threats_find(ThreatList *threats, const World *world, const Annals *annals, CivId civ)
{
    threats->count = 0;
    for (CivId other = 0; other < barbarians_of(world); other++)
        if (civ_of(world, other)->alive && are_enemies(world, civ, other))
            add_rival(threats, world, civ, civ_of(world, other));
    add_assaults(threats, world, annals, civ);
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Tile *tile = shown_tile(world, civ, hex);
        const Piece *group = shown_group(world, civ, hex);
        if (group && are_enemies(world, civ, group->civ))
            add_seen(threats, world, civ,
                     (Threat){.kind = THREAT_GROUP,
                              .civ = group->civ,
                              .hex = hex,
                              .soldiers = group->soldiers,
                              .slight = unit_of(world, group)->role == ROLE_SCOUT});
        else if (tile && tile->site == SITE_CAMP)
            add_seen(threats, world, civ,
                     (Threat){.kind = THREAT_CAMP, .civ = barbarians_of(world), .hex = hex});
    }
    ARRAY_SORT(*threats, compare_threats);
}

int32_t threats_of_kind(const ThreatList *threats, ThreatKind kind)
{
    int32_t count = 0;
    EACH (const Threat, threat, *threats)
        count += threat->kind == kind;
    return count;
}

/* Counts an enemy on each hex within `range` on which it has not been counted yet. */
static void add_danger(Influence *danger, IdList *counted, const World *world, Hex from,
                       int32_t range)
{
    EACH_WITHIN (hex, world->grid, from, range)
        if (!id_list_has(counted, hex)) {
            ARRAY_PUSH(*counted, hex);
            danger->at[hex]++;
        }
}

/* The search goes by what the threatened side knows of the ground. */
static void add_group_danger(Influence *danger, const World *world, Paths *paths, CivId civ,
                             const Piece *group)
{
    Mover mover = mover_of(world, group);
    mover.civ = civ;
    mover.moves = mover.full_moves;
    mover.through_fog = false;
    mover.ignores_pieces = true;
    const IdList *reach = paths_reach(paths, world, &mover, 1);
    IdList counted = {0};
    EACH_ID (from, *reach)
        if (paths_moves_left(paths, from) > 0)
            add_danger(danger, &counted, world, from, strike_range(world, group));
    ARRAY_FREE(counted);
}

void danger_survey(Influence *danger, const World *world, Paths *paths, CivId civ)
{
    influence_clear(danger, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && civ_sees(world, civ, piece->hex) &&
            may_attack(world, piece->civ, civ))
            add_group_danger(danger, world, paths, civ, piece);
    EACH (const City, city, world->cities)
        if (civ_sees(world, civ, city->hex) && may_attack(world, city->civ, civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                danger->at[hex]++;
}

int32_t peril_at(const Influence *danger, const World *world, CivId civ, Hex hex)
{
    const Piece *group = shown_group(world, civ, hex);
    bool sheltered = shown_city(world, civ, hex) || (group && are_allies(world, civ, group->civ));
    return sheltered ? 0 : danger->at[hex];
}
