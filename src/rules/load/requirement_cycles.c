#include "rules/load/requirement_cycles.h"

typedef enum { UNVISITED, ON_TRAIL, DONE } Mark;

typedef struct {
    const Rules *rules;
    KindId kind;
    const char *key;
    Mark *marks;
    IdList trail;
    Report *report;
} Walk;

/* At the link from the latest file, which is the one that a mod has added. */
static void report_cycle(const Walk *walk, int32_t start)
{
    Text loop = {0};
    Origin latest = {0};
    EACH_ID (id, walk->trail)
        if (id == start || loop.length > 0) {
            const About *about = rules_about(walk->rules, walk->kind, id);
            Origin link = origin_of(about, walk->key);
            latest = link.order >= latest.order ? link : latest;
            text_add(&loop, "%s -> ", about->id);
        }
    report_error(walk->report, latest, "%s cycle: %s%s", KINDS[walk->kind]->name,
                 text_string(&loop), rules_about(walk->rules, walk->kind, start)->id);
    text_free(&loop);
}

static int32_t sole_need(const Rules *rules, KindId kind, int32_t id)
{
    switch (kind) {
    case KIND_BUILDING:
        return rules->buildings.items[id].needs;
    case KIND_PROMOTION:
        return rules->promotions.items[id].needs;
    case KIND_GOAL:
        return rules->objectives.items[id].after;
    default:
        return rules->messages.items[id].after;
    }
}

static void visit(Walk *walk, int32_t id)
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
        visit(walk, sole_need(walk->rules, walk->kind, id));
    else
        EACH_ID (earlier, walk->rules->techs.items[id].needs)
            visit(walk, earlier);
    walk->trail.count--;
    walk->marks[id] = DONE;
}

static void walk_kind(const Rules *rules, KindId kind, const char *key, Report *report)
{
    int32_t count = rules_count(rules, kind);
    Walk walk = {rules, kind, key, NEW(Mark, count), {0}, report};
    for (int32_t id = 0; id < count; id++)
        visit(&walk, id);
    free(walk.marks);
    ARRAY_FREE(walk.trail);
}

void check_cycles(const Rules *rules, Report *report)
{
    walk_kind(rules, KIND_TECH, "requires", report);
    walk_kind(rules, KIND_BUILDING, "needs", report);
    walk_kind(rules, KIND_PROMOTION, "requires", report);
    walk_kind(rules, KIND_GOAL, "after", report);
    walk_kind(rules, KIND_MESSAGE, "after", report);
}
