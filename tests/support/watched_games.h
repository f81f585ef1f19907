/* Games to watch and record, and ways to tell whether two worlds look alike. */
#ifndef HEXREACH_TESTS_SUPPORT_WATCHED_GAMES_H
#define HEXREACH_TESTS_SUPPORT_WATCHED_GAMES_H

#include "spectator/timeline.h"
#include "store/replay/replay.h"
#include "support/fixture.h"

/* Red launches two groups at Blue's only city in turn 3, and takes it. Far from both, barbarians
 * beside a camp burn a mine. Whatever decides this is stated in it. */
extern const char SMALL_WAR[];

/* Each has the AI in every seat, and nothing played. */
Match *scenario_match(const char *ini);
/* The seed chooses the map type too. */
Match *small_match(const Rules *rules, uint64_t seed);
Match *standard_match(const Rules *rules, uint64_t seed);

/* Of a copy, once that turn has ended. */
uint64_t hash_after(const Match *start, int32_t turn);
/* Plays on until that turn has ended, and returns the recording as plain text. */
Text record_until(Match *match, int32_t last);
/* Of a text that must open. */
/* These three read all of it, and the first two fail on damage. */
Replay *replay_of(const Text *text);
Replay *replay_in(const char *path);
Timeline *whole_tape(Replay *replay);
const World *replay_after(Replay *replay, int32_t turn);

/* A checksum of the map, who has explored it, the cities and the pieces, by the ids and names of
 * the world's own rules. The kept replays are checked by it, so it must never change. */
uint32_t world_likeness(const World *world);
/* Fails unless the two are drawn alike, cell for cell, through every fog and none. */
void assert_drawn_alike(const World *a, const World *b);

#endif
