#include "cli/cli.h"
#include "cli/game_sets.h"
#include "cli/sim_batch.h"
#include "cli/sweep_curves.h"

#include <string.h>
#include <strings.h>

enum { MAX_VALUES = 100 };

/* The game under one value of the key. */
typedef struct {
    const char *value;
    Text ini;
    GameLaunch launch;
    Line rules; /* their hash */
    BalanceReport played;
} Variant;

typedef struct {
    const CommandLine *command_line;
    Text argument; /* of --vary, cut into the three below */
    const char *section, *key;
    ARRAY(Variant) variants;
} SweepCommand;

/* Cuts the next value from a list. One that holds commas is in quotes. */
static const char *next_value(char **rest)
{
    char *value = skip_spaces(*rest),
         *closing = *value == '"' || *value == '\'' ? closing_quote(value) : NULL;
    *rest = strchr(closing ? closing : value, ',');
    if (*rest)
        *(*rest)++ = '\0';
    return trim(value);
}

static int parse_vary(SweepCommand *sweep)
{
    const CommandLine *command_line = sweep->command_line;
    const char *argument = command_line->given[OPTION_VARY];
    text_add(&sweep->argument, "%s", argument ? argument : "");
    char *rest = sweep->argument.bytes;
    sweep->section = trim(strsep(&rest, "."));
    sweep->key = rest ? trim(strsep(&rest, "=")) : NULL;
    if (!rest || !*sweep->section || !*sweep->key || text_has_control(argument))
        return usage_error(command_line, "sweep needs --vary 'SECTION.KEY=A,B,...', such as "
                                         "'unit warrior.strength=8,9'");
    while (rest) {
        Variant variant = {next_value(&rest)};
        if (!*variant.value)
            return usage_error(command_line, "value %d of --vary is empty",
                               sweep->variants.count + 1);
        if (sweep->variants.count == MAX_VALUES)
            return usage_error(command_line, "--vary takes at most %d values", MAX_VALUES);
        text_add(&variant.ini, "[%s]\n%s = %s\n", sweep->section, sweep->key, variant.value);
        ARRAY_PUSH(sweep->variants, variant);
    }
    return 0;
}

/* A mistyped id would otherwise add a rule that nothing uses, and the curve would be flat. */
static int check_section(const SweepCommand *sweep)
{
    GameLaunch plain;
    int status = launch_load_rules(&plain, sweep->command_line);
    Line copy = line_of("%s", sweep->section);
    char *id = copy.text;
    const char *kind_name = next_word(&id);
    id = trim(id);
    for (KindId kind = 0; kind < KIND_COUNT && status == 0 && *id; kind++)
        if (strcasecmp(KINDS[kind]->name, kind_name) == 0 && KINDS[kind]->limit &&
            rules_find(plain.rules, kind, id) == NONE)
            status = failure("--vary: %s", rules_unknown_id_line(plain.rules, kind, id).text);
    launch_free(&plain);
    return status;
}

/* Every value is tried before any game is played. */
static int load_variants(SweepCommand *sweep)
{
    CommandLine command_line = *sweep->command_line;
    EACH (Variant, variant, sweep->variants) {
        command_line.varied = variant->ini.bytes;
        int status = launch_set_up(&variant->launch, &command_line, 1, 1);
        if (status != 0)
            return status;
        variant->rules = rules_hash(variant->launch.rules);
        for (const Variant *earlier = sweep->variants.items; earlier < variant; earlier++)
            if (strcmp(earlier->rules.text, variant->rules.text) == 0)
                warning("'%s' and '%s' give the same rules", earlier->value, variant->value);
    }
    return 0;
}

static int play_variants(SweepCommand *sweep, int32_t games, SweepPoint *points)
{
    ProgressBar progress = progress_new(games * sweep->variants.count, "games");
    SimOptions options;
    SimBatch batch = {.plan = &options,
                      .prints_json = sweep->command_line->given[OPTION_JSON],
                      .progress = &progress};
    EACH (Variant, variant, sweep->variants) {
        sim_plan_from_options(&options, &variant->launch, sweep->command_line);
        variant->played.keeps_games = true;
        batch.launch = &variant->launch;
        batch.balance = batch.prints_json ? NULL : &variant->played;
        if (!sim_batch_play(&batch, sweep->command_line))
            return EXIT_FAILURE;
        *points++ = (SweepPoint){variant->value, &variant->played};
    }
    progress_hide(&progress);
    return 0;
}

/* The lines do not name their value, but their rules do. */
static int find_variants(const SweepCommand *sweep, const GameSet *set, SweepPoint *points)
{
    EACH (const Variant, variant, sweep->variants) {
        int32_t found = 0;
        EACH (const GameBatch, batch, set->batches)
            if (json_is_string(batch->rules) &&
                strcmp(json_string_value(batch->rules), variant->rules.text) == 0) {
                *points = (SweepPoint){variant->value, &batch->balance};
                found++;
            }
        if (found == 0)
            return failure("no game in the files has the rules of '%s'; give the same --vary, "
                           "--mod and --scenario as when they were played",
                           variant->value);
        if (found > 1)
            return failure("the games of '%s' are of %d set-ups, which cannot be pooled",
                           variant->value, found);
        points++;
    }
    return 0;
}

static int draw_sweep(SweepCommand *sweep, int32_t games)
{
    const CommandLine *command_line = sweep->command_line;
    SweepPoint points[MAX_VALUES];
    ErrorReport report = {0};
    GameSet set = read_games(&command_line->operands, GAMES_COMPARED, &report);
    int status = report.errors                  ? EXIT_FAILURE
                 : command_line->operands.count ? find_variants(sweep, &set, points)
                                                : play_variants(sweep, games, points);
    print_and_free_report(&report);
    if (status == 0 && !command_line->given[OPTION_JSON])
        sweep_print_curves(line_of("[%s] %s", sweep->section, sweep->key).text, points,
                           sweep->variants.count);
    game_set_free(&set);
    return status;
}

static int check_usage(const SweepCommand *sweep, int32_t games)
{
    const CommandLine *command_line = sweep->command_line;
    const OptionSet for_reading = RULE_OPTIONS | WITH(SCENARIO) | WITH(VARY);
    for (OptionId id = 0; id < OPTION_COUNT && command_line->operands.count > 0; id++)
        if (command_line->given[id] && !has_option(for_reading, id))
            return usage_error(command_line,
                               "--%s is for playing games, so it cannot go with files of them",
                               OPTIONS[id].name);
    if (games > MAX_GAMES / sweep->variants.count)
        return usage_error(command_line, "a sweep plays at most %d games in all", MAX_GAMES);
    return sim_check_seeds(command_line, games);
}

static int run_sweep(const CommandLine *command_line)
{
    SweepCommand sweep = {command_line};
    int32_t games = option_value(command_line, OPTION_GAMES, 1);
    int status = parse_vary(&sweep);
    status = status ? status : check_usage(&sweep, games);
    status = status ? status : check_section(&sweep);
    status = status ? status : load_variants(&sweep);
    status = status ? status : draw_sweep(&sweep, games);
    EACH (Variant, variant, sweep.variants) {
        text_free(&variant->ini);
        launch_free(&variant->launch);
        balance_free(&variant->played);
    }
    ARRAY_FREE(sweep.variants);
    text_free(&sweep.argument);
    return status;
}

const Subcommand SWEEP_COMMAND = {
    .name = "sweep",
    .operands = "[FILE]...",
    .summary = "Play the same seeds for each value of one key, and draw the curve.",
    .details = "SEC is spelled as in its brackets: --vary 'unit warrior.strength=8,9,10'. Put a\n"
               "value that holds commas in quotes. Given FILEs of its own --json, from any number\n"
               "of machines, it plays nothing and draws the curve from those.",
    .options = BOT_OPTIONS | (GAME_OPTIONS & ~WITH(LOAD)) | WITH(PLAYER) | WITH(GAMES) |
               WITH(JOBS) | WITH(ROTATE) | WITH(VARY) | WITH(JSON),
    .operand_count = {0, INT32_MAX},
    .run = run_sweep};
