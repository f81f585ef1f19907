/* A host for Red to send against Alder, and what tests ask of its wave. */
#ifndef HEXREACH_TESTS_SUPPORT_WAVE_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_WAVE_SCENARIO_H

#include "support/field_scenario.h"

#define HOST                                                                                       \
    RED("a", "swordsman", 20, "19,2")                                                              \
    RED("b", "swordsman", 20, "19,3") RED("c", "swordsman", 20, "19,4")
#define ALL_OUT ATTACK("raid") "soldiers = all\n"

static inline const Event *first_change(const Fixture *fixture, WaveState state)
{
    EACH (const Event, event, fixture->events)
        if (event->kind == EVENT_WAVE_CHANGED && event->state == state)
            return event;
    return NULL;
}

static inline void assert_alder_falls_within(Fixture *fixture, int32_t turns)
{
    play_turns(fixture, turns);
    assert_int_equal(city_named(fixture, "alder")->civ, 1);
    fixture_free(fixture);
}

#endif
