/* Spending spare gold on upgrades and rushed builds, and letting soldiers go rather than fall into
 * debt. */
#include "ai/economy/autobuild_steps.h"
#include "ai/economy/build_choice.h"
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"

typedef struct {
    Command command;
    int64_t score; /* worth in all, for each gold */
} Purchase;

/* What is left after the reserve, and after the losses of the coming turns. */
static int32_t spare_gold(Steward *steward)
{
    const AutobuildRules *weights = steward->weights;
    int64_t loss = most(0, -steward_outlook(steward)->profit);
    return saturate(steward->civ->gold - weights->reserve - loss * weights->thrift_turns * 2);
}

/* Iron is for new soldiers first. */
static bool can_spare_iron(const Steward *steward, int32_t gear)
{
    return steward->civ->gear[GEAR_IRON] / 100 - gear >= steward->weights->gear_pile / 2;
}

/* NONE if there is nothing stronger. */
static UnitId upgrade_for(const Steward *steward, const Piece *group)
{
    const UnitRule *now = unit_of(steward->world, group),
                   *units = steward->world->rules->units.items;
    if (now->gear == GEAR_NONE)
        return upgrade_target(steward->world, group);
    UnitId best = NONE;
    int32_t strength = now->strength;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        UnitId unit = steward->civ->facts.best[now->type][gear];
        if (unit == NONE || units[unit].strength <= strength ||
            (gear == GEAR_IRON && now->gear != gear && !can_spare_iron(steward, group->soldiers)))
            continue;
        best = unit;
        strength = units[unit].strength;
    }
    return best;
}

/* It takes the group's turn, so none is called out of a fight. */
static void consider_upgrade(Steward *steward, const Piece *group, int32_t spare, Purchase *best)
{
    const World *world = steward->world;
    if (tile_at(world, group->hex)->owner != group->civ)
        return;
    UnitId unit = upgrade_for(steward, group);
    if (unit == NONE || piece_is_fighting(world, group))
        return;
    const Outlook *outlook = steward_outlook(steward);
    const UnitRule *now = unit_of(world, group), *then = &world->rules->units.items[unit];
    UpgradeCost cost = upgrade_cost(world, group, unit);
    if (cost.gold > spare)
        return;
    Worth worth =
        strength_worth(outlook, group->soldiers, then->strength * 100 / now->strength - 100) -
        (then->upkeep - now->upkeep) * outlook->prices[GOLD];
    Purchase purchase = {
        {COMMAND_UPGRADE, group->civ, .piece = id_of_piece(world, group), .subject = unit},
        (int64_t)worth * most(paying_turns(outlook, 0), steward->weights->thrift_turns) / 2 /
            most(1, cost.gold)};
    if (purchase.score > best->score && !command_check(world, &purchase.command))
        *best = purchase;
}

/* Rushing gains the turns that the build would have taken, for this build and those after it. */
static void consider_rush(Steward *steward, const City *city, int32_t spare, Purchase *best)
{
    const World *world = steward->world;
    int32_t cost = rush_cost(world, city);
    if (cost <= 0 || cost > steward->civ->gold)
        return;
    Outlook *outlook = steward_outlook(steward);
    int32_t turns = build_turns(world, city, city->queue.items[0]);
    if (turns == 1 ||
        (cost > spare && !(city_is_threatened(outlook, city) && outlook->profit >= 0)))
        return;
    outlook_count_queue(outlook, city, -1);
    Plan plan = plan_of(outlook, city, city->queue.items[0]);
    outlook_count_queue(outlook, city, 1);
    turns = turns == NONE ? steward->weights->horizon : turns;
    int64_t gain = (int64_t)plan.worth * least(turns - 1, outlook->turns_left) +
                   (int64_t)outlook->prices[PRODUCTION] * city->facts.yields.of[PRODUCTION] * turns;
    Purchase purchase = {{COMMAND_RUSH, city->civ, .city = id_of_city(world, city)}, gain / cost};
    if (plan.worth > 0 && purchase.score > best->score && !command_check(world, &purchase.command))
        *best = purchase;
}

static bool buy_something(Steward *steward)
{
    const World *world = steward->world;
    int32_t spare = spare_gold(steward);
    /* Gold is kept for a better bargain, unless there is plenty. */
    Worth price = steward_outlook(steward)->prices[GOLD];
    Purchase best = {.score = spare > steward->weights->hoard / 2 ? 0 : most(0, price)};
    int64_t threshold = best.score;
    EACH_ID (id, steward->civ->facts.cities)
        consider_rush(steward, city_of(world, id), spare, &best);
    EACH_ID (id, steward->civ->facts.pieces)
        if (spare > 0 && unit_of(world, piece_of(world, id))->role == ROLE_SOLDIER)
            consider_upgrade(steward, piece_of(world, id), spare, &best);
    if (best.score == threshold || !turn_order(steward->turn, best.command))
        return false;
    steward->looked = false;
    if (best.command.kind == COMMAND_RUSH)
        review_city(steward, best.command.city);
    return true;
}

/* The group that gives least for its pay. Those in use go last. */
static PieceId least_useful_group(const Steward *steward)
{
    const World *world = steward->world;
    PieceId worst = NONE;
    int64_t lowest = INT64_MAX;
    EACH_ID (id, steward->civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        int32_t upkeep = unit_of(world, group)->upkeep;
        if (!piece_is_group(group) || upkeep == 0)
            continue;
        int64_t use =
            (int64_t)group_power(world, group) * (group_is_idle(world, group) ? 1 : 4) / upkeep;
        if (use < lowest) {
            lowest = use;
            worst = id;
        }
    }
    return worst;
}

/* Debt weakens every group, which costs more than the loss of the worst few. */
static void avoid_debt(Steward *steward)
{
    enum { MOST_DISBANDED = 3 };
    const World *world = steward->world;
    for (int32_t i = 0; i < MOST_DISBANDED; i++) {
        int32_t profit = civ_profit(world, steward->civ);
        bool recovers =
            steward->civ->gold + (int64_t)profit * (profit > 0 ? steward->weights->patience : 1) >=
            0;
        if (recovers || civ_upkeep(world, steward->civ).groups == 0 ||
            !turn_order(steward->turn,
                        (Command){COMMAND_DISBAND, .piece = least_useful_group(steward)}))
            return;
        steward->looked = false;
    }
}

/* A rich realm does not wait for its review, but shops whenever it has something to decide. */
static bool has_a_hoard(const Steward *steward)
{
    return steward->looked && steward->civ->gold > steward->weights->hoard;
}

void run_treasury(Steward *steward)
{
    enum { MOST_PURCHASES = 8 };
    if (steward->civ->gold < steward->weights->reserve)
        avoid_debt(steward);
    else if (review_is_due(steward) || steward->alarmed || has_a_hoard(steward))
        for (int32_t i = 0; i < MOST_PURCHASES && buy_something(steward); i++)
            continue;
}
