#include "game/camps/tribe_payments.h"

#include "game/camps/camp_lifecycle.h"
#include "game/camps/spawning.h"
#include "game/camps/tribes.h"
#include "game/command_handlers.h"

static const Ransom *ransom_for(const Civ *civ, int32_t serial)
{
    EACH (const Ransom, ransom, civ->ransoms)
        if (ransom->serial == serial)
            return ransom;
    return NULL;
}

void offer_ransom(World *world, const Piece *civilian)
{
    const Tribe *tribe = tribe_of(world, civilian->tag.tribe);
    Ransom ransom = {civilian->tag.serial, civilian->unit, tribe ? tribe->rule : NONE};
    if (tribe && ransom_price(world, &ransom) > 0)
        ARRAY_PUSH(edit_civ(world, civilian->civ)->ransoms, ransom);
}

void withdraw_ransom(World *world, int32_t serial)
{
    EACH (const Civ, civ, world->civs) {
        const Ransom *ransom = ransom_for(civ, serial);
        if (ransom) {
            Civ *owner = edit_civ(world, id_of_civ(world, civ));
            ARRAY_REMOVE(owner->ransoms, (int32_t)(ransom - civ->ransoms.items));
        }
    }
}

/* Where a ransomed prisoner is set free, or NONE. */
static Hex homecoming_hex(const World *world, CivId civ, UnitId unit)
{
    CityId capital = civ_of(world, civ)->capital;
    return capital == NONE ? NONE
                           : free_hex_near(world, civ, unit, city_of(world, capital)->hex, 1);
}

static Refusal check_ransom(const World *world, const Command *command)
{
    const Civ *civ = civ_of(world, command->civ);
    const Ransom *ransom = ransom_for(civ, command->subject);
    if (!ransom)
        return "No tribe offers you that prisoner.";
    if (civ->gold < ransom_price(world, ransom))
        return "You do not have the gold.";
    return homecoming_hex(world, command->civ, ransom->unit) == NONE
               ? "There is no room for it at your capital."
               : NULL;
}

static PieceId prisoner_with(const World *world, int32_t serial)
{
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces)
        if (piece_of(world, id)->tag.serial == serial && !piece_is_group(piece_of(world, id)))
            return id;
    return NONE;
}

static void apply_ransom(Game *game, const Command *command)
{
    World *world = game->world;
    Ransom ransom = *ransom_for(civ_of(world, command->civ), command->subject);
    PieceId id = prisoner_with(world, ransom.serial);
    withdraw_ransom(world, ransom.serial);
    if (id == NONE)
        return;
    piece_place(world, id, homecoming_hex(world, command->civ, ransom.unit));
    piece_hand_over(world, id, command->civ);
    Piece *freed = edit_piece(world, id);
    freed->moves = 0;
    Event event = event_by_piece(world, EVENT_RANSOM_PAID, freed);
    event_keep_private(world, &event);
    event.subject = ransom.tribe;
    event.amount = ransom_price(world, &ransom);
    edit_civ(world, command->civ)->gold -= event.amount;
    emit_event(game, &event);
}

const CommandHandler RANSOM_HANDLER = {0, check_ransom, apply_ransom};

static Refusal check_hire_tribe(const World *world, const Command *command)
{
    bool exists = command->subject >= 0 && command->subject < world->rules->tribes.count;
    const Tribe *tribe = exists ? tribe_of(world, mark_of(command->subject)) : NULL;
    CivId victim = command->amount;
    if (!tribe || command->civ == barbarians_of(world))
        return "There is no such tribe in this world.";
    if (victim < 0 || victim >= barbarians_of(world) || !civ_of(world, victim)->alive ||
        !may_attack(world, command->civ, victim))
        return "You are not at war with them.";
    if (hire_price(world, tribe, command->civ) == 0)
        return "This tribe takes no one's gold.";
    if (tribe->patron != NONE)
        return "This tribe is already in someone's pay.";
    return civ_of(world, command->civ)->gold < hire_price(world, tribe, command->civ)
               ? "You do not have the gold."
               : NULL;
}

/* The gold is gone for good: were it left in a camp, the patron could take it back. */
static void apply_hire_tribe(Game *game, const Command *command)
{
    World *world = game->world;
    const BarbarianRules *rules = &world->rules->barbarians;
    Tribe *tribe = edit_tribe(world, mark_of(command->subject));
    tribe->patron = command->civ;
    tribe->victim = command->amount;
    tribe->hired_until = world->turn + paced(world, rules->hire_turns);
    Event event = event_new(world, EVENT_TRIBE_HIRED, command->civ, NONE);
    event.other = tribe->victim;
    event.witnesses = EVERYONE;
    event.subject = tribe->rule;
    event.amount = hire_price(world, tribe, command->civ);
    event.arrival = tribe->hired_until;
    edit_civ(world, command->civ)->gold -= event.amount;
    CityId capital = civ_of(world, tribe->victim)->capital;
    Hex hideout = capital == NONE ? NONE : random_camp_site(world, city_of(world, capital)->hex);
    for (int32_t i = 0; i < rules->hire_groups && hideout != NONE; i++)
        muster_hired_group(world, tribe->rule, hideout);
    emit_event(game, &event);
}

const CommandHandler HIRE_TRIBE_HANDLER = {0, check_hire_tribe, apply_hire_tribe};
