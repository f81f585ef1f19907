/* What a realm gains as a whole: techs and great people. */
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
    draft_for_tech(game, id, event.amount > 0);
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
