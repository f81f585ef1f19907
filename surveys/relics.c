/* What drafts, relics, families and peoples are worth to a master in the player's seat, against
 * masters, in games paired by seed.
 * Usage: surveys/relics [FIRST [COUNT [PART [AT_ONCE [MOD]]]]], where PART is drafts, relics,
 * families, peoples or all, and MOD is INI text to try over the shipped data.
 *
 * A relic is given free as its first era begins, and the seat drafts as usual besides. Each seed
 * tries every relic once, AT_ONCE to a game. With more than one, a relic's gain is its share by an
 * additive model, which takes that many times fewer games. A family is a set, drawn by the seed. */
#include "support/fixture.h"

#include <stdio.h>
#include <string.h>

enum { PLAYER = 0, SAMPLE_TURN = 75, MOST_GAIN = 20, FAMILY_SPREAD = 10, CLOSE_FAMILIES = 6 };

typedef struct {
    uint64_t first;
    int32_t count, at_once;
    const char *mod;
    const Rules *rules; /* with nothing given */
} Survey;

/* Sums over games. `share` is the seat's percent of all the scores, which is steadier than wins. */
typedef struct {
    double games, wins, share, beacons, conquests;
    double sampled, soldiers, of_type[MAX_GROUP_TYPES], iron, citizens, techs, gold;
    double kills, losses, pillaged;
    double drafts[MAX_ERAS + 1], eras_ended, short_eras, sets;
} Totals;

static void count_draft(void *context, const World *world, const Event *event)
{
    int32_t *drafts = context;
    if (event->kind == EVENT_RELIC_CHOSEN && event->civ == PLAYER)
        drafts[civ_of(world, PLAYER)->facts.era]++;
}

static void sample_realm(Totals *totals, const World *world)
{
    const Civ *civ = civ_of(world, PLAYER);
    totals->sampled++;
    EACH_ID (id, civ->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        const UnitRule *unit = unit_of(world, piece);
        if (unit->role != ROLE_SOLDIER)
            continue;
        totals->soldiers += piece->soldiers;
        totals->of_type[unit->type] += piece->soldiers;
        totals->iron += unit->gear == GEAR_IRON ? piece->soldiers : 0;
    }
    totals->citizens += civ_citizens(world, civ);
    totals->techs += civ->techs.count;
    totals->gold += civ->gold;
}

static void note_ending(Totals *totals, const World *world, const int32_t *drafts)
{
    const Rules *rules = world->rules;
    const Civ *civ = civ_of(world, PLAYER);
    int32_t scores = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        scores += civ_score(world, civ_of(world, id));
    bool won = civ_has_won(world, PLAYER);
    totals->games++;
    totals->wins += won;
    totals->share += 100.0 * civ_score(world, civ) / most(1, scores);
    totals->beacons += won && strcmp(ending_of(world), "beacon") == 0;
    totals->conquests += won && strcmp(ending_of(world), "conquest") == 0;
    totals->kills += civ->tally.kills;
    totals->losses += civ->tally.losses;
    totals->pillaged += civ->tally.pillaged;
    for (int32_t era = 1; era <= civ->facts.era; era++) {
        bool ended = era < civ->facts.era || civ->era_techs > rules->game.draft_techs + 1;
        totals->drafts[era] += drafts[era];
        totals->eras_ended += ended;
        totals->short_eras += ended && drafts[era] < 2;
    }
    for (FamilyId family = 0; family < rules->families.count; family++)
        totals->sets += relics_make_set(rules, &civ->relics, family);
}

static void play(Totals *totals, const Survey *survey, uint64_t seed, const IdList *given,
                 PeopleId people)
{
    Text ini = {0};
    text_add(&ini, "%s%s\n", ALL_MASTERS, survey->mod);
    EACH_ID (relic, *given)
        text_add(&ini, "[trigger given_free_%d]\nif = era >= %d\nrelics = %s\n", relic,
                 survey->rules->relics.items[relic].era,
                 rules_id(survey->rules, KIND_RELIC, relic));
    const Rules *rules = rules_with(text_string(&ini));
    GameSetup setup = setup_default(rules, seed);
    setup.skills[PLAYER] = rules_find(rules, KIND_SKILL, "master");
    setup.peoples[PLAYER] = people;
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    int32_t drafts[MAX_ERAS + 1] = {0};
    match_listen(match, (EventListener){count_draft, drafts});
    match_play_until(match, SAMPLE_TURN);
    if (!world->outcome.over)
        sample_realm(totals, world);
    match_play_until(match, world->last_turn);
    note_ending(totals, world, drafts);
    match_free(match);
    rules_release(rules);
    text_free(&ini);
}

static double win_rate(const Totals *totals)
{
    return 100 * totals->wins / totals->games;
}

static void print_realm(const Rules *rules, const char *name, const Totals *totals)
{
    double games = totals->games, sampled = totals->sampled + !totals->sampled;
    double army = totals->soldiers + !totals->soldiers;
    printf(
        "%-9s won %4.1f%% (beacon %2.0f, conquest %2.0f), share %4.1f%%; slew %3.0f, lost %3.0f, "
        "burnt %4.1f; turn %d: %4.1f citizens, %4.1f techs, %3.0f gold, %3.0f soldiers, %2.0f%% "
        "iron",
        name, win_rate(totals), 100 * totals->beacons / games, 100 * totals->conquests / games,
        totals->share / games, totals->kills / games, totals->losses / games,
        totals->pillaged / games, SAMPLE_TURN, totals->citizens / sampled, totals->techs / sampled,
        totals->gold / sampled, totals->soldiers / sampled, 100 * totals->iron / army);
    for (TypeId type = 0; type < rules->types.count; type++)
        if (rules->types.items[type].needs_horses || !rules->types.items[type].takes_cities)
            if (totals->of_type[type] * 20 > army)
                printf(", %.0f%% %s", 100 * totals->of_type[type] / army,
                       rules_id(rules, KIND_GROUP_TYPE, type));
    printf("\n");
    fflush(stdout);
}

static bool report_drafts(const Survey *survey, const Totals *plain)
{
    double all = 0;
    printf("drafts by era:");
    for (int32_t era = 1; era <= survey->rules->game.eras.count; era++) {
        printf(" %.1f", plain->drafts[era] / plain->games);
        all += plain->drafts[era] / plain->games;
    }
    printf(", %.1f a run, making %.1f sets; %.0f of %.0f eras gave fewer than two\n", all,
           plain->sets / plain->games, plain->short_eras, plain->eras_ended);
    fflush(stdout);
    return plain->short_eras == 0;
}

static IdList shuffled_relics(const Rules *rules, uint64_t seed, FamilyId family)
{
    IdList relics = {0};
    for (RelicId id = 0; id < rules->relics.count; id++)
        if (family == NONE || rules->relics.items[id].family == family)
            ARRAY_PUSH(relics, id);
    random_shuffle(&(Random){seed}, relics.items, relics.count);
    return relics;
}

/* One relic's part, from the means of the games with it, of all games with gifts, and with none. */
static double gain_of(const Survey *survey, double with_it, double with_any, double with_none)
{
    double relics = survey->rules->relics.count;
    return (with_it - with_any) * (relics - 1) / (relics - survey->at_once) +
           (with_any - with_none) / survey->at_once;
}

static bool try_relics(const Survey *survey, const Totals *plain)
{
    int32_t count = survey->rules->relics.count;
    Totals *with = NEW(Totals, count), any = {0};
    for (uint64_t seed = survey->first; seed < survey->first + (uint64_t)survey->count; seed++) {
        IdList relics = shuffled_relics(survey->rules, seed, NONE);
        for (int32_t first = 0; first < count; first += survey->at_once) {
            IdList given = {relics.items + first, least(survey->at_once, count - first), 0};
            Totals game = {0};
            play(&game, survey, seed, &given, NONE);
            EACH_ID (relic, given) {
                with[relic].wins += game.wins;
                with[relic].share += game.share;
                any.wins += game.wins / count;
                any.share += game.share / count;
            }
        }
        ARRAY_FREE(relics);
    }
    double lowest = 100, highest = -100;
    for (RelicId id = 0; id < count; id++) {
        double gain = 100 * gain_of(survey, with[id].wins, any.wins, plain->wins) / survey->count;
        printf("%-20s %+5.1f points of wins, %+5.1f of the scores\n",
               rules_id(survey->rules, KIND_RELIC, id), gain,
               gain_of(survey, with[id].share, any.share, plain->share) / survey->count);
        lowest = gain < lowest ? gain : lowest;
        highest = gain > highest ? gain : highest;
    }
    /* A win or a loss has a variance of at most a quarter. */
    int32_t error = 1;
    while ((int64_t)error * error * survey->count < 50 * 50)
        error++;
    printf("relics gain from %+.1f to %+.1f points (0 to %d), %+.1f in the mean; the standard "
           "error of each is about %d\n",
           lowest, highest, MOST_GAIN,
           100 * (any.wins - plain->wins) / survey->count / survey->at_once, error);
    free(with);
    return lowest >= 0 && highest <= MOST_GAIN;
}

static bool try_families(const Survey *survey)
{
    const Rules *rules = survey->rules;
    double rates[MAX_FAMILIES];
    for (FamilyId id = 0; id < rules->families.count; id++) {
        Totals totals = {0};
        for (int32_t i = 0; i < survey->count; i++) {
            IdList set = shuffled_relics(rules, survey->first + (uint64_t)i, id);
            set.count = least(set.count, rules->families.items[id].set);
            play(&totals, survey, survey->first + (uint64_t)i, &set, NONE);
            ARRAY_FREE(set);
        }
        print_realm(rules, rules_id(rules, KIND_FAMILY, id), &totals);
        rates[id] = win_rate(&totals);
    }
    int32_t closest = 0;
    for (FamilyId low = 0; low < rules->families.count; low++) {
        int32_t close = 0;
        for (FamilyId id = 0; id < rules->families.count; id++)
            close += rates[id] >= rates[low] && rates[id] <= rates[low] + FAMILY_SPREAD;
        closest = most(closest, close);
    }
    printf("%d families win within %d points of each other (%d or more)\n", closest, FAMILY_SPREAD,
           CLOSE_FAMILIES);
    return closest >= CLOSE_FAMILIES;
}

static Totals try_people(const Survey *survey, PeopleId people)
{
    Totals totals = {0};
    for (int32_t i = 0; i < survey->count; i++)
        play(&totals, survey, survey->first + (uint64_t)i, &(IdList){0}, people);
    print_realm(survey->rules,
                people == NONE ? "usual" : rules_id(survey->rules, KIND_PEOPLE, people), &totals);
    return totals;
}

static bool asks_for(const char *asked, const char *part)
{
    return strcmp(asked, "all") == 0 || strcmp(asked, part) == 0;
}

int main(int argc, char **argv)
{
    const char *part = argc > 3 ? argv[3] : "all", *mod = argc > 5 ? argv[5] : "";
    Survey survey = {argc > 1 ? strtoull(argv[1], NULL, 10) : 1,
                     argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 100,
                     argc > 4 ? (int32_t)strtol(argv[4], NULL, 10) : 1, mod, rules_with(mod)};
    survey.at_once = clamp(survey.at_once, 1, most(1, survey.rules->relics.count / 2));
    Totals plain = try_people(&survey, NONE);
    bool holds = report_drafts(&survey, &plain);
    if (asks_for(part, "relics"))
        holds &= try_relics(&survey, &plain);
    if (asks_for(part, "families"))
        holds &= try_families(&survey);
    for (PeopleId id = 0; asks_for(part, "peoples") && id < survey.rules->peoples.count; id++)
        try_people(&survey, id);
    rules_release(survey.rules);
    return !holds;
}
