/* The map, with the overlay and the action that has just happened marked on it. */
#include "spectator/fog_filter.h"
#include "spectator/rival_heat.h"
#include "ui/map/fight_effects.h"
#include "ui/watch/viewer.h"
#include "ui/watch/why_panel.h"
#include "view/known.h"

static const char *const LEGENDS[OVERLAY_COUNT] = {
    [OVERLAY_POSTS] = "Posts: [F] front line, [b] back line, [!] vacant",
    [OVERLAY_HEAT + HEAT_ALLIES] = "Heat: the barbarians' strength",
    [OVERLAY_HEAT + HEAT_ENEMIES] = "Heat: danger to the barbarians",
    [OVERLAY_HEAT + HEAT_PILLAGE] = "Heat: what is worth pillaging",
    [OVERLAY_HEAT + HEAT_CAMP_SITES] = "Heat: where a camp may appear",
};

static void mark_waves(const WatchScreen *viewer, HighlightList *marks)
{
    const World *world = viewer->world;
    const MatchState *state = viewer->frame.state;
    for (CivId id = 0; id < barbarians_of(world); id++)
        EACH (const Wave, wave, civ_of(world, id)->waves) {
            bool privy = viewer_knows_secrets_of(world, viewer->fog, id);
            const Route *route =
                state && privy ? rival_route(&state->rivals.items[id], wave->serial) : NULL;
            if (route)
                mark_route(marks, world, &route->hexes, route->front, civ_look(world, id));
            if (wave->state != WAVE_RETURNING)
                ARRAY_PUSH(*marks, (HexHighlight){.hex = wave->target, .outline = LOOK_TARGET});
        }
}

static void mark_posts(const WatchScreen *viewer, HighlightList *marks)
{
    const World *world = viewer->world;
    for (CivId id = 0; id < barbarians_of(world); id++)
        EACH (const Post, post, civ_of(world, id)->posts)
            ARRAY_PUSH(*marks, (HexHighlight){.hex = post->hex, .outline = LOOK_REACH});
}

/* Beside a hex, where no piece can cover it. */
static void put_tag(const WatchScreen *viewer, Hex hex, Look look, const char *text)
{
    const Camera *camera = &viewer->camera;
    Point at = camera_cell(camera, viewer->world->grid, hex);
    Pen pen = pen_in(&viewer->ui->canvas, camera->area);
    bool taken = camera->zoom == ZOOM_NORMAL && tile_at(viewer->world, hex)->site == SITE_CITY;
    pen.x = at.x - camera->area.x + (taken ? 2 : -1);
    pen.y = at.y - camera->area.y - (camera->zoom == ZOOM_CLOSE ? 2 : 1);
    if (pen.x >= 0 && pen.x + text_columns(text) <= camera->area.width)
        pen_print(&pen, look, "%s", text);
}

static void tag_posts(const WatchScreen *viewer)
{
    const World *world = viewer->world;
    for (CivId id = 0; id < barbarians_of(world); id++)
        EACH (const Post, post, civ_of(world, id)->posts)
            put_tag(viewer, post->hex, civ_look(world, id),
                    post->holder == NONE       ? "[!]"
                    : post->line == LINE_FRONT ? "[F]"
                                               : "[b]");
}

/* NULL unless the spectator saw one. */
static const Event *action_seen(const WatchScreen *viewer)
{
    const Event *event = viewer_event(viewer);
    bool seen = event && event_focus_hex(event) != NONE &&
                is_witness(viewer->fog, event->witnesses) &&
                viewer_sees(viewer->world, viewer->fog, event_focus_hex(event));
    return seen ? event : NULL;
}

/* It is hurried to end with its moment. */
int32_t viewer_effect_frame(const WatchScreen *viewer)
{
    const Event *action = action_seen(viewer);
    int64_t length = (int64_t)EFFECT_FRAMES * EFFECT_FRAME_MS,
            gone = viewer->now - viewer->shown_at;
    if (!viewer->paused && viewer->due > viewer->shown_at &&
        viewer->due - viewer->shown_at < length)
        length = viewer->due - viewer->shown_at;
    return action && has_fight_effect(viewer->ui, action) && gone >= 0 && gone < length
               ? (int32_t)(gone * EFFECT_FRAMES / length)
               : NONE;
}

static void draw_effect(const WatchScreen *viewer, Event action)
{
    int32_t frame = viewer_effect_frame(viewer);
    if (action.from != NONE && !viewer_sees(viewer->world, viewer->fog, action.from))
        action.from = NONE;
    if (frame != NONE)
        draw_fight_effect(&viewer->ui->canvas, &viewer->camera, viewer->world, &action, frame);
}

static void mark_action(const WatchScreen *viewer, const Event *event, HighlightList *marks)
{
    const World *world = viewer->world;
    if (event->kind != EVENT_MOVED)
        ARRAY_PUSH(*marks, (HexHighlight){.hex = event_focus_hex(event), .outline = LOOK_FLASH});
    if (event->kind == EVENT_COMBAT && event->from != NONE &&
        viewer_sees(world, viewer->fog, event->from))
        ARRAY_PUSH(*marks, (HexHighlight){.hex = event->from, .outline = LOOK_SELECTED});
    const Event *first = timeline_events(viewer->timeline)->items;
    for (ptrdiff_t i = event - first; i >= 0; i--) {
        const Event *step = &first[i];
        if (step->kind != EVENT_MOVED || step->actor.tag.serial != event->actor.tag.serial)
            break;
        if (step->from != NONE && viewer_sees(world, viewer->fog, step->from))
            ARRAY_PUSH(*marks, (HexHighlight){.hex = step->from, .outline = LOOK_PATH});
    }
}

static void tag_losses(const WatchScreen *viewer, const Event *event)
{
    if (event->kind != EVENT_COMBAT)
        return;
    if (event->target.lost > 0)
        put_tag(viewer, event->at, LOOK_ALARM, line_of("-%d", event->target.lost).text);
    if (event->actor.lost > 0 && event->from != NONE)
        put_tag(viewer, event->from, LOOK_ALARM, line_of("-%d", event->actor.lost).text);
}

/* At the edge of the map, toward what the commentary speaks of if that is out of view. */
static void point_to_remark(const WatchScreen *viewer)
{
    const Remark *remark = remark_at(viewer, viewer_moment(viewer));
    if (!remark || remark_hex(viewer->world, viewer->fog, remark) == NONE ||
        camera_will_show(viewer, remark->hex))
        return;
    Rect area = viewer->camera.area;
    Point at = camera_cell(&viewer->camera, viewer->world->grid, remark->hex);
    Pen pen = pen_in(&viewer->ui->canvas, area);
    pen.x = clamp(at.x - area.x - 1, 0, area.width - 3);
    pen.y = clamp(at.y - area.y, 0, area.height - 1);
    pen_print(&pen, LOOK_ALARM, "%s",
              at.x < area.x                 ? "<<!"
              : at.x >= area.x + area.width ? "!>>"
              : at.y < area.y               ? "^!^"
                                            : "v!v");
}

/* Over the map, on its first or last row. */
static void draw_caption(const WatchScreen *viewer, bool top, Look look, const char *text)
{
    if (!*text)
        return;
    Canvas *canvas = &viewer->ui->canvas;
    Rect area = viewer->camera.area;
    area.width = least(area.width, text_columns(text) + 2);
    Pen measure = pen_in(NULL, rect_inset(area, 1, 0));
    pen_wrap(&measure, look, "%s", text);
    Rect strip = top ? cut_top(&area, measure.y) : cut_bottom(&area, measure.y);
    canvas_fill(canvas, strip, LOOK_BAR);
    Pen pen = pen_in(canvas, rect_inset(strip, 1, 0));
    pen_flow(&pen, look, text);
}

static const int32_t *heat_now(WatchScreen *viewer)
{
    if (viewer->overlay < OVERLAY_HEAT || viewer->overlay == OVERLAY_BARE)
        return NULL;
    HeatMapKind kind = (HeatMapKind)(viewer->overlay - OVERLAY_HEAT);
    if (!viewer->heat_current && viewer->fog == NONE)
        barbarian_heat_map(&viewer->heat, viewer->frame.world, kind);
    else if (!viewer->heat_current)
        rival_heat_map(&viewer->heat, &viewer->view,
                       &viewer->frame.state->rivals.items[viewer->fog], kind);
    viewer->heat_current = true;
    return viewer->heat.at;
}

static Line action_line(const WatchScreen *viewer, const Event *action)
{
    const World *world = viewer->frame.world;
    if (action->kind != EVENT_MOVED && action->kind != EVENT_BARBARIAN_SPAWNED)
        return without_unseen_names(world, viewer->fog, event_line(world, action, NONE).text);
    const Piece *piece =
        action->actor.soldiers ? group_at(world, action->at) : civilian_at(world, action->at);
    if (!piece)
        return (Line){""};
    Line reason = why_line(viewer->frame, viewer->fog, piece);
    return line_of(
        "%s %s %s%s%s.",
        piece->civ == barbarians_of(world) ? "Barbarian"
                                           : line_of("%s's", civ_of(world, piece->civ)->name).text,
        unit_of(world, piece)->about.name, action->kind == EVENT_MOVED ? "moved" : "spawned",
        *reason.text ? ": " : "", reason.text);
}

static Line legend_line(const WatchScreen *viewer, const MapScene *scene)
{
    const char *legend = LEGENDS[viewer->overlay];
    Line own;
    if (scene->heat && viewer->fog != NONE) {
        own = line_of("%s's heat: %s", civ_of(scene->world, viewer->fog)->name,
                      rival_heat_legend((HeatMapKind)(viewer->overlay - OVERLAY_HEAT)));
        legend = own.text;
    }
    if (scene->heat && scene->cursor != NONE &&
        shown_tile(scene->world, viewer->fog, scene->cursor))
        return line_of("%s (%d here)", legend, scene->heat[scene->cursor]);
    return line_of("%s", legend ? legend : "");
}

/* Where a caption at the foot of the map would cover it. */
static bool is_low(const WatchScreen *viewer, Hex hex)
{
    enum { CAPTION_ROWS = 3 };
    Rect area = viewer->camera.area;
    return rect_holds(cut_bottom(&area, CAPTION_ROWS),
                      camera_cell(&viewer->camera, viewer->world->grid, hex));
}

void draw_watch_map(WatchScreen *viewer)
{
    const World *world = viewer->world;
    const Event *action = action_seen(viewer);
    HighlightList marks = {0};
    if (viewer->overlay == OVERLAY_WAVES)
        mark_waves(viewer, &marks);
    if (viewer->overlay == OVERLAY_POSTS)
        mark_posts(viewer, &marks);
    if (action)
        mark_action(viewer, action, &marks);
    MapScene scene = map_scene(world, viewer->fog);
    scene.spectating = true;
    scene.lettered = ui_is_colourless(viewer->ui);
    scene.marks = &marks;
    scene.heat = heat_now(viewer);
    if (viewer->overlay >= OVERLAY_HEAT + (viewer->fog == NONE ? HEAT_PILLAGE : HEAT_CAMP_SITES))
        scene.heat_scale = LOOK_WORTH;
    if (camera_is_manual(viewer) || panel_tells_why(viewer))
        scene.cursor = viewer->cursor;
    map_draw(&viewer->ui->canvas, &viewer->camera, &scene);
    ARRAY_FREE(marks);
    if (viewer->overlay == OVERLAY_POSTS)
        tag_posts(viewer);
    if (action) {
        draw_effect(viewer, *action);
        tag_losses(viewer, action);
    }
    point_to_remark(viewer);
    draw_caption(viewer, true, LOOK_PLAIN, legend_line(viewer, &scene).text);
    if (*viewer->notice.text)
        draw_caption(viewer, false, LOOK_WARNING, viewer->notice.text);
    else if (action && (viewer->paused || viewer->speed == 0) &&
             (action->kind == EVENT_COMBAT || !remark_at(viewer, viewer_moment(viewer))))
        draw_caption(viewer, is_low(viewer, event_focus_hex(action)), LOOK_PLAIN,
                     action_line(viewer, action).text);
}
