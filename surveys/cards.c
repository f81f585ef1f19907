/* Events and ambitions over many standard runs: how many the player's seat gets, how many cards its
 * turns open with, and how the AI answers and fares in every seat.
 * Usage: surveys/cards [FIRST [COUNT [MOD]]]. MOD is INI text. */
#include "support/fixture.h"

#include <stdio.h>

typedef struct {
    int32_t events, drafts, taken, met, turns, crowded; /* of the player's seat */
    int32_t raised[MAX_CARDS];
    int32_t fates[MAX_CARDS][OBJECTIVE_CANCELLED + 1];
    int32_t *fired; /* by [trigger] */
} Tally;

static void hear(void *context, const World *world, const Event *event)
{
    (void)world;
    Tally *tally = context;
    if (event->kind == EVENT_TRIGGER_FIRED)
        tally->fired[event->subject]++;
    if (event->kind == EVENT_DILEMMA_RAISED)
        tally->raised[event->subject]++;
    tally->drafts += event->kind == EVENT_RELIC_CHOSEN && event->civ == 0;
}

/* The seat is a person's for its upkeep, so that its turn can be seen as it opens. */
static void play_seat(Tally *tally, Match *match)
{
    const World *world = match_world(match);
    match_set_controller(match, 0, CONTROLLER_PERSON);
    match_step(match);
    tally->turns++;
    tally->crowded += cards_waiting(world, 0) > 1;
    match_set_controller(match, 0, CONTROLLER_AI);
    if (world->begun)
        match_step(match);
}

static void survey_game(Tally *tally, const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    const World *world = match_world(match);
    match_listen(match, (EventListener){hear, tally});
    while (match_status(match) == MATCH_RUNNING)
        if (world->active == 0)
            play_seat(tally, match);
        else
            match_step(match);
    const Cards *own = &civ_of(world, 0)->cards;
    tally->events += own->dilemmas.count;
    tally->taken += own->ambitions.count;
    tally->met += ambitions_met(own);
    EACH (const Civ, civ, world->civs)
        EACH (const Ambition, ambition, civ->cards.ambitions)
            tally->fates[ambition->rule][ambition->progress.status]++;
    match_free(match);
}

static void print_dilemmas(const Tally *tally, const Rules *rules)
{
    int32_t unseen = 0, one_sided = 0;
    for (DilemmaId id = 0; id < rules->dilemmas.count; id++) {
        int32_t raised = tally->raised[id], commonest = 0;
        printf("%-14s %4d:", rules_id(rules, KIND_EVENT, id), raised);
        EACH_ID (answer, rules->dilemmas.items[id].choice) {
            printf(" %3d%%", 100 * tally->fired[answer] / most(1, raised));
            commonest = most(commonest, tally->fired[answer]);
        }
        printf("\n");
        unseen += raised == 0;
        one_sided += commonest * 10 > raised * 9;
    }
    printf("of %d events, %d never came and %d got one answer over nine times in ten\n\n",
           rules->dilemmas.count, unseen, one_sided);
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with(argc > 3 ? argv[3] : "");
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    Tally tally = {.fired = NEW(int32_t, rules->triggers.count)};
    for (int32_t game = 0; game < games; game++, setup.seed++)
        survey_game(&tally, rules, &setup);
    print_dilemmas(&tally, rules);
    for (AmbitionId id = 0; id < rules->ambitions.count; id++)
        printf("%-22s %3d met, %3d failed, %3d lost to another\n",
               rules_id(rules, KIND_AMBITION, id), tally.fates[id][OBJECTIVE_MET],
               tally.fates[id][OBJECTIVE_FAILED], tally.fates[id][OBJECTIVE_CANCELLED]);
    printf(
        "\nthe player's seat, a run: %.1f events, %.1f drafts, %.1f ambitions taken and %.1f met\n",
        (double)tally.events / games, (double)tally.drafts / games, (double)tally.taken / games,
        (double)tally.met / games);
    printf("%d of its %d turns opened with more than one card\n", tally.crowded, tally.turns);
    free(tally.fired);
    rules_release(rules);
    return 0;
}
