#include "store/run/handover_save.h"

#include "store/replay/replay.h"

struct Keeper {
    Run *run;
    Match *match;
    Recorder *recorder;
    CivSet persons;
};

Keeper *keeper_new(Run *run, const Match *match, const Text *replay)
{
    Keeper *keeper = NEW(Keeper, 1);
    keeper->run = run;
    keeper->match = match_copy(match);
    keeper->recorder = recorder_new(keeper->match, replay);
    keeper->persons = match_persons(match);
    match_listen(keeper->match, recorder_listener(keeper->recorder));
    return keeper;
}

void keeper_free(Keeper *keeper)
{
    if (!keeper)
        return;
    run_replace_replay(keeper->run);
    match_free(keeper->match);
    recorder_free(keeper->recorder);
    free(keeper);
}

void keeper_reach(Keeper *keeper, int32_t turn)
{
    Match *match = keeper->match;
    if (match_turns_played(match) >= turn || match_status(match) == MATCH_OVER)
        return;
    match_set_pilots(match, keeper->persons, PILOT_AI);
    match_play_until(match, turn);
    match_set_pilots(match, keeper->persons, PILOT_PERSON);
    run_save(keeper->run, match, recorder_text(keeper->recorder));
}

bool keeper_poll(Keeper *keeper, Line *news)
{
    return run_poll(keeper->run, news);
}
