/* Text in several looks, with links to the encyclopedia, that is laid out only as it is drawn. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_LINKED_TEXT_H
#define HEXREACH_UI_ENCYCLOPEDIA_LINKED_TEXT_H

#include "ui/terminal/text_writer.h"

/* An article of the encyclopedia: a rule, or with KIND_CONCEPT a Concept. */
typedef struct {
    KindId kind;
    int32_t id;
} ArticleId;

#define KIND_CONCEPT KIND_COUNT
#define NO_TOPIC ((ArticleId){KIND_CONCEPT, NONE})

/* A click on a link is ACTION_EXPLAIN, with an item from which this gives its topic. */
ArticleId topic_of_item(int32_t item);

typedef enum {
    PHRASE_WORDS,
    PHRASE_LABEL, /* the rest of its paragraph hangs beside it */
    PHRASE_HEADING,
    PHRASE_END, /* of a paragraph */
    PHRASE_GAP
} TextSpanKind;

typedef struct {
    TextSpanKind kind;
    int32_t start, end; /* in the text */
    Look look;
    ArticleId link;
} TextSpan;

/* A zeroed RichText is empty. */
typedef struct {
    Text text; /* all its words, for searching too */
    ARRAY(TextSpan) phrases;
} RichText;

PRINTF_LIKE(3) void rich_text_add(RichText *rich, Look look, const char *format, ...);
/* The same as a whole paragraph; nothing if the text is empty. */
PRINTF_LIKE(3) void rich_text_paragraph(RichText *rich, Look look, const char *format, ...);
void rich_text_link(RichText *rich, ArticleId topic, const char *text);
/* Ends the paragraph, if one is open. */
void rich_text_end(RichText *rich);
/* The same, and leaves one blank line before whatever follows. */
void rich_text_gap(RichText *rich);
void rich_text_heading(RichText *rich, const char *text);
/* Starts a paragraph. */
void rich_text_label(RichText *rich, const char *label);
/* A label and some plain text. */
PRINTF_LIKE(3) void rich_text_fact(RichText *rich, const char *label, const char *format, ...);
void rich_text_free(RichText *rich);

/* Highlights the phrase `chosen`, unless that is NONE, and returns the pen's row there. */
int32_t rich_text_draw(const RichText *rich, Pen *pen, int32_t chosen);
/* Draws the text in an area, running its paragraphs together if it is too long, and frees it. */
void rich_text_show(RichText *rich, Canvas *canvas, Rect area);

#endif
