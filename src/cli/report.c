#include "cli/balance.h"
#include "cli/cli.h"

#include <errno.h>
#include <string.h>

enum { MAX_RESULT_BYTES = 1 << 20 };

typedef struct {
    Balance balance;
    json_t *hashes; /* of the games so far */
    int32_t repeats;
    char *line;
} GameSet;

static void add_line(GameSet *set, Origin origin, Report *report)
{
    const char *text = set->line;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    if (!text[strspn(text, " \t\r\n")])
        return;
    json_error_t error;
    json_t *game = json_loads(text, 0, &error);
    const char *hash = json_string_value(json_object_get(game, "hash"));
    bool is_event = json_object_get(game, "event"); /* `--json --events -` mixes the two */
    Line why;
    if (!game) {
        report_error(report, origin, "this line is not JSON: %s", error.text);
    } else if (!is_event && !balance_add(&set->balance, game, &why)) {
        report_error(report, origin, "this is no line of 'sim --json': %s", why.text);
    } else if (hash) {
        set->repeats += json_object_get(set->hashes, hash) != NULL;
        json_object_set_new(set->hashes, hash, json_true());
    }
    json_decref(game);
}

static void add_file(GameSet *set, const char *path, Report *report)
{
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "r");
    Origin origin = {piped ? "standard input" : path, 0, report->problems.count};
    int32_t games = set->balance.games, errors = report->errors;
    while (file && report->errors == errors && fgets(set->line, MAX_RESULT_BYTES + 1, file)) {
        origin.line++;
        if (strchr(set->line, '\n') || feof(file))
            add_line(set, origin, report);
        else
            report_error(report, origin, "this line is binary, or over the limit of %d bytes",
                         MAX_RESULT_BYTES);
    }
    origin.line = 0;
    if (!file || ferror(file))
        report_error(report, origin, "cannot read it: %s", strerror(errno));
    else if (set->balance.games == games && report->errors == errors)
        report_error(report, origin, "it holds no game; 'hexreach sim --json' prints them");
    if (file && !piped)
        fclose(file);
}

static Balance read_games(const TextList *paths, Report *report)
{
    GameSet set = {.hashes = json_object(), .line = NEW(char, MAX_RESULT_BYTES + 1)};
    EACH (const char *, path, *paths)
        add_file(&set, *path, report);
    if (set.repeats > 0)
        report_warning(report, (Origin){0},
                       "%d of the %d games repeat another, so the intervals are too narrow; "
                       "do ranges of seeds overlap?",
                       set.repeats, set.balance.games);
    json_decref(set.hashes);
    free(set.line);
    return set.balance;
}

static int run_report(const Invocation *call)
{
    Report report = {0};
    Balance first = read_games(&call->operands, &report);
    Balance second = read_games(&call->versus, &report);
    int status = report.errors ? EXIT_FAILURE : EXIT_SUCCESS;
    complain_of(&report);
    if (status == EXIT_SUCCESS && second.games > 0)
        balance_compare(&first, &second);
    else if (status == EXIT_SUCCESS)
        balance_print(&first);
    balance_free(&first);
    balance_free(&second);
    return status;
}

const Subcommand REPORT_COMMAND = {
    .name = "report",
    .operands = "FILE...",
    .summary = "Make one balance report from the JSON lines of many sims.",
    .details = "Each FILE holds the output of 'hexreach sim --json'; - is standard input. With\n"
               "--versus it sets two sets of games side by side, to show what a mod changed.",
    .options = WITH(VERSUS),
    .operand_count = {1, INT32_MAX},
    .run = run_report};
