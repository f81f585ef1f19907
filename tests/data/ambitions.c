/* What each shipped ambition asks. Each has a trial: a world in which it is offered, and the deeds
 * that meet it. Without those deeds, it fails. */
#include "support/fixture.h"
#include "text/card_text.h"
#include "world/primitive_edits.h"

#include <string.h>

#define ROW "row = . . . . . . . . . . . . . . . .\n"
/* Blue is a person in the last era, with riders at 2,0. Only Red's attacks move its soldiers, and
 * camps raise no one. */
#define VALLEY                                                                                     \
    NO_CAMPS "spawn_progress = 0\n[unit horseman]\nname = Riders\nmoves = 20\nstrength = "         \
             "400\nupkeep = 0\n"                                                                   \
             "[map]\n" ROW ROW ROW ROW ROW "[city Alder]\nciv = blue\nat = 0,2\nsize = 6\n"        \
             "[city Karth]\nciv = red\nat = 14,2\n"                                                \
             "[group riders]\nciv = blue\nunit = horseman\nat = 2,0\nsoldiers = 9\n"               \
             "[civ blue]\ncontrol = human\ntechs = all\n[civ red]\nname = Red\ncontrol = script\n" \
             "[game]\nfirst_ambition = 1\nambition_choices = 1\n"
#define CAMPS "[camp den]\nat = 7,2\n[camp far]\nat = 11,0\n"
#define TARN "[city Tarn]\nciv = red\nat = 8,2\n"
#define FARM(at) "[hex " at "]\nimprovement = farm\n"
#define CHIEF                                                                                      \
    "[group chief]\nciv = barbarians\nunit = slinger\nsoldiers = 1\n"                              \
    "at = 7,2\ntribe = slavers\nchieftain = yes\n"
/* Elm is lost in turn 4, unless the wave has been broken by then. */
#define WAVE                                                                                       \
    "[trigger fall]\nturn = 4\nciv = red\ncede = Elm\n"                                            \
    "[city Elm]\nciv = blue\nat = 5,4\n[attack raid]\nciv = red\n"                                 \
    "soldiers = all\ntarget = 5,4\n[group host]\nciv = red\nunit = swordsman\nat = 13,4\n"

enum { BLUE, MAX_DEEDS = 3, PATIENCE = 4 /* turns */ };

typedef enum { NO_DEED, ENTER, HOLD, BURN, STRIKE, HUNT, FOUND } DeedKind;

typedef struct {
    DeedKind kind;
    Point place;
} Deed;

typedef struct {
    const char *id, *world, *words;
    Point mark; /* off the map for none */
    Deed deeds[MAX_DEEDS];
} Trial;

// clang-format off
static const Trial TRIALS[] = {
    {"smoke_them_out", CAMPS, "Clear the marked camp", {7, 2}, {{ENTER, {7, 2}}}},
    {"scour_the_wilds", "[camp den]\nat = 3,2\n[camp lair]\nat = 4,0\n[camp pit]\nat = 0,0\n",
     "three camps", {-1, -1}, {{ENTER, {3, 2}}, {ENTER, {4, 0}}, {ENTER, {0, 0}}}},
    {"storm_the_stronghold", CAMPS, "stronghold", {7, 2}, {{ENTER, {7, 2}}}},
    {"a_head_for_the_gate", CHIEF, "chieftain", {7, 2}, {{STRIKE, {7, 2}}}},
    {"bring_them_home", "[group slave]\nciv = barbarians\nunit = worker\nat = 7,2\n", "prisoner",
     {7, 2}, {{ENTER, {7, 2}}}},
    {"the_old_stones", "[hex 7,2]\nruin = yes\n", "for 3 turns", {7, 2}, {{HOLD, {7, 2}}}},
    {"light_the_tower", "[hex 7,2]\ntower = yes\n", "watchtower", {7, 2}, {{HOLD, {7, 2}}}},
    {"the_red_hill",
     "[hex 7,2]\nresource = iron\n[group settlers]\nciv = blue\nunit = settler\nat = 1,2\n"
     "[unit settler]\nmoves = 20\n",
     "Found a city", {7, 2}, {{FOUND, {6, 2}}}},
    {"quench_their_forges", "[hex 13,2]\nresource = iron\nimprovement = mine\n",
     "Burn Red's marked iron mine", {13, 2}, {{BURN, {13, 2}}}},
    {"drive_off_the_herds", "[hex 13,2]\nresource = hides\nimprovement = pasture\n",
     "Burn Red's marked pasture", {13, 2}, {{BURN, {13, 2}}}},
    {"fire_and_sword", FARM("13,1") FARM("13,2") FARM("13,3"), "three of your rivals'", {-1, -1},
     {{BURN, {13, 1}}, {BURN, {13, 2}}, {BURN, {13, 3}}}},
    {"at_their_gates", "", "within 3 hexes of Karth", {14, 2}, {{HOLD, {11, 2}}}},
    {"a_new_province", TARN, "Take Tarn from Red", {8, 2}, {{STRIKE, {8, 2}}}},
    {"the_crown", "[civ green]\ncontrol = idle\n[city Fen]\nciv = green\nat = 9,4\n",
     "Take Fen from green", {9, 4}, {{STRIKE, {9, 4}}}},
    {"break_the_wave", WAVE, "Red's wave, and keep Elm", {5, 4}, {{HUNT}}},
};
// clang-format on

static const Cards *cards_of(const Fixture *game)
{
    return &civ_of(game->world, BLUE)->cards;
}

static void next_turn(Fixture *game)
{
    order(game, (Command){COMMAND_END_TURN});
    await_orders(game);
}

static Fixture *take_offer(const Trial *trial)
{
    Fixture *game = fixture_new(VALLEY "[scenario]\nambitions = %s\n%s", trial->id, trial->world);
    Hex mark = hex_at(game->world->grid, trial->mark);
    if (strstr(trial->words, "stronghold")) {
        Tile tile = *tile_at(game->world, mark);
        tile.stronghold = true;
        tile_change((World *)game->world, mark, tile);
    }
    await_orders(game);
    while (cards_of(game)->offer.count == 0 && game->world->turn < PATIENCE)
        next_turn(game);
    if (cards_of(game)->offer.count != 1)
        fail_now("%s was not offered", trial->id);
    order(game, (Command){COMMAND_AMBITION, .subject = rule_named(game, KIND_AMBITION, trial->id)});
    const Ambition *ambition = open_ambition(cards_of(game));
    assert_contains(ambition_line(game->world, ambition).text, trial->words);
    assert_int_equal(ambition->mark, mark);
    assert_true(mark == NONE || civ_explored(game->world, BLUE, mark));
    return game;
}

static void do_deed(Fixture *game, Deed deed)
{
    PieceId riders = piece_id(game, "riders");
    if (deed.kind == FOUND) {
        order_move(game, "settlers", deed.place.x, deed.place.y);
        order(game, (Command){COMMAND_FOUND, .piece = piece_id(game, "settlers")});
        return;
    }
    if (deed.kind == HUNT)
        deed = (Deed){STRIKE, hex_point(game->world->grid, piece_named(game, "host")->hex)};
    order_move(game, "riders", deed.place.x - (deed.kind == STRIKE), deed.place.y);
    if (deed.kind == BURN)
        order(game, (Command){COMMAND_PILLAGE, .piece = riders});
    int32_t turns = deed.kind == HOLD || deed.kind == STRIKE ? PATIENCE : 1;
    for (; turns > 0 && open_ambition(cards_of(game)); turns--) {
        if (deed.kind == STRIKE)
            try_order(game, (Command){COMMAND_ATTACK, .piece = riders,
                                      .hex = at(game, deed.place.x, deed.place.y)});
        if (open_ambition(cards_of(game)))
            next_turn(game);
    }
}

/* It is met with a draft and its prize, or it fails with neither. */
static void assert_outcome(const Fixture *game, const Trial *trial, ObjectiveStatus status)
{
    bool met = status == OBJECTIVE_MET;
    const Ambition *ambition = &cards_of(game)->ambitions.items[0];
    int32_t told = 0;
    EACH (const Event, event, game->events)
        told +=
            event->civ == BLUE && event->kind == (met ? EVENT_AMBITION_MET : EVENT_AMBITION_FAILED);
    if (ambition->progress.status != status || told != 1)
        fail_now("%s was not %s", trial->id, met ? "met" : "failed");
    assert_int_equal(civ_of(game->world, BLUE)->relic_offer.count > 0, met);
    int32_t prize = game->rules->ambitions.items[ambition->rule].prize;
    if (prize != NONE)
        assert_int_equal(trigger_progress(game->world, trigger_id(game->rules, prize), BLUE).times,
                         met);
}

static void each_has_a_trial(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    EACH (const AmbitionRule, rule, rules->ambitions) {
        int32_t trials = 0;
        for (int32_t i = 0; i < COUNT_OF(TRIALS); i++)
            trials += strcmp(TRIALS[i].id, rule->about.id) == 0;
        if (trials == 0)
            fail_now("%s needs a trial", rule->about.id);
    }
    rules_release(rules);
}

static void each_is_met_by_its_last_deed_and_no_sooner(void **state)
{
    (void)state;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        Fixture *game = take_offer(trial);
        for (int32_t i = 0; i < MAX_DEEDS && trial->deeds[i].kind != NO_DEED; i++) {
            assert_non_null(open_ambition(cards_of(game)));
            do_deed(game, trial->deeds[i]);
        }
        assert_outcome(game, trial, OBJECTIVE_MET);
        fixture_free(game);
    }
}

static void each_fails_by_its_deadline_if_nothing_is_done(void **state)
{
    (void)state;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        Fixture *game = take_offer(trial);
        int32_t deadline = open_ambition(cards_of(game))->deadline;
        while (open_ambition(cards_of(game)) && game->world->turn <= deadline)
            next_turn(game);
        assert_outcome(game, trial, OBJECTIVE_FAILED);
        fixture_free(game);
    }
}

static void none_is_aimed_at_a_place_where_the_realm_already_is(void **state)
{
    (void)state;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        if (trial->mark.x < 0 || trial->deeds[0].kind == HUNT)
            continue;
        Fixture *game = fixture_new(VALLEY "[scenario]\nambitions = %s\n%s"
                                           "[group van]\nciv = blue\nunit = warrior\nat = %d,%d\n",
                                    trial->id, trial->world, trial->mark.x - 2, trial->mark.y);
        await_orders(game);
        EACH (const Ambition, offered, cards_of(game)->offer)
            if (offered->mark == hex_at(game->world->grid, trial->mark))
                fail_now("%s was aimed at it", trial->id);
        fixture_free(game);
    }
}

static void the_time_to_break_a_wave_waits_for_the_wave(void **state)
{
    (void)state;
    Fixture *game = take_offer(&TRIALS[COUNT_OF(TRIALS) - 1]);
    Ambition *ambition = &edit_civ((World *)game->world, BLUE)->cards.ambitions.items[0];
    assert_int_not_equal(ambition->aim.wave, 0);
    ambition->deadline = game->world->turn;
    next_turn(game);
    assert_non_null(open_ambition(cards_of(game)));
    assert_int_equal(ambition->deadline, game->world->turn);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_trial),
        cmocka_unit_test(each_is_met_by_its_last_deed_and_no_sooner),
        cmocka_unit_test(each_fails_by_its_deadline_if_nothing_is_done),
        cmocka_unit_test(none_is_aimed_at_a_place_where_the_realm_already_is),
        cmocka_unit_test(the_time_to_break_a_wave_waits_for_the_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
