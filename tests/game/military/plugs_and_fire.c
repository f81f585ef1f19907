/* No cheap plug or friendly piece stops an army, and nothing stands under fire that it cannot
 * answer. */
#include "game/combat/fight.h"
#include "support/field_scenario.h"

#define ROW_WITH(middle) "row = . . . . . . . . . . " middle " . . . . . . . . . .\n"
#define WALL ROW_WITH("^ ^ ^ ^")
/* What follows adds to [civ red]. */
#define REALMS(blue, red)                                                                          \
    PLAIN_RULES "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 20,3\n"         \
                "[civ blue]\ntechs = sailing\ncontrol = " blue                                     \
                "\n[civ red]\nteam = 1\ncontrol = " red "\n"
/* The only way from Karth to Alder is along the fourth row, from 10,3 to 13,3. */
#define PASS(middle)                                                                               \
    "[map]\n" WALL WALL WALL ROW_WITH(middle)                                                      \
    WALL WALL WALL REALMS("idle", "script") "techs = sailing\nexplored = yes\n"
#define FORD PASS(". , . .")
#define ARMY                                                                                       \
    RED("a", "swordsman", 9, "17,2")                                                               \
    RED("b", "swordsman", 9, "17,3")                                                               \
    RED("c", "swordsman", 9, "17,4")                                                               \
    ATTACK("raid") "soldiers = 27\ntarget = capital\nagainst = blue\n"
#define ALLY "[civ green]\ncontrol = idle\nteam = 1\ntechs = sailing\n"
#define GREEN(id, unit, soldiers, at) GROUP_OF("green", id, unit, soldiers, at)
#define OWN_POST(at) POST("gap", "ranged", "front", at) RED("guard", "archer", 9, at) "post = gap\n"

static void assert_army_gets_through(const char *ini)
{
    Fixture *fixture = fixture_new("%s" ARMY, ini);
    int32_t through = 0;
    for (int32_t turn = 0; turn < 25 && through < 3 && !fixture->world->outcome.over; turn++) {
        play_turns(fixture, 1);
        through = 0;
        for (const char *id = "abc"; *id; id++) {
            const Piece *group = piece_named(fixture, line_of("%c", *id).text);
            through += group && hex_point(fixture->world->grid, group->hex).x < 10;
        }
    }
    assert_int_equal(through, 3);
    fixture_free(fixture);
}

static void a_swimmer_does_not_hold_a_ford(void **state)
{
    (void)state;
    assert_army_gets_through(FORD BLUE("plug", "warrior", 1, "11,3"));
}

static void a_swimmer_does_not_hold_the_middle_of_a_long_ford(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(", , , .") BLUE("plug", "warrior", 1, "11,3"));
}

static void a_boat_does_not_hold_a_ford(void **state)
{
    (void)state;
    assert_army_gets_through(FORD BLUE("plug", "galley", 1, "11,3"));
}

static void a_civilian_afloat_does_not_hold_a_ford(void **state)
{
    (void)state;
    assert_army_gets_through(FORD "[group plug]\nciv = blue\nunit = worker\nat = 11,3\n");
}

static void a_scout_does_not_hold_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(". n . .") BLUE("plug", "scout", 1, "11,3"));
}

static void an_ally_on_a_hill_does_not_close_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(". n . .") ALLY GREEN("plug", "warrior", 9, "11,3"));
}

static void two_allies_in_a_row_do_not_close_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(". . . .") ALLY GREEN("one", "warrior", 9, "11,3")
                                 GREEN("two", "warrior", 9, "12,3"));
}

static void an_allys_ship_does_not_close_a_ford(void **state)
{
    (void)state;
    assert_army_gets_through(FORD ALLY GREEN("plug", "galley", 3, "11,3"));
}

static void an_allys_city_on_a_hill_does_not_close_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(". n . .") ALLY "[city gate]\nciv = green\nat = 11,3\n");
}

static void its_own_post_on_a_hill_does_not_close_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(PASS(". n . .") OWN_POST("11,3"));
}

static void its_own_garrison_does_not_close_a_pass(void **state)
{
    (void)state;
    assert_army_gets_through(
        PASS(". n . .") "[city gate]\nciv = red\nat = 11,3\n" OWN_POST("11,3"));
}

static void its_own_idle_ship_does_not_close_a_ford(void **state)
{
    (void)state;
    assert_army_gets_through(FORD RED("plug", "galley", 3, "11,3"));
}

#define SEA_ROW "row = , , , , , , , , , , , , , , , , , , , , , , , ,\n"
#define SHORE "[map]\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW SEA_ROW SEA_ROW

static void soldiers_board_a_ship_only_once_they_can_embark_and_at_a_loss(void **state)
{
    (void)state;
    for (int32_t embarks = 0; embarks <= 1; embarks++) {
        Fixture *fixture =
            fixture_new(SHORE REALMS("idle", "script") "%s[combat]\nboarding = -40%%\n" RED(
                            "a", "warrior", 9, "10,4") BLUE("ship", "galley", 3, "10,5")
                            BLUE("raft", "warrior", 3, "9,5"),
                        embarks ? "techs = sailing\n" : "");
        const World *world = fixture->world;
        const Piece *group = piece_named(fixture, "a");
        assert_int_equal(check_reach(world, group, group->hex, at(fixture, 10, 5)) == NULL,
                         embarks);
        assert_null(check_reach(world, group, group->hex, at(fixture, 9, 5)));
        assert_int_equal(matchup_bonus(world, group, piece_named(fixture, "ship"), ATTACKING) -
                             matchup_bonus(world, group, piece_named(fixture, "raft"), ATTACKING),
                         -40);
        fixture_free(fixture);
    }
}

/* Blue's ship stays where it is, and shoots the group "target" whenever it can. */
static void assert_leaves_the_fire(const char *ini)
{
    Fixture *fixture = fixture_new(SHORE "%s"
                                         "[group ship]\nciv = blue\nunit = trireme\nat = 10,5\n",
                                   ini);
    int32_t shots = 0;
    for (int32_t turn = 0; turn < 12; turn++) {
        await_orders(fixture);
        const Piece *target = piece_named(fixture, "target");
        assert_non_null(target);
        shots += !try_order(fixture, (Command){COMMAND_ATTACK, .piece = piece_id(fixture, "ship"),
                                               .hex = target->hex});
        play_turns(fixture, 1);
    }
    /* A post goes back now and then to see whether the ship is gone. */
    assert_in_range(shots, 1, 3);
    fixture_free(fixture);
}

#define TARGET RED("target", "swordsman", 9, "10,4")
#define POSTED TARGET "post = shore\n" POST("shore", "melee", "front", "10,4")

static void a_scripts_free_group_leaves_fire_that_it_cannot_answer(void **state)
{
    (void)state;
    assert_leaves_the_fire(REALMS("human", "script") TARGET);
}

static void a_scripts_post_leaves_it(void **state)
{
    (void)state;
    assert_leaves_the_fire(REALMS("human", "script") POSTED);
}

static void autobuilds_written_post_leaves_it(void **state)
{
    (void)state;
    assert_leaves_the_fire(REALMS("human", "auto") POSTED);
}

static void a_camps_garrison_leaves_it(void **state)
{
    (void)state;
    assert_leaves_the_fire(REALMS("human", "idle") "[camp lair]\nat = 10,4\n" GROUP_OF(
        "barbarians", "target", "warrior", 9, "10,4"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swimmer_does_not_hold_a_ford),
        cmocka_unit_test(a_swimmer_does_not_hold_the_middle_of_a_long_ford),
        cmocka_unit_test(a_boat_does_not_hold_a_ford),
        cmocka_unit_test(a_civilian_afloat_does_not_hold_a_ford),
        cmocka_unit_test(a_scout_does_not_hold_a_pass),
        cmocka_unit_test(an_ally_on_a_hill_does_not_close_a_pass),
        cmocka_unit_test(two_allies_in_a_row_do_not_close_a_pass),
        cmocka_unit_test(an_allys_ship_does_not_close_a_ford),
        cmocka_unit_test(an_allys_city_on_a_hill_does_not_close_a_pass),
        cmocka_unit_test(its_own_post_on_a_hill_does_not_close_a_pass),
        cmocka_unit_test(its_own_garrison_does_not_close_a_pass),
        cmocka_unit_test(its_own_idle_ship_does_not_close_a_ford),
        cmocka_unit_test(soldiers_board_a_ship_only_once_they_can_embark_and_at_a_loss),
        cmocka_unit_test(a_scripts_free_group_leaves_fire_that_it_cannot_answer),
        cmocka_unit_test(a_scripts_post_leaves_it),
        cmocka_unit_test(autobuilds_written_post_leaves_it),
        cmocka_unit_test(a_camps_garrison_leaves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
