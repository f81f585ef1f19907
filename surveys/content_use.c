/* Over many standard games on every map type: which victories occur, what content goes unused and
 * what a realm has at each stage. A building or unit is a real choice if enough of the realms that
 * could have it take it. Every other game is one of masters.
 * Usage: surveys/content_use [FIRST [COUNT [SIZE [MOD]]]] */
#include "game/command.h"
#include "support/fixture.h"

enum {
    STAGES = 4,
    FAIR_CHANCE = 10, /* turns for which a realm must have been able to make a thing */
    RARE = 10         /* percent */
};

static const char *const MEASURES[] = {"cities",  "citizens", "buildings", "production",
                                       "science", "techs",    "gold",      "gear",
                                       "groups",  "soldiers", "equipped"};

/* Of one building or unit. */
typedef struct {
    int32_t open_turns[MAX_CIVS + 1]; /* in this game */
    bool taken[MAX_CIVS + 1];
    int32_t chances, takers; /* realms, over all games */
} Uptake;

typedef struct {
    Uptake *uptake[KIND_COUNT];
    int32_t *uses[KIND_COUNT]; /* by rule: the games in which a civilization had it */
    int32_t *last[KIND_COUNT]; /* by rule: the last of those games */
    int32_t game;
    int32_t victories[MAX_VICTORIES];
    int32_t beacons, beacon_turns;
    int32_t cities_taken, eliminated, most_techs;
    int32_t realms[STAGES], totals[STAGES][COUNT_OF(MEASURES)];
} Survey;

static const KindId SURVEYED[] = {KIND_UNIT,  KIND_BUILDING,  KIND_TECH,
                                  KIND_RELIC, KIND_PROMOTION, KIND_IMPROVEMENT};
static const KindId CHOSEN[] = {KIND_UNIT, KIND_BUILDING};

static void note_use(Survey *survey, KindId kind, int32_t id)
{
    if (id == NONE || survey->last[kind][id] == survey->game)
        return;
    survey->last[kind][id] = survey->game;
    survey->uses[kind][id]++;
}

static bool can_make(const World *world, const Civ *civ, KindId kind, int32_t id)
{
    const UnitRule *unit = kind == KIND_UNIT ? &world->rules->units.items[id] : NULL;
    if (unit && unit->gear != GEAR_NONE)
        return civ->facts.best[unit->type][unit->gear] == id;
    EACH_ID (city, civ->facts.cities)
        if (!check_build(world, city_of(world, city), unit ? build_unit(id) : build_building(id)))
            return true;
    return false;
}

static void note_chances(Survey *survey, const World *world, CivId id)
{
    const Civ *civ = civ_of(world, id);
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        for (int32_t rule = 0; rule < rules_count(world->rules, CHOSEN[i]); rule++)
            survey->uptake[CHOSEN[i]][rule].open_turns[id] += can_make(world, civ, CHOSEN[i], rule);
    EACH_ID (piece, civ->facts.pieces)
        survey->uptake[KIND_UNIT][piece_of(world, piece)->unit].taken[id] = true;
    survey->most_techs = most(survey->most_techs, civ->techs.count);
}

static void close_chances(Uptake *uptake)
{
    for (CivId id = 0; id <= MAX_CIVS; id++) {
        bool took = uptake->taken[id] && uptake->open_turns[id] > 0;
        uptake->chances += took || uptake->open_turns[id] >= FAIR_CHANCE;
        uptake->takers += took;
    }
    *uptake = (Uptake){.chances = uptake->chances, .takers = uptake->takers};
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    if (event->actor.civ != NONE)
        note_use(survey, KIND_UNIT, event->actor.unit);
    if (event->kind == EVENT_TURN_BEGAN && event->civ != barbarians_of(world))
        note_chances(survey, world, event->civ);
    if (event->kind == EVENT_BUILDING_BUILT)
        survey->uptake[KIND_BUILDING][event->subject].taken[event->civ] = true;
    survey->cities_taken += event->kind == EVENT_CITY_TAKEN;
    survey->eliminated += event->kind == EVENT_CIV_ELIMINATED;
    if (event->kind == EVENT_BUILDING_BUILT)
        note_use(survey, KIND_BUILDING, event->subject);
    else if (event->kind == EVENT_TECH_LEARNED)
        note_use(survey, KIND_TECH, event->subject);
    else if (event->kind == EVENT_RELIC_CHOSEN)
        note_use(survey, KIND_RELIC, event->subject);
    else if (event->kind == EVENT_PROMOTED)
        note_use(survey, KIND_PROMOTION, event->subject);
    else if (event->kind == EVENT_WORK_DONE)
        note_use(survey, KIND_IMPROVEMENT, event->subject);
    else if (event->kind == EVENT_CLAIM_MADE) {
        survey->beacons++;
        survey->beacon_turns += event->turn;
    }
}

static void note_stage(Survey *survey, const World *world, int32_t stage)
{
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        if (!civ->alive)
            continue;
        int32_t buildings = 0, groups = 0;
        EACH_ID (city, civ->facts.cities)
            buildings += city_of(world, city)->buildings.count;
        EACH_ID (piece, civ->facts.pieces)
            groups += piece_is_group(piece_of(world, piece));
        const int32_t values[COUNT_OF(MEASURES)] = {
            civ->facts.cities.count,
            civ_citizens(world, civ),
            buildings,
            civ_income(world, civ, PRODUCTION),
            civ_income(world, civ, SCIENCE),
            civ->techs.count,
            civ->gold,
            (civ->gear[GEAR_IRON] + civ->gear[GEAR_LEATHER]) / 100,
            groups,
            civ_soldiers(world, civ),
            civ->tally.equipped};
        for (int32_t i = 0; i < COUNT_OF(MEASURES); i++)
            survey->totals[stage][i] += values[i];
        survey->realms[stage]++;
    }
}

static void play(Survey *survey, const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    const World *world = match_world(match);
    match_listen(match, (EventListener){hear, survey});
    for (int32_t stage = 0; stage < STAGES && !world->outcome.over; stage++) {
        int32_t turn = world->last_turn * (stage + 1) / STAGES;
        match_play_until(match, turn);
        if (match_turns_played(match) == turn)
            note_stage(survey, world, stage);
    }
    if (world->outcome.victory != NONE)
        survey->victories[world->outcome.victory]++;
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        for (int32_t id = 0; id < rules_count(rules, CHOSEN[i]); id++)
            close_chances(&survey->uptake[CHOSEN[i]][id]);
    match_free(match);
}

/* Returns how many of the kind are rarely taken by those who could. */
static int32_t report_uptake(const Survey *survey, const Rules *rules, KindId kind)
{
    int32_t spurned = 0;
    printf("%s, taken by so many of the realms that could:", KINDS[kind]->name);
    for (int32_t id = 0; id < rules_count(rules, kind); id++) {
        const Uptake *uptake = &survey->uptake[kind][id];
        if (uptake->chances > 0)
            printf(" %s %d/%d", rules_id(rules, kind, id), uptake->takers, uptake->chances);
        spurned += uptake->takers * 100 < uptake->chances * RARE;
    }
    printf("\n  taken by under %d%%: %d (0)\n", RARE, spurned);
    return spurned;
}

/* Returns how many of the kind were never used. */
static int32_t report_uses(const Survey *survey, const Rules *rules, KindId kind)
{
    int32_t unused = 0;
    Text rare = {0};
    for (int32_t id = 0; id < rules_count(rules, kind); id++) {
        int32_t uses = survey->uses[kind][id];
        unused += uses == 0;
        if (uses * 100 < survey->game * RARE)
            text_add(&rare, "%s%s %d", rare.length ? ", " : "; games for the rarest: ",
                     rules_header(rules, kind, id)->id, uses);
    }
    printf("%s, never used: %d (0)%s\n", KINDS[kind]->name, unused, text_string(&rare));
    text_free(&rare);
    return unused;
}

static bool report(const Survey *survey, const Rules *rules, const GameSetup *setup)
{
    bool met = true;
    for (VictoryId victory = 0; victory < rules->victories.count; victory++) {
        if (rules->victories.items[victory].when == WON_BY_GOALS)
            continue;
        printf("victories by %s: %d (some)\n", rules_id(rules, KIND_VICTORY, victory),
               survey->victories[victory]);
        met &= survey->victories[victory] > 0;
    }
    for (int32_t i = 0; i < COUNT_OF(SURVEYED); i++)
        met &= report_uses(survey, rules, SURVEYED[i]) == 0;
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        met &= report_uptake(survey, rules, CHOSEN[i]) == 0;
    printf("the most techs that any realm knew: %d (under %d)\n", survey->most_techs,
           rules->techs.count);
    met &= survey->most_techs < rules->techs.count;
    int32_t turns = rules->sizes.items[setup->size].turns;
    for (int32_t stage = 0; stage < STAGES; stage++) {
        printf("the mean of %d realms on turn %d", survey->realms[stage],
               turns * (stage + 1) / STAGES);
        for (int32_t i = 0; i < COUNT_OF(MEASURES); i++)
            printf("%s %.1f %s", i ? "," : ":",
                   (double)survey->totals[stage][i] / most(1, survey->realms[stage]), MEASURES[i]);
        printf("\n");
    }
    printf("in a game: %.1f cities taken, %.1f realms out\n",
           (double)survey->cities_taken / survey->game, (double)survey->eliminated / survey->game);
    printf("mean turn of %d Beacons lit: %d (%d to %d)\n", survey->beacons,
           survey->beacon_turns / most(1, survey->beacons), turns * 5 / 6, turns * 11 / 12);
    return met;
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with(argc > 4 ? argv[4] : "");
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t count = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 500;
    SizeId size = argc > 3 ? rules_find(rules, KIND_SIZE, argv[3]) : setup.size;
    if (size == NONE)
        fail_now("%s", rules_unknown_id_line(rules, KIND_SIZE, argv[3]).text);
    setup_choose_size(&setup, rules, size);

    Arena arena = {0};
    Survey survey = {0};
    for (int32_t i = 0; i < COUNT_OF(SURVEYED); i++) {
        survey.uses[SURVEYED[i]] =
            arena_new(&arena, rules_count(rules, SURVEYED[i]), sizeof(int32_t));
        survey.last[SURVEYED[i]] =
            arena_new(&arena, rules_count(rules, SURVEYED[i]), sizeof(int32_t));
    }
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        survey.uptake[CHOSEN[i]] = arena_new(&arena, rules_count(rules, CHOSEN[i]), sizeof(Uptake));
    for (; survey.game < count; setup.seed++) {
        bool masters = survey.game / rules->map_types.count % 2;
        for (CivId id = 0; id < setup.civs; id++)
            setup.skills[id] = masters ? rules_find(rules, KIND_SKILL, "master") : NONE;
        setup.map = survey.game % rules->map_types.count;
        setup.humans = survey.game / rules->map_types.count % 5 == 0;
        survey.game++;
        play(&survey, rules, &setup);
    }
    bool met = report(&survey, rules, &setup);
    arena_free(&arena);
    rules_release(rules);
    return !met;
}
