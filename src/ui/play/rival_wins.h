/* The rivals that are on their way to a victory, as far as a person can know. */
#ifndef HEXREACH_UI_PLAY_RIVAL_WINS_H
#define HEXREACH_UI_PLAY_RIVAL_WINS_H

#include "view/incoming_attacks.h"
#include "view/knowledge.h"

typedef enum {
    WIN_AFAR,        /* it has most of what it needs, and there will be time to answer the rest */
    WIN_STAGE_SHORT, /* of a wonder; that stage and the count may be shorter than the march there */
    WIN_NEAR,        /* there may not be time; or it leads as the last turn nears */
    WIN_RISING,      /* a wonder's last stage */
    WIN_PAUSED,      /* a claim that lacks towers */
    WIN_COUNTING,
    WIN_IMMINENT
} WinStage;

typedef struct {
    CivId civ;
    VictoryId victory;
    WinStage stage;
    int32_t turn; /* the soonest at whose end it could win; NUMBER_LIMIT while it is held up */
} RivalWin;

typedef ARRAY(RivalWin) RivalWinList;

/* Those whose turns are being counted, then the others, each soonest first; those afar last. */
void rival_wins_find(RivalWinList *wins, const Knowledge *known, const ThreatList *threats,
                     CivId viewer);

#endif
