#include "game/camps/camp_lifecycle.h"

#include "game/camps/spawning.h"
#include "game/camps/tribes.h"
#include "game/shared_changes.h"
#include "world/run_modifiers.h"

const CampRule NEW_CAMP = {.loot = NONE, .tribe = NONE};

static void set_site(World *world, Hex hex, Site site, TribeId tribe)
{
    Tile tile = *tile_at(world, hex);
    tile.site = (uint8_t)site;
    tile.tribe = mark_of(tribe);
    tile.stronghold = false;
    tile_change(world, hex, tile);
}

void camp_add(World *world, Hex hex, const CampRule *rule)
{
    set_site(world, hex, SITE_CAMP,
             rule->tribe == NONE ? choose_camp_tribe(world, hex) : rule->tribe);
    Camp camp = {.hex = hex,
                 .loot = rule->loot == NONE ? world->rules->barbarians.camp_loot : rule->loot,
                 .age = rule->age};
    ARRAY_PUSH(world->wilds.camps, camp);
}

void camp_remove(World *world, Hex hex)
{
    ARRAY_REMOVE(world->wilds.camps, (int32_t)(camp_at(world, hex) - world->wilds.camps.items));
    ARRAY_PUSH(world->wilds.clearings, (ClearedCamp){hex, world->turn});
    set_site(world, hex, SITE_NONE, NONE);
}

static Range limits_at_scale(const World *world, int32_t scale)
{
    const Rules *rules = world->rules;
    int32_t living = 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        living += civ_of(world, civ)->alive;
    /* The maximum rounds up, so that a small game on an easy difficulty can still have a camp. */
    int32_t high = divide_up(rules->barbarians.max_camps * living * scale, 100);
    return (Range){least(percent_of(rules->barbarians.min_camps * living, scale), high), high};
}

Range camp_limits(const World *world)
{
    return limits_at_scale(world, camp_scale(world, false));
}

static bool is_valid_camp_site(const World *world, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    return terrain_is_land(terrain_at(world, hex)) && tile->owner == NONE &&
           tile->site == SITE_NONE && tile->improvement == NONE && !hex_is_watched(world, hex) &&
           !group_at(world, hex) && !civilian_at(world, hex);
}

/* A camp on an islet can seldom be reached, and its groups have nowhere to go. */
static int32_t weight_by_land(const World *world, Hex hex)
{
    const Geography *geography = world->geography;
    int32_t enough = world->rules->barbarians.camp_land;
    int32_t land = geography->region_sizes.items[geography->regions[hex]];
    return land >= enough ? FULL_SITE_WEIGHT
                          : most(1, FULL_SITE_WEIGHT * land / enough * land / enough);
}

void camp_site_weights(const World *world, int32_t *weights)
{
    const BarbarianRules *rules = &world->rules->barbarians;
    int32_t clear = rules->camp_spacing + 1;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        weights[hex] = is_valid_camp_site(world, hex) ? weight_by_land(world, hex) : 0;
    EACH (const Camp, camp, world->wilds.camps)
        EACH_WITHIN (hex, world->grid, camp->hex, rules->camp_spacing) {
            int32_t away = distance(world, hex, camp->hex);
            if (weights[hex] > 0)
                weights[hex] = most(1, weights[hex] * away * away / (clear * clear));
        }
    EACH (const ClearedCamp, clearing, world->wilds.clearings)
        EACH_WITHIN (hex, world->grid, clearing->hex, rules->cleared_radius)
            weights[hex] = 0;
}

/* Keeps only the sites on the same land that come closest to start_distance from `home`, if there
 * are any on that land. */
static void narrow_to_neighbourhood(const World *world, int32_t *weights, Hex home)
{
    int32_t wanted = world->rules->barbarians.start_distance, closest = NUMBER_LIMIT;
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (weights[hex] > 0 && same_region(world, hex, home))
            closest = least(closest, abs(distance(world, hex, home) - wanted));
    for (Hex hex = 0; hex < world->tiles.count && closest != NUMBER_LIMIT; hex++)
        if (!same_region(world, hex, home) || abs(distance(world, hex, home) - wanted) > closest)
            weights[hex] = 0;
}

Hex random_camp_site(World *world, Hex home)
{
    _Static_assert(FULL_SITE_WEIGHT * MAX_MAP_WIDTH * MAX_MAP_HEIGHT <= NUMBER_LIMIT,
                   "the weights of a whole map add up");
    int32_t *weights = NEW(int32_t, world->tiles.count), total = 0;
    camp_site_weights(world, weights);
    if (home != NONE)
        narrow_to_neighbourhood(world, weights, home);
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        total += weights[hex];
    Hex site = NONE;
    if (total > 0)
        for (int32_t draw = random_below(&world->random, total); draw >= 0;)
            draw -= weights[++site];
    free(weights);
    return site;
}

/* Returns the camp's hex, or NONE. */
static Hex place_new_camp(Game *game, Hex home)
{
    World *world = game->world;
    Hex hex = random_camp_site(world, home);
    if (hex == NONE)
        return NONE;
    camp_add(world, hex, &NEW_CAMP);
    Event event = event_new(world, EVENT_CAMP_SPAWNED, barbarians_of(world), hex);
    event.subject = tile_at(world, hex)->tribe - 1;
    emit_event(game, &event);
    camp_spawn_melee(game, hex);
    return hex;
}

/* Human seats come first, so they have their camps even when there are too few to go round. */
void camps_place_initial(Game *game)
{
    const World *world = game->world;
    int32_t wanted = limits_at_scale(world, camp_scale(world, true)).low;
    for (CivId civ = 0; civ < barbarians_of(world) && world->wilds.camps.count < wanted; civ++) {
        CityId capital = civ_of(world, civ)->capital;
        Hex camp = place_new_camp(game, capital == NONE ? NONE : city_of(world, capital)->hex);
        for (int32_t i = 0; i < world->rules->barbarians.start_raiders && camp != NONE; i++)
            camp_spawn_melee(game, camp);
    }
}

static bool new_camp_is_due(World *world)
{
    Range limits = camp_limits(world);
    int32_t camps = world->wilds.camps.count;
    if (camps < limits.low || camps >= limits.high)
        return camps < limits.low;
    return random_below(&world->random, 100 * (limits.high - limits.low)) <
           world->rules->barbarians.camp_chance * (limits.high - camps);
}

static void advance_camp(Game *game, Camp *camp)
{
    World *world = game->world;
    const BarbarianRules *rules = &world->rules->barbarians;
    camp->loot += clamp(rules->loot_limit - camp->loot, 0, rules->loot_growth);
    add_saturating(&camp->progress, random_in(&world->random, rules->spawn_progress));
    if (tile_at(world, camp->hex)->stronghold)
        add_saturating(&camp->progress, rules->stronghold_progress);
    while (camp->progress >= SPAWN_COST && camp_spawn_any(game, camp->hex))
        camp->progress -= SPAWN_COST;
}

void camps_begin_turn(Game *game)
{
    World *world = game->world;
    CampState *wilds = &world->wilds;
    while (wilds->clearings.count > 0 &&
           world->turn - wilds->clearings.items[0].turn > world->rules->barbarians.cleared_turns)
        ARRAY_REMOVE(wilds->clearings, 0);
    EACH (Camp, camp, wilds->camps)
        advance_camp(game, camp);
    tribes_begin_turn(game);
    if (new_camp_is_due(world))
        place_new_camp(game, NONE);
}

/* One in another camp, or with a barbarian group on its hex, stays a prisoner. */
static void free_prisoners(Game *game, PieceId group, Hex camp)
{
    const World *world = game->world;
    EACH_NEIGHBOUR (next, world->grid, camp) {
        const Piece *civilian = civilian_at(world, next);
        if (civilian && civilian->civ == barbarians_of(world) && !group_at(world, next) &&
            !camp_at(world, next))
            seize_civilian(game, group, id_of_piece(world, civilian));
    }
}

void camp_clear(Game *game, PieceId group)
{
    World *world = game->world;
    const Piece *piece = piece_of(world, group);
    Civ *civ = edit_civ(world, piece->civ);
    Event event = event_by_piece(world, EVENT_CAMP_CLEARED, piece);
    const Camp *camp = camp_at(world, event.at);
    event.amount = with_bonus(camp->loot, piece_effect(world, piece, EFFECT_LOOT, NONE));
    add_saturating(&civ->gold, event.amount);
    add_saturating(&civ->tally.camps, 1);
    if (civ->camp_era < civ->facts.era) {
        civ->camp_era = civ->facts.era;
        add_saturating(&event.amount, find_relic(game, event.civ));
    }
    event.subject = tile_at(world, event.at)->tribe - 1;
    camp_remove(world, event.at);
    emit_event(game, &event);
    free_prisoners(game, group, event.at);
}
