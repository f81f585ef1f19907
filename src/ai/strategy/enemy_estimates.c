#include "ai/strategy/enemy_estimates.h"

#include "game/combat/fight.h"

/* Both lists are oldest first, so one pass merges them. */
static void merge_sightings(const Army *army, const Civ *enemy, const SeenGroup **old,
                            SeenGroups *merged)
{
    const World *world = army->world;
    const SeenGroups *before = &army->mind->sightings;
    CivId id = id_of_civ(world, enemy);
    for (int32_t i = 0; i <= enemy->facts.pieces.count; i++) {
        const Piece *group =
            i < enemy->facts.pieces.count ? piece_of(world, enemy->facts.pieces.items[i]) : NULL;
        for (; *old != before->items + before->count && (*old)->civ <= id &&
               (!group || (*old)->serial <= group->tag.serial);
             ++*old)
            if ((!group || (*old)->serial != group->tag.serial) && enemy->alive &&
                !civ_sees(world, army->turn->id, (*old)->hex) &&
                world->turn - (*old)->turn < army->turn->skill->memory)
                ARRAY_PUSH(*merged, **old);
        if (group && unit_of(world, group)->role == ROLE_SOLDIER)
            ARRAY_PUSH(*merged, (SeenGroup){id, group->tag.serial, group->hex,
                                            group_power(world, group), world->turn});
    }
}

void remember_enemies(Army *army)
{
    const World *world = army->world;
    SeenGroups merged = {0}, *sightings = &army->mind->sightings;
    ARRAY_RESIZE(*sightings, sightings->count);
    const SeenGroup *old = sightings->items;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        if (are_enemies(world, army->turn->id, civ))
            merge_sightings(army, civ_of(world, civ), &old, &merged);
    ARRAY_FREE(*sightings);
    *sightings = merged;
}

int32_t known_power_near(const Army *army, CivId civ, Hex hex, int32_t radius)
{
    int32_t power = 0;
    EACH (const SeenGroup, sighting, army->mind->sightings)
        if (sighting->civ == civ && distance(army->world, sighting->hex, hex) <= radius)
            add_saturating(&power, sighting->power);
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
    return saturate(usual * unseen / hexes * army->tactics->unseen / 100);
}

int32_t estimated_defence(const Army *army, const City *city)
{
    const World *world = army->world;
    int32_t walls =
        saturate((int64_t)city_power(world, city) * estimated_city_strength(army->turn, city) /
                 city_strength(world, city));
    int32_t near = known_power_near(army, city->civ, city->hex, army->tactics->threat_radius);
    int32_t all = known_power_near(army, city->civ, city->hex, army->tactics->defence_radius);
    return saturate((int64_t)walls + most(near + (all - near) / 2, power_unseen(army, city)));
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
