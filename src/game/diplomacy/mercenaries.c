/* Hiring a whole group for gold. Mercenaries bring leather and never iron, so gold does not stand
 * in for a mine. */
#include "game/command_handlers.h"
#include "game/economy/gear_chain.h"

UnitId mercenary_unit(const World *world, const Civ *civ, TypeId type)
{
    UnitId unit = best_recruit(world, civ, type, GEAR_LEATHER);
    return rules_allow_mercenaries(world->rules) && unit != NONE &&
                   !unit_is_naval(world->rules, &world->rules->units.items[unit])
               ? unit
               : NONE;
}

int32_t mercenary_price(const World *world, const Civ *civ, UnitId id)
{
    const DiplomacyRules *rules = &world->rules->diplomacy;
    const UnitRule *unit = &world->rules->units.items[id];
    int64_t rise = (int64_t)most(0, civ->hired_until - world->turn) * rules->mercenary_rise /
                   most(1, paced(world, rules->mercenary_turns));
    return gold_price(
        unit_full_size(world, id_of_civ(world, civ), id) * unit->strength,
        with_bonus(rules->mercenary_cost, civ_effect(civ, EFFECT_MERCENARY_COST, NONE)),
        (int32_t)(rise < MAX_EFFECT_TOTAL ? rise : MAX_EFFECT_TOTAL));
}

static Hex muster_place(const World *world, const Command *command)
{
    return free_hex_near(world, command->civ, command->subject, city_of(world, command->city)->hex,
                         1);
}

static Refusal check_hire(const World *world, const Command *command)
{
    const Civ *civ = civ_of(world, command->civ);
    UnitId unit = command->subject;
    if (!rules_allow_mercenaries(world->rules))
        return "There are no mercenaries in this game.";
    if (unit < 0 || unit >= world->rules->units.count ||
        world->rules->units.items[unit].role != ROLE_SOLDIER ||
        mercenary_unit(world, civ, world->rules->units.items[unit].type) != unit)
        return "No such soldiers are for hire.";
    if (mercenary_price(world, civ, unit) > civ->gold)
        return "You do not have that much gold.";
    return muster_place(world, command) == NONE ? "There is no room in or beside that city." : NULL;
}

static void apply_hire(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    int32_t price = mercenary_price(world, civ, command->subject);
    PieceId id = piece_add(world, command->civ, command->subject, muster_place(world, command),
                           unit_full_size(world, command->civ, command->subject));
    edit_piece(world, id)->moves = 0;
    civ->gold -= price;
    civ->hired_until = saturate((int64_t)most(civ->hired_until, world->turn) +
                                paced(world, world->rules->diplomacy.mercenary_turns));
    Event event = event_by_piece(world, EVENT_MERCENARIES_HIRED, piece_of(world, id));
    event.amount = price;
    emit_event(game, &event);
}

const CommandHandler HIRE_HANDLER = {NEEDS_CITY, check_hire, apply_hire};
