#include "rules/load/requirement_cycles.h"

typedef enum { UNVISITED, ON_TRAIL, DONE } VisitState;

typedef struct {
    const Rules *rules;
    KindId kind;
    const char *key;
    VisitState *marks;
    IdList trail;
    ErrorReport *report;
} CycleSearch;

/* Messages and triggers are walked as one kind, since each may wait for the other. */
static const RuleHeader *header_of(const CycleSearch *search, int32_t id)
{
    return search->kind == KIND_TRIGGER ? &trigger_rule(search->rules, id)->about
                                        : rules_header(search->rules, search->kind, id);
}

/* At the link from the latest file, which is the one that a mod has added. */
static void report_cycle(const CycleSearch *search, int32_t start)
{
    Text loop = {0};
    FileLocation latest = {0};
    EACH_ID (id, search->trail)
        if (id == start || loop.length > 0) {
            const RuleHeader *about = header_of(search, id);
            FileLocation link = location_of_key(about, search->key);
            latest = link.order >= latest.order ? link : latest;
            text_add(&loop, "%s -> ", about->id);
        }
    report_error(search->report, latest, "%s cycle: %s%s", header_of(search, start)->source->kind,
                 text_string(&loop), header_of(search, start)->id);
    text_free(&loop);
}

static int32_t single_requirement(const Rules *rules, KindId kind, int32_t id)
{
    switch (kind) {
    case KIND_BUILDING:
        return rules->buildings.items[id].needs;
    case KIND_PROMOTION:
        return rules->promotions.items[id].needs;
    case KIND_SKILL:
        return rules->skills.items[id].like;
    case KIND_GOAL:
        return rules->objectives.items[id].after;
    default:
        return trigger_rule(rules, id)->after;
    }
}

static void visit_requirements(CycleSearch *search, int32_t id)
{
    if (id == NONE || search->marks[id] == DONE)
        return;
    if (search->marks[id] == ON_TRAIL) {
        report_cycle(search, id);
        return;
    }
    search->marks[id] = ON_TRAIL;
    ARRAY_PUSH(search->trail, id);
    if (search->kind != KIND_TECH)
        visit_requirements(search, single_requirement(search->rules, search->kind, id));
    else
        EACH_ID (earlier, search->rules->techs.items[id].needs)
            visit_requirements(search, earlier);
    search->trail.count--;
    search->marks[id] = DONE;
}

static void check_cycles_of_kind(const Rules *rules, KindId kind, const char *key,
                                 ErrorReport *report)
{
    int32_t count = kind == KIND_TRIGGER ? trigger_count(rules) : rules_count(rules, kind);
    CycleSearch search = {rules, kind, key, NEW(VisitState, count), {0}, report};
    for (int32_t id = 0; id < count; id++)
        visit_requirements(&search, id);
    free(search.marks);
    ARRAY_FREE(search.trail);
}

void check_cycles(const Rules *rules, ErrorReport *report)
{
    check_cycles_of_kind(rules, KIND_SKILL, "like", report);
    check_cycles_of_kind(rules, KIND_TECH, "requires", report);
    check_cycles_of_kind(rules, KIND_BUILDING, "needs", report);
    check_cycles_of_kind(rules, KIND_PROMOTION, "requires", report);
    check_cycles_of_kind(rules, KIND_GOAL, "after", report);
    check_cycles_of_kind(rules, KIND_TRIGGER, "after", report);
}
