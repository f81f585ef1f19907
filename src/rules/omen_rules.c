#include "rules/rules.h"

#define WILDS_FIELDS(Struct)                                                                       \
    FIELD(Struct, barbarian_effects, PIECE_EFFECTS, UNSET, "Effects on the barbarians."),          \
        FIELD(Struct, camps, PERCENT(0, 1000), "100",                                              \
              "Scales min_camps and max_camps, once the first camps are placed.")

static const Field OMEN_FIELDS[] = {
    ABOUT_FIELDS(OmenRule),
    FIELD(OmenRule, effects, EFFECTS, UNSET, "Effects on the human seats."),
    FIELD(OmenRule, rival_effects, EFFECTS, UNSET, "Effects on every rival."),
    WILDS_FIELDS(OmenRule),
    FIELD(OmenRule, ambition_time, PERCENT(10, 1000), "100",
          "Scales the time that a human seat has for an ambition."),
    FIELD(OmenRule, score, PERCENT(0, 1000), "0",
          "Added to a human seat's final score, where the difficulty could raise that."),
};

const SectionKind OMEN_KIND = {
    "omen", "A hardship on top of the difficulty. --omens N brings the first N that are listed.",
    KIND_OF(OmenRule, omens, OMEN_FIELDS), .limit = MAX_OMENS, .optional = true};

static const Field TWIST_FIELDS[] = {
    ABOUT_FIELDS(TwistRule),
    FIELD(TwistRule, effects, EFFECTS, UNSET, "Effects on every civilization."),
    WILDS_FIELDS(TwistRule),
    FIELD(TwistRule, map, ID(KIND_MAP_TYPE), UNSET, "The map type, unless another is chosen."),
    FIELD(TwistRule, civs, NUMBER(2, MAX_CIVS), UNSET, "Civilizations, unless chosen."),
};

const SectionKind TWIST_KIND = {
    "twist", "A change of rules for everyone in a run. The daily run takes each in turn.",
    KIND_OF(TwistRule, twists, TWIST_FIELDS), .limit = MAX_RULES, .optional = true};
