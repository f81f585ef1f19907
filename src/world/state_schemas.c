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
const char *const SITE_NAMES[] = {"none", "city", "camp", "ruin", NULL};
const char *const ROAD_NAMES[] = {"none", "whole", "broken", NULL};
const char *const BUILD_NAMES[] = {"unit", "building", "gold", "science", NULL};

static const Member TILE_MEMBERS[] = {
    {ONE(Tile, terrain), RULE_OF(KIND_TERRAIN), DRAWN},
    {ONE(Tile, resource), MAYBE_RULE(KIND_RESOURCE), DRAWN},
    {ONE(Tile, improvement), MAYBE_RULE(KIND_IMPROVEMENT), DRAWN},
    {ONE(Tile, owner), MAYBE(DOMAIN_CIV), DRAWN},
    {ONE(Tile, site), NAMED(SITE_NAMES), DRAWN},
    {ONE(Tile, city_size), BETWEEN(0, MAX_CITY_SIZE), DRAWN},
    {ONE(Tile, road), NAMED(ROAD_NAMES), DRAWN},
    {ONE(Tile, pillaged), DRAWN},
};
static const Schema TILE_SCHEMA = SCHEMA(Tile, TILE_MEMBERS);

static const Member PLOT_MEMBERS[] = {
    {ONE(Plot, city), MAYBE(DOMAIN_CITY), DRAWN},
    {ONE(Plot, deposit), COUNTING, DRAWN},
    {ONE(Plot, mended), COUNTING},
    {ONE(Plot, explored), A_CIV_SET, DRAWN},
    {ONE(Plot, menders), A_CIV_SET, SINCE(2)},
};
static const Schema PLOT_SCHEMA = SCHEMA(Plot, PLOT_MEMBERS);

static const Member MEMORY_MEMBERS[] = {
    {ONE(Memory, hex), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Memory, civs), A_CIV_SET, DRAWN},
    {ONE(Memory, tile), MADE_OF(TILE_SCHEMA), DRAWN},
};
static const Schema MEMORY_SCHEMA = SCHEMA(Memory, MEMORY_MEMBERS);

static const Member TAG_MEMBERS[] = {
    {ONE(Tag, serial), COUNTING, DRAWN},
    {ONE(Tag, born), INDEX_OF(DOMAIN_CIV), DRAWN},
    {ONE(Tag, rule), MAYBE_RULE(KIND_GROUP), DRAWN},
};
const Schema TAG_SCHEMA = SCHEMA(Tag, TAG_MEMBERS);

static const Member JOB_MEMBERS[] = {
    {ONE(Job, kind), NAMED(JOB_NAMES), DRAWN},
    {ONE(Job, improvement), MAYBE_RULE(KIND_IMPROVEMENT), DRAWN},
};
const Schema JOB_SCHEMA = SCHEMA(Job, JOB_MEMBERS);

static const Member PIECE_MEMBERS[] = {
    {ONE(Piece, tag), MADE_OF(TAG_SCHEMA), DRAWN},
    {ONE(Piece, civ), INDEX_OF(DOMAIN_CIV), DRAWN},
    {ONE(Piece, unit), RULE_OF(KIND_UNIT), DRAWN},
    {ONE(Piece, hex), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Piece, soldiers), BETWEEN(0, MAX_SOLDIERS), DRAWN},
    {ONE(Piece, health), BETWEEN(0, FULL_HEALTH), DRAWN},
    {ONE(Piece, moves), BETWEEN(0, MAX_MOVES)},
    {ONE(Piece, acted)},
    {ONE(Piece, attacked)},
    {ONE(Piece, fought), A_TURN},
    {ONE(Piece, dug_in), BETWEEN(0, 10)},
    {ONE(Piece, experience), COUNTING},
    {GROWABLE(Piece, promotions), RULE_OF(KIND_PROMOTION), DRAWN},
    {ONE(Piece, stance), NAMED(STANCE_NAMES), DRAWN},
    {ONE(Piece, destination), MAYBE(DOMAIN_HEX), DRAWN},
    {ONE(Piece, ward), COUNTING},
    {ONE(Piece, job), MADE_OF(JOB_SCHEMA), DRAWN},
    {ONE(Piece, work), COUNTING},
    {ONE(Piece, wave), COUNTING, DRAWN},
    {ONE(Piece, post), A_COUNT_OR_NONE, DRAWN},
    {CACHE(Piece, view)},
};
const Schema PIECE_SCHEMA = SCHEMA(Piece, PIECE_MEMBERS);

static const Member BUILD_MEMBERS[] = {
    {ONE(Build, kind), NAMED(BUILD_NAMES), DRAWN},
    {ONE(Build, unit), MAYBE_RULE(KIND_UNIT), DRAWN},
    {ONE(Build, building), MAYBE_RULE(KIND_BUILDING), DRAWN},
};
static const Schema BUILD_SCHEMA = SCHEMA(Build, BUILD_MEMBERS);

static const Member CITY_MEMBERS[] = {
    {ONE(City, name), DRAWN},
    {ONE(City, rule), MAYBE_RULE(KIND_CITY), DRAWN},
    {ONE(City, civ), INDEX_OF(DOMAIN_CIV), DRAWN},
    {ONE(City, founder), INDEX_OF(DOMAIN_CIV), DRAWN},
    {ONE(City, hex), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(City, size), BETWEEN(1, MAX_CITY_SIZE), DRAWN},
    {ONE(City, health), BETWEEN(0, MAX_CITY_HEALTH), DRAWN},
    {ONE(City, food), COUNTING, DRAWN},
    {ONE(City, production), COUNTING, DRAWN},
    {ONE(City, culture), COUNTING},
    {ONE(City, claimed), BETWEEN(0, VIEW_HEXES)},
    {ONE(City, founded), A_TURN, DRAWN},
    {ONE(City, struck), A_TURN, DRAWN},
    {ONE(City, rushed), A_TURN},
    {GROWABLE(City, buildings), RULE_OF(KIND_BUILDING), DRAWN},
    {GROWABLE(City, queue), MADE_OF(BUILD_SCHEMA), DRAWN},
    {ONE(City, focus), NAMED(FOCUS_NAMES), DRAWN},
    {GROWABLE(City, pinned), INDEX_OF(DOMAIN_HEX)},
    {CACHE(City, facts)},
};
static const Schema CITY_SCHEMA = SCHEMA(City, CITY_MEMBERS);

static const Member RATES_MEMBERS[] = {
    {ONE(EquipRates, army), NAMED(ARMY_MODE_NAMES)},
    {FIXED(EquipRates, rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(MIN_RATE, MAX_DURATION)},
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
    {ONE(Post, hex), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Post, type), RULE_OF(KIND_GROUP_TYPE), DRAWN},
    {ONE(Post, line), NAMED(POST_LINE_NAMES), DRAWN},
    {ONE(Post, radius), BETWEEN(0, MAX_POST_RADIUS), DRAWN},
    {ONE(Post, holder), MAYBE(DOMAIN_PIECE), DRAWN},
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
    {ONE(Attack, rule), MAYBE_RULE(KIND_ATTACK), DRAWN},
    {ONE(Attack, launches), COUNTING, DRAWN},
    {ONE(Attack, launched), A_CLOCK},
    {ONE(Attack, march), COUNTING},
    {ONE(Attack, announced)},
    {ONE(Attack, soldiers), COUNTING},
    {ONE(Attack, target), MAYBE(DOMAIN_HEX)},
};
static const Schema ATTACK_SCHEMA = SCHEMA(Attack, ATTACK_MEMBERS);

static const Member WAVE_MEMBERS[] = {
    {ONE(Wave, serial), BETWEEN(1, NUMBER_LIMIT), DRAWN},
    {ONE(Wave, attack), COUNTING, DRAWN},
    {ONE(Wave, state), NAMED(WAVE_STATE_NAMES), DRAWN},
    {ONE(Wave, launched), A_TURN, DRAWN},
    {ONE(Wave, since), A_TURN},
    {ONE(Wave, arrival), A_TURN, DRAWN},
    {ONE(Wave, soldiers), COUNTING, DRAWN},
    {ONE(Wave, origin), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Wave, target), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Wave, quarry), COUNTING},
    {ONE(Wave, victim), MAYBE(DOMAIN_CIV), DRAWN},
};
static const Schema WAVE_SCHEMA = SCHEMA(Wave, WAVE_MEMBERS);

static const Member TALLY_MEMBERS[] = {
    {ONE(Tally, kills), COUNTING, DRAWN},
    {ONE(Tally, losses), COUNTING, DRAWN},
    {ONE(Tally, equipped), COUNTING},
    {ONE(Tally, camps), COUNTING, DRAWN},
    {ONE(Tally, cities_taken), COUNTING, DRAWN},
    {ONE(Tally, pillaged), COUNTING, DRAWN},
};
static const Schema TALLY_SCHEMA = SCHEMA(Tally, TALLY_MEMBERS);

static const Member CIV_MEMBERS[] = {
    {ONE(Civ, id), DRAWN},
    {ONE(Civ, name), DRAWN},
    {ONE(Civ, rule), MAYBE_RULE(KIND_CIV), DRAWN},
    {ONE(Civ, control), NAMED(CONTROL_NAMES), DRAWN},
    {ONE(Civ, people), MAYBE_RULE(KIND_PEOPLE), DRAWN},
    {ONE(Civ, warlord), MAYBE_RULE(KIND_WARLORD), DRAWN},
    {ONE(Civ, team), COUNTING, DRAWN},
    {ONE(Civ, alive), DRAWN},
    {ONE(Civ, capital), MAYBE(DOMAIN_CITY), DRAWN},
    {ONE(Civ, gold), ANY_NUMBER, DRAWN},
    {ONE(Civ, science), COUNTING},
    {ONE(Civ, research), MAYBE_RULE(KIND_TECH), DRAWN},
    {GROWABLE(Civ, techs), RULE_OF(KIND_TECH), DRAWN},
    {GROWABLE(Civ, relics), RULE_OF(KIND_RELIC), DRAWN},
    {GROWABLE(Civ, relic_offer), RULE_OF(KIND_RELIC)},
    {ONE(Civ, relics_owed), BETWEEN(0, MAX_RULES)},
    {ONE(Civ, camp_era), BETWEEN(0, MAX_ERAS)},
    {FIXED(Civ, great_points), ONE_FOR_EACH(EARNED_BY_NAMES), COUNTING},
    {FIXED(Civ, great_people), ONE_FOR_EACH(EARNED_BY_NAMES), COUNTING},
    {ONE(Civ, beacon), MAYBE(DOMAIN_CITY), DRAWN},
    {ONE(Civ, beacon_lit), A_TURN, DRAWN},
    {FIXED(Civ, gear), ONE_FOR_EACH(GEAR_NAMES), COUNTING},
    {ONE(Civ, orders), MADE_OF(EQUIP_ORDERS_SCHEMA)},
    {FIXED(Civ, timers), ONE_FOR_EACH(GEAR_NAMES), A_CLOCK},
    {GROWABLE(Civ, posts), MADE_OF(POST_SCHEMA), DRAWN},
    {GROWABLE(Civ, strikes), MADE_OF(STRIKE_SCHEMA)},
    {GROWABLE(Civ, attacks), MADE_OF(ATTACK_SCHEMA), DRAWN},
    {GROWABLE(Civ, waves), MADE_OF(WAVE_SCHEMA), DRAWN},
    {ONE(Civ, tally), MADE_OF(TALLY_SCHEMA), DRAWN},
    {CACHE(Civ, facts)},
};
static const Schema CIV_SCHEMA = SCHEMA(Civ, CIV_MEMBERS);

static const Member SETUP_MEMBERS[] = {
    {ONE(Setup, seed), ANY_BITS, DRAWN},
    {ONE(Setup, size), RULE_OF(KIND_SIZE), DRAWN},
    {ONE(Setup, width), BETWEEN(1, MAX_MAP_WIDTH), DRAWN},
    {ONE(Setup, height), BETWEEN(1, MAX_MAP_HEIGHT), DRAWN},
    {ONE(Setup, map), RULE_OF(KIND_MAP_TYPE), DRAWN},
    {ONE(Setup, difficulty), RULE_OF(KIND_DIFFICULTY), DRAWN},
    {ONE(Setup, civs), BETWEEN(0, MAX_CIVS), DRAWN},
    {ONE(Setup, humans), BETWEEN(0, MAX_CIVS), DRAWN},
    {FIXED(Setup, peoples), MAYBE_RULE(KIND_PEOPLE), DRAWN},
    {FIXED(Setup, teams), BETWEEN(NONE, MAX_TEAM), DRAWN},
    {ONE(Setup, endless), DRAWN},
};
static const Schema SETUP_SCHEMA = SCHEMA(Setup, SETUP_MEMBERS);

static const Member OUTCOME_MEMBERS[] = {
    {ONE(Outcome, over), DRAWN},
    {ONE(Outcome, winner), MAYBE(DOMAIN_CIV), DRAWN},
    {ONE(Outcome, victory), NAMED(VICTORY_NAMES), .low = NONE, DRAWN},
    {ONE(Outcome, objective), MAYBE_RULE(KIND_GOAL), DRAWN},
    {ONE(Outcome, played_on), DRAWN},
};
static const Schema OUTCOME_SCHEMA = SCHEMA(Outcome, OUTCOME_MEMBERS);

static const Member RANDOM_MEMBERS[] = {{ONE(Random, state), ANY_BITS}};
static const Schema RANDOM_SCHEMA = SCHEMA(Random, RANDOM_MEMBERS);

static const Member WORLD_MEMBERS[] = {
    {ONE(World, setup), MADE_OF(SETUP_SCHEMA), DRAWN},
    {ONE(World, turn), BETWEEN(1, NUMBER_LIMIT), DRAWN},
    {ONE(World, last_turn), BETWEEN(1, MAX_TURNS), DRAWN},
    {ONE(World, active), INDEX_OF(DOMAIN_CIV), DRAWN},
    {ONE(World, begun)},
    {ONE(World, outcome), MADE_OF(OUTCOME_SCHEMA), DRAWN},
    {ONE(World, random), MADE_OF(RANDOM_SCHEMA)},
    {ONE(World, serials), COUNTING, DRAWN},
    {GROWABLE(World, tiles), MADE_OF(TILE_SCHEMA), DRAWN},
    {GROWABLE(World, plots), MADE_OF(PLOT_SCHEMA), DRAWN},
    {GROWABLE(World, memories), MADE_OF(MEMORY_SCHEMA), DRAWN},
    {GROWABLE(World, civs), MADE_OF(CIV_SCHEMA), DRAWN},
    {GROWABLE(World, cities), MADE_OF(CITY_SCHEMA), DRAWN},
    {GROWABLE(World, pieces), MADE_OF(PIECE_SCHEMA), DRAWN},
    {ONE(World, wilds), MADE_OF(WILDS_SCHEMA), DRAWN},
    {ONE(World, story), MADE_OF(STORY_SCHEMA)},
    {CACHE(World, rules)},
    {CACHE(World, geography)},
    {CACHE(World, grid)},
    {CACHE(World, spots)},
    {CACHE(World, first_free)},
    {CACHE(World, regions)},
    {CACHE(World, changes)},
    {CACHE(World, watchers)},
};
const Schema WORLD_SCHEMA = SCHEMA(World, WORLD_MEMBERS);
