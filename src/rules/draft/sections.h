/* The sections of a draft, and edits to them. A section is known by the index of its header. */
#ifndef HEXREACH_RULES_DRAFT_SECTIONS_H
#define HEXREACH_RULES_DRAFT_SECTIONS_H

#include "rules/draft/draft.h"

/* The first header from this line on, or NONE. */
int32_t section_from(const Draft *draft, int32_t index);

#define EACH_SECTION(section, draft)                                                               \
    for (int32_t section = section_from(draft, 0); section != NONE;                                \
         section = section_from(draft, section + 1))

/* The section that a line is in, or NONE. */
int32_t section_around(const Draft *draft, int32_t index);
/* Just past its last key, and any comments that touch that but not the next header. */
int32_t section_end(const Draft *draft, int32_t section);
/* NONE if there is none. */
int32_t section_find(const Draft *draft, KindId kind, const char *id);
/* "" if the key is left out. */
const char *section_value(const Draft *draft, int32_t section, const char *key);
/* `stem`, or else the first of stem_2, stem_3 and so on that no section has. */
Line section_free_id(const Draft *draft, const char *stem);
/* "civ red, unit archer, at 3,4" */
Line section_summary(const Draft *draft, int32_t section);
/* "salt_road" for "Salt Road", without what an id cannot hold; and "Salt road" for "salt_road". */
Line id_like(const char *name);
Line name_like(const char *id);
/* The id that was meant by what was typed, or "". */
Line id_for_kind(KindId kind, const char *typed);

/* Puts it with the other sections of the civilization `owner`, which may be "", or of its kind. */
int32_t section_add(Draft *draft, KindId kind, const char *id, const char *owner);
/* A new key goes in the order of its kind's table. An empty value takes the key out. */
void section_set(Draft *draft, int32_t section, const char *key, const char *value);
/* Just below it, with an id of its own. */
int32_t section_copy(Draft *draft, int32_t section);
/* The comments above it stay. */
void section_delete(Draft *draft, int32_t section);
/* Changes the values that name it too. */
void section_rename(Draft *draft, int32_t section, const char *id);

/* The field that a line sets, or changes with += or -=; NULL if there is none. */
const Field *field_of_line(KindId kind, const DraftLine *line);
bool field_takes_hex(const Field *field);
/* Whether its values can be ids of `refers_to`. */
bool field_takes_id(const Field *field);
/* The same for any kind, which the name of its type may give. */
bool field_can_name(const Field *field, KindId kind);
/* Whether a list has the id, in any letter case. */
bool list_has_id(const char *list, const char *id);
void list_without_id(const char *list, const char *id, Text *out);

/* A line that names a hex: the header of a [hex], or a value. */
typedef struct {
    int32_t section, line;
} NamedHex;

typedef ARRAY(NamedHex) NamedHexList;

/* Replaces the contents of `places`. */
void draft_places(const Draft *draft, NamedHexList *places);

#endif
