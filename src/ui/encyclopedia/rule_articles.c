#include "ui/encyclopedia/rule_articles.h"

#include "text/tribe_text.h"
#include "text/victory_text.h"
#include "ui/encyclopedia/concept_articles.h"
#include "ui/encyclopedia/relic_articles.h"
#include "ui/encyclopedia/run_articles.h"

/* "2 food, 1 gold", or "nothing". */
static Line yields_line(Yields yields)
{
    Line line = {""};
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        if (yields.of[yield])
            line = line_of("%s%s%d %s", line.text, *line.text ? ", " : "", yields.of[yield],
                           YIELD_NAMES[yield]);
    return *line.text ? line : line_of("nothing");
}

typedef struct {
    RichText *rich;
    const Rules *rules;
    int32_t pace;
    ArticleId topic;
} ArticleWriter;

static void add_link(const ArticleWriter *article, const char *label, KindId kind, int32_t id)
{
    if (id != NONE)
        rich_text_topics(article->rich, article->rules, label, kind, &(IdList){&id, 1, 1});
}

static void add_referrers(const ArticleWriter *article, const char *label, KindId kind)
{
    links_add_referrers(&(LinkList){article->rich, article->rules, label, 0}, kind, article->topic);
    rich_text_end(article->rich);
}

static void add_effects(const ArticleWriter *article, const Effects *effects)
{
    rich_text_effects(article->rich, article->rules, "Effects", effects);
}

static void add_map_symbol(const ArticleWriter *article, const char *glyph, Tint colour)
{
    rich_text_label(article->rich, "On the map");
    rich_text_add(article->rich, tint_look(colour), "%s", glyph);
}

static void add_gift(const ArticleWriter *article, const UnitRule *unit)
{
    static const char *const GIFTS[] = {"science", "gold", "production", "gear",
                                        "experience and full health for groups near by"};
    rich_text_fact(article->rich, "Earned by", "%s",
                   unit->earned_by == EARNED_BY_BATTLE ? "slaying enemies" : "your cities");
    add_link(article, "Builds", KIND_IMPROVEMENT, unit->builds);
    if (unit->gift != GIFT_NONE)
        rich_text_fact(article->rich, "Or gives", "%d %s, times your era",
                       unit->gift == GIFT_RALLY ? unit->gift_amount
                                                : at_pace(unit->gift_amount, article->pace),
                       GIFTS[unit->gift]);
}

static Concept write_unit(const ArticleWriter *article, const UnitRule *unit)
{
    RichText *rich = article->rich;
    const char *word = unit->type == NONE || unit->role == ROLE_SCOUT
                           ? ""
                           : article->rules->types.items[unit->type].symbol;
    rich_text_fact(rich, "On the map", "%s%s%s", unit_symbol(unit).text, *word ? "; painted, " : "",
                   word);
    add_link(article, "Type", KIND_GROUP_TYPE, unit->type);
    if (unit->type != NONE) {
        const TypeRule *type = &article->rules->types.items[unit->type];
        rich_text_fact(rich, "Strength", "%d each, in groups of %d", unit->strength,
                       unit->size == NONE ? type->size : unit->size);
        rich_text_effects(rich, article->rules, "As its type", &type->effects);
    }
    if (unit->range > 0)
        rich_text_fact(rich, "Range", "%d", unit->range);
    rich_text_fact(rich, "Moves", "%d, and sees %d", unit->moves, unit->sight);
    add_effects(article, &unit->effects);
    if (unit->gear != GEAR_NONE)
        rich_text_fact(rich, "Cost", "1 %s gear a soldier", GEAR_NAMES[unit->gear]);
    else if (unit->cost != NONE)
        rich_text_fact(rich, "Cost", "%d production", at_pace(unit->cost, article->pace));
    if (unit->citizens > 0)
        rich_text_fact(rich, "", "and %d citizen%s", unit->citizens, plural(unit->citizens));
    if (unit->type != NONE && unit->upkeep > 0)
        rich_text_fact(rich, "Upkeep", "%d gold a turn for the group", unit->upkeep);
    add_link(article, "Requires", KIND_TECH, unit->tech);
    add_link(article, "Only for", KIND_PEOPLE, unit->people);
    add_referrers(article, "Raised by", KIND_TRIBE);
    if (unit->role == ROLE_GREAT)
        add_gift(article, unit);
    static const Concept BY_ROLE[] = {CONCEPT_COMBAT, CONCEPT_FOG, CONCEPT_WORKERS, CONCEPT_CITIES,
                                      CONCEPT_GREAT_PEOPLE};
    return BY_ROLE[unit->role];
}

static Concept write_type(const ArticleWriter *article, const TypeRule *type)
{
    RichText *rich = article->rich;
    rich_text_fact(rich, "Full group", "%d", type->size);
    add_effects(article, &type->effects);
    LinkList counters = {rich, article->rules, "Countered by", 0};
    for (TypeId other = 0; other < article->rules->types.count; other++)
        if (effects_total(&article->rules->types.items[other].effects, EFFECT_AGAINST,
                          article->topic.id) > 0)
            links_add(&counters, KIND_GROUP_TYPE, other);
    rich_text_fact(rich, "Cities", "%s", type->takes_cities ? "can take them" : "cannot take them");
    rich_text_fact(rich, "Terrain", "%s",
                   type->naval         ? "water only"
                   : type->takes_cover ? "shelters it"
                                       : "gives it no shelter");
    if (type->needs_horses)
        rich_text_fact(rich, "Requires", "an extractor on horses");
    add_referrers(article, "Units", KIND_UNIT);
    return CONCEPT_GROUPS;
}

static Concept write_promotion(const ArticleWriter *article, const PromotionRule *promotion)
{
    add_effects(article, &promotion->effects);
    rich_text_topics(article->rich, article->rules, "For", KIND_GROUP_TYPE, &promotion->types);
    if (promotion->types.count == 0)
        rich_text_fact(article->rich, "For", "any group");
    add_link(article, "Requires", KIND_PROMOTION, promotion->needs);
    add_referrers(article, "Leads to", KIND_PROMOTION);
    return CONCEPT_GROUPS;
}

static Concept write_building(const ArticleWriter *article, const BuildingRule *building)
{
    RichText *rich = article->rich;
    add_effects(article, &building->effects);
    rich_text_fact(rich, "Cost", "%d production", at_pace(building->cost, article->pace));
    if (building->upkeep > 0)
        rich_text_fact(rich, "Upkeep", "%d gold a turn", building->upkeep);
    add_link(article, "Requires", KIND_TECH, building->tech);
    add_link(article, "Built after", KIND_BUILDING, building->needs);
    if (building->coastal)
        rich_text_fact(rich, "Where", "in a city by the sea");
    if (building->towers > 0)
        rich_text_fact(rich, "Needs", "%s while it is built",
                       count_line(building->towers, "watchtower").text);
    if (building->unique)
        rich_text_fact(rich, "Limit", "one in a realm, and it cannot be rushed");
    add_referrers(article, "Leads to", KIND_BUILDING);
    EffectSet kinds = building->effects.kinds;
    EffectSet chain =
        effect_bit(EFFECT_IRON_WORK) | effect_bit(EFFECT_LEATHER_WORK) | effect_bit(EFFECT_EQUIP);
    if (building->stage_of != NONE)
        return CONCEPT_VICTORY;
    return kinds & chain ? CONCEPT_GEAR : CONCEPT_CITIES;
}

static Concept write_tech(const ArticleWriter *article, const TechRule *tech)
{
    rich_text_unlocks(article->rich, article->rules, "Unlocks", article->topic.id);
    add_effects(article, &tech->effects);
    rich_text_fact(article->rich, "Cost", "%d science", at_pace(tech->cost, article->pace));
    rich_text_fact(article->rich, "Era", "%s", era_name(article->rules, tech->era));
    rich_text_topics(article->rich, article->rules, "Requires", KIND_TECH, &tech->needs);
    add_referrers(article, "Leads to", KIND_TECH);
    add_referrers(article, "Known by", KIND_PEOPLE);
    return CONCEPT_RESEARCH;
}

static Concept write_terrain(const ArticleWriter *article, const TerrainRule *terrain)
{
    RichText *rich = article->rich;
    add_map_symbol(article, terrain->glyph, terrain->colour);
    rich_text_fact(rich, "Yields", "%s", yields_line(terrain->yields).text);
    if (terrain->impassable)
        rich_text_fact(rich, "Move cost", "impassable");
    else
        rich_text_fact(rich, "Move cost", "%d%s", terrain->move_cost,
                       terrain->water ? ", for ships and embarked pieces" : "");
    if (terrain->defence)
        rich_text_fact(rich, "Defence", "%+d%%", terrain->defence);
    if (terrain->wounds > 0)
        rich_text_fact(rich, "Wounds", "%d%% a turn, and no healing", terrain->wounds);
    if (terrain->elevation > 0)
        rich_text_fact(rich, "Sight", "sees further, and over lower ground");
    if (terrain->height > 0)
        rich_text_fact(rich, terrain->elevation > 0 ? "" : "Sight", "hides what lies behind it");
    add_referrers(article, "Resources", KIND_RESOURCE);
    add_referrers(article, "Improvements", KIND_IMPROVEMENT);
    return CONCEPT_MOVEMENT;
}

static Concept write_resource(const ArticleWriter *article, const ResourceRule *resource)
{
    static const char *const SUPPLIES[] = {"iron gear", "leather gear", "mounted units"};
    RichText *rich = article->rich;
    add_map_symbol(article, resource->symbol, resource->colour);
    rich_text_fact(rich, "Adds", "%s", yields_line(resource->yields).text);
    if (resource->supplies != SUPPLY_NONE)
        rich_text_fact(rich, "Needed for", "%s", SUPPLIES[resource->supplies]);
    if (resource->deposit.high > 0)
        rich_text_fact(rich, "Runs out", "after %d to %d gear", resource->deposit.low,
                       resource->deposit.high);
    add_referrers(article, "Extractor", KIND_IMPROVEMENT);
    rich_text_topics(rich, article->rules, "Found on", KIND_TERRAIN, &resource->terrains);
    return resource->supplies == SUPPLY_NONE ? CONCEPT_WORKERS : CONCEPT_GEAR;
}

static Concept write_improvement(const ArticleWriter *article, const ImprovementRule *improvement)
{
    RichText *rich = article->rich;
    add_map_symbol(article, improvement->glyph, improvement->colour);
    rich_text_fact(rich, "Adds", "%s", yields_line(improvement->yields).text);
    if (improvement->defence)
        rich_text_fact(rich, "Defence", "%+d%%", improvement->defence);
    rich_text_topics(rich, article->rules, "Built on", KIND_TERRAIN, &improvement->terrains);
    rich_text_topics(rich, article->rules, "Extracts", KIND_RESOURCE, &improvement->resources);
    bool makes_gear = false;
    EACH_ID (resource, improvement->resources) {
        Supply supply = article->rules->resources.items[resource].supplies;
        makes_gear |= supply == SUPPLY_IRON || supply == SUPPLY_HIDES;
    }
    if (makes_gear)
        rich_text_fact(rich, "", "enough for %s gear a turn",
                       decimal_line(improvement->extraction, 2).text);
    if (!improvement->great)
        rich_text_fact(rich, "Takes", "%s", work_line(improvement->turns, article->pace).text);
    if (makes_gear)
        rich_text_fact(rich, "Rebuilt in", "%s",
                       work_line(rebuild_turns(article->rules, improvement), article->pace).text);
    add_referrers(article, "Built by", KIND_UNIT);
    add_link(article, "Requires", KIND_TECH, improvement->tech);
    return improvement->great ? CONCEPT_GREAT_PEOPLE : CONCEPT_WORKERS;
}

static Concept write_people(const ArticleWriter *article, const PeopleRule *people)
{
    rich_text_powers(article->rich, article->rules, "Effects", article->topic);
    LinkList start = {article->rich, article->rules, "Starts with", 0};
    EACH_ID (tech, people->techs)
        links_add(&start, KIND_TECH, tech);
    EACH_ID (unit, people->units)
        links_add(&start, KIND_UNIT, unit);
    EACH_ID (building, people->buildings)
        links_add(&start, KIND_BUILDING, building);
    if (people->gold > 0)
        rich_text_fact(article->rich, start.count++ ? "" : start.label, "%d more gold",
                       people->gold);
    if (people->iron_gear > 0)
        rich_text_fact(article->rich, start.count++ ? "" : start.label, "%d iron gear",
                       people->iron_gear);
    add_link(article, "Drawn to", KIND_FAMILY, people->family);
    add_referrers(article, "Own units", KIND_UNIT);
    return CONCEPT_BASICS;
}

static void add_attack(const ArticleWriter *article, const AttackRule *attack)
{
    static const char *const TARGETS[] = {
        "the nearest group", "the nearest city", "the city nearest its home",
        "an extractor",      "a capital",        "a claim to victory",
        "a set place"};
    RichText *rich = article->rich;
    const Rules *rules = article->rules;
    rich_text_heading(rich, attack->about.name);
    rich_text_paragraph(rich, LOOK_PLAIN, "%s", attack->about.description);
    if (attack->trigger == TRIGGER_ALWAYS)
        rich_text_fact(rich, "When", "%s, from turn %d",
                       attack->repeat ? "again and again" : "once",
                       at_pace(attack->delay, article->pace) / rules->game.turn_length + 1);
    rich_text_fact(rich, "Marches on", "%s", TARGETS[attack->target.kind]);
    if (attack->soldiers == ALL_SOLDIERS)
        rich_text_fact(rich, "Soldiers", "all that are idle");
    else
        rich_text_fact(rich, "Soldiers", "at least %d", attack->soldiers);
    if (attack->repeat && attack->growth > 0)
        rich_text_fact(rich, "", "and %d more each time", attack->growth);
    LinkList types = {rich, rules, "Groups", 0};
    for (TypeId type = 0; type < rules->types.count && !attack->groups.mixed; type++)
        if (attack->groups.counts[type] > 0)
            links_add(&types, KIND_GROUP_TYPE, type);
}

static Concept write_warlord(const ArticleWriter *article, const WarlordRule *warlord)
{
    const Rules *rules = article->rules;
    EquipRates equip = equip_rates_of(rules, NONE, (WarlordId)(warlord - rules->warlords.items));
    rich_text_fact(article->rich, "Army", "%s", army_mode_name(equip.army));
    Line iron = line_of("iron %s", rate_line(rules, equip.rates[GEAR_IRON]).text);
    Line leather = line_of("leather %s", rate_line(rules, equip.rates[GEAR_LEATHER]).text);
    if (equip.army == ARMY_IRON_ONLY || equip.army == ARMY_LEATHER_ONLY)
        rich_text_fact(article->rich, "Equips", "%s",
                       equip.army == ARMY_IRON_ONLY ? iron.text : leather.text);
    else
        rich_text_fact(article->rich, "Equips", "%s, %s", iron.text, leather.text);
    if (warlord->quickest > 100)
        rich_text_fact(article->rich, "At most", "%d%% of that, with gear to spare",
                       warlord->quickest);
    rich_text_topics(article->rich, rules, "Posts", KIND_GROUP_TYPE, &warlord->post_types);
    rich_text_topics(article->rich, rules, "Learns first", KIND_TECH, &warlord->techs);
    EACH_ID (attack, warlord->attacks)
        add_attack(article, &rules->attacks.items[attack]);
    EACH_ID (attack, warlord->as_nearest)
        add_attack(article, &rules->attacks.items[attack]);
    return CONCEPT_WAVES;
}

static void add_tribe_prices(const ArticleWriter *article, const TribeRule *tribe)
{
    RichText *rich = article->rich;
    if (tribe->ransom > 0)
        rich_text_fact(rich, "Ransom", "%s gold for each point of a prisoner's cost",
                       decimal_line(tribe->ransom, 2).text);
    else
        rich_text_fact(rich, "Ransom", "gives no prisoner back");
    if (tribe->hire > 0)
        rich_text_fact(rich, "Hire", "%d gold, times the era", at_pace(tribe->hire, article->pace));
    else
        rich_text_fact(rich, "Hire", "serves no one");
}

static Concept write_tribe(const ArticleWriter *article, const TribeRule *tribe)
{
    RichText *rich = article->rich;
    const Rules *rules = article->rules;
    LinkList units = {rich, rules, "Raises", 0};
    for (UnitId unit = 0; unit < rules->units.count; unit++)
        if (id_list_has(&tribe->roster, unit))
            links_add(&units, KIND_UNIT, unit);
    add_effects(article, &tribe->effects);
    rich_text_fact(rich, "Weighs", "%s", goal_weights_line(tribe).text);
    rich_text_topics(rich, rules, "Covets", KIND_RESOURCE, &tribe->covets);
    rich_text_topics(rich, rules, "At home in", KIND_TERRAIN, &tribe->terrains);
    rich_text_fact(rich, "Ships", "%d%% of what a camp by the sea raises%s",
                   tribe->naval_chance == NONE ? rules->barbarians.naval_chance
                                               : tribe->naval_chance,
                   tribe->coastal ? "; it camps nowhere else" : "");
    if (tribe->sack_citizens > 0)
        rich_text_fact(rich, "In a sack", "carries off %s",
                       count_line(tribe->sack_citizens, "citizen").text);
    add_tribe_prices(article, tribe);
    if (tribe->chieftains.count > 0)
        rich_text_label(rich, "Chieftains");
    for (int32_t i = 0; i < tribe->chieftains.count; i++)
        rich_text_add(rich, LOOK_PLAIN, "%s%s", i ? ", " : "", tribe->chieftains.items[i]);
    return CONCEPT_TRIBES;
}

static Concept write_skill(const ArticleWriter *article, const SkillRule *skill)
{
    RichText *rich = article->rich;
    rich_text_fact(rich, "Effort", "%s for each group in a battle%s",
                   count_line(skill->effort, "plan").text,
                   skill->follows_up ? ", and again after a kill" : "");
    rich_text_fact(rich, "Foresight", "allows for %d%% of your reply", skill->foresight);
    rich_text_fact(rich, "Memory", "%s, of an enemy out of sight",
                   count_line(skill->memory, "turn").text);
    rich_text_fact(rich, "Aggression", "%d%%%s", skill->aggression,
                   skill->aggression ? "" : ": attacks no other civilization");
    rich_text_fact(rich, "Massing", "%d%%", skill->massing);
    rich_text_fact(rich, "Prudence", "%d%%%s", skill->prudence,
                   skill->prudence ? "" : ": never turns back from bad odds");
    LinkList difficulties = {rich, article->rules, "Rivals on", 0};
    for (DifficultyId id = 0; id < article->rules->difficulties.count; id++)
        if (article->rules->difficulties.items[id].rival_skill == article->topic.id)
            links_add(&difficulties, KIND_DIFFICULTY, id);
    return CONCEPT_WAVES;
}

static Concept write_difficulty(const ArticleWriter *article, const DifficultyRule *difficulty)
{
    links_add(&(LinkList){article->rich, article->rules, "Rivals' skill", 0}, KIND_SKILL,
              difficulty->rival_skill);
    rich_text_effects(article->rich, article->rules, "You", &difficulty->effects);
    rich_text_effects(article->rich, article->rules, "Rivals", &difficulty->rival_effects);
    if (difficulty->effects.count + difficulty->rival_effects.count == 0)
        rich_text_fact(article->rich, "Bonuses", "none, for you or your rivals");
    rich_text_fact(article->rich, "Camps", "%d%%", difficulty->camps);
    rich_text_fact(article->rich, "Score", "%d%%", difficulty->score);
    return CONCEPT_WAVES;
}

static Concept write_size(const ArticleWriter *article, const SizeRule *size)
{
    rich_text_fact(article->rich, "Map", "%d by %d hexes", size->width, size->height);
    rich_text_fact(article->rich, "Realms", "%d", size->civs);
    rich_text_fact(article->rich, "Length", "%d turns", size->turns);
    rich_text_fact(article->rich, "Costs", "%d%%", size->pace);
    add_effects(article, &size->effects);
    return CONCEPT_VICTORY;
}

static Concept write_victory(const ArticleWriter *article, const VictoryRule *victory)
{
    rich_text_fact(article->rich, "Needs", "%s",
                   victory_needs_line(article->rules, article->topic.id).text);
    LinkList stages = {article->rich, article->rules, "Stages", 0};
    for (BuildingId id = 0; id < article->rules->buildings.count; id++)
        if (victory_needs(victory, NEED_WONDER) &&
            article->rules->buildings.items[id].stage_of != NONE)
            links_add(&stages, KIND_BUILDING, id);
    rich_text_fact(article->rich, "Score", "%d", victory->score);
    return CONCEPT_VICTORY;
}

/* Returns the concept that explains the rule. */
static Concept write_rule(const ArticleWriter *article, const void *rule)
{
    switch (article->topic.kind) {
    case KIND_UNIT:
        return write_unit(article, rule);
    case KIND_GROUP_TYPE:
        return write_type(article, rule);
    case KIND_PROMOTION:
        return write_promotion(article, rule);
    case KIND_BUILDING:
        return write_building(article, rule);
    case KIND_TECH:
        return write_tech(article, rule);
    case KIND_TERRAIN:
        return write_terrain(article, rule);
    case KIND_RESOURCE:
        return write_resource(article, rule);
    case KIND_IMPROVEMENT:
        return write_improvement(article, rule);
    case KIND_RELIC:
        return write_relic(article->rich, article->rules, article->topic.id);
    case KIND_FAMILY:
        return write_family(article->rich, article->rules, article->topic.id);
    case KIND_PEOPLE:
        return write_people(article, rule);
    case KIND_WARLORD:
        return write_warlord(article, rule);
    case KIND_TRIBE:
        return write_tribe(article, rule);
    case KIND_SKILL:
        return write_skill(article, rule);
    case KIND_DIFFICULTY:
        return write_difficulty(article, rule);
    case KIND_EVENT:
        return write_dilemma(article->rich, article->rules, rule);
    case KIND_AMBITION:
        return write_ambition_rule(article->rich, article->rules, rule);
    case KIND_OMEN:
        return write_omen(article->rich, article->rules, rule);
    case KIND_TWIST:
        return write_twist(article->rich, article->rules, rule);
    case KIND_VICTORY:
        return write_victory(article, rule);
    case KIND_SIZE:
        return write_size(article, rule);
    default:
        return CONCEPT_BASICS;
    }
}

Concept article_write(RichText *rich, const Rules *rules, int32_t pace, ArticleId topic)
{
    if (topic.kind == KIND_CONCEPT) {
        concept_write(rich, rules, pace, (Concept)topic.id);
        return (Concept)topic.id;
    }
    const RuleHeader *about = rules_header(rules, topic.kind, topic.id);
    rich_text_paragraph(rich, LOOK_PLAIN, "%s", about->description);
    rich_text_gap(rich);
    Concept concept = write_rule(&(ArticleWriter){rich, rules, pace, topic}, about);
    rich_text_end(rich);
    return concept;
}
