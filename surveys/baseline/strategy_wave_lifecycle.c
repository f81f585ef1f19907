/* The life of a wave: gathering, marching, fighting and going home, each with its time limit. */
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "strategy_wave_turn.h"

static void steer(Column *column, WaveState state)
{
    Army *army = column->army;
    column->wave.state = state;
    old_turn_order(army->turn, (Command){COMMAND_STEER, .wave = &column->wave});
    const Wave *now = civ_wave(army->civ, column->wave.serial);
    if (now)
        column->wave = *now;
}

/* For a old_march that starts now, and should end by the wave's `arrival`. */
static void set_deadline(Column *column)
{
    int32_t now = column->world->turn;
    column->route->deadline =
        saturate((int64_t)now + percent_of(most(1, column->wave.arrival - now),
                                           column->army->tactics->march_slack));
}

static Hex home_of(const Column *column)
{
    Hex home = old_nearest_home(column->army, old_column_centre(column));
    return home == NONE ? column->wave.origin : home;
}

static void go_home(Column *column)
{
    const World *world = column->world;
    int32_t away = distance(world, old_column_centre(column), home_of(column));
    column->route->hexes.count = 0;
    column->wave.arrival =
        saturate((int64_t)world->turn + 1 + percent_of(away, column->army->tactics->march_pace));
    set_deadline(column);
    steer(column, WAVE_RETURNING);
}

static bool is_overdue(const Column *column)
{
    return column->world->turn > column->route->deadline;
}

static bool follow_quarry(Column *column)
{
    const World *world = column->world;
    Wave *wave = &column->wave;
    if (wave->victim == NONE)
        return false;
    EACH_ID (id, civ_of(world, wave->victim)->facts.pieces) {
        const Piece *quarry = piece_of(world, id);
        if (quarry->tag.serial != wave->quarry)
            continue;
        if (quarry->hex != wave->target) {
            wave->target = quarry->hex;
            steer(column, wave->state);
        }
        return true;
    }
    return false;
}

/* Whoever takes the city that it was sent to is its victim from then on. */
static void follow_owner(Column *column)
{
    const City *city = old_enemy_city(column);
    if (city && city->civ != column->wave.victim) {
        column->wave.victim = city->civ;
        steer(column, column->wave.state);
    }
}

/* A hex is won once the wave stands on it, has burnt it, and has no enemy next to it. */
static bool hex_is_won(const Column *column)
{
    const World *world = column->world;
    Hex hex = column->wave.target;
    const Piece *holder = group_at(world, hex);
    bool ours = city_at(world, hex) || (holder && holder->civ == column->army->turn->id);
    return column->wave.state == WAVE_FIGHTING && ours && !old_enemy_city(column) &&
           !old_has_loot(column->army, hex) && old_foes_near(column->army, hex, 1) == 0;
}

static bool target_stands(Column *column)
{
    const World *world = column->world;
    const Tile *tile = tile_at(world, column->wave.target);
    bool same_hands = tile->owner == column->wave.victim;
    if (old_is_bound_for_a_beacon(world, &column->wave) && old_enemy_city(column) && same_hands)
        return true;
    switch (attack_target_kind(world, old_attack_of(column))) {
    case TARGET_NEAREST_GROUP:
        return column->wave.quarry ? follow_quarry(column) : same_hands && old_enemy_city(column);
    case TARGET_EXTRACTOR:
        return same_hands && tile_has_extractor(world->rules, *tile) &&
               old_has_loot(column->army, column->wave.target);
    case TARGET_HEX:
        follow_owner(column);
        return !hex_is_won(column);
    case TARGET_BEACON:
        return same_hands && old_enemy_city(column) && civ_of(world, tile->owner)->beacon != NONE;
    default:
        return same_hands && old_enemy_city(column);
    }
}

/* False with no aim, or no way there. */
static bool march_on(Column *column, WaveTarget aim)
{
    const World *world = column->world;
    const Wave turned = {.attack = column->wave.attack, .target = aim.hex, .quarry = aim.quarry};
    if (aim.hex == NONE)
        return false;
    bool must = old_is_last_chance(world, column->army->civ, &turned) ||
                column->wave.state != WAVE_FIGHTING;
    int32_t turns = old_plan_route(column, old_column_centre(column), aim.hex,
                                   must ? NONE : column->army->tactics->press_turns);
    if (turns == NONE)
        return false;
    column->wave.target = aim.hex;
    column->wave.quarry = aim.quarry;
    column->wave.victim = aim.victim;
    column->wave.arrival = saturate((int64_t)world->turn + turns);
    set_deadline(column);
    steer(column, WAVE_MARCHING);
    return true;
}

static void seek_next_target(Column *column)
{
    WaveTarget aim = old_next_target(column);
    if ((aim.hex != column->wave.target || aim.victim != column->wave.victim) &&
        march_on(column, aim))
        return;
    /* A city that it has taken is home enough. */
    if (column->wave.state == WAVE_FIGHTING &&
        old_nearest_home(column->army, column->wave.target) == column->wave.target)
        steer(column, WAVE_DONE);
    else
        go_home(column);
}

/* Autobuild calls a wave back to a capital that is outmatched, unless it is too far off to help. */
static bool is_recalled(const Column *column)
{
    const Army *army = column->army;
    const World *world = column->world;
    if (!army->whole_realm || army->civ->capital == NONE || column->wave.state == WAVE_FIGHTING)
        return false;
    const City *capital = city_of(world, army->civ->capital);
    int32_t threat = old_foes_near(army, capital->hex, AT_TARGET + 1);
    if (threat == 0 || distance(world, old_column_centre(column), capital->hex) >
                           2 * army->tactics->defence_radius)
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
static bool has_route(Column *column)
{
    const Wave *wave = &column->wave;
    return old_route_leads_to(column, wave->target) ||
           old_plan_route(column,
                          wave->state == WAVE_GATHERING ? wave->origin : old_column_centre(column),
                          wave->target, NONE) != NONE;
}

static bool has_arrived(const Column *column)
{
    const Route *route = column->route;
    Hex target = column->wave.target;
    return old_is_assembled(column, target, AT_TARGET) || route->front >= route->hexes.count - 2 ||
           old_comes_within(column, target, 1);
}

/* Nearly destroyed; or mauled, and facing twice its strength. With no later chance it never is. */
static bool is_beaten(const Column *column)
{
    const OldTacticsRules *tactics = column->army->tactics;
    int32_t left = old_strength_left(column);
    const City *city = column->wave.state == WAVE_FIGHTING ? old_enemy_city(column) : NULL;
    if (column->world->turn == column->wave.launched || left >= 2 * tactics->retreat_strength ||
        old_has_no_later_chance(column) || (city && old_can_take(column, city)))
        return false;
    return left < tactics->retreat_strength ||
           old_foes_near(column->army, old_column_centre(column), AT_TARGET) >
               2 * old_column_power(column);
}

/* Moves it on to the state that it should be in this turn. */
static void review(Column *column)
{
    const OldTacticsRules *tactics = column->army->tactics;
    const Wave *wave = &column->wave;
    int32_t now = column->world->turn;
    if (is_beaten(column)) {
        go_home(column);
        return;
    }
    if (!target_stands(column))
        seek_next_target(column);
    if (wave->state >= WAVE_RETURNING)
        return;
    if (is_recalled(column) || (wave->state != WAVE_FIGHTING && !has_route(column))) {
        go_home(column);
        return;
    }
    if (wave->state == WAVE_GATHERING && (now - wave->since >= tactics->gather_turns ||
                                          old_is_assembled(column, wave->origin, tactics->spread)))
        steer(column, WAVE_MARCHING);
    if (wave->state == WAVE_MARCHING)
        march_on(column, old_better_target(column));
    if (wave->state == WAVE_MARCHING &&
        (has_arrived(column) ||
         (is_overdue(column) && old_comes_within(column, wave->target, AT_TARGET))))
        steer(column, WAVE_FIGHTING);
    else if (wave->state == WAVE_MARCHING && is_overdue(column) && old_turns_behind(column) < 0)
        go_home(column);
}

/* It has come up to an enemy that holds its target, and none of its groups will old_fight. */
static bool is_stalled(const Column *column)
{
    const World *world = column->world;
    const Piece *holder = group_at(world, column->wave.target);
    bool in_reach = false;
    EACH_ID (id, column->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_is_fighting(world, group))
            return false;
        in_reach |= distance(world, group->hex, column->wave.target) == 1;
    }
    return in_reach && holder && are_enemies(world, column->army->turn->id, holder->civ);
}

static void besiege(Column *column)
{
    const OldTacticsRules *tactics = column->army->tactics;
    const City *city = old_enemy_city(column);
    bool storms = !city || old_will_storm(column, city);
    int32_t turns = column->world->turn - column->wave.since;
    if (turns >= (storms ? tactics->siege_turns : tactics->raid_turns) &&
        old_turns_behind(column) < 0) {
        go_home(column);
        return;
    }
    bool stalled = !city && turns >= tactics->raid_turns && is_stalled(column);
    old_fight(column, storms);
    if (stalled && old_call_roll(column) && is_stalled(column))
        go_home(column);
}

/* Its victim goes by this, so it follows what is left of the route, by a turn at a time. */
static void revise_estimate(Column *column)
{
    const World *world = column->world;
    const Route *route = column->route;
    int64_t left = most(1, route->hexes.count - route->front - 1);
    int32_t arrival = world->turn +
                      most(1, saturate(left * route->turns / most(1, route->hexes.count))) +
                      wave_tail_turns(world, &column->groups);
    int32_t told = column->wave.arrival;
    arrival = most(clamp(arrival, told - 1, told + 1), world->turn + 1);
    arrival = most(arrival, strike_turn(world, old_attack_of(column), &column->wave));
    if (arrival == told || world->turn == column->wave.launched)
        return;
    column->wave.arrival = arrival;
    steer(column, WAVE_MARCHING);
}

static void play(Column *column)
{
    if (column->wave.state != WAVE_RETURNING)
        review(column);
    if (column->wave.state == WAVE_GATHERING) {
        old_gather(column);
    } else if (column->wave.state == WAVE_MARCHING) {
        old_march(column);
        revise_estimate(column);
    } else if (column->wave.state == WAVE_FIGHTING) {
        besiege(column);
    }
    if (column->wave.state != WAVE_RETURNING)
        return;
    Hex home = home_of(column);
    if (is_overdue(column) ||
        (column->world->turn > column->wave.launched && old_is_assembled(column, home, AT_TARGET)))
        steer(column, WAVE_DONE);
    else
        old_withdraw(column, home);
}

static Route *route_for(RivalMind *mind, int32_t wave)
{
    if (!old_rival_route(mind, wave))
        ARRAY_PUSH(mind->routes, (Route){.wave = wave});
    return &mind->routes.items[old_rival_route(mind, wave) - mind->routes.items];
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

void old_lead_waves(Army *army)
{
    Column column = {.army = army, .world = army->world};
    /* Newest first, so that a wave which ends moves none that is still to play. */
    for (int32_t i = army->civ->waves.count - 1; i >= 0; i = least(i, army->civ->waves.count) - 1) {
        column.wave = army->civ->waves.items[i];
        column.route = route_for(army->mind, column.wave.serial);
        if (column.route->deadline == 0)
            set_deadline(&column);
        if (!old_call_roll(&column))
            steer(&column, WAVE_DONE);
        else
            play(&column);
        EACH_ID (id, column.groups)
            if (piece_exists(army->world, id) && piece_of(army->world, id)->wave &&
                old_task_of(army, id)) {
                old_set_task(army, id, TASK_WAVE, column.wave.target);
                old_turn_claim(army->turn, id);
            }
    }
    ARRAY_FREE(column.groups);
    forget_old_routes(army);
}
