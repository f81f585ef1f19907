#include "store/files/atomic_file.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MODE_BITS = 07777 };

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

Path folder_above(const char *path)
{
    Path copy = path_of("%s", path);
    return path_of("%s", dirname(copy.text));
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path backup_of(const char *path)
{
    return path_of("%s.bak", path);
}

Path path_resolve(const char *path)
{
    enum { MAX_LINKS = 40 };
    Path at = path_of("%s", path), link;
    ssize_t length;
    for (int32_t links = 0;
         links < MAX_LINKS && (length = readlink(at.text, link.text, PATH_MAX)) > 0; links++) {
        link.text[length] = '\0';
        at = *link.text == '/' ? link : path_of("%s/%s", folder_above(at.text).text, link.text);
    }
    return at;
}

static bool same_inode(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool same_existing_file(const char *one, const char *other)
{
    struct stat first, second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && same_inode(&first, &second);
}

bool same_file(const char *one, const char *other)
{
    if (path_exists(one) || path_exists(other))
        return same_existing_file(one, other);
    Path first = path_resolve(one), second = path_resolve(other);
    return same_existing_file(folder_above(first.text).text, folder_above(second.text).text) &&
           strcmp(path_name(first.text), path_name(second.text)) == 0;
}

bool is_open_as(const char *path, int descriptor)
{
    struct stat named, open;
    return stat(path, &named) == 0 && fstat(descriptor, &open) == 0 && same_inode(&named, &open);
}

void add_shell_word(Text *out, const char *word)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = *word && !word[strspn(word, PLAIN)] ? "" : "'";
    text_add(out, "%s", quote);
    for (; *word; word++)
        if (*word == '\'')
            text_add(out, "'\\''");
        else
            text_add_bytes(out, word, 1);
    text_add(out, "%s", quote);
}

Line path_error_line(const char *verb, const char *path, const char *cause)
{
    enum { SHOWN = 200 };
    size_t length = strlen(path);
    const char *tail = length > SHOWN ? path + length - SHOWN : path;
    while (tail > path && ((unsigned char)*tail & 0xC0) == 0x80)
        tail++;
    return line_of("cannot %s %s%s: %s", verb, tail > path ? "..." : "", tail, cause);
}

bool path_failed(const char *verb, const char *path, Line *why)
{
    *why = path_error_line(verb, path, strerror(errno));
    return false;
}

Line cause_first(const Line *fault)
{
    const char *colon = strrchr(fault->text, ':');
    return colon && colon[1]
               ? line_of("%s (%.*s)", colon + 2, (int)(colon - fault->text), fault->text)
               : *fault;
}

bool folder_make(const char *path, Line *why)
{
    Path part = path_of("%s/", path);
    for (char *slash = part.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part.text, 0700) != 0 && errno != EEXIST)
            return path_failed("make the folder", part.text, why);
        *slash = '/';
    }
    return true;
}

static ssize_t read_some(int file, char *block, size_t size)
{
    ssize_t length;
    do
        length = read(file, block, size);
    while (length < 0 && errno == EINTR);
    return length;
}

bool file_read(const char *path, int32_t limit, Text *out, Line *why)
{
    text_clear(out);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return path_failed("read", path, why);
    char block[1 << 16];
    ssize_t length;
    while ((length = read_some(file, block, sizeof block)) > 0 && length <= limit - out->length)
        text_add_bytes(out, block, (size_t)length);
    if (length < 0)
        path_failed("read", path, why);
    else if (length > 0)
        *why = path_error_line("read", path,
                               line_of("it is over the limit of %d MiB", limit >> 20).text);
    close(file);
    return length == 0;
}

static bool write_all(int file, const Text *bytes)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size fails the write, not the program */
    for (ssize_t at = 0; at < bytes->length;) {
        ssize_t written = write(file, bytes->bytes + at, (size_t)(bytes->length - at));
        if (written >= 0)
            at += written;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static bool write_in_place(const char *path, int flags, const Text *bytes, Line *why)
{
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0)
        return path_failed("write", path, why);
    bool written = write_all(file, bytes) || path_failed("write", path, why);
    close(file);
    return written;
}

bool file_append(const char *path, const Text *bytes, Line *why)
{
    return write_in_place(path, O_APPEND | O_CREAT, bytes, why);
}

int folder_lock(const char *path, bool wait)
{
    for (;;) {
        int file = open(path, O_RDONLY | O_CLOEXEC);
        if (file < 0)
            return -1;
        bool locked = flock(file, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
        int cause = errno;
        if (locked && is_open_as(path, file))
            return file;
        close(file);
        errno = cause;
        if (!locked && cause != EINTR)
            return -1;
    }
}

/* By a second link, so that there is no moment without a file at `path`. Where links cannot be
 * made, a copy does. */
static bool keep_backup(const char *path, const char *temporary, Line *why)
{
    Path backup = backup_of(path), spare = backup_of(temporary);
    if (link(path, spare.text) == 0) {
        bool kept = rename(spare.text, backup.text) == 0 || path_failed("write", backup.text, why);
        /* Renaming does nothing if both were links to one file already. */
        unlink(spare.text);
        return kept;
    }
    if (errno == ENOENT)
        return true;
    Text old = {0};
    bool kept = file_read(path, 1 << 30, &old, why) && file_write(backup.text, &old, DROP_OLD, why);
    text_free(&old);
    return kept;
}

static void sync_folder_of(const char *path)
{
    int folder = open(folder_above(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static mode_t new_file_mode;

/* The umask can be read only by changing it, which two threads must not do at once. */
static void read_umask(void)
{
    mode_t mask = umask(0077);
    umask(mask);
    new_file_mode = 0666 & ~mask;
}

static bool replace_atomically(const char *path, const Text *bytes, BackupPolicy backup_policy,
                               Line *why)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_umask);
    /* Not named after the file, whose name may be as long as any can be. */
    Path temporary = path_of("%s/hexreach.tmp-XXXXXX", folder_above(path).text);
    int file = mkstemp(temporary.text);
    if (file < 0)
        return path_failed("write", path, why);
    struct stat old;
    fchmod(file, stat(path, &old) == 0 ? old.st_mode & MODE_BITS : new_file_mode);
    bool done = (write_all(file, bytes) && fsync(file) == 0) || path_failed("write", path, why);
    done = done && (backup_policy == DROP_OLD || keep_backup(path, temporary.text, why));
    done = done && (rename(temporary.text, path) == 0 || path_failed("write", path, why));
    int cause = errno;
    if (done)
        sync_folder_of(path);
    else
        unlink(temporary.text);
    close(file);
    errno = cause;
    return done;
}

bool file_write(const char *path, const Text *bytes, BackupPolicy backup_policy, Line *why)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, 0, bytes, why);
    return replace_atomically(path_resolve(path).text, bytes, backup_policy, why);
}

Path file_set_aside(const char *path, Line *why)
{
    Path aside = path_of("%s.damaged", path);
    for (int32_t i = 2; path_exists(aside.text); i++)
        aside = path_of("%s.damaged%d", path, i);
    if (rename(path, aside.text) == 0)
        return aside;
    path_failed("set aside", path, why);
    return (Path){""};
}
