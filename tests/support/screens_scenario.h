/* A scenario for the screens of a run: Blue has two cities and a group, and Red is far away. */
#ifndef HEXREACH_TESTS_SUPPORT_SCREENS_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_SCREENS_SCENARIO_H

#include "support/headless_play.h"

#define REALM(civ, more)                                                                           \
    NO_CAMPS                                                                                       \
    "[map]\nrow = . . . . . . . . . . . . . . . .\nrow = . . n . . . . . . . . . . . . .\n"        \
    "row = . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . .\n"               \
    "[civ blue]\ncontrol = human\nname = Blue\n" civ                                               \
    "[civ red]\ncontrol = idle\nname = Red\ngold = 4321\n"                                         \
    "[city alder]\nname = Alder\nciv = blue\nat = 1,2\nsize = 2\nbuildings = barracks\n"           \
    "[city brook]\nname = Brook\nciv = blue\nat = 6,2\n"                                           \
    "[city karth]\nname = Karth\nciv = red\nat = 14,2\n"                                           \
    "[group guard]\nciv = blue\nunit = warrior\nat = 2,2\n" more

static inline const Civ *blue(const HeadlessPlay *play)
{
    return civ_named(&play->game, "blue");
}

#endif
