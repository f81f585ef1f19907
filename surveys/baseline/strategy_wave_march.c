/* A wave between its home and its target: when it waits, what it strikes at, and how it goes. */
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "strategy_wave_turn.h"

/* Turns without headway after which it fights at any odds, and looks for another way. */
enum { BLOCKED = 3, JAMMED = 4 };

void old_gather(Column *column)
{
    Army *army = column->army;
    const Licence licence = licence_near(column->wave.origin, 2, army->tactics->wary);
    old_strike_with_all(column, &licence);
    EACH_ID (id, column->groups)
        if (old_turn_can_use(army->turn, id))
            old_go_near(army, id, column->wave.origin, 1);
}

/* Enemies of a third of its strength stand just ahead. */
static bool is_opposed(const Column *column)
{
    Hex ahead = waypoint(column->route, column->route->front + 2);
    return 3 * old_foes_near(column->army, ahead, CONTACT) > old_column_power(column);
}

/* It keeps out of harm's way until it is time, so that all rivals strike together. */
static bool bides_its_time(const Column *column)
{
    const Attack *attack = old_attack_of(column);
    int32_t left = percent_of(column->route->hexes.count - column->route->front - AT_TARGET,
                              column->army->tactics->march_pace);
    return column->world->turn + left < strike_turn(column->world, attack, &column->wave) &&
           !old_is_near_an_enemy_city(column->army, old_column_centre(column),
                                      column->army->tactics->staging - 1);
}

static Gait marching_gait(Column *column, bool opposed)
{
    const OldTacticsRules *tactics = column->army->tactics;
    /* In the face of the enemy it closes up. */
    Gait gait = {.lead = opposed ? 0 : 2 * tactics->spread};
    if (old_turns_behind(column) >= 0) {
        gait.lead = NONE;
    } else if (bides_its_time(column)) {
        gait.berth = tactics->staging;
        column->route->moved = column->world->turn;
    } else if (column->world->turn - column->route->moved <= tactics->gather_turns) {
        gait.berth = tactics->threat_radius;
        gait.until_massed = true;
    }
    return gait;
}

void old_march(Column *column)
{
    const World *world = column->world;
    const OldTacticsRules *tactics = column->army->tactics;
    const Route *route = column->route;
    if (world->turn - route->moved == JAMMED)
        old_find_way_round(column);
    bool blocked = world->turn - route->moved >= BLOCKED, opposed = is_opposed(column);
    Licence licence =
        licence_near(waypoint(route, route->front + 1), blocked || opposed ? CONTACT : 1,
                     blocked   ? tactics->reckless
                     : opposed ? tactics->bold
                               : tactics->wary);
    licence.reach = 2;
    /* The head of a long column does not wait at the walls for its tail. */
    const City *city = old_enemy_city(column);
    if (city && old_comes_within(column, city->hex, AT_TARGET) && old_will_storm(column, city)) {
        licence.focus = city->hex;
        licence.focus_keenness = old_storming_keenness(column);
    }
    /* Rivals let it pass, but a person does not. */
    if (!blocked && old_has_no_later_chance(column))
        licence.spared = ~(civ_bit(column->wave.victim) | human_seats(world));
    licence.on_the_way = true;
    old_strike_with_all(column, &licence);
    old_burn_in_passing(column);
    if (old_call_roll(column))
        old_bring_up(column, column->wave.target, marching_gait(column, opposed));
    licence.on_the_way = false;
    old_strike_with_all(column, &licence);
}

void old_withdraw(Column *column, Hex home)
{
    Army *army = column->army;
    Hex centre = old_column_centre(column);
    if (distance(column->world, centre, home) > BEHIND + AHEAD &&
        (old_route_leads_to(column, home) || old_plan_route(column, centre, home, NONE) != NONE)) {
        old_bring_up(column, home, (Gait){.lead = NONE});
        return;
    }
    EACH_ID (id, column->groups) {
        if (!old_turn_can_use(army->turn, id))
            continue;
        Hex before = piece_of(column->world, id)->hex;
        if (!old_go_near(army, id, home, 1) &&
            !piece_is_naval(column->world, piece_of(column->world, id)))
            old_push_toward(column, id, home);
        const Licence cornered = licence_near(before, 1, army->tactics->bold);
        if (piece_of(column->world, id)->hex == before)
            old_skirmish(army, id, &cornered);
    }
}
