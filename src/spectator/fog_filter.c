#include "spectator/fog_filter.h"

#include "view/known.h"

#include <ctype.h>
#include <string.h>

static size_t match_length(const char *text, const char *name)
{
    size_t length = 0;
    while (name[length] && name[length] == text[length])
        length++;
    return name[length] || isalnum((uint8_t)text[length]) ? 0 : length;
}

NameMatch match_name_at(const World *world, CivId viewer, const char *text)
{
    NameMatch best = {.owner = NONE};
    EACH (const Civ, civ, world->civs)
        if (match_length(text, civ->name) > best.length)
            best = (NameMatch){strlen(civ->name), false, id_of_civ(world, civ)};
    EACH_CITY (city, world) {
        if (*city->name != *text)
            continue;
        size_t length = match_length(text, city->name);
        if (length < best.length + !best.hidden)
            continue;
        if (viewer == NONE)
            best = (NameMatch){length, false, city->civ};
        else if (civ_knows_site(world, viewer, city->hex, SITE_CITY))
            best = (NameMatch){length, false, known_tile(world, viewer, city->hex)->owner};
        else
            best = (NameMatch){length, true, NONE};
    }
    return best;
}

size_t word_length(const char *text)
{
    size_t length = strcspn(text, " ");
    return length + strspn(text + length, " ");
}

static bool ends_with(const Text *text, const char *ending)
{
    size_t length = strlen(ending);
    return (size_t)text->length >= length &&
           strcmp(text->bytes + text->length - length, ending) == 0;
}

/* In place of a name. "Vale's capital Alder" needs none, and becomes "Vale's capital". */
static void add_name_placeholder(Text *text)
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

Line without_unseen_names(const World *world, CivId viewer, const char *text)
{
    if (viewer == NONE)
        return line_of("%s", text);
    Text veiled = {0};
    while (*text) {
        NameMatch name = match_name_at(world, viewer, text);
        if (name.hidden) {
            add_name_placeholder(&veiled);
            text += name.length;
            name.length = 0;
        }
        size_t length = name.length + word_length(text + name.length);
        text_add_bytes(&veiled, text, length);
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
    return remark->quoted ? *line : without_unseen_names(world, viewer, line->text);
}

Hex remark_hex(const World *world, CivId viewer, const Remark *remark)
{
    return remark->hex != NONE && shown_tile(world, viewer, remark->hex) ? remark->hex : NONE;
}
