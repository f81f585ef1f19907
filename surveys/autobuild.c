/* How well autobuild runs its realms over many generated games, the map types taking turns.
 * Usage: surveys/autobuild [FIRST_SEED [COUNT]] */
#include "base/memory.h"
#include "support/fixture.h"
#include "support/recruit_meter.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    FAIR_SAMPLE = 20, /* unraided turns needed to judge a rival */
    LONG_DEBT = 10,
    LONG_IDLE = 10,
    SIEGE_RADIUS = 3,
    SNAPSHOT = 80
};

typedef struct {
    int32_t serial, born, moved;
    bool counted;
} Settler;

typedef struct {
    Stretch grown, quiet;
    int32_t rivals, at_rate, realms, bankrupt, debt_turns, realm_turns;
    int32_t settlers, idle, pinned, captured, disbanded, journeys, longest_journey, workers_lost;
    int32_t snapshots, cities, citizens, techs, soldiers, gold;
    int32_t games, rushed, events[EVENT_COUNT], beacon_turns, beacon_wins;
} Totals;

typedef struct {
    Totals totals;
    int32_t *uses[KIND_COUNT];
    Meter meters[MAX_CIVS + 1];
    int32_t debt_turns[MAX_CIVS]; /* in a row */
    CivSet bankrupt;
    bool in_upkeep; /* outside it, only gold finishes a build */
    ARRAY(Settler) settlers;
} Survey;

static const KindId CHOSEN[] = {KIND_BUILDING, KIND_UNIT, KIND_IMPROVEMENT, KIND_TECH, KIND_RELIC};

static Settler *settler_of(Survey *survey, int32_t serial, int32_t turn)
{
    EACH (Settler, settler, survey->settlers)
        if (settler->serial == serial)
            return settler;
    ARRAY_PUSH(survey->settlers, (Settler){serial, turn, turn, false});
    return &survey->settlers.items[survey->settlers.count - 1];
}

static bool has_role(const World *world, const EventActor *actor, Role role)
{
    return actor->civ != NONE && actor->unit != NONE &&
           world->rules->units.items[actor->unit].role == role;
}

static bool is_settler(const World *world, const EventActor *actor)
{
    return has_role(world, actor, ROLE_SETTLER);
}

static void hear_of_settlers(Survey *survey, const World *world, const Event *event)
{
    Totals *totals = &survey->totals;
    if (event->kind == EVENT_MOVED && is_settler(world, &event->actor))
        settler_of(survey, event->actor.tag.serial, event->turn)->moved = event->turn;
    if (event->kind == EVENT_CAPTURED && is_settler(world, &event->target)) {
        Settler *settler = settler_of(survey, event->target.tag.serial, event->turn);
        settler->born = settler->moved = event->turn;
        totals->captured += event->other != barbarians_of(world);
    }
    if (event->kind == EVENT_CITY_FOUNDED) {
        int32_t turns =
            event->turn - settler_of(survey, event->actor.tag.serial, event->turn)->born;
        totals->journeys += turns;
        totals->longest_journey = most(totals->longest_journey, turns);
    }
    totals->settlers += event->kind == EVENT_PIECE_BUILT && is_settler(world, &event->actor);
    totals->disbanded += event->kind == EVENT_DISBANDED && is_settler(world, &event->actor);
}

static void hear_of_choices(Survey *survey, const Event *event)
{
    switch (event->kind) {
    case EVENT_BUILDING_BUILT:
        survey->uses[KIND_BUILDING][event->subject]++;
        survey->totals.rushed += !survey->in_upkeep;
        break;
    case EVENT_PIECE_BUILT:
        survey->uses[KIND_UNIT][event->actor.unit]++;
        survey->totals.rushed += !survey->in_upkeep;
        break;
    case EVENT_SOLDIER_EQUIPPED:
    case EVENT_UPGRADED:
    case EVENT_GREAT_BORN:
        survey->uses[KIND_UNIT][event->actor.unit]++;
        break;
    case EVENT_TECH_LEARNED:
        survey->uses[KIND_TECH][event->subject]++;
        break;
    case EVENT_RELIC_CHOSEN:
        survey->uses[KIND_RELIC][event->subject]++;
        break;
    case EVENT_WORK_DONE:
        if (event->amount == JOB_IMPROVE)
            survey->uses[KIND_IMPROVEMENT][event->subject]++;
        break;
    default:
        break;
    }
}

static void hear(void *context, const World *world, const Event *event)
{
    Survey *survey = context;
    survey->totals.events[event->kind]++;
    survey->totals.beacon_turns += event->kind == EVENT_CLAIM_MADE ? event->turn : 0;
    survey->totals.workers_lost += (event->kind == EVENT_CAPTURED || event->kind == EVENT_SLAIN) &&
                                   event->other != barbarians_of(world) &&
                                   has_role(world, &event->target, ROLE_WORKER);
    meters_hear(survey->meters, world, event);
    hear_of_settlers(survey, world, event);
    hear_of_choices(survey, event);
}

static void report_fault(const World *world, CivId civ, const char *fault)
{
    printf("seed %" PRIu64 ", turn %d: civilization %d %s\n", world->setup.seed, world->turn, civ,
           fault);
}

static bool enemy_is_near(const World *world, const Piece *piece)
{
    EACH_WITHIN (hex, world->grid, piece->hex, SIEGE_RADIUS)
        if (group_at(world, hex) && are_enemies(world, piece->civ, group_at(world, hex)->civ) &&
            civ_sees(world, piece->civ, hex))
            return true;
    return false;
}

static void look_at_settler(Survey *survey, const World *world, const Piece *piece)
{
    Settler *settler = settler_of(survey, piece->tag.serial, world->turn);
    if (settler->counted || world->turn - settler->moved < LONG_IDLE)
        return;
    settler->counted = true;
    bool pinned = enemy_is_near(world, piece);
    ++*(pinned ? &survey->totals.pinned : &survey->totals.idle);
    report_fault(world, piece->civ, pinned ? "has a settler pinned down" : "has an idle settler");
}

static void look_at_realm(Survey *survey, const World *world, CivId id)
{
    const Civ *civ = civ_of(world, id);
    Totals *totals = &survey->totals;
    survey->debt_turns[id] = civ->gold < 0 ? survey->debt_turns[id] + 1 : 0;
    survey->bankrupt |= survey->debt_turns[id] >= LONG_DEBT ? civ_bit(id) : 0;
    totals->debt_turns += civ->gold < 0;
    totals->realm_turns++;
    EACH_ID (piece, civ->facts.pieces)
        if (unit_of(world, piece_of(world, piece))->role == ROLE_SETTLER)
            look_at_settler(survey, world, piece_of(world, piece));
    if (world->turn != SNAPSHOT)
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
    Totals *totals = &survey->totals;
    totals->games++;
    totals->beacon_wins += (strcmp(ending_of(world), "beacon") == 0);
    totals->realms += barbarians_of(world);
    totals->bankrupt += __builtin_popcount(survey->bankrupt);
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Stretch *quiet = &survey->meters[id].quiet;
        if (civ_of(world, id)->control == CONTROL_HUMAN)
            continue;
        stretch_add(&totals->grown, &survey->meters[id].grown);
        stretch_add(&totals->quiet, quiet);
        if (quiet->turns < FAIR_SAMPLE)
            continue;
        totals->rivals++;
        if (stretch_share(quiet, world->rules) >= 90)
            totals->at_rate++;
        else
            report_fault(world, id, "fell short of its equip rate");
    }
}

/* A person's step stops after the upkeep, which sets that apart from the AI's orders. */
static void play_realm(Survey *survey, Match *match, CivId id)
{
    survey->in_upkeep = true;
    match_set_controller(match, id, CONTROLLER_PERSON);
    match_step(match);
    match_commit_commands(match);
    survey->in_upkeep = false;
    match_set_controller(match, id, CONTROLLER_AI);
    look_at_realm(survey, match_world(match), id);
}

static void play_game(Survey *survey, const Rules *rules, uint64_t seed)
{
    Match *match = metered_match(rules, setup_default(rules, seed), survey->meters);
    const World *world = match_world(match);
    survey->settlers.count = 0;
    survey->bankrupt = 0;
    memset(survey->debt_turns, 0, sizeof survey->debt_turns);
    match_listen(match, (EventListener){hear, survey});
    do
        if (world->active != barbarians_of(world))
            play_realm(survey, match, world->active);
    while (match_step(match) != MATCH_OVER);
    judge_realms(survey, world);
    match_free(match);
}

static void print_totals(const Totals *sum, const Rules *rules)
{
    printf("rivals' share of their set rate in unraided turns after %d: %.1f%% (90%% or more)\n",
           GROWN, stretch_share(&sum->quiet, rules));
    printf("rivals that reach 90%% of it: %d of %d\n", sum->at_rate, sum->rivals);
    printf("their share with the raided turns too: %.1f%%\n", stretch_share(&sum->grown, rules));
    printf("realms in debt for %d turns: %d of %d (0); turns in debt: %.2f%%\n", LONG_DEBT,
           sum->bankrupt, sum->realms, 100 * ratio(sum->debt_turns, sum->realm_turns));
    printf("settlers idle for %d turns: %d of %d (0); pinned down by enemies as long: %d; "
           "captured: %d; disbanded: %d\n",
           LONG_IDLE, sum->idle, sum->settlers, sum->pinned, sum->captured, sum->disbanded);
    printf("turns from settler to city: %.1f; longest: %d\n",
           ratio(sum->journeys, sum->events[EVENT_CITY_FOUNDED]), sum->longest_journey);
    printf("workers lost by a realm: %.1f\n", ratio(sum->workers_lost, sum->realms));
    printf("cities at turn %d: %.1f (3 to 8); citizens: %.1f; techs: %.1f; soldiers: %.0f; "
           "gold: %.0f\n",
           SNAPSHOT, ratio(sum->cities, sum->snapshots), ratio(sum->citizens, sum->snapshots),
           ratio(sum->techs, sum->snapshots), ratio(sum->soldiers, sum->snapshots),
           ratio(sum->gold, sum->snapshots));
    printf("in a game, builds rushed: %.1f; groups upgraded: %.1f; great people: %.1f; their "
           "gifts: %.1f\n",
           ratio(sum->rushed, sum->games), ratio(sum->events[EVENT_UPGRADED], sum->games),
           ratio(sum->events[EVENT_GREAT_BORN], sum->games),
           ratio(sum->events[EVENT_GIFT_GIVEN], sum->games));
    printf("Beacons lit: %d in %d games; mean turn: %.0f; wins: %d (some)\n",
           sum->events[EVENT_CLAIM_MADE], sum->games,
           ratio(sum->beacon_turns, sum->events[EVENT_CLAIM_MADE]), sum->beacon_wins);
}

static void print_uses(const Rules *rules, KindId kind, const int32_t *uses)
{
    int32_t unused = 0, rarest = NONE;
    Text names = {0};
    for (int32_t id = 0; id < rules_count(rules, kind); id++) {
        unused += uses[id] == 0;
        if (uses[id] == 0)
            text_add(&names, " %s", rules_header(rules, kind, id)->id);
        else if (rarest == NONE || uses[id] < uses[rarest])
            rarest = id;
    }
    printf("%s never chosen: %d (0)%s", KINDS[kind]->name, unused, text_string(&names));
    if (rarest != NONE)
        printf("; rarest: %s, %d times", rules_header(rules, kind, rarest)->id, uses[rarest]);
    printf("\n");
    text_free(&names);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t count = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    const Rules *rules = rules_with("");
    Survey survey = {0};
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++)
        survey.uses[CHOSEN[i]] = NEW(int32_t, rules_count(rules, CHOSEN[i]));
    for (uint64_t seed = first; seed < first + count; seed++)
        play_game(&survey, rules, seed);
    print_totals(&survey.totals, rules);
    for (int32_t i = 0; i < COUNT_OF(CHOSEN); i++) {
        print_uses(rules, CHOSEN[i], survey.uses[CHOSEN[i]]);
        free(survey.uses[CHOSEN[i]]);
    }
    ARRAY_FREE(survey.settlers);
    rules_release(rules);
    return 0;
}
