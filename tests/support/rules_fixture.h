/* What the tests of the game's rules share: scenario text, and orders in few words. */
#ifndef HEXREACH_TESTS_SUPPORT_RULES_FIXTURE_H
#define HEXREACH_TESTS_SUPPORT_RULES_FIXTURE_H

#include "game/combat/fight.h"
#include "support/fixture.h"

/* A piece. More of its keys may follow. */
#define PIECE(id, civ, unit, at) "[group " id "]\nciv = " civ "\nunit = " unit "\nat = " at "\n"
#define BLUE(id, unit, at) PIECE(id, "blue", unit, at)
#define RED(id, unit, at) PIECE(id, "red", unit, at)
#define CITY(id, civ, at) "[city " id "]\nciv = " civ "\nat = " at "\n"

/* One row of grassland, 16 wide, and seven of them. */
#define GRASS "row = . . . . . . . . . . . . . . . .\n"
#define MEADOW "[map]\n" GRASS GRASS GRASS GRASS GRASS GRASS GRASS
/* A capital each. What follows adds to blue's. */
#define REALM MEADOW CITY("karth", "red", "14,2") CITY("alder", "blue", "3,3")

/* A scenario played under tests/support/rules_fixture.ini, which holds the numbers that the tests
 * count on. A person plays blue, and another plays red if it owns anything. Blue's first turn has
 * begun. */
PRINTF_LIKE(1) Fixture *board_new(const char *format, ...);

/* The piece must exist. */
const Piece *the(const Fixture *game, const char *piece);
#define assert_at(game, piece, x, y) assert_int_equal(the(game, piece)->hex, at(game, x, y))

/* Commands, for order() and try_order(). */
Command to_piece(const Fixture *game, const char *piece, CommandKind kind);
Command to_hex(const Fixture *game, const char *piece, CommandKind kind, int32_t x, int32_t y);
Command to_city(const Fixture *game, const char *city, CommandKind kind);
Command to_become(const Fixture *game, const char *piece, CommandKind kind, const char *rule);
/* `job` is an improvement, "road" or "repair". */
Command to_work(const Fixture *game, const char *piece, const char *job);
/* `what` is a unit or a building. It goes last in the queue. */
Command to_build(const Fixture *game, const char *city, const char *what);

void end_turn(Fixture *game);
/* Ends turns until the same person's comes again, so many times. */
void next_turns(Fixture *game, int32_t turns);
void attack(Fixture *game, const char *piece, int32_t x, int32_t y);
Fight preview(const Fixture *game, const char *piece, int32_t x, int32_t y);
/* Orders a piece straight ahead, and gives any refusal. */
Refusal go_straight(Fixture *game, const char *piece, Direction direction, int32_t hexes);

/* The command is refused with these words, and changes nothing. */
void assert_refused(Fixture *game, Command command, const char *words);

#endif
