#include "cli/balance_figures.h"

#include "rules/section_kinds.h"

#include <math.h>
#include <string.h>

static const double Z = NORMAL_95;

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
    if (!json_object_get(balance->topics[topic], name)) {
        json_object_set_new(balance->topics[topic], name, json_integer(balance->figures.count));
        ARRAY_PUSH(balance->figures, (Figure){0});
    }
    json_int_t index = json_integer_value(json_object_get(balance->topics[topic], name));
    balance->figures.items[index].open.observations++;
    balance->figures.items[index].open.sum += (float)value;
}

static void close_game(BalanceReport *balance, json_int_t seed)
{
    int32_t game = balance->games - 1;
    EACH (Figure, figure, balance->figures) {
        double observations = figure->open.observations, sum = figure->open.sum;
        figure->games += observations > 0;
        figure->observations += observations;
        figure->sum += sum;
        figure->observations_squared += observations * observations;
        figure->sum_squared += sum * sum;
        figure->product += observations * sum;
        figure->open.game = game;
        if (balance->keeps_games && observations > 0)
            ARRAY_PUSH(figure->samples, figure->open);
        figure->open = (GameSample){0};
    }
    if (!balance->keeps_games)
        return;
    Line key = line_of("%" JSON_INTEGER_FORMAT, seed);
    if (!balance->seeds)
        balance->seeds = json_object();
    if (!json_object_get(balance->seeds, key.text))
        json_object_set_new(balance->seeds, key.text, json_integer(game));
}

/* Winners come first, then those still in the game, and then the higher score. */
static int compare_seats(const json_t *seat, const json_t *other)
{
    static const char *const KEYS[] = {"won", "alive", "score"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        const json_t *a = json_object_get(seat, KEYS[i]), *b = json_object_get(other, KEYS[i]);
        int order = json_is_integer(a)
                        ? compare_numbers(json_integer_value(a), json_integer_value(b))
                        : json_is_true(a) - json_is_true(b);
        if (order)
            return order;
    }
    return 0;
}

/* From 1. Equals share the mean of their places. */
static double place_of(const json_t *seats, const json_t *seat)
{
    double place = 0.5;
    for (size_t i = 0; i < json_array_size(seats); i++)
        place += (1 - compare_seats(seat, json_array_get(seats, i))) / 2.0;
    return place;
}

static void add_seat(BalanceReport *balance, const json_t *seats, size_t index)
{
    const json_t *seat = json_array_get(seats, index);
    const char *bot = json_string_value(json_object_get(seat, "bot"));
    const char *skill = bot ? bot : json_string_value(json_object_get(seat, "skill"));
    const char *warlord = json_string_value(json_object_get(seat, "warlord"));
    bool won = json_is_true(json_object_get(seat, "won"));
    add_observation(balance, TOPIC_PEOPLE, json_string_value(json_object_get(seat, "people")), won);
    add_observation(balance, TOPIC_WARLORD, warlord, won);
    add_observation(balance, TOPIC_SKILL, skill, won);
    add_observation(balance, TOPIC_SEAT, line_of("seat %zu", index + 1).text, won);
    add_observation(balance, TOPIC_WARLORD_PLACE, warlord, place_of(seats, seat));
    add_observation(balance, TOPIC_SKILL_PLACE, skill, place_of(seats, seat));
}

static bool has_fixed_entrants(const char *setup)
{
    return setup && !strstr(setup, " --rotate") &&
           (strstr(setup, "--skills ") || strstr(setup, "--warlords ") || strstr(setup, "--bot "));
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

/* A goal is counted as met or not in each game in which it opened. */
static void add_goals(BalanceReport *balance, const json_t *game)
{
    json_t *goals = json_object_get(game, "goals"), *status;
    const char *id;
    json_object_foreach(goals, id, status)
        add_observation(balance, TOPIC_GOAL_MET, id,
                        json_is_string(status) && strcmp(json_string_value(status), "met") == 0);
    add_observation(balance, TOPIC_LOST_AT, json_string_value(json_object_get(game, "lost_at")), 1);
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
    const json_t *seats = json_object_get(game, "seats");
    if (json_array_size(seats) > MAX_CIVS)
        return fail_because(why, "it has over %d seats", MAX_CIVS);
    balance->unrotated |= has_fixed_entrants(json_string_value(json_object_get(game, "setup")));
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
    add_goals(balance, game);
    add_observation(balance, TOPIC_ENDING, "turns", (double)turns);
    add_observation(balance, TOPIC_ENDING, "cities", (double)cities);
    add_observation(balance, TOPIC_ENDING, "groups", (double)groups);
    for (size_t i = 0; i < json_array_size(seats); i++)
        add_seat(balance, seats, i);
    if (json_object_get(game, "counts"))
        add_counts(balance, json_object_get(game, "counts"));
    close_game(balance, seed);
    return true;
}

void balance_free(BalanceReport *balance)
{
    for (BalanceTopic topic = 0; topic < TOPIC_COUNT; topic++)
        json_decref(balance->topics[topic]);
    EACH (Figure, figure, balance->figures)
        ARRAY_FREE(figure->samples);
    ARRAY_FREE(balance->figures);
    json_decref(balance->seeds);
    ARRAY_FREE(balance->lengths);
}

double student_t_value(double freedom)
{
    static const double FEW[] = {INFINITY, 12.706, 4.303, 3.182, 2.776};
    if (freedom < COUNT_OF(FEW))
        return FEW[(int)freedom];
    return Z + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom; /* in powers of 1/n */
}

/* Wilson's interval, which stays sensible near 0% and 100% and for few games. Seats that win
 * together, as teams do, count for fewer. */
static void bound_share(Estimate *share, double variance)
{
    double spread = share->value * (1 - share->value), n = share->observations;
    n = variance > 0 ? fmin(n, spread / variance) : n;
    double centre = (n * share->value + Z * Z / 2) / (n + Z * Z);
    double margin = Z * sqrt(n * spread + Z * Z / 4) / (n + Z * Z);
    share->low = fmax(0, centre - margin);
    share->high = fmin(1, centre + margin);
}

static void bound_mean(Estimate *mean, double variance)
{
    double games = mean->games;
    double margin =
        games > 1 ? student_t_value(games - 1) * sqrt(variance * games / (games - 1)) : INFINITY;
    mean->low = mean->value - margin;
    mean->high = mean->value + margin;
}

bool topic_counts_every_game(BalanceTopic topic)
{
    return topic == TOPIC_VICTORY || topic == TOPIC_DECIDER || topic == TOPIC_LOST_AT ||
           COUNT_KEYS[topic];
}

const Figure *balance_figure(const BalanceReport *balance, BalanceTopic topic, const char *name)
{
    const json_t *index = json_object_get(balance->topics[topic], name);
    return index ? &balance->figures.items[json_integer_value(index)] : NULL;
}

Estimate balance_estimate(const BalanceReport *balance, BalanceTopic topic, const char *name)
{
    const Figure *found = balance_figure(balance, topic, name);
    Figure figure = found ? *found : (Figure){0};
    if (topic_counts_every_game(topic))
        figure.games = figure.observations = figure.observations_squared =
            COUNT_KEYS[topic] ? balance->counted : balance->games;
    if (figure.games == 0)
        return (Estimate){0};
    double value = figure.sum / figure.observations;
    Estimate estimate = {figure.games, figure.observations, figure.sum, value};
    /* Of the value, taking whole games as the independent trials. */
    double variance = fmax(0, figure.sum_squared - 2 * value * figure.product +
                                  value * value * figure.observations_squared) /
                      (figure.observations * figure.observations);
    (topic_is_share(topic) ? bound_share : bound_mean)(&estimate, variance);
    return estimate;
}
