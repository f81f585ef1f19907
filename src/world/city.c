#include "world/world.h"

enum { MAX_TERRITORY = 1 + 3 * MAX_CITY_RADIUS * (MAX_CITY_RADIUS + 1) };

const char *city_id(const World *world, const City *city)
{
    return city->rule == NONE ? city->name : world->rules->drawn_cities.items[city->rule].about.id;
}

bool city_began_as_capital(const World *world, const City *city)
{
    return civ_of(world, city->founder)->capital == id_of_city(world, city);
}

bool city_is_capital(const World *world, const City *city)
{
    CityId capital = civ_of(world, city->civ)->capital;
    return capital != NONE && city_of(world, capital)->hex == city->hex;
}

int32_t city_own_effect(const World *world, const City *city, EffectKind kind, int32_t subject)
{
    const Rules *rules = world->rules;
    int32_t total = effects_total(&rules->cities.effects, kind, subject);
    if (city_is_capital(world, city))
        total += effects_total(&rules->cities.capital_effects, kind, subject);
    EACH_ID (building, city->buildings)
        total += effects_total(&rules->buildings.items[building].effects, kind, subject);
    return total;
}

int32_t city_full_health(const World *world, const City *city)
{
    return clamp(world->rules->cities.health + city_effect(world, city, EFFECT_CITY_HEALTH, NONE),
                 1, MAX_CITY_HEALTH);
}

int32_t city_range(const World *world, const City *city)
{
    return clamp(world->rules->cities.range + city_effect(world, city, EFFECT_CITY_RANGE, NONE), 0,
                 MAX_SIGHT);
}

bool hex_is_coastal(const World *world, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (hex_is_sea(world, next))
            return true;
    return false;
}

static bool is_known_water(const World *world, CivId civ, Hex hex)
{
    const TerrainRule *terrain = terrain_at(world, hex);
    return civ_explored(world, civ, hex) && terrain->water && !terrain->impassable;
}

/* The explored water that joins `start`, as far as it takes to tell a sea from a pond. */
static IdList known_water_from(const World *world, CivId civ, Hex start)
{
    IdList found = {0};
    ARRAY_PUSH(found, start);
    for (int32_t done = 0; done < found.count && found.count <= world->rules->world.pond_size;
         done++) {
        Hex hex = found.items[done];
        EACH_NEIGHBOUR (next, world->grid, hex)
            if (is_known_water(world, civ, next) && !id_list_has(&found, next))
                ARRAY_PUSH(found, next);
    }
    return found;
}

static bool civ_knows_sea(const World *world, CivId civ, Hex start)
{
    IdList water = known_water_from(world, civ, start);
    bool sea = water.count > world->rules->world.pond_size;
    ARRAY_FREE(water);
    return sea;
}

Hex unexplored_shore(const World *world, const City *city)
{
    Hex shore = NONE;
    EACH_NEIGHBOUR (start, world->grid, city->hex) {
        if (shore != NONE || !is_known_water(world, city->civ, start))
            continue;
        IdList water = known_water_from(world, city->civ, start);
        for (int32_t i = 0; i < water.count && water.count <= world->rules->world.pond_size; i++)
            EACH_NEIGHBOUR (next, world->grid, water.items[i])
                if (shore == NONE && !civ_explored(world, city->civ, next))
                    shore = next;
        ARRAY_FREE(water);
    }
    return shore;
}

bool civ_knows_coast(const World *world, CivId civ, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (is_known_water(world, civ, next) && civ_knows_sea(world, civ, next))
            return true;
    return false;
}

static void add_yields(Yields *total, const Yields *more)
{
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        total->of[yield] += more->of[yield];
}

/* What a city's effects add to a hex, by its terrain or by its improvement. Each is summed over all
 * the city's buildings, so it is kept for the next hex of the kind. */
typedef struct {
    uint32_t known; /* a bit for each subject */
    Yields by_subject[MAX_TERRAINS];
} LandBonuses;
_Static_assert(MAX_IMPROVEMENTS <= MAX_TERRAINS, "LandBonuses serves for both");

/* `food` is the first of three effects, for food, production and gold. */
static inline const Yields *land_bonus(LandBonuses *bonuses, const World *world, const City *city,
                                       EffectKind food, int32_t subject)
{
    Yields *bonus = &bonuses->by_subject[subject];
    if (!(bonuses->known >> subject & 1)) {
        *bonus = (Yields){0};
        for (Yield yield = FOOD; yield <= GOLD; yield++)
            bonus->of[yield] = city_effect(world, city, food + (int32_t)yield, subject);
        bonuses->known |= 1U << subject;
    }
    return bonus;
}

static inline Yields yields_with_bonuses(const World *world, const City *city, Tile tile,
                                         LandBonuses *by_terrain, LandBonuses *by_improvement)
{
    const Rules *rules = world->rules;
    bool improved = tile_is_improved(tile);
    Yields yields = rules->terrains.items[tile.terrain].yields;
    if (tile.resource != NONE)
        add_yields(&yields, &rules->resources.items[tile.resource].yields);
    if (improved)
        add_yields(&yields, &rules->improvements.items[tile.improvement].yields);
    if (!city)
        return yields;
    add_yields(&yields, land_bonus(by_terrain, world, city, EFFECT_TERRAIN_FOOD, tile.terrain));
    if (improved)
        add_yields(&yields, land_bonus(by_improvement, world, city, EFFECT_IMPROVEMENT_FOOD,
                                       tile.improvement));
    for (Yield yield = FOOD; yield <= GOLD; yield++)
        yields.of[yield] = most(0, yields.of[yield]);
    return yields;
}

Yields tile_yields(const World *world, const City *city, Tile tile)
{
    LandBonuses by_terrain, by_improvement;
    by_terrain.known = by_improvement.known = 0;
    return yields_with_bonuses(world, city, tile, &by_terrain, &by_improvement);
}

int32_t yields_worth(const Rules *rules, Yields yields, CityFocus focus)
{
    int32_t worth = 0;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        worth += yields.of[yield] * rules->cities.weights[yield];
    if (focus != FOCUS_BALANCED)
        worth += yields.of[FOOD + focus - FOCUS_FOOD] * rules->cities.focus_weight;
    return worth;
}

typedef struct {
    Hex hex;
    int32_t worth;
    Yields yields;
} WorkableHex;

/* Citizens choose one by one. Until those placed are fed with some to spare, food counts for more.
 */
static void place_citizens(const World *world, City *city, Yields *total)
{
    enum { PINNED_WORTH = NUMBER_LIMIT };
    const CityRules *rules = &world->rules->cities;
    WorkableHex options[MAX_TERRITORY];
    int32_t count = 0;
    LandBonuses by_terrain, by_improvement;
    by_terrain.known = by_improvement.known = 0;
    EACH_ID (hex, city->facts.territory) {
        if (hex == city->hex || terrain_at(world, hex)->impassable)
            continue;
        Yields yields =
            yields_with_bonuses(world, city, *tile_at(world, hex), &by_terrain, &by_improvement);
        int32_t worth = yields_worth(world->rules, yields, city->focus);
        options[count++] = (WorkableHex){
            hex, id_list_has(&city->pinned, hex) ? worth + PINNED_WORTH : worth, yields};
    }
    city->facts.worked.count = 0;
    for (int32_t placed = 0; placed < city->size && count > 0; placed++) {
        int32_t hunger = total->of[FOOD] < rules->appetite * (placed + 1) ? rules->focus_weight : 0;
        int32_t best = 0, highest = INT32_MIN;
        for (int32_t i = 0; i < count; i++) {
            int32_t worth = options[i].worth + hunger * options[i].yields.of[FOOD];
            best = worth > highest ? i : best;
            highest = most(highest, worth);
        }
        ARRAY_PUSH(city->facts.worked, options[best].hex);
        add_yields(total, &options[best].yields);
        options[best] = options[--count];
    }
}

void city_refresh(const World *world, City *city)
{
    const Rules *rules = world->rules;
    city->facts.effects = rules->cities.effects.kinds | rules->cities.capital_effects.kinds;
    EACH_ID (building, city->buildings)
        city->facts.effects |= rules->buildings.items[building].effects.kinds;
    city->facts.supplies.count = 0;
    EACH_ID (hex, city->facts.territory)
        if (hex != city->hex && city->resistance == 0 &&
            tile_supply(rules, *tile_at(world, hex)) != SUPPLY_NONE)
            ARRAY_PUSH(city->facts.supplies, hex);

    Yields total = tile_yields(world, city, *tile_at(world, city->hex));
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        total.of[yield] += city_effect(world, city, EFFECT_FOOD + yield, NONE);
    place_citizens(world, city, &total);
    total.of[FOOD] -= city->size * rules->cities.appetite;
    total.of[GOLD] += city->size * rules->cities.citizen_gold / 100;
    total.of[SCIENCE] += city->size * rules->cities.citizen_science / 100;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        if (total.of[yield] > 0 || yield != FOOD)
            total.of[yield] = with_bonus(most(0, total.of[yield]),
                                         city_effect(world, city, EFFECT_GROWTH + yield, NONE));
    int32_t limit = city_effect(world, city, EFFECT_CITY_LIMIT, NONE);
    if (limit > 0 && city->size >= limit)
        total.of[FOOD] = least(0, total.of[FOOD]);
    city->facts.yields = city->resistance > 0 ? (Yields){0} : total;
}

Yields building_gain(const World *world, const City *city, BuildingId building)
{
    City trial = *city;
    trial.resistance = 0;
    trial.buildings = trial.facts.worked = trial.facts.supplies = (IdList){0};
    EACH_ID (built, city->buildings)
        ARRAY_PUSH(trial.buildings, built);
    city_refresh(world, &trial);
    Yields before = trial.facts.yields;
    ARRAY_PUSH(trial.buildings, building);
    city_refresh(world, &trial);
    Yields gain = trial.facts.yields;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        gain.of[yield] -= before.of[yield];
    gain.of[GOLD] -= world->rules->buildings.items[building].upkeep;
    ARRAY_FREE(trial.buildings);
    ARRAY_FREE(trial.facts.worked);
    ARRAY_FREE(trial.facts.supplies);
    return gain;
}

int32_t city_income(const World *world, const City *city, Yield yield)
{
    BuildKind building = city->queue.count ? city->queue.items[0].kind : BUILD_GOLD;
    const int32_t *yields = city->facts.yields.of;
    if ((yield == GOLD && building == BUILD_GOLD) ||
        (yield == SCIENCE && building == BUILD_SCIENCE))
        return saturate((int64_t)yields[yield] + city_conversion(world, city));
    return yields[yield];
}

int32_t city_conversion(const World *world, const City *city)
{
    return percent_of(city_after_levy(world, city, PRODUCTION), world->rules->economy.conversion) /
           100;
}

Centi city_after_levy(const World *world, const City *city, Yield yield)
{
    int32_t amount = city->facts.yields.of[yield];
    return saturate((int64_t)amount *
                    (100 - (amount > 0 ? levy_due(civ_of(world, city->civ)->levy) : 0)));
}

int32_t city_growth_cost(const World *world, const City *city)
{
    const CityRules *rules = &world->rules->cities;
    return paced(world, rules->growth_cost + rules->growth_step * (city->size - 1));
}

int32_t city_border_cost(const World *world, const City *city)
{
    const CityRules *rules = &world->rules->cities;
    return paced(world, rules->border_cost + rules->border_step * city->claimed);
}

bool build_is_possible(const Rules *rules, Build build)
{
    switch (build.kind) {
    case BUILD_UNIT:
        return build.unit >= 0 && build.unit < rules->units.count && build.building == NONE &&
               rules->units.items[build.unit].cost != NONE;
    case BUILD_BUILDING:
        return build.building >= 0 && build.building < rules->buildings.count && build.unit == NONE;
    case BUILD_GOLD:
    case BUILD_SCIENCE:
        return build.unit == NONE && build.building == NONE;
    }
    return false;
}

const char *build_name(const Rules *rules, Build build)
{
    if (build.kind == BUILD_UNIT)
        return rules->units.items[build.unit].about.name;
    if (build.kind == BUILD_BUILDING)
        return rules->buildings.items[build.building].about.name;
    return build.kind == BUILD_GOLD ? "Gold" : "Science";
}

int32_t build_cost(const World *world, Build build)
{
    if (build.kind == BUILD_UNIT)
        return paced(world, world->rules->units.items[build.unit].cost);
    if (build.kind == BUILD_BUILDING)
        return paced(world, world->rules->buildings.items[build.building].cost);
    return 0;
}

bool build_needs_towers(const Rules *rules, Build build)
{
    return build.kind == BUILD_BUILDING && rules->buildings.items[build.building].towers > 0;
}

const City *other_city_building(const World *world, const City *city, BuildingId building)
{
    EACH_CITY_OF (other, world, civ_of(world, city->civ))
        if (other != city && other->queue.count > 0 && other->queue.items[0].building == building)
            return other;
    return NULL;
}

int32_t build_progress(const World *world, const City *city, Build build)
{
    return build_needs_towers(world->rules, build) ? city->tower_work : city->production;
}

int32_t turns_to_produce(const World *world, const City *city, int32_t amount)
{
    enum { LASTING_LEVY = 2 * MAX_LEVY / 3 };
    int32_t levy = civ_of(world, city->civ)->levy, lasting = least(levy, LASTING_LEVY);
    int64_t rate = (int64_t)city->facts.yields.of[PRODUCTION] * (100 - levy_due(lasting));
    if (amount <= 0)
        return 1;
    return rate <= 0 ? NONE
                     : saturate((100 * (int64_t)amount + rate - 1) / rate +
                                divide_up(levy - lasting, 100));
}

int32_t build_turns(const World *world, const City *city, Build build)
{
    int32_t cost = build_cost(world, build);
    return cost == 0 ? NONE
                     : turns_to_produce(world, city, cost - build_progress(world, city, build));
}

bool city_is_halted(const World *world, const City *city)
{
    return levy_due(civ_of(world, city->civ)->levy) == 100;
}

bool recruits_halt_build(const World *world, const City *city)
{
    return city->queue.count > 0 && city_is_halted(world, city) &&
           build_progress(world, city, city->queue.items[0]) <
               build_cost(world, city->queue.items[0]);
}

int32_t rush_cost(const World *world, const City *city)
{
    if (city->queue.count == 0)
        return 0;
    int32_t lacking = most(0, build_cost(world, city->queue.items[0]) - city->production);
    return gold_price(lacking, world->rules->economy.rush_cost,
                      civ_effect(civ_of(world, city->civ), EFFECT_RUSH_COST, NONE));
}
