/* Sorts the assigned groups into battles and lone marches, and plays each. */
#include "ai/tactics/battle.h"
#include "ai/tactics/movement.h"
#include "ai/tactics/orders.h"

#include <string.h>

/* Groups this near one another fight the same battle. */
enum { BATTLE_GAP = 4 };
/* A group is planned for again after a surprise or a kill, but no more often than this. */
enum { MOST_PLANS = 3 };

static const char *const PLAN_KIND_NAMES[] = {"hold", "advance", "withdraw", "attack", NULL};

static const Member FORECAST_MEMBERS[] = {
    {ONE(Forecast, dealt), ANY_NUMBER},          {ONE(Forecast, taken), ANY_NUMBER},
    {ONE(Forecast, reply_dealt), ANY_NUMBER},    {ONE(Forecast, reply_taken), ANY_NUMBER},
    {ONE(Forecast, destroyed), NOT_NEGATIVE},    {ONE(Forecast, lost), NOT_NEGATIVE},
    {ONE(Forecast, reply_killed), NOT_NEGATIVE}, {ONE(Forecast, reply_died), NOT_NEGATIVE},
    {ONE(Forecast, killed), NOT_NEGATIVE},       {ONE(Forecast, died), NOT_NEGATIVE},
    {ONE(Forecast, cities_lost), NOT_NEGATIVE},
};
static const Schema FORECAST_SCHEMA = SCHEMA(Forecast, FORECAST_MEMBERS);

static const Member SUMMARY_MEMBERS[] = {
    {ONE(PlanSummary, kind), NAMED(PLAN_KIND_NAMES)},
    {ONE(PlanSummary, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(PlanSummary, attackers), NOT_NEGATIVE},
    {ONE(PlanSummary, forecast), MADE_OF(FORECAST_SCHEMA)},
};
static const Schema SUMMARY_SCHEMA = SCHEMA(PlanSummary, SUMMARY_MEMBERS);

static const Member REPORT_MEMBERS[] = {
    {GROWABLE(BattleReport, groups), NOT_NEGATIVE},
    {ONE(BattleReport, chosen), MADE_OF(SUMMARY_SCHEMA)},
    {ONE(BattleReport, runner_up), MADE_OF(SUMMARY_SCHEMA)},
    {ONE(BattleReport, tried), NOT_NEGATIVE},
};
const Schema BATTLE_REPORT_SCHEMA = SCHEMA(BattleReport, REPORT_MEMBERS);

/* How far one assignment has got. */
typedef struct {
    const Assignment *assignment;
    int32_t serial;
    int32_t plans;
    bool engaged; /* it is near an enemy, and has yet to join a battle */
    bool done;
} Progress;

typedef struct {
    Turn *turn;
    const World *world;
    ARRAY(Progress) groups;
    BattleReports *reports;
    bool only_plans;
} Tactician;

static const Piece *group_to_play(const Tactician *tactician, const Progress *progress)
{
    const Piece *group =
        kept_piece(tactician->world, progress->assignment->group, progress->serial);
    return group && group->moves > 0 && !progress->done ? group : NULL;
}

/* Something that a group near it must allow for, and how many hexes off it could strike. */
typedef struct {
    Axial at;
    int32_t reach;
} Enemy;

typedef ARRAY(Enemy) EnemyList;

static Enemy enemy_piece(const Turn *turn, const Piece *foe)
{
    return (Enemy){turn->world->grid->axial[foe->hex],
                   piece_is_group(foe) ? expected_reach(turn, foe) : 1};
}

static EnemyList list_enemies(const Turn *turn)
{
    const World *world = turn->world;
    EnemyList enemies = {0};
    EACH (const Civ, civ, world->civs) {
        bool at_war = turn_is_at_war_with(turn, id_of_civ(world, civ));
        if (!may_attack(world, turn->id, id_of_civ(world, civ)))
            continue;
        EACH_PIECE_OF (foe, world, civ)
            if (piece_is_group(foe) ? turn_is_foe(turn, foe) : at_war && !group_at(world, foe->hex))
                ARRAY_PUSH(enemies, enemy_piece(turn, foe));
        EACH_CITY_OF (city, world, civ)
            if (at_war)
                ARRAY_PUSH(enemies,
                           (Enemy){world->grid->axial[city->hex], city_range(world, city)});
    }
    EACH (const Piece, lurker, turn->lurkers)
        ARRAY_PUSH(enemies, enemy_piece(turn, lurker));
    return enemies;
}

/* A group is engaged if it could strike an enemy, or end its turn within one's reach. One that is
 * where it should be will not go its whole move. */
static bool is_engaged(const World *world, const Piece *group, const Assignment *assignment,
                       const EnemyList *enemies)
{
    bool settled = !assignment->field && assignment->goal != NONE &&
                   distance(world, group->hex, assignment->goal) <= assignment->within;
    int32_t steps = assignment->stays ? 0 : divide_up(group->moves, MOVE) - settled;
    int32_t range = unit_of(world, group)->range;
    Axial at = world->grid->axial[group->hex];
    EACH (const Enemy, enemy, *enemies)
        if (axial_length(enemy->at.q - at.q, enemy->at.r - at.r) <=
            steps + most(enemy->reach, range))
            return true;
    return false;
}

/* Returns how many groups are. */
static int32_t find_engaged(Tactician *tactician)
{
    EnemyList enemies = list_enemies(tactician->turn);
    int32_t count = 0;
    EACH (Progress, progress, tactician->groups) {
        const Piece *group = group_to_play(tactician, progress);
        progress->engaged =
            group && is_engaged(tactician->world, group, progress->assignment, &enemies);
        count += progress->engaged;
    }
    ARRAY_FREE(enemies);
    return count;
}

/* Takes the first engaged group, and then whichever is nearest to those taken. Returns how many. */
static int32_t take_battle(Tactician *tactician, Progress *taken[MAX_MOVERS])
{
    const World *world = tactician->world;
    int32_t count = 0;
    Ranking near = {0};
    EACH (Progress, progress, tactician->groups)
        if (progress->engaged && (progress->engaged = group_to_play(tactician, progress)))
            ARRAY_PUSH(near, (Ranked){(int32_t)(progress - tactician->groups.items),
                                      near.count ? NUMBER_LIMIT : 0});
    while (count < MAX_MOVERS) {
        Ranked *next = NULL;
        EACH (Ranked, each, near)
            if (each->id != NONE && each->rank <= BATTLE_GAP && (!next || each->rank < next->rank))
                next = each;
        if (!next)
            break;
        Progress *progress = taken[count++] = &tactician->groups.items[next->id];
        Hex hex = piece_of(world, progress->assignment->group)->hex;
        progress->engaged = false;
        next->id = NONE;
        EACH (Ranked, each, near)
            if (each->id != NONE) {
                PieceId other = tactician->groups.items[each->id].assignment->group;
                each->rank = least(each->rank, distance(world, hex, piece_of(world, other)->hex));
            }
    }
    ARRAY_FREE(near);
    return count;
}

static PlanSummary summary_of(Battle *battle, const Plan *plan)
{
    PlanSummary summary = plan_outline(battle, plan);
    battle_play(battle, plan, &summary.forecast);
    return summary;
}

static void report_on(Battle *battle, const Plan *plan, const Plan *runner_up,
                      BattleReports *reports)
{
    BattleReport report = {.tried = battle->tried};
    report.chosen = summary_of(battle, plan);
    bool same = memcmp(plan->options, runner_up->options,
                       (size_t)battle->movers * sizeof *plan->options) == 0;
    report.runner_up = same ? report.chosen : summary_of(battle, runner_up);
    for (int32_t i = 0; i < battle->movers; i++)
        ARRAY_PUSH(report.groups, battle->fighters[i].piece.tag.serial);
    ARRAY_PUSH(*reports, report);
}

static Battle *battle_of(Turn *turn)
{
    if (!turn->battle)
        turn->battle = NEW(Battle, 1);
    return turn->battle;
}

void tactics_free(Turn *turn)
{
    if (turn->battle)
        battle_free(turn->battle);
    free(turn->battle);
    turn->battle = NULL;
}

/* Adds an order for each group to `orders`. Returns the plan, which is of the turn's battle. */
static Plan plan_battle(Tactician *tactician, Progress *const *groups, int32_t count,
                        PlannedOrders *orders)
{
    Battle *battle = battle_of(tactician->turn);
    const Assignment *assignments[MAX_MOVERS];
    for (int32_t i = 0; i < count; i++)
        assignments[i] = groups[i]->assignment;
    battle_fill(battle, tactician->turn, assignments, count);
    Plan plan, runner_up;
    battle_search(battle, tactician->turn->skill->effort, &plan, &runner_up);
    if (groups[0]->plans == 0)
        report_on(battle, &plan, &runner_up, tactician->reports);
    Blow blows[MAX_MOVERS] = {0};
    if (tactician->only_plans)
        battle_foresee(battle, &plan, blows);
    for (int32_t i = 0; i < count; i++) {
        int32_t mover = battle->strike_order[i];
        const Option *option = option_in(battle, &plan, mover);
        Hex target =
            option->target == NO_FIGHTER ? NONE : battle->fighters[option->target].piece.hex;
        ARRAY_PUSH(*orders,
                   (PlannedOrder){assignments[mover]->group, battle->places[option->place].hex,
                                  target, option->pillages, blows[i]});
    }
    return plan;
}

/* Whether the attacks count on this order: it is one, or flanks one, or frees a hex for those. */
static bool supports(const World *world, const PlannedOrder *order, const PlannedOrders *needed)
{
    EACH (const PlannedOrder, other, *needed)
        if (other->to == piece_of(world, order->group)->hex ||
            (other->target != NONE && distance(world, order->to, other->target) == 1))
            return true;
    return false;
}

/* Drops the orders that can wait until the attacks have been made. */
static void keep_attacks_and_support(const World *world, PlannedOrders *orders)
{
    PlannedOrders needed = {0};
    for (bool grew = true; grew;) {
        grew = false;
        EACH (PlannedOrder, order, *orders)
            if (order->group != NONE &&
                (order->target != NONE || supports(world, order, &needed))) {
                ARRAY_PUSH(needed, *order);
                order->group = NONE;
                grew = true;
            }
    }
    ARRAY_FREE(*orders);
    *orders = needed;
}

static bool has_order(const PlannedOrders *orders, PieceId group)
{
    EACH (const PlannedOrder, order, *orders)
        if (order->group == group)
            return true;
    return false;
}

static void play_battle(Tactician *tactician, Progress *const *groups, int32_t count)
{
    Turn *turn = tactician->turn;
    PlannedOrders orders = {0};
    bool last = false;
    for (int32_t i = 0; i < count; i++)
        last |= groups[i]->plans + 1 >= MOST_PLANS;
    const Plan plan = plan_battle(tactician, groups, count, &orders);
    /* A kill opens hexes, so those who can wait for it are planned for afterwards. */
    if (!last && turn->skill->follows_up && battle_kills(turn->battle, &plan))
        keep_attacks_and_support(tactician->world, &orders);
    bool surprised = make_moves(turn, &orders, !last) != MOVES_MADE && !last;
    if (!surprised)
        make_attacks(turn, &orders);
    for (int32_t i = 0; i < count; i++) {
        const Piece *group = group_to_play(tactician, groups[i]);
        bool may_run = group && group->attacked && !last;
        groups[i]->plans++;
        groups[i]->done =
            !surprised && !may_run && has_order(&orders, groups[i]->assignment->group);
    }
    ARRAY_FREE(orders);
}

/* True if a group came upon another enemy, and so the rest must think again. */
static bool march_the_rest(Tactician *tactician)
{
    int32_t foes = foes_in_sight(tactician->turn);
    EACH (Progress, progress, tactician->groups) {
        if (!group_to_play(tactician, progress))
            continue;
        go_as_assigned(tactician->turn, progress->assignment);
        bool surprised = foes_in_sight(tactician->turn) > foes;
        progress->done = !surprised || ++progress->plans >= MOST_PLANS;
        if (surprised)
            return true;
    }
    return false;
}

static Tactician tactician_for(Turn *turn, const AssignmentList *assignments,
                               BattleReports *reports)
{
    Tactician tactician = {turn, turn->world, .reports = reports};
    EACH (const Assignment, assignment, *assignments)
        ARRAY_PUSH(tactician.groups,
                   (Progress){assignment, piece_of(turn->world, assignment->group)->tag.serial});
    return tactician;
}

void tactics_play(Turn *turn, const AssignmentList *assignments, BattleReports *reports)
{
    Tactician tactician = tactician_for(turn, assignments, reports);
    Progress *groups[MAX_MOVERS];
    do {
        while (find_engaged(&tactician) > 0)
            for (int32_t count; (count = take_battle(&tactician, groups)) > 0;)
                play_battle(&tactician, groups, count);
    } while (march_the_rest(&tactician));
    EACH (const Progress, progress, tactician.groups)
        if (progress->assignment->digs_in &&
            kept_piece(turn->world, progress->assignment->group, progress->serial))
            hold_ground(turn, progress->assignment->group);
    ARRAY_FREE(tactician.groups);
}

void tactics_plan(Turn *turn, const AssignmentList *assignments, PlannedOrders *orders,
                  BattleReports *reports)
{
    Tactician tactician = tactician_for(turn, assignments, reports);
    Progress *groups[MAX_MOVERS];
    tactician.only_plans = true;
    find_engaged(&tactician);
    for (int32_t count; (count = take_battle(&tactician, groups)) > 0;) {
        plan_battle(&tactician, groups, count, orders);
        for (int32_t i = orders->count - count; i < orders->count; i++) {
            ARRAY_PUSH(turn->reserved, orders->items[i].to);
            ARRAY_PUSH(turn->reserved, orders->items[i].target);
        }
    }
    ARRAY_FREE(turn->reserved);
    ARRAY_FREE(tactician.groups);
}
