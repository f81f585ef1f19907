/* How the members and rule keys in an older file differ from today's. Each difference is a row of
 * a table, and is made good as the file is read. A member that is only new needs no row here. */
#ifndef HEXREACH_STORE_JSON_FORMAT_MIGRATIONS_H
#define HEXREACH_STORE_JSON_FORMAT_MIGRATIONS_H

#include "base/text.h"

#include <jansson.h>

typedef enum { CHANGE_MEMBER, CHANGE_ENUM, CHANGE_KEY } FormatChangeKind;

typedef struct {
    int32_t version; /* the first format that is the new way; 0 ends a table */
    FormatChangeKind kind;
    const char *owner; /* a struct; or a kind of section, where "*" is every kind */
    const char *from, *to;
    const char *const *names, *const *numbering;
} FormatChange;

// clang-format off
#define MEMBER_RENAMED(version, Struct, from, to) {version, CHANGE_MEMBER, #Struct, #from, #to, NULL, NULL}
#define MEMBER_DROPPED(version, Struct, member) {version, CHANGE_MEMBER, #Struct, #member, NULL, NULL, NULL}
/* The enum with these names was stored as a position in the list that follows. */
#define ENUM_NAMED(version, names, ...)                                                            \
    {version, CHANGE_ENUM, NULL, NULL, NULL, names, (const char *const[]){__VA_ARGS__, NULL}}
#define KEY_RENAMED(version, kind, from, to) {version, CHANGE_KEY, kind, from, to, NULL, NULL}
#define KEY_DROPPED(version, kind, key) {version, CHANGE_KEY, kind, key, NULL, NULL, NULL}
/* Older rules get this "key = value" in each section of the kind. */
#define KEY_ADDED(version, kind, line) {version, CHANGE_KEY, kind, NULL, line, NULL, NULL}
// clang-format on

/* Of saves and replays, oldest first. */
extern const FormatChange GAME_CHANGES[];

/* The version that a file was written in, and the table that leads on from it, which may be NULL.
 */
typedef struct {
    int32_t version;
    const FormatChange *changes;
} FormatVersion;

#define LATEST_VERSION ((FormatVersion){INT32_MAX, NULL})

/* The columns or the patch of a struct, as they would be written today. A new reference. */
json_t *migrate_struct(FormatVersion file_version, const char *name, json_t *object);
/* What each number of the enum with these names stands for in that file_version; NULL if it has
 * none. */
const char *const *old_enum_numbering(FormatVersion file_version, const char *const *names);
/* Rewrites the "rules" of a file in the same way. */
void migrate_rules(FormatVersion file_version, json_t *file);

#endif
