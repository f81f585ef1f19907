#include "ui/watch/veil.h"

#include "ui/sight.h"

#include <ctype.h>
#include <string.h>

size_t name_at(const char *text, const char *name)
{
    size_t length = strlen(name);
    return strncmp(text, name, length) == 0 && !isalnum((uint8_t)text[length]) ? length : 0;
}

/* The length of the longest name of a realm or a city that `text` starts with, or 0. */
static size_t longest_name(const World *world, CivId viewer, const char *text, bool *known)
{
    size_t open = 0, hidden = 0;
    EACH (const Civ, civ, world->civs)
        open = name_at(text, civ->name) > open ? strlen(civ->name) : open;
    EACH (const City, city, world->cities) {
        size_t *longest = shown_city(world, viewer, city->hex) ? &open : &hidden;
        *longest = name_at(text, city->name) > *longest ? strlen(city->name) : *longest;
    }
    *known = open >= hidden;
    return *known ? open : hidden;
}

static bool ends_with(const Text *text, const char *ending)
{
    size_t length = strlen(ending);
    return (size_t)text->length >= length &&
           strcmp(text->bytes + text->length - length, ending) == 0;
}

/* In place of a name. "Vale's capital Alder" needs none, and becomes "Vale's capital". */
static void add_stand_in(Text *text)
{
    static const char *const LEADS[][2] = {
        {"capital ", " "}, {"city ", " "}, {"city of ", " of "}, {"city, ", ", "}};
    for (int32_t i = 0; i < COUNT_OF(LEADS); i++)
        if (ends_with(text, LEADS[i][0])) {
            text->length -= (int32_t)strlen(LEADS[i][1]);
            text->bytes[text->length] = '\0';
            return;
        }
    text_add(text, "%s unseen city", text->length == 0 || ends_with(text, ". ") ? "An" : "an");
}

Line veiled_line(const World *world, CivId viewer, const char *text)
{
    if (viewer == NONE)
        return line_of("%s", text);
    Text veiled = {0};
    while (*text) {
        bool known;
        size_t length = longest_name(world, viewer, text, &known);
        if (known)
            text_add(&veiled, "%.*s", (int)length, text);
        else
            add_stand_in(&veiled);
        text += length;
        length = strcspn(text, " ");
        length += strspn(text + length, " ");
        text_add(&veiled, "%.*s", (int)length, text);
        text += length;
    }
    Line line = line_of("%s", text_string(&veiled));
    text_free(&veiled);
    return line;
}

Line remark_line(const World *world, CivId viewer, const Remark *remark)
{
    bool outsider = viewer != NONE && (remark->outsiders & civ_bit(viewer));
    const Line *line = outsider ? &remark->gist : &remark->line;
    return remark->quoted ? *line : veiled_line(world, viewer, line->text);
}

Hex remark_scene(const World *world, CivId viewer, const Remark *remark)
{
    return remark->hex != NONE && shown_tile(world, viewer, remark->hex) ? remark->hex : NONE;
}
