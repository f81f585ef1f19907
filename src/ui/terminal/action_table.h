/* The one table of everything that a key can do. It drives keys.ini, the hint line, help and the
 * command list. */
#ifndef HEXREACH_UI_TERMINAL_ACTION_TABLE_H
#define HEXREACH_UI_TERMINAL_ACTION_TABLE_H

#include <stdint.h>

/* Where an action applies. A screen waits for input in a union of these. A key has one meaning in
 * each of SCOPE_SETS, which hides any that it has IN_ANY. */
typedef enum {
    IN_TEXT = 0,     /* typing: no printable key is an action */
    IN_ANY = 1 << 0, /* added to every other */
    IN_MENU = 1 << 1,
    IN_MAP = 1 << 2,
    IN_PLAY = 1 << 3,
    IN_WATCH = 1 << 4,
    IN_CITY = 1 << 5,
    IN_WORLD_MAP = 1 << 6, /* a map that is only looked at */
    /* What only some menus can do. */
    IN_SEARCH = 1 << 7,
    IN_FORM = 1 << 8,
    IN_SAVES = 1 << 9,
    IN_TOPICS = 1 << 10,
    IN_EDITOR = 1 << 11,       /* its map, which adds IN_WORLD_MAP */
    IN_SECTION_FORM = 1 << 12, /* its forms */
    LAST_SCOPE = IN_SECTION_FORM
} KeyScope;

/* Ends with IN_TEXT. */
extern const KeyScope SCOPE_SETS[];

typedef enum {
    ACTION_NONE,
    ACTION_ITEM, /* a click on a Hotspot of the screen's own */

    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_COMMANDS,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NEXT,
    ACTION_PREVIOUS,

    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_SEARCH,
    ACTION_MORE,
    ACTION_LESS,
    ACTION_REMOVE,
    ACTION_EXPLAIN,

    ACTION_EAST, /* these six are in the order of Direction */
    ACTION_SOUTH_EAST,
    ACTION_SOUTH_WEST,
    ACTION_WEST,
    ACTION_NORTH_WEST,
    ACTION_NORTH_EAST,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_CENTRE,
    ACTION_ZOOM,
    ACTION_OVERLAY,
    ACTION_WORLD_MAP,
    ACTION_CHARTS,
    ACTION_LOG,
    ACTION_ENCYCLOPEDIA,
    ACTION_THEME,
    ACTION_PRESET,
    ACTION_QUIT,

    ACTION_GO,
    ACTION_SELECT,
    ACTION_SKIP,
    ACTION_FORTIFY,
    ACTION_SENTRY,
    ACTION_HEAL,
    ACTION_EXPLORE,
    ACTION_AUTOMATE,
    ACTION_FOUND,
    ACTION_WORK,
    ACTION_PILLAGE,
    ACTION_MERGE,
    ACTION_SPLIT,
    ACTION_UPGRADE,
    ACTION_PROMOTE,
    ACTION_GIFT,
    ACTION_ESCORT,
    ACTION_POST,
    ACTION_WAKE,
    ACTION_DISBAND,
    ACTION_ORDERS,
    ACTION_UNDO,
    ACTION_END_TURN,
    ACTION_PASS,
    ACTION_BATTLE_PLAN,
    ACTION_TARGETS,
    ACTION_MARCH,
    ACTION_WAVE,
    ACTION_RALLY,
    ACTION_ARM_FASTER,
    ACTION_ARM_SLOWER,
    ACTION_ARM_FULLY,
    ACTION_THREAT,
    ACTION_PLAYBACK,
    ACTION_CITY,
    ACTION_ARMY,
    ACTION_TECH,
    ACTION_RIVALS,
    ACTION_DEALS,
    ACTION_GOAL,
    ACTION_SAVE,
    ACTION_LOAD,
    ACTION_HAND_OVER,
    ACTION_RESIGN,
    ACTION_TIPS,
    ACTION_EFFECTS,

    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_STEP_TURN,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_HIGHLIGHTS,
    ACTION_DIRECTOR,
    ACTION_FOLLOW,
    ACTION_FOG,
    ACTION_PANEL,
    ACTION_TURN_BACK,
    ACTION_TURN_ON,
    ACTION_EVENT_BACK,
    ACTION_EVENT_ON,
    ACTION_JUMP,
    ACTION_KEEP,
    ACTION_TAKE_OVER,
    ACTION_RELOAD,
    ACTION_ANOTHER,

    ACTION_RUSH,
    ACTION_FOCUS,
    ACTION_QUEUE,
    ACTION_MAKE_GOLD,
    ACTION_MAKE_SCIENCE,

    ACTION_PAINT,
    ACTION_BRUSH,
    ACTION_SAMPLE,
    ACTION_PEN,
    ACTION_FILL,
    ACTION_BOX,
    ACTION_WIDER,
    ACTION_NARROWER,
    ACTION_RESIZE,
    ACTION_OWNER,
    ACTION_PLACE_CITY,
    ACTION_PLACE_GROUP,
    ACTION_PLACE_POST,
    ACTION_PLACE_CAMP,
    ACTION_PLACE_ATTACK,
    ACTION_MOVE,
    ACTION_DELETE,
    ACTION_ADD,
    ACTION_SECTIONS,
    ACTION_TEXT,
    ACTION_FINDINGS,
    ACTION_TRY_PLAY,
    ACTION_TRY_WATCH,
    ACTION_START_OVER,
    ACTION_WRITE,
    ACTION_LEAVE,
    ACTION_UNDO_EDIT,
    ACTION_REDO,
    ACTION_OPEN_NAMED,
    ACTION_COPY,

    ACTION_COUNT
} Action;

typedef struct {
    const char *id; /* in keys.ini */
    KeyScope scope;
    const char *group; /* the action's heading in help */
    const char *label; /* a word or two, for the hint line */
    const char *help;
} ActionInfo;

enum { FIRST_ACTION = ACTION_ACCEPT };

extern const ActionInfo ACTIONS[ACTION_COUNT];

/* The widest scope that the action has within `scope` or IN_ANY; IN_TEXT if it does not apply
 * there. */
KeyScope action_level(Action action, KeyScope scope);

#endif
