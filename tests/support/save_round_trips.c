#include "support/save_round_trips.h"

#include "store/files/folders.h"
#include "support/random_commands.h"

#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static Match *match_of_persons(const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    match_set_human_controllers(match, CONTROLLER_PERSON);
    return match;
}

Match *match_on(const Rules *rules, uint64_t seed, int32_t width, int32_t height, int32_t civs)
{
    GameSetup setup = setup_default(rules, seed);
    setup_choose_extent(&setup, rules, width, height);
    setup.civs = civs;
    return match_of_persons(rules, &setup);
}

static void end_turn(Match *match)
{
    Refusal refusal = match_command(
        match, &(Command){.kind = COMMAND_END_TURN, .civ = match_world(match)->active});
    if (refusal)
        fail_now("the turn cannot be ended: %s", refusal);
}

void next_turn(Match *match)
{
    if (match_status(match) == MATCH_WAITING)
        end_turn(match);
    match_play_until(match, MAX_TURNS);
}

/* One step, or one thing that a person does. The AI finishes most of a person's turns, since random
 * commands alone would lose too soon to reach a late game. */
static void act(Match *match, Random *random)
{
    CivId active = match_world(match)->active;
    if (match_status(match) == MATCH_RUNNING) {
        match_step(match);
    } else if (random_chance(random, 75)) {
        uint64_t bytes[8];
        for (int32_t i = 0; i < COUNT_OF(bytes); i++)
            bytes[i] = random_next(random);
        give_random_command(&(ByteSource){(const uint8_t *)bytes, sizeof bytes}, match);
    } else if (random_chance(random, 20)) {
        end_turn(match);
    } else {
        match_set_controller(match, active, CONTROLLER_AI);
        match_step(match);
        match_set_controller(match, active, CONTROLLER_PERSON);
    }
}

static bool goes_on(const Match *match, int32_t turns)
{
    return match_status(match) != MATCH_OVER && match_world(match)->turn <= turns;
}

static Match *varied_match(const Rules *rules, uint64_t seed, Random *random)
{
    GameSetup setup = setup_default(rules, seed);
    setup.map = random_below(random, rules->map_types.count);
    setup.difficulty = random_below(random, rules->difficulties.count);
    setup.humans = (int32_t)(seed % 3);
    return match_of_persons(rules, &setup);
}

/* So that a random point is one of this game, however soon it ends. */
static int32_t count_acts(const Match *start, Random random, int32_t turns)
{
    Match *match = match_copy(start);
    int32_t acts = 0;
    for (; goes_on(match, turns); acts++)
        act(match, &random);
    match_free(match);
    return acts;
}

static bool play_alike(Match *unbroken, Match *loaded, Random random, int32_t turns, Line *why)
{
    int32_t saved_in = match_world(unbroken)->turn;
    bool alike = match_hash(unbroken) == match_hash(loaded);
    /* A save holds no undo. */
    match_commit_commands(unbroken);
    for (Random same = random; alike && goes_on(unbroken, turns) && goes_on(loaded, turns);) {
        act(unbroken, &random);
        act(loaded, &same);
    }
    *why = line_of("saved in turn %d, the games differ by turn %d", saved_in,
                   match_world(unbroken)->turn);
    return alike && match_hash(unbroken) == match_hash(loaded);
}

bool resume_trial(const Rules *rules, uint64_t seed, int32_t turns, SavePoint *point, Line *why)
{
    Random random = random_stream(seed, 0), chooser = random_stream(seed, 1);
    Match *match = varied_match(rules, seed, &chooser);
    for (int32_t acts = random_below(&chooser, count_acts(match, random, turns) + 1); acts > 0;
         acts--)
        act(match, &random);
    *point = match_status(match) == MATCH_WAITING ? SAVED_MID_TURN
             : match_status(match) == MATCH_OVER  ? SAVED_AT_END
                                                  : SAVED_BETWEEN_TURNS;
    Match *loaded =
        save_write("trial.save", match, NULL, why) ? save_read("trial.save", NULL, why) : NULL;
    bool alike = loaded && play_alike(match, loaded, random, turns, why);
    match_free(loaded);
    match_free(match);
    return alike;
}

enum { RUN_TURNS = 12, LONGEST_LIFE_US = 60000 };

/* What the player would have seen, in memory that the killed process shares. */
typedef struct {
    atomic_int turn, runs_ended;
} Screen;

static void record_turn(Text *replay, const Match *match)
{
    text_add(replay, "%d %016" PRIx64 "\n", match_world(match)->turn, match_hash(match));
}

static void advance(Match *match)
{
    const World *world = match_world(match);
    if (world->turn < RUN_TURNS)
        next_turn(match);
    else
        match_command(match, &(Command){.kind = COMMAND_RESIGN, .civ = world->active});
}

static OpenRun resume_or_begin(const Match *start)
{
    SaveList runs = run_list();
    OpenRun game = {0};
    Line why;
    if (runs.count > 0 && run_resume(runs.items[0].id, false, &game, &why) != RESUME_DONE)
        _exit(EXIT_FAILURE);
    ARRAY_FREE(runs);
    if (!game.run) {
        game = (OpenRun){.run = run_begin(RUN_ONE_LIFE, false), .match = match_copy(start)};
        record_turn(&game.replay, game.match);
        run_save(game.run, game.match, &game.replay);
    }
    return game;
}

static _Noreturn void play_until_killed(const Match *start, Screen *screen)
{
    for (;;) {
        OpenRun game = resume_or_begin(start);
        while (match_status(game.match) != MATCH_OVER) {
            screen->turn = match_world(game.match)->turn;
            advance(game.match);
            record_turn(&game.replay, game.match);
            run_save(game.run, game.match, &game.replay);
        }
        RunResult result;
        Line why;
        if (!run_finish(game.run, game.match, &game.replay, &result, &why))
            _exit(EXIT_FAILURE);
        screen->turn = 0;
        screen->runs_ended++;
        open_run_free(&game);
    }
}

/* A run that is gone must have left its score, chronicle and replay. */
static bool check_legacies(const SaveList *runs, int32_t *ended, Line *why)
{
    ScoreList scores;
    bool whole = scores_read(scores_path().text, &scores, why);
    *ended = 0;
    EACH (const Score, score, scores) {
        if (runs->count > 0 && strcmp(score->run, runs->items[0].id) == 0)
            continue;
        ++*ended;
        *why = line_of("run %s left no chronicle or no replay", score->run);
        whole = whole && path_exists(chronicle_path(score->run).text) &&
                path_exists(replay_path(score->run).text);
    }
    ARRAY_FREE(scores);
    return whole;
}

/* `whole_replay` is that of the unbroken game. A true save's replay is a start of it, whose last
 * line is the save's own turn and hash. */
static bool check_run(const char *id, const Text *whole_replay, int32_t *turn, Line *why)
{
    OpenRun game;
    if (run_resume(id, false, &game, why) != RESUME_DONE)
        return false;
    *turn = match_world(game.match)->turn;
    Text last = {0};
    record_turn(&last, game.match);
    const Text *replay = &game.replay;
    bool true_to_it = replay->length >= last.length &&
                      strncmp(replay->bytes, whole_replay->bytes, (size_t)replay->length) == 0 &&
                      strcmp(replay->bytes + replay->length - last.length, last.bytes) == 0;
    *why = line_of("the save or the replay of turn %d is not that of the unbroken game", *turn);
    text_free(&last);
    open_run_free(&game);
    return true_to_it;
}

/* Deletes the temporary files that show it, so that no later kill is counted for them. */
bool run_was_in_a_write(const char *id)
{
    glob_t left;
    if (glob(path_of("%s/*.tmp-*", run_folder(id).text).text, 0, NULL, &left) != 0)
        return false;
    for (size_t i = 0; i < left.gl_pathc; i++)
        unlink(left.gl_pathv[i]);
    globfree(&left);
    return true;
}

static bool check_remains(Screen *screen, const Text *whole_replay, KillTally *tally, Line *why)
{
    SaveList runs = run_list();
    int32_t ended, turn = 0;
    bool whole = check_legacies(&runs, &ended, why) &&
                 (runs.count == 0 || check_run(runs.items[0].id, whole_replay, &turn, why));
    /* The kill may have come just after a run was finished. */
    if (runs.count == 0 && ended == screen->runs_ended + 1) {
        screen->turn = 0;
        screen->runs_ended++;
    }
    if (whole && (runs.count > 1 || ended != screen->runs_ended || turn < screen->turn - 1)) {
        *why = line_of("killed in turn %d after %d runs; left %d runs, turn %d and %d scores",
                       screen->turn, screen->runs_ended, runs.count, turn, ended);
        whole = false;
    }
    tally->in_a_write += runs.count > 0 && run_was_in_a_write(runs.items[0].id);
    tally->one_back += turn == screen->turn - 1;
    tally->finished_runs = ended;
    screen->turn = turn;
    ARRAY_FREE(runs);
    return whole;
}

static Text unbroken_replay(const Match *start)
{
    Text replay = {0};
    Match *match = match_copy(start);
    for (record_turn(&replay, match); match_status(match) != MATCH_OVER;) {
        advance(match);
        record_turn(&replay, match);
    }
    match_free(match);
    return replay;
}

bool kill_trials(const Rules *rules, uint64_t seed, int32_t kills, KillTally *tally, Line *why)
{
    Random random = random_stream(seed, 0);
    Match *start = match_on(rules, seed, 32, 20, 3);
    next_turn(start);
    Text whole_replay = unbroken_replay(start);
    Screen *screen =
        mmap(NULL, sizeof *screen, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool whole = true;
    for (*tally = (KillTally){0}; whole && tally->kills < kills; tally->kills++) {
        pid_t player = fork();
        assert_true(player >= 0);
        if (player == 0)
            play_until_killed(start, screen);
        usleep((useconds_t)random_below(&random, LONGEST_LIFE_US));
        kill(player, SIGKILL);
        int status;
        waitpid(player, &status, 0);
        *why = line_of("the game ended before it was killed");
        whole = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL &&
                check_remains(screen, &whole_replay, tally, why);
    }
    munmap(screen, sizeof *screen);
    text_free(&whole_replay);
    match_free(start);
    return whole;
}
