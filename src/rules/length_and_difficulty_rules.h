/* Rules for a run as a whole: its clock, start, length, difficulty and score. */
#ifndef HEXREACH_RULES_LENGTH_AND_DIFFICULTY_RULES_H
#define HEXREACH_RULES_LENGTH_AND_DIFFICULTY_RULES_H

#include "rules/effects.h"

enum { MAX_ERAS = 16 };

/* A key of [game] that sets a member of one victory. Saves and mods of 1.0 have these. */
typedef struct {
    const char *key, *victory, *own_key;
    size_t offset; /* in a VictoryRule */
} GameVictoryKey;

enum { GAME_VICTORY_KEY_COUNT = 6 };
extern const GameVictoryKey GAME_VICTORY_KEYS[GAME_VICTORY_KEY_COUNT];

typedef struct {
    RuleHeader about;
    Duration turn_length, attack_check, peacetime;
    SizeId size;
    MapTypeId map;
    DifficultyId difficulty;
    TextList eras;
    Effects era_effects;
    int32_t relic_choices, draft_lean, era_drafts, draft_techs;
    int32_t ruin_drafts, draft_gap; /* each may be NONE */
    Range event_gap;
    int32_t first_ambition, ambition_choices, payoff_turns;
    int32_t score_city, score_citizen, score_tech, score_soldier, score_kill, score_camp,
        score_relic, score_turn_saved, score_survival;
    int32_t victory_keys[GAME_VICTORY_KEY_COUNT]; /* NONE once the victories have them */
} GameRules;

typedef struct {
    RuleHeader about;
    int32_t gold, iron_gear, leather_gear, city_size;
    IdList buildings, units, techs;
} StartRules;

typedef struct {
    RuleHeader about;
    int32_t width, height, civs, turns;
    int32_t pace; /* percent: scales costs and delays */
    Effects effects;
} SizeRule;

typedef struct {
    RuleHeader about;
    SkillId rival_skill;
    SkillId player_skill;  /* of the AI in a human seat */
    Effects effects;       /* on human seats */
    Effects rival_effects; /* on all other civilizations */
    int32_t camps, score;  /* percent */
} DifficultyRule;

extern const SectionKind GAME_KIND, START_KIND, SIZE_KIND, DIFFICULTY_KIND;

#endif
