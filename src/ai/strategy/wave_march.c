/* A wave between its home and its target: when it waits, what it strikes at, and how it goes. */
#include "ai/strategy/wave_turn.h"
#include "game/combat/damage.h"
#include "game/military/attack_conditions.h"

/* Turns without headway after which it fights at any odds, and looks for another way. */
enum { BLOCKED = 3, JAMMED = 4 };

void wave_gather(WaveTurn *wave_turn)
{
    Army *army = wave_turn->army;
    const EngagementRules engagement =
        engagement_near(wave_turn->wave.origin, 2, army->tactics->wary);
    strike_with_all(wave_turn, &engagement);
    EACH_ID (id, wave_turn->groups)
        if (turn_can_use(army->turn, id))
            go_near(army, id, wave_turn->wave.origin, 1);
}

/* Enemies of a third of its strength stand just ahead. */
static bool is_opposed(const WaveTurn *wave_turn)
{
    Hex ahead = waypoint(wave_turn->route, wave_turn->route->front + 2);
    return 3 * foe_power_near(wave_turn->army, ahead, CONTACT_RANGE) > wave_power(wave_turn);
}

/* It keeps out of harm's way until it is time, so that all rivals strike together. */
static bool bides_its_time(const WaveTurn *wave_turn)
{
    const Attack *attack = attack_of(wave_turn);
    int32_t left = percent_of(wave_turn->route->hexes.count - wave_turn->route->front - AT_TARGET,
                              wave_turn->army->tactics->march_pace);
    return wave_turn->world->turn + left <
               strike_turn(wave_turn->world, attack, &wave_turn->wave) &&
           !is_near_an_enemy_city(wave_turn->army, wave_centre(wave_turn),
                                  wave_turn->army->tactics->staging - 1);
}

static MarchLimits marching_gait(WaveTurn *wave_turn, bool opposed)
{
    const TacticsRules *tactics = wave_turn->army->tactics;
    /* In the face of the enemy it closes up. */
    MarchLimits limits = {.lead = opposed ? 0 : 2 * tactics->spread};
    if (turns_past_strike_turn(wave_turn) >= 0) {
        limits.lead = NONE;
    } else if (bides_its_time(wave_turn)) {
        limits.keep_away = tactics->staging;
        wave_turn->route->moved = wave_turn->world->turn;
    } else if (wave_turn->world->turn - wave_turn->route->moved <= tactics->gather_turns) {
        limits.keep_away = tactics->threat_radius;
        limits.until_massed = true;
    }
    return limits;
}

void wave_march(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const TacticsRules *tactics = wave_turn->army->tactics;
    const Route *route = wave_turn->route;
    if (world->turn - route->moved == JAMMED)
        find_way_round(wave_turn);
    bool blocked = world->turn - route->moved >= BLOCKED, opposed = is_opposed(wave_turn);
    EngagementRules engagement =
        engagement_near(waypoint(route, route->front + 1), blocked || opposed ? CONTACT_RANGE : 1,
                        blocked   ? tactics->reckless
                        : opposed ? tactics->bold
                                  : tactics->wary);
    engagement.reach = 2;
    /* The head of a long column does not wait at the walls for its tail. */
    const City *city = target_city(wave_turn);
    if (city && any_group_within(wave_turn, city->hex, AT_TARGET) && will_storm(wave_turn, city)) {
        engagement.focus = city->hex;
        engagement.focus_keenness = storming_keenness(wave_turn);
    }
    /* Rivals let it pass, but a person does not. */
    if (!blocked && has_no_later_chance(wave_turn))
        engagement.spared = ~(civ_bit(wave_turn->wave.victim) | human_seats(world));
    engagement.on_the_way = true;
    strike_with_all(wave_turn, &engagement);
    pillage_along_route(wave_turn);
    if (refresh_wave_groups(wave_turn))
        advance_wave(wave_turn, wave_turn->wave.target, marching_gait(wave_turn, opposed));
    engagement.on_the_way = false;
    strike_with_all(wave_turn, &engagement);
}

void wave_withdraw(WaveTurn *wave_turn, Hex home)
{
    Army *army = wave_turn->army;
    Hex centre = wave_centre(wave_turn);
    if (distance(wave_turn->world, centre, home) > ROUTE_BEHIND + ROUTE_AHEAD &&
        (route_leads_to(wave_turn, home) || plan_route(wave_turn, centre, home, NONE) != NONE)) {
        advance_wave(wave_turn, home, (MarchLimits){.lead = NONE});
        return;
    }
    EACH_ID (id, wave_turn->groups) {
        if (!turn_can_use(army->turn, id))
            continue;
        Hex before = piece_of(wave_turn->world, id)->hex;
        if (!go_near(army, id, home, 1) &&
            !piece_is_naval(wave_turn->world, piece_of(wave_turn->world, id)))
            push_toward(wave_turn, id, home);
        const EngagementRules cornered = engagement_near(before, 1, army->tactics->bold);
        if (piece_of(wave_turn->world, id)->hex == before)
            attack_best_target(army, id, &cornered);
    }
}
