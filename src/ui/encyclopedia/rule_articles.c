#include "ui/encyclopedia/rule_articles.h"

#include "ui/encyclopedia/concept_articles.h"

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
    Prose *prose;
    const Rules *rules;
    int32_t pace;
    Topic topic;
} Article;

static void add_link(const Article *article, const char *label, KindId kind, int32_t id)
{
    if (id != NONE)
        prose_topics(article->prose, article->rules, label, kind, &(IdList){&id, 1, 1});
}

static void add_referrers(const Article *article, const char *label, KindId kind)
{
    links_add_referrers(&(Links){article->prose, article->rules, label, 0}, kind, article->topic);
    prose_end(article->prose);
}

static void add_effects(const Article *article, const Effects *effects)
{
    prose_effects(article->prose, article->rules, "Effects", effects);
}

static void add_look(const Article *article, const char *glyph, Tint colour)
{
    prose_label(article->prose, "On the map");
    prose_add(article->prose, tint_look(colour), "%s", glyph);
}

static void add_gift(const Article *article, const UnitRule *unit)
{
    static const char *const GIFTS[] = {"science", "gold", "production", "gear",
                                        "experience and full health for groups near by"};
    prose_fact(article->prose, "Earned by", "%s",
               unit->earned_by == EARNED_BY_BATTLE ? "slaying enemies" : "your cities");
    add_link(article, "Builds", KIND_IMPROVEMENT, unit->builds);
    if (unit->gift != GIFT_NONE)
        prose_fact(article->prose, "Or gives", "%d %s, times your era",
                   unit->gift == GIFT_RALLY ? unit->gift_amount
                                            : at_pace(unit->gift_amount, article->pace),
                   GIFTS[unit->gift]);
}

static Concept write_unit(const Article *article, const UnitRule *unit)
{
    Prose *prose = article->prose;
    prose_fact(prose, "On the map", "%s", unit_symbol(unit).text);
    add_link(article, "Type", KIND_GROUP_TYPE, unit->type);
    if (unit->type != NONE) {
        const TypeRule *type = &article->rules->types.items[unit->type];
        prose_fact(prose, "Strength", "%d each, in groups of %d", unit->strength,
                   unit->size == NONE ? type->size : unit->size);
        prose_effects(prose, article->rules, "As its type", &type->effects);
    }
    if (unit->range > 0)
        prose_fact(prose, "Range", "%d", unit->range);
    prose_fact(prose, "Moves", "%d, and sees %d", unit->moves, unit->sight);
    add_effects(article, &unit->effects);
    if (unit->gear != GEAR_NONE)
        prose_fact(prose, "Cost", "1 %s gear a soldier", GEAR_NAMES[unit->gear]);
    else if (unit->cost != NONE)
        prose_fact(prose, "Cost", "%d production", at_pace(unit->cost, article->pace));
    if (unit->citizens > 0)
        prose_fact(prose, "", "and %d citizen%s", unit->citizens, plural(unit->citizens));
    if (unit->type != NONE && unit->upkeep > 0)
        prose_fact(prose, "Upkeep", "%d gold a turn for the group", unit->upkeep);
    add_link(article, "Requires", KIND_TECH, unit->tech);
    add_link(article, "Only for", KIND_PEOPLE, unit->people);
    if (unit->role == ROLE_GREAT)
        add_gift(article, unit);
    static const Concept BY_ROLE[] = {CONCEPT_COMBAT, CONCEPT_FOG, CONCEPT_WORKERS, CONCEPT_CITIES,
                                      CONCEPT_GREAT_PEOPLE};
    return BY_ROLE[unit->role];
}

static Concept write_type(const Article *article, const TypeRule *type)
{
    Prose *prose = article->prose;
    prose_fact(prose, "Full group", "%d", type->size);
    add_effects(article, &type->effects);
    Links counters = {prose, article->rules, "Countered by", 0};
    for (TypeId other = 0; other < article->rules->types.count; other++)
        if (effects_total(&article->rules->types.items[other].effects, EFFECT_AGAINST,
                          article->topic.id) > 0)
            links_add(&counters, KIND_GROUP_TYPE, other);
    prose_fact(prose, "Cities", "%s", type->takes_cities ? "can take them" : "cannot take them");
    prose_fact(prose, "Terrain", "%s",
               type->naval         ? "water only"
               : type->takes_cover ? "shelters it"
                                   : "gives it no shelter");
    if (type->needs_horses)
        prose_fact(prose, "Requires", "an extractor on horses");
    add_referrers(article, "Units", KIND_UNIT);
    return CONCEPT_GROUPS;
}

static Concept write_promotion(const Article *article, const PromotionRule *promotion)
{
    add_effects(article, &promotion->effects);
    prose_topics(article->prose, article->rules, "For", KIND_GROUP_TYPE, &promotion->types);
    if (promotion->types.count == 0)
        prose_fact(article->prose, "For", "any group");
    add_link(article, "Requires", KIND_PROMOTION, promotion->needs);
    add_referrers(article, "Leads to", KIND_PROMOTION);
    return CONCEPT_GROUPS;
}

static Concept write_building(const Article *article, const BuildingRule *building)
{
    Prose *prose = article->prose;
    add_effects(article, &building->effects);
    prose_fact(prose, "Cost", "%d production", at_pace(building->cost, article->pace));
    if (building->upkeep > 0)
        prose_fact(prose, "Upkeep", "%d gold a turn", building->upkeep);
    add_link(article, "Requires", KIND_TECH, building->tech);
    add_link(article, "Built after", KIND_BUILDING, building->needs);
    if (building->coastal)
        prose_fact(prose, "Where", "in a city by the sea");
    if (building->unique)
        prose_fact(prose, "Limit", "one in a realm, and it cannot be rushed");
    add_referrers(article, "Leads to", KIND_BUILDING);
    EffectSet kinds = building->effects.kinds;
    EffectSet chain =
        effect_bit(EFFECT_IRON_WORK) | effect_bit(EFFECT_LEATHER_WORK) | effect_bit(EFFECT_EQUIP);
    if (kinds & effect_bit(EFFECT_BEACON))
        return CONCEPT_VICTORY;
    return kinds & chain ? CONCEPT_GEAR : CONCEPT_CITIES;
}

static Concept write_tech(const Article *article, const TechRule *tech)
{
    prose_unlocks(article->prose, article->rules, "Unlocks", article->topic.id);
    add_effects(article, &tech->effects);
    prose_fact(article->prose, "Cost", "%d science", at_pace(tech->cost, article->pace));
    prose_fact(article->prose, "Era", "%s", era_name(article->rules, tech->era));
    prose_topics(article->prose, article->rules, "Requires", KIND_TECH, &tech->needs);
    add_referrers(article, "Leads to", KIND_TECH);
    add_referrers(article, "Known by", KIND_PEOPLE);
    return CONCEPT_RESEARCH;
}

static Concept write_terrain(const Article *article, const TerrainRule *terrain)
{
    Prose *prose = article->prose;
    add_look(article, terrain->glyph, terrain->colour);
    prose_fact(prose, "Yields", "%s", yields_line(terrain->yields).text);
    if (terrain->impassable)
        prose_fact(prose, "Move cost", "impassable");
    else
        prose_fact(prose, "Move cost", "%d%s", terrain->move_cost,
                   terrain->water ? ", for ships and embarked pieces" : "");
    if (terrain->defence)
        prose_fact(prose, "Defence", "%+d%%", terrain->defence);
    if (terrain->elevation > 0)
        prose_fact(prose, "Sight", "sees further, and over lower ground");
    if (terrain->height > 0)
        prose_fact(prose, terrain->elevation > 0 ? "" : "Sight", "hides what lies behind it");
    add_referrers(article, "Resources", KIND_RESOURCE);
    add_referrers(article, "Improvements", KIND_IMPROVEMENT);
    return CONCEPT_MOVEMENT;
}

static Concept write_resource(const Article *article, const ResourceRule *resource)
{
    static const char *const SUPPLIES[] = {"iron gear", "leather gear", "mounted units"};
    Prose *prose = article->prose;
    add_look(article, resource->symbol, resource->colour);
    prose_fact(prose, "Adds", "%s", yields_line(resource->yields).text);
    if (resource->supplies != SUPPLY_NONE)
        prose_fact(prose, "Needed for", "%s", SUPPLIES[resource->supplies]);
    if (resource->deposit.high > 0)
        prose_fact(prose, "Runs out", "after %d to %d gear", resource->deposit.low,
                   resource->deposit.high);
    add_referrers(article, "Extractor", KIND_IMPROVEMENT);
    prose_topics(prose, article->rules, "Found on", KIND_TERRAIN, &resource->terrains);
    return resource->supplies == SUPPLY_NONE ? CONCEPT_WORKERS : CONCEPT_GEAR;
}

static Concept write_improvement(const Article *article, const ImprovementRule *improvement)
{
    Prose *prose = article->prose;
    add_look(article, improvement->glyph, improvement->colour);
    prose_fact(prose, "Adds", "%s", yields_line(improvement->yields).text);
    if (improvement->defence)
        prose_fact(prose, "Defence", "%+d%%", improvement->defence);
    prose_topics(prose, article->rules, "Built on", KIND_TERRAIN, &improvement->terrains);
    prose_topics(prose, article->rules, "Extracts", KIND_RESOURCE, &improvement->resources);
    bool makes_gear = false;
    EACH_ID (resource, improvement->resources) {
        Supply supply = article->rules->resources.items[resource].supplies;
        makes_gear |= supply == SUPPLY_IRON || supply == SUPPLY_HIDES;
    }
    if (makes_gear)
        prose_fact(prose, "", "enough for %s gear a turn",
                   decimal_line(improvement->extraction, 2).text);
    if (!improvement->great)
        prose_fact(prose, "Takes", "%s", work_line(improvement->turns, article->pace).text);
    add_referrers(article, "Built by", KIND_UNIT);
    add_link(article, "Requires", KIND_TECH, improvement->tech);
    return improvement->great ? CONCEPT_GREAT_PEOPLE : CONCEPT_WORKERS;
}

static Concept write_relic(const Article *article, const RelicRule *relic)
{
    add_effects(article, &relic->effects);
    if (relic->era > 1)
        prose_fact(article->prose, "Found from", "%s", era_name(article->rules, relic->era));
    return CONCEPT_RELICS;
}

static Concept write_people(const Article *article, const PeopleRule *people)
{
    add_effects(article, &people->effects);
    prose_topics(article->prose, article->rules, "Starts with", KIND_TECH, &people->techs);
    add_referrers(article, "Own units", KIND_UNIT);
    return CONCEPT_BASICS;
}

static void add_attack(const Article *article, const AttackRule *attack)
{
    static const char *const TARGETS[] = {
        "the nearest group", "the nearest city", "the city nearest its home",
        "an extractor",      "a capital",        "a Beacon",
        "a set place"};
    Prose *prose = article->prose;
    const Rules *rules = article->rules;
    prose_heading(prose, attack->about.name);
    prose_say(prose, LOOK_PLAIN, "%s", attack->about.description);
    if (attack->trigger == TRIGGER_ALWAYS)
        prose_fact(prose, "When", "%s, from turn %d", attack->repeat ? "again and again" : "once",
                   at_pace(attack->delay, article->pace) / rules->game.turn_length + 1);
    prose_fact(prose, "Marches on", "%s", TARGETS[attack->target.kind]);
    if (attack->soldiers == ALL_SOLDIERS)
        prose_fact(prose, "Soldiers", "all that are idle");
    else
        prose_fact(prose, "Soldiers", "at least %d", attack->soldiers);
    if (attack->repeat && attack->growth > 0)
        prose_fact(prose, "", "and %d more each time", attack->growth);
    Links types = {prose, rules, "Groups", 0};
    for (TypeId type = 0; type < rules->types.count && !attack->groups.mixed; type++)
        if (attack->groups.counts[type] > 0)
            links_add(&types, KIND_GROUP_TYPE, type);
}

static Concept write_warlord(const Article *article, const WarlordRule *warlord)
{
    const Rules *rules = article->rules;
    EquipRates equip = equip_rates_of(rules, NONE, (WarlordId)(warlord - rules->warlords.items));
    prose_fact(article->prose, "Army", "%s", army_mode_name(equip.army));
    Line iron = line_of("iron %s", rate_line(rules, equip.rates[GEAR_IRON]).text);
    Line leather = line_of("leather %s", rate_line(rules, equip.rates[GEAR_LEATHER]).text);
    if (equip.army == ARMY_IRON_ONLY || equip.army == ARMY_LEATHER_ONLY)
        prose_fact(article->prose, "Equips", "%s",
                   equip.army == ARMY_IRON_ONLY ? iron.text : leather.text);
    else
        prose_fact(article->prose, "Equips", "%s, %s", iron.text, leather.text);
    if (warlord->quickest > 100)
        prose_fact(article->prose, "At most", "%d%% of that, with gear to spare",
                   warlord->quickest);
    prose_topics(article->prose, rules, "Posts", KIND_GROUP_TYPE, &warlord->post_types);
    prose_topics(article->prose, rules, "Learns first", KIND_TECH, &warlord->techs);
    EACH_ID (attack, warlord->attacks)
        add_attack(article, &rules->attacks.items[attack]);
    return CONCEPT_WAVES;
}

static Concept write_difficulty(const Article *article, const DifficultyRule *difficulty)
{
    prose_effects(article->prose, article->rules, "You", &difficulty->effects);
    prose_effects(article->prose, article->rules, "Rivals", &difficulty->rival_effects);
    if (difficulty->effects.count + difficulty->rival_effects.count == 0)
        prose_fact(article->prose, "Bonuses", "none, for you or your rivals");
    prose_fact(article->prose, "Camps", "%d%%", difficulty->camps);
    prose_fact(article->prose, "Score", "%d%%", difficulty->score);
    return CONCEPT_WAVES;
}

static Concept write_size(const Article *article, const SizeRule *size)
{
    prose_fact(article->prose, "Map", "%d by %d hexes", size->width, size->height);
    prose_fact(article->prose, "Realms", "%d", size->civs);
    prose_fact(article->prose, "Length", "%d turns", size->turns);
    prose_fact(article->prose, "Costs", "%d%%", size->pace);
    add_effects(article, &size->effects);
    return CONCEPT_VICTORY;
}

/* Returns the concept that explains it. */
static Concept write_rule(const Article *article, const void *rule)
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
        return write_relic(article, rule);
    case KIND_PEOPLE:
        return write_people(article, rule);
    case KIND_WARLORD:
        return write_warlord(article, rule);
    case KIND_DIFFICULTY:
        return write_difficulty(article, rule);
    case KIND_SIZE:
        return write_size(article, rule);
    default:
        return CONCEPT_BASICS;
    }
}

Concept article_write(Prose *prose, const Rules *rules, int32_t pace, Topic topic)
{
    if (topic.kind == KIND_CONCEPT) {
        concept_write(prose, rules, pace, (Concept)topic.id);
        return (Concept)topic.id;
    }
    const About *about = rules_about(rules, topic.kind, topic.id);
    prose_say(prose, LOOK_PLAIN, "%s", about->description);
    prose_gap(prose);
    Concept concept = write_rule(&(Article){prose, rules, pace, topic}, about);
    prose_end(prose);
    return concept;
}
