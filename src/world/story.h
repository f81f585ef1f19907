/* How far a scenario's goals and messages have got. */
#ifndef HEXREACH_WORLD_STORY_H
#define HEXREACH_WORLD_STORY_H

#include "world/tile.h"

typedef struct {
    IdList shown; /* messages */
} Story;

extern const Schema STORY_SCHEMA;

#endif
