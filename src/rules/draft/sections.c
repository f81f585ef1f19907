#include "rules/draft/sections.h"

#include "rules/rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

int32_t section_from(const Draft *draft, int32_t index)
{
    for (; index < draft->lines.count; index++)
        if (draft_line(draft, index)->role == ROLE_HEADER)
            return index;
    return NONE;
}

int32_t section_around(const Draft *draft, int32_t index)
{
    while (index != NONE && draft_line(draft, index)->role != ROLE_HEADER)
        index--;
    return index;
}

int32_t section_end(const Draft *draft, int32_t section)
{
    int32_t next = section_from(draft, section + 1), end = next == NONE ? draft->lines.count : next;
    while (draft_line(draft, end - 1)->role <= ROLE_COMMENT)
        end--;
    int32_t after = end;
    while (after < draft->lines.count && draft_line(draft, after)->role == ROLE_COMMENT)
        after++;
    return after == next ? end : after;
}

int32_t section_find(const Draft *draft, KindId kind, const char *id)
{
    Point at = point_in(id);
    if (kind == KIND_HEX && at.x == NONE)
        return NONE;
    EACH_SECTION (section, draft) {
        const DraftLine *line = draft_line(draft, section);
        if (line->kind == kind && (kind == KIND_HEX ? line->at.x == at.x && line->at.y == at.y
                                                    : strcasecmp(line->value, id) == 0))
            return section;
    }
    return NONE;
}

/* The line of a key, or NONE. */
static int32_t section_entry(const Draft *draft, int32_t section, const char *key)
{
    for (int32_t i = section + 1, end = section_end(draft, section); i < end; i++)
        if (strcmp(draft_line(draft, i)->name, key) == 0)
            return i;
    return NONE;
}

const char *section_value(const Draft *draft, int32_t section, const char *key)
{
    int32_t entry = section_entry(draft, section, key);
    return entry == NONE ? "" : draft_line(draft, entry)->value;
}

Line section_free_id(const Draft *draft, const char *stem)
{
    char start[MAX_ID_BYTES - 8];
    text_copy(start, sizeof start, stem);
    size_t length = strlen(start);
    bool taken = false;
    int32_t highest = 1;
    EACH_SECTION (section, draft) {
        const char *id = draft_line(draft, section)->value;
        if (strncasecmp(id, start, length) != 0)
            continue;
        taken |= !id[length] || (id[length] == '_' && isdigit((unsigned char)id[length + 1]));
        if (id[length] == '_')
            highest = clamp(saturate(strtol(id + length + 1, NULL, 10)), highest, MAX_STATEMENTS);
    }
    return taken ? line_of("%s_%d", start, highest + 1) : line_of("%s", start);
}

Line section_summary(const Draft *draft, int32_t section)
{
    enum { ENOUGH_BYTES = 100 };
    Text text = {0};
    for (int32_t i = section + 1, end = section_end(draft, section);
         i < end && text.length < ENOUGH_BYTES; i++) {
        const DraftLine *line = draft_line(draft, i);
        const char *const parts[] = {text.length ? ", " : "", line->name, " ", line->value};
        for (int32_t part = 0; part < COUNT_OF(parts) && line->role == ROLE_ENTRY; part++)
            text_add_bytes(&text, parts[part], strlen(parts[part]));
    }
    Line summary;
    text_copy(summary.text, sizeof summary.text, text_string(&text));
    text_free(&text);
    return summary;
}

Line id_like(const char *name)
{
    Line id;
    text_copy(id.text, MAX_ID_BYTES + 1, name + strspn(name, " "));
    char *to = id.text;
    for (const char *from = trim(id.text); *from; from++)
        if (!isascii((unsigned char)*from))
            *to++ = *from;
        else if (isalnum((unsigned char)*from) || strchr(" _-", *from))
            *to++ = *from == ' ' ? '_' : (char)tolower((unsigned char)*from);
    *to = '\0';
    return id;
}

Line id_for_kind(KindId kind, const char *typed)
{
    Point at = point_in(typed);
    return kind != KIND_HEX ? id_like(typed) : at.x == NONE ? (Line){""} : point_line(at);
}

Line name_like(const char *id)
{
    Line name;
    text_copy(name.text, MAX_NAME_BYTES + 1, id);
    for (char *at = name.text; *at; at++)
        *at = *at == '_' || (unsigned char)*at < ' ' ? ' ' : *at;
    return capitalized(name.text);
}

static bool is_force_of(const Draft *draft, int32_t section, const char *owner)
{
    const DraftLine *header = draft_line(draft, section);
    if (!*owner || header->kind < KIND_CIV || header->kind > KIND_ATTACK)
        return false;
    return !strcasecmp(
        header->kind == KIND_CIV ? header->value : section_value(draft, section, "civ"), owner);
}

/* The order of sections is that of play, so a new one comes after all that are like it. */
static int32_t place_for_section(const Draft *draft, KindId kind, const char *owner)
{
    KindId latest = kind == KIND_CIV ? KIND_ATTACK : kind < KIND_SCENARIO ? KIND_SCENARIO : kind;
    int32_t with_owner = NONE, with_kind = NONE, in_order = NONE;
    EACH_SECTION (section, draft) {
        KindId other = draft_line(draft, section)->kind;
        if (is_force_of(draft, section, owner))
            with_owner = section;
        if (other == kind && kind != KIND_CIV)
            with_kind = section;
        if (other <= latest && (other != KIND_HEX || kind == KIND_HEX))
            in_order = section;
    }
    int32_t after = with_owner != NONE ? with_owner : with_kind != NONE ? with_kind : in_order;
    return after == NONE ? draft->lines.count : section_end(draft, after);
}

int32_t section_add(Draft *draft, KindId kind, const char *id, const char *owner)
{
    int32_t index = place_for_section(draft, kind, owner);
    if (index > 0 && draft_line(draft, index - 1)->role != ROLE_BLANK)
        draft_insert(draft, index++, "");
    draft_insert(draft, index, section_title(kind, id).text);
    return index;
}

void section_set(Draft *draft, int32_t section, const char *key, const char *value)
{
    int32_t entry = section_entry(draft, section, key);
    if (entry != NONE && *value)
        draft_set_value(draft, entry, value);
    else if (entry != NONE)
        draft_delete(draft, entry);
    if (entry != NONE || !*value)
        return;
    KindId kind = draft_line(draft, section)->kind;
    const Field *field = field_named(kind, key);
    int32_t index = section + 1;
    for (int32_t i = index, end = section_end(draft, section); i < end; i++) {
        const Field *other = field_of_line(kind, draft_line(draft, i));
        if (!field || (other && other < field))
            index = i + 1;
    }
    draft_insert_entry(draft, index, key, value);
}

int32_t section_copy(Draft *draft, int32_t section)
{
    Line stem = line_of("%s", draft_line(draft, section)->value);
    char *number = strrchr(stem.text, '_');
    if (number && !number[1 + strspn(number + 1, "0123456789")])
        *number = '\0';
    Line id = section_free_id(draft, stem.text);
    int32_t end = section_end(draft, section);
    draft_insert(draft, end, "");
    for (int32_t i = section; i < end; i++)
        draft_insert(draft, end + 1 + i - section, draft_line(draft, i)->text);
    draft_set_value(draft, end + 1, id.text);
    return end + 1;
}

void section_delete(Draft *draft, int32_t section)
{
    for (int32_t index = section_end(draft, section); index > section;)
        draft_delete(draft, --index);
    bool blank_below =
        section < draft->lines.count && draft_line(draft, section)->role == ROLE_BLANK;
    if (section > 0 && draft_line(draft, section - 1)->role == ROLE_BLANK &&
        (blank_below || section == draft->lines.count))
        draft_delete(draft, section - 1);
}

/* Past the word and the spaces after it, if the text begins with those. */
static const char *past_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    bool begins = strncasecmp(text, word, length) == 0 && text[length] == ' ';
    return begins ? text + length + strspn(text + length, " ") : text;
}

/* Where the id is in a list, or NULL. An item may be like "not fired ID" or "ID + 1", in which
 * "fired" is the `lead`. */
static const char *id_in_list(const char *list, const char *lead, const char *id)
{
    size_t length = strlen(id);
    for (const char *item = list; item && length > 0; item = strchr(item, ',')) {
        const char *start = past_word(item += strspn(item, ", \t\"'+-"), "not");
        const char *at = *lead ? past_word(start, lead) : start;
        if ((*lead && at == start) || strncasecmp(at, id, length) != 0)
            continue;
        size_t gap = strspn(at + length, " \t\"'");
        if (strchr(gap ? ",=!<>+-" : ",=!<>+", at[length + gap]))
            return at;
    }
    return NULL;
}

bool list_has_id(const char *list, const char *id)
{
    return id_in_list(list, "", id) != NULL;
}

static void add_with_id_changed(const char *list, const char *lead, const char *id,
                                const char *other, Text *out)
{
    for (const char *at; (at = id_in_list(list, lead, id));) {
        const char *rest = at + strlen(id);
        size_t tail = strcspn(rest, ",");
        text_add(out, "%.*s%s%.*s", (int)(at - list), list, other, *other ? (int)tail : 0, rest);
        list = rest + tail + (*other ? 0 : strspn(rest + tail, ", "));
    }
    text_add(out, "%s", list);
}

void list_without_id(const char *list, const char *id, Text *out)
{
    add_with_id_changed(list, "", id, "", out);
}

/* The word that comes before an id of the kind in the field's values: "" for none, and NULL if they
 * cannot name one. */
static const char *lead_of(const Field *field, KindId kind)
{
    if (field_can_name(field, kind))
        return "";
    if (field->type != &TESTS_VALUE && field->type != &GAUGE_VALUE)
        return NULL;
    return kind == KIND_FLAG                              ? ""
           : kind == KIND_TRIGGER || kind == KIND_MESSAGE ? "fired"
                                                          : KINDS[kind]->name;
}

void section_rename(Draft *draft, int32_t section, const char *id)
{
    const DraftLine *old = draft_line(draft, section);
    draft_set_value(draft, section, id);
    KindId kind = KIND_COUNT;
    for (int32_t i = 0; i < draft->lines.count; i++) {
        const DraftLine *line = draft_line(draft, i);
        kind = line->role == ROLE_HEADER ? line->kind : kind;
        const Field *field = line->role == ROLE_ENTRY && strcasestr(line->value, old->value)
                                 ? field_of_line(kind, line)
                                 : NULL;
        const char *lead = field ? lead_of(field, old->kind) : NULL;
        if (!lead)
            continue;
        Text value = {0};
        add_with_id_changed(line->value, lead, old->value, draft_line(draft, section)->value,
                            &value);
        draft_set_value(draft, i, value.bytes);
        text_free(&value);
    }
}

const Field *field_of_line(KindId kind, const DraftLine *line)
{
    size_t length = strlen(line->name);
    if (length == 0 || !strchr("+-", line->name[length - 1]))
        return field_named(kind, line->name);
    return field_named(kind, trim(line_of("%.*s", (int)length - 1, line->name).text));
}

bool field_takes_hex(const Field *field)
{
    return field->type == &POINT_VALUE || strstr(field->type->name, "X,Y") != NULL;
}

bool field_takes_id(const Field *field)
{
    return KINDS[field->refers_to]->limit > 0;
}

bool field_can_name(const Field *field, KindId kind)
{
    return KINDS[kind]->limit > 0 &&
           (field->refers_to == kind ||
            (kind > KIND_GOAL && strstr(field->type->name, KINDS[kind]->name)));
}

void draft_places(const Draft *draft, NamedHexList *places)
{
    places->count = 0;
    for (int32_t i = 0, section = NONE; i < draft->lines.count; i++) {
        const DraftLine *line = draft_line(draft, i);
        section = line->role == ROLE_HEADER ? i : section;
        if (line->at.x == NONE || section == NONE)
            continue;
        const Field *field =
            i == section ? NULL : field_named(draft_line(draft, section)->kind, line->name);
        if (line->kind == KIND_HEX || (field && field_takes_hex(field)))
            ARRAY_PUSH(*places, (NamedHex){section, i});
    }
}
