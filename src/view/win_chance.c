#include "view/win_chance.h"

#include "game/score.h"
#include "game/victory.h"

#include <math.h>
#include <string.h>

/* Added to a count before its logarithm is taken, so that a few more or fewer early on say little.
 */
static const double SMALL_SCORE = 10, SMALL_ARMY = 10, SMALL_REALM = 1;

static double nearest_victory(const World *world, CivId id)
{
    int32_t best = 0;
    for (VictoryId victory = 0; victory < world->rules->victories.count; victory++)
        if (world->rules->victories.items[victory].when == WON_ANY_TURN &&
            victory_is_open(world, victory, id)) {
            VictoryProgress progress = victory_progress(world, victory, id, NULL);
            best = most(best, progress_percent(&progress));
        }
    return best * best / 1e4;
}

static double claim_sign(const World *world, const Civ *civ)
{
    int32_t due = claim_win_turn(world, civ);
    if (due == NONE || due > world->last_turn || towers_lacking(world, civ) > 0)
        return 0;
    return 1 + 4.0 / (2 + most(0, due - world->turn));
}

static double capital_sign(const World *world, CivId id)
{
    CityId capital = civ_of(world, id)->capital;
    const City *city = capital == NONE ? NULL : city_of(world, capital);
    return !city             ? 1
           : city->civ != id ? 0
                             : (double)city->health / most(1, city_full_health(world, city));
}

/* Those that still resist too, since they will count in time. */
static double share_of_capitals(const World *world, CivId id)
{
    int32_t held = 0;
    for (CivId other = 0; other < barbarians_of(world); other++) {
        CityId capital = civ_of(world, other)->capital;
        held += capital != NONE && city_of(world, capital)->civ == id;
    }
    return (double)held / barbarians_of(world);
}

/* Counts are summed over the team, and the rest is that of its best member. */
static void add_member_signs(double *signs, const World *world, CivId id)
{
    const Civ *civ = civ_of(world, id);
    bool rising = civ->claim_city != NONE && !civ->claim_since &&
                  world->turn + wonder_turns(world->rules) < world->last_turn;
    signs[SIGN_SCORE] += civ_score(world, civ);
    signs[SIGN_SOLDIERS] += civ_soldiers(world, civ);
    signs[SIGN_CITIES] += civ->facts.cities.count;
    signs[SIGN_CAPITALS] += share_of_capitals(world, id);
    signs[SIGN_CITIZENS] += civ_citizens(world, civ);
    const double own[SIGN_COUNT] = {[SIGN_FINISH] = civ_score(world, civ),
                                    [SIGN_TECHS] = civ->techs.count,
                                    [SIGN_TOWERS] = towers_held(world, civ->facts.allies),
                                    [SIGN_CAPITAL] = capital_sign(world, id),
                                    [SIGN_PROGRESS] = nearest_victory(world, id),
                                    [SIGN_RISING] = rising,
                                    [SIGN_CLAIM] = claim_sign(world, civ),
                                    [SIGN_SKILL] = log(civ_skill(world, civ)->effort),
                                    [SIGN_HUMAN] = civ->control == CONTROL_HUMAN};
    for (ChanceSign sign = 0; sign < SIGN_COUNT; sign++)
        signs[sign] = fmax(signs[sign], own[sign]);
}

static void measure_team(double *signs, const World *world, CivSet team)
{
    for (; team; team &= team - 1)
        add_member_signs(signs, world, __builtin_ctz(team));
    signs[SIGN_SCORE] = log(SMALL_SCORE + signs[SIGN_SCORE]);
    signs[SIGN_FINISH] = log(SMALL_SCORE + signs[SIGN_FINISH]) * 3 /
                         sqrt(most(1, world->last_turn - world->turn + 1));
    signs[SIGN_SOLDIERS] = log(SMALL_ARMY + signs[SIGN_SOLDIERS]);
    for (ChanceSign sign = SIGN_CITIES; sign <= SIGN_TECHS; sign++)
        signs[sign] = log(SMALL_REALM + signs[sign]);
}

/* It is as likely as the best rival's win, and more so the further the human seats are behind. */
static void add_no_winner(Prospects *prospects)
{
    const double *best[2] = {NULL, NULL}; /* by whether they are human */
    for (int32_t i = 0; i < prospects->count; i++) {
        const double *signs = prospects->outcomes[i].signs, **rival = &best[signs[SIGN_HUMAN] > 0];
        if (!*rival || signs[SIGN_SCORE] > (*rival)[SIGN_SCORE])
            *rival = signs;
    }
    if (!best[0] || !best[1])
        return;
    double *signs = prospects->outcomes[prospects->count++].signs;
    memcpy(signs, best[0], sizeof prospects->outcomes->signs);
    signs[SIGN_RISING] = signs[SIGN_CLAIM] = 0;
    signs[SIGN_NOBODY] = 1;
    signs[SIGN_OUTSCORED] = best[0][SIGN_SCORE] - best[1][SIGN_SCORE];
}

void prospects_of(const World *world, Prospects *prospects)
{
    *prospects = (Prospects){fmin(1, (world->turn - 1.0) / world->last_turn)};
    if (world->outcome.over || !victories_apply(world))
        return;
    for (CivSet rest = living_civs(world), team; rest; rest &= ~team) {
        team = rest & civ_of(world, __builtin_ctz(rest))->facts.allies;
        prospects->outcomes[prospects->count].team = team;
        measure_team(prospects->outcomes[prospects->count++].signs, world, team);
    }
    if (!world->outcome.played_on)
        add_no_winner(prospects);
}

static double weight_at(const IdList *steps, double phase)
{
    if (steps->count == 0)
        return 0;
    double along = phase * (steps->count - 1);
    int32_t before = (int32_t)along, after = least(before + 1, steps->count - 1);
    return (steps->items[before] +
            (along - before) * (steps->items[after] - steps->items[before])) /
           100;
}

void weigh_prospects(const Prospects *prospects, const ChanceRules *weights, double *chances)
{
    double highest = -INFINITY, total = 0;
    for (int32_t i = 0; i < prospects->count; i++) {
        chances[i] = 0;
        for (ChanceSign sign = 0; sign < SIGN_COUNT; sign++)
            chances[i] += prospects->outcomes[i].signs[sign] *
                          weight_at(&weights->weights[sign], prospects->phase);
        highest = fmax(highest, chances[i]);
    }
    for (int32_t i = 0; i < prospects->count; i++)
        total += chances[i] = exp(chances[i] - highest);
    for (int32_t i = 0; i < prospects->count; i++)
        chances[i] /= total;
}

void chances_add_turn(ChanceHistory *history, const World *world, int32_t turn)
{
    if (!victories_apply(world))
        return;
    if (history->percents.count == 0)
        *history = (ChanceHistory){turn, barbarians_of(world)};
    Prospects prospects;
    double chances[MAX_CIVS + 1];
    prospects_of(world, &prospects);
    weigh_prospects(&prospects, &world->rules->chance, chances);
    for (CivId civ = 0; civ < history->civs; civ++) {
        int32_t percent = civ_has_won(world, civ) ? 100 : 0;
        for (int32_t i = 0; i < prospects.count; i++)
            if (prospects.outcomes[i].team & civ_bit(civ))
                percent = least(99, (int32_t)lround(chances[i] * 100));
        ARRAY_PUSH(history->percents, percent);
    }
}

int32_t chance_in(const ChanceHistory *history, int32_t turn, CivId civ)
{
    if (history->percents.count == 0)
        return NONE;
    int32_t row = clamp(turn - history->first_turn, 0, history->percents.count / history->civs - 1);
    return history->percents.items[row * history->civs + civ];
}
