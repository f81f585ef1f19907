/* A temporary home for a test, and files in it. Whatever goes wrong fails the test. */
#ifndef HEXREACH_TESTS_SUPPORT_TEMP_HOME_H
#define HEXREACH_TESTS_SUPPORT_TEMP_HOME_H

#include "store/files/atomic_file.h"
#include "support/fixture.h"

/* Makes a new folder the current one and $HOME, with the XDG folders "state" and "config" in it. */
int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* The caller frees these two. */
Text scratch_text(const char *string);
Text scratch_read(const char *path);
/* Makes the folders above it. */
void scratch_write(const char *path, const Text *bytes);
void scratch_put(const char *path, const char *string);
void assert_file_holds(const char *path, const Text *bytes);

/* No file may grow past this, as on a full disk. NONE lifts the limit. */
void limit_file_size(int32_t bytes);
/* Makes a folder read-only, for root too, or writable again. */
void set_read_only(const char *folder, bool read_only);

#endif
