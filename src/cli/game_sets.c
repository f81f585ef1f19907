#include "cli/game_sets.h"

#include "rules/ini/reader.h"

#include <errno.h>
#include <string.h>

enum { MAX_RESULT_BYTES = 1 << 20, MAX_BATCHES = 1000 };

bool same_value(const json_t *one, const json_t *other)
{
    return one == other || json_equal(one, other);
}

/* Each --versus file is meant to differ, so one that does not give its rules stands alone. */
static GameBatch *batch_for(GameSet *set, const json_t *game, const char *file)
{
    json_t *rules = json_object_get(game, "rules"), *setup = json_object_get(game, "setup");
    size_t seats = json_array_size(json_object_get(game, "seats"));
    EACH (GameBatch, batch, set->batches)
        if (same_value(batch->rules, rules) && same_value(batch->setup, setup) &&
            batch->seats == seats && (rules || set->use != GAMES_VERSUS || batch->file == file))
            return batch;
    if (set->batches.count == MAX_BATCHES)
        return NULL;
    ARRAY_PUSH(set->batches, (GameBatch){.balance.keeps_games = set->use != GAMES_ALONE,
                                         .rules = json_incref(rules),
                                         .setup = json_incref(setup),
                                         .seats = seats,
                                         .file = file,
                                         .hashes = json_object(),
                                         .seeds = json_object()});
    return &set->batches.items[set->batches.count - 1];
}

/* Under the same rules and set-up a seed always ends the same. */
static void check_seed(GameBatch *batch, const json_t *game, FileLocation origin,
                       ErrorReport *report)
{
    json_t *hash = json_object_get(game, "hash");
    Line seed = line_of("%" JSON_INTEGER_FORMAT, json_integer_value(json_object_get(game, "seed")));
    const json_t *before = json_object_get(batch->seeds, seed.text);
    if (before && !json_equal(before, hash))
        report_error(report, origin,
                     "seed %s ended differently in an earlier line, so these games had different "
                     "rules or set-ups and cannot be pooled; give each kind its own --versus file",
                     seed.text);
    json_object_set(batch->seeds, seed.text, hash);
}

static void add_game(GameSet *set, json_t *game, FileLocation origin, ErrorReport *report)
{
    GameBatch *batch = batch_for(set, game, origin.file);
    const char *hash = json_string_value(json_object_get(game, "hash"));
    Line why;
    if (!batch) {
        report_error(report, origin, "the games are of over %d rules and set-ups", MAX_BATCHES);
        return;
    }
    if (!balance_add(&batch->balance, game, &why)) {
        report_error(report, origin, "this is no line of 'sim --json': %s", why.text);
        return;
    }
    set->games++;
    batch->merged |= batch->file != origin.file;
    if (!hash)
        return;
    if (!batch->rules)
        check_seed(batch, game, origin, report);
    set->repeats += json_object_get(batch->hashes, hash) != NULL;
    json_object_set_new(batch->hashes, hash, json_true());
}

static void add_line(GameSet *set, FileLocation origin, ErrorReport *report)
{
    const char *text = set->line;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    if (!text[strspn(text, " \t\r\n")])
        return;
    json_error_t error;
    json_t *game = json_loads(text, 0, &error);
    if (!game)
        report_error(report, origin, "this line is not JSON: %s", error.text);
    else if (!json_object_get(game, "event")) /* `--json --events -` mixes the two */
        add_game(set, game, origin, report);
    json_decref(game);
}

static void add_file(GameSet *set, const char *path, ErrorReport *report)
{
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "r");
    FileLocation origin = {piped ? "standard input" : path, 0, report->problems.count};
    int32_t games = set->games, errors = report->errors;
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
    else if (set->games == games && report->errors == errors)
        report_error(report, origin, "it holds no game; 'hexreach sim --json' prints them");
    if (file && !piped)
        fclose(file);
}

GameSet read_games(const TextList *paths, GameSetUse use, ErrorReport *report)
{
    GameSet set = {.use = use, .line = NEW(char, MAX_RESULT_BYTES + 1)};
    EACH (const char *, path, *paths)
        add_file(&set, *path, report);
    if (set.repeats > 0)
        report_warning(report, (FileLocation){0},
                       "%d of the %d games repeat another, so the intervals are too narrow; "
                       "do ranges of seeds overlap?",
                       set.repeats, set.games);
    free(set.line);
    return set;
}

void game_set_free(GameSet *set)
{
    EACH (GameBatch, batch, set->batches) {
        balance_free(&batch->balance);
        json_decref(batch->rules);
        json_decref(batch->setup);
        json_decref(batch->hashes);
        json_decref(batch->seeds);
    }
    ARRAY_FREE(set->batches);
}
