/* Gold for the tribes: ransoms, and hires against whoever the realm is fighting. */
#include "ai/strategy/army_turn.h"

/* A ransom is worth paying if it is less than rushing a new piece would be. */
static void pay_ransoms(Turn *turn)
{
    const World *world = turn->world;
    for (int32_t i = turn->civ->ransoms.count - 1; i >= 0; i--) {
        const Ransom *ransom = &turn->civ->ransoms.items[i];
        int32_t price = ransom_price(world, ransom);
        int32_t anew = gold_price(build_cost(world, build_unit(ransom->unit)),
                                  turn->rules->economy.rush_cost, 0);
        if (price <= turn->civ->gold && price < anew)
            turn_order(turn, (Command){COMMAND_RANSOM, .subject = ransom->serial});
    }
}

/* Raiders tell most while the enemy's army is busy: with the realm's own wave, or away on one of
 * its own. NONE if there is no such enemy. */
static CivId enemy_to_trouble(const Turn *turn)
{
    EACH (const Wave, wave, turn->civ->waves)
        if (wave->state < WAVE_RETURNING && wave->victim != NONE)
            return wave->victim;
    EACH_WAVE_AGAINST (wave, sender, turn->world, turn->id)
        return id_of_civ(turn->world, sender);
    return NONE;
}

/* A tribe whose warband is coming for the realm is bought off first; otherwise one with a
 * chieftain is the best value. */
static void hire_a_tribe(Turn *turn)
{
    const World *world = turn->world;
    const Tribe *best = NULL;
    int32_t best_rank = NONE, spare = turn->civ->gold - turn->rules->tactics.tribe_reserve;
    EACH (const Tribe, tribe, world->wilds.tribes) {
        int32_t price = hire_price(world, tribe, turn->id),
                rank = (tribe->chieftain > 0) + (tribe->prey != NONE);
        if (tribe->patron == turn->id)
            return;
        if (tribe->patron == NONE && price > 0 && price <= spare && rank > best_rank) {
            best = tribe;
            best_rank = rank;
        }
    }
    CivId victim = best ? enemy_to_trouble(turn) : NONE;
    if (victim != NONE && turn_is_at_war_with(turn, victim) && civ_profit(world, turn->civ) >= 0)
        turn_order(turn, (Command){COMMAND_HIRE_TRIBE, .subject = best->rule, .amount = victim});
}

void pay_tribes(Turn *turn)
{
    if (!turn->skill->expeditions)
        return;
    pay_ransoms(turn);
    hire_a_tribe(turn);
}
