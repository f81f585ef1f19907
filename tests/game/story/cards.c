/* Events and ambitions: when they are dealt, and what each shipped event does. */
#include "support/check_messages.h"
#include "support/headless_play.h"
#include "text/event_text.h"
#include "text/trigger_text.h"
#include "world/primitive_edits.h"

#define ROW "row = . . . . . . . . . . . . . . . .\n"
/* Blue is a person with riders at 2,0, and Red does nothing. Lines may be added to [scenario]. */
#define VALLEY VALLEY_WITH_GAP("1")
#define VALLEY_WITH_GAP(gap)                                                                       \
    NO_CAMPS "[unit horseman]\nname = Riders\nmoves = 20\nstrength = 400\nupkeep = 0\n"            \
             "[map]\n" ROW ROW ROW ROW ROW "[city Alder]\nciv = blue\nat = 0,2\nsize = 6\n"        \
             "[city Karth]\nciv = red\nat = 14,2\n"                                                \
             "[group riders]\nciv = blue\nunit = horseman\nat = 2,0\nsoldiers = 4\nhealth = 36\n"  \
             "[civ blue]\ncontrol = human\ngold = 500\niron_gear = 15\nleather_gear = 15\n"        \
             "[civ red]\nname = Red\ncontrol = idle\n"                                             \
             "[game]\nevent_gap = " gap "\nfirst_ambition = 1\nambition_choices = 1\n"             \
             "payoff_turns = 12\n[scenario]\n"
/* An [event] `e` whose answers are `gold` and `lore`. Lines may be added to it. */
#define DILEMMA(id)                                                                                \
    "[trigger gold]\ngold = 7\n[trigger lore]\nscience = 9\n[event " id "]\nchoice = gold, lore\n"
#define BOON                                                                                       \
    "[event e]\nchoice = gold, boon\n[trigger gold]\ngold = 7\n[trigger boon]\neffects = growth "  \
    "+20%\n"
#define CAMP "[camp den]\nat = 7,2\n"

enum { BLUE, RED };

static const Civ *blue(const Fixture *game)
{
    return civ_of(game->world, BLUE);
}

static void next_turn(Fixture *game)
{
    order(game, (Command){COMMAND_END_TURN});
    await_orders(game);
}

static void take_offer(Fixture *game)
{
    await_orders(game);
    assert_int_equal(blue(game)->cards.offer.count, 1);
    order(game, (Command){COMMAND_AMBITION, .subject = blue(game)->cards.offer.items[0].rule});
}

/* The figures that an answer can change. */
typedef struct {
    int32_t gains[GAIN_COUNT];
    int32_t pieces;
} Figures;

static Figures figures_of(const Fixture *game)
{
    const Civ *civ = blue(game);
    const City *capital = city_named(game, "alder");
    const Piece *riders = piece_named(game, "riders");
    return (Figures){{[GAIN_GOLD] = civ->gold,
                      [GAIN_SCIENCE] = civ->science,
                      [GAIN_IRON_GEAR] = civ->gear[GEAR_IRON] / 100,
                      [GAIN_LEATHER_GEAR] = civ->gear[GEAR_LEATHER] / 100,
                      [GAIN_DRAFTS] = civ->relic_offer.count > 0,
                      [GAIN_CITIZENS] = capital->size,
                      [GAIN_FOOD] = capital->food,
                      [GAIN_PRODUCTION] = capital->production,
                      [GAIN_HEALTH] = riders->health,
                      [GAIN_EXPERIENCE] = riders->experience,
                      [GAIN_SOLDIERS] = civ_soldiers(game->world, civ)},
                     civ->facts.pieces.count};
}

/* The realm has one city and is in its first era, so every `per` comes to one. */
static void check_answer(const Rules *rules, int32_t answer)
{
    const TriggerRule *rule = &rules->triggers.items[answer];
    const TriggerActions *keys = &rule->actions;
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    match_set_human_controllers(game->match, CONTROLLER_PERSON);
    await_orders(game);
    City *capital = edit_city((World *)game->world, blue(game)->capital);
    capital->food = capital->production = 50;
    Figures before = figures_of(game);
    CivCache facts = blue(game)->facts;
    order(game, (Command){COMMAND_CHOOSE, .subject = answer});
    Figures after = figures_of(game);
    for (Gain gain = 0; gain < GAIN_COUNT; gain++) {
        bool is_a_full_group = gain == GAIN_SOLDIERS && keys->raise != NONE && !keys->gains[gain];
        int32_t stated =
            is_a_full_group ? unit_full_size(game->world, BLUE, keys->raise) : keys->gains[gain];
        if (after.gains[gain] - before.gains[gain] != stated)
            fail_now("%s: gain %d is %d, not %d", rule->about.id, gain,
                     after.gains[gain] - before.gains[gain], stated);
    }
    assert_int_equal(after.pieces > before.pieces, keys->raise != NONE);
    EACH_ID (building, keys->buildings)
        assert_true(civ_has_building(game->world, blue(game), building));
    Line card = trigger_outcomes_line(rules, rule, 1);
    assert_true(*card.text);
    EACH (const Effect, effect, keys->effects) {
        assert_int_equal(civ_effect(blue(game), effect->kind, effect->subject),
                         facts.effects[effect->kind][effect->subject + 1] + effect->amount);
        assert_contains(card.text, effect_line(rules, effect).text);
        assert_int_equal(blue(game)->boons.items[0].until,
                         keys->lasts == NONE ? 0 : 1 + keys->lasts);
    }
    fixture_free(game);
}

static void every_answer_to_every_shipped_event_does_what_its_card_says(void **state)
{
    (void)state;
    const Rules *shipped = rules_with("");
    assert_true(shipped->dilemmas.count >= 40);
    EACH (const DilemmaRule, dilemma, shipped->dilemmas) {
        const char *id = dilemma->about.id;
        assert_true(dilemma->tests.count > 0 && *dilemma->about.description);
        Text ini = {0};
        text_add(&ini, VALLEY "events = %s\n[event %s]\nif = turn >= 1\n", id, id);
        const Rules *rules = rules_with(ini.bytes);
        EACH_ID (answer, dilemma->choice)
            check_answer(rules, answer);
        rules_release(rules);
        text_free(&ini);
    }
    rules_release(shipped);
}

static void an_event_is_raised_by_the_state_of_the_realm(void **state)
{
    (void)state;
    static const struct {
        const char *test, *cause;
    } CASES[] = {
        {"burnt = 1", "[hex 1,2]\nimprovement = farm\npillaged = yes\n"},
        {"camps = 1", "[camp den]\nat = 4,0\n"},
        {"wounded = 2", "[group hurt]\nciv = blue\nunit = warrior\nat = 5,4\nhealth = 10\n"},
        {"rank = 2", "[city Tarn]\nciv = red\nat = 8,2\nsize = 25\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        for (int32_t holds = 0; holds < 2; holds++) {
            Fixture *game = fixture_new(VALLEY "events = e\n" DILEMMA("e") "if = %s\n%s",
                                        CASES[i].test, holds ? CASES[i].cause : "");
            await_orders(game);
            assert_int_equal(blue(game)->choices.count, holds);
            fixture_free(game);
        }
}

static void events_keep_their_gap_never_repeat_and_default_to_the_last_answer(void **state)
{
    (void)state;
    Fixture *game = fixture_new(
        VALLEY_WITH_GAP("6") "events = a, b\n" DILEMMA("a") "[event b]\nchoice = gold, lore\n");
    play_turns(game, 20);
    assert_int_equal(count_events(game, EVENT_DILEMMA_RAISED), 2);
    const Event *first = nth_event(game, EVENT_DILEMMA_RAISED, 0);
    const Event *second = nth_event(game, EVENT_DILEMMA_RAISED, 1);
    assert_int_equal(first->turn, 4);
    assert_int_equal(second->turn, 10);
    assert_int_not_equal(first->subject, second->subject);
    assert_int_equal(nth_event(game, EVENT_TRIGGER_FIRED, 0)->subject,
                     rule_named(game, KIND_TRIGGER, "lore"));
    fixture_free(game);
}

static void an_event_with_one_answer_that_can_be_paid_for_is_not_dealt(void **state)
{
    (void)state;
    Fixture *game = fixture_new(VALLEY "events = e\n"
                                       "[event e]\nchoice = dear, free\n[trigger dear]\ngold = "
                                       "-9000\n[trigger free]\nscience = 1\n");
    play_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_DILEMMA_RAISED), 0);
    fixture_free(game);
}

static void cards_that_fall_due_together_come_one_a_turn(void **state)
{
    (void)state;
    Fixture *game = fixture_new(VALLEY "events = e\nambitions = smoke_them_out\n" CAMP DILEMMA(
        "e") "[trigger gifts]\nturn = 1\ndrafts = 2\n");
    await_orders(game);
    for (int32_t draft = 0; draft < 2; draft++) {
        assert_int_equal(cards_waiting(game->world, BLUE), 1);
        order(game, (Command){COMMAND_RELIC, .subject = blue(game)->relic_offer.items[0]});
        assert_int_equal(cards_waiting(game->world, BLUE), 0);
        next_turn(game);
    }
    assert_int_equal(cards_waiting(game->world, BLUE), 1);
    assert_int_equal(blue(game)->cards.offer.count, 1);
    next_turn(game);
    assert_non_null(open_ambition(&blue(game)->cards));
    assert_int_equal(cards_waiting(game->world, BLUE), 1);
    assert_int_equal(blue(game)->choices.count, 1);
    fixture_free(game);
}

static void an_ambition_fails_at_its_deadline_which_an_omen_can_shorten(void **state)
{
    (void)state;
    const Rules *rules = rules_with(VALLEY "ambitions = the_old_stones\n[hex 7,2]\nruin = yes\n"
                                           "[ambition the_old_stones]\nwithin = 3\n"
                                           "[omen restless_wilds]\nambition_time = 50%\n");
    for (int32_t omens = 0; omens < 2; omens++) {
        GameSetup setup = setup_default(rules, 1);
        setup.omens = omens;
        Fixture *game = fixture_of(rules, &setup);
        match_set_human_controllers(game->match, CONTROLLER_PERSON);
        play_turns(game, 14);
        assert_int_equal(count_events(game, EVENT_AMBITION_TAKEN), 1);
        const Event *failure = nth_event(game, EVENT_AMBITION_FAILED, 0);
        assert_int_equal(failure->turn, omens ? 6 : 11);
        assert_contains(event_line(game->world, failure, BLUE).text, "Your ambition has failed");
        assert_int_equal(blue(game)->relic_offer.count, 0);
        fixture_free(game);
    }
    rules_release(rules);
}

static void a_target_that_is_lost_to_another_brings_a_new_offer(void **state)
{
    (void)state;
    Fixture *game = fixture_new(VALLEY "ambitions = smoke_them_out, the_old_stones\n" CAMP
                                       "[trigger gone]\nturn = 2\nwhere = 7,2\nset_camp = no\n"
                                       "[trigger found]\nturn = 2\nwhere = 6,4\nset_ruin = yes\n");
    take_offer(game);
    play_turns(game, 3);
    assert_int_equal(nth_event(game, EVENT_AMBITION_FAILED, 0)->amount, 1);
    assert_int_equal(nth_event(game, EVENT_AMBITION_TAKEN, 1)->at, at(game, 6, 4));
    fixture_free(game);
}

static void the_ai_takes_the_easier_ambition_and_sends_a_party_to_meet_it(void **state)
{
    (void)state;
    const Rules *rules = rules_with(
        "[game]\nfirst_ambition = 1\n[scenario]\nambitions = quench_their_forges, a_new_province\n"
        "[ambition a_new_province]\nif = turn >= 1\n" NO_CAMPS "[map]\n" ROW ROW ROW ROW ROW
        "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n"
        "[city Alder]\nciv = blue\nat = 0,2\n[city Karth]\nciv = red\nat = 14,0\n"
        "[city Tarn]\nciv = red\nat = 13,4\n[hex 12,0]\nresource = iron\nimprovement = mine\n"
        "[group a]\nciv = blue\nunit = warrior\nat = 1,1\n"
        "[group b]\nciv = blue\nunit = warrior\nat = 1,2\n"
        "[group c]\nciv = blue\nunit = warrior\nat = 1,3\n");
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    play_turns(game, 15);
    assert_int_equal(nth_event(game, EVENT_AMBITION_MET, 0)->subject,
                     rule_named(game, KIND_AMBITION, "quench_their_forges"));
    fixture_free(game);
    rules_release(rules);
}

static void the_screen_offers_an_ambition_and_then_shows_it_on_the_map_and_panel(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        VALLEY
        "ambitions = the_old_stones\nevents = e\n"
        "[hex 5,2]\nruin = yes\n" DILEMMA("e") "name = The Fork\ndescription = Two roads part.\n");
    assert_shows(play, "{1}");
    headless_play_press(play, "<Tab>");
    assert_shows(play, "hexes E of Alder");
    assert_shows(play, "A relic draft");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "{*}");
    headless_play_resize(play, 120, 40);
    assert_shows(play, "Hold the marked ruin");
    headless_play_press(play, "ee<Tab>");
    assert_shows(play, "Two roads part.");
    assert_shows(play, "+9 science");
    headless_play_free(play);
}

static void a_mod_that_removes_a_rule_takes_the_cards_that_need_it(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with("[unit archer]\nremove = yes\n[map_type islands]\nremove = yes\n");
    assert_int_equal(rules_find(rules, KIND_EVENT, "burnt_fields"), NONE);
    assert_int_equal(rules_find(rules, KIND_TWIST, "scattered_isles"), NONE);
    assert_int_not_equal(rules_find(rules, KIND_EVENT, "plague"), NONE);
    rules_release(rules);
}

static void faulty_cards_are_reported(void **state)
{
    (void)state;
    assert_check_says("[trigger a]\ngold = 1\n[event e]\nchoice = a\n",
                      "an [event] needs a choice of two triggers or more");
    assert_check_says("[ambition a]\naim = Take {city}\ntarget = camp\ntask = hold\nwithin = 3\n",
                      "the target 'camp' has no {city}");
    assert_check_says("[ambition a]\naim = Take {it}\ntarget = camp\ntask = hold\nwithin = 3\n",
                      "only {rival} and {city} can stand in braces here");
}

static void no_card_is_dealt_too_late_to_pay_off(void **state)
{
    (void)state;
    static const struct {
        const char *card;
        int32_t turns_after; /* the fewest that it needs */
    } CASES[] = {
        {"events = e\n" BOON, 12},
        {"events = e\n" BOON "lasts = 20\n", 12},
        {"events = e\n" BOON "lasts = 4\n", 4},
        {"ambitions = a\n[ambition a]\naim = Arm\ntask = muster\ncount = 99\nwithin = 6\n", 12 + 3},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        for (int32_t in_time = 0; in_time < 2; in_time++) {
            Fixture *game =
                fixture_new(VALLEY "turns = %d\n%s", CASES[i].turns_after + in_time, CASES[i].card);
            await_orders(game);
            assert_int_equal(cards_waiting(game->world, BLUE), in_time);
            fixture_free(game);
        }
}

static void a_yield_that_the_whole_realm_gains_is_said_to_be_in_every_city(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    assert_string_equal(
        realm_effect_line(rules, &(Effect){.kind = EFFECT_GOLD, .subject = NONE, .amount = 2}).text,
        "+2 gold in every city");
    assert_string_equal(
        realm_effect_line(rules, &(Effect){.kind = EFFECT_TRADE, .subject = NONE, .amount = 10})
            .text,
        "+10% gold");
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_to_every_shipped_event_does_what_its_card_says),
        cmocka_unit_test(an_event_is_raised_by_the_state_of_the_realm),
        cmocka_unit_test(events_keep_their_gap_never_repeat_and_default_to_the_last_answer),
        cmocka_unit_test(an_event_with_one_answer_that_can_be_paid_for_is_not_dealt),
        cmocka_unit_test(cards_that_fall_due_together_come_one_a_turn),
        cmocka_unit_test(an_ambition_fails_at_its_deadline_which_an_omen_can_shorten),
        cmocka_unit_test(a_target_that_is_lost_to_another_brings_a_new_offer),
        cmocka_unit_test(the_ai_takes_the_easier_ambition_and_sends_a_party_to_meet_it),
        cmocka_unit_test(the_screen_offers_an_ambition_and_then_shows_it_on_the_map_and_panel),
        cmocka_unit_test(a_mod_that_removes_a_rule_takes_the_cards_that_need_it),
        cmocka_unit_test(faulty_cards_are_reported),
        cmocka_unit_test(no_card_is_dealt_too_late_to_pay_off),
        cmocka_unit_test(a_yield_that_the_whole_realm_gains_is_said_to_be_in_every_city),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
