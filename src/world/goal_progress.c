#include "world/world.h"

static const Member SCENARIO_PROGRESS_MEMBERS[] = {
    {GROWABLE(ScenarioProgress, shown), INDEX_OF(DOMAIN_TRIGGER)},
    {GROWABLE(ScenarioProgress, objectives), MADE_OF(OBJECTIVE_SCHEMA)},
    {GROWABLE(ScenarioProgress, spawned), RULE_OF(KIND_GROUP), SINCE(2)},
    {GROWABLE(ScenarioProgress, cues), MADE_OF(TRIGGER_PROGRESS_SCHEMA)},
    {GROWABLE(ScenarioProgress, flags), ANY_NUMBER, SINCE(2)},
    {GROWABLE(ScenarioProgress, pending), MADE_OF(FIRING_SCHEMA), SINCE(2)},
};
const Schema SCENARIO_PROGRESS_SCHEMA = SCHEMA(ScenarioProgress, SCENARIO_PROGRESS_MEMBERS);

bool objective_is_for_every_civ(const World *world, int32_t objective)
{
    return world->rules->objectives.items[objective].civ == EVERY_CIV;
}

int32_t objective_slot(const World *world, int32_t objective, CivId civ)
{
    int32_t row =
        objective_is_for_every_civ(world, objective) ? objective_owner(world, objective, civ) : 0;
    return row * world->rules->objectives.count + objective;
}

Objective objective_of(const World *world, int32_t objective, CivId civ)
{
    const ScenarioProgress *story = &world->story;
    int32_t slot = objective_slot(world, objective, civ);
    return slot < story->objectives.count ? story->objectives.items[slot] : (Objective){0};
}

CivId story_owner(const World *world, int32_t named)
{
    CivId civ = scenario_side_civ(world, named);
    if (civ != NONE)
        return civ;
    CivSet seats = human_seats(world);
    return seats ? __builtin_ctz(seats) : 0;
}

CivId objective_owner(const World *world, int32_t objective, CivId civ)
{
    bool is_own =
        objective_is_for_every_civ(world, objective) && civ != NONE && civ != barbarians_of(world);
    return is_own ? civ : story_owner(world, world->rules->objectives.items[objective].civ);
}

bool objective_counts(const World *world, int32_t objective, CivId civ)
{
    Objective progress = objective_of(world, objective, civ);
    return progress.status != OBJECTIVE_CANCELLED &&
           (progress.opened > 0 || !world->rules->objectives.items[objective].about.on_cue);
}

bool objective_is_open(const World *world, int32_t objective, CivId civ)
{
    int32_t after = world->rules->objectives.items[objective].after;
    return objective_counts(world, objective, civ) &&
           (after == NONE ||
            objective_of(world, after, objective_owner(world, objective, civ)).status ==
                OBJECTIVE_MET);
}

int32_t objective_deadline(const World *world, int32_t objective, CivId civ)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    int32_t turn = rule->turn == NONE ? world->last_turn : least(rule->turn, world->last_turn);
    int32_t opened = objective_of(world, objective, civ).opened;
    return rule->within == NONE ? turn
                                : least(turn, (opened > 0 ? opened : world->turn) + rule->within);
}

Aim objective_aim(const World *world, int32_t objective, CivId civ)
{
    return condition_aim(world, &world->rules->objectives.items[objective].condition,
                         objective_owner(world, objective, civ));
}

TaskProgress objective_task_progress(const World *world, int32_t objective, CivId civ)
{
    return condition_progress(world, &world->rules->objectives.items[objective].condition,
                              objective_aim(world, objective, civ),
                              objective_of(world, objective, civ).heard);
}

bool objective_is_shown(const World *world, int32_t objective, CivId reader)
{
    return !world->rules->objectives.items[objective].hidden &&
           objective_is_open(world, objective, reader) &&
           (reader == NONE || are_allies(world, reader, objective_owner(world, objective, reader)));
}

int32_t goal_lost_at(const World *world)
{
    CivId player = story_owner(world, NONE);
    if (!world->outcome.over || !human_seats(world) ||
        are_allies(world, player, world->outcome.winner))
        return NONE;
    for (int32_t id = 0; id < world->rules->objectives.count && world->outcome.objective == NONE;
         id++)
        if (objective_is_shown(world, id, player) &&
            objective_of(world, id, player).status != OBJECTIVE_MET &&
            world->rules->objectives.items[id].result == RESULT_VICTORY)
            return id;
    return world->outcome.objective;
}

bool story_allows_usual_victories(const Rules *rules)
{
    EACH (const ObjectiveRule, rule, rules->objectives)
        if (rule->result == RESULT_VICTORY && !objective_can_only_fail(rule))
            return false;
    return true;
}
