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
    const CommandLine *call;
    GameLaunch launch;
    SimOptions plan;
    SimOutput printing;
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
                      .prints_json = sim->printing == PRINT_JSON,
                      .balance = sim->printing == PRINT_REPORT ? &balance : NULL,
                      .progress = &sim->progress};
    bool done = sim_batch_play(&batch, sim->call);
    progress_hide(&sim->progress);
    if (done && batch.balance)
        balance_print(&balance);
    balance_free(&balance);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static Match *open_match(const SimCommand *sim, Line *why)
{
    const CommandLine *call = sim->call;
    if (!call->given[OPTION_LOAD])
        return sim_new_match(&sim->launch, &sim->plan, 0, why);
    Match *match = save_read(call->given[OPTION_LOAD], NULL, why);
    if (!match)
        return NULL;
    int32_t turn = match_world(match)->turn;
    if (match_status(match) == MATCH_OVER)
        warning("the game in this save is over, so there is nothing to play");
    else if (turn > sim->plan.last_turn + 1)
        warning("this save is at turn %d, which is past --turns %d", turn, sim->plan.last_turn);
    if (call->given[OPTION_ENDLESS])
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
    if (done && sim->printing == PRINT_JSON)
        print_json_line(sim_game_json(&sim_game, &sim->plan), stdout);
    else if (done && sim->printing == PRINT_STANDINGS)
        result_print(match, sim_game.timing);
    sim_game_free(&sim_game);
    return done ? EXIT_SUCCESS : failure("%s", why.text);
}

static int events_failure(const SimCommand *sim)
{
    return failure("cannot write %s: %s", sim->call->given[OPTION_EVENTS], strerror(errno));
}

/* Opens the file of events only once nothing else can keep the games from starting. */
static int play(SimCommand *sim, int32_t games)
{
    const CommandLine *call = sim->call;
    const char *events = call->given[OPTION_EVENTS];
    Line why;
    bool is_one = games == 1 && !launch_is_campaign(&sim->launch);
    Match *match = is_one ? open_match(sim, &why) : NULL;
    if (!match && is_one)
        return failure("%s", why.text);
    int status = 0;
    if (match && match_world(match)->setup.endless && !call->given[OPTION_TURNS])
        status = usage_error(call, "this save is of an endless game, so it needs --turns");
    else if (events && !(sim->events = is_standard_output(events) ? stdout : fopen(events, "w")))
        status = events_failure(sim);
    if (status != 0) {
        match_free(match);
        return status;
    }
    status = match ? play_one(sim, match)
             : launch_is_campaign(&sim->launch)
                 ? sim_campaign(call, &sim->launch, &sim->plan, sim->events)
                 : play_many(sim, games);
    if (sim->events && sim->events != stdout && fclose(sim->events) != 0 && status == 0)
        return events_failure(sim);
    return status;
}

static int check_usage(const CommandLine *call, int32_t games)
{
    const OptionSet for_one_game = WITH(LOAD) | WITH(SAVE) | WITH(RECORD);
    bool is_campaign = call->given[OPTION_CAMPAIGN] && !call->given[OPTION_SCENARIO];
    if (is_campaign && call->given[OPTION_ROTATE])
        return usage_error(call,
                           "--rotate cannot go with --campaign, since each mission has its seats");
    for (OptionId id = 0; id < OPTION_COUNT && (games > 1 || is_campaign); id++)
        if (has_option(for_one_game, id) && call->given[id])
            return usage_error(call, "--%s is for one game, so it cannot go with %s",
                               OPTIONS[id].name, is_campaign ? "--campaign" : "--games");
    if (call->given[OPTION_ROTATE] && call->given[OPTION_LOAD])
        return usage_error(call, "--rotate cannot go with --load, since a save has its seats");
    return sim_check_seeds(call, games);
}

static SimOutput sim_output_of(const CommandLine *call, int32_t games)
{
    const char *events = call->given[OPTION_EVENTS];
    if (call->given[OPTION_JSON])
        return PRINT_JSON;
    if (events && is_standard_output(events))
        return PRINT_NOTHING;
    return games > 1 ? PRINT_REPORT : PRINT_STANDINGS;
}

static int run_sim(const CommandLine *call)
{
    int32_t games = option_value(call, OPTION_GAMES, 1);
    int status = check_usage(call, games);
    if (status != 0)
        return status;
    SimCommand sim = {.call = call, .printing = sim_output_of(call, games)};
    status = launch_set_up(&sim.launch, call, 1, 1);
    if (status == 0) {
        sim_plan_from_options(&sim.plan, &sim.launch, call);
        sim.plan.counts = sim.printing == PRINT_JSON || sim.printing == PRINT_REPORT;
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
