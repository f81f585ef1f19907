#include "rules/rules.h"

static const Field AUTOBUILD_FIELDS[] = {
    FIELD(AutobuildRules, values, EFFECTS, UNSET, "What each effect is worth."),
};

const Kind AUTOBUILD_KIND = {"autobuild", "How the AI runs a realm.",
                             KIND_OF(AutobuildRules, autobuild, AUTOBUILD_FIELDS)};
