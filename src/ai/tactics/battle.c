/* Filling a battle from a view: who takes part, the hexes, and where each enemy could strike. */
#include "ai/tactics/battle.h"

#include "game/combat/fight.h"

#include <string.h>

/* Those this much beyond a mover's own reach may take part. */
enum { ENEMY_REACH = 5, FRIEND_REACH = 2, MAX_REACH = 64 };
enum { BRIEF_EFFORT = 16 };

/* While a battle is being filled, the turn's marks hold the place of each hex. */
static int16_t place_of(const Battle *battle, Hex hex)
{
    return hex == NONE ? NOWHERE : (int16_t)battle->turn->marks.items[hex];
}

/* NOWHERE if the battle is full. */
static int16_t add_place(Battle *battle, Hex hex)
{
    int32_t *mark = &battle->turn->marks.items[hex];
    if (*mark == NOWHERE && battle->place_count < MAX_PLACES) {
        *mark = battle->place_count++;
        battle->places[*mark] =
            (Place){hex, .city = NO_FIGHTER, .water = terrain_at(battle->world, hex)->water,
                    .keeps_garrison = keeps_its_garrison(battle->world, hex)};
        battle->occupants[*mark] = NO_FIGHTER;
        battle->lines[*mark] = 0;
    }
    return (int16_t)*mark;
}

static int8_t side_of(const Battle *battle, CivId civ)
{
    CivSet team = civ_of(battle->world, civ)->facts.allies;
    return (int8_t)(team & civ_bit(battle->turn->id) ? OWN_SIDE
                                                     : OWN_SIDE + 1 + __builtin_ctz(team));
}

static void add_group(Battle *battle, const Piece *piece, const Assignment *assignment)
{
    const World *world = battle->world;
    const UnitRule *unit = unit_of(world, piece);
    int32_t id = battle->count++;
    Fighter *fighter = &battle->fighters[id];
    *fighter = (Fighter){*piece,
                         assignment,
                         {unit->strength * 100, piece->soldiers, piece->health},
                         add_place(battle, piece->hex),
                         .side = side_of(battle, piece->civ),
                         .shoots = unit->range > 0,
                         .naval = piece_is_naval(world, piece),
                         .takes_cities =
                             piece->civ == barbarians_of(world) || group_takes_cities(world, piece),
                         .range = strike_range(world, piece),
                         .flanking = flanking_bonus(world, piece),
                         .worth = unit->strength * 100,
                         .worth_alive = world->rules->tactics.kill_worth * 100};
    /* A group that stays and rests is dug in a turn deeper before the enemy moves. */
    Piece *copy = &fighter->piece;
    if (assignment && !piece->acted)
        copy->dug_in = least(copy->dug_in + 1, world->rules->combat.fortify_turns);
    fighter->dug_in = copy->dug_in ? ground_bonus(world, copy, piece->hex) : 0;
    copy->dug_in = 0;
    fighter->dug_in -= fighter->dug_in ? ground_bonus(world, copy, piece->hex) : 0;
    if (!assignment) {
        battle->occupants[fighter->place] = (int8_t)id;
        battle->lines[fighter->place] = line_held(battle, id, piece->soldiers, fighter->place);
        battle->places[fighter->place].fixed = true;
    }
}

static void add_city(Battle *battle, const City *city)
{
    const World *world = battle->world;
    const TacticsRules *tactics = &world->rules->tactics;
    bool own = are_allies(world, battle->turn->id, city->civ);
    Centi strength =
        own ? city_strength_with(world, city, NULL) : estimated_city_strength(battle->turn, city);
    int32_t id = battle->count++;
    battle->fighters[id] = (Fighter){
        {.civ = city->civ, .hex = city->hex},
        .start = {strength, world->rules->cities.defenders, city->health,
                  city_full_health(world, city), city_is_capital(world, city)},
        .place = add_place(battle, city->hex),
        .side = side_of(battle, city->civ),
        .city = true,
        .shoots = true,
        .range = city_range(world, city),
        .worth = saturate((int64_t)strength * world->rules->cities.bulk / FULL_HEALTH),
        .worth_alive = tactics->city_worth * 100 * (city_is_capital(world, city) ? 4 : 1)};
    battle->places[battle->fighters[id].place].city = (int8_t)id;
    memset(battle->garrisoned[id], 0, sizeof battle->garrisoned[id]);
}

int32_t expected_reach(const Turn *turn, const Piece *enemy)
{
    const World *world = turn->world;
    int32_t steps = piece_full_moves(world, enemy) / MOVE - 1 +
                    (tile_at(world, enemy->hex)->road == ROAD_WHOLE);
    return least(ENEMY_REACH,
                 (turn->skill->foresight > 0 ? steps : 0) + strike_range(world, enemy));
}

static int32_t distance_to_movers(const Battle *battle, Hex hex)
{
    int32_t nearest = NUMBER_LIMIT;
    for (int32_t i = 0; i < battle->movers; i++) {
        const Piece *mover = &battle->fighters[i].piece;
        nearest = least(nearest,
                        distance(battle->world, hex, mover->hex) - divide_up(mover->moves, MOVE));
    }
    return nearest;
}

static void add_if_near(Ranking *bystanders, const Battle *battle, Hex hex)
{
    int32_t away = distance_to_movers(battle, hex);
    if (away <= ENEMY_REACH)
        ARRAY_PUSH(*bystanders, (Ranked){hex, away});
}

/* Every hex near the movers that holds a group or a city, nearest first. */
static Ranking find_bystanders(const Battle *battle)
{
    const World *world = battle->world;
    Ranking found = {0};
    EACH (const Civ, civ, world->civs)
        EACH_PIECE_OF (piece, world, civ)
            if (piece_is_group(piece) && !city_at(world, piece->hex))
                add_if_near(&found, battle, piece->hex);
    EACH_CITY (city, world)
        if (city_at(world, city->hex))
            add_if_near(&found, battle, city->hex);
    ranking_sort(&found);
    return found;
}

static void add_friends(Battle *battle, const Ranking *bystanders)
{
    const World *world = battle->world;
    EACH (const Ranked, each, *bystanders) {
        if (each->rank > FRIEND_REACH || battle->count + 2 > MAX_A_SIDE)
            break;
        const Piece *group = group_at(world, each->id);
        const City *city = city_at(world, each->id);
        if (group && are_allies(world, battle->turn->id, group->civ) && !place_of(battle, each->id))
            add_group(battle, group, NULL);
        if (city && are_allies(world, battle->turn->id, city->civ))
            add_city(battle, city);
    }
    battle->friends = battle->count;
}

static void add_enemies(Battle *battle, const Ranking *bystanders)
{
    const World *world = battle->world;
    int32_t range = 1;
    for (int32_t i = 0; i < battle->movers; i++)
        range = most(range, battle->fighters[i].range);
    EACH (const Ranked, each, *bystanders) {
        if (battle->count + 2 > battle->friends + MAX_A_SIDE)
            break;
        const Piece *group = group_at(world, each->id);
        const City *city = city_at(world, each->id);
        if (city &&
            each->rank <= most(range, city_range(world, city)) + (group != NULL) * ENEMY_REACH &&
            turn_is_at_war_with(battle->turn, city->civ))
            add_city(battle, city);
        if (group && turn_is_foe(battle->turn, group) &&
            each->rank <= most(range, expected_reach(battle->turn, group)))
            add_group(battle, group, NULL);
    }
}

static void add_lurkers(Battle *battle)
{
    EACH (const Piece, lurker, battle->turn->lurkers)
        if (battle->count < battle->friends + MAX_A_SIDE && !place_of(battle, lurker->hex) &&
            !civ_sees(battle->world, battle->turn->id, lurker->hex) &&
            distance_to_movers(battle, lurker->hex) <= expected_reach(battle->turn, lurker)) {
            add_group(battle, lurker, NULL);
            battle->fighters[battle->count - 1].unseen = true;
        }
}

/* The places that a mover could end its turn on. Returns how many. */
static int32_t find_reach(Battle *battle, const Fighter *fighter, Reach reach[MAX_REACH])
{
    const World *world = battle->world;
    Paths *paths = battle->turn->paths;
    int32_t count = 0;
    reach[count++] = (Reach){fighter->place, (int16_t)fighter->piece.moves};
    if (fighter->assignment->stays)
        return count;
    Mover mover = mover_of(world, &fighter->piece);
    mover.friends_make_way = true;
    EACH_ID (hex, *paths_reach(paths, world, &mover, 1)) {
        const Piece *there = group_at(world, hex);
        int16_t place = place_of(battle, hex);
        if (hex == mover.from || count == MAX_REACH || !civ_explored(world, mover.civ, hex) ||
            (there && !place) || battle->places[place].fixed || !can_stop(world, &mover, hex) ||
            id_list_has(&battle->turn->reserved, hex))
            continue;
        if ((place = add_place(battle, hex)) != NOWHERE)
            reach[count++] = (Reach){place, (int16_t)paths_moves_left(paths, hex)};
    }
    return count;
}

bool ground_allows_attack(const Battle *battle, const Fighter *fighter, int32_t from,
                          int32_t target)
{
    const Place *a = &battle->places[from], *b = &battle->places[target];
    /* On dry land only the line of sight can matter, and that is quicker to ask about. */
    if (!a->water && !b->water && !fighter->naval)
        return fighter->city || fighter->range == 1 ||
               in_line_of_sight(battle->world, a->hex, b->hex, fighter->range);
    return fighter->city || !check_reach(battle->world, &fighter->piece, a->hex, b->hex);
}

/* The enemy could attack from its latest stand whatever friend is within range of that. */
static void cover_from(Battle *battle, int32_t enemy, int32_t stand, int32_t friendly_places)
{
    const World *world = battle->world;
    const Fighter *fighter = &battle->fighters[enemy];
    int32_t bit = enemy - battle->friends;
    Hex from = battle->places[stand].hex;
    EACH_WITHIN (hex, world->grid, from, fighter->range) {
        int16_t id = place_of(battle, hex);
        Place *place = &battle->places[id];
        if (id == NOWHERE || id >= friendly_places || hex == from ||
            !ground_allows_attack(battle, fighter, stand, id))
            continue;
        if (!(place->strikers >> bit & 1))
            battle->covers[id][bit] = 0;
        place->strikers |= 1U << bit;
        battle->covers[id][bit] |= 1U << (fighter->count - 1);
    }
}

/* Only a ship halts a ship, and only soldiers on land halt soldiers. */
static int16_t halting_place(const Battle *battle, const Fighter *fighter, Hex hex)
{
    int16_t place = place_of(battle, hex);
    return battle->places[place].water == fighter->naval ? place : NOWHERE;
}

/* Links a stand to the one or two nearest before it, by the last search. */
static void link_stand(const Battle *battle, const Fighter *fighter, Stand *stand)
{
    const World *world = battle->world;
    Hex hex = battle->places[stand->place].hex;
    int32_t links = 0, effort = 0;
    for (int32_t i = 0; i < fighter->count && links < 2; i++) {
        Hex before = battle->places[battle->stands.items[fighter->first + i].place].hex;
        if (distance(world, before, hex) != 1)
            continue;
        if (links > 0 && paths_effort(battle->turn->paths, before) > effort)
            break;
        effort = paths_effort(battle->turn->paths, before);
        Direction side = hex_direction(world->grid, before, hex);
        const Hex *around = world->grid->neighbours[before];
        for (int32_t link = links++; link < 2; link++) {
            stand->from[link] = (int8_t)i;
            stand->beside[link][0] =
                halting_place(battle, fighter, around[(side + 1) % DIRECTIONS]);
            stand->beside[link][1] =
                halting_place(battle, fighter, around[(side + DIRECTIONS - 1) % DIRECTIONS]);
        }
    }
}

static void add_stands(Battle *battle, int32_t enemy, int32_t friendly_places)
{
    const World *world = battle->world;
    Fighter *fighter = &battle->fighters[enemy];
    fighter->first = battle->stands.count;
    fighter->count = 1;
    ARRAY_PUSH(battle->stands, (Stand){fighter->place});
    cover_from(battle, enemy, fighter->place, friendly_places);
    if (fighter->city || battle->caution == 0)
        return;
    Mover mover = mover_of(world, &fighter->piece);
    mover.ignores_pieces = mover.keeps_a_move = true;
    mover.moves = mover.full_moves;
    EACH_ID (hex, *paths_reach(battle->turn->paths, world, &mover, 1)) {
        if (hex == mover.from || fighter->count == MAX_STANDS)
            continue;
        Stand stand = {add_place(battle, hex)};
        if (stand.place == NOWHERE)
            break;
        link_stand(battle, fighter, &stand);
        if (mover.ignores_zones)
            memset(stand.beside, NOWHERE, sizeof stand.beside);
        ARRAY_PUSH(battle->stands, stand);
        fighter->count++;
        cover_from(battle, enemy, stand.place, friendly_places);
    }
}

/* Shooters strike first, so that the others strike at the wounded; then the strongest. */
static void order_strikes(Battle *battle, int32_t first, int32_t end)
{
    int32_t ranks[MAX_FIGHTERS];
    for (int32_t i = first; i < end; i++) {
        const Fighter *fighter = &battle->fighters[i];
        int32_t rank = fighter->shoots ? NUMBER_LIMIT + fighter->city
                                       : fighter_worth(battle, fighter, fighter->start.soldiers,
                                                       fighter->start.health) /
                                             2;
        int32_t at = i;
        for (; at > first && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            battle->strike_order[at] = battle->strike_order[at - 1];
        }
        ranks[at] = rank;
        battle->strike_order[at] = (int8_t)i;
    }
}

static void link_places(Battle *battle)
{
    for (int32_t id = 1; id < battle->place_count; id++) {
        Place *place = &battle->places[id];
        for (Direction side = 0; side < DIRECTIONS; side++)
            place->around[side] =
                place_of(battle, battle->world->grid->neighbours[place->hex][side]);
    }
    for (int32_t id = 1; id < battle->place_count; id++)
        battle->turn->marks.items[battle->places[id].hex] = NOWHERE;
}

static void empty(Battle *battle, Turn *turn)
{
    turn_marks(turn);
    battle->turn = turn;
    battle->world = turn->world;
    battle->caution = percent_of(turn->rules->tactics.caution, turn->skill->foresight);
    battle->count = battle->tried = battle->options.count = battle->stands.count = 0;
    battle->serial++;
    battle->result_bits = turn->skill->effort < BRIEF_EFFORT ? RESULT_BITS - 3 : RESULT_BITS;
    battle->line_soldiers = turn->rules->combat.line_soldiers;
    battle->place_count = 1;
    battle->places[NOWHERE] = (Place){NONE, .city = NO_FIGHTER};
    battle->occupants[NOWHERE] = NO_FIGHTER;
}

void battle_fill(Battle *battle, Turn *turn, const Assignment *const *movers, int32_t count)
{
    empty(battle, turn);
    for (int32_t i = 0; i < count; i++)
        add_group(battle, piece_of(turn->world, movers[i]->group), movers[i]);
    battle->movers = count;
    Ranking bystanders = find_bystanders(battle);
    add_friends(battle, &bystanders);
    add_enemies(battle, &bystanders);
    add_lurkers(battle);
    ARRAY_FREE(bystanders);

    Reach reach[MAX_MOVERS][MAX_REACH];
    int32_t reached[MAX_MOVERS];
    for (int32_t i = 0; i < count; i++)
        reached[i] = find_reach(battle, &battle->fighters[i], reach[i]);
    int32_t friendly_places = battle->place_count;
    for (int32_t i = battle->friends; i < battle->count; i++)
        add_stands(battle, i, friendly_places);
    link_places(battle);
    order_strikes(battle, 0, battle->movers);
    order_strikes(battle, battle->friends, battle->count);

    for (int32_t i = 0; i < battle->count; i++) {
        const Fighter *fighter = &battle->fighters[i];
        battle->conditions[i] = (Condition){(int16_t)fighter->start.soldiers,
                                            (int16_t)fighter->start.health, fighter->place, true};
    }
    memset(battle->matched, 0, (size_t)battle->count * sizeof *battle->matched);
    battle->bonuses.count = 0;
    ARRAY_RESIZE(battle->bonuses, battle->count * battle->place_count);
    for (int32_t i = 0; i < count; i++)
        battle_add_options(battle, i, reach[i], reached[i]);
}

void battle_free(Battle *battle)
{
    ARRAY_FREE(battle->options);
    ARRAY_FREE(battle->stands);
    ARRAY_FREE(battle->bonuses);
}
