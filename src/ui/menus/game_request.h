/* What the command line or a menu asks to have played or watched. */
#ifndef HEXREACH_UI_MENUS_GAME_REQUEST_H
#define HEXREACH_UI_MENUS_GAME_REQUEST_H

#include "match/bot_seats.h"

/* A game to start. Everything in it is only borrowed. */
typedef struct {
    const RuleSources *sources; /* its data folder also holds ui/keys.ini and ui/theme.ini */
    const Rules *rules;         /* from those sources; unused with `load` */
    GameSetup setup;            /* unused with `load` */
    const char *load;           /* a save file, or NULL */
    const char *record;         /* for the replay of the first game watched, or NULL */
    int32_t turns;              /* stop when this turn has ended; NONE for no limit */
    bool practice;
    bool idle;      /* when watching, the human seats only end their turns */
    BotSeats *bots; /* or NULL */
} GameRequest;

#endif
