/* What a command writes replaces nothing that it should not, and a failed write stops it. */
#include "support/shell_command.h"

#define SIM "hexreach sim --size 20x14 --civs 2 --turns 2 "
/* Every name, link and byte under the scratch folder. */
#define SURVEY "find . ! -name '.[oe]*' | sort; find . -type f ! -name '.*' -exec cksum {} + | sort"

static void assert_refused(const char *options, const char *message)
{
    Text before = scratch_text(output_of(SURVEY));
    assert_exits(line_of(SIM "%s", options).text, 2, message);
    assert_string_equal(output_of(SURVEY), before.bytes);
    text_free(&before);
}

static void no_output_replaces_a_mod_however_it_is_spelled(void **state)
{
    (void)state;
    scratch_put("m.ini", "[scenario]\nturns = 9\n");
    scratch_put("pack/notes.ini", "; nothing yet\n");
    scratch_put("bare", "; nothing yet\n");
    output_of("ln -s m.ini soft && ln m.ini hard && ln pack/notes.ini tied && ln -s pack door && "
              "ln -s pack/new.ini dangling");
    static const char *const OUTPUTS[] = {"--save", "--record", "--events"};
    static const char *const PATHS[] = {"m.ini",  "./m.ini",  "pack/../m.ini",
                                        "soft",   "hard",     "tied",
                                        "./bare", "dangling", "door/later.INI"};
    for (int32_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        for (int32_t j = 0; j < COUNT_OF(PATHS); j++)
            assert_refused(
                line_of("--mod m.ini --mod ./pack --mod ./bare %s %s", OUTPUTS[i], PATHS[j]).text,
                line_of("--mod and %s cannot share", OUTPUTS[i]).text);
        assert_refused(line_of("%s hard", OUTPUTS[i]).text, "which is an INI file");
        assert_refused(line_of("%s pack/notes.ini", OUTPUTS[i]).text, "which is an INI file");
    }
    assert_refused("--scenario m --record soft", "--scenario and --record");
    scratch_put("bot.sh", "exit\n");
    assert_refused("--bot '2=sh ./bot.sh 2>log' --record bot.sh", "--bot and --record");
    assert_refused("--data pack --events pack/x.ini", "--data and --events");
    output_of("cp bare x.tmp && cp bare x.bak");
    output_of(SIM "--mod ./x.tmp --record x 2> /dev/null && cmp bare x.tmp && rm x");
    assert_refused("--mod ./x.bak --save x", "the backup of --save");
}

static void no_two_outputs_share_a_file_that_is_yet_to_be_made(void **state)
{
    (void)state;
    output_of("mkdir d && ln -s d door && ln -s ../x d/link && ln -s d/link chain");
    assert_refused("--save ./x --record x", "--save and --record cannot share");
    assert_refused("--save d/y --events door/y", "--events and --save cannot share");
    assert_refused("--record chain --events d/../x", "--events and --record cannot share");
    assert_refused("--save chain --record x.bak", "the backup of --save and --record");
    assert_refused("--record /dev/stdout", "standard output and --record");
    output_of(SIM "--record y --events y.tmp && gzip -t < y && grep -q turn_began y.tmp");
    output_of(SIM "--save /dev/null --record /dev/null --events /dev/null");
}

static void only_save_replaces_a_save(void **state)
{
    (void)state;
    output_of(SIM "--save k && ln k hard && head -c 400 k > cut && gzip -dc < k > plain");
    static const char *const PATHS[] = {"k",     "hard",   "cut",       "plain",
                                        "k.bak", "k.reel", "k.reel.bak"};
    for (int32_t i = 0; i < COUNT_OF(PATHS); i++) {
        assert_refused(line_of("--record %s", PATHS[i]).text, "a save");
        assert_refused(line_of("--events %s", PATHS[i]).text, "a save");
    }
    assert_refused("--save k.reel", "the replay of a save");
    output_of(SIM "--save k");
    assert_refused("--load k.bak --save k", "--load and the backup of --save");
    output_of("hexreach sim --load ./k --turns 3 --save k");
    scratch_put("table", "{\"hexreach\": \"scores\", \"format\": 1}");
    assert_refused("--save table", "the score table");
}

static void a_replaced_file_keeps_its_mode_and_a_link_stays_one(void **state)
{
    (void)state;
    output_of("ln -s s link && " SIM "--save link --record r --events e && chmod 600 s && "
              "chmod 440 r && chmod 660 e && " SIM "--save link --record r --events e");
    assert_string_equal(output_of("ls -ld e link r s s.bak | cut -c 1-7 | sed 's/^l.*/l/'"),
                        "-rw-rw-\nl\n-r--r--\n-rw----\n-rw----\n");
}

static void a_file_that_cannot_be_made_is_refused_before_the_game(void **state)
{
    (void)state;
    assert_exits(SIM "--events - --save absent/s", 1, "cannot write absent/s: No such file");
    assert_exits(SIM "--events - --record .", 1, "cannot write .: Is a directory");
}

/* The save is written only by a game that reaches its end. */
static void a_failed_write_stops_the_games(void **state)
{
    (void)state;
    const char *endless = "hexreach sim --size 20x14 --civs 2 --endless --turns 900";
    assert_string_equal(
        messages_of(0, "trap '' PIPE; { %s --events - --save s; echo $? >&2; } | head -n 1",
                    endless),
        "hexreach: cannot write to standard output: Broken pipe\n1\n");
    assert_string_equal(messages_of(1, "ulimit -f 4; %s --events e --save /dev/stderr", endless),
                        "hexreach: cannot write e: File too large\n");
    assert_false(path_exists("s"));
    assert_string_equal(messages_of(1, "ulimit -f 4; " SIM "--games 9999 --jobs 2 --events e"),
                        "hexreach: cannot write e: File too large\n");
    assert_string_equal(messages_of(1, "ulimit -f 4; " SIM "--games 9999 --jobs 2 --json > j"),
                        "hexreach: cannot write to standard output: File too large\n");
    assert_contains(messages_of(1, "ulimit -f 4; hexreach check --dump > d"), "File too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_output_replaces_a_mod_however_it_is_spelled),
        SCRATCH_TEST(no_two_outputs_share_a_file_that_is_yet_to_be_made),
        SCRATCH_TEST(only_save_replaces_a_save),
        SCRATCH_TEST(a_replaced_file_keeps_its_mode_and_a_link_stays_one),
        SCRATCH_TEST(a_file_that_cannot_be_made_is_refused_before_the_game),
        SCRATCH_TEST(a_failed_write_stops_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
