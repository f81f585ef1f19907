#include "ui/terminal/colour_theme.h"

#include "rules/ini/cut_values.h"
#include "rules/ini/plain_spelling.h"
#include "ui/terminal/ini_presets.h"

#include <string.h>
#include <strings.h>

enum { PALETTE = 256 };

static const char *const COLOUR_NAMES[] = {"black",   "red",  "green", "yellow", "blue",
                                           "magenta", "cyan", "white", NULL};
/* In the order of TextAttribute's bits. */
static const char *const ATTRIBUTE_NAMES[] = {"bold",    "dim",    "underline",
                                              "reverse", "hidden", NULL};

static const char *const LOOK_NAMES[LOOK_HEAT] = {
    [LOOK_PLAIN] = "plain",
    [LOOK_FAINT] = "faint",
    [LOOK_STRONG] = "strong",
    [LOOK_TITLE] = "title",
    [LOOK_KEY] = "key",
    [LOOK_LINK] = "link",
    [LOOK_WITHIN] = "within",
    [LOOK_RULE] = "rule",
    [LOOK_GOOD] = "good",
    [LOOK_WARNING] = "warning",
    [LOOK_BAD] = "bad",
    [LOOK_ALARM] = "alarm",
    [LOOK_FOOD] = "food",
    [LOOK_PRODUCTION] = "production",
    [LOOK_GOLD] = "gold",
    [LOOK_SCIENCE] = "science",
    [LOOK_IRON] = "iron",
    [LOOK_LEATHER] = "leather",
    [LOOK_BAR] = "bar",
    [LOOK_CHOSEN] = "chosen",
    [LOOK_POPUP] = "popup",
    [LOOK_GRID] = "grid",
    [LOOK_FOG_GRID] = "fog_grid",
    [LOOK_REMEMBERED] = "remembered",
    [LOOK_REMEMBERED_WATER] = "remembered_water",
    [LOOK_CURSOR] = "cursor",
    [LOOK_SELECTED] = "selected",
    [LOOK_REACH] = "reach",
    [LOOK_PATH] = "path",
    [LOOK_TARGET] = "target",
    [LOOK_FLASH] = "flash",
    [LOOK_ROAD] = "road",
    [LOOK_BURNT] = "burnt",
    [LOOK_CAMP] = "camp",
    [LOOK_RUIN] = "ruin",
    [LOOK_SPENT] = "spent",
    [LOOK_WOUNDED] = "wounded",
    [LOOK_BARBARIAN] = "barbarian",
    [LOOK_FRIEND] = "friend",
    [LOOK_RIVAL] = "rival",
    [LOOK_INVERSE] = "inverse",
    [LOOK_UNKNOWN] = "unknown",
    [LOOK_SHORE] = "shore",
    [LOOK_SURF] = "surf",
    [LOOK_SNOW] = "snow",
    [LOOK_LAMP] = "lamp",
    [LOOK_DANGER] = "danger",
    [LOOK_TOWN] = "town",
    [LOOK_PLATE] = "plate",
    [LOOK_IRON_PLATE] = "iron_plate",
    [LOOK_LEATHER_PLATE] = "leather_plate",
};

/* The looks that one key sets. */
typedef struct {
    const char *key;
    int32_t first, count;
} LookRange;

static const LookRange LISTS[] = {
    {"heat", LOOK_HEAT, HEAT_LEVELS}, {"worth", LOOK_WORTH, HEAT_LEVELS},
    {"tints", LOOK_TINT, TINT_COUNT}, {"grounds", LOOK_GROUND, TINT_COUNT},
    {"civs", LOOK_CIV, MAX_CIVS},     {"badges", LOOK_BADGE, MAX_CIVS},
    {"cities", LOOK_CITY, MAX_CIVS},  {"land", LOOK_LAND, TINT_COUNT},
};

/* `count` is 0 if there is no such key. */
static LookRange look_range_named(const char *key, Suggestion *suggestion)
{
    for (int32_t look = 0; look < LOOK_HEAT; look++)
        if (strcmp(LOOK_NAMES[look], key) == 0)
            return (LookRange){key, look, 1};
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++)
        if (strcmp(LISTS[i].key, key) == 0)
            return LISTS[i];
    for (int32_t look = 0; look < LOOK_HEAT; look++)
        suggestion_consider(suggestion, LOOK_NAMES[look]);
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++)
        suggestion_consider(suggestion, LISTS[i].key);
    return (LookRange){key, 0, 0};
}

#define COLOUR_LIST "#rrggbb, 0 to 255, black, red, green, yellow, blue, magenta, cyan or white"

/* "#rrggbb", or "#rrggbb/N" where N stands in for it among 256 colours. */
static bool read_colour(ValueParser *parser, const char *word, ColourDepth depth, Colour *colour)
{
    Colour direct = colour_at(word);
    const char *name =
        direct != NONE && word[COLOUR_TEXT_BYTES] == '/' ? strchr(word, '/') + 1 : word;
    char *end;
    long number = strtol(name, &end, 10);
    if (end == name || *end)
        number = names_find(COLOUR_NAMES, name);
    if (direct != NONE && !word[COLOUR_TEXT_BYTES])
        number = colour_in_palette(direct);
    if (number < 0 || number >= PALETTE)
        return refuse(parser,
                      "'%s' is neither a colour (" COLOUR_LIST ") nor "
                      "bold, dim, underline, reverse or hidden",
                      word);
    if (depth == DEPTH_8 && number >= BASIC_COLOURS)
        return refuse(parser, "after '|' a colour is one of the first eight, not %s", word);
    *colour = depth == DEPTH_DIRECT && direct != NONE ? direct : (Colour)number;
    return true;
}

static bool read_style(ValueParser *parser, char *text, ColourDepth depth, Style *style)
{
    *style = (Style){NONE, NONE, 0};
    if (is_none(text))
        return true;
    for (char *word; *(word = next_word(&text));) {
        int32_t trait = names_find(ATTRIBUTE_NAMES, word);
        bool paper = strcasecmp(word, "on") == 0;
        Colour *colour = paper ? &style->paper : &style->ink;
        if (trait != NONE)
            style->attributes |= (uint8_t)(1 << trait);
        else if (*colour != NONE)
            return refuse(parser, "a style has one colour, and one more after 'on'");
        else if (!read_colour(parser, paper ? next_word(&text) : word, depth, colour))
            return false;
    }
    return true;
}

/* A short list starts over, as often as it takes. */
static bool read_styles(ValueParser *parser, char *list, ColourDepth depth, Style *styles,
                        int32_t count)
{
    int32_t given = 0;
    for (char *item; (item = strsep(&list, ",")); given++) {
        if (given == count)
            return refuse(parser, "this takes at most %d style%s", count, plural(count));
        if (!read_style(parser, trim(item), depth, &styles[given]))
            return false;
    }
    for (int32_t i = given; i < count; i++)
        styles[i] = styles[i - given];
    return true;
}

/* Whether a colour could come next: at the start of a style, or after a trait or "on". */
static bool awaits_colour(const char *value)
{
    const char *word = value + strlen(value);
    while (word > value && !strchr(" \t,|", word[-1]))
        word--;
    return !*word || strcasecmp(word, "on") == 0 ||
           (word == value && names_find(ATTRIBUTE_NAMES, word) != NONE);
}

/* What to write instead, if the entry's comment reads as more of its styles; otherwise NULL. */
static const char *cut_style_advice(const IniEntry *entry)
{
    if (!entry->comment)
        return NULL;
    size_t digits = strspn(entry->comment + 1, "0123456789abcdefABCDEF");
    if (*entry->comment == '#' && digits >= 3 && digits % 3 == 0 && awaits_colour(entry->value))
        return "a colour comes first or after 'on', and is " COLOUR_LIST;
    Line words = comment_words(entry);
    words.text[strcspn(words.text, ",|")] = '\0';
    Style style;
    if (entry->abuts_comment && *words.text &&
        read_style(&(ValueParser){0}, trim(words.text), DEPTH_256, &style))
        return "separate styles with commas and their words with spaces, or put a space before "
               "the ';' of a comment";
    return NULL;
}

/* What is before a '|' serves for eight colours too, if it uses no others and nothing follows. */
static bool read_depths(ValueParser *parser, const char *text, Theme *theme, LookRange slots)
{
    char value[MAX_LINE_BYTES + 1], *basic = NULL;
    for (ColourDepth depth = DEPTH_DIRECT; depth <= DEPTH_256; depth++) {
        text_copy(value, sizeof value, text);
        basic = spell_plainly(value);
        if (!read_styles(parser, strsep(&basic, "|"), depth, &theme->styles[depth][slots.first],
                         slots.count))
            return false;
    }
    const Style *rich = &theme->styles[DEPTH_256][slots.first];
    Style *plain = &theme->styles[DEPTH_8][slots.first];
    for (int32_t i = 0; i < slots.count && !basic; i++)
        if (most(rich[i].ink, rich[i].paper) < BASIC_COLOURS)
            plain[i] = rich[i];
    return !basic || read_styles(parser, basic, DEPTH_8, plain, slots.count);
}

static void read_look(void *preset, const IniSection *section, const IniEntry *entry,
                      ErrorReport *report)
{
    Theme *theme = preset;
    Suggestion suggestion = {.word = entry->key};
    LookRange slots = look_range_named(entry->key, &suggestion);
    if (slots.count == 0) {
        report_unknown_key(section, entry, &suggestion, report);
        return;
    }
    const char *advice = cut_style_advice(entry);
    if (advice) {
        report_error(report, entry->origin, "%s: %s", entry->key,
                     cut_value_line(entry, advice).text);
        return;
    }
    ValueParser parser = {0};
    if (!read_depths(&parser, entry->value, theme, slots))
        report_error(report, entry->origin, "%s: %s", entry->key, parser.complaint.text);
    /* Flat grounds are the other way to colour a map. */
    for (ColourDepth depth = 0; depth < DEPTH_COUNT && slots.first == LOOK_GROUND; depth++)
        theme->styles[depth][LOOK_LAND].ink = NONE;
}

int32_t themes_read(ThemeList *themes, const IniDocument *document, ErrorReport *report)
{
    Theme blank = {0};
    for (int32_t depth = 0; depth < DEPTH_COUNT; depth++)
        for (int32_t look = 0; look < LOOK_COUNT; look++)
            blank.styles[depth][look] = (Style){NONE, NONE, 0};
    const PresetKind kind = {"theme", sizeof(Theme), &blank, read_look};
    int32_t chosen = presets_read(&kind, themes, document, report);

    const Theme *monochrome = &blank;
    EACH (const Theme, theme, *themes)
        if (strcmp(theme->id, "monochrome") == 0)
            monochrome = theme;
    EACH (Theme, theme, *themes)
        for (int32_t look = 0; look < LOOK_COUNT; look++)
            theme->styles[DEPTH_NONE][look].attributes =
                monochrome->styles[DEPTH_256][look].attributes;
    return chosen;
}

static bool is_basic(Colour colour)
{
    return colour != NONE && colour < BASIC_COLOURS;
}

bool themes_use_basic_colours(const ThemeList *themes)
{
    EACH (const Theme, theme, *themes)
        for (int32_t look = 0; look < LOOK_COUNT; look++) {
            Style style = theme->styles[DEPTH_DIRECT][look];
            if (is_basic(style.ink) || is_basic(style.paper))
                return true;
        }
    return false;
}

Style theme_style(const Theme *theme, ColourDepth depth, Look look, Look wash)
{
    const Style *styles = theme->styles[depth];
    Style style = look == LOOK_PLAIN ? (Style){NONE, NONE, styles[look].attributes} : styles[look];
    Style under = styles[wash];
    if (wash != LOOK_PLAIN) {
        /* A wash with an ink of its own keeps every text on it legible, which bold black is not. */
        if (under.ink != NONE && style.paper == NONE)
            style =
                (Style){under.ink, NONE, under.ink == 0 ? 0 : style.attributes & ATTRIBUTE_BOLD};
        if (under.attributes & ATTRIBUTE_REVERSE)
            style.attributes &= (uint8_t)~ATTRIBUTE_DIM;
        style.attributes ^= under.attributes & ATTRIBUTE_REVERSE;
        style.attributes |= under.attributes & (uint8_t)~ATTRIBUTE_REVERSE;
    }
    if (style.ink == NONE)
        style.ink = styles[LOOK_PLAIN].ink;
    if (style.paper == NONE)
        style.paper = under.paper != NONE ? under.paper : styles[LOOK_PLAIN].paper;
    return style;
}
