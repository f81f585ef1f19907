#include "ai/autobuild/sites.h"

#include "ai/autobuild/errands.h"
#include "ai/autobuild/worth.h"
#include "base/memory.h"

/* Some hexes, for a new city. */
typedef struct {
    int16_t worth;
    bool known;   /* it has been worked out */
    bool lacking; /* it has iron, hides or horses that the realm lacks */
} Land;

/* What a search has worked out about a hex. */
typedef struct {
    Land alone, with_neighbours;
    bool tried; /* as a site */
} Parcel;

typedef struct {
    const Outlook *outlook;
    const World *world;
    Parcel *parcels; /* by hex */
    Worth supply_worths[SUPPLY_HORSES + 1];
    IdList enemy_cities; /* their hexes */
} Survey;

static Survey survey_new(const Outlook *outlook)
{
    const World *world = outlook->world;
    const AutobuildRules *weights = outlook->weights;
    Survey survey = {outlook,
                     world,
                     NEW(Parcel, world->grid->count),
                     {weights->site_iron, weights->site_hides, weights->site_horses},
                     {0}};
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        if (lacks_supply(outlook, supply))
            survey.supply_worths[supply] *= 2;
    EACH (const City, city, world->cities) {
        if (!civ_explored(world, outlook->id, city->hex))
            continue;
        const Tile *tile = known_tile(world, outlook->id, city->hex);
        if (tile->site == SITE_CITY && are_enemies(world, outlook->id, tile->owner))
            ARRAY_PUSH(survey.enemy_cities, city->hex);
    }
    return survey;
}

static void survey_free(Survey *survey)
{
    free(survey->parcels);
    ARRAY_FREE(survey->enemy_cities);
}

/* Half of what a citizen eats is counted, as land can be improved. */
static Land value_hex(const Survey *survey, Hex hex)
{
    const Outlook *outlook = survey->outlook;
    const Rules *rules = outlook->rules;
    if (!civ_explored(survey->world, outlook->id, hex))
        return (Land){.known = true};
    Tile tile = *known_tile(survey->world, outlook->id, hex);
    if (tile.owner != NONE || rules->terrains.items[tile.terrain].impassable)
        return (Land){.known = true};
    Worth upkeep = outlook->prices[FOOD] * rules->cities.appetite / 2;
    Worth worth = most(0, price_of(outlook, tile_yields(survey->world, NULL, tile)) - upkeep);
    Supply supply = tile_supply(rules, tile);
    worth += supply == SUPPLY_NONE ? 0 : survey->supply_worths[supply];
    return (Land){(int16_t)least(worth, INT16_MAX), true, lacks_supply(outlook, supply)};
}

static void add_land(Land *sum, Land more)
{
    sum->worth = (int16_t)least(sum->worth + more.worth, INT16_MAX);
    sum->lacking |= more.lacking;
}

static Land land_at(const Survey *survey, Hex hex)
{
    Land *land = &survey->parcels[hex].alone;
    if (!land->known)
        *land = value_hex(survey, hex);
    return *land;
}

static Land land_around(const Survey *survey, Hex hex)
{
    Land *sum = &survey->parcels[hex].with_neighbours;
    if (sum->known)
        return *sum;
    *sum = land_at(survey, hex);
    EACH_NEIGHBOUR (next, survey->world->grid, hex)
        add_land(sum, land_at(survey, next));
    return *sum;
}

static Worth enemy_penalty(const Survey *survey, Hex site)
{
    const AutobuildRules *weights = survey->outlook->weights;
    int32_t nearest = weights->settle_range;
    EACH_ID (city, survey->enemy_cities)
        nearest = least(nearest, distance(survey->world, site, city));
    return (weights->settle_range - nearest) * weights->site_enemy;
}

/* Whether or not a city may stand there. The lands around its six neighbours overlap so that the
 * first ring counts three times and the second, which comes later, once or twice. */
static Homestead appraise_site(const Survey *survey, Hex site)
{
    const World *world = survey->world;
    Homestead homestead = {.hex = site};
    Worth thirds = -3 * land_at(survey, site).worth;
    EACH_NEIGHBOUR (next, world->grid, site) {
        Land land = land_around(survey, next);
        thirds += land.worth;
        homestead.supplies |= land.lacking;
    }
    homestead.worth = thirds / 3 - enemy_penalty(survey, site);
    if (hex_is_coastal(world, site))
        homestead.worth += survey->outlook->weights->site_coast;
    return homestead;
}

/* A quick test that spares most hexes the full ones. */
static bool is_open_land(const Outlook *outlook, Hex hex)
{
    const World *world = outlook->world;
    return civ_explored(world, outlook->id, hex) && !terrain_at(world, hex)->water &&
           !terrain_at(world, hex)->impassable &&
           known_tile(world, outlook->id, hex)->owner == NONE;
}

static bool crowds_another_site(const Outlook *outlook, Hex site, const Piece *settler)
{
    const World *world = outlook->world;
    PieceId self = settler ? id_of_piece(world, settler) : NONE;
    EACH (const Errand, errand, outlook->mind->errands)
        if (errand->piece != self && errand->target != NONE && piece_exists(world, errand->piece) &&
            unit_of(world, piece_of(world, errand->piece))->role == ROLE_SETTLER &&
            distance(world, site, errand->target) < world->rules->cities.spacing)
            return true;
    return hex_is_spoken_for(outlook->mind, site, self);
}

static int32_t distance_from_realm(const Outlook *outlook, Hex hex, Hex centre)
{
    int32_t nearest = distance(outlook->world, hex, centre);
    EACH_ID (city, outlook->civ->facts.cities)
        nearest = least(nearest, distance(outlook->world, hex, city_of(outlook->world, city)->hex));
    return nearest;
}

static void search_around(Survey *survey, Hex centre, const Piece *settler, Homestead *best)
{
    const Outlook *outlook = survey->outlook;
    const World *world = survey->world;
    const AutobuildRules *weights = outlook->weights;
    bool homeless = outlook->civ->facts.cities.count == 0;
    Hex start = settler ? settler->hex : centre;
    EACH_WITHIN (hex, world->grid, centre, weights->settle_range) {
        if (survey->parcels[hex].tried || !is_open_land(outlook, hex))
            continue;
        survey->parcels[hex].tried = true;
        int32_t beyond = distance_from_realm(outlook, hex, centre);
        beyond -= homeless ? 0 : world->rules->cities.spacing;
        if (beyond < 0)
            continue;
        Homestead site = appraise_site(survey, hex);
        /* A realm with no city cannot afford a long walk. */
        site.worth -= beyond * weights->site_distance * (homeless ? 3 : 1);
        if (settler)
            site.worth -= distance(world, start, hex) * weights->site_distance / 4;
        /* Once a settler exists, any site is better than none. */
        site.worth = settler ? most(site.worth, 1) : site.worth;
        if (site.worth <= best->worth || check_city_site(world, outlook->id, hex) ||
            crowds_another_site(outlook, hex, settler))
            continue;
        site.overseas = best->overseas;
        if (could_travel(world, outlook->civ, start, hex))
            *best = site;
        else
            best->overseas |= site.worth >= weights->site_least;
    }
}

Homestead find_site(const Outlook *outlook, const Piece *settler)
{
    Survey survey = survey_new(outlook);
    Homestead best = {0};
    EACH_ID (city, outlook->civ->facts.cities)
        search_around(&survey, city_of(outlook->world, city)->hex, settler, &best);
    if (settler && best.worth == 0)
        search_around(&survey, settler->hex, settler, &best);
    survey_free(&survey);
    return best;
}

/* It goes past the cities that it wants, a little, for the sake of its equip rates. */
bool could_use_settler(const Outlook *outlook)
{
    const Civ *civ = outlook->civ;
    int32_t cities = civ->facts.cities.count, settlers = outlook->roles[ROLE_SETTLER];
    if (settlers > cities / 2 || settlers > 1 ||
        outlook->turns_left < paced(outlook->world, outlook->weights->last_settling))
        return false;
    bool starved = true;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        starved &= outlook->gear[gear].wanted == 0 || resource_gap(&outlook->gear[gear]) > 0;
    int32_t wanted = cities_wanted(outlook);
    if (starved || lacks_supply(outlook, SUPPLY_HORSES))
        wanted += divide_up(wanted, 2);
    return cities + settlers < wanted;
}

void advise_sites(Influence *map, const World *world, const Civ *civ)
{
    Outlook outlook;
    const RealmMind blank = {0};
    outlook_take(&outlook, world, &blank, civ);
    Survey survey = survey_new(&outlook);
    influence_clear(map, world->grid);
    for (Hex hex = 0; hex < world->grid->count; hex++)
        if (civ_explored(world, outlook.id, hex) && !terrain_at(world, hex)->water &&
            !check_city_site(world, outlook.id, hex))
            map->at[hex] = most(1, appraise_site(&survey, hex).worth);
    survey_free(&survey);
}
