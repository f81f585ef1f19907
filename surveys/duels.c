/* How strong each skill is, on standard maps under the same rules, with no bonus for anyone. Each
 * seed is played once from each seat. Kills and losses are soldiers, in fights between
 * civilizations.
 * Each skill meets the one below it, and the best meets the weakest.
 * Usage: surveys/duels [FIRST_SEED [GAMES [MOD]]]. MOD is INI text to try. */
#include "game/score.h"
#include "support/fixture.h"

typedef struct {
    const Rules *rules;
    uint64_t first;
    int32_t games;
} Survey;

/* Of the seat that is measured. */
typedef struct {
    CivId seat; /* in the game being played */
    int32_t games, wins;
    int64_t kills, losses;
} Record;

static int32_t soldiers_lost(const EventActor *side)
{
    return side->unit == NONE ? 0 : side->lost;
}

static void count_the_dead(void *context, const World *world, const Event *event)
{
    Record *record = context;
    bool strikes = event->civ == record->seat;
    if ((event->kind != EVENT_COMBAT && event->kind != EVENT_SLAIN) ||
        (!strikes && event->other != record->seat) || event->civ == barbarians_of(world) ||
        event->other == barbarians_of(world))
        return;
    record->kills += soldiers_lost(strikes ? &event->target : &event->actor);
    record->losses += soldiers_lost(strikes ? &event->actor : &event->target);
}

static void play_game(const Survey *survey, const GameSetup *setup, Record *record)
{
    Match *match = match_of(survey->rules, setup);
    match_listen(match, (EventListener){count_the_dead, record});
    match_play_until(match, MAX_TURNS);
    record->games++;
    record->wins += civ_has_won(match_world(match), record->seat);
    match_free(match);
}

static Record play_duels(const Survey *survey, SkillId skill, SkillId other)
{
    Record record = {0};
    for (int32_t game = 0; game < survey->games; game++) {
        GameSetup setup = setup_default(survey->rules, survey->first + (uint64_t)(game / 2));
        setup.civs = 2;
        setup.humans = 0;
        record.seat = game % 2;
        for (CivId civ = 0; civ < setup.civs; civ++)
            setup.skills[civ] = civ == record.seat ? skill : other;
        play_game(survey, &setup, &record);
    }
    return record;
}

static void print_record(const char *who, const char *against, Record record)
{
    printf("%s against %s: won %.1f%% of %d; %.2f kills for each loss (%lld to %lld)\n", who,
           against, 100.0 * record.wins / record.games, record.games,
           (double)record.kills / (double)(record.losses ? record.losses : 1),
           (long long)record.kills, (long long)record.losses);
    fflush(stdout);
}

static void survey_duel(const Survey *survey, SkillId skill, SkillId other)
{
    print_record(rules_id(survey->rules, KIND_SKILL, skill),
                 rules_id(survey->rules, KIND_SKILL, other), play_duels(survey, skill, other));
}

static void survey_ladder(const Survey *survey)
{
    for (SkillId skill = 1; skill < survey->rules->skills.count; skill++)
        survey_duel(survey, skill, skill - 1);
    survey_duel(survey, (SkillId)(best_skill(survey->rules) - survey->rules->skills.items), 0);
}

int main(int argc, char **argv)
{
    Survey survey = {rules_with(argc > 3 ? argv[3] : ""),
                     argc > 1 ? strtoull(argv[1], NULL, 10) : 1,
                     argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 400};
    survey_ladder(&survey);
    rules_release(survey.rules);
    return 0;
}
