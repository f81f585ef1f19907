/* Promotions, merging and rest: keeping groups fit. */
#include "ai/strategy/army_turn.h"
#include "ai/strategy/rival.h"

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

/* Two remnants cost twice the upkeep of one group, and die apart. */
static void merge_weak_group(Army *army, PieceId id)
{
    const World *world = army->world;
    const Piece *group = piece_of(world, id);
    int32_t full = piece_full_size(world, group);
    if (group->post != NONE || group->soldiers * 2 > full || !turn_can_use(army->turn, id))
        return;
    EACH_NEIGHBOUR (hex, world->grid, group->hex) {
        const Piece *other = group_at(world, hex);
        if (other && other->civ == group->civ && other->unit == group->unit &&
            other->wave == group->wave && other->soldiers + group->soldiers <= full &&
            other->promotions.count >= group->promotions.count &&
            turn_order(army->turn, (Command){COMMAND_MERGE, .piece = id, .hex = hex}))
            return;
    }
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
            merge_weak_group(army, id);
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
