/* surveys/battle_advice [FIRST_SEED [GAMES]]: whether the game's advice on fighting helps. A script
 * plays the human seat of standard runs, in three ways on the same seeds. Autobuild runs its
 * economy. It mans each city, digs in its other groups on the best ground around its cities, and
 * sends no wave. Only what it does with the advice differs. */
#include "game/combat/fight.h"
#include "match/match_internal.h"
#include "support/fixture.h"
#include "support/late_game.h"

#include <time.h>

typedef enum { NEVER_ATTACKS, TAKES_ATTACKS, ACCEPTS_PLANS, HABIT_COUNT } Habit;

enum { CAMP_RADIUS = 2, MOST_PLANS = 3 };

typedef struct {
    int64_t turns, kills, losses, survived;
    int64_t plans, stopped, exact;
    IdList microseconds; /* of each advice that found a battle */
} Totals;

typedef struct {
    Match *match;
    Person *person;
    const World *world; /* as the person knows it */
    const Civ *civ;
    Paths *paths;
    BattleAdvice advice;
    Totals *totals;
} Script;

static void ask_advice(Script *script)
{
    clock_t start = clock();
    person_advise_battle(script->person, BATTLE_HOLD, NONE, &script->advice);
    if (script->advice.plan.count > 0)
        ARRAY_PUSH(script->totals->microseconds,
                   (int32_t)((clock() - start) * 1000000 / CLOCKS_PER_SEC));
}

static void take_attacks(Script *script)
{
    for (bool struck = true; struck;) {
        ask_advice(script);
        if (script->advice.attacks.count == 0)
            return;
        PlannedOrder attack = script->advice.attacks.items[0];
        Mover mover = traveller_of(script->world, piece_of(script->world, attack.group));
        if (attack.to != mover.from &&
            paths_find(script->paths, script->world, &mover, attack.to, 0, 1) != NONE)
            person_command(script->person,
                           (Command){COMMAND_MOVE, .piece = attack.group,
                                     .path = paths_trace(script->paths, attack.to)});
        struck = !person_command(
            script->person, (Command){COMMAND_ATTACK, .piece = attack.group, .hex = attack.target});
    }
}

/* Whether the attacks just made killed and cost the soldiers that the plan said. */
static bool was_exact(const Script *script, CivTotals before)
{
    const Forecast *forecast = &script->advice.forecast;
    const CivTotals *now = &script->civ->tally;
    return now->kills - before.kills == forecast->killed &&
           now->losses - before.losses == forecast->died;
}

/* A new plan is asked for after a surprise, or when the last has opened another attack. */
static void accept_plans(Script *script)
{
    MovesMade made = MOVES_SURPRISED;
    for (int32_t i = 0; i < MOST_PLANS; i++) {
        ask_advice(script);
        int32_t moves = made == MOVES_MADE ? 0 : planned_moves(&script->advice, script->world);
        if (planned_blows(&script->advice) + moves == 0)
            return;
        CivTotals before = script->civ->tally;
        made = person_carry_out_plan(script->person, &script->advice.plan);
        script->totals->plans++;
        script->totals->stopped += made != MOVES_MADE;
        script->totals->exact += made == MOVES_MADE && was_exact(script, before);
    }
}

static bool is_taken(const Script *script, const Piece *group, Hex hex)
{
    EACH_ID (id, script->civ->facts.pieces)
        if (piece_is_group(piece_of(script->world, id)) &&
            piece_of(script->world, id)->destination == hex)
            return true;
    return hex != group->hex && group_at(script->world, hex);
}

/* An empty city, or else cover near a city, and best near the capital. NONE if there is none. */
static Hex best_ground(const Script *script, const Piece *group)
{
    const World *world = script->world;
    Hex best = NONE;
    int32_t best_worth = -NUMBER_LIMIT;
    EACH_ID (id, script->civ->facts.cities) {
        const City *city = city_of(world, id);
        EACH_WITHIN (hex, world->grid, city->hex, CAMP_RADIUS) {
            int32_t worth = (hex == city->hex ? 200 : hex_defence(world, hex)) +
                            30 * city_is_capital(world, city) -
                            20 * distance(world, hex, city->hex) -
                            3 * distance(world, hex, group->hex);
            if (worth > best_worth && same_region(world, hex, group->hex) &&
                !is_taken(script, group, hex)) {
                best = hex;
                best_worth = worth;
            }
        }
    }
    return best;
}

static void station_idle_groups(Script *script)
{
    const World *world = script->world;
    IdList pieces = id_list_copy(&script->civ->facts.pieces);
    EACH_ID (id, pieces) {
        const Piece *group = piece_of(world, id);
        if (!piece_exists(world, id) || unit_of(world, group)->role != ROLE_SOLDIER)
            continue;
        for (PromotionId each = 0; each < world->rules->promotions.count; each++)
            person_command(script->person,
                           (Command){COMMAND_PROMOTE, .piece = id, .subject = each});
        if (!is_without_orders(group) || group->acted || !turn_can_use(&script->match->turn, id))
            continue;
        Hex ground = best_ground(script, group);
        bool stays = ground == NONE || ground == group->hex ||
                     enemy_within(world, group, world->rules->combat.alarm_radius);
        person_command(script->person, (Command){COMMAND_STANCE, .piece = id, .hex = ground,
                                                 .stance = stays ? STANCE_FORTIFY : STANCE_GO});
    }
    ARRAY_FREE(pieces);
}

static void play_turn(Script *script, Habit habit)
{
    Match *match = script->match;
    CivId me = match_world(match)->active;
    Player *player = match_player(match, me);
    turn_open(&match->turn, player, &player_view(player)->world, me);
    autobuild_play(&match->turn, &match->state.rivals.items[me].realm);
    match_update_views(match);
    if (habit == TAKES_ATTACKS)
        take_attacks(script);
    if (habit == ACCEPTS_PLANS)
        accept_plans(script);
    station_idle_groups(script);
    person_command(script->person, (Command){COMMAND_END_TURN});
}

static void play_run(const Rules *rules, uint64_t seed, Habit habit, Totals *totals)
{
    GameSetup setup = setup_default(rules, seed);
    Match *match = match_of(rules, &setup);
    const World *real = match_world(match);
    CivId me = __builtin_ctz(human_seats(real));
    match_set_controller(match, me, CONTROLLER_PERSON);
    Script script = {match, match_person(match, me), .paths = paths_new(real->tiles.count),
                     .totals = totals};
    script.world = &person_knowledge(script.person)->world;
    while (match_play_until(match, NUMBER_LIMIT) == MATCH_WAITING) {
        script.civ = civ_of(script.world, me);
        play_turn(&script, habit);
    }
    const Civ *civ = civ_of(real, me);
    totals->turns += real->turn;
    totals->survived += civ->alive;
    totals->kills += civ->tally.kills;
    totals->losses += civ->tally.losses;
    battle_advice_free(&script.advice);
    paths_free(script.paths);
    match_free(match);
}

int main(int argc, char **argv)
{
    static const char *const NAMES[] = {"never attacks", "takes every offered attack",
                                        "accepts every battle plan"};
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 700001;
    uint64_t games = argc > 2 ? strtoull(argv[2], NULL, 10) : 100;
    const Rules *rules = rules_with("");
    for (Habit habit = 0; habit < HABIT_COUNT && games > 0; habit++) {
        Totals totals = {0};
        for (uint64_t seed = first; seed < first + games; seed++)
            play_run(rules, seed, habit, &totals);
        printf("%-27s keeps its capital %4.1f%%, lasts %5.1f turns, kills %.2f for each loss\n",
               NAMES[habit], 100.0 * (double)totals.survived / (double)games,
               (double)totals.turns / (double)games, (double)totals.kills / (double)totals.losses);
        if (totals.plans > 0)
            printf("%d plans: %d stopped before any attack, and %d of the rest were exact\n"
                   "advice takes %d microseconds at the median, %d at the 99th percentile, %d at "
                   "most\n",
                   (int)totals.plans, (int)totals.stopped, (int)totals.exact,
                   percentile(&totals.microseconds, 50), percentile(&totals.microseconds, 99),
                   percentile(&totals.microseconds, 100));
        ARRAY_FREE(totals.microseconds);
    }
    rules_release(rules);
    return EXIT_SUCCESS;
}
