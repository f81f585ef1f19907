/* The state of the spectator's screen, and what its parts ask of one another. */
#ifndef HEXREACH_UI_WATCH_VIEWER_H
#define HEXREACH_UI_WATCH_VIEWER_H

#include "spectator/camera_director.h"
#include "spectator/game_keeper.h"
#include "spectator/timeline.h"
#include "store/run/handover_save.h"
#include "ui/map/draw_map.h"
#include "ui/screens/screens.h"

#define WATCH_SCOPE ((KeyScope)(IN_MAP | IN_WATCH))

typedef struct {
    const char *name;
    int32_t beat;    /* milliseconds for an action, or for a turn */
    int32_t reading; /* more for a remark; 0 where it goes by whole turns */
} PlaybackSpeed;

enum { SPEED_COUNT = 7, USUAL_SPEED = 2, FRAME_MS = 25, INTERVAL_MS = 20000 /* between games */ };

extern const PlaybackSpeed SPEEDS[SPEED_COUNT];

enum { HIGHLIGHTS_MS = 600000 /* for a whole game */ };

/* What the highlights pace stops for in a turn; each includes those before it. */
typedef enum { SHOW_BIG_EVENTS, SHOW_REMARKS, SHOW_BLOWS, SHOW_MOVES } HighlightDetail;

typedef struct {
    int32_t length; /* in milliseconds, of a game that lasts until `last_turn`; 0 if it is off */
    int32_t last_turn, last_loaded;
    int64_t in_hand; /* milliseconds that earlier turns have saved; below 0 if they overran */
    HighlightDetail detail;
} Highlights;

typedef enum { CAMERA_DIRECTOR, CAMERA_FREE, CAMERA_PIECE, CAMERA_CIV } CameraMode;

typedef enum {
    OVERLAY_WAVES,
    OVERLAY_POSTS,
    OVERLAY_HEAT, /* one for each HeatMapKind */
    OVERLAY_BARE = OVERLAY_HEAT + HEAT_COUNT,
    OVERLAY_COUNT
} WatchOverlay;

typedef enum { PANEL_STANDINGS, PANEL_WHY, PANEL_HIDDEN, PANEL_COUNT } SidePanel;

/* A jump takes time, so keys are still read on the way. The last two go past what is known. */
typedef enum { SEEK_NONE, SEEK_KNOWN, SEEK_TURN, SEEK_BIG_EVENT } SeekKind;

typedef enum { EXIT_NONE, EXIT_LEAVE, EXIT_TAKE_OVER, EXIT_RELOAD, EXIT_ANOTHER } WatchExit;

typedef struct {
    Ui *ui;
    Timeline *timeline;
    int32_t shown;       /* events of the timeline's turn */
    TimelineFrame frame; /* at that moment */
    const World *world;  /* what is shown of the frame: `view` under a side's fog, or else all */
    View view;
    bool restarts;        /* the screen can reload the rules, and start other games */
    bool unattended;      /* it is being exported, so no one can press a key */
    bool stands_in;       /* for a person, who plays on when they leave */
    HandoverSaver *saver; /* of the run that this game is; or NULL */
    GameKeeper *keeper;   /* of any other live game; or NULL */
    bool lost_replay;     /* one that was to be kept could not be written */

    int64_t now; /* in milliseconds, on a clock that stops behind a dialog */
    int32_t speed;
    Highlights highlights;
    bool paused;
    int64_t shown_at;  /* when the moment that is shown began */
    int64_t due;       /* when it next goes on */
    int32_t stop_turn; /* it pauses as this one ends; or NONE */
    SeekKind seek;
    Moment sought;
    Hex sought_scene; /* to look at on arrival, or NONE */
    bool result_shown, damage_told;

    CameraMode mode;
    CameraDirector director;
    Camera camera;
    Point goal; /* to which the camera's middle glides */
    int64_t glided;
    Hex cursor;
    int32_t piece;  /* the serial of the piece that the cursor keeps to, or 0 */
    CivId followed; /* for CAMERA_CIV */
    CivId fog;      /* whose eyes the screen sees with, or NONE */

    WatchOverlay overlay;
    Influence heat;
    bool heat_current;
    SidePanel panel;
    Rect timeline_bar; /* as last drawn */
    Line notice;       /* the answer to the last key */

    WatchExit exit;
    CivId taken; /* for EXIT_TAKE_OVER */
} WatchScreen;

static inline Moment viewer_moment(const WatchScreen *viewer)
{
    return (Moment){timeline_loaded_turn(viewer->timeline), viewer->shown};
}

/* For the standings, whose public figures are counted from the real world. */
static inline Viewpoint viewer_viewpoint(const WatchScreen *viewer)
{
    const ChanceHistory *chances = &timeline_commentary(viewer->timeline)->chances;
    bool shown =
        chances->percents.count > 0 && (viewer->fog == NONE || viewer->frame.world->outcome.over);
    return (Viewpoint){viewer->frame.world, &viewer->frame.history, viewer->fog, NULL,
                       shown ? chances : NULL};
}

/* The one that has just happened; NULL between turns. */
static inline const Event *viewer_event(const WatchScreen *viewer)
{
    const EventList *events = timeline_events(viewer->timeline);
    bool within = viewer->shown > 0 && viewer->shown < events->count;
    return within ? &events->items[viewer->shown - 1] : NULL;
}

/* viewer.c */

/* To be given a timeline by playback_start(). */
WatchScreen viewer_new(Ui *ui);
void viewer_free(WatchScreen *viewer);
/* Stops the game that is shown, if any, and writes its replay if it is being kept. */
void viewer_close_game(WatchScreen *viewer);
/* Sets `frame` and `world` to how things stand after so many of the loaded turn's events. */
void viewer_set_frame(WatchScreen *viewer, int32_t events);
/* Until the spectator asks for something that the viewer cannot do by itself. */
WatchExit viewer_run(WatchScreen *viewer);

/* playback_speed.c: time. */

/* Shows the start of a timeline, which it takes over. It must have none yet. */
void playback_start(WatchScreen *viewer, Timeline *timeline);
/* Loads a turn, `afresh` after a jump. One of its moments must then be shown. */
void playback_load(WatchScreen *viewer, int32_t turn, bool afresh);
void playback_show(WatchScreen *viewer, int32_t events);
/* The milliseconds until there is something for playback_tick() to do, or FOREVER. */
int32_t playback_wait_ms(const WatchScreen *viewer);
/* Whether what is to be shown next has yet to be got ready. If so, playback_work() does a slice. */
bool playback_has_work(const WatchScreen *viewer);
void playback_work(WatchScreen *viewer);
/* The rest of a replay is read in the time that is left over. */
bool playback_can_read_more(const WatchScreen *viewer);
void playback_read_more(WatchScreen *viewer);
/* Goes on by an action or a turn, if it is time to. */
void playback_tick(WatchScreen *viewer);
void playback_step_action(WatchScreen *viewer);
void playback_step_turn(WatchScreen *viewer);
bool playback_is_at_end(const WatchScreen *viewer);
/* The weightiest remark that reaches the spectator at that very moment, or NULL. */
const Remark *remark_at(const WatchScreen *viewer, Moment moment);

/* highlights.c: the pace that skips the calm. */

/* With 0 milliseconds it is off. */
void highlights_start(WatchScreen *viewer, int32_t milliseconds, int32_t last_turn);
/* As a turn is loaded. */
void highlights_plan_turn(WatchScreen *viewer);
bool highlights_show_action(const WatchScreen *viewer, const Event *event);
bool highlights_show_remark(const WatchScreen *viewer, const Remark *remark);

/* time_jumps.c: jumps. */

void seek_remark(WatchScreen *viewer, const Remark *remark);
/* To the start of a turn. */
void seek_turn(WatchScreen *viewer, int32_t turn);
/* From the turn on screen, or from that which is being sought. */
void seek_by(WatchScreen *viewer, int32_t turns);
void seek_next_big_event(WatchScreen *viewer);
void seek_last_big_event(WatchScreen *viewer);
/* Ends a jump to a known moment now, for a key that must act there. */
void seek_arrive(WatchScreen *viewer);
/* Takes a jump a turn further, or to its end. */
void seek_tick(WatchScreen *viewer);

/* camera_control.c: the camera and the cursor. */

/* As a turn is loaded; `afresh` after a jump. It leaves the frame at the end of that turn. */
void focus_on_turn(WatchScreen *viewer, bool afresh);
/* After a change of mode, fog or zoom. */
void focus_again(WatchScreen *viewer);
/* As a moment is shown. */
void focus_on_moment(WatchScreen *viewer);
/* Looks there, without changing the mode. */
void focus_cut_to(WatchScreen *viewer, Hex hex);
/* Frees the camera, with the cursor on a hex and on any piece that is in the open there. */
void focus_by_hand(WatchScreen *viewer, Hex hex);
/* The same, for the next or last capital, wave, barbarian or camp. */
void focus_on_next(WatchScreen *viewer, bool backward);
/* Whether the spectator has the camera, free or on a piece, rather than the director. */
bool camera_is_manual(const WatchScreen *viewer);
/* Whether the hex is in view, once the camera has come to rest. */
bool camera_will_show(const WatchScreen *viewer, Hex hex);
/* Whether the camera has yet to come to rest. */
bool camera_is_gliding(const WatchScreen *viewer);
void glide_camera(WatchScreen *viewer);
/* The piece that the cursor keeps to or is on, as it is in the real world; or NULL. */
const Piece *focused_piece(const WatchScreen *viewer);

/* key_handling.c */
void viewer_handle(WatchScreen *viewer, Input input);

/* draw_screen.c */
void viewer_draw(WatchScreen *viewer);
/* Gives the camera the room that it will have. */
void viewer_lay_out(WatchScreen *viewer);

/* The parts of the screen. */
/* How far the effect of the action that is shown has got, or NONE if none is playing. */
int32_t viewer_effect_frame(const WatchScreen *viewer);
void draw_watch_map(WatchScreen *viewer);
void draw_side_panel(const WatchScreen *viewer, Rect area);
void write_why_at_cursor(Pen *pen, const WatchScreen *viewer);
bool panel_tells_why(const WatchScreen *viewer);
/* So many civilizations at most, the best first. */
void write_standings(Pen *pen, const WatchScreen *viewer, int32_t rows);
void draw_timeline(WatchScreen *viewer, Rect line);
/* The turn of the timeline under a cell, or NONE. */
int32_t turn_under_timeline_bar(const WatchScreen *viewer, Point cell);
/* Like pen_flow, with the name of each realm and city in its colour. */
void pen_flow_names(Pen *pen, const WatchScreen *viewer, Look look, const char *text);
void draw_commentary(const WatchScreen *viewer, Rect area);
/* Every remark so far, from which one can be jumped to. */
void show_commentary(WatchScreen *viewer);
/* Who won, and how; for a viewer that is at the end. */
Line ending_line(const WatchScreen *viewer);
void draw_result(const WatchScreen *viewer, Rect area);

/* watch.c */
/* Hands every seat to the AI, and starts showing a copy of the match. `record` is a file for
 * its replay, or NULL. */
void viewer_start_live(WatchScreen *viewer, Match *match, const char *record);
/* Plays the match up to the moment on screen, and on to the turn of whoever is taken over. */
void viewer_catch_up(const WatchScreen *viewer, Match *match, CivId taken);

#endif
