/* surveys/targets [FIRST [COUNT [MOD]]]: whether the list of targets tells the truth. At several
 * turns of runs that the AI plays, a person takes the seat, sends the advised party at one target
 * and then only ends turns. Each target is tried in a copy of its own. */
#include "game/military/attack_conditions.h"
#include "match/match.h"
#include "support/fixture.h"
#include "support/late_game.h"
#include "view/raid_preview.h"

enum { PLAYER = 0, PRIZES = PRIZE_RUIN + 1, MOST_TURNS = 30, LEAST_TAKEN = 75 };

typedef struct {
    int32_t tried, taken, forestalled, sent, lost;
    IdList lateness; /* of each that was taken, against the turn that the list gave */
} Tally;

typedef struct {
    Target target;
    int32_t wave, taken_turn, soldiers_left;
    bool forestalled;
} Trial;

static bool wins_prize(const Event *event, PrizeKind kind)
{
    static const EventKind WINS[PRIZES] = {[PRIZE_CITY] = EVENT_CITY_TAKEN,
                                           [PRIZE_EXTRACTOR] = EVENT_PILLAGED,
                                           [PRIZE_TOWER] = EVENT_TOWER_TAKEN,
                                           [PRIZE_CAMP] = EVENT_CAMP_CLEARED,
                                           [PRIZE_RUIN] = EVENT_RUIN_EXPLORED};
    return event->kind == WINS[kind];
}

static void hear(void *context, const World *world, const Event *event)
{
    Trial *trial = context;
    if (!wins_prize(event, trial->target.kind) || event->at != trial->target.hex ||
        trial->taken_turn)
        return;
    if (event->civ == PLAYER)
        trial->taken_turn = world->turn;
    else
        trial->forestalled = true;
}

/* What the person last saw may be gone under the fog. */
static bool is_gone(const World *world, const Target *target)
{
    const Tile *tile = tile_at(world, target->hex);
    return target->kind == PRIZE_EXTRACTOR
               ? raid_preview(world, PLAYER, target->hex).gear == GEAR_NONE
           : target->kind == PRIZE_CAMP ? tile->site != SITE_CAMP
                                        : target->kind == PRIZE_RUIN && tile->site != SITE_RUIN;
}

static void try_target(const Match *start, const Target *target, Tally *tally)
{
    Match *match = match_copy(start);
    Person *person = match_person(match, PLAYER);
    const World *world = match_world(match);
    const Civ *civ = civ_of(world, PLAYER);
    Trial trial = {*target, .forestalled = is_gone(world, target)};
    int32_t began = world->turn, waves = civ->waves.count;
    match_listen(match, (EventListener){hear, &trial});
    person_command(person,
                   (Command){COMMAND_LAUNCH, .hex = target->hex, .amount = target->party.soldiers});
    trial.wave = civ->waves.count > waves ? civ->waves.items[waves].serial : 0;
    trial.soldiers_left = target->party.soldiers;
    while (civ_wave(civ, trial.wave) && !trial.taken_turn && world->turn < began + MOST_TURNS &&
           person_has_turn(person)) {
        person_command(person, (Command){COMMAND_END_TURN});
        match_play_until(match, world->last_turn);
        if (civ_wave(civ, trial.wave))
            trial.soldiers_left = wave_groups(world, civ, trial.wave, NULL);
    }
    tally->tried++;
    tally->taken += trial.taken_turn > 0;
    tally->forestalled += trial.forestalled && !trial.taken_turn;
    tally->sent += target->party.soldiers;
    tally->lost += most(0, target->party.soldiers - trial.soldiers_left);
    if (trial.taken_turn)
        ARRAY_PUSH(tally->lateness, trial.taken_turn - began - target->party.turns);
    match_free(match);
}

/* Returns whether any was within reach. */
static bool try_targets(const Match *played, Tally tallies[PRIZES][ODDS_POOR + 1])
{
    Match *match = match_copy(played);
    match_set_controller(match, PLAYER, CONTROLLER_PERSON);
    match_play_until(match, match_world(match)->last_turn);
    Person *person = match_person(match, PLAYER);
    TargetList targets = {0};
    person_command(person, (Command){COMMAND_PLAN, .hex = NONE});
    person_command(person, (Command){COMMAND_POSTS});
    person_advise_targets(person, &targets);
    bool any = false;
    EACH (const Target, target, targets) {
        any |= target->in_reach;
        if (target->party.groups > 0 &&
            target->party.turns <= match_world(match)->rules->tactics.party_turns)
            try_target(match, target, &tallies[target->kind][target->odds]);
    }
    ARRAY_FREE(targets);
    match_free(match);
    return any;
}

int main(int argc, char **argv)
{
    static const int32_t TURNS[] = {12, 25, 40, 55, 70, 85};
    static const char *const KIND_NAMES[PRIZES] = {"city", "extractor", "tower", "camp", "ruin"};
    static const char *const ODDS_NAMES[] = {"good", "even", "poor"};
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t count = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 100;
    const Rules *rules = rules_with(argc > 3 ? argv[3] : "");
    Tally tallies[PRIZES][ODDS_POOR + 1] = {0};
    int32_t moments = 0, offered = 0, good = 0, taken = 0;
    for (int32_t i = 0; i < count; i++) {
        GameSetup setup = setup_default(rules, first + i);
        Match *match = match_of(rules, &setup);
        for (int32_t at = 0; at < COUNT_OF(TURNS); at++)
            if (match_play_until(match, TURNS[at]) != MATCH_OVER) {
                moments++;
                offered += try_targets(match, tallies);
            }
        match_free(match);
    }
    for (PrizeKind kind = 0; kind <= PRIZE_RUIN; kind++)
        for (Odds odds = 0; odds <= ODDS_POOR; odds++) {
            Tally *tally = &tallies[kind][odds];
            int32_t open = tally->tried - tally->forestalled;
            good += odds == ODDS_GOOD ? open : 0;
            taken += odds == ODDS_GOOD ? tally->taken : 0;
            if (tally->taken > 0)
                printf("%-9s %s: %d%% of %d taken, and %d went to another first; %d%% of %d "
                       "soldiers lost; median %+d turns\n",
                       KIND_NAMES[kind], ODDS_NAMES[odds], 100 * tally->taken / open, open,
                       tally->forestalled, 100 * tally->lost / tally->sent,
                       tally->sent / tally->tried, percentile(&tally->lateness, 50));
            ARRAY_FREE(tally->lateness);
        }
    printf("a target was within reach at %d%% of %d moments\n", 100 * offered / most(1, moments),
           moments);
    printf("parties with good odds took %d%% of %d (%d%% or more)\n", 100 * taken / most(1, good),
           good, LEAST_TAKEN);
    rules_release(rules);
    return 100 * taken < LEAST_TAKEN * good;
}
