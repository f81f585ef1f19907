#include "world/run_modifiers.h"
#include "world/visibility.h"

#include <string.h>

bool civ_knows_unit(const Civ *civ, const UnitRule *unit)
{
    return civ_knows(civ, unit->tech) && (unit->people == NONE || unit->people == civ->people);
}

bool civ_has_horses(const World *world, const Civ *civ)
{
    return civ_effect(civ, EFFECT_FREE_HORSES, NONE) > 0 ||
           civ_extractor_count(world, civ, SUPPLY_HORSES) > 0;
}

bool civ_has_building(const World *world, const Civ *civ, BuildingId building)
{
    EACH_CITY_OF (city, world, civ)
        if (id_list_has(&city->buildings, building))
            return true;
    return false;
}

CityId civ_city_with(const World *world, const Civ *civ, EffectKind kind)
{
    EACH_ID (city, civ->facts.cities)
        if (city_effect(world, city_of(world, city), kind, NONE) > 0)
            return city;
    return NONE;
}

const Wave *civ_wave(const Civ *civ, int32_t serial)
{
    EACH (const Wave, wave, civ->waves)
        if (wave->serial == serial)
            return wave;
    return NULL;
}

int32_t civ_soldiers(const World *world, const Civ *civ)
{
    int32_t soldiers = 0;
    EACH_PIECE_OF (piece, world, civ)
        soldiers += piece->soldiers;
    return soldiers;
}

int32_t soldiers_near(const World *world, CivId civ, Hex hex, int32_t radius)
{
    int32_t soldiers = 0;
    EACH_WITHIN (near, world->grid, hex, radius) {
        const Piece *group = group_at(world, near);
        if (group && group->civ == civ && unit_of(world, group)->role == ROLE_SOLDIER)
            soldiers += group->soldiers;
    }
    return soldiers;
}

int32_t civ_groups(const World *world, const Civ *civ)
{
    int32_t groups = 0;
    EACH_PIECE_OF (piece, world, civ)
        groups += piece_is_group(piece);
    return groups;
}

int32_t civ_extractor_count(const World *world, const Civ *civ, Supply supply)
{
    int32_t sources = 0;
    EACH_CITY_OF (city, world, civ)
        EACH_ID (hex, city->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            sources += tile_supply(world->rules, tile) == supply && !tile.pillaged &&
                       tile_has_extractor(world->rules, tile);
        }
    return sources;
}

/* Those that it founded and still holds. */
static int32_t civ_founded_cities(const World *world, const Civ *civ)
{
    int32_t founded = 0;
    EACH_CITY_OF (city, world, civ)
        founded += city->founder == city->civ;
    return founded;
}

int32_t civ_citizens(const World *world, const Civ *civ)
{
    int32_t citizens = 0;
    EACH_CITY_OF (city, world, civ)
        citizens += city->size;
    return citizens;
}

int32_t civ_income(const World *world, const Civ *civ, Yield yield)
{
    int32_t income = 0;
    EACH_CITY_OF (city, world, civ)
        add_saturating(&income, city_income(world, city, yield));
    return income;
}

/* For all the civilization's groups but the cheapest `spared`. Age plays no part, as a split and a
 * merge can make any group the newest. */
static int32_t upkeep_of_groups(const World *world, const Civ *civ, int32_t spared)
{
    int32_t total = 0;
    EACH_PIECE_OF (piece, world, civ)
        add_saturating(&total, piece_upkeep(world, piece));
    for (int32_t floor = 0; spared > 0 && total > 0;) {
        int32_t cheapest = INT32_MAX, count = 0;
        EACH_PIECE_OF (piece, world, civ) {
            int32_t cost = piece_upkeep(world, piece);
            if (cost > floor && cost <= cheapest) {
                count = cost == cheapest ? count + 1 : 1;
                cheapest = cost;
            }
        }
        total -= least(spared, count) * cheapest;
        spared -= count;
        floor = cheapest;
    }
    return total;
}

/* A civilization with no city pays nothing. */
Upkeep civ_upkeep(const World *world, const Civ *civ)
{
    const Rules *rules = world->rules;
    Upkeep upkeep = {0, 0};
    if (civ->facts.cities.count == 0)
        return upkeep;
    int32_t free_groups = rules->economy.free_groups + civ_effect(civ, EFFECT_FREE_GROUPS, NONE);
    upkeep.groups = upkeep_of_groups(world, civ, free_groups);
    EACH_CITY_OF (city, world, civ)
        EACH_ID (building, city->buildings)
            add_saturating(&upkeep.buildings, rules->buildings.items[building].upkeep);
    int32_t change = civ_effect(civ, EFFECT_UPKEEP, NONE);
    return (Upkeep){with_bonus(upkeep.groups, change), with_bonus(upkeep.buildings, change)};
}

int32_t civ_profit(const World *world, const Civ *civ)
{
    Upkeep upkeep = civ_upkeep(world, civ);
    return saturate((int64_t)civ_income(world, civ, GOLD) - upkeep.groups - upkeep.buildings);
}

const char *const SCORE_PART_NAMES[SCORE_PART_COUNT] = {"cities",   "citizens", "towers", "techs",
                                                        "soldiers", "kills",    "camps",  "relics"};

/* A city that still resists counts for nothing. */
static void score_parts(const World *world, const Civ *civ, int64_t parts[SCORE_PART_COUNT])
{
    const GameRules *game = &world->rules->game;
    parts[SCORE_CITIES] = parts[SCORE_CITIZENS] = 0;
    EACH_CITY_OF (city, world, civ)
        if (city->resistance == 0) {
            parts[SCORE_CITIES] += game->score_city;
            parts[SCORE_CITIZENS] += (int64_t)city->size * game->score_citizen;
        }
    parts[SCORE_TOWERS] =
        (int64_t)towers_held(world, civ_bit(id_of_civ(world, civ))) * world->rules->towers.score;
    parts[SCORE_TECHS] = (int64_t)civ->techs.count * game->score_tech;
    parts[SCORE_SOLDIERS] = (int64_t)civ_soldiers(world, civ) * game->score_soldier;
    parts[SCORE_KILLS] = (int64_t)civ->tally.kills * game->score_kill;
    parts[SCORE_CAMPS] = (int64_t)civ->tally.camps * game->score_camp;
    parts[SCORE_RELICS] = (int64_t)civ->relics.count * game->score_relic;
}

int32_t score_part(const World *world, const Civ *civ, ScorePart part)
{
    int64_t parts[SCORE_PART_COUNT];
    score_parts(world, civ, parts);
    return saturate(parts[part]);
}

int32_t civ_score(const World *world, const Civ *civ)
{
    int64_t parts[SCORE_PART_COUNT], total = 0;
    score_parts(world, civ, parts);
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++)
        total += parts[part];
    return saturate(total);
}

bool ruin_holds_relic(const World *world, const Civ *civ)
{
    int32_t each_era = world->rules->game.ruin_drafts;
    return rules_have_map(world->rules) || each_era == NONE ||
           civ->ruin_drafts < each_era * civ->facts.era;
}

int32_t recruit_levy(const World *world, const Civ *civ)
{
    return with_bonus(world->rules->economy.levy, civ_effect(civ, EFFECT_LEVY, NONE));
}

int32_t great_cost(const World *world, const Civ *civ, EarnedBy source)
{
    const Rules *rules = world->rules;
    bool battle = source == EARNED_BY_BATTLE;
    int64_t step = battle ? rules->combat.great_step : rules->cities.great_step;
    int32_t first = battle ? rules->combat.great_cost : rules->cities.great_cost;
    return paced(world, saturate(first + step * civ->great_people[source]));
}

int32_t tech_cost(const World *world, TechId tech, int32_t known)
{
    const EconomyRules *economy = &world->rules->economy;
    return with_bonus(paced(world, world->rules->techs.items[tech].cost),
                      economy->tech_surcharge * most(0, known + 1 - economy->usual_techs));
}

/* The cheapest unknown tech that this one requires directly, or NONE. */
static TechId first_missing(const Rules *rules, const Civ *civ, TechId tech)
{
    TechId missing = NONE;
    EACH_ID (earlier, rules->techs.items[tech].needs)
        if (!civ_knows(civ, earlier) && (missing == NONE || rules->techs.items[earlier].cost <
                                                                rules->techs.items[missing].cost))
            missing = earlier;
    return missing;
}

bool tech_is_open(const Rules *rules, const Civ *civ, TechId tech)
{
    return !civ_knows(civ, tech) && first_missing(rules, civ, tech) == NONE;
}

TechId tech_toward(const Rules *rules, const Civ *civ, TechId goal)
{
    if (civ_knows(civ, goal))
        return NONE;
    for (TechId earlier; (earlier = first_missing(rules, civ, goal)) != NONE;)
        goal = earlier;
    return goal;
}

/* What a city itself has holds only there, so only its wider effects count for the realm. */
static void add_effects(CivCache *facts, const Effects *effects, bool of_a_city)
{
    EACH (const Effect, effect, *effects) {
        const EffectInfo *info = &EFFECT_INFO[effect->kind];
        if (of_a_city && info->scope == SCOPE_CITY)
            continue;
        int32_t first = effect->subject + 1;
        int32_t last =
            effect->subject == NONE && info->subject != KIND_COUNT ? MAX_SUBJECTS : first;
        for (int16_t *total = &facts->effects[effect->kind][first];
             total <= &facts->effects[effect->kind][last]; total++)
            *total = (int16_t)clamp(*total + effect->amount, -MAX_EFFECT_TOTAL, MAX_EFFECT_TOTAL);
    }
}

static void sum_effects(const World *world, Civ *civ)
{
    const Rules *rules = world->rules;
    CivCache *facts = &civ->facts;
    memset(facts->effects, 0, sizeof facts->effects);
    EffectSources sources = public_effects(world, civ);
    for (int32_t i = 0; i < sources.count; i++)
        add_effects(facts, sources.items[i], false);
    if (civ->control == CONTROL_BARBARIAN)
        return;
    EACH_ID (tech, civ->techs)
        add_effects(facts, &rules->techs.items[tech].effects, false);
    for (int32_t era = 2; era <= facts->era && !rules_have_map(rules); era++)
        add_effects(facts, &rules->game.era_effects, false);
    EACH_ID (relic, civ->relics)
        add_effects(facts, &rules->relics.items[relic].effects, false);
    for (FamilyId family = 0; family < rules->families.count; family++)
        if (relics_make_set(rules, &civ->relics, family))
            add_effects(facts, &rules->families.items[family].effects, false);
    EACH (const Boon, boon, civ->boons)
        for (int32_t i = 0; i < boon->times; i++)
            add_effects(facts, &rules->triggers.items[boon->trigger].actions.effects, false);
    for (int32_t i = towers_held(world, civ_bit(id_of_civ(world, civ))); i > 0; i--)
        add_effects(facts, &rules->towers.effects, false);
    for (int32_t i = civ_founded_cities(world, civ);
         i > rules->cities.free_cities + civ_effect(civ, EFFECT_FREE_CITIES, NONE) && i > 0; i--)
        add_effects(facts, &rules->cities.sprawl_effects, false);
    EACH_ID (city, facts->cities) {
        add_effects(facts, &rules->cities.effects, true);
        if (city == civ->capital)
            add_effects(facts, &rules->cities.capital_effects, true);
        EACH_ID (building, city_of(world, city)->buildings)
            add_effects(facts, &rules->buildings.items[building].effects, true);
    }
}

bool unit_outranks(const UnitRule *unit, const UnitRule *other)
{
    if (unit->strength != other->strength)
        return unit->strength > other->strength;
    return unit->people != NONE && other->people == NONE;
}

static void find_best_units(const Rules *rules, Civ *civ)
{
    CivCache *facts = &civ->facts;
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        facts->best[type][GEAR_IRON] = facts->best[type][GEAR_LEATHER] = NONE;
    facts->best_strength = 0;
    EACH (const UnitRule, unit, rules->units) {
        if (unit->role != ROLE_SOLDIER || unit->gear == GEAR_NONE || !civ_knows_unit(civ, unit))
            continue;
        UnitId *best = &facts->best[unit->type][unit->gear];
        if (*best == NONE || unit_outranks(unit, &rules->units.items[*best]))
            *best = (UnitId)(unit - rules->units.items);
        facts->best_strength = most(facts->best_strength, unit->strength);
    }
}

void civ_refresh_alone(World *world, Civ *civ)
{
    const Rules *rules = world->rules;
    civ->facts.era = 1;
    EACH_ID (tech, civ->techs) {
        civ->facts.knows[tech] = true;
        civ->facts.era = most(civ->facts.era, rules->techs.items[tech].era);
    }
    sum_effects(world, civ);
    change_log_note_effects(&world->changes, id_of_civ(world, civ));
    find_best_units(rules, civ);
}

void civ_refresh(World *world, Civ *civ)
{
    int16_t before[EFFECT_COUNT][MAX_SUBJECTS + 1];
    memcpy(before, civ->facts.effects, sizeof before);
    civ_refresh_alone(world, civ);
    bool cities_changed = false;
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        cities_changed |= EFFECT_INFO[kind].scope == SCOPE_CITY &&
                          memcmp(before[kind], civ->facts.effects[kind], sizeof before[kind]) != 0;
    if (cities_changed)
        EACH_ID (city, civ->facts.cities)
            city_refresh(world, &world->cities.items[city]);
    if (memcmp(before[EFFECT_SIGHT], civ->facts.effects[EFFECT_SIGHT], sizeof before[0]) != 0)
        EACH_ID (piece, civ->facts.pieces) {
            sight_remove_piece(world, &world->pieces.items[piece]);
            sight_add_piece(world, &world->pieces.items[piece]);
        }
}

const SkillRule *civ_skill(const World *world, const Civ *civ)
{
    const Rules *rules = world->rules;
    const DifficultyRule *difficulty = &rules->difficulties.items[world->setup.difficulty];
    SkillId skill = world->setup.skills[id_of_civ(world, civ)];
    if (skill == NONE && civ->rule != NONE)
        skill = rules->civs.items[civ->rule].skill;
    if (skill == NONE)
        skill = civ->control == CONTROL_HUMAN ? difficulty->player_skill : difficulty->rival_skill;
    return &rules->skills.items[skill];
}

int32_t levy_after(const World *world, const Civ *civ, int32_t levy, Centi recruits)
{
    return levy + least(percent_of(recruits, recruit_levy(world, civ)), MAX_LEVY - levy);
}
