#include "world/world.h"

static const char *const STATUS_NAMES[] = {"open", "met", "failed", NULL};

static const Member OBJECTIVE_MEMBERS[] = {
    {ONE(Objective, status), NAMED(STATUS_NAMES)},
    {ONE(Objective, heard), NOT_NEGATIVE},
    {ONE(Objective, streak), NOT_NEGATIVE},
};
static const Schema OBJECTIVE_SCHEMA = SCHEMA(Objective, OBJECTIVE_MEMBERS);

static const Member MESSAGE_PROGRESS_MEMBERS[] = {
    {ONE(MessageProgress, heard), NOT_NEGATIVE},
    {ONE(MessageProgress, shown), NOT_NEGATIVE},
};
static const Schema MESSAGE_PROGRESS_SCHEMA = SCHEMA(MessageProgress, MESSAGE_PROGRESS_MEMBERS);

static const Member SCENARIO_PROGRESS_MEMBERS[] = {
    {GROWABLE(ScenarioProgress, shown), RULE_OF(KIND_MESSAGE)},
    {GROWABLE(ScenarioProgress, objectives), MADE_OF(OBJECTIVE_SCHEMA)},
    {GROWABLE(ScenarioProgress, cues), MADE_OF(MESSAGE_PROGRESS_SCHEMA)},
};
const Schema SCENARIO_PROGRESS_SCHEMA = SCHEMA(ScenarioProgress, SCENARIO_PROGRESS_MEMBERS);

Objective objective_of(const World *world, int32_t objective)
{
    const ScenarioProgress *story = &world->story;
    return objective < story->objectives.count ? story->objectives.items[objective]
                                               : (Objective){0};
}

CivId scenario_side_civ(const World *world, int32_t side)
{
    if (side == BARBARIAN_OWNER)
        return barbarians_of(world);
    return side < barbarians_of(world) ? side : NONE;
}

CivId objective_owner(const World *world, int32_t objective)
{
    CivId named = scenario_side_civ(world, world->rules->objectives.items[objective].civ);
    CivSet seats = human_seats(world);
    if (named != NONE)
        return named;
    return seats ? __builtin_ctz(seats) : 0;
}

bool objective_is_open(const World *world, int32_t objective)
{
    int32_t after = world->rules->objectives.items[objective].after;
    return after == NONE || objective_of(world, after).status == OBJECTIVE_MET;
}

int32_t objective_deadline(const World *world, int32_t objective)
{
    int32_t turn = world->rules->objectives.items[objective].turn;
    return turn == NONE ? world->last_turn : least(turn, world->last_turn);
}

Hex subject_hex(const World *world, const GoalSubject *subject)
{
    return hex_at(world->grid, subject_point(world->rules, subject));
}

/* What a task is judged on. */
typedef struct {
    const World *world;
    const GoalSubject *subject;
    CivId owner, enemy;
    const Piece *piece; /* NULL if the subject names none, or that is gone */
    Hex hex;
} TaskContext;

const Piece *scenario_piece(const World *world, int32_t rule)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial != 0 && piece->tag.rule == rule)
            return piece;
    return NULL;
}

static bool is_ours(const TaskContext *context, CivId civ)
{
    return are_allies(context->world, context->owner, civ);
}

static bool owns_subject(const TaskContext *context)
{
    if (context->subject->piece != NONE)
        return context->piece && is_ours(context, context->piece->civ);
    const City *city = context->hex == NONE ? NULL : city_at(context->world, context->hex);
    return city && is_ours(context, city->civ);
}

/* No piece can stop in an ally's city, so its gate counts. */
static int32_t radius_for(const TaskContext *context, const Piece *piece)
{
    const City *city = city_at(context->world, context->hex);
    bool barred = city && city->civ != piece->civ && is_ours(context, city->civ);
    return most(barred, context->subject->radius);
}

/* How many hexes the nearest piece that counts has still to go; NONE if there is none. */
static int32_t hexes_to_go(const TaskContext *context, bool groups_only)
{
    int32_t nearest = NONE;
    EACH (const Piece, piece, context->world->pieces) {
        if (piece->tag.serial == 0 || context->hex == NONE || !is_ours(context, piece->civ) ||
            (context->subject->piece != NONE && piece != context->piece) ||
            (groups_only && !piece_is_group(piece)))
            continue;
        int32_t away = most(0, distance(context->world, piece->hex, context->hex) -
                                   radius_for(context, piece));
        nearest = nearest == NONE ? away : least(nearest, away);
    }
    return nearest;
}

static TaskProgress progress_if(bool holds)
{
    return (TaskProgress){.holds = holds, .figure = NONE};
}

static TaskProgress progress_until_none(int32_t left)
{
    return (TaskProgress){.holds = left == 0, .figure = left};
}

static TaskProgress progress_toward_count(const TaskContext *context, int32_t figure)
{
    return (TaskProgress){.holds = figure >= most(1, context->subject->count), .figure = figure};
}

static TaskProgress judge_task(const TaskContext *context, GoalTask task, int32_t heard)
{
    const World *world = context->world;
    const GoalSubject *subject = context->subject;
    const Tile *tile = context->hex == NONE ? NULL : tile_at(world, context->hex);
    switch (task) {
    case MISSION_SURVIVE:
        return progress_if(civ_of(world, context->owner)->alive);
    case MISSION_KEEP:
    case MISSION_TAKE:
    case MISSION_RESCUE:
        return progress_if(owns_subject(context));
    case MISSION_HOLD:
        return progress_if(subject->city != NONE ? owns_subject(context)
                                                 : hexes_to_go(context, true) == 0);
    case MISSION_REACH:
        return progress_until_none(hexes_to_go(context, false));
    case MISSION_FIND:
        return progress_if(context->piece ? civ_sees(world, context->owner, context->piece->hex)
                                          : tile && civ_sees(world, context->owner, context->hex));
    case MISSION_DESTROY:
        return context->enemy == NONE
                   ? progress_if(!context->piece)
                   : progress_until_none(civ_groups(world, civ_of(world, context->enemy)));
    case MISSION_CLEAR_CAMPS:
        if (subject->count != NONE)
            return progress_toward_count(context, heard);
        return tile ? progress_if(tile->site != SITE_CAMP)
                    : progress_until_none(world->wilds.camps.count);
    case MISSION_PILLAGE:
        return progress_if(tile && tile->pillaged);
    case MISSION_EXHAUST:
        return progress_if(heard > 0);
    case MISSION_CUT_IRON:
        return progress_until_none(
            context->enemy == NONE
                ? 0
                : civ_extractor_count(world, civ_of(world, context->enemy), SUPPLY_IRON));
    case MISSION_MUSTER:
        return progress_toward_count(context, civ_soldiers(world, civ_of(world, context->owner)));
    default:
        return progress_toward_count(context, heard);
    }
}

TaskProgress objective_task_progress(const World *world, int32_t objective)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    const GoalSubject *subject = &rule->subject;
    bool needs_piece = subject->piece != NONE && rule->task != MISSION_EVENTS;
    TaskContext context = {world,
                           subject,
                           objective_owner(world, objective),
                           scenario_side_civ(world, subject->enemy),
                           needs_piece ? scenario_piece(world, subject->piece) : NULL,
                           subject_hex(world, subject)};
    TaskProgress prospect = judge_task(&context, rule->task, objective_of(world, objective).heard);
    /* A captured piece can still be won back; a kept city is lost for good. */
    bool is_gone = needs_piece ? !context.piece : rule->task == MISSION_KEEP;
    prospect.impossible = !civ_of(world, context.owner)->alive || (is_gone && !prospect.holds);
    return prospect;
}

bool objective_is_shown(const World *world, int32_t objective, CivId reader)
{
    return !world->rules->objectives.items[objective].hidden &&
           objective_is_open(world, objective) &&
           (reader == NONE || are_allies(world, reader, objective_owner(world, objective)));
}

bool story_allows_usual_victories(const Rules *rules)
{
    EACH (const ObjectiveRule, rule, rules->objectives)
        if (rule->result == RESULT_VICTORY && !objective_can_only_fail(rule))
            return false;
    return true;
}
