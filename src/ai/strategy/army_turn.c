#include "ai/strategy/army_turn.h"

#include "game/combat/damage.h"
#include "game/military/attack_conditions.h"
#include "game/score_and_beacon.h"

/* Both lists are oldest first, so one pass pairs them. */
static void renew_tasks(Army *army)
{
    RivalMind *mind = army->mind;
    int32_t kept = 0;
    EACH (const Task, task, mind->tasks) {
        const Piece *group = piece_of(army->world, task->piece);
        if (kept < army->groups.count && task->piece == army->groups.items[kept] &&
            group->tag.serial == task->serial)
            mind->tasks.items[kept++] = *task;
    }
    ARRAY_RESIZE(mind->tasks, army->groups.count);
    for (; kept < army->groups.count; kept++) {
        PieceId id = army->groups.items[kept];
        mind->tasks.items[kept] = (Task){
            id, piece_of(army->world, id)->tag.serial, TASK_WAIT, NONE, 0, army->world->turn};
    }
}

void army_open(Army *army, Turn *turn, RivalMind *mind, bool whole_realm)
{
    const World *world = turn->world;
    *army = (Army){turn, mind, world, turn->civ, &turn->rules->tactics, .whole_realm = whole_realm};
    EACH_ID (id, turn->civ->facts.pieces)
        if (unit_of(world, piece_of(world, id))->role == ROLE_SOLDIER)
            ARRAY_PUSH(army->groups, id);
    for (PieceId id = 0; id < world->pieces.count; id++)
        if (visible_foe(army, id))
            ARRAY_PUSH(army->foes, id);
    army->threats.turn = turn;
    army->surveyed = NONE;
    renew_tasks(army);
}

void army_close(Army *army)
{
    ARRAY_FREE(army->groups);
    ARRAY_FREE(army->foes);
    threat_map_free(&army->threats);
}

static int compare_task(const void *serial, const void *task)
{
    return compare_numbers(*(const int32_t *)serial, ((const Task *)task)->serial);
}

Task *task_in(const RivalMind *mind, const Piece *group)
{
    if (mind->tasks.count == 0)
        return NULL;
    return bsearch(&group->tag.serial, mind->tasks.items, (size_t)mind->tasks.count, sizeof(Task),
                   compare_task);
}

Task *task_of(Army *army, PieceId group)
{
    return task_in(army->mind, piece_of(army->world, group));
}

void set_task(Army *army, PieceId group, TaskKind kind, Hex target)
{
    Task *task = task_of(army, group);
    if (task->kind != kind || task->target != target)
        *task = (Task){group, task->serial, kind, target, 0, army->world->turn};
}

bool is_bound_for_a_beacon(const World *world, const Wave *wave)
{
    const City *city = city_at(world, wave->target);
    return city && !wave->quarry && city_has_beacon(world, city);
}

bool is_last_chance(const World *world, const Civ *civ, const Wave *wave)
{
    return attack_is_urgent(world, &civ->attacks.items[wave->attack]) ||
           is_bound_for_a_beacon(world, wave);
}

/* Rivals let each other pass who turn on a common enemy. */
static bool is_spared_as_common_enemy(const Army *army, const Piece *group)
{
    const World *world = army->world;
    const Civ *sender = civ_of(world, group->civ);
    const Wave *wave = group->wave ? civ_wave(sender, group->wave) : NULL;
    return wave && army->civ->control != CONTROL_HUMAN && is_last_chance(world, sender, wave) &&
           are_enemies(world, army->turn->id, wave->victim);
}

const Piece *visible_foe(const Army *army, PieceId id)
{
    const Piece *piece = piece_of(army->world, id);
    CivId me = army->turn->id;
    bool foe = piece_is_group(piece) && piece->civ != me && civ_sees(army->world, me, piece->hex) &&
               may_attack(army->world, me, piece->civ) && !is_spared_as_common_enemy(army, piece);
    return foe ? piece : NULL;
}

int32_t foe_power_near(const Army *army, Hex hex, int32_t radius)
{
    int32_t power = 0;
    EACH_ID (id, army->foes)
        if (distance(army->world, piece_of(army->world, id)->hex, hex) <= radius &&
            visible_foe(army, id))
            add_saturating(&power, group_power(army->world, piece_of(army->world, id)));
    return power;
}

static void survey_threats(Army *army, Hex centre)
{
    enum { BATTLEFIELD = 8 };
    const World *world = army->world;
    ThreatMap *threats = &army->threats;
    CivId me = army->turn->id;
    army->surveyed = centre;
    threat_map_clear(threats);
    EACH_WITHIN (hex, world->grid, centre, BATTLEFIELD) {
        PieceId group = world->spots[hex].group;
        if (group != NONE && visible_foe(army, group))
            threat_map_add_group(threats, piece_of(world, group));
        const City *city = city_at(world, hex);
        if (city && may_attack(world, city->civ, me) && civ_knows_site(world, me, hex, SITE_CITY))
            threat_map_add_city(threats, city);
    }
    EACH_ID (id, army->civ->facts.pieces)
        if (piece_of(world, id)->moves == 0 && piece_is_group(piece_of(world, id)))
            threat_map_commit_group(threats, piece_of(world, id));
}

ThreatMap *army_threats(Army *army, const Piece *group)
{
    enum { DRIFT = 3 };
    if (army->surveyed == NONE || distance(army->world, army->surveyed, group->hex) > DRIFT)
        survey_threats(army, group->hex);
    return &army->threats;
}

bool is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius)
{
    const World *world = army->world;
    CityId city = nearest_city(world, hex, ~army->civ->facts.allies);
    return city != NONE && distance(world, hex, city_of(world, city)->hex) <= radius;
}

int32_t announced_wave_power(const Army *army, const City *city, int32_t radius)
{
    const World *world = army->world;
    int32_t power = 0;
    EACH_WAVE_AGAINST (wave, sender, world, city->civ)
        if (wave->state < WAVE_FIGHTING &&
            wave->arrival - world->turn <= army->tactics->warning_turns &&
            distance(world, wave->target, city->hex) <= radius)
            add_saturating(&power, saturate((int64_t)wave->soldiers * sender->facts.best_strength));
    return power;
}

bool garrison_must_stay(const Army *army, const Piece *group)
{
    const World *world = army->world;
    const Post *post = post_of(world, group);
    if (group->wave || !city_at(world, group->hex) ||
        (post ? post->rule != NONE : !army->whole_realm))
        return false;
    int32_t near = 0;
    EACH_ID (id, army->foes)
        near += visible_foe(army, id) && distance(world, piece_of(world, id)->hex, group->hex) <=
                                             army->tactics->threat_radius + 1;
    return near > 1 ||
           announced_wave_power(army, city_at(world, group->hex), army->tactics->threat_radius) > 0;
}

bool is_shooter(const World *world, const Piece *group)
{
    return unit_of(world, group)->range > 0;
}

Hex nearest_own_city(const Army *army, Hex hex)
{
    CityId city = nearest_city(army->world, hex, civ_bit(army->turn->id));
    return city == NONE ? NONE : city_of(army->world, city)->hex;
}
