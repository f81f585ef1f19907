#include "ui/play/move_preview.h"

#include "view/known.h"

enum { FURTHEST_STRIKE = 6, GARRISON_ODDS = 3 };
enum { SLIGHT_GAIN = 2 }; /* in strength: not worth holding up a turn for */

bool is_target(const World *world, CivId civ, Hex hex)
{
    if (!civ_sees(world, civ, hex))
        return false;
    const Piece *group = group_at(world, hex);
    const City *city = city_at(world, hex);
    return (group && are_enemies(world, civ, group->civ)) ||
           (city && are_enemies(world, civ, city->civ));
}

static bool has_attack_left(const Piece *piece)
{
    return piece_is_group(piece) && piece->moves > 0 && !piece->attacked;
}

static bool can_attack_from(const World *world, const Piece *piece, Hex from, Hex target)
{
    return civ_sees(world, piece->civ, from) &&
           distance(world, from, target) <= strike_range(world, piece) &&
           !check_attack_from(world, piece, from, target);
}

/* Of the hexes reached this turn, the best to attack from, with its fight; or NONE. A piece that
 * can attack from where it stands does. */
static Hex best_stand(const World *world, const Paths *paths, const IdList *reach,
                      const Mover *mover, const Piece *piece, Hex target, Fight *best)
{
    Hex stand = NONE;
    EACH_ID (from, *reach) {
        bool stays = from == piece->hex;
        if (!stays && (paths_moves_left(paths, from) <= 0 || !can_stop(world, mover, from)))
            continue;
        if (!can_attack_from(world, piece, from, target))
            continue;
        Fight fight;
        fight_preview(world, piece, from, target, &fight);
        if (stand == NONE || fight_gain(&fight) > fight_gain(best)) {
            stand = from;
            *best = fight;
        }
        if (stays)
            break;
    }
    return stand;
}

static bool destroys(const Fight *fight)
{
    return !fight->at_city && fight->defender.soldiers_after == 0;
}

int32_t fight_gain(const Fight *fight)
{
    if (fight->city_falls)
        return NUMBER_LIMIT;
    return fight->attacker.soldiers_after == 0
               ? -fight->taken
               : fight->dealt * (1 + destroys(fight)) - fight->taken;
}

Hex best_target(const World *world, Paths *paths, const Piece *piece)
{
    if (!has_attack_left(piece))
        return NONE;
    Mover mover = mover_of(world, piece);
    bool in_fort = hex_defence(world, piece->hex) > terrain_at(world, piece->hex)->defence;
    bool garrison = city_at(world, piece->hex) != NULL;
    bool holds = in_fort || garrison;
    int32_t radius = holds ? strike_range(world, piece) : FURTHEST_STRIKE;
    const IdList *reach = NULL;
    Hex best = NONE;
    int32_t best_gain = SLIGHT_GAIN;
    EACH_WITHIN (target, world->grid, piece->hex, radius) {
        if (!is_target(world, piece->civ, target))
            continue;
        reach = reach ? reach : paths_reach(paths, world, &mover, 1);
        Fight fight;
        Hex stand = best_stand(world, paths, reach, &mover, piece, target, &fight);
        if (stand == NONE || (garrison && fight.dealt < GARRISON_ODDS * fight.taken))
            continue;
        /* One that has dug in gives up its ground only for a kill. */
        bool may_leave = !holds && (piece->stance != STANCE_FORTIFY || destroys(&fight));
        if ((may_leave || stand == piece->hex) && fight_gain(&fight) > best_gain) {
            best = target;
            best_gain = fight_gain(&fight);
        }
    }
    return best;
}

Hex attack_stand(const World *world, Paths *paths, const Piece *piece, Hex target, Fight *fight)
{
    if (!has_attack_left(piece) || !is_target(world, piece->civ, target))
        return NONE;
    Mover mover = mover_of(world, piece);
    return best_stand(world, paths, paths_reach(paths, world, &mover, 1), &mover, piece, target,
                      fight);
}

static void take_path(Intention *intention, IntentionKind kind, Paths *paths, Hex end)
{
    intention->kind = kind;
    const IdList *path = paths_trace(paths, end);
    EACH_ID (hex, *path) {
        ARRAY_PUSH(intention->path, hex);
        ARRAY_PUSH(intention->turns, paths_turns(paths, hex));
    }
}

static void refuse_with(Intention *intention, Refusal refusal)
{
    intention->kind = INTEND_REFUSED;
    intention->refusal = refusal;
}

static Refusal check_on(const World *world, CommandKind kind, const Piece *piece, Hex hex)
{
    return command_check(world, &(Command){.kind = kind,
                                           .civ = piece->civ,
                                           .piece = id_of_piece(world, piece),
                                           .hex = hex});
}

static void form_approach(Intention *intention, const World *world, Paths *paths,
                          const Mover *mover, const Piece *piece, Hex target)
{
    Hex stand = paths_find(paths, world, mover, target, 1, NONE);
    if (stand == NONE) {
        refuse_with(intention, "There is no way to get at it.");
        return;
    }
    intention->has_fight =
        is_target(world, piece->civ, target) && can_attack_from(world, piece, stand, target);
    if (intention->has_fight)
        fight_preview(world, piece, stand, target, &intention->fight);
    bool in_range = distance(world, piece->hex, target) <= strike_range(world, piece);
    if (stand == piece->hex || (in_range && !has_attack_left(piece)))
        refuse_with(intention, check_on(world, COMMAND_ATTACK, piece, target));
    else
        take_path(intention, INTEND_APPROACH, paths, stand);
}

static void form_attack(Intention *intention, const World *world, Paths *paths, const Mover *mover,
                        const Piece *piece, Hex target)
{
    Hex stand = attack_stand(world, paths, piece, target, &intention->fight);
    if (stand == NONE) {
        form_approach(intention, world, paths, mover, piece, target);
        return;
    }
    intention->has_fight = true;
    take_path(intention, INTEND_ATTACK, paths, stand);
}

static Refusal why_no_way(const World *world, const Mover *mover, Hex hex)
{
    const Tile *tile = shown_tile(world, mover->civ, hex);
    const TerrainRule *terrain = tile ? &world->rules->terrains.items[tile->terrain] : NULL;
    if (terrain && terrain->impassable)
        return "Nothing can cross that.";
    if (terrain && terrain->water && !mover->naval && !mover->embarks)
        return "It cannot cross water yet.";
    if (terrain && !terrain->water && mover->naval)
        return "A ship keeps to the water and to ports.";
    return "There is no known way there.";
}

/* A friend next door trades places; one further off is joined on the nearest free hex. */
static void form_meeting(Intention *intention, const World *world, Paths *paths, const Mover *mover,
                         const Piece *piece, Hex friend)
{
    if (distance(world, piece->hex, friend) == 1) {
        intention->refusal = check_on(world, COMMAND_SWAP, piece, friend);
        intention->kind = intention->refusal ? INTEND_REFUSED : INTEND_SWAP;
        return;
    }
    Hex beside = NONE;
    EACH_NEIGHBOUR (hex, world->grid, friend)
        if (civ_sees(world, piece->civ, hex) && can_stop(world, mover, hex) &&
            mover->costs[tile_at(world, hex)->terrain] != NONE &&
            !is_target(world, piece->civ, hex) &&
            (beside == NONE ||
             distance(world, piece->hex, hex) < distance(world, piece->hex, beside)))
            beside = hex;
    if (beside == NONE || paths_find(paths, world, mover, beside, 0, NONE) == NONE)
        refuse_with(intention, "A friend stands there, and there is no way to stand beside it.");
    else
        take_path(intention, INTEND_GO, paths, beside);
}

static void form_journey(Intention *intention, const World *world, Paths *paths, const Mover *mover,
                         const Piece *piece, Hex hex)
{
    const Piece *there = shown_piece(world, piece->civ, hex);
    const Tile *tile = shown_tile(world, piece->civ, hex);
    if (there && are_allies(world, piece->civ, there->civ) && !can_stop(world, mover, hex)) {
        form_meeting(intention, world, paths, mover, piece, hex);
    } else if (mover->civilian && ((there && are_enemies(world, piece->civ, there->civ)) ||
                                   is_target(world, piece->civ, hex))) {
        refuse_with(intention, "A civilian cannot fight.");
    } else if ((tile && mover->costs[tile->terrain] == NONE && tile->site != SITE_CITY) ||
               paths_find(paths, world, mover, hex, 0, NONE) == NONE) {
        refuse_with(intention, why_no_way(world, mover, hex));
    } else {
        take_path(intention, INTEND_GO, paths, hex);
    }
}

void intention_form(Intention *intention, const World *world, Paths *paths, const Piece *piece,
                    Hex hex)
{
    intention->kind = INTEND_NOTHING;
    intention->path.count = intention->turns.count = 0;
    intention->has_fight = false;
    if (!piece || hex == piece->hex)
        return;
    Mover mover = traveller_of(world, piece);
    const Tile *tile = shown_tile(world, piece->civ, hex);
    bool enemy_city =
        tile && tile->site == SITE_CITY && are_enemies(world, piece->civ, tile->owner);
    if (piece_is_group(piece) && (enemy_city || is_target(world, piece->civ, hex)))
        form_attack(intention, world, paths, &mover, piece, hex);
    else
        form_journey(intention, world, paths, &mover, piece, hex);
    if (intention->kind == INTEND_REFUSED && !intention->refusal)
        intention->kind = INTEND_NOTHING;
}

void intention_free(Intention *intention)
{
    ARRAY_FREE(intention->path);
    ARRAY_FREE(intention->turns);
}

int32_t intention_turns(const Intention *intention)
{
    return intention->turns.count > 0 ? intention->turns.items[intention->turns.count - 1] : 0;
}

bool intention_halts(const Intention *intention, int32_t step)
{
    const IdList *turns = &intention->turns;
    return step + 1 == turns->count || turns->items[step + 1] > turns->items[step];
}

int32_t intention_peril(const Intention *intention, const World *world, const Danger *danger,
                        CivId civ)
{
    int32_t worst = 0;
    EACH_ID (hex, intention->path)
        if (intention_halts(intention, hex_index))
            worst = most(worst, peril_at(danger, world, civ, hex));
    return worst;
}
