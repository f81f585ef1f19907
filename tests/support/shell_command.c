#include "support/shell_command.h"

#include <string.h>
#include <sys/wait.h>

/* What the last command wrote. */
static Text output, messages;

VPRINTF_LIKE(2) static void run(int expected, const char *format, va_list arguments)
{
    Line command = line_of_va_list(format, arguments);
    setenv("BUILD_DIR", BUILD_DIR, 1);
    setenv("SOURCE_DIR", SOURCE_DIR, 1);
    Text script = {0};
    text_add(&script, "PATH=\"$BUILD_DIR:$PATH\"; { %s\n} </dev/null >.out 2>.err", command.text);
    int status = system(script.bytes); // NOLINT(cert-env33-c): command lines are what is tested
    text_free(&script);
    text_free(&output);
    text_free(&messages);
    output = scratch_read(".out");
    messages = scratch_read(".err");
    const char *said = text_string(&messages);
    /* A sanitizer exits with 1, as bad data does. */
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected || strstr(said, "Sanitizer") ||
        strstr(said, "runtime error"))
        fail_now("%s\nexited with %d, not %d: %s", command.text, WEXITSTATUS(status), expected,
                 said);
}

VPRINTF_LIKE(1) static const char *run_quietly(const char *format, va_list arguments)
{
    run(0, format, arguments);
    assert_string_equal(text_string(&messages), "");
    return text_string(&output);
}

const char *output_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *printed = run_quietly(format, arguments);
    va_end(arguments);
    return printed;
}

const char *messages_of(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    run(status, format, arguments);
    va_end(arguments);
    return text_string(&messages);
}

void assert_exits(const char *command, int status, const char *message)
{
    assert_contains(messages_of(status, "%s", command), message);
    assert_string_equal(text_string(&output), "");
}

json_t *json_lines_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = run_quietly(format, arguments);
    va_end(arguments);
    json_t *lines = json_array();
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        if (json_array_append_new(lines, json_loadb(line, (size_t)(end - line), 0, NULL)) != 0)
            fail_now("not JSON: %.*s", (int)(end - line), line);
    assert_string_equal(line, "");
    return lines;
}

const char *string_in(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    if (!string)
        fail_now("no string '%s'", key);
    return string;
}

int64_t integer_in(const json_t *object, const char *key)
{
    if (!json_is_integer(json_object_get(object, key)))
        fail_now("no integer '%s'", key);
    return json_integer_value(json_object_get(object, key));
}

Line hash_of(const char *command)
{
    json_t *lines = json_lines_of("%s --json", command);
    Line hash = line_of("%s", string_in(json_array_get(lines, 0), "hash"));
    json_decref(lines);
    return hash;
}
