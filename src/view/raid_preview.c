#include "view/raid_preview.h"

#include "game/economy/gear_chain.h"
#include "world/run_modifiers.h"

static int32_t public_effect(const World *world, const Civ *civ, EffectKind kind)
{
    EffectSources sources = public_effects(world, civ);
    int32_t sum = 0;
    for (int32_t i = 0; i < sources.count; i++)
        sum += effects_total(sources.items[i], kind, NONE);
    return sum;
}

static EquipRates likely_rates(const World *world, const Civ *enemy)
{
    EquipRates rates = equip_rates_of(world->rules, enemy->rule, enemy->warlord);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        int64_t rate =
            with_bonus(rates.rates[gear], public_effect(world, enemy, EFFECT_EQUIP_TIME));
        rates.rates[gear] =
            saturate(rate * 100 / quickest_percent(world, enemy, civ_skill(world, enemy)));
    }
    return rates;
}

/* Gear that the extractor on a hex gives over so many turns. */
static Centi yield_over(const World *world, Hex hex, int32_t turns)
{
    const Tile *tile = tile_at(world, hex);
    Centi flow = with_bonus(world->rules->improvements.items[tile->improvement].extraction,
                            public_effect(world, civ_of(world, tile->owner), EFFECT_EXTRACTION));
    Centi yield = saturate((int64_t)flow * turns), deposit = world->plots.items[hex].deposit;
    return deposit ? least(yield, deposit) : yield;
}

static bool borders_on_the_unknown(const World *world, CivId raider, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (!civ_explored(world, raider, next))
            return true;
    return false;
}

RaidPreview raid_preview(const World *world, CivId raider, Hex hex)
{
    enum { WALK = 2 }; /* turns before a worker is at the ruin */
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
        preview.knows_land &= !borders_on_the_unknown(world, raider, each);
        Gear given = extracted_gear(rules, *tile);
        if (given == GEAR_NONE || tile->pillaged)
            continue;
        add_saturating(&supply[given], yield_over(world, each, turns));
    }
    const EquipRates rates = likely_rates(world, enemy);
    Centi before = recruits_over(world, enemy, &rates, supply, turns).of[gear];
    int32_t working = most(0, turns - paced(world, repair_turns(rules, target)) - WALK);
    supply[gear] -= yield_over(world, hex, turns) - yield_over(world, hex, working);
    preview.soldiers =
        (before - recruits_over(world, enemy, &rates, supply, turns).of[gear] + 50) / 100;
    return preview;
}
