/* The ledger of war over many standard games: where soldiers come from and go, what waves and raids
 * achieve, and how games end. Usage: surveys/war [FIRST [COUNT [HUMANS [MOD]]]], where MOD is INI
 * text to try over the shipped data. */
#include "game/score.h"
#include "support/fixture.h"

#include <stdio.h>

enum { STAGE = 30, STAGES = 4 };

typedef struct {
    int64_t realms, cities, soldiers, gold, gear, techs;
} Stage;

typedef struct {
    int32_t waves, wave_kills, wave_losses, burnt, taken, fallen, disbanded, slain, equipped;
    int32_t seat_waves,
        seat_losses; /* the waves sent at the first seat, and the cities that it lost */
    int32_t endings[VICTORY_COUNT], seat_wins[VICTORY_COUNT], turns;
    Stage stages[STAGES];
} Ledger;

static bool is_of_a_wave(const World *world, const EventActor *actor)
{
    EACH_ID (id, civ_of(world, actor->civ)->facts.pieces)
        if (actor->unit != NONE && piece_of(world, id)->tag.serial == actor->tag.serial)
            return piece_of(world, id)->wave != 0;
    /* One that died abroad. */
    return false;
}

static void note_fight(Ledger *ledger, const World *world, const Event *event)
{
    const EventActor *sides[] = {&event->actor, &event->target};
    int32_t lost[2];
    for (int32_t i = 0; i < 2; i++)
        lost[i] = sides[i]->unit == NONE ? 0 : sides[i]->lost;
    for (int32_t i = 0; i < 2; i++) {
        if (sides[i]->civ == barbarians_of(world))
            continue;
        ledger->slain += lost[i];
        bool died_abroad = sides[i]->unit != NONE && lost[i] == sides[i]->soldiers &&
                           tile_at(world, event->at)->owner == sides[1 - i]->civ;
        if (sides[1 - i]->civ != barbarians_of(world) &&
            (died_abroad || is_of_a_wave(world, sides[i]))) {
            ledger->wave_losses += lost[i];
            ledger->wave_kills += lost[1 - i];
        }
    }
}

static bool gives_gear(const World *world, Hex hex)
{
    Supply supply = tile_supply(world->rules, *tile_at(world, hex));
    return supply == SUPPLY_IRON || supply == SUPPLY_HIDES;
}

static void hear(void *context, const World *world, const Event *event)
{
    Ledger *ledger = context;
    if (event->kind == EVENT_COMBAT)
        note_fight(ledger, world, event);
    ledger->waves += event->kind == EVENT_ATTACK_LAUNCHED;
    ledger->seat_waves += event->kind == EVENT_ATTACK_LAUNCHED && event->other == 0;
    ledger->seat_losses += event->kind == EVENT_CITY_TAKEN && event->other == 0;
    ledger->taken += event->kind == EVENT_CITY_TAKEN;
    ledger->fallen += event->kind == EVENT_CIV_ELIMINATED;
    ledger->equipped += event->kind == EVENT_SOLDIER_EQUIPPED;
    if (event->kind == EVENT_DISBANDED)
        ledger->disbanded += event->actor.soldiers;
    ledger->burnt +=
        event->kind == EVENT_PILLAGED && event->subject != NONE && gives_gear(world, event->at);
}

static void note_realm(Stage *stage, const World *world, const Civ *civ)
{
    stage->realms++;
    stage->cities += civ->facts.cities.count;
    stage->soldiers += civ_soldiers(world, civ);
    stage->gold += civ->gold;
    stage->gear += (civ->gear[GEAR_IRON] + civ->gear[GEAR_LEATHER]) / 100;
    stage->techs += civ->techs.count;
}

static void survey_game(Ledger *ledger, const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    const World *world = match_world(match);
    match_listen(match, (EventListener){hear, ledger});
    for (int32_t stage = 0; stage < STAGES && !world->outcome.over; stage++) {
        match_play_until(match, (stage + 1) * STAGE);
        for (CivId id = 0; id < barbarians_of(world); id++)
            if (civ_of(world, id)->alive && world->turn >= (stage + 1) * STAGE)
                note_realm(&ledger->stages[stage], world, civ_of(world, id));
    }
    ledger->endings[world->outcome.victory]++;
    ledger->seat_wins[world->outcome.victory] += setup->humans > 0 && civ_has_won(world, 0);
    ledger->turns += world->turn;
    match_free(match);
}

static double ratio(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static void print_ledger(const Ledger *ledger, int32_t games)
{
    printf("a game: %.0f turns, %.0f soldiers equipped, %.0f slain, %.0f disbanded; %.1f waves, "
           "%.1f extractors burnt, %.1f cities taken, %.2f realms fallen\n",
           ratio(ledger->turns, games), ratio(ledger->equipped, games), ratio(ledger->slain, games),
           ratio(ledger->disbanded, games), ratio(ledger->waves, games),
           ratio(ledger->burnt, games), ratio(ledger->taken, games), ratio(ledger->fallen, games));
    printf("waves kill %.2f for each loss\n", ratio(ledger->wave_kills, ledger->wave_losses));
    for (int32_t i = 0; i < STAGES; i++) {
        const Stage *stage = &ledger->stages[i];
        printf("turn %3d: %.1f cities, %.0f soldiers, %.0f gear, %.0f gold, %.0f techs\n",
               (i + 1) * STAGE, ratio(stage->cities, stage->realms),
               ratio(stage->soldiers, stage->realms), ratio(stage->gear, stage->realms),
               ratio(stage->gold, stage->realms), ratio(stage->techs, stage->realms));
    }
    printf("the first seat faces %.1f waves and loses %.1f cities\n",
           ratio(ledger->seat_waves, games), ratio(ledger->seat_losses, games));
    printf("endings (the human seat's wins):");
    for (Victory victory = 0; victory < VICTORY_COUNT; victory++)
        if (ledger->endings[victory])
            printf(" %s %d (%d)", VICTORY_NAMES[victory], ledger->endings[victory],
                   ledger->seat_wins[victory]);
    printf("\n");
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with(argc > 4 ? argv[4] : "");
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    setup.humans = argc > 3 ? (int32_t)strtol(argv[3], NULL, 10) : 0;
    Ledger ledger = {0};
    for (int32_t game = 0; game < games; game++, setup.seed++)
        survey_game(&ledger, rules, &setup);
    print_ledger(&ledger, games);
    rules_release(rules);
    return ledger.equipped == 0;
}
