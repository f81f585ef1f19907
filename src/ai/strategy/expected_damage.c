#include "ai/strategy/expected_damage.h"

#include "game/combat/damage.h"
#include "view/threat.h"

/* By hex: its first cover, from 1; or 0. */
static int32_t *first_covers(const ThreatMap *threats)
{
    return turn_marks(threats->turn);
}

/* For the striker that was added last. */
static void cover(ThreatMap *threats, Hex hex)
{
    int32_t *first = &first_covers(threats)[hex], striker = threats->strikers.count - 1;
    ARRAY_PUSH(threats->covers, (ThreatenedHex){hex, striker, *first});
    *first = threats->covers.count;
}

void threat_map_add_group(ThreatMap *threats, const Piece *foe)
{
    const World *world = threats->turn->world;
    ARRAY_PUSH(threats->strikers, (EnemyAttacker){foe->hex, foe->tag.serial});
    EnemyReach reach =
        enemy_reach_next_turn(world, threats->turn->paths, foe, mover_of(world, foe));
    EACH_ID (hex, reach.strikes)
        cover(threats, hex);
    ARRAY_FREE(reach.strikes);
}

void threat_map_add_city(ThreatMap *threats, const City *city)
{
    const World *world = threats->turn->world;
    ARRAY_PUSH(threats->strikers, (EnemyAttacker){city->hex});
    EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
        cover(threats, hex);
}

void threat_map_clear(ThreatMap *threats)
{
    EACH (const ThreatenedHex, each, threats->covers)
        first_covers(threats)[each->hex] = 0;
    threats->covers.count = threats->strikers.count = 0;
}

void threat_map_free(ThreatMap *threats)
{
    threat_map_clear(threats);
    ARRAY_FREE(threats->strikers);
    ARRAY_FREE(threats->covers);
}

bool threat_map_covers(const ThreatMap *threats, Hex hex)
{
    return threats->covers.count > 0 && first_covers(threats)[hex] != 0;
}

/* Its blow at the group where that now stands. False if the striker is no more. */
static bool size_up(const World *world, EnemyAttacker *striker, const Piece *group)
{
    const Piece *foe = group_at(world, striker->hex);
    const City *city = city_at(world, striker->hex);
    if (striker->serial ? !foe || foe->tag.serial != striker->serial
                        : !are_enemies(world, city->civ, group->civ))
        return false;
    if (striker->victim == group->tag.serial)
        return true;
    Fight fight;
    if (striker->serial)
        open_field_preview(world, foe, group, &fight);
    else
        city_shot_preview(world, city, group->hex, &fight);
    striker->victim = group->tag.serial;
    striker->dealt = fight.dealt;
    striker->taken = fight.taken;
    return true;
}

#define EACH_COVER(each, threats, hex)                                                             \
    for (int32_t each = first_covers(threats)[hex]; each;                                          \
         each = (threats)->covers.items[each - 1].next)

static EnemyAttacker *striker_of(ThreatMap *threats, int32_t cover_number)
{
    return &threats->strikers.items[threats->covers.items[cover_number - 1].striker];
}

static int32_t gain_of(const EnemyAttacker *striker, int32_t footing_now, int32_t footing_then)
{
    return saturate((int64_t)striker->dealt * footing_now / footing_then -
                    (int64_t)striker->taken * footing_then / footing_now);
}

int32_t threat_map_expected_loss(ThreatMap *threats, const Piece *group, Hex hex, Hex ignored)
{
    const World *world = threats->turn->world;
    if (!threat_map_covers(threats, hex) || city_at(world, hex))
        return 0;
    int32_t now = group_defence_percent(world, group, group->hex),
            then = group_defence_percent(world, group, hex);
    int32_t cost = 0, harm = 0;
    EACH_COVER (each, threats, hex) {
        EnemyAttacker *striker = striker_of(threats, each);
        if (striker->hex == ignored || !size_up(world, striker, group))
            continue;
        add_saturating(&cost, most(0, gain_of(striker, now, then) - striker->gain));
        add_saturating(&harm, saturate((int64_t)striker->dealt * now / then));
    }
    /* Blows that fall together do more than each alone. */
    int32_t power = group_power(world, group);
    return least(power, cost + percent_of(harm, threats->turn->rules->tactics.exposure));
}

void threat_map_commit_group(ThreatMap *threats, const Piece *group)
{
    const World *world = threats->turn->world;
    if (!threat_map_covers(threats, group->hex) || city_at(world, group->hex))
        return;
    EACH_COVER (each, threats, group->hex) {
        EnemyAttacker *striker = striker_of(threats, each);
        striker->victim = 0;
        if (size_up(world, striker, group))
            striker->gain = most(striker->gain, striker->dealt - striker->taken);
    }
}
