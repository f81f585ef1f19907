#include "store/run/handover_save.h"

#include "store/replay/replay.h"

struct HandoverSaver {
    Run *run;
    Match *match;
    ReplayRecorder *recorder;
    CivSet persons;
};

HandoverSaver *handover_saver_new(Run *run, const Match *match, const Text *replay)
{
    HandoverSaver *saver = NEW(HandoverSaver, 1);
    saver->run = run;
    saver->match = match_copy(match);
    saver->recorder = recorder_new(saver->match, replay);
    saver->persons = match_persons(match);
    match_listen(saver->match, recorder_listener(saver->recorder));
    return saver;
}

void handover_saver_free(HandoverSaver *saver)
{
    if (!saver)
        return;
    run_replace_replay(saver->run);
    match_free(saver->match);
    recorder_free(saver->recorder);
    free(saver);
}

void handover_saver_save_turn(HandoverSaver *saver, int32_t turn)
{
    Match *match = saver->match;
    if (match_turns_played(match) >= turn || match_status(match) == MATCH_OVER)
        return;
    match_set_controllers(match, saver->persons, CONTROLLER_AI);
    match_play_until(match, turn);
    match_set_controllers(match, saver->persons, CONTROLLER_PERSON);
    run_save(saver->run, match, recorder_text(saver->recorder));
}

bool handover_saver_poll(HandoverSaver *saver, Line *news)
{
    return run_poll_save_news(saver->run, news);
}
