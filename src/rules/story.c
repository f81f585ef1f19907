#include "rules/rules.h"

static const Field OBJECTIVE_FIELDS[] = {ABOUT_FIELDS(ObjectiveRule)};

const Kind OBJECTIVE_KIND = {"goal", "A way to win or lose a scenario.",
                             KIND_OF(ObjectiveRule, objectives, OBJECTIVE_FIELDS),
                             .limit = MAX_RULES, .optional = true};

static const Field MESSAGE_FIELDS[] = {
    FIELD(MessageRule, text, TEXT(MAX_LINE_BYTES), REQUIRED, "What it says."),
};

const Kind MESSAGE_KIND = {"message", "A text shown on a turn or an event.",
                           KIND_OF(MessageRule, messages, MESSAGE_FIELDS), .limit = MAX_RULES,
                           .optional = true};
