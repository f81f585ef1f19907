/* Points the camera and the cursor, as the director or the spectator asks. */
#include "game/military/attack_conditions.h"
#include "spectator/fog_filter.h"
#include "ui/map/hex_shapes.h"
#include "ui/watch/viewer.h"
#include "view/known.h"

enum { GLIDE_MS = 90 /* to cover the way, were it not to slow as it nears */ };

static Brief brief_of(const Viewer *viewer)
{
    Point pitch = SHAPES[viewer->camera.zoom].pitch;
    Rect area = viewer->camera.area;
    return (Brief){viewer->fog,
                   viewer->mode == CAMERA_CIV ? viewer->followed : NONE,
                   {most(1, area.width / pitch.x / 2 - 1), most(1, area.height / pitch.y / 2 - 1)},
                   NONE};
}

static Camera camera_at_rest(const Viewer *viewer)
{
    Camera camera = viewer->camera;
    camera.middle = viewer->goal;
    camera_place(&camera, viewer->frame.world->grid, camera.area);
    return camera;
}

bool aim_shows(const Viewer *viewer, Hex hex)
{
    Camera camera = camera_at_rest(viewer);
    return camera_shows(&camera, viewer->frame.world->grid, hex);
}

static void glide_to(Viewer *viewer, Hex hex)
{
    Camera camera = viewer->camera;
    camera_centre(&camera, viewer->frame.world->grid, hex);
    viewer->goal = camera.middle;
    viewer->glided = viewer->now;
}

static int32_t approach(int32_t from, int32_t to, int32_t milliseconds)
{
    int32_t step = divide_up(abs(to - from) * least(milliseconds, GLIDE_MS), GLIDE_MS);
    return from + (to > from ? step : -step);
}

bool aim_is_gliding(const Viewer *viewer)
{
    Point middle = viewer->camera.middle, goal = camera_at_rest(viewer).middle;
    return middle.x != goal.x || middle.y != goal.y;
}

void aim_glide(Viewer *viewer)
{
    Point *middle = &viewer->camera.middle, goal = camera_at_rest(viewer).middle;
    int32_t elapsed = saturate(viewer->now - viewer->glided);
    viewer->glided = viewer->now;
    *middle = (Point){approach(middle->x, goal.x, elapsed), approach(middle->y, goal.y, elapsed)};
}

static const Piece *tracked_piece(const Viewer *viewer)
{
    const World *world = viewer->frame.world;
    if (viewer->piece)
        EACH (const Piece, piece, world->pieces)
            if (piece->tag.serial == viewer->piece)
                return viewer_sees(world, viewer->fog, piece->hex) ? piece : NULL;
    return NULL;
}

const Piece *aim_piece(const Viewer *viewer)
{
    const Piece *piece = tracked_piece(viewer);
    return piece ? piece : shown_piece(viewer->frame.world, viewer->fog, viewer->cursor);
}

bool aim_is_by_hand(const Viewer *viewer)
{
    return viewer->mode == CAMERA_FREE || viewer->mode == CAMERA_PIECE;
}

/* The panel tells of one piece a turn, so that there is time to read it. */
static void choose_star(Viewer *viewer, const Brief *brief)
{
    int32_t best = 0, star = viewer->piece;
    EACH (const Event, event, *tape_events(viewer->tape)) {
        int32_t serial = event->actor.tag.serial;
        if (!serial || event->at == NONE || !brief_covers(brief, event) ||
            (brief->subject != NONE && event->actor.civ != brief->subject) ||
            !aim_shows(viewer, event->at))
            continue;
        int32_t interest = event_interest(viewer->frame.world, event);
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
static Hex notice_remarks(Viewer *viewer, const Brief *brief)
{
    const Commentary *commentary = tape_commentary(viewer->tape);
    int32_t turn = tape_turn(viewer->tape);
    Hex first = NONE;
    for (int32_t i = remarks_until(commentary, (Moment){turn + 1, NONE}) - 1; i >= 0; i--) {
        const Remark *remark = &commentary->remarks.items[i];
        if (remark->moment.turn < turn)
            break;
        if (remark_scene(viewer->frame.world, viewer->fog, remark) == NONE ||
            !remark_reaches(remark, viewer->fog) || brief->subject != NONE)
            continue;
        director_hear(&viewer->director, remark->hex, remark->news);
        first = remark->news == NEWS_EPIC ? remark->hex : first;
    }
    return first;
}

void aim_at_turn(Viewer *viewer, bool afresh)
{
    const EventList *events = tape_events(viewer->tape);
    Director *director = &viewer->director;
    Brief brief = brief_of(viewer);
    viewer->frame = tape_frame(viewer->tape, events->count);
    if (aim_is_by_hand(viewer))
        return;
    if (afresh)
        director_forget(director);
    Hex before = director->focus;
    director_notice(director, &brief, viewer->frame.world, events);
    brief.appointment = notice_remarks(viewer, &brief);
    director_choose(director, &brief, viewer->frame.world, viewer->now);
    if (director->focus != before) {
        glide_to(viewer, director->focus);
        viewer->cursor = director->focus;
        viewer->piece = 0;
    }
    choose_star(viewer, &brief);
}

void aim_again(Viewer *viewer)
{
    aim_at_turn(viewer, true);
    viewer->frame = tape_frame(viewer->tape, viewer->shown);
    aim_at_moment(viewer);
}

void aim_at_moment(Viewer *viewer)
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
        !rect_holds(middle, camera_cell(&camera, viewer->frame.world->grid, piece->hex)))
        glide_to(viewer, piece->hex);
}

void aim_cut_to(Viewer *viewer, Hex hex)
{
    glide_to(viewer, hex);
    viewer->director.focus = hex;
    viewer->director.since = viewer->now;
    if (viewer->mode != CAMERA_PIECE) {
        viewer->cursor = hex;
        viewer->piece = 0;
    }
}

void aim_by_hand(Viewer *viewer, Hex hex)
{
    const World *world = viewer->frame.world;
    const Piece *piece = shown_piece(world, viewer->fog, hex);
    viewer->mode = CAMERA_FREE;
    viewer->cursor = hex;
    viewer->piece = piece && tile_at(world, hex)->site == SITE_NONE ? piece->tag.serial : 0;
    viewer->goal = viewer->camera.middle;
}

static void add_sight(IdList *sights, const Viewer *viewer, Hex hex)
{
    if (viewer_sees(viewer->frame.world, viewer->fog, hex) && !id_list_has(sights, hex))
        ARRAY_PUSH(*sights, hex);
}

static IdList list_sights(const Viewer *viewer)
{
    const World *world = viewer->frame.world;
    IdList sights = {0}, groups = {0};
    EACH (const Civ, civ, world->civs) {
        if (civ->alive && civ->capital != NONE)
            add_sight(&sights, viewer, city_of(world, civ->capital)->hex);
        EACH (const Wave, wave, civ->waves)
            if (wave_groups(world, civ, wave->serial, &groups) > 0)
                add_sight(&sights, viewer, piece_of(world, groups.items[0])->hex);
    }
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces)
        add_sight(&sights, viewer, piece_of(world, id)->hex);
    EACH (const Camp, camp, world->wilds.camps)
        add_sight(&sights, viewer, camp->hex);
    ARRAY_FREE(groups);
    return sights;
}

void aim_at_next(Viewer *viewer, bool backward)
{
    IdList sights = list_sights(viewer);
    if (sights.count > 0) {
        int32_t at = id_list_find(&sights, viewer->cursor);
        Hex hex = sights.items[(backward ? most(at, 0) + sights.count - 1 : at + 1) % sights.count];
        aim_by_hand(viewer, hex);
        glide_to(viewer, hex);
    }
    ARRAY_FREE(sights);
}
