/* What autobuild does about enemies in and near its realm. */
#include "ai/strategy/army_turn.h"
#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"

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

/* The first to come to an empty city takes its walls, and the rest stand by it. */
static void send_to_defend(Army *army, PieceId id, Hex city, bool garrisons)
{
    Assignment assignment = watchful_at(army, id, city, garrisons ? 0 : 1);
    assignment.keenness = army->tactics->bold;
    assignment.drive = garrisons ? army->tactics->post_drive : army->tactics->drive / 2;
    if (!garrisons && distance(army->world, piece_of(army->world, id)->hex, city) > 3)
        assignment.drive = army->tactics->drive;
    assign(army, assignment, TASK_DEFEND, city);
}

/* The loss of the capital is the loss of all, so everyone comes to that. */
static void send_relief_to_city(Army *army, const City *city, int32_t threat)
{
    const World *world = army->world;
    bool vital = city_is_capital(world, city) || city_holds_claim(world, city);
    bool dire = vital && threat > city_power(world, city);
    int32_t radius = alarm_at(army, army->tactics->defence_radius) * (vital ? 2 : 1);
    Hex hex = city->hex;
    int32_t wanted = percent_of(threat, army->tactics->relief_odds);
    const Piece *garrison = group_at(world, hex);
    if (garrison && garrison->civ == army->turn->id &&
        task_of(army, id_of_piece(world, garrison))) {
        wanted -= group_power(world, garrison);
        if (turn_can_use(army->turn, id_of_piece(world, garrison)))
            send_to_defend(army, id_of_piece(world, garrison), hex, true);
    }
    for (PieceId id; wanted > 0 && (id = nearest_free_group(army, hex, radius, dire)) != NONE;) {
        wanted -= most(1, group_power(world, piece_of(world, id)));
        send_to_defend(army, id, hex, !garrison);
        garrison = piece_of(world, id);
    }
}

/* Returns the threat if the city's walls alone are no match for it, and otherwise 0. */
static int32_t meet_threat(Army *army, const City *city, int32_t threat)
{
    if (threat == 0 || threat * 3 < city_power(army->world, city))
        return 0;
    send_relief_to_city(army, city, threat);
    return threat >= city_power(army->world, city) ? threat : 0;
}

/* The foes around the city, or the waves that are bound for the city itself. */
static int32_t threat_to(const Army *army, const City *city)
{
    return most(foe_power_near(army, city->hex, alarm_at(army, army->tactics->threat_radius) + 1),
                announced_wave_power(army, city, 0));
}

/* A city that a chieftain has named gets a garrison at once, and relief when he is seen. */
static void man_walls_against_warbands(Army *army)
{
    EACH (const Tribe, tribe, army->world->wilds.tribes)
        if (tribe->prey != NONE && city_of(army->world, tribe->prey)->civ == army->turn->id)
            send_relief_to_city(army, city_of(army->world, tribe->prey), 1);
}

bool relieve_cities(Army *army)
{
    const World *world = army->world;
    const IdList *cities = &army->civ->facts.cities;
    int32_t radius = alarm_at(army, army->tactics->threat_radius);
    int32_t danger = 0;
    /* The capital, being the oldest as a rule, is served first; and every city before a raid that
     * is only announced. */
    EACH_ID (id, *cities)
        danger = most(danger,
                      meet_threat(army, city_of(world, id), threat_to(army, city_of(world, id))));
    EACH_ID (id, *cities) {
        const City *city = city_of(world, id);
        int32_t raids = announced_wave_power(army, city, radius);
        if (raids > 0)
            danger = most(danger, meet_threat(army, city, most(0, raids - threat_to(army, city))));
    }
    if (army->turn->skill->expeditions)
        man_walls_against_warbands(army);
    return danger > percent_of(friends_near(army, 0, NUMBER_LIMIT), army->tactics->pressed);
}

/* Sends the nearest free groups after an enemy, if enough of them are near. */
static void hunt(Army *army, const Piece *foe)
{
    enum { MOST_HUNTERS = 4 };
    const World *world = army->world;
    bool afloat = terrain_at(world, foe->hex)->water;
    int32_t radius = afloat ? 2 * army->tactics->chase_radius : army->tactics->chase_radius;
    int32_t foes = piece_is_embarked(world, foe) ? 1 : foe_power_near(army, foe->hex, 1);
    if (friends_near(army, foe->hex, radius) < foes)
        return;
    int32_t wanted = percent_of(group_power(world, foe), army->tactics->relief_odds);
    PieceId id;
    for (int32_t sent = 0; sent < MOST_HUNTERS && wanted > 0 &&
                           (id = nearest_free_group(army, foe->hex, radius, false)) != NONE;
         sent++) {
        const Piece *hunter = piece_of(world, id);
        Assignment assignment = watchful_at(army, id, foe->hex, strike_range(world, hunter));
        assignment.keenness = army->tactics->bold;
        assign(army, assignment, TASK_DEFEND, foe->hex);
        wanted -= group_power(world, hunter);
    }
}

void hunt_intruders(Army *army)
{
    const World *world = army->world;
    EACH_ID (id, army->foes) {
        const Piece *foe = piece_of(world, id);
        if (unit_of(world, foe)->role != ROLE_SOLDIER)
            continue;
        /* Ships go out to meet a landing. */
        Hex home = terrain_at(world, foe->hex)->water ? nearest_own_city(army, foe->hex) : NONE;
        if (home != NONE ? distance(world, home, foe->hex) <= army->tactics->chase_radius
                         : tile_at(world, foe->hex)->owner == army->turn->id)
            hunt(army, foe);
    }
}
