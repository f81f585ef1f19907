/* What a cell of the screen means. The theme decides how each meaning looks. */
#ifndef HEXREACH_UI_TERMINAL_CELL_STYLES_H
#define HEXREACH_UI_TERMINAL_CELL_STYLES_H

#include "world/world.h"

enum { HEAT_LEVELS = 5 };

typedef enum {
    LOOK_PLAIN, /* ordinary text; as a wash or in a Mark, nothing at all */
    LOOK_FAINT,
    LOOK_STRONG,
    LOOK_TITLE,
    LOOK_KEY,
    LOOK_LINK,
    LOOK_RULE, /* lines and frames */
    LOOK_GOOD,
    LOOK_WARNING,
    LOOK_BAD,
    LOOK_ALARM,
    LOOK_FOOD, /* these four are in the order of Yield */
    LOOK_PRODUCTION,
    LOOK_GOLD,
    LOOK_SCIENCE,
    LOOK_IRON, /* these two are in the order of Gear */
    LOOK_LEATHER,

    /* Washes: backgrounds that text is then drawn over. */
    LOOK_BAR,
    LOOK_CHOSEN, /* the row under a menu's cursor */
    LOOK_POPUP,

    LOOK_GRID,
    LOOK_FOG_GRID,
    LOOK_REMEMBERED,
    LOOK_REMEMBERED_WATER,
    LOOK_CURSOR,
    LOOK_SELECTED,
    LOOK_REACH,
    LOOK_WITHIN, /* a wash for a part of a map that has no outlines */
    LOOK_PATH,
    LOOK_TARGET,
    LOOK_FLASH,
    LOOK_ROAD,
    LOOK_BURNT,
    LOOK_CAMP,
    LOOK_RUIN,
    LOOK_SPENT,   /* one's own piece with no moves left */
    LOOK_WOUNDED, /* the soldiers of a group at half health or less */
    LOOK_BARBARIAN,
    /* Laid over a piece's colours, for where there are none. */
    LOOK_FRIEND,
    LOOK_RIVAL,
    LOOK_INVERSE, /* a wash that swaps the colours of what is on it */

    /* Only on a painted map. */
    LOOK_UNKNOWN, /* clouds, on the unexplored */
    LOOK_SHORE,
    LOOK_SURF,
    LOOK_SNOW,   /* the lines of a peak, on its snow */
    LOOK_LAMP,   /* the light round a city */
    LOOK_DANGER, /* the glow of a front, and of what an enemy could strike */
    LOOK_TOWN,
    LOOK_PLATE,      /* a wash under a civilian, a name or what has drained */
    LOOK_IRON_PLATE, /* these two are in the order of Gear */
    LOOK_LEATHER_PLATE,

    LOOK_HEAT,                            /* washes, from cold to hot */
    LOOK_WORTH = LOOK_HEAT + HEAT_LEVELS, /* the same for what is good */
    LOOK_TINT = LOOK_WORTH + HEAT_LEVELS,
    LOOK_GROUND = LOOK_TINT + TINT_COUNT, /* washes for terrain in sight, by Tint */
    LOOK_CIV = LOOK_GROUND + TINT_COUNT,  /* names and borders */
    LOOK_BADGE = LOOK_CIV + MAX_CIVS,     /* groups */
    LOOK_CITY = LOOK_BADGE + MAX_CIVS,
    LOOK_LAND = LOOK_CITY + MAX_CIVS, /* the paint of terrain, by Tint */
    LOOK_COUNT = LOOK_LAND + TINT_COUNT
} Look;

static inline Look tint_look(Tint tint)
{
    return (Look)(LOOK_TINT + named_tint(tint));
}

static inline Look yield_look(Yield yield)
{
    return (Look)(LOOK_FOOD + yield);
}

static inline Look gear_look(Gear gear)
{
    return (Look)(LOOK_IRON + gear);
}

/* For the civilization's name, borders and lines on a chart. `civ` may be NONE. */
static inline Look civ_look(const World *world, CivId civ)
{
    if (civ == NONE)
        return LOOK_PLAIN;
    return civ == barbarians_of(world) ? LOOK_CAMP : (Look)(LOOK_CIV + civ);
}

/* The civilization's colour as a background. */
static inline Look badge_look(const World *world, CivId civ)
{
    return civ == barbarians_of(world) ? LOOK_BARBARIAN : (Look)(LOOK_BADGE + civ);
}

static inline Look city_look(const World *world, CivId civ)
{
    return civ == barbarians_of(world) ? LOOK_BARBARIAN : (Look)(LOOK_CITY + civ);
}

#endif
