/* What a raid costs, against the same game without it, and how near its preview comes. In each
 * standard game, at several turns, a copy is played in which the first seat has burnt a
 * rival's best extractor. Usage: surveys/raids [FIRST [COUNT [MOD]]], where MOD is INI text to try
 * over the shipped data. */
#include "game/economy/gear_chain.h"
#include "game/upkeep_steps.h"
#include "support/fixture.h"
#include "support/recruit_meter.h"
#include "view/raid_preview.h"

#include <stdio.h>

enum { RAIDER = 0, SHADOW = 15, RECOVERY = 30, PASTURE_TURN = 20 };
static const int32_t RAID_TURNS[] = {30, 50, 70};

/* What a victim did in the turns after a raid, or in the same turns without one. */
typedef struct {
    CivId victim;
    int32_t strength, soldiers[GEAR_COUNT];
    int32_t reported; /* to the raider */
    Hex hex;
    bool alive;
    bool burnt_later; /* by someone else */
} Aftermath;

/* Some count of a raid's cost in soldiers, against the truth. */
typedef struct {
    int32_t raids, close;
    int64_t told, truth;
} Accuracy;

typedef struct {
    int64_t strength[GEAR_COUNT][2]; /* by the gear burnt; without the raid, and with it */
    int32_t raids[GEAR_COUNT];
    Accuracy informed, undisturbed, ignorant, reports;
    int32_t pastures, fallen[2], recovered;
} Survey;

static void hear(void *context, const World *world, const Event *event)
{
    Aftermath *after = context;
    after->burnt_later |= event->kind == EVENT_PILLAGED && event->at == after->hex;
    if (event->kind == EVENT_RAID_COUNTED && event->at == after->hex && after->reported == NONE)
        after->reported = event->amount;
    if (event->kind != EVENT_SOLDIER_EQUIPPED || event->civ != after->victim)
        return;
    after->strength += world->rules->units.items[event->actor.unit].strength;
    after->soldiers[event->subject]++;
}

/* The working extractor of a gear, or of either, that gives most; NONE if there is none. */
static Hex best_extractor(const World *world, CivId id, Gear wanted)
{
    Hex best = NONE;
    Centi top = 0;
    EACH_ID (city, civ_of(world, id)->facts.cities)
        EACH_ID (hex, city_of(world, city)->facts.supplies) {
            Gear gear = extracted_gear(world->rules, *tile_at(world, hex));
            if (gear == GEAR_NONE || (wanted != GEAR_NONE && gear != wanted) ||
                tile_at(world, hex)->pillaged)
                continue;
            Centi flow = extractor_flow(world, city_of(world, city), hex, gear);
            best = flow > top ? hex : best;
            top = most(top, flow);
        }
    return best;
}

/* As a full group would, which then vanishes, so that nothing else differs. */
static void burn(World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    tile.pillaged = true;
    tile_change(world, hex, tile);
    start_raid(world, RAIDER, hex, unit_full_size(world, RAIDER, 0));
}

static Aftermath play_on(const Match *match, Hex hex, bool burnt, int32_t turns)
{
    Match *copy = match_copy(match);
    World *world = (World *)match_world(copy);
    Aftermath after = {tile_at(world, hex)->owner, .reported = NONE, .hex = hex};
    if (burnt)
        burn(world, hex);
    match_listen(copy, (EventListener){hear, &after});
    match_play_until(copy, world->turn + turns - 1);
    Aftermath counted = after;
    match_play_until(copy, world->turn + 1);
    counted.reported = after.reported;
    counted.alive = civ_of(world, after.victim)->alive;
    match_free(copy);
    return counted;
}

/* With the victim's land and the ring around it explored, or else only the hex itself. */
static RaidPreview preview_of(const Match *match, Hex target, bool informed)
{
    Match *copy = match_copy(match);
    World *world = (World *)match_world(copy);
    hex_reveal(world, target, RAIDER);
    for (Hex hex = 0; informed && hex < world->tiles.count; hex++)
        if (tile_at(world, hex)->owner == tile_at(world, target)->owner)
            EACH_WITHIN (near, world->grid, hex, 1)
                hex_reveal(world, near, RAIDER);
    View view = {0};
    view_build(&view, world, RAIDER);
    /* A raider stands on the hex, and so sees what is left in it. */
    view.world.plots.items[target].deposit = world->plots.items[target].deposit;
    RaidPreview preview = raid_preview(&view.world, RAIDER, target);
    view_free(&view);
    match_free(copy);
    return preview;
}

/* Counts are whole soldiers, so one either way is as close as any can be. */
static void judge(Accuracy *accuracy, int32_t told, int32_t truth)
{
    accuracy->raids++;
    accuracy->close += abs(told - truth) <= most(1, truth / 5);
    accuracy->told += told;
    accuracy->truth += truth;
}

static void try_raid(Survey *survey, const Match *match, Hex hex)
{
    const World *world = match_world(match);
    Gear gear = extracted_gear(world->rules, *tile_at(world, hex));
    Aftermath spared = play_on(match, hex, false, SHADOW),
              burnt = play_on(match, hex, true, SHADOW);
    survey->raids[gear]++;
    survey->strength[gear][false] += spared.strength;
    survey->strength[gear][true] += burnt.strength;
    int32_t truth = spared.soldiers[gear] - burnt.soldiers[gear];
    int32_t told = preview_of(match, hex, true).soldiers;
    judge(&survey->informed, told, truth);
    if (!spared.burnt_later)
        judge(&survey->undisturbed, told, truth);
    judge(&survey->ignorant, preview_of(match, hex, false).soldiers, truth);
    if (burnt.reported != NONE)
        judge(&survey->reports, burnt.reported, truth);
}

static void try_pasture(Survey *survey, const Match *match, Hex hex)
{
    Aftermath spared = play_on(match, hex, false, RECOVERY),
              burnt = play_on(match, hex, true, RECOVERY);
    survey->pastures++;
    survey->fallen[false] += !spared.alive;
    survey->fallen[true] += !burnt.alive;
    survey->recovered += 2 * burnt.strength >= spared.strength;
}

static void survey_game(Survey *survey, const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    match_play_until(match, PASTURE_TURN);
    CivId victim = 1 + (CivId)(seed % (uint64_t)(setup.civs - 1));
    Hex hex = best_extractor(world, victim, GEAR_LEATHER);
    if (hex != NONE)
        try_pasture(survey, match, hex);
    for (int32_t i = 0; i < COUNT_OF(RAID_TURNS); i++) {
        victim = victim % (setup.civs - 1) + 1;
        if (match_play_until(match, RAID_TURNS[i]) != MATCH_OVER &&
            (hex = best_extractor(world, victim, GEAR_NONE)) != NONE)
            try_raid(survey, match, hex);
    }
    match_free(match);
}

static void print_accuracy(const char *what, const Accuracy *accuracy)
{
    printf("%s: %.1f soldiers, where the truth is %.1f; %.0f%% of %d are within a fifth\n", what,
           ratio(accuracy->told, accuracy->raids), ratio(accuracy->truth, accuracy->raids),
           100 * ratio(accuracy->close, accuracy->raids), accuracy->raids);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t count = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    const Rules *rules = rules_with(argc > 3 ? argv[3] : "");
    Survey survey = {0};
    for (uint64_t seed = first; seed < first + count; seed++)
        survey_game(&survey, rules, seed);
    int64_t spared = 0, burnt = 0;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        const int64_t *strength = survey.strength[gear];
        printf("%d raids on %s cut the strength equipped by %.0f%%\n", survey.raids[gear],
               GEAR_NAMES[gear], 100 - 100 * ratio(strength[true], strength[false]));
        spared += strength[false];
        burnt += strength[true];
    }
    double cut = 100 - 100 * ratio(burnt, spared);
    printf("all raids, over %d turns: %.0f%% (25%% or more)\n", SHADOW, cut);
    print_accuracy("the preview, with the victim's land explored", &survey.informed);
    print_accuracy("the same, where no one else would have burnt it", &survey.undisturbed);
    print_accuracy("the preview, with what the first seat knew", &survey.ignorant);
    print_accuracy("the report", &survey.reports);
    printf("of %d realms that lose a pasture in turn %d, %d fall within %d turns, and %d without "
           "the raid; %d equip at least half as much\n",
           survey.pastures, PASTURE_TURN, survey.fallen[true], RECOVERY, survey.fallen[false],
           survey.recovered);
    rules_release(rules);
    return cut < 25 ||
           5 * llabs(survey.informed.told - survey.informed.truth) > survey.informed.truth;
}
