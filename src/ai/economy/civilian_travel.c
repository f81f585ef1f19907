#include "ai/economy/civilian_travel.h"

enum {
    DETOUR_TURNS = 5 /* the most allowed on a way, beyond a turn for each hex */
};

void errand_set(PieceErrand *errand, Hex target, Job job)
{
    errand->target = target;
    errand->job = job;
    errand->waited = 0;
}

/* Errands are kept oldest piece first. */
static int compare_errands(const void *left, const void *right)
{
    const PieceErrand *a = left, *b = right;
    int order = compare_numbers(a->serial, b->serial);
    return order ? order : compare_numbers(a->piece, b->piece);
}

PieceErrand *errand_of(AutobuildTurn *autobuild, PieceId piece)
{
    AutobuildMind *mind = autobuild->mind;
    int32_t serial = piece_of(autobuild->world, piece)->tag.serial;
    const PieceErrand fresh = {piece, serial, NONE, NO_JOB, autobuild->world->turn, .escort = NONE};
    int32_t place = 0;
    for (int32_t end = mind->errands.count; place < end;) {
        int32_t middle = (place + end) / 2;
        if (compare_errands(&mind->errands.items[middle], &fresh) < 0)
            place = middle + 1;
        else
            end = middle;
    }
    if (place == mind->errands.count || compare_errands(&mind->errands.items[place], &fresh) != 0)
        ARRAY_INSERT(mind->errands, place, fresh);
    return &mind->errands.items[place];
}

static void avoid_area(AutobuildTurn *autobuild, Hex hex, int32_t radius, int32_t turns)
{
    if (hex != NONE)
        ARRAY_PUSH(autobuild->mind->shunned,
                   (AvoidedArea){hex, radius, autobuild->world->turn + turns});
}

void errand_give_up(AutobuildTurn *autobuild, PieceErrand *errand, int32_t turns)
{
    Role role = unit_of(autobuild->world, piece_of(autobuild->world, errand->piece))->role;
    avoid_area(autobuild, errand->target,
               role == ROLE_WORKER ? 0 : autobuild->weights->haunt_radius, turns);
    errand_set(errand, NONE, NO_JOB);
}

void errand_count_delay(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const AutobuildRules *weights = autobuild->weights;
    if (++errand->waited >= weights->patience)
        errand_give_up(autobuild, errand,
                       errand->job.kind == JOB_NONE ? weights->shun_turns : weights->patience);
}

void forget_old_errands(AutobuildTurn *autobuild)
{
    AutobuildMind *mind = autobuild->mind;
    for (int32_t i = mind->errands.count - 1; i >= 0; i--) {
        const PieceErrand *errand = &mind->errands.items[i];
        const Piece *piece = kept_piece(autobuild->world, errand->piece, errand->serial);
        bool lost = !piece || piece->civ != autobuild->turn->id;
        if (lost)
            avoid_area(autobuild, errand->target, autobuild->weights->haunt_radius,
                       autobuild->weights->shun_turns);
        if (lost || !(autobuild->whole_realm || piece->stance == STANCE_AUTOMATE ||
                      piece->stance == STANCE_EXPLORE))
            ARRAY_REMOVE(mind->errands, i);
    }
    /* A save may hold them in any order. */
    if (mind->errands.count > 1)
        qsort(mind->errands.items, (size_t)mind->errands.count, sizeof(PieceErrand),
              compare_errands);
    for (int32_t i = mind->shunned.count - 1; i >= 0; i--)
        if (mind->shunned.items[i].until <= autobuild->world->turn)
            ARRAY_REMOVE(mind->shunned, i);
}

bool hex_is_reserved(const AutobuildMind *mind, Hex hex, PieceId piece)
{
    EACH (const AvoidedArea, shunned, mind->shunned)
        if (shunned->hex == hex && shunned->radius == 0)
            return true;
    EACH (const PieceErrand, errand, mind->errands)
        if (errand->target == hex && errand->piece != piece)
            return true;
    return false;
}

bool hex_is_near_recent_loss(const World *world, const AutobuildMind *mind, Hex hex)
{
    EACH (const AvoidedArea, shunned, mind->shunned)
        if (shunned->radius > 0 && distance(world, shunned->hex, hex) <= shunned->radius)
            return true;
    return false;
}

/* A group that is likely to be on its hex still when the enemy moves. One that has had its turn, as
 * an escort has, is sure to be. */
static bool stands_guard(const AutobuildTurn *autobuild, const Piece *group)
{
    if (!group || group->civ != autobuild->turn->id || group->wave != 0 ||
        unit_of(autobuild->world, group)->role != ROLE_SOLDIER)
        return false;
    if (!turn_can_use(autobuild->turn, id_of_piece(autobuild->world, group)))
        return true;
    return group->post != NONE ? post_of(autobuild->world, group)->hex == group->hex
                               : group->stance == STANCE_FORTIFY;
}

static bool is_sheltered(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const Tile *tile = tile_at(autobuild->world, hex);
    return (tile->site == SITE_CITY && tile->owner == piece->civ) ||
           (!piece_is_group(piece) && stands_guard(autobuild, group_at(autobuild->world, hex)));
}

/* How far off an enemy group can do harm to the piece. A garrison leaves only for a prize. It is an
 * estimate, as it is asked in the midst of a search for paths and cannot start another. */
static int32_t enemy_reach(const World *world, const Piece *enemy, const Piece *piece, Hex hex)
{
    const UnitRule *unit = unit_of(world, enemy);
    const Tile *start = tile_at(world, enemy->hex);
    bool afloat = terrain_at(world, hex)->water, group = piece_is_group(piece);
    int32_t shot = group ? unit->range : 0;
    if (group && unit->role == ROLE_SCOUT)
        return 0;
    if (piece_is_naval(world, enemy))
        return afloat ? unit->moves : shot;
    if (afloat || piece_is_embarked(world, enemy) || (group && start->site != SITE_NONE))
        return most(1, shot);
    return unit->moves + most(0, shot - 1) + (start->road == ROAD_WHOLE);
}

/* The hexes by which the piece would be within the reach of an enemy in sight; 0 if it is not. */
static int32_t depth_in_enemy_reach(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const World *world = autobuild->world;
    int32_t deepest = 0;
    /* Where the danger map has nothing, only the piece itself can have found an enemy. */
    int32_t radius = autobuild->turn->danger.at[hex] > 0 ? autobuild->weights->alert_range
                                                         : unit_of(world, piece)->sight;
    EACH (const Civ, civ, world->civs) {
        if (civ->facts.pieces.count == 0 || !may_attack(world, id_of_civ(world, civ), piece->civ))
            continue;
        EACH_PIECE_OF (enemy, world, civ) {
            int32_t away = distance(world, enemy->hex, hex);
            if (away <= radius && piece_is_group(enemy))
                deepest = most(deepest, enemy_reach(world, enemy, piece, hex) + 1 - away);
        }
    }
    return deepest;
}

/* The hexes by which a group would be within the range of an enemy city; 0 if it is not. */
static int32_t depth_in_city_range(const World *world, const Piece *piece, Hex hex)
{
    int32_t deepest = 0;
    if (piece_is_group(piece))
        EACH_CITY (city, world) {
            int32_t away = distance(world, hex, city->hex);
            if (away <= MAX_SIGHT && may_attack(world, city->civ, piece->civ))
                deepest = most(deepest, city_range(world, city) + 1 - away);
        }
    return deepest;
}

/* The danger map is as the turn began, and spares a look around until the piece has moved. */
bool is_exposed(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    bool calm = !piece->acted && autobuild->turn->danger.at[hex] <= 0;
    return ((!calm && depth_in_enemy_reach(autobuild, piece, hex) > 0) ||
            depth_in_city_range(autobuild->world, piece, hex) > 0) &&
           !is_sheltered(autobuild, piece, hex);
}

/* Of being caught on an exposed hex. Any soldiers are some cover, and at the very edge of an
 * enemy's reach rough ground may yet stop it. */
static int64_t risk_of_capture(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const Piece *cover = piece_is_group(piece) ? NULL : group_at(autobuild->world, hex);
    return (int64_t)NUMBER_LIMIT * (cover ? 1
                                          : 2 + depth_in_enemy_reach(autobuild, piece, hex) +
                                                depth_in_city_range(autobuild->world, piece, hex));
}

bool take_shelter(AutobuildTurn *autobuild, PieceId id)
{
    const World *world = autobuild->world;
    const Piece *piece = piece_of(world, id);
    if (piece->moves <= 0 || !is_exposed(autobuild, piece, piece->hex))
        return false;
    Mover mover = mover_of(world, piece);
    CityId home = nearest_city(world, piece->hex, civ_bit(piece->civ));
    Hex best = piece->hex;
    int64_t least_risk = INT64_MAX;
    const IdList *reach = paths_reach(autobuild->turn->paths, world, &mover, 1);
    EACH_ID (hex, *reach) {
        if (!civ_explored(world, piece->civ, hex) || !can_stop(world, &mover, hex))
            continue;
        int64_t risk = home == NONE ? 0 : distance(world, hex, city_of(world, home)->hex);
        risk += is_sheltered(autobuild, piece, hex) ? 0 : autobuild->turn->danger.at[hex];
        if (risk < least_risk && is_exposed(autobuild, piece, hex))
            risk += risk_of_capture(autobuild, piece, hex);
        if (risk < least_risk) {
            least_risk = risk;
            best = hex;
        }
    }
    if (best != piece->hex)
        turn_follow(autobuild->turn, id, best);
    return true;
}

/* The hex at the end of the way, or NONE. */
static Hex search_path(AutobuildTurn *autobuild, const Mover *mover, Hex goal, int32_t within)
{
    int32_t away = distance(autobuild->world, mover->from, goal);
    int32_t turns = away + least(away + 1, DETOUR_TURNS);
    return paths_find(autobuild->turn->paths, autobuild->world, mover, goal, within, turns);
}

bool approach(AutobuildTurn *autobuild, PieceId piece, Hex goal, int32_t within)
{
    Mover mover = mover_of(autobuild->world, piece_of(autobuild->world, piece));
    Hex end = search_path(autobuild, &mover, goal, within);
    return end != NONE && end != mover.from && turn_follow(autobuild->turn, piece, end);
}

static void mark_city_ranges(const World *world, CivId civ, int32_t *marks, int32_t mark)
{
    EACH_CITY (city, world)
        if (may_attack(world, city->civ, civ))
            EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
                marks[hex] = mark;
}

/* Cities shoot at groups, so a group goes round them. */
const IdList *errand_path(AutobuildTurn *autobuild, const PieceErrand *errand, const Mover *mover)
{
    Mover wary = *mover;
    int32_t *marks = mover->civilian ? NULL : turn_marks(autobuild->turn);
    wary.danger = marks;
    if (marks)
        mark_city_ranges(autobuild->world, mover->civ, marks, 1);
    Hex end = search_path(autobuild, &wary, errand->target, 0);
    if (marks)
        mark_city_ranges(autobuild->world, mover->civ, marks, 0);
    return end == NONE ? NULL : paths_trace(autobuild->turn->paths, end);
}

/* The furthest hex of this turn's part of a way on which the piece can safely stop, or NONE. */
static Hex safe_stop(const AutobuildTurn *autobuild, const Piece *piece, const Mover *mover,
                     const IdList *way)
{
    for (int32_t i = way->count - 1; i >= 0; i--) {
        Hex hex = way->items[i];
        if (paths_turns(autobuild->turn->paths, hex) <= 1 &&
            can_stop(autobuild->world, mover, hex) && !is_exposed(autobuild, piece, hex))
            return hex;
    }
    return NONE;
}

/* Along the last search's way, a hex at a time: each may bring an enemy into sight while there are
 * still moves to get away with. True if it moved. */
static bool walk_warily(AutobuildTurn *autobuild, const Piece *piece, const Mover *mover, Hex stop)
{
    PieceId id = id_of_piece(autobuild->world, piece);
    const IdList *way = paths_trace(autobuild->turn->paths, stop);
    int32_t walked = 0;
    for (int32_t end = 1; end <= way->count; end++) {
        if (!can_stop(autobuild->world, mover, way->items[end - 1]))
            continue;
        const IdList leg = {way->items + walked, end - walked, 0};
        if ((walked > 0 && is_exposed(autobuild, piece_of(autobuild->world, id), stop)) ||
            !turn_order(autobuild->turn, (Command){COMMAND_MOVE, .piece = id, .path = &leg}))
            break;
        walked = end;
    }
    return walked > 0;
}

bool errand_travel(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    const Piece *piece = piece_of(world, errand->piece);
    if (piece->hex == errand->target || piece->moves <= 0)
        return piece->hex == errand->target;
    Mover mover = mover_of(world, piece);
    const IdList *way = errand_path(autobuild, errand, &mover);
    Hex stop = way ? safe_stop(autobuild, piece, &mover, way) : NONE;
    if (stop != NONE && walk_warily(autobuild, piece, &mover, stop)) {
        return !take_shelter(autobuild, errand->piece) &&
               piece_of(world, errand->piece)->hex == errand->target;
    }
    if (way)
        errand_count_delay(autobuild, errand);
    else
        errand_give_up(autobuild, errand, autobuild->weights->shun_turns);
    return false;
}
