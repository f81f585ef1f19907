/* Scenes for tests of the barbarians. They run on the shipped weights, whose priorities are part of
 * what is tested. */
#ifndef HEXREACH_TESTS_SUPPORT_BARBARIAN_SCENARIO_H
#define HEXREACH_TESTS_SUPPORT_BARBARIAN_SCENARIO_H

#include "support/fixture.h"

/* 17 by 11 hexes of grassland; the middle is 8,5. */
extern const char OPEN_FIELD[];

/* Scenario text. Each of the first three can be followed by more keys. */
#define RAIDER(id, unit, soldiers, x, y)                                                           \
    GROUP_OF(barbarians, id, unit, x, y) "soldiers = " #soldiers "\n"
#define BLUE(id, unit, soldiers, x, y) GROUP_OF(blue, id, unit, x, y) "soldiers = " #soldiers "\n"
#define CITY(id, x, y) "[city " #id "]\nciv = blue\nat = " #x "," #y "\n"
#define GROUP_OF(civ, id, unit, x, y)                                                              \
    "[group " #id "]\nciv = " #civ "\nunit = " #unit "\nat = " #x "," #y "\n"
#define WORKER(id, x, y) GROUP_OF(blue, id, worker, x, y)
#define PRISONER(id, x, y) GROUP_OF(barbarians, id, worker, x, y)
#define CAMP(id, x, y) "[camp " #id "]\nat = " #x "," #y "\n"
#define ROAD(x, y) "[hex " #x "," #y "]\nroad = yes\n"
#define BUILT(what, x, y) "[hex " #x "," #y "]\nimprovement = " #what "\n"
#define MINE(x, y) BUILT(mine, x, y) "resource = iron\n"

/* A game on `map`, whose rows each end in a newline. No camp appears or spawns, unless the text
 * says so. The civilization `blue` is a person, kept alive by a worker walled in below the map. */
PRINTF_LIKE(2) Fixture *barbarian_game(const char *map, const char *format, ...);
PRINTF_LIKE(3)
Fixture *seeded_barbarian_game(uint64_t seed, const char *map, const char *format, ...);
/* An open field of any size. The caller frees the text. */
Text open_field(int32_t width, int32_t height);

/* A piece's latest EVENT_GOAL_CHOSEN. */
const Event *decision_of(const Fixture *fixture, const char *id);
/* The first decision of the piece `it`, in a game of its own. */
PRINTF_LIKE(2) Event first_decision(const char *map, const char *format, ...);
int32_t distance_from(const Fixture *fixture, const char *id, int32_t x, int32_t y);

#define assert_goal(decision, goal)                                                                \
    assert_string_equal(GOAL_NAMES[(decision).subject], GOAL_NAMES[goal])
#define assert_chose(fixture, id, goal) assert_goal(*decision_of(fixture, id), goal)
#define assert_at(fixture, id, x, y) assert_int_equal(distance_from(fixture, id, x, y), 0)
#define assert_above(high, low) assert_in_range(high, (low) + 1, NUMBER_LIMIT)

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define LIMITS(low, high) "[barbarians]\nmin_camps = " #low "\nmax_camps = " #high "\n"
#define SECOND_CIV "[civ red]\ncontrol = idle\n"

/* How many decisions have fallen on a goal. */
int32_t times_goal_chosen(const Fixture *game, GoalKind goal);
/* What the piece `it` wants, as a reader is told. */
Line intent_line_of_it(const Fixture *game, CivId reader);
int32_t heat_at(const Fixture *game, HeatMapKind heat, int32_t x, int32_t y);

#endif
