/* The state of the spectator's screen, and what its parts ask of one another. */
#ifndef HEXREACH_UI_WATCH_VIEWER_H
#define HEXREACH_UI_WATCH_VIEWER_H

#include "spectator/camera_director.h"
#include "spectator/timeline.h"
#include "store/run/handover_save.h"
#include "ui/map/draw_map.h"
#include "ui/screens/screens.h"

#define WATCH_SCOPE ((Scope)(IN_MAP | IN_WATCH))

typedef struct {
    const char *name;
    int32_t beat;    /* milliseconds for an action, or for a turn */
    int32_t reading; /* more for a remark; 0 where it goes by whole turns */
} Speed;

enum { SPEED_COUNT = 7, USUAL_SPEED = 2, FRAME_MS = 25, INTERVAL_MS = 20000 /* between games */ };

extern const Speed SPEEDS[SPEED_COUNT];

typedef enum { CAMERA_DIRECTOR, CAMERA_FREE, CAMERA_PIECE, CAMERA_CIV } CameraMode;

typedef enum {
    OVERLAY_WAVES,
    OVERLAY_POSTS,
    OVERLAY_HEAT, /* one for each Heat */
    OVERLAY_BARE = OVERLAY_HEAT + HEAT_COUNT,
    OVERLAY_COUNT
} WatchOverlay;

typedef enum { PANEL_STANDINGS, PANEL_WHY, PANEL_HIDDEN, PANEL_COUNT } SidePanel;

/* A jump takes time, so keys are still read on the way. The last two go past what is known. */
typedef enum { SEEK_NONE, SEEK_KNOWN, SEEK_TURN, SEEK_BIG_EVENT } Seek;

typedef enum { EXIT_NONE, EXIT_LEAVE, EXIT_TAKE_OVER, EXIT_RELOAD, EXIT_ANOTHER } ViewerExit;

typedef struct {
    Ui *ui;
    Tape *tape;
    int32_t shown;  /* events of the tape's turn */
    Frame frame;    /* at that moment */
    bool restarts;  /* it can reload the rules, and start other games */
    bool stands_in; /* for a person, who plays on when they leave */
    Keeper *keeper; /* of the run that this game is; or NULL */

    int64_t now; /* in milliseconds, on a clock that stops behind a dialog */
    int32_t speed;
    bool paused;
    int64_t due;       /* when it next goes on */
    int32_t stop_turn; /* it pauses as this one ends; or NONE */
    Seek seek;
    Moment sought;
    Hex sought_scene; /* to look at on arrival, or NONE */
    bool result_shown, damage_told;
    uint64_t hash; /* of a live game, once its result is shown */

    CameraMode mode;
    Director director;
    Camera camera;
    Point goal; /* to which the camera's middle glides */
    int64_t glided;
    Hex cursor;
    int32_t piece;  /* the serial of the piece that the cursor keeps to, or 0 */
    CivId followed; /* for CAMERA_CIV */
    CivId fog;      /* whose eyes it sees with, or NONE */

    WatchOverlay overlay;
    Influence heat;
    bool heat_current;
    SidePanel panel;
    Rect timeline; /* as last drawn */
    Line notice;   /* the answer to the last key */

    ViewerExit exit;
    CivId taken; /* for EXIT_TAKE_OVER */
} Viewer;

static inline Moment viewer_moment(const Viewer *viewer)
{
    return (Moment){tape_turn(viewer->tape), viewer->shown};
}

static inline Vantage viewer_vantage(const Viewer *viewer)
{
    return (Vantage){viewer->frame.world, &viewer->frame.annals, viewer->fog, NULL};
}

/* The one that has just happened; NULL between turns. */
static inline const Event *viewer_event(const Viewer *viewer)
{
    const EventList *events = tape_events(viewer->tape);
    bool within = viewer->shown > 0 && viewer->shown < events->count;
    return within ? &events->items[viewer->shown - 1] : NULL;
}

/* viewer.c */

/* To be given a tape by pace_start(). */
Viewer viewer_new(Ui *ui);
void viewer_free(Viewer *viewer);
/* Until the spectator asks for something that the viewer cannot do by itself. */
ViewerExit viewer_run(Viewer *viewer);

/* playback_speed.c: time. */

/* Shows the start of a tape, which it takes over in place of any other. */
void pace_start(Viewer *viewer, Tape *tape);
/* Loads a turn, `afresh` after a jump. One of its moments must then be shown. */
void pace_load(Viewer *viewer, int32_t turn, bool afresh);
void pace_show(Viewer *viewer, int32_t events);
/* The milliseconds until there is something for pace_tick() to do, or FOREVER. */
int32_t pace_wait(const Viewer *viewer);
/* Whether what is to be shown next has yet to be got ready. If so, pace_work() does a slice. */
bool pace_has_work(const Viewer *viewer);
void pace_work(Viewer *viewer);
/* The rest of a replay is read in the time that is left over. */
bool pace_can_read_on(const Viewer *viewer);
void pace_read_on(Viewer *viewer);
/* Goes on by an action or a turn, if it is time to. */
void pace_tick(Viewer *viewer);
void pace_step_action(Viewer *viewer);
void pace_step_turn(Viewer *viewer);
bool pace_is_at_end(const Viewer *viewer);
/* The weightiest remark that reaches the spectator at that very moment, or NULL. */
const Remark *remark_at(const Viewer *viewer, Moment moment);

/* time_jumps.c: jumps. */

void seek_remark(Viewer *viewer, const Remark *remark);
/* To the start of a turn. */
void seek_turn(Viewer *viewer, int32_t turn);
/* From the turn on screen, or from that which is being sought. */
void seek_by(Viewer *viewer, int32_t turns);
void seek_next_big_event(Viewer *viewer);
void seek_last_big_event(Viewer *viewer);
/* Ends a jump to a known moment now, for a key that must act there. */
void seek_arrive(Viewer *viewer);
/* Takes a jump a turn further, or to its end. */
void seek_tick(Viewer *viewer);

/* camera_control.c: the camera and the cursor. */

/* As a turn is loaded; `afresh` after a jump. It leaves the frame at the end of that turn. */
void aim_at_turn(Viewer *viewer, bool afresh);
/* After a change of mode, fog or zoom. */
void aim_again(Viewer *viewer);
/* As a moment is shown. */
void aim_at_moment(Viewer *viewer);
/* Looks there, without changing the mode. */
void aim_cut_to(Viewer *viewer, Hex hex);
/* Frees the camera, with the cursor on a hex and on any piece that is in the open there. */
void aim_by_hand(Viewer *viewer, Hex hex);
/* The same, for the next or last capital, wave, barbarian or camp. */
void aim_at_next(Viewer *viewer, bool backward);
/* Whether the spectator has the camera, free or on a piece, rather than the director. */
bool aim_is_by_hand(const Viewer *viewer);
/* Whether the hex is in view, once the camera has come to rest. */
bool aim_shows(const Viewer *viewer, Hex hex);
/* Whether the camera has yet to come to rest. */
bool aim_is_gliding(const Viewer *viewer);
void aim_glide(Viewer *viewer);
/* The piece that the cursor keeps to or is on, or NULL. */
const Piece *aim_piece(const Viewer *viewer);

/* key_handling.c */
void viewer_handle(Viewer *viewer, Input input);

/* draw_screen.c */
void viewer_draw(Viewer *viewer);
/* Gives the camera the room that it will have. */
void viewer_lay_out(Viewer *viewer);

/* The parts of the screen. */
void draw_theatre(Viewer *viewer);
void draw_side_panel(const Viewer *viewer, Rect area);
bool panel_tells_why(const Viewer *viewer);
/* So many civilizations at most, the best first. */
void write_standings(Pen *pen, const Viewer *viewer, int32_t rows);
void draw_timeline(Viewer *viewer, Rect line);
/* The turn of the timeline under a cell, or NONE. */
int32_t timeline_turn(const Viewer *viewer, Point cell);
/* Like pen_flow, with the name of each realm and city in its colour. */
void pen_flow_names(Pen *pen, const Viewer *viewer, Look look, const char *text);
void draw_commentary(const Viewer *viewer, Rect area);
/* Every remark so far, from which one can be jumped to. */
void show_story(Viewer *viewer);
void draw_result(const Viewer *viewer, Rect area);

/* watch.c */
/* Hands every seat to the AI, and starts showing a copy of the match. */
void viewer_start_live(Viewer *viewer, Match *match);
/* Plays the match up to the moment on screen, and on to the turn of whoever is taken over. */
void viewer_catch_up(const Viewer *viewer, Match *match, CivId taken);

#endif
