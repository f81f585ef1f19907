/* Raids on mines and pastures: the gear that raiders carry home, and the soldiers that the victim
 * goes without. */
#include "game/economy/gear_chain.h"
#include "game/upkeep_steps.h"

static void emit_gear_event(Game *game, Event event, Gear gear, int32_t amount)
{
    event.subject = gear;
    event.amount = amount;
    emit_event(game, &event);
}

/* The part of its owner's stock that lies at an extractor which has just been burnt. */
static Centi stock_at(const World *world, Hex hex, Gear gear)
{
    const City *city = city_of(world, world->plots.items[hex].city);
    const Civ *owner = civ_of(world, city->civ);
    int64_t flow = extractor_flow(world, city, hex, gear);
    GearChain rest = gear_supply(world, owner, gear);
    return flow > 0 ? (Centi)(owner->gear[gear] * flow / (flow + rest.extraction + rest.trickle))
                    : 0;
}

/* Raiders take a heap at the extractor, and then as much of the stock as they can carry. */
RaidedGear start_raid(World *world, CivId raider, Hex hex, int32_t room)
{
    const EconomyRules *economy = &world->rules->economy;
    Tile tile = *tile_at(world, hex);
    Gear gear = extracted_gear(world->rules, tile);
    Civ *victim = edit_civ(world, tile.owner);
    int32_t heap = economy->pillage_gear;
    int32_t seized = heap ? least(room, heap + victim->gear[gear] / 100) : 0;
    int32_t stolen = most(0, seized - heap);
    int32_t burnt =
        percent_of(most(0, stock_at(world, hex, gear) / 100 - stolen), economy->stock_burnt);
    victim->gear[gear] -= 100 * (stolen + burnt);
    /* The stock is not counted: a realm would still have had about as much of it at the end. */
    ARRAY_PUSH(victim->raids, (Raid){hex, raider, world->turn, gear, 0});
    return (RaidedGear){seized, burnt};
}

void raid_extractor(Game *game, PieceId id)
{
    World *world = game->world;
    Piece *raider = edit_piece(world, id);
    Tile tile = *tile_at(world, raider->hex);
    Gear gear = extracted_gear(world->rules, tile);
    if (gear == GEAR_NONE || tile.owner == NONE || raider->civ == barbarians_of(world))
        return;
    RaidedGear raided =
        start_raid(world, raider->civ, raider->hex, most(0, raider->soldiers - cargo_of(raider)));
    raider->cargo[gear] += raided.seized;
    Event event = event_by_piece(world, EVENT_GEAR_SEIZED, raider);
    event_involve(world, &event, tile.owner);
    if (raided.seized > 0)
        emit_gear_event(game, event, gear, raided.seized);
    event.kind = EVENT_GEAR_BURNT;
    if (raided.burnt > 0)
        emit_gear_event(game, event, gear, raided.burnt);
}

void unload_gear(Game *game, CivId id)
{
    World *world = game->world;
    EACH_ID (each, civ_of(world, id)->facts.pieces)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
            const Piece *group = piece_of(world, each);
            int32_t cargo = group->cargo[gear];
            if (cargo == 0 || tile_at(world, group->hex)->owner != id)
                continue;
            edit_piece(world, each)->cargo[gear] = 0;
            add_saturating(&edit_civ(world, id)->gear[gear], 100 * cargo);
            emit_gear_event(game, event_by_piece(world, EVENT_GEAR_DELIVERED, group), gear, cargo);
        }
}

/* Only the two sides hear of it. Gear that the victim has to spare at the end was never missed. */
static void report_raid(Game *game, CivId victim, const Raid *raid)
{
    World *world = game->world;
    int32_t soldiers = most(0, raid->lost - civ_of(world, victim)->gear[raid->gear] + 50) / 100;
    add_saturating(&edit_civ(world, raid->raider)->tally.denied[victim], soldiers);
    Event event = event_new(world, EVENT_RAID_COUNTED, raid->raider, raid->hex);
    event_keep_private(world, &event);
    event_involve(world, &event, victim);
    event.arrival = raid->turn;
    emit_gear_event(game, event, raid->gear, soldiers);
}

void count_raid_losses(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    Centi restored[GEAR_COUNT] = {0}; /* extraction that earlier raids have been charged with */
    /* A warlord would have quickened its rates to use the gear. */
    int32_t quickest =
        civ->control == CONTROL_HUMAN ? 100 : quickest_percent(world, civ, civ_skill(world, civ));
    int32_t kept = 0;
    EACH (Raid, raid, civ->raids) {
        const Tile *tile = tile_at(world, raid->hex);
        int32_t counted = world->turn - raid->turn - (raid->raider > id); /* by the order of play */
        if (!tile->pillaged || tile->owner != id ||
            counted >= paced(world, world->rules->economy.raid_count_turns)) {
            report_raid(game, id, raid);
            continue;
        }
        GearChain chain = gear_chain(world, civ, raid->gear);
        Centi flow = extractor_flow(world, city_of(world, world->plots.items[raid->hex].city),
                                    raid->hex, raid->gear);
        Centi wanted = percent_of(chain.demand, quickest);
        Centi room = least(chain.workshops - chain.extraction, wanted - chain.output);
        if (civ->gear[raid->gear] < 100 * world->rules->economy.gear_limit)
            add_saturating(&raid->lost, clamp(room - restored[raid->gear], 0, flow));
        add_saturating(&restored[raid->gear], flow);
        civ->raids.items[kept++] = *raid;
    }
    civ->raids.count = kept;
}
