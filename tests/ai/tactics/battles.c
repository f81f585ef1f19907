/* Drawn battles with a known good answer, each played for one turn by the best skill. */
#include "support/drawn_battle.h"

// clang-format off
static void it_finishes_off_the_wounded(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ .u ._ ._",
                              " .M ._ ._ ._ ._",
                              "._ ._ .w ._ ._"));
    assert_null(drawn(&field, 2, 0));
    leave(&field);
}

static void archers_shoot_at_one_target_until_it_falls(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS(".A ,_ .u",
                              " .A ,_ .m",
                              ".A ,_ ._"));
    assert_null(drawn(&field, 2, 0));
    leave(&field);
}

static void shooters_strike_before_the_charge(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ .M .w ._",
                              " .A ._ ._ ._"));
    assert_int_equal(blows(&field), 2);
    assert_int_equal(nth_event(field.game, EVENT_COMBAT, 0)->amount, 1);
    leave(&field);
}

static void the_flank_is_in_place_before_the_first_blow(void **state)
{
    (void)state;
    Battlefield alone = fought(ROWS("._ ._ ._ ._",
                              " ._ .M .w ._",
                              "._ ._ ._ ._"));
    Battlefield flanked = fought(ROWS("._ ._ ._ ._",
                                " ._ .M .w ._",
                                "._ .W ._ ._"));
    assert_true(nth_event(flanked.game, EVENT_COMBAT, 0)->target.lost >
                nth_event(alone.game, EVENT_COMBAT, 0)->target.lost);
    leave(&flanked);
    leave(&alone);
}

static void three_fall_on_one_that_none_would_fight_alone(void **state)
{
    (void)state;
    Battlefield alone = fought(ROWS("._ ._ ._ ._",
                              " .W ._ .m ._",
                              "._ ._ ._ ._"));
    Battlefield three = fought(ROWS("._ .W ._ ._",
                              " .W ._ .m ._",
                              "._ .W ._ ._"));
    assert_int_equal(blows(&alone), 0);
    assert_int_equal(blows_at(&three, 2, 1), 3);
    leave(&three);
    leave(&alone);
}

static void it_does_not_charge_an_equal_uphill(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ .M nm ._"));
    assert_int_equal(blows(&field), 0);
    leave(&field);
}

static void each_takes_the_enemy_that_it_counters(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ .h ._",
                              " ._ .M .P ._",
                              "._ ._ .p ._"));
    assert_int_equal(blows(&field), 2);
    EACH (const Event, event, field.game->events)
        if (event->kind == EVENT_COMBAT)
            assert_int_equal(event->at == at(field.game, 2, 0), event->from == at(field.game, 2, 1));
    leave(&field);
}

static void riders_go_round_the_spears_to_the_engines(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ ._ ._ .c ._",
                              " .H ._ ._ ._ ._ ._",
                              "._ ._ ._ ._ ._ ._",
                              " ._ ._ ._ ._ ._ ._",
                              ".p ._ ._ ._ ._ ._"));
    assert_int_equal(blows_at(&field, 4, 0), 1);
    leave(&field);
}

static void an_archer_steps_back_to_shoot(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ ._ sA .w ._"));
    assert_int_equal(gap(&field, 3, 0, 4, 0), 2);
    assert_int_equal(blows(&field), 1);
    leave(&field);
}

static void the_foot_step_in_front_of_the_archers(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ .P .A ._ ._ .h ._"));
    assert_true(gap(&field, 1, 0, 5, 0) < gap(&field, 2, 0, 5, 0));
    leave(&field);
}

static void an_engine_advances_only_behind_its_escort(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("._ .M .C ._ ._ ._ .h ._ ._ #_"), "");
    send_against(&field, 9, 0, 100);
    fight_as(&field, "master");
    assert_true(gap(&field, 1, 0, 6, 0) < gap(&field, 2, 0, 6, 0));
    leave(&field);
}

static void the_wounded_get_out_of_reach(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ ._ .U .m ._"));
    assert_int_equal(gap(&field, 3, 0, 4, 0), 3);
    leave(&field);
}

static void a_fresh_group_relieves_the_wounded_in_a_pass(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("^_ ^_ ^_ ^_ ._",
                              " nM nU nm nm ._",
                              "^_ ^_ ^_ ^_ ._"));
    assert_int_equal(drawn(&field, 0, 1)->hex, at(field.game, 1, 1));
    assert_int_equal(drawn(&field, 1, 1)->hex, at(field.game, 0, 1));
    leave(&field);
}

static void one_against_three_backs_into_a_gap(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("^_ ^_ ^_ ._ .m",
                            " ^_ ._ .M ._ .m",
                            "^_ ^_ ^_ ._ .m"), "");
    fight_as(&field, "master");
    assert_int_equal(drawn(&field, 2, 1)->hex, at(field.game, 1, 1));
    leave(&field);
}

static void it_awaits_a_charge_on_the_hill(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("^_ n_ ._ ._ .h",
                              " .W ._ ._ ._ ._"));
    assert_int_equal(drawn(&field, 0, 1)->hex, at(field.game, 1, 0));
    leave(&field);
}

static void it_leaves_the_shot_of_a_city_that_it_is_not_to_storm(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ .M ._ #_"));
    assert_true(gap(&field, 2, 0, 4, 0) > 2);
    leave(&field);
}

static void engines_breach_a_city_and_the_foot_take_it(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("._ .C ._ ._",
                            " .C .M #_ ._",
                            "._ .C ._ ._"), "");
    send_against(&field, 2, 1, field.game->rules->tactics.reckless);
    fight_as(&field, "master");
    assert_int_equal(count_events(field.game, EVENT_CITY_TAKEN), 1);
    leave(&field);
}

#define BAIT                                                                                       \
    ROWS("._ ._ ._ ._ ._ .m", " ._ .H ._ .u ._ .m", "._ ._ ._ ._ ._ .m")

static void a_master_sees_the_trap_that_a_novice_rides_into(void **state)
{
    (void)state;
    Battlefield master = draw(BAIT, "[tactics]\nexposure = 0%\n"), novice = draw(BAIT, "[tactics]\nexposure = 0%\n");
    fight_as(&master, "master");
    fight_as(&novice, "novice");
    assert_int_equal(blows(&master), 0);
    assert_int_equal(blows(&novice), 1);
    leave(&novice);
    leave(&master);
}

static void it_covers_a_worker_that_could_be_taken(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ .M .K ._ ._ .h"));
    assert_int_equal(drawn(&field, 1, 0)->hex, at(field.game, 2, 0));
    leave(&field);
}

static void it_takes_a_worker_that_is_left_alone(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS(".M ._ .k ._ ._ nw"));
    assert_int_equal(count_events(field.game, EVENT_CAPTURED), 1);
    leave(&field);
}

static void swimmers_land_beside_a_held_beach_and_do_not_strike_from_the_water(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS(",_ ,_ f_ ._",
                            " ,_ ,M .m ._",
                            ",_ ,_ ,_ ._"), "");
    send_against(&field, 3, 1, 0);
    fight_as(&field, "master");
    assert_int_equal(blows(&field), 0);
    assert_false(piece_is_embarked(field.game->world, drawn(&field, 1, 1)));
    leave(&field);
}

static void archers_on_the_shore_shoot_at_those_who_are_afloat(void **state)
{
    (void)state;
    Battlefield field = fought(ROWS("._ ._ ,m ,_",
                              " .A ._ ,_ ,_",
                              "._ ^_ .m ,_"));
    assert_int_equal(blows_at(&field, 2, 0), 1);
    leave(&field);
}

static void it_kills_the_one_that_would_take_its_city(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("._ ._ .a ._",
                            " @_ .M ._ ._",
                            "._ .u ._ ._"), "");
    ((City *)city_named(field.game, "home"))->health = 1;
    fight_as(&field, "master");
    assert_null(drawn(&field, 1, 2));
    leave(&field);
}

static void it_forces_a_pass_with_shot_and_steel_together(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("._ .A ^_ ^_ ._",
                            " .A .M .w ._ ._",
                            "._ .A ^_ ^_ ._"), "");
    send_against(&field, 4, 1, 100);
    fight_as(&field, "master");
    assert_null(drawn(&field, 2, 1));
    leave(&field);
}

// clang-format on

static int32_t power_of_side(const Fixture *game, const char *civ)
{
    int32_t power = 0;
    EACH_ID (id, civ_named(game, civ)->facts.pieces) {
        const Piece *piece = piece_of(game->world, id);
        power += unit_of(game->world, piece)->strength * piece->soldiers * piece->health;
    }
    return power;
}

static Battlefield draw_at_random(Random *random)
{
    enum { WIDTH = 7, HEIGHT = 5 };
    char rows[HEIGHT][3 * WIDTH + 1] = {{0}};
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < WIDTH; x++) {
            int piece = "wmupahc____"[random_below(random, 11)];
            rows[y][3 * x] = "....nfs"[random_below(random, 7)];
            rows[y][3 * x + 1] = (char)(x == WIDTH / 2  ? '_'
                                        : x < WIDTH / 2 ? toupper(piece)
                                                        : piece);
            rows[y][3 * x + 2] = ' ';
        }
    return draw(ROWS(rows[0], rows[1], rows[2], rows[3], rows[4]), "");
}

static void a_plans_forecast_is_exactly_what_its_attacks_do(void **state)
{
    (void)state;
    Random random = random_stream(18, 0);
    int32_t carried_out = 0;
    for (int32_t i = 0; i < 25; i++) {
        Battlefield field = draw_at_random(&random);
        Match *match = field.game->match;
        Player *player = match_player(match, 0);
        int32_t ours = power_of_side(field.game, "ours"),
                theirs = power_of_side(field.game, "theirs");
        PlannedOrders orders = {0};
        turn_open(&match->turn, player, &player_view(player)->world, 0);
        tactics_plan(&match->turn, &field.assignments, &orders, &field.reports);
        if (field.reports.count == 1 && tactics_carry_out(&match->turn, &orders) == MOVES_MADE) {
            const Forecast *forecast = &field.reports.items[0].chosen.forecast;
            assert_int_equal((theirs - power_of_side(field.game, "theirs")) / 100, forecast->dealt);
            assert_int_equal((ours - power_of_side(field.game, "ours")) / 100, forecast->taken);
            carried_out += forecast->dealt > 0;
        }
        ARRAY_FREE(orders);
        leave(&field);
    }
    assert_true(carried_out >= 10);
}

static void it_takes_an_empty_tower_only_if_its_beacon_needs_one(void **state)
{
    (void)state;
    for (int32_t lit = 0; lit <= 1; lit++) {
        Battlefield field =
            draw(ROWS("._ ._ ._ ._ ._ ._ ._", " ._ ._ ._ .M ._ ._ .w", "._ ._ ._ ._ ._ ._ ._"),
                 line_of("[hex 1,1]\ntower = yes\n[city home]\nciv = ours\nat = 0,0\n"
                         "buildings = %s\n",
                         lit ? "beacon" : "barracks")
                     .text);
        fight_as(&field, "master");
        assert_int_equal(drawn(&field, 3, 1)->hex == at(field.game, 1, 1), lit);
        leave(&field);
    }
}

static void a_garrison_does_not_kill_itself_even_if_the_city_looks_lost(void **state)
{
    (void)state;
    Battlefield field = draw(ROWS("._ .m ._", " @U .m ._", "._ .m ._"), "");
    ((City *)city_named(field.game, "home"))->health = 1;
    field.assignments.items[0].stays = true;
    fight_as(&field, "master");
    assert_non_null(drawn(&field, 0, 1));
    leave(&field);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finishes_off_the_wounded),
        cmocka_unit_test(archers_shoot_at_one_target_until_it_falls),
        cmocka_unit_test(shooters_strike_before_the_charge),
        cmocka_unit_test(the_flank_is_in_place_before_the_first_blow),
        cmocka_unit_test(three_fall_on_one_that_none_would_fight_alone),
        cmocka_unit_test(it_does_not_charge_an_equal_uphill),
        cmocka_unit_test(each_takes_the_enemy_that_it_counters),
        cmocka_unit_test(riders_go_round_the_spears_to_the_engines),
        cmocka_unit_test(an_archer_steps_back_to_shoot),
        cmocka_unit_test(the_foot_step_in_front_of_the_archers),
        cmocka_unit_test(an_engine_advances_only_behind_its_escort),
        cmocka_unit_test(the_wounded_get_out_of_reach),
        cmocka_unit_test(a_fresh_group_relieves_the_wounded_in_a_pass),
        cmocka_unit_test(one_against_three_backs_into_a_gap),
        cmocka_unit_test(it_awaits_a_charge_on_the_hill),
        cmocka_unit_test(it_leaves_the_shot_of_a_city_that_it_is_not_to_storm),
        cmocka_unit_test(engines_breach_a_city_and_the_foot_take_it),
        cmocka_unit_test(a_master_sees_the_trap_that_a_novice_rides_into),
        cmocka_unit_test(it_covers_a_worker_that_could_be_taken),
        cmocka_unit_test(it_takes_a_worker_that_is_left_alone),
        cmocka_unit_test(swimmers_land_beside_a_held_beach_and_do_not_strike_from_the_water),
        cmocka_unit_test(archers_on_the_shore_shoot_at_those_who_are_afloat),
        cmocka_unit_test(it_kills_the_one_that_would_take_its_city),
        cmocka_unit_test(it_forces_a_pass_with_shot_and_steel_together),
        cmocka_unit_test(a_plans_forecast_is_exactly_what_its_attacks_do),
        cmocka_unit_test(it_takes_an_empty_tower_only_if_its_beacon_needs_one),
        cmocka_unit_test(a_garrison_does_not_kill_itself_even_if_the_city_looks_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
