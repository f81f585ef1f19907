#include "base/utf8.h"
#include "rules/rules.h"

#include <string.h>
#include <strings.h>

const char *const CONTROL_NAMES[] = {"human", "auto", "script", "idle", "barbarian", NULL};
const char *const POST_LINE_NAMES[] = {"front", "back", NULL};
static const char *const WRITTEN_CONTROLS[] = {"human", "auto", "script", "idle", NULL};

bool rules_have_map(const Rules *rules)
{
    return rules->map.rows.count > 0;
}

Line group_rule_name(const Rules *rules, int32_t group)
{
    const GroupRule *rule = &rules->groups.items[group];
    return *rule->name ? line_of("%s", rule->name)
                       : line_of("the %s", rules->units.items[rule->unit].about.name);
}

Point map_extent(const Rules *rules)
{
    const TextList *rows = &rules->map.rows;
    return (Point){rows->count ? (int32_t)strlen(rows->items[0]) : 0, rows->count};
}

TerrainId map_terrain(const Rules *rules, Point at)
{
    Point extent = map_extent(rules);
    if (at.x < 0 || at.y < 0 || at.x >= extent.x || at.y >= extent.y)
        return NONE;
    return terrain_of_letter(rules, rules->map.rows.items[at.y][at.x]);
}

Point hex_rule_point(const HexRule *hex)
{
    char *comma;
    int32_t x = (int32_t)strtol(hex->about.id, &comma, 10);
    return (Point){x, (int32_t)strtol(comma + 1, NULL, 10)};
}

static const Field SCENARIO_FIELDS[] = {
    ABOUT_FIELDS(ScenarioRules),
    FIELD(ScenarioRules, peacetime, DURATION(0, MAX_DURATION), UNSET, "Replaces that of [game]."),
    FIELD(ScenarioRules, truces, FLAG, "no", "Civilizations may make truces, as in [diplomacy]."),
    FIELD(ScenarioRules, mercenaries, FLAG, "no", "They may hire mercenaries, as in [diplomacy]."),
    FIELD(ScenarioRules, turns, TURNS(1, MAX_TURNS), UNSET, "The last turn, if not the size's."),
    FIELD(ScenarioRules, order, NUMBER(0, 1000), "100", "Lower comes first in the list to play."),
    FIELD(ScenarioRules, tribes, IDS(KIND_TRIBE), UNSET,
          "Its tribes, besides those of its camps and groups; by default none."),
    FIELD(ScenarioRules, events, IDS(KIND_EVENT), UNSET,
          "The events that it deals; by default none on a drawn map, and otherwise all."),
    FIELD(ScenarioRules, ambitions, IDS(KIND_AMBITION), UNSET, "The same for ambitions."),
};

const SectionKind SCENARIO_KIND = {"scenario", "A scenario's name and clock.",
                                   KIND_OF(ScenarioRules, scenario, SCENARIO_FIELDS),
                                   .optional = true};

static bool row_read(ValueParser *parser, char *text, void *value)
{
    TextList *rows = value;
    Arena *arena = &parser->rules->arena;
    if (!rows->items)
        rows->items = arena_new(arena, MAX_MAP_HEIGHT, sizeof *rows->items);
    char *letters = arena_new(arena, strlen(text) + 1, 1);
    size_t width = 0;
    for (; *(text = skip_spaces(text)); text++) {
        if (terrain_of_letter(parser->rules, *text) == NONE) {
            const char *letter = text;
            return refuse(parser, "no terrain has the letter '%s' (column %zu)",
                          utf8_of(utf8_next(&letter)).text, width);
        }
        letters[width++] = *text;
    }
    if (width == 0 || width > MAX_MAP_WIDTH)
        return refuse(parser, "a row of %zu hexes; it needs from 1 to %d", width, MAX_MAP_WIDTH);
    if (rows->count > 0 && width != strlen(rows->items[0]))
        return refuse(parser, "this row has %zu hexes, but the first has %zu", width,
                      strlen(rows->items[0]));
    if (rows->count == MAX_MAP_HEIGHT)
        return refuse(parser, "more than %d rows", MAX_MAP_HEIGHT);
    rows->items[rows->count++] = letters;
    return true;
}

/* One line for each row. */
static void rows_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)rules, (void)field;
    EACH (const char *, row, *(const TextList *)value) {
        if (out->length)
            text_add(out, "\n");
        for (const char *at = *row; *at; at++)
            text_add(out, at == *row ? "%c" : " %c", *at);
    }
}

static const ValueType ROW_VALUE = {"row of terrain letters", row_read, rows_write,
                                    UNSET_IS(AnyArray, 0), .repeats = true};

static const Field MAP_FIELDS[] = {
    FIELD_AS("row", MapRules, rows, REQUIRED, "One for each row, top first. Spaces are ignored.",
             .type = &ROW_VALUE),
};

const SectionKind MAP_KIND = {"map", "A drawn map. It holds only what the scenario lists.",
                              KIND_OF(MapRules, map, MAP_FIELDS), .optional = true};

static const Field HEX_FIELDS[] = {
    FIELD(HexRule, resource, ID(KIND_RESOURCE), UNSET, "The resource there."),
    FIELD(HexRule, deposit, NUMBER(1, 100000), UNSET,
          "Gear's worth left; by default the middle of the resource's range."),
    FIELD(HexRule, improvement, ID(KIND_IMPROVEMENT), UNSET, "The improvement there."),
    FIELD(HexRule, road, FLAG, "no", "It has a road."),
    FIELD(HexRule, pillaged, FLAG, "no", "Its improvement is burnt."),
    FIELD(HexRule, ruin, FLAG, "no", "It holds a ruin, with a relic."),
    FIELD(HexRule, tower, FLAG, "no", "It holds a watchtower."),
};

const SectionKind HEX_KIND = {"hex", "What one hex of a drawn map holds. Its id is its place, X,Y.",
                              KIND_OF(HexRule, hexes, HEX_FIELDS),
                              .limit = MAX_MAP_WIDTH * MAX_MAP_HEIGHT, .optional = true};

static bool techs_read(ValueParser *parser, char *text, void *value)
{
    TechChoice *techs = value;
    *techs = (TechChoice){.all = strcasecmp(text, "all") == 0};
    return techs->all || IDS_VALUE.read(parser, text, &techs->listed);
}

static void techs_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    const TechChoice *techs = value;
    if (techs->all)
        text_add(out, "all");
    IDS_VALUE.write(rules, field, &techs->listed, out);
}

static const ValueType TECHS_VALUE = {"list of ids, or all", techs_read, techs_write,
                                      UNSET_IS(TechChoice, 0)};

static const Field CIV_FIELDS[] = {
    ABOUT_FIELDS(CivRule),
    FIELD(CivRule, control, CHOICE(WRITTEN_CONTROLS), "auto",
          "Who plays it. An auto one with no attack written for it plans its own. A script has no "
          "autobuild, and makes only written attacks. An idle one does nothing at all."),
    FIELD(CivRule, team, NUMBER(0, MAX_TEAM), UNSET,
          "Allies share a number; by default it is alone."),
    FIELD(CivRule, people, ID(KIND_PEOPLE), UNSET, "Its people; on a drawn map, by default none."),
    FIELD(CivRule, warlord, ID(KIND_WARLORD), UNSET, "A warlord whose habits and attacks it has."),
    FIELD(CivRule, skill, ID(KIND_SKILL), UNSET,
          "How well the AI plays it; by default as the difficulty says."),
    FIELD_AS("techs", CivRule, techs, UNSET, "The techs that it knows.", .type = &TECHS_VALUE,
             .refers_to = KIND_TECH),
    FIELD(CivRule, relics, IDS(KIND_RELIC), UNSET, "The relics that it holds."),
    FIELD(CivRule, gold, NUMBER(0, 1000000), "0", "Gold in the treasury."),
    FIELD_AS("iron_gear", CivRule, gear[GEAR_IRON], "0", "Iron gear in stock.", NUMBER(0, 100000)),
    FIELD_AS("leather_gear", CivRule, gear[GEAR_LEATHER], "0", "Leather gear in stock.",
             NUMBER(0, 100000)),
    EQUIP_RATE_FIELDS(CivRule, UNSET),
    FIELD(CivRule, explored, FLAG, "no", "It starts with the whole map explored."),
};

static void check_civ(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const CivRule *civ = rule;
    if (names_find(AGAINST_NAMES, civ->about.id) != NONE ||
        strcmp(civ->about.id, "barbarians") == 0)
        report_error(report, civ->about.source->origin,
                     "'%s' has a meaning of its own, so a [civ] cannot be called that",
                     civ->about.id);
}

const SectionKind CIV_KIND = {
    "civ",
    "A civilization. They move in file order. Without a [map], these take the "
    "first seats of a generated game, and add to what [start] gives.",
    KIND_OF(CivRule, civs, CIV_FIELDS),
    .limit = MAX_CIVS,
    .optional = true,
    .check = check_civ};

static const Field CITY_FIELDS[] = {
    ABOUT_FIELDS(CityRule),
    FIELD(CityRule, civ, ID(KIND_CIV), REQUIRED, "Its owner."),
    FIELD(CityRule, at, POINT, REQUIRED, "Its hex."),
    FIELD(CityRule, size, NUMBER(1, MAX_CITY_SIZE), "1", "Its citizens."),
    FIELD(CityRule, buildings, IDS(KIND_BUILDING), UNSET, "What it has built."),
};

const SectionKind CITY_KIND = {"city", "A city. A civilization's first is its capital.",
                               KIND_OF(CityRule, drawn_cities, CITY_FIELDS), .limit = MAX_RULES,
                               .optional = true};

static const Field POST_FIELDS[] = {
    FIELD(PostRule, civ, ID(KIND_CIV), REQUIRED, "Its owner."),
    FIELD(PostRule, at, POINT, REQUIRED, "Its hex."),
    FIELD(PostRule, type, ID(KIND_GROUP_TYPE), REQUIRED, "The type of group that holds it."),
    FIELD(PostRule, line, CHOICE(POST_LINE_NAMES), "front", "Attacks draw only on the back line."),
    FIELD(PostRule, radius, NUMBER(0, MAX_POST_RADIUS), "3", "It answers strikes this far away."),
};

const SectionKind POST_KIND = {"post", "A defence position. Earlier ones are filled first.",
                               KIND_OF(PostRule, posts, POST_FIELDS), .limit = MAX_RULES,
                               .optional = true};

static const Field GROUP_FIELDS[] = {
    FIELD(GroupRule, name, TEXT(MAX_NAME_BYTES), UNSET,
          "What players see; by default the name of its unit."),
    FIELD(GroupRule, civ, OWNER, REQUIRED, "Its owner."),
    FIELD(GroupRule, unit, ID(KIND_UNIT), REQUIRED, "Its unit."),
    FIELD(GroupRule, soldiers, NUMBER(1, MAX_SOLDIERS), UNSET,
          "How many; by default a full group. A civilian has none."),
    FIELD(GroupRule, health, PERCENT(1, FULL_HEALTH), "100", "Its health."),
    FIELD(GroupRule, experience, NUMBER(0, 100000), "0", "Its unspent experience."),
    FIELD(GroupRule, promotions, IDS(KIND_PROMOTION), UNSET, "Its promotions."),
    FIELD(GroupRule, at, POINT, REQUIRED, "Its hex."),
    FIELD(GroupRule, post, ID(KIND_POST), UNSET, "The post that it holds."),
    FIELD(GroupRule, fortified, FLAG, "no", "It starts fully dug in."),
    FIELD(GroupRule, tribe, ID(KIND_TRIBE), UNSET, "A barbarian's tribe."),
    FIELD(GroupRule, chieftain, FLAG, "no", "It is the own group of that tribe's chieftain."),
};

const SectionKind GROUP_KIND = {"group",
                                "A group or a civilian. Earlier ones count as older.",
                                KIND_OF(GroupRule, groups, GROUP_FIELDS),
                                .limit = MAX_RULES,
                                .optional = true,
                                .check = check_tribe_of_group};

static const Field CAMP_FIELDS[] = {
    FIELD(CampRule, at, POINT, REQUIRED, "Its hex."),
    FIELD(CampRule, loot, NUMBER(0, 1000000), UNSET, "Its gold; by default that of a new camp."),
    FIELD(CampRule, tribe, ID(KIND_TRIBE), UNSET, "Its tribe; by default any of the scenario's."),
    FIELD(CampRule, age, TURNS(0, MAX_TURNS), "0",
          "How long it has stood, toward stronghold_turns."),
};

const SectionKind CAMP_KIND = {"camp", "A barbarian camp. It starts empty, with no spawn progress.",
                               KIND_OF(CampRule, camps, CAMP_FIELDS), .limit = MAX_RULES,
                               .optional = true};
