/* What a rival does about strongholds, chieftains and the tribes' offers. */
#include "support/field_scenario.h"

/* What follows adds to [civ red]. */
#define REALMS                                                                                     \
    OPEN_MAP NO_CAMPS "spawn_progress = 0\nchieftain_escort = 0\n[economy]\nfree_groups = 100\n"   \
                      "[skill homebody]\nlike = veteran\nexpeditions = 0%%\n[skill "               \
                      "veteran]\nexpeditions = 100%%\n"                                            \
                      "[city alder]\nciv = blue\nat = 1,0\n[city karth]\nciv = red\nat = 22,3\n"   \
                      "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = auto\nskill = %s\n"
#define ARMY                                                                                       \
    RED("one", "swordsman", 9, "22,3")                                                             \
    RED("two", "swordsman", 9, "20,3")                                                             \
    RED("three", "swordsman", 9, "20,4")                                                           \
    RED("four", "swordsman", 9, "20,2")                                                            \
    RED("five", "swordsman", 9, "21,4") RED("six", "swordsman", 9, "21,2")
#define SLAVER(id, soldiers, at)                                                                   \
    GROUP_OF("barbarians", id, "warrior", soldiers, at) "tribe = slavers\n"

static int32_t times_in(int32_t turns, EventKind kind, Fixture *game)
{
    play_turns(game, turns);
    int32_t count = count_events(game, kind);
    fixture_free(game);
    return count;
}

static void a_rival_goes_further_for_a_stronghold_than_for_a_camp(void **state)
{
    (void)state;
#define DEN                                                                                        \
    REALMS "explored = yes\n" ARMY                                                                 \
           "[tactics]\nerrand_radius = 9\nstronghold_radius = 12\nplan_turn = 99\n"                \
           "[camp den]\nat = 11,3\ntribe = slavers\nage = %d\n" SLAVER("keeper", 4, "11,3")
    assert_int_equal(times_in(14, EVENT_CAMP_CLEARED, fixture_new(DEN, "veteran", 0)), 0);
    assert_int_equal(times_in(14, EVENT_CAMP_CLEARED, fixture_new(DEN, "veteran", 99)), 1);
    assert_int_equal(times_in(14, EVENT_CAMP_CLEARED, fixture_new(DEN, "homebody", 99)), 0);
}

static void a_guard_leaves_for_a_camp_unless_its_post_is_written(void **state)
{
    (void)state;
#define OUTPOST                                                                                    \
    REALMS "explored = yes\n[tactics]\nerrand_radius = 9\nplan_turn = 99\nback_posts = "           \
           "0\nfrontier = 30\n"                                                                    \
           "[city ford]\nciv = red\nat = 14,3\n[camp den]\nat = 8,3\n" SLAVER("keeper", 2, "8,3")  \
               RED("one", "swordsman", 9, "22,3")                                                  \
                   RED("two", "swordsman", 9, "14,3") "health = 70\n"
    assert_int_equal(times_in(14, EVENT_CAMP_CLEARED, fixture_new(OUTPOST, "veteran")), 1);
    assert_int_equal(times_in(14, EVENT_CAMP_CLEARED,
                              fixture_new(OUTPOST POST("a", "melee", "front", "22,3")
                                              POST("b", "melee", "front", "14,3"),
                                          "veteran")),
                     0);
}

static void a_rival_hunts_a_chieftain_that_it_sees(void **state)
{
    (void)state;
    Fixture *game =
        fixture_new(REALMS ARMY SLAVER("chief", 6, "18,3") "chieftain = yes\n", "veteran");
    assert_int_equal(times_in(5, EVENT_CHIEFTAIN_SLAIN, game), 1);
}

static void a_rival_ransoms_a_prisoner_only_if_that_is_cheaper_than_a_new_one(void **state)
{
    (void)state;
#define TAKEN                                                                                      \
    REALMS                                                                                         \
    "gold = 5000\n[tribe slavers]\nransom = %d\n[group prey]\nciv = red\nunit = worker\nat = "     \
    "8,6\n" GROUP_OF("barbarians", "it", "horseman", 4, "7,6") "tribe = slavers\n"
    assert_int_equal(times_in(3, EVENT_RANSOM_PAID, fixture_new(TAKEN, "veteran", 1)), 1);
    assert_int_equal(times_in(3, EVENT_RANSOM_PAID, fixture_new(TAKEN, "veteran", 9)), 0);
}

static void a_rich_rival_hires_a_tribe_against_the_victim_of_its_wave(void **state)
{
    (void)state;
#define RICH                                                                                       \
    REALMS "gold = 5000\n" ARMY "[scenario]\ntribes = slavers\n" ATTACK(                           \
        "raid") "target = nearest_city\nsoldiers = 9\ngroups = mixed\ndelay = %d turns\n"
    Fixture *game = fixture_new(RICH, "veteran", 0);
    play_turns(game, 2);
    assert_int_equal(nth_event(game, EVENT_TRIBE_HIRED, 0)->other, 0);
    fixture_free(game);
    assert_int_equal(times_in(2, EVENT_TRIBE_HIRED, fixture_new(RICH, "veteran", 50)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_goes_further_for_a_stronghold_than_for_a_camp),
        cmocka_unit_test(a_guard_leaves_for_a_camp_unless_its_post_is_written),
        cmocka_unit_test(a_rival_hunts_a_chieftain_that_it_sees),
        cmocka_unit_test(a_rival_ransoms_a_prisoner_only_if_that_is_cheaper_than_a_new_one),
        cmocka_unit_test(a_rich_rival_hires_a_tribe_against_the_victim_of_its_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
