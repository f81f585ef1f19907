/* How well autobuild runs its realms over many generated games, the map types taking turns.
 * Usage: survey_autobuild [FIRST_SEED [COUNT]] */
#include "base/memory.h"
#include "game/gear.h"
#include "support/fixture.h"

#include <stdio.h>

enum {
    GROWN = 40,       /* the turn after which equip rates must be met */
    RAID_MEMORY = 10, /* a realm counts as raided for so many turns after a pillage or an assault */
    FAIR_SAMPLE = 20, /* quiet turns needed to judge a rival */
    LONG_DEBT = 10,
    LONG_IDLE = 10,
    SNAPSHOT = 80
};

typedef struct {
    int32_t raided;      /* the last turn of a raid */
    int32_t quiet_turns; /* after GROWN */
    int64_t timer_ms; /* what its soldiers of those turns would take at the rates that it was set */
    int32_t debt, longest_debt;
    EquipRates set;
} Realm;

typedef struct {
    int32_t serial, moved;
    bool counted;
} Settler;

typedef struct {
    int32_t rivals, at_rate, realms, bankrupt, debt_turns, realm_turns;
    int32_t settlers, idle, captured, disbanded;
    int32_t snapshots, cities, citizens, techs, soldiers, gold;
    int32_t games, beacons, beacon_turns, beacon_wins;
    int64_t rate_sum; /* of percentages */
} Totals;

typedef struct {
    Totals *totals;
    int32_t *uses[KIND_COUNT];
    Realm realms[MAX_CIVS + 1];
    ARRAY(Settler) settlers;
} Survey;

static bool is_quiet(const Realm *realm, int32_t turn)
{
    return turn > GROWN && turn - realm->raided > RAID_MEMORY;
}

static Settler *settler_of(Survey *survey, int32_t serial, int32_t turn)
{
    EACH (Settler, settler, survey->settlers)
        if (settler->serial == serial)
            return settler;
    ARRAY_PUSH(survey->settlers, (Settler){serial, turn, false});
    return &survey->settlers.items[survey->settlers.count - 1];
}

static bool is_settler(const World *world, const Actor *actor)
{
    return actor->civ != NONE && actor->unit != NONE &&
           world->rules->units.items[actor->unit].role == ROLE_SETTLER;
}

static void hear_of_settlers(Survey *survey, const World *world, const Event *event)
{
    if (event->kind == EVENT_MOVED && is_settler(world, &event->actor))
        settler_of(survey, event->actor.tag.serial, event->turn)->moved = event->turn;
    survey->totals->settlers +=
        event->kind == EVENT_PIECE_BUILT && is_settler(world, &event->actor);
    survey->totals->disbanded += event->kind == EVENT_DISBANDED && is_settler(world, &event->actor);
    survey->totals->captured += event->kind == EVENT_CAPTURED &&
                                is_settler(world, &event->target) &&
                                event->other != barbarians_of(world);
}

static void hear_of_choices(Survey *survey, const Event *event)
{
    if (event->kind == EVENT_BUILDING_BUILT)
        survey->uses[KIND_BUILDING][event->subject]++;
    if (event->kind == EVENT_PIECE_BUILT)
        survey->uses[KIND_UNIT][event->actor.unit]++;
    if (event->kind == EVENT_TECH_LEARNED)
        survey->uses[KIND_TECH][event->subject]++;
    if (event->kind == EVENT_RELIC_CHOSEN)
        survey->uses[KIND_RELIC][event->subject]++;
    if (event->kind == EVENT_WORK_DONE && event->amount == JOB_IMPROVE)
        survey->uses[KIND_IMPROVEMENT][event->subject]++;
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    bool assault = event->kind == EVENT_COMBAT && event->target.city != NONE;
    if ((event->kind == EVENT_PILLAGED || event->kind == EVENT_CITY_TAKEN || assault) &&
        event->other != NONE)
        survey->realms[event->other].raided = event->turn;
    if (event->kind == EVENT_SOLDIER_EQUIPPED) {
        Realm *realm = &survey->realms[event->civ];
        int32_t slower = civ_effect(civ_of(world, event->civ), EFFECT_EQUIP_TIME, NONE);
        Duration iron = realm->set.rates[GEAR_IRON], leather = realm->set.rates[GEAR_LEATHER];
        int64_t takes = realm->set.army == ARMY_IRON_AND_LEATHER
                            ? (int64_t)iron * leather / (iron + leather)
                            : realm->set.rates[event->subject];
        realm->timer_ms += is_quiet(realm, event->turn) ? with_bonus((int32_t)takes, slower) : 0;
    }
    if (event->kind == EVENT_TURN_BEGAN) {
        Realm *realm = &survey->realms[event->civ];
        realm->quiet_turns += is_quiet(realm, event->turn);
    }
    if (event->kind == EVENT_BEACON_LIT) {
        survey->totals->beacons++;
        survey->totals->beacon_turns += event->turn;
    }
    hear_of_settlers(survey, world, event);
    hear_of_choices(survey, event);
}

static void look_at_realm(Survey *survey, const World *world, CivId id, int32_t turn)
{
    const Civ *civ = civ_of(world, id);
    Realm *realm = &survey->realms[id];
    Totals *totals = survey->totals;
    realm->debt = civ->gold < 0 ? realm->debt + 1 : 0;
    realm->longest_debt = most(realm->longest_debt, realm->debt);
    totals->debt_turns += civ->gold < 0;
    totals->realm_turns++;
    EACH_ID (piece, civ->facts.pieces) {
        if (unit_of(world, piece_of(world, piece))->role != ROLE_SETTLER)
            continue;
        Settler *settler = settler_of(survey, piece_of(world, piece)->tag.serial, turn);
        totals->idle += !settler->counted && turn - settler->moved >= LONG_IDLE;
        settler->counted |= turn - settler->moved >= LONG_IDLE;
    }
    if (turn != SNAPSHOT)
        return;
    totals->snapshots++;
    totals->cities += civ->facts.cities.count;
    totals->citizens += civ_citizens(world, civ);
    totals->techs += civ->techs.count;
    totals->soldiers += civ_soldiers(world, civ);
    totals->gold += civ->gold;
}

static void judge_realms(Survey *survey, const World *world)
{
    Totals *totals = survey->totals;
    totals->games++;
    totals->beacon_wins += world->outcome.victory == VICTORY_BEACON;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Realm *realm = &survey->realms[id];
        totals->realms++;
        totals->bankrupt += realm->longest_debt >= LONG_DEBT;
        if (civ_of(world, id)->control == CONTROL_HUMAN || realm->quiet_turns < FAIR_SAMPLE)
            continue;
        int64_t percent =
            realm->timer_ms * 100 / realm->quiet_turns / world->rules->game.turn_length;
        totals->rivals++;
        totals->at_rate += percent >= 90;
        totals->rate_sum += percent;
    }
}

static void play_game(Survey *survey, const Rules *rules, const Setup *setup)
{
    Line why;
    Match *match = match_new(rules, setup, &why);
    if (!match)
        fail_now("%s", why.text);
    const World *world = match_world(match);
    survey->settlers.count = 0;
    for (CivId id = 0; id < world->civs.count; id++)
        survey->realms[id] = (Realm){.set = civ_of(world, id)->orders.rates};
    match_listen(match, (Listener){hear, survey});
    for (int32_t turn = 1; match_play_until(match, turn) != MATCH_OVER; turn++)
        for (CivId id = 0; id < barbarians_of(world); id++)
            if (civ_of(world, id)->alive)
                look_at_realm(survey, world, id, turn);
    judge_realms(survey, world);
    match_free(match);
}

static double ratio(int64_t part, int32_t whole)
{
    return whole ? (double)part / whole : 0;
}

static void print_totals(const char *map, const Totals *sum)
{
    printf("%s, unraided rivals at 90%% of their set rate: %.1f%% of %d (100%%)\n", map,
           100 * ratio(sum->at_rate, sum->rivals), sum->rivals);
    printf("%s, their mean share of that rate: %.0f%% (90%% or more)\n", map,
           ratio(sum->rate_sum, sum->rivals));
    printf("%s, realms in debt for %d turns: %d of %d (0); turns in debt: %.2f%%\n", map, LONG_DEBT,
           sum->bankrupt, sum->realms, 100 * ratio(sum->debt_turns, sum->realm_turns));
    printf("%s, settlers idle for %d turns: %d of %d (0); captured: %d; disbanded: %d\n", map,
           LONG_IDLE, sum->idle, sum->settlers, sum->captured, sum->disbanded);
    printf("%s, cities at turn %d: %.1f (3 to 6); citizens: %.0f; techs: %.1f; soldiers: %.0f; "
           "gold: %.0f\n",
           map, SNAPSHOT, ratio(sum->cities, sum->snapshots), ratio(sum->citizens, sum->snapshots),
           ratio(sum->techs, sum->snapshots), ratio(sum->soldiers, sum->snapshots),
           ratio(sum->gold, sum->snapshots));
    printf("%s, Beacons lit: %d in %d games; mean turn: %.0f; wins: %d (some)\n", map, sum->beacons,
           sum->games, ratio(sum->beacon_turns, sum->beacons), sum->beacon_wins);
}

static void print_uses(const Rules *rules, KindId kind, const int32_t *uses)
{
    int32_t unused = 0, rarest = NONE;
    Text names = {0};
    for (int32_t id = 0; id < rules_count(rules, kind); id++) {
        if (kind == KIND_UNIT && rules->units.items[id].cost == NONE)
            continue;
        unused += uses[id] == 0;
        if (uses[id] == 0)
            text_add(&names, " %s", rules_about(rules, kind, id)->id);
        else if (rarest == NONE || uses[id] < uses[rarest])
            rarest = id;
    }
    printf("%s never chosen: %d (0)%s", KINDS[kind]->name, unused, text_string(&names));
    if (rarest != NONE)
        printf("; rarest: %s, %d times", rules_about(rules, kind, rarest)->id, uses[rarest]);
    printf("\n");
    text_free(&names);
}

int main(int argc, char **argv)
{
    static const KindId CHOSEN[] = {KIND_BUILDING, KIND_UNIT, KIND_IMPROVEMENT, KIND_TECH,
                                    KIND_RELIC};
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t count = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    const Rules *rules = rules_with("");
    Totals *totals = NEW(Totals, rules->map_types.count);
    Survey survey = {0};
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        survey.uses[CHOSEN[i]] = NEW(int32_t, rules_count(rules, CHOSEN[i]));
    for (uint64_t seed = first; seed < first + count; seed++) {
        Setup setup = setup_default(rules, seed);
        setup.map = (MapTypeId)(seed % (uint64_t)rules->map_types.count);
        survey.totals = &totals[setup.map];
        play_game(&survey, rules, &setup);
    }
    for (MapTypeId map = 0; map < rules->map_types.count; map++)
        print_totals(rules->map_types.items[map].about.id, &totals[map]);
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++) {
        print_uses(rules, CHOSEN[i], survey.uses[CHOSEN[i]]);
        free(survey.uses[CHOSEN[i]]);
    }
    ARRAY_FREE(survey.settlers);
    free(totals);
    rules_release(rules);
    return 0;
}
