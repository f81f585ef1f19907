/* What a wave asks of its groups in each of its states. */
#include "ai/strategy/wave_turn.h"

#include "game/combat/fight.h"

static bool is_hurt(const WaveTurn *wave, const Piece *group)
{
    return group->health < wave->army->tactics->rest_health;
}

/* What every group of the wave starts from. */
static Assignment wave_assignment(const WaveTurn *wave, Hex goal, int32_t within)
{
    Assignment assignment = watchful_at(wave->army, NONE, goal, within);
    assignment.burns = wave->wave.victim == NONE ? BURNS_NOTHING : BURNS_SUPPLY;
    return assignment;
}

/* The hex of the route ahead that is nearest to a place on the field. */
static Hex waypoint_at(const WaveTurn *wave, int32_t place)
{
    const Route *route = wave->route;
    int32_t at = route->front;
    while (at < wave->field_end &&
           field_moves(&wave->field, waypoint(route, at + 1)) >= place - MOVE / 2)
        at++;
    return waypoint(route, at);
}

/* With no later chance, it would come too late to fight if it waited for its rear. */
static bool is_out_of_time(const WaveTurn *wave)
{
    return turns_past_strike_turn(wave) > 0 &&
           wave->wave.arrival - wave->world->turn + wave->army->tactics->raid_turns >=
               turns_to_the_end(wave);
}

/* A wave that is in no hurry strikes its first blow only once it has come together. */
static void avoid_contact_until_massed(const WaveTurn *wave, Assignment *assignment)
{
    const TacticsRules *tactics = wave->army->tactics;
    int32_t share = percent_of(tactics->massed, wave->army->turn->skill->massing);
    if (wave->route->struck > 0 || turns_stalled(wave) >= 2 || is_out_of_time(wave) ||
        is_assembled(wave, piece_of(wave->world, assignment->group)->hex, tactics->spread, share))
        return;
    assignment->shyness = tactics->shyness;
    assignment->keenness = tactics->unmassed;
}

static void give(WaveTurn *wave, PieceId id, Assignment assignment)
{
    assignment.group = id;
    if (wave->wave.state < WAVE_FIGHTING)
        avoid_contact_until_massed(wave, &assignment);
    if (turn_can_use(wave->army->turn, id))
        assign(wave->army, assignment, TASK_WAVE, wave->wave.target);
}

/* A mine or a pasture of the wave's victim that a group could get to this turn, or NONE. */
static Hex supply_in_reach(const WaveTurn *wave, const Piece *group)
{
    const World *world = wave->world;
    if (wave->raided != NONE || wave->wave.victim == NONE || piece_is_naval(world, group))
        return NONE;
    EACH_WITHIN (hex, world->grid, group->hex, least(group->moves / MOVE, AT_TARGET)) {
        const Tile *tile = tile_at(world, hex);
        if (tile->owner == wave->wave.victim && tile_is_improved(*tile) &&
            tile_supply(world->rules, *tile) != SUPPLY_NONE &&
            (hex == group->hex || !group_at(world, hex)) && same_region(world, group->hex, hex))
            return hex;
    }
    return NONE;
}

/* The badly hurt keep behind the rear rank. A group that is off the field makes for the route, and
 * an escorting ship for the wave's goal. */
static void give_place_in_line(WaveTurn *wave, PieceId id, Assignment assignment)
{
    const Piece *group = piece_of(wave->world, id);
    const TacticsRules *tactics = wave->army->tactics;
    bool afloat = piece_is_naval(wave->world, group), together = wave->front_line > 0;
    Hex supply = supply_in_reach(wave, group);
    assignment.within = strike_range(wave->world, group);
    if (supply != NONE) {
        assignment.goal = wave->raided = supply;
        assignment.within = 0;
    } else if (afloat == piece_is_naval(wave->world, group_at(wave->world, wave->centre))) {
        assignment.field = &wave->field;
        if (wave->wave.state != WAVE_RETURNING)
            assignment.line = keeps_to_the_rear(wave, group)
                                  ? wave->rear_line + MOVE * is_hurt(wave, group)
                                  : wave->front_line;
        assignment.cohesion = together ? tactics->cohesion : 0;
        assignment.goal = together ? waypoint_at(wave, assignment.line)
                                   : waypoint(wave->route, wave->route->front + 1);
    }
    if (is_hurt(wave, group))
        assignment.drive = tactics->drive / 2;
    give(wave, id, assignment);
}

/* It keeps out of harm's way until it is time, so that all rivals strike together. */
static bool bides_its_time(const WaveTurn *wave)
{
    const Route *route = wave->route;
    const TacticsRules *tactics = wave->army->tactics;
    int32_t hexes = route->hexes.count - route->front - AT_TARGET + 1;
    return wave->world->turn + hexes * route->turns / most(1, route->hexes.count) <
               strike_turn(wave->world, attack_of(wave), &wave->wave) &&
           (hexes + AT_TARGET <= tactics->staging + 3 ||
            is_near_an_enemy_city(wave->army, waypoint(route, route->front + 3),
                                  tactics->staging)) &&
           !is_near_an_enemy_city(wave->army, wave->centre, tactics->staging - 2);
}

static int32_t storming_keenness(const WaveTurn *wave)
{
    return wave->army->tactics->reckless * (has_no_later_chance(wave) ? 2 : 1);
}

/* It grows bolder as it gets nowhere, or falls behind. */
static void press(const WaveTurn *wave, Assignment *assignment)
{
    const TacticsRules *tactics = wave->army->tactics;
    int32_t urgency =
        most(turns_stalled(wave), turns_past_strike_turn(wave) / tactics->haste_turns);
    /* Against as strong an enemy it lets the enemy come. */
    if (!has_no_later_chance(wave) &&
        percent_of(foe_power_near(wave->army, wave->centre, CONTACT_RANGE + 1),
                   tactics->press_odds) > joint_power(wave))
        urgency = 0;
    assignment->drive *= 1 + least(urgency, 4);
    if (urgency > 0)
        assignment->keenness = urgency == 1 ? tactics->bold : tactics->reckless;
}

void wave_march(WaveTurn *wave)
{
    const World *world = wave->world;
    Assignment assignment = wave_assignment(wave, wave->wave.target, 1);
    bool waits = bides_its_time(wave) || awaits_help(wave);
    if (waits) {
        wave->route->moved = world->turn;
        wave->route->reason = awaits_help(wave) ? REASON_AWAITS_HELP : REASON_AWAITS_OTHERS;
    }
    press(wave, &assignment);
    /* The head of a long column does not wait at the walls for its tail. */
    const City *city = target_city(wave);
    assignment.focus = wave->wave.target;
    assignment.focus_keenness = city ? 5 : wave->army->tactics->bold;
    if (city && any_group_within(wave, city->hex, AT_TARGET) && will_storm(wave, city))
        assignment.focus_keenness = storming_keenness(wave);
    else if (city && !waits && turns_stalled(wave) > 0 &&
             any_group_within(wave, city->hex, CONTACT_RANGE + 1) && !will_storm(wave, city))
        wave->route->reason = REASON_CITY_HOLDS;
    /* Rivals let it pass, but a person does not. */
    if (turns_stalled(wave) < 2 && has_no_later_chance(wave))
        assignment.spared = ~(civ_bit(wave->wave.victim) | human_seats(world));
    form_up(wave, waits ? PACE_HALT : is_out_of_time(wave) ? PACE_HASTE : PACE_TOGETHER);
    EACH_ID (id, wave->groups)
        give_place_in_line(wave, id, assignment);
}

/* For a group that has come to the target. One that is not to storm a city stays out of its shot,
 * unless there is something to burn. */
static void give_place_at_target(WaveTurn *wave, PieceId id, Assignment assignment, bool storms)
{
    const World *world = wave->world;
    const Piece *group = piece_of(world, id);
    Hex target = wave->wave.target;
    bool held = city_at(world, target) || group_at(world, target);
    assignment.within = held ? strike_range(world, group) : 0;
    if (is_shooter(world, group) && distance(world, group->hex, target) <= assignment.within &&
        check_reach(world, group, group->hex, target))
        assignment.within = 1;
    assignment.stays = group->hex == target && is_staying(wave);
    if (!storms || is_hurt(wave, group)) {
        assignment.within = AT_TARGET + is_hurt(wave, group);
        assignment.drive = wave->army->tactics->drive / 2;
    }
    give(wave, id, assignment);
}

void wave_fight(WaveTurn *wave, bool storms)
{
    const World *world = wave->world;
    const TacticsRules *tactics = wave->army->tactics;
    Hex target = wave->wave.target;
    const City *city = target_city(wave);
    Assignment assignment = wave_assignment(wave, target, 1);
    assignment.keenness = tactics->bold;
    assignment.focus = target;
    assignment.focus_keenness = !city    ? tactics->bold
                                : storms ? storming_keenness(wave)
                                         : tactics->wary / 2;
    assignment.burns = city ? BURNS_ALL : BURNS_SUPPLY;
    if (storms && !is_staying(wave)) {
        press(wave, &assignment);
        assignment.focus_keenness = most(assignment.focus_keenness, assignment.keenness);
        assignment.drive += city ? tactics->drive : 0;
    }
    bool routed = wave->route->hexes.count > 0 && !wave->wave.quarry;
    if (routed)
        form_up(wave, PACE_HASTE);
    EACH_ID (id, wave->groups)
        if (routed && distance(world, piece_of(world, id)->hex, target) > AT_TARGET + !storms)
            give_place_in_line(wave, id, assignment);
        else
            give_place_at_target(wave, id, assignment, storms);
}

void wave_withdraw(WaveTurn *wave, Hex home)
{
    enum { SHORT_WAY = 10 };
    Assignment assignment = wave_assignment(wave, home, 1);
    /* A person's wave goes home because it was told to, so it takes no last chance. */
    if (!wave->army->whole_realm && wave->army->civ->control == CONTROL_HUMAN &&
        wave->wave.victim != NONE)
        assignment.spared |= civ_bit(wave->wave.victim);
    bool routed =
        distance(wave->world, wave->centre, home) > SHORT_WAY &&
        (route_leads_to(wave, home) || plan_route(wave, wave->centre, home, NONE) != NONE);
    if (routed)
        form_up(wave, PACE_HASTE);
    EACH_ID (id, wave->groups)
        if (routed)
            give_place_in_line(wave, id, assignment);
        else
            give(wave, id, assignment);
}
