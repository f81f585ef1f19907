#include "ui/encyclopedia/relic_articles.h"

#include "text/power_text.h"

void rich_text_powers(RichText *rich, const Rules *rules, const char *label, ArticleId owner)
{
    TriggerOutcomes lines = power_outcomes(rules, owner.kind, owner.id);
    EACH (const TriggerOutcome, line, lines) {
        if (label)
            rich_text_label(rich, line == lines.items ? label : "");
        rich_text_add(rich, line->is_cost ? LOOK_BAD : LOOK_GOOD, "%s%s",
                      line->is_cost ? "But " : "",
                      line->is_cost ? line->words.text : capitalized(line->words.text).text);
        (label ? rich_text_end : rich_text_gap)(rich);
    }
    ARRAY_FREE(lines);
}

static Line set_label(const FamilyRule *family)
{
    return line_of("Set of %d", family->set);
}

Concept write_relic(RichText *rich, const Rules *rules, RelicId id)
{
    const RelicRule *relic = &rules->relics.items[id];
    rich_text_powers(rich, rules, "Effects", (ArticleId){KIND_RELIC, id});
    if (relic->era > 1)
        rich_text_fact(rich, "Found from", "%s", era_name(rules, relic->era));
    if (relic->last_era != NONE)
        rich_text_fact(rich, "Not after", "%s", era_name(rules, relic->last_era));
    rich_text_tests(rich, rules, "Comes if", &relic->tests);
    if (relic->family != NONE) {
        links_add(&(LinkList){rich, rules, "Family", 0}, KIND_FAMILY, relic->family);
        rich_text_powers(rich, rules, set_label(&rules->families.items[relic->family]).text,
                         (ArticleId){KIND_FAMILY, relic->family});
    }
    LinkList links = {rich, rules, "Goes with", 0};
    for (RelicId other = 0; other < rules->relics.count; other++)
        if (shared_theme(relic, &rules->relics.items[other]))
            links_add(&links, KIND_RELIC, other);
    rich_text_end(rich);
    return CONCEPT_RELICS;
}

Concept write_family(RichText *rich, const Rules *rules, FamilyId id)
{
    ArticleId family = {KIND_FAMILY, id};
    rich_text_powers(rich, rules, set_label(&rules->families.items[id]).text, family);
    links_add_referrers(&(LinkList){rich, rules, "Relics", 0}, KIND_RELIC, family);
    links_add_referrers(&(LinkList){rich, rules, "Dear to", 0}, KIND_PEOPLE, family);
    rich_text_end(rich);
    return CONCEPT_RELICS;
}

RichText relic_card(const Rules *rules, RelicId id, const IdList *held)
{
    const RelicRule *relic = &rules->relics.items[id];
    RichText rich = {0};
    rich_text_paragraph(&rich, LOOK_TITLE, "%s", relic->about.name);
    if (relic->family != NONE) {
        const FamilyRule *family = &rules->families.items[relic->family];
        int32_t count = relics_of_family(rules, held, relic->family) + 1;
        rich_text_add(&rich, tint_look(family->colour), "%s", family->about.name);
        if (count == family->set)
            rich_text_add(&rich, LOOK_KEY, ": makes the set!");
        else if (count < family->set)
            rich_text_add(&rich, count > 1 ? LOOK_STRONG : LOOK_FAINT, ", %d of %d", count,
                          family->set);
    }
    rich_text_gap(&rich);
    rich_text_powers(&rich, rules, NULL, (ArticleId){KIND_RELIC, id});
    int32_t partners = 0;
    EACH_ID (other, *held)
        partners += shared_theme(relic, &rules->relics.items[other]) != NULL;
    if (partners > 0)
        rich_text_paragraph(&rich, LOOK_KEY, "Goes with %d of yours", partners);
    rich_text_paragraph(&rich, LOOK_FAINT, "%s", relic->about.description);
    return rich;
}

RichText relic_combinations(const Rules *rules, RelicId id, const IdList *held)
{
    const RelicRule *relic = &rules->relics.items[id];
    RichText rich = {0};
    if (relic->family != NONE) {
        const FamilyRule *family = &rules->families.items[relic->family];
        TriggerOutcomes lines = power_outcomes(rules, KIND_FAMILY, relic->family);
        rich_text_label(&rich, line_of("%s set", family->about.name).text);
        EACH (const TriggerOutcome, line, lines)
            rich_text_add(&rich, line->is_cost ? LOOK_BAD : LOOK_PLAIN, "%s%s",
                          line == lines.items ? "" : "; ", line->words.text);
        ARRAY_FREE(lines);
    }
    LinkList links = {&rich, rules, "Goes with", 0};
    EACH_ID (other, *held) {
        const char *theme = shared_theme(relic, &rules->relics.items[other]);
        if (!theme)
            continue;
        links_add(&links, KIND_RELIC, other);
        rich_text_add(&rich, LOOK_FAINT, " (%s)", theme);
    }
    for (int32_t i = 0; links.count == 0 && i < relic->themes.count; i++) {
        if (i == 0)
            rich_text_label(&rich, "Goes with");
        rich_text_add(&rich, LOOK_FAINT, "%s%s", i ? ", " : "any relic about ",
                      relic->themes.items[i]);
    }
    rich_text_end(&rich);
    return rich;
}

void rich_text_relics_held(RichText *rich, const Rules *rules, const char *label,
                           const IdList *held)
{
    LinkList links = {rich, rules, label, 0};
    for (FamilyId id = 0; id < rules->families.count; id++) {
        int32_t count = relics_of_family(rules, held, id), set = rules->families.items[id].set;
        if (count == 0)
            continue;
        links_add(&links, KIND_FAMILY, id);
        if (count >= set)
            rich_text_add(rich, LOOK_GOOD, " set");
        else
            rich_text_add(rich, LOOK_PLAIN, " %d of %d", count, set);
    }
    EACH_ID (relic, *held)
        if (rules->relics.items[relic].family == NONE)
            links_add(&links, KIND_RELIC, relic);
    rich_text_end(rich);
}

void rich_text_build(RichText *rich, const Rules *rules, PeopleId people, const IdList *held)
{
    if (people != NONE) {
        rich_text_heading(rich, rules->peoples.items[people].about.name);
        rich_text_powers(rich, rules, "", (ArticleId){KIND_PEOPLE, people});
    }
    for (FamilyId id = 0; id < rules->families.count; id++)
        if (relics_make_set(rules, held, id)) {
            rich_text_heading(rich, line_of("%s set", rules->families.items[id].about.name).text);
            rich_text_powers(rich, rules, "", (ArticleId){KIND_FAMILY, id});
        }
    EACH_ID (id, *held) {
        const RelicRule *relic = &rules->relics.items[id];
        rich_text_heading(rich, relic->about.name);
        rich_text_powers(rich, rules, "", (ArticleId){KIND_RELIC, id});
    }
    rich_text_gap(rich);
    rich_text_relics_held(rich, rules, "You hold", held);
}
