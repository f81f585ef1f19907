#include "strategy_expected_damage.h"

#include "game/combat/fight.h"

/* By hex: its first cover, from 1; or 0. */
static int32_t *first_covers(const Peril *peril)
{
    return old_turn_marks(peril->turn);
}

/* For the striker that was added last. */
static void cover(Peril *peril, Hex hex)
{
    int32_t *first = &first_covers(peril)[hex], striker = peril->strikers.count - 1;
    if (*first && peril->covers.items[*first - 1].striker == striker)
        return;
    ARRAY_PUSH(peril->covers, (Cover){hex, striker, *first});
    *first = peril->covers.count;
}

void old_peril_add_group(Peril *peril, const Piece *foe)
{
    const World *world = peril->turn->world;
    Paths *paths = peril->turn->paths;
    Mover mover = mover_of(world, foe);
    mover.moves = mover.full_moves;
    int32_t range = strike_range(world, foe);
    ARRAY_PUSH(peril->strikers, (Striker){foe->hex, foe->tag.serial});
    EACH_ID (stand, *paths_reach(paths, world, &mover, 1))
        if (stand == foe->hex || paths_moves_left(paths, stand) > 0)
            EACH_WITHIN (hex, world->grid, stand, range)
                cover(peril, hex);
}

void old_peril_add_city(Peril *peril, const City *city)
{
    const World *world = peril->turn->world;
    ARRAY_PUSH(peril->strikers, (Striker){city->hex});
    EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city))
        cover(peril, hex);
}

void old_peril_clear(Peril *peril)
{
    EACH (const Cover, each, peril->covers)
        first_covers(peril)[each->hex] = 0;
    peril->covers.count = peril->strikers.count = 0;
}

void old_peril_free(Peril *peril)
{
    old_peril_clear(peril);
    ARRAY_FREE(peril->strikers);
    ARRAY_FREE(peril->covers);
}

bool old_peril_covers(const Peril *peril, Hex hex)
{
    return peril->covers.count > 0 && first_covers(peril)[hex] != 0;
}

/* Its blow at the group where that now stands. False if the striker is no more. */
static bool size_up(const World *world, Striker *striker, const Piece *group)
{
    const Piece *foe = group_at(world, striker->hex);
    const City *city = city_at(world, striker->hex);
    if (striker->serial ? !foe || foe->tag.serial != striker->serial
                        : !are_enemies(world, city->civ, group->civ))
        return false;
    if (striker->victim == group->tag.serial)
        return true;
    Fight old_fight;
    if (striker->serial)
        open_field_preview(world, foe, group, &old_fight);
    else
        city_shot_preview(world, city, group->hex, &old_fight);
    striker->victim = group->tag.serial;
    striker->dealt = old_fight.dealt;
    striker->taken = old_fight.taken;
    return true;
}

#define EACH_COVER(each, peril, hex)                                                               \
    for (int32_t each = first_covers(peril)[hex]; each; each = (peril)->covers.items[each - 1].next)

static Striker *striker_of(Peril *peril, int32_t cover_number)
{
    return &peril->strikers.items[peril->covers.items[cover_number - 1].striker];
}

static int32_t gain_of(const Striker *striker, int32_t footing_now, int32_t footing_then)
{
    return saturate((int64_t)striker->dealt * footing_now / footing_then -
                    (int64_t)striker->taken * footing_then / footing_now);
}

int32_t old_peril_cost(Peril *peril, const Piece *group, Hex hex, Hex ignored)
{
    const World *world = peril->turn->world;
    if (!old_peril_covers(peril, hex) || city_at(world, hex))
        return 0;
    int32_t now = group_defence_percent(world, group, group->hex),
            then = group_defence_percent(world, group, hex);
    int32_t cost = 0, harm = 0;
    EACH_COVER (each, peril, hex) {
        Striker *striker = striker_of(peril, each);
        if (striker->hex == ignored || !size_up(world, striker, group))
            continue;
        add_saturating(&cost, most(0, gain_of(striker, now, then) - striker->gain));
        add_saturating(&harm, saturate((int64_t)striker->dealt * now / then));
    }
    /* Blows that fall together do more than each alone. */
    int32_t power = group_power(world, group);
    return least(power, cost + percent_of(harm, OLD_TACTICS.rules.exposure));
}

void old_peril_accept(Peril *peril, const Piece *group)
{
    const World *world = peril->turn->world;
    if (!old_peril_covers(peril, group->hex) || city_at(world, group->hex))
        return;
    EACH_COVER (each, peril, group->hex) {
        Striker *striker = striker_of(peril, each);
        striker->victim = 0;
        if (size_up(world, striker, group))
            striker->gain = most(striker->gain, striker->dealt - striker->taken);
    }
}
