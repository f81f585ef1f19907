/* What each mover of a battle could do, and what that is worth apart from the fighting. */
#include "ai/tactics/battle.h"

#include "ai/tactics/movement.h"
#include "game/combat/fight.h"
#include "game/victory.h"

/* Of the places where a mover would only stand, so many of the best are tried. */
enum { SAFE_PLACES = 3, EXPOSED_PLACES = 8 };

typedef struct {
    Battle *battle;
    const World *world;
    const TacticsRules *tactics;
    int32_t id;
    const Fighter *fighter;
    const Assignment *assignment;
    int32_t worth; /* of the group */
    Heading heading;
    /* By enemy: the worth that its attack would take on open ground, and whether the group has no
     * way to hit back. */
    uint32_t weighed, unanswerable;
    int32_t harm[MAX_A_SIDE];
} Chooser;

static int32_t keenness_for(const Chooser *chooser, const Fighter *enemy)
{
    const Assignment *assignment = chooser->assignment;
    if (assignment->spared & civ_bit(enemy->piece.civ))
        return 0;
    if (enemy->piece.hex == assignment->focus)
        return assignment->focus_keenness;
    /* A shot at another city is better than nothing, and a blow may take one that is spent. */
    if (enemy->city)
        return assignment->keenness > 0 ? 5 : 0;
    return assignment->keenness;
}

static bool can_answer(const Chooser *chooser, const Fighter *enemy)
{
    const Fighter *group = chooser->fighter;
    const Battle *battle = chooser->battle;
    if (battle->places[enemy->place].city != NO_FIGHTER)
        return enemy->piece.hex == chooser->assignment->focus &&
               chooser->assignment->focus_keenness >= 100;
    return group->shoots || group->naval == battle->places[enemy->place].water;
}

/* A share of all the harm that could come to the group on a place, and more of the fire that it
 * cannot answer, since that would go on turn after turn. */
static int64_t exposure_on(Chooser *chooser, int32_t place)
{
    Battle *battle = chooser->battle;
    int64_t harm = 0, free_fire = 0;
    if (battle->places[place].city != NO_FIGHTER)
        return 0;
    for (uint32_t rest = battle->places[place].strikers; rest; rest &= rest - 1) {
        int32_t bit = __builtin_ctz(rest), enemy = battle->friends + bit;
        const Fighter *striker = &battle->fighters[enemy];
        if (!(chooser->weighed >> bit & 1)) {
            Losses losses = battle_try_attack(battle, enemy, striker->place, chooser->id,
                                              chooser->fighter->place);
            chooser->harm[bit] = most(0, losses.dealt - losses.taken / 2);
            chooser->weighed |= 1U << bit;
            chooser->unanswerable |= (uint32_t)(striker->shoots && !can_answer(chooser, striker))
                                     << bit;
        }
        harm += chooser->harm[bit];
        free_fire += chooser->unanswerable >> bit & 1 ? chooser->harm[bit] : 0;
    }
    int32_t exposure =
        battle->caution > 0 ? chooser->tactics->exposure : 3 * chooser->tactics->exposure;
    exposure = with_bonus(exposure, chooser->assignment->shyness);
    return (least(saturate(harm), chooser->worth) * (int64_t)exposure +
            free_fire * chooser->tactics->free_fire) /
           100;
}

/* Whether a group on the tower would start or keep its own claim's count, or stop an enemy's. */
static bool tower_decides_a_claim(const Chooser *chooser, const Place *place)
{
    const World *world = chooser->world;
    const Piece *group = &chooser->fighter->piece;
    CivId holder = tower_at(world, place->hex)->holder;
    if (unit_of(world, group)->role != ROLE_SOLDIER)
        return false;
    if (are_allies(world, group->civ, holder))
        return place->strikers && claim_rests_on_towers(world, group->civ);
    return (holder == NONE || may_attack(world, group->civ, holder)) &&
           (towers_lacking(world, civ_of(world, group->civ)) > 0 ||
            claim_rests_on_towers(world, holder));
}

/* Capturing, guarding a civilian, clearing a camp or holding a watchtower. */
static int32_t prize_on(const Chooser *chooser, const Place *place)
{
    const World *world = chooser->world;
    const Piece *civilian = civilian_at(world, place->hex);
    CivId me = chooser->fighter->piece.civ;
    int32_t prize = chooser->tactics->capture_worth * 100;
    bool hunts = chooser->assignment->keenness > 0 || place->hex == chooser->assignment->focus;
    if (tile_at(world, place->hex)->site == SITE_CAMP)
        return hunts ? prize : 0;
    if (tile_at(world, place->hex)->site == SITE_TOWER && tower_decides_a_claim(chooser, place))
        return chooser->tactics->city_worth * 100;
    if (!civilian || place->city != NO_FIGHTER)
        return 0;
    if (are_allies(world, me, civilian->civ))
        return place->strikers ? prize / 2 : 0;
    return hunts && !(chooser->assignment->spared & civ_bit(civilian->civ)) ? prize : 0;
}

static int32_t worth_of_place(Chooser *chooser, int32_t id)
{
    const World *world = chooser->world;
    const Place *place = &chooser->battle->places[id];
    int64_t astray = heading_cost(&chooser->heading, place->hex);
    int64_t cover =
        place->water && !chooser->fighter->naval ? -100 : hex_defence(world, place->hex);
    int64_t worth = chooser->worth *
                    (cover * chooser->tactics->cover_worth / 100 - hex_wounds(world, place->hex) -
                     astray * chooser->assignment->drive / MOVE) /
                    100;
    return saturate(worth + prize_on(chooser, place) - exposure_on(chooser, id));
}

static int32_t worth_of_health(const Chooser *chooser, int32_t gained)
{
    const CombatStats *start = &chooser->fighter->start;
    return fighter_worth(chooser->battle, chooser->fighter, start->soldiers,
                         least(FULL_HEALTH, start->health + gained)) -
           chooser->worth;
}

/* A little is added, so that a group does not shuffle between hexes that are as good. */
static int32_t worth_of_rest(const Chooser *chooser)
{
    const Piece *piece = &chooser->fighter->piece;
    return chooser->worth / 100 +
           (piece->acted ? 0 : worth_of_health(chooser, piece_healing(chooser->world, piece)));
}

/* Even where the city looks lost: an enemy may strike worse than the plan expects of it. */
static bool throws_away_a_garrison(const Chooser *chooser, int32_t place, int32_t enemy)
{
    Battle *battle = chooser->battle;
    const Fighter *group = chooser->fighter;
    return battle->places[group->place].city != NO_FIGHTER && !group->shoots &&
           battle_try_attack(battle, chooser->id, place, enemy, battle->fighters[enemy].place)
                   .taken >= chooser->worth;
}

static void add_attacks(Chooser *chooser, int16_t place, int32_t worth)
{
    Battle *battle = chooser->battle;
    const Fighter *group = chooser->fighter;
    Hex from = battle->places[place].hex;
    for (int32_t id = battle->friends; id < battle->count; id++) {
        const Fighter *enemy = &battle->fighters[id];
        int32_t sheltered = battle->places[enemy->place].city;
        if (enemy->unseen || distance(chooser->world, from, enemy->piece.hex) > group->range ||
            (sheltered != NO_FIGHTER && sheltered != id) ||
            id_list_has(&battle->turn->reserved, enemy->piece.hex))
            continue;
        int32_t keenness = least(keenness_for(chooser, enemy), INT16_MAX);
        if (keenness > 0 && ground_allows_attack(battle, group, place, enemy->place) &&
            !throws_away_a_garrison(chooser, place, id))
            ARRAY_PUSH(battle->options,
                       (Option){place, (int8_t)id, .keenness = (int16_t)keenness, .worth = worth});
    }
}

static void add_pillage(Chooser *chooser, int16_t place, int32_t worth)
{
    Hex hex = chooser->battle->places[place].hex;
    int32_t loot = loot_worth(chooser->world, chooser->assignment, hex);
    if (loot == 0)
        return;
    worth += percent_of(chooser->worth, loot) +
             worth_of_health(chooser, chooser->world->rules->economy.pillage_heal);
    ARRAY_PUSH(chooser->battle->options,
               (Option){place, NO_FIGHTER, .pillages = true, .worth = saturate(worth)});
}

/* Best first; staying where it is comes first of all. */
static void sort_options(Option *options, int32_t count)
{
    for (int32_t i = 2; i < count; i++) {
        Option option = options[i];
        int32_t at = i;
        for (; at > 1 && options[at - 1].worth < option.worth; at--)
            options[at] = options[at - 1];
        options[at] = option;
    }
}

/* Returns how many are left. */
static int32_t drop_idle_options(const Battle *battle, Option *options, int32_t count)
{
    int32_t kept = 1, room[2] = {SAFE_PLACES + battle->movers / 3, EXPOSED_PLACES};
    for (int32_t i = 1; i < count; i++) {
        const Place *place = &battle->places[options[i].place];
        bool idle = options[i].target == NO_FIGHTER && !options[i].pillages;
        if (!idle || place->city != NO_FIGHTER || room[place->strikers != 0]-- > 0)
            options[kept++] = options[i];
    }
    return kept;
}

void battle_add_options(Battle *battle, int32_t mover, const Reach *reach, int32_t count)
{
    Fighter *fighter = &battle->fighters[mover];
    Chooser chooser = {
        battle,
        battle->world,
        &battle->world->rules->tactics,
        mover,
        fighter,
        fighter->assignment,
        fighter_worth(battle, fighter, fighter->start.soldiers, fighter->start.health),
        heading_of(battle->turn, fighter->assignment)};
    fighter->first = battle->options.count;
    for (int32_t i = 0; i < count; i++) {
        int16_t place = reach[i].place;
        int32_t worth = worth_of_place(&chooser, place);
        ARRAY_PUSH(
            battle->options,
            (Option){place, NO_FIGHTER, .worth = worth + (i == 0 ? worth_of_rest(&chooser) : 0)});
        if (reach[i].moves_left == 0)
            continue;
        add_pillage(&chooser, place, worth);
        if (!fighter->piece.attacked)
            add_attacks(&chooser, place, worth);
    }
    Option *options = &battle->options.items[fighter->first];
    sort_options(options, battle->options.count - fighter->first);
    fighter->count = drop_idle_options(battle, options, battle->options.count - fighter->first);
    battle->options.count = fighter->first + fighter->count;
}
