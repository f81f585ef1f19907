/* Fights between groups: their arithmetic, what sways them, and that the preview is exact. */
#include "support/rules_fixture.h"

#define OURS(unit) BLUE("ours", unit, "4,2")
#define THEIRS(unit) RED("theirs", unit, "5,2")
#define DUEL OURS("warrior") THEIRS("warrior")
/* The defender's hex has this letter. */
#define FIELD_OF(letter)                                                                           \
    "[map]\n" GRASS GRASS "row = . . . . . " letter " . . . . . . . . . .\n" GRASS GRASS

static Fight fight_in(const char *scenario)
{
    Fixture *game = board_new("%s", scenario);
    Fight fight = preview(game, "ours", 5, 2);
    fixture_free(game);
    return fight;
}

/* Each of nine soldiers deals 40 of the pool of 900. Half of that kills two, and the seven who are
 * left share 540. */
static void melee_hurts_both_sides(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW DUEL);
    attack(game, "ours", 5, 2);
    for (const char *const *id = (const char *[]){"ours", "theirs", NULL}; *id; id++) {
        assert_int_equal(the(game, *id)->soldiers, 7);
        assert_int_equal(the(game, *id)->health, 77);
    }
    assert_at(game, "ours", 4, 2);
    assert_int_equal(nth_event(game, EVENT_COMBAT, 0)->target.lost, 2);
    assert_int_equal(civ_named(game, "blue")->tally.kills, 2);
    fixture_free(game);
}

static void a_shot_costs_nothing_and_wounds_more_than_it_kills(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("ours", "archer", "3,2") THEIRS("warrior"));
    attack(game, "ours", 5, 2);
    assert_int_equal(the(game, "ours")->soldiers * the(game, "ours")->health, 900);
    assert_int_equal(the(game, "theirs")->soldiers, 8);
    assert_int_equal(the(game, "theirs")->health, 78);
    fixture_free(game);
}

static void a_shot_needs_range_and_a_line_of_sight(void **state)
{
    (void)state;
    Fixture *game =
        board_new("[map]\nrow = . . . . f . .\nrow = . . . . . . .\n" BLUE("bows", "archer", "3,0")
                      BLUE("east", "warrior", "6,0") BLUE("west", "warrior", "0,1")
                          RED("screened", "warrior", "5,0") RED("far", "warrior", "0,0"));
    assert_refused(game, to_hex(game, "bows", COMMAND_ATTACK, 5, 0), "line of sight");
    assert_refused(game, to_hex(game, "bows", COMMAND_ATTACK, 0, 0), "out of range");
    fixture_free(game);
}

static void a_group_attacks_once_a_turn_and_only_an_enemy_in_reach(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW OURS("outrider") THEIRS("warrior")
                                  BLUE("friend", "warrior", "3,2") BLUE("worker", "worker", "6,2"));
    assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 3, 2), "your side");
    assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 4, 1), "nothing to attack");
    assert_refused(game, to_hex(game, "friend", COMMAND_ATTACK, 5, 2), "next to");
    assert_refused(game, to_hex(game, "worker", COMMAND_ATTACK, 5, 2), "Only soldiers");
    attack(game, "ours", 5, 2);
    assert_refused(game, to_hex(game, "ours", COMMAND_ATTACK, 5, 2), "already attacked");
    fixture_free(game);
}

static void a_blow_grows_with_unit_soldiers_and_health(void **state)
{
    (void)state;
    int32_t even = fight_in(MEADOW DUEL).dealt;
    assert_true(fight_in(MEADOW OURS("swordsman") THEIRS("warrior")).dealt > even);
    assert_true(fight_in(MEADOW OURS("warrior") "soldiers = 6\n" THEIRS("warrior")).dealt < even);
    assert_true(fight_in(MEADOW OURS("warrior") "health = 60\n" THEIRS("warrior")).dealt < even);
}

static void terrain_and_a_citadel_shelter_the_defender(void **state)
{
    (void)state;
    assert_int_equal(fight_in(FIELD_OF("n") DUEL).defender.strength, 1000);
    assert_int_equal(fight_in(FIELD_OF("f") DUEL).defender.strength, 1000);
    assert_int_equal(fight_in(FIELD_OF("s") DUEL).defender.strength, 680);
    assert_int_equal(fight_in(FIELD_OF("n") DUEL).attacker.strength, 800);
    assert_int_equal(fight_in(FIELD_OF("n") OURS("warrior") THEIRS("horseman")).defender.strength,
                     800);
#define CITADEL                                                                                    \
    MEADOW DUEL "[improvement citadel]\ndefence = 100%\n[hex 5,2]\nimprovement = citadel\n"
    assert_int_equal(fight_in(CITADEL).defender.strength, 1600);
    assert_int_equal(fight_in(CITADEL "pillaged = yes\n").defender.strength, 800);
}

static void digging_in_takes_two_turns_and_a_step_undoes_it(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW DUEL);
    Command fortify = to_piece(game, "ours", COMMAND_STANCE);
    fortify.stance = STANCE_FORTIFY;
    order(game, fortify);
    static const Centi STRENGTHS[] = {800, 920, 1040, 1040};
    for (int32_t turn = 0; turn < COUNT_OF(STRENGTHS); turn++) {
        assert_int_equal(preview(game, "theirs", 4, 2).defender.strength, STRENGTHS[turn]);
        next_turns(game, 1);
    }
    go_straight(game, "ours", NORTH_EAST, 1);
    assert_int_equal(preview(game, "theirs", 4, 1).defender.strength, 800);
    fixture_free(game);
}

static void it_takes_three_soldiers_to_flank(void **state)
{
    (void)state;
#define FLANK(id, at, soldiers) BLUE(id, "warrior", at) "soldiers = " soldiers "\n"
    assert_int_equal(fight_in(MEADOW DUEL FLANK("a", "6,2", "2")).attacker.strength, 800);
    assert_int_equal(fight_in(MEADOW DUEL FLANK("a", "6,2", "3")).attacker.strength, 880);
    assert_int_equal(
        fight_in(MEADOW DUEL FLANK("a", "6,2", "3") FLANK("b", "5,1", "9")).attacker.strength, 960);
    assert_int_equal(fight_in(MEADOW DUEL FLANK("a", "3,2", "9")).attacker.strength, 800);
    assert_int_equal(
        fight_in(MEADOW OURS("archer") THEIRS("warrior") FLANK("a", "6,2", "9")).attacker.strength,
        800);
}

static void a_city_with_no_health_strikes_no_blow_and_teaches_nothing(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW OURS("archer") BLUE(
        "few", "warrior", "6,2") "soldiers = 1\nhealth = 20\n"
                                 "[cities]\nhealth = 1\ncapital_effects = gold +1\n" BLUE(
                                     "late", "archer", "3,2") CITY("karth", "red", "5,2"));
    attack(game, "ours", 5, 2);
    assert_true(piece_named(game, "ours")->experience > 0);
    attack(game, "late", 5, 2);
    assert_int_equal(piece_named(game, "late")->experience, 0);
    Fight last = preview(game, "few", 5, 2);
    assert_true(last.city_falls && last.taken == 0);
    fixture_free(game);
}

static void melee_beats_spears_which_beat_riders_who_beat_archers(void **state)
{
    (void)state;
    static const char *const ORDER[] = {"warrior", "spearman", "horseman", "archer"};
    for (int32_t i = 0; i + 1 < COUNT_OF(ORDER); i++) {
        Fixture *game = board_new(MEADOW OURS("%s") THEIRS("%s"), ORDER[i], ORDER[i + 1]);
        Fight fight = preview(game, "ours", 5, 2);
        assert_true(fight.attacker.strength > 800 && fight.dealt > fight.taken);
        assert_true(preview(game, "theirs", 4, 2).defender.strength > 800);
        fixture_free(game);
    }
}

static void the_victor_of_a_melee_advances_and_an_archer_stays(void **state)
{
    (void)state;
#define BROKEN "soldiers = 2\nhealth = 30\n"
    Fixture *game = board_new(MEADOW DUEL BROKEN BLUE("bows", "archer", "4,4") RED(
        "other", "warrior", "5,4") BROKEN RED("rest", "warrior", "15,0"));
    attack(game, "ours", 5, 2);
    attack(game, "bows", 5, 4);
    assert_null(piece_named(game, "theirs"));
    assert_null(piece_named(game, "other"));
    assert_at(game, "ours", 5, 2);
    assert_at(game, "bows", 4, 4);
    fixture_free(game);
}

static void someone_always_survives_a_melee(void **state)
{
    (void)state;
    Fight fight = fight_in(MEADOW DUEL "[combat]\nmelee_damage = 200\n");
    assert_int_equal(fight.attacker.soldiers_after, 0);
    assert_int_equal(fight.defender.soldiers_after, 1);
}

static void rest_restores_health_but_not_numbers(void **state)
{
    (void)state;
#define HURT(id, at) BLUE(id, "warrior", at) "soldiers = 4\nhealth = 20\n"
    Fixture *game = board_new(MEADOW CITY("alder", "blue", "2,2") HURT("town", "2,2")
                                  HURT("home", "3,2") HURT("abroad", "9,2") HURT("walker", "9,4"));
    static const char *const IDS[] = {"town", "home", "abroad", "walker"};
    static const int32_t GAINS[] = {25, 20, 10, 0};
    int32_t before[COUNT_OF(IDS)];
    for (int32_t i = 0; i < COUNT_OF(IDS); i++)
        before[i] = the(game, IDS[i])->health;
    go_straight(game, "walker", EAST, 1);
    next_turns(game, 1);
    for (int32_t i = 0; i < COUNT_OF(IDS); i++)
        assert_int_equal(the(game, IDS[i])->health - before[i], GAINS[i]);
    next_turns(game, 9);
    assert_int_equal(the(game, "abroad")->health, FULL_HEALTH);
    assert_int_equal(the(game, "abroad")->soldiers, 4);
    fixture_free(game);
}

static void write_crowd(Text *ini, Random *random)
{
    static const char *const UNITS[] = {"warrior", "swordsman", "spearman",
                                        "archer",  "horseman",  "catapult"};
    enum { FIGHT_SIDE = 6 };
    text_add(ini, "[map]\n");
    for (int32_t hex = 0; hex < FIGHT_SIDE * FIGHT_SIDE; hex++)
        text_add(ini, "%s %c%s", hex % FIGHT_SIDE ? "" : "row =", "..fns"[random_below(random, 5)],
                 (hex + 1) % FIGHT_SIDE ? "" : "\n");
    for (int32_t hex = 0; hex < FIGHT_SIDE * FIGHT_SIDE; hex++) {
        text_add(ini, "[group g%d]\nat = %d,%d\nciv = %s\n", hex, hex % FIGHT_SIDE,
                 hex / FIGHT_SIDE, random_chance(random, 50) ? "blue" : "red");
        text_add(ini, "unit = %s\n", UNITS[random_below(random, COUNT_OF(UNITS))]);
        text_add(ini, "soldiers = %d\n", 1 + random_below(random, 12));
        text_add(ini, "health = %d\n", 11 + random_below(random, 90));
        text_add(ini, "fortified = %s\n", random_chance(random, 30) ? "yes" : "no");
    }
}

static void assert_as_foreseen(const World *world, PieceId id, const FightSide *side)
{
    int32_t bonus = 0;
    for (int32_t i = 0; i < side->modifier_count; i++)
        bonus += side->modifiers[i].percent;
    assert_int_equal(side->strength, side->base * (100 + bonus) / 100);
    assert_int_equal(piece_exists(world, id), side->soldiers_after > 0);
    if (side->soldiers_after > 0) {
        assert_int_equal(piece_of(world, id)->soldiers, side->soldiers_after);
        assert_int_equal(piece_of(world, id)->health, side->health_after);
    }
}

/* Every piece of the active side attacks the first thing that it can. Returns how many did. */
static int32_t attack_with_all(Fixture *game)
{
    const World *world = game->world;
    int32_t fights = 0;
    for (PieceId id = 0; id < world->pieces.count; id++)
        for (Hex hex = 0; hex < world->tiles.count; hex++) {
            Command command = {
                .kind = COMMAND_ATTACK, .civ = world->active, .piece = id, .hex = hex};
            if (command_check(world, &command))
                continue;
            Fight fight;
            fight_preview(world, piece_of(world, id), piece_of(world, id)->hex, hex, &fight);
            PieceId defender = world->spots[hex].group;
            Random dice = world->random;
            order(game, command);
            assert_as_foreseen(world, id, &fight.attacker);
            assert_as_foreseen(world, defender, &fight.defender);
            assert_memory_equal(&dice, &world->random, sizeof dice);
            fights++;
        }
    return fights;
}

static void every_fight_ends_as_its_preview_said_with_no_dice(void **state)
{
    (void)state;
    int32_t fights = 0;
    for (int32_t seed = 0; seed < 8; seed++) {
        Random random = random_stream(seed, 0);
        Text ini = {0};
        write_crowd(&ini, &random);
        Fixture *game = board_new("%s", ini.bytes);
        for (int32_t turn = 0; turn < 4 && !game->world->outcome.over; turn++) {
            fights += attack_with_all(game);
            if (!game->world->outcome.over)
                end_turn(game);
        }
        fixture_free(game);
        text_free(&ini);
    }
    assert_true(fights > 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(melee_hurts_both_sides),
        cmocka_unit_test(a_shot_costs_nothing_and_wounds_more_than_it_kills),
        cmocka_unit_test(a_shot_needs_range_and_a_line_of_sight),
        cmocka_unit_test(a_group_attacks_once_a_turn_and_only_an_enemy_in_reach),
        cmocka_unit_test(a_blow_grows_with_unit_soldiers_and_health),
        cmocka_unit_test(terrain_and_a_citadel_shelter_the_defender),
        cmocka_unit_test(digging_in_takes_two_turns_and_a_step_undoes_it),
        cmocka_unit_test(it_takes_three_soldiers_to_flank),
        cmocka_unit_test(a_city_with_no_health_strikes_no_blow_and_teaches_nothing),
        cmocka_unit_test(melee_beats_spears_which_beat_riders_who_beat_archers),
        cmocka_unit_test(the_victor_of_a_melee_advances_and_an_archer_stays),
        cmocka_unit_test(someone_always_survives_a_melee),
        cmocka_unit_test(rest_restores_health_but_not_numbers),
        cmocka_unit_test(every_fight_ends_as_its_preview_said_with_no_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
