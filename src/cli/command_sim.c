#include "cli/balance_printing.h"
#include "cli/cli.h"
#include "cli/output_files.h"
#include "cli/setup_from_options.h"
#include "cli/sim_batch.h"
#include "cli/sim_campaign.h"
#include "store/save/save_file.h"
#include "text/event_json.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef enum { PRINT_NOTHING, PRINT_JSON, PRINT_STANDINGS, PRINT_REPORT } SimOutput;

typedef struct {
    const CommandLine *command_line;
    GameLaunch launch;
    SimOptions plan;
    SimOutput output;
    FILE *events;
    ProgressBar progress;
} SimCommand;

static int play_many(SimCommand *sim, int32_t games)
{
    BalanceReport balance = {0};
    sim->progress = progress_new(games, "games");
    SimBatch batch = {.launch = &sim->launch,
                      .plan = &sim->plan,
                      .events = sim->events,
                      .prints_json = sim->output == PRINT_JSON,
                      .balance = sim->output == PRINT_REPORT ? &balance : NULL,
                      .progress = &sim->progress};
    bool done = sim_batch_play(&batch, sim->command_line);
    progress_hide(&sim->progress);
    if (done && batch.balance)
        balance_print(&balance);
    balance_free(&balance);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static Match *open_match(const SimCommand *sim, Line *why)
{
    const CommandLine *command_line = sim->command_line;
    if (!command_line->given[OPTION_LOAD])
        return sim_new_match(&sim->launch, &sim->plan, 0, why);
    Match *match = save_read(command_line->given[OPTION_LOAD], NULL, why);
    if (!match)
        return NULL;
    int32_t turn = match_world(match)->turn;
    if (match_status(match) == MATCH_OVER)
        warning("the game in this save is over, so there is nothing to play");
    else if (turn > sim->plan.last_turn + 1)
        warning("this save is at turn %d, which is past --turns %d", turn, sim->plan.last_turn);
    if (command_line->given[OPTION_ENDLESS])
        match_make_endless(match);
    return match;
}

static int play_one(SimCommand *sim, Match *match)
{
    const World *world = match_world(match);
    int32_t last = sim->plan.last_turn;
    bool shares_screen = sim->events == stdout && isatty(STDOUT_FILENO);
    sim->progress =
        progress_new(world->setup.endless ? last : least(last, world->last_turn), "turns");
    SimGame sim_game = {
        .match = match, .events = sim->events, .progress = shares_screen ? NULL : &sim->progress};
    Line why;
    bool done = sim_game_run(&sim_game, &sim->plan, &why);
    progress_hide(&sim->progress);
    if (done && sim->output == PRINT_JSON)
        print_json_line(sim_game_json(&sim_game, &sim->plan), stdout);
    else if (done && sim->output == PRINT_STANDINGS)
        result_print(match, sim_game.timing);
    sim_game_free(&sim_game);
    return done ? EXIT_SUCCESS : failure("%s", why.text);
}

static int events_failure(const SimCommand *sim)
{
    return failure("cannot write %s: %s", sim->command_line->given[OPTION_EVENTS], strerror(errno));
}

/* Opens the file of events only once nothing else can keep the games from starting. */
static int play(SimCommand *sim, int32_t games)
{
    const CommandLine *command_line = sim->command_line;
    const char *events = command_line->given[OPTION_EVENTS];
    Line why;
    bool is_one = games == 1 && !launch_is_campaign(&sim->launch);
    Match *match = is_one ? open_match(sim, &why) : NULL;
    if (!match && is_one)
        return failure("%s", why.text);
    int status = 0;
    if (match && match_world(match)->setup.endless && !command_line->given[OPTION_TURNS])
        status = usage_error(command_line, "this save is of an endless game, so it needs --turns");
    else if (events && !(sim->events = is_standard_output(events) ? stdout : fopen(events, "w")))
        status = events_failure(sim);
    if (status != 0) {
        match_free(match);
        return status;
    }
    status = match ? play_one(sim, match)
             : launch_is_campaign(&sim->launch)
                 ? sim_campaign(command_line, &sim->launch, &sim->plan, sim->events)
                 : play_many(sim, games);
    if (sim->events && sim->events != stdout && fclose(sim->events) != 0 && status == 0)
        return events_failure(sim);
    return status;
}

static int check_usage(const CommandLine *command_line, int32_t games)
{
    const OptionSet for_one_game = WITH(LOAD) | WITH(SAVE) | WITH(RECORD);
    bool is_campaign =
        command_line->given[OPTION_CAMPAIGN] && !command_line->given[OPTION_SCENARIO];
    if (is_campaign && command_line->given[OPTION_ROTATE])
        return usage_error(command_line,
                           "--rotate cannot go with --campaign, since each mission has its seats");
    for (OptionId id = 0; id < OPTION_COUNT && (games > 1 || is_campaign); id++)
        if (has_option(for_one_game, id) && command_line->given[id])
            return usage_error(command_line, "--%s is for one game, so it cannot go with %s",
                               OPTIONS[id].name, is_campaign ? "--campaign" : "--games");
    if (command_line->given[OPTION_ROTATE] && command_line->given[OPTION_LOAD])
        return usage_error(command_line,
                           "--rotate cannot go with --load, since a save has its seats");
    return sim_check_seeds(command_line, games);
}

static SimOutput sim_output_of(const CommandLine *command_line, int32_t games)
{
    const char *events = command_line->given[OPTION_EVENTS];
    if (command_line->given[OPTION_JSON])
        return PRINT_JSON;
    if (events && is_standard_output(events))
        return PRINT_NOTHING;
    return games > 1 ? PRINT_REPORT : PRINT_STANDINGS;
}

static int run_sim(const CommandLine *command_line)
{
    int32_t games = option_value(command_line, OPTION_GAMES, 1);
    int status = check_usage(command_line, games);
    if (status != 0)
        return status;
    SimCommand sim = {.command_line = command_line, .output = sim_output_of(command_line, games)};
    status = launch_set_up(&sim.launch, command_line, 1, 1);
    if (status == 0) {
        sim_plan_from_options(&sim.plan, &sim.launch, command_line);
        sim.plan.counts = sim.output == PRINT_JSON || sim.output == PRINT_REPORT;
        status = play(&sim, games);
    }
    launch_free(&sim.launch);
    return status;
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .operands = "",
    .summary = "Let the AI play games at full speed, with no screen.",
    .details = "One game prints its standings, and several a balance report. It writes only the\n"
               "files that it is told to, and the backup of a save that it replaces.",
    .options = BOT_OPTIONS | GAME_OPTIONS | WITH(CAMPAIGN) | WITH(PLAYER) | WITH(GAMES) |
               WITH(JOBS) | WITH(ROTATE) | WITH(JSON) | WITH(EVENTS) | WITH(SAVE) | WITH(RECORD) |
               WITH(VERIFY),
    .run = run_sim};
