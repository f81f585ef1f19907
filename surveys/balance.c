/* Who wins standard games: the AI in the human seat at each difficulty, a player who does nothing,
 * one-note habits, each people, warlord and seat; and how soon and how often the player is
 * threatened. Usage: surveys/balance [FIRST [COUNT [PART [MOD]]]]. PART is all, a difficulty, idle,
 * habits or shares, and MOD is INI text to try over the shipped data. */
#include "game/score.h"
#include "support/fixture.h"

#include <string.h>

enum { PLAYER = 0, SETTLED_TURN = 20 };

typedef struct {
    uint64_t first;
    int32_t count;
    const char *part, *mod;
    bool met;
} Survey;

/* In turns, as the player met them in one run. */
typedef struct {
    int32_t first_enemy, first_wave, longest_calm, last_threat;
} Pace;

/* Over the runs of one kind. */
typedef struct {
    int32_t wins, victories[MAX_VICTORIES], turns;
    IdList first_enemy, first_wave, longest_calm;
} Runs;

static bool wants(const Survey *survey, const char *part)
{
    return strcmp(survey->part, "all") == 0 || strcmp(survey->part, part) == 0;
}

static void judge(Survey *survey, const char *what, double value, double low, double high)
{
    bool met = value >= low && value <= high;
    printf("%s: %.4g (%g to %g)%s\n", what, value, low, high, met ? "" : " MISSED");
    fflush(stdout);
    survey->met &= met;
}

/* An enemy group in sight, or a wave on its way. */
static void note_threats(Pace *pace, const World *world)
{
    bool enemy = false, wave = false;
    EACH (const Piece, piece, world->pieces)
        enemy |= piece->tag.serial && piece_is_group(piece) &&
                 are_enemies(world, PLAYER, piece->civ) && civ_sees(world, PLAYER, piece->hex);
    EACH (const Civ, civ, world->civs)
        EACH (const Wave, each, civ->waves)
            wave |= each->victim == PLAYER && each->state != WAVE_RETURNING;
    if (enemy && !pace->first_enemy)
        pace->first_enemy = world->turn;
    if (enemy || wave || world->turn <= SETTLED_TURN)
        pace->last_threat = world->turn;
    pace->longest_calm = most(pace->longest_calm, world->turn - pace->last_threat);
}

static void hear(void *context, const World *world, const Event *event)
{
    Pace *pace = context;
    if (event->kind == EVENT_TURN_BEGAN && event->civ == PLAYER)
        note_threats(pace, world);
    if (event->kind != EVENT_COMBAT || event->other != PLAYER || event->actor.unit == NONE ||
        pace->first_wave)
        return;
    const Piece *attacker = group_at(world, event->from);
    if (attacker && attacker->wave)
        pace->first_wave = event->turn;
}

static Runs play_runs(const Survey *survey, const Rules *rules, DifficultyId difficulty,
                      Controller pilot)
{
    Runs runs = {0};
    for (int32_t i = 0; i < survey->count; i++) {
        GameSetup setup = setup_default(rules, survey->first + i);
        setup.difficulty = difficulty;
        Match *match = match_of(rules, &setup);
        const World *world = match_world(match);
        Pace pace = {0};
        match_set_human_controllers(match, pilot);
        match_listen(match, (EventListener){hear, &pace});
        match_play_until(match, world->last_turn);
        runs.turns += world->turn;
        if (civ_has_won(world, PLAYER)) {
            runs.wins++;
            runs.victories[world->outcome.victory]++;
        }
        ARRAY_PUSH(runs.first_enemy, pace.first_enemy ? pace.first_enemy : world->turn);
        ARRAY_PUSH(runs.first_wave, pace.first_wave ? pace.first_wave : world->turn);
        ARRAY_PUSH(runs.longest_calm, pace.longest_calm);
        match_free(match);
    }
    return runs;
}

/* Frees the runs. */
static double win_rate(const Survey *survey, Runs runs)
{
    ARRAY_FREE(runs.first_enemy);
    ARRAY_FREE(runs.first_wave);
    ARRAY_FREE(runs.longest_calm);
    return 100.0 * runs.wins / survey->count;
}

static int32_t median(IdList turns)
{
    id_list_sort(&turns);
    return turns.items[turns.count / 2];
}

static void survey_difficulties(Survey *survey, const Rules *rules)
{
    double easier = 101;
    for (DifficultyId id = 0; id < rules->difficulties.count; id++) {
        const char *name = rules->difficulties.items[id].about.id;
        if (!wants(survey, name))
            continue;
        Runs runs = play_runs(survey, rules, id, CONTROLLER_AI);
        Range target = {id == 0 ? 85 : 0, id == rules->difficulties.count - 1 ? 15 : 100};
        if (id == rules->game.difficulty) {
            target = (Range){35, 65};
            judge(survey, "median turn of the first enemy in sight", median(runs.first_enemy), 1,
                  8);
            judge(survey, "median turn of the first blow from a wave", median(runs.first_wave), 1,
                  30);
            judge(survey, "median of the longest calm after turn 20", median(runs.longest_calm), 0,
                  9);
        }
        double rate = win_rate(survey, runs);
        Line what = line_of("%s, %d turns a run,", name, runs.turns / survey->count);
        for (VictoryId victory = 0; victory < rules->victories.count; victory++)
            if (runs.victories[victory] > 0)
                what = line_of("%s %d by %s,", what.text, runs.victories[victory],
                               rules_id(rules, KIND_VICTORY, victory));
        what = line_of("%s %% won", what.text);
        judge(survey, what.text, rate, target.low,
              easier - 1 < target.high ? easier - 1 : target.high);
        easier = rate;
    }
}

#define NEVER "attacks = never\n"

/* One-note ways to play, each as the keys of a warlord for the human seat. */
static const struct {
    const char *name, *keys;
} HABITS[] = {
    {"never attacking", NEVER "front_posts = 200%\n[attack never]\ndelay = 999 turns\n"},
    {"rushing", "attacks = rush\nfront_posts = 0%\n[attack rush]\nrepeat = yes\ntarget = "
                "capital\nsoldiers = 27\n"},
    {"archers only", NEVER "techs = archery, mathematics, machinery\npost_types = ranged\n[attack "
                           "never]\ngroups = 50 ranged\n"},
    {"one city", "cities = 0%\n"},
    {"twice the cities", "cities = 200%\n"},
    {"science first", "science = 400%\n"},
};

static void survey_habits(Survey *survey, const Rules *usual)
{
    enum { EDGE = 10 };
    DifficultyId normal = usual->game.difficulty;
    double ordinary = win_rate(survey, play_runs(survey, usual, normal, CONTROLLER_AI));
    for (int32_t i = 0; i < COUNT_OF(HABITS); i++) {
        /* The rivals draw among the warlords that are not yet taken, so none has the habit. */
        Text mod = {0};
        text_add(&mod, "%s\n[civ player]\ncontrol = human\nwarlord = habit\n[warlord habit]\n%s",
                 survey->mod, HABITS[i].keys);
        const Rules *rules = rules_with(mod.bytes);
        judge(survey, line_of("%s, %% won", HABITS[i].name).text,
              win_rate(survey, play_runs(survey, rules, normal, CONTROLLER_AI)), 0,
              ordinary + EDGE);
        rules_release(rules);
        text_free(&mod);
    }
}

/* Wins against a fair share, by people, by warlord, by order of play and by how near the middle it
 * starts. */
typedef struct {
    int32_t games, wins;
} Share;

static int32_t centrality(const World *world, CivId civ)
{
    Hex middle = hex_at(world->grid, (Point){world->grid->width / 2, world->grid->height / 2});
    int32_t own = distance(world, middle, city_of(world, civ_of(world, civ)->capital)->hex),
            nearer = 0;
    for (CivId other = 0; other < barbarians_of(world); other++) {
        int32_t theirs =
            distance(world, middle, city_of(world, civ_of(world, other)->capital)->hex);
        nearer += theirs < own || (theirs == own && other < civ);
    }
    return nearer;
}

static void judge_share(Survey *survey, Line who, Share share, int32_t civs)
{
    judge(survey, line_of("%s, wins against a fair share in %d games", who.text, share.games).text,
          (double)share.wins * civs / most(1, share.games), 0.7, 1.4);
}

/* A human seat is everyone's target, so these games have none. */
static void survey_shares(Survey *survey, const Rules *rules)
{
    Share *peoples = NEW(Share, rules->peoples.count),
          *warlords = NEW(Share, rules->warlords.count), seats[MAX_CIVS] = {0},
          places[MAX_CIVS] = {0};
    GameSetup setup = setup_default(rules, survey->first);
    setup.humans = 0;
    for (int32_t i = 0; i < survey->count; i++, setup.seed++) {
        Match *match = match_of(rules, &setup);
        const World *world = match_world(match);
        match_play_until(match, world->last_turn);
        for (CivId civ = 0; civ < setup.civs; civ++) {
            Share *shares[] = {&peoples[civ_of(world, civ)->people],
                               &warlords[civ_of(world, civ)->warlord], &seats[civ],
                               &places[centrality(world, civ)]};
            for (int32_t kind = 0; kind < COUNT_OF(shares); kind++) {
                shares[kind]->games++;
                shares[kind]->wins += civ_has_won(world, civ);
            }
        }
        match_free(match);
    }
    for (PeopleId id = 0; id < rules->peoples.count; id++)
        judge_share(survey, line_of("%s", rules->peoples.items[id].about.id), peoples[id],
                    setup.civs);
    for (WarlordId id = 0; id < rules->warlords.count; id++)
        judge_share(survey, line_of("%s", rules->warlords.items[id].about.id), warlords[id],
                    setup.civs);
    for (CivId civ = 0; civ < setup.civs; civ++)
        judge_share(survey, line_of("seat %d", civ + 1), seats[civ], setup.civs);
    for (CivId civ = 0; civ < setup.civs; civ++)
        judge_share(survey, line_of("start %d from the middle", civ + 1), places[civ], setup.civs);
    free(peoples);
    free(warlords);
}

int main(int argc, char **argv)
{
    Survey survey = {argc > 1 ? strtoull(argv[1], NULL, 10) : 1,
                     argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 1000,
                     argc > 3 ? argv[3] : "all", argc > 4 ? argv[4] : "", true};
    const Rules *rules = rules_with(survey.mod);
    survey_difficulties(&survey, rules);
    if (wants(&survey, "idle"))
        judge(&survey, "a player who only ends turns, % won",
              win_rate(&survey, play_runs(&survey, rules, rules->game.difficulty, CONTROLLER_IDLE)),
              0, 0.99);
    if (wants(&survey, "habits"))
        survey_habits(&survey, rules);
    if (wants(&survey, "shares"))
        survey_shares(&survey, rules);
    rules_release(rules);
    return !survey.met;
}
