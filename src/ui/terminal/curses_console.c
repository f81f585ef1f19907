#include "ui/terminal/curses_console.h"

#include "ui/terminal/curses_drawing.h"
#include "ui/terminal/direct_terminfo.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE_MILLISECONDS = 25,
    /* No read blocks for longer: curses would misread the first arrow after `fg`, and a signal
     * that came just before the read would go unnoticed. */
    NAP_MILLISECONDS = 200,
    CONTROL_L = 12
};

/* The old curses of macOS cannot report the wheel turning down. */
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

typedef struct {
    SCREEN *screen;
    TtyDrawing drawing;
    ARRAY(Input) clicks; /* that came together, the newest first */
    bool follows_drags;
} Tty;

static volatile sig_atomic_t told_to_quit, told_to_stop;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        told_to_stop = true;
    else
        told_to_quit = true;
}

static Point tty_size(void *context)
{
    (void)context;
    return (Point){COLS, LINES};
}

static void tty_show(void *context, const Canvas *canvas, const Theme *theme)
{
    Tty *tty = context;
    if (canvas->width == COLS && canvas->height == LINES)
        tty_draw(&tty->drawing, canvas, theme);
}

/* Curses can read the mouse's moves, but has no call that asks the terminal for them. */
static void tty_follow_drags(void *context, bool follow)
{
    Tty *tty = context;
    if (follow != tty->follows_drags && has_mouse()) {
        fputs(follow ? "\033[?1002h" : "\033[?1002l\033[?1000h", stdout);
        fflush(stdout);
    }
    tty->follows_drags = follow;
}

/* A terminal with no second screen would keep the game's last picture, so that is cleared. */
static void leave_screen(void)
{
    WINDOW *blank = newwin(0, 0, 0, 0);
    clearok(blank, true);
    wrefresh(blank);
    delwin(blank);
    endwin();
}

static void show_again(void)
{
    touchwin(stdscr);
    clearok(curscr, true);
    refresh();
}

static void catch_signal(int number)
{
    sigaction(number, &(struct sigaction){.sa_handler = note_signal}, NULL);
}

/* Between pictures, so that the shell is not handed half of one. */
static void suspend(void)
{
    told_to_stop = false;
    /* If a wrapper has stopped first, the shell has the terminal already. */
    signal(SIGTTOU, SIG_IGN);
    leave_screen();
    signal(SIGTTOU, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP);
    show_again();
}

static Key function_key(wint_t code)
{
    static const struct {
        wint_t code;
        Key key;
    } KEYS[] = {
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_SR, PRESS_SHIFT_UP},
        {KEY_SF, PRESS_SHIFT_DOWN},
        {KEY_SLEFT, PRESS_SHIFT_LEFT},
        {KEY_SRIGHT, PRESS_SHIFT_RIGHT},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_IC, PRESS_INSERT},
        {KEY_DC, PRESS_DELETE},
        {KEY_BTAB, PRESS_BACK_TAB},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_ENTER, PRESS_ENTER},
        {KEY_B2, '5'},
        {KEY_BEG, '5'},
    };
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i].code == code)
            return KEYS[i].key;
    return code >= KEY_F(1) && code <= KEY_F(12) ? PRESS_F1 + (Key)(code - KEY_F(1)) : 0;
}

/* Swallows the rest of a sequence that curses does not know, so that it is not taken for keys. */
static bool skip_sequence(void)
{
    timeout(0);
    int next = getch();
    if (next != '[') {
        if (next != ERR)
            ungetch(next);
        return false;
    }
    do
        next = getch();
    while (next >= ' ' && next < '@');
    return true;
}

/* 0 for one that is already dealt with. */
static Key typed_key(wint_t code)
{
    if (code == CONTROL_L) {
        show_again();
        return 0;
    }
    if (code == PRESS_ESCAPE && skip_sequence())
        return 0;
    if (code == '\r' || code == '\b')
        return code == '\r' ? PRESS_ENTER : PRESS_BACKSPACE;
    return code < PRESS_UP ? (Key)code : 0;
}

static void read_clicks(Tty *tty)
{
    for (MEVENT event; getmouse(&event) == OK;) {
        Input input = {.at = {event.x, event.y}};
        if (event.bstate & BUTTON1_PRESSED) {
            input.kind = INPUT_CLICK;
        } else if (event.bstate & BUTTON3_PRESSED) {
            input.kind = INPUT_RIGHT_CLICK;
        } else if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
            input.kind = INPUT_WHEEL;
            input.action = event.bstate & BUTTON4_PRESSED ? ACTION_UP : ACTION_DOWN;
        } else if (event.bstate & REPORT_MOUSE_POSITION && tty->follows_drags) {
            input.kind = INPUT_DRAG;
        }
        if (input.kind != INPUT_NONE)
            ARRAY_PUSH(tty->clicks, input);
    }
}

static bool has_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL));
}

static Input read_once(Tty *tty, int32_t milliseconds)
{
    if (told_to_quit)
        return (Input){.kind = INPUT_QUIT};
    if (told_to_stop) {
        tty_follow_drags(tty, false);
        suspend();
    }
    if (tty->clicks.count > 0)
        return tty->clicks.items[--tty->clicks.count];
    timeout(milliseconds);
    wint_t code;
    int status = get_wch(&code);
    if (status == ERR)
        return (Input){.kind = told_to_quit || has_hung_up() ? INPUT_QUIT : INPUT_NONE};
    if (status == KEY_CODE_YES && code == KEY_RESIZE) {
        tty->drawing.theme = NULL;
        clear();
        return (Input){.kind = INPUT_REDRAW};
    }
    if (status == KEY_CODE_YES && code == KEY_MOUSE)
        read_clicks(tty);
    Key key = status == KEY_CODE_YES ? function_key(code) : typed_key(code);
    return (Input){.kind = key ? INPUT_KEY : INPUT_NONE, .key = key};
}

static Input tty_read(void *context, int32_t milliseconds)
{
    Tty *tty = context;
    int64_t deadline = ui_milliseconds() + milliseconds;
    for (;;) {
        int32_t left = milliseconds == FOREVER ? NAP_MILLISECONDS
                                               : most(0, (int32_t)(deadline - ui_milliseconds()));
        Input input = read_once(tty, least(left, NAP_MILLISECONDS));
        if (input.kind != INPUT_NONE || (left == 0 && tty->clicks.count == 0))
            return input;
    }
}

/* In application mode the numeric keypad sends ESC O and a letter, which few terminals' entries
 * describe in full. */
static void define_keypad(void)
{
    static const char LETTERS[] = "pqrstuvwxyjkmnoM", KEYS[] = "0123456789*+-./\r";
    for (int32_t i = 0; LETTERS[i]; i++) {
        const char sequence[] = {PRESS_ESCAPE, 'O', LETTERS[i], '\0'};
        define_key(sequence, 0);
        define_key(sequence, KEYS[i]);
    }
}

static ColourDepth start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR ||
        COLORS < BASIC_COLOURS)
        return DEPTH_NONE;
    use_default_colors();
    if (COLORS == DIRECT_COLOUR)
        return DEPTH_DIRECT;
    return COLORS == 256 ? DEPTH_256 : DEPTH_8;
}

static SCREEN *open_screen(const ThemeList *themes, Line *why)
{
    const char *term = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        *why = line_of("standard input and output are not both a terminal");
        return NULL;
    }
    SCREEN *screen = newterm(direct_terminfo(themes_use_basic_colours(themes)), stdout, stdin);
    if (screen && tigetstr("cup"))
        return screen;
    if (screen) {
        endwin();
        delscreen(screen);
    }
    *why = line_of("the terminal type '%s' (from TERM) %s", term ? term : "",
                   screen ? "cannot move its cursor" : "is unknown");
    return NULL;
}

/* Until it has once been left and resumed, ncurses takes the screen to be not yet in use, and
 * writes out its buffer at every move of the cursor: a hundred writes and more for one picture. */
static void start_buffering(void)
{
    endwin();
    refresh();
}

/* Curses asks for no translation of its output, so the kernel need not look at every byte. */
static void send_output_as_it_is(void)
{
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0)
        return;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    if (tcsetattr(STDOUT_FILENO, TCSADRAIN, &modes) == 0)
        def_prog_mode();
}

bool tty_open(Console *console, const ThemeList *themes, Line *why)
{
    setlocale(LC_CTYPE, "");
    SCREEN *screen = open_screen(themes, why);
    if (!screen)
        return false;
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++)
        catch_signal(SIGNALS[i]);

    start_buffering();
    Tty *tty = NEW(Tty, 1);
    tty->screen = screen;
    tty->drawing.depth = start_colours();
    cbreak();
    noecho();
    nonl();
    send_output_as_it_is();
    keypad(stdscr, true);
    leaveok(stdscr, true);
    curs_set(0);
    typeahead(-1);
    define_keypad();
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    mouseinterval(0);
    /* Were clicks asked for too, a press that arrives with its release would be merged into one. */
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                  BUTTON4_PRESSED | BUTTON5_PRESSED | REPORT_MOUSE_POSITION,
              NULL);
    *console = (Console){tty_size, tty_show, tty_read, tty, tty->drawing.depth, tty_follow_drags};
    return true;
}

void tty_close(Console *console)
{
    Tty *tty = console->context;
    tty_follow_drags(tty, false);
    leave_screen();
    delscreen(tty->screen);
    clearerr(stdout); /* a picture lost to a hang-up is no failure */
    canvas_free(&tty->drawing.shown);
    ARRAY_FREE(tty->clicks);
    free(tty);
    *console = (Console){0};
}
