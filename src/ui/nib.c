#include "ui/nib.h"

#include "ui/canvas.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

/* Up to so many, blanks are shorter than a sequence with a count. */
enum { FEW = 3, FEW_BLANKS = 8 };

Nib nib_new(void)
{
    return (Nib){
        .codes = {.go_to = tigetstr("cup"),
                  .steps = {tigetstr("cuf1"), tigetstr("cub1"), tigetstr("cud1"), tigetstr("cuu1")},
                  .strides = {tigetstr("cuf"), tigetstr("cub"), tigetstr("cud"), tigetstr("cuu")},
                  .plain = tigetstr("sgr0"),
                  .own_colours = tigetstr("op"),
                  .ink = tigetstr("setaf"),
                  .paper = tigetstr("setab"),
                  .traits = {tigetstr("bold"), tigetstr("dim"), tigetstr("smul"), tigetstr("rev")},
                  .erase = tigetstr("ech"),
                  .erase_line = tigetstr("el"),
                  .lines_on = tigetstr("smacs"),
                  .lines_off = tigetstr("rmacs")},
        .shortest_jump = (int32_t)strlen(tiparm(tigetstr("cup"), 0, 0)),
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

static Leg spell_leg(const char *step, const char *stride, int32_t count)
{
    Leg leg = {.bytes = UINT8_MAX};
    const char *counted = stride ? tiparm(stride, count) : NULL;
    size_t length = step ? strlen(step) : 0;
    if (step && count * length < sizeof leg.code &&
        (!counted || count * length <= strlen(counted))) {
        for (leg.bytes = 0; count > 0; count--, leg.bytes += (uint8_t)length)
            memcpy(leg.code + leg.bytes, step, length);
    } else if (counted && strlen(counted) < sizeof leg.code) {
        leg.bytes = (uint8_t)strlen(counted);
        memcpy(leg.code, counted, leg.bytes);
    }
    return leg;
}

/* `cells` are below 0 for the way that follows `forward`. */
static Leg leg_of(Nib *nib, Way forward, int32_t cells)
{
    if (cells == 0 || abs(cells) > LONGEST_LEG)
        return (Leg){.bytes = cells == 0 ? 0 : UINT8_MAX};
    Way way = (Way)(forward + (cells < 0));
    Leg *leg = &nib->legs[way][abs(cells)];
    if (leg->bytes == 0)
        *leg = spell_leg(nib->codes.steps[way], nib->codes.strides[way], abs(cells));
    return *leg;
}

/* By the shorter of a jump and a move from where it is. */
void nib_go(Nib *nib, Point to)
{
    Leg rows = leg_of(nib, WAY_DOWN, to.y - nib->at.y);
    Leg columns = leg_of(nib, WAY_RIGHT, to.x - nib->at.x);
    int32_t bytes = nib->at.y == NONE ? INT32_MAX : rows.bytes + columns.bytes;
    const char *jump = bytes < nib->shortest_jump ? NULL : tiparm(nib->codes.go_to, to.y, to.x);
    if (jump && (int32_t)strlen(jump) <= bytes) {
        putp(jump);
    } else if (bytes > 0) {
        putp(rows.code);
        putp(columns.code);
    }
    nib->at = to;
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
