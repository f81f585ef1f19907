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
    TOPIC_LOST_AT,
    TOPIC_GOAL_MET,
    TOPIC_PEOPLE,
    TOPIC_WARLORD,
    TOPIC_SKILL,
    TOPIC_SEAT,
    /* Means for a game. */
    TOPIC_SKILL_PLACE, /* this and the next are for a seat */
    TOPIC_WARLORD_PLACE,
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

/* What one game adds to a figure: a game has several seats, and they are not independent. */
typedef struct {
    int32_t game;
    float observations, sum;
} GameSample;

typedef struct {
    double games, observations, sum;
    double observations_squared, sum_squared, product; /* of each game's own, added up */
    GameSample open;                                   /* of the game being added */
    ARRAY(GameSample) samples;                         /* if the report keeps its games */
} Figure;

/* A zeroed BalanceReport is empty. */
typedef struct {
    bool keeps_games;            /* so that it can be compared; set it before adding any */
    bool unrotated;              /* skills, warlords or bots were each given one seat */
    int32_t games, counted;      /* the second: those that came with counts */
    json_t *topics[TOPIC_COUNT]; /* each from a name to its place in `figures` */
    ARRAY(Figure) figures;
    json_t *seeds;  /* from a seed to its first game, if they are kept */
    IdList lengths; /* by turn: how many games ended in it */
    json_int_t first_seed, last_seed;
    Line label; /* what tells these games from others in the same report, or "" */
} BalanceReport;

/* False, and why, if `game` is no line of `sim --json`. */
bool balance_add(BalanceReport *balance, json_t *game, Line *why);
void balance_free(BalanceReport *balance);

/* A share from 0 to 1 or a mean, with its 95% confidence interval. */
typedef struct {
    double games, observations, sum;
    double value, low, high;
} Estimate;

static inline bool topic_is_share(BalanceTopic topic)
{
    return topic < TOPIC_SKILL_PLACE;
}

static inline bool topic_is_place(BalanceTopic topic)
{
    return topic == TOPIC_SKILL_PLACE || topic == TOPIC_WARLORD_PLACE;
}

Estimate balance_estimate(const BalanceReport *balance, BalanceTopic topic, const char *name);
/* Whether a game that does not mention the figure had none of it, and so still counts. */
bool topic_counts_every_game(BalanceTopic topic);
/* NULL if no game had it. */
const Figure *balance_figure(const BalanceReport *balance, BalanceTopic topic, const char *name);
/* The standard errors that hold 95% of the means of a sample with so many degrees of freedom. */
double student_t_value(double freedom);

/* The same for a large sample. */
#define NORMAL_95 1.959964

#endif
