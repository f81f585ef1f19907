#include "economy_city_sites.h"

#include "base/memory.h"
#include "economy_civilian_travel.h"
#include "economy_effect_values.h"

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
    IdList enemy_cities;  /* their hexes */
    ARRAY(Wave) waves;    /* those announced against the realm */
    const Piece *settler; /* may be NULL */
    Worth toll;           /* what each turn of its walk takes from a site */
    Homestead best;
} Survey;

/* Multiplies the worth of a resource at a site. */
static int32_t craving(const Outlook *outlook, Supply supply)
{
    if (old_lacks_supply(outlook, supply))
        return old_is_starved_of(outlook, supply) ? outlook->weights->starved : 2;
    return supply == SUPPLY_HORSES || old_army_uses(outlook, gear_of_supply(supply));
}

static Survey survey_new(const Outlook *outlook)
{
    const World *world = outlook->world;
    const OldAutobuildRules *weights = outlook->weights;
    Survey survey = {
        outlook, world, NEW(Parcel, world->grid->count),
        .supply_worths = {weights->site_iron, weights->site_hides, weights->site_horses}};
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        survey.supply_worths[supply] *= craving(outlook, supply);
    EACH_CITY (city, world)
        if (civ_knows_site(world, outlook->id, city->hex, SITE_CITY) &&
            are_enemies(world, outlook->id, known_tile(world, outlook->id, city->hex)->owner))
            ARRAY_PUSH(survey.enemy_cities, city->hex);
    EACH_WAVE_AGAINST (wave, sender, world, outlook->id)
        ARRAY_PUSH(survey.waves, *wave);
    return survey;
}

static void survey_free(Survey *survey)
{
    free(survey->parcels);
    ARRAY_FREE(survey->enemy_cities);
    ARRAY_FREE(survey->waves);
}

/* Half of what a citizen eats is counted, as land can be improved. */
static Land value_hex(const Survey *survey, Hex hex)
{
    const Outlook *outlook = survey->outlook;
    const Rules *rules = outlook->rules;
    if (!civ_explored(survey->world, outlook->id, hex))
        return (Land){.known = true};
    Tile tile = *known_tile(survey->world, outlook->id, hex);
    if (tile.site == SITE_CAMP)
        return (Land){(int16_t)-least(outlook->weights->site_camp, INT16_MAX), .known = true};
    if (tile.owner != NONE || rules->terrains.items[tile.terrain].impassable)
        return (Land){.known = true};
    Worth upkeep = outlook->prices[FOOD] * rules->cities.appetite / 2;
    Worth worth = most(0, old_price_of(outlook, tile_yields(survey->world, NULL, tile)) - upkeep);
    Supply supply = tile_supply(rules, tile);
    worth += supply == SUPPLY_NONE ? 0 : survey->supply_worths[supply];
    return (Land){(int16_t)least(worth, INT16_MAX), true, old_lacks_supply(outlook, supply)};
}

static void add_land(Land *sum, Land more)
{
    sum->worth = (int16_t)clamp(sum->worth + more.worth, INT16_MIN, INT16_MAX);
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

static bool is_in_a_waves_way(const Survey *survey, Hex hex)
{
    enum { DETOUR = 3 };
    const World *world = survey->world;
    EACH (const Wave, wave, survey->waves)
        if (distance(world, wave->origin, hex) + distance(world, hex, wave->target) <=
            distance(world, wave->origin, wave->target) + DETOUR)
            return true;
    return false;
}

/* A site in the way of a wave is as bad as one at an enemy's gate. */
static Worth enemy_penalty(const Survey *survey, Hex site)
{
    const OldAutobuildRules *weights = survey->outlook->weights;
    int32_t nearest = is_in_a_waves_way(survey, site) ? 0 : weights->settle_range;
    EACH_ID (city, survey->enemy_cities)
        nearest = least(nearest, distance(survey->world, site, city));
    return (weights->settle_range - nearest) * weights->site_enemy;
}

/* By its land alone. The lands around its six neighbours overlap so that the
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
    homestead.worth = thirds / 3;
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

bool old_site_is_free(const Outlook *outlook, Hex site, const Piece *settler)
{
    const World *world = outlook->world;
    PieceId self = settler ? id_of_piece(world, settler) : NONE;
    EACH (const Errand, errand, outlook->mind->errands)
        if (errand->piece != self && errand->target != NONE && piece_exists(world, errand->piece) &&
            unit_of(world, piece_of(world, errand->piece))->role == ROLE_SETTLER &&
            distance(world, site, errand->target) < world->rules->cities.spacing)
            return false;
    return !old_hex_is_haunted(world, outlook->mind, site) &&
           !check_city_site(world, outlook->id, site);
}

/* Hexes further than need be from its nearest city; below 0 if that is too near. */
static int32_t remoteness(const Outlook *outlook, Hex hex)
{
    const World *world = outlook->world;
    CityId city = nearest_city(world, hex, civ_bit(outlook->id));
    if (city == NONE)
        return 0;
    return distance(world, hex, city_of(world, city)->hex) - world->rules->cities.spacing;
}

static Worth drawbacks_of(const Survey *survey, Hex site, int32_t beyond)
{
    return beyond * survey->outlook->weights->site_distance + enemy_penalty(survey, site);
}

static void try_site(Survey *survey, Hex hex, Hex start, int32_t turns)
{
    const Outlook *outlook = survey->outlook;
    const World *world = survey->world;
    Homestead site = appraise_site(survey, hex), *best = &survey->best;
    site.worth -= turns * survey->toll;
    if (site.worth <= best->worth)
        return;
    int32_t beyond = remoteness(outlook, hex);
    site.worth -= drawbacks_of(survey, hex, beyond);
    if (beyond < 0 || site.worth <= best->worth || !old_site_is_free(outlook, hex, survey->settler))
        return;
    site.overseas = best->overseas;
    if (could_travel(world, outlook->civ, start, hex))
        *best = site;
    else
        best->overseas |= site.worth >= outlook->weights->site_least;
}

static void search_realm(Survey *survey)
{
    const Outlook *outlook = survey->outlook;
    const World *world = survey->world;
    EACH_ID (city, outlook->civ->facts.cities) {
        Hex centre = city_of(world, city)->hex;
        Hex start = survey->settler ? survey->settler->hex : centre;
        EACH_WITHIN (hex, world->grid, centre, outlook->weights->settle_range) {
            if (!survey->parcels[hex].tried && is_open_land(outlook, hex))
                try_site(survey, hex, start, distance(world, start, hex));
            survey->parcels[hex].tried = true;
        }
    }
}

/* A wary search goes only where danger is no greater than where the settler stands. */
static void search_on_foot(Survey *survey, const Turn *turn, bool wary)
{
    const Outlook *outlook = survey->outlook;
    Mover mover = mover_of(survey->world, survey->settler);
    mover.danger = wary ? turn->danger.at : NULL;
    mover.caution = turn->danger.at[mover.from];
    const IdList *reach =
        paths_reach(turn->paths, survey->world, &mover, outlook->weights->settle_turns);
    EACH_ID (hex, *reach)
        if (is_open_land(outlook, hex))
            try_site(survey, hex, mover.from, paths_turns(turn->paths, hex));
}

Homestead old_find_site(const Outlook *outlook)
{
    Survey survey = survey_new(outlook);
    search_realm(&survey);
    survey_free(&survey);
    return survey.best;
}

Hex old_site_for_settler(const Outlook *outlook, const Turn *turn, const Piece *settler,
                         int32_t age)
{
    enum { HOMELESS_AGE = 20 }; /* a realm with no city cannot afford a long walk */
    Survey survey = survey_new(outlook);
    age += outlook->civ->facts.cities.count == 0 ? HOMELESS_AGE : 0;
    survey.settler = settler;
    survey.toll = least(age + 2, 2 * HOMELESS_AGE) * outlook->weights->site_distance / 4;
    survey.best = (Homestead){NONE, .worth = -NUMBER_LIMIT};
    if (age > 0)
        search_on_foot(&survey, turn, true);
    if (survey.best.hex == NONE)
        search_on_foot(&survey, turn, false);
    if (survey.best.hex == NONE)
        search_realm(&survey);
    survey_free(&survey);
    return survey.best.hex;
}

/* It goes past the cities that it wants, a little, for the sake of its equip rates. */
bool old_could_use_settler(const Outlook *outlook)
{
    const Civ *civ = outlook->civ;
    int32_t cities = civ->facts.cities.count, settlers = outlook->roles[ROLE_SETTLER];
    if (settlers > 1 ||
        outlook->turns_left < paced(outlook->world, outlook->weights->last_settling))
        return false;
    int32_t wanted = old_cities_wanted(outlook);
    if (old_is_starved(outlook))
        wanted += divide_up(wanted, 2);
    return cities + settlers < wanted;
}

void old_advise_sites(Influence *map, const World *world, const Civ *civ)
{
    Outlook outlook;
    old_outlook_take(&outlook, world, &(const RealmMind){0}, civ);
    Survey survey = survey_new(&outlook);
    influence_clear(map, world->grid);
    for (Hex hex = 0; hex < world->grid->count; hex++)
        if (civ_explored(world, outlook.id, hex) && !terrain_at(world, hex)->water &&
            !check_city_site(world, outlook.id, hex))
            map->at[hex] = most(1, appraise_site(&survey, hex).worth - enemy_penalty(&survey, hex));
    survey_free(&survey);
}

/* As old_find_site() ranks them, so that a settler is shown the land that it was built for. Where
 * it stands or is bound for gains, so that the advice does not change with each hex explored. */
static void rank_sites(Ranking *ranking, const Survey *survey, const Paths *paths,
                       const IdList *reach)
{
    const Outlook *outlook = survey->outlook;
    const Piece *settler = survey->settler;
    Hex chosen = settler->stance == STANCE_GO ? settler->destination : settler->hex;
    EACH_ID (hex, *reach) {
        if ((hex != chosen && !is_open_land(outlook, hex)) ||
            check_city_site(survey->world, outlook->id, hex))
            continue;
        Worth worth = appraise_site(survey, hex).worth;
        if (hex == chosen)
            worth = with_bonus(worth, outlook->weights->site_chosen);
        /* A long walk makes a site as remote as a long way from any city does. */
        int32_t walk = most(distance(survey->world, settler->hex, hex), paths_turns(paths, hex));
        int32_t beyond = outlook->civ->facts.cities.count > 0
                             ? most(remoteness(outlook, hex), walk - outlook->rules->cities.spacing)
                             : walk;
        ARRAY_PUSH(*ranking, (Ranked){hex, drawbacks_of(survey, hex, beyond) - worth});
    }
    ranking_sort(ranking);
}

void old_advise_settler(IdList *sites, int32_t wanted, const World *world, Paths *paths,
                        const Piece *settler)
{
    enum { APART = 3 };
    Outlook outlook;
    old_outlook_take(&outlook, world, &(const RealmMind){0}, civ_of(world, settler->civ));
    Survey survey = survey_new(&outlook);
    survey.settler = settler;
    Mover mover = mover_of(world, settler);
    mover.ignores_pieces = true;
    Ranking ranking = {0};
    rank_sites(&ranking, &survey, paths,
               paths_reach(paths, world, &mover, outlook.weights->settle_turns * 3 / 2));
    sites->count = 0;
    EACH (const Ranked, site, ranking) {
        bool apart = sites->count < wanted;
        EACH_ID (better, *sites)
            apart &= distance(world, better, site->id) >= APART;
        if (apart)
            ARRAY_PUSH(*sites, site->id);
    }
    ARRAY_FREE(ranking);
    survey_free(&survey);
}
