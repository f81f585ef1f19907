#include "cli/sim_batch.h"

#include "cli/thread_pool.h"
#include "text/event_json.h"

#include <inttypes.h>
#include <unistd.h>

/* One of several games, waiting for its turn to be printed. */
typedef struct {
    json_t *result; /* NULL if the game failed */
    Line why;
    char *events;
    size_t event_bytes;
} PlayedGame;

int sim_check_seeds(const CommandLine *command_line, int32_t games)
{
    if (command_line->given[OPTION_ENDLESS] && !command_line->given[OPTION_TURNS])
        return usage_error(command_line, "--endless needs --turns, or the game would never stop");
    if (command_line->values[OPTION_SEED] > OPTIONS[OPTION_SEED].high - (games - 1))
        return usage_error(command_line, "the seeds would run past %" PRId64,
                           OPTIONS[OPTION_SEED].high);
    return 0;
}

void sim_plan_from_options(SimOptions *options, const GameLaunch *launch,
                           const CommandLine *command_line)
{
    *options =
        (SimOptions){.humans = command_line->values[OPTION_PLAYER] == PLAYER_IDLE ? CONTROLLER_IDLE
                                                                                  : CONTROLLER_AI,
                     .last_turn = option_value(command_line, OPTION_TURNS, MAX_TURNS),
                     .verify = command_line->given[OPTION_VERIFY],
                     .counts = true,
                     .bots = launch->bots,
                     .unrotated = command_line->given[OPTION_ROTATE] ? &launch->setup : NULL,
                     .names_seed = option_value(command_line, OPTION_GAMES, 1) > 1,
                     .events = command_line->given[OPTION_EVENTS],
                     .save = command_line->given[OPTION_SAVE],
                     .record = command_line->given[OPTION_RECORD]};
}

Match *sim_new_match(const GameLaunch *launch, const SimOptions *options, int32_t index, Line *why)
{
    GameSetup setup = launch->setup;
    setup.seed += (uint64_t)index;
    int32_t seats = options->unrotated ? launch_seat_count(launch) : 0;
    int32_t rivals = options->unrotated ? setup.civs - setup.humans : 0;
    for (CivId seat = 0; seat < seats; seat++)
        setup.skills[rotated_seat(seat, seats, setup.seed)] = launch->setup.skills[seat];
    for (int32_t rival = 0; rival < rivals; rival++)
        setup.warlords[rotated_seat(rival, rivals, setup.seed)] = launch->setup.warlords[rival];
    return match_new(launch->rules, &setup, why);
}

static void *play_seed(const void *context, int32_t index)
{
    const SimBatch *batch = context;
    PlayedGame *played = NEW(PlayedGame, 1);
    Line why = line_of("out of memory");
    SimGame sim_game = {.match = sim_new_match(batch->launch, batch->plan, index, &why)};
    if (batch->events)
        sim_game.events = open_memstream(&played->events, &played->event_bytes);
    if (sim_game.match && (sim_game.events || !batch->events) &&
        sim_game_run(&sim_game, batch->plan, &why))
        played->result = sim_game_json(&sim_game, batch->plan);
    else
        played->why =
            line_of("seed %" PRIu64 ": %s", batch->launch->setup.seed + (uint64_t)index, why.text);
    if (sim_game.events)
        fclose(sim_game.events);
    sim_game_free(&sim_game);
    return played;
}

/* Leaves the cause in `played->why` if it fails. */
static bool write_game(SimBatch *batch, PlayedGame *played)
{
    if (played->events)
        fwrite(played->events, 1, played->event_bytes, batch->events);
    if (!played->result ||
        (batch->events && !stream_flush(batch->events, batch->plan->events, &played->why)))
        return false;
    if (batch->prints_json)
        print_json_line(json_incref(played->result), stdout);
    if (batch->balance)
        balance_add(batch->balance, played->result, &played->why);
    return stream_flush(stdout, NULL, &played->why);
}

static bool deliver(void *context, void *result)
{
    SimBatch *batch = context;
    PlayedGame *played = result;
    if (!batch->balance && isatty(STDOUT_FILENO))
        progress_hide(batch->progress);
    if (write_game(batch, played)) {
        progress_show(batch->progress, ++batch->finished);
        return true;
    }
    batch->plan->abandoned = true;
    progress_hide(batch->progress);
    failure("%s", played->why.text);
    return false;
}

static void release(void *result)
{
    PlayedGame *played = result;
    json_decref(played->result);
    free(played->events);
    free(played);
}

bool sim_batch_play(SimBatch *batch, const CommandLine *command_line)
{
    progress_show(batch->progress, batch->finished);
    json_object_seed(0); /* before any thread needs it */
    return jobs_run(&(ParallelJobs){option_value(command_line, OPTION_GAMES, 1),
                                    option_value(command_line, OPTION_JOBS, 1), batch, play_seed,
                                    deliver, release});
}
