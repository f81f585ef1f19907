#include "match/match_internal.h"
#include "view/incoming_attacks.h"

CivId person_civ(const Person *person)
{
    return person->civ;
}

const Knowledge *person_knowledge(const Person *person)
{
    return &person->known;
}

const AutobuildMind *person_advisers(const Person *person)
{
    return &person->match->state.rivals.items[person->civ].realm;
}

static bool awaits_wave(const World *world, CivId civ)
{
    EACH_WAVE_AGAINST (wave, sender, world, civ)
        if (wave->arrival - world->turn <= WARNING_TURNS)
            return true;
    return false;
}

Stance person_default_stance(const Person *person, const Piece *piece)
{
    const World *world = &person->known.world;
    /* The pieces of a drawn scenario were put where they are for a reason. */
    if (!is_without_orders(piece) || piece->tag.rule != NONE ||
        id_list_has(&person->match->state.in_hand, piece->tag.serial))
        return STANCE_NONE;
    Role role = unit_of(world, piece)->role;
    if (role == ROLE_SCOUT)
        return awaits_wave(world, piece->civ) ? STANCE_NONE : STANCE_EXPLORE;
    return role == ROLE_WORKER ? STANCE_AUTOMATE : STANCE_NONE;
}

Line person_barbarian_goal(const Person *person, const Piece *piece)
{
    const World *world = &person->known.world;
    const BarbarianIntent *intent =
        piece->civ == barbarians_of(world)
            ? barbarian_intent(&person->match->state.barbarians, world, id_of_piece(world, piece))
            : NULL;
    return intent ? intent_line(world, intent, person->civ) : (Line){""};
}

Line person_wave_reason(const Person *person, const Wave *wave)
{
    return wave_reason_line(&person->known.world, &person->match->state.rivals.items[person->civ],
                            wave);
}

bool person_has_turn(const Person *person)
{
    return match_status(person->match) == MATCH_WAITING &&
           match_world(person->match)->active == person->civ;
}

const March *person_next_march(const Person *person, const March *last)
{
    EACH (const March, march, person->match->state.marches)
        if (march->civ == person->civ && (!last || march > last))
            return march;
    return NULL;
}

Refusal person_command(Person *person, Command command)
{
    command.civ = person->civ;
    return match_command(person->match, &command);
}

void person_run_standing_orders(Person *person)
{
    match_run_standing_orders(person->match);
}

bool person_can_undo(const Person *person)
{
    return match_can_undo(person->match);
}

void person_undo(Person *person)
{
    match_undo(person->match);
}

void person_commit_commands(Person *person)
{
    match_commit_commands(person->match);
}
