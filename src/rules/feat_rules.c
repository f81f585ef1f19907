#include "rules/rules.h"

static const Field FEAT_FIELDS[] = {
    ABOUT_FIELDS(FeatRule),
    FIELD(FeatRule, won, FLAG, "yes", "The run must be won."),
    FIELD(FeatRule, victory, ID(KIND_VICTORY), UNSET, "It must be won in this way."),
    FIELD(FeatRule, difficulty, ID(KIND_DIFFICULTY), UNSET,
          "It must be at this difficulty or a harder one, against rivals of its skill."),
    FIELD(FeatRule, omens, NUMBER(0, MAX_OMENS), "0", "It must have so many omens or more."),
    FIELD(FeatRule, daily, FLAG, "no", "It must be a daily run."),
    FIELD(FeatRule, set, FLAG, "no", "The realm must hold a set of some family of relics."),
    FIELD_AS("if", FeatRule, tests, UNSET, "These must hold as it ends, as in a [trigger]'s 'if'.",
             .type = &TESTS_VALUE),
};

const SectionKind FEAT_KIND = {
    "feat", "Something for a scored run on a generated map to be remembered for.",
    KIND_OF(FeatRule, feats, FEAT_FIELDS), .limit = MAX_FEATS, .optional = true};
