#include "rules/rules.h"

const char *const GOAL_NAMES[] = {"guard", "capture", "pillage", "attack",   "flee",
                                  "heal",  "sack",    "wander",  "prisoner", NULL};

static const Field BARBARIAN_FIELDS[] = {
    FIELD(BarbarianRules, min_camps, NUMBER(0, 100), REQUIRED, "Camps for each civilization."),
    FIELD(BarbarianRules, max_camps, NUMBER(0, 100), REQUIRED, "The most for each civilization."),
    FIELD(BarbarianRules, strength_radius, NUMBER(1, 12), REQUIRED, "How far strength is felt."),
};

const Kind BARBARIANS_KIND = {"barbarians", "Camps, and what their groups want.",
                              KIND_OF(BarbarianRules, barbarians, BARBARIAN_FIELDS)};
