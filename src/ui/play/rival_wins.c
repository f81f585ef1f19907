#include "ui/play/rival_wins.h"

enum { NEARLY = 80, ALL_BUT = 92 }; /* percent of what a victory needs */
/* In turns: enough to answer a claim; how early to speak of a date; and the last call. */
enum { FAIR_NOTICE = 10, HORIZON = 15, LAST_CALL = 3 };

static RivalWin claim_of(const World *world, const Threat *claim)
{
    const Civ *rival = civ_of(world, claim->civ);
    WinStage stage = !claim->arrived           ? WIN_RISING
                     : claim->stalled          ? WIN_PAUSED
                     : claim->away < LAST_CALL ? WIN_IMMINENT
                                               : WIN_COUNTING;
    return (RivalWin){claim->civ, claimed_victory(world, rival), stage,
                      claim->stalled ? NUMBER_LIMIT : expected_win_turn(world, rival)};
}

/* For a victory that the rival has not claimed. False if it is not worth a word. */
static bool judge_prospect(const Knowledge *known, RivalWin *win)
{
    const World *world = &known->world;
    const VictoryRule *rule = &world->rules->victories.items[win->victory];
    VictoryProgress progress =
        known->victories.items[win->civ * world->rules->victories.count + win->victory];
    if (rule->when == WON_AT_LAST_TURN) {
        win->stage = progress_percent(&progress) == 100 ? WIN_NEAR : WIN_AFAR;
        win->turn = world->last_turn;
        return world->last_turn - world->turn < HORIZON && progress_percent(&progress) >= ALL_BUT;
    }
    int32_t percent = progress_percent(&progress);
    int32_t start = most(world->turn, victory_first_turn(world, win->victory, &progress));
    int32_t turns = victory_turns(rule, &progress);
    win->turn = start + turns;
    win->stage = turns < FAIR_NOTICE && percent >= ALL_BUT && start - world->turn < HORIZON
                     ? WIN_NEAR
                     : WIN_AFAR;
    NeedProgress stages = progress.needs[NEED_WONDER];
    if (stages.has > 0 && stages.has == stages.wanted - 1)
        win->stage = WIN_STAGE_SHORT;
    return (percent >= NEARLY || win->stage == WIN_STAGE_SHORT) && win->turn <= world->last_turn;
}

static int32_t rank_of(const RivalWin *win)
{
    return win->stage >= WIN_COUNTING ? 0 : win->stage >= WIN_NEAR ? 1 : 2;
}

static void add_in_order(RivalWinList *wins, RivalWin win)
{
    int32_t place = 0;
    EACH (const RivalWin, other, *wins)
        place += rank_of(other) != rank_of(&win) ? rank_of(other) < rank_of(&win)
                                                 : other->turn <= win.turn;
    ARRAY_INSERT(*wins, place, win);
}

void rival_wins_find(RivalWinList *wins, const Knowledge *known, const ThreatList *threats,
                     CivId viewer)
{
    const World *world = &known->world;
    wins->count = 0;
    EACH (const Threat, threat, *threats)
        if (threat->kind == THREAT_CLAIM)
            add_in_order(wins, claim_of(world, threat));
    for (VictoryId id = 0; id < world->rules->victories.count && victories_apply(world); id++)
        for (CivId civ = 0; civ < barbarians_of(world); civ++) {
            RivalWin win = {civ, id};
            if (are_enemies(world, viewer, civ) && victory_is_open(world, id, civ) &&
                claimed_victory(world, civ_of(world, civ)) != id && judge_prospect(known, &win))
                add_in_order(wins, win);
        }
}
