/* The balance report: figures gathered from the JSON lines of many games. Neither the figures nor
 * the report depend on the order in which games are added. */
#ifndef HEXREACH_CLI_BALANCE_FIGURES_H
#define HEXREACH_CLI_BALANCE_FIGURES_H

#include "base/array.h"
#include "base/text.h"

#include <jansson.h>

typedef enum {
    /* Shares: of games, or of the seats that had this people, warlord, skill or place. */
    TOPIC_PLAYER,
    TOPIC_VICTORY,
    TOPIC_DECIDER,
    TOPIC_PEOPLE,
    TOPIC_WARLORD,
    TOPIC_SKILL,
    TOPIC_SEAT,
    /* Means for a game. */
    TOPIC_ENDING,
    TOPIC_RAISED,
    TOPIC_KILLS,
    TOPIC_LOSSES,
    TOPIC_WAVES,
    TOPIC_WAVE_SOLDIERS,
    TOPIC_GOALS,
    TOPIC_BUILDINGS,
    TOPIC_EVENTS,
    TOPIC_COUNT
} BalanceTopic;

/* A zeroed BalanceReport is empty. */
typedef struct {
    int32_t games, counted;      /* the second: those that came with counts */
    json_t *topics[TOPIC_COUNT]; /* each from a name to [observations, sum, sum of squares] */
    IdList lengths;              /* by turn: how many games ended in it */
    json_int_t first_seed, last_seed;
    Line label; /* what tells these games from others in the same report, or "" */
} BalanceReport;

/* False, and why, if `game` is no line of `sim --json`. */
bool balance_add(BalanceReport *balance, json_t *game, Line *why);
void balance_free(BalanceReport *balance);

/* A share from 0 to 1 or a mean, with its 95% confidence interval. */
typedef struct {
    double observations, sum;
    double value, low, high;
} Estimate;

static inline bool topic_is_share(BalanceTopic topic)
{
    return topic < TOPIC_ENDING;
}

Estimate balance_estimate(const BalanceReport *balance, BalanceTopic topic, const char *name);
/* `after` less `before`, taken as independent. */
Estimate estimate_change(Estimate before, Estimate after);

/* Each prints to standard output. */
void balance_print(const BalanceReport *balance);
void balance_compare(const BalanceReport *before, const BalanceReport *after);

#endif
