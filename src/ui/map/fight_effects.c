#include "ui/map/fight_effects.h"

#include "ui/map/map_layers.h"

#include <math.h>

/* Distances are in columns, of which a row is two. `time` runs from 0 to 1. */
typedef struct {
    MapPainter painter;
    Point from, at;
    float size; /* of half a hex */
} Stage;

static bool burns(const Event *event)
{
    return event->kind == EVENT_PILLAGED || event->kind == EVENT_CITY_SACKED ||
           event->kind == EVENT_CITY_TAKEN || event->kind == EVENT_CAMP_CLEARED;
}

bool has_fight_effect(const Ui *ui, const Event *event)
{
    return !ui->still && canvas_is_painted(&ui->canvas) && event->at != NONE &&
           (event->kind == EVENT_COMBAT || burns(event));
}

static Point moved(Point at, float across, float down)
{
    return offset(at, (int32_t)lroundf(across), (int32_t)lroundf(down / 2));
}

/* On the ground, brightest at `ring` from the middle and fading over `width`. */
static void glow(const Stage *stage, Point middle, float ring, float width, Look look, float share)
{
    const MapPainter *painter = &stage->painter;
    Colour light = painter_styles(painter)[look].ink;
    int32_t reach = (int32_t)(ring + width);
    if (light == NONE || painter->canvas->depth != DEPTH_DIRECT)
        return;
    for (int32_t y = -reach / 2; y <= reach / 2; y++)
        for (int32_t x = -reach; x <= reach; x++) {
            const Cell *cell = map_cell(painter, offset(middle, x, y));
            float near = 1 - fabsf(hypotf((float)x, 2 * (float)y) - ring) / width;
            if (cell && near > 0)
                canvas_paint(
                    painter->canvas, middle.x + x, middle.y + y,
                    colour_of(rgb_mix(colour_rgb(cell->ground), colour_rgb(light), share * near)),
                    cell->ink);
        }
}

/* It keeps its colour against any glow, and passes behind pieces and names. */
static void spark(const Stage *stage, Point at, char glyph, Look look)
{
    const MapPainter *painter = &stage->painter;
    Colour ink = painter_styles(painter)[look].ink;
    if (is_free(painter, at) && ink != NONE)
        put_paint(painter, at, glyph, LOOK_STRONG, colour_rgb(map_cell(painter, at)->ground),
                  colour_rgb(ink));
}

static float chance(int32_t particle, int32_t what)
{
    return (float)(scatter((Point){particle + 1, what + 7}) & 255) / 255;
}

static void clash(const Stage *stage, Point at, float time)
{
    enum { SPARKS = 16 };
    glow(stage, at, 0, stage->size * (2.5F + 2 * time), time < 0.3F ? LOOK_PATH : LOOK_BURNT,
         0.9F * (1 - time));
    for (int32_t i = 0; i < SPARKS; i++) {
        float angle = 6.283F * ((float)i + chance(i, 0)) / SPARKS;
        float away = stage->size * (1 + 3 * sqrtf(time) * (0.4F + 0.6F * chance(i, 1)));
        spark(stage, moved(at, away * cosf(angle), away * sinf(angle)),
              "**+'."[least(4, (int32_t)(time * 4 + chance(i, 2)))],
              time + chance(i, 3) < 1 ? LOOK_PATH : LOOK_BURNT);
    }
}

static void volley(const Stage *stage, float time)
{
    enum { ARROWS = 5 };
    float across = (float)(stage->at.x - stage->from.x);
    float down = 2 * (float)(stage->at.y - stage->from.y);
    for (int32_t i = 0; i < ARROWS; i++) {
        float gone = time * 1.4F - 0.1F * (float)i, arc = stage->size * (1 + 2 * chance(i, 0));
        float falling = down - 4 * arc * (1 - 2 * gone);
        char glyph = fabsf(falling) < fabsf(across) / 2   ? '-'
                     : fabsf(across) < fabsf(falling) / 4 ? '|'
                     : across * falling > 0               ? '\\'
                                                          : '/';
        if (gone > 0 && gone < 1)
            spark(stage,
                  moved(stage->from, across * gone, down * gone - 4 * arc * gone * (1 - gone)),
                  glyph, LOOK_STRONG);
    }
}

static void fire(const Stage *stage, float time, float size)
{
    enum { FLAMES = 26 };
    glow(stage, stage->at, 0, size * 4, LOOK_BURNT, 0.85F * sinf(0.4F + 2.7F * time));
    for (int32_t i = 0; i < FLAMES; i++) {
        float age = fmodf(time * 1.5F + chance(i, 0), 1);
        spark(stage,
              moved(stage->at, size * (4 * chance(i, 1) - 2) * (1 - age / 2), size * (1 - 4 * age)),
              (i % 2 ? "(^^'." : ")A^`.")[(int32_t)(age * 5)],
              age < 0.4F   ? LOOK_PATH
              : age < 0.8F ? LOOK_BURNT
                           : LOOK_FAINT);
    }
}

/* Its walls come down, and a ring of its captor's colour spreads over the land. */
static void fall(const Stage *stage, float time, Look captor)
{
    enum { STONES = 12 };
    glow(stage, stage->at, stage->size * 11 * time, stage->size * 2, captor, 0.8F * (1 - time));
    for (int32_t i = 0; i < STONES; i++)
        spark(stage,
              moved(stage->at, stage->size * time * (10 * chance(i, 4) - 5),
                    stage->size * time * (9 * time - 3 - 5 * chance(i, 5))),
              "#%[]"[i % 4], LOOK_STRONG);
}

static Stage stage_of(Canvas *canvas, const Camera *camera, const World *world, const Event *event)
{
    return (Stage){{.canvas = canvas, .camera = camera, .world = world},
                   camera_cell(camera, world->grid, event->from == NONE ? event->at : event->from),
                   camera_cell(camera, world->grid, event->at),
                   (float)HEX_SHAPES[camera->zoom].pitch.x / 2};
}

void draw_fight_effect(Canvas *canvas, const Camera *camera, const World *world, const Event *event,
                       int32_t frame)
{
    Stage stage = stage_of(canvas, camera, world, event);
    float time = ((float)frame + 0.5F) / EFFECT_FRAMES;
    if (burns(event)) {
        fire(&stage, time, stage.size * (event->kind == EVENT_PILLAGED ? 1 : 1.5F));
        if (event->kind == EVENT_CITY_TAKEN)
            fall(&stage, time, civ_look(world, event->civ));
    } else if (event->amount == 1 && event->from != NONE) {
        if (time > 0.5F)
            clash(&stage, stage.at, 2 * time - 1);
        volley(&stage, time / 0.7F);
    } else {
        clash(&stage, (Point){(stage.from.x + stage.at.x) / 2, (stage.from.y + stage.at.y) / 2},
              time);
    }
}

void draw_fight_losses(Canvas *canvas, const Camera *camera, const World *world, const Event *event,
                       int32_t frame)
{
    Stage stage = stage_of(canvas, camera, world, event);
    int32_t rise = -1 - frame * 2 / EFFECT_FRAMES;
    if (event->kind == EVENT_COMBAT && event->target.lost > 0)
        put_symbol(&stage.painter, offset(stage.at, 0, rise),
                   map_symbol_of(LOOK_ALARM, "-%d", event->target.lost));
    if (event->kind == EVENT_COMBAT && event->actor.lost > 0 && event->from != NONE)
        put_symbol(&stage.painter, offset(stage.from, 0, rise),
                   map_symbol_of(LOOK_ALARM, "-%d", event->actor.lost));
}
