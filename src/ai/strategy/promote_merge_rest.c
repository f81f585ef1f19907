/* Promotions, merging and rest: keeping groups fit. */
#include "ai/strategy/army_turn.h"
#include "ai/strategy/rival.h"
#include "ai/strategy/wave_turn.h"

/* What suits the group's role first; among equals groups differ, so that an army has some of each.
 */
PromotionId advise_promotion(const World *world, const Piece *group)
{
    const EffectSet for_all = effect_bit(EFFECT_STRENGTH) | effect_bit(EFFECT_RANGE);
    const EffectSet for_guards = effect_bit(EFFECT_DEFENCE) | effect_bit(EFFECT_COVER) |
                                 effect_bit(EFFECT_HOME_STRENGTH) |
                                 effect_bit(EFFECT_MELEE_DEFENCE);
    bool guard = is_on_front_line(world, group);
    Random taste = random_stream(world->setup.seed, (uint32_t)(group->hex + world->turn));
    PromotionId best = NONE;
    int32_t best_score = INT32_MIN;
    for (PromotionId id = 0; id < world->rules->promotions.count; id++) {
        const PromotionRule *rule = &world->rules->promotions.items[id];
        bool suits =
            (rule->effects.kinds & for_all) || !!(rule->effects.kinds & for_guards) == guard;
        int32_t score = random_below(&taste, 3) + 2 * suits + (rule->needs != NONE);
        if (score > best_score && promotion_is_open(world, group, id)) {
            best = id;
            best_score = score;
        }
    }
    return best;
}

static bool can_take_in(const World *world, const Piece *host, const Piece *remnant)
{
    return host != remnant && host->unit == remnant->unit && host->wave == remnant->wave &&
           host->soldiers + remnant->soldiers <= piece_full_size(world, host) &&
           host->promotions.count >= remnant->promotions.count;
}

/* It walks only a short way, and not to a host that is near a fight. */
static bool walk_to_host(Army *army, PieceId id, const Piece *host)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    if (group->wave || distance(world, group->hex, host->hex) > group->moves / MOVE ||
        foe_power_near(army, host->hex, CONTACT_RANGE) > 0)
        return false;
    Mover mover = mover_of(world, group);
    Hex end = paths_find(army->turn->paths, world, &mover, host->hex, 1, 1);
    return end != NONE && can_stop(world, &mover, end) && turn_follow(army->turn, id, end);
}

/* Two remnants cost twice the upkeep of one group, and die apart. */
void merge_remnant(Army *army, PieceId id)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    if (!turn_can_use(army->turn, id) || group->post != NONE ||
        group->soldiers * 2 > piece_full_size(world, group))
        return;
    const Piece *host = NULL;
    EACH_PIECE_OF (other, world, army->civ)
        if (can_take_in(world, other, group) &&
            (!host ||
             distance(world, other->hex, group->hex) < distance(world, host->hex, group->hex)))
            host = other;
    Hex hex = host ? host->hex : NONE;
    if (host && (distance(world, group->hex, hex) == 1 || walk_to_host(army, id, host)))
        turn_order(army->turn, (Command){COMMAND_MERGE, .piece = id, .hex = hex});
}

void promote_and_merge_groups(Army *army)
{
    const World *world = army->world;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (piece_can_promote(world, group))
            turn_order(army->turn, (Command){COMMAND_PROMOTE, .piece = id,
                                             .subject = advise_promotion(world, group)});
        if (army->whole_realm)
            merge_remnant(army, id);
    }
}

void rest_wounded(Army *army)
{
    const World *world = army->world;
    EACH_ID (id, army->groups) {
        const Piece *group = piece_of(world, id);
        if (!turn_can_use(army->turn, id) || group->health == FULL_HEALTH)
            continue;
        bool resting = task_of(army, id)->kind == TASK_REST;
        Hex home = nearest_own_city(army, group->hex);
        if (group->health >=
                (resting ? army->tactics->rested_health : army->tactics->rest_health) ||
            home == NONE || (home == group->hex && is_shooter(world, group)))
            continue;
        bool safe = foe_power_near(army, group->hex, 3) == 0 && !piece_is_embarked(world, group) &&
                    tile_at(world, group->hex)->owner == group->civ;
        Assignment assignment = watchful_at(army, id, safe ? group->hex : home,
                                            safe || piece_is_embarked(world, group) ? 0 : 1);
        assignment.drive = army->tactics->drive / 2;
        assign(army, assignment, TASK_REST, home);
    }
}
