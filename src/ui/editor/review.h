/* What `hexreach check` says of a draft, and a world to show it by. */
#ifndef HEXREACH_UI_EDITOR_REVIEW_H
#define HEXREACH_UI_EDITOR_REVIEW_H

#include "rules/draft/map_rows.h"
#include "world/world.h"

typedef struct {
    const DraftLine *line; /* NULL if it is about no line of the draft */
    int32_t number;        /* of that line, from 1 */
    bool is_error;
    Line text;
} Finding;

/* It shares nothing that changes with the draft, so it can be run on another thread. */
typedef struct {
    Draft draft; /* only its lines */
    int32_t version;
    RuleSources sources;
    const Rules *base; /* the rules without the draft */

    ARRAY(Finding) findings;
    int32_t errors;
    const Rules *rules; /* NULL if there are errors */
    /* The map and all that is placed on it without error, even what only a trigger brings. Its
     * `rules` is NULL if there is no map. */
    World world;
} Review;

/* It borrows the sources and the rules. */
Review *review_new(const Draft *draft, const RuleSources *sources, const Rules *base);
void review_run(Review *review);
/* Does nothing with NULL. */
void review_free(Review *review);

/* The letter of the first terrain that can be walked on. */
char blank_letter(const Rules *rules);

#endif
