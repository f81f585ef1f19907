/* What a bot is told, and what it may say. */
#include "support/bot_games.h"
#include "support/shell_command.h"
#include "support/twin_worlds.h"

#include <string.h>

static void a_bot_can_give_a_persons_commands_and_no_other(void **state)
{
    (void)state;
    /* Only the end screen gives PLAY_ON, when the seat is already out of the game. */
    const char *list = "grep -rhoE 'COMMAND_[A-Z_]+' " SOURCE_DIR "/src/%s | grep -v PLAY_ON | "
                       "sort -u | grep -owFf - " SOURCE_DIR "/src/game/command.h | sort -u > %s";
    output_of(list, "ui", "person");
    output_of(list, "bot/order_forms.c", "bot");
    assert_contains(output_of("cat person"), "COMMAND_FOUND\n");
    const char *missing = output_of("comm -23 person bot");
    if (*missing)
        fail_now("src/bot/order_forms.c needs a row for %s", missing);
    assert_string_equal(output_of("comm -13 person bot | sed '/RANSOM/d; /HIRE_TRIBE/d'"), "");
}

static void the_manual_names_every_order(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ORDER_FORM_COUNT; i++)
        output_of("grep -q '`%s`' " SOURCE_DIR "/docs/bots.md", ORDER_FORMS[i].name);
}

static void every_listed_order_is_obeyed_and_leaves_the_world_sound(void **state)
{
    (void)state;
    json_t *obeyed = json_object();
    Random random = random_stream(1, 0);
    for (int32_t which = 0; which < BOT_GAME_STARTS; which++) {
        Match *match = bot_game_start(which);
        Text lines = {0};
        play_at_random(match, &random, 400, &lines, obeyed);
        assert_true(world_is_sound(match_world(match), &(Line){""}));
        text_free(&lines);
        match_free(match);
    }
    static const char *const COMMON[] = {"move",      "swap",  "go",    "split",   "train",
                                         "build",     "pin",   "equip", "post",    "drop_post",
                                         "plan_wave", "march", "undo",  "end_turn"};
    for (int32_t i = 0; i < COUNT_OF(COMMON); i++)
        if (!json_object_get(obeyed, COMMON[i]))
            fail_now("no '%s' was ever obeyed", COMMON[i]);
    json_decref(obeyed);
}

#define SKIRMISH                                                                                   \
    NO_CAMPS "[map]\nrow = . . . . . . . . . . . .\nrow = . . . . . . . . . . . .\n"               \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n"                            \
             "[city alder]\nciv = blue\nat = 0,0\n[city karth]\nciv = red\nat = 11,0\n"            \
             "[group axes]\nciv = blue\nunit = warrior\nat = 2,0\n"                                \
             "[group foe]\nciv = red\nunit = warrior\nat = 4,0\n"                                  \
             "[group lurker]\nciv = red\nunit = warrior\nat = 10,1\n"

static void assert_answer(Conversation *talk, Person *person, const char *line, const char *part)
{
    json_decref(bot_says(talk, person, line));
    assert_contains(text_string(&talk->out), part);
}

static void a_bad_line_gets_its_cause_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"end_turn", "not JSON"},
        {"\xff\xfe", "not JSON"},
        {"[1]", "must be an object"},
        {"{\"command\":7}", "must be the name of a command"},
        {"{\"command\":\"end_trun\"}", "did you mean 'end_turn'?"},
        {"{\"command\":\"end_turn\",\"command\":\"resign\"}", "duplicate"},
        {"{\"command\":\"end_turn\",\"civ\":\"red\"}", "takes no key 'civ'"},
        {"{\"command\":\"move\",\"piece\":\"axes\"}", "needs the key 'hex'"},
        {"{\"command\":\"move\",\"piece\":\"axes\",\"hex\":[1]}", "bad 'hex': it must be a hex"},
        {"{\"command\":\"move\",\"piece\":\"axes\",\"hex\":[4294967296,0]}", "off the map"},
        {"{\"command\":\"move\",\"piece\":\"axes\",\"hex\":[9,0]}", "cannot stop there this turn"},
        {"{\"command\":\"skip\",\"piece\":\"foe\"}", "you have no piece 'foe'"},
        {"{\"command\":\"skip\",\"piece\":\"lurker\"}", "you have no piece 'lurker'"},
        {"{\"command\":\"rush\",\"city\":\"karth\"}", "you have no city 'karth'"},
        {"{\"command\":\"research\",\"tech\":\"archerry\"}", "did you mean 'archery'?"},
        {"{\"command\":\"stance\",\"piece\":\"axes\",\"stance\":\"x\"}", "one of none, fortify"},
        {"{\"command\":\"equip\",\"shares\":{\"melee\":10}}", "from 0 to 9"},
        {"{\"command\":\"halt_wave\",\"wave\":1}", "no such wave"},
        {"{\"command\":\"halt_wave\",\"wave\":99}", "no such number"},
        {"{\"command\":\"march\",\"pieces\":[\"axes\",\"axes\"],\"hex\":[0,1]}", "listed twice"},
        {"{\"command\":\"found\",\"piece\":\"axes\"}", "\"error\""},
        {"{\"preview\":\"attack\",\"piece\":\"axes\",\"hex\":[10,1],\"from\":[9,1]}", "\"error\""},
        {"{\"ask\":\"secrets\"}", "'ask' takes"},
    };
    Fixture *fixture = fixture_new(SKIRMISH);
    await_orders(fixture);
    Person *person = match_person(fixture->match, 0);
    Conversation talk = {0};
    conversation_open(&talk, person);
    assert_null(strstr(talk.out.bytes, "lurker"));
    assert_null(strstr(talk.out.bytes, "\"seed\""));
    uint64_t hash = match_hash(fixture->match);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_answer(&talk, person, CASES[i][0], CASES[i][1]);
        assert_contains(talk.out.bytes, "{\"message\":\"error\",\"error\":\"");
    }
    assert_int_equal(match_hash(fixture->match), hash);
    assert_null(bot_says(&talk, person, " \r"));
    assert_answer(&talk, person,
                  BYTE_ORDER_MARK " { \"piece\": \"axes\", \"command\": \"skip\" }\r", "\"done\"");
    conversation_free(&talk);
    fixture_free(fixture);
}

static void a_preview_foretells_the_fight(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(SKIRMISH);
    await_orders(fixture);
    Person *person = match_person(fixture->match, 0);
    Conversation talk = {0};
    conversation_open(&talk, person);
    json_t *fight = bot_says(
        &talk, person, "{\"preview\":\"attack\",\"piece\":\"axes\",\"hex\":[4,0],\"from\":[3,0]}");
    assert_answer(&talk, person, "{\"preview\":\"move\",\"piece\":\"axes\",\"hex\":[3,0]}",
                  "\"path\":[[3,0]]");
    assert_answer(&talk, person, "{\"command\":\"move\",\"piece\":\"axes\",\"hex\":[3,0]}",
                  "\"done\"");
    assert_answer(&talk, person, "{\"ask\":\"orders\",\"piece\":\"axes\"}",
                  "{\"command\":\"attack\",\"piece\":\"axes\",\"hex\":{\"any\":[[4,0]]}}");
    assert_answer(&talk, person, "{\"command\":\"attack\",\"piece\":\"axes\",\"hex\":[4,0]}",
                  "\"event\":\"combat\"");
    const json_t *defender = json_object_get(fight, "defender");
    assert_int_equal(piece_named(fixture, "foe")->health, integer_in(defender, "health_after"));
    assert_int_equal(piece_named(fixture, "foe")->soldiers, integer_in(defender, "soldiers_after"));
    assert_true(integer_in(fight, "dealt") > 0);
    json_decref(fight);
    conversation_free(&talk);
    fixture_free(fixture);
}

static int32_t hexes_seen(const Match *match)
{
    int32_t seen = 0;
    for (Hex hex = 0; hex < match_world(match)->tiles.count; hex++)
        seen += civ_sees(match_world(match), 0, hex);
    return seen;
}

/* One that brings nothing new in sight; its `hex` is NONE if there is none. */
static Command quiet_split(const Match *match)
{
    const World *world = match_world(match);
    EACH_ID (id, civ_of(world, 0)->facts.pieces)
        EACH_NEIGHBOUR (hex, world->grid, piece_of(world, id)->hex) {
            Command split = {COMMAND_SPLIT, 0, id, .hex = hex, .amount = 1};
            Match *trial = match_copy(match);
            bool quiet = !match_command(trial, &split) && hexes_seen(trial) == hexes_seen(match);
            match_free(trial);
            if (quiet)
                return split;
        }
    return (Command){.hex = NONE};
}

/* All that a bot is sent before and after a split. The new group's place and serial in the world
 * depend on what is hidden. Frees the match. */
static Text transcript_of(Match *match, Command split, bool fights)
{
    static const char *const LINES[] = {"{\"ask\":\"orders\"}", "{\"preview\":\"battle_plan\"}",
                                        "{\"ask\":\"view\"}"};
    match_set_controller(match, 0, CONTROLLER_PERSON);
    Person *person = match_person(match, 0);
    Conversation talk = {0};
    BotOrders given = {0};
    conversation_open(&talk, person);
    for (int32_t i = 0; i < 2 * COUNT_OF(LINES); i++) {
        const char *line = LINES[i % COUNT_OF(LINES)];
        if (i == COUNT_OF(LINES) && split.hex != NONE)
            assert_null(person_command(person, split));
        if (fights || !strstr(line, "preview"))
            assert_true(conversation_hear(&talk, person, line, strlen(line), &given, &(Line){""}));
    }
    Text all = talk.out;
    talk.out = (Text){0};
    conversation_free(&talk);
    match_free(match);
    return all;
}

static void twin_worlds_send_the_same_bytes(void **state)
{
    (void)state;
    Random random = random_stream(2, 0);
    int32_t splits = 0;
    for (int32_t which = 0; which < BOT_GAME_STARTS; which++) {
        Match *match = bot_game_start(which);
        Command split = quiet_split(match);
        splits += split.hex != NONE;
        for (HiddenChange change = 0; change < HIDDEN_COUNT; change++) {
            /* A fight with an enemy in sight shows its techs' bonuses and its debt, to a person
             * too. */
            bool fights = change != HIDDEN_TECHS && change != HIDDEN_ACCOUNTS;
            Text plain = transcript_of(match_copy(match), split, fights);
            Text twin = transcript_of(twin_of(match, 0, change, &random), split, fights);
            int32_t same = 0;
            while (same < plain.length && plain.bytes[same] == twin.bytes[same])
                same++;
            if (same < most(plain.length, twin.length))
                fail_now("game %d, %s: %.200s\nbut %.200s", which, HIDDEN_NAMES[change],
                         plain.bytes + most(0, same - 150), twin.bytes + most(0, same - 150));
            text_free(&twin);
            text_free(&plain);
        }
        match_free(match);
    }
    assert_true(splits > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_bot_can_give_a_persons_commands_and_no_other),
        SCRATCH_TEST(the_manual_names_every_order),
        cmocka_unit_test(every_listed_order_is_obeyed_and_leaves_the_world_sound),
        cmocka_unit_test(a_bad_line_gets_its_cause_and_changes_nothing),
        cmocka_unit_test(a_preview_foretells_the_fight),
        cmocka_unit_test(twin_worlds_send_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
