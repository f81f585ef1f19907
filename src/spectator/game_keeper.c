#include "spectator/game_keeper.h"

#include "base/threads.h"
#include "store/files/folders.h"
#include "store/replay/replay.h"

#include <inttypes.h>
#include <stdatomic.h>

struct GameKeeper {
    Match *match;
    ReplayRecorder *recorder; /* NULL until it is first needed */
    Path path;                /* "" until the game is to be kept */
    atomic_int wanted;        /* the last turn to write */
    int32_t written;          /* or NONE */
    pthread_t thread;
    bool started;
    atomic_bool done;
    Line why; /* "" unless the last write failed */
};

GameKeeper *keeper_new(const Match *match, const char *path)
{
    GameKeeper *keeper = NEW(GameKeeper, 1);
    keeper->match = match_copy(match);
    keeper->path = path_of("%s", path ? path : "");
    keeper->written = NONE;
    return keeper;
}

bool keeper_is_keeping(const GameKeeper *keeper)
{
    return keeper && *keeper->path.text;
}

bool keeper_is_busy(const GameKeeper *keeper)
{
    return keeper && keeper->started;
}

static void *write_replay(void *context)
{
    GameKeeper *keeper = context;
    if (!keeper->recorder) {
        keeper->recorder = recorder_new(keeper->match, NULL);
        match_listen(keeper->match, recorder_listener(keeper->recorder));
    }
    int32_t turn = keeper->wanted;
    match_play_until(keeper->match, turn);
    keeper->why = (Line){""};
    recorder_write(keeper->recorder, keeper->path.text, &keeper->why);
    keeper->written = *keeper->why.text ? NONE : turn;
    keeper->done = true;
    return NULL;
}

static Path unused_path(const GameKeeper *keeper)
{
    Path folder = path_of("%s/replays", state_folder().text), path;
    folder_make(folder.text, &(Line){""}); /* writing will say why it is not there */
    int32_t tries = 0;
    do
        path = path_of("%s/watched-%" PRIu64 "%s.replay", folder.text,
                       match_world(keeper->match)->setup.seed,
                       tries ? line_of("-%d", tries + 1).text : "");
    while (++tries && path_exists(path.text));
    return path;
}

void keeper_keep(GameKeeper *keeper, int32_t turn)
{
    keeper->wanted = turn;
    if (keeper->started)
        return;
    if (!*keeper->path.text)
        keeper->path = unused_path(keeper);
    keeper->started = true;
    keeper->done = false;
    keeper->thread = thread_start(write_replay, keeper, "to record with");
}

static void await_writing(GameKeeper *keeper)
{
    if (keeper->started)
        pthread_join(keeper->thread, NULL);
    keeper->started = false;
}

static Line outcome_line(const GameKeeper *keeper)
{
    if (*keeper->why.text)
        return line_of("The game was not kept: %s", keeper->why.text);
    return line_of("Kept %s as %s",
                   match_status(keeper->match) == MATCH_OVER
                       ? "the whole game"
                       : line_of("to turn %d", keeper->written).text,
                   keeper->path.text);
}

bool keeper_poll(GameKeeper *keeper, Line *news)
{
    if (!keeper_is_busy(keeper) || !keeper->done)
        return false;
    await_writing(keeper);
    *news = outcome_line(keeper);
    if (!*keeper->why.text && keeper->written < keeper->wanted)
        keeper_keep(keeper, keeper->wanted);
    return true;
}

bool keeper_finish(GameKeeper *keeper, int32_t turn, Text *news)
{
    if (!keeper)
        return true;
    await_writing(keeper);
    keeper->wanted = turn;
    if (keeper_is_keeping(keeper) && keeper->written != turn)
        write_replay(keeper);
    if (keeper_is_keeping(keeper))
        text_add(news, "%s\n", outcome_line(keeper).text);
    bool kept = !*keeper->why.text;
    match_free(keeper->match);
    recorder_free(keeper->recorder);
    free(keeper);
    return kept;
}
