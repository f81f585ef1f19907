#include "ai/economy/city_sites.h"

#include "ai/economy/civilian_travel.h"
#include "ai/economy/effect_values.h"
#include "ai/economy/wonder_planning.h"
#include "base/memory.h"

/* Some hexes, for a new city. */
typedef struct {
    int16_t worth;
    bool known;   /* it has been worked out */
    bool lacking; /* the land has iron, hides or horses that the realm lacks */
} LandValue;

/* What a search has worked out about a hex. */
typedef struct {
    LandValue alone, with_neighbours;
    bool tried; /* as a site */
} HexValueCache;

typedef struct {
    const NeedsForecast *forecast;
    const World *world;
    HexValueCache *cache; /* by hex */
    Worth supply_worths[SUPPLY_HORSES + 1];
    IdList enemy_cities;  /* their hexes */
    ARRAY(Wave) waves;    /* those announced against the realm */
    const Piece *settler; /* may be NULL */
    Worth walk_cost;      /* what each turn of its walk takes from a site */
    CitySite best;
} SiteSearch;

/* Multiplies the worth of a resource at a site. */
static int32_t supply_need_factor(const NeedsForecast *forecast, Supply supply)
{
    if (lacks_supply(forecast, supply))
        return forecast->weights->starved;
    return supply == SUPPLY_HORSES || army_uses(forecast, gear_of_supply(supply));
}

static SiteSearch site_search_new(const NeedsForecast *forecast)
{
    const World *world = forecast->world;
    const AutobuildRules *weights = forecast->weights;
    SiteSearch search = {
        forecast, world, NEW(HexValueCache, world->grid->count),
        .supply_worths = {weights->site_iron, weights->site_hides, weights->site_horses}};
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        search.supply_worths[supply] *= supply_need_factor(forecast, supply);
    EACH_CITY (city, world)
        if (are_enemies(world, forecast->id, city->civ))
            ARRAY_PUSH(search.enemy_cities, city->hex);
    EACH_WAVE_AGAINST (wave, sender, world, forecast->id)
        ARRAY_PUSH(search.waves, *wave);
    return search;
}

static void site_search_free(SiteSearch *search)
{
    free(search->cache);
    ARRAY_FREE(search->enemy_cities);
    ARRAY_FREE(search->waves);
}

/* Half of what a citizen eats is counted, as land can be improved. */
static LandValue value_hex(const SiteSearch *search, Hex hex)
{
    const NeedsForecast *forecast = search->forecast;
    const Rules *rules = forecast->rules;
    if (!civ_explored(search->world, forecast->id, hex))
        return (LandValue){.known = true};
    Tile tile = *tile_at(search->world, hex);
    if (tile.site == SITE_CAMP)
        return (LandValue){(int16_t)-least(forecast->weights->site_camp, INT16_MAX), .known = true};
    if (tile.owner != NONE || rules->terrains.items[tile.terrain].impassable)
        return (LandValue){.known = true};
    Worth upkeep = forecast->prices[FOOD] * rules->cities.appetite / 2;
    Worth worth =
        most(0, worth_of_yields(forecast, tile_yields(search->world, NULL, tile)) - upkeep);
    Supply supply = tile_supply(rules, tile);
    worth += supply == SUPPLY_NONE ? 0 : search->supply_worths[supply];
    return (LandValue){(int16_t)least(worth, INT16_MAX), true, lacks_supply(forecast, supply)};
}

static void add_land(LandValue *sum, LandValue more)
{
    sum->worth = (int16_t)clamp(sum->worth + more.worth, INT16_MIN, INT16_MAX);
    sum->lacking |= more.lacking;
}

static LandValue land_value_at(const SiteSearch *search, Hex hex)
{
    LandValue *land = &search->cache[hex].alone;
    if (!land->known)
        *land = value_hex(search, hex);
    return *land;
}

static LandValue land_value_around(const SiteSearch *search, Hex hex)
{
    LandValue *sum = &search->cache[hex].with_neighbours;
    if (sum->known)
        return *sum;
    *sum = land_value_at(search, hex);
    EACH_NEIGHBOUR (next, search->world->grid, hex)
        add_land(sum, land_value_at(search, next));
    return *sum;
}

static bool is_in_a_waves_way(const SiteSearch *search, Hex hex)
{
    enum { DETOUR = 3 };
    const World *world = search->world;
    EACH (const Wave, wave, search->waves)
        if (distance(world, wave->origin, hex) + distance(world, hex, wave->target) <=
            distance(world, wave->origin, wave->target) + DETOUR)
            return true;
    return false;
}

/* A site in the way of a wave is as bad as one at an enemy's gate. */
static Worth enemy_penalty(const SiteSearch *search, Hex site)
{
    const AutobuildRules *weights = search->forecast->weights;
    int32_t nearest = is_in_a_waves_way(search, site) ? 0 : weights->settle_range;
    EACH_ID (city, search->enemy_cities)
        nearest = least(nearest, distance(search->world, site, city));
    return (weights->settle_range - nearest) * weights->site_enemy;
}

/* By the site's land alone. The lands around its six neighbours overlap so that the
 * first ring counts three times and the second, which comes later, once or twice. */
static bool founding_meets_ambition(const SiteSearch *search, Hex site)
{
    const Ambition *ambition = open_ambition(&search->forecast->civ->cards);
    const AmbitionRule *rule =
        ambition ? &search->world->rules->ambitions.items[ambition->rule] : NULL;
    return rule && rule->target == AIM_AT_FREE_IRON && ambition->mark != NONE &&
           distance(search->world, site, ambition->mark) <= rule->condition.subject.radius;
}

static CitySite appraise_site(const SiteSearch *search, Hex site)
{
    const World *world = search->world;
    CitySite homestead = {.hex = site};
    Worth thirds = -3 * land_value_at(search, site).worth;
    EACH_NEIGHBOUR (next, world->grid, site) {
        LandValue land = land_value_around(search, next);
        thirds += land.worth;
        homestead.supplies |= land.lacking;
    }
    homestead.worth = thirds / 3;
    if (founding_meets_ambition(search, site))
        homestead.worth += search->forecast->weights->site_iron;
    if (civ_knows_coast(world, search->forecast->id, site))
        homestead.worth += search->forecast->weights->site_coast;
    return homestead;
}

/* A quick test that spares most hexes the full ones. */
static bool is_open_land(const NeedsForecast *forecast, Hex hex)
{
    const World *world = forecast->world;
    return civ_explored(world, forecast->id, hex) && !terrain_at(world, hex)->water &&
           !terrain_at(world, hex)->impassable && tile_at(world, hex)->owner == NONE;
}

bool site_is_free(const NeedsForecast *forecast, Hex site, const Piece *settler)
{
    const World *world = forecast->world;
    PieceId self = settler ? id_of_piece(world, settler) : NONE;
    EACH (const PieceErrand, errand, forecast->mind->errands)
        if (errand->piece != self && errand->target != NONE && piece_exists(world, errand->piece) &&
            unit_of(world, piece_of(world, errand->piece))->role == ROLE_SETTLER &&
            distance(world, site, errand->target) < world->rules->cities.spacing)
            return false;
    return !hex_is_near_recent_loss(world, forecast->mind, site) &&
           !check_city_site(world, forecast->id, site);
}

/* Hexes further than need be from its nearest city; below 0 if that is too near. */
static int32_t hexes_beyond_spacing(const NeedsForecast *forecast, Hex hex)
{
    const World *world = forecast->world;
    CityId city = nearest_city(world, hex, civ_bit(forecast->id));
    if (city == NONE)
        return 0;
    return distance(world, hex, city_of(world, city)->hex) - world->rules->cities.spacing;
}

static Worth site_penalty(const SiteSearch *search, Hex site, int32_t beyond)
{
    return beyond * search->forecast->weights->site_distance + enemy_penalty(search, site);
}

static void try_site(SiteSearch *search, Hex hex, Hex start, int32_t turns)
{
    const NeedsForecast *forecast = search->forecast;
    const World *world = search->world;
    CitySite site = appraise_site(search, hex), *best = &search->best;
    site.worth -= turns * search->walk_cost;
    if (site.worth <= best->worth)
        return;
    int32_t beyond = hexes_beyond_spacing(forecast, hex);
    site.worth -= site_penalty(search, hex, beyond);
    if (beyond < 0 || site.worth <= best->worth || !site_is_free(forecast, hex, search->settler))
        return;
    site.overseas = best->overseas;
    if (could_travel(world, forecast->civ, start, hex))
        *best = site;
    else
        best->overseas |= site.worth >= forecast->weights->site_least;
}

static void search_sites_near_cities(SiteSearch *search)
{
    const NeedsForecast *forecast = search->forecast;
    const World *world = search->world;
    EACH_CITY_OF (city, world, forecast->civ) {
        Hex centre = city->hex;
        Hex start = search->settler ? search->settler->hex : centre;
        EACH_WITHIN (hex, world->grid, centre, forecast->weights->settle_range) {
            if (!search->cache[hex].tried && is_open_land(forecast, hex))
                try_site(search, hex, start, distance(world, start, hex));
            search->cache[hex].tried = true;
        }
    }
}

/* A wary search goes only where danger is no greater than where the settler stands. */
static void search_sites_in_walking_range(SiteSearch *search, const Turn *turn, bool wary)
{
    const NeedsForecast *forecast = search->forecast;
    Mover mover = mover_of(search->world, search->settler);
    mover.danger = wary ? turn->danger.at : NULL;
    mover.caution = turn->danger.at[mover.from];
    const IdList *reach =
        paths_reach(turn->paths, search->world, &mover, forecast->weights->settle_turns);
    EACH_ID (hex, *reach)
        if (is_open_land(forecast, hex))
            try_site(search, hex, mover.from, paths_turns(turn->paths, hex));
}

CitySite find_city_site(const NeedsForecast *forecast)
{
    SiteSearch search = site_search_new(forecast);
    search_sites_near_cities(&search);
    site_search_free(&search);
    return search.best;
}

Hex site_for_settler(const NeedsForecast *forecast, const Turn *turn, const Piece *settler,
                     int32_t age)
{
    enum {
        NEWBORN_AGE = 4,
        HOMELESS_AGE = 20 /* a realm with no city cannot afford a long walk */
    };
    SiteSearch search = site_search_new(forecast);
    age += forecast->civ->facts.cities.count == 0 ? HOMELESS_AGE : 0;
    search.settler = settler;
    search.walk_cost =
        least(age + NEWBORN_AGE, 2 * HOMELESS_AGE) * forecast->weights->site_distance / 4;
    search.best = (CitySite){NONE, .worth = -NUMBER_LIMIT};
    if (age > 0)
        search_sites_in_walking_range(&search, turn, true);
    if (search.best.hex == NONE)
        search_sites_in_walking_range(&search, turn, false);
    if (search.best.hex == NONE)
        search_sites_near_cities(&search);
    site_search_free(&search);
    return search.best.hex;
}

/* The realm goes past the cities that it wants, a little, for the sake of its equip rates. */
bool could_use_settler(const NeedsForecast *forecast)
{
    const AutobuildRules *weights = forecast->weights;
    int32_t cities = forecast->civ->facts.cities.count, settlers = forecast->roles[ROLE_SETTLER];
    if (settlers > 1 + percent_of(cities, weights->settlers_per_city) ||
        forecast->turns_left < paced(forecast->world, weights->last_settling) ||
        race_is_within(forecast, weights->sprint_turns))
        return false;
    int32_t wanted = cities_wanted(forecast);
    if (needs_outside_supply(forecast))
        wanted += divide_up(wanted, 2);
    return cities + settlers < wanted;
}

void advise_sites(Influence *map, const World *world, const Civ *civ)
{
    NeedsForecast forecast;
    forecast_for_a_person(&forecast, world, &(const AutobuildMind){0}, civ);
    SiteSearch search = site_search_new(&forecast);
    influence_clear(map, world->grid);
    for (Hex hex = 0; hex < world->grid->count; hex++)
        if (civ_explored(world, forecast.id, hex) && !terrain_at(world, hex)->water &&
            !check_city_site(world, forecast.id, hex))
            map->at[hex] = most(1, appraise_site(&search, hex).worth - enemy_penalty(&search, hex));
    site_search_free(&search);
}

/* As find_city_site() ranks them, so that a settler is shown the land that it was built for. Where
 * it stands or is bound for gains, so that the advice does not change with each hex explored. */
static void rank_sites(Ranking *ranking, const SiteSearch *search, const Paths *paths,
                       const IdList *reach)
{
    const NeedsForecast *forecast = search->forecast;
    const Piece *settler = search->settler;
    Hex chosen = settler->stance == STANCE_GO ? settler->destination : settler->hex;
    EACH_ID (hex, *reach) {
        if ((hex != chosen && !is_open_land(forecast, hex)) ||
            check_city_site(search->world, forecast->id, hex))
            continue;
        Worth worth = appraise_site(search, hex).worth;
        if (hex == chosen)
            worth = with_bonus(worth, forecast->weights->site_chosen);
        /* A long walk makes a site as remote as a long way from any city does. */
        int32_t walk = most(distance(search->world, settler->hex, hex), paths_turns(paths, hex));
        int32_t beyond =
            forecast->civ->facts.cities.count > 0
                ? most(hexes_beyond_spacing(forecast, hex), walk - forecast->rules->cities.spacing)
                : walk;
        ARRAY_PUSH(*ranking, (Ranked){hex, site_penalty(search, hex, beyond) - worth});
    }
    ranking_sort(ranking);
}

void advise_settler(IdList *sites, int32_t wanted, const World *world, Paths *paths,
                    const Piece *settler)
{
    enum { APART = 3 };
    NeedsForecast forecast;
    forecast_for_a_person(&forecast, world, &(const AutobuildMind){0}, civ_of(world, settler->civ));
    SiteSearch search = site_search_new(&forecast);
    search.settler = settler;
    Mover mover = mover_of(world, settler);
    mover.ignores_pieces = true;
    Ranking ranking = {0};
    rank_sites(&ranking, &search, paths,
               paths_reach(paths, world, &mover, forecast.weights->settle_turns * 3 / 2));
    sites->count = 0;
    EACH (const Ranked, site, ranking) {
        bool apart = sites->count < wanted;
        EACH_ID (better, *sites)
            apart &= distance(world, better, site->id) >= APART;
        if (apart)
            ARRAY_PUSH(*sites, site->id);
    }
    ARRAY_FREE(ranking);
    site_search_free(&search);
}
