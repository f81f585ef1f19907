/* The relics in ruins and camps. */
#include "support/rules_fixture.h"

static const Civ *blue(const Fixture *game)
{
    return civ_named(game, "blue");
}

#define RUINS "[hex 8,0]\nruin = yes\n[hex 9,0]\nruin = yes\n" BLUE("scout", "scout", "7,0")

static Command to_choose(RelicId relic)
{
    return (Command){.kind = COMMAND_RELIC, .subject = relic};
}

static void a_ruin_offers_one_of_three_relics_once(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM RUINS);
    go_straight(game, "scout", EAST, 1);
    const IdList *offer = &blue(game)->relic_offer;
    assert_int_equal(offer->count, 3);
    assert_int_equal(tile_at(game->world, at(game, 8, 0))->site, SITE_NONE);
    RelicId chosen = offer->items[1], passed = offer->items[2];
    order(game, to_choose(chosen));
    assert_true(id_list_has(&blue(game)->relics, chosen));
    assert_refused(game, to_choose(passed), "not on offer");
    fixture_free(game);
}

/* Walks over both ruins, and takes the first of each offer. */
static void take_both(Fixture *game)
{
    go_straight(game, "scout", EAST, 2);
    while (blue(game)->relic_offer.count > 0) {
        EACH_ID (relic, blue(game)->relic_offer) {
            assert_false(id_list_has(&blue(game)->relics, relic));
            assert_int_equal(game->rules->relics.items[relic].era, 1);
        }
        order(game, to_choose(blue(game)->relic_offer.items[0]));
    }
}

static void a_second_find_waits_and_offers_nothing_held_or_of_a_later_era(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM RUINS "[game]\nrelic_choices = 9\n");
    take_both(game);
    assert_int_equal(blue(game)->relics.count, 2);
    fixture_free(game);
}

static void with_no_relic_left_a_ruin_holds_gold(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Text removals = {0};
    EACH (const RelicRule, relic, rules->relics)
        text_add(&removals, "[relic %s]\nremove = yes\n", relic->about.id);
    Fixture *game = board_new(REALM RUINS "%s[relic last]\neffects = heal +1\n", removals.bytes);
    take_both(game);
    assert_int_equal(blue(game)->relics.count, 1);
    assert_int_equal(blue(game)->gold, 4 + 60);
    fixture_free(game);
    text_free(&removals);
    rules_release(rules);
}

static void the_first_camp_cleared_in_each_era_holds_a_relic(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE(
        "horse", "horseman",
        "7,0") "[barbarians]\nspawn_progress = 0\n[tech age]\ncost = 1\nera = 2\n"
               "[camp a]\nat = 8,0\nloot = 7\n[camp b]\nat = 9,0\n[camp c]\nat = 10,0\n");
    go_straight(game, "horse", EAST, 1);
    assert_int_equal(blue(game)->gold, 4 + 7);
    order(game, to_choose(blue(game)->relic_offer.items[0]));
    go_straight(game, "horse", EAST, 1);
    assert_int_equal(blue(game)->relic_offer.count, 0);
    order(game, (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "age")});
    next_turns(game, 1);
    go_straight(game, "horse", EAST, 1);
    assert_int_equal(count_events(game, EVENT_CAMP_CLEARED), 3);
    assert_int_equal(blue(game)->relic_offer.count, 3);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ruin_offers_one_of_three_relics_once),
        cmocka_unit_test(a_second_find_waits_and_offers_nothing_held_or_of_a_later_era),
        cmocka_unit_test(with_no_relic_left_a_ruin_holds_gold),
        cmocka_unit_test(the_first_camp_cleared_in_each_era_holds_a_relic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
