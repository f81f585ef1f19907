#include "ui/encyclopedia/linked_text.h"

#include <string.h>

enum { LABEL_GAP = 2 };

static int32_t item_of_topic(Topic topic)
{
    return (int32_t)topic.kind * MAX_RULES + topic.id;
}

Topic topic_of_item(int32_t item)
{
    return (Topic){(KindId)(item / MAX_RULES), item % MAX_RULES};
}

static void add_phrase(Prose *prose, PhraseKind kind, Look look, Topic link, const char *text)
{
    int32_t start = prose->text.length;
    text_add(&prose->text, "%s", text);
    ARRAY_PUSH(prose->phrases, (Phrase){kind, start, prose->text.length, look, link});
    if (kind != PHRASE_WORDS)
        text_add(&prose->text, " ");
}

VPRINTF_LIKE(3)
static void add_words(Prose *prose, Look look, const char *format, va_list arguments)
{
    char words[2 * MAX_LINE_BYTES];
    if (vsnprintf(words, sizeof words, format, arguments) > 0)
        add_phrase(prose, PHRASE_WORDS, look, NO_TOPIC, words);
}

void prose_add(Prose *prose, Look look, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(prose, look, format, arguments);
    va_end(arguments);
}

void prose_say(Prose *prose, Look look, const char *format, ...)
{
    prose_end(prose);
    va_list arguments;
    va_start(arguments, format);
    add_words(prose, look, format, arguments);
    va_end(arguments);
    prose_end(prose);
}

void prose_fact(Prose *prose, const char *label, const char *format, ...)
{
    prose_label(prose, label);
    va_list arguments;
    va_start(arguments, format);
    add_words(prose, LOOK_PLAIN, format, arguments);
    va_end(arguments);
}

void prose_link(Prose *prose, Topic topic, const char *text)
{
    add_phrase(prose, PHRASE_WORDS, LOOK_LINK, topic, text);
}

static PhraseKind last_kind(const Prose *prose)
{
    return prose->phrases.count ? prose->phrases.items[prose->phrases.count - 1].kind : PHRASE_GAP;
}

void prose_end(Prose *prose)
{
    if (last_kind(prose) < PHRASE_END)
        add_phrase(prose, PHRASE_END, LOOK_PLAIN, NO_TOPIC, "");
}

void prose_gap(Prose *prose)
{
    prose_end(prose);
    if (last_kind(prose) != PHRASE_GAP)
        add_phrase(prose, PHRASE_GAP, LOOK_PLAIN, NO_TOPIC, "");
}

void prose_heading(Prose *prose, const char *text)
{
    prose_gap(prose);
    add_phrase(prose, PHRASE_HEADING, LOOK_STRONG, NO_TOPIC, text);
    prose_end(prose);
}

void prose_label(Prose *prose, const char *label)
{
    prose_end(prose);
    add_phrase(prose, PHRASE_LABEL, LOOK_FAINT, NO_TOPIC, label);
}

void prose_free(Prose *prose)
{
    text_free(&prose->text);
    ARRAY_FREE(prose->phrases);
}

static Line slice_of(const Prose *prose, int32_t start, int32_t end)
{
    return line_of("%.*s", end - start, prose->text.bytes + start);
}

static int32_t word_end(const Prose *prose, int32_t start)
{
    return start + (int32_t)strcspn(prose->text.bytes + start, " ");
}

static void mark_link(const Pen *pen, int32_t from, Topic link, bool chosen)
{
    Rect row = pen_row(pen);
    if (!pen->canvas || link.id == NONE || row.height == 0)
        return;
    Rect words = {row.x + from, row.y, least(pen->x, row.width) - from, 1};
    canvas_hotspot(pen->canvas, words, ACTION_EXPLAIN, item_of_topic(link));
    if (chosen)
        canvas_wash(pen->canvas, words, LOOK_CHOSEN);
}

/* A word can span phrases, as a link and its comma do, and must wrap as one. */
static void draw_words(const Prose *prose, const Phrase *phrase, Pen *pen, bool chosen)
{
    const char *text = prose->text.bytes;
    for (int32_t at = phrase->start, end; at < phrase->end; at = end) {
        end = text[at] == ' ' ? at + 1 : least(word_end(prose, at), phrase->end);
        if (text[at] != ' ' && (at == 0 || text[at - 1] == ' ') && pen->x > pen->indent &&
            pen->x + text_columns(slice_of(prose, at, word_end(prose, at)).text) >
                pen->area.width) {
            pen->y++;
            pen->x = pen->indent;
        }
        int32_t from = pen->x, row = pen->y;
        if (text[at] != ' ')
            pen_flow(pen, phrase->look, slice_of(prose, at, end).text);
        else if (pen->x < pen->area.width)
            pen_print(pen, phrase->look, " ");
        mark_link(pen, pen->y == row ? from : pen->indent, phrase->link, chosen);
    }
}

/* Of the labels from `first` to the next gap. */
static int32_t label_columns(const Prose *prose, int32_t first)
{
    int32_t widest = 0;
    for (int32_t i = first; i < prose->phrases.count; i++) {
        const Phrase *phrase = &prose->phrases.items[i];
        if (phrase->kind == PHRASE_GAP)
            break;
        if (phrase->kind == PHRASE_LABEL)
            widest = most(widest, text_columns(slice_of(prose, phrase->start, phrase->end).text));
    }
    return widest + LABEL_GAP;
}

static void end_paragraph(Pen *pen)
{
    pen->indent = 0;
    pen_newline(pen);
}

int32_t prose_draw(const Prose *prose, Pen *pen, int32_t chosen)
{
    int32_t chosen_row = 0, labels = label_columns(prose, 0);
    for (int32_t i = 0; i < prose->phrases.count; i++) {
        const Phrase *phrase = &prose->phrases.items[i];
        draw_words(prose, phrase, pen, i == chosen);
        if (i == chosen)
            chosen_row = pen->y;
        if (phrase->kind == PHRASE_LABEL && labels * 5 <= pen->area.width * 2)
            pen->x = pen->indent = labels;
        else if (phrase->kind == PHRASE_LABEL && phrase->end > phrase->start)
            pen->x++;
        if (phrase->kind == PHRASE_GAP)
            labels = label_columns(prose, i + 1);
        if (phrase->kind == PHRASE_END ||
            (phrase->kind == PHRASE_GAP && i + 1 < prose->phrases.count))
            end_paragraph(pen);
    }
    if (last_kind(prose) < PHRASE_END)
        end_paragraph(pen);
    return chosen_row;
}

/* With no blank lines, and with facts one after another on a line. */
static void draw_run_in(const Prose *prose, Pen *pen)
{
    bool in_facts = false;
    EACH (const Phrase, phrase, prose->phrases) {
        bool opens = phrase->kind < PHRASE_END && phrase > prose->phrases.items &&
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
        draw_words(prose, phrase, pen, false);
        pen->x += label;
    }
}

void prose_show(Prose *prose, Canvas *canvas, Rect area)
{
    Pen measure = pen_in(NULL, area), pen = pen_in(canvas, area);
    prose_draw(prose, &measure, NONE);
    if (measure.y <= area.height) {
        prose_draw(prose, &pen, NONE);
    } else {
        draw_run_in(prose, &pen);
        Pen corner = pen_in(canvas, cut_bottom(&area, 1));
        if (pen_rows_left(&pen) <= 0)
            pen_right(&corner, LOOK_FAINT, " ..");
    }
    prose_free(prose);
}
