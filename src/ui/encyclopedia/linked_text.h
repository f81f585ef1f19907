/* Text in several looks, with links to the encyclopedia, that is laid out only as it is drawn. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_LINKED_TEXT_H
#define HEXREACH_UI_ENCYCLOPEDIA_LINKED_TEXT_H

#include "ui/terminal/text_writer.h"

/* An article of the encyclopedia: a rule, or with KIND_CONCEPT a Concept. */
typedef struct {
    KindId kind;
    int32_t id;
} Topic;

#define KIND_CONCEPT KIND_COUNT
#define NO_TOPIC ((Topic){KIND_CONCEPT, NONE})

/* A click on a link is ACTION_EXPLAIN, with an item from which this gives its topic. */
Topic topic_of_item(int32_t item);

typedef enum {
    PHRASE_WORDS,
    PHRASE_LABEL, /* the rest of its paragraph hangs beside it */
    PHRASE_HEADING,
    PHRASE_END, /* of a paragraph */
    PHRASE_GAP
} PhraseKind;

typedef struct {
    PhraseKind kind;
    int32_t start, end; /* in the text */
    Look look;
    Topic link;
} Phrase;

/* A zeroed Prose is empty. */
typedef struct {
    Text text; /* all its words, for searching too */
    ARRAY(Phrase) phrases;
} Prose;

PRINTF_LIKE(3) void prose_add(Prose *prose, Look look, const char *format, ...);
/* The same as a whole paragraph; nothing if the text is empty. */
PRINTF_LIKE(3) void prose_say(Prose *prose, Look look, const char *format, ...);
void prose_link(Prose *prose, Topic topic, const char *text);
/* Ends the paragraph, if one is open. */
void prose_end(Prose *prose);
/* The same, and leaves one blank line before whatever follows. */
void prose_gap(Prose *prose);
void prose_heading(Prose *prose, const char *text);
/* Starts a paragraph. */
void prose_label(Prose *prose, const char *label);
/* A label and some plain text. */
PRINTF_LIKE(3) void prose_fact(Prose *prose, const char *label, const char *format, ...);
void prose_free(Prose *prose);

/* Highlights the phrase `chosen`, unless that is NONE, and returns the pen's row there. */
int32_t prose_draw(const Prose *prose, Pen *pen, int32_t chosen);
/* Draws it in an area, running its paragraphs together if it is too long, and frees it. */
void prose_show(Prose *prose, Canvas *canvas, Rect area);

#endif
