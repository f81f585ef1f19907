#include "cli/balance_figures.h"
#include "cli/cli.h"
#include "cli/event_json.h"
#include "cli/output_files.h"
#include "cli/setup_from_options.h"
#include "cli/sim_game.h"
#include "cli/thread_pool.h"
#include "store/save/save_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef enum { PRINT_NOTHING, PRINT_JSON, PRINT_STANDINGS, PRINT_REPORT } Printing;

typedef struct {
    const Invocation *call;
    Launch launch;
    TrialPlan plan;
    Printing printing;
    FILE *events;
    Progress progress;
    Balance balance;
    int32_t finished;
} Sim;

/* One of several games, waiting for its turn to be printed. */
typedef struct {
    json_t *result; /* NULL if it failed */
    Line why;
    char *events;
    size_t event_bytes;
} Played;

static void *play_seed(const void *context, int32_t index)
{
    const Sim *sim = context;
    Played *played = NEW(Played, 1);
    Setup setup = sim->launch.setup;
    setup.seed += (uint64_t)index;
    Line why = line_of("out of memory");
    Trial trial = {.match = match_new(sim->launch.rules, &setup, &why)};
    if (sim->events)
        trial.events = open_memstream(&played->events, &played->event_bytes);
    if (trial.match && (trial.events || !sim->events) && trial_run(&trial, &sim->plan, &why))
        played->result = trial_json(&trial, &sim->plan);
    else
        played->why = line_of("seed %" PRIu64 ": %s", setup.seed, why.text);
    if (trial.events)
        fclose(trial.events);
    trial_free(&trial);
    return played;
}

/* Leaves the cause in `played->why` if it fails. */
static bool write_game(Sim *sim, Played *played)
{
    if (played->events)
        fwrite(played->events, 1, played->event_bytes, sim->events);
    if (!played->result ||
        (sim->events && !stream_flush(sim->events, sim->plan.events, &played->why)))
        return false;
    if (sim->printing == PRINT_JSON)
        print_json_line(json_incref(played->result), stdout);
    else if (sim->printing == PRINT_REPORT)
        balance_add(&sim->balance, played->result, &played->why);
    return stream_flush(stdout, NULL, &played->why);
}

static bool deliver(void *context, void *result)
{
    Sim *sim = context;
    Played *played = result;
    if (sim->printing != PRINT_REPORT && isatty(STDOUT_FILENO))
        progress_hide(&sim->progress);
    if (write_game(sim, played)) {
        progress_show(&sim->progress, ++sim->finished);
        return true;
    }
    sim->plan.abandoned = true;
    progress_hide(&sim->progress);
    failure("%s", played->why.text);
    return false;
}

static void release(void *result)
{
    Played *played = result;
    json_decref(played->result);
    free(played->events);
    free(played);
}

static int play_many(Sim *sim, int32_t games)
{
    Jobs jobs = {games, option_value(sim->call, OPTION_JOBS, 1), sim, play_seed, deliver, release};
    sim->progress = progress_new(games, "games");
    progress_show(&sim->progress, 0);
    json_object_seed(0); /* before any thread needs it */
    bool done = jobs_run(&jobs);
    progress_hide(&sim->progress);
    if (done && sim->printing == PRINT_REPORT)
        balance_print(&sim->balance);
    balance_free(&sim->balance);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static Match *open_match(const Sim *sim, Line *why)
{
    const Invocation *call = sim->call;
    if (!call->given[OPTION_LOAD])
        return match_new(sim->launch.rules, &sim->launch.setup, why);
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

static int play_one(Sim *sim, Match *match)
{
    const World *world = match_world(match);
    int32_t last = sim->plan.last_turn;
    bool shares_screen = sim->events == stdout && isatty(STDOUT_FILENO);
    sim->progress =
        progress_new(world->setup.endless ? last : least(last, world->last_turn), "turns");
    Trial trial = {
        .match = match, .events = sim->events, .progress = shares_screen ? NULL : &sim->progress};
    Line why;
    bool done = trial_run(&trial, &sim->plan, &why);
    progress_hide(&sim->progress);
    if (done && sim->printing == PRINT_JSON)
        print_json_line(trial_json(&trial, &sim->plan), stdout);
    else if (done && sim->printing == PRINT_STANDINGS)
        result_print(match, trial.timing);
    trial_free(&trial);
    return done ? EXIT_SUCCESS : failure("%s", why.text);
}

static int events_failure(const Sim *sim)
{
    return failure("cannot write %s: %s", sim->call->given[OPTION_EVENTS], strerror(errno));
}

/* Opens the file of events only once nothing else can keep the games from starting. */
static int play(Sim *sim, int32_t games)
{
    const Invocation *call = sim->call;
    const char *events = call->given[OPTION_EVENTS];
    Line why;
    Match *match = games == 1 ? open_match(sim, &why) : NULL;
    if (!match && games == 1)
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
    status = match ? play_one(sim, match) : play_many(sim, games);
    if (sim->events && sim->events != stdout && fclose(sim->events) != 0 && status == 0)
        return events_failure(sim);
    return status;
}

static int check_usage(const Invocation *call, int32_t games)
{
    const OptionSet for_one_game = WITH(LOAD) | WITH(SAVE) | WITH(RECORD);
    for (OptionId id = 0; id < OPTION_COUNT && games > 1; id++)
        if (has_option(for_one_game, id) && call->given[id])
            return usage_error(call, "--%s is for one game, so it cannot go with --games",
                               OPTIONS[id].name);
    if (call->given[OPTION_ENDLESS] && !call->given[OPTION_TURNS])
        return usage_error(call, "--endless needs --turns, or the game would never stop");
    if (call->values[OPTION_SEED] > OPTIONS[OPTION_SEED].high - (games - 1))
        return usage_error(call, "the seeds would run past %" PRId64, OPTIONS[OPTION_SEED].high);
    return 0;
}

static Printing printing_of(const Invocation *call, int32_t games)
{
    const char *events = call->given[OPTION_EVENTS];
    if (call->given[OPTION_JSON])
        return PRINT_JSON;
    if (events && is_standard_output(events))
        return PRINT_NOTHING;
    return games > 1 ? PRINT_REPORT : PRINT_STANDINGS;
}

static int run_sim(const Invocation *call)
{
    int32_t games = option_value(call, OPTION_GAMES, 1);
    int status = check_usage(call, games);
    if (status != 0)
        return status;
    Sim sim = {.call = call, .printing = printing_of(call, games)};
    sim.plan =
        (TrialPlan){.humans = call->values[OPTION_PLAYER] == PLAYER_IDLE ? PILOT_IDLE : PILOT_AI,
                    .last_turn = option_value(call, OPTION_TURNS, MAX_TURNS),
                    .verify = call->given[OPTION_VERIFY],
                    .counts = sim.printing == PRINT_JSON || sim.printing == PRINT_REPORT,
                    .names_seed = games > 1,
                    .events = call->given[OPTION_EVENTS],
                    .save = call->given[OPTION_SAVE],
                    .record = call->given[OPTION_RECORD]};
    status = launch_set_up(&sim.launch, call, 1, 1);
    if (status == 0)
        status = play(&sim, games);
    launch_free(&sim.launch);
    return status;
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .operands = "",
    .summary = "Let the AI play games at full speed, with no screen.",
    .details = "One game prints its standings, and several a balance report. It writes only the\n"
               "files that it is told to, and the backup of a save that it replaces.",
    .options = GAME_OPTIONS | WITH(PLAYER) | WITH(GAMES) | WITH(JOBS) | WITH(JSON) | WITH(EVENTS) |
               WITH(SAVE) | WITH(RECORD) | WITH(VERIFY),
    .run = run_sim};
