#include "rules/effects.h"

#include "rules/rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define ALL KIND_COUNT

// clang-format off
const EffectInfo EFFECT_INFO[EFFECT_COUNT] = {
    [EFFECT_FOOD] = {"food", SCOPE_CITY, AMOUNT_NUMBER, ALL, "food", NULL},
    [EFFECT_PRODUCTION] = {"production", SCOPE_CITY, AMOUNT_NUMBER, ALL, "production", NULL},
    [EFFECT_GOLD] = {"gold", SCOPE_CITY, AMOUNT_NUMBER, ALL, "gold", NULL},
    [EFFECT_SCIENCE] = {"science", SCOPE_CITY, AMOUNT_NUMBER, ALL, "science", NULL},
    [EFFECT_GROWTH] = {"growth", SCOPE_CITY, AMOUNT_PERCENT, ALL, "city growth", NULL},
    [EFFECT_INDUSTRY] = {"industry", SCOPE_CITY, AMOUNT_PERCENT, ALL, "production", NULL},
    [EFFECT_TRADE] = {"trade", SCOPE_CITY, AMOUNT_PERCENT, ALL, "gold", NULL},
    [EFFECT_LEARNING] = {"learning", SCOPE_CITY, AMOUNT_PERCENT, ALL, "science", NULL},
    [EFFECT_BORDERS] = {"borders", SCOPE_CITY, AMOUNT_PERCENT, ALL, "border growth", NULL},
    [EFFECT_GREAT_POINTS] = {"great_points", SCOPE_CITY, AMOUNT_NUMBER, ALL, "a turn toward a great person", NULL},
    [EFFECT_CITY_STRENGTH] = {"city_strength", SCOPE_CITY, AMOUNT_PERCENT, ALL, "city strength", NULL},
    [EFFECT_CITY_HEALTH] = {"city_health", SCOPE_CITY, AMOUNT_NUMBER, ALL, "city health", NULL},
    [EFFECT_CITY_RANGE] = {"city_range", SCOPE_CITY, AMOUNT_NUMBER, ALL, "city range", NULL},
    [EFFECT_IMPROVEMENT_FOOD] = {"improvement_food", SCOPE_CITY, AMOUNT_NUMBER, KIND_IMPROVEMENT, "food on improvements", "food on"},
    [EFFECT_IMPROVEMENT_PRODUCTION] = {"improvement_production", SCOPE_CITY, AMOUNT_NUMBER, KIND_IMPROVEMENT, "production on improvements", "production on"},
    [EFFECT_IMPROVEMENT_GOLD] = {"improvement_gold", SCOPE_CITY, AMOUNT_NUMBER, KIND_IMPROVEMENT, "gold on improvements", "gold on"},
    [EFFECT_TERRAIN_FOOD] = {"terrain_food", SCOPE_CITY, AMOUNT_NUMBER, KIND_TERRAIN, "food on every hex", "food on"},
    [EFFECT_TERRAIN_PRODUCTION] = {"terrain_production", SCOPE_CITY, AMOUNT_NUMBER, KIND_TERRAIN, "production on every hex", "production on"},
    [EFFECT_TERRAIN_GOLD] = {"terrain_gold", SCOPE_CITY, AMOUNT_NUMBER, KIND_TERRAIN, "gold on every hex", "gold on"},
    [EFFECT_IRON_WORK] = {"iron_work", SCOPE_CITY, AMOUNT_CENTI, ALL, "iron gear a turn, from mined iron", NULL},
    [EFFECT_LEATHER_WORK] = {"leather_work", SCOPE_CITY, AMOUNT_CENTI, ALL, "leather gear a turn, from hides", NULL},
    [EFFECT_EXTRACTION] = {"extraction", SCOPE_CITY, AMOUNT_PERCENT, ALL, "iron and hides from extractors", NULL},
    [EFFECT_EQUIP] = {"equip", SCOPE_CITY, AMOUNT_NONE, ALL, "turns gear into soldiers", NULL},
    [EFFECT_START_EXPERIENCE] = {"start_experience", SCOPE_CITY, AMOUNT_NUMBER, ALL, "experience for new groups", NULL},
    [EFFECT_WONDER] = {"beacon", SCOPE_CITY, AMOUNT_NONE, ALL, "wins the game if held", NULL},

    [EFFECT_IRON_THRIFT] = {"iron_thrift", SCOPE_CIV, AMOUNT_PERCENT, ALL, "gear from each iron deposit", NULL},
    [EFFECT_UPKEEP] = {"upkeep", SCOPE_CIV, AMOUNT_PERCENT, ALL, "upkeep", NULL},
    [EFFECT_FREE_GROUPS] = {"free_groups", SCOPE_CIV, AMOUNT_NUMBER, ALL, "groups free of upkeep", NULL},
    [EFFECT_RUSH_COST] = {"rush_cost", SCOPE_CIV, AMOUNT_PERCENT, ALL, "cost of rushing", NULL},
    [EFFECT_UPGRADE_COST] = {"upgrade_cost", SCOPE_CIV, AMOUNT_PERCENT, ALL, "cost of upgrades", NULL},
    [EFFECT_WORK_SPEED] = {"work_speed", SCOPE_CIV, AMOUNT_PERCENT, ALL, "worker speed", NULL},
    [EFFECT_NEW_CITY_SIZE] = {"new_city_size", SCOPE_CIV, AMOUNT_NUMBER, ALL, "size of new cities", NULL},
    [EFFECT_EMBARK] = {"embark", SCOPE_CIV, AMOUNT_NONE, ALL, "land pieces can cross water", NULL},
    [EFFECT_EQUIP_TIME] = {"equip_time", SCOPE_CIV, AMOUNT_PERCENT, ALL, "time between new soldiers", NULL},
    [EFFECT_ATTACK_DELAY] = {"attack_delay", SCOPE_CIV, AMOUNT_PERCENT, ALL, "delay before scripted attacks", NULL},
    [EFFECT_WAVE_SIZE] = {"wave_size", SCOPE_CIV, AMOUNT_PERCENT, ALL, "soldiers in scripted attacks", NULL},

    [EFFECT_STRENGTH] = {"strength", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "strength", "strength for"},
    [EFFECT_ATTACK] = {"attack", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "attack", "attack for"},
    [EFFECT_DEFENCE] = {"defence", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "defence", "defence for"},
    [EFFECT_AGAINST] = {"against", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "against groups", "against"},
    [EFFECT_AGAINST_BARBARIANS] = {"against_barbarians", SCOPE_PIECE, AMOUNT_PERCENT, ALL, "against barbarians", NULL},
    [EFFECT_AGAINST_CITIES] = {"against_cities", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "against cities", "against cities for"},
    [EFFECT_COVER] = {"cover", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "defence when shot at", "defence when shot at for"},
    [EFFECT_MELEE_DEFENCE] = {"melee_defence", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "defence in melee", "defence in melee for"},
    [EFFECT_TERRAIN_STRENGTH] = {"terrain_strength", SCOPE_PIECE, AMOUNT_PERCENT, KIND_TERRAIN, "strength on any terrain", "strength fighting in"},
    [EFFECT_HOME_STRENGTH] = {"home_strength", SCOPE_PIECE, AMOUNT_PERCENT, ALL, "strength within your borders", NULL},
    [EFFECT_FLANKING] = {"flanking", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "for each flanking group", "for each flanking group, for"},
    [EFFECT_MOVES] = {"moves", SCOPE_PIECE, AMOUNT_NUMBER, KIND_GROUP_TYPE, "moves", "moves for"},
    [EFFECT_SIGHT] = {"sight", SCOPE_PIECE, AMOUNT_NUMBER, KIND_GROUP_TYPE, "sight", "sight for"},
    [EFFECT_RANGE] = {"range", SCOPE_PIECE, AMOUNT_NUMBER, KIND_GROUP_TYPE, "range", "range for"},
    [EFFECT_SOLDIERS] = {"soldiers", SCOPE_PIECE, AMOUNT_NUMBER, KIND_GROUP_TYPE, "soldiers in a full group", "soldiers in a full group of"},
    [EFFECT_HEAL] = {"heal", SCOPE_PIECE, AMOUNT_NUMBER, KIND_GROUP_TYPE, "health a turn at rest", "health a turn at rest for"},
    [EFFECT_MARCH] = {"march", SCOPE_PIECE, AMOUNT_NONE, KIND_GROUP_TYPE, "heals without resting", "healing without rest for"},
    [EFFECT_HIT_AND_RUN] = {"hit_and_run", SCOPE_PIECE, AMOUNT_NONE, KIND_GROUP_TYPE, "can move after attacking", "moving after an attack for"},
    [EFFECT_PATHFINDER] = {"pathfinder", SCOPE_PIECE, AMOUNT_NONE, KIND_TERRAIN, "rough ground costs one move", "one move to enter"},
    [EFFECT_IGNORE_ZONES] = {"ignore_zones", SCOPE_PIECE, AMOUNT_NONE, KIND_GROUP_TYPE, "ignores zones of control", "no zones of control for"},
    [EFFECT_EXPERIENCE] = {"experience", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "experience", "experience for"},
    [EFFECT_LOOT] = {"loot", SCOPE_PIECE, AMOUNT_PERCENT, ALL, "gold from pillage and camps", NULL},
    [EFFECT_KILL_GOLD] = {"kill_gold", SCOPE_PIECE, AMOUNT_NUMBER, ALL, "gold for each enemy slain", NULL},
    [EFFECT_KILL_SCIENCE] = {"kill_science", SCOPE_PIECE, AMOUNT_NUMBER, ALL, "science for each enemy slain", NULL},
    [EFFECT_KILL_GEAR] = {"kill_gear", SCOPE_PIECE, AMOUNT_CENTI, ALL, "leather gear for each enemy slain", NULL},
    [EFFECT_KILL_HEAL] = {"kill_heal", SCOPE_PIECE, AMOUNT_NUMBER, ALL, "health on destroying a group", NULL},

    [EFFECT_RAMPAGE] = {"rampage", SCOPE_PIECE, AMOUNT_NONE, KIND_GROUP_TYPE, "attacks again on destroying a group", "another attack on destroying a group, for"},
    [EFFECT_FURY] = {"fury", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "strength at half size or less", "strength at half size or less for"},
    [EFFECT_VETERANCY] = {"veterancy", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "strength for each promotion", "strength for each promotion, for"},
    [EFFECT_CITY_SHOTS] = {"city_shots", SCOPE_CITY, AMOUNT_NUMBER, ALL, "city shot a turn", NULL},
    [EFFECT_CITY_LIMIT] = {"city_limit", SCOPE_CITY, AMOUNT_NUMBER, ALL, "cities cannot grow past size", NULL},
    [EFFECT_ENDLESS_IRON] = {"endless_iron", SCOPE_CIV, AMOUNT_NONE, ALL, "your iron never runs out", NULL},
    [EFFECT_FREE_HORSES] = {"free_horses", SCOPE_CIV, AMOUNT_NONE, ALL, "riders need no horses", NULL},
    [EFFECT_FREE_CITIES] = {"free_cities", SCOPE_CIV, AMOUNT_NUMBER, ALL, "cities before sprawl sets in", NULL},
    [EFFECT_LEVY] = {"levy", SCOPE_CIV, AMOUNT_PERCENT, ALL, "toll of recruits on your cities", NULL},
    [EFFECT_MERCENARY_COST] = {"mercenary_cost", SCOPE_CIV, AMOUNT_PERCENT, ALL, "cost of mercenaries", NULL},
    [EFFECT_RESISTANCE] = {"resistance", SCOPE_CIV, AMOUNT_PERCENT, ALL, "resistance in cities that you take", NULL},
    [EFFECT_GROUP_SIZE] = {"group_size", SCOPE_PIECE, AMOUNT_PERCENT, KIND_GROUP_TYPE, "group size", "group size for"},
};
// clang-format on

/* "+20%", or "" for an effect that takes no amount. */
static Line amount_line(const Effect *effect)
{
    EffectAmount form = EFFECT_INFO[effect->kind].amount;
    if (form == AMOUNT_NONE)
        return (Line){""};
    return line_of("%s%s%s", effect->amount >= 0 ? "+" : "",
                   decimal_line(effect->amount, form == AMOUNT_CENTI ? 2 : 0).text,
                   form == AMOUNT_PERCENT ? "%" : "");
}

bool effect_is_cost(const Effect *effect)
{
    static const bool LESS_IS_BETTER[EFFECT_COUNT] = {
        [EFFECT_UPKEEP] = true,     [EFFECT_RUSH_COST] = true,      [EFFECT_UPGRADE_COST] = true,
        [EFFECT_EQUIP_TIME] = true, [EFFECT_ATTACK_DELAY] = true,   [EFFECT_CITY_LIMIT] = true,
        [EFFECT_LEVY] = true,       [EFFECT_MERCENARY_COST] = true, [EFFECT_RESISTANCE] = true};
    return (effect->amount < 0) != LESS_IS_BETTER[effect->kind];
}

Line effect_line(const Rules *rules, const Effect *effect)
{
    const EffectInfo *info = &EFFECT_INFO[effect->kind];
    Line amount = amount_line(effect);
    const char *gap = *amount.text ? " " : "";
    if (effect->kind == EFFECT_CITY_LIMIT)
        return line_of("%s %d", info->phrase, effect->amount);
    if (effect->subject == NONE)
        return line_of("%s%s%s", amount.text, gap, info->phrase);
    return line_of("%s%s%s %s", amount.text, gap, info->link,
                   rules_header(rules, info->subject, effect->subject)->name);
}

Line realm_effect_line(const Rules *rules, const Effect *effect)
{
    bool is_yield = effect->kind <= EFFECT_SCIENCE || effect->kind == EFFECT_GREAT_POINTS;
    return line_of("%s%s", effect_line(rules, effect).text, is_yield ? " in every city" : "");
}

Line effects_line(const Rules *rules, const Effects *effects)
{
    Line line = {""};
    EACH (const Effect, effect, *effects)
        line =
            line_of("%s%s%s", line.text, *line.text ? ", " : "", effect_line(rules, effect).text);
    return line;
}

static bool read_kind(ValueParser *parser, const char *name, EffectKind *kind)
{
    for (*kind = 0; *kind < EFFECT_COUNT; ++*kind)
        if (strcasecmp(EFFECT_INFO[*kind].name, name) == 0)
            return true;
    Suggestion suggestion = {.word = name};
    for (EffectKind other = 0; other < EFFECT_COUNT; other++)
        suggestion_consider(&suggestion, EFFECT_INFO[other].name);
    parser->near_miss = suggestion.best && strlen(name) > 4;
    return refuse(parser, "unknown effect '%s'%s", name,
                  suggestion.best ? suggestion_line(&suggestion).text
                                  : "; an effect is written like 'strength melee +10%'");
}

/* Names the effect that does the same by a percentage, if there is one. */
static Line percentage_hint(const EffectInfo *info)
{
    for (const EffectInfo *other = EFFECT_INFO; other < EFFECT_INFO + EFFECT_COUNT; other++)
        if (other->amount == AMOUNT_PERCENT && strcmp(other->phrase, info->phrase) == 0)
            return line_of("; for a percentage, write '%s'", other->name);
    return line_of(", which is not a percentage");
}

static bool read_amount(ValueParser *parser, char *text, Effect *effect)
{
    const EffectInfo *info = &EFFECT_INFO[effect->kind];
    effect->amount = 1;
    if (info->amount == AMOUNT_NONE)
        return !*text || refuse(parser, "'%s' takes no amount", info->name);
    if (!*text)
        return refuse(parser, "'%s' needs an amount", info->name);
    int32_t decimals = info->amount == AMOUNT_CENTI ? 2 : 0;
    int64_t amount;
    if (!read_decimal(parser, &text, decimals, &amount))
        return false;
    if (*text && (info->amount != AMOUNT_PERCENT || strcmp(text, "%") != 0))
        return refuse(parser, "unexpected '%s' after the amount of '%s'%s", text, info->name,
                      *text == '%' ? percentage_hint(info).text : "");
    if (amount < -MAX_EFFECT || amount > MAX_EFFECT)
        return refuse(parser, "the amount of '%s' must be from -%s to %s", info->name,
                      decimal_line(MAX_EFFECT, decimals).text,
                      decimal_line(MAX_EFFECT, decimals).text);
    effect->amount = (int32_t)amount;
    return true;
}

static bool read_effect(ValueParser *parser, char *text, Effect *effect)
{
    if (!read_kind(parser, next_word(&text), &effect->kind))
        return false;
    const EffectInfo *info = &EFFECT_INFO[effect->kind];
    if (parser->field->type == &PIECE_EFFECTS_VALUE && info->scope != SCOPE_PIECE)
        return refuse(parser, "'%s' acts on a %s, so a piece cannot carry it", info->name,
                      info->scope == SCOPE_CITY ? "city" : "civilization");
    effect->subject = NONE;
    if (*text && !strchr("+-.0123456789", *text)) {
        const char *subject = next_word(&text);
        if (info->subject == ALL)
            return refuse(parser, "'%s' cannot be narrowed to '%s'", info->name, subject);
        if (!read_id(parser, subject, info->subject, &effect->subject))
            return false;
    }
    return read_amount(parser, text, effect);
}

static bool effects_read(ValueParser *parser, char *text, void *value)
{
    Effects *effects = value;
    /* No effect starts with a digit, so "+1,5" is one amount. */
    for (char *at = text; (at = strchr(at, ',')); at++)
        if (at > text && isdigit((unsigned char)at[-1]) && is_decimal_comma(at))
            *at = '.';
    *effects = (Effects){.items = allocate_list_items(parser, text, sizeof(Effect))};
    for (char *item; (item = next_item(&text)); effects->count++) {
        if (effects->count > 0 && !item[strspn(item, "0123456789%")])
            return refuse(parser, "',%s' looks like a decimal comma; write a decimal point", item);
        if (!read_effect(parser, item, &effects->items[effects->count]))
            return false;
        effects->kinds |= effect_bit(effects->items[effects->count].kind);
    }
    return true;
}

static void effects_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)field;
    EACH (const Effect, effect, *(const Effects *)value) {
        const EffectInfo *info = &EFFECT_INFO[effect->kind];
        text_add(out, "%s%s", out->length ? ", " : "", info->name);
        if (effect->subject != NONE)
            text_add(out, " %s", rules_header(rules, info->subject, effect->subject)->id);
        if (info->amount != AMOUNT_NONE)
            text_add(out, " %s", amount_line(effect).text);
    }
}

const ValueType EFFECTS_VALUE = {"effects", effects_read, effects_write, UNSET_IS(Effects, 0)};
const ValueType PIECE_EFFECTS_VALUE = {"piece effects", effects_read, effects_write,
                                       UNSET_IS(Effects, 0)};
