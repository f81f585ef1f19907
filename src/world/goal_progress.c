#include "world/world.h"

static const char *const STATUS_NAMES[] = {"open", "met", "failed", NULL};

static const Member OBJECTIVE_MEMBERS[] = {
    {ONE(Objective, status), NAMED(STATUS_NAMES)},
    {ONE(Objective, heard), COUNTING},
    {ONE(Objective, streak), COUNTING},
};
static const Schema OBJECTIVE_SCHEMA = SCHEMA(Objective, OBJECTIVE_MEMBERS);

static const Member CUE_MEMBERS[] = {
    {ONE(Cue, heard), COUNTING},
    {ONE(Cue, shown), COUNTING},
};
static const Schema CUE_SCHEMA = SCHEMA(Cue, CUE_MEMBERS);

static const Member STORY_MEMBERS[] = {
    {GROWABLE(Story, shown), RULE_OF(KIND_MESSAGE)},
    {GROWABLE(Story, objectives), MADE_OF(OBJECTIVE_SCHEMA)},
    {GROWABLE(Story, cues), MADE_OF(CUE_SCHEMA)},
};
const Schema STORY_SCHEMA = SCHEMA(Story, STORY_MEMBERS);

Objective objective_of(const World *world, int32_t objective)
{
    const Story *story = &world->story;
    return objective < story->objectives.count ? story->objectives.items[objective]
                                               : (Objective){0};
}

CivId story_side(const World *world, int32_t side)
{
    if (side == BARBARIAN_OWNER)
        return barbarians_of(world);
    return side < barbarians_of(world) ? side : NONE;
}

CivId objective_owner(const World *world, int32_t objective)
{
    CivId named = story_side(world, world->rules->objectives.items[objective].civ);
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

Hex subject_hex(const World *world, const Subject *subject)
{
    return hex_at(world->grid, subject_point(world->rules, subject));
}

/* What a task is judged on. */
typedef struct {
    const World *world;
    const Subject *subject;
    CivId owner, enemy;
    const Piece *piece; /* NULL if it names none, or that is gone */
    Hex hex;
} Scene;

const Piece *scenario_piece(const World *world, int32_t rule)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial != 0 && piece->tag.rule == rule)
            return piece;
    return NULL;
}

static bool is_ours(const Scene *scene, CivId civ)
{
    return are_allies(scene->world, scene->owner, civ);
}

static bool owns_subject(const Scene *scene)
{
    if (scene->subject->piece != NONE)
        return scene->piece && is_ours(scene, scene->piece->civ);
    const City *city = scene->hex == NONE ? NULL : city_at(scene->world, scene->hex);
    return city && is_ours(scene, city->civ);
}

/* No piece can stop in an ally's city, so its gate counts. */
static int32_t radius_for(const Scene *scene, const Piece *piece)
{
    const City *city = city_at(scene->world, scene->hex);
    bool barred = city && city->civ != piece->civ && is_ours(scene, city->civ);
    return most(barred, scene->subject->radius);
}

/* How many hexes the nearest piece that counts has still to go; NONE if there is none. */
static int32_t hexes_to_go(const Scene *scene, bool groups_only)
{
    int32_t nearest = NONE;
    EACH (const Piece, piece, scene->world->pieces) {
        if (piece->tag.serial == 0 || scene->hex == NONE || !is_ours(scene, piece->civ) ||
            (scene->subject->piece != NONE && piece != scene->piece) ||
            (groups_only && !piece_is_group(piece)))
            continue;
        int32_t away =
            most(0, distance(scene->world, piece->hex, scene->hex) - radius_for(scene, piece));
        nearest = nearest == NONE ? away : least(nearest, away);
    }
    return nearest;
}

static Prospect whether(bool holds)
{
    return (Prospect){.holds = holds, .figure = NONE};
}

static Prospect until_none(int32_t left)
{
    return (Prospect){.holds = left == 0, .figure = left};
}

static Prospect toward(const Scene *scene, int32_t figure)
{
    return (Prospect){.holds = figure >= most(1, scene->subject->count), .figure = figure};
}

static Prospect judge_task(const Scene *scene, Mission task, int32_t heard)
{
    const World *world = scene->world;
    const Subject *subject = scene->subject;
    const Tile *tile = scene->hex == NONE ? NULL : tile_at(world, scene->hex);
    switch (task) {
    case MISSION_SURVIVE:
        return whether(civ_of(world, scene->owner)->alive);
    case MISSION_KEEP:
    case MISSION_TAKE:
    case MISSION_RESCUE:
        return whether(owns_subject(scene));
    case MISSION_HOLD:
        return whether(subject->city != NONE ? owns_subject(scene) : hexes_to_go(scene, true) == 0);
    case MISSION_REACH:
        return until_none(hexes_to_go(scene, false));
    case MISSION_FIND:
        return whether(scene->piece ? civ_sees(world, scene->owner, scene->piece->hex)
                                    : tile && civ_sees(world, scene->owner, scene->hex));
    case MISSION_DESTROY:
        return scene->enemy == NONE ? whether(!scene->piece)
                                    : until_none(civ_groups(world, civ_of(world, scene->enemy)));
    case MISSION_CLEAR_CAMPS:
        if (subject->count != NONE)
            return toward(scene, heard);
        return tile ? whether(tile->site != SITE_CAMP) : until_none(world->wilds.camps.count);
    case MISSION_PILLAGE:
        return whether(tile && tile->pillaged);
    case MISSION_EXHAUST:
        return whether(heard > 0);
    case MISSION_CUT_IRON:
        return until_none(scene->enemy == NONE
                              ? 0
                              : civ_sources(world, civ_of(world, scene->enemy), SUPPLY_IRON));
    case MISSION_MUSTER:
        return toward(scene, civ_soldiers(world, civ_of(world, scene->owner)));
    default:
        return toward(scene, heard);
    }
}

Prospect objective_prospect(const World *world, int32_t objective)
{
    const ObjectiveRule *rule = &world->rules->objectives.items[objective];
    const Subject *subject = &rule->subject;
    bool needs_piece = subject->piece != NONE && rule->task != MISSION_EVENTS;
    Scene scene = {world,
                   subject,
                   objective_owner(world, objective),
                   story_side(world, subject->enemy),
                   needs_piece ? scenario_piece(world, subject->piece) : NULL,
                   subject_hex(world, subject)};
    Prospect prospect = judge_task(&scene, rule->task, objective_of(world, objective).heard);
    /* A captured piece can still be won back; a kept city is lost for good. */
    bool is_gone = needs_piece ? !scene.piece : rule->task == MISSION_KEEP;
    prospect.impossible = !civ_of(world, scene.owner)->alive || (is_gone && !prospect.holds);
    return prospect;
}

bool objective_is_shown(const World *world, int32_t objective, CivId reader)
{
    return !world->rules->objectives.items[objective].hidden &&
           objective_is_open(world, objective) &&
           (reader == NONE || are_allies(world, reader, objective_owner(world, objective)));
}
