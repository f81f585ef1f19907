#include "ui/tty.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    ESCAPE_MILLISECONDS = 25,
    /* No read blocks for longer: curses would misread the first arrow after `fg`, and a signal
     * that came just before the read would go unnoticed. */
    NAP_MILLISECONDS = 200,
    CONTROL_L = 12
};

typedef struct {
    SCREEN *screen;
    Depth depth;
    Canvas shown;
    const Theme *theme;  /* of what is shown; NULL to draw it all again */
    ARRAY(Input) clicks; /* that came together, the newest first */
} Tty;

static volatile sig_atomic_t told_to_quit;

static void note_signal(int number)
{
    told_to_quit = number;
}

static Point tty_size(void *context)
{
    (void)context;
    return (Point){COLS, LINES};
}

/* A Style as curses takes it. */
typedef struct {
    uint16_t look, wash;
    attr_t attributes;
    short pair;
    bool hidden;
    bool shows_on_blank; /* a space drawn with it is not just the wash */
} Brush;

static Brush brush_for(const Tty *tty, const Cell *cell)
{
    Style style = theme_style(tty->theme, tty->depth, cell->look, cell->wash);
    Style blank = theme_style(tty->theme, tty->depth, LOOK_PLAIN, cell->wash);
    Brush brush = {cell->look,
                   cell->wash,
                   A_NORMAL,
                   0,
                   style.traits & TRAIT_HIDDEN,
                   style.paper != blank.paper ||
                       ((style.traits | blank.traits) & (TRAIT_UNDERLINE | TRAIT_REVERSE))};
    brush.attributes |= style.traits & TRAIT_BOLD ? A_BOLD : 0;
    brush.attributes |= style.traits & TRAIT_DIM ? A_DIM : 0;
    brush.attributes |= style.traits & TRAIT_UNDERLINE ? A_UNDERLINE : 0;
    brush.attributes |= style.traits & TRAIT_REVERSE ? A_REVERSE : 0;
    if (style.ink != NONE || style.paper != NONE)
        brush.pair = (short)most(0, alloc_pair(style.ink, style.paper));
    return brush;
}

/* NULL for any other character. */
static const cchar_t *line_character(uint32_t glyph)
{
    switch (glyph) {
    case LINE_ACROSS:
        return WACS_HLINE;
    case LINE_DOWN:
        return WACS_VLINE;
    case CORNER_TOP_LEFT:
        return WACS_ULCORNER;
    case CORNER_TOP_RIGHT:
        return WACS_URCORNER;
    case CORNER_BOTTOM_LEFT:
        return WACS_LLCORNER;
    case CORNER_BOTTOM_RIGHT:
        return WACS_LRCORNER;
    case TEE_RIGHT:
        return WACS_LTEE;
    case TEE_LEFT:
        return WACS_RTEE;
    case TEE_DOWN:
        return WACS_TTEE;
    case TEE_UP:
        return WACS_BTEE;
    case LINE_CROSS:
        return WACS_PLUS;
    default:
        return NULL;
    }
}

static void show_cell(Point at, const Cell *cell, const Brush *brush)
{
    wchar_t text[CCHARW_MAX + 1] = {brush->hidden ? L' ' : (wchar_t)cell->glyph,
                                    (wchar_t)cell->accent};
    attr_t attributes = A_NORMAL;
    short pair;
    const cchar_t *line = line_character((uint32_t)text[0]);
    if (line)
        getcchar(line, text, &attributes, &pair, NULL);
    cchar_t character;
    setcchar(&character, text, attributes | brush->attributes, brush->pair, NULL);
    mvadd_wch(at.y, at.x, &character);
}

/* A lone space looks the same in any ink, so it is spared the bytes of a change of colour. */
static bool keeps_brush(const Canvas *canvas, int32_t i, const Brush *brush)
{
    const Cell *cell = &canvas->cells.items[i];
    return cell->glyph == ' ' && cell->look == LOOK_PLAIN && i % canvas->width > 0 &&
           cell[-1].glyph != ' ' && cell->wash == brush->wash && !brush->shows_on_blank;
}

static bool row_has_changed(const Tty *tty, const Canvas *canvas, int32_t y)
{
    return memcmp(canvas_cell(canvas, 0, y), canvas_cell(&tty->shown, 0, y),
                  canvas->width * sizeof(Cell)) != 0;
}

static void show_row(Tty *tty, const Canvas *canvas, int32_t y, bool afresh)
{
    Brush brush = {.look = LOOK_COUNT};
    bool changed = false;
    for (int32_t x = 0, i = y * canvas->width; x < canvas->width; x++, i++) {
        const Cell *cell = &canvas->cells.items[i];
        bool follows = changed && cell->glyph == ' ';
        changed = afresh || memcmp(cell, &tty->shown.cells.items[i], sizeof *cell) != 0;
        if ((cell->look != brush.look || cell->wash != brush.wash) &&
            !keeps_brush(canvas, i, &brush))
            brush = brush_for(tty, cell);
        if (cell->glyph && (changed || follows))
            show_cell((Point){x, y}, cell, &brush);
    }
}

static void tty_show(void *context, const Canvas *canvas, const Theme *theme)
{
    Tty *tty = context;
    bool afresh = theme != tty->theme || canvas->width != tty->shown.width ||
                  canvas->height != tty->shown.height;
    tty->theme = theme;
    if (afresh)
        erase();
    for (int32_t y = 0; y < canvas->height; y++)
        if (afresh || row_has_changed(tty, canvas, y))
            show_row(tty, canvas, y, afresh);
    canvas_copy(&tty->shown, canvas);
    refresh();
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
        wrefresh(curscr);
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
    if (tty->clicks.count > 0)
        return tty->clicks.items[--tty->clicks.count];
    timeout(milliseconds);
    wint_t code;
    int status = get_wch(&code);
    if (status == ERR)
        return (Input){.kind = told_to_quit || has_hung_up() ? INPUT_QUIT : INPUT_NONE};
    if (status == KEY_CODE_YES && code == KEY_RESIZE) {
        tty->theme = NULL;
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

static Depth start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_NONE;
    use_default_colors();
    /* A direct-colour terminal has no palette beyond the first eight. */
    return COLORS == 256 ? DEPTH_256 : DEPTH_8;
}

static SCREEN *open_screen(Line *why)
{
    const char *term = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        *why = line_of("standard input and output are not both a terminal");
        return NULL;
    }
    SCREEN *screen = newterm(NULL, stdout, stdin);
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

bool tty_open(Console *console, Line *why)
{
    setlocale(LC_CTYPE, "");
    SCREEN *screen = open_screen(why);
    if (!screen)
        return false;
    struct sigaction quit = {.sa_handler = note_signal};
    sigaction(SIGHUP, &quit, NULL);
    sigaction(SIGINT, &quit, NULL);
    sigaction(SIGQUIT, &quit, NULL);
    sigaction(SIGTERM, &quit, NULL);

    Tty *tty = NEW(Tty, 1);
    *tty = (Tty){.screen = screen, .depth = start_colours()};
    cbreak();
    noecho();
    nonl();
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
                  BUTTON4_PRESSED | BUTTON5_PRESSED,
              NULL);
    *console = (Console){tty_size, tty_show, tty_read, tty, tty->depth};
    return true;
}

void tty_close(Console *console)
{
    Tty *tty = console->context;
    /* A terminal with no second screen would keep the game's last picture. */
    erase();
    refresh();
    endwin();
    delscreen(tty->screen);
    canvas_free(&tty->shown);
    ARRAY_FREE(tty->clicks);
    free(tty);
    *console = (Console){0};
}
