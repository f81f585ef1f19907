/* Finding the things in this world that an ambition can be about. */
#include "game/story/cards.h"
#include "world/run_modifiers.h"

typedef bool HexTest(const World *world, CivId civ, Hex hex);

static bool is_camp(const World *world, CivId civ, Hex hex)
{
    (void)civ;
    return tile_at(world, hex)->site == SITE_CAMP && !tile_at(world, hex)->stronghold;
}

static bool is_stronghold(const World *world, CivId civ, Hex hex)
{
    return tile_at(world, hex)->site == SITE_CAMP && !is_camp(world, civ, hex);
}

static bool has_chieftain(const World *world, CivId civ, Hex hex)
{
    (void)civ;
    return group_at(world, hex) && group_at(world, hex)->tag.chieftain > 0;
}

static bool has_prisoner(const World *world, CivId civ, Hex hex)
{
    (void)civ;
    return civilian_at(world, hex) && civilian_at(world, hex)->civ == barbarians_of(world);
}

static bool is_ruin(const World *world, CivId civ, Hex hex)
{
    (void)civ;
    return tile_at(world, hex)->site == SITE_RUIN;
}

static bool is_tower_to_take(const World *world, CivId civ, Hex hex)
{
    const Tower *tower = tower_at(world, hex);
    return tower && !are_allies(world, civ, tower->holder);
}

static bool is_free_iron(const World *world, CivId civ, Hex hex)
{
    (void)civ;
    const Tile *tile = tile_at(world, hex);
    return tile->owner == NONE && tile_supply(world->rules, *tile) == SUPPLY_IRON;
}

static bool is_rivals_extractor(const World *world, CivId civ, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    return tile_is_improved(tile) && may_attack(world, civ, tile.owner) &&
           tile_has_extractor(world->rules, tile);
}

static bool is_mine(const World *world, CivId civ, Hex hex)
{
    return is_rivals_extractor(world, civ, hex) &&
           tile_supply(world->rules, *tile_at(world, hex)) == SUPPLY_IRON;
}

static bool is_pasture(const World *world, CivId civ, Hex hex)
{
    Supply supply = tile_supply(world->rules, *tile_at(world, hex));
    return (supply == SUPPLY_HIDES || supply == SUPPLY_HORSES) &&
           is_rivals_extractor(world, civ, hex);
}

static bool is_rivals_city(const World *world, CivId civ, Hex hex)
{
    const City *city = city_at(world, hex);
    return city && civ_of(world, city->civ)->alive && may_attack(world, civ, city->civ);
}

static bool is_town(const World *world, CivId civ, Hex hex)
{
    return is_rivals_city(world, civ, hex) && !city_is_capital(world, city_at(world, hex));
}

static bool is_capital(const World *world, CivId civ, Hex hex)
{
    return is_rivals_city(world, civ, hex) && city_is_capital(world, city_at(world, hex));
}

static HexTest *const FINDERS[AIM_AT_COUNT] = {[AIM_AT_CAMP] = is_camp,
                                               [AIM_AT_STRONGHOLD] = is_stronghold,
                                               [AIM_AT_CHIEFTAIN] = has_chieftain,
                                               [AIM_AT_PRISONER] = has_prisoner,
                                               [AIM_AT_RUIN] = is_ruin,
                                               [AIM_AT_TOWER] = is_tower_to_take,
                                               [AIM_AT_FREE_IRON] = is_free_iron,
                                               [AIM_AT_MINE] = is_mine,
                                               [AIM_AT_PASTURE] = is_pasture,
                                               [AIM_AT_TOWN] = is_town,
                                               [AIM_AT_CAPITAL] = is_capital};

static bool is_within(const World *world, Hex place, Hex hex, int32_t radius)
{
    return place != NONE && distance(world, place, hex) <= radius;
}

/* Whether the realm is there already, or on its way. */
static bool is_in_hand(const World *world, const Civ *civ, Hex hex, int32_t radius)
{
    EACH_PIECE_OF (piece, world, civ) {
        Hex goal = piece->stance == STANCE_GO ? piece->destination : NONE;
        if ((piece_is_group(piece) || unit_of(world, piece)->role == ROLE_SETTLER) &&
            (is_within(world, piece->hex, hex, radius) || is_within(world, goal, hex, radius)))
            return true;
    }
    EACH (const Wave, wave, civ->waves)
        if (wave->state < WAVE_RETURNING && is_within(world, wave->target, hex, radius))
            return true;
    return false;
}

/* Returns the hexes from the nearest city, or NONE if there is no target. */
static int32_t aim_at_nearest(const World *world, const AmbitionRule *rule, Ambition *ambition)
{
    CivId civ = ambition->aim.owner;
    int32_t nearest = NONE;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        if (!FINDERS[rule->target](world, civ, hex))
            continue;
        Hex home = city_of(world, nearest_city(world, hex, civ_bit(civ)))->hex;
        int32_t away = distance(world, home, hex);
        if (away >= rule->range.low && away <= rule->range.high &&
            (nearest == NONE || away < nearest) && terrain_is_land(terrain_at(world, hex)) &&
            !is_in_hand(world, civ_of(world, civ), hex, rule->clearance) &&
            could_travel(world, civ_of(world, civ), home, hex)) {
            nearest = away;
            ambition->mark = hex;
        }
    }
    if (nearest == NONE)
        return NONE;
    Hex hex = ambition->mark;
    if (rule->target == AIM_AT_CHIEFTAIN)
        ambition->aim.piece = group_at(world, hex)->tag.serial;
    else if (rule->target == AIM_AT_PRISONER)
        ambition->aim.piece = civilian_at(world, hex)->tag.serial;
    else
        ambition->aim.hex = hex;
    if (rule->target >= AIM_AT_MINE)
        ambition->aim.enemy = tile_at(world, hex)->owner;
    return nearest;
}

/* Returns the turns until it arrives, or NONE if none is coming. */
static int32_t aim_at_wave(const World *world, Ambition *ambition)
{
    CivId civ = ambition->aim.owner;
    EACH_WAVE_AGAINST (wave, sender, world, civ) {
        const City *city = wave->target == NONE ? NULL : city_at(world, wave->target);
        if (!city || city->civ != civ || wave->state == WAVE_FIGHTING)
            continue;
        ambition->aim.enemy = id_of_civ(world, sender);
        ambition->aim.wave = wave->serial;
        ambition->mark = city->hex;
        return most(0, wave->arrival - world->turn);
    }
    return NONE;
}

static int32_t time_allowed(const World *world, CivId civ, int32_t turns)
{
    if (civ_of(world, civ)->control == CONTROL_HUMAN)
        EACH_OMEN (omen, world)
            turns = percent_of(turns, omen->ambition_time);
    return most(1, turns);
}

bool ambition_draw(const World *world, CivId civ, AmbitionId rule, Ambition *ambition)
{
    const AmbitionRule *model = &world->rules->ambitions.items[rule];
    Aim aim = condition_aim(world, &model->condition, civ);
    *ambition = (Ambition){.rule = rule, .aim = aim, .mark = aim.hex};
    int32_t journey = model->target == AIM_AT_NOTHING ? 0
                      : model->target == AIM_AT_WAVE  ? aim_at_wave(world, ambition)
                                                      : aim_at_nearest(world, model, ambition);
    ambition->deadline =
        saturate((int64_t)world->turn + time_allowed(world, civ, model->within + journey));
    return journey != NONE;
}

bool ambition_target_stands(const World *world, const Ambition *ambition)
{
    const AmbitionRule *rule = &world->rules->ambitions.items[ambition->rule];
    Aim aim = ambition->aim;
    if (rule->target == AIM_AT_NOTHING || ambition->mark == NONE)
        return true;
    const Tile *tile = tile_at(world, ambition->mark);
    const Piece *piece = aimed_piece(world, &rule->condition, aim);
    switch (rule->target) {
    case AIM_AT_CAMP:
    case AIM_AT_STRONGHOLD:
        return tile->site == SITE_CAMP;
    case AIM_AT_CHIEFTAIN:
    case AIM_AT_PRISONER:
        return piece && piece->civ == barbarians_of(world);
    case AIM_AT_FREE_IRON:
        return !are_enemies(world, aim.owner, tile->owner);
    case AIM_AT_MINE:
    case AIM_AT_PASTURE:
        return tile_is_improved(*tile) && tile->owner == aim.enemy;
    case AIM_AT_TOWN:
    case AIM_AT_CAPITAL:
        return tile->owner == aim.enemy;
    case AIM_AT_WAVE:
        return tile->owner == aim.owner;
    default:
        return tile->site != SITE_CITY;
    }
}
