#include "economy_civilian_travel.h"

enum {
    DETOUR_TURNS = 5 /* the most allowed on a way, beyond a turn for each hex */
};

void old_errand_set(Errand *errand, Hex target, Job job)
{
    errand->target = target;
    errand->job = job;
    errand->waited = 0;
}

/* Errands are kept oldest piece first. */
static int compare_errands(const void *left, const void *right)
{
    const Errand *a = left, *b = right;
    int order = compare_numbers(a->serial, b->serial);
    return order ? order : compare_numbers(a->piece, b->piece);
}

Errand *old_errand_of(Steward *steward, PieceId piece)
{
    RealmMind *mind = steward->mind;
    int32_t serial = piece_of(steward->world, piece)->tag.serial;
    const Errand fresh = {piece, serial, NONE, NO_JOB, steward->world->turn, .escort = NONE};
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

static void shun(Steward *steward, Hex hex, int32_t radius, int32_t turns)
{
    if (hex != NONE)
        ARRAY_PUSH(steward->mind->shunned, (Shunned){hex, radius, steward->world->turn + turns});
}

void old_errand_give_up(Steward *steward, Errand *errand, int32_t turns)
{
    Role role = unit_of(steward->world, piece_of(steward->world, errand->piece))->role;
    shun(steward, errand->target, role == ROLE_WORKER ? 0 : steward->weights->haunt_radius, turns);
    old_errand_set(errand, NONE, NO_JOB);
}

void old_errand_hold_up(Steward *steward, Errand *errand)
{
    const OldAutobuildRules *weights = steward->weights;
    if (++errand->waited >= weights->patience)
        old_errand_give_up(steward, errand,
                           errand->job.kind == JOB_NONE ? weights->shun_turns : weights->patience);
}

void old_forget_old_errands(Steward *steward)
{
    RealmMind *mind = steward->mind;
    for (int32_t i = mind->errands.count - 1; i >= 0; i--) {
        const Errand *errand = &mind->errands.items[i];
        const Piece *piece = kept_piece(steward->world, errand->piece, errand->serial);
        bool lost = !piece || piece->civ != steward->turn->id;
        if (lost)
            shun(steward, errand->target, steward->weights->haunt_radius,
                 steward->weights->shun_turns);
        if (lost || !(steward->whole_realm || piece->stance == STANCE_AUTOMATE ||
                      piece->stance == STANCE_EXPLORE))
            ARRAY_REMOVE(mind->errands, i);
    }
    /* A save may hold them in any order. */
    if (mind->errands.count > 1)
        qsort(mind->errands.items, (size_t)mind->errands.count, sizeof(Errand), compare_errands);
    for (int32_t i = mind->shunned.count - 1; i >= 0; i--)
        if (mind->shunned.items[i].until <= steward->world->turn)
            ARRAY_REMOVE(mind->shunned, i);
}

bool old_hex_is_spoken_for(const RealmMind *mind, Hex hex, PieceId piece)
{
    EACH (const Shunned, shunned, mind->shunned)
        if (shunned->hex == hex && shunned->radius == 0)
            return true;
    EACH (const Errand, errand, mind->errands)
        if (errand->target == hex && errand->piece != piece)
            return true;
    return false;
}

bool old_hex_is_haunted(const World *world, const RealmMind *mind, Hex hex)
{
    EACH (const Shunned, shunned, mind->shunned)
        if (shunned->radius > 0 && distance(world, shunned->hex, hex) <= shunned->radius)
            return true;
    return false;
}

/* A group that is likely to be on its hex still when the enemy moves. One that has had its turn, as
 * an escort has, is sure to be. */
static bool stands_guard(const Steward *steward, const Piece *group)
{
    if (!group || group->civ != steward->turn->id || group->wave != 0 ||
        unit_of(steward->world, group)->role != ROLE_SOLDIER)
        return false;
    if (!old_turn_can_use(steward->turn, id_of_piece(steward->world, group)))
        return true;
    return group->post != NONE ? post_of(steward->world, group)->hex == group->hex
                               : group->stance == STANCE_FORTIFY;
}

static bool is_sheltered(const Steward *steward, const Piece *piece, Hex hex)
{
    const Tile *tile = tile_at(steward->world, hex);
    return (tile->site == SITE_CITY && tile->owner == piece->civ) ||
           (!piece_is_group(piece) && stands_guard(steward, group_at(steward->world, hex)));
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
static int32_t exposure(const Steward *steward, const Piece *piece, Hex hex)
{
    const World *world = steward->world;
    int32_t deepest = 0;
    /* Where the danger map has nothing, only the piece itself can have found an enemy. */
    int32_t radius = steward->turn->danger.at[hex] > 0 ? steward->weights->alert_range
                                                       : unit_of(world, piece)->sight;
    EACH_WITHIN (near, world->grid, hex, radius) {
        const Piece *enemy = group_at(world, near);
        if (enemy && enemy->civ != piece->civ && civ_sees(world, piece->civ, near) &&
            may_attack(world, enemy->civ, piece->civ))
            deepest = most(deepest,
                           enemy_reach(world, enemy, piece, hex) + 1 - distance(world, near, hex));
    }
    return deepest;
}

/* An enemy's borders give away a city that may be out of sight, and cities shoot at groups. */
static bool city_can_strike(const World *world, const Piece *piece, Hex hex)
{
    if (!piece_is_group(piece))
        return false;
    EACH_WITHIN (near, world->grid, hex, 1) {
        CivId owner = known_tile(world, piece->civ, near)->owner;
        if (owner != NONE && civ_explored(world, piece->civ, near) &&
            may_attack(world, owner, piece->civ))
            return true;
    }
    return false;
}

/* The danger map is as the turn began, and spares a look around until the piece has moved. */
bool old_is_exposed(const Steward *steward, const Piece *piece, Hex hex)
{
    bool calm = !piece->acted && steward->turn->danger.at[hex] <= 0;
    return ((!calm && exposure(steward, piece, hex) > 0) ||
            city_can_strike(steward->world, piece, hex)) &&
           !is_sheltered(steward, piece, hex);
}

/* The hexes by which a group would be within the range of the nearest enemy city that it knows. */
static int32_t depth_under_walls(const Steward *steward, const Piece *piece, Hex hex)
{
    const World *world = steward->world;
    const City *city =
        piece_is_group(piece) ? old_turn_nearest_enemy_city(steward->turn, hex) : NULL;
    return city ? most(0, city_range(world, city) + 1 - distance(world, hex, city->hex)) : 0;
}

/* Of being caught on an exposed hex. Any soldiers are some cover, and at the very edge of an
 * enemy's reach rough ground may yet stop it. */
static int64_t risk_of_capture(const Steward *steward, const Piece *piece, Hex hex)
{
    const Piece *cover = piece_is_group(piece) ? NULL : group_at(steward->world, hex);
    return (int64_t)NUMBER_LIMIT *
           (cover ? 1 : 2 + exposure(steward, piece, hex) + depth_under_walls(steward, piece, hex));
}

bool old_take_shelter(Steward *steward, PieceId id)
{
    const World *world = steward->world;
    const Piece *piece = piece_of(world, id);
    if (piece->moves <= 0 || !old_is_exposed(steward, piece, piece->hex))
        return false;
    Mover mover = mover_of(world, piece);
    CityId home = nearest_city(world, piece->hex, civ_bit(piece->civ));
    Hex best = piece->hex;
    int64_t least_risk = INT64_MAX;
    const IdList *reach = paths_reach(steward->turn->paths, world, &mover, 1);
    EACH_ID (hex, *reach) {
        if (!civ_explored(world, piece->civ, hex) || !can_stop(world, &mover, hex))
            continue;
        int64_t risk = home == NONE ? 0 : distance(world, hex, city_of(world, home)->hex);
        risk += is_sheltered(steward, piece, hex) ? 0 : steward->turn->danger.at[hex];
        if (risk < least_risk && old_is_exposed(steward, piece, hex))
            risk += risk_of_capture(steward, piece, hex);
        if (risk < least_risk) {
            least_risk = risk;
            best = hex;
        }
    }
    if (best != piece->hex)
        old_turn_follow(steward->turn, id, best);
    return true;
}

/* The hex at the end of the way, or NONE. */
static Hex search_way(Steward *steward, const Mover *mover, Hex goal, int32_t within)
{
    int32_t away = distance(steward->world, mover->from, goal);
    int32_t turns = away + least(away + 1, DETOUR_TURNS);
    return paths_find(steward->turn->paths, steward->world, mover, goal, within, turns);
}

bool old_approach(Steward *steward, PieceId piece, Hex goal, int32_t within)
{
    Mover mover = mover_of(steward->world, piece_of(steward->world, piece));
    Hex end = search_way(steward, &mover, goal, within);
    return end != NONE && end != mover.from && old_turn_follow(steward->turn, piece, end);
}

const IdList *old_errand_way(Steward *steward, const Errand *errand, const Mover *mover)
{
    Hex end = search_way(steward, mover, errand->target, 0);
    return end == NONE ? NULL : paths_trace(steward->turn->paths, end);
}

/* The furthest hex of this turn's part of a way on which the piece can safely stop, or NONE. */
static Hex safe_stop(const Steward *steward, const Piece *piece, const Mover *mover,
                     const IdList *way)
{
    for (int32_t i = way->count - 1; i >= 0; i--) {
        Hex hex = way->items[i];
        if (paths_turns(steward->turn->paths, hex) <= 1 && can_stop(steward->world, mover, hex) &&
            !old_is_exposed(steward, piece, hex))
            return hex;
    }
    return NONE;
}

/* Along the last search's way, a hex at a time: each may bring an enemy into sight while there are
 * still moves to get away with. True if it moved. */
static bool walk_warily(Steward *steward, const Piece *piece, const Mover *mover, Hex stop)
{
    PieceId id = id_of_piece(steward->world, piece);
    const IdList *way = paths_trace(steward->turn->paths, stop);
    int32_t walked = 0;
    for (int32_t end = 1; end <= way->count; end++) {
        if (!can_stop(steward->world, mover, way->items[end - 1]))
            continue;
        const IdList leg = {way->items + walked, end - walked, 0};
        if ((walked > 0 && old_is_exposed(steward, piece_of(steward->world, id), stop)) ||
            !old_turn_order(steward->turn, (Command){COMMAND_MOVE, .piece = id, .path = &leg}))
            break;
        walked = end;
    }
    return walked > 0;
}

bool old_errand_travel(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    const Piece *piece = piece_of(world, errand->piece);
    if (piece->hex == errand->target || piece->moves <= 0)
        return piece->hex == errand->target;
    Mover mover = mover_of(world, piece);
    const IdList *way = old_errand_way(steward, errand, &mover);
    Hex stop = way ? safe_stop(steward, piece, &mover, way) : NONE;
    if (stop != NONE && walk_warily(steward, piece, &mover, stop)) {
        return !old_take_shelter(steward, errand->piece) &&
               piece_of(world, errand->piece)->hex == errand->target;
    }
    if (way)
        old_errand_hold_up(steward, errand);
    else
        old_errand_give_up(steward, errand, steward->weights->shun_turns);
    return false;
}
