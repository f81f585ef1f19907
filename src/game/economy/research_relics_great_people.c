/* What a realm gains as a whole: techs, relics and great people. */
#include "game/command_handlers.h"
#include "game/upkeep_steps.h"

void learn_tech(Game *game, CivId id, TechId tech)
{
    Civ *civ = edit_civ(game->world, id);
    int32_t era = civ->facts.era;
    civ_learn(game->world, id, tech);
    if (tech == civ->research)
        civ->research = NONE;
    Event event = event_new(game->world, EVENT_TECH_LEARNED, id, NONE);
    event.subject = tech;
    event.amount = civ->facts.era > era ? civ->facts.era : 0;
    emit_event(game, &event);
}

void pursue_research(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    for (TechId tech; (tech = tech_toward(world->rules, civ, civ->research)) != NONE;) {
        int32_t cost = tech_cost(world, tech, civ->techs.count);
        if (civ->science < cost)
            return;
        civ->science -= cost;
        learn_tech(game, id, tech);
    }
}

static Refusal check_research(const World *world, const Command *command)
{
    if (command->subject < NONE || command->subject >= world->rules->techs.count)
        return "There is no such tech.";
    if (command->subject != NONE && civ_knows(civ_of(world, command->civ), command->subject))
        return "You know that already.";
    return NULL;
}

static void apply_research(Game *game, const Command *command)
{
    edit_civ(game->world, command->civ)->research = command->subject;
}

const CommandHandler RESEARCH_HANDLER = {0, check_research, apply_research};

/* Draws a new offer, or returns the gold given because there is nothing to draw. */
static int32_t offer_relics(World *world, Civ *civ)
{
    const Rules *rules = world->rules;
    IdList *offer = &civ->relic_offer;
    offer->count = 0;
    for (RelicId relic = 0; relic < rules->relics.count; relic++)
        if (rules->relics.items[relic].era <= civ->facts.era && !id_list_has(&civ->relics, relic))
            ARRAY_PUSH(*offer, relic);
    random_shuffle(&world->random, offer->items, offer->count);
    offer->count = least(offer->count, rules->game.relic_choices);
    int32_t gold = offer->count > 0 ? 0 : rules->economy.ruin_gold;
    add_saturating(&civ->gold, gold);
    return gold;
}

int32_t find_relic(Game *game, CivId id)
{
    Civ *civ = edit_civ(game->world, id);
    if (civ->relic_offer.count == 0)
        return offer_relics(game->world, civ);
    civ->relics_owed = least(civ->relics_owed + 1, MAX_RULES);
    return 0;
}

static Refusal check_relic(const World *world, const Command *command)
{
    const Civ *civ = civ_of(world, command->civ);
    bool offered = id_list_has(&civ->relic_offer, command->subject) &&
                   !id_list_has(&civ->relics, command->subject);
    return offered ? NULL : "That relic is not on offer.";
}

static void apply_relic(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    civ_gain_relic(world, command->civ, command->subject);
    for (civ->relic_offer.count = 0; civ->relics_owed > 0 && civ->relic_offer.count == 0;
         civ->relics_owed--)
        offer_relics(world, civ);
    Event event = event_new(world, EVENT_RELIC_CHOSEN, command->civ, NONE);
    event.subject = command->subject;
    emit_event(game, &event);
}

const CommandHandler RELIC_HANDLER = {0, check_relic, apply_relic};

/* The kinds of great person come in turn, each realm starting with a different one. */
static UnitId next_great_person(const World *world, const Civ *civ, EarnedBy source)
{
    IdList kinds = {0};
    EACH (const UnitRule, unit, world->rules->units)
        if (unit->role == ROLE_GREAT && unit->earned_by == source && civ_knows_unit(civ, unit))
            ARRAY_PUSH(kinds, (UnitId)(unit - world->rules->units.items));
    uint64_t turn =
        world->setup.seed + (uint64_t)(id_of_civ(world, civ) + civ->great_people[source]);
    UnitId unit = kinds.count ? kinds.items[turn % (uint64_t)kinds.count] : NONE;
    ARRAY_FREE(kinds);
    return unit;
}

void spawn_great_people(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    for (EarnedBy source = 0; source < EARNED_BY_COUNT && civ->capital != NONE; source++) {
        int32_t cost = great_cost(world, civ, source);
        UnitId unit =
            civ->great_points[source] < cost ? NONE : next_great_person(world, civ, source);
        Hex capital = city_of(world, civ->capital)->hex;
        Hex hex = unit == NONE
                      ? NONE
                      : free_hex_near(world, id, unit, capital, world->rules->cities.birth_radius);
        if (hex == NONE)
            continue;
        civ->great_points[source] -= cost;
        add_saturating(&civ->great_people[source], 1);
        PieceId piece = piece_add(world, id, unit, hex, 0);
        Event event = event_by_piece(world, EVENT_GREAT_BORN, piece_of(world, piece));
        emit_event(game, &event);
    }
}
