/* A settler picks a site, borrows an escort and walks there in its company. */
#include "economy_city_sites.h"
#include "economy_civilian_travel.h"
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"

static bool is_at_hand(const Steward *steward, const Piece *group)
{
    return old_turn_can_use(steward->turn, id_of_piece(steward->world, group)) && group->wave == 0;
}

static bool could_escort(const Steward *steward, const Piece *group)
{
    const World *world = steward->world;
    return is_at_hand(steward, group) && group_is_idle(world, group) &&
           !piece_is_naval(world, group) && group->health >= OLD_TACTICS.rules.rest_health;
}

/* It keeps the one that it has, even through a old_fight. Otherwise the nearest will do, if it is
 * not a mere handful. */
static PieceId find_escort(const Steward *steward, const Errand *errand)
{
    const World *world = steward->world;
    Hex here = piece_of(world, errand->piece)->hex;
    PieceId best = NONE;
    int32_t nearest = steward->weights->escort_range + 1;
    const Piece *escort = kept_piece(world, errand->escort, errand->escort_serial);
    if (escort && distance(world, here, escort->hex) < nearest && is_at_hand(steward, escort))
        return errand->escort;
    EACH_ID (id, steward->civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        int32_t away = distance(world, here, group->hex);
        if (away < nearest && group->soldiers >= world->rules->combat.line_soldiers &&
            could_travel(world, steward->civ, group->hex, here) && could_escort(steward, group)) {
            nearest = away;
            best = id;
        }
    }
    return best;
}

/* An escort will not lead its settler among enemies that outweigh it. */
static bool escort_can_hold(const Steward *steward, const Piece *escort, Hex hex)
{
    return steward->turn->danger.at[hex] <= group_power(steward->world, escort) * 3 / 2;
}

/* The furthest hex toward the site that both can reach this turn, or NONE. */
static Hex meeting_hex(Steward *steward, const Errand *errand)
{
    enum { MOST_STEPS = 16 };
    const World *world = steward->world;
    Paths *paths = steward->turn->paths;
    Mover mover = mover_of(world, piece_of(world, errand->piece));
    const IdList *way = old_errand_way(steward, errand, &mover);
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
            escort_can_hold(steward, escort, stops[count]))
            return stops[count];
    return NONE;
}

/* The escort goes first, so that whatever stops it short stops the settler there too. */
static bool march_together(Steward *steward, Errand *errand)
{
    Hex hex = meeting_hex(steward, errand);
    if (hex == NONE)
        return false;
    old_turn_follow(steward->turn, errand->escort, hex);
    hex = piece_of(steward->world, errand->escort)->hex;
    return old_approach(steward, errand->piece, hex, 0);
}

/* False if it came no nearer. */
static bool escort_closes_in(Steward *steward, const Errand *errand)
{
    const World *world = steward->world;
    Hex hex = piece_of(world, errand->piece)->hex;
    int32_t gap = distance(world, piece_of(world, errand->escort)->hex, hex);
    return old_approach(steward, errand->escort, hex, group_at(world, hex) ? 1 : 0) &&
           distance(world, piece_of(world, errand->escort)->hex, hex) < gap;
}

/* At home the settler starts out alone. Abroad it waits for an escort that is catching up. */
static void travel_escorted(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    old_turn_claim(steward->turn, errand->escort);
    if (!march_together(steward, errand)) {
        const Piece *settler = piece_of(world, errand->piece);
        bool abroad = tile_at(world, settler->hex)->owner != settler->civ;
        bool waits = abroad && escort_closes_in(steward, errand);
        if (!old_take_shelter(steward, errand->piece) && !waits)
            old_errand_travel(steward, errand);
        escort_closes_in(steward, errand);
    }
}

/* So short a trip that nothing now out of sight is likely to catch it. */
static bool way_is_safe(const Steward *steward, const Errand *errand)
{
    const Piece *settler = piece_of(steward->world, errand->piece);
    return distance(steward->world, settler->hex, errand->target) <=
               2 * unit_of(steward->world, settler)->moves &&
           civ_sees(steward->world, settler->civ, errand->target) &&
           steward->turn->danger.at[errand->target] <= 0;
}

static void travel(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    errand->escort = find_escort(steward, errand);
    if (errand->escort != NONE) {
        errand->escort_serial = piece_of(world, errand->escort)->tag.serial;
        travel_escorted(steward, errand);
        return;
    }
    bool waits = world->turn < errand->since + steward->weights->escort_wait &&
                 !way_is_safe(steward, errand) &&
                 city_at(world, piece_of(world, errand->piece)->hex);
    if (!waits && !old_take_shelter(steward, errand->piece))
        old_errand_travel(steward, errand);
}

static bool found_city(Steward *steward, Errand *errand)
{
    const Piece *settler = piece_of(steward->world, errand->piece);
    if (settler->hex != errand->target || settler->moves <= 0)
        return false;
    if (!old_turn_order(steward->turn, (Command){COMMAND_FOUND, .piece = errand->piece})) {
        old_errand_give_up(steward, errand, steward->weights->shun_turns);
        return false;
    }
    old_errand_set(errand, NONE, NO_JOB);
    steward->looked = false;
    steward->mind->survey_due = 0;
    return true;
}

/* Whether the site for which a settler was built is still free, and within its walk. */
static bool homestead_will_do(Steward *steward, const Piece *settler)
{
    const Homestead *homestead = &steward->mind->homestead;
    Mover mover = mover_of(steward->world, settler);
    return homestead->worth > 0 && steward->world->turn < steward->mind->survey_due &&
           old_site_is_free(old_steward_outlook(steward), homestead->hex, settler) &&
           paths_find(steward->turn->paths, steward->world, &mover, homestead->hex, 0,
                      steward->weights->settle_turns) != NONE;
}

static void choose_site(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    const Piece *settler = piece_of(world, errand->piece);
    int32_t age = world->turn - errand->since;
    errand->target =
        age == 0 && homestead_will_do(steward, settler)
            ? steward->mind->homestead.hex
            : old_site_for_settler(old_steward_outlook(steward), steward->turn, settler, age);
    if (errand->target != NONE)
        errand->waited = 0;
    steward->mind->survey_due = 0;
}

/* One that has long been hemmed in, out in the open, is no safer for waiting. */
static bool makes_a_dash(Steward *steward, Errand *errand)
{
    const World *world = steward->world;
    if (errand->waited == 0 || world->turn - errand->since < 2 * steward->weights->patience ||
        city_at(world, piece_of(world, errand->piece)->hex) ||
        find_escort(steward, errand) != NONE ||
        !old_approach(steward, errand->piece, errand->target, 0))
        return false;
    errand->waited = 0;
    return true;
}

void old_play_settler(Steward *steward, PieceId settler)
{
    Errand *errand = old_errand_of(steward, settler);
    if (errand->target == NONE ||
        check_city_site(steward->world, steward->turn->id, errand->target))
        choose_site(steward, errand);
    if (errand->target == NONE) {
        /* A shunned site may come free again. After that, it is only a prize for raiders. */
        if (!old_take_shelter(steward, settler) && ++errand->waited > steward->weights->patience &&
            steward->civ->facts.cities.count > 0)
            old_turn_order(steward->turn, (Command){COMMAND_DISBAND, .piece = settler});
        return;
    }
    if (found_city(steward, errand) || errand->target == NONE)
        return;
    if (makes_a_dash(steward, errand)) {
        found_city(steward, errand);
        return;
    }
    Hex start = piece_of(steward->world, settler)->hex;
    int32_t waited = errand->waited;
    travel(steward, errand);
    /* Cowering counts as being held up, but waiting at home for an escort does not. */
    const Piece *piece = piece_of(steward->world, settler);
    if (piece->hex == start && errand->waited == waited && old_is_exposed(steward, piece, start))
        old_errand_hold_up(steward, errand);
    found_city(steward, errand);
}
