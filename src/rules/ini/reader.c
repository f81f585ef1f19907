/* inih parses the files: headers, keys, values and comments. This feeds it, and makes up for what
 * its usual build would misread in silence. That cuts a line at 200 bytes and a header at 49, takes
 * an indented key for more of the last value, knows no quotes and no '#' after a value, and passes
 * over an empty section and whatever follows a ']'. */
#include "rules/ini/reader.h"

#include "base/colour.h"
#include "base/integer_math.h"
#include "rules/ini/plain_spelling.h"

#include <ini.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* No line holds a control character, so those are free to mark what goes through inih. */
#define FOLD "\x10"       /* either side of a break in a long value or header */
#define HEADER_KEY "\x11" /* follows each header, since inih tells of a section only with a key */
/* A quoted ';' and '#', and two bytes of UTF-8 that the isspace() of macOS takes for spaces. */
static const char HIDDEN[] = ";#\x85\xA0", STAND_INS[] = "\x01\x02\x03\x04";

enum {
    HEADER_PIECE_BYTES = 48, /* with a FOLD, the most that inih keeps */
    LINE_MARGIN = 8          /* of inih's buffer, left for an indent, FOLDs and the line's end */
};

typedef enum { BEFORE_SECTIONS, IN_SECTION, IN_BAD_SECTION } SectionState;

/* What inih gets next. AWAITING_ENTRY outlasts a line only if inih found no key in it. */
typedef enum { NEW_LINE, AWAITING_ENTRY, MORE_VALUE, MORE_HEADER, KEY_OF_HEADER } Step;

typedef struct {
    IniDocument *document;
    ErrorReport *report;
    const char *next, *end;
    FileLocation origin;
    SectionState place;
    Step step;
    char buffer[MAX_LINE_BYTES + 1];
    char *line;        /* in `buffer`, past its indent */
    bool is_bare;      /* the line is printable ASCII, with no quote or comment */
    const char *unfed; /* what inih has yet to get of the line */
    Line key;
    Text joined; /* the pieces of a value or header that inih has handed back */
} IniReader;

static const char *keep_lowered(IniDocument *document, const char *text)
{
    char *copy = arena_string(&document->arena, text);
    for (char *at = copy; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
    return copy;
}

/* Replaces each byte up to `end` that is in `from` with its counterpart in `to`. */
static void swap_bytes(char *text, const char *end, const char *from, const char *to)
{
    for (; (text = strpbrk(text, from)) && text < end; text++)
        *text = to[strchr(from, *text) - from];
}

static char *revealed(char *text)
{
    swap_bytes(text, text + strlen(text), STAND_INS, HIDDEN);
    return text;
}

/* Hides each ';' and '#' of a quoted value or item, and returns its end. An apostrophe opens a
 * quotation only if another ends the item. */
static char *hide_quoted(char *item)
{
    char *close = closing_quote(item);
    if (close && *item == '\'' && !strchr(",;#", *skip_spaces(close + 1)))
        return item;
    if (!close)
        close = closing_curly_quote(item);
    if (!close)
        return item;
    swap_bytes(item, close, ";#", STAND_INS);
    return close;
}

/* Whether the '#' at `mark` opens a colour, and not a comment: it is of the form #rrggbb, and
 * starts the value or an item, or follows the "on" of a style. */
static bool opens_colour(const char *value, const char *mark)
{
    const char *end = mark;
    while (end > value && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    bool after_on = end - value >= 2 && strncasecmp(end - 2, "on", 2) == 0 &&
                    (end - value == 2 || strchr(" \t,|", end[-3]));
    return colour_at(mark) != NONE && (end == value || after_on || strchr(",|", end[-1]));
}

/* False if its value opens a quotation and never closes it. */
static bool prepare_entry(IniReader *reader)
{
    char *separator = reader->line + strcspn(reader->line, "=:;#");
    if (*separator != '=' && *separator != ':')
        return true;
    char *rest = skip_spaces(separator + 1);
    if (*rest == '"' && !closing_quote(rest)) {
        report_error(reader->report, reader->origin, "missing closing quote in '%s'%s",
                     excerpt(reader->line).text,
                     strstr(rest, "\u201D") ? "; it opens with \" but ends with \u201D" : "");
        return false;
    }
    for (const char *value = rest;; rest = skip_spaces(rest + 1)) {
        rest = hide_quoted(rest);
        while (*(rest += strcspn(rest, ",;#")) == '#' && opens_colour(value, rest))
            swap_bytes(rest, rest + 1, HIDDEN, STAND_INS);
        if (*rest != ',')
            return true;
    }
}

static bool prepare_header(IniReader *reader)
{
    char *line = reader->line;
    line[strcspn(line, ";#")] = '\0';
    reader->place = IN_BAD_SECTION;
    char *close = strchr(line, ']');
    if (!close)
        report_error(reader->report, reader->origin, "missing ']' in '%s'", trim(line));
    else if (*trim(close + 1))
        report_error(reader->report, reader->origin, "unexpected '%s' after ']'", trim(close + 1));
    return close != NULL;
}

static bool is_clean_text(IniReader *reader, const char *line)
{
    const char *unusual = line;
    while (*unusual >= ' ' && *unusual <= '~')
        unusual++;
    if (!*unusual)
        return true;
    json_t *as_utf8 = json_string(line);
    uint32_t control = text_first_control(line);
    if (!as_utf8)
        report_error(reader->report, reader->origin,
                     "this line is not UTF-8; save the file with the UTF-8 encoding");
    else if (control)
        report_error(reader->report, reader->origin, "control character U+%04X in this line",
                     control);
    bool clean = as_utf8 && !control;
    json_decref(as_utf8);
    return clean;
}

static bool is_bare(char byte)
{
    return byte > ';' ? byte <= '~'
                      : byte >= ' ' && byte != ';' && byte != '#' && byte != '"' && byte != '\'';
}

/* Moves past one line, however it ends, and returns its length. */
static size_t take_line(IniReader *reader)
{
    const char *start = reader->next;
    const char *at = start;
    while (at < reader->end && is_bare(*at))
        at++;
    const char *bare_end = at;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    reader->is_bare = at == bare_end;
    reader->next = at + (at < reader->end);
    if (reader->next < reader->end && *at == '\r' && *reader->next == '\n')
        reader->next++;
    reader->origin.line++;
    return (size_t)(at - start);
}

/* Makes the next line of the file ready for inih. False if it is refused. */
static bool open_line(IniReader *reader)
{
    if (reader->end - reader->next >= 3 && memcmp(reader->next, BYTE_ORDER_MARK, 3) == 0)
        reader->next += 3;
    const char *start = reader->next;
    size_t length = take_line(reader);
    if (length > MAX_LINE_BYTES) {
        report_error(reader->report, reader->origin, "line of %zu bytes; the limit is %d", length,
                     MAX_LINE_BYTES);
        return false;
    }
    memcpy(reader->buffer, start, length);
    reader->buffer[length] = '\0';
    if (!reader->is_bare && !is_clean_text(reader, reader->buffer))
        return false;
    reader->unfed = reader->line = spell_key_plainly(reader->buffer);
    text_clear(&reader->joined);
    if (strchr(";#", *reader->line))
        return true;
    if (++reader->document->statements > MAX_STATEMENTS) {
        report_error(reader->report, reader->origin, "too many sections and keys; the limit is %d",
                     MAX_STATEMENTS);
        return false;
    }
    bool is_header = *reader->line == '[';
    if (!(is_header ? prepare_header(reader) : reader->is_bare || prepare_entry(reader)))
        return false;
    if (!reader->is_bare)
        swap_bytes(reader->line, reader->buffer + length, HIDDEN + 2, STAND_INS + 2);
    reader->step = is_header ? MORE_HEADER : AWAITING_ENTRY;
    reader->unfed += is_header;
    return true;
}

/* Gives inih as much of the line as it can hold: the rest of a long value as a continuation line,
 * and the rest of a long header as another header. */
static void feed_piece(IniReader *reader, char *buffer, int size)
{
    bool is_header = reader->step == MORE_HEADER;
    int left = (int)(is_header ? strcspn(reader->unfed, "]") : strlen(reader->unfed));
    int length = least(least(left, size - LINE_MARGIN), is_header ? HEADER_PIECE_BYTES : left);
    if (is_header || reader->step == MORE_VALUE)
        buffer = stpcpy(buffer, is_header ? "[" : " " FOLD);
    char *end = (char *)memcpy(buffer, reader->unfed, (size_t)length) + length;
    if (length < left)
        *end++ = *FOLD;
    if (is_header)
        *end++ = ']';
    *end = '\0';
    reader->unfed += length;
    if (is_header)
        reader->step = KEY_OF_HEADER;
}

static void report_no_entry(IniReader *reader)
{
    report_error(reader->report, reader->origin,
                 "expected 'key = value' or '[section]', found '%s'",
                 excerpt(trim(revealed(reader->line))).text);
    reader->step = NEW_LINE;
}

/* inih's fgets. A line that is refused reaches it as a blank one. */
static char *feed_line(char *buffer, int size, void *context)
{
    IniReader *reader = context;
    if (reader->step == AWAITING_ENTRY)
        report_no_entry(reader);
    if (reader->step == NEW_LINE &&
        (reader->next == reader->end || report_is_full(reader->report) ||
         document_is_overfull(reader->document)))
        return NULL;
    buffer[0] = '\0';
    if (reader->step == KEY_OF_HEADER)
        snprintf(buffer, (size_t)size, HEADER_KEY "=");
    else if (reader->step != NEW_LINE || open_line(reader))
        feed_piece(reader, buffer, size);
    return buffer;
}

static void add_section(IniReader *reader, char *header)
{
    const char *kind = next_word(&header), *id = unquote(header);
    IniDocument *document = reader->document;
    IniSection section = {.kind = keep_lowered(document, kind),
                          .id = keep_lowered(document, id),
                          .spelling = arena_string(&document->arena, id),
                          .origin = reader->origin};
    ARRAY_PUSH(document->sections, section);
    reader->place = IN_SECTION;
}

/* Keeps the comment after an entry, for those who know what the value should hold. */
static void note_comment(IniReader *reader, IniEntry *entry)
{
    char *comment = strpbrk(reader->line, ";#");
    if (!comment)
        return;
    bool after_space = strchr(" \t=:", comment[-1]) || /* or a no-break space, half hidden */
                       (comment[-1] == STAND_INS[3] && comment[-2] == '\xC2');
    entry->abuts_comment = !after_space;
    entry->comment = arena_text(&reader->document->arena, revealed(comment), strlen(comment));
}

/* Gives an entry its value, from a line that may have quotes, a comment and hidden bytes. */
static void take_marked_value(IniReader *reader, IniEntry *entry, const char *text)
{
    char *value = trim(revealed(arena_text(&reader->document->arena, text, strcspn(text, ";#"))));
    size_t length = strlen(value);
    entry->value = strpbrk(value, ";#") && closing_curly_quote(value) ? without_curly_quotes(value)
                                                                      : unquote(value);
    entry->quoted = strlen(entry->value) < length;
    note_comment(reader, entry);
}

static void add_entry(IniReader *reader, const Text *value)
{
    IniDocument *document = reader->document;
    if (reader->place == BEFORE_SECTIONS)
        report_error(reader->report, reader->origin, "key '%s' comes before any [section]",
                     excerpt(reader->key.text).text);
    if (reader->place != IN_SECTION)
        return;
    IniEntry entry = {.key = keep_lowered(document, reader->key.text), .origin = reader->origin};
    if (reader->is_bare)
        entry.value = trim(arena_text(&document->arena, value->bytes, (size_t)value->length));
    else
        take_marked_value(reader, &entry, value->bytes);
    ARRAY_PUSH(document->sections.items[document->sections.count - 1].entries, entry);
}

/* inih's handler. A piece that does not end in a FOLD is the last, or a comment has ended it. */
static int take_piece(void *context, const char *section, const char *key, const char *value)
{
    IniReader *reader = context;
    bool is_header = reader->step == KEY_OF_HEADER;
    if (reader->step == AWAITING_ENTRY) {
        if (!*key || (!reader->is_bare && strpbrk(key, ";#")))
            return 0;
        text_copy(reader->key.text, sizeof reader->key.text, key);
        if (!reader->is_bare)
            revealed(reader->key.text);
    }
    const char *piece = is_header ? section : value + (reader->step == MORE_VALUE);
    size_t length = strcspn(piece, FOLD);
    text_add_bytes(&reader->joined, piece, length);
    reader->step = !piece[length] ? NEW_LINE : is_header ? MORE_HEADER : MORE_VALUE;
    if (reader->step == NEW_LINE && is_header)
        add_section(reader, revealed(reader->joined.bytes));
    else if (reader->step == NEW_LINE)
        add_entry(reader, &reader->joined);
    return 1;
}

void document_read_text(IniDocument *document, const char *name, const char *text, size_t length,
                        ErrorReport *report)
{
    IniReader reader = {.document = document, .report = report, .next = text, .end = text + length};
    reader.origin.file = arena_string(&document->arena, name);
    reader.origin.order = ++document->files;
    if (memchr(text, '\0', length)) {
        reader.origin.line = 1;
        report_error(report, reader.origin,
                     "this file is UTF-16 or binary; save it as text with the UTF-8 encoding");
        return;
    }
    ini_parse_stream(feed_line, &reader, take_piece, &reader);
    text_free(&reader.joined);
}

void document_free(IniDocument *document)
{
    EACH (IniSection, section, document->sections)
        ARRAY_FREE(section->entries);
    ARRAY_FREE(document->sections);
    arena_free(&document->arena);
}
