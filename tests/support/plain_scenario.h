/* An open plain, for tests of the pieces that autobuild sends about. */
#ifndef HEXREACH_TESTS_SUPPORT_PLAIN_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_PLAIN_SCENARIO_H

#include "support/fixture.h"

#define ROW "row = . . . . . . . . . . . . . . . . . .\n"
/* Red's capital is at 2,3. */
#define FIELD_OF_GRASS                                                                             \
    NO_CAMPS "[map]\n" ROW ROW ROW ROW ROW ROW ROW                                                 \
             "[city karth]\nciv = red\nat = 2,3\nsize = 3\nbuildings = barracks\n"
#define NO_MORE_CITIES "[autobuild]\nsettler = 0\nscout = 0\nworker = 0\nsite_distance = 220\n"
#define RED "[civ red]\ncontrol = auto\n"
#define BLUE "[civ blue]\ncontrol = idle\n"
#define PIECE(id, unit, hex) "[group " id "]\nciv = red\nunit = " unit "\nat = " hex "\n"

static inline int32_t distance_to(const Fixture *fixture, Hex hex, int32_t x, int32_t y)
{
    return distance(fixture->world, hex, at(fixture, x, y));
}

#endif
