#include "seats.h"

#include "baseline.h"
#include "match/match_internal.h"

/* As match_step(), with another AI. */
static void step(Match *match, Baseline *baseline)
{
    const World *world = match_world(match);
    CivId civ = world->active;
    match_commit_commands(match);
    game_begin_turn(match->game);
    if (world->begun && !world->outcome.over) {
        baseline_play(baseline, match_player(match, civ), world);
        game_submit(match->game, &(Command){.kind = COMMAND_END_TURN, .civ = civ});
    }
    match_record_standings(match);
}

void baseline_play_match(Match *match, CivSet seats)
{
    const World *world = match_world(match);
    Baseline *baselines[MAX_CIVS + 1] = {NULL};
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        baselines[civ] = seats & civ_bit(civ) ? baseline_new() : NULL;
    while (match_status(match) == MATCH_RUNNING)
        if (baselines[world->active])
            step(match, baselines[world->active]);
        else
            match_step(match);
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        if (baselines[civ])
            baseline_free(baselines[civ]);
}
