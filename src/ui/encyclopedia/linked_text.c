#include "ui/encyclopedia/linked_text.h"

#include <string.h>

enum { LABEL_GAP = 2 };

static int32_t item_of_topic(ArticleId topic)
{
    return (int32_t)topic.kind * MAX_RULES + topic.id;
}

ArticleId topic_of_item(int32_t item)
{
    return (ArticleId){(KindId)(item / MAX_RULES), item % MAX_RULES};
}

static void add_phrase(RichText *rich, TextSpanKind kind, Look look, ArticleId link,
                       const char *text)
{
    int32_t start = rich->text.length;
    text_add(&rich->text, "%s", text);
    ARRAY_PUSH(rich->phrases, (TextSpan){kind, start, rich->text.length, look, link});
    if (kind != PHRASE_WORDS)
        text_add(&rich->text, " ");
}

VPRINTF_LIKE(3)
static void add_words(RichText *rich, Look look, const char *format, va_list arguments)
{
    char words[2 * MAX_LINE_BYTES];
    if (vsnprintf(words, sizeof words, format, arguments) > 0)
        add_phrase(rich, PHRASE_WORDS, look, NO_TOPIC, words);
}

void rich_text_add(RichText *rich, Look look, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(rich, look, format, arguments);
    va_end(arguments);
}

void rich_text_paragraph(RichText *rich, Look look, const char *format, ...)
{
    rich_text_end(rich);
    va_list arguments;
    va_start(arguments, format);
    add_words(rich, look, format, arguments);
    va_end(arguments);
    rich_text_end(rich);
}

void rich_text_fact(RichText *rich, const char *label, const char *format, ...)
{
    rich_text_label(rich, label);
    va_list arguments;
    va_start(arguments, format);
    add_words(rich, LOOK_PLAIN, format, arguments);
    va_end(arguments);
}

void rich_text_link(RichText *rich, ArticleId topic, const char *text)
{
    add_phrase(rich, PHRASE_WORDS, LOOK_LINK, topic, text);
}

static TextSpanKind last_kind(const RichText *rich)
{
    return rich->phrases.count ? rich->phrases.items[rich->phrases.count - 1].kind : PHRASE_GAP;
}

void rich_text_end(RichText *rich)
{
    if (last_kind(rich) < PHRASE_END)
        add_phrase(rich, PHRASE_END, LOOK_PLAIN, NO_TOPIC, "");
}

void rich_text_gap(RichText *rich)
{
    rich_text_end(rich);
    if (last_kind(rich) != PHRASE_GAP)
        add_phrase(rich, PHRASE_GAP, LOOK_PLAIN, NO_TOPIC, "");
}

void rich_text_heading(RichText *rich, const char *text)
{
    rich_text_gap(rich);
    add_phrase(rich, PHRASE_HEADING, LOOK_STRONG, NO_TOPIC, text);
    rich_text_end(rich);
}

void rich_text_label(RichText *rich, const char *label)
{
    rich_text_end(rich);
    add_phrase(rich, PHRASE_LABEL, LOOK_FAINT, NO_TOPIC, label);
}

void rich_text_free(RichText *rich)
{
    text_free(&rich->text);
    ARRAY_FREE(rich->phrases);
}

static Line slice_of(const RichText *rich, int32_t start, int32_t end)
{
    return line_of("%.*s", end - start, rich->text.bytes + start);
}

static int32_t word_end(const RichText *rich, int32_t start)
{
    return start + (int32_t)strcspn(rich->text.bytes + start, " ");
}

static void mark_link(const Pen *pen, int32_t from, ArticleId link, bool chosen)
{
    Rect row = pen_row(pen);
    if (!pen->canvas || link.id == NONE || row.height == 0)
        return;
    Rect words = {row.x + from, row.y, least(pen->x, row.width) - from, 1};
    canvas_hotspot(pen->canvas, words, ACTION_EXPLAIN, item_of_topic(link));
    if (chosen)
        canvas_set_background(pen->canvas, words, LOOK_CHOSEN);
}

/* A word can span phrases, as a link and its comma do, and must wrap as one. */
static void draw_words(const RichText *rich, const TextSpan *phrase, Pen *pen, bool chosen)
{
    const char *text = rich->text.bytes;
    for (int32_t at = phrase->start, end; at < phrase->end; at = end) {
        end = text[at] == ' ' ? at + 1 : least(word_end(rich, at), phrase->end);
        if (text[at] != ' ' && (at == 0 || text[at - 1] == ' ') && pen->x > pen->indent &&
            pen->x + text_columns(slice_of(rich, at, word_end(rich, at)).text) > pen->area.width) {
            pen->y++;
            pen->x = pen->indent;
        }
        int32_t from = pen->x, row = pen->y;
        if (text[at] != ' ')
            pen_flow(pen, phrase->look, slice_of(rich, at, end).text);
        else if (pen->x < pen->area.width)
            pen_print(pen, phrase->look, " ");
        mark_link(pen, pen->y == row ? from : pen->indent, phrase->link, chosen);
    }
}

/* Of the labels from `first` to the next gap. */
static int32_t label_columns(const RichText *rich, int32_t first)
{
    int32_t widest = 0;
    for (int32_t i = first; i < rich->phrases.count; i++) {
        const TextSpan *phrase = &rich->phrases.items[i];
        if (phrase->kind == PHRASE_GAP)
            break;
        if (phrase->kind == PHRASE_LABEL)
            widest = most(widest, text_columns(slice_of(rich, phrase->start, phrase->end).text));
    }
    return widest + LABEL_GAP;
}

static void end_paragraph(Pen *pen)
{
    pen->indent = 0;
    pen_newline(pen);
}

int32_t rich_text_draw(const RichText *rich, Pen *pen, int32_t chosen)
{
    int32_t chosen_row = 0, labels = label_columns(rich, 0);
    for (int32_t i = 0; i < rich->phrases.count; i++) {
        const TextSpan *phrase = &rich->phrases.items[i];
        draw_words(rich, phrase, pen, i == chosen);
        if (i == chosen)
            chosen_row = pen->y;
        if (phrase->kind == PHRASE_LABEL && labels * 5 <= pen->area.width * 2)
            pen->x = pen->indent = labels;
        else if (phrase->kind == PHRASE_LABEL && phrase->end > phrase->start)
            pen->x++;
        if (phrase->kind == PHRASE_GAP)
            labels = label_columns(rich, i + 1);
        if (phrase->kind == PHRASE_END ||
            (phrase->kind == PHRASE_GAP && i + 1 < rich->phrases.count))
            end_paragraph(pen);
    }
    if (last_kind(rich) < PHRASE_END)
        end_paragraph(pen);
    return chosen_row;
}

/* With no blank lines, and with facts one after another on a line. */
static void draw_compact(const RichText *rich, Pen *pen)
{
    bool in_facts = false;
    EACH (const TextSpan, phrase, rich->phrases) {
        bool opens = phrase->kind < PHRASE_END && phrase > rich->phrases.items &&
                     phrase[-1].kind >= PHRASE_END;
        bool label = phrase->kind == PHRASE_LABEL, more = label && phrase->start == phrase->end;
        if (opens && label && in_facts && more && pen->x < pen->area.width)
            pen_print(pen, LOOK_PLAIN, ",");
        else if (opens && label && in_facts)
            pen->x += LABEL_GAP + 1;
        else if (opens)
            end_paragraph(pen);
        if (opens || label)
            in_facts = label;
        draw_words(rich, phrase, pen, false);
        pen->x += label;
    }
}

void rich_text_show(RichText *rich, Canvas *canvas, Rect area)
{
    Pen measure = pen_in(NULL, area), pen = pen_in(canvas, area);
    rich_text_draw(rich, &measure, NONE);
    if (measure.y <= area.height) {
        rich_text_draw(rich, &pen, NONE);
    } else {
        draw_compact(rich, &pen);
        Pen corner = pen_in(canvas, cut_bottom(&area, 1));
        if (pen_rows_left(&pen) <= 0)
            pen_right(&corner, LOOK_FAINT, " ..");
    }
    rich_text_free(rich);
}
