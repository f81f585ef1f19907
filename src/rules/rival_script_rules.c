#include "rules/rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const ARMY_MODE_NAMES[] = {"iron_then_leather", "iron_only", "leather_only",
                                       "iron_and_leather", NULL};
const char *const TARGET_NAMES[] = {"nearest_group",
                                    "nearest_city",
                                    "nearest_city_to_home",
                                    "extractor",
                                    "capital",
                                    "beacon",
                                    NULL};
const char *const AGAINST_NAMES[] = {"anyone", "human", "leader", "weakest", NULL};
static const char *const TRIGGER_NAMES[] = {"always", "final", "beacon", NULL};

EquipRates rates_with_fallback(EquipRates rates, const EquipRates *fallback)
{
    if (rates.army == ARMY_INHERITED)
        rates.army = fallback->army;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (rates.rates[gear] == NONE)
            rates.rates[gear] = fallback->rates[gear];
    if (rates.max_soldiers == NONE)
        rates.max_soldiers = fallback->max_soldiers;
    return rates;
}

EquipRates equip_rates_of(const Rules *rules, int32_t civ, WarlordId warlord)
{
    EquipRates rates = rules->equip.equip;
    if (warlord != NONE)
        rates = rates_with_fallback(rules->warlords.items[warlord].equip, &rates);
    return civ == NONE ? rates : rates_with_fallback(rules->civs.items[civ].equip, &rates);
}

static const Field EQUIP_FIELDS[] = {
    EQUIP_RATE_FIELDS(EquipRules, REQUIRED),
    FIELD(EquipRules, fastest_rate, RATE, REQUIRED,
          "The shortest time between soldiers that can be ordered during play."),
    FIELD(EquipRules, batch, NUMBER(1, MAX_SOLDIERS), REQUIRED,
          "In the even mix, recruits fill a group to this size before another type is begun. A "
          "script mixes them one by one."),
};

const SectionKind EQUIP_KIND = {"equip",
                                "The equip orders of anyone whose warlord or [civ] sets none.",
                                KIND_OF(EquipRules, equip, EQUIP_FIELDS)};

static bool target_read(ValueParser *parser, char *text, void *value)
{
    AttackTarget *target = value;
    *target = (AttackTarget){TARGET_HEX, {NONE, NONE}, NONE};
    if (names_find(TARGET_NAMES, text) == NONE &&
        (rules_find(parser->rules, KIND_CITY, text) != NONE ||
         rules_removing_section(parser->rules, KIND_CITY, text)))
        return read_id(parser, text, KIND_CITY, &target->city);
    if (isdigit((unsigned char)*text))
        return read_point(parser, text, &target->at);
    int32_t kind;
    if (!read_choice(parser, text, TARGET_NAMES, &kind))
        return parser->rules->drawn_cities.count > 0 &&
               refuse(parser, "%s (or the id of a [city])",
                      line_of("%s", parser->complaint.text).text);
    target->kind = (TargetKind)kind;
    return true;
}

static void target_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    const AttackTarget *target = value;
    if (target->city != NONE)
        text_add(out, "%s", rules_id(rules, KIND_CITY, target->city));
    else if (target->kind == TARGET_HEX)
        POINT_VALUE.write(rules, field, &target->at, out);
    else
        text_add(out, "%s", TARGET_NAMES[target->kind]);
}

void link_attack_targets(Rules *rules)
{
    EACH (AttackRule, attack, rules->attacks)
        if (!attack->about.faulty && attack->target.city != NONE)
            attack->target.at = rules->drawn_cities.items[attack->target.city].at;
}

static const ValueType TARGET_VALUE = {"choice, id of a city, or a hex X,Y", target_read,
                                       target_write, .unset = NULL};

static bool against_read(ValueParser *parser, char *text, void *value)
{
    VictimFilter *against = value;
    int32_t kind = names_find(AGAINST_NAMES, text);
    *against = (VictimFilter){kind == NONE ? AGAINST_CIV : (VictimFilterKind)kind, NONE};
    if (kind != NONE)
        return true;
    if (parser->rules->civs.count == 0)
        return read_choice(parser, text, AGAINST_NAMES, &kind);
    return read_id(parser, text, KIND_CIV, &against->civ);
}

static void against_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)field;
    const VictimFilter *against = value;
    text_add(out, "%s",
             against->kind == AGAINST_CIV ? rules->civs.items[against->civ].about.id
                                          : AGAINST_NAMES[against->kind]);
}

static const ValueType AGAINST_VALUE = {"choice, or the id of a [civ]", against_read, against_write,
                                        .unset = NULL};

static bool soldiers_read(ValueParser *parser, char *text, void *value)
{
    *(int32_t *)value = ALL_SOLDIERS;
    return strcasecmp(text, "all") == 0 || NUMBER_VALUE.read(parser, text, value);
}

static void soldiers_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    if (*(const int32_t *)value == ALL_SOLDIERS)
        text_add(out, "all");
    else
        NUMBER_VALUE.write(rules, field, value, out);
}

static const ValueType SOLDIERS_VALUE = {"number, or all", soldiers_read, soldiers_write,
                                         .unset = NULL};

static bool group_request_read(ValueParser *parser, char *text, void *value)
{
    GroupRequest *request = value;
    *request = (GroupRequest){
        .mixed = names_find((const char *[]){"mixed", "random", NULL}, text) != NONE};
    if (request->mixed)
        return true;
    bool named[MAX_GROUP_TYPES] = {false};
    int32_t total = 0;
    for (char *item; (item = next_item(&text));) {
        Line typed = excerpt(item);
        char *number = next_word(&item);
        if (!isdigit((unsigned char)*number) || !*item)
            return refuse(
                parser,
                "'%s' is not a count and a type; write 'mixed', or like '2 melee, 1 ranged'",
                typed.text);
        int32_t count;
        TypeId type;
        if (!read_number(parser, number, (Range){0, 1000}, &count) ||
            !read_id(parser, item, KIND_GROUP_TYPE, &type))
            return false;
        if (named[type])
            return refuse(parser, "'%s' is listed twice", item);
        named[type] = true;
        request->counts[type] = count;
        total += count;
    }
    return total > 0 || refuse(parser, "it names no group; write 'mixed', or like '2 melee'");
}

static void group_request_write(const Rules *rules, const Field *field, const void *value,
                                Text *out)
{
    (void)field;
    const GroupRequest *request = value;
    if (request->mixed)
        text_add(out, "mixed");
    for (TypeId type = 0; type < rules->types.count; type++)
        if (request->counts[type] > 0)
            text_add(out, "%s%d %s", out->length ? ", " : "", request->counts[type],
                     rules->types.items[type].about.id);
}

static const ValueType GROUP_REQUEST_VALUE = {"mixed, or a list of counts and group types",
                                              group_request_read, group_request_write,
                                              .unset = NULL};

static const Field ATTACK_FIELDS[] = {
    ABOUT_FIELDS(AttackRule),
    FIELD(AttackRule, civ, ID(KIND_CIV), UNSET, "The scenario's civilization that launches it."),
    FIELD(AttackRule, every_rival, FLAG, "no",
          "On a generated map every rival has it, whatever its warlord."),
    FIELD(AttackRule, nearest_rival, FLAG, "no",
          "On a generated map the rival nearest to each human seat has it."),
    FIELD(AttackRule, optional, FLAG, "no",
          "Those two keys pass over a warlord that has 'declines_optional'."),
    FIELD(AttackRule, repeat, FLAG, "no", "It launches again whenever it qualifies."),
    FIELD(AttackRule, trigger, CHOICE(TRIGGER_NAMES), "always",
          "A final attack is timed to arrive its delay before the last turn; a beacon attack waits "
          "for an enemy's Beacon that would win in time."),
    FIELD(AttackRule, delay, DURATION(0, MAX_DURATION), "0", "The earliest clock for a launch."),
    FIELD(AttackRule, pause, DURATION(0, MAX_DURATION), "0", "The least time between launches."),
    FIELD_AS("target", AttackRule, target, "nearest_city", "What it marches on.",
             .type = &TARGET_VALUE, .choices = TARGET_NAMES, .refers_to = KIND_CITY),
    FIELD(AttackRule, stay, TURNS(1, MAX_TURNS), UNSET,
          "At a named hex or city, the wave stays so long from its arrival, unless it is beaten."),
    FIELD_AS("against", AttackRule, against, "anyone",
             "Whose things can be its target. The leader has the best score, and the weakest the "
             "least strength in soldiers for its distance.",
             .type = &AGAINST_VALUE, .choices = AGAINST_NAMES, .refers_to = KIND_CIV),
    FIELD(AttackRule, range, NUMBER(1, 1000), UNSET,
          "Nothing more hexes off than this is a target, unless it is a named hex."),
    FIELD(AttackRule, who_know, ID(KIND_TECH), UNSET,
          "Narrows those further to whoever knows this tech. It waits until one does."),
    FIELD_AS("soldiers", AttackRule, soldiers, "1", "The fewest soldiers that go.",
             .type = &SOLDIERS_VALUE, .low = 1, .high = 100000),
    FIELD(AttackRule, up_to, NUMBER(1, 100000), UNSET,
          "More go if they are idle, until there are this many. Growth and extractors then add to "
          "this number, and not to the fewest."),
    FIELD(AttackRule, growth, NUMBER(0, 1000), "0", "More soldiers for each earlier launch."),
    FIELD(AttackRule, per_extractor, NUMBER(0, 1000), "0",
          "More soldiers for each working mine or pasture of the attacker."),
    FIELD_AS("groups", AttackRule, groups, "mixed", "The groups that go.",
             .type = &GROUP_REQUEST_VALUE),
};

const SectionKind ATTACK_KIND = {
    "attack", "A scripted attack. A civilization tries its attacks in file order.",
    KIND_OF(AttackRule, attacks, ATTACK_FIELDS), .limit = MAX_RULES, .optional = true};

static const Field WARLORD_FIELDS[] = {
    ABOUT_FIELDS(WarlordRule),
    EQUIP_RATE_FIELDS(WarlordRule, UNSET),
    FIELD(WarlordRule, quickest, PERCENT(100, 1000), "100",
          "The most that it quickens its rates to, when it has the gear. Not on a drawn map."),
    FIELD(
        WarlordRule, iron_first, FLAG, "no",
        "With `army = iron_then_leather`, it builds nothing for leather while its iron will last."),
    FIELD(WarlordRule, attacks, IDS(KIND_ATTACK), UNSET,
          "Its attacks. With none, it plans its own."),
    FIELD(WarlordRule, declines_optional, FLAG, "no",
          "Of the attacks for every rival or the nearest, it has none that is optional."),
    FIELD(WarlordRule, as_nearest, IDS(KIND_ATTACK), UNSET,
          "More attacks, for when it is the rival nearest to a human seat on a generated map. One "
          "that would have no attack for that place is not drawn for it."),
    FIELD(WarlordRule, techs, IDS(KIND_TECH), UNSET,
          "Techs that it researches first, each as soon as it is within reach."),
    FIELD(WarlordRule, post_types, IDS(KIND_GROUP_TYPE), UNSET,
          "The group types that it posts, in turn; by default all that it can raise."),
    FIELD(WarlordRule, cities, PERCENT(0, 1000), "100", "Scales how many cities it settles."),
    FIELD(WarlordRule, front_posts, PERCENT(0, 1000), "100", "Scales its front line."),
    FIELD(WarlordRule, back_posts, PERCENT(0, 1000), "100", "Scales its back line."),
    FIELD(WarlordRule, science, PERCENT(0, 1000), "100", "Scales how much it values learning."),
};

const SectionKind WARLORD_KIND = {"warlord", "A rival's habits in a generated game.",
                                  KIND_OF(WarlordRule, warlords, WARLORD_FIELDS),
                                  .limit = MAX_RULES, .optional = true};
