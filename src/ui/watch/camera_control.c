/* Points the camera and the cursor, as the director or the spectator asks. */
#include "game/military/attack_conditions.h"
#include "spectator/fog_filter.h"
#include "ui/map/hex_shapes.h"
#include "ui/watch/viewer.h"
#include "view/known.h"

enum { GLIDE_MS = 90 /* to cover the way, were it not to slow as it nears */ };

static DirectorSettings director_settings_of(const WatchScreen *viewer)
{
    Point pitch = HEX_SHAPES[viewer->camera.zoom].pitch;
    Rect area = viewer->camera.area;
    return (DirectorSettings){
        viewer->fog,
        viewer->mode == CAMERA_CIV ? viewer->followed : NONE,
        {most(1, area.width / pitch.x / 2 - 1), most(1, area.height / pitch.y / 2 - 1)},
        NONE};
}

static Camera camera_at_rest(const WatchScreen *viewer)
{
    Camera camera = viewer->camera;
    camera.middle = viewer->goal;
    camera_place(&camera, viewer->world->grid, camera.area);
    return camera;
}

bool camera_will_show(const WatchScreen *viewer, Hex hex)
{
    Camera camera = camera_at_rest(viewer);
    return camera_shows(&camera, viewer->world->grid, hex);
}

static void glide_to(WatchScreen *viewer, Hex hex)
{
    Camera camera = viewer->camera;
    camera_centre(&camera, viewer->world->grid, hex);
    viewer->goal = camera.middle;
    viewer->glided = viewer->now;
}

static int32_t ease_toward(int32_t from, int32_t to, int32_t milliseconds)
{
    int32_t step = divide_up(abs(to - from) * least(milliseconds, GLIDE_MS), GLIDE_MS);
    return from + (to > from ? step : -step);
}

bool camera_is_gliding(const WatchScreen *viewer)
{
    Point middle = viewer->camera.middle, goal = camera_at_rest(viewer).middle;
    return middle.x != goal.x || middle.y != goal.y;
}

void glide_camera(WatchScreen *viewer)
{
    Point *middle = &viewer->camera.middle, goal = camera_at_rest(viewer).middle;
    int32_t elapsed = saturate(viewer->now - viewer->glided);
    viewer->glided = viewer->now;
    *middle =
        (Point){ease_toward(middle->x, goal.x, elapsed), ease_toward(middle->y, goal.y, elapsed)};
}

static const Piece *tracked_piece(const WatchScreen *viewer)
{
    if (viewer->piece)
        EACH (const Piece, piece, viewer->world->pieces)
            if (piece->tag.serial == viewer->piece)
                return piece;
    return NULL;
}

const Piece *focused_piece(const WatchScreen *viewer)
{
    const Piece *piece = tracked_piece(viewer);
    piece = piece ? piece : top_piece_at(viewer->world, viewer->cursor);
    return piece ? piece_of(viewer->frame.world, id_of_piece(viewer->world, piece)) : NULL;
}

bool camera_is_manual(const WatchScreen *viewer)
{
    return viewer->mode == CAMERA_FREE || viewer->mode == CAMERA_PIECE;
}

/* The panel tells of one piece a turn, so that there is time to read it. */
static void choose_featured_piece(WatchScreen *viewer, const DirectorSettings *settings)
{
    int32_t best = 0, star = viewer->piece;
    EACH (const Event, event, *timeline_events(viewer->timeline)) {
        int32_t serial = event->actor.tag.serial;
        if (!serial || event->at == NONE || !director_follows_event(settings, event) ||
            (settings->subject != NONE && event->actor.civ != settings->subject) ||
            !camera_will_show(viewer, event->at))
            continue;
        int32_t interest = event_interest(viewer->world, event);
        interest = (interest + (event->actor.soldiers > 0)) * (serial == viewer->piece ? 3 : 1);
        if (interest > best) {
            best = interest;
            star = serial;
            viewer->cursor = event->at;
        }
    }
    viewer->piece = star;
}

/* What is talked of should be seen. Returns the scene of the turn's first big event, or NONE. */
static Hex notice_remarks(WatchScreen *viewer, const DirectorSettings *settings)
{
    const Commentary *commentary = timeline_commentary(viewer->timeline);
    int32_t turn = timeline_loaded_turn(viewer->timeline);
    Hex first = NONE;
    for (int32_t i = remarks_until(commentary, (Moment){turn + 1, NONE}) - 1; i >= 0; i--) {
        const Remark *remark = &commentary->remarks.items[i];
        if (remark->moment.turn < turn)
            break;
        if (remark_hex(viewer->world, viewer->fog, remark) == NONE ||
            !remark_reaches(remark, viewer->fog) || settings->subject != NONE)
            continue;
        director_add_remark(&viewer->director, remark->hex, remark->news);
        first = remark->news == NEWS_EPIC ? remark->hex : first;
    }
    return first;
}

void focus_on_turn(WatchScreen *viewer, bool afresh)
{
    const EventList *events = timeline_events(viewer->timeline);
    CameraDirector *director = &viewer->director;
    DirectorSettings settings = director_settings_of(viewer);
    viewer_set_frame(viewer, events->count);
    if (camera_is_manual(viewer))
        return;
    if (afresh)
        director_reset(director);
    Hex before = director->focus;
    director_add_turn(director, &settings, viewer->world, events);
    settings.next_hex = notice_remarks(viewer, &settings);
    director_update_focus(director, &settings, viewer->world, viewer->now);
    if (director->focus != before) {
        glide_to(viewer, director->focus);
        viewer->cursor = director->focus;
        viewer->piece = 0;
    }
    choose_featured_piece(viewer, &settings);
}

void focus_again(WatchScreen *viewer)
{
    focus_on_turn(viewer, true);
    viewer_set_frame(viewer, viewer->shown);
    focus_on_moment(viewer);
}

void focus_on_moment(WatchScreen *viewer)
{
    const Event *event = viewer_event(viewer);
    if (viewer->paused && viewer->mode == CAMERA_DIRECTOR && event && event->actor.tag.serial)
        viewer->piece = event->actor.tag.serial;
    const Piece *piece = tracked_piece(viewer);
    if (!piece)
        return;
    viewer->cursor = piece->hex;
    Camera camera = camera_at_rest(viewer);
    Rect middle = rect_inset(camera.area, camera.area.width / 5, camera.area.height / 5);
    if (viewer->mode == CAMERA_PIECE &&
        !rect_holds(middle, camera_cell(&camera, viewer->world->grid, piece->hex)))
        glide_to(viewer, piece->hex);
}

void focus_cut_to(WatchScreen *viewer, Hex hex)
{
    glide_to(viewer, hex);
    viewer->director.focus = hex;
    viewer->director.since = viewer->now;
    if (viewer->mode != CAMERA_PIECE) {
        viewer->cursor = hex;
        viewer->piece = 0;
    }
}

void focus_by_hand(WatchScreen *viewer, Hex hex)
{
    const World *world = viewer->world;
    const Piece *piece = top_piece_at(world, hex);
    viewer->mode = CAMERA_FREE;
    viewer->cursor = hex;
    viewer->piece = piece && tile_at(world, hex)->site == SITE_NONE ? piece->tag.serial : 0;
    viewer->goal = viewer->camera.middle;
}

static void add_notable_hex(IdList *sights, Hex hex)
{
    if (!id_list_has(sights, hex))
        ARRAY_PUSH(*sights, hex);
}

static IdList list_notable_hexes(const WatchScreen *viewer)
{
    const World *world = viewer->world;
    IdList sights = {0}, groups = {0};
    EACH (const Civ, civ, world->civs) {
        if (civ->alive && civ->capital != NONE)
            add_notable_hex(&sights, city_of(world, civ->capital)->hex);
        EACH (const Wave, wave, civ->waves)
            if (wave_groups(world, civ, wave->serial, &groups) > 0)
                add_notable_hex(&sights, piece_of(world, groups.items[0])->hex);
    }
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces)
        add_notable_hex(&sights, piece_of(world, id)->hex);
    EACH (const Camp, camp, world->wilds.camps)
        add_notable_hex(&sights, camp->hex);
    ARRAY_FREE(groups);
    return sights;
}

void focus_on_next(WatchScreen *viewer, bool backward)
{
    IdList sights = list_notable_hexes(viewer);
    if (sights.count > 0) {
        int32_t at = id_list_find(&sights, viewer->cursor);
        Hex hex = sights.items[(backward ? most(at, 0) + sights.count - 1 : at + 1) % sights.count];
        focus_by_hand(viewer, hex);
        glide_to(viewer, hex);
    }
    ARRAY_FREE(sights);
}
