/* Games in which a bot's side of the protocol is played with no process. */
#ifndef HEXREACH_TESTS_SUPPORT_BOT_GAMES_H
#define HEXREACH_TESTS_SUPPORT_BOT_GAMES_H

#include "bot/conversation.h"
#include "support/fixture.h"

enum { BOT_GAME_STARTS = 6 };

/* A small game, later for each `which`, that waits for the orders of civilization 0. */
Match *bot_game_start(int32_t which);
/* Sends a line, and returns the answer: a new reference, or NULL if there is none. */
json_t *bot_says(Conversation *talk, Person *person, const char *line);
/* Civilization 0 sends so many lines. A listed order must be obeyed; the others are filled in at
 * random. Adds them to `lines`, and the name of each that is obeyed to `obeyed`, if not NULL. */
void play_at_random(Match *match, Random *random, int32_t count, Text *lines, json_t *obeyed);

#endif
