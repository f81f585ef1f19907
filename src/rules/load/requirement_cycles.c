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
static const RuleHeader *header_of(const CycleSearch *walk, int32_t id)
{
    return walk->kind == KIND_TRIGGER ? &trigger_rule(walk->rules, id)->about
                                      : rules_header(walk->rules, walk->kind, id);
}

/* At the link from the latest file, which is the one that a mod has added. */
static void report_cycle(const CycleSearch *walk, int32_t start)
{
    Text loop = {0};
    FileLocation latest = {0};
    EACH_ID (id, walk->trail)
        if (id == start || loop.length > 0) {
            const RuleHeader *about = header_of(walk, id);
            FileLocation link = location_of_key(about, walk->key);
            latest = link.order >= latest.order ? link : latest;
            text_add(&loop, "%s -> ", about->id);
        }
    report_error(walk->report, latest, "%s cycle: %s%s", header_of(walk, start)->source->kind,
                 text_string(&loop), header_of(walk, start)->id);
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

static void visit_requirements(CycleSearch *walk, int32_t id)
{
    if (id == NONE || walk->marks[id] == DONE)
        return;
    if (walk->marks[id] == ON_TRAIL) {
        report_cycle(walk, id);
        return;
    }
    walk->marks[id] = ON_TRAIL;
    ARRAY_PUSH(walk->trail, id);
    if (walk->kind != KIND_TECH)
        visit_requirements(walk, single_requirement(walk->rules, walk->kind, id));
    else
        EACH_ID (earlier, walk->rules->techs.items[id].needs)
            visit_requirements(walk, earlier);
    walk->trail.count--;
    walk->marks[id] = DONE;
}

static void check_cycles_of_kind(const Rules *rules, KindId kind, const char *key,
                                 ErrorReport *report)
{
    int32_t count = kind == KIND_TRIGGER ? trigger_count(rules) : rules_count(rules, kind);
    CycleSearch walk = {rules, kind, key, NEW(VisitState, count), {0}, report};
    for (int32_t id = 0; id < count; id++)
        visit_requirements(&walk, id);
    free(walk.marks);
    ARRAY_FREE(walk.trail);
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
