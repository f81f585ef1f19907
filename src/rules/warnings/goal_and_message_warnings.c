/* Warns of goals that can never be met, and messages and triggers that wait in vain. */
#include "rules/warnings/warnings.h"

/* The first turn in which each goal can be met and each message shown; 0 until it is worked out. */
typedef struct {
    const ScenarioStart *start;
    const Rules *rules;
    int32_t *met, *shown;
    int32_t last; /* no game goes on past this turn */
} EarliestTurns;

/* The realm whose goal it is; NULL if that depends on how a generated game is seated. */
static const CivPotential *owner_of(const ScenarioStart *start, const ObjectiveRule *goal)
{
    int32_t civ = goal->civ != NONE ? goal->civ : start->drawn ? most(0, first_human(start)) : NONE;
    return civ < 0 || civ >= start->rules->civs.count ? NULL : &start->realms[civ];
}

/* Whether any realm that is, or is not, on the owner's side has a control that fits. */
static bool side_has(const ScenarioStart *start, const CivPotential *owner, bool allied,
                     bool (*fits)(Control))
{
    for (int32_t id = 0; id < start->rules->civs.count; id++)
        if (civs_are_allied(start->rules, owner->id, id) == allied &&
            fits(start->realms[id].civ->control))
            return true;
    return false;
}

static bool control_acts(Control control)
{
    return control != CONTROL_IDLE;
}

static NeverReason why_never_by_site(const ScenarioStart *start, const CivPotential *owner,
                                     const ObjectiveRule *goal)
{
    Point at = goal->condition.subject.at;
    const ScenarioHex *drawn = scenario_hex_at(start, at);
    const HexRule *hex = drawn->rule;
    bool is_stand = goal->condition.task == MISSION_REACH || goal->condition.task == MISSION_HOLD;
    /* No one sets out to build what the enemy must burn, unless that is how the game is lost. */
    bool may_be_built = terrain_is_land(drawn->terrain) && !drawn->city &&
                        side_has(start, owner, goal->result == RESULT_DEFEAT, control_develops);
    const char *lack = NULL;
    if (is_stand && goal->condition.subject.radius <= 0 && drawn->terrain->impassable)
        lack = "is impassable";
    else if (goal->condition.task == MISSION_PILLAGE && (!hex || hex->improvement == NONE) &&
             !may_be_built)
        lack = "has no improvement";
    else if (goal->condition.task == MISSION_EXHAUST && !can_run_out(start->rules, hex))
        lack = hex && hex->resource != NONE ? "has no deposit that runs out" : "has no deposit";
    else if (goal->condition.task == MISSION_CLEAR_CAMPS && !drawn->camp)
        lack = "has no camp";
    return lack ? NEVER_BECAUSE("at", "is about %d,%d, which %s", at.x, at.y, lack) : MAY_HAPPEN;
}

static bool can_reach_subject(const ScenarioStart *start, const GoalSubject *subject,
                              const CivPotential *realm, Hex from, bool naval)
{
    bool *reached = reachable_scenario_hexes(start, realm, from, naval), there = false;
    Point at = subject_point(start->rules, subject);
    int32_t radius = most(scenario_hex_at(start, at)->city != NULL, subject->radius);
    EACH_WITHIN (hex, &start->grid, hex_at(&start->grid, at), radius)
        there |= reached[hex];
    free(reached);
    return there;
}

static NeverReason why_never_by_path(const ScenarioStart *start, const CivPotential *owner,
                                     const GoalSubject *subject)
{
    const Rules *rules = start->rules;
    const GroupRule *piece = subject->piece == NONE ? NULL : &rules->groups.items[subject->piece];
    for (const CivPotential *realm = start->realms; realm < start->realms + rules->civs.count;
         realm++) {
        if (!civs_are_allied(rules, owner->id, realm->id))
            continue;
        if (piece ? can_reach_subject(start, subject, realm, hex_at(&start->grid, piece->at),
                                      unit_is_naval(rules, &rules->units.items[piece->unit]))
                  : can_reach_subject(start, subject, realm, NONE, false) ||
                        can_reach_subject(start, subject, realm, NONE, true))
            return MAY_HAPPEN;
    }
    Point at = subject_point(rules, subject);
    return NEVER_BECAUSE(subject->city != NONE ? "city" : "at",
                         "is about %d,%d, to which %s has no way", at.x, at.y,
                         (piece ? piece->about : owner->civ->about).id);
}

/* A goal that wants the piece or the city on its owner's side. */
static NeverReason why_never_by_ownership(const ScenarioStart *start, const CivPotential *owner,
                                          const ObjectiveRule *goal)
{
    const Rules *rules = start->rules;
    const char *who = owner->civ->about.id;
    if (goal->condition.subject.piece != NONE) {
        const GroupRule *group = &rules->groups.items[goal->condition.subject.piece];
        Role role = rules->units.items[group->unit].role;
        if (civs_are_allied(rules, owner->id, group->civ) || role == ROLE_WORKER ||
            role == ROLE_SETTLER)
            return MAY_HAPPEN;
        return NEVER_BECAUSE("piece",
                             "needs %s to own %s, but only workers and settlers change sides", who,
                             group->about.id);
    }
    const CityRule *city = &rules->drawn_cities.items[goal->condition.subject.city];
    if (civs_are_allied(rules, owner->id, city->civ))
        return MAY_HAPPEN;
    if (goal->condition.task == MISSION_KEEP && goal->after == NONE)
        return NEVER_BECAUSE("city", "fails at once, since %s does not start with %s", who,
                             city->about.id);
    if (!side_has(start, owner, true, control_acts))
        return NEVER_BECAUSE("city", "needs %s to take %s, but it is idle", who, city->about.id);
    return MAY_HAPPEN;
}

static NeverReason why_never_by_muster(const ScenarioStart *start, const CivPotential *owner,
                                       int32_t count)
{
    const Rules *rules = start->rules;
    int32_t soldiers = 0;
    bool can_grow = false;
    EACH (const GroupRule, group, rules->groups)
        if (group->civ == owner->id && !unit_is_civilian(&rules->units.items[group->unit]))
            soldiers += group->soldiers != NONE ? group->soldiers
                        : may_resize_groups(owner->effects)
                            ? MAX_SOLDIERS
                            : unit_base_size(rules, &rules->units.items[group->unit]);
    for (TypeId type = 0; type < rules->types.count; type++)
        can_grow |= !owner->lacks[type] && control_acts(owner->civ->control);
    if (can_grow && (owner->develops || owner->equip.max_soldiers == NONE))
        return MAY_HAPPEN;
    int32_t limit = can_grow ? most(soldiers, owner->equip.max_soldiers) : soldiers;
    return count <= limit
               ? MAY_HAPPEN
               : NEVER_BECAUSE("count", "needs %d soldiers, but %s can never have more than %d",
                               count, owner->civ->about.id, limit);
}

/* On a drawn map. */
static NeverReason why_never_by_task(const ScenarioStart *start, const CivPotential *owner,
                                     const ObjectiveRule *goal)
{
    const GoalSubject *subject = &goal->condition.subject;
    GoalTask task = goal->condition.task;
    bool owns = task == MISSION_KEEP || task == MISSION_TAKE || task == MISSION_RESCUE ||
                (task == MISSION_HOLD && subject->city != NONE) ||
                (task == MISSION_REACH && subject->piece != NONE);
    bool goes = task == MISSION_REACH || (task == MISSION_HOLD && subject->city == NONE);
    NeverReason reason = subject->at.x != NONE && !start->changes_land
                             ? why_never_by_site(start, owner, goal)
                             : MAY_HAPPEN;
    if (!reason.key && owns && !start->changes_sides)
        reason = why_never_by_ownership(start, owner, goal);
    if (!reason.key && goes)
        reason = why_never_by_path(start, owner, subject);
    if (task == MISSION_CLEAR_CAMPS && !start->changes_land &&
        subject->count > most_camps(start->rules))
        return NEVER_BECAUSE("count", "needs %d camp%s, but the map has %d and max_camps is 0",
                             subject->count, plural(subject->count), most_camps(start->rules));
    return task == MISSION_MUSTER && !owner->is_helped
               ? why_never_by_muster(start, owner, subject->count)
               : reason;
}

static bool is_met_by_a_trigger(const Rules *rules, int32_t goal)
{
    EACH (const TriggerRule, trigger, rules->triggers)
        if (id_list_has(&trigger->actions.meet, goal))
            return true;
    return false;
}

static int32_t earliest_turn_met(const EarliestTurns *earliest, int32_t id);

static int32_t earliest_turn_open(const EarliestTurns *earliest, const ObjectiveRule *goal)
{
    return goal->after == NONE ? 1 : earliest_turn_met(earliest, goal->after);
}

static int32_t earliest_turn_met(const EarliestTurns *earliest, int32_t id)
{
    const ObjectiveRule *goal = &earliest->rules->objectives.items[id];
    if (earliest->met[id] == 0) {
        int32_t shortest = last_turns(earliest->rules).low;
        int32_t deadline = goal->turn == NONE ? shortest : least(goal->turn, shortest);
        int32_t open = earliest_turn_open(earliest, goal);
        earliest->met[id] = is_met_by_a_trigger(earliest->rules, id) ? 1
                            : condition_is_met_at_deadline(&goal->condition)
                                ? most(open, deadline)
                                : open + most(1, goal->condition.turns) - 1;
    }
    return earliest->met[id];
}

static int32_t earliest_turn_shown(const EarliestTurns *earliest, int32_t id)
{
    const TriggerRule *message = trigger_rule(earliest->rules, id);
    if (earliest->shown[id] == 0) {
        int32_t turn = most(1, message->turn);
        if (message->after != NONE)
            turn = most(turn, earliest_turn_shown(earliest, message->after) + message->delay);
        earliest->shown[id] =
            message->goal == NONE ? turn : most(turn, earliest_turn_met(earliest, message->goal));
    }
    return earliest->shown[id];
}

/* Where all persons play on one side, that has won or lost once its last victory goal is due. */
static int32_t last_turn_played(const ScenarioStart *start)
{
    const Rules *rules = start->rules;
    int32_t last = last_turns(rules).high, due = 0, human = first_human(start);
    for (int32_t id = 0; id < rules->civs.count; id++)
        if (human == NONE ||
            (rules->civs.items[id].control == CONTROL_HUMAN && !civs_are_allied(rules, human, id)))
            return last;
    EACH (const ObjectiveRule, goal, rules->objectives) {
        if (goal->civ == EVERY_CIV)
            return last;
        if (human == NONE || goal->result != RESULT_VICTORY ||
            !civs_are_allied(rules, human, owner_of(start, goal)->id))
            continue;
        if (!objective_can_only_fail(goal))
            due = most(due, goal->turn == NONE ? last : goal->turn);
        else if (goal->condition.subject.piece != NONE)
            return last;
    }
    return due > 0 ? least(due, last) : last;
}

static NeverReason why_never_by_timing(const EarliestTurns *earliest, int32_t id)
{
    const Rules *rules = earliest->rules;
    const ObjectiveRule *goal = &rules->objectives.items[id];
    int32_t open = earliest_turn_open(earliest, goal);
    int32_t deadline = goal->turn == NONE ? earliest->last : least(goal->turn, earliest->last);
    if (open > deadline && open <= earliest->last)
        return NEVER_BECAUSE("turn",
                             "expires in turn %d, but goal '%s' cannot open it before turn %d",
                             deadline, rules_id(rules, KIND_GOAL, goal->after), open);
    if (goal->condition.turns != NONE && open <= deadline &&
        earliest_turn_met(earliest, id) > deadline)
        return NEVER_BECAUSE("turns", "must be true for %d turns, but has only turns %d to %d",
                             goal->condition.turns, open, deadline);
    if (open <= deadline && !objective_can_only_fail(goal) &&
        condition_is_met_at_deadline(&goal->condition) &&
        earliest_turn_met(earliest, id) > earliest->last)
        return NEVER_BECAUSE("turn",
                             "is met only as turn %d ends, but the game is decided by turn %d",
                             earliest_turn_met(earliest, id), earliest->last);
    return MAY_HAPPEN;
}

static bool warn_of_late_turn(const Rules *rules, const RuleHeader *about, int32_t turn,
                              ErrorReport *report)
{
    int32_t last = last_turns(rules).high;
    if (turn > last)
        report_warning(report, location_of_key(about, "turn"),
                       "turn %d never comes, since the last is %d; see 'turns' in [scenario]", turn,
                       last);
    return turn > last;
}

static void warn_of_goal(const EarliestTurns *earliest, int32_t id, ErrorReport *report)
{
    const ScenarioStart *start = earliest->start;
    const ObjectiveRule *goal = &earliest->rules->objectives.items[id];
    const CivPotential *owner = owner_of(start, goal);
    warn_of_late_turn(earliest->rules, &goal->about, goal->turn, report);
    if (is_met_by_a_trigger(earliest->rules, id))
        return;
    NeverReason reason = why_event_never_happens(start, &goal->condition.subject);
    if (reason.key)
        reason.why = line_of("is never met: %s", reason.why.text);
    if (!reason.key && start->drawn && owner)
        reason = why_never_by_task(start, owner, goal);
    if (!reason.key)
        reason = why_never_by_timing(earliest, id);
    if (reason.key)
        report_warning(report, location_of_key(&goal->about, reason.key), "goal '%s' %s",
                       goal->about.id, reason.why.text);
}

/* Of a chain that runs past the end, only the first link to do so is at fault. */
static NeverReason why_message_is_too_late(const EarliestTurns *earliest, int32_t id)
{
    const TriggerRule *message = trigger_rule(earliest->rules, id);
    int32_t turn = earliest_turn_shown(earliest, id), last = earliest->last;
    if (turn <= last ||
        (message->after != NONE && earliest_turn_shown(earliest, message->after) > last) ||
        (message->goal != NONE && earliest_turn_met(earliest, message->goal) > last))
        return MAY_HAPPEN;
    return NEVER_BECAUSE(message->turn > last ? "turn" : "delay",
                         "it waits for turn %d, and the game is over by turn %d", turn, last);
}

static void warn_of_message(const EarliestTurns *earliest, int32_t id, ErrorReport *report)
{
    const TriggerRule *message = trigger_rule(earliest->rules, id);
    if (warn_of_late_turn(earliest->rules, &message->about, message->turn, report))
        return;
    NeverReason reason = why_event_never_happens(earliest->start, &message->condition.subject);
    const ObjectiveRule as_goal = {.civ = message->civ,
                                   .condition = message->condition,
                                   .result = RESULT_NOTHING,
                                   .after = message->goal};
    const CivPotential *owner = owner_of(earliest->start, &as_goal);
    if (!reason.key && earliest->start->drawn && owner &&
        !condition_is_empty(&message->condition)) {
        reason = why_never_by_task(earliest->start, owner, &as_goal);
        reason.why = line_of("it %s", reason.why.text);
    }
    if (!reason.key)
        reason = why_message_is_too_late(earliest, id);
    warn_of_trigger(earliest->rules, id, reason, report);
}

void warn_of_story(const ScenarioStart *start, ErrorReport *report)
{
    const Rules *rules = start->rules;
    EarliestTurns earliest = {start, rules, NEW(int32_t, rules->objectives.count),
                              NEW(int32_t, trigger_count(rules)), last_turn_played(start)};
    for (int32_t id = 0; id < rules->objectives.count; id++)
        warn_of_goal(&earliest, id, report);
    for (TriggerId id = 0; id < trigger_count(rules); id++)
        if (id < rules->messages.count || is_scenarios_own(rules, &trigger_rule(rules, id)->about))
            warn_of_message(&earliest, id, report);
    warn_of_unreached_triggers(rules, report);
    free(earliest.met);
    free(earliest.shown);
}
