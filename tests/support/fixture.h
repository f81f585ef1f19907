/* Games for tests, drawn as scenarios over the shipped data. Whatever goes wrong fails the test.
 * A test whose figures depend on a rule states that rule in its own scenario, so that the shipped
 * numbers can be tuned freely. */
#ifndef HEXREACH_TESTS_SUPPORT_FIXTURE_H
#define HEXREACH_TESTS_SUPPORT_FIXTURE_H

#include "match/match.h"

/* cmocka.h needs these before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* Scenario text for a game in which no camp appears. */
#define NO_CAMPS "[barbarians]\nmin_camps = 0\nmax_camps = 0\n"
/* The same for one in which every rival is a master, at the usual difficulty. */
#define ALL_MASTERS "[difficulty normal]\nrival_skill = master\n"

/* The shipped data, then `ini` as the file "test.ini". NULL if `report` then holds an error. */
const Rules *try_rules(const char *ini, ErrorReport *report);
/* The same, for rules that must load. The caller releases them. */
const Rules *rules_with(const char *ini);

/* A match that must start, with the AI in every seat. */
Match *match_of(const Rules *rules, const GameSetup *setup);

/* A match, and every event that it has emitted. */
typedef struct {
    Match *match;
    const World *world;
    const Rules *rules;
    ARRAY(Event) events;
} Fixture;

/* Seed 1, with a person in each human seat. Nothing has been played. */
PRINTF_LIKE(1) Fixture *fixture_new(const char *format, ...);
/* With the AI in every seat. */
Fixture *fixture_of(const Rules *rules, const GameSetup *setup);
/* Also checks that the world is sound. */
void fixture_free(Fixture *fixture);

/* Each by its id in the scenario. */
PieceId piece_id(const Fixture *fixture, const char *id);
/* NULL if the piece is gone. */
const Piece *piece_named(const Fixture *fixture, const char *id);
const City *city_named(const Fixture *fixture, const char *id);
const Civ *civ_named(const Fixture *fixture, const char *id);
int32_t rule_named(const Fixture *fixture, KindId kind, const char *id);
Hex at(const Fixture *fixture, int32_t x, int32_t y);

/* Plays until a person must give orders. */
void await_orders(Fixture *fixture);
/* Plays so many more turns to their end, persons only ending theirs, and checks the world's
 * invariants after each. */
void play_turns(Fixture *fixture, int32_t turns);
/* Gives a command as the next person to play, and makes it final. */
Refusal try_order(Fixture *fixture, Command command);
/* The same, for one that must be obeyed. */
void order(Fixture *fixture, Command command);
/* Orders a piece along the best path to a hex, as far as it gets this turn. */
void order_move(Fixture *fixture, const char *piece, int32_t x, int32_t y);

int32_t count_events(const Fixture *fixture, EventKind kind);
/* From 0. There must be so many. */
const Event *nth_event(const Fixture *fixture, EventKind kind, int32_t index);

/* Like fail_msg, and the compiler knows that it does not return. */
PRINTF_LIKE(1) _Noreturn void fail_now(const char *format, ...);

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);
/* The id of the victory that ended the game, or "". */
const char *ending_of(const World *world);

#endif
