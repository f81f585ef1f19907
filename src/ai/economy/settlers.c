/* A settler picks a site, borrows an escort and walks there in its company. */
#include "ai/economy/city_sites.h"
#include "ai/economy/civilian_travel.h"
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"

static bool is_available_group(const AutobuildTurn *autobuild, const Piece *group)
{
    return turn_can_use(autobuild->turn, id_of_piece(autobuild->world, group)) && group->wave == 0;
}

static bool could_escort(const AutobuildTurn *autobuild, const Piece *group)
{
    const World *world = autobuild->world;
    return is_available_group(autobuild, group) && group_is_idle(world, group) &&
           !piece_is_naval(world, group) && group->health >= world->rules->tactics.rest_health;
}

/* The settler keeps the one that it has, even through a fight. Otherwise the nearest will do, if it
 * is not a mere handful. */
static PieceId find_escort(const AutobuildTurn *autobuild, const PieceErrand *errand)
{
    const World *world = autobuild->world;
    Hex here = piece_of(world, errand->piece)->hex;
    PieceId best = NONE;
    int32_t nearest = autobuild->weights->escort_range + 1;
    const Piece *escort = kept_piece(world, errand->escort, errand->escort_serial);
    if (escort && distance(world, here, escort->hex) < nearest &&
        is_available_group(autobuild, escort))
        return errand->escort;
    EACH_ID (id, autobuild->civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        int32_t away = distance(world, here, group->hex);
        if (away < nearest && group->soldiers >= world->rules->combat.line_soldiers &&
            could_travel(world, autobuild->civ, group->hex, here) &&
            could_escort(autobuild, group)) {
            nearest = away;
            best = id;
        }
    }
    return best;
}

/* An escort will not lead its settler among enemies that outweigh it. */
static bool escort_can_hold(const AutobuildTurn *autobuild, const Piece *escort, Hex hex)
{
    return autobuild->turn->danger.at[hex] <= group_power(autobuild->world, escort) * 3 / 2;
}

/* The furthest hex toward the site that both can reach this turn, or NONE. */
static Hex escort_meeting_hex(AutobuildTurn *autobuild, const PieceErrand *errand)
{
    enum { MOST_STEPS = 16 };
    const World *world = autobuild->world;
    Paths *paths = autobuild->turn->paths;
    Mover mover = mover_of(world, piece_of(world, errand->piece));
    const IdList *way = errand_path(autobuild, errand, &mover);
    Hex stops[MOST_STEPS];
    int32_t count = 0;
    for (int32_t i = 0; way && i < least(way->count, MOST_STEPS); i++)
        if (paths_turns(paths, way->items[i]) <= 1 && can_stop(world, &mover, way->items[i]))
            stops[count++] = way->items[i];

    const Piece *escort = piece_of(world, errand->escort);
    mover = mover_of(world, escort);
    paths_reach(paths, world, &mover, 1);
    while (count-- > 0)
        if (paths_reached(paths, stops[count]) && can_stop(world, &mover, stops[count]) &&
            escort_can_hold(autobuild, escort, stops[count]))
            return stops[count];
    return NONE;
}

/* The escort goes first, so that whatever stops it short stops the settler there too. */
static bool march_together(AutobuildTurn *autobuild, PieceErrand *errand)
{
    Hex hex = escort_meeting_hex(autobuild, errand);
    if (hex == NONE)
        return false;
    turn_follow(autobuild->turn, errand->escort, hex);
    hex = piece_of(autobuild->world, errand->escort)->hex;
    return approach(autobuild, errand->piece, hex, 0);
}

/* False if the escort came no nearer. */
static bool escort_closes_in(AutobuildTurn *autobuild, const PieceErrand *errand)
{
    const World *world = autobuild->world;
    Hex hex = piece_of(world, errand->piece)->hex;
    int32_t gap = distance(world, piece_of(world, errand->escort)->hex, hex);
    return approach(autobuild, errand->escort, hex, group_at(world, hex) ? 1 : 0) &&
           distance(world, piece_of(world, errand->escort)->hex, hex) < gap;
}

/* At home the settler starts out alone. Abroad it waits for an escort that is catching up. */
static void travel_escorted(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    turn_claim(autobuild->turn, errand->escort);
    if (!march_together(autobuild, errand)) {
        const Piece *settler = piece_of(world, errand->piece);
        bool abroad = tile_at(world, settler->hex)->owner != settler->civ;
        bool waits = abroad && escort_closes_in(autobuild, errand);
        if (!take_shelter(autobuild, errand->piece) && !waits)
            errand_travel(autobuild, errand);
        escort_closes_in(autobuild, errand);
    }
}

/* So short a trip that nothing now out of sight is likely to catch it. */
static bool way_is_safe(const AutobuildTurn *autobuild, const PieceErrand *errand)
{
    const Piece *settler = piece_of(autobuild->world, errand->piece);
    return distance(autobuild->world, settler->hex, errand->target) <=
               2 * unit_of(autobuild->world, settler)->moves &&
           civ_sees(autobuild->world, settler->civ, errand->target) &&
           autobuild->turn->danger.at[errand->target] <= 0;
}

static void move_settler(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    errand->escort = find_escort(autobuild, errand);
    if (errand->escort != NONE) {
        errand->escort_serial = piece_of(world, errand->escort)->tag.serial;
        travel_escorted(autobuild, errand);
        return;
    }
    bool waits = world->turn < errand->since + autobuild->weights->escort_wait &&
                 !way_is_safe(autobuild, errand) &&
                 city_at(world, piece_of(world, errand->piece)->hex);
    if (!waits && !take_shelter(autobuild, errand->piece))
        errand_travel(autobuild, errand);
}

static bool found_city(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const Piece *settler = piece_of(autobuild->world, errand->piece);
    if (settler->hex != errand->target || settler->moves <= 0)
        return false;
    if (!turn_order(autobuild->turn, (Command){COMMAND_FOUND, .piece = errand->piece})) {
        errand_give_up(autobuild, errand, autobuild->weights->shun_turns);
        return false;
    }
    errand_set(errand, NONE, NO_JOB);
    autobuild->forecast_current = false;
    autobuild->mind->survey_due = 0;
    return true;
}

/* Whether the site for which a settler was built is still free, and within its walk. */
static bool planned_site_still_suits(AutobuildTurn *autobuild, const Piece *settler)
{
    const CitySite *site = &autobuild->mind->homestead;
    Mover mover = mover_of(autobuild->world, settler);
    return site->worth > 0 && autobuild->world->turn < autobuild->mind->survey_due &&
           site_is_free(current_forecast(autobuild), site->hex, settler) &&
           paths_find(autobuild->turn->paths, autobuild->world, &mover, site->hex, 0,
                      autobuild->weights->settle_turns) != NONE;
}

static void choose_site(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    const Piece *settler = piece_of(world, errand->piece);
    int32_t age = world->turn - errand->since;
    errand->target =
        age == 0 && planned_site_still_suits(autobuild, settler)
            ? autobuild->mind->homestead.hex
            : site_for_settler(current_forecast(autobuild), autobuild->turn, settler, age);
    if (errand->target != NONE)
        errand->waited = 0;
    autobuild->mind->survey_due = 0;
}

/* One that has long been hemmed in, out in the open, is no safer for waiting. */
static bool should_risk_a_run(AutobuildTurn *autobuild, PieceErrand *errand)
{
    const World *world = autobuild->world;
    if (errand->waited == 0 || world->turn - errand->since < 2 * autobuild->weights->patience ||
        city_at(world, piece_of(world, errand->piece)->hex) ||
        find_escort(autobuild, errand) != NONE ||
        !approach(autobuild, errand->piece, errand->target, 0))
        return false;
    errand->waited = 0;
    return true;
}

void play_settler(AutobuildTurn *autobuild, PieceId settler)
{
    PieceErrand *errand = errand_of(autobuild, settler);
    if (errand->target == NONE ||
        check_city_site(autobuild->world, autobuild->turn->id, errand->target))
        choose_site(autobuild, errand);
    if (errand->target == NONE) {
        /* A shunned site may come free again. After that, it is only a prize for raiders. */
        if (!take_shelter(autobuild, settler) && ++errand->waited > autobuild->weights->patience &&
            autobuild->civ->facts.cities.count > 0)
            turn_order(autobuild->turn, (Command){COMMAND_DISBAND, .piece = settler});
        return;
    }
    if (found_city(autobuild, errand) || errand->target == NONE)
        return;
    if (should_risk_a_run(autobuild, errand)) {
        found_city(autobuild, errand);
        return;
    }
    Hex start = piece_of(autobuild->world, settler)->hex;
    int32_t waited = errand->waited;
    move_settler(autobuild, errand);
    /* Cowering counts as being held up, but waiting at home for an escort does not. */
    const Piece *piece = piece_of(autobuild->world, settler);
    if (piece->hex == start && errand->waited == waited && is_exposed(autobuild, piece, start))
        errand_count_delay(autobuild, errand);
    found_city(autobuild, errand);
}
