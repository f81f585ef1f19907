#include "game/story/triggers.h"

#include "game/command_handlers.h"
#include "game/story/event_matching.h"

static TriggerProgress *edit_progress(World *world, TriggerId id, CivId civ)
{
    int32_t slot = trigger_slot(world, id, civ);
    if (slot >= world->story.cues.count)
        ARRAY_RESIZE(world->story.cues, slot + 1);
    return &world->story.cues.items[slot];
}

static void stop_runaway(Game *game, const Firing *firing)
{
    edit_progress(game->world, firing->trigger, firing->civ)->stopped = true;
    Event event = event_new(game->world, EVENT_TRIGGER_STOPPED, firing->civ, NONE);
    event.subject = firing->trigger - game->world->rules->messages.count;
    event.amount = MAX_CHAINED_FIRINGS;
    event.witnesses = EVERYONE;
    game_explain(game, &event);
}

void trigger_set_off(Game *game, Firing firing)
{
    World *world = game->world;
    const TriggerRule *rule = trigger_rule(world->rules, firing.trigger);
    TriggerProgress *progress = edit_progress(world, firing.trigger, firing.civ);
    if (progress->stopped)
        return;
    bool can_run_away =
        rule->about.on_cue || (rule->repeat && rule->condition.subject.event != NONE);
    if (game->is_firing && can_run_away && ++game->chained_firings > MAX_CHAINED_FIRINGS) {
        stop_runaway(game, &firing);
        return;
    }
    firing.due = saturate((int64_t)world->turn + (rule->after == NONE ? rule->delay : 0));
    *progress = (TriggerProgress){.fired = firing.due, .times = progress->times};
    ARRAY_PUSH(world->story.pending, firing);
}

static Firing firing_by_event(TriggerId id, CivId civ, const Event *event)
{
    bool is_target = event->actor.civ != civ && event->target.civ == civ;
    const EventActor *ours = is_target ? &event->target : &event->actor;
    const EventActor *theirs = is_target ? &event->actor : &event->target;
    return (Firing){.trigger = id,
                    .civ = civ,
                    .hex = event->at,
                    .piece = ours->civ == civ ? ours->tag.serial : 0,
                    .other = event->civ == civ ? event->other : event->civ,
                    .killed = theirs->city == NONE ? theirs->lost : 0,
                    .lost = ours->city == NONE ? ours->lost : 0,
                    .amount = event->amount,
                    .destroyed = theirs->city == NONE && theirs->lost > 0 &&
                                 theirs->lost >= theirs->soldiers,
                    .routed = ours->city == NONE && ours->lost > 0 && ours->lost >= ours->soldiers};
}

/* Of a trigger's owners, those for whom the event could count. */
static CivSet hearers_of(const World *world, TriggerId id, const Event *event)
{
    const TriggerRule *rule = trigger_rule(world->rules, id);
    const GoalSubject *subject = &rule->condition.subject;
    bool needs_a_part = subject->by == SIDE_SELF || subject->enemy == SIDE_SELF ||
                        (subject->by == NONE && subject->enemy == NONE && trigger_is_per_civ(rule));
    return trigger_owners(world, id) &
           (needs_a_part ? civ_bit(event->civ) | civ_bit(event->other) : EVERYONE);
}

/* A power that would give nothing stays quiet. */
static bool passes_tests(const World *world, const Firing *firing)
{
    return !failing_test(world, firing) &&
           (!trigger_is_power(trigger_rule(world->rules, firing->trigger)) ||
            firing_multiplier(world, firing) > 0);
}

static void hear(Game *game, TriggerId id, const Event *event)
{
    World *world = game->world;
    const GoalCondition *condition = &trigger_rule(world->rules, id)->condition;
    for (CivSet rest = hearers_of(world, id, event); rest; rest &= rest - 1) {
        CivId civ = __builtin_ctz(rest);
        if (trigger_wait(world, id, civ) != AWAITS_NOTHING ||
            !event_counts_toward(game, event, condition, condition_aim(world, condition, civ)))
            continue;
        Firing firing = firing_by_event(id, civ, event);
        if (!passes_tests(world, &firing))
            continue;
        int32_t *heard = &edit_progress(world, id, civ)->heard;
        add_saturating(heard, 1);
        if (condition->task == MISSION_EVENTS && *heard >= condition->subject.count)
            trigger_set_off(game, firing);
    }
}

void triggers_hear(Game *game, const Event *event)
{
    const TriggerIndex *index = &game->world->rules->trigger_index;
    if (game->story_events[event->kind] == NONE)
        return;
    EACH_ID (id, index->by_event[game->story_events[event->kind]])
        hear(game, id, event);
    EACH_ID (id, index->counting)
        hear(game, id, event);
}

/* A trigger has no deadline, so a task that waits for one need only be true. */
static bool task_is_met(World *world, const Firing *firing, Aim aim, bool round_over)
{
    const GoalCondition *condition = &trigger_rule(world->rules, firing->trigger)->condition;
    TriggerProgress *progress = edit_progress(world, firing->trigger, firing->civ);
    bool holds = condition_progress(world, condition, aim, progress->heard).holds;
    progress->streak = holds ? saturate((int64_t)progress->streak + round_over) : 0;
    return holds && progress->streak >= condition->turns;
}

/* For a trigger that waits for no event. */
static void look_at(Game *game, TriggerId id, CivId civ, bool round_over)
{
    World *world = game->world;
    if (trigger_wait(world, id, civ) != AWAITS_NOTHING)
        return;
    const GoalCondition *condition = &trigger_rule(world->rules, id)->condition;
    Aim aim = condition_aim(world, condition, civ);
    Firing firing = firing_of(id, civ);
    firing.hex = aim.hex;
    if ((condition_is_empty(condition) || task_is_met(world, &firing, aim, round_over)) &&
        passes_tests(world, &firing))
        trigger_set_off(game, firing);
}

static void judge_standing_effects(World *world, CivId civ)
{
    EACH_ID (id, world->rules->trigger_index.standing) {
        Firing firing = firing_of(id, civ);
        bool holds = trigger_owners(world, id) & civ_bit(civ) &&
                     trigger_wait(world, id, civ) == AWAITS_NOTHING &&
                     !failing_test(world, &firing);
        civ_set_boon(world, civ, id - world->rules->messages.count,
                     holds ? least(firing_multiplier(world, &firing), MAX_EFFECT_TOTAL) : 0);
    }
}

void wake_powers(Game *game, CivId civ)
{
    judge_standing_effects(game->world, civ);
    EACH_ID (id, game->world->rules->trigger_index.each_turn)
        if (trigger_is_power(trigger_rule(game->world->rules, id)))
            look_at(game, id, civ, false);
}

void triggers_begin_turn(Game *game, CivId civ)
{
    World *world = game->world;
    for (int32_t i = civ_of(world, civ)->boons.count - 1; i >= 0; i--) {
        int32_t until = civ_of(world, civ)->boons.items[i].until;
        if (until > 0 && until <= world->turn)
            civ_end_boon(world, civ, i);
    }
    if (civ == barbarians_of(world))
        return;
    judge_standing_effects(world, civ);
    EACH_ID (id, world->rules->trigger_index.each_turn)
        look_at(game, id, civ, false);
}

static CivSet audience_of(const World *world, const Firing *firing)
{
    const TriggerRule *rule = trigger_rule(world->rules, firing->trigger);
    CivId named = scenario_side_civ(world, rule->to);
    if (named != NONE)
        return civ_bit(named);
    bool is_private = !*rule->text || trigger_is_per_civ(rule) || rule->actions.choice.count > 0;
    return is_private ? civ_bit(firing->civ) : EVERYONE;
}

static void fire(Game *game, const Firing *firing)
{
    World *world = game->world;
    const TriggerRule *rule = trigger_rule(world->rules, firing->trigger);
    int32_t section = firing->trigger - world->rules->messages.count;
    Event event =
        section < 0
            ? event_new(world, EVENT_MESSAGE, scenario_side_civ(world, rule->to), NONE)
            : event_new(world, EVENT_TRIGGER_FIRED, firing->civ, firing_place(world, firing));
    event.subject = section < 0 ? firing->trigger : section;
    event.amount = section < 0 ? 0 : firing_multiplier(world, firing);
    event.witnesses = audience_of(world, firing);
    add_saturating(&edit_progress(world, firing->trigger, firing->civ)->times, 1);
    if (*rule->text && !trigger_is_per_civ(rule) &&
        !id_list_has(&world->story.shown, firing->trigger))
        ARRAY_PUSH(world->story.shown, firing->trigger);
    emit_event(game, &event);
    if (section >= 0)
        do_trigger_actions(game, firing);
}

bool triggers_fire(Game *game, bool round_over)
{
    World *world = game->world;
    EACH_ID (id, world->rules->trigger_index.watched) {
        bool is_per_civ = trigger_is_per_civ(trigger_rule(world->rules, id));
        CivSet owners = trigger_owners(world, id) &
                        (is_per_civ && !round_over ? civ_bit(world->active) : EVERYONE);
        for (; owners; owners &= owners - 1)
            look_at(game, id, __builtin_ctz(owners), round_over);
    }
    bool any = false;
    for (int32_t i = 0; i < world->story.pending.count;) {
        Firing firing = world->story.pending.items[i];
        if (firing.due > world->turn ||
            (world->outcome.over && firing.trigger >= world->rules->messages.count)) {
            i++;
            continue;
        }
        ARRAY_REMOVE(world->story.pending, i);
        game->is_firing = true;
        fire(game, &firing);
        any = true;
    }
    return any;
}

/* `option` may be NONE, where a damaged save offers nothing. */
static void answer_choice(Game *game, CivId id, int32_t option)
{
    Civ *civ = edit_civ(game->world, id);
    Choice choice = civ->choices.items[0];
    ARRAY_REMOVE(civ->choices, 0);
    ARRAY_FREE(choice.options);
    if (option != NONE)
        trigger_set_off(game, firing_passed_on(game->world, &choice.firing, option));
}

void triggers_end_turn(Game *game, CivId civ)
{
    const Civ *realm = civ_of(game->world, civ);
    while (realm->choices.count > 0)
        answer_choice(game, civ, default_option(game->world, realm->choices.items));
}

static Refusal check_choose(const World *world, const Command *command)
{
    const Civ *civ = civ_of(world, command->civ);
    if (civ->choices.count == 0 || !id_list_has(&civ->choices.items[0].options, command->subject))
        return "That is not on offer.";
    return option_is_open(world, civ->choices.items, command->subject) ? NULL
                                                                       : "You cannot pay for that.";
}

static void apply_choose(Game *game, const Command *command)
{
    answer_choice(game, command->civ, command->subject);
}

const CommandHandler CHOOSE_HANDLER = {0, check_choose, apply_choose};
