/* A file is replaced whole or not at all, and damage to a gzipped one is noticed. */
#include "store/files/gzip.h"
#include "support/temp_home.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static bool write_string(const char *path, const char *string, Line *why)
{
    Text text = scratch_text(string);
    bool written = file_write(path, &text, KEEP_OLD, why);
    text_free(&text);
    return written;
}

static void assert_file_says(const char *path, const char *string)
{
    Text text = scratch_read(path);
    assert_string_equal(text_string(&text), string);
    text_free(&text);
}

static size_t count_files(void)
{
    glob_t found;
    assert_int_equal(glob("*", 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void a_write_keeps_the_file_before_it_and_leaves_no_litter(void **state)
{
    (void)state;
    Line why;
    assert_true(write_string("f", "one", &why));
    assert_false(path_exists("f.bak"));
    assert_true(write_string("f", "two", &why));
    assert_true(write_string("f", "three", &why));
    assert_file_says("f", "three");
    assert_file_says("f.bak", "two");
    assert_int_equal(count_files(), 2);
}

static void files_named_like_temporary_ones_are_left_alone(void **state)
{
    (void)state;
    Line why;
    scratch_put("f.tmp", "mine");
    scratch_put("f.bak.tmp", "mine too");
    assert_true(write_string("f", "one", &why) && write_string("f", "two", &why));
    assert_file_says("f.tmp", "mine");
    assert_file_says("f.bak.tmp", "mine too");
}

static void a_new_file_gets_the_mode_that_any_program_would_give_it(void **state)
{
    (void)state;
    Line why;
    struct stat ours, usual;
    assert_true(write_string("f", "one", &why));
    fclose(fopen("g", "w"));
    assert_true(stat("f", &ours) == 0 && stat("g", &usual) == 0 && ours.st_mode == usual.st_mode);
}

static void a_failed_write_changes_neither_the_file_nor_its_backup(void **state)
{
    (void)state;
    Line why;
    assert_true(write_string("f", "one", &why) && write_string("f", "two", &why));
    limit_file_size(4);
    bool written = write_string("f", "far too much", &why);
    limit_file_size(NONE);
    assert_false(written);
    assert_string_equal(why.text, "cannot write f: File too large");
    assert_file_says("f", "two");
    assert_file_says("f.bak", "one");
    assert_int_equal(count_files(), 2);
}

static void a_link_or_a_pipe_is_written_through_and_not_replaced(void **state)
{
    (void)state;
    Line why;
    scratch_put("real/f", "old");
    assert_int_equal(symlink("real/f", "link"), 0);
    assert_true(write_string("link", "new", &why));
    assert_file_says("real/f", "new");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_true(write_string(path_of("/dev/fd/%d", ends[1]).text, "piped", &why));
    char piped[8] = "";
    assert_int_equal(read(ends[0], piped, sizeof piped), 5);
    close(ends[0]);
    close(ends[1]);
}

static void a_failure_names_its_cause_however_long_the_path(void **state)
{
    (void)state;
    Line why;
    assert_false(write_string("missing/f", "x", &why));
    assert_string_equal(why.text, "cannot write missing/f: No such file or directory");
    assert_false(write_string(path_of("%09000d", 0).text, "x", &why));
    assert_contains(why.text, "File name too long");
    Text text = {0};
    assert_false(file_read(".", 100, &text, &why));
    assert_contains(why.text, "Is a directory");
}

static void gzip_files_pass_both_ways_between_this_and_other_programs(void **state)
{
    (void)state;
    Text plain = scratch_text("ours");
    Line why;
    assert_true(gzip_write("f.gz", &plain, GZIP_FAST, DROP_OLD, &why));
    gzFile file = gzopen("f.gz", "rb");
    char line[16];
    assert_string_equal(gzgets(file, line, sizeof line), "ours");
    gzclose(file);
    file = gzopen("f.gz", "ab");
    gzputs(file, " and theirs");
    gzclose(file);
    assert_true(gzip_read("f.gz", 100, &plain, &why));
    assert_string_equal(plain.bytes, "ours and theirs");
    text_free(&plain);
}

static void every_changed_byte_of_a_gzip_file_is_noticed(void **state)
{
    (void)state;
    Text plain = scratch_text("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0"), packed = {0};
    gzip_pack(&plain, GZIP_FAST, &packed);
    Line why;
    for (int32_t at = 0; at < packed.length; at++)
        for (int32_t bits = 1; bits < 256; bits++) {
            packed.bytes[at] ^= (char)bits;
            if (gzip_unpack(&packed, 1000, &plain, &why))
                fail_now("byte %d changed by %d passes", at, bits);
            packed.bytes[at] ^= (char)bits;
        }
    assert_true(gzip_unpack(&packed, 1000, &plain, &why));
    text_add(&packed, "trailing");
    assert_false(gzip_unpack(&packed, 1000, &plain, &why));
    text_free(&packed);
    text_free(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_write_keeps_the_file_before_it_and_leaves_no_litter),
        SCRATCH_TEST(files_named_like_temporary_ones_are_left_alone),
        SCRATCH_TEST(a_new_file_gets_the_mode_that_any_program_would_give_it),
        SCRATCH_TEST(a_failed_write_changes_neither_the_file_nor_its_backup),
        SCRATCH_TEST(a_link_or_a_pipe_is_written_through_and_not_replaced),
        SCRATCH_TEST(a_failure_names_its_cause_however_long_the_path),
        SCRATCH_TEST(gzip_files_pass_both_ways_between_this_and_other_programs),
        cmocka_unit_test(every_changed_byte_of_a_gzip_file_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
