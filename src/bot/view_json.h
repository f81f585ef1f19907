/* What a bot is told: the rules, its view and its news. Each result is a new reference. */
#ifndef HEXREACH_BOT_VIEW_JSON_H
#define HEXREACH_BOT_VIEW_JSON_H

#include "bot/values.h"
#include "view/knowledge.h"

typedef struct {
    Tile tile;
    HexState plot;
    bool seen;
} ToldHex;

/* What has been sent so far, and need not be again. May start zeroed. */
typedef struct {
    ARRAY(ToldHex) hexes;
    int32_t news_turn, news_count; /* of the last news, and how much of that turn's */
} Told;

/* By kind of section, id and key. A scenario's own sections are left out, as they hold its secrets.
 */
json_t *rules_json(const Rules *rules);
/* Its `hexes` are those that have changed since it was last told. */
json_t *view_json(BotNames *names, const Knowledge *known, Told *told);
/* The events that it has not yet been told of. */
json_t *news_json(BotNames *names, const Knowledge *known, Told *told);

#endif
