/* surveys/win_chance [GAMES [FIRST_SEED]]: how often sides win, by the chance that they were given.
 * surveys/win_chance fit [GAMES [CHECKED]]: first fits the weights on other seeds, and writes them
 * to data/chance.ini. Six games in ten are as `watch` plays them; the rest vary the set-up. */
#include "view/win_chance.h"
#include "cli/thread_pool.h"
#include "game/score.h"
#include "store/files/atomic_file.h"
#include "support/fixture.h"

#include <math.h>
#include <string.h>

enum { STEPS = 4, WEIGHTS = SIGN_COUNT * STEPS, TURNS_APART = 2, ROUNDS = 12, TENTHS = 11 };

static const uint64_t FITTING_SEEDS = 5000000;
/* How firmly a weight is held to 0 and to its neighbours in time, against one whole game. */
static const double SHRINKING = 0.02, SMOOTHING = 0.3;

typedef struct {
    ARRAY(Prospects) turns;
    CivSet winners;
    bool usual;
} PlayedGame;

typedef struct {
    const Rules *rules;
    uint64_t first_seed;
    ARRAY(PlayedGame) games;
} Games;

static GameSetup varied_setup(const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    Random random = random_stream(seed, 9);
    int32_t variety = (int32_t)(seed % 10);
    setup.humans = variety == 6 || variety == 7;
    if (variety < 6)
        return setup;
    if (variety != 6)
        setup_choose_size(
            &setup, rules,
            rules_find(rules, KIND_SIZE, random_below(&random, 5) ? "quick" : "large"));
    setup.map = random_below(&random, rules->map_types.count);
    for (CivId civ = 0; civ < setup.civs && variety == 8; civ++)
        setup.skills[civ] = random_below(&random, rules->skills.count);
    if (variety == 9 && random_below(&random, 2)) {
        setup.civs = 4;
        for (CivId civ = 0; civ < setup.civs; civ++)
            setup.teams[civ] = civ / 2;
    }
    return setup;
}

static void *play_game(const void *context, int32_t index)
{
    const Games *games = context;
    PlayedGame *game = NEW(PlayedGame, 1);
    GameSetup setup = varied_setup(games->rules, games->first_seed + (uint64_t)index);
    Match *match = match_of(games->rules, &setup);
    for (int32_t turn = 1; match_play_until(match, turn) == MATCH_RUNNING; turn += TURNS_APART) {
        ARRAY_RESIZE(game->turns, game->turns.count + 1);
        prospects_of(match_world(match), &game->turns.items[game->turns.count - 1]);
    }
    for (CivId civ = 0; civ < setup.civs; civ++)
        game->winners |= civ_has_won(match_world(match), civ) ? civ_bit(civ) : 0;
    game->usual = setup.seed % 10 < 6;
    match_free(match);
    return game;
}

static bool keep_game(void *context, void *game)
{
    Games *games = context;
    ARRAY_PUSH(games->games, *(PlayedGame *)game);
    return true;
}

static Games play_games(const Rules *rules, uint64_t first_seed, int32_t count)
{
    Games games = {rules, first_seed};
    const char *jobs = getenv("JOBS");
    jobs_run(
        &(ParallelJobs){count, jobs ? most(1, atoi(jobs)) : 1, &games, play_game, keep_game, free});
    return games;
}

static void games_free(Games *games)
{
    EACH (PlayedGame, game, games->games)
        ARRAY_FREE(game->turns);
    ARRAY_FREE(games->games);
}

static bool came_about(const PlayedGame *game, CivSet team)
{
    return team ? team & game->winners : !game->winners;
}

/* The slope and the curvature of the logarithm of the likelihood. */
typedef struct {
    double slope[WEIGHTS], curvature[WEIGHTS][WEIGHTS];
} Fit;

static void add_turn(Fit *fit, const double *weights, const PlayedGame *game, const Prospects *turn)
{
    enum { USED = 2 * SIGN_COUNT };
    double along = turn->phase * (STEPS - 1), values[MAX_CIVS + 1][USED], odds[MAX_CIVS + 1];
    double mean[USED] = {0}, total = 0, share = 1.0 / game->turns.count;
    int32_t step = least((int32_t)along, STEPS - 2), index[USED], winners = 0;
    for (int32_t k = 0; k < USED; k++)
        index[k] = k / 2 * STEPS + step + k % 2;
    for (int32_t i = 0; i < turn->count; i++) {
        double sum = 0;
        for (int32_t k = 0; k < USED; k++) {
            values[i][k] = (turn->outcomes[i].signs[k / 2] - turn->outcomes[0].signs[k / 2]) *
                           (k % 2 ? along - step : 1 - (along - step));
            sum += values[i][k] * weights[index[k]];
        }
        total += odds[i] = exp(fmin(sum, 200));
        winners += came_about(game, turn->outcomes[i].team);
    }
    for (int32_t i = 0; i < turn->count; i++)
        for (int32_t k = 0; k < USED; k++)
            mean[k] += values[i][k] * odds[i] / total;
    for (int32_t i = 0; i < turn->count && winners == 1; i++)
        for (int32_t k = 0; k < USED; k++) {
            double apart = share * (values[i][k] - mean[k]);
            fit->slope[index[k]] += came_about(game, turn->outcomes[i].team) * apart;
            for (int32_t j = 0; j < USED; j++)
                fit->curvature[index[k]][index[j]] +=
                    odds[i] / total * apart * (values[i][j] - mean[j]);
        }
}

static void add_restraint(Fit *fit, const double *weights)
{
    for (int32_t k = 0; k < WEIGHTS; k++) {
        fit->slope[k] -= SHRINKING * weights[k];
        fit->curvature[k][k] += SHRINKING;
        for (int32_t next = k - 1; next <= k + 1; next += 2)
            if (next >= 0 && next / STEPS == k / STEPS) {
                fit->slope[k] -= SMOOTHING * (weights[k] - weights[next]);
                fit->curvature[k][k] += SMOOTHING;
                fit->curvature[k][next] -= SMOOTHING;
            }
    }
}

/* Leaves Newton's step in `slope`. The curvature is positive definite, so no pivot is 0. */
static void solve(Fit *fit)
{
    for (int32_t k = 0; k < WEIGHTS; k++)
        for (int32_t row = 0; row < WEIGHTS; row++) {
            double factor = row == k ? 0 : fit->curvature[row][k] / fit->curvature[k][k];
            for (int32_t j = 0; j < WEIGHTS; j++)
                fit->curvature[row][j] -= factor * fit->curvature[k][j];
            fit->slope[row] -= factor * fit->slope[k];
        }
    for (int32_t k = 0; k < WEIGHTS; k++)
        fit->slope[k] /= fit->curvature[k][k];
}

static void fit_weights(const Games *games, double *weights)
{
    for (int32_t round = 0; round < ROUNDS; round++) {
        Fit fit = {0};
        EACH (const PlayedGame, game, games->games)
            EACH (const Prospects, turn, game->turns)
                add_turn(&fit, weights, game, turn);
        add_restraint(&fit, weights);
        solve(&fit);
        for (int32_t k = 0; k < WEIGHTS; k++)
            weights[k] += fit.slope[k] * (round < ROUNDS / 3 ? 0.5 : 1);
    }
}

static void write_weights(const double *weights, int32_t games)
{
    Text ini = {0};
    text_add(&ini,
             "; How a spectator is told each side's chance of winning. These weights were fitted "
             "on %d games;\n"
             "; after changing the rules, `surveys/win_chance fit` writes this file "
             "again.\n\n[chance]\n",
             games);
    for (int32_t k = 0; k < WEIGHTS; k++)
        text_add(&ini, "%s%s%ld%s", k % STEPS ? "" : CHANCE_KIND.fields[k / STEPS].key,
                 k % STEPS ? ", " : " = ", lround(weights[k] * 100),
                 k % STEPS == STEPS - 1 ? "\n" : "");
    Line why;
    if (!file_write(SOURCE_DIR "/data/chance.ini", &ini, DROP_OLD, &why))
        fail_now("%s", why.text);
    text_free(&ini);
}

static void print_calibration(const Games *games, bool usual_only)
{
    double given[TENTHS] = {0}, won[TENTHS] = {0}, count[TENTHS] = {0}, worst = 0;
    int32_t played = 0;
    EACH (const PlayedGame, game, games->games) {
        if (usual_only && !game->usual)
            continue;
        played++;
        EACH (const Prospects, turn, game->turns) {
            double chances[MAX_CIVS + 1];
            weigh_prospects(turn, &games->rules->chance, chances);
            for (int32_t i = 0; i < turn->count && turn->outcomes[i].team; i++) {
                long tenth = lround(chances[i] * 10);
                given[tenth] += chances[i];
                won[tenth] += came_about(game, turn->outcomes[i].team);
                count[tenth]++;
            }
        }
    }
    printf("%d games%s\n  about   given     won   cases\n", played,
           usual_only ? " as `watch` plays them" : "");
    for (int32_t tenth = 0; tenth < TENTHS; tenth++) {
        double cases = fmax(1, count[tenth]);
        printf("  %4d%%  %5.1f%%  %5.1f%%  %6.0f\n", tenth * 10, given[tenth] / cases * 100,
               won[tenth] / cases * 100, count[tenth]);
        worst = fmax(worst, fabs(given[tenth] - won[tenth]) / cases * 100);
    }
    printf("  at worst %.1f points apart\n", worst);
}

static const Rules *shipped_rules(void)
{
    ErrorReport report = {0};
    const Rules *rules = rules_load(&(RuleSources){SOURCE_DIR "/data"}, &report);
    report_print(&report, stderr);
    report_free(&report);
    if (!rules)
        exit(EXIT_FAILURE);
    return rules;
}

int main(int argc, char **argv)
{
    bool fits = argc > 1 && strcmp(argv[1], "fit") == 0;
    int32_t count = argc > 1 + fits ? most(1, atoi(argv[1 + fits])) : 1000 * (1 + fits);
    if (fits) {
        const Rules *rules = shipped_rules();
        Games games = play_games(rules, FITTING_SEEDS, count);
        double weights[WEIGHTS] = {0};
        fit_weights(&games, weights);
        write_weights(weights, count);
        games_free(&games);
        rules_release(rules);
        count = argc > 3 ? atoi(argv[3]) : 1000;
    }
    const Rules *rules = shipped_rules();
    Games games = play_games(rules, !fits && argc > 2 ? strtoull(argv[2], NULL, 10) : 1, count);
    print_calibration(&games, false);
    print_calibration(&games, true);
    games_free(&games);
    rules_release(rules);
    return EXIT_SUCCESS;
}
