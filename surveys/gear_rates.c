/* Whether rivals reach the equip rate of each gear, and what they build for a gear that they never
 * use. The map types take turns. Usage: surveys/gear_rates [FIRST_SEED [COUNT [SKILL]]] */
#include "base/memory.h"
#include "game/economy/gear_chain.h"
#include "support/fixture.h"
#include "support/recruit_meter.h"

#include <stdio.h>

enum {
    SPAN = 10,       /* turns over which a rate must be held */
    FAIR_SAMPLE = 20 /* unraided turns with the gear to be had, needed to judge a rival */
};

/* One gear of one realm. */
typedef struct {
    int32_t recruits[SPAN]; /* by turn, in a ring */
    Centi output[SPAN];     /* the same, so that using up a gift or a stock does not count */
    int32_t some, enough;   /* unraided turns with any of the resource, and enough for the rate */
    bool to_be_had;         /* in this turn */
    bool reached;
} GearMeter;

typedef struct {
    int32_t judged, reached;
} Share;

typedef struct {
    int32_t all[GEAR_COUNT], with_iron[GEAR_COUNT];
} WarlordRecruits;

typedef struct {
    Meter meters[MAX_CIVS + 1];
    GearMeter gears[MAX_CIVS + 1][GEAR_COUNT];
    Share some[ARMY_MODE_COUNT][GEAR_COUNT], enough[ARMY_MODE_COUNT][GEAR_COUNT];
    WarlordRecruits *recruits; /* by warlord */
    int32_t wasted;            /* workshops and extractors for a gear that the mode forbids */
} Survey;

/* Gear a turn, were every deposit or herd within its borders tapped. */
static Centi land_could_give(const World *world, const Civ *civ, Gear gear)
{
    Centi flow = 0;
    EACH_ID (city, civ->facts.cities)
        EACH_ID (hex, city_of(world, city)->facts.supplies) {
            Tile tile = *tile_at(world, hex);
            EACH (const ImprovementRule, improvement, world->rules->improvements)
                if (tile_supply(world->rules, tile) == supply_of_gear(gear) &&
                    id_list_has(&improvement->resources, tile.resource))
                    flow += improvement->extraction;
        }
    return flow;
}

/* Leather has no rate of its own while it only stands in for iron. */
static bool has_rate(const World *world, const Civ *civ, ArmyMode mode, Gear gear)
{
    return mode_uses(mode, gear) && (mode != ARMY_IRON_THEN_LEATHER || gear == GEAR_IRON ||
                                     land_could_give(world, civ, GEAR_IRON) == 0);
}

static void begin_turn(GearMeter *gauge, const Meter *meter, const World *world, const Civ *civ,
                       Gear gear)
{
    Centi target = soldiers_per_turn_at(world, civ, meter->set.rates[gear]) * 9 / 10;
    GearChain chain = gear_supply(world, civ, gear);
    Centi recruits = 0, output = 0;
    for (int32_t i = 0; i < SPAN; i++) {
        recruits += 100 * gauge->recruits[i];
        output += gauge->output[i];
    }
    gauge->reached |= gauge->to_be_had && least(recruits, output) >= target * SPAN;
    gauge->recruits[world->turn % SPAN] = 0;
    gauge->output[world->turn % SPAN] = chain.output;

    Centi flow =
        has_rate(world, civ, meter->set.army, gear) ? land_could_give(world, civ, gear) : 0;
    gauge->to_be_had = flow > 0;
    gauge->some += meter->is_quiet && flow > 0;
    gauge->enough += meter->is_quiet && flow > 0 && flow + chain.trickle >= target;
}

static void count_recruit(Survey *survey, const World *world, const Event *event)
{
    GearMeter *gears = survey->gears[event->civ];
    WarlordRecruits *recruits = &survey->recruits[civ_of(world, event->civ)->warlord];
    gears[event->subject].recruits[world->turn % SPAN]++;
    recruits->all[event->subject]++;
    recruits->with_iron[event->subject] += gears[GEAR_IRON].to_be_had;
}

static bool is_for_gear(const World *world, const Event *event, Gear gear)
{
    if (event->kind == EVENT_BUILDING_BUILT)
        return world->rules->buildings.items[event->subject].effects.kinds &
               effect_bit(workshop_effect(gear));
    return event->kind == EVENT_WORK_DONE && event->amount != JOB_ROAD && event->subject != NONE &&
           tile_has_extractor(world->rules, *tile_at(world, event->at)) &&
           tile_supply(world->rules, *tile_at(world, event->at)) == supply_of_gear(gear);
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    meters_hear(survey->meters, world, event);
    if (event->civ == NONE || event->civ == barbarians_of(world))
        return;
    const Meter *meter = &survey->meters[event->civ];
    if (event->kind == EVENT_SOLDIER_EQUIPPED)
        count_recruit(survey, world, event);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        if (event->kind == EVENT_TURN_BEGAN)
            begin_turn(&survey->gears[event->civ][gear], meter, world, civ_of(world, event->civ),
                       gear);
        survey->wasted += !mode_uses(meter->set.army, gear) && is_for_gear(world, event, gear);
    }
}

static void add_to_share(Share *share, int32_t turns, bool reached)
{
    share->judged += turns >= FAIR_SAMPLE;
    share->reached += turns >= FAIR_SAMPLE && reached;
}

static void play_game(Survey *survey, const Rules *rules, uint64_t seed, SkillId skill)
{
    GameSetup setup = setup_default(rules, seed);
    setup.humans = 0;
    for (CivId id = 0; id < setup.civs; id++)
        setup.skills[id] = skill;
    Match *match = metered_match(rules, setup, survey->meters);
    match_listen(match, (EventListener){hear, survey});
    match_play_until(match, MAX_TURNS);
    for (CivId id = 0; id < setup.civs; id++)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
            GearMeter *gauge = &survey->gears[id][gear];
            ArmyMode mode = survey->meters[id].set.army;
            add_to_share(&survey->some[mode][gear], gauge->some, gauge->reached);
            add_to_share(&survey->enough[mode][gear], gauge->enough, gauge->reached);
            *gauge = (GearMeter){0};
        }
    match_free(match);
}

static void print_shares(const char *land, Share shares[ARMY_MODE_COUNT][GEAR_COUNT])
{
    Share sum = {0};
    printf("unraided rivals that reach 90%% of a gear's rate, of those with %s:\n", land);
    for (ArmyMode mode = 0; mode < ARMY_MODE_COUNT; mode++)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
            const Share *share = &shares[mode][gear];
            if (share->judged > 0)
                printf("  %s, %s: %d of %d\n", ARMY_MODE_NAMES[mode], GEAR_NAMES[gear],
                       share->reached, share->judged);
            sum.judged += share->judged;
            sum.reached += share->reached;
        }
    printf("  all: %.0f%% (85%% or more)\n", 100 * ratio(sum.reached, sum.judged));
}

static double iron_percent(const int32_t counts[GEAR_COUNT])
{
    return 100 * ratio(counts[GEAR_IRON], counts[GEAR_IRON] + counts[GEAR_LEATHER]);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t count = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    const Rules *rules = rules_with("");
    SkillId skill = argc > 3 ? rules_find(rules, KIND_SKILL, argv[3]) : NONE;
    if (argc > 3 && skill == NONE) {
        fprintf(stderr, "there is no skill '%s'\n", argv[3]);
        return 1;
    }
    Survey survey = {.recruits = NEW(WarlordRecruits, rules->warlords.count)};
    for (uint64_t seed = first; seed < first + count; seed++)
        play_game(&survey, rules, seed, skill);
    print_shares("any of its resource", survey.some);
    print_shares("enough of its resource", survey.enough);
    for (WarlordId id = 0; id < rules->warlords.count; id++)
        printf("%s, recruits in iron: %.0f%%; with iron within its borders: %.0f%%\n",
               rules->warlords.items[id].about.id, iron_percent(survey.recruits[id].all),
               iron_percent(survey.recruits[id].with_iron));
    printf("workshops and extractors for a gear that the mode forbids: %d (0)\n", survey.wasted);
    free(survey.recruits);
    rules_release(rules);
    return 0;
}
