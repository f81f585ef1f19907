/* Playing a plan out on a battle: its moves, its attacks, and then the enemy's best reply. */
#include "ai/tactics/battle.h"

#include "game/combat/fight.h"

#include <string.h>

/* What changes as a plan is played out. */
typedef struct {
    Battle *battle;
    int8_t occupants[MAX_PLACES];
    int8_t lines[MAX_PLACES]; /* the `side` of a group there that can flank and halt; else 0 */
    Condition now[MAX_FIGHTERS];
} Position;

static const int16_t *matchup(Battle *battle, int32_t attacker, int32_t defender)
{
    int16_t *bonuses = battle->matchups[attacker][defender];
    if (battle->matched[attacker] >> defender & 1)
        return bonuses;
    const Fighter *a = &battle->fighters[attacker], *d = &battle->fighters[defender];
    const Piece *striker = a->city ? NULL : &a->piece, *struck = d->city ? NULL : &d->piece;
    FightRole role = a->shoots ? UNDER_FIRE : IN_MELEE;
    int32_t attack = striker ? matchup_bonus(battle->world, striker, struck, ATTACKING) : 0;
    int32_t defence = struck ? matchup_bonus(battle->world, struck, striker, role) : 0;
    bonuses[0] = (int16_t)clamp(attack, INT16_MIN, INT16_MAX);
    bonuses[1] = (int16_t)clamp(defence, INT16_MIN, INT16_MAX);
    battle->matched[attacker] |= (FighterSet)1 << defender;
    return bonuses;
}

/* `ground` is stored with this added, so that 0 means that it has not been worked out. */
enum { KNOWN = 16384 };

static inline PlaceBonus bonus_on(Battle *battle, int32_t group, int32_t place)
{
    PlaceBonus *bonus = &battle->bonuses.items[group * battle->place_count + place];
    if (bonus->ground == 0) {
        const Piece *piece = &battle->fighters[group].piece;
        Hex hex = battle->places[place].hex;
        bonus->field = (int16_t)field_bonus(battle->world, piece, hex);
        bonus->ground = (int16_t)(KNOWN + ground_bonus(battle->world, piece, hex));
    }
    return (PlaceBonus){bonus->field, (int16_t)(bonus->ground - KNOWN)};
}

static inline int32_t count_flankers(const Position *position, int32_t attacker, int32_t place)
{
    const int16_t *around = position->battle->places[place].around;
    int32_t side = position->battle->fighters[attacker].side, flankers = 0;
    int32_t own = position->now[attacker].place;
    for (Direction next = 0; next < DIRECTIONS; next++)
        flankers += (position->lines[around[next]] == side) & (around[next] != own);
    return flankers;
}

static Centi strength_of_city(Position *position, int32_t city)
{
    Battle *battle = position->battle;
    const Fighter *fighter = &battle->fighters[city];
    int32_t garrison = position->occupants[fighter->place];
    if (is_enemy(battle, city) || garrison == NO_FIGHTER)
        return fighter->start.strength;
    Centi *strength = &battle->garrisoned[city][garrison];
    if (*strength == 0)
        *strength = city_strength_with(battle->world, city_at(battle->world, fighter->piece.hex),
                                       &battle->fighters[garrison].piece);
    return *strength;
}

static inline CombatStats combatant(Position *position, int32_t id, int32_t bonus)
{
    const Fighter *fighter = &position->battle->fighters[id];
    Centi strength = fighter->city ? strength_of_city(position, id)
                                   : modified_strength(position->battle->world->rules,
                                                       fighter->start.strength, bonus);
    return (CombatStats){strength, position->now[id].soldiers, position->now[id].health,
                         fighter->start.city_health, fighter->start.is_capital};
}

static inline int32_t worth_now(const Position *position, int32_t id)
{
    return fighter_worth(position->battle, &position->battle->fighters[id],
                         position->now[id].soldiers, position->now[id].health);
}

static void work_out(Position *position, int32_t attacker, int32_t defender, int32_t approach,
                     Result *result)
{
    Battle *battle = position->battle;
    const Fighter *a = &battle->fighters[attacker], *d = &battle->fighters[defender];
    int32_t on = position->now[defender].place;
    const int16_t *bonuses = matchup(battle, attacker, defender);
    int32_t attack = bonuses[0] + approach, defence = bonuses[1];
    if (!a->city)
        attack += bonus_on(battle, attacker, on).field;
    if (!d->city) {
        PlaceBonus place = bonus_on(battle, defender, on);
        defence += place.field + place.ground + (position->now[defender].rests ? d->dug_in : 0);
    }
    CombatStats striker = combatant(position, attacker, attack);
    CombatStats struck = combatant(position, defender, defence);
    exchange_blows(battle->world->rules, &striker, &struck, a->shoots);
    result->soldiers[0] = (int16_t)striker.soldiers;
    result->soldiers[1] = (int16_t)struck.soldiers;
    result->health[0] = (int16_t)striker.health;
    result->health[1] = (int16_t)struck.health;
    result->losses = (Losses){
        worth_now(position, defender) - fighter_worth(battle, d, struck.soldiers, struck.health),
        worth_now(position, attacker) - fighter_worth(battle, a, striker.soldiers, striker.health)};
    result->takes_city =
        d->city && !a->shoots && a->takes_cities && struck.health == 0 && striker.soldiers > 0;
}

/* A search meets the same attack over and over, so results are kept by all that they depend on.
 * The result is good until the next attack is tried. */
static inline const Result *try_attack(Position *position, int32_t attacker, int32_t from,
                                       int32_t defender)
{
    Battle *battle = position->battle;
    const Fighter *a = &battle->fighters[attacker];
    int32_t on = position->now[defender].place, flankers = 0;
    bool lands = false;
    if (!a->shoots) {
        flankers = count_flankers(position, attacker, on);
        lands = battle->places[from].water && !a->naval;
    }
    uint64_t who = (uint64_t)battle->serial << 32 | (uint32_t)(position->occupants[on] + 1) << 26 |
                   (uint32_t)attacker << 20 | (uint32_t)defender << 14 | (uint32_t)on << 5 |
                   (uint32_t)flankers << 2 | (uint32_t)lands << 1 | position->now[defender].rests;
    uint64_t how = (uint64_t)position->now[attacker].soldiers << 48 |
                   (uint64_t)position->now[attacker].health << 32 |
                   (uint64_t)position->now[defender].soldiers << 16 |
                   (uint64_t)position->now[defender].health;
    uint64_t hash = ((uint32_t)who * 0x9E3779B97F4A7C15U ^ how) * 0xBF58476D1CE4E5B9U;
    Result *result = &battle->results[hash >> (64 - battle->result_bits)];
    if (result->who != who || result->how != how) {
        int32_t landing = lands ? battle->world->rules->combat.landing : 0;
        work_out(position, attacker, defender, a->flanking * flankers + landing, result);
        result->who = who;
        result->how = how;
    }
    return result;
}

static inline void take_up(Position *position, int32_t group, int32_t place)
{
    position->occupants[place] = (int8_t)group;
    position->lines[place] =
        line_held(position->battle, group, position->now[group].soldiers, place);
    position->now[group].place = (int16_t)place;
}

static inline void leave(Position *position, int32_t group)
{
    position->occupants[position->now[group].place] = NO_FIGHTER;
    position->lines[position->now[group].place] = 0;
}

static inline void put(Position *position, int32_t group, int32_t place)
{
    leave(position, group);
    take_up(position, group, place);
}

static inline void set_condition(Position *position, int32_t id, int32_t soldiers, int32_t health)
{
    position->now[id].soldiers = (int16_t)soldiers;
    position->now[id].health = (int16_t)health;
    if (position->battle->fighters[id].city)
        return;
    if (soldiers == 0)
        leave(position, id);
    else if (soldiers < position->battle->line_soldiers)
        position->lines[position->now[id].place] = 0;
}

/* Returns the worth of a city that falls, with that of its garrison. */
static int32_t make_attack(Position *position, int32_t attacker, int32_t defender,
                           const Result *result)
{
    const Battle *battle = position->battle;
    const Fighter *a = &battle->fighters[attacker];
    int32_t on = position->now[defender].place, fallen = 0;
    position->now[attacker].rests = false;
    set_condition(position, attacker, result->soldiers[0], result->health[0]);
    set_condition(position, defender, result->takes_city ? 0 : result->soldiers[1],
                  result->health[1]);
    if (position->now[defender].soldiers > 0)
        return 0;
    int32_t garrison = position->occupants[on];
    if (result->takes_city)
        fallen = battle->fighters[defender].worth_alive;
    if (garrison != NO_FIGHTER) {
        fallen += worth_now(position, garrison);
        set_condition(position, garrison, 0, 0);
    }
    bool at_gate = battle->places[position->now[attacker].place].keeps_garrison;
    if (result->takes_city || (!a->shoots && !at_gate && a->naval == battle->places[on].water))
        put(position, attacker, on);
    return fallen;
}

static void start(Position *position, Battle *battle)
{
    position->battle = battle;
    memcpy(position->occupants, battle->occupants, (size_t)battle->place_count);
    memcpy(position->lines, battle->lines, (size_t)battle->place_count);
    memcpy(position->now, battle->conditions, (size_t)battle->count * sizeof *position->now);
}

Losses battle_try_attack(Battle *battle, int32_t attacker, int32_t from, int32_t defender,
                         int32_t on)
{
    Position position;
    start(&position, battle);
    position.now[defender].place = (int16_t)on;
    position.now[defender].rests = on == battle->fighters[defender].place;
    return try_attack(&position, attacker, from, defender)->losses;
}

static int64_t play_moves(Position *position, const Plan *plan)
{
    const Battle *battle = position->battle;
    int64_t worth = 0;
    for (int32_t i = 0; i < battle->movers; i++) {
        const Option *option = option_in(battle, plan, i);
        take_up(position, i, option->place);
        position->now[i].rests = option->place == battle->fighters[i].place && !option->pillages;
        worth += option->worth;
    }
    return worth;
}

static int64_t play_attacks(Position *position, const Plan *plan)
{
    const Battle *battle = position->battle;
    int64_t worth = 0;
    for (int32_t i = 0; i < battle->movers; i++) {
        int32_t mover = battle->strike_order[i];
        const Option *option = option_in(battle, plan, mover);
        if (option->target == NO_FIGHTER || position->now[option->target].soldiers == 0)
            continue;
        const Result *result = try_attack(position, mover, option->place, option->target);
        worth += (int64_t)result->losses.dealt * option->keenness / 100 - result->losses.taken +
                 make_attack(position, mover, option->target, result);
    }
    return worth;
}

/* A bit for each stand that an enemy can still get to and stop on. It has no branches, which would
 * be mispredicted more than any others in a search. */
static uint32_t open_stands(const Position *position, const Fighter *enemy)
{
    const Stand *stands = &position->battle->stands.items[enemy->first];
    const int8_t *lines = position->lines;
    uint32_t passed = 1, open = 1, friends = (uint32_t)position->battle->friends;
    for (int32_t i = 1; i < enemy->count; i++) {
        const Stand *stand = &stands[i];
        int32_t there = position->occupants[stand->place];
        uint32_t reached = 0;
        for (int32_t link = 0; link < 2; link++)
            reached |= passed >> stand->from[link] & (lines[stand->beside[link][0]] != OWN_SIDE) &
                       (lines[stand->beside[link][1]] != OWN_SIDE);
        reached &= (uint32_t)there >= friends;
        passed |= reached << i;
        open |= (reached & (there == NO_FIGHTER)) << i;
    }
    return open;
}

/* One enemy makes its best attack on `targets`, if any pays. Returns what that is worth to us. */
static int64_t play_enemy(Position *position, int32_t enemy, uint32_t targets)
{
    const Battle *battle = position->battle;
    const Fighter *fighter = &battle->fighters[enemy];
    int32_t boldness = battle->world->rules->tactics.bold, target = NO_FIGHTER, from = NOWHERE;
    uint32_t open = 0;
    int64_t best_gain = 0;
    Result best;
    for (; targets; targets &= targets - 1) {
        int32_t friend = __builtin_ctz(targets);
        uint32_t stands = battle->covers[position->now[friend].place][enemy - battle->friends];
        /* The first stand is where the enemy is, and is always open. */
        if (!(stands & 1))
            stands &= open = open ? open : open_stands(position, fighter);
        if (!stands || position->now[friend].soldiers == 0)
            continue;
        int32_t place = battle->stands.items[fighter->first + __builtin_ctz(stands)].place;
        const Result *result = try_attack(position, enemy, place, friend);
        int64_t gain = (int64_t)result->losses.dealt * boldness / 100 - result->losses.taken +
                       (result->takes_city ? battle->fighters[friend].worth_alive : 0);
        if (gain > best_gain) {
            best_gain = gain;
            best = *result;
            target = friend;
            from = place;
        }
    }
    if (target == NO_FIGHTER)
        return 0;
    if (!fighter->city)
        put(position, enemy, from);
    return (int64_t)best.losses.taken - best.losses.dealt -
           make_attack(position, enemy, target, &best);
}

static int64_t play_reply(Position *position)
{
    const Battle *battle = position->battle;
    uint32_t targets[MAX_A_SIDE], threatening = 0;
    for (int32_t i = 0; i < battle->friends; i++) {
        const Place *place = &battle->places[position->now[i].place];
        if (position->now[i].soldiers == 0 || (place->city != NO_FIGHTER && place->city != i))
            continue;
        for (uint32_t rest = place->strikers; rest; rest &= rest - 1) {
            int32_t bit = __builtin_ctz(rest);
            targets[bit] = (threatening >> bit & 1 ? targets[bit] : 0) | 1U << i;
            threatening |= 1U << bit;
        }
    }
    int64_t worth = 0;
    for (int32_t i = battle->friends; i < battle->count; i++) {
        int32_t enemy = battle->strike_order[i], bit = enemy - battle->friends;
        if ((threatening >> bit & 1) && position->now[enemy].soldiers > 0)
            worth += play_enemy(position, enemy, targets[bit]);
    }
    return worth;
}

/* The power that the fighters from `first` up to `end` have lost, and how many of them are gone. */
static int32_t power_lost(const Position *position, int32_t first, int32_t end, int32_t *gone)
{
    int64_t lost = 0;
    *gone = 0;
    for (int32_t i = first; i < end; i++) {
        const Fighter *fighter = &position->battle->fighters[i];
        int64_t before = fighter->start.health, after = position->now[i].health;
        lost += fighter->city ? fighter->worth * (before - after) * FULL_HEALTH
                              : fighter->worth * (before * fighter->start.soldiers -
                                                  after * position->now[i].soldiers);
        *gone += position->now[i].soldiers == 0;
    }
    return saturate(lost / (100 * FULL_HEALTH));
}

static int32_t soldiers_lost(const Position *position, int32_t first, int32_t end)
{
    int32_t lost = 0;
    for (int32_t i = first; i < end; i++)
        if (!position->battle->fighters[i].city)
            lost += position->battle->fighters[i].start.soldiers - position->now[i].soldiers;
    return lost;
}

/* Of all that has been played so far. */
static Forecast losses_so_far(const Position *position)
{
    const Battle *battle = position->battle;
    Forecast losses = {.killed = soldiers_lost(position, battle->friends, battle->count),
                       .died = soldiers_lost(position, 0, battle->friends)};
    losses.dealt = power_lost(position, battle->friends, battle->count, &losses.destroyed);
    losses.taken = power_lost(position, 0, battle->friends, &losses.lost);
    return losses;
}

static void count_reply(const Position *position, Forecast *forecast)
{
    Forecast all = losses_so_far(position);
    forecast->reply_dealt = all.dealt - forecast->dealt;
    forecast->reply_taken = all.taken - forecast->taken;
    forecast->reply_killed = all.killed - forecast->killed;
    forecast->reply_died = all.died - forecast->died;
    forecast->destroyed = all.destroyed;
    forecast->lost = all.lost;
    for (int32_t i = 0; i < position->battle->friends; i++)
        forecast->cities_lost +=
            position->battle->fighters[i].city && position->now[i].soldiers == 0;
}

void battle_foresee(Battle *battle, const Plan *plan, Blow blows[MAX_MOVERS])
{
    Position position;
    start(&position, battle);
    play_moves(&position, plan);
    for (int32_t i = 0; i < battle->movers; i++) {
        int32_t mover = battle->strike_order[i];
        const Option *option = option_in(battle, plan, mover);
        int32_t target = option->target;
        bool struck = target != NO_FIGHTER && position.now[target].soldiers > 0;
        blows[i] = (Blow){struck};
        if (!struck)
            continue;
        const Result *result = try_attack(&position, mover, option->place, target);
        blows[i].died = position.now[mover].soldiers - result->soldiers[0];
        blows[i].killed = battle->fighters[target].city
                              ? position.now[target].health - result->health[1]
                              : position.now[target].soldiers - result->soldiers[1];
        make_attack(&position, mover, target, result);
        blows[i].destroys = position.now[target].soldiers == 0;
    }
}

bool battle_kills(Battle *battle, const Plan *plan)
{
    Position position;
    int32_t gone;
    start(&position, battle);
    play_moves(&position, plan);
    play_attacks(&position, plan);
    power_lost(&position, battle->friends, battle->count, &gone);
    return gone > 0;
}

int32_t battle_play(Battle *battle, const Plan *plan, Forecast *forecast)
{
    Position position;
    start(&position, battle);
    battle->tried++;
    int64_t worth = play_moves(&position, plan);
    worth += play_attacks(&position, plan);
    if (forecast)
        *forecast = losses_so_far(&position);
    if (battle->caution > 0 || forecast)
        worth += play_reply(&position) * battle->caution / 100;
    if (forecast)
        count_reply(&position, forecast);
    return saturate(worth);
}
