#include "ui/terminal/direct_terminfo.h"

#include "base/colour.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#define ENTRY_NAME "hexreach-direct"
#define RED_GREEN_BLUE "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"
#define SET_DIRECT(layer) "\033[" layer RED_GREEN_BLUE "m"
#define SET_BASIC_OR_DIRECT(layer) "\033[" layer "%?%p1%{8}%<%t%p1%d%e" RED_GREEN_BLUE "%;m"

/* Of the compiled format, which term(5) describes. */
enum { MAGIC_FOR_WIDE_NUMBERS = 01036, FLAGS = 37, NUMBERS = 33, STRINGS = 394 };

/* Little-endian, and in hexadecimal, which is how TERMINFO can hold an entry. */
static void add_number(Text *entry, int32_t number, int32_t bytes)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (uint32_t left = (uint32_t)number; bytes-- > 0; left >>= 8)
        text_add_bytes(entry, (const char[]){DIGITS[left >> 4 & 15], DIGITS[left & 15]}, 2);
}

/* Returns its offset in the table, or NONE if it is NULL. */
static int32_t add_string(Text *table, const char *string)
{
    int32_t offset = (int32_t)table->length / 2;
    if (!string)
        return NONE;
    do
        add_number(table, *string, 1);
    while (*string++);
    return offset;
}

/* The next part of an entry starts on an even byte. */
static void add_part(Text *entry, Text *part)
{
    text_add(entry, "%s%s", text_string(part), part->length % 4 ? "00" : "");
    text_free(part);
}

static int32_t number_named(const char *name)
{
    if (strcmp(name, "colors") == 0)
        return DIRECT_COLOUR;
    return strcmp(name, "pairs") == 0 ? INT16_MAX : most(tigetnum(name), NONE);
}

/* Given `sgr`, curses works through that long formula at every change of attributes. The plain
 * strings for each do the same. */
static const char *string_named(const char *name, bool basic_colours)
{
    if (strcmp(name, "sgr") == 0 && tigetstr("sgr0") && tigetstr("bold"))
        return NULL;
    if (strcmp(name, "setaf") == 0)
        return basic_colours ? SET_BASIC_OR_DIRECT("3") : SET_DIRECT("3");
    if (strcmp(name, "setab") == 0)
        return basic_colours ? SET_BASIC_OR_DIRECT("4") : SET_DIRECT("4");
    return tigetstr(name);
}

static void add_standard_part(Text *entry, bool basic_colours)
{
    Text flags = {0}, values = {0}, table = {0};
    add_string(&flags, ENTRY_NAME);
    for (int32_t i = 0; i < FLAGS; i++)
        add_number(&flags, tigetflag(boolnames[i]) > 0 && strcmp(boolnames[i], "ccc") != 0, 1);
    for (int32_t i = 0; i < NUMBERS; i++)
        add_number(&values, number_named(numnames[i]), 4);
    for (int32_t i = 0; i < STRINGS; i++)
        add_number(&values, add_string(&table, string_named(strnames[i], basic_colours)), 2);
    const int32_t header[] = {MAGIC_FOR_WIDE_NUMBERS,   sizeof ENTRY_NAME, FLAGS, NUMBERS, STRINGS,
                              (int32_t)table.length / 2};
    for (int32_t i = 0; i < COUNT_OF(header); i++)
        add_number(entry, header[i], 2);
    add_part(entry, &flags);
    add_part(entry, &values);
    add_part(entry, &table);
}

/* The flag RGB, and the string XM that turns the mouse on, if the terminal has one. */
static void add_extended_part(Text *entry)
{
    const char *mouse = tigetstr("XM");
    bool has_mouse = mouse && (intptr_t)mouse != -1;
    Text table = {0};
    add_string(&table, has_mouse ? mouse : NULL);
    add_string(&table, "RGB");
    add_string(&table, has_mouse ? "XM" : NULL);
    const int32_t header[] = {1, 0, has_mouse, 1 + 2 * has_mouse, (int32_t)table.length / 2, true};
    const int32_t offsets[] = {0, 0, sizeof "RGB"};
    for (int32_t i = 0; i < COUNT_OF(header); i++)
        add_number(entry, header[i], 2);
    for (int32_t i = 0; i < 1 + 2 * has_mouse; i++)
        add_number(entry, offsets[i], 2);
    add_part(entry, &table);
}

const char *direct_terminfo(bool basic_colours)
{
    const char *promise = getenv("COLORTERM");
    bool promised = promise && (strcmp(promise, "truecolor") == 0 || strcmp(promise, "24bit") == 0);
    int error;
    if (!CURSES_HAS_DIRECT_COLOUR || !promised || setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return NULL;
    bool lacks_it = tigetnum("colors") >= 8 && tigetnum("colors") < DIRECT_COLOUR;
    if (lacks_it) {
        Text entry = {0};
        text_add(&entry, "hex:");
        add_standard_part(&entry, basic_colours);
        add_extended_part(&entry);
        setenv("TERMINFO", text_string(&entry), true);
        text_free(&entry);
    }
    del_curterm(cur_term);
    return lacks_it ? ENTRY_NAME : NULL;
}
