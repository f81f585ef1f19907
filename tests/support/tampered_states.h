/* States that no game would reach, though each of their numbers is within its own range. */
#ifndef HEXREACH_TESTS_SUPPORT_TAMPERED_STATES_H
#define HEXREACH_TESTS_SUPPORT_TAMPERED_STATES_H

#include "match/match.h"

/* Asks all that a screen would ask about a match, and has the AI play some turns. Then false, and
 * why, unless the world is sound and its state can be restored. */
bool match_survives(Match *match, int32_t turns, Line *why);

typedef struct {
    FILE *log;                   /* NULL, or where each change is named before it is tried */
    void (*look)(const Match *); /* NULL, or given each state that is not refused */
    int32_t tried, refused;
} Tampering;

/* A trial changes a few numbers, or the length of a list, in one of several games. False if the
 * result is then neither refused nor playable. */
bool tamper_trials(Tampering *tampering, Range seeds, Line *why);

#endif
