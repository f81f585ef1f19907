/* Warns of goals that can never be met, and messages and triggers that wait in vain. */
#include "rules/warnings/warnings.h"

/* The first turn in which each goal can be met and each message shown; 0 until it is worked out. */
typedef struct {
    const ScenarioStart *opening;
    const Rules *rules;
    int32_t *met, *shown;
    int32_t last; /* no game goes on past this turn */
} EarliestTurns;

/* The realm whose goal it is; NULL if that depends on how a generated game is seated. */
static const CivPotential *owner_of(const ScenarioStart *opening, const ObjectiveRule *goal)
{
    int32_t civ = goal->civ != NONE ? goal->civ
                  : opening->drawn  ? most(0, first_human(opening))
                                    : NONE;
    return civ < 0 || civ >= opening->rules->civs.count ? NULL : &opening->realms[civ];
}

/* Whether any realm that is, or is not, on the owner's side has a control that fits. */
static bool side_has(const ScenarioStart *opening, const CivPotential *owner, bool allied,
                     bool (*fits)(Control))
{
    for (int32_t id = 0; id < opening->rules->civs.count; id++)
        if (civs_are_allied(opening->rules, owner->id, id) == allied &&
            fits(opening->realms[id].civ->control))
            return true;
    return false;
}

static bool control_acts(Control control)
{
    return control != CONTROL_IDLE;
}

static NeverReason why_never_by_site(const ScenarioStart *opening, const CivPotential *owner,
                                     const ObjectiveRule *goal)
{
    Point at = goal->condition.subject.at;
    const ScenarioHex *ground = scenario_hex_at(opening, at);
    const HexRule *hex = ground->rule;
    bool is_stand = goal->condition.task == MISSION_REACH || goal->condition.task == MISSION_HOLD;
    /* No one sets out to build what the enemy must burn, unless that is how the game is lost. */
    bool may_be_built = terrain_is_land(ground->terrain) && !ground->city &&
                        side_has(opening, owner, goal->result == RESULT_DEFEAT, control_develops);
    const char *lack = NULL;
    if (is_stand && goal->condition.subject.radius <= 0 && ground->terrain->impassable)
        lack = "is impassable";
    else if (goal->condition.task == MISSION_PILLAGE && (!hex || hex->improvement == NONE) &&
             !may_be_built)
        lack = "has no improvement";
    else if (goal->condition.task == MISSION_EXHAUST && !can_run_out(opening->rules, hex))
        lack = hex && hex->resource != NONE ? "has no deposit that runs out" : "has no deposit";
    else if (goal->condition.task == MISSION_CLEAR_CAMPS && !ground->camp)
        lack = "has no camp";
    return lack ? NEVER_BECAUSE("at", "is about %d,%d, which %s", at.x, at.y, lack) : MAY_HAPPEN;
}

static bool can_reach_subject(const ScenarioStart *opening, const GoalSubject *subject,
                              const CivPotential *realm, Hex start, bool naval)
{
    bool *reached = reachable_scenario_hexes(opening, realm, start, naval), there = false;
    Point at = subject_point(opening->rules, subject);
    int32_t radius = most(scenario_hex_at(opening, at)->city != NULL, subject->radius);
    EACH_WITHIN (hex, &opening->grid, hex_at(&opening->grid, at), radius)
        there |= reached[hex];
    free(reached);
    return there;
}

static NeverReason why_never_by_path(const ScenarioStart *opening, const CivPotential *owner,
                                     const GoalSubject *subject)
{
    const Rules *rules = opening->rules;
    const GroupRule *piece = subject->piece == NONE ? NULL : &rules->groups.items[subject->piece];
    for (const CivPotential *realm = opening->realms; realm < opening->realms + rules->civs.count;
         realm++) {
        if (!civs_are_allied(rules, owner->id, realm->id))
            continue;
        if (piece ? can_reach_subject(opening, subject, realm, hex_at(&opening->grid, piece->at),
                                      unit_is_naval(rules, &rules->units.items[piece->unit]))
                  : can_reach_subject(opening, subject, realm, NONE, false) ||
                        can_reach_subject(opening, subject, realm, NONE, true))
            return MAY_HAPPEN;
    }
    Point at = subject_point(rules, subject);
    return NEVER_BECAUSE(subject->city != NONE ? "city" : "at",
                         "is about %d,%d, to which %s has no way", at.x, at.y,
                         (piece ? piece->about : owner->civ->about).id);
}

/* A goal that wants the piece or the city on its owner's side. */
static NeverReason why_never_by_ownership(const ScenarioStart *opening, const CivPotential *owner,
                                          const ObjectiveRule *goal)
{
    const Rules *rules = opening->rules;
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
    if (!side_has(opening, owner, true, control_acts))
        return NEVER_BECAUSE("city", "needs %s to take %s, but it is idle", who, city->about.id);
    return MAY_HAPPEN;
}

static NeverReason why_never_by_muster(const ScenarioStart *opening, const CivPotential *owner,
                                       int32_t count)
{
    const Rules *rules = opening->rules;
    int32_t soldiers = 0;
    bool can_grow = false;
    EACH (const GroupRule, group, rules->groups)
        if (group->civ == owner->id && !unit_is_civilian(&rules->units.items[group->unit]))
            soldiers += group->soldiers != NONE ? group->soldiers
                        : owner->effects & effect_bit(EFFECT_SOLDIERS)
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
static NeverReason why_never_by_task(const ScenarioStart *opening, const CivPotential *owner,
                                     const ObjectiveRule *goal)
{
    const GoalSubject *subject = &goal->condition.subject;
    GoalTask task = goal->condition.task;
    bool owns = task == MISSION_KEEP || task == MISSION_TAKE || task == MISSION_RESCUE ||
                (task == MISSION_HOLD && subject->city != NONE) ||
                (task == MISSION_REACH && subject->piece != NONE);
    bool goes = task == MISSION_REACH || (task == MISSION_HOLD && subject->city == NONE);
    NeverReason obstacle = subject->at.x != NONE && !opening->changes_land
                               ? why_never_by_site(opening, owner, goal)
                               : MAY_HAPPEN;
    if (!obstacle.key && owns && !opening->changes_sides)
        obstacle = why_never_by_ownership(opening, owner, goal);
    if (!obstacle.key && goes)
        obstacle = why_never_by_path(opening, owner, subject);
    if (task == MISSION_CLEAR_CAMPS && !opening->changes_land &&
        subject->count > most_camps(opening->rules))
        return NEVER_BECAUSE("count", "needs %d camp%s, but the map has %d and max_camps is 0",
                             subject->count, plural(subject->count), most_camps(opening->rules));
    return task == MISSION_MUSTER && !owner->is_helped
               ? why_never_by_muster(opening, owner, subject->count)
               : obstacle;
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
static int32_t last_turn_played(const ScenarioStart *opening)
{
    const Rules *rules = opening->rules;
    int32_t last = last_turns(rules).high, due = 0, human = first_human(opening);
    for (int32_t id = 0; id < rules->civs.count; id++)
        if (human == NONE ||
            (rules->civs.items[id].control == CONTROL_HUMAN && !civs_are_allied(rules, human, id)))
            return last;
    EACH (const ObjectiveRule, goal, rules->objectives) {
        if (goal->civ == EVERY_CIV)
            return last;
        if (human == NONE || goal->result != RESULT_VICTORY ||
            !civs_are_allied(rules, human, owner_of(opening, goal)->id))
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
    const ScenarioStart *opening = earliest->opening;
    const ObjectiveRule *goal = &earliest->rules->objectives.items[id];
    const CivPotential *owner = owner_of(opening, goal);
    warn_of_late_turn(earliest->rules, &goal->about, goal->turn, report);
    if (is_met_by_a_trigger(earliest->rules, id))
        return;
    NeverReason obstacle = why_event_never_happens(opening, &goal->condition.subject);
    if (obstacle.key)
        obstacle.why = line_of("is never met: %s", obstacle.why.text);
    if (!obstacle.key && opening->drawn && owner)
        obstacle = why_never_by_task(opening, owner, goal);
    if (!obstacle.key)
        obstacle = why_never_by_timing(earliest, id);
    if (obstacle.key)
        report_warning(report, location_of_key(&goal->about, obstacle.key), "goal '%s' %s",
                       goal->about.id, obstacle.why.text);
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
    NeverReason obstacle = why_event_never_happens(earliest->opening, &message->condition.subject);
    const ObjectiveRule as_goal = {.civ = message->civ,
                                   .condition = message->condition,
                                   .result = RESULT_NOTHING,
                                   .after = message->goal};
    const CivPotential *owner = owner_of(earliest->opening, &as_goal);
    if (!obstacle.key && earliest->opening->drawn && owner &&
        !condition_is_empty(&message->condition)) {
        obstacle = why_never_by_task(earliest->opening, owner, &as_goal);
        obstacle.why = line_of("it %s", obstacle.why.text);
    }
    if (!obstacle.key)
        obstacle = why_message_is_too_late(earliest, id);
    warn_of_trigger(earliest->rules, id, obstacle, report);
}

void warn_of_story(const ScenarioStart *opening, ErrorReport *report)
{
    const Rules *rules = opening->rules;
    EarliestTurns earliest = {opening, rules, NEW(int32_t, rules->objectives.count),
                              NEW(int32_t, trigger_count(rules)), last_turn_played(opening)};
    for (int32_t id = 0; id < rules->objectives.count; id++)
        warn_of_goal(&earliest, id, report);
    for (TriggerId id = 0; id < trigger_count(rules); id++)
        if (id < rules->messages.count || is_scenarios_own(rules, &trigger_rule(rules, id)->about))
            warn_of_message(&earliest, id, report);
    warn_of_unreached_triggers(rules, report);
    free(earliest.met);
    free(earliest.shown);
}
