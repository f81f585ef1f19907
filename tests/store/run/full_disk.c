/* A run on a disk with no room left. The disk is simulated: syncing fails while the files in the
 * current folder take more than its capacity, as it does where blocks are allotted late. */
#include "support/kill_and_resume.h"
#include "support/short_runs.h"
#include "support/temp_home.h"

#include <errno.h>
#include <ftw.h>
#include <unistd.h>

static int64_t capacity = INT64_MAX, used;

static int count_file(const char *path, const struct stat *status, int type)
{
    (void)path;
    used += type == FTW_F ? status->st_size / (int64_t)status->st_nlink : 0;
    return 0;
}

static int64_t bytes_used(void)
{
    used = 0;
    ftw(".", count_file, 8);
    return used;
}

int fsync(int fd)
{
    (void)fd;
    if (bytes_used() <= capacity)
        return 0;
    errno = ENOSPC;
    return -1;
}

static bool step(OpenRun *game, Line *why)
{
    run_on(game);
    return run_flush(game->run, why);
}

/* In turn 2, with so many bytes free. */
static OpenRun begin_with_room(int32_t room)
{
    capacity = INT64_MAX;
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    capacity = bytes_used() + room;
    return game;
}

static void the_backup_makes_way_for_a_newer_save(void **state)
{
    (void)state;
    OpenRun game = begin_with_room(2000);
    Line why, news;
    assert_true(step(&game, &why) && run_poll_save_news(game.run, &news));
    assert_contains(news.text, "The disk is full");
    open_run_free(&game);
    SaveEntry run = newest_of(1);
    assert_int_equal(save_backup_turn(file_of(&run, "run.save").text), 2);
    assert_int_equal(run_resume(run.id, false, &game, &why), RESUME_DONE);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\nturn 3\n");
    open_run_free(&game);
}

static void with_no_room_at_all_the_last_save_stays_whole(void **state)
{
    (void)state;
    OpenRun game = begin_with_room(0);
    capacity = 0;
    Line why, news;
    assert_true(!step(&game, &why) && run_poll_save_news(game.run, &news));
    assert_contains(news.text, "Not saved: No space left on device");
    open_run_free(&game);
    assert_int_equal(run_resume(newest_of(1).id, false, &game, &why), RESUME_DONE);
    assert_int_equal(match_world(game.match)->turn, 2);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\n");
    open_run_free(&game);
}

static void a_run_lost_on_a_full_disk_stays_lost(void **state)
{
    (void)state;
    OpenRun game = begin_with_room(1000);
    resign(game.match);
    RunResult result;
    Line why;
    assert_false(run_finish(game.run, game.match, &game.replay, &result, &why));
    assert_contains(why.text, "No space left on device (cannot write ");
    open_run_free(&game);
    assert_true(newest_of(1).label.over);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_backup_makes_way_for_a_newer_save),
        SCRATCH_TEST(with_no_room_at_all_the_last_save_stays_whole),
        SCRATCH_TEST(a_run_lost_on_a_full_disk_stays_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
