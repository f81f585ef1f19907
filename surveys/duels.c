/* How strong each skill is, on standard maps under the same rules, with no bonus for anyone. Each
 * seed is played once from each seat. Kills and losses are soldiers, in fights between
 * civilizations.
 * Usage: surveys/duels [FIRST_SEED [GAMES [PART [MOD]]]]. MOD is INI text to try. PART is one of:
 *
 *   ladder        each skill against the one below, and the best against the weakest
 *   a skill       that skill against 1.0's AI, in duels and against three of them
 *   difficulties  1.0's AI in the human seat, standing in for a person, at each difficulty
 *   a difficulty  the same at that one
 *   all           the ladder, the best skill and the difficulties */
#include "game/score_and_beacon.h"
#include "support/fixture.h"

#include <string.h>

typedef struct {
    const Rules *rules;
    uint64_t first;
    int32_t games;
    const char *part;
} Survey;

/* Of the seat that is measured. */
typedef struct {
    CivId seat; /* in the game being played */
    int32_t games, wins;
    int64_t kills, losses;
} Record;

/* Plays a match to its end. */
typedef void Driver(Match *match, CivId measured);

static bool wants(const Survey *survey, const char *part)
{
    return strcmp(survey->part, "all") == 0 || strcmp(survey->part, part) == 0;
}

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

static void play_game(const Survey *survey, const GameSetup *setup, Driver *drive, Record *record)
{
    Match *match = match_of(survey->rules, setup);
    match_listen(match, (EventListener){count_the_dead, record});
    drive(match, record->seat);
    record->games++;
    record->wins += civ_has_won(match_world(match), record->seat);
    match_free(match);
}

/* `others` is the skill of every other seat, or NONE. */
static Record play_contest(const Survey *survey, int32_t civs, SkillId skill, SkillId others,
                           Driver *drive)
{
    Record record = {0};
    for (int32_t game = 0; game < survey->games; game++) {
        GameSetup setup = setup_default(survey->rules, survey->first + (uint64_t)(game / civs));
        setup.civs = civs;
        setup.humans = 0;
        record.seat = game % civs;
        for (CivId civ = 0; civ < civs; civ++)
            setup.skills[civ] = civ == record.seat ? skill : others;
        play_game(survey, &setup, drive, &record);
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

static void play_to_the_end(Match *match, CivId measured)
{
    (void)measured;
    match_play_until(match, MAX_TURNS);
}

static void survey_duel(const Survey *survey, SkillId skill, SkillId other)
{
    print_record(rules_id(survey->rules, KIND_SKILL, skill),
                 rules_id(survey->rules, KIND_SKILL, other),
                 play_contest(survey, 2, skill, other, play_to_the_end));
}

static SkillId best_skill_id(const Rules *rules)
{
    return (SkillId)(best_skill(rules) - rules->skills.items);
}

static void survey_ladder(const Survey *survey)
{
    for (SkillId skill = 1; skill < survey->rules->skills.count; skill++)
        survey_duel(survey, skill, skill - 1);
    survey_duel(survey, best_skill_id(survey->rules), 0);
}

/* Only this block and its call in main() need surveys/baseline. */
#include "baseline/seats.h"

static void baseline_in_other_seats(Match *match, CivId measured)
{
    baseline_play_match(match, ~civ_bit(measured));
}

static void baseline_in_measured_seat(Match *match, CivId measured)
{
    baseline_play_match(match, civ_bit(measured));
}

static void survey_difficulty(const Survey *survey, DifficultyId difficulty)
{
    Record record = {0};
    for (int32_t game = 0; game < survey->games; game++) {
        GameSetup setup = setup_default(survey->rules, survey->first + (uint64_t)game);
        setup.difficulty = difficulty;
        play_game(survey, &setup, baseline_in_measured_seat, &record);
    }
    print_record("1.0's AI in the human seat", rules_id(survey->rules, KIND_DIFFICULTY, difficulty),
                 record);
}

/* False if the survey's part is none of these. */
static bool survey_against_baseline(const Survey *survey)
{
    const Rules *rules = survey->rules;
    SkillId skill =
        wants(survey, "all") ? best_skill_id(rules) : rules_find(rules, KIND_SKILL, survey->part);
    bool surveyed = skill != NONE;
    if (surveyed) {
        const char *id = rules_id(rules, KIND_SKILL, skill);
        print_record(id, "1.0's AI", play_contest(survey, 2, skill, NONE, baseline_in_other_seats));
        print_record(id, "three of 1.0's AI",
                     play_contest(survey, 4, skill, NONE, baseline_in_other_seats));
    }
    for (DifficultyId id = 0; id < rules->difficulties.count; id++)
        if (wants(survey, "difficulties") || wants(survey, rules_id(rules, KIND_DIFFICULTY, id))) {
            survey_difficulty(survey, id);
            surveyed = true;
        }
    return surveyed;
}
/* The end of that block. */

int main(int argc, char **argv)
{
    Survey survey = {
        rules_with(argc > 4 ? argv[4] : ""), argc > 1 ? strtoull(argv[1], NULL, 10) : 1,
        argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 400, argc > 3 ? argv[3] : "all"};
    bool surveyed = wants(&survey, "ladder");
    if (surveyed)
        survey_ladder(&survey);
    surveyed |= survey_against_baseline(&survey);
    if (!surveyed)
        fprintf(stderr, "There is no part '%s'; see the top of surveys/duels.c.\n", survey.part);
    rules_release(survey.rules);
    return !surveyed;
}
