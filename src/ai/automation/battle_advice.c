#include "ai/automation/battle_advice.h"

#include "ai/strategy/wave_turn.h"
#include "game/combat/fight.h"

/* A wave leads itself, and a kill would draw an escort that fights hand to hand off its ward. */
static bool takes_advice(const Turn *turn, PieceId id)
{
    const Piece *group = piece_of(turn->world, id);
    return turn_can_use(turn, id) && !group->wave && group->stance != STANCE_HEAL &&
           group->stance != STANCE_EXPLORE &&
           (group->stance != STANCE_ESCORT || is_shooter(turn->world, group));
}

/* Whether the group guards a city, a fort, a post, a civilian that it escorts or a watchtower. */
static bool keeps_its_hex(const World *world, const Piece *group)
{
    return city_at(world, group->hex) || group->post != NONE || group->stance == STANCE_ESCORT ||
           tower_at(world, group->hex) ||
           hex_defence(world, group->hex) > terrain_at(world, group->hex)->defence;
}

/* Whether the groups around an enemy's city could take it, as a wave would judge. */
static bool could_storm(Army *army, const City *city)
{
    WaveTurn besiegers = {army, army->world, .centre = city->hex};
    EACH_ID (id, army->groups)
        if (distance(army->world, piece_of(army->world, id)->hex, city->hex) <= CONTACT_RANGE)
            ARRAY_PUSH(besiegers.groups, id);
    army->waves = &besiegers;
    army->wave_count = 1;
    bool could = can_take_city(&besiegers, city);
    army->waves = NULL;
    army->wave_count = 0;
    ARRAY_FREE(besiegers.groups);
    return could;
}

/* A group that has been brought up to an enemy's city is taken to be there for it. */
static void aim_at_city(Army *army, const Piece *group, Assignment *assignment)
{
    const City *city = turn_nearest_enemy_city(army->turn, group->hex);
    if (!city || distance(army->world, group->hex, city->hex) > AT_TARGET ||
        !could_storm(army, city))
        return;
    assignment->focus = assignment->goal = city->hex;
    assignment->focus_keenness = army->tactics->reckless;
    assignment->within = strike_range(army->world, group);
    assignment->drive = 2 * army->tactics->drive;
}

/* Where the person put a group is where it should be, the more so if it has cover or was told to
 * stay. */
static void aim_to_hold(Army *army, const Piece *group, Assignment *assignment)
{
    aim_at_city(army, group, assignment);
    int32_t ties = stance_is_still(group->stance) + (hex_defence(army->world, group->hex) > 0);
    if (assignment->focus == NONE && ties > 0) {
        assignment->within = 0;
        assignment->drive = ties * army->tactics->post_drive;
    }
}

/* The hex of the nearest enemy group or city in contact with `from`, or NONE. */
static Hex nearest_enemy(const Army *army, Hex from)
{
    const World *world = army->world;
    const City *city = turn_nearest_enemy_city(army->turn, from);
    Hex nearest = city && may_attack(world, army->turn->id, city->civ) ? city->hex : NONE;
    EACH_ID (foe, army->foes) {
        Hex hex = piece_of(world, foe)->hex;
        if (nearest == NONE || distance(world, from, hex) < distance(world, from, nearest))
            nearest = hex;
    }
    return nearest != NONE && distance(world, from, nearest) <= CONTACT_RANGE ? nearest : NONE;
}

static void aim_to_press(Army *army, const Piece *group, Hex target, Assignment *assignment)
{
    Hex enemy = target != NONE ? target : nearest_enemy(army, group->hex);
    if (enemy == NONE)
        return;
    assignment->keenness = assignment->focus_keenness = army->tactics->reckless;
    assignment->goal = assignment->focus = enemy;
    assignment->within = strike_range(army->world, group);
    assignment->drive = 2 * army->tactics->drive;
    if (target == NONE)
        aim_at_city(army, group, assignment);
    else
        assignment->keenness = army->tactics->reckless / 3; /* others are struck only in passing */
}

static void aim_to_fall_back(const Army *army, const Piece *group, Assignment *assignment)
{
    assignment->goal = nearest_own_city(army, group->hex);
    assignment->keenness /= 2;
    assignment->shyness = army->tactics->shyness;
}

static Assignment assignment_for(Army *army, PieceId id, BattleAim aim, Hex target)
{
    const Piece *group = piece_of(army->world, id);
    Assignment assignment = watchful_at(army, id, group->hex, 1);
    assignment.stays = keeps_its_hex(army->world, group);
    if (aim == BATTLE_PRESS &&
        (target == NONE || distance(army->world, group->hex, target) <= PRESS_RANGE))
        aim_to_press(army, group, target, &assignment);
    else if (aim == BATTLE_FALL_BACK)
        aim_to_fall_back(army, group, &assignment);
    else
        aim_to_hold(army, group, &assignment);
    /* A garrison's wounds weaken its city in the turns after the reply too. */
    if (city_at(army->world, group->hex))
        assignment.keenness /= 2;
    return assignment;
}

/* The plan does not turn a journey aside, unless the battle is for one of the person's cities. */
static bool keeps_to_its_journey(const Army *army, const Piece *group)
{
    Hex home = nearest_own_city(army, group->hex);
    return group->stance == STANCE_GO &&
           (home == NONE || distance(army->world, home, group->hex) > CONTACT_RANGE ||
            foe_power_near(army, home, AT_TARGET) == 0);
}

static void add_forecast(Forecast *sum, const Forecast *part)
{
    add_saturating(&sum->dealt, part->dealt);
    add_saturating(&sum->taken, part->taken);
    add_saturating(&sum->reply_dealt, part->reply_dealt);
    add_saturating(&sum->reply_taken, part->reply_taken);
    sum->killed += part->killed;
    sum->died += part->died;
    sum->reply_killed += part->reply_killed;
    sum->reply_died += part->reply_died;
    sum->destroyed += part->destroyed;
    sum->lost += part->lost;
    sum->cities_lost += part->cities_lost;
}

/* Replaces `orders`. An attack on what will be gone by then is no attack. */
static Forecast plan_for(Turn *turn, const AssignmentList *assignments, PlannedOrders *orders)
{
    BattleReports reports = {0};
    Forecast forecast = {0};
    orders->count = 0;
    tactics_plan(turn, assignments, orders, &reports);
    EACH (PlannedOrder, order, *orders)
        order->target = order->blow.struck ? order->target : NONE;
    EACH (BattleReport, report, reports) {
        add_forecast(&forecast, &report->chosen.forecast);
        ARRAY_FREE(report->groups);
    }
    ARRAY_FREE(reports);
    return forecast;
}

static bool is_in_plan(const BattleAdvice *advice, PieceId group)
{
    EACH (const PlannedOrder, order, advice->plan)
        if (order->group == group)
            return true;
    return false;
}

/* One key must do it, so both hexes are in sight and the group lives. A group that was told to stay
 * gives up its ground only for a kill. */
static bool is_worth_offering(const World *world, const PlannedOrder *order)
{
    const Piece *group = piece_of(world, order->group);
    return order->target != NONE && civ_sees(world, group->civ, order->target) &&
           civ_sees(world, group->civ, order->to) && order->blow.died < group->soldiers &&
           (order->to == group->hex || order->blow.destroys || !stance_is_still(group->stance));
}

static void find_lone_attacks(BattleAdvice *advice, Turn *turn, const AssignmentList *assignments)
{
    PlannedOrders orders = {0};
    EACH (Assignment, assignment, *assignments) {
        const Piece *group = piece_of(turn->world, assignment->group);
        if (group->stance == STANCE_GO ? !enemy_within(turn->world, group, CONTACT_RANGE)
                                       : !is_in_plan(advice, assignment->group))
            continue;
        plan_for(turn, &(AssignmentList){.items = assignment, .count = 1}, &orders);
        if (orders.count > 0 && is_worth_offering(turn->world, &orders.items[0]))
            ARRAY_PUSH(advice->attacks, orders.items[0]);
    }
    ARRAY_FREE(orders);
}

void advise_battle(BattleAdvice *advice, Turn *turn, BattleAim aim, Hex target)
{
    /* With no memory, it counts on no enemy that the person cannot see on the map. */
    RivalMind mind = {0};
    Army army;
    army_open(&army, turn, &mind, false);
    AssignmentList planned = {0};
    EACH_ID (id, army.groups)
        if (takes_advice(turn, id))
            ARRAY_PUSH(army.assignments, assignment_for(&army, id, aim, target));
    EACH (const Assignment, assignment, army.assignments)
        if (!keeps_to_its_journey(&army, piece_of(turn->world, assignment->group)))
            ARRAY_PUSH(planned, *assignment);
    advice->forecast = plan_for(turn, &planned, &advice->plan);
    ARRAY_FREE(planned);
    advice->attacks.count = 0;
    if (aim == BATTLE_HOLD)
        find_lone_attacks(advice, turn, &army.assignments);
    army_close(&army);
    rival_mind_free(&mind);
}

void battle_advice_free(BattleAdvice *advice)
{
    ARRAY_FREE(advice->plan);
    ARRAY_FREE(advice->attacks);
}

const PlannedOrder *advised_attack(const BattleAdvice *advice, PieceId group)
{
    EACH (const PlannedOrder, order, advice->attacks)
        if (order->group == group)
            return order;
    return NULL;
}

int32_t planned_blows(const BattleAdvice *advice)
{
    int32_t count = 0;
    EACH (const PlannedOrder, order, advice->plan)
        count += order->target != NONE;
    return count;
}

int32_t planned_moves(const BattleAdvice *advice, const World *world)
{
    int32_t count = 0;
    EACH (const PlannedOrder, order, advice->plan)
        count += order->target == NONE && order->to != piece_of(world, order->group)->hex;
    return count;
}
