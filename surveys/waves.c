/* How waves fare over many generated games, the map types taking turns, and how often the human
 * seat is under threat. Usage: surveys/waves [FIRST_SEED [COUNT]] */
#include "base/memory.h"
#include "support/fixture.h"

#include <stdio.h>

enum { STUCK_TURNS = 30, THREAT_RADIUS = 3, QUIET_FROM = 20 };

typedef struct {
    int32_t serial, launched, estimate, changed;
    int32_t dates, sum_of_dates; /* that its victim was given, one each turn on the way */
    bool decided, afloat, fought, stuck;
} Record;

typedef struct {
    int32_t waves, in_time, late, unfinished, fought, turned_back, wiped_out, stuck;
    int32_t island_waves, crossings, taken_from_rivals, games_with_one;
    IdList errors; /* turns after the estimate at which waves reached their targets */
    IdList drifts; /* the same, after the mean of its revised estimates */
    IdList first_sight, first_wave, longest_quiet;
} Totals;

typedef struct {
    Totals totals;
    ARRAY(Record) records;
    int32_t sighted, met, threatened, quiet; /* turns, for the human seat */
} Survey;

static Record *record_of(Survey *survey, int32_t serial)
{
    EACH (Record, record, survey->records)
        if (record->serial == serial)
            return record;
    fail_now("wave %d was never launched", serial);
}

static void hear_of_wave(Survey *survey, const Event *event)
{
    Totals *totals = &survey->totals;
    Record *record = record_of(survey, event->wave);
    record->changed = event->turn;
    totals->wiped_out += event->kind == EVENT_WAVE_ENDED && event->amount == 0;
    if (record->decided || (event->kind == EVENT_WAVE_CHANGED && event->state == WAVE_MARCHING))
        return;
    record->decided = true;
    bool in_time = event->turn - record->launched <= 2 * record->estimate;
    *(in_time ? &totals->in_time : &totals->late) += 1;
    *(event->state == WAVE_FIGHTING ? &totals->fought : &totals->turned_back) += 1;
    if (event->state != WAVE_FIGHTING)
        return;
    ARRAY_PUSH(totals->errors, event->turn - record->launched - record->estimate);
    if (record->dates > 0)
        ARRAY_PUSH(totals->drifts,
                   event->turn - (record->sum_of_dates + record->dates / 2) / record->dates);
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    if (event->kind == EVENT_ATTACK_LAUNCHED)
        ARRAY_PUSH(survey->records, (Record){.serial = event->wave,
                                             .launched = event->turn,
                                             .estimate = event->arrival - event->turn,
                                             .changed = event->turn});
    else if (event->kind == EVENT_WAVE_CHANGED || event->kind == EVENT_WAVE_ENDED)
        hear_of_wave(survey, event);
    else if (event->kind == EVENT_CITY_TAKEN)
        survey->totals.taken_from_rivals +=
            !(human_seats(world) & (civ_bit(event->civ) | civ_bit(event->other)));
}

/* A threat is a wave sent at the seat, or an enemy's soldiers seen near its cities or pieces. */
static void watch_seat(Survey *survey, const World *world, int32_t turn)
{
    const Civ *seat = civ_of(world, 0);
    bool threat = false;
    EACH (const Piece, piece, world->pieces) {
        if (!piece_is_group(piece) || !are_enemies(world, 0, piece->civ))
            continue;
        const Wave *wave = civ_wave(civ_of(world, piece->civ), piece->wave);
        threat |= wave && wave->victim == 0 && wave->state != WAVE_RETURNING;
        if (!civ_sees(world, 0, piece->hex) || unit_of(world, piece)->role != ROLE_SOLDIER)
            continue;
        survey->sighted = least(survey->sighted, turn);
        if (wave && wave->victim == 0)
            survey->met = least(survey->met, turn);
        EACH_ID (city, seat->facts.cities)
            threat |= distance(world, city_of(world, city)->hex, piece->hex) <= THREAT_RADIUS + 1;
    }
    if (threat || turn <= QUIET_FROM || !seat->alive)
        survey->threatened = turn;
    survey->quiet = most(survey->quiet, turn - survey->threatened);
}

static void watch_waves(Survey *survey, const World *world, int32_t turn)
{
    EACH (const Civ, civ, world->civs)
        EACH (const Wave, wave, civ->waves) {
            Record *record = record_of(survey, wave->serial);
            record->dates++;
            record->sum_of_dates += wave->arrival;
        }
    EACH (const Piece, piece, world->pieces) {
        Record *record = piece->tag.serial && piece->wave ? record_of(survey, piece->wave) : NULL;
        if (record) {
            record->afloat |= piece_is_embarked(world, piece);
            record->stuck |= turn - record->changed > most(STUCK_TURNS, 2 * record->estimate);
        }
    }
}

static void survey_game(Survey *survey, const Rules *rules, uint64_t seed)
{
    Totals *totals = &survey->totals;
    GameSetup setup = setup_default(rules, seed);
    setup.map = (MapTypeId)(seed % (uint64_t)rules->map_types.count);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    int32_t taken = totals->taken_from_rivals;
    survey->records.count = survey->threatened = survey->quiet = 0;
    survey->sighted = survey->met = MAX_TURNS;
    match_listen(match, (EventListener){hear, survey});
    for (int32_t turn = 1; match_play_until(match, turn) == MATCH_RUNNING; turn++) {
        watch_waves(survey, world, turn);
        watch_seat(survey, world, turn);
    }
    bool islands = rules->map_types.items[setup.map].overseas;
    EACH (const Record, record, survey->records) {
        bool overdue = world->turn - record->launched > 2 * record->estimate;
        totals->waves++;
        totals->late += !record->decided && overdue;
        totals->unfinished += !record->decided && !overdue;
        totals->stuck += record->stuck;
        if (record->stuck)
            printf("seed %llu: wave %d is stuck\n", (unsigned long long)seed, record->serial);
        totals->island_waves += islands;
        totals->crossings += islands && record->afloat;
    }
    totals->games_with_one += totals->taken_from_rivals > taken;
    if (setup.map == rules->game.map) {
        ARRAY_PUSH(totals->first_sight, survey->sighted);
        ARRAY_PUSH(totals->first_wave, survey->met);
        ARRAY_PUSH(totals->longest_quiet, survey->quiet);
    }
    match_free(match);
}

static void print_spread(const char *what, IdList *values)
{
    id_list_sort(values);
    if (values->count > 0)
        printf("%s: median %d (10%% %d, 90%% %d)\n", what, values->items[values->count / 2],
               values->items[values->count / 10], values->items[values->count * 9 / 10]);
    ARRAY_FREE(*values);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 200;
    const Rules *rules = rules_with("");
    Survey survey = {0};
    for (int32_t game = 0; game < games; game++)
        survey_game(&survey, rules, first + (uint64_t)game);
    Totals *totals = &survey.totals;
    printf("%d games, %d waves, of which %d were on their way when the game ended\n", games,
           totals->waves, totals->unfinished);
    printf("fought at the target or went home within twice the estimate: %.1f%%\n",
           100.0 * totals->in_time / most(1, totals->in_time + totals->late));
    printf("reached the target %d, turned back or died first %d; wiped out %d; stuck %d\n",
           totals->fought, totals->turned_back, totals->wiped_out, totals->stuck);
    print_spread("turns later than estimated", &totals->errors);
    print_spread("turns later than the revised estimates", &totals->drifts);
    printf("on islands %d of %d waves crossed water\n", totals->crossings, totals->island_waves);
    printf("rivals took %d cities from each other, in %d games\n", totals->taken_from_rivals,
           totals->games_with_one);
    print_spread("default map, turn of the first enemy in sight", &totals->first_sight);
    print_spread("turn of the first wave met", &totals->first_wave);
    print_spread("longest stretch with no threat after turn 20", &totals->longest_quiet);
    ARRAY_FREE(survey.records);
    rules_release(rules);
    return totals->stuck > 0;
}
