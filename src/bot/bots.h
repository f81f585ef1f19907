/* The bots of a game: starts each program, holds it to the limits, and gives its orders. */
#ifndef HEXREACH_BOT_BOTS_H
#define HEXREACH_BOT_BOTS_H

#include "match/bot_seats.h"

enum {
    USUAL_BOT_SECONDS = 10, /* for a turn */
    MAX_BOT_LINES = 10000,  /* in a turn */
    MAX_BOT_ERRORS = 200    /* in a row */
};

typedef struct {
    const char *commands[MAX_CIVS]; /* by seat, or NULL; borrowed */
    int32_t seconds;
    /* The game is on screen. It may then be played again on copies, so the orders are kept and each
     * bot is asked once; and a bot's standard error is shown only if it fails. */
    bool on_screen;
} BotOptions;

/* NULL if no seat has a bot. None is started before its first turn, and one that is taken back to
 * an earlier turn or to another game is started afresh. */
BotSeats *bots_new(const BotOptions *options);
/* Stops them. Does nothing with NULL. */
void bots_free(BotSeats *bots);

#endif
