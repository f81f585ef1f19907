#include "view/incoming_attacks.h"

#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"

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
    EACH_PIECE_OF (piece, world, civ_of(world, civ)) {
        if (unit_of(world, piece)->role == ROLE_SOLDIER &&
            distance(world, piece->hex, hex) < NEAR_THREAT)
            return false;
    }
    return true;
}

/* Of those within `radius` of a hex. */
static int32_t soldiers_in_sight(const World *world, const Civ *rival, const Wave *wave, Hex hex,
                                 int32_t radius)
{
    int32_t soldiers = 0;
    EACH_PIECE_OF (piece, world, rival) {
        if (piece->wave == wave->serial && distance(world, piece->hex, hex) <= radius)
            soldiers += piece->soldiers;
    }
    return soldiers;
}

/* As last told, less those of its soldiers who have since fallen to this civilization. */
static int32_t soldiers_left(const History *history, CivId civ, CivId rival, const Wave *wave)
{
    int32_t fallen = 0;
    for (int32_t i = history->news.count - 1;
         i >= 0 && history->news.items[i].turn >= wave->launched; i--) {
        const Event *event = &history->news.items[i];
        const EventActor *theirs = event->actor.civ == rival ? &event->actor : &event->target;
        if (event->wave == wave->serial && event->civ == rival && event->other == civ)
            return event->amount - fallen;
        if (theirs->civ == rival && theirs->wave == wave->serial)
            fallen += theirs->lost;
    }
    return wave->soldiers - fallen;
}

/* Whether it is due well after the turn that was last announced. */
static bool is_held_up(const History *history, CivId rival, const Wave *wave)
{
    for (int32_t i = history->news.count - 1;
         i >= 0 && history->news.items[i].turn >= wave->launched; i--) {
        const Event *event = &history->news.items[i];
        if ((event->kind == EVENT_ATTACK_LAUNCHED || event->kind == EVENT_WAVE_CHANGED) &&
            event->civ == rival && event->wave == wave->serial)
            return wave->arrival > event->arrival + NEAR_THREAT;
    }
    return false;
}

/* The victim's city, not the target, near which most of the wave is seen, if that is over half of
 * its soldiers; or NONE. */
static Hex city_being_passed(const World *world, const Civ *rival, const Wave *wave,
                             int32_t soldiers)
{
    Hex passed = NONE;
    int32_t best = 0;
    EACH_CITY_OF (city, world, civ_of(world, wave->victim)) {
        int32_t near = soldiers_in_sight(world, rival, wave, city->hex, NEAR_THREAT);
        int32_t weight = near + soldiers_in_sight(world, rival, wave, city->hex, 1);
        if (city->hex != wave->target && 2 * near > soldiers && weight > best) {
            passed = city->hex;
            best = weight;
        }
    }
    return passed;
}

/* One whose soldiers are all known to have fallen is no threat, though it has yet to be told; nor
 * is one that holds the city it came for. */
static void add_wave(ThreatList *threats, const World *world, const History *history,
                     const Civ *rival, const Wave *wave)
{
    CivId civ = wave->victim, id = id_of_civ(world, rival);
    Threat threat = {.kind = THREAT_WAVE,
                     .civ = id,
                     .hex = wave->target,
                     .origin = wave->origin,
                     .soldiers = wave->soldiers,
                     .power = wave->power,
                     .left = soldiers_left(history, civ, id, wave),
                     .in_sight = soldiers_in_sight(world, rival, wave, wave->target, INT32_MAX),
                     .arrived =
                         wave->state == WAVE_FIGHTING ||
                         soldiers_in_sight(world, rival, wave, wave->target, NEAR_THREAT - 1) > 0,
                     .hunts = wave->quarry != 0,
                     .stalled = is_held_up(history, id, wave),
                     .unopposed = is_unguarded_city(world, civ, wave->target)};
    threat.passing =
        threat.arrived ? NONE
                       : city_being_passed(world, rival, wave, most(threat.left, threat.in_sight));
    bool has_taken_it = tile_at(world, wave->target)->site == SITE_CITY &&
                        tile_at(world, wave->target)->owner == id;
    if ((threat.left > 0 || threat.in_sight > 0) && !has_taken_it)
        add_announced(threats, world, threat, wave->arrival);
}

static void add_rival(ThreatList *threats, const World *world, const History *history, CivId civ,
                      const Civ *rival)
{
    CivId id = id_of_civ(world, rival);
    EACH (const Wave, wave, rival->waves)
        if (wave->victim == civ && wave->state < WAVE_RETURNING)
            add_wave(threats, world, history, rival, wave);
    int32_t due = expected_win_turn(world, rival);
    if (rival->claim_city == NONE || world->setup.endless || due > world->last_turn)
        return;
    add_announced(threats, world,
                  (Threat){.kind = THREAT_CLAIM,
                           .civ = id,
                           .hex = city_of(world, rival->claim_city)->hex,
                           .arrived = rival->claim_since > 0,
                           .stalled = due == NONE ||
                                      (rival->claim_since && towers_lacking(world, rival) > 0)},
                  due == NONE ? NUMBER_LIMIT : due);
}

/* NULL if the civilization has heard nothing of the attack, or has since heard that it is off. */
static const Event *last_announcement(const History *history, CivId civ, CivId rival,
                                      AttackId attack)
{
    for (int32_t i = history->news.count - 1; i >= 0; i--) {
        const Event *event = &history->news.items[i];
        bool announced = event->kind == EVENT_ASSAULT_ANNOUNCED;
        if ((announced || event->kind == EVENT_ASSAULT_CALLED_OFF) && event->civ == rival &&
            event->other == civ && event->subject == attack)
            return announced ? event : NULL;
    }
    return NULL;
}

/* An announced assault is a threat of its own until it sets out or is called off. */
static void add_assaults(ThreatList *threats, const World *world, const History *history, CivId civ,
                         const Civ *rival)
{
    EACH (const Attack, attack, rival->attacks) {
        const Event *event =
            attack->announced && attack->launches == 0
                ? last_announcement(history, civ, id_of_civ(world, rival), attack->rule)
                : NULL;
        if (event)
            add_announced(threats, world,
                          (Threat){.kind = THREAT_ASSAULT,
                                   .civ = event->civ,
                                   .hex = event->at,
                                   .origin = event->from,
                                   .soldiers = event->amount},
                          event->arrival);
    }
}

/* A warband gathers, and is then taken to march at a pace of two hexes. */
static void add_warband(ThreatList *threats, const World *world, const History *history, CivId civ,
                        const Tribe *tribe)
{
    for (int32_t i = history->news.count - 1; i >= 0; i--) {
        const Event *event = &history->news.items[i];
        if (event->kind != EVENT_WARBAND_MARCHES || event->target.city != tribe->prey ||
            event->actor.tag.tribe != mark_of(tribe->rule) || !leader_name(world, tribe))
            continue;
        add_announced(threats, world,
                      (Threat){.kind = THREAT_WARBAND,
                               .civ = event->civ,
                               .hex = event->at,
                               .origin = event->from,
                               .soldiers = event->amount,
                               .leader = leader_name(world, tribe),
                               .unopposed = is_unguarded_city(world, civ, event->at)},
                      tribe->storm_turn + (distance(world, event->from, event->at) - 1) / 2);
        return;
    }
}

static void add_groups(ThreatList *threats, const World *world, CivId civ)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && is_a_danger(world, civ, piece->civ))
            add_seen(threats, world, civ,
                     (Threat){.kind = THREAT_GROUP,
                              .civ = piece->civ,
                              .hex = piece->hex,
                              .soldiers = piece->soldiers,
                              .slight = unit_of(world, piece)->role == ROLE_SCOUT});
}

/* Whether a rival's soldiers are near the city, or barbarians enough to be a match for it. */
static bool outmatch_walls(const World *world, const City *city)
{
    int32_t power = 0;
    EACH_WITHIN (hex, world->grid, city->hex, 2 * NEAR_THREAT - 1) {
        const Piece *group = group_at(world, hex);
        if (!group || !may_attack(world, group->civ, city->civ) ||
            unit_of(world, group)->role == ROLE_SCOUT)
            continue;
        if (group->civ != barbarians_of(world))
            return true;
        add_saturating(&power, group_power(world, group));
    }
    return power >= city_power(world, city);
}

/* Whatever a wave is bound for, it fights what it meets on the way. Those behind the ones at the
 * gates count too. */
static void add_sieges(ThreatList *threats, const World *world, CivId civ)
{
    EACH_ID (id, civ_of(world, civ)->facts.cities) {
        Hex hex = city_of(world, id)->hex;
        Threat siege = {.kind = THREAT_SIEGE, .civ = NONE, .hex = hex, .home = hex};
        siege.soldiers = siege_soldiers(world, city_of(world, id));
        siege.unopposed = siege.soldiers > 0 && is_unguarded_city(world, civ, hex) &&
                          outmatch_walls(world, city_of(world, id));
        siege.breached =
            city_of(world, id)->health * 2 <= city_full_health(world, city_of(world, id));
        if (siege.soldiers > 0)
            ARRAY_PUSH(*threats, siege);
    }
}

/* A guarded camp is listed as its guard. */
static void add_camps(ThreatList *threats, const World *world, CivId civ)
{
    EACH (const Camp, camp, world->wilds.camps)
        if (!group_at(world, camp->hex))
            add_seen(threats, world, civ,
                     (Threat){.kind = THREAT_CAMP, .civ = barbarians_of(world), .hex = camp->hex});
}

typedef enum {
    RANK_CLAIM,
    RANK_AT_HAND,
    RANK_ANNOUNCED,
    RANK_SEEN_NEAR,
    RANK_OVERDUE,
    RANK_SEEN_FAR
} ThreatRank;

static ThreatRank rank_of(const Threat *threat)
{
    if (threat->kind == THREAT_CLAIM)
        return RANK_CLAIM;
    if (threat->kind == THREAT_SIEGE || (threat->in_sight > 0 && threat->away <= NEAR_THREAT))
        return RANK_AT_HAND;
    if (threat->kind >= THREAT_GROUP)
        return threat->away <= NEAR_THREAT && !threat->slight ? RANK_SEEN_NEAR : RANK_SEEN_FAR;
    return threat->in_sight == 0 && (threat->arrived || threat->stalled) ? RANK_OVERDUE
                                                                         : RANK_ANNOUNCED;
}

static int compare_threats(const void *first, const void *second)
{
    const Threat *a = first, *b = second;
    if (rank_of(a) != rank_of(b))
        return compare_numbers(rank_of(a), rank_of(b));
    if (a->breached != b->breached)
        return compare_numbers(b->breached, a->breached);
    if (rank_of(a) == RANK_AT_HAND && a->soldiers != b->soldiers)
        return compare_numbers(b->soldiers, a->soldiers);
    if (a->slight != b->slight)
        return compare_numbers(a->slight, b->slight);
    if (a->away != b->away)
        return compare_numbers(a->away, b->away);
    return a->hex != b->hex ? compare_numbers(a->hex, b->hex) : compare_numbers(a->civ, b->civ);
}

void threats_find(ThreatList *threats, const World *world, const History *history, CivId civ)
{
    threats->count = 0;
    for (CivId other = 0; other < barbarians_of(world); other++)
        if (civ_of(world, other)->alive && are_enemies(world, civ, other)) {
            add_rival(threats, world, history, civ, civ_of(world, other));
            add_assaults(threats, world, history, civ, civ_of(world, other));
        }
    EACH (const Tribe, tribe, world->wilds.tribes)
        if (tribe->prey != NONE && city_of(world, tribe->prey)->civ == civ)
            add_warband(threats, world, history, civ, tribe);
    add_groups(threats, world, civ);
    add_sieges(threats, world, civ);
    add_camps(threats, world, civ);
    ARRAY_SORT(*threats, compare_threats);
}

int32_t threat_soldiers(const Threat *threat)
{
    return threat->kind == THREAT_WAVE ? most(threat->left, threat->in_sight) : threat->soldiers;
}

const Threat *first_threat(const ThreatList *threats, ThreatKind kind)
{
    EACH (const Threat, threat, *threats)
        if (threat->kind == kind)
            return threat;
    return NULL;
}

int32_t threats_of_kind(const ThreatList *threats, ThreatKind kind)
{
    int32_t count = 0;
    EACH (const Threat, threat, *threats)
        count += threat->kind == kind;
    return count;
}

int32_t siege_soldiers(const World *world, const City *city)
{
    int32_t soldiers = 0;
    bool at_gates = false;
    EACH_WITHIN (hex, world->grid, city->hex, 2 * NEAR_THREAT - 1) {
        const Piece *group = group_at(world, hex);
        if (!group || unit_of(world, group)->role == ROLE_SCOUT ||
            !may_attack(world, group->civ, city->civ) ||
            nearest_city(world, hex, civ_bit(city->civ)) != id_of_city(world, city))
            continue;
        soldiers += group->soldiers;
        at_gates |= distance(world, hex, city->hex) < NEAR_THREAT;
    }
    return at_gates ? soldiers : 0;
}
