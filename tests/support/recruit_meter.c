#include "support/recruit_meter.h"

#include "game/economy/gear_chain.h"
#include "support/fixture.h"

Match *metered_match(const Rules *rules, GameSetup setup, Meter meters[MAX_CIVS + 1])
{
    setup.map = (MapTypeId)(setup.seed % (uint64_t)rules->map_types.count);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    for (CivId id = 0; id < world->civs.count; id++)
        meters[id] = (Meter){.set = civ_of(world, id)->orders.rates};
    return match;
}

static bool is_raid(const Event *event)
{
    return event->kind == EVENT_PILLAGED || event->kind == EVENT_CITY_TAKEN ||
           event->kind == EVENT_CAPTURED ||
           (event->kind == EVENT_COMBAT && event->target.city != NONE);
}

static void begin_turn(Meter *meter, const World *world, const Civ *civ)
{
    int32_t limit = meter->set.max_soldiers;
    /* A realm that would reach its limit within the turn is not short of gear. */
    bool full = limit != NONE && civ_soldiers(world, civ) + equip_demand(world, civ) / 100 >= limit;
    meter->is_quiet = world->turn > GROWN && world->turn - meter->raided > RAID_MEMORY && !full;
    meter->is_dry = meter->is_quiet && meter->exhausted && civ->gear[GEAR_IRON] < 100 &&
                    gear_supply(world, civ, GEAR_IRON).extractors == 0;
    meter->grown.turns += world->turn > GROWN;
    meter->quiet.turns += meter->is_quiet;
    meter->dry.turns += meter->is_dry;
}

static bool mode_forbids(ArmyMode mode, const Civ *civ, Gear gear)
{
    if (gear == GEAR_IRON)
        return mode == ARMY_LEATHER_ONLY;
    return mode == ARMY_IRON_ONLY ||
           (mode == ARMY_IRON_THEN_LEATHER && civ->gear[GEAR_IRON] >= 100);
}

static void count_soldier(Meter *meter, const Civ *civ, Gear gear, int32_t turn)
{
    Duration iron = meter->set.rates[GEAR_IRON], leather = meter->set.rates[GEAR_LEATHER];
    Duration takes = meter->set.army == ARMY_IRON_AND_LEATHER
                         ? saturate((int64_t)iron * leather / (iron + leather))
                         : meter->set.rates[gear];
    const Stretch one = {0, 1, with_bonus(takes, civ_effect(civ, EFFECT_EQUIP_TIME, NONE))};
    if (turn > GROWN)
        stretch_add(&meter->grown, &one);
    if (meter->is_quiet)
        stretch_add(&meter->quiet, &one);
    if (meter->is_dry)
        stretch_add(&meter->dry, &one);
    meter->wrong_gear += mode_forbids(meter->set.army, civ, gear);
}

void meters_hear(Meter meters[MAX_CIVS + 1], const World *world, const Event *event)
{
    if (is_raid(event) && event->other != NONE)
        meters[event->other].raided = event->turn;
    if (event->kind == EVENT_DEPOSIT_EXHAUSTED)
        meters[event->civ].exhausted = true;
    if (event->kind == EVENT_TURN_BEGAN && event->civ != barbarians_of(world))
        begin_turn(&meters[event->civ], world, civ_of(world, event->civ));
    if (event->kind == EVENT_SOLDIER_EQUIPPED)
        count_soldier(&meters[event->civ], civ_of(world, event->civ), event->subject, event->turn);
}

void stretch_add(Stretch *sum, const Stretch *more)
{
    sum->turns += more->turns;
    sum->soldiers += more->soldiers;
    sum->clock += more->clock;
}

double stretch_share(const Stretch *stretch, const Rules *rules)
{
    return 100 * ratio(stretch->clock, (int64_t)stretch->turns * rules->game.turn_length);
}

double ratio(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}
