/* Measures the barbarians: how they behave, on each type of map in turn, and how dangerous they are
 * in standard games.
 * Usage: surveys/barbarians [FIRST [COUNT [danger [SKILL [MOD]]]]]. `danger` measures only that,
 * with SKILL in the player's seat. MOD is INI text. */
#include "support/barbarian_meter.h"
#include "support/fixture.h"

#include "game/score.h"

enum { EARLY_TURN = 8 };

static double percent(int32_t part, int32_t whole)
{
    return 100.0 * part / most(1, whole);
}

static void print_behaviour(const BarbarianMeter *seen)
{
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        printf("goal %s chosen: %d, %.2f%% (at least once)\n", GOAL_NAMES[goal], seen->goals[goal],
               percent(seen->goals[goal], seen->decisions));
    printf("decisions not for the highest utility: %d (0)\n", seen->outbid);
    printf("camps that appeared in sight: %d of %d (0)\n", seen->camps_seen, seen->camps);
    printf("camps that appeared past the maximum: %d (0)\n", seen->camps_over);
    printf("vacated camps manned within %d turns: %.1f%% of %d left standing (90%% or more)\n",
           RELIEF_TURNS, percent(seen->manned, seen->vacated - seen->lost),
           seen->vacated - seen->lost);
    printf("of the rest, those with a fit group still near by: %d\n", seen->neglected);
    printf("manned, counting %d lost in a race but not %d cleared at once: %.1f%%\n", seen->lost,
           seen->taken_at_once, percent(seen->manned, seen->vacated));
    printf("attacks that were bad trades: %.1f%% of %d (under 10%%)\n",
           percent(seen->bad_trades, seen->attacks), seen->attacks);
    printf("pieces that paced for %d turns: %d (0)\n", STUCK_TURNS, seen->pacing);
    printf("pieces that idled for %d turns with no reason: %d (0)\n", STUCK_TURNS, seen->idling);
}

static void print_toll(const BarbarianMeter *seen, double games)
{
    printf("blows struck in a standard game: %.1f (40 or more), against %.1f taken\n",
           seen->attacks / games, seen->blows_taken / games);
    printf("ships that fought or pillaged: %.0f%% of %d (half)\n",
           percent(seen->ships_used, seen->ships), seen->ships);
    printf("sacks of a city with walls and a garrison: %d of %d (almost none)\n",
           seen->walls_sacked, seen->sacked);
    printf("in a game: %.1f groups raised, %.1f camps cleared, %.1f hexes pillaged, %.1f civilians "
           "captured, %.1f landings\n",
           seen->spawned / games, seen->cleared / games, seen->pillaged / games,
           seen->captured / games, seen->landings / games);
    printf("in a game: %.1f strongholds, %.1f warbands, %.1f chieftains slain, %.1f ransoms, %.1f "
           "hires\n",
           seen->strongholds / games, seen->warbands / games, seen->chieftains_slain / games,
           seen->ransoms / games, seen->hires / games);
}

/* How the player's seat has fared, added up over games. */
typedef struct {
    int32_t wins, camps;
    double share; /* of all scores, in percent: it settles in far fewer games than wins do */
} Fortunes;

/* `meter` may be NULL. */
static void play_as(Fortunes *seat, const Rules *rules, const char *skill, uint64_t seed,
                    BarbarianMeter *meter)
{
    GameSetup setup = setup_default(rules, seed);
    setup.skills[0] = rules_find(rules, KIND_SKILL, skill);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    if (meter)
        match_listen(match, barbarian_meter_listener(meter));
    match_play_until(match, MAX_TURNS);
    int32_t scores = 0;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        scores += civ_score(world, civ_of(world, civ));
    seat->wins += civ_has_won(world, 0);
    seat->camps += civ_of(world, 0)->tally.camps;
    seat->share += percent(civ_score(world, civ_of(world, 0)), scores);
    match_free(match);
}

static void print_danger(uint64_t first, int32_t games, const char *skill, const char *mod)
{
    Text changes = {0};
    text_add(&changes, "%s\n[skill homebody]\nlike = %s\nexpeditions = 0%%\n", mod, skill);
    const Rules *rules = rules_with(changes.bytes);
    text_free(&changes);
    BarbarianMeter meter = {0};
    int32_t with_sack = 0;
    Fortunes usual = {0}, at_home = {0};
    for (uint64_t seed = first; seed - first < (uint64_t)games; seed++) {
        int32_t sacked = meter.sacked;
        play_as(&usual, rules, skill, seed, &meter);
        play_as(&at_home, rules, "homebody", seed, NULL);
        with_sack += meter.sacked > sacked;
        barbarian_meter_free(&meter);
    }
    print_toll(&meter, games);
    printf("games with a city sacked: %.0f%% (a third)\n", percent(with_sack, games));
    printf("wins of a %s in the player's seat: %.1f%%, and %.1f%% if it ignores the "
           "barbarians (10 points fewer)\n",
           skill, percent(usual.wins, games), percent(at_home.wins, games));
    printf("its share of the scores: %.1f%% and %.1f%%; camps that it cleared: %.1f and %.1f\n",
           usual.share / games, at_home.share / games, (double)usual.camps / games,
           (double)at_home.camps / games);
    rules_release(rules);
}

static void print_directions(uint64_t first, int32_t games)
{
    static const char *const NAMES[DIRECTIONS] = {"east", "south-east", "south-west",
                                                  "west", "north-west", "north-east"};
    int32_t shares[DIRECTIONS];
    measure_directions(first, games, shares);
    for (Direction side = 0; side < DIRECTIONS; side++)
        printf("visits %s of a lone camp: %.1f%% (12%% to 22%%)\n", NAMES[side],
               shares[side] / 10.0);
}

static void print_stuck(const World *world, const Event *decision)
{
    Point where = hex_point(world->grid, decision->at);
    fprintf(stderr, "seed %llu, turn %d: the piece on %d,%d paces or idles\n",
            (unsigned long long)world->setup.seed, decision->turn, where.x, where.y);
}

static void note_sack(void *context, const World *world, const Event *event)
{
    (void)world;
    int32_t *first = context;
    if (event->kind == EVENT_CITY_SACKED && event->other == 0 && *first == 0)
        *first = event->turn;
}

/* A player who only ends turns, among allies, so that barbarians are its only danger. */
static void print_careless(const char *who, const char *changes, uint64_t first, int32_t games)
{
    const Rules *rules = rules_with(changes);
    IdList turns = {0};
    for (int32_t i = 0; i < games; i++) {
        GameSetup setup = setup_default(rules, first + (uint64_t)i);
        setup.endless = true;
        for (CivId civ = 0; civ < setup.civs; civ++)
            setup.teams[civ] = 1;
        Match *match = match_of(rules, &setup);
        int32_t sacked = 0;
        match_set_human_controllers(match, CONTROLLER_IDLE);
        match_listen(match, (EventListener){note_sack, &sacked});
        while (!sacked && match_turns_played(match) < match_world(match)->last_turn)
            match_step(match);
        if (sacked)
            ARRAY_PUSH(turns, sacked);
        match_free(match);
    }
    id_list_sort(&turns);
    printf("an idle player %s: sacked in %d of %d games\n", who, turns.count, games);
    if (turns.count > 0)
        printf("median turn of its first sack: %d\n", turns.items[turns.count / 2]);
    ARRAY_FREE(turns);
    rules_release(rules);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200, early = 0;
    print_danger(first, games, argc > 4 ? argv[4] : "master", argc > 5 ? argv[5] : "");
    if (argc > 3)
        return 0;
    const Rules *rules = rules_with("");
    BarbarianMeter meter = {0};
    for (int32_t i = 0; i < games; i++) {
        GameSetup setup = setup_default(rules, first + (uint64_t)i);
        setup.map = i % rules->map_types.count;
        Fixture *game = fixture_of(rules, &setup);
        int32_t stuck = meter.pacing + meter.idling;
        match_listen(game->match, barbarian_meter_listener(&meter));
        match_play_until(game->match, MAX_TURNS);
        early += meter.first_sight > 0 && meter.first_sight <= EARLY_TURN;
        if (meter.pacing + meter.idling > stuck)
            print_stuck(game->world, &meter.stuck);
        barbarian_meter_free(&meter);
        fixture_free(game);
    }
    print_behaviour(&meter);
    printf("games with an enemy in the player's sight by turn %d: %.0f%% (most)\n", EARLY_TURN,
           percent(early, games));
    print_careless("with its garrison", "", first, divide_up(games, 4));
    print_careless("with no soldiers", "[start]\nunits = worker\nbuildings = tannery\n", first,
                   divide_up(games, 4));
    print_directions(first, games);
    rules_release(rules);
    return 0;
}
