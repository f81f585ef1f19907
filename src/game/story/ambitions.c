/* Taking an ambition, and meeting or failing it. */
#include "game/command_handlers.h"
#include "game/story/cards.h"
#include "game/story/event_matching.h"
#include "game/story/triggers.h"

#include <string.h>

static const AmbitionRule *rule_of(const World *world, const Ambition *ambition)
{
    return &world->rules->ambitions.items[ambition->rule];
}

/* The civilization has an open one. */
static Ambition *edit_ambition(World *world, CivId civ)
{
    AmbitionList *ambitions = &edit_civ(world, civ)->cards.ambitions;
    return &ambitions->items[ambitions->count - 1];
}

static void announce(Game *game, EventKind kind, const Ambition *ambition, int32_t amount)
{
    Event event = event_new(game->world, kind, ambition->aim.owner, ambition->mark);
    event.subject = ambition->rule;
    event.other = ambition->aim.enemy;
    event.amount = amount;
    event.arrival = ambition->deadline;
    event_keep_private(game->world, &event);
    emit_event(game, &event);
}

static void take(Game *game, CivId civ, Ambition ambition)
{
    Cards *cards = &edit_civ(game->world, civ)->cards;
    cards->offer.count = 0;
    ambition.progress.opened = game->world->turn;
    ARRAY_PUSH(cards->ambitions, ambition);
    announce(game, EVENT_AMBITION_TAKEN, &ambition, 0);
}

static Refusal check_ambition(const World *world, const Command *command)
{
    return offered_ambition(&civ_of(world, command->civ)->cards, command->subject)
               ? NULL
               : "That ambition is not on offer.";
}

static void apply_ambition(Game *game, const Command *command)
{
    take(game, command->civ,
         *offered_ambition(&civ_of(game->world, command->civ)->cards, command->subject));
}

const CommandHandler AMBITION_HANDLER = {0, check_ambition, apply_ambition};

void ambitions_end_turn(Game *game, CivId civ)
{
    const AmbitionList *offer = &civ_of(game->world, civ)->cards.offer;
    if (offer->count > 0)
        take(game, civ, offer->items[0]);
}

void ambition_follow_target(World *world, CivId civ)
{
    const Ambition *ambition = open_ambition(&civ_of(world, civ)->cards);
    if (!ambition || ambition->aim.piece == 0)
        return;
    const Piece *piece = aimed_piece(world, &rule_of(world, ambition)->condition, ambition->aim);
    if (piece) {
        edit_ambition(world, civ)->mark = piece->hex;
        hex_reveal(world, piece->hex, civ);
    }
}

void ambitions_hear(Game *game, const Event *event)
{
    World *world = game->world;
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        const Ambition *ambition = open_ambition(&civ_of(world, civ)->cards);
        if (ambition &&
            event_counts_toward(game, event, &rule_of(world, ambition)->condition, ambition->aim))
            add_saturating(&edit_ambition(world, civ)->progress.heard, 1);
    }
}

static void reward(Game *game, const Ambition *ambition)
{
    World *world = game->world;
    CivId civ = ambition->aim.owner;
    announce(game, EVENT_AMBITION_MET, ambition, find_relic(game, civ));
    int32_t prize = rule_of(world, ambition)->prize;
    if (prize == NONE)
        return;
    Firing firing = firing_of(trigger_id(world->rules, prize), civ);
    firing.hex = ambition->mark;
    trigger_set_off(game, firing);
}

/* A wave that takes its city and goes home has not been broken. Any other target that is lost was
 * snatched by someone else, and the era's offer is made again. */
static Objective judged(const World *world, const Ambition *ambition, bool round_over)
{
    const AmbitionRule *rule = rule_of(world, ambition);
    Objective progress = ambition->progress;
    condition_judge(world, &rule->condition, ambition->aim, ambition->deadline, round_over,
                    &progress);
    bool is_wave = rule->target == AIM_AT_WAVE;
    if ((is_wave || progress.status != OBJECTIVE_MET) && !ambition_target_stands(world, ambition))
        progress.status = is_wave ? OBJECTIVE_FAILED : OBJECTIVE_CANCELLED;
    return progress;
}

/* The time to break a wave does not run out while the wave is late. */
static void wait_for_wave(World *world, CivId civ, const Ambition *ambition)
{
    Aim aim = ambition->aim;
    const Wave *wave = aim.enemy == NONE ? NULL : civ_wave(civ_of(world, aim.enemy), aim.wave);
    if (wave && wave->state < WAVE_FIGHTING &&
        ambition->deadline - world->turn <= rule_of(world, ambition)->within)
        add_saturating(&edit_ambition(world, civ)->deadline, 1);
}

static void judge(Game *game, CivId civ, bool round_over)
{
    World *world = game->world;
    const Ambition *open = open_ambition(&civ_of(world, civ)->cards);
    if (!open || !civ_of(world, civ)->alive)
        return;
    if (round_over)
        wait_for_wave(world, civ, open);
    Objective progress = judged(world, open, round_over);
    if (memcmp(&progress, &open->progress, sizeof progress) == 0)
        return;
    edit_ambition(world, civ)->progress = progress;
    if (progress.status == OBJECTIVE_MET)
        reward(game, open);
    else if (progress.status != OBJECTIVE_OPEN)
        announce(game, EVENT_AMBITION_FAILED, open, progress.status == OBJECTIVE_CANCELLED);
    if (progress.status == OBJECTIVE_CANCELLED)
        edit_civ(world, civ)->cards.ambition_era = 0;
}

void ambitions_judge(Game *game, bool round_over)
{
    const World *world = game->world;
    for (CivId civ = 0; civ < barbarians_of(world) && !world->outcome.over; civ++)
        if (round_over || civ == world->active)
            judge(game, civ, round_over);
}
