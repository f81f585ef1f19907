#include "world/story.h"

static const Member STORY_MEMBERS[] = {
    {GROWABLE(Story, shown), RULE_OF(KIND_MESSAGE)},
};
const Schema STORY_SCHEMA = SCHEMA(Story, STORY_MEMBERS);
