#include "ai/strategy/army_turn.h"

#include "ai/strategy/enemy_estimates.h"
#include "game/combat/fight.h"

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
    EACH (const Civ, civ, world->civs)
        if (may_attack(world, turn->id, id_of_civ(world, civ)))
            EACH_ID (id, civ->facts.pieces)
                if (piece_is_group(piece_of(world, id)) && turn_is_foe(turn, piece_of(world, id)))
                    ARRAY_PUSH(army->foes, id);
    turn->newest = 0;
    EACH_ID (id, turn->civ->facts.pieces)
        turn->newest = most(turn->newest, piece_of(world, id)->tag.serial);
    renew_tasks(army);
    remember_enemies(army, true);
}

void army_act(Army *army)
{
    BattleReports *battles = &army->mind->battles;
    EACH (BattleReport, report, *battles)
        ARRAY_FREE(report->groups);
    battles->count = 0;
    tactics_play(army->turn, &army->assignments, battles);
    army->foes.count = 0;
    remember_enemies(army, false);
    review_waves(army);
}

void army_close(Army *army)
{
    army->turn->newest = INT32_MAX;
    ARRAY_FREE(army->groups);
    ARRAY_FREE(army->foes);
    ARRAY_FREE(army->assignments);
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

/* A group with nowhere to go does not wait on ground that wounds. */
static void seek_shelter(const Army *army, Assignment *assignment)
{
    enum { SHELTER_RADIUS = 4 };
    const World *world = army->world;
    Hex here = piece_of(world, assignment->group)->hex, best = NONE;
    if (hex_wounds(world, here) == 0 ||
        (assignment->goal != NONE && distance(world, here, assignment->goal) > assignment->within))
        return;
    EACH_WITHIN (hex, world->grid, here, SHELTER_RADIUS)
        if (civ_explored(world, army->turn->id, hex) && terrain_is_land(terrain_at(world, hex)) &&
            hex_wounds(world, hex) == 0 && !group_at(world, hex) &&
            (best == NONE || distance(world, here, hex) < distance(world, here, best)))
            best = hex;
    if (best == NONE)
        return;
    assignment->goal = best;
    assignment->within = 0;
}

void assign(Army *army, Assignment assignment, TaskKind kind, Hex target)
{
    Task *task = task_of(army, assignment.group);
    if (task && (task->kind != kind || task->target != target))
        *task = (Task){assignment.group, task->serial, kind, target, 0, army->world->turn};
    if (kind == TASK_WAIT || kind == TASK_REST)
        seek_shelter(army, &assignment);
    assignment.stays |= must_stay_in_city(army, piece_of(army->world, assignment.group));
    turn_claim(army->turn, assignment.group);
    ARRAY_PUSH(army->assignments, assignment);
}

Assignment watchful_at(const Army *army, PieceId group, Hex goal, int32_t within)
{
    Assignment assignment = assignment_at(group, goal, within, army->tactics->drive);
    assignment.keenness = army->tactics->wary;
    return assignment;
}

static int32_t power_near(const World *world, const IdList *groups, Hex hex, int32_t radius)
{
    int32_t power = 0;
    EACH_ID (id, *groups)
        if (piece_exists(world, id) && distance(world, piece_of(world, id)->hex, hex) <= radius)
            add_saturating(&power, group_power(world, piece_of(world, id)));
    return power;
}

int32_t foe_power_near(const Army *army, Hex hex, int32_t radius)
{
    return power_near(army->world, &army->foes, hex, radius);
}

int32_t friends_near(const Army *army, Hex hex, int32_t radius)
{
    return power_near(army->world, &army->groups, hex, radius);
}

bool is_near_an_enemy_city(const Army *army, Hex hex, int32_t radius)
{
    const World *world = army->world;
    CityId city = nearest_city(world, hex, ~army->civ->facts.allies);
    return city != NONE && distance(world, hex, city_of(world, city)->hex) <= radius;
}

/* Each soldier is taken to be as good as its own best. */
int32_t announced_wave_power(const Army *army, const City *city, int32_t radius)
{
    const World *world = army->world;
    int32_t power = 0;
    EACH_WAVE_AGAINST (wave, sender, world, city->civ)
        if (wave->state < WAVE_FIGHTING &&
            wave->arrival - world->turn <= alarm_at(army, army->tactics->warning_turns) &&
            distance(world, wave->target, city->hex) <= radius)
            add_saturating(&power,
                           saturate((int64_t)wave->soldiers * army->civ->facts.best_strength));
    /* Groups that wait at the border for a truce to end are a wave in all but name. */
    EACH_CIV_IN (other, army->civ->facts.truces)
        if (is_a_danger(world, city->civ, other))
            add_saturating(&power, power_near(world, &civ_of(world, other)->facts.pieces, city->hex,
                                              army->tactics->threat_radius));
    return power;
}

bool must_stay_in_city(const Army *army, const Piece *group)
{
    const World *world = army->world;
    const Post *post = post_of(world, group);
    if (group->wave || !city_at(world, group->hex) || piece_is_naval(world, group) ||
        (post ? post->rule != NONE : !army->whole_realm))
        return false;
    int32_t near = 0;
    EACH_ID (id, army->foes)
        near += distance(world, piece_of(world, id)->hex, group->hex) <=
                army->tactics->threat_radius + 1;
    return near > 1 || (post && post->hex == group->hex &&
                        announced_wave_power(army, city_at(world, group->hex),
                                             army->tactics->threat_radius) > 0);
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

bool wants_towers(const Army *army)
{
    return army->civ->claim_city != NONE || army->mind->realm.race.start > 0;
}
