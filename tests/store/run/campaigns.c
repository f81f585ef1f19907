/* Campaigns: their order, what they carry over, and their file of progress. */
#include "support/mission_games.h"
#include "support/shell_command.h"

#include <string.h>

#define MISSION                                                                                    \
    NO_CAMPS "[scenario]\nturns = 9\n[map]\nrow = . . . . . .\nrow = . . . . . .\n"                \
             "[unit warrior]\nupkeep = 0\n[civ blue]\ncontrol = human\ngold = 100\n"               \
             "[goal walk]\ntask = reach\nat = 5,0\n[group guard]\nciv = blue\nunit = warrior\nat " \
             "= 0,0\n"
#define PROGRESS "state/hexreach/campaigns/c.json"

static const RuleSources SOURCES = {SOURCE_DIR "/data", .campaign = "./c.ini"};

/* The first mission sets the flag, which leads to the left. */
static const Rules *write_campaign(void)
{
    scratch_put(
        "c.ini",
        "[campaign c]\nmissions = first, right, left, last\nveterans = 1\ngold = 50%\n[flag went]\n"
        "[mission right]\nif = not went\n[mission left]\nif = went = 2\n");
    scratch_put("first.ini",
                MISSION "promotions = bulwark\n[trigger t]\nset = went + 2\n"
                        "[group old]\nname = \"Old; bold\"\nciv = blue\nunit = warrior\nat = "
                        "0,1\nsoldiers = 2\npromotions = shock, pincer\n"
                        "[group young]\nciv = blue\nunit = warrior\nat = 1,1\nexperience = 1\n");
    scratch_put("right.ini", MISSION);
    scratch_put("left.ini", MISSION);
    scratch_put("last.ini", MISSION
                "[group elder]\nname = \"Old; bold\"\nciv = blue\nunit = warrior\nat = 0,1\n");
    return load_or_fail(&SOURCES);
}

/* Plays a mission from the saved progress, and saves that. Returns the next mission. */
static int32_t play_and_record(const Rules *campaign, int32_t place, const char *skill)
{
    Line why;
    json_t *progress = campaign_progress_read(campaign, &why);
    const Rules *rules =
        mission_or_fail(&SOURCES, campaign, place, stage_before(campaign, progress, place));
    Match *match = play_mission(rules, 1, skill);
    assert_true(campaign_record(match_world(match), &why));
    match_free(match);
    rules_release(rules);
    json_decref(progress);
    progress = campaign_progress_read(campaign, &why);
    int32_t next = next_mission(campaign, progress);
    json_decref(progress);
    return next;
}

static void a_win_leads_on_by_its_flags_and_a_loss_does_not(void **state)
{
    (void)state;
    const Rules *campaign = write_campaign();
    assert_int_equal(play_and_record(campaign, 0, NULL), 0);
    assert_int_equal(play_and_record(campaign, 0, "master"), 2);
    assert_int_equal(play_and_record(campaign, 2, "master"), 3);
    assert_int_equal(play_and_record(campaign, 0, NULL), 3);
    assert_int_equal(play_and_record(campaign, 3, "master"), NONE);
    assert_int_equal(play_and_record(campaign, 0, "master"), 2);
    rules_release(campaign);
}

static void veterans_gold_and_flags_are_carried_over(void **state)
{
    (void)state;
    const Rules *campaign = write_campaign();
    play_and_record(campaign, 0, "master");
    json_t *progress = campaign_progress_read(campaign, &(Line){""});
    const Rules *rules =
        mission_or_fail(&SOURCES, campaign, 2, stage_before(campaign, progress, 2));
    GameSetup setup = setup_default(rules, 1);
    Fixture *fixture = fixture_of(rules, &setup);
    match_set_controller(fixture->match, 0, CONTROLLER_PERSON);
    await_orders(fixture);
    const Piece *veteran = piece_named(fixture, CARRIED_VETERAN " 1");
    assert_int_equal(civ_named(fixture, "blue")->gold, 150);
    assert_int_equal(flag_value(fixture->world, rule_named(fixture, KIND_FLAG, "went"), 0), 2);
    assert_int_equal(civ_named(fixture, "blue")->facts.pieces.count, 2);
    assert_int_equal(piece_named(fixture, "guard")->promotions.count, 1);
    assert_string_equal(piece_name(fixture->world, veteran), "Old; bold");
    assert_int_equal(veteran->promotions.count, 2);
    assert_int_equal(veteran->soldiers, piece_full_size(fixture->world, veteran));
    fixture_free(fixture);
    json_decref(progress);
    rules_release(rules);
    rules_release(campaign);
}

static void a_veteran_who_sat_out_a_mission_is_known_by_name(void **state)
{
    (void)state;
    const Rules *campaign = write_campaign();
    play_and_record(campaign, 0, "master");
    play_and_record(campaign, 2, "master");
    json_t *progress = campaign_progress_read(campaign, &(Line){""});
    const Rules *rules =
        mission_or_fail(&SOURCES, campaign, 3, stage_before(campaign, progress, 3));
    assert_int_equal(rules_find(rules, KIND_GROUP, CARRIED_VETERAN " 1"), NONE);
    assert_int_equal(rules->groups.items[rules_find(rules, KIND_GROUP, "elder")].promotions.count,
                     2);
    json_decref(progress);
    rules_release(rules);
    rules_release(campaign);
}

static void damaged_progress_is_kept_and_its_backup_is_used(void **state)
{
    (void)state;
    const Rules *campaign = write_campaign();
    play_and_record(campaign, 0, "master");
    play_and_record(campaign, 2, "master");
    scratch_put(PROGRESS, "{\"stages\": [{\"miss");
    Line note;
    json_t *progress = campaign_progress_read(campaign, &note);
    assert_contains(note.text, "damaged, and is kept as");
    assert_int_equal(next_mission(campaign, progress), 2);
    json_decref(progress);
    scratch_put(PROGRESS, "{\"version\": 99, \"stages\": []}");
    assert_null(campaign_progress_read(campaign, &note));
    assert_contains(note.text, "later version");
    rules_release(campaign);
}

static void a_full_disk_is_reported_and_loses_no_progress(void **state)
{
    (void)state;
    const Rules *campaign = write_campaign();
    play_and_record(campaign, 0, "master");
    Text before = scratch_read(PROGRESS);
    const Rules *rules = mission_or_fail(&SOURCES, campaign, 2, NULL);
    Match *match = play_mission(rules, 1, "master");
    Line why;
    limit_file_size(20);
    bool written = campaign_record(match_world(match), &why);
    limit_file_size(NONE);
    assert_false(written);
    assert_file_holds(PROGRESS, &before);
    text_free(&before);
    match_free(match);
    rules_release(rules);
    rules_release(campaign);
}

static void sim_prints_each_mission_and_stops_at_a_loss(void **state)
{
    (void)state;
    rules_release(write_campaign());
    assert_string_equal(output_of("hexreach check --campaign c.ini"), "OK: 4 missions\n");
    assert_string_equal(
        output_of("hexreach sim --campaign c.ini --json | grep -c '\"player_won\":true'"), "3\n");
    scratch_put("left.ini", MISSION "[goal late]\ntask = reach\nat = 5,1\nturn = 1\n");
    json_t *lines = json_lines_of("hexreach sim --campaign c.ini --json");
    assert_int_equal(json_array_size(lines), 2);
    assert_string_equal(string_in(json_array_get(lines, 1), "mission"), "left");
    assert_string_equal(string_in(json_array_get(lines, 1), "lost_at"), "late");
    json_decref(lines);
    assert_contains(output_of("hexreach sim --campaign c.ini --games 2"), "late (2)");
    assert_contains(output_of("hexreach sim --campaign c.ini --scenario left --games 2"),
                    "Goals at which the player lost\n  late");
    scratch_put("own/campaign.ini", "[campaign own]\nmissions = m\n[flag shared]\n");
    scratch_put("own/m.ini", MISSION "[trigger t]\nset = shared\n");
    assert_contains(
        output_of("hexreach check --scenario own/m.ini && hexreach check --campaign ./own"),
        "OK: 1 mission");
    assert_contains(messages_of(1, "rm last.ini; hexreach check --campaign c.ini"),
                    "c.ini:2: error: the mission 'last' has no file");
    assert_contains(messages_of(1, "hexreach check --campaign first.ini"),
                    "no [campaign ID] section");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_win_leads_on_by_its_flags_and_a_loss_does_not),
        SCRATCH_TEST(veterans_gold_and_flags_are_carried_over),
        SCRATCH_TEST(a_veteran_who_sat_out_a_mission_is_known_by_name),
        SCRATCH_TEST(damaged_progress_is_kept_and_its_backup_is_used),
        SCRATCH_TEST(a_full_disk_is_reported_and_loses_no_progress),
        SCRATCH_TEST(sim_prints_each_mission_and_stops_at_a_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
