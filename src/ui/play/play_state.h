/* The play screen's own state, and the small things that all its parts do with it. */
#ifndef HEXREACH_UI_PLAY_PLAY_STATE_H
#define HEXREACH_UI_PLAY_PLAY_STATE_H

#include "store/files/tips_shown.h"
#include "ui/map/draw_map.h"
#include "ui/play/move_preview.h"
#include "ui/play/pending_decisions.h"
#include "ui/play/rival_wins.h"
#include "ui/screens/screens.h"
#include "view/incoming_attacks.h"

typedef enum {
    OVERLAY_NONE,
    OVERLAY_DANGER,
    OVERLAY_YIELDS,
    OVERLAY_REACH,
    OVERLAY_SITES,
    OVERLAY_COUNT
} Overlay;

/* Something that an enemy did, and which ends of it were in sight at the time. */
typedef struct {
    Event event;
    bool saw_from, saw_at;
} EnemySighting;

/* What belongs to one person, and is never shown to another. */
typedef struct {
    bool opened; /* the person has had a turn on this screen */
    Camera camera;
    bool zoomed_in; /* by the game, on the little that is known at the start */
    Hex cursor;
    Hex last_goal; /* of a journey of several turns, or NONE */
    Overlay overlay;
    int32_t last_ordered; /* the serial of a piece */
    int32_t goes_alone;   /* the serial of the settler last sent out with no escort */
    IdList marchers;      /* the serials of the groups in the last march */
    DismissedWarnings dismissed;
    Line halts; /* of the journeys given up as the person's last turn ended */

    ARRAY(EnemySighting) sightings; /* since the person's last turn */
    bool has_new_choice;            /* whose card has not yet been opened */
    IdList messages;                /* of the scenario, not yet shown */
    ARRAY(Event) headlines;         /* not yet shown */
    RivalWinList told_wins;         /* each at the stage of which the person was last warned */
    bool has_major_news;            /* there has been major news since the person's last turn */
} SeatState;

/* The commands that one key gave, which one undo takes back. */
typedef struct {
    PieceId piece;
    int32_t commands;
} UndoStep;

/* A question that is answered by pointing at a hex. */
typedef struct {
    const char *prompt, *verb;
    bool shows_path;
    Command command; /* with the cursor as its hex, it is checked as the cursor moves */
} HexPrompt;

/* Why the person's turn is no longer on screen. */
typedef enum { LEAVE_NOT_YET, LEAVE_TURN_ENDED, LEAVE_TO_WATCH, LEAVE_TO_LOAD } LeaveReason;

typedef struct RunDriver RunDriver;

typedef struct {
    Ui *ui;
    RunDriver *driver;
    Person *person;     /* whose seat is on screen, or NULL */
    const World *world; /* as that person knows it */
    Paths *paths;
    ShownTips tips;
    SeatState seats[MAX_CIVS];
    CivId me; /* whose seat is on screen, or NONE */
    SeatState *seat;
    LeaveReason leave;

    PieceId selected;
    int32_t selected_serial;
    const HexPrompt *question;
    bool just_went; /* the last key was a go-to that needed no Enter */
    Input typed_ahead;
    ARRAY(Event) effects; /* the fights that are being shown, all at `effect_frame` */
    int32_t effect_frame;
    Camera effect_camera; /* as they began; the screen keeps to it, though the cursor has gone on */
    Line notice;
    Look notice_look;
    const char *tip;
    int32_t tip_turn, tips_this_turn;
    ARRAY(UndoStep) undo_steps;
    Decision visited; /* the last that Tab went to */
    bool has_ordered; /* this turn */
    bool warned;      /* of waste, this turn */
    bool passing;
    int32_t calm_enemies, calm_decisions; /* how many there were when the person last passed */

    /* Worked out by play_refresh(). */
    BattleAdvice advice;
    TargetList targets;
    DecisionList agenda;
    NewBuildingList new_buildings;
    ThreatList threats;
    IdList falling; /* the hexes of their cities that could be taken next turn */
    RivalWinList rival_wins;
    MovePreview preview;
    HighlightList marks, wave_routes;
    DangerMap danger;
    Influence worth; /* of each hex, as a city's site */
    IdList sites;    /* for the selected settler: a few good ones, well apart, the best first */
} PlayScreen;

static inline const Civ *my_civ(const PlayScreen *play)
{
    return civ_of(play->world, play->me);
}

static inline const History *my_history(const PlayScreen *play)
{
    return &person_knowledge(play->person)->history;
}

static inline Viewpoint my_viewpoint(const PlayScreen *play)
{
    return (Viewpoint){play->world, my_history(play), play->me, play->person};
}

/* NULL if there is none. */
const Piece *selected_piece(const PlayScreen *play);
/* What the selected piece would do well to attack, or NONE. */
Hex advised_target(const PlayScreen *play);
/* Also moves the cursor to the piece. NONE selects nothing. */
void select_piece(PlayScreen *play, PieceId piece);
void look_at(PlayScreen *play, Hex hex);
/* A line for the player, shown until the next key; {action} in it is a key. */
PRINTF_LIKE(3) void notify(PlayScreen *play, Look look, const char *format, ...);

/* For an input that has just dismissed something: if it has a meaning of its own, it is obeyed
 * next.
 */
void type_ahead(PlayScreen *play, Input input);
#define CLOSES_A_CAPTION "close this; any other key also does what it usually does"

/* A command of the person's, for the selected piece if there is one. */
Command my_command(const PlayScreen *play, CommandKind kind);
/* Gives the command, or says why not. */
bool give_command(PlayScreen *play, Command command);
/* The same, as a part of the last undo step: final if that is. */
bool give_follow_up_command(PlayScreen *play, Command command);

/* The one that the key for the next, or the previous, goes to. */
Decision next_decision(const PlayScreen *play, bool forward);

/* Whether enough groups stand idle to make a wave. */
bool has_spare_groups(const PlayScreen *play);
/* Brings all that is worked out up to date with the world, the selection and the cursor. */
void play_refresh(PlayScreen *play);
/* The same when only the cursor or the view has changed. */
void play_follow_cursor(PlayScreen *play);

#endif
