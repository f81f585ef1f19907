#include "world/world.h"

const char *const OBJECTIVE_STATUS_NAMES[] = {"open", "met", "failed", "cancelled", NULL};

static const Member OBJECTIVE_MEMBERS[] = {
    {ONE(Objective, status), NAMED(OBJECTIVE_STATUS_NAMES)},
    {ONE(Objective, heard), NOT_NEGATIVE},
    {ONE(Objective, streak), NOT_NEGATIVE},
    {ONE(Objective, opened), NOT_NEGATIVE, SINCE(2)},
};
const Schema OBJECTIVE_SCHEMA = SCHEMA(Objective, OBJECTIVE_MEMBERS);

static const Member AIM_MEMBERS[] = {
    {ONE(Aim, owner), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Aim, enemy), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Aim, hex), INDEX_OR_NONE(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Aim, piece), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Aim, wave), NOT_NEGATIVE, IN_REPLAYS},
};
const Schema AIM_SCHEMA = SCHEMA(Aim, AIM_MEMBERS);

CivId scenario_side_civ(const World *world, int32_t side)
{
    if (side == BARBARIAN_OWNER)
        return barbarians_of(world);
    return side >= 0 && side < barbarians_of(world) ? side : NONE;
}

CivSet side_civs(const World *world, int32_t side, CivId owner)
{
    CivSet enemies = ~civ_of(world, owner)->facts.allies;
    switch (side) {
    case NONE:
        return EVERYONE;
    case SIDE_SELF:
        return civ_bit(owner);
    case SIDE_RIVALS:
        return enemies & ~civ_bit(barbarians_of(world));
    case SIDE_ENEMIES:
        return enemies;
    default:
        return civ_bit(scenario_side_civ(world, side));
    }
}

bool group_is_awaited(const World *world, int32_t rule)
{
    return world->rules->groups.items[rule].about.on_cue &&
           !id_list_has(&world->story.spawned, rule);
}

bool civ_is_awaited(const World *world, CivId civ)
{
    for (int32_t id = 0; id < world->rules->groups.count; id++)
        if (world->rules->groups.items[id].civ == civ && group_is_awaited(world, id))
            return true;
    return false;
}

const Piece *scenario_piece(const World *world, int32_t rule)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial != 0 && piece->tag.rule == rule)
            return piece;
    return NULL;
}

Aim condition_aim(const World *world, const GoalCondition *condition, CivId owner)
{
    const GoalSubject *subject = &condition->subject;
    return (Aim){.owner = owner,
                 .enemy = scenario_side_civ(world, subject->enemy),
                 .hex = hex_at(world->grid, subject_point(world->rules, subject))};
}

const Piece *aimed_piece(const World *world, const GoalCondition *condition, Aim aim)
{
    if (aim.piece == 0)
        return condition->subject.piece == NONE ? NULL
                                                : scenario_piece(world, condition->subject.piece);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial == aim.piece)
            return piece;
    return NULL;
}

/* What a task is judged on. */
typedef struct {
    const World *world;
    const GoalSubject *subject;
    Aim aim;
    bool names_piece;
    const Piece *piece; /* NULL if it names none, or that is gone */
    int32_t heard;
} TaskContext;

static bool is_ours(const TaskContext *context, CivId civ)
{
    return are_allies(context->world, context->aim.owner, civ);
}

static bool owns_subject(const TaskContext *context)
{
    if (context->names_piece)
        return context->piece && is_ours(context, context->piece->civ);
    const City *city = context->aim.hex == NONE ? NULL : city_at(context->world, context->aim.hex);
    return city && is_ours(context, city->civ);
}

/* No piece can stop in an ally's city, so its gate counts. */
static int32_t radius_for(const TaskContext *context, const Piece *piece)
{
    const City *city = city_at(context->world, context->aim.hex);
    bool barred = city && city->civ != piece->civ && is_ours(context, city->civ);
    return most(barred, context->subject->radius);
}

/* How many hexes the nearest piece that counts has still to go; NONE if there is none. */
static int32_t hexes_to_go(const TaskContext *context, bool groups_only)
{
    int32_t nearest = NONE;
    EACH (const Piece, piece, context->world->pieces) {
        if (piece->tag.serial == 0 || context->aim.hex == NONE || !is_ours(context, piece->civ) ||
            (context->names_piece && piece != context->piece) ||
            (groups_only && !piece_is_group(piece)))
            continue;
        int32_t away = most(0, distance(context->world, piece->hex, context->aim.hex) -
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

/* The sum of a figure over the enemies that the task names. */
static int32_t enemies_total(const TaskContext *context,
                             int32_t (*figure)(const World *, const Civ *))
{
    const World *world = context->world;
    Aim aim = context->aim;
    CivSet enemies = aim.enemy != NONE ? civ_bit(aim.enemy)
                                       : side_civs(world, context->subject->enemy, aim.owner);
    int32_t total = 0;
    for (CivId civ = 0; civ < world->civs.count; civ++)
        total += enemies & civ_bit(civ) ? figure(world, civ_of(world, civ)) : 0;
    return total;
}

static const Civ *owner_of(const TaskContext *context)
{
    return civ_of(context->world, context->aim.owner);
}

static TaskProgress judge_survive(const TaskContext *context)
{
    return progress_if(owner_of(context)->alive);
}

static TaskProgress judge_owning(const TaskContext *context)
{
    return progress_if(owns_subject(context));
}

static TaskProgress judge_hold(const TaskContext *context)
{
    return progress_if(context->subject->city != NONE ? owns_subject(context)
                                                      : hexes_to_go(context, true) == 0);
}

static TaskProgress judge_reach(const TaskContext *context)
{
    return progress_until_none(hexes_to_go(context, false));
}

static TaskProgress judge_find(const TaskContext *context)
{
    Hex hex = context->piece ? context->piece->hex : context->aim.hex;
    return progress_if(hex != NONE && civ_sees(context->world, context->aim.owner, hex));
}

static bool wave_still_comes(const World *world, int32_t serial)
{
    EACH (const Civ, civ, world->civs)
        EACH (const Wave, wave, civ->waves)
            if (wave->serial == serial)
                return wave->state < WAVE_RETURNING;
    return false;
}

static TaskProgress judge_destroy(const TaskContext *context)
{
    if (context->aim.wave != 0)
        return progress_if(!wave_still_comes(context->world, context->aim.wave));
    return context->names_piece ? progress_if(!context->piece)
                                : progress_until_none(enemies_total(context, civ_groups));
}

static TaskProgress judge_clear_camps(const TaskContext *context)
{
    const World *world = context->world;
    if (context->subject->count != NONE)
        return progress_toward_count(context, context->heard);
    return context->aim.hex != NONE
               ? progress_if(tile_at(world, context->aim.hex)->site != SITE_CAMP)
               : progress_until_none(world->wilds.camps.count);
}

static TaskProgress judge_pillage(const TaskContext *context)
{
    Hex hex = context->aim.hex;
    return progress_if(hex != NONE && tile_at(context->world, hex)->pillaged);
}

static TaskProgress judge_exhaust(const TaskContext *context)
{
    return progress_if(context->heard > 0);
}

static int32_t iron_mines(const World *world, const Civ *civ)
{
    return civ_extractor_count(world, civ, SUPPLY_IRON);
}

static TaskProgress judge_cut_iron(const TaskContext *context)
{
    return progress_until_none(enemies_total(context, iron_mines));
}

static TaskProgress judge_muster(const TaskContext *context)
{
    return progress_toward_count(context, civ_soldiers(context->world, owner_of(context)));
}

static TaskProgress judge_events(const TaskContext *context)
{
    return progress_toward_count(context, context->heard);
}

static TaskProgress (*const JUDGES[MISSION_COUNT])(const TaskContext *context) = {
    [MISSION_SURVIVE] = judge_survive,
    [MISSION_KEEP] = judge_owning,
    [MISSION_TAKE] = judge_owning,
    [MISSION_HOLD] = judge_hold,
    [MISSION_REACH] = judge_reach,
    [MISSION_FIND] = judge_find,
    [MISSION_RESCUE] = judge_owning,
    [MISSION_DESTROY] = judge_destroy,
    [MISSION_CLEAR_CAMPS] = judge_clear_camps,
    [MISSION_PILLAGE] = judge_pillage,
    [MISSION_EXHAUST] = judge_exhaust,
    [MISSION_CUT_IRON] = judge_cut_iron,
    [MISSION_MUSTER] = judge_muster,
    [MISSION_EVENTS] = judge_events,
};

TaskProgress condition_progress(const World *world, const GoalCondition *condition, Aim aim,
                                int32_t heard)
{
    const GoalSubject *subject = &condition->subject;
    bool names_piece =
        (subject->piece != NONE || aim.piece != 0) && condition->task != MISSION_EVENTS;
    if (names_piece && aim.piece == 0 && group_is_awaited(world, subject->piece))
        return progress_if(false);
    TaskContext context = {
        world, subject, aim, names_piece, names_piece ? aimed_piece(world, condition, aim) : NULL,
        heard};
    TaskProgress progress = JUDGES[condition->task](&context);
    /* A captured piece can still be won back; a kept city is lost for good. */
    bool is_gone = names_piece ? !context.piece : condition->task == MISSION_KEEP;
    progress.impossible = !civ_of(world, aim.owner)->alive || (is_gone && !progress.holds);
    return progress;
}

void condition_judge(const World *world, const GoalCondition *condition, Aim aim, int32_t deadline,
                     bool round_over, Objective *progress)
{
    bool is_due = round_over && world->turn >= deadline;
    TaskProgress task = condition_progress(world, condition, aim, progress->heard);
    if (!task.holds)
        progress->streak = 0;
    else if (round_over)
        add_saturating(&progress->streak, 1);
    if (task.holds &&
        (condition_is_met_at_deadline(condition) ? is_due : progress->streak >= condition->turns))
        progress->status = OBJECTIVE_MET;
    else if (is_due || task.impossible)
        progress->status = OBJECTIVE_FAILED;
}
