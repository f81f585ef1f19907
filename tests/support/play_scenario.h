/* An open field for tests of the play screen, and what they ask of it. */
#ifndef HEXREACH_TESTS_SUPPORT_PLAY_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_PLAY_SCENARIO_H

#include "support/headless_play.h"

#define ROW "row = . . . . . . . . . . . . . . . .\n"
/* Blue has a group at 3,2, and no city that could ask for a decision. Red is far away. */
#define FIELD_OF_PLAY                                                                              \
    NO_CAMPS "[map]\n" ROW ROW ROW ROW "row = . . ^ , . . . . . . . . . . . .\n"                   \
             "[civ blue]\ncontrol = human\nexplored = yes\ngold = 500\ntechs = all\n[civ "         \
             "red]\ncontrol = idle\n[city karth]\nciv = red\nat = 14,2\n"                          \
             "[unit warrior]\nname = Warriors\nsymbol = Wa\nmoves = 2\n" PIECE("hero", "blue",     \
                                                                               "warrior", "3,2")
#define PIECE(id, civ, unit, at) "[group " id "]\nciv = " civ "\nunit = " unit "\nat = " at "\n"
#define HOME "[city alder]\nname = Alder\nciv = blue\nat = 1,1\n"
#define RAID                                                                                       \
    "[attack raid]\nciv = green\ndelay = 4 turns\ntarget = 1,1\nsoldiers = 9\ngroups = mixed\n"    \
    "[civ green]\nname = Green\ncontrol = script\nteam = 7\n" PIECE("raider", "green", "warrior",  \
                                                                    "11,0")

static inline const Piece *hero(const HeadlessPlay *play)
{
    return piece_named(&play->game, "hero");
}

static inline void assert_at(const HeadlessPlay *play, const char *piece, int32_t x, int32_t y)
{
    assert_int_equal(piece_named(&play->game, piece)->hex, at(&play->game, x, y));
}

static inline void select_at(HeadlessPlay *play, int32_t x, int32_t y)
{
    headless_play_point(play, x, y);
    headless_play_press(play, "v");
}

#endif
