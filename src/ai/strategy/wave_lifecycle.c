/* The life of a wave: gathering, marching, fighting and going home, each with its time limit. */
#include "ai/strategy/wave_turn.h"
#include "game/combat/damage.h"
#include "game/military/attack_conditions.h"

static void set_wave_state(WaveTurn *wave_turn, WaveState state)
{
    Army *army = wave_turn->army;
    wave_turn->wave.state = state;
    turn_order(army->turn, (Command){COMMAND_STEER, .wave = &wave_turn->wave});
    const Wave *now = civ_wave(army->civ, wave_turn->wave.serial);
    if (now)
        wave_turn->wave = *now;
}

/* For a march that starts now, and should end by the wave's `arrival`. */
static void set_deadline(WaveTurn *wave_turn)
{
    int32_t now = wave_turn->world->turn;
    wave_turn->route->deadline =
        saturate((int64_t)now + percent_of(most(1, wave_turn->wave.arrival - now),
                                           wave_turn->army->tactics->march_slack));
}

static Hex home_of(const WaveTurn *wave_turn)
{
    Hex home = nearest_own_city(wave_turn->army, wave_centre(wave_turn));
    return home == NONE ? wave_turn->wave.origin : home;
}

static void go_home(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    int32_t away = distance(world, wave_centre(wave_turn), home_of(wave_turn));
    wave_turn->route->hexes.count = 0;
    wave_turn->wave.arrival =
        saturate((int64_t)world->turn + 1 + percent_of(away, wave_turn->army->tactics->march_pace));
    set_deadline(wave_turn);
    set_wave_state(wave_turn, WAVE_RETURNING);
}

static bool is_overdue(const WaveTurn *wave_turn)
{
    return wave_turn->world->turn > wave_turn->route->deadline;
}

static bool track_target_group(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    Wave *wave = &wave_turn->wave;
    if (wave->victim == NONE)
        return false;
    EACH_ID (id, civ_of(world, wave->victim)->facts.pieces) {
        const Piece *quarry = piece_of(world, id);
        if (quarry->tag.serial != wave->quarry)
            continue;
        if (quarry->hex != wave->target) {
            wave->target = quarry->hex;
            set_wave_state(wave_turn, wave->state);
        }
        return true;
    }
    return false;
}

/* Whoever takes the city that the wave was sent to is its victim from then on. */
static void track_target_owner(WaveTurn *wave_turn)
{
    const City *city = target_city(wave_turn);
    if (city && city->civ != wave_turn->wave.victim) {
        wave_turn->wave.victim = city->civ;
        set_wave_state(wave_turn, wave_turn->wave.state);
    }
}

/* A hex is won once the wave stands on it, has burnt it, and has no enemy next to it. */
static bool hex_is_won(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    Hex hex = wave_turn->wave.target;
    const Piece *holder = group_at(world, hex);
    bool ours = city_at(world, hex) || (holder && holder->civ == wave_turn->army->turn->id);
    return wave_turn->wave.state == WAVE_FIGHTING && ours && !target_city(wave_turn) &&
           !has_enemy_improvement(wave_turn->army, hex) &&
           foe_power_near(wave_turn->army, hex, 1) == 0;
}

static bool target_still_exists(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const Tile *tile = tile_at(world, wave_turn->wave.target);
    bool same_hands = tile->owner == wave_turn->wave.victim;
    if (is_bound_for_a_beacon(world, &wave_turn->wave) && target_city(wave_turn) && same_hands)
        return true;
    switch (attack_target_kind(world, attack_of(wave_turn))) {
    case TARGET_NEAREST_GROUP:
        return wave_turn->wave.quarry ? track_target_group(wave_turn)
                                      : same_hands && target_city(wave_turn);
    case TARGET_EXTRACTOR:
        return same_hands && tile_has_extractor(world->rules, *tile) &&
               has_enemy_improvement(wave_turn->army, wave_turn->wave.target);
    case TARGET_HEX:
        track_target_owner(wave_turn);
        return !hex_is_won(wave_turn);
    case TARGET_BEACON:
        return same_hands && target_city(wave_turn) && civ_of(world, tile->owner)->beacon != NONE;
    default:
        return same_hands && target_city(wave_turn);
    }
}

/* False with no aim, or no way there. */
static bool start_march_to(WaveTurn *wave_turn, WaveTarget aim)
{
    const World *world = wave_turn->world;
    const Wave turned = {.attack = wave_turn->wave.attack, .target = aim.hex, .quarry = aim.quarry};
    if (aim.hex == NONE)
        return false;
    bool must = is_last_chance(world, wave_turn->army->civ, &turned) ||
                wave_turn->wave.state != WAVE_FIGHTING;
    int32_t turns = plan_route(wave_turn, wave_centre(wave_turn), aim.hex,
                               must ? NONE : wave_turn->army->tactics->press_turns);
    if (turns == NONE)
        return false;
    wave_turn->wave.target = aim.hex;
    wave_turn->wave.quarry = aim.quarry;
    wave_turn->wave.victim = aim.victim;
    wave_turn->wave.arrival = saturate((int64_t)world->turn + turns);
    set_deadline(wave_turn);
    set_wave_state(wave_turn, WAVE_MARCHING);
    return true;
}

static void seek_next_target(WaveTurn *wave_turn)
{
    WaveTarget aim = next_target(wave_turn);
    if ((aim.hex != wave_turn->wave.target || aim.victim != wave_turn->wave.victim) &&
        start_march_to(wave_turn, aim))
        return;
    /* A city that the wave has taken is home enough. */
    if (wave_turn->wave.state == WAVE_FIGHTING &&
        nearest_own_city(wave_turn->army, wave_turn->wave.target) == wave_turn->wave.target)
        set_wave_state(wave_turn, WAVE_DONE);
    else
        go_home(wave_turn);
}

/* Autobuild calls a wave back to a capital that is outmatched, unless it is too far off to help. */
static bool is_recalled(const WaveTurn *wave_turn)
{
    const Army *army = wave_turn->army;
    const World *world = wave_turn->world;
    if (!army->whole_realm || army->civ->capital == NONE || wave_turn->wave.state == WAVE_FIGHTING)
        return false;
    const City *capital = city_of(world, army->civ->capital);
    int32_t threat = foe_power_near(army, capital->hex, AT_TARGET + 1);
    if (threat == 0 ||
        distance(world, wave_centre(wave_turn), capital->hex) > 2 * army->tactics->defence_radius)
        return false;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_exists(world, id) && !group->wave &&
            distance(world, group->hex, capital->hex) <= AT_TARGET + 1)
            threat -= group_power(world, group);
    }
    return threat > city_power(world, capital) / 2;
}

/* A route is found when the wave first moves, and again when its quarry has left the end of it. */
static bool has_route(WaveTurn *wave_turn)
{
    const Wave *wave = &wave_turn->wave;
    return route_leads_to(wave_turn, wave->target) ||
           plan_route(wave_turn,
                      wave->state == WAVE_GATHERING ? wave->origin : wave_centre(wave_turn),
                      wave->target, NONE) != NONE;
}

static bool has_arrived(const WaveTurn *wave_turn)
{
    const Route *route = wave_turn->route;
    Hex target = wave_turn->wave.target;
    return is_assembled(wave_turn, target, AT_TARGET) || route->front >= route->hexes.count - 2 ||
           any_group_within(wave_turn, target, 1);
}

/* Nearly destroyed; or mauled, and facing twice its strength. With no later chance it never is. */
static bool is_beaten(const WaveTurn *wave_turn)
{
    const TacticsRules *tactics = wave_turn->army->tactics;
    int32_t left = strength_left(wave_turn);
    const City *city = wave_turn->wave.state == WAVE_FIGHTING ? target_city(wave_turn) : NULL;
    if (wave_turn->world->turn == wave_turn->wave.launched ||
        left >= 2 * tactics->retreat_strength || has_no_later_chance(wave_turn) ||
        (city && can_take_city(wave_turn, city)))
        return false;
    return left < tactics->retreat_strength ||
           foe_power_near(wave_turn->army, wave_centre(wave_turn), AT_TARGET) >
               2 * wave_power(wave_turn);
}

/* Moves the wave on to the state that it should be in this turn. */
static void update_wave_state(WaveTurn *wave_turn)
{
    const TacticsRules *tactics = wave_turn->army->tactics;
    const Wave *wave = &wave_turn->wave;
    int32_t now = wave_turn->world->turn;
    if (is_beaten(wave_turn)) {
        go_home(wave_turn);
        return;
    }
    if (!target_still_exists(wave_turn))
        seek_next_target(wave_turn);
    if (wave->state >= WAVE_RETURNING)
        return;
    if (is_recalled(wave_turn) || (wave->state != WAVE_FIGHTING && !has_route(wave_turn))) {
        go_home(wave_turn);
        return;
    }
    if (wave->state == WAVE_GATHERING && (now - wave->since >= tactics->gather_turns ||
                                          is_assembled(wave_turn, wave->origin, tactics->spread)))
        set_wave_state(wave_turn, WAVE_MARCHING);
    if (wave->state == WAVE_MARCHING)
        start_march_to(wave_turn, better_target(wave_turn));
    if (wave->state == WAVE_MARCHING &&
        (has_arrived(wave_turn) ||
         (is_overdue(wave_turn) && any_group_within(wave_turn, wave->target, AT_TARGET))))
        set_wave_state(wave_turn, WAVE_FIGHTING);
    else if (wave->state == WAVE_MARCHING && is_overdue(wave_turn) &&
             turns_past_strike_turn(wave_turn) < 0)
        go_home(wave_turn);
}

/* Whether the wave has come up to an enemy that holds its target, and none of its groups will
 * fight. */
static bool is_stalled(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const Piece *holder = group_at(world, wave_turn->wave.target);
    bool in_reach = false;
    EACH_ID (id, wave_turn->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_is_fighting(world, group))
            return false;
        in_reach |= distance(world, group->hex, wave_turn->wave.target) == 1;
    }
    return in_reach && holder && are_enemies(world, wave_turn->army->turn->id, holder->civ);
}

static void besiege(WaveTurn *wave_turn)
{
    const TacticsRules *tactics = wave_turn->army->tactics;
    const City *city = target_city(wave_turn);
    bool storms = !city || will_storm(wave_turn, city);
    int32_t turns = wave_turn->world->turn - wave_turn->wave.since;
    if (turns >= (storms ? tactics->siege_turns : tactics->raid_turns) &&
        turns_past_strike_turn(wave_turn) < 0) {
        go_home(wave_turn);
        return;
    }
    bool stalled = !city && turns >= tactics->raid_turns && is_stalled(wave_turn);
    wave_fight(wave_turn, storms);
    if (stalled && refresh_wave_groups(wave_turn) && is_stalled(wave_turn))
        go_home(wave_turn);
}

/* The wave's victim goes by this, so it follows what is left of the route, by a turn at a time. */
static void revise_arrival_estimate(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const Route *route = wave_turn->route;
    int64_t left = most(1, route->hexes.count - route->front - 1);
    int32_t arrival = world->turn +
                      most(1, saturate(left * route->turns / most(1, route->hexes.count))) +
                      wave_tail_turns(world, &wave_turn->groups);
    int32_t told = wave_turn->wave.arrival;
    arrival = most(clamp(arrival, told - 1, told + 1), world->turn + 1);
    arrival = most(arrival, strike_turn(world, attack_of(wave_turn), &wave_turn->wave));
    if (arrival == told || world->turn == wave_turn->wave.launched)
        return;
    wave_turn->wave.arrival = arrival;
    set_wave_state(wave_turn, WAVE_MARCHING);
}

static void play_wave(WaveTurn *wave_turn)
{
    if (wave_turn->wave.state != WAVE_RETURNING)
        update_wave_state(wave_turn);
    if (wave_turn->wave.state == WAVE_GATHERING) {
        wave_gather(wave_turn);
    } else if (wave_turn->wave.state == WAVE_MARCHING) {
        wave_march(wave_turn);
        revise_arrival_estimate(wave_turn);
    } else if (wave_turn->wave.state == WAVE_FIGHTING) {
        besiege(wave_turn);
    }
    if (wave_turn->wave.state != WAVE_RETURNING)
        return;
    Hex home = home_of(wave_turn);
    if (is_overdue(wave_turn) || (wave_turn->world->turn > wave_turn->wave.launched &&
                                  is_assembled(wave_turn, home, AT_TARGET)))
        set_wave_state(wave_turn, WAVE_DONE);
    else
        wave_withdraw(wave_turn, home);
}

static Route *route_for(RivalMind *mind, int32_t wave)
{
    if (!rival_route(mind, wave))
        ARRAY_PUSH(mind->routes, (Route){.wave = wave});
    return &mind->routes.items[rival_route(mind, wave) - mind->routes.items];
}

static void forget_old_routes(Army *army)
{
    RivalMind *mind = army->mind;
    for (int32_t i = mind->routes.count - 1; i >= 0; i--)
        if (!civ_wave(army->civ, mind->routes.items[i].wave)) {
            ARRAY_FREE(mind->routes.items[i].hexes);
            ARRAY_REMOVE(mind->routes, i);
        }
}

void lead_waves(Army *army)
{
    WaveTurn wave_turn = {.army = army, .world = army->world};
    /* Newest first, so that a wave which ends moves none that is still to play. */
    for (int32_t i = army->civ->waves.count - 1; i >= 0; i = least(i, army->civ->waves.count) - 1) {
        wave_turn.wave = army->civ->waves.items[i];
        wave_turn.route = route_for(army->mind, wave_turn.wave.serial);
        if (wave_turn.route->deadline == 0)
            set_deadline(&wave_turn);
        if (!refresh_wave_groups(&wave_turn))
            set_wave_state(&wave_turn, WAVE_DONE);
        else
            play_wave(&wave_turn);
        EACH_ID (id, wave_turn.groups)
            if (piece_exists(army->world, id) && piece_of(army->world, id)->wave &&
                task_of(army, id)) {
                set_task(army, id, TASK_WAVE, wave_turn.wave.target);
                turn_claim(army->turn, id);
            }
    }
    ARRAY_FREE(wave_turn.groups);
    forget_old_routes(army);
}
