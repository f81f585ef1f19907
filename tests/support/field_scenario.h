/* A scenario for tests to add to: an open field with a city at each end. */
#ifndef HEXREACH_TESTS_SUPPORT_FIELD_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_FIELD_SCENARIO_H

#include "support/fixture.h"

#define OPEN_ROW "row = . . . . . . . . . . . . . . . . . . . . . . . .\n"
#define OPEN_MAP "[map]\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW

/* No gear but what is written, and no one deserts. */
#define PLAIN_RULES NO_CAMPS "[economy]\nleather_trickle = 0\nfree_groups = 100\n"

/* Blue does nothing in Alder at 1,3. Red's Karth is at 20,3; what follows adds to [civ red]. */
#define TWO_CITIES                                                                                 \
    PLAIN_RULES "[city alder]\nciv = blue\nat = 1,3\n"                                             \
                "[city karth]\nciv = red\nat = 20,3\nbuildings = barracks\n"                       \
                "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = script\n"
#define BATTLEFIELD OPEN_MAP TWO_CITIES

#define GROUP_OF(civ, id, unit, soldiers, at)                                                      \
    "[group " id "]\nciv = " civ "\nunit = " unit "\nsoldiers = " #soldiers "\nat = " at "\n"
#define RED(id, unit, soldiers, at) GROUP_OF("red", id, unit, soldiers, at)
#define BLUE(id, unit, soldiers, at) GROUP_OF("blue", id, unit, soldiers, at)
#define POST(id, type, line, at)                                                                   \
    "[post " id "]\nciv = red\ntype = " type "\nline = " line "\nat = " at "\n"
#define ATTACK(id) "[attack " id "]\nciv = red\n"

#endif
