/* inih splits keys from values. The reader that feeds it counts lines and takes over what inih
 * would misread in silence: indentation, comments, section headers and overlong lines. */
#include "rules/ini/reader.h"

#include <ctype.h>
#include <ini.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

/* Stands in for a quoted ';' on its way through inih, which would take that for a comment. */
#define HIDDEN_SEMICOLON '\x01'

/* The bytes of inih's buffer that are left for a piece's indent and bars, and the line's end. */
#define INIH_MARGIN 8

typedef enum { BEFORE_SECTIONS, IN_SECTION, IN_BAD_SECTION } SectionState;

typedef struct {
    IniDocument *document;
    ErrorReport *report;
    const char *next, *end;
    FileLocation origin;
    SectionState place;
    bool abuts_comment;  /* of the line that inih is reading */
    const char *comment; /* of the same line */
    char line[MAX_LINE_BYTES + 1];
    const char *unfed; /* what inih has yet to get of the value in `line`, or NULL */
    Line key;
    char value[MAX_LINE_BYTES + 1]; /* the pieces that inih has handed back, joined */
    size_t value_length;
} IniReader;

static const char *keep_lowered(IniDocument *document, const char *text)
{
    char *copy = arena_text(&document->arena, text, strlen(text));
    for (char *at = copy; *at; at++)
        if ((unsigned char)*at < 0x80)
            *at = (char)tolower(*at);
    return copy;
}

static void read_header(IniReader *reader, char *line)
{
    line[strcspn(line, ";#")] = '\0';
    reader->place = IN_BAD_SECTION;
    char *close = strchr(line, ']');
    if (!close) {
        report_error(reader->report, reader->origin, "missing ']' in '%s'", trim(line));
        return;
    }
    if (*trim(close + 1))
        report_error(reader->report, reader->origin, "unexpected '%s' after ']'", trim(close + 1));
    *close = '\0';
    char *rest = line + 1;
    const char *kind = next_word(&rest), *id = unquote(rest);
    IniDocument *document = reader->document;
    IniSection section = {.kind = keep_lowered(document, kind),
                          .id = keep_lowered(document, id),
                          .spelling = arena_text(&document->arena, id, strlen(id)),
                          .origin = reader->origin};
    ARRAY_PUSH(document->sections, section);
    reader->place = IN_SECTION;
}

/* Hides each ';' of a quoted value or item, and returns its end. An apostrophe opens a quotation
 * only if another ends the item. */
static char *hide_quoted(char *item)
{
    char *close = closing_quote(item);
    if (!close || (*item == '\'' && !strchr(",;#", *skip_spaces(close + 1))))
        return item;
    for (; item < close; item++)
        if (*item == ';')
            *item = HIDDEN_SEMICOLON;
    return close;
}

/* Cuts the comment from a line of "key = value". False if the line is no such thing. */
static bool prepare_entry(IniReader *reader, char *line)
{
    char *separator = line + strcspn(line, "=:;#");
    if (separator == line || (*separator != '=' && *separator != ':')) {
        report_error(reader->report, reader->origin,
                     "expected 'key = value' or '[section]', found '%s'", excerpt(line).text);
        return false;
    }
    char *rest = skip_spaces(separator + 1);
    if (*rest == '"' && !closing_quote(rest)) {
        report_error(reader->report, reader->origin, "missing closing quote in '%s'",
                     excerpt(line).text);
        return false;
    }
    for (;; rest = skip_spaces(rest + 1)) {
        rest = hide_quoted(rest);
        rest += strcspn(rest, ",;#");
        if (*rest != ',')
            break;
    }
    reader->abuts_comment = *rest && !strchr(" \t\"'", rest[-1]);
    const char *last = rest - 1;
    while (*last == ' ' || *last == '\t')
        last--;
    reader->comment = *rest && !strchr("\"'", *last)
                          ? arena_text(&reader->document->arena, rest, strlen(rest))
                          : NULL;
    *rest = '\0';
    return true;
}

static bool is_clean_text(IniReader *reader, const char *line)
{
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

/* Moves past one line, however it ends, and returns its length. */
static size_t take_line(IniReader *reader)
{
    const char *start = reader->next;
    const char *at = start;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    reader->next = at + (at < reader->end);
    if (reader->next < reader->end && *at == '\r' && *reader->next == '\n')
        reader->next++;
    reader->origin.line++;
    return (size_t)(at - start);
}

/* inih's buffer is 200 bytes on most systems, so a value follows its key as continuation lines.
 * The bars keep inih from trimming a piece, or taking it for a comment. */
static char *feed_piece(IniReader *reader, char *buffer, int size)
{
    int length = (int)strnlen(reader->unfed, (size_t)size - INIH_MARGIN);
    snprintf(buffer, (size_t)size, " |%.*s|", length, reader->unfed);
    reader->unfed = reader->unfed[length] ? reader->unfed + length : NULL;
    return buffer;
}

static void feed_key(IniReader *reader, const char *line, char *buffer, int size)
{
    int length = (int)strcspn(line, "=:");
    if (length > size - INIH_MARGIN) {
        report_error(reader->report, reader->origin, "'%s' is too long to be a key",
                     excerpt(line).text);
        return;
    }
    snprintf(buffer, (size_t)size, "%.*s=", length, line);
    reader->unfed = line + length + 1;
}

/* inih's fgets. Hands on only entries; every other line reaches it as a blank one. */
static char *feed_line(char *buffer, int size, void *context)
{
    IniReader *reader = context;
    if (reader->unfed)
        return feed_piece(reader, buffer, size);
    if (reader->next == reader->end || report_is_full(reader->report) ||
        document_is_overfull(reader->document))
        return NULL;
    if (reader->end - reader->next >= 3 && memcmp(reader->next, BYTE_ORDER_MARK, 3) == 0)
        reader->next += 3;
    const char *start = reader->next;
    size_t length = take_line(reader);
    buffer[0] = '\0';
    if (length > MAX_LINE_BYTES) {
        report_error(reader->report, reader->origin, "line of %zu bytes; the limit is %d", length,
                     MAX_LINE_BYTES);
        return buffer;
    }
    char *copy = reader->line;
    memcpy(copy, start, length);
    copy[length] = '\0';
    if (!is_clean_text(reader, copy))
        return buffer;
    char *line = trim(copy);
    if (!*line || *line == ';' || *line == '#')
        return buffer;
    if (++reader->document->statements > MAX_STATEMENTS)
        report_error(reader->report, reader->origin, "too many sections and keys; the limit is %d",
                     MAX_STATEMENTS);
    else if (*line == '[')
        read_header(reader, line);
    else if (prepare_entry(reader, line))
        feed_key(reader, line, buffer, size);
    return buffer;
}

static void add_entry(IniReader *reader)
{
    const char *key = reader->key.text;
    IniDocument *document = reader->document;
    if (reader->place == BEFORE_SECTIONS)
        report_error(reader->report, reader->origin, "key '%s' comes before any [section]",
                     excerpt(key).text);
    if (reader->place != IN_SECTION)
        return;
    char *kept = arena_text(&document->arena, reader->value, reader->value_length);
    for (char *at = kept; (at = strchr(at, HIDDEN_SEMICOLON));)
        *at = ';';
    Line spelling = line_of("%s", key);
    IniEntry entry = {keep_lowered(document, trim(spelling.text)), unquote(trim(kept)),
                      reader->origin, reader->abuts_comment, reader->comment};
    ARRAY_PUSH(document->sections.items[document->sections.count - 1].entries, entry);
}

/* inih's handler. It gets a key with no value, and then each piece of the value between bars. */
static int take_piece(void *context, const char *inih_section, const char *key, const char *piece)
{
    (void)inih_section;
    IniReader *reader = context;
    if (!*piece) {
        reader->key = line_of("%s", key);
        reader->value_length = 0;
        return 1;
    }
    size_t length = strlen(piece) - 2;
    memcpy(reader->value + reader->value_length, piece + 1, length);
    reader->value_length += length;
    if (!reader->unfed)
        add_entry(reader);
    return 1;
}

void document_read_text(IniDocument *document, const char *name, const char *text, size_t length,
                        ErrorReport *report)
{
    IniReader reader = {.document = document, .report = report, .next = text, .end = text + length};
    reader.origin.file = arena_text(&document->arena, name, strlen(name));
    reader.origin.order = ++document->files;
    if (memchr(text, '\0', length)) {
        reader.origin.line = 1;
        report_error(report, reader.origin,
                     "this file is UTF-16 or binary; save it as text with the UTF-8 encoding");
        return;
    }
    ini_parse_stream(feed_line, &reader, take_piece, &reader);
}

void document_free(IniDocument *document)
{
    EACH (IniSection, section, document->sections)
        ARRAY_FREE(section->entries);
    ARRAY_FREE(document->sections);
    arena_free(&document->arena);
}
