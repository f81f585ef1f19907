/* The ways into the terminal interface. Each opens the terminal, gives it back as it found it and
 * returns an exit status; whatever goes wrong is then told on standard error. */
#ifndef HEXREACH_UI_UI_H
#define HEXREACH_UI_UI_H

#include "world/setup.h"

/* A game to start. Everything in it is only borrowed. */
typedef struct {
    const RuleSources *sources; /* its data folder also holds ui/keys.ini and ui/theme.ini */
    const Rules *rules;         /* from those sources; unused with `load` */
    Setup setup;                /* unused with `load` */
    const char *load;           /* a save file, or NULL */
    int32_t turns;              /* stop when this turn has ended; NONE for no limit */
    bool practice;
    bool idle; /* when watching, the human seats only end their turns */
} GameRequest;

int ui_title(const RuleSources *sources);
int ui_play(const GameRequest *request);
int ui_watch(const GameRequest *request);
/* `data` is the data folder. */
int ui_replay(const char *data, const char *path);

#endif
