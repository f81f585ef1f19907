#include "ui/map/symbols.h"

#include <ctype.h>
#include <string.h>

MapSymbol map_symbol_of(Look look, const char *format, ...)
{
    MapSymbol stamp = {.look = look};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stamp.text, sizeof stamp.text, format, arguments);
    va_end(arguments);
    return stamp;
}

/* Centres a glyph of the rules in three columns. It is quick, since most hexes are one. */
static MapSymbol glyph_symbol(Look look, const char *glyph)
{
    MapSymbol stamp = {"   ", look, LOOK_PLAIN};
    size_t length = strnlen(glyph, 3);
    memcpy(stamp.text + (length == 1), glyph, length);
    return stamp;
}

/* In a civilization's colours, and marked as friend or rival to the viewer. */
static MapSymbol symbol_for_side(MapSymbol stamp, const World *world, CivId viewer, CivId civ)
{
    stamp.look = badge_look(world, civ);
    if (civ != barbarians_of(world))
        stamp.wash = viewer == NONE || are_allies(world, viewer, civ) ? LOOK_FRIEND : LOOK_RIVAL;
    return stamp;
}

char realm_letter(const World *world, CivId civ)
{
    char taken[MAX_CIVS + 1] = "";
    for (CivId id = 0; id <= civ; id++) {
        Line choices = line_of("%sABCDEFGHIJKLMNOPQRSTUVWXYZ", civ_of(world, id)->name);
        for (const char *next = choices.text; !taken[id]; next++) {
            int letter = *next >= 'a' && *next <= 'z' ? *next - 'a' + 'A' : *next;
            if (letter >= 'A' && letter <= 'Z' && !strchr(taken, letter))
                taken[id] = (char)letter;
        }
    }
    return taken[civ];
}

MapSymbol piece_symbol(const World *world, CivId viewer, const EventActor *piece, int32_t columns)
{
    Symbol symbol = unit_symbol(&world->rules->units.items[piece->unit]);
    for (char *letter = symbol.text; *letter && piece->civ == barbarians_of(world); letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (piece->tag.chieftain)
        symbol = (Symbol){{'@', symbol.text[0]}};
    MapSymbol stamp = map_symbol_of(LOOK_PLAIN, "%-2s", symbol.text);
    if (columns > 2 && piece->soldiers == 0)
        stamp = glyph_symbol(LOOK_PLAIN, symbol.text);
    else if (columns > 2)
        stamp = map_symbol_of(LOOK_PLAIN, piece->soldiers > 9 && columns == 3 ? "%.1s%d" : "%-2s%d",
                              symbol.text, piece->soldiers);
    stamp = symbol_for_side(stamp, world, viewer, piece->civ);
    if (piece->soldiers == 0)
        stamp.look = civ_look(world, piece->civ);
    return stamp;
}

const MapSignEntry MAP_SIGNS[MAP_SIGN_COUNT] = {
    [MAP_SIGN_SIEGE] = {{"!9", LOOK_ALARM}, "foes at city", "9 foes at this city"},
    [MAP_SIGN_FRONT] = {{"x", LOOK_DANGER}, "front", "The front"},
    [MAP_SIGN_PASS] = {{")(", LOOK_PATH, LOOK_PLATE}, "pass", "A mountain pass"},
    [MAP_SIGN_CHAIN] = {{"oo>", LOOK_IRON}, "gear to barracks", "Gear to a barracks"},
    [MAP_SIGN_ROUTE] = {{"-->", LOOK_CIV + 1}, "route", "A wave's likely way"},
    [MAP_SIGN_STRIKE] = {{"!", LOOK_CAMP}, "it can strike", "That enemy's reach"},
    [MAP_SIGN_IRON] = {{"BOW", LOOK_IRON_PLATE}, "iron", "Capitals: iron gear"},
    [MAP_SIGN_TRENCH] = {{"\\_/", LOOK_STRONG}, "dug in", "Dug in"},
    [MAP_SIGN_WOUND] = {{"+", LOOK_ALARM}, "wounded", "Badly wounded"},
};

const char *unit_ascii_name(const UnitRule *unit)
{
    for (const char *letter = unit->about.name; *letter; letter++)
        if ((uint8_t)*letter > '~')
            return unit->about.id;
    return unit->about.name;
}

MapSymbol group_word(const World *world, CivId viewer, const EventActor *group)
{
    const UnitRule *unit = &world->rules->units.items[group->unit];
    const TypeRule *type = &world->rules->types.items[unit->type];
    const char *word = unit->role == ROLE_SCOUT ? unit_ascii_name(unit)
                       : *type->symbol          ? type->symbol
                                                : unit_ascii_name(unit);
    MapSymbol stamp = map_symbol_of(LOOK_PLAIN, group->tag.chieftain ? "@%-2.2s" : "%-3.3s", word);
    for (char *letter = stamp.text; *letter; letter++)
        if (group->civ == barbarians_of(world))
            *letter = (char)tolower((unsigned char)*letter);
        else if (unit->gear == GEAR_IRON)
            *letter = (char)toupper((unsigned char)*letter);
    return symbol_for_side(stamp, world, viewer, group->civ);
}

MapSymbol city_symbol(const World *world, CivId viewer, const Tile *tile)
{
    MapSymbol stamp = map_symbol_of(LOOK_PLAIN, "[%d]", tile->city_size);
    if (tile->owner == NONE)
        return stamp;
    stamp = symbol_for_side(stamp, world, viewer, tile->owner);
    stamp.look = city_look(world, tile->owner);
    return stamp;
}

MapSymbol terrain_symbol(const Rules *rules, TerrainId terrain)
{
    const TerrainRule *rule = &rules->terrains.items[terrain];
    return glyph_symbol(tint_look(rule->colour), rule->glyph);
}

MapSymbol feature_symbol(const Rules *rules, const Tile *tile)
{
    if (tile->site == SITE_TOWER)
        return glyph_symbol(LOOK_STRONG, "]T[");
    if (tile->site == SITE_CAMP || tile->site == SITE_RUIN)
        return tile->site == SITE_CAMP ? glyph_symbol(LOOK_CAMP, tile->stronghold ? "|X|" : "/X\\")
                                       : glyph_symbol(LOOK_RUIN, "?");
    bool extractor = tile_has_extractor(rules, *tile);
    if (tile->resource != NONE && (extractor || tile->improvement == NONE)) {
        const ResourceRule *resource = &rules->resources.items[tile->resource];
        char first = terrain_symbol(rules, tile->terrain).text[0];
        if (extractor)
            first = tile->pillaged ? 'x' : '+';
        return map_symbol_of(tile->pillaged ? LOOK_BURNT : tint_look(resource->colour), "%c%-2s",
                             first, resource->symbol);
    }
    if (tile->improvement == NONE)
        return (MapSymbol){0};
    const ImprovementRule *improvement = &rules->improvements.items[tile->improvement];
    MapSymbol stamp = glyph_symbol(tint_look(improvement->colour), improvement->glyph);
    if (tile->pillaged) {
        stamp.text[0] = stamp.text[2] = 'x';
        stamp.look = LOOK_BURNT;
    }
    return stamp;
}

void pen_symbol(Pen *pen, MapSymbol stamp)
{
    Rect row = pen_row(pen);
    row.x += pen->x;
    row.width = least(row.width - pen->x, (int32_t)strlen(stamp.text));
    if (pen->canvas && stamp.wash != LOOK_PLAIN)
        canvas_set_background(pen->canvas, row, stamp.wash);
    pen_print(pen, stamp.look, "%s", stamp.text);
}

void pen_piece(Pen *pen, const World *world, CivId viewer, const EventActor *piece, bool counted)
{
    MapSymbol stamp = piece_symbol(world, viewer, piece,
                                   !counted              ? 2
                                   : piece->soldiers > 9 ? 4
                                                         : 3);
    if (piece->soldiers > 0 && canvas_is_painted(pen->canvas)) {
        stamp = group_word(world, viewer, piece);
        if (counted)
            snprintf(stamp.text + 3, sizeof stamp.text - 3, "%d", piece->soldiers);
    }
    pen_symbol(pen, stamp);
}
