/* The one place where facts pass from the real world to a civilization. */
#include "view/view.h"

#include "view/known_regions.h"

#include <string.h>

static const City UNKNOWN_CITY = {.rule = NONE, .civ = NONE, .founder = NONE, .hex = NONE};

static CivSet allies_of(const View *view, const World *real)
{
    return civ_of(real, view->civ)->facts.allies;
}

static bool is_ally(const View *view, const World *real, CivId civ)
{
    return allies_of(view, real) & civ_bit(civ);
}

/* A wave is announced to its victim. One that every rival sends at once marches under a banner
 * that the other rivals know. */
static bool wave_is_known(const View *view, const World *real, const Civ *sender, const Wave *wave)
{
    AttackId rule = sender->attacks.items[wave->attack].rule;
    return is_ally(view, real, wave->victim) ||
           (rule != NONE && real->rules->attacks.items[rule].trigger != TRIGGER_ALWAYS &&
            civ_of(real, view->civ)->control != CONTROL_HUMAN);
}

static Piece enemy_piece(const World *real, const Piece *piece)
{
    Piece shown = EMPTY_PIECE_SLOT;
    shown.tag = piece->tag;
    shown.civ = piece->civ;
    shown.unit = piece->unit;
    shown.hex = piece->hex;
    shown.soldiers = piece->soldiers;
    shown.health = piece->health;
    shown.dug_in = piece->dug_in;
    shown.landed = piece->landed;
    shown.promotions = piece->promotions;
    memcpy(shown.cargo, piece->cargo, sizeof shown.cargo);
    shown.moves = piece_full_moves(real, piece);
    return shown;
}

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
    IdList *list = &view->enemies[piece->civ].pieces;
    int32_t place = list->count;
    while (place > 0 && piece_of(real, list->items[place - 1])->tag.serial > piece->tag.serial)
        place--;
    ARRAY_INSERT(*list, place, id);
    return civ_bit(piece->civ);
}

/* Out of sight a city has the owner and size that it was last seen with, and no buildings. */
static void show_enemy_city(View *view, const World *real, CityId id, Tile tile, bool seen)
{
    const City *city = city_of(real, id);
    City shown = {.rule = city->rule,
                  .civ = tile.owner,
                  .founder = city->founder,
                  .hex = city->hex,
                  .size = tile.city_size,
                  .health = real->rules->cities.health};
    memcpy(shown.name, city->name, sizeof shown.name);
    if (seen) {
        shown.health = city->health;
        shown.struck = city->struck;
        shown.resistance = city->resistance;
        shown.buildings = city->buildings;
        shown.facts.effects = city->facts.effects;
    }
    view->world.cities.items[id] = shown;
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

/* Those that a preview of a fight lists. An enemy is also assumed to be able to embark. */
static void show_fighting_effects(Civ *shown, const Civ *enemy, bool in_sight)
{
    static const int16_t NO_EFFECT[MAX_SUBJECTS + 1];
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        if (EFFECT_INFO[kind].scope == SCOPE_PIECE || kind == EFFECT_CITY_STRENGTH ||
            kind == EFFECT_CITY_HEALTH || kind == EFFECT_CITY_RANGE || kind == EFFECT_CITY_SHOTS)
            memcpy(shown->facts.effects[kind], in_sight ? enemy->facts.effects[kind] : NO_EFFECT,
                   sizeof shown->facts.effects[kind]);
    shown->facts.effects[EFFECT_EMBARK][0] = 1;
}

static void show_allied_cities(View *view, const World *real, const Civ *ally)
{
    EACH_ID (city, ally->facts.cities)
        view->world.cities.items[city] = *city_of(real, city);
}

/* New effects change the yields of an ally's cities too. */
static void show_effects(View *view, const World *real, CivId id)
{
    Civ *shown = &view->world.civs.items[id];
    if (!is_ally(view, real, id)) {
        show_fighting_effects(shown, civ_of(real, id), view->enemies_in_sight & civ_bit(id));
        return;
    }
    memcpy(shown->facts.effects, civ_of(real, id)->facts.effects, sizeof shown->facts.effects);
    show_allied_cities(view, real, civ_of(real, id));
}

static void show_waves(View *view, const World *real, const Civ *enemy)
{
    EnemyLists *lists = &view->enemies[id_of_civ(real, enemy)];
    Civ *shown = &view->world.civs.items[id_of_civ(real, enemy)];
    lists->attacks.count = lists->waves.count = 0;
    EACH (const Attack, attack, enemy->attacks)
        ARRAY_PUSH(lists->attacks, (Attack){.rule = attack->rule,
                                            .launches = attack->announced && attack->launches > 0,
                                            .announced = attack->announced,
                                            .target = NONE});
    EACH (const Wave, wave, enemy->waves)
        if (wave_is_known(view, real, enemy, wave))
            ARRAY_PUSH(lists->waves, *wave);
    shown->attacks.items = lists->attacks.items;
    shown->attacks.count = lists->attacks.count;
    shown->waves.items = lists->waves.items;
    shown->waves.count = lists->waves.count;
}

/* A claim is proclaimed to all, with how fast its wonder is rising. */
static void show_claim(View *view, const World *real, const Civ *enemy)
{
    const City *city = city_of(real, enemy->claim_city);
    City *shown = &view->world.cities.items[enemy->claim_city];
    if (shown->hex == NONE)
        show_enemy_city(view, real, enemy->claim_city, *tile_at(real, city->hex), false);
    if (enemy->claim_since)
        return;
    shown->queue = city->queue;
    shown->queue.count = least(1, city->queue.count);
    shown->production = city->production;
    shown->tower_work = city->tower_work;
    shown->facts.yields.of[PRODUCTION] = city->facts.yields.of[PRODUCTION];
}

static void show_enemy(View *view, const World *real, CivId id)
{
    const Civ *enemy = civ_of(real, id);
    Civ *shown = &view->world.civs.items[id];
    if (shown->claim_city != NONE) {
        City *city = &view->world.cities.items[shown->claim_city];
        if (tile_at(&view->world, city->hex)->site != SITE_CITY)
            *city = UNKNOWN_CITY;
        memset(&city->queue, 0, sizeof city->queue);
        city->production = city->tower_work = city->facts.yields.of[PRODUCTION] = 0;
    }
    shown->alive = enemy->alive;
    shown->facts.truces = enemy->facts.truces;
    shown->terms[view->civ] = enemy->terms[view->civ];
    shown->claim = enemy->claim;
    shown->claim_city = enemy->claim_city;
    shown->claim_since = enemy->claim_since;
    shown->levy = enemy->claim_city != NONE ? enemy->levy : 0;
    show_waves(view, real, enemy);
    if (enemy->claim_city != NONE)
        show_claim(view, real, enemy);
}

static void list_enemy_pieces(View *view, const World *real, CivId id)
{
    const Civ *enemy = civ_of(real, id);
    Civ *shown = &view->world.civs.items[id];
    EnemyLists *lists = &view->enemies[id];
    shown->facts.pieces = lists->pieces;
    if (enemy->waves.count > 0 || shown->waves.count > 0)
        EACH_ID (piece, lists->pieces) {
            int32_t wave = piece_of(real, piece)->wave;
            view->world.pieces.items[piece].wave = wave && civ_wave(shown, wave) ? wave : 0;
        }
}

static void list_enemy_cities(View *view, const World *real, CivSet enemies)
{
    CivSet in_sight = 0;
    for (CivSet rest = enemies; rest; rest &= rest - 1)
        view->enemies[__builtin_ctz(rest)].cities.count = 0;
    EACH_CITY (city, &view->world)
        if (enemies & civ_bit(city->civ)) {
            ARRAY_PUSH(view->enemies[city->civ].cities, id_of_city(&view->world, city));
            in_sight |= civ_sees(real, view->civ, city->hex) ? civ_bit(city->civ) : 0;
        }
    view->cities_in_sight = (view->cities_in_sight & ~enemies) | in_sight;
    for (CivSet rest = enemies; rest; rest &= rest - 1) {
        CivId id = __builtin_ctz(rest);
        const Civ *enemy = civ_of(real, id);
        Civ *shown = &view->world.civs.items[id];
        shown->facts.cities = view->enemies[id].cities;
        bool capital_known =
            enemy->capital != NONE && city_of(&view->world, enemy->capital)->hex != NONE;
        shown->capital = capital_known ? enemy->capital : NONE;
        /* A city's defenders are as good as its civilization's best soldiers. */
        shown->facts.best_strength = in_sight & civ_bit(id) ? enemy->facts.best_strength : 0;
    }
}

/* Of some enemies, returns those that have come into sight or gone out of it. */
static CivSet note_who_is_in_sight(View *view, CivSet enemies)
{
    CivSet in_sight = view->cities_in_sight;
    for (CivSet rest = enemies; rest; rest &= rest - 1)
        in_sight |=
            view->enemies[__builtin_ctz(rest)].pieces.count > 0 ? civ_bit(__builtin_ctz(rest)) : 0;
    CivSet changed = (in_sight ^ view->enemies_in_sight) & enemies;
    view->enemies_in_sight ^= changed;
    return changed;
}

/* All but their effects and cities. */
static void show_allies(View *view, const World *real, CivSet changed)
{
    enum { BEFORE_EFFECTS = offsetof(Civ, facts.effects) };
    _Static_assert(sizeof(Civ) - BEFORE_EFFECTS - sizeof real->civs.items->facts.effects <
                       _Alignof(Civ),
                   "a civilization's effects come last");
    for (CivSet rest = allies_of(view, real) & changed; rest; rest &= rest - 1) {
        const Civ *ally = civ_of(real, __builtin_ctz(rest));
        memcpy(&view->world.civs.items[id_of_civ(real, ally)], ally, BEFORE_EFFECTS);
        /* The cities of a realm that is out of the game are out of sight. */
        if (!ally->alive)
            show_allied_cities(view, real, ally);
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
    CivSet enemies = (civ_bit(real->civs.count) - 1) & ~allies_of(view, real);
    for (CivSet rest = civs & enemies; rest; rest &= rest - 1)
        show_enemy(view, real, __builtin_ctz(rest));
    show_allies(view, real, civs);
    for (CivSet rest = (relisted | civs) & enemies; rest; rest &= rest - 1)
        list_enemy_pieces(view, real, __builtin_ctz(rest));
    if (civs & enemies)
        list_enemy_cities(view, real, civs & enemies);
    effects |= note_who_is_in_sight(view, (relisted | civs) & enemies);
    /* A fight shows whether soldiers are unpaid. */
    for (CivSet rest = (civs | effects) & enemies; rest; rest &= rest - 1) {
        CivId id = __builtin_ctz(rest);
        bool unpaid = (view->enemies_in_sight & civ_bit(id)) && civ_of(real, id)->gold < 0;
        world->civs.items[id].gold = -unpaid;
    }
    for (CivSet rest = effects & (civ_bit(real->civs.count) - 1); rest; rest &= rest - 1)
        show_effects(view, real, __builtin_ctz(rest));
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

static Civ unknown_civ(const View *view, const Civ *civ)
{
    Civ shown = {.rule = civ->rule,
                 .control = civ->control,
                 .people = civ->people,
                 .warlord = civ->warlord,
                 .team = civ->team,
                 .capital = NONE,
                 .research = NONE,
                 .claim = NONE,
                 .claim_city = NONE,
                 .orders.rally = NONE,
                 .facts = {.allies = civ->facts.allies, .knows = view->no_techs, .era = 1}};
    memcpy(shown.id, civ->id, sizeof shown.id);
    memcpy(shown.name, civ->name, sizeof shown.name);
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            shown.facts.best[type][gear] = NONE;
    return shown;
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
