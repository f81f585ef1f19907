/* The options of every command, and a command line once it is parsed. One table drives parsing,
 * --help and the manual page. */
#ifndef HEXREACH_CLI_OPTIONS_H
#define HEXREACH_CLI_OPTIONS_H

#include "cli/error_messages.h"
#include "rules/omen_rules.h"
#include "rules/section_kinds.h"

enum { EXIT_USAGE = 2, MAX_JOBS = 256, MAX_GAMES = 100000000 };

typedef enum {
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_MAP,
    OPTION_CIVS,
    OPTION_HUMANS,
    OPTION_PEOPLE,
    OPTION_TEAMS,
    OPTION_DIFFICULTY,
    OPTION_OMENS,
    OPTION_TWIST,
    OPTION_SKILLS,
    OPTION_WARLORDS,
    OPTION_SCENARIO,
    OPTION_DATA,
    OPTION_MOD,
    OPTION_LOAD,
    OPTION_TURNS,
    OPTION_ENDLESS,
    OPTION_PRACTICE,
    OPTION_CAMPAIGN,
    OPTION_PLAYER,
    OPTION_BOT,
    OPTION_BOT_TIME,
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_ROTATE,
    OPTION_VARY,
    OPTION_JSON,
    OPTION_EVENTS,
    OPTION_SAVE,
    OPTION_RECORD,
    OPTION_TO,
    OPTION_SECONDS,
    OPTION_VERIFY,
    OPTION_VERSUS,
    OPTION_DUMP,
    OPTION_TERRAIN,
    OPTION_FORTIFIED,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

/* The choices of --player. */
enum { PLAYER_AUTO, PLAYER_IDLE };

typedef uint64_t OptionSet;
#define WITH(name) ((OptionSet)1 << OPTION_##name)
#define RULE_OPTIONS (WITH(DATA) | WITH(MOD))
#define GAME_OPTIONS (WITH(PRACTICE) - 1)
/* Those that name a file to write; see output_files.h. */
#define OUTPUT_OPTIONS (WITH(EVENTS) | WITH(SAVE) | WITH(RECORD) | WITH(TO))
#define BOT_OPTIONS (WITH(BOT) | WITH(BOT_TIME))
#define COMMON_OPTIONS (WITH(HELP) | WITH(VERSION))

static inline bool has_option(OptionSet set, OptionId option)
{
    return set >> option & 1;
}

typedef struct {
    const char *name;
    const char *argument; /* NULL if the option takes none */
    const char *help;
    int64_t low, high;          /* of a number; both 0 for any other argument */
    const char *const *choices; /* or NULL */
} Option;

extern const Option OPTIONS[OPTION_COUNT];

typedef struct CommandLine CommandLine;

typedef struct {
    const char *name;     /* "" for the title menu */
    const char *operands; /* as the usage line shows them */
    const char *summary, *details;
    OptionSet options;
    Range operand_count;
    int (*run)(const CommandLine *command_line); /* returns the exit status */
} Subcommand;

/* The command line's strings are those of argv. */
struct CommandLine {
    const Subcommand *command;
    const char *given[OPTION_COUNT]; /* the last argument; "" for a flag; NULL if not given */
    int64_t values[OPTION_COUNT];    /* of a number, or the position of a choice */
    TextList mods, versus, operands;
    const char *bots[MAX_CIVS]; /* the command for each seat, or NULL */
    const char *varied;         /* INI text that `sweep` applies after all the rest, or NULL */
};

/* `argv[0]` is skipped. Returns 0, or EXIT_USAGE after saying why. Free it either way. */
int command_line_parse(CommandLine *command_line, const Subcommand *command, int argc, char **argv);
void command_line_free(CommandLine *command_line);
/* For an option whose range fits. */
int32_t option_value(const CommandLine *command_line, OptionId option, int32_t fallback);
/* Whether all of `text` is a whole number within the bounds. */
bool parse_whole_number(const char *text, int64_t low, int64_t high, int64_t *number);

/* "hexreach sim" */
Line command_title(const Subcommand *command);
/* Says what is wrong, points to --help, and returns EXIT_USAGE. */
PRINTF_LIKE(2) int usage_error(const CommandLine *command_line, const char *format, ...);

#endif
