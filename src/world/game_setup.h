/* The choices that, with the rules, decide a game. */
#ifndef HEXREACH_WORLD_GAME_SETUP_H
#define HEXREACH_WORLD_GAME_SETUP_H

#include "world/tile.h"

/* A scenario with a [map] decides the map and the civilizations itself. */
typedef struct {
    uint64_t seed;
    SizeId size; /* gives the length and the pace */
    int32_t width, height;
    MapTypeId map;
    DifficultyId difficulty;
    int32_t omens;                /* the first so many are in force */
    TwistId twist;                /* or NONE */
    int32_t civs, humans;         /* human seats come first */
    PeopleId peoples[MAX_CIVS];   /* NONE to draw one */
    int32_t teams[MAX_CIVS];      /* NONE for a team of its own */
    SkillId skills[MAX_CIVS];     /* NONE leaves it to the seat's [civ], or else the difficulty */
    WarlordId warlords[MAX_CIVS]; /* by rival, not by seat; NONE to draw one */
    CivSet bots; /* seats that a bot has played; they get news, as human seats do */
    bool endless;
} GameSetup;

/* One human seat, and the size, map and difficulty that [game] names. */
GameSetup setup_default(const Rules *rules, uint64_t seed);
/* Each of these sets the size, width, height and civs. */
void setup_choose_size(GameSetup *setup, const Rules *rules, SizeId size);
void setup_choose_extent(GameSetup *setup, const Rules *rules, int32_t width, int32_t height);
/* Also sets the map and the civs, if the twist gives them. `twist` may be NONE. */
void setup_choose_twist(GameSetup *setup, const Rules *rules, TwistId twist);

#endif
