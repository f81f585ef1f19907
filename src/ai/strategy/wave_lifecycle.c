/* The life of a wave: gathering, marching, fighting and going home, each with its time limit. */
#include "ai/strategy/enemy_estimates.h"
#include "ai/strategy/wave_turn.h"
#include "ai/tactics/movement.h"
#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"

/* Turns without headway after which a wave looks for another way, or gives up. */
enum { JAMMED = 3 };

/* For a march that starts now, and should end by the wave's `arrival`. */
static void set_deadline(WaveTurn *wave)
{
    const TacticsRules *tactics = wave->army->tactics;
    int64_t now = wave->world->turn;
    int32_t turns = most(1, wave->wave.arrival - wave->world->turn);
    wave->route->deadline = saturate(now + percent_of(turns, tactics->march_slack));
    wave->route->last_turn = saturate(now + 2 * (int64_t)most(turns, tactics->siege_turns));
}

static Hex home_of(const WaveTurn *wave)
{
    Hex home = nearest_own_city(wave->army, wave->centre);
    return home == NONE ? wave->wave.origin : home;
}

static void go_home(WaveTurn *wave, WaveReason reason)
{
    const World *world = wave->world;
    int32_t away = distance(world, wave->centre, home_of(wave));
    wave->route->hexes.count = 0;
    wave->route->reason = reason;
    wave->wave.arrival =
        saturate((int64_t)world->turn + 1 + percent_of(away, wave->army->tactics->march_pace));
    set_deadline(wave);
    set_wave_state(wave, WAVE_RETURNING);
}

/* Goes home without what it came for, and remembers the place if that cost it half its men. */
static void give_up(WaveTurn *wave, WaveReason reason)
{
    if (strength_left(wave) < 50)
        remember_defeat(wave->army, wave->centre, wave->route->power);
    go_home(wave, reason);
}

/* Detours and waits put the deadline back, but not without end. */
static bool is_overdue(const WaveTurn *wave)
{
    int32_t longest = 2 * most(wave->army->tactics->siege_turns, wave->route->turns);
    return wave->world->turn > wave->route->deadline ||
           wave->world->turn - wave->wave.since > longest;
}

/* A hex is won once the wave stands on it, has burnt it, and has no enemy next to it. */
static bool hex_is_won(const WaveTurn *wave)
{
    const World *world = wave->world;
    Hex hex = wave->wave.target;
    const Piece *holder = group_at(world, hex);
    const Tile *tile = tile_at(world, hex);
    CivId me = wave->army->turn->id;
    bool ours = city_at(world, hex) || (holder && holder->civ == me);
    return wave->wave.state == WAVE_FIGHTING && ours && !target_city(wave) &&
           !(tile_is_improved(*tile) && are_enemies(world, me, tile->owner)) &&
           (city_at(world, hex) || foe_power_near(wave->army, hex, 1) == 0);
}

/* Follows a target that has moved or changed hands. False if it is gone. */
static bool follow_target(WaveTurn *wave)
{
    WaveTarget aim = player_wave_target(wave->army->turn->player, &wave->wave);
    if (aim.hex == NONE || (hex_is_won(wave) && !is_staying(wave)))
        return false;
    if (aim.hex != wave->wave.target || aim.victim != wave->wave.victim) {
        wave->wave.target = aim.hex;
        wave->wave.victim = aim.victim;
        set_wave_state(wave, wave->wave.state);
    }
    return true;
}

/* False with no aim, or no way there. */
static bool start_march_to(WaveTurn *wave, WaveTarget aim)
{
    const World *world = wave->world;
    const Wave turned = {.attack = wave->wave.attack, .target = aim.hex, .quarry = aim.quarry};
    if (aim.hex == NONE || have_truce(world, wave->army->turn->id, aim.victim))
        return false;
    bool must =
        is_last_chance(world, wave->army->civ, &turned) || wave->wave.state != WAVE_FIGHTING;
    int32_t turns =
        plan_route(wave, wave->centre, aim.hex, must ? NONE : wave->army->tactics->press_turns);
    if (turns == NONE)
        return false;
    wave->wave.target = aim.hex;
    wave->wave.quarry = aim.quarry;
    wave->wave.victim = aim.victim;
    wave->wave.arrival = saturate((int64_t)world->turn + turns);
    set_deadline(wave);
    set_wave_state(wave, WAVE_MARCHING);
    return true;
}

/* A city that it has taken is home enough. So is a watchtower that a person sent it to, or the mark
 * of their ambition, which may have to be held. */
static bool is_home_at_its_target(const WaveTurn *wave)
{
    Hex target = wave->wave.target;
    const Ambition *ambition = open_ambition(&wave->army->civ->cards);
    return nearest_own_city(wave->army, target) == target ||
           (is_sent_by_a_person(wave) &&
            (tower_at(wave->world, target) || (ambition && ambition->mark == target)));
}

static void seek_next_target(WaveTurn *wave)
{
    WaveTarget aim = next_target(wave);
    if ((aim.hex != wave->wave.target || aim.victim != wave->wave.victim) &&
        start_march_to(wave, aim))
        return;
    if (wave->wave.state == WAVE_FIGHTING && is_home_at_its_target(wave))
        set_wave_state(wave, WAVE_DONE);
    else
        go_home(wave, REASON_NO_TARGET);
}

/* Whether the enemies at a city, or coming for it, are too many for the groups that stayed. */
static bool is_overmatched(const Army *army, const City *city)
{
    const World *world = army->world;
    int32_t threat =
        most(foe_power_near(army, city->hex, CONTACT_RANGE), announced_wave_power(army, city, 0));
    if (threat == 0)
        return false;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_exists(world, id) && !group->wave &&
            distance(world, group->hex, city->hex) <= CONTACT_RANGE)
            threat -= group_power(world, group);
    }
    return threat > percent_of(city_power(world, city), army->tactics->recall_odds);
}

/* Autobuild calls a wave back to a city that is outmatched, if that is nearer than its target; and
 * to its capital or the city of its claim from much further. */
static bool is_recalled(const WaveTurn *wave)
{
    const Army *army = wave->army;
    const World *world = wave->world;
    if (!army->whole_realm || wave->wave.state == WAVE_FIGHTING)
        return false;
    EACH_CITY_OF (city, world, army->civ) {
        int32_t reach = city_is_capital(world, city) || city_holds_claim(world, city)
                            ? 2 * army->tactics->defence_radius
                        : has_no_later_chance(wave) || army->turn->skill->prudence == 0
                            ? NONE
                            : least(army->tactics->defence_radius,
                                    distance(world, wave->centre, wave->wave.target));
        if (distance(world, wave->centre, city->hex) <= reach && is_overmatched(army, city))
            return true;
    }
    return false;
}

/* A route is found when the wave first moves, when its quarry has left the end of it, and when it
 * finds the way barred. A longer way earns it more time; but a far longer one is left to the
 * attack's next wave, which will be announced for when it can really come. */
static bool has_route(WaveTurn *wave)
{
    Route *route = wave->route;
    if (route_leads_to(wave, wave->wave.target))
        return true;
    bool first = route->hexes.count == 0;
    int32_t left = route->hexes.count - route->front;
    const AttackRule *rule = attack_rule(wave->world, attack_of(wave));
    int32_t longest =
        first || !rule || !rule->repeat || has_no_later_chance(wave)
            ? NONE
            : most(0, wave->wave.arrival - wave->world->turn) + wave->army->tactics->press_turns;
    if (plan_route(wave, wave->centre, wave->wave.target, longest) == NONE)
        return false;
    if (!first && !wave->wave.quarry)
        add_saturating(&route->deadline, most(0, route->hexes.count - left));
    return true;
}

static bool has_arrived(const WaveTurn *wave)
{
    const Route *route = wave->route;
    Hex target = wave->wave.target;
    return is_assembled(wave, target, AT_TARGET, 50) || route->front >= route->hexes.count - 2 ||
           any_group_within(wave, target, 1) ||
           (is_overdue(wave) && any_group_within(wave, target, AT_TARGET));
}

/* The foes around it are more than it and its friends there can hope to beat. */
static bool is_outmatched(const WaveTurn *wave)
{
    const Army *army = wave->army;
    int32_t foes = most(foe_power_near(army, wave->centre, CONTACT_RANGE + 1),
                        known_power_near(army, EVERYONE, wave->centre, CONTACT_RANGE + 1));
    int32_t friends = most(joint_power(wave), friends_near(army, wave->centre, CONTACT_RANGE + 1));
    if (tile_at(wave->world, wave->centre)->owner == army->turn->id)
        return false;
    return percent_of(foes, army->turn->skill->prudence) >
               percent_of(friends, army->tactics->retreat_odds) ||
           (strength_left(wave) < 2 * army->tactics->retreat_strength && foes > 2 * friends);
}

/* With no later chance, or a city within its grasp, it never is. */
static bool is_beaten(const WaveTurn *wave)
{
    const City *city = wave->wave.state == WAVE_FIGHTING ? target_city(wave) : NULL;
    if (wave->world->turn == wave->wave.launched || has_no_later_chance(wave) ||
        (city && can_take_city(wave, city)))
        return false;
    return strength_left(wave) < wave->army->tactics->retreat_strength || is_outmatched(wave);
}

/* A fresh wave that finds a pass held in strength tries another, and has a few turns to get clear.
 */
static bool slips_past(WaveTurn *wave)
{
    const Route *route = wave->route;
    return wave->wave.state == WAVE_MARCHING && route->struck == 0 &&
           ((route->turned > 0 && wave->world->turn - route->turned <= 2 * JAMMED) ||
            find_way_round(wave, AT_TARGET));
}

static bool has_fought_lately(const WaveTurn *wave)
{
    return wave->route->struck >= wave->world->turn - 1;
}

/* Held up by enemies that it does not wear down, it goes round them if it can. True if it cannot.
 */
static bool is_stopped(WaveTurn *wave)
{
    int32_t stalled = turns_stalled(wave);
    bool hopeless = stalled >= JAMMED && (!has_fought_lately(wave) || stalled >= 2 * JAMMED);
    return hopeless && !find_way_round(wave, 1) && !has_no_later_chance(wave);
}

/* Where two waves have been cut to pieces, a third waits for others to join it. */
static void review_gathering(WaveTurn *wave)
{
    const TacticsRules *tactics = wave->army->tactics;
    int32_t turns = wave->world->turn - wave->wave.since;
    if (awaits_help(wave)) {
        add_saturating(&wave->route->deadline, 1);
        if (turns >= tactics->siege_turns)
            go_home(wave, REASON_AWAITS_HELP);
    } else if (turns >= tactics->gather_turns || is_sent_by_a_person(wave) ||
               is_assembled(wave, wave->centre, tactics->spread, 50)) {
        wave->route->moved = wave->world->turn;
        set_wave_state(wave, WAVE_MARCHING);
    }
}

/* One detour after another, on a generated map: however urgent, it leaves the task to a fresh
 * wave. A drawn map may mean its way to be long. */
static bool has_lost_its_way(const WaveTurn *wave)
{
    return !rules_have_map(wave->world->rules) && wave->route->last_turn > 0 &&
           wave->world->turn >= wave->route->last_turn;
}

static void review_march(WaveTurn *wave)
{
    start_march_to(wave, better_target(wave));
    if (has_arrived(wave)) {
        wave->route->moved = wave->world->turn;
        set_wave_state(wave, WAVE_FIGHTING);
    } else if ((is_overdue(wave) && turns_past_strike_turn(wave) < 0) || has_lost_its_way(wave) ||
               is_stopped(wave)) {
        give_up(wave, turns_stalled(wave) >= JAMMED ? REASON_BLOCKED : REASON_OVERDUE);
    }
}

static bool storms(const WaveTurn *wave)
{
    return !target_city(wave) || will_storm(wave, target_city(wave));
}

static void review_fight(WaveTurn *wave)
{
    const TacticsRules *tactics = wave->army->tactics;
    int32_t turns = wave->world->turn - wave->wave.since;
    bool spent = turns >= (storms(wave) ? tactics->siege_turns : tactics->raid_turns);
    bool idle = turns_stalled(wave) >= JAMMED && !has_fought_lately(wave);
    if ((spent && turns_past_strike_turn(wave) < 0) || (idle && !has_no_later_chance(wave)))
        give_up(wave, target_city(wave) ? REASON_CITY_HOLDS
                      : idle            ? REASON_BLOCKED
                                        : REASON_OVERDUE);
}

/* A wave that is still at home lends its groups to the defence, and sets out afterwards if that is
 * soon. One that is abroad comes back. */
static void turn_to_defence(WaveTurn *wave)
{
    const World *world = wave->world;
    wave->defends = distance(world, wave->centre, home_of(wave)) <= AT_TARGET &&
                    world->turn - wave->wave.launched < wave->army->tactics->siege_turns;
    if (!wave->defends) {
        go_home(wave, REASON_DEFENDS);
        return;
    }
    wave->route->reason = REASON_DEFENDS;
    /* It will start afresh from wherever the fighting leaves it. */
    wave->route->hexes.count = 0;
    wave->route->moved = world->turn;
    add_saturating(&wave->route->deadline, 1);
}

/* Moves the wave on to the state that it should be in this turn. */
static void update_wave_state(WaveTurn *wave)
{
    const Wave *now = &wave->wave;
    wave->route->reason = REASON_NONE;
    if (is_beaten(wave) && !slips_past(wave)) {
        give_up(wave, is_outmatched(wave) ? REASON_OUTMATCHED : REASON_LOSSES);
        return;
    }
    if (!follow_target(wave))
        seek_next_target(wave);
    if (now->state >= WAVE_RETURNING)
        return;
    if (now->state != WAVE_FIGHTING && !has_route(wave))
        go_home(wave, REASON_NO_WAY);
    else if (is_recalled(wave))
        turn_to_defence(wave);
    if (wave->defends)
        return;
    if (now->state == WAVE_GATHERING)
        review_gathering(wave);
    if (now->state == WAVE_MARCHING)
        review_march(wave);
    if (now->state == WAVE_FIGHTING && !is_staying(wave))
        review_fight(wave);
}

static void decide_state(WaveTurn *wave)
{
    if (wave->groups.count == 0) {
        if (wave->wave.state != WAVE_RETURNING && wave->route->last_seen != NONE)
            remember_defeat(wave->army, wave->route->last_seen, wave->route->power);
        set_wave_state(wave, WAVE_DONE);
        return;
    }
    if (wave->wave.state != WAVE_RETURNING)
        update_wave_state(wave);
    else if (wave->route->reason != REASON_TRUCE &&
             have_truce(wave->world, wave->army->turn->id, wave->wave.victim))
        go_home(wave, REASON_TRUCE);
    if (wave->wave.state == WAVE_RETURNING &&
        (is_overdue(wave) || (wave->world->turn > wave->wave.launched &&
                              is_assembled(wave, home_of(wave), AT_TARGET, 50))))
        set_wave_state(wave, WAVE_DONE);
}

/* Waves at one target that are near each other march and fight as one, led by the one that is
 * further on. */
static void join_forces(Army *army, WaveTurn *wave)
{
    for (WaveTurn *other = army->waves; other < army->waves + army->wave_count; other++) {
        if (other == wave || other->leader || wave->leader || other->defends || wave->defends ||
            wave->wave.state >= WAVE_RETURNING || other->wave.target != wave->wave.target ||
            !fights_beside(wave, other) || other->wave.state > wave->wave.state ||
            wave->route->hexes.count == 0 ||
            (other->wave.state == wave->wave.state && wave_power(other) > wave_power(wave)) ||
            has_no_later_chance(other) > has_no_later_chance(wave) ||
            piece_is_naval(wave->world, group_at(wave->world, wave->centre)) !=
                piece_is_naval(wave->world, group_at(wave->world, other->centre)))
            continue;
        EACH_ID (id, other->groups)
            ARRAY_PUSH(wave->groups, id);
        other->groups.count = 0;
        other->leader = wave;
    }
}

static void give_assignments(WaveTurn *wave)
{
    if (wave->wave.state < WAVE_FIGHTING)
        wave_march(wave);
    else if (wave->wave.state == WAVE_FIGHTING)
        wave_fight(wave, storms(wave));
    else if (wave->wave.state == WAVE_RETURNING)
        wave_withdraw(wave, home_of(wave));
}

static void open_wave(WaveTurn *wave, Army *army, const Wave *state)
{
    RivalMind *mind = army->mind;
    wave->army = army;
    wave->world = army->world;
    wave->wave = *state;
    wave->raided = NONE;
    wave->route = &mind->routes.items[rival_route(mind, state->serial) - mind->routes.items];
    if (wave->route->deadline == 0)
        set_deadline(wave);
    if (count_groups(wave))
        wave->route->power = most(wave->route->power, wave_power(wave));
}

void lead_waves(Army *army)
{
    renew_routes(army);
    army->wave_count = army->civ->waves.count;
    army->waves = army->wave_count ? NEW(WaveTurn, army->wave_count) : NULL;
    for (int32_t i = 0; i < army->wave_count; i++)
        open_wave(&army->waves[i], army, &army->civ->waves.items[i]);
    for (int32_t i = 0; i < army->wave_count; i++)
        decide_state(&army->waves[i]);
    for (int32_t i = 0; i < army->wave_count; i++)
        join_forces(army, &army->waves[i]);
    for (int32_t i = 0; i < army->wave_count; i++)
        if (!army->waves[i].leader && !army->waves[i].defends)
            give_assignments(&army->waves[i]);
}
