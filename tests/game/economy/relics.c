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

/* A draft that is owed comes with the next turn. */
static void take_first(Fixture *game)
{
    order(game, to_choose(blue(game)->relic_offer.items[0]));
    if (blue(game)->relics_owed > 0)
        next_turns(game, 1);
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
        take_first(game);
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
    assert_int_equal(blue(game)->gold, 4 + 60 + civ_profit(game->world, blue(game)));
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

#define DRAFTS(count) "[trigger gifts]\nciv = blue\nturn = 1\ndrafts = " #count "\n"

static void drafts_never_repeat_and_offer_three_families(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM DRAFTS(10));
    IdList seen = {0};
    while (blue(game)->relic_offer.count > 0) {
        const IdList *offer = &blue(game)->relic_offer;
        EACH_ID (relic, *offer) {
            assert_false(id_list_has(&seen, relic));
            assert_int_equal(
                relics_of_family(game->rules, offer, game->rules->relics.items[relic].family), 1);
            ARRAY_PUSH(seen, relic);
        }
        take_first(game);
    }
    assert_int_equal(seen.count, 30);
    ARRAY_FREE(seen);
    fixture_free(game);
}

/* In how many of 40 worlds a holder of two relics of a family is first offered the third. */
static int32_t sets_offered(const char *lean)
{
    Text ini = {0};
    text_add(
        &ini,
        "[game]\ndraft_lean = %s\n[family dusk]\n[relic aa]\nfamily = dusk\n[relic bbb]\nfamily = "
        "dusk\n[relic cccc]\nfamily = dusk\n"
        "[civ blue]\ncontrol = human\nrelics = aa, bbb\n[civ red]\ncontrol = idle\n" REALM DRAFTS(
            1),
        lean);
    const Rules *rules = rules_with(ini.bytes);
    int32_t offered = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        GameSetup setup = setup_default(rules, seed);
        Fixture *game = fixture_of(rules, &setup);
        match_set_human_controllers(game->match, CONTROLLER_PERSON);
        await_orders(game);
        offered += blue(game)->relic_offer.items[0] == rule_named(game, KIND_RELIC, "cccc");
        fixture_free(game);
    }
    rules_release(rules);
    text_free(&ini);
    return offered;
}

static void a_draft_leans_toward_what_is_held(void **state)
{
    (void)state;
    assert_in_range(sets_offered("0%"), 0, 5);
    assert_in_range(sets_offered("10000%"), 30, 40);
}

static void every_era_of_a_run_gives_two_drafts_and_ruins_only_so_many(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with(NO_CAMPS "[game]\nera_drafts = 2\ndraft_techs = 2\nruin_drafts = 0\n"
                            "[cities]\ncapital_effects = science +150\n");
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    play_turns(game, 30);
    int32_t era = 1, drafts[MAX_ERAS + 1] = {0};
    EACH (const Event, event, game->events) {
        if (event->civ != 0)
            continue;
        era = event->kind == EVENT_TECH_LEARNED && event->amount ? event->amount : era;
        drafts[era] += event->kind == EVENT_RELIC_CHOSEN;
        if (event->kind == EVENT_RUIN_EXPLORED)
            assert_int_equal(event->amount, rules->economy.ruin_gold);
    }
    assert_true(count_events(game, EVENT_RUIN_EXPLORED) > 0);
    assert_true(drafts[1] > 0 && drafts[2] > 0 && drafts[3] > 0);
    assert_true(drafts[1] + drafts[2] + drafts[3] >= 6);
    fixture_free(game);
    rules_release(rules);
}

/* Each draft leaves out what the others passed over, so these go through them all. */
static bool is_ever_offered(const char *relic, const char *more)
{
    Fixture *game =
        fixture_new(NO_CAMPS "[map]\nrow = . . . .\n[civ blue]\ncontrol = human\n"
                             "[city alder]\nciv = blue\nat = 1,0\n[game]\nrelic_choices = 9\n"
                             "[trigger gifts]\nturn = 1\ndrafts = 6\n%s",
                    more);
    await_orders(game);
    RelicId id = rule_named(game, KIND_RELIC, relic);
    bool offered = false;
    while (!game->world->outcome.over && blue(game)->relic_offer.count > 0) {
        offered |= id_list_has(&blue(game)->relic_offer, id);
        take_first(game);
    }
    fixture_free(game);
    return offered;
}

static void a_relic_that_could_do_nothing_for_the_realm_is_not_offered(void **state)
{
    (void)state;
    assert_true(is_ever_offered("hermits_key", ""));
    assert_false(is_ever_offered("hermits_key", "[relic hermits_key]\nif = cities > 9\n"));
    assert_true(is_ever_offered("horn_of_plenty", ""));
    assert_false(is_ever_offered("horn_of_plenty", "[scenario]\nturns = 6\n"));
}

static void a_tech_ends_a_long_wait_for_a_draft(void **state)
{
    (void)state;
    int32_t relics[2];
    for (int32_t gaps = 0; gaps < 2; gaps++) {
        const Rules *rules =
            rules_with(line_of(NO_CAMPS "[game]\nera_drafts = 0\nruin_drafts = 0\nfirst_ambition = "
                                        "99\nevent_gap = 99\ndraft_gap = %d\n"
                                        "[cities]\ncapital_effects = science +40\n",
                               gaps ? 6 : 99)
                           .text);
        GameSetup setup = setup_default(rules, 1);
        Fixture *game = fixture_of(rules, &setup);
        play_turns(game, 22);
        relics[gaps] = civ_of(game->world, 0)->relics.count;
        fixture_free(game);
        rules_release(rules);
    }
    assert_int_equal(relics[0], 0);
    assert_in_range(relics[1], 2, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tech_ends_a_long_wait_for_a_draft),
        cmocka_unit_test(a_ruin_offers_one_of_three_relics_once),
        cmocka_unit_test(a_second_find_waits_and_offers_nothing_held_or_of_a_later_era),
        cmocka_unit_test(with_no_relic_left_a_ruin_holds_gold),
        cmocka_unit_test(the_first_camp_cleared_in_each_era_holds_a_relic),
        cmocka_unit_test(drafts_never_repeat_and_offer_three_families),
        cmocka_unit_test(a_draft_leans_toward_what_is_held),
        cmocka_unit_test(every_era_of_a_run_gives_two_drafts_and_ruins_only_so_many),
        cmocka_unit_test(a_relic_that_could_do_nothing_for_the_realm_is_not_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
