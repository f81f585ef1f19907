#include "cli/sim_result.h"

#include "base/text_table.h"
#include "game/score.h"

#include <inttypes.h>
#include <math.h>

static json_t *seats_json(const World *world)
{
    json_t *seats = json_array();
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        // clang-format off
        json_array_append_new(seats, json_pack("{ssss?ss?sssbsbsbsisisisi}",
            "civ", civ->id,
            "people", rules_id(world->rules, KIND_PEOPLE, civ->people),
            "warlord", rules_id(world->rules, KIND_WARLORD, civ->warlord),
            "skill", civ_skill(world, civ)->about.id,
            "human", civ->control == CONTROL_HUMAN,
            "alive", civ->alive,
            "won", civ_has_won(world, id),
            "score", final_score(world, id),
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

json_t *result_json(const Match *match, const EventCounts *counts, Timing timing)
{
    const World *world = match_world(match);
    const Outcome *outcome = &world->outcome;
    bool won = outcome->winner != NONE;
    // clang-format off
    return json_pack("{sIsiss?siss?ss?sosisisssfsfss?soso}",
        "seed", (json_int_t)world->setup.seed,
        "omens", world->setup.omens,
        "twist", rules_id(world->rules, KIND_TWIST, world->setup.twist),
        "turns", match_turns_played(match),
        "winner", won ? civ_of(world, outcome->winner)->id : NULL,
        "victory", rules_id(world->rules, KIND_VICTORY, outcome->victory),
        "player_won", player_won_json(world),
        "cities", world->cities.count,
        "groups", count_groups(world),
        "hash", line_of("%016" PRIx64, match_hash(match)).text,
        "cpu_ms", to_microseconds(timing.cpu_ms),
        "worst_turn_ms", to_microseconds(timing.worst_turn_ms),
        "goal", outcome->over ? rules_id(world->rules, KIND_GOAL, outcome->objective) : NULL,
        "seats", seats_json(world),
        "counts", event_counts_json(world->rules, counts));
    // clang-format on
}

static Line ending_line(const World *world)
{
    const Outcome *outcome = &world->outcome;
    if (!outcome->over)
        return line_of("stopped");
    const char *goal = rules_id(world->rules, KIND_GOAL, outcome->objective);
    Line cause = goal ? line_of(" by the goal '%s'", goal)
                 : outcome->victory != NONE
                     ? line_of(" by %s", rules_id(world->rules, KIND_VICTORY, outcome->victory))
                     : (Line){""};
    if (outcome->winner == NONE)
        return line_of("%s%s", human_seats(world) ? "the game was lost" : "no one won", cause.text);
    return line_of("%s won%s", civ_of(world, outcome->winner)->name, cause.text);
}

void result_print(const Match *match, Timing timing)
{
    const World *world = match_world(match);
    printf("Seed %" PRIu64 ": %s after %s.\n\n", world->setup.seed, ending_line(world).text,
           count_line(match_turns_played(match), "turn").text);
    TextTable table = {.alignment = "llllr"};
    table_row(&table, "Realm\tPeople\tLed by\tSkill\tScore\tCities\tSoldiers\tTechs\tKills");
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        const char *people = rules_id(world->rules, KIND_PEOPLE, civ->people);
        const char *warlord = rules_id(world->rules, KIND_WARLORD, civ->warlord);
        bool bot = world->setup.bots & civ_bit(id);
        table_row(&table, "%s%s\t%s\t%s\t%s\t%d\t%d\t%d\t%d\t%d", civ->name,
                  civ->alive ? "" : " (out)", people ? people : "-",
                  bot       ? "bot"
                  : warlord ? warlord
                            : CONTROL_NAMES[civ->control],
                  bot || civ->control == CONTROL_IDLE ? "-" : civ_skill(world, civ)->about.id,
                  final_score(world, id), civ->facts.cities.count, civ_soldiers(world, civ),
                  civ->techs.count, civ->tally.kills);
    }
    table_print(&table, 2);
    printf("\n%d %s, %s, hash %016" PRIx64 ", %.1f ms of CPU\n", world->cities.count,
           world->cities.count == 1 ? "city" : "cities",
           count_line(count_groups(world), "group").text, match_hash(match), timing.cpu_ms);
}
