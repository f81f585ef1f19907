#include "cli/sim_event_counts.h"

#include "game/military/attack_conditions.h"

static void add_count(IdList *counts, int32_t id, int32_t amount)
{
    if (id == NONE)
        return;
    if (id >= counts->count)
        ARRAY_RESIZE(*counts, id + 1);
    add_saturating(&counts->items[id], amount);
}

static void count_casualties(EventCounts *counts, const EventActor *striker,
                             const EventActor *struck)
{
    if (struck->unit == NONE)
        return;
    add_count(&counts->kills, striker->unit, struck->lost);
    add_count(&counts->losses, struck->unit, struck->lost);
}

void event_counts_add(EventCounts *counts, const Event *event)
{
    add_count(&counts->events, (int32_t)event->kind, 1);
    switch (event->kind) {
    case EVENT_SOLDIER_EQUIPPED:
        add_count(&counts->raised, event->actor.unit, 1);
        break;
    case EVENT_PIECE_BUILT:
    case EVENT_GREAT_BORN:
    case EVENT_BARBARIAN_SPAWNED:
        add_count(&counts->raised, event->actor.unit, most(1, event->actor.soldiers));
        break;
    case EVENT_COMBAT:
        count_casualties(counts, &event->actor, &event->target);
        count_casualties(counts, &event->target, &event->actor);
        break;
    case EVENT_ATTACK_LAUNCHED:
        add_count(&counts->waves, event->subject + 1, 1);
        add_count(&counts->wave_soldiers, event->subject + 1, event->amount);
        break;
    case EVENT_BUILDING_BUILT:
        add_count(&counts->buildings, event->subject, 1);
        break;
    case EVENT_GOAL_CHOSEN:
        add_count(&counts->goals, event->subject, 1);
        break;
    default:
        break;
    }
}

void event_counts_free(EventCounts *counts)
{
    IdList *lists[] = {&counts->raised, &counts->kills,         &counts->losses,
                       &counts->waves,  &counts->wave_soldiers, &counts->buildings,
                       &counts->goals,  &counts->events};
    for (int32_t i = 0; i < COUNT_OF(lists); i++)
        ARRAY_FREE(*lists[i]);
}

/* The counts that are not 0, under their `names`, or else the ids of that kind of rule. */
static json_t *counts_json(const Rules *rules, const IdList *counts, KindId kind,
                           const char *const *names)
{
    json_t *json = json_object();
    for (int32_t i = 0; i < counts->count; i++) {
        const char *key = names                 ? names[i]
                          : kind == KIND_ATTACK ? attack_id(rules, i - 1)
                                                : rules_id(rules, kind, i);
        if (counts->items[i] != 0)
            json_object_set_new(json, key, json_integer(counts->items[i]));
    }
    return json;
}

json_t *event_counts_json(const Rules *rules, const EventCounts *counts)
{
    // clang-format off
    return json_pack("{sosososososososo}",
        "raised", counts_json(rules, &counts->raised, KIND_UNIT, NULL),
        "kills", counts_json(rules, &counts->kills, KIND_UNIT, NULL),
        "losses", counts_json(rules, &counts->losses, KIND_UNIT, NULL),
        "waves", counts_json(rules, &counts->waves, KIND_ATTACK, NULL),
        "wave_soldiers", counts_json(rules, &counts->wave_soldiers, KIND_ATTACK, NULL),
        "buildings", counts_json(rules, &counts->buildings, KIND_BUILDING, NULL),
        "goals", counts_json(rules, &counts->goals, KIND_COUNT, GOAL_NAMES),
        "events", counts_json(rules, &counts->events, KIND_COUNT, EVENT_NAMES));
    // clang-format on
}
