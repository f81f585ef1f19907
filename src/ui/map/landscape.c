#include "ui/map/landscape.h"

#include "ui/map/ground_colours.h"
#include "ui/map/landscape_internal.h"

#include <math.h>

/* The three patches round a cell, the nearest first, and the share of each in it. */
typedef struct {
    const Patch *patch[3];
    float share[3];
    Point at; /* in the whole drawn map */
} Sample;

#define BLEND(sample, member)                                                                      \
    ((sample)->patch[0]->member * (sample)->share[0] +                                             \
     (sample)->patch[1]->member * (sample)->share[1] +                                             \
     (sample)->patch[2]->member * (sample)->share[2])

/* Unlike fminf() and fmaxf(), these need no call. */
static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

/* From -1 to 1, and always the same for a point. */
static float noise(int32_t x, int32_t y)
{
    return (float)(scatter((Point){x, y}) & 255) / 127.5F - 1;
}

/* The same, but changing smoothly over about `size` columns. */
static float smooth_noise(Point at, int32_t size)
{
    enum { FAR_CORNER = 1 << 12 }; /* keeps the division from rounding toward 0 */
    int32_t x = at.x + at.y + FAR_CORNER, y = 2 * at.y + FAR_CORNER;
    float across = (float)(x % size) / (float)size, down = (float)(y % size) / (float)size;
    x /= size;
    y /= size;
    return (noise(x, y) * (1 - across) + noise(x + 1, y) * across) * (1 - down) +
           (noise(x, y + 1) * (1 - across) + noise(x + 1, y + 1) * across) * down;
}

static Patch *patch_at(const Landscape *land, Point hex)
{
    Rect hexes = land->setting.hexes;
    return rect_holds(hexes, hex)
               ? &land->patches[(hex.y - hexes.y) * hexes.width + hex.x - hexes.x]
               : NULL;
}

/* Water takes some colour from the water round it, so that shallows shelve into deeps, and a realm
 * is tinted most along its border. */
static void heed_neighbours(const MapPainter *painter, Patch *patch, Hex hex)
{
    const World *world = painter->world;
    EACH_NEIGHBOUR (next, world->grid, hex) {
        const Tile *tile = shown_tile(world, painter->scene->viewer, next);
        if (tile && tile->owner != patch->owner)
            patch->tint = 0.34F;
        if (tile && patch->land == 0 && terrain_at(world, next)->water &&
            tile->terrain != tile_at(world, hex)->terrain)
            patch->colour = rgb_mix(
                patch->colour, colour_rgb(terrain_ground(painter->canvas, terrain_at(world, next))),
                0.12F);
    }
}

static Patch patch_of(const MapPainter *painter, Point at)
{
    const World *world = painter->world;
    CivId viewer = painter->scene->viewer;
    Hex hex = hex_at(world->grid, at);
    if (hex == NONE || !shown_tile(world, viewer, hex))
        return (Patch){.owner = NONE};
    const TerrainRule *terrain = terrain_at(world, hex);
    bool peak = terrain->impassable && !terrain->water, hill = terrain->elevation > 0;
    float luck = noise(at.x, at.y);
    Patch patch = {
        .colour = rgb_scale(colour_rgb(terrain_ground(painter->canvas, terrain)), 1 + 0.04F * luck),
        .known = 1,
        .seen = viewer_sees(world, viewer, hex),
        .land = !terrain->water,
        .height = peak                  ? 0.5F
                  : hill                ? 0.25F
                  : terrain->height > 0 ? 0.1F
                                        : 0,
        .summit = hill ? 0.2F + 0.08F * luck : 0,
        .grain = terrain->water || !viewer_sees(world, viewer, hex) ? 0
                 : terrain->height > 0                              ? 0.09F
                                                                    : 0.035F,
        .owner = tile_at(world, hex)->owner,
        .tint = 0.2F};
    if (painter->canvas->depth == DEPTH_256)
        patch.flat = hex_ground(painter->canvas, world, viewer, hex);
    heed_neighbours(painter, &patch, hex);
    return patch;
}

/* The background of a look is the colour of the light. A faint one is lost in 256 colours. */
static void shine(const MapPainter *painter, const Landscape *land, Hex hex, Look look, float share)
{
    Patch *patch = patch_at(land, hex_point(painter->world->grid, hex));
    Colour colour = painter_styles(painter)[look].paper;
    if (!patch || colour == NONE)
        return;
    float total = patch->glow_share + share * (1 - patch->glow_share);
    patch->glow = rgb_mix(patch->glow, colour_rgb(colour), share / total);
    patch->glow_share = total;
    if (share > 0.3F)
        patch->flat = colour;
}

/* A city's lamps turn red as more enemies gather. */
static void light_hex(const MapPainter *painter, const Landscape *land, Hex hex)
{
    const World *world = painter->world;
    const City *city = viewer_sees(world, painter->scene->viewer, hex) ? city_at(world, hex) : NULL;
    if (city) {
        int32_t besiegers = least(besiegers_shown(painter, city), 40);
        EACH_WITHIN (near, world->grid, hex, 1)
            shine(painter, land, near, besiegers ? LOOK_DANGER : LOOK_LAMP,
                  besiegers     ? 0.15F + (float)besiegers / 120
                  : near == hex ? 0.25F
                                : 0.04F);
    }
    if (tile_at(world, hex)->pillaged || tile_at(world, hex)->site == SITE_CAMP)
        shine(painter, land, hex, LOOK_DANGER, 0.22F);
    if (is_on_front(painter, hex))
        shine(painter, land, hex, LOOK_DANGER, 0.45F);
    if (heat_of(painter, hex) > 0)
        shine(painter, land, hex, heat_look(painter, hex), 0.8F);
}

/* Reach is sunlit rather than washed, so that its ground keeps its colour. */
static void light_mark(const MapPainter *painter, const Landscape *land, const HexHighlight *mark)
{
    Patch *patch = patch_at(land, hex_point(painter->world->grid, mark->hex));
    if (patch && mark->outline == LOOK_REACH && mark->wash == LOOK_PLAIN)
        patch->colour = rgb_scale(patch->colour, 1 + 26 / (rgb_lightness(patch->colour) + 1));
    else if (mark->wash != LOOK_PLAIN)
        shine(painter, land, mark->hex, mark->wash,
              mark->strength              ? (float)mark->strength / 100
              : mark->wash == LOOK_WITHIN ? 0.31F
                                          : 0.7F);
}

static void shine_lights(const MapPainter *painter, const Landscape *land)
{
    const MapScene *scene = painter->scene;
    const World *world = painter->world;
    Rect hexes = land->setting.hexes;
    for (int32_t i = 0; i < hexes.width * hexes.height; i++)
        if (land->patches[i].known > 0)
            light_hex(
                painter, land,
                hex_at(world->grid, (Point){hexes.x + i % hexes.width, hexes.y + i / hexes.width}));
    if (scene->marks)
        EACH (const HexHighlight, mark, *scene->marks)
            light_mark(painter, land, mark);
    if (scene->cursor != NONE)
        shine(painter, land, scene->cursor, LOOK_FLASH, 0.3F);
}

static void order_pair(Sample *sample, int32_t first)
{
    const Patch *patch = sample->patch[first];
    float share = sample->share[first];
    if (share >= sample->share[first + 1])
        return;
    sample->patch[first] = sample->patch[first + 1];
    sample->share[first] = sample->share[first + 1];
    sample->patch[first + 1] = patch;
    sample->share[first + 1] = share;
}

/* The middles of the hexes make a mesh of triangles, and a cell lies in one of them. */
static Sample sample_at(const Landscape *land, int32_t x, int32_t y)
{
    Point pitch = land->setting.pitch,
          at = {x - land->setting.origin.x, y - land->setting.origin.y};
    float down = (float)at.y / (float)pitch.y;
    float along = ((float)at.x - (pitch.y == 1 ? 0.5F : 0)) / (float)pitch.x - down / 2;
    int32_t row = (int32_t)floorf(down), q = (int32_t)floorf(along);
    down -= (float)row;
    along -= (float)q;
    const Patch *upper = patch_at(land, (Point){q + (row - (row & 1)) / 2, row});
    const Patch *lower = upper + land->setting.hexes.width + (row & 1);
    Sample sample = {{upper, upper + 1, lower}, {1 - along - down, along, down}, at};
    if (along + down > 1)
        sample =
            (Sample){{upper + 1, lower, lower + 1}, {1 - down, 1 - along, along + down - 1}, at};
    order_pair(&sample, 0);
    order_pair(&sample, 1);
    order_pair(&sample, 0);
    return sample;
}

static float height_of(const Sample *sample)
{
    return BLEND(sample, height) + sample->patch[0]->summit * (sample->share[0] - sample->share[1]);
}

/* Of the known patches that are land, or else of those that are water. The nearest counts for far
 * more than its share, so that a hex keeps its own colour up to its edge. */
static Rgb colour_among(const Sample *sample, float land)
{
    Rgb colour = {0};
    float total = 0;
    for (int32_t i = 0; i < 3; i++) {
        float share = sample->share[i], weight = land > 0 ? share * share : share;
        if (sample->patch[i]->land != land || sample->patch[i]->known * weight <= 0)
            continue;
        total += weight;
        colour = rgb_mix(colour, sample->patch[i]->colour, weight / total);
    }
    return colour;
}

/* `slope` is how much the cell faces the sun, which is in the north-west. */
static Rgb terrain_colour(const Setting *setting, const Sample *sample, float height, float slope)
{
    float dry = BLEND(sample, land) / BLEND(sample, known);
    float grain = sample->patch[0]->grain > 0 ? noise(sample->at.x, sample->at.y) : 0;
    if (setting->zoom == ZOOM_CLOSE && dry > 0 && dry < 1)
        dry += 0.12F * smooth_noise(sample->at, 3);
    if (dry < 0.45F)
        return rgb_mix(colour_among(sample, 0), setting->surf, greater(dry, 0) * 1.25F);
    Rgb colour = colour_among(sample, 1);
    if (dry < 0.66F)
        return rgb_mix(colour, setting->shore, 0.62F - 1.6F * lesser(height, 0.3F));
    return rgb_scale(colour,
                     1 + greater(-0.45F, lesser(slope, 0.35F)) + grain * sample->patch[0]->grain);
}

/* The owner of the nearest patch that has one, and its share in the cell. */
static CivId owner_of(const Sample *sample, float *share)
{
    CivId owner = NONE;
    *share = 0;
    for (int32_t i = 0; i < 3; i++) {
        owner = owner == NONE ? sample->patch[i]->owner : owner;
        *share += sample->patch[i]->owner == owner ? sample->share[i] : 0;
    }
    return *share > 0.4F ? owner : NONE;
}

static Rgb with_realm(const Setting *setting, const Sample *sample, Rgb colour)
{
    float share;
    CivId owner = owner_of(sample, &share);
    if (owner == NONE)
        return colour;
    bool overview = setting->zoom == ZOOM_OVERVIEW;
    float tint = BLEND(sample, tint) * (overview ? 2.2F : 1);
    if (share < 0.6F)
        return setting->realms[owner].border;
    return rgb_mix(colour, setting->realms[owner].tint, lesser(1, tint + 0.7F * (1 - share)));
}

/* Banks of cloud, whose great folds are lit from the north-west as the land is. */
static Rgb cloud_colour(const Setting *setting, Point at)
{
    enum { SHADES = 9 };
    float fold = smooth_noise(at, 24);
    float light = 0.42F + 0.32F * fold + 0.2F * smooth_noise(at, 10) +
                  0.8F * (fold - smooth_noise(offset(at, -2, -1), 24));
    return rgb_mix(setting->unknown, setting->cloud,
                   (float)(int32_t)(light > 0 ? light * SHADES : 0) / SHADES);
}

static Rgb direct_ground(const Setting *setting, const Sample *sample, float height, float slope,
                         Rgb cloud)
{
    float known = BLEND(sample, known);
    Rgb colour = cloud;
    if (known > 0) {
        Rgb ground =
            drained(terrain_colour(setting, sample, height, slope), setting->unknown,
                    (1 - BLEND(sample, seen) / known) * (0.55F + 0.45F * BLEND(sample, land)));
        colour = rgb_mix(colour, with_realm(setting, sample, ground), known < 0.7F ? known : 1);
    }
    for (int32_t i = 0; i < 3; i++)
        if (sample->patch[i]->glow_share > 0)
            colour = rgb_mix(colour, sample->patch[i]->glow,
                             sample->patch[i]->glow_share * sample->share[i]);
    return colour;
}

/* Nothing can be mixed, so a cell has the colour of one thing. */
static Colour palette_ground(const Setting *setting, const Sample *sample)
{
    const Patch *patch = sample->patch[0];
    float share;
    CivId owner = owner_of(sample, &share);
    if (owner != NONE && share < (setting->zoom == ZOOM_OVERVIEW ? 0.9F : 0.6F))
        return setting->realms[owner].flat;
    if (!patch->flat)
        return setting->flat_unknown;
    float dry = patch->known > 0 ? BLEND(sample, land) / BLEND(sample, known) : 0;
    if (patch->glow_share > 0.3F)
        return patch->flat;
    if (dry > 0.45F && dry < 0.6F && patch->seen > 0)
        return setting->flat_shore;
    return patch->flat;
}

/* A row's samples repeat from one hex to the next, each with the patches one to the east. */
static void sample_row(const Landscape *land, int32_t y, Sample *samples, int32_t count)
{
    int32_t pitch = land->setting.pitch.x, left = land->setting.area.x - 1;
    for (int32_t x = 0; x < count; x++) {
        samples[x] = x < pitch ? sample_at(land, left + x, y) : samples[x - pitch];
        if (x < pitch)
            continue;
        samples[x].at.x += pitch;
        for (int32_t i = 0; i < 3; i++)
            samples[x].patch[i]++;
    }
}

/* Each array reaches one cell past each end of a row. */
typedef struct {
    int32_t y; /* of the row that was last surveyed */
    Sample *samples;
    float *heights, *above;
} RowSurvey;

static void survey_row(const Landscape *land, int32_t y, RowSurvey *row)
{
    int32_t count = land->setting.area.width + 2;
    float *spare = row->above;
    row->above = row->heights;
    row->heights = spare;
    row->y = y;
    sample_row(land, y, row->samples, count);
    for (int32_t x = 0; x < count && land->setting.depth == DEPTH_DIRECT; x++)
        row->heights[x] = height_of(&row->samples[x]);
}

/* Neighbouring cells that are given one colour, the middle of all theirs. A run costs far less to
 * send than its cells would. */
typedef struct {
    int32_t first;
    Rgb low, high;
} Run;

static Run run_with(Run run, Rgb colour)
{
    return (Run){run.first,
                 {lesser(run.low.red, colour.red), lesser(run.low.green, colour.green),
                  lesser(run.low.blue, colour.blue)},
                 {greater(run.high.red, colour.red), greater(run.high.green, colour.green),
                  greater(run.high.blue, colour.blue)}};
}

/* Colours met before cost far less to send, so each part is cut to a multiple of 4. */
static void fill_run(const Run *run, int32_t end, Colour *colours)
{
    enum { COARSE = 0x1fcfcfc };
    Colour colour = colour_of(rgb_mix(run->low, run->high, 0.5F)) & COARSE;
    for (int32_t x = run->first; x < end; x++)
        colours[x] = colour;
}

/* Cloud is two cells to a shade, which halves its cost. */
static void colour_directly(const Setting *setting, const RowSurvey *row, Colour *colours)
{
    /* How much the cells of a run may differ. Cloud's own shades are closer than the land's. */
    static const float ALIKE = 800, ALIKE_IN_CLOUD = 200;
    float steepness = 0.19F * (float)setting->pitch.x;
    Rgb cloud = {0};
    Run run = {0};
    int32_t clouded = INT32_MIN;
    for (int32_t x = 0; x < setting->area.width; x++) {
        const Sample *sample = &row->samples[x + 1];
        const float *height = &row->heights[x + 1];
        float slope = steepness * (height[1] - height[-1] + 0.3F * (*height - row->above[x + 1]));
        bool in_cloud = BLEND(sample, known) < 0.7F;
        if (in_cloud && clouded != (sample->at.x & ~1)) {
            clouded = sample->at.x & ~1;
            cloud = cloud_colour(setting, (Point){clouded, sample->at.y});
        }
        Rgb ground = direct_ground(setting, sample, *height, slope, cloud);
        Run longer = run_with(run, ground);
        if (x > 0 &&
            rgb_difference(longer.low, longer.high) <= (in_cloud ? ALIKE_IN_CLOUD : ALIKE)) {
            run = longer;
        } else {
            fill_run(&run, x, colours);
            run = (Run){x, ground, ground};
        }
    }
    fill_run(&run, setting->area.width, colours);
}

static void colour_row(const Landscape *land, int32_t y, RowSurvey *row, Colour *colours)
{
    const Setting *setting = &land->setting;
    if (row->y != y - 1)
        survey_row(land, y - 1, row);
    survey_row(land, y, row);
    if (setting->depth == DEPTH_DIRECT)
        colour_directly(setting, row, colours);
    else
        for (int32_t x = 0; x < setting->area.width; x++)
            colours[x] = palette_ground(setting, &row->samples[x + 1]);
}

static RealmPaint realm_paint(const Style *styles, const World *world, CivId civ)
{
    Rgb tint = realm_shade(styles, world, civ);
    bool light = rgb_lightness(colour_rgb(styles[LOOK_UNKNOWN].paper)) > 128;
    return (RealmPaint){tint, rgb_mix(tint, colour_rgb(realm_colour(styles, world, civ)), 0.14F),
                        light ? colour_in_palette(colour_of(tint))
                              : styles[city_look(world, civ)].paper};
}

static Setting setting_of(const MapPainter *painter)
{
    enum { MARGIN = 3 };
    const World *world = painter->world;
    const Style *styles = painter_styles(painter);
    Point origin = camera_cell(painter->camera, world->grid, 0), pitch = painter->shape->pitch;
    Rect area = painter->camera->area;
    Setting setting = {
        .area = area,
        .hexes = {(area.x - origin.x) / pitch.x - MARGIN, (area.y - origin.y) / pitch.y - MARGIN,
                  area.width / pitch.x + 2 * MARGIN + 2, area.height / pitch.y + 2 * MARGIN + 1},
        .origin = origin,
        .pitch = pitch,
        .zoom = painter->camera->zoom,
        .depth = painter->canvas->depth,
        .unknown = colour_rgb(styles[LOOK_UNKNOWN].paper),
        .cloud = colour_rgb(styles[LOOK_UNKNOWN].ink),
        .shore = colour_rgb(styles[LOOK_SHORE].ink),
        .surf = colour_rgb(styles[LOOK_SURF].ink),
        .flat_unknown = styles[LOOK_UNKNOWN].paper,
        .flat_shore = styles[LOOK_SHORE].ink};
    for (CivId civ = 0; civ < world->civs.count; civ++)
        setting.realms[civ] = realm_paint(styles, world, civ);
    return setting;
}

/* The caller frees its patches. */
static Landscape landscape_of(const MapPainter *painter)
{
    Landscape land = {setting_of(painter), NULL};
    Rect hexes = land.setting.hexes;
    Patch *patch = land.patches = NEW(Patch, hexes.width * hexes.height);
    for (int32_t y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int32_t x = hexes.x; x < hexes.x + hexes.width; x++)
            *patch++ = patch_of(painter, (Point){x, y});
    shine_lights(painter, &land);
    return land;
}

static void update_ground(const Landscape *land, PaintedGround *ground)
{
    Rect area = land->setting.area;
    RowSurvey row = {INT32_MIN, NEW(Sample, area.width + 2), NEW(float, area.width + 2),
                     NEW(float, area.width + 2)};
    for (int32_t y = 0; y < area.height; y++)
        if (!landscape_row_is_current(land, ground, area.y + y))
            colour_row(land, area.y + y, &row, &ground->colours.items[y * area.width]);
    free(row.samples);
    free(row.heights);
    free(row.above);
    landscape_keep_sources(land, ground);
}

void paint_landscape(const MapPainter *painter)
{
    Rect area = painter->camera->area;
    if (area.width <= 0 || area.height <= 0)
        return;
    Landscape land = landscape_of(painter);
    PaintedGround *ground = landscape_recall_ground(painter->canvas, &land.setting);
    update_ground(&land, ground);
    canvas_paint_ground(painter->canvas, area, ground->colours.items);
    free(land.patches);
}
