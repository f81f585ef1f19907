#include "cli/balance_changes.h"

#include "base/integer_math.h"
#include "base/memory.h"

#include <math.h>

static const double FALSE_ALARMS = 0.05;

typedef struct {
    int32_t before, after; /* two games of one seed */
} GamePair;

typedef struct {
    const BalanceReport *before, *after;
    ARRAY(GamePair) pairs;
} Pairing;

/* For each game, how far its sum lies from what the overall `value` predicts. The caller frees
 * them. */
static double *residuals_of(const BalanceReport *balance, const Change *change, double value,
                            double *length)
{
    double *residuals = NEW(double, balance->games), squares = 0;
    const Figure *figure = balance_figure(balance, change->topic, change->name);
    for (int32_t game = 0; game < balance->games && topic_counts_every_game(change->topic); game++)
        residuals[game] = -value;
    if (figure)
        EACH (const GameSample, sample, figure->samples)
            residuals[sample->game] = sample->sum - value * sample->observations;
    for (int32_t game = 0; game < balance->games; game++)
        squares += residuals[game] * residuals[game];
    *length = sqrt(squares);
    return residuals;
}

/* Of the two estimates. Seeds that only one set has dilute it, as they should. A share's gets
 * Newcombe's correction for continuity, without which a few flipped games would look certain. */
static double correlation_of(const Pairing *pairing, const Change *change)
{
    double old_length, new_length, product = 0;
    double *old = residuals_of(pairing->before, change, change->before.value, &old_length);
    double *new = residuals_of(pairing->after, change, change->after.value, &new_length);
    EACH (const GamePair, pair, pairing->pairs)
        product += old[pair->before] * new[pair->after];
    free(old);
    free(new);
    if (topic_is_share(change->topic) && product > 0)
        product = fmax(0, product - 0.5);
    return old_length > 0 && new_length > 0 ? product / (old_length * new_length) : 0;
}

static double joint_margin(double one, double other, double correlation)
{
    return sqrt(fmax(0, one * one + other * other - 2 * correlation * one * other));
}

/* Newcombe's interval for shares; for the means of fully paired games, the paired t interval. */
static Estimate difference_of(Estimate before, Estimate after, double correlation)
{
    double value = after.value - before.value;
    return (Estimate){.games = fmin(before.games, after.games),
                      .value = value,
                      .low = value - joint_margin(after.value - after.low,
                                                  before.high - before.value, correlation),
                      .high = value + joint_margin(after.high - after.value,
                                                   before.value - before.low, correlation)};
}

static double chance_of(const Change *change)
{
    const Estimate *by = &change->difference;
    if (by->games < 2 || by->value == 0)
        return 1;
    double margins = by->value / (by->value - (by->value > 0 ? by->low : by->high));
    double freedom = by->games - 1, t = margins * student_t_value(freedom);
    /* Wallace's approximation takes Student's t to the normal curve. */
    double z = topic_is_share(change->topic)
                   ? margins * NORMAL_95
                   : (8 * freedom + 1) / (8 * freedom + 3) * sqrt(freedom * log1p(t * t / freedom));
    /* A few games may all move one way by luck, however little they scatter. */
    return fmax(erfc(fabs(z) / sqrt(2)), pow(2, -freedom));
}

static void add_change(ChangeList *changes, const Pairing *pairing, BalanceTopic topic,
                       const char *name)
{
    Change change = {topic, name, balance_estimate(pairing->before, topic, name),
                     balance_estimate(pairing->after, topic, name)};
    if (change.before.games > 1 && change.after.games > 1)
        change.difference =
            difference_of(change.before, change.after, correlation_of(pairing, &change));
    change.by_chance = chance_of(&change);
    ARRAY_PUSH(*changes, change);
}

int32_t changes_add(ChangeList *changes, const BalanceReport *before, const BalanceReport *after)
{
    Pairing pairing = {before, after};
    const char *name;
    json_t *index;
    json_object_foreach(before->seeds, name, index)
    {
        const json_t *partner = json_object_get(after->seeds, name);
        if (partner)
            ARRAY_PUSH(pairing.pairs, (GamePair){(int32_t)json_integer_value(index),
                                                 (int32_t)json_integer_value(partner)});
    }
    for (BalanceTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        json_object_foreach(before->topics[topic], name, index)
        {
            add_change(changes, &pairing, topic, name);
        }
        json_object_foreach(after->topics[topic], name, index)
        {
            if (!balance_figure(before, topic, name))
                add_change(changes, &pairing, topic, name);
        }
    }
    int32_t pairs = pairing.pairs.count;
    ARRAY_FREE(pairing.pairs);
    return pairs;
}

static int compare_chances(const void *left, const void *right)
{
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* The step-up rule of Benjamini and Hochberg. */
void changes_mark_clear(ChangeList *changes)
{
    ARRAY(double) chances = {0};
    EACH (const Change, change, *changes)
        ARRAY_PUSH(chances, change->by_chance);
    ARRAY_SORT(chances, compare_chances);
    double limit = -1;
    for (int32_t i = 0; i < chances.count; i++)
        if (chances.items[i] <= FALSE_ALARMS * (i + 1) / chances.count)
            limit = chances.items[i];
    EACH (Change, change, *changes)
        change->clear = change->by_chance <= limit;
    ARRAY_FREE(chances);
}
