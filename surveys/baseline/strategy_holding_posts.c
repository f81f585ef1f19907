/* Groups on their posts, and the reserves that have none. */
#include "game/combat/fight.h"
#include "strategy_attack_choice.h"

/* Where to look for one that has struck: where it is seen, or else where it struck. NONE if it is
 * gone, or no foe. */
static Hex trail_of(const Army *army, const EnemyStrike *strike)
{
    const World *world = army->world;
    const Piece *striker = kept_piece(world, strike->piece, strike->serial);
    if (!striker)
        return NONE;
    if (!civ_sees(world, army->turn->id, striker->hex))
        return strike->hex;
    return old_foe_of(army, strike->piece) ? striker->hex : NONE;
}

/* Where the one that it is after is now, or was last known to be if no one has looked there yet. */
static Hex follow_trail(const Army *army, Task *task, Hex centre, int32_t radius)
{
    const World *world = army->world;
    EACH_ID (id, army->foes) {
        const Piece *foe = old_foe_of(army, id);
        if (foe && foe->tag.serial == task->foe)
            return distance(world, foe->hex, centre) <= radius + 1 ? task->target = foe->hex : NONE;
    }
    return task->target == NONE || civ_sees(world, army->turn->id, task->target) ? NONE
                                                                                 : task->target;
}

/* The trail of whoever struck within its radius since its last turn, or else of the one that it is
 * still after. */
static Hex trail_for(Army *army, const Piece *group, Hex centre, int32_t radius)
{
    const World *world = army->world;
    Task *task = old_task_of(army, id_of_piece(world, group));
    Hex nearest = NONE;
    EACH (const EnemyStrike, strike, army->civ->strikes) {
        Hex trail = distance(world, strike->hex, centre) <= radius ? trail_of(army, strike) : NONE;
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
    return follow_trail(army, task, centre, radius);
}

/* A written post goes whatever the odds. Autobuild keeps its own garrisons in, a weak group back,
 * and all from a foe that it cannot size up. */
static bool dares(const Army *army, const Piece *group, Hex trail)
{
    const World *world = army->world;
    if (!army->whole_realm || post_of(army->world, group)->rule != NONE)
        return true;
    int32_t foes = old_foes_near(army, trail, 2);
    return foes > 0 && group_power(world, group) * (city_at(world, group->hex) ? 1 : 2) >= foes;
}

static void answer(Army *army, PieceId id, Hex trail)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    const OldTacticsRules *tactics = army->tactics;
    bool sallies =
        group->post != NONE && !old_minds_the_gate(army, group) && dares(army, group, trail);
    Licence licence = licence_near(trail, 0, tactics->wary);
    licence.focus = trail;
    licence.focus_keenness = !sallies            ? tactics->wary
                             : army->whole_realm ? tactics->bold
                                                 : tactics->reckless;
    licence.stands = !sallies;
    bool reachable = piece_is_naval(world, group) == terrain_at(world, trail)->water ||
                     old_is_shooter(world, group);
    int32_t range = strike_range(world, group);
    if (old_skirmish(army, id, &licence)) {
        old_turn_claim(army->turn, id);
    } else if (sallies && reachable && old_go_toward(army, id, trail, range)) {
        /* On the way it may have found a striker that was out of sight. */
        old_skirmish(army, id, &licence);
        old_turn_claim(army->turn, id);
    }
}

void old_answer_strikes(Army *army)
{
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(army->world, id);
        if (!old_turn_can_use(army->turn, id))
            continue;
        /* A script's group with no post only hits back; a person's waits for orders. */
        const Post *post = post_of(army->world, group);
        if (!post && (army->whole_realm || army->civ->control == CONTROL_HUMAN))
            continue;
        Hex trail = trail_for(army, group, post ? post->hex : group->hex, post ? post->radius : 0);
        if (trail != NONE)
            answer(army, id, trail);
    }
}

/* A friend on its post makes way, unless the hex is that friend's post too. */
static void take_post(Army *army, PieceId id, Hex hex)
{
    const World *world = army->world;
    const Piece *other = group_at(world, hex);
    if (!other || other->civ != army->turn->id) {
        old_go_near(army, id, hex, 0);
        return;
    }
    old_go_near(army, id, hex, 1);
    const Post *theirs = post_of(army->world, other);
    if (!other->wave && (!theirs || theirs->hex != hex))
        old_turn_order(army->turn, (Command){COMMAND_SWAP, .piece = id, .hex = hex});
}

void old_man_posts(Army *army)
{
    for (int32_t i = 0; i < army->civ->posts.count; i++) {
        const Post *post = &army->civ->posts.items[i];
        PieceId id = post->holder;
        if (id == NONE || !old_turn_can_use(army->turn, id) || !old_task_of(army, id))
            continue;
        old_set_task(army, id, TASK_HOLD_POST, post->hex);
        old_turn_claim(army->turn, id);
        if (piece_of(army->world, id)->hex != post->hex)
            take_post(army, id, post->hex);
        if (piece_of(army->world, id)->hex == post->hex)
            old_hold_ground(army, id);
    }
}

/* The city of its Beacon, if it has one; or else its front-line city nearest to an enemy's. */
static Hex mustering_ground(const Army *army)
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
    Hex here = piece_of(world, id)->hex, home = old_nearest_home(army, here);
    if (here != home) {
        if (home != NONE && tile_at(world, here)->owner != army->turn->id)
            old_go_toward(army, id, home, 2);
        return;
    }
    EACH_NEIGHBOUR (hex, world->grid, here)
        if (hex_is_sea(world, hex) && !group_at(world, hex) && old_go_toward(army, id, hex, 0))
            return;
}

void old_station_reserves(Army *army)
{
    enum { CAMP_RADIUS = 2 };
    const World *world = army->world;
    Hex ground = NONE;
    bool chosen = false;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (!old_turn_can_use(army->turn, id))
            continue;
        const Task *task = old_task_of(army, id);
        bool at_home = tile_at(world, group->hex)->owner == group->civ;
        bool settled = task->kind == TASK_WAIT && group->stance == STANCE_FORTIFY && at_home;
        if (settled && (world->turn + id) % army->tactics->post_review != 0)
            continue;
        if (piece_is_naval(world, group)) {
            old_set_task(army, id, TASK_WAIT, NONE);
            station_ship(army, id);
            continue;
        }
        ground = chosen ? ground : mustering_ground(army);
        chosen = true;
        /* Recruits join only within the borders, so a thin group goes to the nearest city. */
        bool thin = group->soldiers < piece_full_size(world, group);
        Hex goal = thin || ground == NONE || !same_region(world, group->hex, ground)
                       ? old_nearest_home(army, group->hex)
                       : ground;
        Hex before = group->hex;
        old_set_task(army, id, TASK_WAIT, goal);
        if (goal != NONE && !(thin && at_home && !piece_is_embarked(world, group)))
            old_go_near(army, id, goal,
                        at_home && !piece_is_embarked(world, group) ? CAMP_RADIUS : 1);
        if (piece_of(world, id)->hex == before)
            old_hold_ground(army, id);
    }
}
