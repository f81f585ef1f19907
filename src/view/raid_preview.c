#include "view/raid_preview.h"

#include "game/economy/gear_chain.h"
#include "world/run_modifiers.h"

enum { WALK = 4 }; /* turns before a worker is at a hex, and safe there */

static int32_t public_effect(const World *world, const Civ *civ, EffectKind kind)
{
    EffectSources sources = public_effects(world, civ);
    int32_t sum = 0;
    for (int32_t i = 0; i < sources.count; i++)
        sum += effects_total(sources.items[i], kind, NONE);
    return sum;
}

/* The quickest that the enemy's AI would order. */
static EquipRates likely_rates(const World *world, const Civ *enemy)
{
    const Rules *rules = world->rules;
    EquipRates rates = equip_rates_of(rules, enemy->rule, enemy->warlord);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        int64_t set = with_bonus(rates.rates[gear], public_effect(world, enemy, EFFECT_EQUIP_TIME));
        rates.rates[gear] =
            saturate(set * 100 / quickest_percent(world, enemy, civ_skill(world, enemy)));
    }
    return rates;
}

/* Gear that a hex gives over so many turns, with this extractor on it. */
static Centi yield_over(const World *world, Hex hex, const ImprovementRule *extractor,
                        int32_t turns)
{
    const Civ *owner = civ_of(world, tile_at(world, hex)->owner);
    Centi flow = with_bonus(extractor->extraction, public_effect(world, owner, EFFECT_EXTRACTION));
    Centi yield = saturate((int64_t)flow * most(0, turns)),
          deposit = world->plots.items[hex].deposit;
    return deposit ? least(yield, deposit) : yield;
}

/* The same as the hex stands. One that was burnt earlier is taken to be half rebuilt. */
static Centi likely_yield(const World *world, Hex hex, int32_t turns)
{
    Tile tile = *tile_at(world, hex);
    const ImprovementRule *extractor = extractor_for(world->rules, tile);
    if (!extractor)
        return 0;
    int32_t wait = !tile_has_extractor(world->rules, tile) ? WALK + paced(world, extractor->turns)
                   : tile.pillaged ? WALK + paced(world, repair_turns(world->rules, tile)) / 2
                                   : 0;
    return yield_over(world, hex, extractor, turns - wait);
}

RaidPreview raid_preview(const World *world, CivId raider, Hex hex)
{
    const Rules *rules = world->rules;
    const Tile target = *tile_at(world, hex);
    Gear gear = extracted_gear(rules, target);
    if (gear == GEAR_NONE || target.pillaged || !are_enemies(world, raider, target.owner))
        return (RaidPreview){.gear = GEAR_NONE};
    const Civ *enemy = civ_of(world, target.owner);
    int32_t turns = paced(world, rules->economy.raid_count_turns);
    if (!world->setup.endless)
        turns = clamp(world->last_turn - world->turn, 1, turns);
    RaidPreview preview = {gear, .by_turn = world->turn + turns,
                           .knows_land = enemy->capital != NONE};
    Centi supply[GEAR_COUNT] = {0, saturate((int64_t)rules->economy.leather_trickle * turns)};
    for (Hex each = 0; each < world->tiles.count; each++) {
        const Tile *tile = tile_at(world, each);
        if (tile->owner != target.owner)
            continue;
        preview.knows_land &= !borders_the_unknown(world, raider, each);
        Gear given = gear_of_supply(tile_supply(rules, *tile));
        if (given != GEAR_NONE)
            add_saturating(&supply[given], likely_yield(world, each, turns));
    }
    const EquipRates rates = likely_rates(world, enemy);
    Centi before = recruits_over(world, enemy, &rates, supply, turns).of[gear];
    int32_t outage = WALK + paced(world, repair_turns(rules, target));
    supply[gear] -= likely_yield(world, hex, turns) -
                    yield_over(world, hex, extractor_for(rules, target), turns - outage);
    Centi lost = before - recruits_over(world, enemy, &rates, supply, turns).of[gear];
    int32_t made_up = rules_have_map(rules) ? 0 : rules->economy.raid_made_up;
    preview.soldiers = (with_bonus(lost, -made_up) + 50) / 100;
    return preview;
}
