#include "game/story/event_matching.h"

#include "game/shared_changes.h"

static bool is_piece(const EventActor *actor, const GoalSubject *subject, Aim aim)
{
    return actor->unit != NONE &&
           (aim.piece ? actor->tag.serial == aim.piece : actor->tag.rule == subject->piece);
}

/* An event of a wave is about each of its groups. */
static bool piece_fits(const World *world, const Event *event, const GoalCondition *condition,
                       Aim aim)
{
    const GoalSubject *subject = &condition->subject;
    if (subject->piece == NONE && aim.piece == 0)
        return true;
    if (event->wave == 0)
        return is_piece(&event->actor, subject, aim) || is_piece(&event->target, subject, aim);
    const Piece *piece = aimed_piece(world, condition, aim);
    return piece && piece->wave == event->wave;
}

static bool side_fits(const World *world, CivId civ, int32_t side, CivId owner)
{
    return side == NONE || side_civs(world, side, owner) & civ_bit(civ);
}

static bool sides_fit(const World *world, const Event *event, const GoalSubject *subject, Aim aim)
{
    CivId victim = event->kind == EVENT_CAMP_CLEARED ? barbarians_of(world) : event->other;
    return side_fits(world, event->civ, subject->by, aim.owner) &&
           (aim.enemy != NONE ? victim == aim.enemy
                              : side_fits(world, victim, subject->enemy, aim.owner));
}

static bool is_of_unit(const World *world, const EventActor *actor, const GoalSubject *subject)
{
    return actor->unit != NONE && (subject->unit == NONE || subject->unit == actor->unit) &&
           (subject->type == NONE || subject->type == world->rules->units.items[actor->unit].type);
}

static bool unit_fits(const World *world, const Event *event, const GoalSubject *subject)
{
    bool doer = subject->by != NONE || subject->enemy == NONE, victim = subject->by == NONE;
    return (subject->unit == NONE && subject->type == NONE) ||
           (doer && is_of_unit(world, &event->actor, subject)) ||
           (victim && is_of_unit(world, &event->target, subject));
}

static bool is_about(const Event *event, KindId kind, int32_t rule)
{
    return rule == NONE || (event_subject_kind(event->kind) == kind && event->subject == rule);
}

static bool place_fits(const World *world, const Event *event, const GoalSubject *subject, Aim aim)
{
    if (aim.hex == NONE)
        return subject->at.x == NONE;
    return event->at != NONE && distance(world, aim.hex, event->at) <= most(0, subject->radius);
}

bool event_counts_toward(const Game *game, const Event *event, const GoalCondition *condition,
                         Aim aim)
{
    const World *world = game->world;
    const GoalSubject *subject = &condition->subject;
    if (condition->task == MISSION_CLEAR_CAMPS)
        return event->kind == EVENT_CAMP_CLEARED && are_allies(world, aim.owner, event->civ);
    if (condition->task == MISSION_EXHAUST)
        return event->kind == EVENT_DEPOSIT_EXHAUSTED && event->at == aim.hex;
    return subject->event != NONE && subject->event == game->story_events[event->kind] &&
           !event->revised && (aim.wave == 0 || aim.wave == event->wave) &&
           sides_fit(world, event, subject, aim) && piece_fits(world, event, condition, aim) &&
           unit_fits(world, event, subject) && is_about(event, KIND_TECH, subject->tech) &&
           is_about(event, KIND_BUILDING, subject->building) &&
           is_about(event, KIND_IMPROVEMENT, subject->improvement) &&
           is_about(event, KIND_ATTACK, subject->attack) && place_fits(world, event, subject, aim);
}
