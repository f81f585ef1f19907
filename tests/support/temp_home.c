#include "support/temp_home.h"

#include "support/pseudo_terminal.h"

#include <ftw.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, OPEN_FOLDERS = 16 };

int scratch_enter(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    Path home = path_of("%s/hexreach-test-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(home.text) || chdir(home.text) != 0 || !getcwd(home.text, sizeof home.text))
        return -1;
    setenv("HOME", home.text, 1);
    setenv("XDG_STATE_HOME", path_of("%s/state", home.text).text, 1);
    setenv("XDG_CONFIG_HOME", path_of("%s/config", home.text).text, 1);
    return 0;
}

int scratch_leave(void **state)
{
    (void)state;
    limit_file_size(NONE);
    Path home;
    if (seteuid(getuid()) != 0 || !getcwd(home.text, sizeof home.text) || chdir("/") != 0)
        return -1;
    if (!strstr(home.text, "/hexreach-test-"))
        return -1;
    home_remove(home.text);
    return 0;
}

Text scratch_text(const char *string)
{
    Text text = {0};
    text_add(&text, "%s", string);
    return text;
}

Text scratch_read(const char *path)
{
    Text text = {0};
    Line why;
    if (!file_read(path, 1 << 30, &text, &why))
        fail_now("%s", why.text);
    return text;
}

void scratch_write(const char *path, const Text *bytes)
{
    Line why;
    assert_true(folder_make(folder_above(path).text, &why));
    unlink(path);
    assert_true(file_append(path, bytes, &why));
}

void scratch_put(const char *path, const char *string)
{
    Text text = scratch_text(string);
    scratch_write(path, &text);
    text_free(&text);
}

void assert_file_holds(const char *path, const Text *bytes)
{
    Text found = scratch_read(path);
    assert_int_equal(found.length, bytes->length);
    assert_memory_equal(text_string(&found), text_string(bytes), (size_t)bytes->length);
    text_free(&found);
}

void limit_file_size(int32_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == NONE ? limit.rlim_max : (rlim_t)bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static int give_away(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return lchown(path, NOBODY, NOBODY);
}

void set_read_only(const char *folder, bool read_only)
{
    /* Root may write anywhere, so the rest of the test runs as an ordinary user. */
    if (geteuid() == 0) {
        assert_int_equal(nftw(".", give_away, OPEN_FOLDERS, FTW_PHYS), 0);
        assert_int_equal(seteuid(NOBODY), 0);
    }
    assert_int_equal(chmod(folder, read_only ? 0500 : 0700), 0);
}
