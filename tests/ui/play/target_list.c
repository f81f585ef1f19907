/* The list of targets, and the parties that it sends. */
#include "support/play_scenario.h"

#define REALM FIELD_OF_PLAY HOME "[tactics]\nparty_odds = 200%\nparty_turns = 8\n"
#define LAND                                                                                       \
    NO_CAMPS "[map]\n" ROW ROW ROW ROW HOME "[city karth]\nciv = red\nat = 14,2\n[civ "            \
             "red]\ncontrol = idle\n[civ blue]\ncontrol = human\n"
#define MATES PIECE("mate", "blue", "warrior", "2,2") PIECE("third", "blue", "warrior", "0,3")
#define GARRISON PIECE("guard", "blue", "warrior", "1,1")
#define DEN                                                                                        \
    "[camp den]\nat = 7,2\nloot = 70\n" PIECE("thug", "barbarians", "warrior",                     \
                                              "7,2") "soldiers = 4\n"

static const Civ *blue(const HeadlessPlay *play)
{
    return civ_named(&play->game, "blue");
}

static Target target_at(HeadlessPlay *play, int32_t x, int32_t y)
{
    TargetList targets = {0};
    Target found = {.hex = NONE};
    person_advise_targets(match_person(play->game.match, id_of_civ(play->game.world, blue(play))),
                          &targets);
    EACH (const Target, target, targets)
        found = target->hex == at(&play->game, x, y) ? *target : found;
    ARRAY_FREE(targets);
    return found;
}

static void a_party_sets_out_at_once_and_clears_its_camp(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM MATES DEN);
    headless_play_resize(play, 120, 40);
    assert_shows(play, "Within reach: J");
    uint64_t before = match_hash(play->game.match);
    headless_play_press(play, "J");
    assert_shows(play, "Its gold, and no more raiders");
    headless_play_press(play, "<Down>+<Esc>");
    assert_shows(play, ">Wa9<");
    assert_int_equal(match_hash(play->game.match), before);
    headless_play_press(play, "J<Enter>");
    assert_shows(play, "soldiers set out");
    assert_int_equal(blue(play)->waves.count, 1);
    assert_int_equal(target_at(play, 7, 2).hex, NONE);
    for (int32_t key = 0; key < 20 && blue(play)->tally.camps == 0; key++)
        headless_play_press(play, "e");
    assert_int_equal(blue(play)->tally.camps, 1);
    headless_play_free(play);
}

static void a_party_is_the_fewest_groups_that_have_good_odds(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM MATES "[camp den]\nat = 5,2\n" PIECE("thug", "barbarians", "warrior", "5,2"));
    Target camp = target_at(play, 5, 2);
    assert_int_equal(camp.odds, ODDS_GOOD);
    assert_true(camp.party.power >= 2 * camp.guard);
    assert_true(camp.party.power - camp.party.power / camp.party.groups < 2 * camp.guard);
    assert_true(camp.party.groups > 1);
    headless_play_free(play);
}

static void a_garrison_goes_only_when_it_is_added(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM GARRISON);
    headless_play_press(play, "J");
    assert_shows(play, "1 group, 9 soldiers");
    assert_shows(play, "poor");
    headless_play_press(play, "+");
    assert_shows(play, "2 groups, 18 soldiers");
    assert_shows(play, "This leaves Alder unguarded.");
    headless_play_press(play, "-<Enter>");
    assert_int_not_equal(hero(play)->wave, 0);
    assert_int_equal(piece_named(&play->game, "guard")->wave, 0);
    headless_play_press(play, "Z");
    assert_int_equal(blue(play)->waves.count, 0);
    headless_play_free(play);
}

static void archers_alone_have_no_hope_of_a_city(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        LAND "explored = yes\n[tactics]\nparty_odds = 1%\n" PIECE("b", "blue", "crossbowman", "4,2")
            PIECE("c", "blue", "crossbowman", "4,1") PIECE("d", "blue", "crossbowman", "4,3"));
    assert_int_equal(target_at(play, 14, 2).odds, ODDS_POOR);
    headless_play_press(play, "J");
    assert_shows(play, "Only melee and mounted groups take cities.");
    headless_play_free(play);
}

static void two_parties_go_in_one_turn_and_a_plan_outlasts_them(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM MATES);
    Person *person = match_person(play->game.match, 0);
    Hex city = at(&play->game, 14, 2);
    assert_null(person_command(person, (Command){COMMAND_LAUNCH, .hex = city, .amount = 90}));
    assert_int_equal(blue(play)->waves.count, 0);
    for (int32_t x = 6; x < 8; x++)
        assert_null(person_command(
            person, (Command){COMMAND_LAUNCH, .hex = at(&play->game, x, 0), .amount = 9}));
    assert_int_equal(blue(play)->waves.count, 2);
    assert_int_equal(blue(play)->attacks.items[0].target, city);
    assert_int_equal(blue(play)->attacks.items[0].soldiers, 90);
    headless_play_free(play);
}

static void with_nothing_known_the_list_says_so(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(LAND DEN);
    headless_play_press(play, "J");
    assert_shows(play, "You know of no camp");
    headless_play_free(play);
}

static void a_party_that_is_given_other_orders_is_not_said_to_be_wiped_out(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM);
    headless_play_press(play, "J<Enter>");
    assert_int_equal(blue(play)->waves.count, 1);
    select_at(play, 3, 2);
    headless_play_press(play, "l<Enter>");
    assert_int_equal(blue(play)->waves.count, 0);
    headless_play_press(play, "eeL");
    assert_hides(play, "wiped out");
    headless_play_free(play);
}

static void the_panel_says_when_a_party_is_due_and_why_it_waits(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME "[cities]\nhealth = 900\ndefenders = 0\n");
    headless_play_resize(play, 120, 50);
    headless_play_press(play, "J<Enter>");
    assert_shows(play, "9 soldiers, due ~turn");
    for (int32_t i = 0;
         i < 30 && civ_named(&play->game, "blue")->waves.items[0].state != WAVE_RETURNING; i++)
        headless_play_press(play, "e");
    assert_shows(play, "Turned back:");
    headless_play_free(play);
}

static void the_list_gives_the_turn_that_the_party_then_announces(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME PIECE(
        "far", "blue", "warrior", "0,4") "[terrain grassland]\nmove_cost = 2\n");
    headless_play_resize(play, 120, 50);
    headless_play_press(play, "J+");
    TargetList targets = {0};
    person_advise_targets(match_person(play->game.match, 0), &targets);
    int32_t due = 1 + targets.items[0].party.turns;
    assert_shows(play, line_of("There by about turn %d", due).text);
    headless_play_press(play, "<Enter>");
    assert_int_equal(civ_named(&play->game, "blue")->waves.items[0].arrival, due);
    ARRAY_FREE(targets);
    headless_play_free(play);
}

static void the_list_names_the_groups_of_a_party(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM PIECE("bow", "blue", "archer", "2,2") "soldiers = 4\n");
    headless_play_press(play, "J+");
    assert_shows(play, "Wa9 Ar4");
    headless_play_free(play);
}

static void a_party_is_due_when_most_of_it_could_be_there(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        LAND "explored = yes\n" PIECE("van", "blue", "warrior", "11,2")
            PIECE("rear", "blue", "warrior", "0,3") PIECE("last", "blue", "warrior", "0,2"));
    Target city = target_at(play, 14, 2);
    assert_int_equal(city.party.groups, 3);
    /* The rear has 13 hexes to go, at two a turn. */
    assert_in_range(city.party.turns, 7, 9);
    headless_play_free(play);
}

static void a_rival_with_more_score_is_expected_to_have_more_soldiers(void **state)
{
    (void)state;
    int32_t guards[2];
    for (int32_t i = 0; i < 2; i++) {
        Text ini = {0};
        text_add(&ini, "%s[city far]\nciv = red\nat = 9,0\nsize = %d\n",
                 LAND "explored = yes\n" MATES, i ? 30 : 1);
        HeadlessPlay *play = headless_play_new(ini.bytes);
        guards[i] = target_at(play, 14, 2).guard;
        headless_play_free(play);
        text_free(&ini);
    }
    assert_true(guards[1] > guards[0]);
}

static void a_party_stays_at_the_mark_of_an_ambition(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM "[hex 9,2]\nruin = yes\n[scenario]\nambitions = "
              "the_old_stones\n[game]\nfirst_ambition = 1\nambition_choices = 1\n");
    Person *person = match_person(play->game.match, 0);
    assert_int_equal(blue(play)->cards.offer.count, 1);
    assert_null(person_command(
        person, (Command){COMMAND_AMBITION, .subject = blue(play)->cards.offer.items[0].rule}));
    assert_int_equal(open_ambition(&blue(play)->cards)->mark, at(&play->game, 9, 2));
    assert_null(person_command(
        person, (Command){COMMAND_LAUNCH, .hex = at(&play->game, 9, 2), .amount = 9}));
    for (int32_t key = 0; key < 40 && blue(play)->waves.count > 0; key++)
        headless_play_press(play, "e");
    assert_int_equal(blue(play)->waves.count, 0);
    assert_at(play, "hero", 9, 2);
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_gives_the_turn_that_the_party_then_announces),
        cmocka_unit_test(the_panel_says_when_a_party_is_due_and_why_it_waits),
        cmocka_unit_test(a_party_sets_out_at_once_and_clears_its_camp),
        cmocka_unit_test(a_party_is_the_fewest_groups_that_have_good_odds),
        cmocka_unit_test(a_garrison_goes_only_when_it_is_added),
        cmocka_unit_test(archers_alone_have_no_hope_of_a_city),
        cmocka_unit_test(two_parties_go_in_one_turn_and_a_plan_outlasts_them),
        cmocka_unit_test(with_nothing_known_the_list_says_so),
        cmocka_unit_test(a_party_that_is_given_other_orders_is_not_said_to_be_wiped_out),
        cmocka_unit_test(the_list_names_the_groups_of_a_party),
        cmocka_unit_test(a_party_is_due_when_most_of_it_could_be_there),
        cmocka_unit_test(a_rival_with_more_score_is_expected_to_have_more_soldiers),
        cmocka_unit_test(a_party_stays_at_the_mark_of_an_ambition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
