#include "ai/turn_context.h"

#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "game/victory.h"

void turn_open(Turn *turn, Player *player, const World *world, CivId civ)
{
    turn->player = player;
    turn->world = world;
    turn->rules = world->rules;
    turn->paths = player_paths(player);
    turn->id = civ;
    turn->civ = civ_of(world, civ);
    turn->skill = civ_skill(world, turn->civ);
    turn->newest = INT32_MAX;
    turn->claimed.count = turn->lurkers.count = 0;
    influence_of_enemies(&turn->danger, world, civ);
}

void turn_free(Turn *turn)
{
    influence_free(&turn->danger);
    ARRAY_FREE(turn->claimed);
    ARRAY_FREE(turn->lurkers);
    ARRAY_FREE(turn->slope);
    ARRAY_FREE(turn->marks);
}

int32_t *turn_slope(Turn *turn)
{
    while (turn->slope.count < turn->world->tiles.count)
        ARRAY_PUSH(turn->slope, NO_SLOPE);
    return turn->slope.items;
}

int32_t *turn_marks(Turn *turn)
{
    if (turn->marks.count < turn->world->tiles.count)
        ARRAY_RESIZE(turn->marks, turn->world->tiles.count);
    return turn->marks.items;
}

const City *turn_nearest_enemy_city(const Turn *turn, Hex hex)
{
    const World *world = turn->world;
    const City *nearest = NULL;
    EACH_CITY (city, world)
        if (is_a_danger(world, turn->id, city->civ) &&
            civ_knows_site(world, turn->id, city->hex, SITE_CITY) &&
            (!nearest || distance(world, hex, city->hex) < distance(world, hex, nearest->hex)))
            nearest = city;
    return nearest;
}

bool is_bound_for_a_claim(const World *world, const Wave *wave)
{
    const City *city = city_at(world, wave->target);
    return city && !wave->quarry && city_holds_claim(world, city);
}

bool is_last_chance(const World *world, const Civ *sender, const Wave *wave)
{
    return attack_is_urgent(world, &sender->attacks.items[wave->attack]) ||
           is_bound_for_a_claim(world, wave);
}

/* Rivals let each other pass who turn on a common enemy. */
static bool has_safe_conduct(const Turn *turn, const Piece *group)
{
    const Civ *sender = civ_of(turn->world, group->civ);
    const Wave *wave = group->wave ? civ_wave(sender, group->wave) : NULL;
    return wave && turn->civ->control != CONTROL_HUMAN &&
           is_last_chance(turn->world, sender, wave) &&
           are_enemies(turn->world, turn->id, wave->victim);
}

bool turn_is_at_war_with(const Turn *turn, CivId other)
{
    return may_attack(turn->world, turn->id, other) &&
           (turn->skill->aggression > 0 || other == barbarians_of(turn->world));
}

/* It has struck, marches against this civilization, or is in its land and may mean harm. */
static bool is_an_aggressor(const Turn *turn, const Piece *group)
{
    const Civ *owner = civ_of(turn->world, group->civ);
    EACH (const EnemyStrike, strike, turn->civ->strikes)
        if (strike->serial == group->tag.serial)
            return true;
    const Wave *wave = group->wave ? civ_wave(owner, group->wave) : NULL;
    return (wave && wave->victim == turn->id) ||
           (tile_at(turn->world, group->hex)->owner == turn->id &&
            civ_skill(turn->world, owner)->aggression > 0);
}

bool turn_is_foe(const Turn *turn, const Piece *group)
{
    return may_attack(turn->world, turn->id, group->civ) && !has_safe_conduct(turn, group) &&
           (turn_is_at_war_with(turn, group->civ) || is_an_aggressor(turn, group));
}

Centi estimated_city_strength(const Turn *turn, const City *city)
{
    const CityRules *rules = &turn->rules->cities;
    Centi strength = city_strength(turn->world, city);
    if (civ_sees(turn->world, turn->id, city->hex))
        return strength;
    int32_t best = turn->civ->facts.best_strength;
    int32_t unknown = most(0, best - civ_of(turn->world, city->civ)->facts.best_strength);
    return strength + unknown * rules->army_strength + best * rules->garrison_strength;
}

/* One with no aggression takes no civilian of another civilization, even in passing, unless an
 * aggressor took that from it. */
static bool breaks_the_peace(const Turn *turn, const Command *command)
{
    EACH_ID (hex, *command->path) {
        const Piece *civilian = civilian_at(turn->world, hex);
        if (civilian &&
            (civilian->tag.born != turn->id ||
             civ_skill(turn->world, civ_of(turn->world, civilian->civ))->aggression == 0) &&
            are_enemies(turn->world, turn->id, civilian->civ) &&
            !turn_is_at_war_with(turn, civilian->civ))
            return true;
    }
    return false;
}

/* It walks only as far as it sees at a time, so as to stumble on none. */
static bool move_peacefully(Turn *turn, Command command)
{
    const IdList path = *command.path;
    int32_t done = 0;
    for (bool arrived = true; arrived && done < path.count;) {
        IdList leg = {path.items + done, 1};
        while (done + leg.count < path.count &&
               civ_sees(turn->world, turn->id, leg.items[leg.count]))
            leg.count++;
        command.path = &leg;
        if (breaks_the_peace(turn, &command) || player_submit(turn->player, command))
            break;
        done += leg.count;
        arrived = piece_of(turn->world, command.piece)->hex == path.items[done - 1];
    }
    return done > 0;
}

bool turn_order(Turn *turn, Command command)
{
    if (turn->skill->aggression == 0 && command.kind == COMMAND_MOVE)
        return move_peacefully(turn, command);
    return player_submit(turn->player, command) == NULL;
}

bool turn_follow(Turn *turn, PieceId piece, Hex hex)
{
    return turn_order(
        turn,
        (Command){.kind = COMMAND_MOVE, .piece = piece, .path = paths_trace(turn->paths, hex)});
}

void turn_claim(Turn *turn, PieceId piece)
{
    if (piece >= turn->claimed.count)
        ARRAY_RESIZE(turn->claimed, piece + 1);
    turn->claimed.items[piece] = piece_of(turn->world, piece)->tag.serial;
}

bool turn_has_claimed(const Turn *turn, PieceId id)
{
    return id < turn->claimed.count &&
           turn->claimed.items[id] == piece_of(turn->world, id)->tag.serial;
}

bool turn_can_use(const Turn *turn, PieceId id)
{
    if (!piece_exists(turn->world, id))
        return false;
    const Piece *piece = piece_of(turn->world, id);
    return piece->civ == turn->id && piece->moves > 0 && piece->tag.serial <= turn->newest &&
           !turn_has_claimed(turn, id);
}
