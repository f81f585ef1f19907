#include "support/pseudo_terminal.h"

#include "base/memory.h"
#include "support/job_control_shell.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <vterm.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

/* Only a failing test waits this long, so it allows for a very busy machine. */
enum { PATIENCE_SECONDS = 60, POLL_MS = 100, BUSY_POLL_MS = 1 };

struct Terminal {
    VTerm *vterm;
    VTermScreen *screen;
    int master, slave; /* the master is NONE after a hang-up */
    ShellJob job;
    int status; /* the last that the shell reported */
    bool stopped, ended, end_awaited;
    bool sgr_mouse, alternate_screen, cursor_hidden;
    struct termios modes; /* before the program ran */
    Line home;
    bool owns_home;
    Text text;
};

static Point size_of(const Terminal *terminal)
{
    int rows, columns;
    vterm_get_size(terminal->vterm, &rows, &columns);
    return (Point){columns, rows};
}

static _Noreturn void give_up(Terminal *terminal, const char *awaited)
{
    fprintf(stderr, "%s", terminal_screen(terminal));
    if (!terminal->ended) {
        kill(terminal->job.program, SIGKILL);
        fail_now("gave up waiting for %s", awaited);
    }
    fail_now("the program ended with wait status %#x while waiting for %s", terminal->status,
             awaited);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Terminal *terminal = context;
    if (property == VTERM_PROP_ALTSCREEN)
        terminal->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        terminal->cursor_hidden = !value->boolean;
    return 1;
}

static void send_from_vterm(const char *bytes, size_t length, void *context)
{
    terminal_send(context, bytes, length);
}

static void set_size(const Terminal *terminal, int32_t columns, int32_t rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(terminal->master, TIOCSWINSZ, &size), 0);
}

static void open_screen(Terminal *terminal, int32_t columns, int32_t rows)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    terminal->vterm = vterm_new(rows, columns);
    vterm_set_utf8(terminal->vterm, 1);
    vterm_output_set_callback(terminal->vterm, send_from_vterm, terminal);
    terminal->screen = vterm_obtain_screen(terminal->vterm);
    vterm_screen_set_callbacks(terminal->screen, &CALLBACKS, terminal);
    vterm_screen_enable_altscreen(terminal->screen, 1);
    vterm_screen_reset(terminal->screen, 1);

    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal->master >= 0);
    assert_true(grantpt(terminal->master) == 0 && unlockpt(terminal->master) == 0);
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(fcntl(terminal->master, F_SETFL, O_NONBLOCK), 0);
    assert_int_equal(tcgetattr(terminal->slave, &terminal->modes), 0);
    set_size(terminal, columns, rows);
}

Terminal *terminal_start(TerminalOptions launch)
{
    Terminal *terminal = NEW(Terminal, 1);
    terminal->owns_home = !launch.home;
    terminal->home = launch.home ? line_of("%s", launch.home) : home_new();
    launch.home = terminal->home.text;
    launch.term = launch.term ? launch.term : "xterm-256color";
    terminal->sgr_mouse = strncmp(launch.term, "xterm", strlen("xterm")) == 0;
    open_screen(terminal, launch.columns ? launch.columns : 80, launch.rows ? launch.rows : 24);
    terminal->job = job_start(&launch, terminal->master, terminal->slave);
    return terminal;
}

static bool read_output(Terminal *terminal)
{
    char bytes[4096];
    ssize_t length = read(terminal->master, bytes, sizeof bytes);
    if (length <= 0)
        return false;
    vterm_input_write(terminal->vterm, bytes, (size_t)length);
    return true;
}

static void read_report(Terminal *terminal)
{
    assert_int_equal(read(terminal->job.reports, &terminal->status, sizeof(int)), sizeof(int));
    terminal->stopped = WIFSTOPPED(terminal->status);
    terminal->ended = !terminal->stopped;
    while (read_output(terminal))
        continue;
}

/* Takes in output or a report, waiting at most so long for one. False if there was neither. */
static bool pump(Terminal *terminal, int milliseconds)
{
    struct pollfd sources[] = {{terminal->master, POLLIN, 0},
                               {terminal->ended ? NONE : terminal->job.reports, POLLIN, 0}};
    if (poll(sources, COUNT_OF(sources), milliseconds) <= 0)
        return false;
    if (!sources[1].revents)
        return read_output(terminal);
    read_report(terminal);
    return true;
}

/* One step of a wait that began at `start`. */
static void keep_waiting(Terminal *terminal, time_t start, int milliseconds, const char *awaited)
{
    if (terminal->ended || time(NULL) - start > PATIENCE_SECONDS)
        give_up(terminal, awaited);
    pump(terminal, milliseconds);
}

void terminal_free(Terminal *terminal)
{
    pump(terminal, 0);
    if (terminal->ended && !terminal->end_awaited && terminal->status != 0)
        give_up(terminal, "the end of the test");
    if (!terminal->ended)
        kill(terminal->job.program, SIGKILL);
    while (!terminal->ended)
        pump(terminal, POLL_MS);
    kill(terminal->job.shell, SIGKILL);
    waitpid(terminal->job.shell, NULL, 0);
    terminal_hang_up(terminal);
    close(terminal->slave);
    close(terminal->job.reports);
    if (terminal->owns_home)
        home_remove(terminal->home.text);
    vterm_free(terminal->vterm);
    text_free(&terminal->text);
    free(terminal);
}

pid_t terminal_pid(const Terminal *terminal)
{
    return terminal->job.program;
}

void terminal_send(Terminal *terminal, const char *bytes, size_t length)
{
    for (time_t start = time(NULL); length > 0;) {
        ssize_t written = write(terminal->master, bytes, length);
        if (written < 0) {
            keep_waiting(terminal, start, BUSY_POLL_MS, "the program to read its input");
            continue;
        }
        bytes += written;
        length -= (size_t)written;
    }
}

/* Types the key that `text` names, and returns the length of that name; or returns 0. */
static size_t type_named_key(Terminal *terminal, const char *text)
{
    static const struct {
        const char *name;
        VTermKey key;
        VTermModifier modifier;
    } KEYS[] = {{"<Enter>", VTERM_KEY_ENTER, 0},   {"<Esc>", VTERM_KEY_ESCAPE, 0},
                {"<Tab>", VTERM_KEY_TAB, 0},       {"<BackTab>", VTERM_KEY_TAB, VTERM_MOD_SHIFT},
                {"<Delete>", VTERM_KEY_DEL, 0},    {"<Backspace>", VTERM_KEY_BACKSPACE, 0},
                {"<Up>", VTERM_KEY_UP, 0},         {"<Down>", VTERM_KEY_DOWN, 0},
                {"<Left>", VTERM_KEY_LEFT, 0},     {"<Right>", VTERM_KEY_RIGHT, 0},
                {"<Home>", VTERM_KEY_HOME, 0},     {"<End>", VTERM_KEY_END, 0},
                {"<PageUp>", VTERM_KEY_PAGEUP, 0}, {"<PageDown>", VTERM_KEY_PAGEDOWN, 0}};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (strncmp(text, KEYS[i].name, strlen(KEYS[i].name)) == 0) {
            vterm_keyboard_key(terminal->vterm, KEYS[i].key, KEYS[i].modifier);
            return strlen(KEYS[i].name);
        }
    }
    if (strncmp(text, "<C-", 3) != 0 || !text[3] || text[4] != '>')
        return 0;
    terminal_send(terminal, &(char){(char)(text[3] & 0x1f)}, 1);
    return strlen("<C-z>");
}

void terminal_type(Terminal *terminal, const char *keys)
{
    while (*keys) {
        size_t length = type_named_key(terminal, keys);
        if (length == 0) {
            length = 1 + strcspn(keys + 1, "<");
            terminal_send(terminal, keys, length);
        }
        keys += length;
    }
}

void terminal_press(Terminal *terminal, const char *keys)
{
    terminal_type(terminal, keys);
    terminal_settle(terminal);
}

static void send_button(Terminal *terminal, Click button, Point at, bool pressed)
{
    enum { X10_OFFSET = 32, X10_RELEASE = 3 };
    Line code = terminal->sgr_mouse
                    ? line_of("\033[<%d;%d;%d%c", button, at.x + 1, at.y + 1, pressed ? 'M' : 'm')
                    : line_of("\033[M%c%c%c", X10_OFFSET + (pressed ? (int)button : X10_RELEASE),
                              X10_OFFSET + at.x + 1, X10_OFFSET + at.y + 1);
    terminal_send(terminal, code.text, strlen(code.text));
}

void terminal_click(Terminal *terminal, Click button, Point at)
{
    send_button(terminal, button, at, true);
    if (button < CLICK_WHEEL_UP)
        send_button(terminal, button, at, false);
}

void terminal_click_text(Terminal *terminal, const char *text)
{
    terminal_click(terminal, CLICK_LEFT, terminal_await(terminal, text));
    terminal_settle(terminal);
}

void terminal_resize(Terminal *terminal, int32_t columns, int32_t rows)
{
    /* libvterm cannot place a wide character on a screen one column wide. */
    vterm_set_size(terminal->vterm, most(rows, 2), most(columns, 2));
    set_size(terminal, columns, rows);
}

void terminal_signal(Terminal *terminal, int number)
{
    assert_false(terminal->ended);
    assert_int_equal(kill(terminal->job.program, number), 0);
}

void terminal_hang_up(Terminal *terminal)
{
    if (terminal->master != NONE)
        close(terminal->master);
    terminal->master = NONE;
}

void terminal_await_stop(Terminal *terminal)
{
    for (time_t start = time(NULL); !terminal->stopped;)
        keep_waiting(terminal, start, POLL_MS, "the program to stop");
}

void terminal_resume(Terminal *terminal)
{
    terminal->stopped = false;
    terminal_signal(terminal, SIGCONT);
}

int terminal_await_exit(Terminal *terminal)
{
    for (time_t start = time(NULL); !terminal->ended;)
        keep_waiting(terminal, start, POLL_MS, "the program to end");
    terminal->end_awaited = true;
    int status = terminal->status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#ifdef __linux__
static Line process_fact(pid_t program, const char *name)
{
    Line line = {""};
    FILE *file = fopen(line_of("/proc/%d/%s", program, name).text, "r");
    if (file) {
        line.text[fread(line.text, 1, sizeof line.text - 1, file)] = '\0';
        fclose(file);
    }
    return line;
}

/* Waiting for input, rather than for the thread that saves. Where the system keeps its calls to
 * itself, any sleep counts. */
static bool is_asleep(pid_t program)
{
    Line call = process_fact(program, "syscall");
    return strstr(process_fact(program, "stat").text, ") S ") && !strstr(call.text, "running") &&
           (!*call.text || strtol(call.text, NULL, 10) != SYS_futex) &&
           strcmp(process_fact(program, "syscall").text, call.text) == 0;
}
#else
/* Any sleep counts, since ps does not say what a process waits for. */
static bool is_asleep(pid_t program)
{
    FILE *ps = popen(line_of("ps -o state= -p %d", program).text, "r");
    assert_non_null(ps);
    int state = fgetc(ps);
    pclose(ps);
    return state == 'S' || state == 'I';
}
#endif

static bool has_unread_input(const Terminal *terminal)
{
    return poll(&(struct pollfd){terminal->slave, POLLIN, 0}, 1, 0) > 0;
}

void terminal_settle(Terminal *terminal)
{
    for (time_t start = time(NULL); !terminal->ended && !terminal->stopped;) {
        if (!has_unread_input(terminal) && is_asleep(terminal->job.program) && !pump(terminal, 0))
            return;
        keep_waiting(terminal, start, BUSY_POLL_MS, "the program to be idle");
    }
}

int32_t terminal_await_any(Terminal *terminal, const char *const *texts)
{
    Line awaited = line_of("\"%s\"%s", texts[0], texts[1] ? " or another text" : "");
    for (time_t start = time(NULL);; keep_waiting(terminal, start, POLL_MS, awaited.text)) {
        const char *screen = terminal_screen(terminal);
        for (int32_t i = 0; texts[i]; i++)
            if (strstr(screen, texts[i]))
                return i;
    }
}

Point terminal_await(Terminal *terminal, const char *text)
{
    terminal_await_any(terminal, WORDS(text));
    return terminal_find(terminal, text);
}

void terminal_await_gone(Terminal *terminal, const char *text)
{
    for (time_t start = time(NULL); terminal_shows(terminal, text);)
        keep_waiting(terminal, start, POLL_MS, line_of("\"%s\" to go", text).text);
}

static void add_cell(const Terminal *terminal, Point at, Text *out)
{
    char bytes[VTERM_MAX_CHARS_PER_CELL * 4];
    size_t length = vterm_screen_get_text(terminal->screen, bytes, sizeof bytes,
                                          (VTermRect){at.y, at.y + 1, at.x, at.x + 1});
    if (length > 0)
        text_add(out, "%.*s", (int)length, bytes);
    else if (terminal_cell(terminal, at).character)
        text_add(out, " ");
}

static void add_row(const Terminal *terminal, int32_t row, Text *out)
{
    int32_t columns = size_of(terminal).x;
    size_t room = (size_t)columns * VTERM_MAX_CHARS_PER_CELL * 4;
    char *bytes = NEW(char, room + 1);
    vterm_screen_get_text(terminal->screen, bytes, room, (VTermRect){row, row + 1, 0, columns});
    text_add(out, "%s", bytes);
    free(bytes);
}

const char *terminal_screen(Terminal *terminal)
{
    text_clear(&terminal->text);
    for (int32_t row = 0; row < size_of(terminal).y; row++) {
        add_row(terminal, row, &terminal->text);
        text_add(&terminal->text, "\n");
    }
    return text_string(&terminal->text);
}

Line terminal_row(Terminal *terminal, int32_t row)
{
    text_clear(&terminal->text);
    add_row(terminal, row, &terminal->text);
    return line_of("%s", text_string(&terminal->text));
}

bool terminal_shows(Terminal *terminal, const char *text)
{
    return strstr(terminal_screen(terminal), text);
}

Point terminal_find(Terminal *terminal, const char *text)
{
    for (int32_t row = 0; row < size_of(terminal).y; row++) {
        Line line = terminal_row(terminal, row);
        const char *found = strstr(line.text, text);
        if (!found)
            continue;
        text_clear(&terminal->text);
        Point at = {0, row};
        for (; terminal->text.length < found - line.text; at.x++)
            add_cell(terminal, at, &terminal->text);
        return at;
    }
    return (Point){NONE, NONE};
}

static int32_t colour_shown(const VTermColor *colour)
{
    bool chosen = VTERM_COLOR_IS_INDEXED(colour) && !(colour->type & VTERM_COLOR_DEFAULT_MASK);
    if (VTERM_COLOR_IS_RGB(colour) && !(colour->type & VTERM_COLOR_DEFAULT_MASK))
        return DIRECT_COLOUR | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
    return chosen ? colour->indexed.idx : NONE;
}

TerminalCell terminal_cell(const Terminal *terminal, Point at)
{
    VTermScreenCell cell;
    assert_true(vterm_screen_get_cell(terminal->screen, (VTermPos){at.y, at.x}, &cell));
    uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    return (TerminalCell){character == UINT32_MAX ? 0 : character,
                          colour_shown(&cell.fg),
                          colour_shown(&cell.bg),
                          cell.attrs.bold,
                          cell.attrs.underline != VTERM_UNDERLINE_OFF,
                          cell.attrs.reverse};
}

bool terminal_is_restored(const Terminal *terminal)
{
    struct termios now;
    assert_int_equal(tcgetattr(terminal->slave, &now), 0);
    const struct termios *before = &terminal->modes;
    return now.c_iflag == before->c_iflag && now.c_oflag == before->c_oflag &&
           now.c_lflag == before->c_lflag && !terminal->alternate_screen &&
           !terminal->cursor_hidden;
}

void terminal_quit(Terminal *terminal)
{
    terminal_type(terminal, "Q");
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_true(terminal_is_restored(terminal));
    terminal_free(terminal);
}
