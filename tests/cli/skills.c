/* Who gets which skill, and how that is kept and told. */
#include "game/score.h"
#include "support/fixture.h"
#include "support/shell_command.h"

#define DIFFICULTY "[difficulty normal]\nrival_skill = veteran\n"
#define DRAWN                                                                                      \
    DIFFICULTY "[map]\nrow = ..........\n[civ a]\nskill = novice\n[civ b]\n[civ c]\n"              \
               "[city x]\nciv = a\nat = 0,0\n[city y]\nciv = b\nat = 4,0\n"                        \
               "[city z]\nciv = c\nat = 9,0\n"

static void assert_skills(const char *options, const char *expected)
{
    json_t *games = json_lines_of("hexreach sim --turns 2 --json %s", options), *seat;
    Line skills = {""};
    size_t place;
    json_array_foreach(json_object_get(json_array_get(games, 0), "seats"), place, seat)
    {
        skills = line_of("%s%s%s", skills.text, place ? " " : "", string_in(seat, "skill"));
    }
    json_decref(games);
    assert_string_equal(skills.text, expected);
}

static void the_option_decides_then_the_civ_and_then_the_difficulty(void **state)
{
    (void)state;
    scratch_put("level.ini", DIFFICULTY);
    scratch_put("drawn.ini", DRAWN);
    assert_skills("--mod level.ini --civs 3", "master veteran veteran");
    assert_skills("--mod level.ini --civs 3 --skills 'Novice, regular'", "novice regular veteran");
    assert_skills("--scenario drawn.ini", "novice veteran veteran");
    assert_skills("--scenario drawn.ini --skills master,regular", "master regular veteran");
}

static void a_wrong_list_is_refused_with_its_cause(void **state)
{
    (void)state;
    scratch_put("drawn.ini", DRAWN);
    assert_exits("hexreach sim --skills novice,mastr", 2, "did you mean 'master'?");
    assert_exits("hexreach sim --scenario drawn.ini --skills novice,novice,novice,novice", 2,
                 "more than the game's 3 civilizations");
}

static void skills_are_saved(void **state)
{
    (void)state;
    output_of("hexreach sim --civs 2 --skills regular,novice --turns 1 --save game.save");
    assert_skills("--load game.save", "regular novice");
}

static void the_set_up_of_a_json_line_plays_the_same_game_again(void **state)
{
    (void)state;
    json_t *games = json_lines_of("hexreach sim --turns 5 --json --skills novice,veteran");
    const json_t *game = json_array_get(games, 0);
    assert_contains(string_in(game, "setup"), "--skills novice,veteran");
    assert_string_equal(
        hash_of(line_of("hexreach sim --turns 5 %s", string_in(game, "setup")).text).text,
        string_in(game, "hash"));
    json_decref(games);
}

static void a_report_keeps_games_of_other_skills_apart(void **state)
{
    (void)state;
    const char *report =
        output_of("for skills in novice master; do hexreach sim --size 16x12 --civs 2 --json "
                  "--skills $skills; done | hexreach report -");
    assert_contains(report, "kept apart");
    assert_contains(report, "--skills novice");
    assert_contains(report, "Wins by skill");
}

static void a_difficulty_raises_no_score_against_rivals_of_another_skill(void **state)
{
    (void)state;
    const Rules *rules = rules_with(DIFFICULTY "score = 150%\n");
    GameSetup setup = setup_default(rules, 1);
    for (SkillId skill = 0; skill < rules->skills.count; skill++) {
        setup.skills[1] = skill;
        Match *match = match_of(rules, &setup);
        assert_int_equal(score_scale(match_world(match), 0),
                         skill == rules_find(rules, KIND_SKILL, "veteran") ? 150 : 100);
        match_free(match);
    }
    rules_release(rules);
}

static void a_data_folder_with_no_skills_gets_the_shipped_ones(void **state)
{
    (void)state;
    output_of("cp -R '" SOURCE_DIR "/data' bare && rm bare/skills.ini");
    assert_string_equal(hash_of("hexreach sim --turns 9 --data bare").text,
                        hash_of("hexreach sim --turns 9").text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_option_decides_then_the_civ_and_then_the_difficulty),
        SCRATCH_TEST(a_wrong_list_is_refused_with_its_cause),
        SCRATCH_TEST(skills_are_saved),
        SCRATCH_TEST(the_set_up_of_a_json_line_plays_the_same_game_again),
        SCRATCH_TEST(a_report_keeps_games_of_other_skills_apart),
        SCRATCH_TEST(a_difficulty_raises_no_score_against_rivals_of_another_skill),
        SCRATCH_TEST(a_data_folder_with_no_skills_gets_the_shipped_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
