#include "world/primitive_edits.h"

#include "world/visibility.h"

/* For a change that the caller follows with a refresh of the city. */
static Tile *tile_to_edit(World *world, Hex hex)
{
    sight_remember(world, hex);
    note_change(world, hex);
    map_edits_note(&world->changes.map, hex);
    return &world->tiles.items[hex];
}

void tile_change(World *world, Hex hex, Tile tile)
{
    *tile_to_edit(world, hex) = tile;
    CityId city = world->plots.items[hex].city;
    if (city != NONE)
        city_refresh(world, edit_city(world, city));
}

static void insert_sorted(IdList *list, int32_t id)
{
    int32_t place = list->count;
    while (place > 0 && list->items[place - 1] > id)
        place--;
    ARRAY_INSERT(*list, place, id);
}

static void add_hex_to_city(World *world, Hex hex, CityId id)
{
    City *city = edit_city(world, id);
    tile_to_edit(world, hex)->owner = (int8_t)city->civ;
    world->plots.items[hex].city = id;
    insert_sorted(&city->facts.territory, hex);
    sight_add_hex(world, city->civ, hex);
}

void hex_claim(World *world, Hex hex, CityId city)
{
    add_hex_to_city(world, hex, city);
    city_refresh(world, edit_city(world, city));
}

void hex_reveal(World *world, Hex hex, CivId civ)
{
    sight_learn(world, hex, civ_of(world, civ)->facts.allies);
}

static PieceId *slot_for(World *world, const Piece *piece)
{
    HexCache *spot = &world->spots[piece->hex];
    return piece_is_group(piece) ? &spot->group : &spot->civilian;
}

static void take_piece_off_map(World *world, Piece *piece)
{
    *slot_for(world, piece) = NONE;
    sight_remove_piece(world, piece);
}

static void put_piece_on_map(World *world, Piece *piece, Hex hex)
{
    piece->hex = hex;
    *slot_for(world, piece) = id_of_piece(world, piece);
    sight_add_piece(world, piece);
    note_change(world, hex);
}

PieceId piece_add(World *world, CivId civ, UnitId unit, Hex hex, int32_t soldiers)
{
    while (piece_exists(world, world->first_free))
        world->first_free++;
    PieceId id = world->first_free;
    if (id == world->pieces.count)
        ARRAY_PUSH(world->pieces, EMPTY_PIECE_SLOT);
    Piece *piece = &world->pieces.items[id];
    piece->tag = (PieceTag){++world->serials, civ, NONE};
    piece->civ = civ;
    piece->unit = unit;
    piece->soldiers = soldiers;
    piece->health = FULL_HEALTH;
    piece->moves = piece_full_moves(world, piece);
    ARRAY_PUSH(edit_civ(world, civ)->facts.pieces, id);
    put_piece_on_map(world, piece, hex);
    return id;
}

void piece_remove(World *world, PieceId id)
{
    Piece *piece = edit_piece(world, id);
    piece_assign_post(world, id, NONE);
    take_piece_off_map(world, piece);
    id_list_remove(&edit_civ(world, piece->civ)->facts.pieces, id);
    ARRAY_FREE(piece->promotions);
    *piece = EMPTY_PIECE_SLOT;
    world->first_free = least(world->first_free, id);
}

void piece_place(World *world, PieceId id, Hex hex)
{
    /* The new view is added first, so that what both share never goes dark. */
    Piece *piece = edit_piece(world, id);
    Piece before = *piece;
    *slot_for(world, piece) = NONE;
    put_piece_on_map(world, piece, hex);
    sight_remove_piece(world, &before);
}

void piece_swap(World *world, PieceId id, PieceId other_id)
{
    Piece *piece = edit_piece(world, id), *other = edit_piece(world, other_id);
    Hex here = piece->hex, there = other->hex;
    take_piece_off_map(world, piece);
    take_piece_off_map(world, other);
    put_piece_on_map(world, piece, there);
    put_piece_on_map(world, other, here);
}

void piece_hand_over(World *world, PieceId id, CivId civ)
{
    Piece *piece = edit_piece(world, id);
    sight_remove_piece(world, piece);
    id_list_remove(&edit_civ(world, piece->civ)->facts.pieces, id);
    piece->civ = civ;
    if (civ != barbarians_of(world))
        piece->tag.tribe = piece->tag.chieftain = 0;
    insert_by_age(&edit_civ(world, civ)->facts.pieces, world, id);
    sight_add_piece(world, piece);
}

void piece_change_unit(World *world, PieceId id, UnitId unit)
{
    edit_piece(world, id)->unit = unit;
    piece_place(world, id, piece_of(world, id)->hex);
}

void piece_promote(World *world, PieceId id, PromotionId promotion)
{
    ARRAY_PUSH(edit_piece(world, id)->promotions, promotion);
    piece_place(world, id, piece_of(world, id)->hex);
}

void piece_assign_post(World *world, PieceId id, int32_t post)
{
    Piece *piece = edit_piece(world, id);
    Post *posts = edit_civ(world, piece->civ)->posts.items;
    if (piece->post != NONE)
        posts[piece->post].holder = NONE;
    piece->post = post;
    if (post != NONE)
        posts[post].holder = id;
}

/* A new city takes its own hex from any other. */
static void remove_hex_from_city(World *world, Hex hex)
{
    CityId owner = world->plots.items[hex].city;
    if (owner == NONE)
        return;
    City *city = edit_city(world, owner);
    sight_remove_city(world, city);
    id_list_remove(&city->facts.territory, hex);
    id_list_remove(&city->pinned, hex);
    sight_add_city(world, city);
    city_refresh(world, city);
}

/* A city's owner knows its water well enough that what it may build gives nothing away. */
static void chart_waters(World *world, const City *city)
{
    for (Hex hex; (hex = unexplored_shore(world, city)) != NONE;)
        hex_reveal(world, hex, city->civ);
}

CityId city_add(World *world, CivId civ_id, Hex hex, const char *name, int32_t radius)
{
    CityId id = world->cities.count;
    City fresh = {.rule = NONE, .civ = civ_id, .founder = civ_id, .hex = hex, .size = 1};
    text_copy(fresh.name, sizeof fresh.name, name);
    remove_hex_from_city(world, hex);
    ARRAY_PUSH(world->cities, fresh);
    City *city = edit_city(world, id);
    Civ *civ = edit_civ(world, civ_id);
    ARRAY_PUSH(civ->facts.cities, id);
    if (civ->capital == NONE)
        civ->capital = id;

    sight_add_city(world, city);
    Tile *tile = tile_to_edit(world, hex);
    *tile = (Tile){tile->terrain, tile->resource, NONE, NONE, SITE_CITY, 1, ROAD_WHOLE, false};
    add_hex_to_city(world, hex, id);
    EACH_WITHIN (near, world->grid, hex, radius)
        if (hex_is_unclaimed(world, near))
            add_hex_to_city(world, near, id);
    civ_refresh(world, civ);
    chart_waters(world, city);
    city_refresh(world, city);
    city->health = city_full_health(world, city);
    return id;
}

void city_resize(World *world, CityId id, int32_t size)
{
    City *city = edit_city(world, id);
    city->size = clamp(size, 1, MAX_CITY_SIZE);
    tile_to_edit(world, city->hex)->city_size = (uint8_t)city->size;
    city_refresh(world, city);
}

void city_add_building(World *world, CityId id, BuildingId building)
{
    City *city = edit_city(world, id);
    int32_t wounds = city_full_health(world, city) - city->health;
    ARRAY_PUSH(city->buildings, building);
    bool beyond_the_city = false;
    EACH (const Effect, effect, world->rules->buildings.items[building].effects)
        beyond_the_city |= EFFECT_INFO[effect->kind].scope != SCOPE_CITY;
    if (beyond_the_city)
        civ_refresh(world, edit_civ(world, city->civ));
    city_refresh(world, city);
    city->health = clamp(city_full_health(world, city) - wounds, 0, MAX_CITY_HEALTH);
}

void city_hand_over(World *world, CityId id, CivId civ_id)
{
    City *city = edit_city(world, id);
    Civ *loser = edit_civ(world, city->civ), *civ = edit_civ(world, civ_id);
    EACH_ID (hex, city->facts.territory)
        tile_to_edit(world, hex)->owner = (int8_t)civ_id;
    sight_remove_city(world, city);
    id_list_remove(&loser->facts.cities, id);
    city->civ = civ_id;
    insert_sorted(&civ->facts.cities, id);
    if (civ->capital == NONE)
        civ->capital = id;
    sight_add_city(world, city);
    chart_waters(world, city);
    civ_refresh(world, loser);
    civ_refresh(world, civ);
    city_refresh(world, city);
}

void tower_add(World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    tile.site = SITE_TOWER;
    tile_change(world, hex, tile);
    ARRAY_PUSH(world->towers, (Tower){hex, NONE});
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        hex_reveal(world, hex, civ);
}

void civ_learn(World *world, CivId id, TechId tech)
{
    Civ *civ = edit_civ(world, id);
    ARRAY_PUSH(civ->techs, tech);
    civ_refresh(world, civ);
}

void civ_gain_relic(World *world, CivId id, RelicId relic)
{
    Civ *civ = edit_civ(world, id);
    ARRAY_PUSH(civ->relics, relic);
    civ_refresh(world, civ);
}

void civ_end_boon(World *world, CivId id, int32_t index)
{
    Civ *civ = edit_civ(world, id);
    ARRAY_REMOVE(civ->boons, index);
    civ_refresh(world, civ);
}

void civ_set_boon(World *world, CivId id, int32_t trigger, int32_t times)
{
    const Civ *civ = civ_of(world, id);
    int32_t index = civ->boons.count - 1;
    while (index >= 0 && civ->boons.items[index].trigger != trigger)
        index--;
    if (times == (index < 0 ? 0 : civ->boons.items[index].times))
        return;
    Civ *changed = edit_civ(world, id);
    if (index >= 0)
        ARRAY_REMOVE(changed->boons, index);
    if (times > 0)
        ARRAY_PUSH(changed->boons, (Boon){trigger, times, 0});
    civ_refresh(world, changed);
}

bool hex_has_room(const World *world, CivId civ, const UnitRule *unit, Hex hex)
{
    const TerrainRule *terrain = terrain_at(world, hex);
    const Tile *tile = tile_at(world, hex);
    const Piece *group = group_at(world, hex), *civilian = civilian_at(world, hex);
    const Piece *same = unit_is_civilian(unit) ? civilian : group;
    const Piece *other = unit_is_civilian(unit) ? group : civilian;
    if (same || (other && other->civ != civ) || terrain->impassable ||
        have_truce(world, civ, tile->owner))
        return false;
    if (tile->site == SITE_NONE || tile->site == SITE_TOWER)
        return terrain->water == unit_is_naval(world->rules, unit);
    return tile->site == SITE_CITY ? tile->owner == civ
                                   : tile->site == SITE_CAMP && civ == barbarians_of(world);
}

Hex free_hex_near(const World *world, CivId civ, UnitId id, Hex centre, int32_t radius)
{
    const UnitRule *unit = &world->rules->units.items[id];
    bool naval = unit_is_naval(world->rules, unit);
    for (int32_t ring = 0; ring <= radius; ring++)
        EACH_WITHIN (hex, world->grid, centre, ring)
            if (distance(world, centre, hex) == ring && hex_has_room(world, civ, unit, hex) &&
                (naval ? hex_is_coastal(world, hex) && (ring <= 1 || terrain_at(world, hex)->water)
                       : same_region(world, centre, hex)))
                return hex;
    return NONE;
}
