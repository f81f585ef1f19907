#include "rules/ini/error_report.h"

#include <string.h>

static bool comes_after(const Problem *a, const Problem *b)
{
    if (a->file_order != b->file_order)
        return a->file_order > b->file_order;
    return a->line_number > b->line_number;
}

static void add_problem(ErrorReport *report, FileLocation origin, const char *severity,
                        const Line *message)
{
    if (report_is_full(report))
        return;
    Line place = origin.line > 0 ? line_of("%s:%d", origin.file, origin.line)
                                 : line_of("%s", origin.file ? origin.file : "hexreach");
    Problem problem = {line_of("%s: %s: %s", place.text, severity, message->text), origin.order,
                       origin.line};
    int32_t index = report->problems.count;
    while (index > 0 && comes_after(&report->problems.items[index - 1], &problem))
        index--;
    ARRAY_INSERT(report->problems, index, problem);
}

void report_error(ErrorReport *report, FileLocation origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Line message = line_of_va_list(format, arguments);
    va_end(arguments);
    add_problem(report, origin, "error", &message);
    report->errors++;
}

void report_warning(ErrorReport *report, FileLocation origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Line message = line_of_va_list(format, arguments);
    va_end(arguments);
    add_problem(report, origin, "warning", &message);
    report->warnings++;
}

Line excerpt(const char *text)
{
    char start[80];
    text_copy(start, sizeof start, text);
    return line_of("%s%s", start, strlen(text) < sizeof start ? "" : "...");
}

Problem *report_at(ErrorReport *report, FileLocation origin)
{
    EACH (Problem, problem, report->problems)
        if (problem->file_order == origin.order && problem->line_number == origin.line)
            return problem;
    return NULL;
}

bool report_is_full(const ErrorReport *report)
{
    return report->problems.count == MAX_PROBLEMS;
}

void report_print(const ErrorReport *report, FILE *out)
{
    EACH (const Problem, problem, report->problems)
        fprintf(out, "%s\n", problem->line.text);
    if (report_is_full(report))
        fprintf(out, "hexreach: stopped at the limit of %d problems\n", MAX_PROBLEMS);
}

void report_free(ErrorReport *report)
{
    ARRAY_FREE(report->problems);
    *report = (ErrorReport){0};
}
