/* An explorer makes for ruins, and otherwise for the edge of the known world, nearest home first.
 * With nothing left to find, a scout watches the nearest enemy if its skill does that, and
 * otherwise ground that nobody sees: camps appear only there. */
#include "ai/economy/civilian_travel.h"

enum {
    FIRST_LOOK = 4, /* hexes; the search doubles this until it finds something */
    STEP_SCORE = 2, /* a score is counted in unexplored hexes */
    CROSSING_SCORE = 15,
    BORDER_SCORE = 12 /* an enemy's borders give away a city */
};

typedef struct {
    Hex hex;
    int32_t score;
} ScoredHex;

static bool has_ruin_for(const World *world, const Piece *piece, Hex hex)
{
    return tile_at(world, hex)->site == SITE_RUIN && piece_is_group(piece);
}

static bool is_worth_a_visit(const World *world, const Piece *piece, Hex hex)
{
    return civ_explored(world, piece->civ, hex) && hex != piece->hex &&
           (borders_the_unknown(world, piece->civ, hex) || has_ruin_for(world, piece, hex));
}

static bool could_stand_on(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const World *world = autobuild->world;
    const TerrainRule *terrain = terrain_at(world, hex);
    Site site = tile_at(world, hex)->site;
    if (terrain->impassable || site == SITE_CITY || site == SITE_CAMP)
        return false;
    if (piece_is_naval(world, piece))
        return terrain->water &&
               (same_region(world, piece->hex, hex) || city_at(world, piece->hex));
    return could_travel(world, autobuild->civ, piece->hex, hex);
}

static bool is_vacant(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const World *world = autobuild->world;
    return !group_at(world, hex) &&
           !hex_is_reserved(autobuild->mind, hex, id_of_piece(world, piece)) &&
           !hex_is_near_recent_loss(world, autobuild->mind, hex) &&
           !is_exposed(autobuild, piece, hex);
}

static int32_t unexplored_around(const World *world, CivId civ, Hex centre)
{
    int32_t count = 0;
    EACH_WITHIN (hex, world->grid, centre, 2)
        count += !civ_explored(world, civ, hex);
    return count;
}

static int32_t visit_score(const AutobuildTurn *autobuild, const Piece *piece, Hex hex)
{
    const World *world = autobuild->world;
    CityId capital = autobuild->civ->capital;
    int32_t score = has_ruin_for(world, piece, hex) ? autobuild->weights->ruin_score : 0;
    score += unexplored_around(world, piece->civ, hex);
    if (are_enemies(world, piece->civ, tile_at(world, hex)->owner))
        score += BORDER_SCORE;
    score -= STEP_SCORE * most(distance(world, piece->hex, hex), unit_of(world, piece)->moves);
    if (capital != NONE)
        score -= distance(world, city_of(world, capital)->hex, hex);
    if (terrain_at(world, hex)->water != piece_is_naval(world, piece))
        score -= CROSSING_SCORE;
    return score + STEP_SCORE * terrain_at(world, hex)->elevation;
}

static Hex best_hex_to_explore(const AutobuildTurn *autobuild, const Piece *piece, Hex centre,
                               int32_t radius)
{
    const World *world = autobuild->world;
    ScoredHex best = {NONE, INT32_MIN};
    EACH_WITHIN (hex, world->grid, centre, radius) {
        if (!is_worth_a_visit(world, piece, hex) || !could_stand_on(autobuild, piece, hex))
            continue;
        int32_t score = visit_score(autobuild, piece, hex);
        if (score > best.score && is_vacant(autobuild, piece, hex))
            best = (ScoredHex){hex, score};
    }
    return best.hex;
}

/* Now and then a realm's scout turns back for land that could be settled, unless it has a ruin in
 * sight. */
static Hex unless_needed_at_home(const AutobuildTurn *autobuild, const Piece *piece, Hex target)
{
    const World *world = autobuild->world;
    CityId home = nearest_city(world, target, civ_bit(piece->civ));
    int32_t range = autobuild->weights->settle_range;
    if (!autobuild->whole_realm || !review_is_due(autobuild) || home == NONE ||
        has_ruin_for(world, piece, target) ||
        distance(world, target, city_of(world, home)->hex) <= range * 3 / 2)
        return target;
    Hex nearer =
        best_hex_to_explore(autobuild, piece, city_of(world, autobuild->civ->capital)->hex, range);
    return nearer == NONE ? target : nearer;
}

static Hex find_explore_target(const AutobuildTurn *autobuild, const Piece *piece)
{
    int32_t range = autobuild->weights->scout_range;
    for (int32_t radius = FIRST_LOOK; radius < 2 * most(range, FIRST_LOOK); radius *= 2) {
        Hex target = best_hex_to_explore(autobuild, piece, piece->hex, least(radius, range));
        if (target != NONE)
            return unless_needed_at_home(autobuild, piece, target);
    }
    return NONE;
}

/* A target a few turns off is chosen again on the way, as ruins come in sight. */
static bool keeps_target(const AutobuildTurn *autobuild, const Piece *piece,
                         const PieceErrand *errand)
{
    const World *world = autobuild->world;
    if (errand->target == NONE || !is_worth_a_visit(world, piece, errand->target))
        return false;
    if (has_ruin_for(world, piece, errand->target))
        return true;
    EACH_WITHIN (hex, world->grid, piece->hex, FIRST_LOOK)
        if (has_ruin_for(world, piece, hex))
            return false;
    return true;
}

/* True if the piece ran or is resting. */
static bool flee_or_rest(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const Piece *piece = piece_of(autobuild->world, errand->piece);
    if (take_shelter(autobuild, errand->piece)) {
        errand_give_up(autobuild, errand, autobuild->weights->shun_turns);
        return true;
    }
    return piece_is_group(piece) && piece->health < autobuild->world->rules->tactics.rest_health &&
           piece_healing(autobuild->world, piece) > 0;
}

static bool explore(AutobuildTurn *autobuild, PieceErrand *errand)
{
    enum { LEGS = 2 }; /* with moves left at one target, the piece starts for another */
    for (int32_t leg = 0; leg < LEGS; leg++) {
        const Piece *piece = piece_of(autobuild->world, errand->piece);
        if (piece->moves <= 0)
            break;
        if (!keeps_target(autobuild, piece, errand))
            errand_set(errand, find_explore_target(autobuild, piece), NO_JOB);
        if (errand->target == NONE)
            return leg > 0;
        if (!errand_travel(autobuild, errand) && errand->target != NONE)
            break;
    }
    return true;
}

bool play_explorer(AutobuildTurn *autobuild, PieceId piece)
{
    PieceErrand *errand = errand_of(autobuild, piece);
    return flee_or_rest(autobuild, errand) || explore(autobuild, errand);
}

static int32_t unseen_hexes_in_sight_of(const World *world, const Piece *scout, Hex post)
{
    int32_t count = 0;
    int32_t sight = piece_sight(world, scout);
    EACH_WITHIN (hex, world->grid, post, sight)
        count += !civ_sees(world, scout->civ, hex) && civ_explored(world, scout->civ, hex) &&
                 !terrain_at(world, hex)->water && in_line_of_sight(world, post, hex, sight);
    return count;
}

static Hex find_lookout(const AutobuildTurn *autobuild, const Piece *scout)
{
    const World *world = autobuild->world;
    CityId home = nearest_city(world, scout->hex, civ_bit(scout->civ));
    ScoredHex best = {NONE, 0};
    if (home == NONE)
        return NONE;
    EACH_WITHIN (hex, world->grid, city_of(world, home)->hex, autobuild->weights->lookout_range) {
        if (!civ_explored(world, scout->civ, hex) || terrain_at(world, hex)->water ||
            tile_at(world, hex)->owner != NONE || !could_stand_on(autobuild, scout, hex))
            continue;
        int32_t score = unseen_hexes_in_sight_of(world, scout, hex);
        if (score > best.score && is_vacant(autobuild, scout, hex))
            best = (ScoredHex){hex, score};
    }
    return best.hex;
}

/* High ground near the enemy city that is nearest home, on the side that its armies leave by. */
static Hex find_watch_post(const AutobuildTurn *autobuild, const Piece *scout)
{
    const World *world = autobuild->world;
    if (autobuild->turn->skill->scouts == 0 || autobuild->civ->capital == NONE)
        return NONE;
    Hex home = city_of(world, autobuild->civ->capital)->hex;
    const City *city = turn_nearest_enemy_city(autobuild->turn, home);
    ScoredHex best = {NONE, INT32_MIN};
    if (!city)
        return NONE;
    EACH_WITHIN (hex, world->grid, city->hex, autobuild->weights->lookout_range) {
        int32_t score =
            STEP_SCORE * (terrain_at(world, hex)->elevation - distance(world, hex, city->hex)) -
            distance(world, hex, home);
        if (score > best.score && civ_explored(world, scout->civ, hex) &&
            !terrain_at(world, hex)->water && could_stand_on(autobuild, scout, hex) &&
            (hex == scout->hex || is_vacant(autobuild, scout, hex)))
            best = (ScoredHex){hex, score};
    }
    return best.hex;
}

/* The oldest of several watches the enemy, once the realm is no longer young. */
static bool is_watcher(const AutobuildTurn *autobuild, PieceId scout)
{
    const World *world = autobuild->world;
    int32_t scouts = 0;
    EACH_ID (id, autobuild->civ->facts.pieces)
        if (unit_of(world, piece_of(world, id))->role == ROLE_SCOUT && scouts++ == 0 && id != scout)
            return false;
    return scouts > 1 && world->turn >= paced(world, autobuild->weights->last_scout);
}

/* A skill that keeps no scouts is content once it is grown and has found an enemy. */
static bool still_explores(const AutobuildTurn *autobuild, PieceId scout)
{
    const World *world = autobuild->world;
    return autobuild->turn->skill->scouts > 0 ||
           world->turn < paced(world, 2 * autobuild->weights->last_scout) ||
           !turn_nearest_enemy_city(autobuild->turn, piece_of(world, scout)->hex);
}

/* Explores if it can, and otherwise picks a post to keep for a while. True if it explored. */
static bool explore_or_pick_post(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    Hex kept = errand->resume > 0 ? errand->target : NONE;
    errand->resume = 0;
    Hex post = is_watcher(autobuild, errand->piece)
                   ? find_watch_post(autobuild, piece_of(world, errand->piece))
                   : NONE;
    if (post == NONE && still_explores(autobuild, errand->piece) && explore(autobuild, errand))
        return true;
    const Piece *scout = piece_of(world, errand->piece);
    if (post == NONE)
        post = find_watch_post(autobuild, scout);
    if (post == NONE)
        post = kept != NONE ? kept : find_lookout(autobuild, scout);
    errand_set(errand, post, NO_JOB);
    errand->resume = world->turn + 2 * review_period(autobuild);
    return false;
}

void play_scout(AutobuildTurn *autobuild, PieceId id)
{
    const World *world = autobuild->world;
    PieceErrand *errand = errand_of(autobuild, id);
    if (flee_or_rest(autobuild, errand) ||
        (world->turn >= errand->resume && explore_or_pick_post(autobuild, errand)))
        return;
    if (errand->target != NONE && errand_travel(autobuild, errand) &&
        piece_of(world, id)->stance != STANCE_FORTIFY)
        turn_order(autobuild->turn,
                   (Command){COMMAND_STANCE, .piece = id, .stance = STANCE_FORTIFY});
}
