/* What a run's set-up changes: its difficulty, size, omens and twist. All of it is public. */
#ifndef HEXREACH_WORLD_RUN_MODIFIERS_H
#define HEXREACH_WORLD_RUN_MODIFIERS_H

#include "world/world.h"

/* Points `omen` at each that is in force. */
#define EACH_OMEN(omen, world)                                                                     \
    EACH (const OmenRule, omen, (world)->rules->omens)                                             \
        if (omen - (world)->rules->omens.items < (world)->setup.omens)

typedef struct {
    const Effects *items[MAX_OMENS + 4];
    int32_t count;
} EffectSources;

/* Those that anyone can look up: the set-up's, and those of the civilization's people. */
EffectSources public_effects(const World *world, const Civ *civ);
/* The percent by which the limits on camps are scaled. The first camps go by the difficulty alone,
 * so that a seed starts the same under any omens. */
int32_t camp_scale(const World *world, bool at_start);
/* "Normal, 3 omens", or "Normal, Long Knives". */
Line hardship_line(const Rules *rules, const GameSetup *setup);

#endif
