#include "rules/rules.h"

const char *const YIELD_NAMES[] = {"food", "production", "gold", "science", NULL};
const char *const TINT_NAMES[] = {"green", "dark_green", "olive", "yellow", "tan",
                                  "brown", "orange",     "red",   "purple", "blue",
                                  "cyan",  "teal",       "grey",  "white",  NULL};
static const char *const RELIEF_NAMES[] = {"deep", "shallow", "lowland", "upland", "peak", NULL};
static const char *const SUPPLY_NAMES[] = {"iron", "hides", "horses", NULL};

#define YIELD_FIELD(Struct, key, yield, help)                                                      \
    FIELD_AS(key, Struct, yields.of[yield], "0", help, NUMBER(0, 100))
#define YIELD_FIELDS(Struct)                                                                       \
    YIELD_FIELD(Struct, "food", FOOD, "Food when worked."),                                        \
        YIELD_FIELD(Struct, "production", PRODUCTION, "Production when worked."),                  \
        YIELD_FIELD(Struct, "gold", GOLD, "Gold when worked."),                                    \
        YIELD_FIELD(Struct, "science", SCIENCE, "Science when worked.")

Tint named_tint(Tint tint)
{
    static const int32_t TYPICAL[TINT_COUNT] = {0x5a9a40, 0x205a28, 0x909040, 0xe0c860, 0xb09068,
                                                0x704828, 0xe08828, 0xc03028, 0x8848a8, 0x203c98,
                                                0x48a8d0, 0x307868, 0x787878, 0xe8e8e8};
    if (tint < TINT_COUNT)
        return tint;
    Rgb wanted = colour_rgb((Colour)tint);
    Tint best = 0;
    for (Tint each = 0; each < TINT_COUNT; each++)
        if (rgb_difference(wanted, colour_rgb(DIRECT_COLOUR | TYPICAL[each])) <
            rgb_difference(wanted, colour_rgb(DIRECT_COLOUR | TYPICAL[best])))
            best = each;
    return best;
}

static bool paint_read(ValueParser *parser, char *text, void *value)
{
    if (*text != '#')
        return CHOICE_VALUE.read(parser, text, value);
    *(Colour *)value = colour_at(text);
    return (colour_at(text) != NONE && !text[COLOUR_TEXT_BYTES]) ||
           refuse(parser, "'%s' is not a colour: write '#' and six hexadecimal digits", text);
}

static void paint_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    Colour colour = *(const Colour *)value;
    if (colour >= DIRECT_COLOUR)
        text_add(out, "#%06x", (unsigned)colour_hex(colour));
    else
        CHOICE_VALUE.write(rules, field, value, out);
}

static const ValueType PAINT_VALUE = {"colour", paint_read, paint_write, UNSET_IS(Colour, NONE)};

TerrainId terrain_of_letter(const Rules *rules, char letter)
{
    for (TerrainId id = 0; id < rules->terrains.count; id++)
        if (rules->terrains.items[id].letter[0] == letter)
            return id;
    return NONE;
}

void check_drawable(const RuleHeader *about, const char *key, const char *text, ErrorReport *report)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at > '~') {
            report_error(report, location_of_key(about, key),
                         "the %s '%s' is drawn on the map, so it must be ASCII", key, text);
            return;
        }
}

static const Field TERRAIN_FIELDS[] = {
    ABOUT_FIELDS(TerrainRule),
    FIELD(TerrainRule, letter, TEXT(1), REQUIRED, "Stands for it in the rows of a [map]."),
    FIELD(TerrainRule, glyph, TEXT(3), REQUIRED, "Fills its hex on the screen."),
    FIELD_AS("colour", TerrainRule, colour, "grey",
             "The colour of the ground: a name, which each theme paints its own way, or #rrggbb.",
             .type = &PAINT_VALUE, .choices = TINT_NAMES),
    YIELD_FIELDS(TerrainRule),
    FIELD(TerrainRule, move_cost, NUMBER(1, 20), "1", "Moves spent to enter it."),
    FIELD(TerrainRule, defence, PERCENT(-90, 1000), "0", "Bonus to a group defending on it."),
    FIELD(TerrainRule, wounds, PERCENT(0, 99), "0",
          "Health lost by a group that begins its turn on it, outside a city or camp. None heals "
          "there, and none dies of it."),
    FIELD(TerrainRule, elevation, NUMBER(0, MAX_SIGHT), "0",
          "A piece here sees this much further, and over terrain no higher than this."),
    FIELD(TerrainRule, height, NUMBER(0, MAX_SIGHT + 1), "0",
          "Hides what lies behind it from any lower elevation."),
    FIELD(TerrainRule, water, FLAG, "no", "Only ships and embarked pieces enter it."),
    FIELD(TerrainRule, impassable, FLAG, "no", "Nothing enters it."),
    FIELD(TerrainRule, relief, CHOICE(RELIEF_NAMES), UNSET,
          "The level at which generated maps put it; left out, only drawn maps have it."),
    FIELD(TerrainRule, warmth, RANGE(0, 100), "0-100",
          "Its climate, from the coldest of a map to the hottest. The narrowest fit wins a hex."),
    FIELD(TerrainRule, wetness, RANGE(0, 100), "0-100", "The same, from driest to wettest."),
};

static void check_terrain(const Rules *rules, const void *rule, ErrorReport *report)
{
    const TerrainRule *terrain = rule;
    const TerrainRule *first = &rules->terrains.items[terrain_of_letter(rules, terrain->letter[0])];
    if (terrain->letter[0] == ' ')
        report_error(report, location_of_key(&terrain->about, "letter"),
                     "a letter cannot be a space");
    if (first != terrain)
        report_error(report, location_of_key(&terrain->about, "letter"),
                     "the letter '%s' already stands for %s", terrain->letter, first->about.id);
    check_drawable(&terrain->about, "glyph", terrain->glyph, report);
}

/* At the latest line that took land away, which is the one that a mod has added. */
void check_land(const Rules *rules, ErrorReport *report)
{
    FileLocation latest = {0};
    EACH (const TerrainRule, terrain, rules->terrains) {
        if (terrain->about.faulty || terrain_is_land(terrain))
            return;
        FileLocation origin =
            location_of_key(&terrain->about, terrain->water ? "water" : "impassable");
        latest = origin.order >= latest.order ? origin : latest;
    }
    if (rules->terrains.count > 0 && !rules->map.about.source)
        report_error(report, latest,
                     "every terrain is water or impassable, so no map can be generated");
}

const SectionKind TERRAIN_KIND = {"terrain", "A kind of ground or water.",
                                  KIND_OF(TerrainRule, terrains, TERRAIN_FIELDS),
                                  .limit = MAX_TERRAINS, .check = check_terrain};

static const Field RESOURCE_FIELDS[] = {
    ABOUT_FIELDS(ResourceRule),
    FIELD(ResourceRule, symbol, TEXT(2), REQUIRED, "Marks it on the screen."),
    FIELD(ResourceRule, colour, CHOICE(TINT_NAMES), "white", "The colour of the symbol."),
    YIELD_FIELDS(ResourceRule),
    FIELD(ResourceRule, supplies, CHOICE(SUPPLY_NAMES), UNSET,
          "What an extractor on it gives the army."),
    FIELD(ResourceRule, terrains, IDS(KIND_TERRAIN), UNSET, "Where generated maps put it."),
    FIELD(ResourceRule, deposit, RANGE(0, 100000), "0",
          "Gear's worth in one deposit; 0 never runs out."),
    FIELD(ResourceRule, frequency, NUMBER(0, 1000), "10",
          "How many of each 1,000 suitable hexes hold it."),
    FIELD(ResourceRule, near_start, RANGE(0, 20), "0",
          "Each start has one this many hexes away; 0 promises none."),
    FIELD(ResourceRule, second_near_start, RANGE(0, 20), "0",
          "With near_start, each start has a second one this far away, where there is land."),
    FIELD(ResourceRule, contested, FLAG, "no", "That second one lies toward the nearest rival."),
    FIELD(ResourceRule, start_chance, PERCENT(0, 100), "100",
          "The share of maps on which near_start holds."),
};

static void check_resource(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const ResourceRule *resource = rule;
    check_drawable(&resource->about, "symbol", resource->symbol, report);
}

const SectionKind RESOURCE_KIND = {"resource",
                                   "Something found on a hex.",
                                   KIND_OF(ResourceRule, resources, RESOURCE_FIELDS),
                                   .limit = MAX_RESOURCES,
                                   .optional = true,
                                   .check = check_resource};

static const Field IMPROVEMENT_FIELDS[] = {
    ABOUT_FIELDS(ImprovementRule),
    FIELD(ImprovementRule, glyph, TEXT(3), REQUIRED, "Fills its hex, unless a resource is there."),
    FIELD(ImprovementRule, colour, CHOICE(TINT_NAMES), "yellow", "The colour of the glyph."),
    YIELD_FIELDS(ImprovementRule),
    FIELD(ImprovementRule, terrains, IDS(KIND_TERRAIN), UNSET,
          "Where it can be built without a resource. A great one goes on any land."),
    FIELD(ImprovementRule, resources, IDS(KIND_RESOURCE), UNSET,
          "The resources on which it is built as an extractor."),
    FIELD_AS("requires", ImprovementRule, tech, UNSET, "The tech that it needs.", ID(KIND_TECH)),
    FIELD(ImprovementRule, turns, TURNS(1, 1000), "3", "How long a worker takes."),
    FIELD(ImprovementRule, rebuild_turns, TURNS(1, 1000), UNSET,
          "Replaces that of [economy], where it was drawing iron, hides or horses."),
    FIELD(ImprovementRule, defence, PERCENT(-90, 1000), "0", "Bonus to a group defending on it."),
    FIELD(ImprovementRule, extraction, CENTI(0, 10000), "0",
          "Gear's worth of iron or hides that it draws each turn."),
    FIELD(ImprovementRule, great, FLAG, "no", "Only a great person can build it."),
};

int32_t rebuild_turns(const Rules *rules, const ImprovementRule *improvement)
{
    return improvement->rebuild_turns != NONE ? improvement->rebuild_turns
                                              : rules->economy.rebuild_turns;
}

static void check_improvement(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const ImprovementRule *improvement = rule;
    check_drawable(&improvement->about, "glyph", improvement->glyph, report);
}

const SectionKind IMPROVEMENT_KIND = {"improvement",
                                      "Something built on a hex, which can be pillaged.",
                                      KIND_OF(ImprovementRule, improvements, IMPROVEMENT_FIELDS),
                                      .limit = MAX_IMPROVEMENTS,
                                      .optional = true,
                                      .check = check_improvement};
