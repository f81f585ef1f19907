/* Warns of keys that are set where nothing reads them. */
#include "rules/warnings/warnings.h"

#include <string.h>

/* Each says whether a rule, of the kind that its row names, is in a context. */
typedef bool RuleCondition(const Rules *rules, const void *rule);

#define RULE_CONDITION(name, Type, condition)                                                      \
    static bool name(const Rules *rules, const void *any)                                          \
    {                                                                                              \
        const Type *rule = any;                                                                    \
        (void)rules, (void)rule;                                                                   \
        return (condition);                                                                        \
    }

static bool has_warlord(const Rules *rules, const WarlordRule *warlord, Control last)
{
    EACH (const CivRule, civ, rules->civs)
        if (civ->warlord == warlord - rules->warlords.items && civ->control <= last)
            return true;
    return false;
}

static int32_t count_humans(const Rules *rules)
{
    int32_t humans = 0;
    EACH (const CivRule, civ, rules->civs)
        humans += civ->control == CONTROL_HUMAN;
    return humans;
}

static bool draws_gear(const Rules *rules, const ImprovementRule *improvement)
{
    EACH_ID (resource, improvement->resources)
        if (supply_is_gear(rules->resources.items[resource].supplies))
            return true;
    return false;
}

static bool scripts_army(const Rules *rules, const CivRule *civ, ArmyMode army)
{
    return civ->control == CONTROL_SCRIPT &&
           equip_rates_of(rules, (int32_t)(civ - rules->civs.items), civ->warlord).army == army;
}

static const UnitRule *unit_in(const Rules *rules, const GroupRule *group)
{
    return &rules->units.items[group->unit];
}

static bool helps_civilians(const Rules *rules, const IdList *promotions)
{
    EACH_ID (promotion, *promotions)
        EACH (const Effect, effect, rules->promotions.items[promotion].effects)
            if (acts_on_civilians(effect->kind))
                return true;
    return false;
}

// clang-format off
RULE_CONDITION(always, RuleHeader, true)
RULE_CONDITION(has_own_turns, RuleHeader, rules->scenario.turns != NONE)
RULE_CONDITION(has_own_peacetime, RuleHeader, rules->scenario.peacetime != NONE)
RULE_CONDITION(has_one_person, RuleHeader, rules_have_map(rules) && count_humans(rules) < 2)
RULE_CONDITION(has_no_truces, RuleHeader, !rules->scenario.truces)
RULE_CONDITION(has_no_mercenaries, RuleHeader, !rules->scenario.mercenaries)
RULE_CONDITION(is_impassable, TerrainRule, rule->impassable)
RULE_CONDITION(has_no_relief, TerrainRule, rule->relief == RELIEF_NONE)
RULE_CONDITION(is_not_promised, ResourceRule, rule->near_start.high == 0)
RULE_CONDITION(has_no_terrains, ResourceRule, rule->terrains.count == 0)
RULE_CONDITION(is_never_drawn, ResourceRule, !supply_is_gear(rule->supplies))
RULE_CONDITION(is_great_work, ImprovementRule, rule->great)
RULE_CONDITION(draws_no_gear, ImprovementRule, !draws_gear(rules, rule))
RULE_CONDITION(is_civilian, UnitRule, unit_is_civilian(rule))
RULE_CONDITION(is_not_great, UnitRule, rule->role != ROLE_GREAT)
RULE_CONDITION(has_no_gift, UnitRule, rule->gift == GIFT_NONE)
RULE_CONDITION(is_not_built, UnitRule, rule->cost == NONE)
RULE_CONDITION(has_no_new_camps, BarbarianRules, rule->max_camps == 0)
RULE_CONDITION(has_no_camps, RuleHeader, most_camps(rules) == 0)
RULE_CONDITION(is_unused, WarlordRule, !has_warlord(rules, rule, CONTROL_IDLE))
RULE_CONDITION(has_no_autobuild, WarlordRule, !has_warlord(rules, rule, CONTROL_AUTO))
RULE_CONDITION(holds_no_gear, HexRule, rule->resource != NONE && !supply_is_gear(rules->resources.items[rule->resource].supplies))
RULE_CONDITION(is_idle, CivRule, rule->control == CONTROL_IDLE)
RULE_CONDITION(is_iron_only, CivRule, scripts_army(rules, rule, ARMY_IRON_ONLY))
RULE_CONDITION(is_leather_only, CivRule, scripts_army(rules, rule, ARMY_LEATHER_ONLY))
RULE_CONDITION(of_civilian, GroupRule, unit_is_civilian(unit_in(rules, rule)))
RULE_CONDITION(gains_no_skill, GroupRule, of_civilian(rules, rule) && !helps_civilians(rules, &rule->promotions))
RULE_CONDITION(of_scout, GroupRule, unit_in(rules, rule)->role == ROLE_SCOUT)
RULE_CONDITION(takes_no_cover, GroupRule, !of_civilian(rules, rule) && !rules->types.items[unit_in(rules, rule)->type].takes_cover)
RULE_CONDITION(is_never_promoted, GroupRule, rule->civ == BARBARIAN_OWNER || rules->civs.items[rule->civ].control == CONTROL_IDLE)
RULE_CONDITION(launches_once, AttackRule, !rule->repeat)
RULE_CONDITION(sends_all, AttackRule, rule->soldiers == ALL_SOLDIERS)
RULE_CONDITION(is_at_hex, AttackRule, rule->target.kind == TARGET_HEX)
RULE_CONDITION(is_at_no_hex, AttackRule, rule->target.kind != TARGET_HEX)
RULE_CONDITION(has_any_victim, AttackRule, rule->target.kind == TARGET_HEX && rule->who_know == NONE)
// clang-format on

/* Which files' keys a row is about. What the data and mods say of other games is no mistake. */
typedef enum { ANY_FILE, DRAWN_SCENARIO, ANY_SCENARIO } FileScope;

typedef struct {
    KindId kind;
    FileScope files;
    RuleCondition *context;
    const char *keys; /* each between spaces; "*" first turns it into all but those */
    const char *cause;
} IgnoredKeys;

static const char GENERATOR[] = "only generated games read it, and this map is drawn";

// clang-format off
static const IgnoredKeys IGNORED[] = {
    {KIND_GAME, DRAWN_SCENARIO, always, " map ", GENERATOR},
    {KIND_GAME, ANY_SCENARIO, has_own_peacetime, " peacetime ", "that of [scenario] replaces it"},
    {KIND_GAME, DRAWN_SCENARIO, has_one_person, " peacetime ", "peacetime needs two human seats"},
    {KIND_START, DRAWN_SCENARIO, always, "* ", "a drawn map holds only what its [civ], [city] and [group] give"},
    {KIND_SIZE, DRAWN_SCENARIO, always, " width height civs effects ", GENERATOR},
    {KIND_SIZE, ANY_SCENARIO, has_own_turns, " turns ", "that of [scenario] replaces it"},
    {KIND_TERRAIN, DRAWN_SCENARIO, always, " relief warmth wetness ", GENERATOR},
    {KIND_TERRAIN, ANY_FILE, has_no_relief, " warmth wetness ", "without 'relief' no map is generated with it"},
    {KIND_TERRAIN, ANY_FILE, is_impassable, " food production gold science move_cost defence elevation ", "no one enters or works impassable terrain"},
    {KIND_RESOURCE, DRAWN_SCENARIO, always, " terrains frequency near_start second_near_start start_chance ", GENERATOR},
    {KIND_RESOURCE, ANY_FILE, has_no_terrains, " frequency ", "without 'terrains' no hex suits it"},
    {KIND_RESOURCE, ANY_FILE, is_not_promised, " second_near_start start_chance ", "it needs 'near_start'"},
    {KIND_RESOURCE, ANY_FILE, is_never_drawn, " deposit ", "only what 'supplies' iron or hides runs out"},
    {KIND_IMPROVEMENT, ANY_FILE, is_great_work, " terrains turns ", "a great person builds at once, and on any land"},
    {KIND_IMPROVEMENT, ANY_FILE, draws_no_gear, " extraction ", "none of its 'resources' supplies iron or hides"},
    {KIND_WORLD, DRAWN_SCENARIO, always, "* pond_size ", GENERATOR},
    {KIND_MAP_TYPE, DRAWN_SCENARIO, always, "* ", GENERATOR},
    {KIND_PEOPLE, DRAWN_SCENARIO, always, " realms ", "on a drawn map each [civ] has its own name"},
    {KIND_UNIT, ANY_FILE, is_civilian, " strength range tier upkeep size ", "a civilian has no soldiers, never fights and is not paid"},
    {KIND_UNIT, ANY_FILE, is_not_great, " earned_by gift_amount ", "it needs 'role = great'"},
    {KIND_UNIT, ANY_FILE, has_no_gift, " gift_amount ", "it needs a 'gift'"},
    {KIND_UNIT, ANY_FILE, is_not_built, " citizens ", "without a 'cost' no city builds it"},
    {KIND_DIPLOMACY, DRAWN_SCENARIO, has_no_truces, "* mercenary_cost mercenary_rise mercenary_turns ", "it needs 'truces = yes' in [scenario]"},
    {KIND_DIPLOMACY, DRAWN_SCENARIO, has_no_mercenaries, " mercenary_cost mercenary_rise mercenary_turns ", "it needs 'mercenaries = yes' in [scenario]"},
    {KIND_BARBARIANS, DRAWN_SCENARIO, always, " start_distance start_raiders ", GENERATOR},
    {KIND_BARBARIANS, DRAWN_SCENARIO, has_no_new_camps, " min_camps camp_chance camp_spacing camp_land cleared_radius cleared_turns ", "with 'max_camps = 0' no camp appears"},
    {KIND_BARBARIANS, DRAWN_SCENARIO, has_no_camps, " camp_loot loot_growth loot_limit spawn_progress group_sizes naval_chance roster ", "there is no [camp], and with 'max_camps = 0' none appears"},
    {KIND_WARLORD, DRAWN_SCENARIO, is_unused, "* name description ", "no [civ] has this warlord, and a drawn map deals none"},
    {KIND_WARLORD, DRAWN_SCENARIO, always, " quickest declines_optional as_nearest ", GENERATOR},
    {KIND_WARLORD, DRAWN_SCENARIO, has_no_autobuild, " techs post_types cities front_posts back_posts science ", "no [civ] with this warlord has autobuild"},
    {KIND_SCENARIO, ANY_FILE, has_one_person, " peacetime ", "peacetime needs two human seats"},
    {KIND_HEX, ANY_FILE, holds_no_gear, " deposit ", "only iron and hides run out"},
    {KIND_CIV, ANY_FILE, is_idle, " warlord army iron_equip_rate leather_equip_rate max_soldiers leather_gear ", "an idle civilization equips no one and never attacks"},
    {KIND_CIV, ANY_FILE, is_iron_only, " leather_equip_rate leather_gear ", "its army is 'iron_only'"},
    {KIND_CIV, ANY_FILE, is_leather_only, " iron_equip_rate ", "its army is 'leather_only'"},
    {KIND_GROUP, ANY_FILE, of_civilian, " health experience fortified ", "a civilian never fights"},
    {KIND_GROUP, ANY_FILE, gains_no_skill, " promotions ", "a civilian never fights"},
    {KIND_GROUP, ANY_FILE, of_scout, " post ", "a scout takes no post"},
    {KIND_GROUP, ANY_FILE, takes_no_cover, " fortified ", "its type has 'takes_cover = no'"},
    {KIND_GROUP, ANY_FILE, is_never_promoted, " experience ", "its owner never promotes; give it 'promotions'"},
    {KIND_ATTACK, DRAWN_SCENARIO, always, " every_rival nearest_rival optional ", "on a drawn map an attack launches only for its 'civ', or for a warlord that lists it"},
    {KIND_ATTACK, ANY_FILE, launches_once, " pause growth ", "it launches only once without 'repeat = yes'"},
    {KIND_ATTACK, ANY_FILE, sends_all, " up_to growth per_extractor ", "'soldiers = all' sends whatever is idle"},
    {KIND_ATTACK, ANY_FILE, is_at_hex, " range ", "its target is a named hex"},
    {KIND_ATTACK, ANY_FILE, is_at_no_hex, " stay ", "its target is not a named hex or city"},
    {KIND_ATTACK, ANY_FILE, has_any_victim, " against ", "its target is a named hex, whoever holds it"},
};
// clang-format on

typedef struct {
    const Rules *rules;
    int32_t first_file[ANY_SCENARIO + 1]; /* by FileScope: the order of the first that counts */
    Text value;
} IgnoredKeySearch;

/* A file that sets every required key of [game], as a dump does, holds the rules of all games. */
static bool is_whole_rules(const Rules *rules, int32_t file)
{
    for (int32_t i = 0; i < GAME_KIND.field_count; i++)
        if (GAME_KIND.fields[i].fallback == REQUIRED &&
            location_of_key(&rules->game.about, GAME_KIND.fields[i].key).order < file)
            return false;
    return true;
}

static int32_t file_of(const Rules *rules, const RuleHeader *section)
{
    if (!section->source || is_whole_rules(rules, section->source->origin.order))
        return INT32_MAX;
    return section->source->origin.order;
}

/* The key's default asks for nothing, and nor does a 0 or a no; a unit may follow any of them. */
static bool has_meaningful_value(IgnoredKeySearch *search, const RuleHeader *rule,
                                 const Field *field)
{
    const char *const plain[] = {field->fallback ? field->fallback : "0", "0", "no"};
    text_clear(&search->value);
    field->type->write(search->rules, field, (const char *)rule + field->offset, &search->value);
    const char *value = text_string(&search->value);
    for (int32_t i = 0; i < COUNT_OF(plain); i++) {
        size_t length = strlen(plain[i]);
        if (strncmp(value, plain[i], length) == 0 && !value[length + strspn(value + length, "%s")])
            return false;
    }
    return true;
}

/* Why nothing reads the key of this rule, or NULL. */
static const char *why_key_is_ignored(const IgnoredKeySearch *search, KindId kind,
                                      const RuleHeader *rule, const char *key, int32_t file)
{
    for (const IgnoredKeys *row = IGNORED; row < IGNORED + COUNT_OF(IGNORED); row++)
        if (row->kind == kind && file >= search->first_file[row->files] &&
            row->context(search->rules, rule) &&
            (strstr(row->keys, line_of(" %s ", key).text) != NULL) != (*row->keys == '*'))
            return row->cause;
    return NULL;
}

static void warn_of_rule(IgnoredKeySearch *search, KindId kind, const RuleHeader *rule,
                         ErrorReport *report)
{
    for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
        const Field *field = &KINDS[kind]->fields[i];
        FileLocation origin = location_of_key(rule, field->key);
        bool written =
            origin.line != rule->source->origin.line || origin.order != rule->source->origin.order;
        const char *cause =
            written ? why_key_is_ignored(search, kind, rule, field->key, origin.order) : NULL;
        /* A new rule must give its required keys, read or not. */
        bool forced = field->fallback == REQUIRED && origin.order == rule->source->origin.order;
        if (cause && !forced && has_meaningful_value(search, rule, field))
            report_warning(report, origin, "'%s' does nothing in %s: %s", field->key,
                           section_title(kind, rule->id).text, cause);
    }
}

void warn_of_ignored_keys(const Rules *rules, ErrorReport *report)
{
    int32_t map = file_of(rules, &rules->map.about);
    IgnoredKeySearch search = {
        .rules = rules,
        .first_file = {
            [DRAWN_SCENARIO] = map, [ANY_SCENARIO] = file_of(rules, &rules->scenario.about)}};
    bool judged[KIND_COUNT] = {false};
    for (const IgnoredKeys *row = IGNORED; row < IGNORED + COUNT_OF(IGNORED); row++)
        judged[row->kind] |= search.first_file[row->files] != INT32_MAX;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t id = 0; judged[kind] && id < rules_count(rules, kind); id++)
            if (rules_header(rules, kind, id)->source)
                warn_of_rule(&search, kind, rules_header(rules, kind, id), report);
    text_free(&search.value);
}
