#include "ai/automation/target_advice.h"

#include "ai/strategy/enemy_estimates.h"
#include "game/combat/fight.h"
#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"
#include "game/victory.h"

enum { MOST_OF_A_KIND = 4, FOOT_MOVES = 2 * MOVE };

/* By rule of thumb. `moves` are those of the slowest group. */
static int32_t turns_to(const World *world, Hex from, Hex to, int32_t moves)
{
    return most(1,
                divide_up(FOOT_MOVES * distance(world, from, to) * world->rules->tactics.march_pace,
                          100 * most(MOVE, moves)));
}

static void join_party(Party *party, const World *world, const Piece *group, Hex target)
{
    party->groups++;
    party->soldiers += group->soldiers;
    add_saturating(&party->power, with_bonus(group_power(world, group),
                                             piece_bonus(world, group, EFFECT_STRENGTH)));
    party->turns =
        most(party->turns, turns_to(world, group->hex, target, piece_full_moves(world, group)));
    party->takes_cities |= group_takes_cities(world, group);
    party->is_spare &= group_is_spare(world, group);
}

static void time_party(Party *party, const World *world, Paths *paths, const IdList *order, Hex hex)
{
    const IdList groups = {.items = order->items, .count = party->groups};
    int32_t turns = groups.count > 0 ? foresee_wave(world, paths, &groups, hex, NULL) : NONE;
    party->turns = turns != NONE ? turns : party->turns;
}

Party party_of(const World *world, Paths *paths, const IdList *order, int32_t groups, Hex hex)
{
    Party party = {.is_spare = true};
    for (int32_t i = 0; i < groups; i++)
        join_party(&party, world, piece_of(world, order->items[i]), hex);
    time_party(&party, world, paths, order, hex);
    return party;
}

static bool could_win(const Party *party, const Target *target)
{
    return party->groups > 0 && party->power >= target->guard &&
           (target->kind != PRIZE_CITY || party->takes_cities);
}

static bool is_ample(const Rules *rules, const Party *party, const Target *target)
{
    return could_win(party, target) &&
           party->power >= percent_of(target->guard, rules->tactics.party_odds);
}

Odds party_odds(const Rules *rules, const Party *party, const Target *target)
{
    /* However strong, a party seldom gets to a mine before its owner's army does. */
    if (is_ample(rules, party, target) && target->kind != PRIZE_EXTRACTOR)
        return ODDS_GOOD;
    return could_win(party, target) ? ODDS_EVEN : ODDS_POOR;
}

static bool is_aimed_at(const Civ *civ, Hex hex)
{
    EACH (const Wave, wave, civ->waves)
        if (wave->target == hex && wave->state < WAVE_RETURNING)
            return true;
    return false;
}

static bool is_on_the_way(const Army *army, Hex from, Hex to, Hex hex)
{
    const World *world = army->world;
    return distance(world, from, hex) + distance(world, hex, to) <=
           distance(world, from, to) + 2 * army->tactics->threat_radius;
}

/* Rivals that were seen lately, and barbarians in sight, from the nearest city or spare group. */
static int32_t power_on_the_way(const Army *army, Hex to)
{
    const World *world = army->world;
    Hex from = nearest_own_city(army, to);
    EACH_ID (id, army->groups)
        if (distance(world, piece_of(world, id)->hex, to) < distance(world, from, to) &&
            group_is_spare(world, piece_of(world, id)))
            from = piece_of(world, id)->hex;
    int32_t power = 0;
    EACH (const SeenGroup, seen, army->mind->sightings) {
        const Piece group = piece_as_seen(seen);
        if (may_attack(world, army->turn->id, seen->civ) &&
            is_on_the_way(army, from, to, seen->hex))
            add_saturating(&power, group_power(world, &group));
    }
    EACH_PIECE_OF (piece, world, civ_of(world, barbarians_of(world)))
        if (piece_is_group(piece) && is_on_the_way(army, from, to, piece->hex))
            add_saturating(&power, group_power(world, piece));
    return power;
}

/* A rival's army is taken to go with its score, and much of it meets a party in its land. */
static int32_t guard_abroad(const Army *army, CivId owner, Hex hex)
{
    const Turn *turn = army->turn;
    int64_t own = friends_near(army, hex, NUMBER_LIMIT);
    int32_t theirs = saturate(own * player_score(turn->player, owner) /
                              most(1, player_score(turn->player, turn->id)));
    return percent_of(theirs, army->tactics->party_risk_abroad);
}

static int32_t guard_in_the_open(const Army *army, Hex hex)
{
    const World *world = army->world;
    CivId owner = tile_at(world, hex)->owner;
    int32_t guard = most(power_on_the_way(army, hex),
                         percent_of(best_group_power(army), army->tactics->party_risk_wild));
    if (are_enemies(world, army->turn->id, owner))
        guard = most(guard, guard_abroad(army, owner, hex));
    const City *city = turn_nearest_enemy_city(army->turn, hex);
    if (city && may_attack(world, army->turn->id, city->civ) &&
        distance(world, hex, city->hex) <= army->tactics->threat_radius)
        guard = most(guard, estimated_defence(army, city) - city_power(world, city));
    return guard;
}

static int32_t guard_of(const Army *army, const Target *target)
{
    const World *world = army->world;
    int32_t own = target->kind == PRIZE_CITY ? estimated_defence(army, city_at(world, target->hex))
                  : target->kind == PRIZE_CAMP ? estimated_camp_guard(army, target->hex)
                  : target->kind == PRIZE_TOWER
                      ? estimated_tower_guard(army, tower_at(world, target->hex))
                      : 0;
    return most(own, guard_in_the_open(army, target->hex));
}

static void size_party(const Army *army, Target *target, IdList *order)
{
    const World *world = army->world;
    target->guard = guard_of(army, target);
    target->odds = ODDS_POOR;
    list_groups_for_plan(world, army->civ, target->hex, order);
    target->party = (Party){.is_spare = true};
    EACH_ID (id, *order) {
        if (is_ample(world->rules, &target->party, target) ||
            !group_is_spare(world, piece_of(world, id)))
            break;
        join_party(&target->party, world, piece_of(world, id), target->hex);
        target->odds = party_odds(world->rules, &target->party, target);
    }
    if (target->party.groups == 0)
        target->party.turns =
            turns_to(world, nearest_own_city(army, target->hex), target->hex, FOOT_MOVES);
    else
        time_party(&target->party, world, army->turn->paths, order, target->hex);
    target->in_reach = target->odds == ODDS_GOOD &&
                       (target->vital || target->party.turns <= army->tactics->party_turns);
}

static void consider(const Army *army, TargetList *found, PrizeKind kind, Hex hex, bool vital)
{
    const World *world = army->world;
    const Ambition *ambition = open_ambition(&army->civ->cards);
    Hex home = nearest_own_city(army, hex);
    if (!civ_explored(world, army->turn->id, hex) ||
        (kind != PRIZE_CITY && is_aimed_at(army->civ, hex)) ||
        have_truce(world, army->turn->id, tile_at(world, hex)->owner) ||
        !could_travel(world, army->civ, home, hex))
        return;
    ARRAY_PUSH(*found, (Target){kind, hex, .vital = vital || (ambition && ambition->mark == hex),
                                .away = distance(world, home, hex)});
}

static void find_targets(const Army *army, TargetList *found)
{
    const World *world = army->world;
    CivId me = army->turn->id;
    EACH_CITY (city, world)
        if (may_attack(world, me, city->civ))
            consider(army, found, PRIZE_CITY, city->hex,
                     city_holds_claim(world, city) &&
                         timely_win_turn(world, civ_of(world, city->civ)) != NONE);
    EACH (const Tower, tower, world->towers)
        if (tower_can_be_taken(army, tower))
            consider(army, found, PRIZE_TOWER, tower->hex, tower_is_vital(army, tower));
    EACH (const Camp, camp, world->wilds.camps)
        consider(army, found, PRIZE_CAMP, camp->hex, false);
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Tile *tile = tile_at(world, hex);
        if (tile->site == SITE_RUIN)
            consider(army, found, PRIZE_RUIN, hex, false);
        else if (tile->resource != NONE && !tile->pillaged &&
                 extracted_gear(world->rules, *tile) != GEAR_NONE &&
                 are_enemies(world, me, tile->owner) && may_attack(world, me, tile->owner))
            consider(army, found, PRIZE_EXTRACTOR, hex, false);
    }
}

static int compare_targets(const void *first, const void *second)
{
    const Target *a = first, *b = second;
    if (a->vital != b->vital)
        return compare_numbers(b->vital, a->vital);
    if (a->in_reach != b->in_reach)
        return compare_numbers(b->in_reach, a->in_reach);
    if (a->party.turns != b->party.turns)
        return compare_numbers(a->party.turns, b->party.turns);
    return a->away != b->away ? compare_numbers(a->away, b->away) : compare_numbers(a->hex, b->hex);
}

static void keep_the_nearest(TargetList *targets)
{
    int32_t kept = 0, of_kind[PRIZE_RUIN + 1] = {0};
    ARRAY_SORT(*targets, compare_targets);
    EACH (const Target, target, *targets)
        if (of_kind[target->kind]++ < MOST_OF_A_KIND)
            targets->items[kept++] = *target;
    targets->count = kept;
}

void advise_targets(TargetList *targets, Turn *turn, const SeenGroups *sightings)
{
    targets->count = 0;
    if (turn->civ->facts.cities.count == 0)
        return;
    RivalMind mind = {0};
    EACH (const SeenGroup, seen, *sightings)
        ARRAY_PUSH(mind.sightings, *seen);
    Army army;
    army_open(&army, turn, &mind, false);
    find_targets(&army, targets);
    keep_the_nearest(targets);
    IdList order = {0};
    EACH (Target, target, *targets)
        size_party(&army, target, &order);
    ARRAY_SORT(*targets, compare_targets);
    ARRAY_FREE(order);
    army_close(&army);
    rival_mind_free(&mind);
}
