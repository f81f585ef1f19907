/* Keeps painted ground in the canvas, so that only rows whose hexes have changed are worked out
 * again. */
#include "ui/map/landscape_internal.h"

#include <string.h>

static bool is_kept_for(const PaintedGround *ground, const Setting *setting)
{
    return ground->setting.length > 0 &&
           memcmp(ground->setting.bytes, (const char *)setting, sizeof *setting) == 0;
}

PaintedGround *landscape_recall_ground(Canvas *canvas, const Setting *setting)
{
    PaintedGround *grounds = canvas->grounds;
    int32_t found = 0;
    while (found + 1 < KEPT_GROUNDS && !is_kept_for(&grounds[found], setting))
        found++;
    PaintedGround ground = grounds[found];
    memmove(grounds + 1, grounds, (size_t)found * sizeof *grounds);
    if (!is_kept_for(&ground, setting)) {
        text_clear(&ground.sources);
        text_clear(&ground.setting);
        text_add_bytes(&ground.setting, setting, sizeof *setting);
        ARRAY_RESIZE(ground.colours, setting->area.width * setting->area.height);
    }
    grounds[0] = ground;
    return grounds;
}

/* The first of the two rows of patches between which a row of cells lies. */
static int32_t patch_row_above(const Setting *setting, int32_t y)
{
    return (y - setting->origin.y - setting->hexes.y * setting->pitch.y) / setting->pitch.y;
}

/* A cell's slope depends on the cell above it too. */
bool landscape_row_is_current(const Landscape *land, const PaintedGround *ground, int32_t y)
{
    const Setting *setting = &land->setting;
    size_t row_bytes = (size_t)setting->hexes.width * sizeof(Patch);
    size_t start = (size_t)patch_row_above(setting, y - 1) * row_bytes;
    size_t end = (size_t)(patch_row_above(setting, y) + 2) * row_bytes;
    return ground->sources.length > 0 &&
           memcmp(ground->sources.bytes + start, (const char *)land->patches + start,
                  end - start) == 0;
}

void landscape_keep_sources(const Landscape *land, PaintedGround *ground)
{
    Rect hexes = land->setting.hexes;
    text_clear(&ground->sources);
    text_add_bytes(&ground->sources, land->patches,
                   (size_t)hexes.width * (size_t)hexes.height * sizeof(Patch));
}
