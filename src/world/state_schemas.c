/* The description of the world's state, by which it is copied, checked, hashed and saved. */
#include "world/world.h"

#define A_TURN NOT_NEGATIVE
#define A_CLOCK BETWEEN(0, (int64_t)NUMBER_LIMIT *NUMBER_LIMIT)
#define A_COUNT_OR_NONE BETWEEN(NONE, NUMBER_LIMIT)

const char *const STANCE_NAMES[] = {"none",    "fortify",  "sentry", "heal", "go",
                                    "explore", "automate", "escort", NULL};
const char *const JOB_NAMES[] = {"none", "improve", "road", "repair", NULL};
const char *const FOCUS_NAMES[] = {"balanced", "food", "production", "gold", NULL};
const char *const WAVE_STATE_NAMES[] = {"gathering", "marching", "fighting",
                                        "returning", "done",     NULL};
const char *const SITE_NAMES[] = {"none", "city", "camp", "ruin", "tower", NULL};
const char *const ROAD_NAMES[] = {"none", "whole", "broken", NULL};
const char *const BUILD_NAMES[] = {"unit", "building", "gold", "science", NULL};

static const Member TILE_MEMBERS[] = {
    {ONE(Tile, terrain), RULE_OF(KIND_TERRAIN), IN_REPLAYS},
    {ONE(Tile, resource), MAYBE_RULE(KIND_RESOURCE), IN_REPLAYS},
    {ONE(Tile, improvement), MAYBE_RULE(KIND_IMPROVEMENT), IN_REPLAYS},
    {ONE(Tile, owner), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Tile, site), NAMED(SITE_NAMES), IN_REPLAYS},
    {ONE(Tile, city_size), BETWEEN(0, MAX_CITY_SIZE), IN_REPLAYS},
    {ONE(Tile, road), NAMED(ROAD_NAMES), IN_REPLAYS},
    {ONE(Tile, pillaged), IN_REPLAYS},
    {ONE(Tile, tribe), BETWEEN(0, MAX_TRIBES), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(Tile, stronghold), SINCE(2), IN_REPLAYS_SINCE(2)},
};
const Schema TILE_SCHEMA = SCHEMA(Tile, TILE_MEMBERS);

static const Member HEX_STATE_MEMBERS[] = {
    {ONE(HexState, city), INDEX_OR_NONE(DOMAIN_CITY), IN_REPLAYS},
    {ONE(HexState, deposit), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(HexState, mended), NOT_NEGATIVE},
    {ONE(HexState, explored), A_CIV_SET, IN_REPLAYS},
    {ONE(HexState, menders), A_CIV_SET, SINCE(2)},
};
const Schema HEX_STATE_SCHEMA = SCHEMA(HexState, HEX_STATE_MEMBERS);

static const Member TILE_MEMORY_MEMBERS[] = {
    {ONE(TileMemory, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(TileMemory, civs), A_CIV_SET, IN_REPLAYS},
    {ONE(TileMemory, tile), MADE_OF(TILE_SCHEMA), IN_REPLAYS},
};
static const Schema TILE_MEMORY_SCHEMA = SCHEMA(TileMemory, TILE_MEMORY_MEMBERS);

static const Member TAG_MEMBERS[] = {
    {ONE(PieceTag, serial), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(PieceTag, born), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(PieceTag, rule), MAYBE_RULE(KIND_GROUP), IN_REPLAYS},
    {ONE(PieceTag, tribe), BETWEEN(0, MAX_TRIBES), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(PieceTag, chieftain), BETWEEN(0, MAX_CHIEFTAINS), SINCE(2), IN_REPLAYS_SINCE(2)},
};
const Schema TAG_SCHEMA = SCHEMA(PieceTag, TAG_MEMBERS);

static const Member JOB_MEMBERS[] = {
    {ONE(Job, kind), NAMED(JOB_NAMES), IN_REPLAYS},
    {ONE(Job, improvement), MAYBE_RULE(KIND_IMPROVEMENT), IN_REPLAYS},
};
const Schema JOB_SCHEMA = SCHEMA(Job, JOB_MEMBERS);

static const Member PIECE_MEMBERS[] = {
    {ONE(Piece, tag), MADE_OF(TAG_SCHEMA), IN_REPLAYS},
    {ONE(Piece, civ), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Piece, unit), RULE_OF(KIND_UNIT), IN_REPLAYS},
    {ONE(Piece, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Piece, soldiers), BETWEEN(0, MAX_SOLDIERS), IN_REPLAYS},
    {ONE(Piece, health), BETWEEN(0, FULL_HEALTH), IN_REPLAYS},
    {ONE(Piece, moves), BETWEEN(0, MAX_MOVES)},
    {ONE(Piece, acted)},
    {ONE(Piece, attacked)},
    {ONE(Piece, landed), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(Piece, fought), A_TURN},
    {ONE(Piece, dug_in), BETWEEN(0, 10)},
    {ONE(Piece, experience), NOT_NEGATIVE},
    {FIXED(Piece, cargo), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(0, MAX_SOLDIERS), SINCE(2)},
    {GROWABLE(Piece, promotions), RULE_OF(KIND_PROMOTION), IN_REPLAYS},
    {ONE(Piece, stance), NAMED(STANCE_NAMES), IN_REPLAYS},
    {ONE(Piece, destination), INDEX_OR_NONE(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Piece, ward), A_SERIAL},
    {ONE(Piece, job), MADE_OF(JOB_SCHEMA), IN_REPLAYS},
    {ONE(Piece, work), NOT_NEGATIVE},
    {ONE(Piece, wave), A_SERIAL, IN_REPLAYS},
    {ONE(Piece, post), A_COUNT_OR_NONE, IN_REPLAYS},
    {CACHE(Piece, view)},
};
const Schema PIECE_SCHEMA = SCHEMA(Piece, PIECE_MEMBERS);

static const Member BUILD_MEMBERS[] = {
    {ONE(Build, kind), NAMED(BUILD_NAMES), IN_REPLAYS},
    {ONE(Build, unit), MAYBE_RULE(KIND_UNIT), IN_REPLAYS},
    {ONE(Build, building), MAYBE_RULE(KIND_BUILDING), IN_REPLAYS},
};
static const Schema BUILD_SCHEMA = SCHEMA(Build, BUILD_MEMBERS);

static const Member CITY_MEMBERS[] = {
    {ONE(City, name), IN_REPLAYS},
    {ONE(City, rule), MAYBE_RULE(KIND_CITY), IN_REPLAYS},
    {ONE(City, civ), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(City, founder), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(City, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(City, size), BETWEEN(1, MAX_CITY_SIZE), IN_REPLAYS},
    {ONE(City, health), BETWEEN(0, MAX_CITY_HEALTH), IN_REPLAYS},
    {ONE(City, food), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(City, production), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(City, culture), NOT_NEGATIVE},
    {ONE(City, claimed), BETWEEN(0, SIGHT_HEXES)},
    {ONE(City, founded), A_TURN, IN_REPLAYS},
    {ONE(City, struck), A_TURN, IN_REPLAYS},
    {ONE(City, rushed), A_TURN},
    {ONE(City, tower_work), NOT_NEGATIVE, SINCE(2)},
    {ONE(City, resistance), NOT_NEGATIVE, SINCE(2), IN_REPLAYS_SINCE(2)},
    {GROWABLE(City, buildings), RULE_OF(KIND_BUILDING), IN_REPLAYS},
    {GROWABLE(City, queue), MADE_OF(BUILD_SCHEMA), IN_REPLAYS},
    {ONE(City, focus), NAMED(FOCUS_NAMES), IN_REPLAYS},
    {GROWABLE(City, pinned), INDEX_OF(DOMAIN_HEX)},
    {CACHE(City, facts)},
};
const Schema CITY_SCHEMA = SCHEMA(City, CITY_MEMBERS);

static const Member RATES_MEMBERS[] = {
    {ONE(EquipRates, army), NAMED(ARMY_MODE_NAMES)},
    {FIXED(EquipRates, rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(MIN_RATE, MAX_DURATION)},
    {ONE(EquipRates, max_soldiers), A_COUNT_OR_NONE},
};
static const Schema RATES_SCHEMA = SCHEMA(EquipRates, RATES_MEMBERS);

static const Member ORDERS_MEMBERS[] = {
    {ONE(EquipOrders, rates), MADE_OF(RATES_SCHEMA)},
    {FIXED(EquipOrders, shares), KEYED_BY(DOMAIN_RULES + KIND_GROUP_TYPE), BETWEEN(0, MAX_SHARE)},
    {ONE(EquipOrders, batch), BETWEEN(1, MAX_SOLDIERS)},
    {ONE(EquipOrders, rally), INDEX_OR_NONE(DOMAIN_HEX)},
};
const Schema EQUIP_ORDERS_SCHEMA = SCHEMA(EquipOrders, ORDERS_MEMBERS);

static const Member POST_MEMBERS[] = {
    {ONE(Post, rule), MAYBE_RULE(KIND_POST)},
    {ONE(Post, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Post, type), RULE_OF(KIND_GROUP_TYPE), IN_REPLAYS},
    {ONE(Post, line), NAMED(POST_LINE_NAMES), IN_REPLAYS},
    {ONE(Post, radius), BETWEEN(0, MAX_POST_RADIUS), IN_REPLAYS},
    {ONE(Post, holder), INDEX_OR_NONE(DOMAIN_PIECE), IN_REPLAYS},
    {ONE(Post, by_hand)},
};
const Schema POST_SCHEMA = SCHEMA(Post, POST_MEMBERS);

static const Member STRIKE_MEMBERS[] = {
    {ONE(EnemyStrike, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(EnemyStrike, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(EnemyStrike, serial), NOT_NEGATIVE},
};
static const Schema STRIKE_SCHEMA = SCHEMA(EnemyStrike, STRIKE_MEMBERS);

static const Member ANNOUNCEMENT_MEMBERS[] = {
    {ONE(Announcement, soldiers), NOT_NEGATIVE},
    {ONE(Announcement, arrival), NOT_NEGATIVE},
    {ONE(Announcement, victim), INDEX_OR_NONE(DOMAIN_CIV)},
};
static const Schema ANNOUNCEMENT_SCHEMA = SCHEMA(Announcement, ANNOUNCEMENT_MEMBERS);

static const Member ATTACK_MEMBERS[] = {
    {ONE(Attack, rule), MAYBE_RULE(KIND_ATTACK), IN_REPLAYS},
    {ONE(Attack, launches), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Attack, launched), A_CLOCK},
    {ONE(Attack, march), NOT_NEGATIVE},
    {ONE(Attack, announced)},
    {ONE(Attack, told), MADE_OF(ANNOUNCEMENT_SCHEMA), SINCE(2)},
    {ONE(Attack, barred), NOT_NEGATIVE, SINCE(2)},
    {ONE(Attack, ordered), A_COUNT_OR_NONE, SINCE(2)},
    {ONE(Attack, soldiers), NOT_NEGATIVE},
    {ONE(Attack, target), INDEX_OR_NONE(DOMAIN_HEX)},
};
static const Schema ATTACK_SCHEMA = SCHEMA(Attack, ATTACK_MEMBERS);

static const Member WAVE_MEMBERS[] = {
    {ONE(Wave, serial), BETWEEN(1, NUMBER_LIMIT), .serial = true, IN_REPLAYS},
    {ONE(Wave, attack), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Wave, state), NAMED(WAVE_STATE_NAMES), IN_REPLAYS},
    {ONE(Wave, launched), A_TURN, IN_REPLAYS},
    {ONE(Wave, since), A_TURN},
    {ONE(Wave, arrival), A_TURN, IN_REPLAYS},
    {ONE(Wave, soldiers), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Wave, power), NOT_NEGATIVE, SINCE(2)},
    {ONE(Wave, origin), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Wave, target), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Wave, quarry), A_SERIAL},
    {ONE(Wave, victim), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
};
static const Schema WAVE_SCHEMA = SCHEMA(Wave, WAVE_MEMBERS);

static const Member LAUNCH_ROUTE_MEMBERS[] = {
    {ONE(LaunchRoute, wave), NOT_NEGATIVE},
    {ONE(LaunchRoute, turns), BETWEEN(1, NUMBER_LIMIT)},
    {GROWABLE(LaunchRoute, hexes), INDEX_OF(DOMAIN_HEX)},
};
static const Schema LAUNCH_ROUTE_SCHEMA = SCHEMA(LaunchRoute, LAUNCH_ROUTE_MEMBERS);

static const Member TALLY_MEMBERS[] = {
    {ONE(CivTotals, kills), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(CivTotals, losses), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(CivTotals, equipped), NOT_NEGATIVE},
    {ONE(CivTotals, camps), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(CivTotals, cities_taken), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(CivTotals, pillaged), NOT_NEGATIVE, IN_REPLAYS},
    {FIXED(CivTotals, denied), KEYED_BY(DOMAIN_CIV), NOT_NEGATIVE, SINCE(2)},
};
static const Schema TALLY_SCHEMA = SCHEMA(CivTotals, TALLY_MEMBERS);

static const Member RAID_MEMBERS[] = {
    {ONE(Raid, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Raid, raider), INDEX_OF(DOMAIN_CIV)},
    {ONE(Raid, turn), A_TURN},
    {ONE(Raid, gear), NAMED(GEAR_NAMES)},
    {ONE(Raid, lost), NOT_NEGATIVE},
};
static const Schema RAID_SCHEMA = SCHEMA(Raid, RAID_MEMBERS);

static const Member CIV_MEMBERS[] = {
    {ONE(Civ, id), IN_REPLAYS},
    {ONE(Civ, name), IN_REPLAYS},
    {ONE(Civ, rule), MAYBE_RULE(KIND_CIV), IN_REPLAYS},
    {ONE(Civ, control), NAMED(CONTROL_NAMES), IN_REPLAYS},
    {ONE(Civ, people), MAYBE_RULE(KIND_PEOPLE), IN_REPLAYS},
    {ONE(Civ, warlord), MAYBE_RULE(KIND_WARLORD), IN_REPLAYS},
    {ONE(Civ, team), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Civ, alive), IN_REPLAYS},
    {ONE(Civ, capital), INDEX_OR_NONE(DOMAIN_CITY), IN_REPLAYS},
    {ONE(Civ, gold), ANY_NUMBER, IN_REPLAYS},
    {ONE(Civ, science), NOT_NEGATIVE},
    {ONE(Civ, research), MAYBE_RULE(KIND_TECH), IN_REPLAYS},
    {GROWABLE(Civ, techs), RULE_OF(KIND_TECH), IN_REPLAYS},
    {GROWABLE(Civ, relics), RULE_OF(KIND_RELIC), IN_REPLAYS},
    {GROWABLE(Civ, relic_offer), RULE_OF(KIND_RELIC)},
    {ONE(Civ, relics_owed), BETWEEN(0, MAX_RULES)},
    {GROWABLE(Civ, relics_passed), RULE_OF(KIND_RELIC), SINCE(2)},
    {ONE(Civ, era_drafts), NOT_NEGATIVE, SINCE(2)},
    {ONE(Civ, era_techs), NOT_NEGATIVE, SINCE(2)},
    {ONE(Civ, drafted), NOT_NEGATIVE, SINCE(2)},
    {ONE(Civ, ruin_drafts), NOT_NEGATIVE, SINCE(2)},
    {ONE(Civ, camp_era), BETWEEN(0, MAX_ERAS)},
    {FIXED(Civ, great_points), ONE_FOR_EACH(EARNED_BY_NAMES), NOT_NEGATIVE},
    {FIXED(Civ, great_people), ONE_FOR_EACH(EARNED_BY_NAMES), NOT_NEGATIVE},
    {ONE(Civ, claim), MAYBE_RULE(KIND_VICTORY), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(Civ, claim_city), INDEX_OR_NONE(DOMAIN_CITY), IN_REPLAYS},
    {ONE(Civ, claim_since), A_TURN, IN_REPLAYS},
    {FIXED(Civ, gear), ONE_FOR_EACH(GEAR_NAMES), NOT_NEGATIVE},
    {GROWABLE(Civ, raids), MADE_OF(RAID_SCHEMA), SINCE(2)},
    {ONE(Civ, levy), NOT_NEGATIVE, SINCE(2)},
    {ONE(Civ, orders), MADE_OF(EQUIP_ORDERS_SCHEMA)},
    {FIXED(Civ, timers), ONE_FOR_EACH(GEAR_NAMES), A_CLOCK},
    {GROWABLE(Civ, posts), MADE_OF(POST_SCHEMA), IN_REPLAYS},
    {GROWABLE(Civ, ransoms), MADE_OF(RANSOM_SCHEMA), SINCE(2)},
    {GROWABLE(Civ, strikes), MADE_OF(STRIKE_SCHEMA)},
    {GROWABLE(Civ, attacks), MADE_OF(ATTACK_SCHEMA), IN_REPLAYS},
    {GROWABLE(Civ, launch_routes), MADE_OF(LAUNCH_ROUTE_SCHEMA), SINCE(2)},
    {GROWABLE(Civ, waves), MADE_OF(WAVE_SCHEMA), IN_REPLAYS},
    {FIXED(Civ, terms), KEYED_BY(DOMAIN_CIV), MADE_OF(TERMS_SCHEMA), SINCE(2)},
    {ONE(Civ, hired_until), A_TURN, SINCE(2)},
    {GROWABLE(Civ, boons), MADE_OF(BOON_SCHEMA), SINCE(2), IN_REPLAYS_SINCE(2)},
    {GROWABLE(Civ, choices), MADE_OF(CHOICE_SCHEMA), SINCE(2)},
    {ONE(Civ, cards), MADE_OF(CARDS_SCHEMA), SINCE(2)},
    {ONE(Civ, tally), MADE_OF(TALLY_SCHEMA), IN_REPLAYS},
    {CACHE(Civ, facts)},
};
const Schema CIV_SCHEMA = SCHEMA(Civ, CIV_MEMBERS);

static const Member SETUP_MEMBERS[] = {
    {ONE(GameSetup, seed), ANY_BITS, IN_REPLAYS},
    {ONE(GameSetup, size), RULE_OF(KIND_SIZE), IN_REPLAYS},
    {ONE(GameSetup, width), BETWEEN(1, MAX_MAP_WIDTH), IN_REPLAYS},
    {ONE(GameSetup, height), BETWEEN(1, MAX_MAP_HEIGHT), IN_REPLAYS},
    {ONE(GameSetup, map), RULE_OF(KIND_MAP_TYPE), IN_REPLAYS},
    {ONE(GameSetup, difficulty), RULE_OF(KIND_DIFFICULTY), IN_REPLAYS},
    {ONE(GameSetup, omens), BETWEEN(0, MAX_OMENS), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(GameSetup, twist), MAYBE_RULE(KIND_TWIST), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(GameSetup, civs), BETWEEN(0, MAX_CIVS), IN_REPLAYS},
    {ONE(GameSetup, humans), BETWEEN(0, MAX_CIVS), IN_REPLAYS},
    {FIXED(GameSetup, peoples), MAYBE_RULE(KIND_PEOPLE), IN_REPLAYS},
    {FIXED(GameSetup, teams), BETWEEN(NONE, MAX_TEAM), IN_REPLAYS},
    {FIXED(GameSetup, skills), MAYBE_RULE(KIND_SKILL), SINCE(2), IN_REPLAYS_SINCE(2)},
    {FIXED(GameSetup, warlords), MAYBE_RULE(KIND_WARLORD), SINCE(2)},
    {ONE(GameSetup, bots), A_CIV_SET, SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(GameSetup, endless), IN_REPLAYS},
};
const Schema SETUP_SCHEMA = SCHEMA(GameSetup, SETUP_MEMBERS);

static const Member OUTCOME_MEMBERS[] = {
    {ONE(Outcome, over), IN_REPLAYS},
    {ONE(Outcome, winner), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Outcome, victory), MAYBE_RULE(KIND_VICTORY), IN_REPLAYS},
    {ONE(Outcome, objective), MAYBE_RULE(KIND_GOAL), IN_REPLAYS},
    {ONE(Outcome, played_on), IN_REPLAYS},
};
static const Schema OUTCOME_SCHEMA = SCHEMA(Outcome, OUTCOME_MEMBERS);

static const Member TOWER_MEMBERS[] = {
    {ONE(Tower, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Tower, holder), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
};
static const Schema TOWER_SCHEMA = SCHEMA(Tower, TOWER_MEMBERS);

static const Member RANDOM_MEMBERS[] = {{ONE(Random, state), ANY_BITS}};
static const Schema RANDOM_SCHEMA = SCHEMA(Random, RANDOM_MEMBERS);

static const Member WORLD_MEMBERS[] = {
    {ONE(World, setup), MADE_OF(SETUP_SCHEMA), IN_REPLAYS},
    {ONE(World, turn), BETWEEN(1, NUMBER_LIMIT), IN_REPLAYS},
    {ONE(World, last_turn), BETWEEN(1, MAX_TURNS), IN_REPLAYS},
    {ONE(World, active), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(World, begun)},
    {ONE(World, outcome), MADE_OF(OUTCOME_SCHEMA), IN_REPLAYS},
    {ONE(World, random), MADE_OF(RANDOM_SCHEMA)},
    {ONE(World, serials), NOT_NEGATIVE, IN_REPLAYS},
    {GROWABLE(World, tiles), MADE_OF(TILE_SCHEMA), IN_REPLAYS},
    {GROWABLE(World, plots), MADE_OF(HEX_STATE_SCHEMA), IN_REPLAYS},
    {GROWABLE(World, memories), MADE_OF(TILE_MEMORY_SCHEMA), SORTED_BY(TileMemory, hex),
     IN_REPLAYS},
    {GROWABLE(World, civs), MADE_OF(CIV_SCHEMA), IN_REPLAYS},
    {GROWABLE(World, cities), MADE_OF(CITY_SCHEMA), IN_REPLAYS},
    {GROWABLE(World, pieces), MADE_OF(PIECE_SCHEMA), IN_REPLAYS},
    {GROWABLE(World, truces), MADE_OF(TRUCE_SCHEMA), SINCE(2), IN_REPLAYS_SINCE(2)},
    {GROWABLE(World, towers), MADE_OF(TOWER_SCHEMA), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(World, wilds), MADE_OF(CAMP_STATE_SCHEMA), IN_REPLAYS},
    {ONE(World, story), MADE_OF(SCENARIO_PROGRESS_SCHEMA)},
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
