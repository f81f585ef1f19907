/* Each thing that a trigger can wait for, test and do. */
#include "game/story/triggers.h"
#include "support/fixture.h"
#include "text/event_text.h"
#include "text/trigger_text.h"
#include "world/primitive_edits.h"

#define ROW "row = . . . . . . . . . . . . . .\n"
/* Blue is a person, with riders at 2,0. Lines may be added to [civ red], which does nothing. */
#define VALLEY                                                                                     \
    NO_CAMPS "[unit horseman]\nname = Riders\nmoves = 20\nstrength = 200\nupkeep = 0\n"            \
             "[map]\n" ROW ROW ROW "[city Alder]\nciv = blue\nat = 0,0\nsize = 2\n"                \
             "[city Karth]\nciv = red\nat = 13,0\n"                                                \
             "[group riders]\nciv = blue\nunit = horseman\nat = 2,0\nsoldiers = 4\nhealth = 50\n"  \
             "[civ blue]\ncontrol = human\ngold = 100\n[civ red]\n"
#define QUIET VALLEY "control = idle\n"
#define GUARDS "[group guards]\nciv = red\nunit = warrior\nsoldiers = 3\nat = 3,0\n"
/* The trigger `t` fires when the riders first move. */
#define ON_A_MOVE "[trigger t]\nevent = moved\npiece = riders\n"

enum { BLUE, RED };

static int32_t times_fired(const Fixture *fixture, const char *id, CivId civ)
{
    TriggerId trigger = trigger_id(fixture->rules, rule_named(fixture, KIND_TRIGGER, id));
    return trigger_progress(fixture->world, trigger, civ).times;
}

static int32_t turn_fired(const Fixture *fixture, const char *id)
{
    EACH (const Event, event, fixture->events)
        if (event->kind == EVENT_TRIGGER_FIRED &&
            event->subject == rule_named(fixture, KIND_TRIGGER, id))
            return event->turn;
    return 0;
}

static const Civ *blue(const Fixture *fixture)
{
    return civ_of(fixture->world, BLUE);
}

/* Blue as it was just before the riders' move to 2,1 fired the trigger. */
static Civ move_riders(Fixture *fixture)
{
    await_orders(fixture);
    Civ before = *blue(fixture);
    order_move(fixture, "riders", 2, 1);
    return before;
}

static void attack_guards(Fixture *fixture)
{
    order(fixture, (Command){COMMAND_ATTACK, .piece = piece_id(fixture, "riders"),
                             .hex = at(fixture, 3, 0)});
}

static Line wait_of(const Fixture *fixture, const char *trigger)
{
    return trigger_wait_line(fixture->world,
                             trigger_id(fixture->rules, rule_named(fixture, KIND_TRIGGER, trigger)),
                             BLUE);
}

static void it_waits_for_a_turn_a_goal_a_failure_or_another(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET "[goal live]\ntask = survive\nturn = 2\nresult = nothing\n"
              "[goal go]\ntask = reach\nat = 9,1\nturn = 3\nresult = nothing\n"
              "[trigger a]\nturn = 4\n[trigger b]\ngoal = live\n[trigger c]\nfailed = go\n"
              "[trigger d]\nafter = a\ndelay = 2\n[trigger e]\ngoal = live\ndelay = 3\n"
              "[trigger never]\ngoal = go\n[message m]\nafter = d\ntext = Hello");
    play_turns(fixture, 8);
    assert_int_equal(turn_fired(fixture, "a"), 4);
    assert_int_equal(turn_fired(fixture, "b"), 2);
    assert_int_equal(turn_fired(fixture, "c"), 3);
    assert_int_equal(turn_fired(fixture, "d"), 6);
    assert_int_equal(turn_fired(fixture, "e"), 5);
    assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 0)->turn, 6);
    assert_int_equal(count_events(fixture, EVENT_TRIGGER_FIRED), 5);
    assert_string_equal(wait_of(fixture, "never").text, "waits for goal 'go'");
    fixture_free(fixture);
}

static void an_ambush_is_off_the_map_until_its_place_is_entered(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET "[group wolves]\nciv = red\nunit = warrior\nat = 6,0\n[goal hunt]\ntask = destroy\n"
              "piece = wolves\n[trigger t]\ntask = reach\nat = 7,0\nradius = 1\nspawn = wolves");
    order_move(fixture, "riders", 5, 0);
    assert_null(piece_named(fixture, "wolves"));
    assert_false(fixture->world->outcome.over);
    assert_string_equal(wait_of(fixture, "t").text, "waits to reach 7,0; 1 hex away");
    order_move(fixture, "riders", 6, 0);
    assert_int_equal(
        distance(fixture->world, piece_named(fixture, "wolves")->hex, at(fixture, 6, 0)), 1);
    fixture_free(fixture);
}

static void an_event_is_narrowed_to_a_tech_a_unit_or_an_attack(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        VALLEY "control = script\n" GUARDS
               "[tech x]\nname = X\ncost = 9\nera = 1\n[tech y]\nname = Y\ncost = 9\nera = 1\n"
               "[attack one]\nciv = red\n[attack two]\nciv = red\ndelay = 99 turns\n"
               "[trigger gift]\ntechs = x\n[trigger x]\nevent = tech_learned\ntech = x\n"
               "[trigger y]\nevent = tech_learned\ntech = y\n"
               "[trigger one]\nevent = attack_launched\nattack = one\n"
               "[trigger two]\nevent = attack_launched\nattack = two\n"
               "[trigger foot]\nevent = moved\nby = self\nunit = warrior\n"
               "[trigger horse]\nevent = moved\nby = self\nunit = horseman");
    move_riders(fixture);
    play_turns(fixture, 1);
    assert_true(turn_fired(fixture, "x") && turn_fired(fixture, "one") &&
                turn_fired(fixture, "horse"));
    assert_false(turn_fired(fixture, "y") || turn_fired(fixture, "two") ||
                 turn_fired(fixture, "foot"));
    fixture_free(fixture);
}

static void it_repeats_on_each_event_or_once_a_turn_after_its_pause(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(QUIET ON_A_MOVE "repeat = yes\ncount = 2\n[trigger each]\nrepeat = yes\n"
                                    "[trigger third]\nrepeat = yes\npause = 3");
    order_move(fixture, "riders", 7, 0);
    assert_int_equal(times_fired(fixture, "t", BLUE), 2);
    play_turns(fixture, 6);
    assert_int_equal(fixture->world->turn, 7);
    assert_int_equal(times_fired(fixture, "each", BLUE), 7);
    assert_int_equal(times_fired(fixture, "third", BLUE), 3);
    fixture_free(fixture);
}

static void flags_count_and_are_tested(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET "[flag steps]\nstart = 10\n[flag alarm]\n" ON_A_MOVE "repeat = yes\nset = steps + 2\n"
              "[trigger far]\nif = steps >= 16, not alarm\nset = alarm, steps - 1\n"
              "[trigger calm]\nif = alarm\nturn = 2\nset = not alarm, steps = -3");
    order_move(fixture, "riders", 4, 0);
    assert_string_equal(wait_of(fixture, "far").text, "waits for 'steps >= 16'; it is 14");
    order_move(fixture, "riders", 5, 0);
    assert_int_equal(flag_value(fixture->world, 0, BLUE), 15);
    assert_int_equal(flag_value(fixture->world, 1, BLUE), 1);
    play_turns(fixture, 1);
    assert_int_equal(flag_value(fixture->world, 0, BLUE), -3);
    assert_int_equal(flag_value(fixture->world, 1, BLUE), 0);
    fixture_free(fixture);
}

static void each_gauge_reads_the_realm_or_the_event(void **state)
{
    (void)state;
    static const char *const TESTS[] = {
        "turn = 1",     "era = 1",        "gold > 99",   "profit != 999", "cities = 1",
        "citizens = 2", "soldiers <= 4",  "groups = 1",  "iron_gear = 5", "leather_gear >= 7",
        "not mines",    "not waves",      "tech x",      "relic r",       "not building barracks",
        "goal g",       "fired gift = 1", "not at_home", "killed = 3",    "lost = 0",
        "destroyed",    "not amount"};
    for (int32_t i = 0; i < COUNT_OF(TESTS); i++) {
        Fixture *fixture = fixture_new(
            QUIET GUARDS
            "[tech x]\nname = X\ncost = 9\nera = 1\n[relic r]\nname = R\neffects = food +1\n"
            "[goal g]\ntask = muster\ncount = 1\nresult = nothing\n"
            "[trigger gift]\ntechs = x\nrelics = r\niron_gear = 5\nleather_gear = 7\n"
            "[trigger t]\nevent = combat\nif = %s\n[trigger no]\nevent = combat\nif = %s, turn < 1",
            TESTS[i], TESTS[i]);
        attack_guards(fixture);
        if (!turn_fired(fixture, "t") || turn_fired(fixture, "no"))
            fail_now("'%s' is misjudged", TESTS[i]);
        fixture_free(fixture);
    }
}

static void it_gives_to_the_realm_and_its_city(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET ON_A_MOVE "gold = -30\nscience = 7\niron_gear = 2\nleather_gear = -99\ndrafts = 1\n"
                        "citizens = 2\nproduction = 500\nfood = 500\nbuildings = barracks");
    Civ before = move_riders(fixture);
    const City *city = city_named(fixture, "alder");
    assert_int_equal(blue(fixture)->gold, before.gold - 30);
    assert_int_equal(blue(fixture)->science, before.science + 7);
    assert_int_equal(blue(fixture)->gear[GEAR_IRON], before.gear[GEAR_IRON] + 200);
    assert_int_equal(blue(fixture)->gear[GEAR_LEATHER], 0);
    assert_true(blue(fixture)->relic_offer.count > 0);
    assert_int_equal(city->size, 4);
    assert_true(city->production >= 500 && city->food >= 500);
    assert_true(id_list_has(&city->buildings, rule_named(fixture, KIND_BUILDING, "barracks")));
    fixture_free(fixture);
}

static void it_gives_to_the_group_of_its_event_alone(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET "[group other]\nciv = blue\nunit = warrior\nat = 1,1\nhealth = 50\n" ON_A_MOVE
              "health = 20%%\nexperience = 6\nsoldiers = -1\nmoves = -40\n"
              "[trigger near]\nafter = t\nwhere = Alder\nwithin = 2\nexperience = 1\n"
              "[trigger named]\nafter = t\non = other\nexperience = 10");
    await_orders(fixture);
    int32_t health = piece_named(fixture, "riders")->health,
            others = piece_named(fixture, "other")->health;
    move_riders(fixture);
    const Piece *riders = piece_named(fixture, "riders");
    assert_int_equal(riders->health, health + 20);
    assert_int_equal(riders->experience, 6);
    assert_int_equal(riders->soldiers, 3);
    assert_int_equal(riders->moves, 0);
    assert_int_equal(piece_named(fixture, "other")->health, others);
    assert_int_equal(piece_named(fixture, "other")->experience, 11);
    fixture_free(fixture);
}

static void a_relic_raises_the_slain_for_whoever_holds_it(void **state)
{
    (void)state;
    for (int32_t held = 0; held < 2; held++) {
        Fixture *fixture =
            fixture_new(QUIET GUARDS "[relic bones]\nname = Bones\neffects = food +1\n[trigger "
                                     "gift]\nciv = %s\nrelics = bones\n"
                                     "[trigger rise]\ntitle = Bones\nrelic = bones\nevent = "
                                     "combat\nby = self\nrepeat = yes\n"
                                     "raise = warrior\nsoldiers = 1\nper = killed",
                        held ? "blue" : "red");
        attack_guards(fixture);
        assert_int_equal(civ_soldiers(fixture->world, blue(fixture)), held ? 7 : 4);
        assert_int_equal(civ_soldiers(fixture->world, civ_of(fixture->world, RED)), 0);
        if (held)
            assert_contains(
                event_line(fixture->world, nth_event(fixture, EVENT_TRIGGER_FIRED, 1), BLUE).text,
                "Bones: +3 soldiers (");
        fixture_free(fixture);
    }
}

static void on_a_generated_map_each_civilization_has_its_own_copy_and_flag(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new("[civ blue]\ncontrol = human\n[civ red]\n[flag towns]\nper_civ = yes\n"
                    "[trigger t]\nciv = all\nevent = city_founded\nrepeat = yes\nset = towns + 1");
    play_turns(fixture, 25);
    assert_true(count_events(fixture, EVENT_CITY_FOUNDED) > 0);
    int32_t founded[MAX_CIVS] = {0};
    EACH (const Event, event, fixture->events)
        if (event->kind == EVENT_CITY_FOUNDED)
            founded[event->civ]++;
    for (CivId civ = 0; civ < barbarians_of(fixture->world); civ++)
        assert_int_equal(flag_value(fixture->world, 0, civ), founded[civ]);
    fixture_free(fixture);
}

static void techs_and_relics_are_taken_away(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET
        "[tech x]\nname = X\ncost = 9\nera = 1\neffects = heal +7\n"
        "[relic r]\nname = R\neffects = heal +20\n[trigger gift]\ntechs = x\nrelics = r\n" ON_A_MOVE
        "forget = x\nlose_relics = r");
    Civ before = move_riders(fixture);
    assert_int_equal(civ_effect(&before, EFFECT_HEAL, NONE), 27);
    assert_int_equal(civ_effect(blue(fixture), EFFECT_HEAL, NONE), 0);
    assert_false(civ_knows(blue(fixture), rule_named(fixture, KIND_TECH, "x")));
    fixture_free(fixture);
}

static void effects_run_out_add_up_or_are_lifted(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(QUIET "[trigger brief]\neffects = heal +100\nlasts = 2\n"
                          "[trigger grows]\nrepeat = yes\nif = turn < 5\neffects = heal +1\n"
                          "[trigger cure]\nturn = 5\nlift = grows");
    static const int32_t HEALING[] = {101, 102, 3, 4, 0};
    for (int32_t turn = 0; turn < COUNT_OF(HEALING); turn++) {
        await_orders(fixture);
        assert_int_equal(civ_effect(blue(fixture), EFFECT_HEAL, NONE), HEALING[turn]);
        play_turns(fixture, 1);
    }
    fixture_free(fixture);
}

static void an_attack_is_not_checked_until_it_is_launched(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        VALLEY "control = script\n[group a]\nciv = red\nunit = warrior\nat = 12,0\n"
               "[group b]\nciv = red\nunit = warrior\nat = 12,1\n[attack raid]\nciv = red\n"
               "[attack late]\nciv = red\ndelay = 4 turns\n"
               "[trigger go]\nturn = 3\nlaunch = raid\nhalt = late\nciv = red\nleather_equip_rate "
               "= 7s\narmy = leather_only");
    play_turns(fixture, 6);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 1);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->turn, 3);
    assert_int_equal(civ_of(fixture->world, RED)->orders.rates.rates[GEAR_LEATHER], 7000);
    assert_int_equal(civ_of(fixture->world, RED)->orders.rates.army, ARMY_LEATHER_ONLY);
    fixture_free(fixture);
}

static void groups_and_cities_change_sides_or_leave(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET GUARDS
        "[city Fen]\nciv = red\nat = 8,1\n[group keep]\nciv = red\nunit = warrior\nat = "
        "13,0\n" ON_A_MOVE
        "hand_over = keep\ndismiss = guards\ncede = Fen\n[trigger rest]\nturn = 2\ncede = Karth");
    move_riders(fixture);
    assert_null(piece_named(fixture, "guards"));
    assert_int_equal(piece_named(fixture, "keep")->civ, BLUE);
    assert_int_equal(city_named(fixture, "fen")->civ, BLUE);
    play_turns(fixture, 1);
    assert_false(civ_of(fixture->world, RED)->alive);
    fixture_free(fixture);
}

static void a_side_that_has_yet_to_arrive_is_not_out(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET "[civ green]\ncontrol = idle\n[group host]\nciv = green\nunit = warrior\nat = 7,2\n"
              "[trigger t]\nturn = 3\nspawn = host");
    play_turns(fixture, 3);
    assert_true(civ_named(fixture, "green")->alive);
    assert_non_null(piece_named(fixture, "host"));
    fixture_free(fixture);
}

static void hexes_are_changed_and_revealed(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET
        "[resource iron]\ndeposit = 40-40\n[trigger a]\nwhere = 9,2\nset_resource = iron\ndeposit "
        "= 5\nset_improvement = mine\n"
        "set_pillaged = yes\nset_road = yes\nreveal = 1\n[trigger b]\nwhere = 7,2\nset_ruin = yes\n"
        "[trigger c]\nwhere = 6,2\nset_camp = yes\n" ON_A_MOVE "where = 6,2\nset_camp = no");
    await_orders(fixture);
    const World *world = fixture->world;
    const Tile *tile = tile_at(world, at(fixture, 9, 2));
    assert_true(tile_has_extractor(fixture->rules, *tile) && tile->pillaged &&
                tile->road == ROAD_WHOLE);
    assert_int_equal(world->plots.items[at(fixture, 9, 2)].deposit, 4500);
    assert_true(civ_explored(world, BLUE, at(fixture, 10, 2)) &&
                !civ_explored(world, BLUE, at(fixture, 11, 2)));
    assert_int_equal(tile_at(world, at(fixture, 7, 2))->site, SITE_RUIN);
    assert_int_equal(world->wilds.camps.count, 1);
    move_riders(fixture);
    assert_int_equal(world->wilds.camps.count, 0);
    fixture_free(fixture);
}

static void a_truce_is_made_and_betrayed(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(QUIET "[diplomacy]\nnotice = 2\n[trigger peace]\ntruce = red\nlasts = 30\n"
                          "[trigger lie]\nturn = 3\nciv = red\nbreak_truce = blue");
    play_turns(fixture, 7);
    assert_int_equal(nth_event(fixture, EVENT_TRUCE_MADE, 0)->arrival, 30);
    assert_int_equal(nth_event(fixture, EVENT_TRUCE_BROKEN, 0)->civ, RED);
    assert_int_equal(nth_event(fixture, EVENT_TRUCE_ENDED, 0)->turn, 6);
    fixture_free(fixture);
}

static void a_goal_that_it_opens_holds_up_the_victory_of_the_last(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        QUIET
        "[goal out]\ntask = reach\nat = 2,1\n[goal back]\ntask = reach\nat = 1,1\nwithin = 2\n"
        "[goal never]\ntask = reach\nat = 9,1\nturn = 1\n[goal moot]\ntask = reach\nat = 9,1\nturn "
        "= 1\n"
        "[trigger t]\ngoal = out\ncancel = moot\n[trigger u]\ngoal = out\ndelay = 1\nopen = "
        "back\n[trigger v]\nturn = 99\nopen = never");
    move_riders(fixture);
    play_turns(fixture, 9);
    assert_int_equal(fixture->world->outcome.objective, rule_named(fixture, KIND_GOAL, "back"));
    assert_int_equal(fixture->world->outcome.winner, NONE);
    assert_int_equal(fixture->world->turn, 4);
    fixture_free(fixture);
}

static void it_meets_a_goal_or_fails_it(void **state)
{
    (void)state;
    for (int32_t wins = 0; wins < 2; wins++) {
        Fixture *fixture = fixture_new(
            QUIET "[goal g]\ntask = reach\nat = 9,1\n" ON_A_MOVE "%s = g", wins ? "meet" : "fail");
        move_riders(fixture);
        assert_true(fixture->world->outcome.over);
        assert_int_equal(fixture->world->outcome.winner, wins ? BLUE : NONE);
        fixture_free(fixture);
    }
}

#define DILEMMA                                                                                    \
    QUIET "[trigger ask]\nchoice = dear, barred, hire, pass\n[trigger dear]\ngold = "              \
          "-5000\ndrafts = 9\n"                                                                    \
          "[trigger barred]\nif = cities > 1\n[trigger hire]\ngold = -10\nraise = "                \
          "warrior\nsoldiers = 5\nfire = irk\n"                                                    \
          "[trigger irk]\nciv = red\ngold = 3\n[trigger pass]\neffects = heal +5\nlasts = 3\n"

static Refusal choose(Fixture *fixture, const char *option)
{
    return try_order(
        fixture, (Command){COMMAND_CHOOSE, .subject = rule_named(fixture, KIND_TRIGGER, option)});
}

static void a_choice_fires_the_option_that_is_chosen(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(DILEMMA "[unit warrior]\nname = Clubs");
    assert_string_equal(choose(fixture, "barred"), "That is not on offer.");
    assert_string_equal(choose(fixture, "dear"), "You cannot pay for that.");
    assert_null(choose(fixture, "hire"));
    assert_non_null(choose(fixture, "pass"));
    assert_int_equal(civ_soldiers(fixture->world, blue(fixture)), 9);
    assert_int_equal(civ_of(fixture->world, RED)->gold, 3);
    const TriggerRule *hire =
        &fixture->rules->triggers.items[rule_named(fixture, KIND_TRIGGER, "hire")];
    assert_string_equal(trigger_outcomes_line(fixture->rules, hire, 1).text,
                        "-10 gold, +5 soldiers (Clubs), for red, +3 gold");
    fixture_free(fixture);
}

static void an_unanswered_choice_takes_the_last_and_the_ai_takes_the_best(void **state)
{
    (void)state;
    for (int32_t by_ai = 0; by_ai < 2; by_ai++) {
        Fixture *fixture = fixture_new(DILEMMA);
        if (by_ai)
            match_set_controller(fixture->match, BLUE, CONTROLLER_AI);
        play_turns(fixture, 1);
        assert_int_equal(turn_fired(fixture, "hire"), by_ai);
        assert_int_equal(turn_fired(fixture, "pass"), !by_ai);
        fixture_free(fixture);
    }
}

static void a_runaway_chain_is_stopped_with_its_file_and_line(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new("[trigger loop]\nevent = trigger_fired\nrepeat = yes\n[trigger "
                                   "start]\nrepeat = yes\n" QUIET);
    play_turns(fixture, 2);
    assert_int_equal(times_fired(fixture, "loop", BLUE), MAX_CHAINED_FIRINGS);
    assert_int_equal(count_events(fixture, EVENT_TRIGGER_STOPPED), 1);
    assert_contains(
        event_line(fixture->world, nth_event(fixture, EVENT_TRIGGER_STOPPED, 0), BLUE).text,
        "test.ini:1: trigger 'loop' is stopped");
    fixture_free(fixture);
}

static void a_world_that_holds_a_choice_with_no_answers_is_refused(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(DILEMMA);
    Line fault;
    assert_true(world_is_possible(fixture->world, fixture->rules, &fault));
    assert_non_null(choose(fixture, "barred"));
    IdList *options = &edit_civ((World *)fixture->world, BLUE)->choices.items[0].options;
    int32_t count = options->count;
    options->count = 0;
    assert_false(world_is_possible(fixture->world, fixture->rules, &fault));
    assert_contains(fault.text, "a choice with no answers");
    options->count = count;
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_for_a_turn_a_goal_a_failure_or_another),
        cmocka_unit_test(an_ambush_is_off_the_map_until_its_place_is_entered),
        cmocka_unit_test(an_event_is_narrowed_to_a_tech_a_unit_or_an_attack),
        cmocka_unit_test(it_repeats_on_each_event_or_once_a_turn_after_its_pause),
        cmocka_unit_test(flags_count_and_are_tested),
        cmocka_unit_test(each_gauge_reads_the_realm_or_the_event),
        cmocka_unit_test(it_gives_to_the_realm_and_its_city),
        cmocka_unit_test(it_gives_to_the_group_of_its_event_alone),
        cmocka_unit_test(a_relic_raises_the_slain_for_whoever_holds_it),
        cmocka_unit_test(on_a_generated_map_each_civilization_has_its_own_copy_and_flag),
        cmocka_unit_test(techs_and_relics_are_taken_away),
        cmocka_unit_test(effects_run_out_add_up_or_are_lifted),
        cmocka_unit_test(an_attack_is_not_checked_until_it_is_launched),
        cmocka_unit_test(groups_and_cities_change_sides_or_leave),
        cmocka_unit_test(a_side_that_has_yet_to_arrive_is_not_out),
        cmocka_unit_test(hexes_are_changed_and_revealed),
        cmocka_unit_test(a_truce_is_made_and_betrayed),
        cmocka_unit_test(a_goal_that_it_opens_holds_up_the_victory_of_the_last),
        cmocka_unit_test(it_meets_a_goal_or_fails_it),
        cmocka_unit_test(a_choice_fires_the_option_that_is_chosen),
        cmocka_unit_test(an_unanswered_choice_takes_the_last_and_the_ai_takes_the_best),
        cmocka_unit_test(a_runaway_chain_is_stopped_with_its_file_and_line),
        cmocka_unit_test(a_world_that_holds_a_choice_with_no_answers_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
