/* Holds each shipped warlord to its description, over many standard games with a human seat.
 * Attacks that answer a coming victory are left out, since every warlord makes them.
 * Usage: surveys/warlords [FIRST_SEED [COUNT [MOD]]], where MOD is INI text. */
#include "base/memory.h"
#include "game/score.h"
#include "support/fixture.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    FIRST_TURN, /* of its first wave, in the games in which it sent any */
    WAVES,      /* in a game */
    SIZE,       /* soldiers in a wave */
    AT_CITIES,  /* this and the next four: percent of its waves */
    AT_SUPPLY,
    AT_GROUPS,
    AT_LEADER, /* of those with whom it has no truce */
    WITH_ENGINES,
    MELEE, /* this and the rest: percent of their soldiers */
    RANGED,
    MOUNTED,
    LEATHER,
    TRAIT_COUNT
} Trait;

static const char *const TRAIT_NAMES[TRAIT_COUNT] = {"first",  "waves",  "size",    "cities",
                                                     "supply", "groups", "leader",  "engines",
                                                     "melee",  "ranged", "mounted", "leather"};

// clang-format off
static const struct {
    const char *warlord;
    Trait trait;
    int32_t low, high;
} HABITS[] = {
    {"raider",     FIRST_TURN,    0,  25}, {"raider",     AT_SUPPLY, 60, 100},
    {"horse_lord", MOUNTED,      60, 100}, {"horse_lord", AT_SUPPLY, 60, 100},
    {"turtle",     FIRST_TURN,   65, 999}, {"turtle",     SIZE,      45, 999}, {"turtle", WAVES, 0, 2},
    {"legion",     MELEE,        60, 100}, {"legion",     AT_CITIES, 60, 100},
    {"besieger",   WITH_ENGINES, 95, 100}, {"besieger",   AT_CITIES, 95, 100},
    {"hunter",     RANGED,       33, 100}, {"hunter",     AT_GROUPS, 60, 100},
    {"usurper",    AT_LEADER,    95, 100},
    {"swarm",      WAVES,         4, 999}, {"swarm",      LEATHER,   51, 100},
};
// clang-format on

typedef struct {
    int64_t sums[TRAIT_COUNT], counts[TRAIT_COUNT];
} Record;

typedef struct {
    Record *records; /* by warlord */
    CivSet launched; /* in this game */
} Survey;

static void note(Record *record, Trait trait, int32_t value, int32_t weight)
{
    record->sums[trait] += (int64_t)value * weight;
    record->counts[trait] += weight;
}

static void note_groups(Record *record, const World *world, const IdList *groups)
{
    bool engines = false;
    EACH_ID (id, *groups) {
        const Piece *group = piece_of(world, id);
        const UnitRule *unit = unit_of(world, group);
        const char *type = rules_id(world->rules, KIND_GROUP_TYPE, unit->type);
        engines |= strcmp(type, "siege") == 0;
        note(record, MELEE, 100 * (strcmp(type, "melee") == 0), group->soldiers);
        note(record, RANGED, 100 * (strcmp(type, "ranged") == 0), group->soldiers);
        note(record, MOUNTED, 100 * (strcmp(type, "mounted") == 0), group->soldiers);
        note(record, LEATHER, 100 * (unit->gear == GEAR_LEATHER), group->soldiers);
    }
    note(record, WITH_ENGINES, 100 * engines, 1);
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    if (event->kind != EVENT_ATTACK_LAUNCHED || civ_of(world, event->civ)->warlord == NONE)
        return;
    const AttackRule *rule =
        event->subject == NONE ? NULL : &world->rules->attacks.items[event->subject];
    if (rule && (rule->trigger != TRIGGER_ALWAYS || rule->who_know != NONE))
        return;
    const Civ *civ = civ_of(world, event->civ);
    Record *record = &survey->records[civ->warlord];
    if (!(survey->launched & civ_bit(event->civ)))
        note(record, FIRST_TURN, event->turn, 1);
    survey->launched |= civ_bit(event->civ);
    record->sums[WAVES]++;
    note(record, SIZE, event->amount, 1);
    bool hunts = civ_wave(civ, event->wave)->quarry != 0,
         city = !hunts && city_at(world, event->at);
    note(record, AT_CITIES, 100 * city, 1);
    note(record, AT_GROUPS, 100 * hunts, 1);
    note(record, AT_SUPPLY, 100 * (!hunts && !city), 1);
    CivSet enemies = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        enemies |= civ_of(world, id)->alive && may_attack(world, event->civ, id) ? civ_bit(id) : 0;
    note(record, AT_LEADER, 100 * (event->other == leader_among(world, enemies)), 1);
    note_groups(record, world, event->chosen);
}

static void survey_game(Survey *survey, const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    Match *match = match_of(rules, &setup);
    survey->launched = 0;
    match_listen(match, (EventListener){hear, survey});
    match_play_until(match, MAX_TURNS);
    EACH (const Civ, civ, match_world(match)->civs)
        if (civ->warlord != NONE)
            survey->records[civ->warlord].counts[WAVES]++;
    match_free(match);
}

static double mean(const Record *record, Trait trait)
{
    return record->counts[trait] ? (double)record->sums[trait] / (double)record->counts[trait] : 0;
}

static void print_table(const Survey *survey, const Rules *rules)
{
    printf("%-12s", "");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        printf("%8s", TRAIT_NAMES[trait]);
    for (WarlordId id = 0; id < rules->warlords.count; id++) {
        printf("\n%-12s", rules_id(rules, KIND_WARLORD, id));
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
            printf("%8.1f", mean(&survey->records[id], trait));
    }
    printf("\n");
}

/* Returns how many habits are broken. */
static int32_t judge(const Survey *survey, const Rules *rules)
{
    int32_t broken = 0;
    for (int32_t i = 0; i < COUNT_OF(HABITS); i++) {
        WarlordId id = rules_find(rules, KIND_WARLORD, HABITS[i].warlord);
        double value = id == NONE ? -1 : mean(&survey->records[id], HABITS[i].trait);
        if (value >= HABITS[i].low && value <= HABITS[i].high)
            continue;
        printf("%s: '%s' is %.1f, and should be from %d to %d\n", HABITS[i].warlord,
               TRAIT_NAMES[HABITS[i].trait], value, HABITS[i].low, HABITS[i].high);
        broken++;
    }
    return broken;
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 100;
    const Rules *rules = rules_with(argc > 3 ? argv[3] : "");
    Survey survey = {NEW(Record, rules->warlords.count), 0};
    for (int32_t game = 0; game < games; game++)
        survey_game(&survey, rules, first + (uint64_t)game);
    print_table(&survey, rules);
    int32_t broken = judge(&survey, rules);
    free(survey.records);
    rules_release(rules);
    return broken > 0;
}
