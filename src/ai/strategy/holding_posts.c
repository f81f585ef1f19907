/* Groups on their posts, and the reserves that have none. */
#include "ai/strategy/army_turn.h"
#include "game/combat/fight.h"

/* Where to look for one that has struck: where it is seen, or else where it struck. NONE if it is
 * no foe, or if it would be in sight there. */
static Hex striker_position(const Army *army, const EnemyStrike *strike)
{
    const Piece *striker = kept_piece(army->world, strike->piece, strike->serial);
    if (striker)
        return turn_is_foe(army->turn, striker) ? striker->hex : NONE;
    EACH_NEIGHBOUR (hex, army->world->grid, strike->hex)
        if (!civ_sees(army->world, army->turn->id, hex))
            return strike->hex;
    return NONE;
}

/* Where the one that the group is after is now, or was last known to be if no one has looked there
 * yet. */
static Hex chased_foe_position(const Army *army, Task *task, Hex centre, int32_t radius)
{
    const World *world = army->world;
    EACH_ID (id, army->foes) {
        const Piece *foe = piece_of(world, id);
        if (foe->tag.serial == task->foe)
            return distance(world, foe->hex, centre) <= radius + 1 ? task->target = foe->hex : NONE;
    }
    return task->target == NONE || civ_sees(world, army->turn->id, task->target) ? NONE
                                                                                 : task->target;
}

/* The trail of whoever struck within the group's radius since its last turn, or else of the one
 * that it is still after. */
static Hex chase_target_for(Army *army, const Piece *group, Hex centre, int32_t radius)
{
    const World *world = army->world;
    Task *task = task_of(army, id_of_piece(world, group));
    Hex nearest = NONE;
    EACH (const EnemyStrike, strike, army->civ->strikes) {
        Hex trail =
            distance(world, strike->hex, centre) <= radius ? striker_position(army, strike) : NONE;
        if (trail == NONE || (nearest != NONE && distance(world, group->hex, trail) >=
                                                     distance(world, group->hex, nearest)))
            continue;
        nearest = trail;
        *task = (Task){task->piece, task->serial,   TASK_ANSWER_STRIKE,
                       trail,       strike->serial, world->turn};
    }
    if (nearest != NONE || task->kind != TASK_ANSWER_STRIKE ||
        world->turn - task->since >= army->tactics->answer_turns)
        return nearest;
    return chased_foe_position(army, task, centre, radius);
}

/* A written post goes whatever the odds. Autobuild keeps its own garrisons in, a weak group back,
 * and all from a foe that it cannot size up. */
static bool dares_to_chase(const Army *army, const Piece *group, Hex trail)
{
    const World *world = army->world;
    if (!army->whole_realm || post_of(army->world, group)->rule != NONE)
        return true;
    int32_t foes = foe_power_near(army, trail, 2);
    return foes > 0 && group_power(world, group) * (city_at(world, group->hex) ? 1 : 2) >= foes;
}

static void chase_striker(Army *army, PieceId id, Hex trail)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    const TacticsRules *tactics = army->tactics;
    bool reachable =
        is_shooter(world, group) ||
        (piece_is_naval(world, group) == terrain_at(world, trail)->water && !city_at(world, trail));
    bool sallies = group->post != NONE && reachable && !must_stay_in_city(army, group) &&
                   dares_to_chase(army, group, trail);
    const Post *post = post_of(world, group);
    /* Driven off by a shooter, it stays away though it no longer sees it. */
    bool returns = post && (reachable || city_at(world, post->hex));
    Assignment assignment =
        assignment_at(id, returns ? post->hex : group->hex, 0, tactics->post_drive);
    if (!reachable)
        assignment.drive = tactics->drive / 2;
    if (sallies)
        assignment = assignment_at(id, trail, strike_range(world, group),
                                   army->whole_realm ? tactics->drive : 3 * tactics->post_drive);
    assignment.keenness = army->whole_realm ? tactics->wary : 0;
    assignment.focus = trail;
    assignment.focus_keenness = city_at(world, trail) ? 5
                                : !sallies            ? tactics->wary
                                : army->whole_realm   ? tactics->bold
                                                      : tactics->reckless;
    /* It keeps its ground against an enemy that it can hit, and leaves fire that it cannot answer.
     */
    assignment.stays = !sallies && !army->whole_realm && assignment.goal == group->hex &&
                       reachable &&
                       distance(world, group->hex, trail) <= strike_range(world, group);
    assignment.digs_in = post != NULL;
    const Task before = *task_of(army, id);
    assign(army, assignment, TASK_ANSWER_STRIKE, trail);
    *task_of(army, id) = before.kind == TASK_ANSWER_STRIKE ? before : *task_of(army, id);
}

/* A city's shot is no strike, since no post goes out to answer it. */
static Hex city_shooting_at(const Army *army, const Piece *group)
{
    const World *world = army->world;
    CityId id = nearest_city(world, group->hex, ~army->civ->facts.allies);
    const City *city = id == NONE ? NULL : city_of(world, id);
    return city && distance(world, group->hex, city->hex) <= city_range(world, city) ? city->hex
                                                                                     : NONE;
}

void respond_to_strikes(Army *army)
{
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(army->world, id);
        if (!turn_can_use(army->turn, id))
            continue;
        /* A script's group with no post only hits back; a person's waits for orders. */
        const Post *post = post_of(army->world, group);
        if (!post && (army->whole_realm || army->civ->control == CONTROL_HUMAN))
            continue;
        Hex trail =
            chase_target_for(army, group, post ? post->hex : group->hex, post ? post->radius : 0);
        if (trail == NONE && piece_is_fighting(army->world, group))
            trail = city_shooting_at(army, group);
        if (trail != NONE)
            chase_striker(army, id, trail);
    }
}

/* Whether a ship in sight could shoot at a post, whose group has no shot to answer with. */
static bool is_under_a_ships_fire(const Army *army, const Piece *group, Hex post)
{
    const World *world = army->world;
    if (is_shooter(world, group) || piece_is_naval(world, group) || city_at(world, post))
        return false;
    EACH_ID (id, army->foes) {
        const Piece *foe = piece_of(world, id);
        if (piece_is_naval(world, foe) && is_shooter(world, foe) &&
            !check_reach(world, foe, foe->hex, post))
            return true;
    }
    return false;
}

void send_groups_to_posts(Army *army)
{
    EACH (const Post, post, army->civ->posts) {
        PieceId id = post->holder;
        if (id == NONE || !turn_can_use(army->turn, id) || !task_of(army, id))
            continue;
        bool steadfast = !army->whole_realm || post->rule != NONE;
        Assignment assignment = assignment_at(id, post->hex, 0, army->tactics->drive);
        if (steadfast || city_at(army->world, post->hex))
            assignment.drive = army->tactics->post_drive;
        assignment.keenness = army->whole_realm ? army->tactics->wary : 0;
        assignment.stays = !army->whole_realm && piece_of(army->world, id)->hex == post->hex;
        if (is_under_a_ships_fire(army, piece_of(army->world, id), post->hex)) {
            assignment.drive = army->tactics->drive / 2;
            assignment.stays = false;
        }
        assign(army, assignment, TASK_HOLD_POST, post->hex);
    }
}

/* The city of its claim, if it has one; or else the one nearest to where it would attack. */
static Hex reserve_gathering_hex(const Army *army)
{
    const World *world = army->world;
    if (army->civ->claim_city != NONE)
        return city_of(world, army->civ->claim_city)->hex;
    const City *target = war_target(army);
    if (target)
        return nearest_own_city(army, target->hex);
    return army->civ->capital == NONE ? NONE : city_of(world, army->civ->capital)->hex;
}

/* A ship keeps to home waters, but out of port, where it would keep a garrison out. */
static Assignment station_of_ship(const Army *army, PieceId id)
{
    const World *world = army->world;
    Hex here = piece_of(world, id)->hex, home = nearest_own_city(army, here);
    if (here == home)
        EACH_NEIGHBOUR (hex, world->grid, here)
            if (hex_is_sea(world, hex) && !group_at(world, hex))
                return watchful_at(army, id, hex, 0);
    bool at_home = tile_at(world, here)->owner == army->turn->id;
    return watchful_at(army, id, at_home ? here : home, at_home ? 0 : 2);
}

void station_reserves(Army *army)
{
    enum { CAMP_RADIUS = 2 };
    const World *world = army->world;
    Hex ground = NONE;
    bool chosen = false;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (!turn_can_use(army->turn, id))
            continue;
        if (piece_is_naval(world, group)) {
            assign(army, station_of_ship(army, id), TASK_WAIT, NONE);
            continue;
        }
        const Task *task = task_of(army, id);
        bool at_home =
            tile_at(world, group->hex)->owner == group->civ && !piece_is_embarked(world, group);
        bool settled = task->kind == TASK_WAIT && group->stance == STANCE_FORTIFY && at_home &&
                       (world->turn + id_index) % army->tactics->post_review != 0;
        /* Recruits join only within the borders, so a thin group waits there. */
        bool thin = group->soldiers < piece_full_size(world, group);
        Hex goal = settled ? task->target : nearest_own_city(army, group->hex);
        if (!settled && !thin) {
            ground = chosen ? ground : reserve_gathering_hex(army);
            chosen = true;
            goal = ground != NONE && same_region(world, group->hex, ground) ? ground : goal;
        }
        bool rests = settled || (thin && at_home);
        Assignment assignment =
            watchful_at(army, id, rests ? group->hex : goal, at_home ? CAMP_RADIUS : 1);
        assignment.drive = army->tactics->drive / 2;
        assign(army, assignment, TASK_WAIT, goal);
    }
}
