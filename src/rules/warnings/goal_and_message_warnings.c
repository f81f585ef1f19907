/* Warns of goals that can never be met, and messages that are never shown. */
#include "rules/warnings/warnings.h"

/* The first turn in which each goal can be met and each message shown; 0 until it is worked out. */
typedef struct {
    const Outset *outset;
    const Rules *rules;
    int32_t *met, *shown;
    int32_t last; /* no game goes on past this turn */
} Timeline;

/* The realm whose goal it is; NULL if that depends on how a generated game is seated. */
static const Realm *owner_of(const Outset *outset, const ObjectiveRule *goal)
{
    int32_t civ = goal->civ != NONE ? goal->civ
                  : outset->drawn   ? most(0, first_human(outset))
                                    : NONE;
    return civ == NONE || civ >= outset->rules->civs.count ? NULL : &outset->realms[civ];
}

/* Whether any realm that is, or is not, on the owner's side has a control that fits. */
static bool side_has(const Outset *outset, const Realm *owner, bool allied, bool (*fits)(Control))
{
    for (int32_t id = 0; id < outset->rules->civs.count; id++)
        if (civs_are_allied(outset->rules, owner->id, id) == allied &&
            fits(outset->realms[id].civ->control))
            return true;
    return false;
}

static bool control_acts(Control control)
{
    return control != CONTROL_IDLE;
}

static Obstacle site_obstacle(const Outset *outset, const Realm *owner, const ObjectiveRule *goal)
{
    Point at = goal->subject.at;
    const Ground *ground = ground_at(outset, at);
    const HexRule *hex = ground->rule;
    bool is_stand = goal->task == MISSION_REACH || goal->task == MISSION_HOLD;
    /* No one sets out to build what the enemy must burn, unless that is how the game is lost. */
    bool may_be_built = terrain_is_land(ground->terrain) && !ground->city &&
                        side_has(outset, owner, goal->result == STAKE_DEFEAT, control_develops);
    const char *lack = NULL;
    if (is_stand && goal->subject.radius <= 0 && ground->terrain->impassable)
        lack = "is impassable";
    else if (goal->task == MISSION_PILLAGE && (!hex || hex->improvement == NONE) && !may_be_built)
        lack = "has no improvement";
    else if (goal->task == MISSION_EXHAUST && !can_run_out(outset->rules, hex))
        lack = hex && hex->resource != NONE ? "has no deposit that runs out" : "has no deposit";
    else if (goal->task == MISSION_CLEAR_CAMPS && !ground->camp)
        lack = "has no camp";
    return lack ? OBSTACLE("at", "is about %d,%d, which %s", at.x, at.y, lack) : NO_OBSTACLE;
}

static bool gets_there(const Outset *outset, const Subject *subject, const Realm *realm, Hex start,
                       bool naval)
{
    bool *reached = outset_reach(outset, realm, start, naval), there = false;
    Point at = subject_point(outset->rules, subject);
    int32_t radius = most(ground_at(outset, at)->city != NULL, subject->radius);
    EACH_WITHIN (hex, &outset->grid, hex_at(&outset->grid, at), radius)
        there |= reached[hex];
    free(reached);
    return there;
}

static Obstacle way_obstacle(const Outset *outset, const Realm *owner, const Subject *subject)
{
    const Rules *rules = outset->rules;
    const GroupRule *piece = subject->piece == NONE ? NULL : &rules->groups.items[subject->piece];
    for (const Realm *realm = outset->realms; realm < outset->realms + rules->civs.count; realm++) {
        if (!civs_are_allied(rules, owner->id, realm->id))
            continue;
        if (piece ? gets_there(outset, subject, realm, hex_at(&outset->grid, piece->at),
                               unit_is_naval(rules, &rules->units.items[piece->unit]))
                  : gets_there(outset, subject, realm, NONE, false) ||
                        gets_there(outset, subject, realm, NONE, true))
            return NO_OBSTACLE;
    }
    Point at = subject_point(rules, subject);
    return OBSTACLE(subject->city != NONE ? "city" : "at", "is about %d,%d, to which %s has no way",
                    at.x, at.y, (piece ? piece->about : owner->civ->about).id);
}

/* A goal that wants the piece or the city on its owner's side. */
static Obstacle ownership_obstacle(const Outset *outset, const Realm *owner,
                                   const ObjectiveRule *goal)
{
    const Rules *rules = outset->rules;
    const char *who = owner->civ->about.id;
    if (goal->subject.piece != NONE) {
        const GroupRule *group = &rules->groups.items[goal->subject.piece];
        Role role = rules->units.items[group->unit].role;
        if (civs_are_allied(rules, owner->id, group->civ) || role == ROLE_WORKER ||
            role == ROLE_SETTLER)
            return NO_OBSTACLE;
        return OBSTACLE("piece", "needs %s to own %s, but only workers and settlers change sides",
                        who, group->about.id);
    }
    const CityRule *city = &rules->drawn_cities.items[goal->subject.city];
    if (civs_are_allied(rules, owner->id, city->civ))
        return NO_OBSTACLE;
    if (goal->task == MISSION_KEEP && goal->after == NONE)
        return OBSTACLE("city", "fails at once, since %s does not start with %s", who,
                        city->about.id);
    if (!side_has(outset, owner, true, control_acts))
        return OBSTACLE("city", "needs %s to take %s, but it is idle", who, city->about.id);
    return NO_OBSTACLE;
}

static Obstacle muster_obstacle(const Outset *outset, const Realm *owner, int32_t count)
{
    const Rules *rules = outset->rules;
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
        return NO_OBSTACLE;
    int32_t limit = can_grow ? most(soldiers, owner->equip.max_soldiers) : soldiers;
    return count <= limit
               ? NO_OBSTACLE
               : OBSTACLE("count", "needs %d soldiers, but %s can never have more than %d", count,
                          owner->civ->about.id, limit);
}

/* On a drawn map. */
static Obstacle task_obstacle(const Outset *outset, const Realm *owner, const ObjectiveRule *goal)
{
    const Subject *subject = &goal->subject;
    Mission task = goal->task;
    bool owns = task == MISSION_KEEP || task == MISSION_TAKE || task == MISSION_RESCUE ||
                (task == MISSION_HOLD && subject->city != NONE) ||
                (task == MISSION_REACH && subject->piece != NONE);
    bool goes = task == MISSION_REACH || (task == MISSION_HOLD && subject->city == NONE);
    Obstacle obstacle = subject->at.x != NONE ? site_obstacle(outset, owner, goal) : NO_OBSTACLE;
    if (!obstacle.key && owns)
        obstacle = ownership_obstacle(outset, owner, goal);
    if (!obstacle.key && goes)
        obstacle = way_obstacle(outset, owner, subject);
    if (task == MISSION_CLEAR_CAMPS && subject->count > most_camps(outset->rules))
        return OBSTACLE("count", "needs %d camp%s, but the map has %d and max_camps is 0",
                        subject->count, plural(subject->count), most_camps(outset->rules));
    return task == MISSION_MUSTER ? muster_obstacle(outset, owner, subject->count) : obstacle;
}

static int32_t first_met(const Timeline *timeline, int32_t id);

static int32_t first_open(const Timeline *timeline, const ObjectiveRule *goal)
{
    return goal->after == NONE ? 1 : first_met(timeline, goal->after);
}

static int32_t first_met(const Timeline *timeline, int32_t id)
{
    const ObjectiveRule *goal = &timeline->rules->objectives.items[id];
    if (timeline->met[id] == 0) {
        int32_t shortest = last_turns(timeline->rules).low;
        int32_t deadline = goal->turn == NONE ? shortest : least(goal->turn, shortest);
        int32_t open = first_open(timeline, goal);
        timeline->met[id] =
            objective_is_vigil(goal) ? most(open, deadline) : open + most(1, goal->turns) - 1;
    }
    return timeline->met[id];
}

static int32_t first_shown(const Timeline *timeline, int32_t id)
{
    const MessageRule *message = &timeline->rules->messages.items[id];
    if (timeline->shown[id] == 0) {
        int32_t turn = most(1, message->turn);
        if (message->after != NONE)
            turn = most(turn, first_shown(timeline, message->after) + message->delay);
        timeline->shown[id] =
            message->goal == NONE ? turn : most(turn, first_met(timeline, message->goal));
    }
    return timeline->shown[id];
}

/* Where all persons play on one side, that has won or lost once its last victory goal is due. */
static int32_t last_turn_played(const Outset *outset)
{
    const Rules *rules = outset->rules;
    int32_t last = last_turns(rules).high, due = 0, human = first_human(outset);
    for (int32_t id = 0; id < rules->civs.count; id++)
        if (human == NONE ||
            (rules->civs.items[id].control == CONTROL_HUMAN && !civs_are_allied(rules, human, id)))
            return last;
    EACH (const ObjectiveRule, goal, rules->objectives) {
        if (human == NONE || goal->result != STAKE_VICTORY ||
            !civs_are_allied(rules, human, owner_of(outset, goal)->id))
            continue;
        if (!objective_is_proviso(goal))
            due = most(due, goal->turn == NONE ? last : goal->turn);
        else if (goal->subject.piece != NONE)
            return last;
    }
    return due > 0 ? least(due, last) : last;
}

static Obstacle timing_obstacle(const Timeline *timeline, int32_t id)
{
    const Rules *rules = timeline->rules;
    const ObjectiveRule *goal = &rules->objectives.items[id];
    int32_t open = first_open(timeline, goal);
    int32_t deadline = goal->turn == NONE ? timeline->last : least(goal->turn, timeline->last);
    if (open > deadline && open <= timeline->last)
        return OBSTACLE("turn", "expires in turn %d, but goal '%s' cannot open it before turn %d",
                        deadline, rules_id(rules, KIND_GOAL, goal->after), open);
    if (goal->turns != NONE && open <= deadline && first_met(timeline, id) > deadline)
        return OBSTACLE("turns", "must be true for %d turns, but has only turns %d to %d",
                        goal->turns, open, deadline);
    if (open <= deadline && !objective_is_proviso(goal) && objective_is_vigil(goal) &&
        first_met(timeline, id) > timeline->last)
        return OBSTACLE("turn", "is met only as turn %d ends, but the game is decided by turn %d",
                        first_met(timeline, id), timeline->last);
    return NO_OBSTACLE;
}

static bool warn_of_late_turn(const Rules *rules, const About *about, int32_t turn, Report *report)
{
    int32_t last = last_turns(rules).high;
    if (turn > last)
        report_warning(report, origin_of(about, "turn"),
                       "turn %d never comes, since the last is %d; see 'turns' in [scenario]", turn,
                       last);
    return turn > last;
}

static void warn_of_goal(const Timeline *timeline, int32_t id, Report *report)
{
    const Outset *outset = timeline->outset;
    const ObjectiveRule *goal = &timeline->rules->objectives.items[id];
    const Realm *owner = owner_of(outset, goal);
    warn_of_late_turn(timeline->rules, &goal->about, goal->turn, report);
    Obstacle obstacle = event_obstacle(outset, &goal->subject);
    if (obstacle.key)
        obstacle.why = line_of("is never met: %s", obstacle.why.text);
    if (!obstacle.key && outset->drawn && owner)
        obstacle = task_obstacle(outset, owner, goal);
    if (!obstacle.key)
        obstacle = timing_obstacle(timeline, id);
    if (obstacle.key)
        report_warning(report, origin_of(&goal->about, obstacle.key), "goal '%s' %s",
                       goal->about.id, obstacle.why.text);
}

/* Of a chain that runs past the end, only the first link to do so is at fault. */
static Obstacle lateness(const Timeline *timeline, int32_t id)
{
    const MessageRule *message = &timeline->rules->messages.items[id];
    int32_t turn = first_shown(timeline, id), last = timeline->last;
    if (turn <= last || (message->after != NONE && first_shown(timeline, message->after) > last) ||
        (message->goal != NONE && first_met(timeline, message->goal) > last))
        return NO_OBSTACLE;
    return OBSTACLE(message->turn > last ? "turn" : "delay",
                    "it waits for turn %d, and the game is over by turn %d", turn, last);
}

static void warn_of_message(const Timeline *timeline, int32_t id, Report *report)
{
    const MessageRule *message = &timeline->rules->messages.items[id];
    if (warn_of_late_turn(timeline->rules, &message->about, message->turn, report))
        return;
    Obstacle obstacle = event_obstacle(timeline->outset, &message->subject);
    if (!obstacle.key)
        obstacle = lateness(timeline, id);
    if (obstacle.key)
        report_warning(report, origin_of(&message->about, obstacle.key),
                       "message '%s' is never shown: %s", message->about.id, obstacle.why.text);
}

void warn_of_story(const Outset *outset, Report *report)
{
    const Rules *rules = outset->rules;
    Timeline timeline = {outset, rules, NEW(int32_t, rules->objectives.count),
                         NEW(int32_t, rules->messages.count), last_turn_played(outset)};
    for (int32_t id = 0; id < rules->objectives.count; id++)
        warn_of_goal(&timeline, id, report);
    for (int32_t id = 0; id < rules->messages.count; id++)
        warn_of_message(&timeline, id, report);
    free(timeline.met);
    free(timeline.shown);
}
