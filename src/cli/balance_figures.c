#include "cli/balance_figures.h"

#include "rules/section_kinds.h"

#include <math.h>

enum { OBSERVATIONS, SUM, SQUARES };

/* Standard deviations that hold 95% of a normal distribution. */
static const double Z = 1.959964;

static const char *const COUNT_KEYS[TOPIC_COUNT] = {
    [TOPIC_RAISED] = "raised", [TOPIC_KILLS] = "kills",
    [TOPIC_LOSSES] = "losses", [TOPIC_WAVES] = "waves",
    [TOPIC_GOALS] = "goals",   [TOPIC_WAVE_SOLDIERS] = "wave_soldiers",
    [TOPIC_EVENTS] = "events", [TOPIC_BUILDINGS] = "buildings"};

static void add_observation(BalanceReport *balance, BalanceTopic topic, const char *name,
                            double value)
{
    if (!name)
        return;
    if (!balance->topics[topic])
        balance->topics[topic] = json_object();
    json_t *sums = json_object_get(balance->topics[topic], name);
    if (!sums)
        json_object_set_new(balance->topics[topic], name, sums = json_pack("[fff]", 0., 0., 0.));
    const double amounts[] = {[OBSERVATIONS] = 1, [SUM] = value, [SQUARES] = value * value};
    for (size_t i = 0; i <= SQUARES; i++) {
        json_t *total = json_array_get(sums, i);
        json_real_set(total, json_real_value(total) + amounts[i]);
    }
}

static void add_seats(BalanceReport *balance, json_t *seats)
{
    size_t place;
    json_t *seat;
    json_array_foreach(seats, place, seat)
    {
        bool won = json_is_true(json_object_get(seat, "won"));
        add_observation(balance, TOPIC_PEOPLE, json_string_value(json_object_get(seat, "people")),
                        won);
        add_observation(balance, TOPIC_WARLORD, json_string_value(json_object_get(seat, "warlord")),
                        won);
        add_observation(balance, TOPIC_SKILL, json_string_value(json_object_get(seat, "skill")),
                        won);
        add_observation(balance, TOPIC_SEAT, line_of("seat %zu", place + 1).text, won);
    }
}

static void add_counts(BalanceReport *balance, json_t *counts)
{
    balance->counted++;
    for (BalanceTopic topic = TOPIC_RAISED; topic < TOPIC_COUNT; topic++) {
        json_t *named = json_object_get(counts, COUNT_KEYS[topic]);
        const char *name;
        json_t *count;
        json_object_foreach(named, name, count)
        {
            add_observation(balance, topic, name, (double)json_integer_value(count));
        }
    }
}

bool balance_add(BalanceReport *balance, json_t *game, Line *why)
{
    json_int_t seed, turns, cities, groups;
    json_t *victory, *player_won;
    json_error_t error;
    if (json_unpack_ex(game, &error, 0, "{sIsIsososIsI}", "seed", &seed, "turns", &turns, "victory",
                       &victory, "player_won", &player_won, "cities", &cities, "groups",
                       &groups) != 0)
        return fail_because(why, "%s", error.text);
    if (turns < 0 || turns > MAX_TURNS)
        return fail_because(why, "'turns' must be from 0 to %d", MAX_TURNS);
    if (balance->games == 0 || seed < balance->first_seed)
        balance->first_seed = seed;
    if (balance->games++ == 0 || seed > balance->last_seed)
        balance->last_seed = seed;
    if (turns >= balance->lengths.count)
        ARRAY_RESIZE(balance->lengths, (int32_t)turns + 1);
    balance->lengths.items[turns]++;
    if (json_is_boolean(player_won))
        add_observation(balance, TOPIC_PLAYER, "player", json_is_true(player_won));
    add_observation(balance, TOPIC_VICTORY,
                    json_is_string(victory) ? json_string_value(victory) : "no winner", 1);
    add_observation(balance, TOPIC_DECIDER, json_string_value(json_object_get(game, "goal")), 1);
    add_observation(balance, TOPIC_ENDING, "turns", (double)turns);
    add_observation(balance, TOPIC_ENDING, "cities", (double)cities);
    add_observation(balance, TOPIC_ENDING, "groups", (double)groups);
    add_seats(balance, json_object_get(game, "seats"));
    if (json_object_get(game, "counts"))
        add_counts(balance, json_object_get(game, "counts"));
    return true;
}

void balance_free(BalanceReport *balance)
{
    for (BalanceTopic topic = 0; topic < TOPIC_COUNT; topic++)
        json_decref(balance->topics[topic]);
    ARRAY_FREE(balance->lengths);
}

/* Wilson's interval, which stays sensible near 0% and 100% and for few games. */
static Estimate estimate_share(double n, double hits)
{
    double share = hits / n;
    double centre = (hits + Z * Z / 2) / (n + Z * Z);
    double margin = Z * sqrt(hits * (1 - share) + Z * Z / 4) / (n + Z * Z);
    return (Estimate){n, hits, share, fmax(0, centre - margin), fmin(1, centre + margin)};
}

/* Z for the mean of few games: Student's t, by its expansion in powers of 1/freedom. */
static double student_t_value(double freedom)
{
    static const double FEW[] = {INFINITY, 12.706, 4.303, 3.182, 2.776};
    if (freedom < COUNT_OF(FEW))
        return FEW[(int)freedom];
    return Z + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

static Estimate estimate_mean(double n, double sum, double squares)
{
    double mean = sum / n;
    double margin = n > 1
                        ? student_t_value(n - 1) * sqrt(fmax(0, squares - sum * mean) / (n - 1) / n)
                        : INFINITY;
    return (Estimate){n, sum, mean, mean - margin, mean + margin};
}

Estimate balance_estimate(const BalanceReport *balance, BalanceTopic topic, const char *name)
{
    const json_t *sums = json_object_get(balance->topics[topic], name);
    double sum = json_real_value(json_array_get(sums, SUM));
    /* A game that does not mention a victory, a goal or a count had none of it. */
    double n = topic == TOPIC_VICTORY || topic == TOPIC_DECIDER ? balance->games
               : COUNT_KEYS[topic]                              ? balance->counted
                                   : json_real_value(json_array_get(sums, OBSERVATIONS));
    if (n == 0)
        return (Estimate){0};
    if (topic_is_share(topic))
        return estimate_share(n, sum);
    return estimate_mean(n, sum, json_real_value(json_array_get(sums, SQUARES)));
}

/* For shares this is Newcombe's interval. */
Estimate estimate_change(Estimate before, Estimate after)
{
    double change = after.value - before.value;
    return (Estimate){.observations = fmin(before.observations, after.observations),
                      .value = change,
                      .low = change - hypot(after.value - after.low, before.high - before.value),
                      .high = change + hypot(after.high - after.value, before.value - before.low)};
}
