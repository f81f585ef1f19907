/* The description of the world's state, by which it is copied, checked, hashed and saved. */
#include "world/world.h"

#define A_TURN COUNTING
#define A_CLOCK BETWEEN(0, (int64_t)NUMBER_LIMIT *NUMBER_LIMIT)
#define A_COUNT_OR_NONE BETWEEN(NONE, NUMBER_LIMIT)

const char *const STANCE_NAMES[] = {"none",    "fortify",  "sentry", "heal", "go",
                                    "explore", "automate", "escort", NULL};
const char *const JOB_NAMES[] = {"none", "improve", "road", "repair", NULL};
const char *const FOCUS_NAMES[] = {"balanced", "food", "production", "gold", NULL};
const char *const WAVE_STATE_NAMES[] = {"gathering", "marching", "fighting",
                                        "returning", "done",     NULL};
static const char *const BUILD_NAMES[] = {"unit", "building", "gold", "science", NULL};

static const Member TILE_MEMBERS[] = {
    {ONE(Tile, terrain), RULE_OF(KIND_TERRAIN)},
    {ONE(Tile, resource), MAYBE_RULE(KIND_RESOURCE)},
    {ONE(Tile, improvement), MAYBE_RULE(KIND_IMPROVEMENT)},
    {ONE(Tile, owner), MAYBE(DOMAIN_CIV)},
    {ONE(Tile, site), BETWEEN(SITE_NONE, SITE_RUIN)},
    {ONE(Tile, city_size), BETWEEN(0, MAX_CITY_SIZE)},
    {ONE(Tile, road), BETWEEN(ROAD_NONE, ROAD_BROKEN)},
    {ONE(Tile, pillaged)},
};
static const Schema TILE_SCHEMA = SCHEMA(Tile, TILE_MEMBERS);

static const Member PLOT_MEMBERS[] = {
    {ONE(Plot, city), MAYBE(DOMAIN_CITY)},
    {ONE(Plot, deposit), COUNTING},
    {ONE(Plot, mended), COUNTING},
    {ONE(Plot, explored), A_CIV_SET},
    {ONE(Plot, menders), A_CIV_SET, SINCE(2)},
};
static const Schema PLOT_SCHEMA = SCHEMA(Plot, PLOT_MEMBERS);

static const Member MEMORY_MEMBERS[] = {
    {ONE(Memory, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Memory, civs), A_CIV_SET},
    {ONE(Memory, tile), MADE_OF(TILE_SCHEMA)},
};
static const Schema MEMORY_SCHEMA = SCHEMA(Memory, MEMORY_MEMBERS);

static const Member TAG_MEMBERS[] = {
    {ONE(Tag, serial), COUNTING},
    {ONE(Tag, born), INDEX_OF(DOMAIN_CIV)},
    {ONE(Tag, rule), MAYBE_RULE(KIND_GROUP)},
};
const Schema TAG_SCHEMA = SCHEMA(Tag, TAG_MEMBERS);

static const Member JOB_MEMBERS[] = {
    {ONE(Job, kind), NAMED(JOB_NAMES)},
    {ONE(Job, improvement), MAYBE_RULE(KIND_IMPROVEMENT)},
};
const Schema JOB_SCHEMA = SCHEMA(Job, JOB_MEMBERS);

static const Member PIECE_MEMBERS[] = {
    {ONE(Piece, tag), MADE_OF(TAG_SCHEMA)},
    {ONE(Piece, civ), INDEX_OF(DOMAIN_CIV)},
    {ONE(Piece, unit), RULE_OF(KIND_UNIT)},
    {ONE(Piece, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Piece, soldiers), BETWEEN(0, MAX_SOLDIERS)},
    {ONE(Piece, health), BETWEEN(0, FULL_HEALTH)},
    {ONE(Piece, moves), BETWEEN(0, MAX_MOVES)},
    {ONE(Piece, acted)},
    {ONE(Piece, attacked)},
    {ONE(Piece, fought), A_TURN},
    {ONE(Piece, dug_in), BETWEEN(0, 10)},
    {ONE(Piece, experience), COUNTING},
    {GROWABLE(Piece, promotions), RULE_OF(KIND_PROMOTION)},
    {ONE(Piece, stance), NAMED(STANCE_NAMES)},
    {ONE(Piece, destination), MAYBE(DOMAIN_HEX)},
    {ONE(Piece, ward), COUNTING},
    {ONE(Piece, job), MADE_OF(JOB_SCHEMA)},
    {ONE(Piece, work), COUNTING},
    {ONE(Piece, wave), COUNTING},
    {ONE(Piece, post), A_COUNT_OR_NONE},
    {CACHE(Piece, view)},
};
const Schema PIECE_SCHEMA = SCHEMA(Piece, PIECE_MEMBERS);

static const Member BUILD_MEMBERS[] = {
    {ONE(Build, kind), NAMED(BUILD_NAMES)},
    {ONE(Build, unit), MAYBE_RULE(KIND_UNIT)},
    {ONE(Build, building), MAYBE_RULE(KIND_BUILDING)},
};
static const Schema BUILD_SCHEMA = SCHEMA(Build, BUILD_MEMBERS);

static const Member CITY_MEMBERS[] = {
    {ONE(City, name)},
    {ONE(City, rule), MAYBE_RULE(KIND_CITY)},
    {ONE(City, civ), INDEX_OF(DOMAIN_CIV)},
    {ONE(City, founder), INDEX_OF(DOMAIN_CIV)},
    {ONE(City, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(City, size), BETWEEN(1, MAX_CITY_SIZE)},
    {ONE(City, health), BETWEEN(0, MAX_CITY_HEALTH)},
    {ONE(City, food), COUNTING},
    {ONE(City, production), COUNTING},
    {ONE(City, culture), COUNTING},
    {ONE(City, claimed), BETWEEN(0, VIEW_HEXES)},
    {ONE(City, founded), A_TURN},
    {ONE(City, struck), A_TURN},
    {ONE(City, rushed), A_TURN},
    {GROWABLE(City, buildings), RULE_OF(KIND_BUILDING)},
    {GROWABLE(City, queue), MADE_OF(BUILD_SCHEMA)},
    {ONE(City, focus), NAMED(FOCUS_NAMES)},
    {GROWABLE(City, pinned), INDEX_OF(DOMAIN_HEX)},
    {CACHE(City, facts)},
};
static const Schema CITY_SCHEMA = SCHEMA(City, CITY_MEMBERS);

static const Member RATES_MEMBERS[] = {
    {ONE(EquipRates, army), NAMED(ARMY_MODE_NAMES)},
    {FIXED(EquipRates, rates), BETWEEN(MIN_RATE, MAX_DURATION)},
    {ONE(EquipRates, max_soldiers), A_COUNT_OR_NONE},
};
static const Schema RATES_SCHEMA = SCHEMA(EquipRates, RATES_MEMBERS);

static const Member ORDERS_MEMBERS[] = {
    {ONE(EquipOrders, rates), MADE_OF(RATES_SCHEMA)},
    {FIXED(EquipOrders, shares), BETWEEN(0, MAX_SHARE)},
    {ONE(EquipOrders, batch), BETWEEN(1, MAX_SOLDIERS)},
    {ONE(EquipOrders, rally), MAYBE(DOMAIN_HEX)},
};
const Schema EQUIP_ORDERS_SCHEMA = SCHEMA(EquipOrders, ORDERS_MEMBERS);

static const Member POST_MEMBERS[] = {
    {ONE(Post, rule), MAYBE_RULE(KIND_POST)},
    {ONE(Post, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Post, type), RULE_OF(KIND_GROUP_TYPE)},
    {ONE(Post, line), NAMED(POST_LINE_NAMES)},
    {ONE(Post, radius), BETWEEN(0, MAX_POST_RADIUS)},
    {ONE(Post, holder), MAYBE(DOMAIN_PIECE)},
    {ONE(Post, by_hand)},
};
const Schema POST_SCHEMA = SCHEMA(Post, POST_MEMBERS);

static const Member STRIKE_MEMBERS[] = {
    {ONE(Strike, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Strike, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(Strike, serial), COUNTING},
};
static const Schema STRIKE_SCHEMA = SCHEMA(Strike, STRIKE_MEMBERS);

static const Member ATTACK_MEMBERS[] = {
    {ONE(Attack, rule), MAYBE_RULE(KIND_ATTACK)},
    {ONE(Attack, launches), COUNTING},
    {ONE(Attack, launched), A_CLOCK},
    {ONE(Attack, march), COUNTING},
    {ONE(Attack, announced)},
    {ONE(Attack, soldiers), COUNTING},
    {ONE(Attack, target), MAYBE(DOMAIN_HEX)},
};
static const Schema ATTACK_SCHEMA = SCHEMA(Attack, ATTACK_MEMBERS);

static const Member WAVE_MEMBERS[] = {
    {ONE(Wave, serial), BETWEEN(1, NUMBER_LIMIT)},
    {ONE(Wave, attack), COUNTING},
    {ONE(Wave, state), NAMED(WAVE_STATE_NAMES)},
    {ONE(Wave, launched), A_TURN},
    {ONE(Wave, since), A_TURN},
    {ONE(Wave, arrival), A_TURN},
    {ONE(Wave, soldiers), COUNTING},
    {ONE(Wave, origin), INDEX_OF(DOMAIN_HEX)},
    {ONE(Wave, target), INDEX_OF(DOMAIN_HEX)},
    {ONE(Wave, quarry), COUNTING},
    {ONE(Wave, victim), MAYBE(DOMAIN_CIV)},
};
static const Schema WAVE_SCHEMA = SCHEMA(Wave, WAVE_MEMBERS);

static const Member TALLY_MEMBERS[] = {
    {ONE(Tally, kills), COUNTING},        {ONE(Tally, losses), COUNTING},
    {ONE(Tally, equipped), COUNTING},     {ONE(Tally, camps), COUNTING},
    {ONE(Tally, cities_taken), COUNTING}, {ONE(Tally, pillaged), COUNTING},
};
static const Schema TALLY_SCHEMA = SCHEMA(Tally, TALLY_MEMBERS);

static const Member CIV_MEMBERS[] = {
    {ONE(Civ, id)},
    {ONE(Civ, name)},
    {ONE(Civ, rule), MAYBE_RULE(KIND_CIV)},
    {ONE(Civ, control), NAMED(CONTROL_NAMES)},
    {ONE(Civ, people), MAYBE_RULE(KIND_PEOPLE)},
    {ONE(Civ, warlord), MAYBE_RULE(KIND_WARLORD)},
    {ONE(Civ, team), COUNTING},
    {ONE(Civ, alive)},
    {ONE(Civ, capital), MAYBE(DOMAIN_CITY)},
    {ONE(Civ, gold), ANY_NUMBER},
    {ONE(Civ, science), COUNTING},
    {ONE(Civ, research), MAYBE_RULE(KIND_TECH)},
    {GROWABLE(Civ, techs), RULE_OF(KIND_TECH)},
    {GROWABLE(Civ, relics), RULE_OF(KIND_RELIC)},
    {GROWABLE(Civ, relic_offer), RULE_OF(KIND_RELIC)},
    {ONE(Civ, relics_owed), BETWEEN(0, MAX_RULES)},
    {ONE(Civ, camp_era), BETWEEN(0, MAX_ERAS)},
    {FIXED(Civ, great_points), COUNTING},
    {FIXED(Civ, great_people), COUNTING},
    {ONE(Civ, beacon), MAYBE(DOMAIN_CITY)},
    {ONE(Civ, beacon_lit), A_TURN},
    {FIXED(Civ, gear), COUNTING},
    {ONE(Civ, orders), MADE_OF(EQUIP_ORDERS_SCHEMA)},
    {FIXED(Civ, timers), A_CLOCK},
    {GROWABLE(Civ, posts), MADE_OF(POST_SCHEMA)},
    {GROWABLE(Civ, strikes), MADE_OF(STRIKE_SCHEMA)},
    {GROWABLE(Civ, attacks), MADE_OF(ATTACK_SCHEMA)},
    {GROWABLE(Civ, waves), MADE_OF(WAVE_SCHEMA)},
    {ONE(Civ, tally), MADE_OF(TALLY_SCHEMA)},
    {CACHE(Civ, facts)},
};
static const Schema CIV_SCHEMA = SCHEMA(Civ, CIV_MEMBERS);

static const Member SETUP_MEMBERS[] = {
    {ONE(Setup, seed), ANY_BITS},
    {ONE(Setup, size), RULE_OF(KIND_SIZE)},
    {ONE(Setup, width), BETWEEN(1, MAX_MAP_WIDTH)},
    {ONE(Setup, height), BETWEEN(1, MAX_MAP_HEIGHT)},
    {ONE(Setup, map), RULE_OF(KIND_MAP_TYPE)},
    {ONE(Setup, difficulty), RULE_OF(KIND_DIFFICULTY)},
    {ONE(Setup, civs), BETWEEN(0, MAX_CIVS)},
    {ONE(Setup, humans), BETWEEN(0, MAX_CIVS)},
    {FIXED(Setup, peoples), MAYBE_RULE(KIND_PEOPLE)},
    {FIXED(Setup, teams), BETWEEN(NONE, MAX_TEAM)},
    {ONE(Setup, endless)},
};
static const Schema SETUP_SCHEMA = SCHEMA(Setup, SETUP_MEMBERS);

static const Member OUTCOME_MEMBERS[] = {
    {ONE(Outcome, over)},
    {ONE(Outcome, winner), MAYBE(DOMAIN_CIV)},
    {ONE(Outcome, victory), BETWEEN(VICTORY_NONE, VICTORY_COUNT - 1)},
    {ONE(Outcome, objective), MAYBE_RULE(KIND_GOAL)},
    {ONE(Outcome, played_on)},
};
static const Schema OUTCOME_SCHEMA = SCHEMA(Outcome, OUTCOME_MEMBERS);

static const Member RANDOM_MEMBERS[] = {{ONE(Random, state), ANY_BITS}};
static const Schema RANDOM_SCHEMA = SCHEMA(Random, RANDOM_MEMBERS);

static const Member WORLD_MEMBERS[] = {
    {ONE(World, setup), MADE_OF(SETUP_SCHEMA)},
    {ONE(World, turn), BETWEEN(1, NUMBER_LIMIT)},
    {ONE(World, last_turn), BETWEEN(1, MAX_TURNS)},
    {ONE(World, active), INDEX_OF(DOMAIN_CIV)},
    {ONE(World, begun)},
    {ONE(World, outcome), MADE_OF(OUTCOME_SCHEMA)},
    {ONE(World, random), MADE_OF(RANDOM_SCHEMA)},
    {ONE(World, serials), COUNTING},
    {GROWABLE(World, tiles), MADE_OF(TILE_SCHEMA)},
    {GROWABLE(World, plots), MADE_OF(PLOT_SCHEMA)},
    {GROWABLE(World, memories), MADE_OF(MEMORY_SCHEMA)},
    {GROWABLE(World, civs), MADE_OF(CIV_SCHEMA)},
    {GROWABLE(World, cities), MADE_OF(CITY_SCHEMA)},
    {GROWABLE(World, pieces), MADE_OF(PIECE_SCHEMA)},
    {ONE(World, wilds), MADE_OF(WILDS_SCHEMA)},
    {ONE(World, story), MADE_OF(STORY_SCHEMA)},
    {CACHE(World, rules)},
    {CACHE(World, geography)},
    {CACHE(World, grid)},
    {CACHE(World, spots)},
    {CACHE(World, first_free)},
    {CACHE(World, watchers)},
};
const Schema WORLD_SCHEMA = SCHEMA(World, WORLD_MEMBERS);
