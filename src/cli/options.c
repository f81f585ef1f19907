#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

/* Keeps the codes of long options clear of characters. */
enum { FIRST_CODE = 256 };

static const char *const PLAYERS[] = {"auto", "idle", NULL};

const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same world", .high = INT64_MAX},
    [OPTION_SIZE] = {"size", "NAME|WxH", "a [size] of the rules, or hexes across and down"},
    [OPTION_MAP] = {"map", "TYPE", "continent, inland_sea, highlands or islands"},
    [OPTION_CIVS] = {"civs", "N", "civilizations, barbarians aside", .low = 2, .high = MAX_CIVS},
    [OPTION_HUMANS] = {"humans", "N", "human seats: 1 by default, 0 in watch", .high = MAX_CIVS},
    [OPTION_PEOPLE] = {"people", "NAME,...", "the people of the first seat, and of the next"},
    [OPTION_TEAMS] = {"teams", "N,...", "a team for each seat in order, such as 1,1,2,2"},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "peaceful, easy, normal, hard or brutal"},
    [OPTION_OMENS] = {"omens", "N", "the first N omens, which are hardships: up to 12",
                      .high = MAX_OMENS},
    [OPTION_TWIST] = {"twist", "NAME", "a change of rules for all, as in the daily run"},
    [OPTION_SKILLS] = {"skills", "NAME,...", "each seat's AI: novice, regular, veteran or master"},
    [OPTION_WARLORDS] = {"warlords", "NAME,...", "the warlord of the first rival, and of the next"},
    [OPTION_SCENARIO] = {"scenario", "NAME|FILE", "a scenario, applied after any mods"},
    [OPTION_CAMPAIGN] = {"campaign", "NAME|FILE", "a campaign; with --scenario, one mission of it"},
    [OPTION_DATA] = {"data", "DIR", "take the game's data from DIR"},
    [OPTION_MOD] = {"mod", "PATH", "a mod's file, folder or name; may be repeated"},
    [OPTION_LOAD] = {"load", "FILE", "go on from a save, with the rules that it holds"},
    [OPTION_TURNS] = {"turns", "N", "stop when turn N has ended", .high = MAX_TURNS},
    [OPTION_ENDLESS] = {"endless", NULL, "no victory, defeat or last turn ends the game"},
    [OPTION_PRACTICE] = {"practice", NULL, "allow named saves, and keep off the score table"},
    [OPTION_PLAYER] = {"player", "auto|idle", "the AI plays the human seats, or they only pass",
                       .choices = PLAYERS},
    [OPTION_BOT] = {"bot", "SEAT=COMMAND", "a program plays that seat, from 1; may be repeated"},
    [OPTION_BOT_TIME] = {"bot-time", "SECONDS", "what a bot may take over a turn: 10 by default",
                         .low = 1, .high = 86400},
    [OPTION_GAMES] = {"games", "N", "play N seeds, from --seed (by default 1) upward", .low = 1,
                      .high = MAX_GAMES},
    [OPTION_JOBS] = {"jobs", "N", "play N games at once; the results are the same", .low = 1,
                     .high = MAX_JOBS},
    [OPTION_ROTATE] = {"rotate", NULL, "move skills, warlords and bots on a seat with each seed"},
    [OPTION_VARY] = {"vary", "SEC.KEY=A,B", "the key to vary, and each of its values"},
    [OPTION_JSON] = {"json", NULL, "print a line of JSON for each game"},
    [OPTION_EVENTS] = {"events", "FILE", "write a JSON line for each event; - is stdout"},
    [OPTION_SAVE] = {"save", "FILE", "save where it stops; an old FILE becomes FILE.bak"},
    [OPTION_RECORD] = {"record", "FILE", "write a replay of the game"},
    [OPTION_TO] = {"to", "FILE", "the .html, .cast or .txt file to write"},
    [OPTION_SECONDS] = {"seconds", "N", "how long a .cast lasts: 180 by default", .low = 5,
                        .high = 7200},
    [OPTION_VERIFY] = {"verify", NULL, "check the world's invariants after every turn"},
    [OPTION_VERSUS] = {"versus", "FILE", "a set to compare, seed by seed; may be repeated"},
    [OPTION_DUMP] = {"dump", NULL, "print the merged rules as INI"},
    [OPTION_TERRAIN] = {"terrain", "NAME", "the ground under a defender on land"},
    [OPTION_FORTIFIED] = {"fortified", NULL, "the defender starts dug in"},
    [OPTION_HELP] = {"help", NULL, "show this help and exit"},
    [OPTION_VERSION] = {"version", NULL, "show the version and exit"},
};

Line command_title(const Subcommand *command)
{
    return line_of("hexreach%s%s", *command->name ? " " : "", command->name);
}

int usage_error(const CommandLine *command_line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    failure("%s", line_of_va_list(format, arguments).text);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help' for more information.\n",
            command_title(command_line->command).text);
    return EXIT_USAGE;
}

bool parse_whole_number(const char *text, int64_t low, int64_t high, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno && *number >= low && *number <= high;
}

static int take_bot(CommandLine *command_line, const char *argument)
{
    int64_t seat;
    int digits = (int)strcspn(argument, "=");
    if (!argument[digits] || !argument[digits + 1] ||
        !parse_whole_number(line_of("%.*s", digits, argument).text, 1, MAX_CIVS, &seat))
        return usage_error(
            command_line,
            "--bot takes a seat from 1 to %d and a command, as in '2=./my_bot', not '%s'", MAX_CIVS,
            argument);
    if (command_line->bots[seat - 1])
        return usage_error(command_line, "--bot gives seat %" PRId64 " twice", seat);
    command_line->bots[seat - 1] = argument + digits + 1;
    return 0;
}

static int take_option(CommandLine *command_line, OptionId id, const char *argument)
{
    const Option *option = &OPTIONS[id];
    if (id == OPTION_SCENARIO && command_line->given[id])
        warning("only the last --scenario is used; to apply %s too, give it to --mod",
                command_line->given[id]);
    if (id == OPTION_VARY && command_line->given[id])
        return usage_error(command_line, "--vary takes one key; give the others to --mod");
    command_line->given[id] = argument;
    if (option->argument && !*argument)
        return usage_error(command_line, "--%s needs %s", option->name, option->argument);
    if (option->high &&
        !parse_whole_number(argument, option->low, option->high, &command_line->values[id]))
        return usage_error(command_line,
                           "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                           option->name, option->low, option->high, argument);
    if (option->choices &&
        (command_line->values[id] = names_find(option->choices, argument)) == NONE)
        return usage_error(command_line, "--%s takes %s, not '%s'", option->name, option->argument,
                           argument);
    if (id == OPTION_MOD)
        ARRAY_PUSH(command_line->mods, argument);
    if (id == OPTION_VERSUS)
        ARRAY_PUSH(command_line->versus, argument);
    return id == OPTION_BOT ? take_bot(command_line, argument) : 0;
}

/* For a word that getopt_long refused, having set `optopt`. */
static int refuse_option(const CommandLine *command_line, const char *word)
{
    if (optopt >= FIRST_CODE) {
        const Option *option = &OPTIONS[optopt - FIRST_CODE];
        return usage_error(command_line, "--%s %s %s", option->name,
                           option->argument ? "needs" : "takes",
                           option->argument ? option->argument : "no argument");
    }
    if (optopt)
        return usage_error(command_line, "unknown option '-%c'", optopt);
    Line name = line_of("%.*s", (int)strcspn(word + 2, "="), word + 2);
    Suggestion suggestion = {.word = name.text};
    bool is_prefix = false;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (strcmp(OPTIONS[id].name, name.text) == 0)
            return usage_error(command_line, "--%s is not an option of '%s'", name.text,
                               command_title(command_line->command).text);
        if (has_option(command_line->command->options | COMMON_OPTIONS, id)) {
            suggestion_consider(&suggestion, OPTIONS[id].name);
            is_prefix |= strncmp(OPTIONS[id].name, name.text, strlen(name.text)) == 0;
        }
    }
    if (!is_prefix && suggestion.best)
        return usage_error(command_line, "unknown option '--%s'; did you mean '--%s'?", name.text,
                           suggestion.best);
    return usage_error(command_line, "%s option '--%s'", is_prefix ? "ambiguous" : "unknown",
                       name.text);
}

static int check_operands(const CommandLine *command_line)
{
    Range allowed = command_line->command->operand_count;
    if (command_line->operands.count > allowed.high) {
        const char *extra = command_line->operands.items[allowed.high];
        bool is_file =
            has_option(command_line->command->options, OPTION_SCENARIO) && strchr(extra, '.');
        return usage_error(command_line, "unexpected argument '%s'%s", extra,
                           is_file ? "; a file goes after an option, such as --mod or --scenario"
                                   : "");
    }
    if (command_line->operands.count < allowed.low)
        return usage_error(command_line, "%s needs %s", command_line->command->name,
                           command_line->command->operands);
    return 0;
}

int command_line_parse(CommandLine *command_line, const Subcommand *command, int argc, char **argv)
{
    *command_line = (CommandLine){.command = command};
    struct option accepted[OPTION_COUNT + 1] = {{0}};
    int32_t count = 0;
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (has_option(command->options | COMMON_OPTIONS, id))
            accepted[count++] = (struct option){
                OPTIONS[id].name, OPTIONS[id].argument ? required_argument : no_argument, NULL,
                FIRST_CODE + (int)id};
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, "h", accepted, NULL)) != -1;) {
        OptionId id = code == 'h' ? OPTION_HELP : (OptionId)(code - FIRST_CODE);
        int status = code == '?' ? refuse_option(command_line, argv[optind - 1])
                                 : take_option(command_line, id, optarg ? optarg : "");
        if (status != 0 || has_option(COMMON_OPTIONS, id))
            return status;
    }
    for (int i = optind; i < argc; i++)
        ARRAY_PUSH(command_line->operands, argv[i]);
    return check_operands(command_line);
}

void command_line_free(CommandLine *command_line)
{
    ARRAY_FREE(command_line->mods);
    ARRAY_FREE(command_line->versus);
    ARRAY_FREE(command_line->operands);
}

int32_t option_value(const CommandLine *command_line, OptionId option, int32_t fallback)
{
    return command_line->given[option] ? (int32_t)command_line->values[option] : fallback;
}
