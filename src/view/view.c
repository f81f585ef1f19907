/* With known_enemies.c, the one place where facts pass from the real world to a civilization. */
#include "view/view.h"

#include "view/known_enemies.h"
#include "view/known_regions.h"

#include <string.h>

static void hide_piece(View *view, PieceId *slot)
{
    if (*slot == NONE)
        return;
    Piece *piece = &view->world.pieces.items[*slot];
    id_list_remove(&view->enemies[piece->civ].pieces, *slot);
    *piece = EMPTY_PIECE_SLOT;
    *slot = NONE;
}

/* Returns the enemy whose piece it is, if any. */
static CivSet show_piece(View *view, const World *real, PieceId id)
{
    if (id == NONE)
        return 0;
    const Piece *piece = piece_of(real, id);
    bool ally = is_ally(view, real, piece->civ);
    view->world.pieces.items[id] = ally ? *piece : enemy_piece(real, piece);
    if (ally)
        return 0;
    insert_by_age(&view->enemies[piece->civ].pieces, real, id);
    return civ_bit(piece->civ);
}

/* Camps are listed in the order of their hexes, since their age is not known. */
static void list_camp(View *view, Hex hex, bool there)
{
    CampState *wilds = &view->world.wilds;
    int32_t place = 0;
    while (place < wilds->camps.count && wilds->camps.items[place].hex < hex)
        place++;
    if (there)
        ARRAY_INSERT(wilds->camps, place, (Camp){.hex = hex});
    else
        ARRAY_REMOVE(wilds->camps, place);
}

/* A deposit out of sight is taken to be of the usual size. */
static HexState known_plot(const View *view, const World *real, Hex hex, Tile tile, bool seen)
{
    HexState plot = real->plots.items[hex];
    if (tile.site != SITE_CITY && !(seen && is_ally(view, real, tile.owner)))
        plot = (HexState){
            .city = NONE, .deposit = plot.deposit, .menders = plot.menders & allies_of(view, real)};
    if (!seen) {
        Range usual = tile.resource == NONE ? (Range){0, 0}
                                            : real->rules->resources.items[tile.resource].deposit;
        plot = (HexState){.city = plot.city, .deposit = (usual.low + usual.high) * 100 / 2};
    }
    plot.explored = EVERYONE;
    return plot;
}

/* For an explored hex whose pieces are hidden. Returns the enemies whose pieces are on it, and adds
 * to `changed` those who have to do with a city on it. */
static CivSet show_hex(View *view, const World *real, Hex hex, CivSet *changed)
{
    World *world = &view->world;
    Tile before = world->tiles.items[hex], tile = *known_tile(real, view->civ, hex);
    bool seen = civ_sees(real, view->civ, hex), is_new = !world->plots.items[hex].explored;
    world->tiles.items[hex] = tile;
    world->plots.items[hex] = known_plot(view, real, hex, tile, seen);
    if (is_new)
        view->regions_stale |= regions_explore(world, hex);
    if ((before.site == SITE_CAMP) != (tile.site == SITE_CAMP))
        list_camp(view, hex, tile.site == SITE_CAMP);

    if (tile.site == SITE_CITY) {
        CityId id = real->plots.items[hex].city;
        if (!is_ally(view, real, tile.owner) || tile.owner != before.owner)
            *changed |= civ_bit(city_of(real, id)->civ) | civ_bit(before.owner) |
                        civ_bit(tile.owner) | civ_bit(city_of(real, id)->founder);
        if (is_ally(view, real, tile.owner))
            world->cities.items[id] = *city_of(real, id);
        else
            show_enemy_city(view, real, id, tile, seen);
    }
    HexCache *spot = &world->spots[hex];
    spot->seen = seen ? EVERYONE : 0;
    if (!seen)
        return 0;
    spot->group = real->spots[hex].group;
    spot->civilian = real->spots[hex].civilian;
    return show_piece(view, real, spot->group) | show_piece(view, real, spot->civilian);
}

/* New effects change the yields of an ally's cities too. */
static void show_allies(View *view, const World *real, CivSet changed, CivSet effects)
{
    enum { BEFORE_EFFECTS = offsetof(Civ, facts.effects) };
    _Static_assert(sizeof(Civ) - BEFORE_EFFECTS - sizeof real->civs.items->facts.effects <
                       _Alignof(Civ),
                   "a civilization's effects come last");
    EACH_CIV_IN (id, allies_of(view, real) & (changed | effects)) {
        const Civ *ally = civ_of(real, id);
        bool has_new_effects = effects & civ_bit(id);
        memcpy(&view->world.civs.items[id], ally, has_new_effects ? sizeof *ally : BEFORE_EFFECTS);
        /* The cities of a realm that is out of the game are out of sight. */
        if (has_new_effects || !ally->alive)
            EACH_ID (city, ally->facts.cities)
                view->world.cities.items[city] = *city_of(real, city);
    }
}

static void show_tribes(View *view, const World *real)
{
    CampState *wilds = &view->world.wilds;
    wilds->era = real->wilds.era;
    wilds->tribes.count = 0;
    EACH (const Tribe, tribe, real->wilds.tribes) {
        Tribe shown = *tribe;
        if (shown.prey == NONE || !is_ally(view, real, city_of(real, shown.prey)->civ)) {
            shown.prey = NONE;
            shown.storm_turn = 0;
        }
        ARRAY_PUSH(wilds->tribes, shown);
    }
}

static void show_common_facts(View *view, const World *real)
{
    World *world = &view->world;
    world->setup = real->setup;
    world->turn = real->turn;
    world->last_turn = real->last_turn;
    world->active = real->active;
    world->begun = real->begun;
    world->outcome = real->outcome;
    show_tribes(view, real);
    world->truces = real->truces;
    world->towers = real->towers;
    world->story = (ScenarioProgress){.shown = real->story.shown,
                                      .objectives = real->story.objectives,
                                      .spawned = real->story.spawned};
    world_reserve_pieces(world, real->tiles.count);
    while (world->pieces.count < real->pieces.count)
        ARRAY_PUSH(world->pieces, EMPTY_PIECE_SLOT);
    while (world->cities.count < real->cities.count)
        ARRAY_PUSH(world->cities, UNKNOWN_CITY);
    world->pieces.count = real->pieces.count;
    world->cities.count = real->cities.count;
}

static void show_changes(View *view, const World *real, const IdList *hexes, CivSet civs,
                         CivSet effects)
{
    World *world = &view->world;
    CivSet relisted = 0;
    /* A piece that has moved is on two of the hexes, so all are hidden before any is shown. */
    EACH_ID (hex, *hexes) {
        /* The other views have pushed this one out of the processor's cache. */
        __builtin_prefetch(&world->tiles.items[hex]);
        __builtin_prefetch(&world->plots.items[hex]);
        __builtin_prefetch(&real->plots.items[hex]);
        HexCache *spot = &world->spots[hex];
        relisted |= spot->group == NONE ? 0 : civ_bit(piece_of(world, spot->group)->civ);
        relisted |= spot->civilian == NONE ? 0 : civ_bit(piece_of(world, spot->civilian)->civ);
        hide_piece(view, &spot->group);
        hide_piece(view, &spot->civilian);
    }
    show_common_facts(view, real);
    EACH_ID (hex, *hexes) {
        relisted |= show_hex(view, real, hex, &civs);
    }
    show_enemies(view, real, (EnemyChanges){civs, relisted, effects});
    show_allies(view, real, civs, effects);
}

/* The first land that costs one move to enter and gives no cover. */
static Tile open_ground(const Rules *rules)
{
    const TerrainRule *best = NULL;
    EACH (const TerrainRule, terrain, rules->terrains)
        if (terrain_is_land(terrain) &&
            (!best || terrain->move_cost + abs(terrain->defence) + terrain->height <
                          best->move_cost + abs(best->defence) + best->height))
            best = terrain;
    return (Tile){best ? (uint8_t)(best - rules->terrains.items) : 0, NONE, NONE, NONE};
}

/* The view of one who has explored nothing. */
static void make_blank(View *view, const World *real, CivId civ)
{
    view_free(view);
    World *world = &view->world;
    int32_t hexes = real->tiles.count;
    view->civ = civ;
    view->no_techs = NEW(bool, real->rules->techs.count);
    Tile unexplored = open_ground(real->rules);
    view->regions_stale = true;
    world->rules = real->rules;
    world->geography = real->geography;
    world->grid = real->grid;
    world->serials = NUMBER_LIMIT;
    world->spots = memory_resize(NULL, (size_t)hexes, sizeof(HexCache));
    world->regions = NEW(int32_t, hexes);
    ARRAY_RESIZE(world->tiles, hexes);
    ARRAY_RESIZE(world->plots, hexes);
    for (Hex hex = 0; hex < hexes; hex++) {
        world->tiles.items[hex] = unexplored;
        world->plots.items[hex].city = NONE;
        world->spots[hex] = (HexCache){NONE, NONE, 0, 0};
    }
    EACH (const Civ, each, real->civs)
        ARRAY_PUSH(world->civs, unknown_civ(view, each));
}

static void show_everything(View *view, const World *real, CivId civ)
{
    IdList explored = {0};
    make_blank(view, real, civ);
    for (Hex hex = 0; hex < real->tiles.count; hex++)
        if (civ_explored(real, civ, hex))
            ARRAY_PUSH(explored, hex);
    show_changes(view, real, &explored, EVERYONE, EVERYONE);
    ARRAY_FREE(explored);
}

void view_build(View *view, const World *world, CivId civ)
{
    show_everything(view, world, civ);
    view_find_regions(view);
}

void view_update(View *view, World *world, CivId civ)
{
    ChangeLog *changes = &world->changes;
    if (view->world.spots && (changes->followers & civ_bit(civ))) {
        show_changes(view, world, &changes->hexes[civ], changes->civs[civ], changes->effects[civ]);
    } else {
        change_log_follow(changes, civ, world->tiles.count);
        show_everything(view, world, civ);
    }
    change_log_clear(changes, civ);
}

void view_rewind(World *earlier, const World *later, CivId civ)
{
    if (!(later->changes.followers & civ_bit(civ)))
        return;
    ChangeLog *changes = &earlier->changes;
    change_log_follow(changes, civ, earlier->tiles.count);
    changes->civs[civ] = changes->effects[civ] = EVERYONE;
    EACH_ID (hex, later->changes.hexes[civ])
        change_log_note_hex(changes, hex, civ_bit(civ));
    for (Hex hex = 0; hex < earlier->tiles.count; hex++)
        change_log_note_hex(changes, hex, earlier->spots[hex].seen | later->spots[hex].seen);
}

void view_find_regions(View *view)
{
    if (view->regions_stale)
        regions_find(&view->world);
    view->regions_stale = false;
}

void view_free(View *view)
{
    World *world = &view->world;
    for (CivId civ = 0; civ <= MAX_CIVS; civ++) {
        ARRAY_FREE(view->enemies[civ].pieces);
        ARRAY_FREE(view->enemies[civ].cities);
        ARRAY_FREE(view->enemies[civ].attacks);
        ARRAY_FREE(view->enemies[civ].waves);
    }
    ARRAY_FREE(world->tiles);
    ARRAY_FREE(world->plots);
    ARRAY_FREE(world->civs);
    ARRAY_FREE(world->cities);
    ARRAY_FREE(world->pieces);
    ARRAY_FREE(world->wilds.camps);
    ARRAY_FREE(world->wilds.tribes);
    free(world->spots);
    free(world->regions);
    free(view->no_techs);
    *view = (View){0};
}
