#include "cli/error_messages.h"

#include "store/files/atomic_file.h"

#include <stdlib.h>

VPRINTF_LIKE(2) static void say(const char *severity, const char *format, va_list arguments)
{
    fprintf(stderr, "hexreach: %s", severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

int failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
    return EXIT_FAILURE;
}

void warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("warning: ", format, arguments);
    va_end(arguments);
}

void print_and_free_report(ErrorReport *report)
{
    report_print(report, stderr);
    report_free(report);
}

bool stream_flush(FILE *stream, const char *path, Line *why)
{
    return (fflush(stream) == 0 && !ferror(stream)) ||
           path_failed("write", stream == stdout ? "to standard output" : path, why);
}

int long_failure(const char *message)
{
    fprintf(stderr, "hexreach: %s\n", message);
    return EXIT_FAILURE;
}
