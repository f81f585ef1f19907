/* What autobuild does about enemies in and near its realm. */
#include "ai/strategy/attack_choice.h"
#include "game/combat/damage.h"
#include "game/score_and_beacon.h"

/* The nearest group that could still be sent, or NONE. Only a ship is sent to water. */
static PieceId nearest_free_group(const Army *army, Hex hex, int32_t radius, bool front_line_too)
{
    const World *world = army->world;
    bool afloat = terrain_at(world, hex)->water;
    PieceId best = NONE;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        int32_t away = distance(world, group->hex, hex);
        if (away <= radius && turn_can_use(army->turn, id) &&
            (front_line_too || !is_on_front_line(world, group)) &&
            (afloat ? piece_is_naval(world, group) && same_region(world, group->hex, hex)
                    : !piece_is_naval(world, group) &&
                          could_travel(world, army->civ, group->hex, hex))) {
            best = id;
            radius = away - 1;
        }
    }
    return best;
}

static void send_to_defend(Army *army, PieceId id, Hex city)
{
    const World *world = army->world;
    Hex before = piece_of(world, id)->hex;
    set_task(army, id, TASK_DEFEND, city);
    turn_claim(army->turn, id);
    EngagementRules engagement =
        engagement_near(city, army->tactics->threat_radius, army->tactics->bold);
    engagement.stands = before == city && foe_power_near(army, city, army->tactics->threat_radius) >
                                              group_power(world, piece_of(world, id));
    if (attack_best_target(army, id, &engagement))
        return;
    fall_back_on(army, id, city);
    if (piece_of(world, id)->hex == before)
        fortify_in_place(army, id);
}

/* The loss of the capital is the loss of all, so everyone comes to that. */
static void send_relief_to_city(Army *army, const City *city, int32_t threat)
{
    const World *world = army->world;
    bool vital = city_is_capital(world, city) || city_has_beacon(world, city);
    bool dire = vital && threat > city_power(world, city);
    int32_t radius = vital ? 2 * army->tactics->defence_radius : army->tactics->defence_radius;
    Hex hex = city->hex;
    int32_t wanted = percent_of(threat, army->tactics->relief_odds);
    const Piece *garrison = group_at(world, hex);
    if (garrison && garrison->civ == army->turn->id &&
        task_of(army, id_of_piece(world, garrison))) {
        wanted -= group_power(world, garrison);
        if (turn_can_use(army->turn, id_of_piece(world, garrison)))
            send_to_defend(army, id_of_piece(world, garrison), hex);
    }
    for (PieceId id; wanted > 0 && (id = nearest_free_group(army, hex, radius, dire)) != NONE;) {
        wanted -= most(1, group_power(world, piece_of(world, id)));
        send_to_defend(army, id, hex);
    }
}

/* True if the city is in danger. */
static bool meet_threat(Army *army, const City *city, int32_t threat)
{
    if (threat == 0 || threat * 3 < city_power(army->world, city))
        return false;
    send_relief_to_city(army, city, threat);
    return threat >= city_power(army->world, city);
}

/* The foes around the city, or the waves that are bound for the city itself. */
static int32_t threat_to(const Army *army, const City *city)
{
    return most(foe_power_near(army, city->hex, army->tactics->threat_radius),
                announced_wave_power(army, city, 0));
}

bool relieve_cities(Army *army)
{
    const World *world = army->world;
    const IdList *cities = &army->civ->facts.cities;
    int32_t radius = army->tactics->threat_radius;
    bool in_danger = false;
    /* The capital, being the oldest as a rule, is served first; and every city before a raid that
     * is only announced. */
    EACH_ID (id, *cities)
        in_danger |= meet_threat(army, city_of(world, id), threat_to(army, city_of(world, id)));
    EACH_ID (id, *cities) {
        const City *city = city_of(world, id);
        int32_t raids = announced_wave_power(army, city, radius);
        if (raids > 0)
            in_danger |= meet_threat(army, city, most(0, raids - threat_to(army, city)));
    }
    return in_danger;
}

static void attack_targets_of_opportunity(Army *army, bool shooters)
{
    const World *world = army->world;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (!turn_can_use(army->turn, id) || is_shooter(world, group) != shooters ||
            army->turn->danger.at[group->hex] == 0)
            continue;
        const Post *post = post_of(world, group);
        EngagementRules engagement =
            engagement_near(post ? post->hex : group->hex,
                            post ? post->radius : army->tactics->post_radius, army->tactics->wary);
        TaskKind doing = task_of(army, id)->kind;
        if (doing == TASK_CLEAR_CAMP || doing == TASK_RESCUE)
            continue;
        Hex centre = engagement.centre;
        if (attack_best_target(army, id, &engagement) && piece_exists(world, id)) {
            set_task(army, id, TASK_DEFEND, centre);
            turn_claim(army->turn, id);
        }
    }
}

void hunt_intruders(Army *army)
{
    const World *world = army->world;
    if (army->foes.count == 0)
        return;
    attack_targets_of_opportunity(army, true);
    attack_targets_of_opportunity(army, false);
    EACH_ID (id, army->foes) {
        const Piece *foe = visible_foe(army, id);
        if (!foe || unit_of(world, foe)->role != ROLE_SOLDIER)
            continue;
        /* Ships go out to meet a landing. */
        Hex hex = foe->hex, home = nearest_own_city(army, hex);
        bool afloat = terrain_at(world, hex)->water;
        if (afloat ? home == NONE || distance(world, home, hex) > army->tactics->chase_radius
                   : tile_at(world, hex)->owner != army->turn->id)
            continue;
        PieceId hunter = nearest_free_group(
            army, hex, afloat ? 2 * army->tactics->chase_radius : army->tactics->chase_radius,
            false);
        if (hunter == NONE ||
            (!piece_is_embarked(world, foe) &&
             group_power(world, piece_of(world, hunter)) < foe_power_near(army, hex, 1) * 2 / 3))
            continue;
        set_task(army, hunter, TASK_DEFEND, hex);
        turn_claim(army->turn, hunter);
        const EngagementRules engagement = engagement_near(hex, 0, army->tactics->bold);
        if (!attack_best_target(army, hunter, &engagement))
            go_toward(army, hunter, hex, strike_range(world, piece_of(world, hunter)));
    }
}
