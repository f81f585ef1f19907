/* Truces, tribute and idle gold over many standard games, and what a person gains by abusing them.
 * Usage: surveys/truces [FIRST [COUNT [HABIT [MOD]]]]. With the habit `none` no seat is human.
 * Otherwise the AI plays one human seat, which is `plain`, or also keeps all its gold to buy every
 * truce that it can (`chain`), or demands tribute whenever it may (`extort`). MOD is INI text. */
#include "support/fixture.h"
#include "support/late_game.h"

#include "game/score.h"
#include "world/primitive_edits.h"

#include <stdio.h>
#include <string.h>

enum { DEMAND = 40, FEWEST_TRUCES = 2, MOST_TRUCES = 6 };

typedef struct {
    int32_t events[EVENT_COUNT], motives[MOTIVE_COUNT];
    int32_t in_range, tributes, tribute, demands, hired, wins;
    int32_t seat_truces, seat_paid, seat_taken, seat_waves, seat_turns, seat_peace;
    IdList unspent; /* tenths of a turn's income, for each realm that is left at the end */
} Tally;

static void hear(void *context, const World *world, const Event *event)
{
    Tally *tally = context;
    tally->events[event->kind]++;
    tally->demands += event->kind == EVENT_TRUCE_OFFERED && event->amount < 0;
    tally->hired += event->kind == EVENT_MERCENARIES_HIRED ? event->actor.soldiers : 0;
    tally->seat_waves += event->kind == EVENT_ATTACK_LAUNCHED && event->other == 0;
    if (event->kind == EVENT_TURN_BEGAN && event->civ == 0) {
        tally->seat_turns++;
        tally->seat_peace += (living_civs(world) & ~civ_of(world, 0)->facts.truces) == civ_bit(0);
    }
    if (event->kind != EVENT_TRUCE_MADE)
        return;
    tally->motives[event->subject]++;
    tally->tributes += event->amount > 0;
    tally->tribute += event->amount;
    tally->seat_truces += event->civ == 0 || event->other == 0;
    tally->seat_paid += event->civ == 0 ? event->amount : 0;
    tally->seat_taken += event->other == 0 ? event->amount : 0;
}

static void play_seat(Match *match, bool chains)
{
    World *world = (World *)match_world(match);
    match_set_controller(match, 0, CONTROLLER_PERSON);
    match_step(match);
    for (CivId other = 1; other < barbarians_of(world); other++)
        match_command(match, &(Command){chains ? COMMAND_ACCEPT_TRUCE : COMMAND_OFFER_TRUCE, 0,
                                        .subject = other, .amount = -DEMAND});
    match_set_controller(match, 0, CONTROLLER_AI);
    int32_t kept = chains ? most(0, civ_of(world, 0)->gold - world->rules->autobuild.hoard / 2) : 0;
    edit_civ(world, 0)->gold -= kept;
    if (world->begun)
        match_step(match);
    edit_civ(world, 0)->gold += kept;
}

static void survey_game(Tally *tally, const Rules *rules, const GameSetup *setup, const char *habit)
{
    Match *match = match_of(rules, setup);
    const World *world = match_world(match);
    bool chains = strcmp(habit, "chain") == 0, abuses = chains || strcmp(habit, "extort") == 0;
    match_listen(match, (EventListener){hear, tally});
    while (match_status(match) == MATCH_RUNNING)
        if (abuses && world->active == 0)
            play_seat(match, chains);
        else
            match_step(match);
    tally->in_range += world->truces.count >= FEWEST_TRUCES && world->truces.count <= MOST_TRUCES;
    tally->wins += civ_has_won(world, 0);
    EACH (const Civ, civ, world->civs)
        if (civ->alive && civ->facts.cities.count > 0)
            ARRAY_PUSH(tally->unspent, civ->gold * 10 / most(1, civ_income(world, civ, GOLD)));
    match_free(match);
}

static void print_tally(Tally *tally, double games)
{
    const int32_t *events = tally->events;
    printf("a game: %.1f truces, %.1f broken; %.1f offers and %.1f demands; 2-6 truces in %.0f%%\n",
           events[EVENT_TRUCE_MADE] / games, events[EVENT_TRUCE_BROKEN] / games,
           (events[EVENT_TRUCE_OFFERED] - tally->demands) / games, tally->demands / games,
           100 * tally->in_range / games);
    printf("  %.1f with tribute, of %d gold on average; made for:", tally->tributes / games,
           tally->tribute / most(1, tally->tributes));
    for (Motive motive = 0; motive < MOTIVE_COUNT; motive++)
        if (tally->motives[motive])
            printf(" %s %.1f", MOTIVE_NAMES[motive], tally->motives[motive] / games);
    printf("\n  %.0f soldiers hired and %.0f equipped; %.1f cities taken\n", tally->hired / games,
           events[EVENT_SOLDIER_EQUIPPED] / games, events[EVENT_CITY_TAKEN] / games);
    printf("unspent at the end: the median realm %.1f turns' income, the ninth in ten %.1f\n",
           percentile(&tally->unspent, 50) / 10.0, percentile(&tally->unspent, 90) / 10.0);
    printf("first seat: wins %.0f%%; %.1f truces, paid %.0f and took %.0f gold; met %.1f waves; "
           "at peace with all for %.1f%% of its turns\n",
           100 * tally->wins / games, tally->seat_truces / games, tally->seat_paid / games,
           tally->seat_taken / games, tally->seat_waves / games,
           100.0 * tally->seat_peace / tally->seat_turns);
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with(argc > 4 ? argv[4] : "");
    const char *habit = argc > 3 ? argv[3] : "none";
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    setup.humans = strcmp(habit, "none") != 0;
    Tally tally = {0};
    for (int32_t game = 0; game < games; game++, setup.seed++)
        survey_game(&tally, rules, &setup, habit);
    print_tally(&tally, games);
    ARRAY_FREE(tally.unspent);
    rules_release(rules);
    return 0;
}
