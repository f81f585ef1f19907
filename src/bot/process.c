#include "bot/process.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "base/timing.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

enum { KEPT_ERROR_BYTES = 2000, READ_BYTES = 4096, EXIT_WAIT_MS = 200 };

/* Each is the child's descriptor of that number. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT };

struct BotProcess {
    pid_t pid; /* and that of its group; 0 once it has been waited for */
    int ends[PIPE_COUNT];
    int input_reader; /* held open, so that writing to a dead bot raises no SIGPIPE */
    Text received, errors;
    int32_t taken; /* of what was received */
    bool ended;    /* its output has */
};

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* A watchdog waits for the lifeline to close, however this program ends, and kills the group. */
static int spawn(BotProcess *process, const char *command, const int *child_ends)
{
    char shell[] = "sh", flag[] = "-c";
    char script[] = "(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c \"$1\" 3<&-";
    Text copy = {0};
    text_add(&copy, "%s", command);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < PIPE_COUNT; i++)
        if (child_ends[i] >= 0)
            posix_spawn_file_actions_adddup2(&actions, child_ends[i], i);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    int error = posix_spawn(&process->pid, "/bin/sh", &actions, &attributes,
                            (char *[]){shell, flag, script, shell, copy.bytes, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    text_free(&copy);
    return error;
}

/* The child's end is put above those that it will be given as. Returns an errno, or 0. */
static int open_pipe(int *own, int *child, bool child_reads)
{
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    *own = ends[child_reads];
    *child = fcntl(ends[!child_reads], F_DUPFD_CLOEXEC, PIPE_COUNT);
    int error = *child < 0 ? errno : 0;
    close(ends[!child_reads]);
    fcntl(*own, F_SETFD, FD_CLOEXEC);
    fcntl(*own, F_SETFL, O_NONBLOCK);
    return error;
}

BotProcess *process_start(const char *command, bool keeps_errors, Line *why)
{
    /* Or a bot that another thread starts could inherit a pipe before it is marked. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    BotProcess *process = NEW(BotProcess, 1);
    int child_ends[PIPE_COUNT], error = 0;
    pthread_mutex_lock(&starting);
    for (int i = 0; i < PIPE_COUNT; i++) {
        process->ends[i] = child_ends[i] = -1;
        if (!error && (i != ERRORS || keeps_errors))
            error = open_pipe(&process->ends[i], &child_ends[i], i == INPUT || i == LIFELINE);
    }
    error = error ? error : spawn(process, command, child_ends);
    pthread_mutex_unlock(&starting);
    process->input_reader = child_ends[INPUT];
    for (int i = OUTPUT; i < PIPE_COUNT; i++)
        close_end(&child_ends[i]);
    if (!error)
        return process;
    process->pid = 0;
    process_stop(process, 0);
    fail_because(why, "could not be started: %s", strerror(error));
    return NULL;
}

static void drop_front(Text *text, int32_t bytes)
{
    if (bytes <= 0)
        return;
    text->length -= bytes;
    memmove(text->bytes, text->bytes + bytes, (size_t)text->length + 1);
}

/* False at the end of the file. */
static bool read_some(int end, Text *into)
{
    char bytes[READ_BYTES];
    ssize_t count = read(end, bytes, sizeof bytes);
    if (count > 0)
        text_add_bytes(into, bytes, (size_t)count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/* Waits until something is read, or can be written if it is `sending`. False at the deadline. */
static bool await(BotProcess *process, bool sending, double deadline)
{
    bool has_room = process->received.length - process->taken <= MAX_BOT_LINE_BYTES;
    struct pollfd waits[] = {{sending ? process->ends[INPUT] : -1, POLLOUT, 0},
                             {has_room && !process->ended ? process->ends[OUTPUT] : -1, POLLIN, 0},
                             {process->ends[ERRORS], POLLIN, 0}};
    double left = deadline - clock_ms(CLOCK_MONOTONIC);
    if (left <= 0)
        return false;
    if (poll(waits, COUNT_OF(waits), (int)left + 1) <= 0)
        return true;
    if (waits[OUTPUT].revents)
        process->ended = !read_some(process->ends[OUTPUT], &process->received);
    if (waits[ERRORS].revents && !read_some(process->ends[ERRORS], &process->errors))
        close_end(&process->ends[ERRORS]);
    drop_front(&process->errors, process->errors.length - KEPT_ERROR_BYTES);
    return true;
}

/* Whether it has exited within so many milliseconds. */
static bool await_exit(BotProcess *process, int32_t patience_ms, int *status)
{
    double deadline = clock_ms(CLOCK_MONOTONIC) + patience_ms;
    while (process->pid && waitpid(process->pid, status, WNOHANG) == 0) {
        if (clock_ms(CLOCK_MONOTONIC) >= deadline)
            return false;
        await(process, false, clock_ms(CLOCK_MONOTONIC) + 0.5);
    }
    process->pid = 0;
    return true;
}

static ExchangeResult explain_end(BotProcess *process, Line *why)
{
    int status = 0;
    if (!await_exit(process, EXIT_WAIT_MS, &status))
        fail_because(why, "closed its standard output");
    else if (WIFSIGNALED(status))
        fail_because(why, "was killed by signal %d", WTERMSIG(status));
    else
        fail_because(why, "exited with status %d", WEXITSTATUS(status));
    await(process, false, clock_ms(CLOCK_MONOTONIC) + 1); /* for its last words */
    return EXCHANGE_FAILED;
}

/* What a bot that has ended cannot read is dropped, since it may have left lines to obey. */
ExchangeResult process_send(BotProcess *process, Text *out, double deadline, Line *why)
{
    for (int32_t sent = 0; sent < out->length && !process->ended;) {
        ssize_t count =
            write(process->ends[INPUT], out->bytes + sent, (size_t)(out->length - sent));
        sent += count > 0 ? (int32_t)count : 0;
        if (count <= 0 && process->received.length - process->taken > MAX_BOT_LINE_BYTES) {
            fail_because(why, "flooded the game with over %d bytes while reading nothing",
                         MAX_BOT_LINE_BYTES);
            return EXCHANGE_FAILED;
        }
        if (count <= 0 && !await(process, true, deadline))
            return EXCHANGE_LATE;
    }
    text_clear(out);
    return EXCHANGE_DONE;
}

ExchangeResult process_receive(BotProcess *process, const char **line, size_t *length,
                               double deadline, Line *why)
{
    for (;;) {
        int32_t waiting = process->received.length - process->taken;
        *line = text_string(&process->received) + process->taken;
        const char *end = memchr(*line, '\n', (size_t)waiting);
        *length = end ? (size_t)(end - *line) : (size_t)waiting;
        if (*length > MAX_BOT_LINE_BYTES) {
            fail_because(why, "wrote a line of over %d bytes", MAX_BOT_LINE_BYTES);
            return EXCHANGE_FAILED;
        }
        if (end || (process->ended && waiting > 0)) {
            process->taken += (int32_t)*length + (end != NULL);
            return clock_ms(CLOCK_MONOTONIC) < deadline ? EXCHANGE_DONE : EXCHANGE_LATE;
        }
        if (process->ended)
            return explain_end(process, why);
        drop_front(&process->received, process->taken);
        process->taken = 0;
        if (!await(process, false, deadline))
            return EXCHANGE_LATE;
    }
}

const char *process_errors(const BotProcess *process)
{
    return text_string(&process->errors);
}

void process_stop(BotProcess *process, int32_t patience_ms)
{
    if (!process)
        return;
    int status;
    close_end(&process->ends[INPUT]);
    if (!await_exit(process, patience_ms, &status)) {
        kill(-process->pid, SIGKILL);
        waitpid(process->pid, &status, 0);
    }
    for (int i = 0; i < PIPE_COUNT; i++)
        close_end(&process->ends[i]);
    close_end(&process->input_reader);
    text_free(&process->received);
    text_free(&process->errors);
    free(process);
}
