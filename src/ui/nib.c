#include "ui/nib.h"

#include "ui/canvas.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

/* Up to so many, repeating a byte is shorter than a sequence with a count. */
enum { FEW = 3, FEW_BLANKS = 8 };

Nib nib_new(void)
{
    return (Nib){
        .codes = {.go_to = tigetstr("cup"),
                  .right = tigetstr("cuf"),
                  .left = tigetstr("cub"),
                  .back = tigetstr("cub1"),
                  .down = tigetstr("cud1"),
                  .downs = tigetstr("cud"),
                  .up = tigetstr("cuu1"),
                  .ups = tigetstr("cuu"),
                  .on = tigetstr("cuf1"),
                  .plain = tigetstr("sgr0"),
                  .own_colours = tigetstr("op"),
                  .ink = tigetstr("setaf"),
                  .paper = tigetstr("setab"),
                  .traits = {tigetstr("bold"), tigetstr("dim"), tigetstr("smul"), tigetstr("rev")},
                  .erase = tigetstr("ech"),
                  .erase_line = tigetstr("el"),
                  .lines_on = tigetstr("smacs"),
                  .lines_off = tigetstr("rmacs")},
        .erases_in_colour = tigetflag("bce") > 0,
        .scrolls_at_corner = tigetflag("am") > 0 && tigetflag("xenl") <= 0,
        .at = {0, NONE},
        .style = NO_STYLE};
}

static void send(const char *code)
{
    if (code)
        putp(code);
}

static void send_with(const char *code, int number)
{
    if (code)
        putp(tiparm(code, number));
}

static void repeat(const char *code, int32_t times)
{
    while (times-- > 0)
        send(code);
}

void nib_lift(Nib *nib)
{
    nib_dress(nib, NO_STYLE);
    nib->at.y = NONE;
}

/* Terminfo can take traits off only all together, and colours likewise. */
void nib_dress(Nib *nib, Style style)
{
    const Codes *codes = &nib->codes;
    Style *on = &nib->style;
    if (on->traits & ~style.traits) {
        send(codes->plain);
        *on = NO_STYLE;
    }
    if ((style.ink == NONE && on->ink != NONE) || (style.paper == NONE && on->paper != NONE)) {
        send(codes->own_colours);
        on->ink = on->paper = NONE;
    }
    for (int32_t i = 0; i < COUNT_OF(codes->traits); i++)
        if (style.traits & ~on->traits & 1 << i)
            send(codes->traits[i]);
    if (style.ink != on->ink)
        send_with(codes->ink, style.ink);
    if (style.paper != on->paper)
        send_with(codes->paper, style.paper);
    *on = style;
}

static int32_t length_of(const char *code, int number)
{
    return code ? (int32_t)strlen(tiparm(code, number)) : NUMBER_LIMIT;
}

/* A way to go along one axis: a code that is repeated, or one with a count. */
typedef struct {
    const char *code;
    int32_t count, bytes;
    bool repeated;
} Leg;

static Leg leg_of(const char *step, const char *stride, int32_t count)
{
    int32_t stepping = count == 0 ? 0 : step ? count * (int32_t)strlen(step) : NUMBER_LIMIT;
    int32_t striding = length_of(stride, count);
    return (Leg){stepping <= striding ? step : stride, count, least(stepping, striding),
                 stepping <= striding};
}

static void take(Leg leg)
{
    if (leg.repeated)
        repeat(leg.code, leg.count);
    else
        send_with(leg.code, leg.count);
}

/* By the shorter of a jump and a move from where it is. */
void nib_go(Nib *nib, Point to)
{
    const Codes *codes = &nib->codes;
    int32_t down = to.y - nib->at.y, right = to.x - nib->at.x;
    bool lost = nib->at.y == NONE;
    nib->at = to;
    if (!lost && down == 0 && right == 0)
        return;
    Leg rows =
        down < 0 ? leg_of(codes->up, codes->ups, -down) : leg_of(codes->down, codes->downs, down);
    Leg columns = right < 0 ? leg_of(codes->back, codes->left, -right)
                            : leg_of(codes->on, codes->right, right);
    const char *jump = tiparm(codes->go_to, to.y, to.x);
    if (lost || (int64_t)rows.bytes + columns.bytes >= (int64_t)strlen(jump)) {
        putp(jump);
    } else {
        take(rows);
        take(columns);
    }
}

/* Of the terminal's own set, or ASCII; '?' for any other character. */
static chtype line_character(uint32_t glyph)
{
    const struct {
        uint32_t glyph;
        chtype character;
    } pieces[] = {{LINE_ACROSS, ACS_HLINE},
                  {LINE_DOWN, ACS_VLINE},
                  {CORNER_TOP_LEFT, ACS_ULCORNER},
                  {CORNER_TOP_RIGHT, ACS_URCORNER},
                  {CORNER_BOTTOM_LEFT, ACS_LLCORNER},
                  {CORNER_BOTTOM_RIGHT, ACS_LRCORNER},
                  {TEE_RIGHT, ACS_LTEE},
                  {TEE_LEFT, ACS_RTEE},
                  {TEE_DOWN, ACS_TTEE},
                  {TEE_UP, ACS_BTEE},
                  {LINE_CROSS, ACS_PLUS}};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++)
        if (pieces[i].glyph == glyph)
            return pieces[i].character;
    return '?';
}

/* False if the locale lacks it. */
static bool send_encoded(uint32_t character)
{
    char bytes[MB_LEN_MAX];
    size_t length = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    return length != (size_t)-1 && fwrite(bytes, length, 1, stdout);
}

static void advance(Nib *nib, int32_t cells)
{
    nib->at.x += cells;
    if (nib->at.x >= nib->size.x)
        nib->at.y = NONE;
}

void nib_write(Nib *nib, uint32_t glyph, uint32_t accent)
{
    bool at_corner = nib->at.x == nib->size.x - 1 && nib->at.y == nib->size.y - 1;
    if (at_corner && nib->scrolls_at_corner)
        return;
    if (glyph <= '~') {
        putchar((int)glyph);
    } else if (!send_encoded(glyph)) {
        chtype line = line_character(glyph);
        send(line & A_ALTCHARSET ? nib->codes.lines_on : NULL);
        putchar((int)(line & A_CHARTEXT));
        send(line & A_ALTCHARSET ? nib->codes.lines_off : NULL);
    }
    if (accent)
        send_encoded(accent);
    advance(nib, glyph <= '~' ? 1 : most(1, wcwidth((wchar_t)glyph)));
}

void nib_erase(Nib *nib, int32_t cells)
{
    const Codes *codes = &nib->codes;
    bool can_erase = (nib->erases_in_colour || nib->style.paper == NONE) &&
                     !(nib->style.traits & (TRAIT_UNDERLINE | TRAIT_REVERSE));
    if (can_erase && codes->erase_line && cells > FEW && nib->at.x + cells == nib->size.x)
        send(codes->erase_line);
    else if (can_erase && codes->erase && cells > FEW_BLANKS)
        send_with(codes->erase, cells);
    else
        while (cells-- > 0)
            nib_write(nib, ' ', 0);
}
