/* The equip timers and attack checks of one turn, run in order of the game clock. */
#include "game/command_handlers.h"
#include "game/economy/gear_chain.h"
#include "game/upkeep_steps.h"

/* The gear that a timer's next soldier would get. */
static Gear gear_of_timer(const World *world, const Civ *civ, Gear timer)
{
    switch (civ->orders.rates.army) {
    case ARMY_IRON_ONLY:
        return GEAR_IRON;
    case ARMY_LEATHER_ONLY:
        return GEAR_LEATHER;
    default:
        return timer == GEAR_IRON && civ->gear[GEAR_IRON] >= 100 && wants_iron_soldiers(world, civ)
                   ? GEAR_IRON
                   : GEAR_LEATHER;
    }
}

/* A mode with one timer keeps it in the place of iron's, whatever gear it hands out. */
static bool timer_due(const World *world, const Civ *civ, Gear timer, Clock *due)
{
    bool separate = civ->orders.rates.army == ARMY_IRON_AND_LEATHER;
    if (timer != GEAR_IRON && !separate)
        return false;
    Gear gear = separate ? timer : gear_of_timer(world, civ, timer);
    *due = civ->timers[timer] + equip_interval(civ, civ->orders.rates.rates[gear]);
    if (*due < turn_clock(world))
        *due = turn_clock(world);
    return true;
}

bool equip_timer_due(const World *world, const Civ *civ, Gear gear, Clock *due)
{
    if (civ->orders.rates.army == ARMY_IRON_AND_LEATHER)
        return timer_due(world, civ, gear, due);
    return gear == gear_of_timer(world, civ, GEAR_IRON) && timer_due(world, civ, GEAR_IRON, due);
}

/* The first check of attacks at or after a clock. */
static Clock next_attack_check(const World *world, Clock clock)
{
    Duration period = world->rules->game.attack_check;
    return (clock + period - 1) / period * period;
}

void run_equip_and_attack_timers(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    Clock end = turn_clock(world) + world->rules->game.turn_length;
    Clock check = next_attack_check(world, turn_clock(world));
    /* Gear arrives only as a turn begins, so a soldier kept waiting waits out the turn. */
    bool stalled[GEAR_COUNT] = {false, false};
    for (;;) {
        Gear timer = GEAR_NONE;
        Clock next = end, due;
        for (Gear each = 0; each < GEAR_COUNT; each++)
            if (!stalled[each] && timer_due(world, civ, each, &due) && due < next) {
                timer = each;
                next = due;
            }
        if (check < next) {
            check = next_attack_check(world, check_attacks(game, id, check));
            continue;
        }
        if (timer == GEAR_NONE)
            return;
        Gear gear = gear_of_timer(world, civ, timer);
        stalled[timer] = civ->gear[gear] < 100 || !equip_soldier(game, id, gear, next);
        if (stalled[timer])
            continue;
        civ->timers[timer] = next;
        if (next_attack_check(world, next) < check)
            check = next_attack_check(world, next);
    }
}

static Refusal check_equip(const World *world, const Command *command)
{
    const EquipOrders *orders = command->orders;
    int32_t domains[DOMAIN_COUNT];
    world_domains(world, world->rules, domains);
    Line fault;
    if (!orders || !schema_check(&EQUIP_ORDERS_SCHEMA, orders, domains, &fault))
        return "Those orders are out of range.";
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (orders->rates.rates[gear] <
            least(world->rules->equip.fastest_rate,
                  civ_of(world, command->civ)->orders.rates.rates[gear]))
            return "No barracks can equip soldiers that fast.";
    return NULL;
}

static void apply_equip(Game *game, const Command *command)
{
    Civ *civ = edit_civ(game->world, command->civ);
    /* A second timer starts when it is ordered, and two become the later one, so that switching
     * modes gains no soldier. */
    if (civ->orders.rates.army != ARMY_IRON_AND_LEATHER)
        civ->timers[GEAR_LEATHER] = civ->timers[GEAR_IRON];
    else if (command->orders->rates.army != ARMY_IRON_AND_LEATHER &&
             civ->timers[GEAR_LEATHER] > civ->timers[GEAR_IRON])
        civ->timers[GEAR_IRON] = civ->timers[GEAR_LEATHER];
    civ->orders = *command->orders;
}

const CommandHandler EQUIP_HANDLER = {0, check_equip, apply_equip};
