/* Groups on their posts, and the reserves that have none. */
#include "ai/strategy/attack_choice.h"
#include "game/combat/damage.h"

/* Where to look for one that has struck: where it is seen, or else where it struck. NONE if it is
 * gone, or no foe. */
static Hex striker_position(const Army *army, const EnemyStrike *strike)
{
    const World *world = army->world;
    const Piece *striker = kept_piece(world, strike->piece, strike->serial);
    if (!striker)
        return NONE;
    if (!civ_sees(world, army->turn->id, striker->hex))
        return strike->hex;
    return visible_foe(army, strike->piece) ? striker->hex : NONE;
}

/* Where the one that the group is after is now, or was last known to be if no one has looked there
 * yet. */
static Hex chased_foe_position(const Army *army, Task *task, Hex centre, int32_t radius)
{
    const World *world = army->world;
    EACH_ID (id, army->foes) {
        const Piece *foe = visible_foe(army, id);
        if (foe && foe->tag.serial == task->foe)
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
    bool sallies = group->post != NONE && !garrison_must_stay(army, group) &&
                   dares_to_chase(army, group, trail);
    EngagementRules engagement = engagement_near(trail, 0, tactics->wary);
    engagement.focus = trail;
    engagement.focus_keenness = !sallies            ? tactics->wary
                                : army->whole_realm ? tactics->bold
                                                    : tactics->reckless;
    engagement.stands = !sallies;
    bool reachable =
        piece_is_naval(world, group) == terrain_at(world, trail)->water || is_shooter(world, group);
    int32_t range = strike_range(world, group);
    if (attack_best_target(army, id, &engagement)) {
        turn_claim(army->turn, id);
    } else if (sallies && reachable && go_toward(army, id, trail, range)) {
        /* On the way the group may have found a striker that was out of sight. */
        attack_best_target(army, id, &engagement);
        turn_claim(army->turn, id);
    }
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
        if (trail != NONE)
            chase_striker(army, id, trail);
    }
}

/* A friend on its post makes way, unless the hex is that friend's post too. */
static void move_onto_post(Army *army, PieceId id, Hex hex)
{
    const World *world = army->world;
    const Piece *other = group_at(world, hex);
    if (!other || other->civ != army->turn->id) {
        go_near(army, id, hex, 0);
        return;
    }
    go_near(army, id, hex, 1);
    const Post *theirs = post_of(army->world, other);
    if (!other->wave && (!theirs || theirs->hex != hex))
        turn_order(army->turn, (Command){COMMAND_SWAP, .piece = id, .hex = hex});
}

void send_groups_to_posts(Army *army)
{
    for (int32_t i = 0; i < army->civ->posts.count; i++) {
        const Post *post = &army->civ->posts.items[i];
        PieceId id = post->holder;
        if (id == NONE || !turn_can_use(army->turn, id) || !task_of(army, id))
            continue;
        set_task(army, id, TASK_HOLD_POST, post->hex);
        turn_claim(army->turn, id);
        if (piece_of(army->world, id)->hex != post->hex)
            move_onto_post(army, id, post->hex);
        if (piece_of(army->world, id)->hex == post->hex)
            fortify_in_place(army, id);
    }
}

/* The city of the civilization's Beacon, if it has one; or else its front-line city nearest to an
 * enemy's. */
static Hex reserve_gathering_hex(const Army *army)
{
    const World *world = army->world;
    Hex best = NONE;
    int32_t shortest = INT32_MAX;
    if (army->civ->beacon != NONE)
        return city_of(world, army->civ->beacon)->hex;
    EACH (const Post, post, army->civ->posts)
        if (post->line == LINE_FRONT && city_at(world, post->hex)) {
            CityId enemy = nearest_city(world, post->hex, ~army->civ->facts.allies);
            int32_t away =
                enemy == NONE ? 0 : distance(world, post->hex, city_of(world, enemy)->hex);
            if (away < shortest) {
                best = post->hex;
                shortest = away;
            }
        }
    return best;
}

/* A ship in port would keep a garrison out. */
static void station_ship(Army *army, PieceId id)
{
    const World *world = army->world;
    Hex here = piece_of(world, id)->hex, home = nearest_own_city(army, here);
    if (here != home) {
        if (home != NONE && tile_at(world, here)->owner != army->turn->id)
            go_toward(army, id, home, 2);
        return;
    }
    EACH_NEIGHBOUR (hex, world->grid, here)
        if (hex_is_sea(world, hex) && !group_at(world, hex) && go_toward(army, id, hex, 0))
            return;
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
        const Task *task = task_of(army, id);
        bool at_home = tile_at(world, group->hex)->owner == group->civ;
        bool settled = task->kind == TASK_WAIT && group->stance == STANCE_FORTIFY && at_home;
        if (settled && (world->turn + id) % army->tactics->post_review != 0)
            continue;
        if (piece_is_naval(world, group)) {
            set_task(army, id, TASK_WAIT, NONE);
            station_ship(army, id);
            continue;
        }
        ground = chosen ? ground : reserve_gathering_hex(army);
        chosen = true;
        /* Recruits join only within the borders, so a thin group goes to the nearest city. */
        bool thin = group->soldiers < piece_full_size(world, group);
        Hex goal = thin || ground == NONE || !same_region(world, group->hex, ground)
                       ? nearest_own_city(army, group->hex)
                       : ground;
        Hex before = group->hex;
        set_task(army, id, TASK_WAIT, goal);
        if (goal != NONE && !(thin && at_home && !piece_is_embarked(world, group)))
            go_near(army, id, goal, at_home && !piece_is_embarked(world, group) ? CAMP_RADIUS : 1);
        if (piece_of(world, id)->hex == before)
            fortify_in_place(army, id);
    }
}
