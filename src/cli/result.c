#include "cli/result.h"

#include "cli/table.h"
#include "game/attacks.h"
#include "game/victory.h"

#include <inttypes.h>
#include <math.h>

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

static const char *rule_id(const Rules *rules, KindId kind, int32_t id)
{
    return id == NONE ? NULL : rules_about(rules, kind, id)->id;
}

/* The counts that are not 0, under their `names`, or else the ids of that kind of rule. */
static json_t *counts_json(const Rules *rules, const IdList *counts, KindId kind,
                           const char *const *names)
{
    json_t *json = json_object();
    for (int32_t i = 0; i < counts->count; i++) {
        const char *key = names                 ? names[i]
                          : kind == KIND_ATTACK ? attack_id(rules, i - 1)
                                                : rule_id(rules, kind, i);
        if (counts->items[i] != 0)
            json_object_set_new(json, key, json_integer(counts->items[i]));
    }
    return json;
}

static json_t *census_json(const Rules *rules, const Census *census)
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

static json_t *seats_json(const World *world)
{
    json_t *seats = json_array();
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        // clang-format off
        json_array_append_new(seats, json_pack("{ssss?ss?sbsbsbsisisisi}",
            "civ", civ->id,
            "people", rule_id(world->rules, KIND_PEOPLE, civ->people),
            "warlord", rule_id(world->rules, KIND_WARLORD, civ->warlord),
            "human", civ->control == CONTROL_HUMAN,
            "alive", civ->alive,
            "won", civ_has_won(world, id),
            "score", civ_score(world, civ),
            "cities", civ->facts.cities.count,
            "soldiers", civ_soldiers(world, civ),
            "techs", civ->techs.count));
        // clang-format on
    }
    return seats;
}

static json_t *player_won_json(const World *world)
{
    if (!world->outcome.over || human_seats(world) == 0)
        return json_null();
    bool won = false;
    for (CivId id = 0; id < barbarians_of(world); id++)
        won |= civ_of(world, id)->control == CONTROL_HUMAN && civ_has_won(world, id);
    return json_boolean(won);
}

static int32_t count_groups(const World *world)
{
    int32_t groups = 0;
    EACH (const Civ, civ, world->civs)
        groups += civ_groups(world, civ);
    return groups;
}

static double to_microseconds(double milliseconds)
{
    return round(milliseconds * 1e3) / 1e3;
}

json_t *result_json(const Match *match, const Census *census, Timing timing)
{
    const World *world = match_world(match);
    const Outcome *outcome = &world->outcome;
    bool won = outcome->over && outcome->winner != NONE;
    // clang-format off
    return json_pack("{sIsiss?ss?sosisisssfsfss?soso}",
        "seed", (json_int_t)world->setup.seed,
        "turns", match_turns_played(match),
        "winner", won ? civ_of(world, outcome->winner)->id : NULL,
        "victory", won && outcome->victory != VICTORY_NONE ? VICTORY_NAMES[outcome->victory] : NULL,
        "player_won", player_won_json(world),
        "cities", world->cities.count,
        "groups", count_groups(world),
        "hash", line_of("%016" PRIx64, match_hash(match)).text,
        "cpu_ms", to_microseconds(timing.cpu_ms),
        "worst_turn_ms", to_microseconds(timing.worst_turn_ms),
        "goal", outcome->over ? rule_id(world->rules, KIND_GOAL, outcome->objective) : NULL,
        "seats", seats_json(world),
        "counts", census_json(world->rules, census));
    // clang-format on
}

static Line ending_line(const World *world)
{
    const Outcome *outcome = &world->outcome;
    if (!outcome->over)
        return line_of("stopped");
    const char *goal = rule_id(world->rules, KIND_GOAL, outcome->objective);
    Line cause = goal ? line_of(" by the goal '%s'", goal)
                 : outcome->victory != VICTORY_NONE
                     ? line_of(" by %s", VICTORY_NAMES[outcome->victory])
                     : line_of("%s", "");
    if (outcome->winner == NONE)
        return line_of("%s%s", human_seats(world) ? "the game was lost" : "no one won", cause.text);
    return line_of("%s won%s", civ_of(world, outcome->winner)->name, cause.text);
}

void result_print(const Match *match, Timing timing)
{
    const World *world = match_world(match);
    int32_t turns = match_turns_played(match);
    printf("Seed %" PRIu64 ": %s after %d turn%s.\n\n", world->setup.seed, ending_line(world).text,
           turns, plural(turns));
    Table table = {.alignment = "lllr"};
    table_row(&table, "Realm\tPeople\tLed by\tScore\tCities\tSoldiers\tTechs\tKills");
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        const char *people = rule_id(world->rules, KIND_PEOPLE, civ->people);
        const char *warlord = rule_id(world->rules, KIND_WARLORD, civ->warlord);
        table_row(&table, "%s%s\t%s\t%s\t%d\t%d\t%d\t%d\t%d", civ->name, civ->alive ? "" : " (out)",
                  people ? people : "-", warlord ? warlord : CONTROL_NAMES[civ->control],
                  civ_score(world, civ), civ->facts.cities.count, civ_soldiers(world, civ),
                  civ->techs.count, civ->tally.kills);
    }
    table_finish(&table, 2);
    printf("\n%d cities, %d groups, hash %016" PRIx64 ", %.1f ms of CPU\n", world->cities.count,
           count_groups(world), match_hash(match), timing.cpu_ms);
}
