/* Seats that programs outside the game play. A match knows no more of them than this. */
#ifndef HEXREACH_MATCH_BOT_SEATS_H
#define HEXREACH_MATCH_BOT_SEATS_H

#include "match/person.h"

typedef struct BotSeats BotSeats;

struct BotSeats {
    CivSet civs;
    bool needs_position;
    /* Plays a seat's turn, or tells it that the game is over. If it leaves the turn open, the match
     * halts. `position` is the match's hash, if that is needed. */
    void (*play)(BotSeats *bots, Person *person, uint64_t position);
    Text failure; /* why a match halted */
};

#endif
