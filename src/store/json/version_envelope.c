#include "store/json/version_envelope.h"

#include "store/json/struct_codec.h"

#include <string.h>

void migrate_by_tables_only(json_t *file)
{
    (void)file;
}

FormatVersion format_version_of_file(const FileFormat *format, const json_t *file)
{
    return (FormatVersion){(int32_t)json_integer_value(json_object_get(file, "format")),
                           format->changes};
}

int32_t format_version(const FileFormat *format)
{
    int32_t version = 1;
    while (format->migrations[version - 1])
        version++;
    return version;
}

json_t *format_new(const FileFormat *format)
{
    return json_pack("{sssi}", "hexreach", format->kind, "format", format_version(format));
}

/* A file of many lines, such as a replay, has its envelope on the first. */
static json_t *parse(const FileFormat *format, const char *bytes, size_t length, Line *why)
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

/* By the version that the file or line gives, or else by that of `file_version`, which it then
 * sets. */
static bool bring_up_to_date(const FileFormat *format, json_t *json, FormatVersion *file_version,
                             Line *why)
{
    const json_t *given = json_object_get(json, "format");
    json_int_t version = given ? json_integer_value(given) : file_version->version;
    if (version < 1 || version > format_version(format)) {
        *why = version < 1 ? line_of("it has no valid format version")
                           : line_of("it is of format version %lld, from a newer Hexreach; this "
                                     "one reads up to %d",
                                     version, format_version(format));
        return false;
    }
    *file_version = (FormatVersion){(int32_t)version, format->changes};
    for (const Migration *step = format->migrations + version - 1; *step; step++)
        (*step)(json);
    migrate_rules(*file_version, json);
    return true;
}

json_t *format_open(const FileFormat *format, const char *bytes, size_t length, bool *newer,
                    Line *why)
{
    json_t *file = parse(format, bytes, length, why);
    const char *kind = json_string_value(json_object_get(file, "hexreach"));
    bool is_ours = kind && strcmp(kind, format->kind) == 0;
    if (newer)
        *newer =
            is_ours && json_integer_value(json_object_get(file, "format")) > format_version(format);
    if (is_ours && bring_up_to_date(format, file, &(FormatVersion){0}, why))
        return file;
    if (file && !is_ours)
        *why = kind && strlen(kind) == strspn(kind, "abcdefghijklmnopqrstuvwxyz")
                   ? line_of("it is a Hexreach %s file, not a %s file", kind, format->kind)
                   : line_of("it is not a Hexreach %s file", format->kind);
    json_decref(file);
    return NULL;
}

json_t *format_open_line(const FileFormat *format, const char *bytes, size_t length,
                         FormatVersion *file_version, Line *why)
{
    json_t *line = codec_parse(bytes, length, why);
    if (line && bring_up_to_date(format, line, file_version, why))
        return line;
    json_decref(line);
    return NULL;
}
