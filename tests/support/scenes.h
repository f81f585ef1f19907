/* Small scenes on one board, and figures to take of them, for telling what an effect or a relic
 * changes. */
#ifndef HEXREACH_TESTS_SUPPORT_SCENES_H
#define HEXREACH_TESTS_SUPPORT_SCENES_H

#include "game/combat/fight.h"
#include "support/fixture.h"

#include <string.h>

/* It takes a key for blue, the buildings of blue's city, and the scene. Blue's groups meet red's in
 * the middle, out of the cities' range. */
static const char SCENE_BOARD[] =
    NO_CAMPS "[map]\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . . . . . . . . . .\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . . . . . . . . . .\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . f f f . . . . . .\n"
             "row = , , , , , , , , , , , , , , , ,\n"
             "[civ blue]\ncontrol = human\n%s\ngold = 500\niron_gear = 9\n"
             "army = leather_only\nleather_equip_rate = 60s\nexplored = yes\n"
             "[civ red]\ncontrol = human\n"
             "[city alder]\nciv = blue\nat = 2,2\nsize = 3\nbuildings = %s\n"
             "[city karth]\nciv = red\nat = 13,2\n"
             "[hex 2,1]\nimprovement = farm\n"
             "[tech endless]\ncost = 1000000\n"
             "[improvement farm]\nfood = 6\n"
             "[game]\npeacetime = 0\n"
             "%s";

#define GROUP(id, civ, unit, at) "[group " id "]\nciv = " civ "\nunit = " unit "\nat = " at "\n"
#define OURS(unit) GROUP("ours", "blue", unit, "7,2")
#define THEIRS(unit) GROUP("theirs", "red", unit, "8,2")
#define DUEL OURS("warrior") THEIRS("warrior")
#define KILL OURS("swordsman") "health = 60\n" THEIRS("warrior") "soldiers = 4\nhealth = 20\n"
#define TWO_KILLS KILL GROUP("next", "red", "warrior", "9,2")
#define OUTPOST                                                                                    \
    OURS("swordsman") "[city outpost]\nciv = red\nat = 8,2\nsize = 2\n[cities]\nhealth = 1\n"
#define VETERANS "[promotion proven]\neffects = sight +1\n" OURS("warrior") "promotions = proven\n"
#define FOR_HIRE "[scenario]\nmercenaries = yes\n"
#define SPRAWL "[cities]\nfree_cities = 0\nsprawl_effects = learning -50%\n"
#define WOUNDED OURS("warrior") "health = 20\n"
#define INTRUDER(unit) GROUP("theirs", "red", unit, "3,2")
#define MINE(deposit) "[hex 1,2]\nresource = iron\nimprovement = mine\ndeposit = " deposit "\n"
#define HERD "[hex 1,2]\nresource = hides\nimprovement = pasture\n"
#define COSTLY                                                                                     \
    OURS("warrior")                                                                                \
    "[cities]\neffects = gold +1\n[economy]\nfree_groups = 0\n[unit warrior]\nupkeep = 10\n"
#define RAID(delay, soldiers)                                                                      \
    OURS("warrior")                                                                                \
    GROUP("second", "blue", "warrior", "6,2")                                                      \
    "[attack raid]\nciv = blue\ntarget = nearest_city\ngroups = mixed\ndelay = " delay             \
    "\nsoldiers = " soldiers "\n"

static inline const Civ *blue(const Fixture *game)
{
    return civ_named(game, "blue");
}

static inline const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
}

static inline const Piece *ours(const Fixture *game)
{
    return piece_named(game, "ours");
}

static inline Command to_ours(const Fixture *game, CommandKind kind)
{
    return (Command){.kind = kind, .piece = piece_id(game, "ours")};
}

static inline void queue_smithy(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_BUILD,
                          .city = id_of_city(game->world, alder(game)),
                          .build = build_building(rule_named(game, KIND_BUILDING, "smithy"))});
}

/* Each of the rest plays a little, and returns the figure to compare. */

static inline int32_t food_stored(Fixture *game)
{
    play_turns(game, 1);
    return alder(game)->size * 1000 + alder(game)->food;
}

static inline int32_t work_done(Fixture *game)
{
    queue_smithy(game);
    play_turns(game, 2);
    return alder(game)->production + 1000 * alder(game)->buildings.count;
}

static inline int32_t treasury(Fixture *game)
{
    play_turns(game, 2);
    return blue(game)->gold;
}

static inline int32_t knowledge(Fixture *game)
{
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "endless")});
    play_turns(game, 2);
    return blue(game)->science;
}

static inline int32_t territory(Fixture *game)
{
    play_turns(game, 6);
    return alder(game)->facts.territory.count;
}

static inline int32_t great_people(Fixture *game)
{
    play_turns(game, 3);
    return count_events(game, EVENT_GREAT_BORN);
}

static inline int32_t iron_stock(Fixture *game)
{
    play_turns(game, 8);
    return blue(game)->gear[GEAR_IRON];
}

static inline int32_t leather_stock(Fixture *game)
{
    play_turns(game, 3);
    return blue(game)->gear[GEAR_LEATHER];
}

static inline int32_t recruits(Fixture *game)
{
    play_turns(game, 8);
    return count_events(game, EVENT_SOLDIER_EQUIPPED);
}

static inline int32_t recruit_experience(Fixture *game)
{
    assert_true(recruits(game) > 0);
    return piece_of(game->world, blue(game)->facts.pieces.items[0])->experience;
}

static inline int32_t beacon_won(Fixture *game)
{
    play_turns(game, game->rules->victories.items[wonder_victory(game->rules)].turns + 2);
    return game->world->outcome.over && (strcmp(ending_of(game->world), "beacon") == 0);
}

static inline int32_t gold_after_rush(Fixture *game)
{
    queue_smithy(game);
    order(game, (Command){.kind = COMMAND_RUSH, .city = id_of_city(game->world, alder(game))});
    return blue(game)->gold;
}

static inline int32_t gold_after_upgrade(Fixture *game)
{
    Command upgrade = to_ours(game, COMMAND_UPGRADE);
    upgrade.subject = rule_named(game, KIND_UNIT, "swordsman");
    order(game, upgrade);
    return blue(game)->gold;
}

static inline int32_t gold_after_pillage(Fixture *game)
{
    order(game, to_ours(game, COMMAND_PILLAGE));
    return blue(game)->gold;
}

static inline int32_t farms_finished(Fixture *game)
{
    Command work = to_ours(game, COMMAND_WORK);
    work.job = (Job){JOB_IMPROVE, rule_named(game, KIND_IMPROVEMENT, "farm")};
    order(game, work);
    play_turns(game, 1);
    return count_events(game, EVENT_WORK_DONE);
}

static inline int32_t colony_size(Fixture *game)
{
    Hex hex = ours(game)->hex;
    order(game, to_ours(game, COMMAND_FOUND));
    return city_at(game->world, hex)->size;
}

static inline int32_t waves(Fixture *game)
{
    play_turns(game, 4);
    return count_events(game, EVENT_ATTACK_LAUNCHED);
}

static inline int32_t wave_soldiers(Fixture *game)
{
    play_turns(game, 1);
    return nth_event(game, EVENT_ATTACK_LAUNCHED, 0)->amount;
}

/* Orders it straight ahead, and returns how many hexes it went. */
static inline int32_t walk(Fixture *game, Direction direction, int32_t hexes)
{
    await_orders(game);
    Hex from = ours(game)->hex;
    IdList path = {0};
    for (Hex hex = from; hexes > 0; hexes--)
        ARRAY_PUSH(path, hex = game->world->grid->neighbours[hex][direction]);
    Command move = to_ours(game, COMMAND_MOVE);
    move.path = &path;
    try_order(game, move);
    ARRAY_FREE(path);
    return distance(game->world, from, ours(game)->hex);
}

static inline int32_t steps_east(Fixture *game)
{
    return walk(game, EAST, 4);
}

static inline int32_t steps_to_sea(Fixture *game)
{
    return walk(game, SOUTH_EAST, 1);
}

static inline int32_t foe_in_sight(Fixture *game)
{
    await_orders(game);
    return civ_sees(game->world, ours(game)->civ, piece_named(game, "theirs")->hex);
}

/* Soldiers times health; a city counts as one soldier, and its garrison not at all. */
static inline int32_t life_at(const Fixture *game, Hex hex)
{
    const City *city = city_at(game->world, hex);
    const Piece *group = group_at(game->world, hex);
    if (city)
        return city->health;
    return group ? group->soldiers * group->health : 0;
}

/* The life that an attack takes; none if it is refused. */
static inline int32_t strike(Fixture *game, const char *attacker, Hex hex)
{
    await_orders(game);
    int32_t life = life_at(game, hex);
    try_order(game,
              (Command){.kind = COMMAND_ATTACK, .piece = piece_id(game, attacker), .hex = hex});
    return life - life_at(game, hex);
}

static inline int32_t harm_dealt(Fixture *game)
{
    return strike(game, "ours", piece_named(game, "theirs")->hex);
}

static inline int32_t harm_to_karth(Fixture *game)
{
    return strike(game, "ours", city_named(game, "karth")->hex);
}

static inline int32_t harm_taken(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    return strike(game, "theirs", ours(game)->hex);
}

static inline int32_t alder_after_attack(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    assert_true(strike(game, "theirs", alder(game)->hex) > 0);
    return alder(game)->health;
}

static inline int32_t shots(Fixture *game)
{
    play_turns(game, 2);
    return count_events(game, EVENT_COMBAT);
}

static inline int32_t merged_size(Fixture *game)
{
    try_order(game, (Command){.kind = COMMAND_MERGE,
                              .piece = piece_id(game, "second"),
                              .hex = ours(game)->hex});
    return ours(game)->soldiers;
}

static inline int32_t health_after_rest(Fixture *game)
{
    play_turns(game, 2);
    return ours(game)->health;
}

static inline int32_t health_after_walk(Fixture *game)
{
    walk(game, EAST, 1);
    play_turns(game, 1);
    await_orders(game);
    return ours(game)->health;
}

static inline int32_t steps_after_attack(Fixture *game)
{
    assert_true(harm_dealt(game) > 0);
    return walk(game, WEST, 1);
}

static inline void destroy_theirs(Fixture *game)
{
    harm_dealt(game);
    assert_null(piece_named(game, "theirs"));
}

static inline int32_t experience_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return ours(game)->experience;
}

static inline int32_t health_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return ours(game)->health;
}

static inline int32_t gold_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return blue(game)->gold;
}

static inline int32_t science_after_kill(Fixture *game)
{
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "endless")});
    destroy_theirs(game);
    return blue(game)->science;
}

static inline int32_t gear_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return blue(game)->gear[GEAR_LEATHER];
}

/* "theirs" falls, and then "next" is struck. */
static inline int32_t harm_to_the_next(Fixture *game)
{
    destroy_theirs(game);
    return strike(game, "ours", piece_named(game, "next")->hex);
}

static inline int32_t outpost_resistance(Fixture *game)
{
    strike(game, "ours", city_named(game, "outpost")->hex);
    assert_int_equal(city_named(game, "outpost")->civ, ours(game)->civ);
    return city_named(game, "outpost")->resistance;
}

static inline int32_t gold_after_hiring(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_HIRE,
                          .city = id_of_city(game->world, alder(game)),
                          .subject = rule_named(game, KIND_UNIT, "warrior")});
    return blue(game)->gold;
}

static inline int32_t levy_owed(Fixture *game)
{
    assert_true(recruits(game) > 0);
    return blue(game)->levy;
}

static inline int32_t can_ride(Fixture *game)
{
    return civ_has_horses(game->world, blue(game));
}

typedef enum { FALLS = -1, STAYS, RISES } Trend;

#endif
