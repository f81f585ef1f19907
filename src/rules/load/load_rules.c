/* From files to validated Rules, and their lifetime. */
#include "rules/load/bind_fields.h"
#include "rules/load/merge_mods.h"
#include "rules/load/mistyped_ids.h"
#include "rules/load/removed_uses.h"
#include "rules/load/requirement_cycles.h"
#include "rules/scenario_validation.h"

#include <stdatomic.h>
#include <string.h>
#include <strings.h>

typedef struct RulesRefCount {
    atomic_int count;
    Rules *rules;
} RulesRefCount;

static RuleHeader *rule_at(Rules *rules, KindId kind, int32_t id)
{
    char *place = (char *)rules + KINDS[kind]->offset;
    if (KINDS[kind]->limit > 0)
        memcpy(&place, place, sizeof(char *));
    return (void *)(place + (size_t)id * KINDS[kind]->size);
}

static int compare_ids(const void *a, const void *b)
{
    return strcasecmp((*(const RuleHeader *const *)a)->id, (*(const RuleHeader *const *)b)->id);
}

/* Makes room for a kind's rules and gives each its id, so that any rule can refer to any other. */
static void allocate_rules_of_kind(Rules *rules, KindId id, const IniSectionList *sections,
                                   ErrorReport *report)
{
    const SectionKind *kind = KINDS[id];
    int32_t count = kind->limit ? least(sections->count, kind->limit) : 1;
    bool missing = sections->count == 0 && !kind->optional;
    if (missing)
        report_error(report, (FileLocation){0}, "the rules have no [%s%s] section, and need one",
                     kind->name, kind->limit ? " ID" : "");
    if (sections->count > count)
        report_error(report, sections->items[count].origin, "%d [%s] sections; the limit is %d",
                     sections->count, kind->name, kind->limit);
    if (kind->limit) {
        AnyArray array = {arena_new(&rules->arena, (size_t)count, kind->size), count, count};
        memcpy((char *)rules + kind->offset, &array, sizeof array);
    }
    IniSection *kept = arena_new(&rules->arena, (size_t)count, sizeof *kept);
    rules->by_id[id] = arena_new(&rules->arena, (size_t)count, sizeof(const RuleHeader *));
    rules->referred_to[id] = arena_new(&rules->arena, (size_t)count, sizeof(bool));
    for (int32_t i = 0; i < count; i++) {
        RuleHeader *about = rule_at(rules, id, i);
        *about = (RuleHeader){"", "", "", NULL, missing, false};
        if (i < sections->count) {
            kept[i] = sections->items[i];
            about->source = &kept[i];
            about->id = kept[i].id;
        }
        rules->by_id[id][i] = about;
    }
    qsort(rules->by_id[id], (size_t)count, sizeof(const RuleHeader *), compare_ids);
}

/* Gives each building those that need it, in order of id. */
static void link_followers(Rules *rules)
{
    BuildingRule *buildings = rules->buildings.items;
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        buildings[id].first_follower = NONE;
    for (BuildingId id = rules->buildings.count - 1; id >= 0; id--) {
        BuildingId needs = buildings[id].needs;
        buildings[id].next_follower = needs == NONE ? NONE : buildings[needs].first_follower;
        if (needs != NONE)
            buildings[needs].first_follower = id;
    }
}

static void validate(const Rules *rules, ErrorReport *report)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < rules_count(rules, kind); i++) {
            const RuleHeader *rule = rules_header(rules, kind, i);
            if (KINDS[kind]->check && !rule->faulty && rule->source)
                KINDS[kind]->check(rules, rule, report);
            check_id(rules, kind, i, report);
        }
    check_land(rules, report);
    check_cycles(rules, report);
    check_scenario(rules, report);
}

static void allocate_rules(Rules *rules, const MergedSections merged[KIND_COUNT],
                           ErrorReport *report)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        allocate_rules_of_kind(rules, kind, &merged[kind].kept, report);
        rules->removed[kind] = merged[kind].removed;
    }
}

/* Only bound rules can say what a value refers to, so they are bound on trial until none goes. */
static void remove_uses(Rules *rules, MergedSections merged[KIND_COUNT])
{
    bool sweeps = false;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        sweeps |= merged[kind].removed.count > 0;
    while (sweeps) {
        ErrorReport ignored = {0};
        allocate_rules(rules, merged, &ignored);
        for (KindId kind = 0; kind < KIND_COUNT; kind++)
            for (int32_t i = 0; i < rules_count(rules, kind); i++) {
                report_free(&ignored);
                ignored = (ErrorReport){0};
                bind_rule(rules, kind, rule_at(rules, kind, i), &ignored);
            }
        sweeps = sweep_removed_uses(rules, merged);
        report_free(&ignored);
    }
}

static void build_rules_from_document(Rules *rules, ErrorReport *report)
{
    MergedSections merged[KIND_COUNT] = {0};
    merge_sections(&rules->document, &rules->arena, merged, report);
    remove_uses(rules, merged);
    allocate_rules(rules, merged, report);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < rules_count(rules, kind) && !report_is_full(report); i++)
            bind_rule(rules, kind, rule_at(rules, kind, i), report);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        ARRAY_FREE(merged[kind].kept);
    if (report_is_full(report))
        return;
    link_attack_targets(rules);
    link_cards(rules);
    link_triggers(rules);
    validate(rules, report);
    if (report->errors > 0)
        return;
    link_followers(rules);
    link_victories(rules, report);
}

const Rules *rules_from_document(IniDocument *document, ErrorReport *report)
{
    Rules *rules = NEW(Rules, 1);
    rules->document = *document;
    *document = (IniDocument){0};
    rules->holders = arena_new(&rules->arena, 1, sizeof(RulesRefCount));
    atomic_init(&rules->holders->count, 1);
    rules->holders->rules = rules;

    /* With nothing or only part read, listing every missing section would bury the cause. */
    bool unread = (rules->document.sections.count == 0 && report->errors > 0) ||
                  document_is_overfull(&rules->document);
    if (!unread)
        build_rules_from_document(rules, report);
    if (report->errors == 0)
        return rules;
    rules_release(rules);
    return NULL;
}

static bool lacks_kind(const IniDocument *document, const SectionKind *kind)
{
    EACH (const IniSection, section, document->sections)
        if (strcmp(section->kind, kind->name) == 0)
            return false;
    return document->sections.count > 0;
}

/* The rules of a save, replay or data folder of 1.0 have no [skill] or [victory]. They get the
 * shipped skills, and the victories that they had, in the order in which their files count them. */
static void supply_missing_kinds(IniDocument *document, ErrorReport *report)
{
    static const unsigned char SKILLS[] = {
#include <shipped_skills.inc> /* made by the build; see files.am */
    };
    static const char VICTORIES[] =
        "[victory conquest]\nname = Conquest\nphrase = by conquest\ncapitals = 51%\nlast_standing "
        "= yes\n"
        "[victory beacon]\nname = Beacon\nphrase = by the Beacon\nwonder = yes\n"
        "[victory endurance]\nname = Endurance\nphrase = by endurance\nwhen = "
        "last_turn\nhumans_only = yes\n"
        "[victory score]\nname = Score\nphrase = on score\nwhen = last_turn\nlead = 100%\n"
        "[victory goal]\nname = Goals\nphrase = by meeting the goal\nwhen = goals\n";
    if (lacks_kind(document, &SKILL_KIND))
        document_read_text(document, "skills.ini", (const char *)SKILLS, sizeof SKILLS, report);
    if (lacks_kind(document, &VICTORY_KIND))
        document_read_text(document, "victories.ini", VICTORIES, sizeof VICTORIES - 1, report);
}

/* False if the file reads well, but holds nothing. */
static bool read_source(IniDocument *document, const char *path, ErrorReport *report)
{
    int32_t sections = document->sections.count, errors = report->errors;
    document_read_path(document, path, report);
    warn_of_subfolders(document, path, report);
    return document->sections.count > sections || report->errors > errors;
}

static void read_campaign(IniDocument *document, const char *path, ErrorReport *report)
{
    int32_t first = document->sections.count, errors = report->errors;
    document_read_file(document, path, report);
    for (int32_t i = first; i < document->sections.count; i++)
        if (strcmp(document->sections.items[i].kind, CAMPAIGN_KIND.name) == 0)
            return;
    if (report->errors == errors)
        report_error(report, (FileLocation){path, 0, document->files},
                     "this file has no [campaign ID] section");
}

const Rules *rules_load(const RuleSources *sources, ErrorReport *report)
{
    IniDocument document = {0};
    document_read_path(&document, sources->data, report);
    supply_missing_kinds(&document, report);
    EACH (const char *, mod, sources->mods)
        if (!read_source(&document, *mod, report))
            report_warning(report, (FileLocation){*mod, 0, document.files},
                           "this mod has no section, so it changes nothing");
    if (sources->campaign)
        read_campaign(&document, sources->campaign, report);
    if (sources->unsaved)
        document_read_text(&document, sources->scenario, text_string(sources->unsaved),
                           (size_t)sources->unsaved->length, report);
    else if (sources->scenario && !read_source(&document, sources->scenario, report))
        report_error(report, (FileLocation){sources->scenario, 0, document.files},
                     "this scenario has no section");
    if (sources->carried)
        document_read_text(&document, "what was carried over", sources->carried,
                           strlen(sources->carried), report);
    if (sources->varied)
        document_read_text(&document, "--vary", sources->varied, strlen(sources->varied), report);
    return rules_from_document(&document, report);
}

const Rules *rules_retain(const Rules *rules)
{
    atomic_fetch_add(&rules->holders->count, 1);
    return rules;
}

void rules_release(const Rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->holders->count, 1) > 1)
        return;
    Rules *last = rules->holders->rules;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        ARRAY_FREE(last->removed[kind]);
    document_free(&last->document);
    arena_free(&last->arena);
    free(last);
}

const Rules *rules_from_text(const char *text, size_t length, ErrorReport *report)
{
    IniDocument document = {0};
    document_read_text(&document, "rules", text, length, report);
    supply_missing_kinds(&document, report);
    return rules_from_document(&document, report);
}
