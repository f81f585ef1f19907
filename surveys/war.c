/* How wars and games end, over many generated games.
 * Usage: surveys/war [FIRST [COUNT [HUMANS [MOD]]]], where MOD is INI text to try over the shipped
 * data. With a human seat, the AI plays it at the difficulty's `player_skill`.
 *
 * The leader is the living realm with the best score as a turn ends. The lead changes late if the
 * leader is another at some turn of the last quarter of the turns that were played. Gold unspent is
 * a living realm's gold at the end, over its cities' income in a turn. */
#include "game/score.h"
#include "support/fixture.h"

#include <stdio.h>

enum { STAGE = 30, STAGES = 4, EARLY_TURN = 40 };

typedef struct {
    int64_t realms, cities, soldiers, groups, gold, techs;
} Stage;

typedef struct {
    int32_t events[EVENT_COUNT];
    int32_t changed_hands, early_leader_won, late_changes, turns, whole_trees;
    int32_t endings[MAX_VICTORIES + 1], seat_wins[MAX_VICTORIES + 1]; /* by VictoryId + 1 */
    IdList unspent, techs; /* by realm: tenths of turns, and percent */
    Stage stages[STAGES];
} Ledger;

static void hear(void *context, const World *world, const Event *event)
{
    Ledger *ledger = context;
    ledger->events[event->kind]++;
    /* The rest of a realm goes with its capital. */
    if (event->kind == EVENT_CITY_TAKEN)
        ledger->changed_hands +=
            1 + (event->amount ? civ_of(world, event->other)->facts.cities.count : 0);
}

static void note_stage(Stage *stage, const World *world)
{
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        if (!civ->alive)
            continue;
        stage->realms++;
        stage->cities += civ->facts.cities.count;
        stage->soldiers += civ_soldiers(world, civ);
        EACH_PIECE_OF (piece, world, civ)
            stage->groups += unit_of(world, piece)->role == ROLE_SOLDIER;
        stage->gold += civ->gold;
        stage->techs += civ->techs.count;
    }
}

static void note_ending(Ledger *ledger, const World *world, const IdList *leaders)
{
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        if (!civ->alive)
            continue;
        ARRAY_PUSH(ledger->unspent, 10 * civ->gold / most(1, civ_income(world, civ, GOLD)));
        ARRAY_PUSH(ledger->techs, 100 * civ->techs.count / most(1, world->rules->techs.count));
        ledger->whole_trees += civ->techs.count == world->rules->techs.count;
    }
    bool changed = false;
    for (int32_t i = most(1, leaders->count * 3 / 4); i < leaders->count; i++)
        changed |= leaders->items[i] != leaders->items[i - 1];
    CivId early = leaders->items ? leaders->items[least(EARLY_TURN, leaders->count) - 1] : NONE;
    ledger->late_changes += changed;
    ledger->early_leader_won += early != NONE && civ_has_won(world, early);
    ledger->endings[world->outcome.victory + 1]++;
    ledger->seat_wins[world->outcome.victory + 1] += civ_has_won(world, 0);
    ledger->turns += world->turn;
}

/* A game that the human seat loses is played out. */
static void survey_game(Ledger *ledger, const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    const World *world = match_world(match);
    IdList leaders = {0};
    match_listen(match, (EventListener){hear, ledger});
    while (!world->outcome.over || !match_command(match, &(Command){.kind = COMMAND_PLAY_ON})) {
        int32_t turn = world->turn;
        match_play_until(match, turn);
        ARRAY_PUSH(leaders, leader_among(world, EVERYONE));
        if (turn % STAGE == 0 && turn <= STAGE * STAGES)
            note_stage(&ledger->stages[turn / STAGE - 1], world);
    }
    note_ending(ledger, world, &leaders);
    ARRAY_FREE(leaders);
    match_free(match);
}

static double ratio(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

/* Frees the list. */
static int32_t median(IdList *values)
{
    id_list_sort(values);
    int32_t middle = values->items[values->count / 2];
    ARRAY_FREE(*values);
    return middle;
}

static void print_ledger(Ledger *ledger, const Rules *rules, int32_t games)
{
    static const EventKind COUNTED[] = {
        EVENT_ATTACK_LAUNCHED, EVENT_CITY_TAKEN, EVENT_CIV_ELIMINATED, EVENT_TOWER_TAKEN,
        EVENT_WONDER_BEGUN,    EVENT_CLAIM_MADE, EVENT_TRUCE_MADE};
    printf("a game: %.0f turns, %.1f cities change hands;", ratio(ledger->turns, games),
           ratio(ledger->changed_hands, games));
    for (int32_t i = 0; i < COUNT_OF(COUNTED); i++)
        printf(" %.1f %s", ratio(ledger->events[COUNTED[i]], games), EVENT_NAMES[COUNTED[i]]);
    printf("\nendings, %% (and the first seat's wins):");
    for (VictoryId id = NONE; id < rules->victories.count; id++)
        if (ledger->endings[id + 1] > 0)
            printf(" %s %.1f (%.1f)", id == NONE ? "none" : rules_id(rules, KIND_VICTORY, id),
                   100 * ratio(ledger->endings[id + 1], games),
                   100 * ratio(ledger->seat_wins[id + 1], games));
    printf("\nthe leader at turn %d wins %.1f%%; the lead changes late in %.1f%%\n", EARLY_TURN,
           100 * ratio(ledger->early_leader_won, games), 100 * ratio(ledger->late_changes, games));
    int32_t realms = ledger->techs.count;
    printf("the median realm ends with %.1f turns' income", median(&ledger->unspent) / 10.0);
    printf(" and %d%% of the techs; %.1f%% of realms know them all\n", median(&ledger->techs),
           100 * ratio(ledger->whole_trees, realms));
    for (int32_t i = 0; i < STAGES; i++) {
        const Stage *stage = &ledger->stages[i];
        printf("turn %d: %.1f cities, %.0f soldiers in %.1f groups, %.0f gold, %.0f techs\n",
               (i + 1) * STAGE, ratio(stage->cities, stage->realms),
               ratio(stage->soldiers, stage->realms), ratio(stage->groups, stage->realms),
               ratio(stage->gold, stage->realms), ratio(stage->techs, stage->realms));
    }
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    const Rules *rules = rules_with(argc > 4 ? argv[4] : "");
    Ledger ledger = {0};
    for (int32_t i = 0; i < games; i++) {
        GameSetup setup = setup_default(rules, first + (uint64_t)i);
        setup.humans = argc > 3 && strtol(argv[3], NULL, 10) > 0;
        survey_game(&ledger, rules, &setup);
    }
    print_ledger(&ledger, rules, games);
    rules_release(rules);
    return 0;
}
