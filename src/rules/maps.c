#include "rules/rules.h"

static const Field WORLD_FIELDS[] = {
    FIELD(WorldRules, pond_size, NUMBER(0, 1000), REQUIRED,
          "Water of no more hexes than this is a pond, where no ship is launched."),
};

const Kind WORLD_KIND = {"world", "What all generated maps share.",
                         KIND_OF(WorldRules, world, WORLD_FIELDS)};

static const Field MAP_TYPE_FIELDS[] = {ABOUT_FIELDS(MapTypeRule)};

const Kind MAP_TYPE_KIND = {"map_type", "A shape of generated map.",
                            KIND_OF(MapTypeRule, map_types, MAP_TYPE_FIELDS), .limit = MAX_RULES};
