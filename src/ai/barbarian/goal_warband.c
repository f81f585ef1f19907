/* Warband: a chieftain marches on a city once those whom he has drawn are enough to sack it, and
 * his strength draws others to keep with him and storm what he storms. No one is given an order:
 * each follower weighs this against its other goals every turn. */
#include "ai/barbarian/goal.h"

enum { AT_HIS_SIDE = 2, GATHERED = 3, STORM_RADIUS = 3 }; /* hexes */

typedef struct {
    int32_t power, soldiers;
} Band;

static bool could_follow(const World *world, const Piece *group, const Piece *chieftain)
{
    return piece_is_group(group) && same_region(world, group->hex, chieftain->hex) &&
           (group == chieftain ||
            (!group->tag.chieftain && tile_at(world, group->hex)->site != SITE_CAMP));
}

/* The chieftain, and those within a radius who are free and fit to come. */
static Band band_within(const World *world, const Piece *chieftain, int32_t radius)
{
    Band band = {0, 0};
    EACH_WITHIN (hex, world->grid, chieftain->hex, radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == chieftain->civ && could_follow(world, group, chieftain)) {
            add_saturating(&band.power, group_power(world, group));
            band.soldiers += group->soldiers;
        }
    }
    return band;
}

int32_t warband_soldiers(const World *world, const Piece *chieftain)
{
    return band_within(world, chieftain, world->rules->barbarians.warband_call).soldiers;
}

static int32_t power_to_sack(const GoalContext *here, const City *city)
{
    return percent_of(defence_against_sack(here, city), here->weights->warband_odds);
}

/* One sack is a warband's fill of a realm, or it would go from each of its cities to the next. */
static bool is_picked_clean(const GoalContext *here, const City *city)
{
    EACH_ID (id, civ_of(here->world, city->civ)->facts.cities)
        if (was_sacked_within(here, id, paced(here->world, here->weights->warband_feast)))
            return true;
    return was_sacked_within(here, id_of_city(here->world, city), here->weights->sack_respite);
}

/* From the turn in which a chieftain names a city until its owner's warning has run. */
static bool is_gathering(const GoalContext *here, const City *prey)
{
    if (!here->piece->tag.chieftain || !here->tribe)
        return false;
    return here->tribe->prey == id_of_city(here->world, prey)
               ? here->world->turn < here->tribe->storm_turn
               : here->weights->warband_notice > 0;
}

/* The nearest and weakest city that the band could sack, or NULL. A chieftain keeps to his oath
 * while he gathers, and then until the odds are much worse than those at which he swore it. He is
 * slow to swear another, so that his warnings are worth heeding. */
static const City *choose_prey(const GoalContext *here)
{
    const World *world = here->world;
    const BarbarianRules *weights = here->weights;
    int32_t power = band_within(world, here->piece, weights->warband_call).power;
    bool may_swear = here->tribe->storm_turn == 0 ||
                     world->turn > here->tribe->storm_turn + weights->warband_silence;
    const City *best = NULL;
    int64_t least_trouble = INT64_MAX;
    EACH (const City, city, world->cities) {
        bool sworn = id_of_city(world, city) == here->tribe->prey;
        int32_t away = distance_to(here, city->hex), zeal = zeal_against(here, city->civ);
        if (!sworn && !may_swear)
            continue;
        if ((away > weights->warband_radius && !sworn && zeal <= 100) || zeal == 0 ||
            !might_enter(here, city->hex) || is_picked_clean(here, city) ||
            !target_is_open(here, GOAL_WARBAND, city->hex))
            continue;
        if (sworn && world->turn <= here->tribe->storm_turn)
            return city;
        int32_t needed = power_to_sack(here, city);
        if (with_bonus(power, sworn ? weights->warband_resolve : 0) < needed)
            continue;
        int64_t trouble = sworn ? 0 : (int64_t)needed * (away + STORM_RADIUS) * 100 / zeal;
        if (trouble < least_trouble) {
            best = city;
            least_trouble = trouble;
        }
    }
    return best;
}

/* Shot at while he gathers afar, a chieftain keeps his oath, but would rather strike back or leave.
 */
static GoalBid march_bid(const GoalContext *here, const City *prey)
{
    if (here->under_attack && here->tribe->prey == id_of_city(here->world, prey) &&
        is_gathering(here, prey) && distance_to(here, prey->hex) > STORM_RADIUS)
        return (GoalBid){1, prey->hex};
    bool storms = distance_to(here, prey->hex) <= STORM_RADIUS && !is_gathering(here, prey);
    return (GoalBid){storms ? here->weights->warband_storm : here->weights->warband_march,
                     prey->hex};
}

/* With too few about him, and no enemy near, a chieftain waits for more at his tribe's stronghold.
 */
static GoalBid muster_bid(const GoalContext *here)
{
    const World *world = here->world;
    Hex home = NONE;
    if (here->under_attack || danger_at(here, here->piece->hex) > 0 ||
        band_within(world, here->piece, GATHERED).power >=
            percent_of(here->power, here->weights->warband_muster))
        return NO_BID;
    EACH (const Camp, camp, world->wilds.camps) {
        const Tile *tile = tile_at(world, camp->hex);
        if (tile->stronghold && tile->tribe == here->piece->tag.tribe &&
            might_enter(here, camp->hex) && target_is_open(here, GOAL_WARBAND, camp->hex))
            home = nearer_of(here, home, camp->hex);
    }
    return home == NONE ? NO_BID : (GoalBid){here->weights->warband_storm, home};
}

/* Strangers are drawn less than his own tribe. */
static GoalBid follow_bid(const GoalContext *here, const Tribe *tribe, const Piece *chieftain)
{
    const BarbarianRules *weights = here->weights;
    int32_t away = distance_to(here, chieftain->hex);
    if (away > weights->warband_call || !could_follow(here->world, here->piece, chieftain))
        return NO_BID;
    const City *prey = tribe->prey == NONE ? NULL : city_of(here->world, tribe->prey);
    if (prey && distance(here->world, chieftain->hex, prey->hex) <= STORM_RADIUS &&
        target_is_open(here, GOAL_WARBAND, prey->hex) && !is_spared(here, prey))
        return (GoalBid){weights->warband_storm, prey->hex};
    int32_t pull = least(percent_of(group_power(here->world, chieftain), weights->warband_pull),
                         weights->warband_march);
    if (!target_is_open(here, GOAL_WARBAND, chieftain->hex))
        return NO_BID;
    return (GoalBid){tribe == here->tribe ? pull : percent_of(pull, weights->warband_strangers),
                     chieftain->hex};
}

static GoalBid warband_bid(GoalContext *here)
{
    const World *world = here->world;
    GoalBid best = NO_BID;
    if (here->mover.naval)
        return best;
    if (here->piece->tag.chieftain) {
        const City *prey = here->tribe ? choose_prey(here) : NULL;
        return prey ? march_bid(here, prey) : muster_bid(here);
    }
    EACH_ID (id, here->shared->chieftains) {
        const Piece *chieftain = piece_exists(world, id) ? piece_of(world, id) : NULL;
        const Tribe *tribe =
            chieftain && chieftain->tag.chieftain ? tribe_of(world, chieftain->tag.tribe) : NULL;
        GoalBid bid = tribe ? follow_bid(here, tribe, chieftain) : NO_BID;
        if (bid.utility > best.utility)
            best = bid;
    }
    return best;
}

/* Short of the walls, he lets the band catch up for a while. */
static bool waits_for_band(const GoalContext *here, const City *prey)
{
    return here->piece->tag.chieftain && distance_to(here, prey->hex) > STORM_RADIUS &&
           !here->under_attack && here->last->waited < here->weights->patience &&
           band_within(here->world, here->piece, GATHERED).power < power_to_sack(here, prey);
}

static bool warband_plan(GoalContext *here, GoalBid bid, GoalPlan *plan)
{
    const City *prey = city_at(here->world, bid.target);
    if (prey && !is_gathering(here, prey) && !waits_for_band(here, prey))
        return (distance_to(here, bid.target) > STORM_RADIUS ||
                is_worth_storming(here, bid.target)) &&
               plan_assault(here, bid, plan);
    int32_t away = distance_to(here, bid.target);
    if (!prey && away > 1 && plan_journey(here, bid, away > AT_HIS_SIDE ? AT_HIS_SIDE : 1, plan))
        return true;
    *plan = plan_step(here, here->piece->hex, FINAL_FORTIFY, bid.target);
    return prey || away <= AT_HIS_SIDE;
}

static Line warband_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    const Piece *leader = target == NONE ? NULL : group_at(world, target);
    const char *name = leader ? chieftain_name(world->rules, leader->tag) : NULL;
    if (city)
        return line_of("sack %s with its warband", city->name);
    if (!name && target != NONE && tile_at(world, target)->stronghold)
        return line_of("muster a warband");
    return name ? line_of("follow %s", name) : line_of("march with its warband");
}

const BarbarianGoal WARBAND_GOAL = {warband_bid, warband_plan, warband_line, .claims = false};
