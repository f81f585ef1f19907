/* write_replay FOLDER: writes a replay of the current format version, and the likeness of the live
 * game after each turn, for tests/store/replay/replays.c to check ever after. `make replay-format`
 * runs it.
 */
#include "store/files/atomic_file.h"
#include "store/replay/replay_schemas.h"
#include "support/watched_games.h"

enum { SEED = 2028, TURNS = 45 };

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: write_replay FOLDER\n", stderr);
        return 2;
    }
    const Rules *rules = rules_with("[unit warrior]\nname = Old Guard\n");
    Match *match = small_match(rules, SEED);
    ReplayRecorder *recorder = recorder_new(match, NULL);
    match_listen(match, recorder_listener(recorder));
    Text likenesses = {0};
    for (int32_t turn = 1; turn <= TURNS && match_status(match) == MATCH_RUNNING; turn++) {
        match_play_until(match, turn);
        text_add(&likenesses, "%d %08x\n", turn, world_likeness(match_world(match)));
    }
    Line why;
    Path stem = path_of("%s/format-%d", argv[1], format_version(&REPLAY_FORMAT));
    bool written = folder_make(argv[1], &why) &&
                   recorder_write(recorder, path_of("%s.replay", stem.text).text, &why) &&
                   file_write(path_of("%s.turns", stem.text).text, &likenesses, DROP_OLD, &why);
    if (!written)
        fprintf(stderr, "write_replay: %s\n", why.text);
    text_free(&likenesses);
    recorder_free(recorder);
    match_free(match);
    rules_release(rules);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
