#include "strategy_army_turn.h"

#include "game/combat/fight.h"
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

void old_army_open(Army *army, Turn *turn, RivalMind *mind, bool whole_realm)
{
    const World *world = turn->world;
    *army = (Army){turn, mind, world, turn->civ, &OLD_TACTICS.rules, .whole_realm = whole_realm};
    EACH_ID (id, turn->civ->facts.pieces)
        if (unit_of(world, piece_of(world, id))->role == ROLE_SOLDIER)
            ARRAY_PUSH(army->groups, id);
    for (PieceId id = 0; id < world->pieces.count; id++)
        if (old_foe_of(army, id))
            ARRAY_PUSH(army->foes, id);
    army->peril.turn = turn;
    army->surveyed = NONE;
    renew_tasks(army);
}

void old_army_close(Army *army)
{
    ARRAY_FREE(army->groups);
    ARRAY_FREE(army->foes);
    old_peril_free(&army->peril);
}

static int compare_task(const void *serial, const void *task)
{
    return compare_numbers(*(const int32_t *)serial, ((const Task *)task)->serial);
}

Task *old_task_in(const RivalMind *mind, const Piece *group)
{
    if (mind->tasks.count == 0)
        return NULL;
    return bsearch(&group->tag.serial, mind->tasks.items, (size_t)mind->tasks.count, sizeof(Task),
                   compare_task);
}

Task *old_task_of(Army *army, PieceId group)
{
    return old_task_in(army->mind, piece_of(army->world, group));
}

void old_set_task(Army *army, PieceId group, TaskKind kind, Hex target)
{
    Task *task = old_task_of(army, group);
    if (task->kind != kind || task->target != target)
        *task = (Task){group, task->serial, kind, target, 0, army->world->turn};
}

bool old_is_bound_for_a_beacon(const World *world, const Wave *wave)
{
    const City *city = city_at(world, wave->target);
    return city && !wave->quarry && city_has_beacon(world, city);
}

bool old_is_last_chance(const World *world, const Civ *civ, const Wave *wave)
{
    return attack_is_urgent(world, &civ->attacks.items[wave->attack]) ||
           old_is_bound_for_a_beacon(world, wave);
}

/* Rivals let each other pass who turn on a common enemy. */
static bool has_safe_conduct(const Army *army, const Piece *group)
{
    const World *world = army->world;
    const Civ *sender = civ_of(world, group->civ);
    const Wave *wave = group->wave ? civ_wave(sender, group->wave) : NULL;
    return wave && army->civ->control != CONTROL_HUMAN && old_is_last_chance(world, sender, wave) &&
           are_enemies(world, army->turn->id, wave->victim);
}

const Piece *old_foe_of(const Army *army, PieceId id)
{
    const Piece *piece = piece_of(army->world, id);
    CivId me = army->turn->id;
    bool foe = piece_is_group(piece) && piece->civ != me && civ_sees(army->world, me, piece->hex) &&
               may_attack(army->world, me, piece->civ) && !has_safe_conduct(army, piece);
    return foe ? piece : NULL;
}

int32_t old_foes_near(const Army *army, Hex hex, int32_t radius)
{
    int32_t power = 0;
    EACH_ID (id, army->foes)
        if (distance(army->world, piece_of(army->world, id)->hex, hex) <= radius &&
            old_foe_of(army, id))
            add_saturating(&power, group_power(army->world, piece_of(army->world, id)));
    return power;
}

static void survey(Army *army, Hex centre)
{
    enum { BATTLEFIELD = 8 };
    const World *world = army->world;
    Peril *peril = &army->peril;
    CivId me = army->turn->id;
    army->surveyed = centre;
    old_peril_clear(peril);
    EACH_WITHIN (hex, world->grid, centre, BATTLEFIELD) {
        PieceId group = world->spots[hex].group;
        if (group != NONE && old_foe_of(army, group))
            old_peril_add_group(peril, piece_of(world, group));
        const City *city = city_at(world, hex);
        if (city && may_attack(world, city->civ, me) && civ_knows_site(world, me, hex, SITE_CITY))
            old_peril_add_city(peril, city);
    }
    EACH_ID (id, army->civ->facts.pieces)
        if (piece_of(world, id)->moves == 0 && piece_is_group(piece_of(world, id)))
            old_peril_accept(peril, piece_of(world, id));
}

Peril *old_army_peril(Army *army, const Piece *group)
{
    enum { DRIFT = 3 };
    if (army->surveyed == NONE || distance(army->world, army->surveyed, group->hex) > DRIFT)
        survey(army, group->hex);
    return &army->peril;
}

bool old_is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius)
{
    const World *world = army->world;
    CityId city = nearest_city(world, hex, ~army->civ->facts.allies);
    return city != NONE && distance(world, hex, city_of(world, city)->hex) <= radius;
}

int32_t old_power_announced(const Army *army, const City *city, int32_t radius)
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

bool old_minds_the_gate(const Army *army, const Piece *group)
{
    const World *world = army->world;
    const Post *post = post_of(world, group);
    if (group->wave || !city_at(world, group->hex) ||
        (post ? post->rule != NONE : !army->whole_realm))
        return false;
    int32_t near = 0;
    EACH_ID (id, army->foes)
        near += old_foe_of(army, id) && distance(world, piece_of(world, id)->hex, group->hex) <=
                                            army->tactics->threat_radius + 1;
    return near > 1 ||
           old_power_announced(army, city_at(world, group->hex), army->tactics->threat_radius) > 0;
}

bool old_is_shooter(const World *world, const Piece *group)
{
    return unit_of(world, group)->range > 0;
}

Hex old_nearest_home(const Army *army, Hex hex)
{
    CityId city = nearest_city(army->world, hex, civ_bit(army->turn->id));
    return city == NONE ? NONE : city_of(army->world, city)->hex;
}
