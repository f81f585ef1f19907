#include "ai/automation/marches.h"

#include "ai/strategy/wave_turn.h"
#include "ai/tactics/movement.h"
#include "game/combat/fight.h"

/* In hexes from the goal: when the column breaks up, groups this near seek their places, and one
 * this near that can do no better has found its own. */
enum { SEEKS_PLACE = 12, HAS_PLACE = 2 };
/* Groups this near to an enemy that the march has met stop with it. */
enum { SHARES_A_FIGHT = 6 };
/* Turns without headway after which a march ends. */
enum { JAMMED = 3 };

static const char *const STATE_NAMES[] = {"under_way", "arrived", "met_enemy", "blocked", NULL};

static const Member MARCH_MEMBERS[] = {
    {ONE(March, civ), INDEX_OF(DOMAIN_CIV)}, {ONE(March, goal), INDEX_OF(DOMAIN_HEX)},
    {GROWABLE(March, groups), NOT_NEGATIVE}, {ONE(March, route), MADE_OF(ROUTE_SCHEMA)},
    {ONE(March, state), NAMED(STATE_NAMES)}, {ONE(March, played), NOT_NEGATIVE},
    {ONE(March, left), NOT_NEGATIVE},
};
const Schema MARCH_SCHEMA = SCHEMA(March, MARCH_MEMBERS);

/* One march in one turn. */
typedef struct {
    Turn *turn;
    const World *world;
    March *march;
    IdList arriving; /* the groups that are all but there, in the order of taking their places */
    WaveTurn column; /* those on the route */
} MarchTurn;

bool is_on_march(const March *march, const Piece *piece)
{
    return march->state == MARCH_UNDER_WAY && piece->stance == STANCE_GO &&
           piece->destination == march->goal && id_list_has(&march->groups, piece->tag.serial);
}

static bool is_arriving(const MarchTurn *step, const Piece *group)
{
    enum { LAST_TURNS = 2 };
    Mover mover = mover_of(step->world, group);
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    return distance(step->world, group->hex, step->march->goal) <= AT_TARGET &&
           paths_find(step->turn->paths, step->world, &mover, step->march->goal, 1, LAST_TURNS) !=
               NONE;
}

/* Those who fight hand to hand take their places first, and the nearest of them first of all. */
static void sort_marchers(MarchTurn *step)
{
    const World *world = step->world;
    const IdList *pieces = &step->turn->civ->facts.pieces;
    Ranking arriving = {0};
    EACH_ID (id, *pieces) {
        const Piece *group = piece_of(world, id);
        if (!piece_is_group(group) || !is_on_march(step->march, group))
            continue;
        int32_t away = distance(world, group->hex, step->march->goal);
        if (step->march->left > 0 ? away <= SEEKS_PLACE : is_arriving(step, group))
            ARRAY_PUSH(arriving, (Ranked){id_index, away + is_shooter(world, group) * AT_TARGET});
        else if (step->march->left == 0)
            ARRAY_PUSH(step->column.groups, id);
    }
    ranking_sort(&arriving);
    EACH (const Ranked, each, arriving)
        ARRAY_PUSH(step->arriving, pieces->items[each->id]);
    ARRAY_FREE(arriving);
}

/* Leaves in the column only the groups that are on the stretch of the route where it is, and forms
 * them up. False, and the column is as it was, if none is. */
static bool form_up_on_route(WaveTurn *column)
{
    IdList near = {0};
    form_up(column, PACE_TOGETHER);
    EACH_ID (id, column->groups)
        if (field_moves(&column->field, piece_of(column->world, id)->hex) != OFF_FIELD)
            ARRAY_PUSH(near, id);
    field_free(&column->field);
    column->field = (DistanceField){0};
    if (near.count == 0)
        return false;
    ARRAY_FREE(column->groups);
    column->groups = near;
    form_up(column, PACE_TOGETHER);
    return true;
}

/* False if there is no way. */
static bool form_column(MarchTurn *step)
{
    WaveTurn *column = &step->column;
    Hex goal = step->march->goal;
    if (column->groups.count == 0)
        return true;
    column->centre = centre_of_groups(step->world, &column->groups);
    return (route_leads_to(column, goal) && form_up_on_route(column)) ||
           (plan_route(column, column->centre, goal, NONE) != NONE && form_up_on_route(column));
}

static bool holds_an_enemy(const MarchTurn *step, Hex hex)
{
    const Piece *group = group_at(step->world, hex);
    const City *city = city_at(step->world, hex);
    return are_enemies(step->world, step->turn->id, city ? city->civ : group ? group->civ : NONE);
}

/* Shooters come no nearer to an enemy at the goal than they need. */
static Assignment place_at_goal(const MarchTurn *step, PieceId id)
{
    const Piece *group = piece_of(step->world, id);
    Hex goal = step->march->goal;
    return assignment_at(id, goal,
                         holds_an_enemy(step, goal) ? strike_range(step->world, group) : 0, 1);
}

/* The place on the field of the foremost of the front rank, as that stands now; or NONE. */
static int32_t van_of(const WaveTurn *column)
{
    int32_t van = OFF_FIELD;
    EACH_ID (id, column->groups)
        if (!keeps_to_the_rear(column, piece_of(column->world, id)))
            van = least(van, field_moves(&column->field, piece_of(column->world, id)->hex));
    return van == OFF_FIELD ? NONE : van;
}

/* A march halts before any fight, so it goes in looser order than a wave: its front rank may be a
 * turn further on, which keeps the mouth of a gap clear. Riders do not outrun the foot. */
static int32_t front_line_of(const WaveTurn *column)
{
    int32_t stride = wave_mover(column->world, &column->groups, NONE).full_moves;
    return most(0, most(column->front_line, van_of(column)) - stride);
}

/* The rear rank keeps a move behind the van. No one walks back to the line. */
static Assignment place_in_column(const WaveTurn *column, PieceId id, int32_t line)
{
    const Piece *group = piece_of(column->world, id);
    if (keeps_to_the_rear(column, group) && van_of(column) != NONE)
        line = van_of(column) + MOVE;
    Assignment assignment = assignment_at(id, waypoint(column->route, column->field_end), 1,
                                          column->army->tactics->drive);
    assignment.field = &column->field;
    assignment.keeps_off = true;
    assignment.line = least(line, field_moves(&column->field, group->hex));
    return assignment;
}

/* True if the group moved. */
static bool take_place(MarchTurn *step, Assignment assignment)
{
    const Piece *group = piece_of(step->world, assignment.group);
    Hex from = group->hex;
    if (group->moves > 0)
        go_as_assigned(step->turn, &assignment);
    return piece_of(step->world, assignment.group)->hex != from;
}

static void halt(MarchTurn *step, PieceId id)
{
    turn_order(step->turn, (Command){COMMAND_STANCE, .piece = id, .stance = STANCE_NONE});
}

/* One that has its place leaves the march, so that the rest can pass it. True if it moved. */
static bool arrive(MarchTurn *step, PieceId id)
{
    bool moved = take_place(step, place_at_goal(step, id));
    const Piece *group = piece_of(step->world, id);
    if (group->hex == step->march->goal ||
        (!group->acted && distance(step->world, group->hex, step->march->goal) <= HAS_PLACE))
        halt(step, id);
    return moved;
}

/* In a gap, a group of the front rank trades places with one of the rear that is ahead of it, or
 * with one that is going elsewhere. True if it did. */
static bool push_past(MarchTurn *step, const Assignment *assignment)
{
    const WaveTurn *column = &step->column;
    const Piece *group = piece_of(step->world, assignment->group);
    int32_t place = field_moves(&column->field, group->hex);
    EACH_NEIGHBOUR (hex, step->world->grid, group->hex) {
        const Piece *other = group_at(step->world, hex);
        if (!other || other->stance != STANCE_GO || place <= assignment->line ||
            field_moves(&column->field, hex) >= place)
            continue;
        bool gives_way = is_on_march(step->march, other)
                             ? is_shooter(step->world, other) && !is_shooter(step->world, group)
                             : distance(step->world, group->hex, other->destination) <
                                   distance(step->world, hex, other->destination);
        if (gives_way &&
            turn_order(step->turn, (Command){COMMAND_SWAP, .piece = assignment->group, .hex = hex}))
            return true;
    }
    return false;
}

/* True if any group moved. */
static bool advance(MarchTurn *step)
{
    bool moved = false;
    int32_t line = step->column.groups.count > 0 ? front_line_of(&step->column) : 0;
    EACH_ID (id, step->arriving)
        moved |= arrive(step, id);
    EACH_ID (id, step->column.groups) {
        Assignment assignment = place_in_column(&step->column, id, line);
        moved |= take_place(step, assignment) || push_past(step, &assignment);
    }
    if (step->column.groups.count > 0)
        note_progress(&step->column);
    return moved;
}

static IdList groups_led(const MarchTurn *step)
{
    IdList led = id_list_copy(&step->arriving);
    EACH_ID (id, step->column.groups)
        ARRAY_PUSH(led, id);
    return led;
}

static bool is_near_any(const World *world, const IdList *groups, Hex hex, int32_t radius)
{
    EACH_ID (id, *groups)
        if (distance(world, piece_of(world, id)->hex, hex) <= radius)
            return true;
    return false;
}

/* Whether an enemy is near, and those about it are enough to matter. */
static bool meets_enemy(const MarchTurn *step, const IdList *led)
{
    const World *world = step->world;
    int64_t ours = 0, theirs = 0;
    bool near = false;
    EACH_ID (id, *led) {
        ours += group_power(world, piece_of(world, id));
        near |= enemy_within(world, piece_of(world, id), world->rules->combat.alarm_radius);
    }
    if (!near)
        return false;
    EACH (const Civ, civ, world->civs)
        if (may_attack(world, step->turn->id, id_of_civ(world, civ)))
            EACH_PIECE_OF (foe, world, civ)
                theirs += piece_is_group(foe) && is_near_any(world, led, foe->hex, SHARES_A_FIGHT)
                              ? group_power(world, foe)
                              : 0;
    return 100 * theirs >= ours * world->rules->tactics.march_alarm;
}

/* Whether the groups stand as close round the goal as so many can. */
static bool is_gathered(const MarchTurn *step, const IdList *led)
{
    int32_t ring = 0;
    while (3 * ring * (ring + 1) + 1 < led->count)
        ring++;
    EACH_ID (id, *led)
        if (distance(step->world, piece_of(step->world, id)->hex, step->march->goal) >
                most(ring, place_at_goal(step, id).within) ||
            !is_arriving(step, piece_of(step->world, id)))
            return false;
    return group_at(step->world, step->march->goal) || holds_an_enemy(step, step->march->goal);
}

static bool any_has_acted(const World *world, const IdList *led)
{
    EACH_ID (id, *led)
        if (piece_of(world, id)->acted || piece_of(world, id)->moves == 0)
            return true;
    return false;
}

/* The column breaks up once any of it is at the goal. From then on, coming nearer is headway. */
static void note_arrival(MarchTurn *step, const IdList *led)
{
    March *march = step->march;
    bool breaks_up = step->column.groups.count == 0;
    EACH_ID (id, step->column.groups)
        breaks_up |= is_arriving(step, piece_of(step->world, id));
    int32_t left = 0;
    EACH_ID (id, *led)
        left += 1 + distance(step->world, piece_of(step->world, id)->hex, march->goal);
    if (!breaks_up || (march->left > 0 && left >= march->left))
        return;
    march->left = left;
    march->route.moved = step->world->turn;
}

/* A march that is ordered with an enemy near goes all the same, for that turn. */
static MarchState move_on(MarchTurn *step, const IdList *led, bool sets_out)
{
    const World *world = step->world;
    bool near = meets_enemy(step, led);
    if (near && !sets_out)
        return MARCH_MET_ENEMY;
    bool moved = advance(step);
    note_arrival(step, led);
    if (is_gathered(step, led))
        return MARCH_ARRIVED;
    if (!near && meets_enemy(step, led))
        return MARCH_MET_ENEMY;
    /* A column that gets nowhere waits for fewer of its rear, and for friends to move on. */
    bool jammed = turns_stalled(&step->column) >= JAMMED;
    if (step->march->left == 0)
        return jammed ? MARCH_BLOCKED : MARCH_UNDER_WAY;
    return jammed || !(moved || any_has_acted(world, led)) ? MARCH_ARRIVED : MARCH_UNDER_WAY;
}

/* Whether the group is far from the goal that the rest have reached, or the enemy that they met. */
static bool is_far_off(const MarchTurn *step, const Piece *group)
{
    if (step->march->state == MARCH_MET_ENEMY)
        return !enemy_within(step->world, group, SHARES_A_FIGHT);
    return step->march->state == MARCH_ARRIVED &&
           distance(step->world, group->hex, step->march->goal) > SEEKS_PLACE / 2;
}

/* Those who are still far off go on alone. */
static void end_march(MarchTurn *step, const IdList *led)
{
    March *march = step->march;
    EACH_ID (id, *led)
        if (!is_far_off(step, piece_of(step->world, id)))
            halt(step, id);
    EACH_ID (id, step->turn->civ->facts.pieces)
        if (piece_of(step->world, id)->stance == STANCE_GO)
            id_list_remove(&march->groups, piece_of(step->world, id)->tag.serial);
}

static void lead_march(Turn *turn, March *march)
{
    RivalMind no_memory = {0};
    Army army = {turn, &no_memory, turn->world, turn->civ, &turn->rules->tactics};
    MarchTurn step = {turn, turn->world, march,
                      .column = {&army, turn->world, .route = &march->route}};
    sort_marchers(&step);
    bool has_way = form_column(&step);
    IdList led = groups_led(&step);
    if (led.count == 0 || !has_way)
        march->state = has_way ? MARCH_ARRIVED : MARCH_BLOCKED;
    else if (march->played < turn->world->turn)
        march->state = move_on(&step, &led, march->played == 0);
    march->played = turn->world->turn;
    if (march->state != MARCH_UNDER_WAY)
        end_march(&step, &led);
    else
        EACH_ID (id, led)
            turn_claim(turn, id);
    ARRAY_FREE(led);
    ARRAY_FREE(step.arriving);
    ARRAY_FREE(step.column.groups);
    field_free(&step.column.field);
}

void start_march(Turn *turn, MarchList *marches, const IdList *groups, Hex goal)
{
    March march = {turn->id, goal, .route = {.last_seen = NONE}};
    EACH_ID (id, *groups) {
        int32_t serial = piece_of(turn->world, id)->tag.serial;
        ARRAY_PUSH(march.groups, serial);
        EACH (March, other, *marches)
            id_list_remove(&other->groups, serial);
    }
    lead_march(turn, &march);
    ARRAY_PUSH(*marches, march);
}

void lead_marches(Turn *turn, MarchList *marches)
{
    for (int32_t i = 0; i < marches->count; i++) {
        March *march = &marches->items[i];
        if (march->civ != turn->id)
            continue;
        if (march->state == MARCH_UNDER_WAY) {
            lead_march(turn, march);
        } else if (march->played < turn->world->turn) {
            schema_free(&MARCH_SCHEMA, march);
            ARRAY_REMOVE(*marches, i);
            i--;
        }
    }
}
