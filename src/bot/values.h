/* How a bot is told of a value, and names one: a hex is [x,y], and all else that has an id goes by
 * it. A struct's Member says which is which. */
#ifndef HEXREACH_BOT_VALUES_H
#define HEXREACH_BOT_VALUES_H

#include "world/world.h"

#include <jansson.h>

/* A bot's own numbers for pieces and waves, given as it first learns of each. The world's serials
 * would tell it how many have been made out of its sight. */
typedef struct {
    const World *world; /* its view */
    CivId civ;
    IdList numbers; /* by serial; 0 until it is told of one */
    int32_t last_number;
} BotNames;

/* 0 for 0. */
int32_t bot_number(BotNames *names, int32_t serial);

/* Each of these is a new reference. */
json_t *value_json(BotNames *names, const Member *member, int64_t value);
json_t *index_json(BotNames *names, IndexDomain domain, int32_t index);
/* With `sparse`, what is null, false, 0, empty or "none" is left out; in a view that is all that is
 * not known of an enemy. */
json_t *struct_json(BotNames *names, const Schema *schema, const void *value, bool sparse);
json_t *member_json(BotNames *names, const Member *member, const void *owner, bool sparse);

/* Reads one item of a member. Only the bot's own pieces and cities can be named. */
bool value_from_json(BotNames *names, const Member *member, const json_t *json, int64_t *value,
                     Line *why);

#endif
