/* A GameSetup spelled in ids, so that its game can be started again whatever the rules' order. */
#ifndef HEXREACH_STORE_SCORES_SETUP_BY_NAME_H
#define HEXREACH_STORE_SCORES_SETUP_BY_NAME_H

#include "world/world.h"

typedef struct {
    char people[MAX_ID_BYTES + 1];  /* "" to draw one */
    char skill[MAX_ID_BYTES + 1];   /* "" if none was chosen */
    char warlord[MAX_ID_BYTES + 1]; /* likewise, of the rival with this place among the rivals */
    int32_t team;
} NamedSeat;

typedef struct {
    uint64_t seed;
    char size[MAX_ID_BYTES + 1], map[MAX_ID_BYTES + 1], difficulty[MAX_ID_BYTES + 1];
    char twist[MAX_ID_BYTES + 1]; /* "" for none */
    int32_t omens, width, height, civs, humans;
    NamedSeat seats[MAX_CIVS];
    bool endless;
} NamedSetup;

extern const Schema NAMED_SETUP_SCHEMA;

NamedSetup named_setup_of(const World *world);
/* False if these rules lack something that it names. */
bool named_setup_resolve(const NamedSetup *named, const Rules *rules, GameSetup *setup, Line *why);

/* These add the options that start a game again, each after a space and quoted for a shell. The
 * first gives all of its set-up but the seed, and the second its data, mods and scenario. */
void setup_options(const World *world, Text *out);
void source_options(const RuleSources *sources, Text *out);

/* A new seed, short enough to read out to a friend. */
uint64_t fresh_seed(void);

#endif
