#include "view/known_enemies.h"

#include <string.h>

const City UNKNOWN_CITY = {.rule = NONE, .civ = NONE, .founder = NONE, .hex = NONE};

Civ unknown_civ(const View *view, const Civ *civ)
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

Piece enemy_piece(const World *real, const Piece *piece)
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

void show_enemy_city(View *view, const World *real, CityId id, Tile tile, bool seen)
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

/* A wave is announced to its victim. One that every rival sends at once marches under a banner
 * that the other rivals know. */
static bool wave_is_known(const View *view, const World *real, const Civ *sender, const Wave *wave)
{
    AttackId rule = sender->attacks.items[wave->attack].rule;
    return is_ally(view, real, wave->victim) ||
           (rule != NONE && real->rules->attacks.items[rule].trigger != TRIGGER_ALWAYS &&
            civ_of(real, view->civ)->control != CONTROL_HUMAN);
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
    EACH_CIV_IN (id, enemies)
        view->enemies[id].cities.count = 0;
    EACH_CITY (city, &view->world)
        if (enemies & civ_bit(city->civ)) {
            ARRAY_PUSH(view->enemies[city->civ].cities, id_of_city(&view->world, city));
            in_sight |= civ_sees(real, view->civ, city->hex) ? civ_bit(city->civ) : 0;
        }
    view->cities_in_sight = (view->cities_in_sight & ~enemies) | in_sight;
    EACH_CIV_IN (id, enemies) {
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
    EACH_CIV_IN (id, enemies)
        in_sight |= view->enemies[id].pieces.count > 0 ? civ_bit(id) : 0;
    CivSet changed = (in_sight ^ view->enemies_in_sight) & enemies;
    view->enemies_in_sight ^= changed;
    return changed;
}

void show_enemies(View *view, const World *real, EnemyChanges changes)
{
    CivSet enemies = (civ_bit(real->civs.count) - 1) & ~allies_of(view, real);
    CivSet changed = changes.state & enemies, relisted = changed | (changes.pieces & enemies);
    EACH_CIV_IN (id, changed)
        show_enemy(view, real, id);
    EACH_CIV_IN (id, relisted)
        list_enemy_pieces(view, real, id);
    if (changed)
        list_enemy_cities(view, real, changed);
    CivSet effects = (changes.effects & enemies) | note_who_is_in_sight(view, relisted);
    EACH_CIV_IN (id, changed | effects) {
        Civ *shown = &view->world.civs.items[id];
        bool in_sight = view->enemies_in_sight & civ_bit(id);
        shown->gold = -(in_sight && civ_of(real, id)->gold < 0); /* a fight shows who is unpaid */
        if (effects & civ_bit(id))
            show_fighting_effects(shown, civ_of(real, id), in_sight);
    }
}
