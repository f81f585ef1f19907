#include "store/format.h"

#include "store/codec.h"

#include <string.h>

void format_by_tables(json_t *file)
{
    (void)file;
}

Edition format_edition(const Format *format, const json_t *file)
{
    return (Edition){(int32_t)json_integer_value(json_object_get(file, "format")), format->changes};
}

int32_t format_version(const Format *format)
{
    int32_t version = 1;
    while (format->migrations[version - 1])
        version++;
    return version;
}

json_t *format_new(const Format *format)
{
    return json_pack("{sssi}", "hexreach", format->kind, "format", format_version(format));
}

/* A file of many lines, such as a replay, has its envelope on the first. */
static json_t *parse(const Format *format, const char *bytes, size_t length, Line *why)
{
    json_t *file = codec_parse(bytes, length, why);
    const char *end = file || length == 0 ? NULL : memchr(bytes, '\n', length);
    if (!end)
        return file;
    file = codec_parse(bytes, (size_t)(end - bytes), &(Line){""});
    const char *kind = json_string_value(json_object_get(file, "hexreach"));
    if (kind && strcmp(kind, format->kind) != 0)
        return file;
    json_decref(file);
    return NULL;
}

json_t *format_open(const Format *format, const char *bytes, size_t length, bool *newer, Line *why)
{
    json_t *file = parse(format, bytes, length, why);
    const char *kind = json_string_value(json_object_get(file, "hexreach"));
    json_int_t version = json_integer_value(json_object_get(file, "format"));
    bool is_ours = kind && strcmp(kind, format->kind) == 0;
    bool is_newer = is_ours && version > format_version(format);
    if (newer)
        *newer = is_newer;
    if (is_ours && version >= 1 && !is_newer) {
        for (const Migration *step = format->migrations + version - 1; *step; step++)
            (*step)(file);
        changes_update_rules(format_edition(format, file), file);
        return file;
    }
    if (is_newer)
        *why =
            line_of("it is of format version %lld, from a newer Hexreach; this one reads up to %d",
                    version, format_version(format));
    else if (is_ours)
        *why = line_of("it has no valid format version");
    else if (kind && strlen(kind) == strspn(kind, "abcdefghijklmnopqrstuvwxyz"))
        *why = line_of("it is a Hexreach %s file, not a %s file", kind, format->kind);
    else if (file)
        *why = line_of("it is not a Hexreach %s file", format->kind);
    json_decref(file);
    return NULL;
}
