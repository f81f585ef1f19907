#include "support/job_control_shell.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

Line home_new(void)
{
    const char *parent = getenv("TMPDIR");
    Line home = line_of("%s/hexreach-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(home.text));
    return home;
}

void home_write(const char *home, const char *name, const char *text)
{
    Line path = line_of("%s/%s", home, name);
    for (char *slash = path.text + strlen(home); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        assert_true(mkdir(path.text, 0700) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void home_remove(const char *home)
{
    assert_int_equal(nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static void change_environment(const char *const *changes)
{
    for (; changes && *changes; changes++) {
        const char *equals = strchr(*changes, '=');
        if (equals)
            setenv(line_of("%.*s", (int)(equals - *changes), *changes).text, equals + 1, true);
        else
            unsetenv(*changes);
    }
}

static _Noreturn void run_program(const TerminalOptions *launch)
{
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);

    change_environment(WORDS("LINES", "COLUMNS", "NO_COLOR", "COLORFGBG", "COLORTERM", "LC_ALL",
                             "LC_CTYPE", "LANG=C.UTF-8", "ESCDELAY=0"));
    setenv("TERM", launch->term, 1);
    setenv("HOME", launch->home, 1);
    setenv("XDG_STATE_HOME", line_of("%s/state", launch->home).text, 1);
    setenv("XDG_CONFIG_HOME", line_of("%s/config", launch->home).text, 1);
    change_environment(launch->environment);

    ARRAY(char *) words = {0};
    ARRAY_PUSH(words, strdup(BUILD_DIR "/hexreach"));
    for (const char *const *word = launch->arguments; word && *word; word++)
        ARRAY_PUSH(words, strdup(*word));
    ARRAY_PUSH(words, NULL);
    if (chdir(launch->home) == 0)
        execv(words.items[0], words.items);
    perror(words.items[0]);
    _exit(CANNOT_RUN);
}

static void interrupt(int number)
{
    (void)number;
}

static void report(int reports, int value)
{
    if (write(reports, &value, sizeof value) != sizeof value)
        _exit(CANNOT_RUN);
}

/* Like a shell, it passes a hang-up on to its job, and outlives the job. */
static _Noreturn void run_shell(const TerminalOptions *launch, int slave, int reports)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = interrupt}, NULL);
    pid_t program = fork();
    if (program == 0)
        run_program(launch);
    if (program < 0)
        _exit(CANNOT_RUN);
    report(reports, program);
    for (;;) {
        int status;
        if (waitpid(program, &status, WUNTRACED) < 0) {
            kill(program, SIGHUP);
            kill(program, SIGCONT);
            continue;
        }
        report(reports, status);
        if (!WIFSTOPPED(status))
            break;
    }
    if (isatty(STDIN_FILENO))
        pause();
    _exit(0);
}

ShellJob job_start(const TerminalOptions *launch, int master, int slave)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    for (int32_t i = 0; i < COUNT_OF(ends); i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    fflush(NULL);
    ShellJob job = {.shell = fork(), .reports = ends[0]};
    assert_true(job.shell >= 0);
    if (job.shell == 0) {
        /* Another terminal's master, held open here, could never hang up. */
        for (int file = STDERR_FILENO + 1; file <= most(master, ends[1]) + 64; file++)
            if (file != slave && file != ends[1])
                close(file);
        run_shell(launch, slave, ends[1]);
    }
    close(ends[1]);
    assert_int_equal(read(job.reports, &job.program, sizeof job.program), sizeof job.program);
    return job;
}
