#include "rules/rules.h"

#define WORLD(member, value, help) FIELD_AS(#member, WorldRules, member, REQUIRED, help, value)
#define WORTH(name, yield)                                                                         \
    FIELD_AS(name "_worth", WorldRules, worth.of[yield], REQUIRED,                                 \
             "What one " name " adds to the score of a start.", NUMBER(0, 100))

static const Field WORLD_FIELDS[] = {
    WORLD(pond_size, NUMBER(0, 1000),
          "Water of no more hexes than this is a pond, where no ship is launched."),
    WORLD(climate_size, NUMBER(2, 100), "Hexes across a wet or a dry stretch of land, roughly."),
    WORLD(latitude, PERCENT(0, 100), "How much of warmth comes from latitude; the rest is chance."),
    WORLD(southern_chance, PERCENT(0, 100),
          "Chance that the cold edge of a map is its southern one."),
    WORLD(equator_height, NUMBER(1, 1000),
          "A map with so many rows is cold at both edges and warm between."),
    WORLD(damp_reach, NUMBER(0, 30), "Land grows drier for so many hexes from water."),
    WORLD(rain_shadow, NUMBER(0, 30), "Land is drier for so many hexes in the lee of a peak."),
    WORLD(start_distance, NUMBER(2, 100), "Hexes between starts, where the map has room."),
    WORLD(rival_distance, NUMBER(2, 1000),
          "The distance that each start seeks from its nearest rival. Less brings earlier wars."),
    WORLD(
        start_cities, NUMBER(1, 20),
        "Sites for cities, its capital included, that each start has to itself if there is room."),
    WORLD(start_land, NUMBER(10, 10000),
          "Hexes of land for each civilization. A map that would have fewer gets less sea."),
    WORLD(most_land, PERCENT(1, 100),
          "The share of land beyond which crowding takes away no more sea."),
    WORLD(home_reach, NUMBER(3, 100),
          "Land further than this from a start is no part of its room."),
    WORLD(start_coast, NUMBER(1, 100), "On an overseas map, the longest walk from start to sea."),
    WORLD(fairness, PERCENT(0, 100), "A start is improved until it scores this share of the best."),
    WORLD(yield_fairness, PERCENT(0, 100),
          "The same for its food alone, and its production alone."),
    WORTH("food", FOOD),
    WORTH("production", PRODUCTION),
    WORTH("gold", GOLD),
    WORTH("science", SCIENCE),
    WORLD(start_ruins, NUMBER(0, 20), "Ruins in each start's own part of the map."),
    WORLD(ruin_distance, RANGE(1, 100),
          "How far those are from the start. The lower figure also keeps ruins apart."),
    WORLD(far_ruins, NUMBER(0, 1000), "Ruins for each 1,000 hexes of land beyond that."),
};

const SectionKind WORLD_KIND = {"world", "What all generated maps share.",
                                KIND_OF(WorldRules, world, WORLD_FIELDS)};

static const Field MAP_TYPE_FIELDS[] = {
    ABOUT_FIELDS(MapTypeRule),
    FIELD(MapTypeRule, land, PERCENT(1, 100), "60", "The share of the map that is land."),
    FIELD(MapTypeRule, coast_size, NUMBER(2, 100), "13",
          "Hexes across a bay or a peninsula, roughly. It grows with a large map."),
    FIELD(MapTypeRule, rim, NUMBER(0, 1000), "100", "How strongly the edges of the map sink."),
    FIELD(MapTypeRule, basin, NUMBER(0, 1000), "0", "How strongly the middle sinks."),
    FIELD(MapTypeRule, straits, NUMBER(0, 1000), "0",
          "How strongly the ground between one homeland and the next sinks."),
    FIELD(MapTypeRule, huddle, PERCENT(0, 100), "0",
          "How far starts are drawn toward the middle of the map, which shortens marches."),
    FIELD(MapTypeRule, overseas, FLAG, "no",
          "Starts are joined by one sea, and each has an island to itself if there is room."),
    FIELD(MapTypeRule, techs, IDS(KIND_TECH), UNSET, "Techs that every realm starts with here."),
    FIELD(MapTypeRule, mountains, PERCENT(0, 50), "7", "The share of the land that is peaks."),
    FIELD(MapTypeRule, hills, PERCENT(0, 100), "14", "The share of the land that is upland."),
    FIELD(MapTypeRule, hill_size, NUMBER(2, 100), "4", "Hexes across a patch of hills, roughly."),
    FIELD(MapTypeRule, range_size, NUMBER(2, 100), "15", "Hexes between ranges, roughly."),
    FIELD(MapTypeRule, pass_detour, NUMBER(2, 30), "11",
          "A thin range gets a pass where the way round is longer than this."),
    FIELD(MapTypeRule, lakes, NUMBER(0, 100), "4", "Lakes for each 1,000 hexes of land."),
    FIELD(MapTypeRule, lake_size, RANGE(1, 100), "2-7",
          "The most hexes in each, drawn from this range."),
};

const SectionKind MAP_TYPE_KIND = {"map_type", "A shape of generated map.",
                                   KIND_OF(MapTypeRule, map_types, MAP_TYPE_FIELDS),
                                   .limit = MAX_RULES};
