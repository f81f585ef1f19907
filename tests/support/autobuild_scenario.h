/* A realm under autobuild, for tests to build on. */
#ifndef HEXREACH_TESTS_SUPPORT_AUTOBUILD_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_AUTOBUILD_SCENARIO_H

#include "support/fixture.h"

/* One extractor and one workshop sustain one soldier a turn, with a little to spare. */
#define CHAIN_RULES                                                                                \
    NO_CAMPS "[economy]\nleather_trickle = 0\nfree_groups = 100\ngear_limit = 40\n"                \
             "rebuild_turns = 7\npillage_gear = 0\n"                                               \
             "[improvement mine]\nextraction = 1.5\n[improvement pasture]\nextraction = 1.5\n"     \
             "[building smithy]\neffects = iron_work +1.5\n"                                       \
             "[building tannery]\neffects = leather_work +1.5\n"                                   \
             "[autobuild]\ngear_margin = 115%%\nforesight = 18 turns\n"

/* Red's capital is at 2,2, with no room for another city. */
#define VALLEY                                                                                     \
    "[map]\n"                                                                                      \
    "row = . f . . . ^ . . . . . . . . . .\n"                                                      \
    "row =  f . . f . ^ . . . . . . . . . .\n"                                                     \
    "row = . . . . f ^ . . . . . . . . . .\n"                                                      \
    "row =  f . . f . ^ . . . . . . . . . .\n"                                                     \
    "row = . f . . . ^ . . . . . . . . . .\n"                                                      \
    "[city karth]\nciv = red\nat = 2,2\nsize = 4\n"

#define RED "[civ red]\ncontrol = auto\niron_equip_rate = 60s\nleather_equip_rate = 60s\n"
#define WORKER "[group digger]\nciv = red\nunit = worker\nat = 2,2\n"
#define IRON "[hex 2,1]\nresource = iron\ndeposit = 500\n"
#define HIDES "[hex 2,3]\nresource = hides\n"
#define PASTURE HIDES "improvement = pasture\n"
#define SUPPLIED "buildings = barracks, tannery\n" RED "army = leather_only\n"

static inline bool has_built(const Fixture *fixture, const char *building)
{
    return civ_has_building(fixture->world, civ_named(fixture, "red"),
                            rule_named(fixture, KIND_BUILDING, building));
}

static inline const AutobuildMind *mind_of(const Fixture *fixture, const char *civ)
{
    CivId id = id_of_civ(fixture->world, civ_named(fixture, civ));
    return &match_state(fixture->match)->rivals.items[id].realm;
}

#endif
