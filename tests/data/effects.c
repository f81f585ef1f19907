/* Every effect of the vocabulary changes play. Each trial plays one scene twice, without the effect
 * and with it, and compares one figure. An effect that can be narrowed is also tried on the wrong
 * subject, where it must do nothing. */
#include "game/combat/fight.h"
#include "support/fixture.h"

#include <string.h>

/* Blue holds the effect as a relic. Its groups meet red's in the middle, out of the cities' range.
 */
static const char BOARD[] =
    NO_CAMPS "[map]\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . . . . . . . . . .\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . . . . . . . . . .\n"
             "row = . . . . . . . . . . . . . . . .\n"
             "row =  . . . . . . . f f f . . . . . .\n"
             "row = , , , , , , , , , , , , , , , ,\n"
             "[civ blue]\ncontrol = human\nrelics = tried\ngold = 500\niron_gear = 9\n"
             "army = leather_only\nleather_equip_rate = 60s\nexplored = yes\n"
             "[civ red]\ncontrol = human\n"
             "[city alder]\nciv = blue\nat = 2,2\nsize = 3\nbuildings = %s\n"
             "[city karth]\nciv = red\nat = 13,2\n"
             "[hex 2,1]\nimprovement = farm\n"
             "[tech endless]\ncost = 1000000\n"
             "[improvement farm]\nfood = 6\n"
             "[game]\npeacetime = 0\n"
             "[relic tried]\neffects = %s\n%s";

#define GROUP(id, civ, unit, at) "[group " id "]\nciv = " civ "\nunit = " unit "\nat = " at "\n"
#define OURS(unit) GROUP("ours", "blue", unit, "7,2")
#define THEIRS(unit) GROUP("theirs", "red", unit, "8,2")
#define DUEL OURS("warrior") THEIRS("warrior")
#define KILL OURS("swordsman") "health = 60\n" THEIRS("warrior") "soldiers = 4\nhealth = 20\n"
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

static const Civ *blue(const Fixture *game)
{
    return civ_named(game, "blue");
}

static const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
}

static const Piece *ours(const Fixture *game)
{
    return piece_named(game, "ours");
}

static Command to_ours(const Fixture *game, CommandKind kind)
{
    return (Command){.kind = kind, .piece = piece_id(game, "ours")};
}

static void queue_smithy(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_BUILD,
                          .city = id_of_city(game->world, alder(game)),
                          .build = build_building(rule_named(game, KIND_BUILDING, "smithy"))});
}

/* Each of the rest plays a little, and returns the figure to compare. */

static int32_t food_stored(Fixture *game)
{
    play_turns(game, 1);
    return alder(game)->size * 1000 + alder(game)->food;
}

static int32_t work_done(Fixture *game)
{
    queue_smithy(game);
    play_turns(game, 2);
    return alder(game)->production + 1000 * alder(game)->buildings.count;
}

static int32_t treasury(Fixture *game)
{
    play_turns(game, 2);
    return blue(game)->gold;
}

static int32_t knowledge(Fixture *game)
{
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "endless")});
    play_turns(game, 2);
    return blue(game)->science;
}

static int32_t territory(Fixture *game)
{
    play_turns(game, 6);
    return alder(game)->facts.territory.count;
}

static int32_t great_people(Fixture *game)
{
    play_turns(game, 3);
    return count_events(game, EVENT_GREAT_BORN);
}

static int32_t iron_stock(Fixture *game)
{
    play_turns(game, 8);
    return blue(game)->gear[GEAR_IRON];
}

static int32_t leather_stock(Fixture *game)
{
    play_turns(game, 3);
    return blue(game)->gear[GEAR_LEATHER];
}

static int32_t recruits(Fixture *game)
{
    play_turns(game, 8);
    return count_events(game, EVENT_SOLDIER_EQUIPPED);
}

static int32_t recruit_experience(Fixture *game)
{
    assert_true(recruits(game) > 0);
    return piece_of(game->world, blue(game)->facts.pieces.items[0])->experience;
}

static int32_t beacon_won(Fixture *game)
{
    play_turns(game, game->rules->victories.items[wonder_victory(game->rules)].turns + 2);
    return game->world->outcome.over && (strcmp(ending_of(game->world), "beacon") == 0);
}

static int32_t gold_after_rush(Fixture *game)
{
    queue_smithy(game);
    order(game, (Command){.kind = COMMAND_RUSH, .city = id_of_city(game->world, alder(game))});
    return blue(game)->gold;
}

static int32_t gold_after_upgrade(Fixture *game)
{
    Command upgrade = to_ours(game, COMMAND_UPGRADE);
    upgrade.subject = rule_named(game, KIND_UNIT, "swordsman");
    order(game, upgrade);
    return blue(game)->gold;
}

static int32_t gold_after_pillage(Fixture *game)
{
    order(game, to_ours(game, COMMAND_PILLAGE));
    return blue(game)->gold;
}

static int32_t farms_finished(Fixture *game)
{
    Command work = to_ours(game, COMMAND_WORK);
    work.job = (Job){JOB_IMPROVE, rule_named(game, KIND_IMPROVEMENT, "farm")};
    order(game, work);
    play_turns(game, 1);
    return count_events(game, EVENT_WORK_DONE);
}

static int32_t colony_size(Fixture *game)
{
    Hex hex = ours(game)->hex;
    order(game, to_ours(game, COMMAND_FOUND));
    return city_at(game->world, hex)->size;
}

static int32_t waves(Fixture *game)
{
    play_turns(game, 4);
    return count_events(game, EVENT_ATTACK_LAUNCHED);
}

static int32_t wave_soldiers(Fixture *game)
{
    play_turns(game, 1);
    return nth_event(game, EVENT_ATTACK_LAUNCHED, 0)->amount;
}

/* Orders it straight ahead, and returns how many hexes it went. */
static int32_t walk(Fixture *game, Direction direction, int32_t hexes)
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

static int32_t steps_east(Fixture *game)
{
    return walk(game, EAST, 4);
}

static int32_t steps_to_sea(Fixture *game)
{
    return walk(game, SOUTH_EAST, 1);
}

static int32_t foe_in_sight(Fixture *game)
{
    await_orders(game);
    return civ_sees(game->world, ours(game)->civ, piece_named(game, "theirs")->hex);
}

/* Soldiers times health; a city counts as one soldier, and its garrison not at all. */
static int32_t life_at(const Fixture *game, Hex hex)
{
    const City *city = city_at(game->world, hex);
    const Piece *group = group_at(game->world, hex);
    if (city)
        return city->health;
    return group ? group->soldiers * group->health : 0;
}

/* The life that an attack takes; none if it is refused. */
static int32_t strike(Fixture *game, const char *attacker, Hex hex)
{
    await_orders(game);
    int32_t life = life_at(game, hex);
    try_order(game,
              (Command){.kind = COMMAND_ATTACK, .piece = piece_id(game, attacker), .hex = hex});
    return life - life_at(game, hex);
}

static int32_t harm_dealt(Fixture *game)
{
    return strike(game, "ours", piece_named(game, "theirs")->hex);
}

static int32_t harm_to_karth(Fixture *game)
{
    return strike(game, "ours", city_named(game, "karth")->hex);
}

static int32_t harm_taken(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    return strike(game, "theirs", ours(game)->hex);
}

static int32_t alder_after_attack(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    assert_true(strike(game, "theirs", alder(game)->hex) > 0);
    return alder(game)->health;
}

static int32_t shots(Fixture *game)
{
    play_turns(game, 2);
    return count_events(game, EVENT_COMBAT);
}

static int32_t merged_size(Fixture *game)
{
    try_order(game, (Command){.kind = COMMAND_MERGE,
                              .piece = piece_id(game, "second"),
                              .hex = ours(game)->hex});
    return ours(game)->soldiers;
}

static int32_t health_after_rest(Fixture *game)
{
    play_turns(game, 2);
    return ours(game)->health;
}

static int32_t health_after_walk(Fixture *game)
{
    walk(game, EAST, 1);
    play_turns(game, 1);
    await_orders(game);
    return ours(game)->health;
}

static int32_t steps_after_attack(Fixture *game)
{
    assert_true(harm_dealt(game) > 0);
    return walk(game, WEST, 1);
}

static void destroy_theirs(Fixture *game)
{
    harm_dealt(game);
    assert_null(piece_named(game, "theirs"));
}

static int32_t experience_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return ours(game)->experience;
}

static int32_t health_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return ours(game)->health;
}

static int32_t gold_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return blue(game)->gold;
}

static int32_t science_after_kill(Fixture *game)
{
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "endless")});
    destroy_theirs(game);
    return blue(game)->science;
}

static int32_t gear_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return blue(game)->gear[GEAR_LEATHER];
}

typedef enum { FALLS = -1, RISES = 1 } Trend;

typedef struct {
    const char *amount;
    int32_t (*figure)(Fixture *game);
    Trend trend;
    const char *scene;
    const char *subject;   /* one on which it acts in this scene, if it can be narrowed */
    const char *buildings; /* in blue's city */
} Trial;

// clang-format off
#define TRIAL(effect, amount_, figure_, trend_, ...) \
    [EFFECT_##effect] = {.amount = amount_, .figure = figure_, .trend = trend_, .scene = __VA_ARGS__}

static const Trial TRIALS[EFFECT_COUNT] = {
    TRIAL(FOOD, "+2", food_stored, RISES, ""),
    TRIAL(PRODUCTION, "+2", work_done, RISES, ""),
    TRIAL(GOLD, "+2", treasury, RISES, ""),
    TRIAL(SCIENCE, "+2", knowledge, RISES, ""),
    TRIAL(GROWTH, "+50%", food_stored, RISES, ""),
    TRIAL(INDUSTRY, "+50%", work_done, RISES, ""),
    TRIAL(TRADE, "+50%", treasury, RISES, ""),
    TRIAL(LEARNING, "+50%", knowledge, RISES, ""),
    TRIAL(BORDERS, "+300%", territory, RISES, ""),
    TRIAL(GREAT_POINTS, "+40", great_people, RISES, "[cities]\ngreat_cost = 50\n"),
    TRIAL(CITY_STRENGTH, "+100%", alder_after_attack, RISES, INTRUDER("warrior")),
    TRIAL(CITY_HEALTH, "+50", alder_after_attack, RISES, INTRUDER("warrior")),
    TRIAL(CITY_RANGE, "+1", shots, RISES, "[cities]\nrange = 2\nsight = 3\n" GROUP("theirs", "red", "warrior", "5,2")),
    TRIAL(IMPROVEMENT_FOOD, "+2", food_stored, RISES, "", "farm"),
    TRIAL(IMPROVEMENT_PRODUCTION, "+2", work_done, RISES, "", "farm"),
    TRIAL(IMPROVEMENT_GOLD, "+2", treasury, RISES, "", "farm"),
    TRIAL(TERRAIN_FOOD, "+1", food_stored, RISES, "", "grassland"),
    TRIAL(TERRAIN_PRODUCTION, "+1", work_done, RISES, "", "grassland"),
    TRIAL(TERRAIN_GOLD, "+1", treasury, RISES, "", "grassland"),
    TRIAL(IRON_WORK, "+1", iron_stock, RISES, MINE("50")),
    TRIAL(LEATHER_WORK, "+1", leather_stock, RISES, HERD),
    TRIAL(EXTRACTION, "+50%", leather_stock, RISES, HERD "[building tannery]\neffects = leather_work +9\n", .buildings = "tannery"),
    TRIAL(EQUIP, "", recruits, RISES, ""),
    TRIAL(START_EXPERIENCE, "+5", recruit_experience, RISES, "", .buildings = "barracks"),
    TRIAL(WONDER, "", beacon_won, RISES, ""),

    TRIAL(IRON_THRIFT, "+100%", iron_stock, RISES, MINE("3"), .buildings = "smithy"),
    TRIAL(UPKEEP, "-50%", treasury, RISES, COSTLY),
    TRIAL(FREE_GROUPS, "+1", treasury, RISES, COSTLY),
    TRIAL(RUSH_COST, "-50%", gold_after_rush, RISES, ""),
    TRIAL(UPGRADE_COST, "-50%", gold_after_upgrade, RISES, GROUP("ours", "blue", "warrior", "2,2")),
    TRIAL(WORK_SPEED, "+900%", farms_finished, RISES, GROUP("ours", "blue", "worker", "3,2")),
    TRIAL(NEW_CITY_SIZE, "+2", colony_size, RISES, OURS("settler")),
    TRIAL(EMBARK, "", steps_to_sea, RISES, GROUP("ours", "blue", "warrior", "3,5")),
    TRIAL(EQUIP_TIME, "-50%", recruits, RISES, HERD, .buildings = "barracks, tannery"),
    TRIAL(ATTACK_DELAY, "-75%", waves, RISES, RAID("8 turns", "9")),
    TRIAL(WAVE_SIZE, "+100%", wave_soldiers, RISES, RAID("0", "9")),

    TRIAL(STRENGTH, "+50%", harm_dealt, RISES, DUEL, "melee"),
    TRIAL(ATTACK, "+50%", harm_dealt, RISES, DUEL, "melee"),
    TRIAL(DEFENCE, "+50%", harm_taken, FALLS, DUEL, "melee"),
    TRIAL(AGAINST, "+50%", harm_dealt, RISES, OURS("warrior") THEIRS("horseman"), "mounted"),
    TRIAL(AGAINST_BARBARIANS, "+50%", harm_dealt, RISES, OURS("warrior") GROUP("theirs", "barbarians", "warrior", "8,2")),
    TRIAL(AGAINST_CITIES, "+50%", harm_to_karth, RISES, GROUP("ours", "blue", "warrior", "12,2"), "melee"),
    TRIAL(COVER, "+50%", harm_taken, FALLS, OURS("warrior") THEIRS("archer"), "melee"),
    TRIAL(MELEE_DEFENCE, "+50%", harm_taken, FALLS, DUEL, "melee"),
    TRIAL(TERRAIN_STRENGTH, "+50%", harm_dealt, RISES, DUEL, "grassland"),
    TRIAL(HOME_STRENGTH, "+50%", harm_dealt, RISES, GROUP("ours", "blue", "warrior", "4,2") INTRUDER("warrior")),
    TRIAL(FLANKING, "+50%", harm_dealt, RISES, DUEL GROUP("second", "blue", "warrior", "9,2"), "melee"),
    TRIAL(MOVES, "+1", steps_east, RISES, OURS("warrior"), "melee"),
    TRIAL(SIGHT, "+1", foe_in_sight, RISES, OURS("warrior") GROUP("theirs", "red", "warrior", "10,2"), "melee"),
    TRIAL(RANGE, "+1", harm_dealt, RISES, OURS("archer") GROUP("theirs", "red", "warrior", "10,2") "[unit archer]\nsight = 3\n", "ranged"),
    TRIAL(SOLDIERS, "+2", merged_size, RISES, OURS("warrior") "soldiers = 8\n" GROUP("second", "blue", "warrior", "8,2"), "melee"),
    TRIAL(HEAL, "+10", health_after_rest, RISES, WOUNDED, "melee"),
    TRIAL(MARCH, "", health_after_walk, RISES, WOUNDED, "melee"),
    TRIAL(HIT_AND_RUN, "", steps_after_attack, RISES, OURS("horseman") THEIRS("warrior"), "mounted"),
    TRIAL(PATHFINDER, "", steps_east, RISES, GROUP("ours", "blue", "warrior", "6,5"), "forest"),
    TRIAL(IGNORE_ZONES, "", steps_east, RISES, GROUP("ours", "blue", "horseman", "7,1") THEIRS("warrior"), "mounted"),
    TRIAL(EXPERIENCE, "+100%", experience_after_kill, RISES, KILL, "melee"),
    TRIAL(LOOT, "+100%", gold_after_pillage, RISES, OURS("warrior") "[hex 7,2]\nimprovement = farm\n"),
    TRIAL(KILL_GOLD, "+2", gold_after_kill, RISES, KILL),
    TRIAL(KILL_SCIENCE, "+2", science_after_kill, RISES, KILL),
    TRIAL(KILL_GEAR, "+0.5", gear_after_kill, RISES, KILL),
    TRIAL(KILL_HEAL, "+20", health_after_kill, RISES, KILL),
};
// clang-format on

static int32_t figure_with(const Trial *trial, const char *effects)
{
    Fixture *game =
        fixture_new(BOARD, trial->buildings ? trial->buildings : "none", effects, trial->scene);
    int32_t figure = trial->figure(game);
    fixture_free(game);
    return figure;
}

static void expect(const Trial *trial, const EffectInfo *word, const char *subject, int32_t plain,
                   int trend)
{
    Line effect = line_of("%s %s %s", word->name, subject, trial->amount);
    int32_t figure = figure_with(trial, effect.text);
    if (compare_numbers(figure, plain) != trend)
        fail_now("'%s' takes the figure from %d to %d", effect.text, plain, figure);
}

/* Something of that kind that plays no part in any scene. */
static const char *bystander(KindId kind)
{
    if (kind == KIND_TERRAIN)
        return "tundra";
    return kind == KIND_IMPROVEMENT ? "pasture" : "naval";
}

static void effect_changes_play(void **state)
{
    EffectKind kind = *(EffectKind *)*state;
    const EffectInfo *word = &EFFECT_INFO[kind];
    const Trial *trial = &TRIALS[kind];
    if (!trial->figure || (word->subject != KIND_COUNT && !trial->subject))
        fail_now("'%s' needs a trial, with a subject if it can be narrowed", word->name);
    int32_t plain = figure_with(trial, "none");
    expect(trial, word, "", plain, trial->trend);
    if (trial->subject) {
        expect(trial, word, trial->subject, plain, trial->trend);
        expect(trial, word, bystander(word->subject), plain, 0);
    }
}

int main(void)
{
    EffectKind kinds[EFFECT_COUNT];
    struct CMUnitTest tests[EFFECT_COUNT];
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        kinds[kind] = kind;
        tests[kind] = (struct CMUnitTest){.name = EFFECT_INFO[kind].name,
                                          .test_func = effect_changes_play,
                                          .initial_state = &kinds[kind]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
