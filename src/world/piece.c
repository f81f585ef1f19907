#include "world/world.h"

const Piece EMPTY_PIECE_SLOT = {
    .tag = {0, 0, NONE}, .destination = NONE, .job = {JOB_NONE, NONE}, .post = NONE};

Line tag_line(const World *world, PieceTag tag)
{
    if (tag.rule != NONE)
        return line_of("%s", world->rules->groups.items[tag.rule].about.id);
    return line_of("%s.%d", civ_of(world, tag.born)->id, tag.serial);
}

static inline int32_t unit_effect(const World *world, CivId civ, const UnitRule *unit,
                                  EffectKind kind, int32_t subject)
{
    int32_t total = civ_effect(civ_of(world, civ), kind, subject) +
                    effects_total(&unit->effects, kind, subject);
    if (unit->type != NONE)
        total += effects_total(&world->rules->types.items[unit->type].effects, kind, subject);
    return total;
}

EffectSet piece_own_effects(const World *world, const Piece *piece)
{
    const Rules *rules = world->rules;
    const UnitRule *unit = unit_of(world, piece);
    EffectSet kinds = unit->effects.kinds;
    if (unit->type != NONE)
        kinds |= rules->types.items[unit->type].effects.kinds;
    EACH_ID (promotion, piece->promotions)
        kinds |= rules->promotions.items[promotion].effects.kinds;
    const TribeRule *tribe = tribe_rule(rules, piece->tag.tribe);
    if (tribe)
        kinds |= tribe->effects.kinds;
    return piece->tag.chieftain ? kinds | rules->barbarians.chieftain_effects.kinds : kinds;
}

int32_t piece_sum_effects(const World *world, const Piece *piece, EffectKind kind, int32_t subject)
{
    int32_t total = unit_effect(world, piece->civ, unit_of(world, piece), kind, subject);
    EACH_ID (promotion, piece->promotions)
        total += effects_total(&world->rules->promotions.items[promotion].effects, kind, subject);
    const TribeRule *tribe = tribe_rule(world->rules, piece->tag.tribe);
    if (tribe && piece_is_group(piece))
        total += effects_total(&tribe->effects, kind, subject);
    if (piece->tag.chieftain)
        total += effects_total(&world->rules->barbarians.chieftain_effects, kind, subject);
    return clamp(total, -MAX_EFFECT_TOTAL, MAX_EFFECT_TOTAL);
}

int32_t piece_sight(const World *world, const Piece *piece)
{
    return clamp(unit_of(world, piece)->sight + piece_bonus(world, piece, EFFECT_SIGHT) +
                     terrain_at(world, piece->hex)->elevation,
                 1, MAX_SIGHT);
}

int32_t piece_range(const World *world, const Piece *piece)
{
    int32_t range = piece_is_group(piece) ? unit_of(world, piece)->range : 0;
    return range ? clamp(range + piece_bonus(world, piece, EFFECT_RANGE), 1, MAX_SIGHT) : 0;
}

int32_t strike_range(const World *world, const Piece *piece)
{
    return most(1, piece_range(world, piece));
}

static int32_t size_with(int32_t usual, int32_t percent, int32_t extra)
{
    return clamp(with_bonus(usual, percent) + extra, 1, MAX_SOLDIERS);
}

int32_t type_full_size(const World *world, CivId civ, TypeId type)
{
    const Civ *realm = civ_of(world, civ);
    return size_with(world->rules->types.items[type].size,
                     civ_effect(realm, EFFECT_GROUP_SIZE, type),
                     civ_effect(realm, EFFECT_SOLDIERS, type));
}

int32_t unit_full_size(const World *world, CivId civ, UnitId id)
{
    const UnitRule *unit = &world->rules->units.items[id];
    if (unit->type == NONE)
        return 0;
    return size_with(unit_base_size(world->rules, unit),
                     unit_effect(world, civ, unit, EFFECT_GROUP_SIZE, unit->type),
                     unit_effect(world, civ, unit, EFFECT_SOLDIERS, unit->type));
}

int32_t piece_full_size(const World *world, const Piece *piece)
{
    const UnitRule *unit = unit_of(world, piece);
    if (unit->type == NONE)
        return 0;
    return size_with(unit_base_size(world->rules, unit),
                     piece_bonus(world, piece, EFFECT_GROUP_SIZE),
                     piece_bonus(world, piece, EFFECT_SOLDIERS));
}

int32_t unit_upkeep(const World *world, CivId civ, UnitId id, int32_t soldiers)
{
    const UnitRule *unit = &world->rules->units.items[id];
    if (unit->type == NONE)
        return 0;
    int32_t usual = unit_base_size(world->rules, unit);
    if (soldiers <= usual)
        return unit->upkeep;
    int32_t growth = unit_effect(world, civ, unit, EFFECT_GROUP_SIZE, unit->type);
    return unit->upkeep * clamp(with_bonus(usual, growth), usual, soldiers) / usual;
}

int32_t piece_upkeep(const World *world, const Piece *piece)
{
    return unit_upkeep(world, piece->civ, piece->unit, piece->soldiers);
}

void insert_by_age(IdList *pieces, const World *world, PieceId id)
{
    int32_t serial = piece_of(world, id)->tag.serial, place = pieces->count;
    while (place > 0 && piece_of(world, pieces->items[place - 1])->tag.serial > serial)
        place--;
    ARRAY_INSERT(*pieces, place, id);
}

bool piece_is_fighting(const World *world, const Piece *piece)
{
    return piece->fought > 0 && piece->fought >= world->turn - 1;
}

const char *piece_name(const World *world, const Piece *piece)
{
    const char *own =
        piece->tag.rule == NONE ? "" : world->rules->groups.items[piece->tag.rule].name;
    return *own ? own : unit_of(world, piece)->about.name;
}

int32_t hex_wounds(const World *world, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    return tile->site == SITE_CITY || tile->site == SITE_CAMP ? 0 : terrain_at(world, hex)->wounds;
}

int32_t piece_healing(const World *world, const Piece *piece)
{
    const CombatRules *combat = &world->rules->combat;
    const Tile *tile = tile_at(world, piece->hex);
    if (piece_is_embarked(world, piece) || hex_wounds(world, piece->hex) > 0)
        return 0;
    int32_t rate = combat->heal;
    if (tile->site == SITE_CITY)
        rate = combat->city_heal;
    else if (tile->site == SITE_CAMP || are_allies(world, piece->civ, tile->owner))
        rate = combat->home_heal;
    return clamp(rate + piece_bonus(world, piece, EFFECT_HEAL), 0, FULL_HEALTH - piece->health);
}

int32_t promotion_cost(const World *world, const Piece *piece)
{
    return saturate((int64_t)world->rules->combat.promotion_cost * (piece->promotions.count + 1));
}

bool promotion_is_open(const World *world, const Piece *piece, PromotionId id)
{
    const PromotionRule *promotion = &world->rules->promotions.items[id];
    return piece_is_group(piece) && !id_list_has(&piece->promotions, id) &&
           (promotion->types.count == 0 ||
            id_list_has(&promotion->types, unit_of(world, piece)->type)) &&
           (promotion->needs == NONE || id_list_has(&piece->promotions, promotion->needs));
}

bool piece_can_promote(const World *world, const Piece *piece)
{
    if (piece->experience < promotion_cost(world, piece))
        return false;
    for (PromotionId id = 0; id < world->rules->promotions.count; id++)
        if (promotion_is_open(world, piece, id))
            return true;
    return false;
}

static bool escorts(const Piece *group, const Piece *civilian)
{
    return group->stance == STANCE_ESCORT && group->ward == civilian->tag.serial;
}

const Piece *ward_of(const World *world, const Piece *group)
{
    if (group->stance != STANCE_ESCORT)
        return NULL;
    EACH_PIECE_OF (piece, world, civ_of(world, group->civ))
        if (escorts(group, piece))
            return piece;
    return NULL;
}

const Piece *escort_of(const World *world, const Piece *civilian)
{
    if (piece_is_group(civilian))
        return NULL;
    EACH_PIECE_OF (piece, world, civ_of(world, civilian->civ))
        if (escorts(piece, civilian))
            return piece;
    return NULL;
}

bool enemy_near_hex(const World *world, CivId civ, Hex middle, int32_t radius)
{
    EACH_WITHIN (hex, world->grid, middle, radius) {
        const Piece *group = group_at(world, hex);
        if (group && may_attack(world, civ, group->civ) && civ_sees(world, civ, hex))
            return true;
    }
    return false;
}

bool enemy_within(const World *world, const Piece *piece, int32_t radius)
{
    return enemy_near_hex(world, piece->civ, piece->hex, radius);
}
