#include "baseline.h"

#include "strategy_rival.h"

struct Baseline {
    Turn turn;
    RivalMind mind;
};

Baseline *baseline_new(void)
{
    return NEW(Baseline, 1);
}

void baseline_free(Baseline *baseline)
{
    old_turn_free(&baseline->turn);
    old_rival_mind_free(&baseline->mind);
    free(baseline);
}

void baseline_play(Baseline *baseline, Player *player, const World *world)
{
    old_turn_open(&baseline->turn, player, world, world->active);
    old_rival_play_realm(&baseline->turn, &baseline->mind);
}
