/* How waves fare over many generated games, the map types taking turns, and how often the human
 * seat is under threat. Usage: surveys/waves [FIRST_SEED [COUNT]]
 *
 * First contact: the first fight of any of a wave's groups, whoever began it. Just after it, the
 *   power of the wave's groups within two hexes of that group is taken as a share of the power of
 *   all its groups, both summed over every wave.
 * Striking: of the groups that a wave has as a turn begins in which it attacks, those that attack.
 * Badly wounded: a wave's group that begins its turn with half its health or less, and so could
 *   be withdrawn. It dies if it is later destroyed while in a wave.
 * Forecasts: a final assault keeps its word if it sets out with soldiers within a fifth of the
 *   number last announced. One that is called off, or never comes, does not. */
#include "base/memory.h"
#include "game/combat/fight.h"
#include "support/fixture.h"

#include <stdio.h>

enum { STUCK_TURNS = 30, THREAT_RADIUS = 3, QUIET_FROM = 20, CLOSE = 2, BADLY_WOUNDED = 50 };

typedef struct {
    int32_t serial, launched, estimate, changed;
    int32_t dates, sum_of_dates; /* that its victim was given, one each turn on the way */
    int32_t groups, strikers;    /* in this turn */
    bool decided, afloat, fought, stuck;
} Record;

/* A group of a wave, kept because an event is heard when the dead are already gone. */
typedef struct {
    int32_t serial, wave;
} Marcher;

/* A final assault that has been announced, and has yet to set out. */
typedef struct {
    CivId civ;
    AttackId attack;
    int32_t soldiers, arrival;
} Promise;

typedef struct {
    int64_t part, whole;
} Ratio;

typedef struct {
    int32_t waves, in_time, late, unfinished, fought, turned_back, wiped_out, stuck;
    int32_t island_waves, crossings, taken_from_rivals, games_with_one;
    Ratio massed, striking, wounded_dead;
    int32_t announced, revisions, kept, missed, called_off, vanished, cut_short;
    IdList errors; /* turns after the estimate at which waves reached their targets */
    IdList drifts; /* the same, after the mean of its revised estimates */
    IdList first_sight, first_wave, longest_quiet;
} Totals;

typedef struct {
    Totals totals;
    ARRAY(Record) records;
    ARRAY(Marcher) marchers;
    ARRAY(Promise) promises;
    IdList wounded;                          /* serials */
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

static void call_roll(Survey *survey, const World *world)
{
    survey->marchers.count = 0;
    EACH (Record, record, survey->records) {
        survey->totals.striking.part += record->strikers;
        survey->totals.striking.whole += record->strikers > 0 ? record->groups : 0;
        record->groups = record->strikers = 0;
    }
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece->wave) {
            ARRAY_PUSH(survey->marchers, (Marcher){piece->tag.serial, piece->wave});
            record_of(survey, piece->wave)->groups++;
        }
}

static void measure_contact(Ratio *massed, const World *world, int32_t wave, Hex hex)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece->wave == wave) {
            massed->whole += group_power(world, piece);
            massed->part +=
                distance(world, piece->hex, hex) <= CLOSE ? group_power(world, piece) : 0;
        }
}

static bool was_wounded(const Survey *survey, int32_t serial)
{
    EACH_ID (each, survey->wounded)
        if (each == serial)
            return true;
    return false;
}

static void note_wounded(Survey *survey, const World *world, CivId civ)
{
    EACH_ID (id, civ_of(world, civ)->facts.pieces) {
        const Piece *group = piece_of(world, id);
        if (group->wave && group->health <= BADLY_WOUNDED &&
            !was_wounded(survey, group->tag.serial)) {
            ARRAY_PUSH(survey->wounded, group->tag.serial);
            survey->totals.wounded_dead.whole++;
        }
    }
}

static void hear_of_fight(Survey *survey, const World *world, const Event *event)
{
    EACH (const Marcher, marcher, survey->marchers) {
        bool attacks = marcher->serial == event->actor.tag.serial;
        if (!attacks && marcher->serial != event->target.tag.serial)
            continue;
        Record *record = record_of(survey, marcher->wave);
        if (!record->fought)
            measure_contact(&survey->totals.massed, world, marcher->wave,
                            attacks ? event->from : event->at);
        record->fought = true;
        record->strikers += attacks;
        const EventActor *group = attacks ? &event->actor : &event->target;
        survey->totals.wounded_dead.part +=
            group->lost == group->soldiers && was_wounded(survey, marcher->serial);
    }
}

static void hear_of_assault(Survey *survey, const Event *event)
{
    Totals *totals = &survey->totals;
    Promise now = {event->civ, event->subject, event->amount, event->arrival}, *last = NULL;
    EACH (Promise, promise, survey->promises)
        if (promise->civ == now.civ && promise->attack == now.attack)
            last = promise;
    if (event->kind == EVENT_ASSAULT_ANNOUNCED && last) {
        *last = now;
        totals->revisions++;
    } else if (event->kind == EVENT_ASSAULT_ANNOUNCED) {
        ARRAY_PUSH(survey->promises, now);
        totals->announced++;
    } else if (last) {
        bool close = 5 * abs(now.soldiers - last->soldiers) <= last->soldiers;
        *(event->kind == EVENT_ASSAULT_CALLED_OFF ? &totals->called_off
          : close                                 ? &totals->kept
                                                  : &totals->missed) += 1;
        ARRAY_REMOVE(survey->promises, (int32_t)(last - survey->promises.items));
    }
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    if (event->kind == EVENT_ASSAULT_ANNOUNCED || event->kind == EVENT_ASSAULT_CALLED_OFF ||
        event->kind == EVENT_ATTACK_LAUNCHED)
        hear_of_assault(survey, event);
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
    else if (event->kind == EVENT_COMBAT)
        hear_of_fight(survey, world, event);
    else if (event->kind == EVENT_TURN_BEGAN)
        note_wounded(survey, world, event->civ);
    if (event->kind == EVENT_TURN_BEGAN || event->kind == EVENT_ATTACK_LAUNCHED)
        call_roll(survey, world);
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
    survey->marchers.count = survey->promises.count = survey->wounded.count = 0;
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
    EACH (const Promise, promise, survey->promises)
        *(promise->arrival > world->turn ? &totals->cut_short : &totals->vanished) += 1;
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

static void print_share(const char *what, Ratio ratio)
{
    printf("%s: %.1f%%\n", what,
           ratio.whole ? 100.0 * (double)ratio.part / (double)ratio.whole : 0);
}

static void print_fighting(const Totals *totals)
{
    print_share("strength within two hexes at first contact", totals->massed);
    print_share("groups that strike on an attacking turn", totals->striking);
    print_share("badly wounded groups that die", totals->wounded_dead);
    print_share("announced final assaults that set out within a fifth of their last forecast",
                (Ratio){totals->kept, totals->announced});
    printf("of %d announced, with %d revisions: %d did, %d set out otherwise, %d were called off, "
           "%d vanished, and %d "
           "were not yet due when the game ended\n",
           totals->announced, totals->revisions, totals->kept, totals->missed, totals->called_off,
           totals->vanished, totals->cut_short);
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
    print_fighting(totals);
    print_spread("turns later than estimated", &totals->errors);
    print_spread("turns later than the revised estimates", &totals->drifts);
    printf("on islands %d of %d waves crossed water\n", totals->crossings, totals->island_waves);
    printf("rivals took %d cities from each other, in %d games\n", totals->taken_from_rivals,
           totals->games_with_one);
    print_spread("default map, turn of the first enemy in sight", &totals->first_sight);
    print_spread("turn of the first wave met", &totals->first_wave);
    print_spread("longest stretch with no threat after turn 20", &totals->longest_quiet);
    ARRAY_FREE(survey.records);
    ARRAY_FREE(survey.marchers);
    ARRAY_FREE(survey.promises);
    ARRAY_FREE(survey.wounded);
    rules_release(rules);
    return totals->stuck > 0;
}
