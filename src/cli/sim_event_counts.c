#include "cli/sim_event_counts.h"

#include "game/military/attack_conditions.h"

static void count(IdList *counts, int32_t id, int32_t amount)
{
    if (id == NONE)
        return;
    if (id >= counts->count)
        ARRAY_RESIZE(*counts, id + 1);
    accrue(&counts->items[id], amount);
}

static void count_blow(Census *census, const Actor *striker, const Actor *struck)
{
    if (struck->unit == NONE)
        return;
    count(&census->kills, striker->unit, struck->lost);
    count(&census->losses, struck->unit, struck->lost);
}

void census_hear(Census *census, const Event *event)
{
    count(&census->events, (int32_t)event->kind, 1);
    switch (event->kind) {
    case EVENT_SOLDIER_EQUIPPED:
        count(&census->raised, event->actor.unit, 1);
        break;
    case EVENT_PIECE_BUILT:
    case EVENT_GREAT_BORN:
    case EVENT_BARBARIAN_SPAWNED:
        count(&census->raised, event->actor.unit, most(1, event->actor.soldiers));
        break;
    case EVENT_COMBAT:
        count_blow(census, &event->actor, &event->target);
        count_blow(census, &event->target, &event->actor);
        break;
    case EVENT_ATTACK_LAUNCHED:
        count(&census->waves, event->subject + 1, 1);
        count(&census->wave_soldiers, event->subject + 1, event->amount);
        break;
    case EVENT_BUILDING_BUILT:
        count(&census->buildings, event->subject, 1);
        break;
    case EVENT_GOAL_CHOSEN:
        count(&census->goals, event->subject, 1);
        break;
    default:
        break;
    }
}

void census_free(Census *census)
{
    IdList *lists[] = {&census->raised, &census->kills,         &census->losses,
                       &census->waves,  &census->wave_soldiers, &census->buildings,
                       &census->goals,  &census->events};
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

json_t *census_json(const Rules *rules, const Census *census)
{
    // clang-format off
    return json_pack("{sosososososososo}",
        "raised", counts_json(rules, &census->raised, KIND_UNIT, NULL),
        "kills", counts_json(rules, &census->kills, KIND_UNIT, NULL),
        "losses", counts_json(rules, &census->losses, KIND_UNIT, NULL),
        "waves", counts_json(rules, &census->waves, KIND_ATTACK, NULL),
        "wave_soldiers", counts_json(rules, &census->wave_soldiers, KIND_ATTACK, NULL),
        "buildings", counts_json(rules, &census->buildings, KIND_BUILDING, NULL),
        "goals", counts_json(rules, &census->goals, KIND_COUNT, GOAL_NAMES),
        "events", counts_json(rules, &census->events, KIND_COUNT, EVENT_NAMES));
    // clang-format on
}
