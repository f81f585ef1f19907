#include "support/check_messages.h"

#include "rules/warnings/warnings.h"

ErrorReport report_of(const char *ini)
{
    ErrorReport report = {0};
    const Rules *rules = try_rules(ini, &report);
    if (rules)
        warn_of_impossible(rules, &report);
    rules_release(rules);
    return report;
}

void assert_sole_problem(ErrorReport report, const char *message)
{
    if (report.problems.count != 1) {
        report_print(&report, stderr);
        fail_now("%d problems, not only: %s", report.problems.count, message);
    }
    assert_contains(report.problems.items[0].line.text, message);
    report_free(&report);
}

void assert_check_says(const char *ini, const char *message)
{
    assert_sole_problem(report_of(ini), message);
}
