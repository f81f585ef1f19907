#include "ui/encyclopedia/topics.h"

#include "text/card_text.h"

#include "ui/encyclopedia/concept_articles.h"

#include <string.h>

const Chapter CHAPTERS[CHAPTER_COUNT] = {
    {KIND_CONCEPT, "Concepts", "concept"},
    {KIND_VICTORY, "Victories", "victory"},
    {KIND_UNIT, "Units", "unit"},
    {KIND_GROUP_TYPE, "Group types", "group type"},
    {KIND_PROMOTION, "Promotions", "promotion"},
    {KIND_BUILDING, "Buildings", "building"},
    {KIND_TECH, "Techs", "tech"},
    {KIND_TERRAIN, "Terrain", "terrain"},
    {KIND_RESOURCE, "Resources", "resource"},
    {KIND_IMPROVEMENT, "Improvements", "improvement"},
    {KIND_RELIC, "Relics", "relic"},
    {KIND_FAMILY, "Families", "family of relics"},
    {KIND_AMBITION, "Ambitions", "ambition"},
    {KIND_EVENT, "Events", "event"},
    {KIND_PEOPLE, "Peoples", "people"},
    {KIND_WARLORD, "Warlords", "warlord"},
    {KIND_TRIBE, "Tribes", "tribe"},
    {KIND_SKILL, "Skills", "skill"},
    {KIND_DIFFICULTY, "Difficulties", "difficulty"},
    {KIND_OMEN, "Omens", "omen"},
    {KIND_TWIST, "Twists", "twist"},
    {KIND_SIZE, "Sizes", "size"},
    {KIND_MAP_TYPE, "Maps", "map"},
};

int32_t chapter_of(KindId kind)
{
    for (int32_t i = 0; i < CHAPTER_COUNT; i++)
        if (CHAPTERS[i].kind == kind)
            return i;
    return NONE;
}

int32_t topic_count(const Rules *rules, KindId kind)
{
    return kind == KIND_CONCEPT ? CONCEPT_COUNT : rules_count(rules, kind);
}

const char *topic_name(const Rules *rules, ArticleId topic)
{
    return topic.kind == KIND_CONCEPT ? concept_name((Concept)topic.id)
                                      : rules_header(rules, topic.kind, topic.id)->name;
}

Line rate_line(const Rules *rules, Duration interval)
{
    int64_t hundredths = ((int64_t)rules->game.turn_length * 100 + interval / 2) / interval;
    return line_of("%s a turn", decimal_line(hundredths, 2).text);
}

Line work_line(int32_t turns, int32_t pace)
{
    return count_line(divide_up(at_pace(100 * turns, pace), 100), "turn");
}

const char *army_mode_name(ArmyMode mode)
{
    static const char *const NAMES[ARMY_MODE_COUNT] = {"Iron, then leather", "Iron only",
                                                       "Leather only", "Iron and leather"};
    return NAMES[mode];
}

const char *era_name(const Rules *rules, int32_t era)
{
    return era <= rules->game.eras.count ? rules->game.eras.items[era - 1] : "Later ages";
}

void rich_text_topic(RichText *rich, const Rules *rules, ArticleId topic)
{
    rich_text_link(rich, topic, topic_name(rules, topic));
}

void links_add(LinkList *links, KindId kind, int32_t id)
{
    if (links->count++ == 0)
        rich_text_label(links->rich, links->label);
    else
        rich_text_add(links->rich, LOOK_PLAIN, ", ");
    rich_text_topic(links->rich, links->rules, (ArticleId){kind, id});
    PeopleId people = kind == KIND_UNIT ? links->rules->units.items[id].people : NONE;
    if (people != NONE && links->names_peoples)
        rich_text_add(links->rich, LOOK_FAINT, " (%s only)",
                      rules_header(links->rules, KIND_PEOPLE, people)->name);
}

void rich_text_topics(RichText *rich, const Rules *rules, const char *label, KindId kind,
                      const IdList *ids)
{
    LinkList links = {rich, rules, label, 0};
    EACH_ID (id, *ids)
        links_add(&links, kind, id);
    rich_text_end(rich);
}

void links_add_referrers(LinkList *links, KindId kind, ArticleId topic)
{
    for (int32_t id = 0; id < rules_count(links->rules, kind); id++) {
        bool refers = false;
        for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
            const Field *field = &KINDS[kind]->fields[i];
            const void *value = (const char *)rules_header(links->rules, kind, id) + field->offset;
            if (field->type == &ID_VALUE && field->refers_to == topic.kind)
                refers |= *(const int32_t *)value == topic.id;
            if (field->type == &IDS_VALUE && field->refers_to == topic.kind)
                refers |= id_list_has(value, topic.id);
        }
        if (refers)
            links_add(links, kind, id);
    }
}

void rich_text_unlocks(RichText *rich, const Rules *rules, const char *label, TechId tech)
{
    LinkList links = {rich, rules, label, .names_peoples = true};
    links_add_referrers(&links, KIND_UNIT, (ArticleId){KIND_TECH, tech});
    links_add_referrers(&links, KIND_BUILDING, (ArticleId){KIND_TECH, tech});
    links_add_referrers(&links, KIND_IMPROVEMENT, (ArticleId){KIND_TECH, tech});
    rich_text_end(rich);
}

void rich_text_effects(RichText *rich, const Rules *rules, const char *label,
                       const Effects *effects)
{
    EACH (const Effect, effect, *effects) {
        rich_text_label(rich, effect == effects->items ? label : "");
        Line line = effect_line(rules, effect);
        ArticleId subject = {EFFECT_INFO[effect->kind].subject, effect->subject};
        const char *name = subject.id == NONE ? "" : topic_name(rules, subject);
        int length = (int)strlen(line.text) - (int)strlen(name);
        bool linked = *name && length >= 0 && strcmp(line.text + length, name) == 0;
        rich_text_add(rich, LOOK_PLAIN, "%.*s", linked ? length : (int)sizeof line.text, line.text);
        if (linked)
            rich_text_topic(rich, rules, subject);
    }
    rich_text_end(rich);
}

void rich_text_tests(RichText *rich, const Rules *rules, const char *label, const ClauseList *tests)
{
    EACH (const Clause, test, *tests)
        rich_text_fact(rich, test == tests->items ? label : "", "%s", test_line(rules, test).text);
}
