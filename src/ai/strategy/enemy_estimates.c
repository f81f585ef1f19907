#include "ai/strategy/enemy_estimates.h"

#include "game/combat/fight.h"

Piece piece_as_seen(const SeenGroup *seen)
{
    Piece piece = EMPTY_PIECE_SLOT;
    piece.civ = seen->civ;
    piece.unit = seen->unit;
    piece.hex = seen->hex;
    piece.soldiers = seen->soldiers;
    piece.health = seen->health;
    return piece;
}

/* The nearest land under the fog that a group could have slipped away to, or NONE. */
static Hex hiding_place(const Army *army, Hex from)
{
    const World *world = army->world;
    for (int32_t ring = 1; ring <= 2; ring++)
        EACH_WITHIN (hex, world->grid, from, ring)
            if (!civ_sees(world, army->turn->id, hex) && same_region(world, from, hex))
                return hex;
    return NONE;
}

/* A group that is gone from a hex in sight has fallen, unless it has had a turn in which to move.
 */
static void keep_sighting(const Army *army, SeenGroup seen, bool has_moved, SeenGroups *kept)
{
    if (civ_sees(army->world, army->turn->id, seen.hex))
        seen.hex = has_moved ? hiding_place(army, seen.hex) : NONE;
    if (seen.hex != NONE && civ_of(army->world, seen.civ)->alive &&
        army->world->turn - seen.turn < army->turn->skill->memory)
        ARRAY_PUSH(*kept, seen);
}

/* Both lists are in the same order, so one pass merges them. */
static void merge_sightings(const Army *army, bool have_moved, SeenGroups *merged)
{
    const World *world = army->world;
    const SeenGroups *old = &army->mind->sightings;
    int32_t next = 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        if (!are_enemies(world, army->turn->id, civ))
            continue;
        EACH_PIECE_OF (group, world, civ_of(world, civ)) {
            for (; next < old->count &&
                   (old->items[next].civ < civ ||
                    (old->items[next].civ == civ && old->items[next].serial <= group->tag.serial));
                 next++)
                if (old->items[next].serial != group->tag.serial)
                    keep_sighting(army, old->items[next], have_moved, merged);
            if (unit_of(world, group)->role == ROLE_SOLDIER)
                ARRAY_PUSH(*merged, (SeenGroup){civ, group->tag.serial, group->hex, group->unit,
                                                group->soldiers, group->health, world->turn});
        }
    }
    for (; next < old->count; next++)
        keep_sighting(army, old->items[next], have_moved, merged);
}

void remember_enemies(Army *army, bool have_moved)
{
    Turn *turn = army->turn;
    SeenGroups merged = {0};
    merge_sightings(army, have_moved, &merged);
    ARRAY_FREE(army->mind->sightings);
    army->mind->sightings = merged;
    turn->lurkers.count = 0;
    EACH (const SeenGroup, seen, merged)
        if (!civ_sees(army->world, turn->id, seen->hex) &&
            army->world->turn - seen->turn <= army->tactics->lurk_turns &&
            army->world->rules->units.items[seen->unit].role == ROLE_SOLDIER &&
            may_attack(army->world, turn->id, seen->civ))
            ARRAY_PUSH(turn->lurkers, piece_as_seen(seen));
}

int32_t known_power_near(const Army *army, CivSet civs, Hex hex, int32_t radius)
{
    int32_t power = 0;
    EACH (const SeenGroup, seen, army->mind->sightings)
        if ((civs & civ_bit(seen->civ)) && distance(army->world, seen->hex, hex) <= radius) {
            const Piece group = piece_as_seen(seen);
            add_saturating(&power, group_power(army->world, &group));
        }
    return power;
}

/* An enemy is taken to keep as much by a city as it keeps by each of its own. */
static int32_t power_unseen(const Army *army, const City *city)
{
    const World *world = army->world;
    int32_t hexes = 0, unseen = 0;
    EACH_WITHIN (hex, world->grid, city->hex, army->tactics->threat_radius) {
        hexes++;
        unseen += !civ_sees(world, army->turn->id, hex);
    }
    int64_t usual =
        friends_near(army, city->hex, NUMBER_LIMIT) / most(2, army->civ->facts.cities.count);
    return saturate(usual * unseen / most(1, hexes) * army->tactics->unseen / 100);
}

int32_t estimated_defence(const Army *army, const City *city)
{
    const World *world = army->world;
    int32_t walls =
        saturate((int64_t)city_power(world, city) * estimated_city_strength(army->turn, city) /
                 city_strength(world, city));
    int32_t near =
        known_power_near(army, civ_bit(city->civ), city->hex, army->tactics->threat_radius);
    int32_t all =
        known_power_near(army, civ_bit(city->civ), city->hex, army->tactics->defence_radius);
    return saturate((int64_t)walls + most(near + (all - near) / 2, power_unseen(army, city)));
}

int32_t best_group_power(const Army *army)
{
    return army->civ->facts.best_strength * type_full_size(army->world, army->turn->id, 0);
}

int32_t estimated_camp_guard(const Army *army, Hex hex)
{
    const World *world = army->world;
    const BarbarianRules *rules = &world->rules->barbarians;
    const Tile *tile = tile_at(world, hex);
    const Tribe *tribe = tile->stronghold ? tribe_of(world, tile->tribe) : NULL;
    int32_t groups = tribe && tribe->chieftain ? 3 + rules->chieftain_escort : 1;
    int32_t guard = civ_sees(world, army->turn->id, hex)
                        ? foe_power_near(army, hex, tile->stronghold ? 2 : 1)
                        : groups * best_group_power(army) / 2;
    return tile->stronghold ? with_bonus(guard, rules->stronghold_defence / 2) : guard;
}

int32_t estimated_tower_guard(const Army *army, const Tower *tower)
{
    int32_t guard =
        most(foe_power_near(army, tower->hex, 2), known_power_near(army, EVERYONE, tower->hex, 2));
    bool hidden = tower->holder != NONE && !civ_sees(army->world, army->turn->id, tower->hex);
    return hidden ? most(guard, best_group_power(army)) : guard;
}

void remember_defeat(Army *army, Hex hex, int32_t power)
{
    EACH (Defeat, defeat, army->mind->defeats)
        if (distance(army->world, defeat->hex, hex) <= DEFEAT_RADIUS) {
            *defeat = (Defeat){hex, most(defeat->power, power), least(defeat->times + 1, 100),
                               army->world->turn};
            return;
        }
    ARRAY_PUSH(army->mind->defeats, (Defeat){hex, power, 1, army->world->turn});
}

int32_t power_needed_at(const Army *army, Hex hex)
{
    int32_t needed = 0;
    EACH (const Defeat, defeat, army->mind->defeats)
        if (defeat->times >= 2 && distance(army->world, defeat->hex, hex) <= DEFEAT_RADIUS &&
            tile_at(army->world, defeat->hex)->owner != army->turn->id)
            needed = most(needed, percent_of(defeat->power, army->tactics->retry_odds));
    return needed;
}
