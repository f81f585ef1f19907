/* What the spectator's keys and clicks do. */
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/watch/viewer.h"
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

static const char ABOUT[] =
    "The AI plays every side. The camera goes to what matters, and the lines under the map tell "
    "the story; {log} shows all of it. The line between them is the timeline: ! is a war, * a city "
    "taken, X a realm's end and + any other big event. Click on it to go there.\n\n"
    "To ask why something happened, pause, put the cursor on it ({next} goes round the capitals, "
    "waves, barbarians and camps) and press {accept}. {director} gives the camera back. "
    "Through a side's fog ({fog}), the heat maps ({overlay}) are that side's own.\n\n"
    "{highlights} skips the calm, and {keep} keeps the game as a replay.";

/* False, with a notice, in a replay. */
static bool needs_live(WatchScreen *viewer, const char *what)
{
    if (!viewer->frame.state)
        viewer->notice = line_of("A replay has no AI behind it, so it cannot %s.", what);
    return viewer->frame.state != NULL;
}

static void add_civs(MenuChoiceList *choices, const WatchScreen *viewer, CivId end)
{
    const World *world = viewer->world;
    for (CivId id = 0; id < end; id++) {
        const Civ *civ = civ_of(world, id);
        int32_t cities = civ->facts.cities.count, camps = world->wilds.camps.count;
        Line homes = id == barbarians_of(world)
                         ? count_line(camps, "camp")
                         : line_of("%d cit%s", cities, cities == 1 ? "y" : "ies");
        Line note = line_of("%s, %d soldiers", homes.text, civ_soldiers(world, civ));
        ARRAY_PUSH(*choices, (MenuChoice){.label = line_of("%s", civ->name),
                                          .note = viewer_knows_secrets_of(world, viewer->fog, id)
                                                      ? note
                                                      : (Line){""},
                                          .refusal = civ->alive ? NULL : "It is out of the game."});
    }
}

static void choose_civ_to_follow(WatchScreen *viewer)
{
    const World *world = viewer->world;
    const Piece *piece = focused_piece(viewer);
    MenuChoiceList choices = {0};
    if (piece)
        ARRAY_PUSH(choices, (MenuChoice){.label = line_of("This piece: %s",
                                                          unit_of(world, piece)->about.name),
                                         .note = line_of("%s", civ_of(world, piece->civ)->name)});
    add_civs(&choices, viewer, world->civs.count);
    int32_t chosen = ask_choice(viewer->ui, "Follow", &choices, 0);
    if (chosen != NONE) {
        viewer->followed = piece ? chosen - 1 : chosen;
        viewer->mode = piece && viewer->followed == NONE ? CAMERA_PIECE : CAMERA_CIV;
        viewer->piece = piece && viewer->mode == CAMERA_PIECE ? piece->tag.serial : 0;
        focus_again(viewer);
    }
    ARRAY_FREE(choices);
}

static void choose_civ_to_take_over(WatchScreen *viewer)
{
    const World *world = viewer->world;
    if (!needs_live(viewer, "be taken over"))
        return;
    if (world->outcome.over) {
        viewer->notice = line_of("The game is over. Go back in time to take over.");
        return;
    }
    MenuChoiceList choices = {0};
    add_civs(&choices, viewer, barbarians_of(world));
    EACH (MenuChoice, choice, choices)
        choice->detail = line_of("You play on from here, and what came after is dropped. The run "
                                 "does not score.");
    viewer->taken = ask_choice(viewer->ui, "Take over", &choices, most(0, viewer->fog));
    if (viewer->taken != NONE)
        viewer->exit = EXIT_TAKE_OVER;
    ARRAY_FREE(choices);
}

static void ask_turn(WatchScreen *viewer)
{
    Line answer = {""};
    if (!ask_text(viewer->ui, "Jump", "To the start of which turn?", &answer, 9))
        return;
    char *end, *text = trim(answer.text);
    long turn = strtol(text, &end, 10);
    if (*text && !*end && turn >= 1 && turn <= MAX_TURNS)
        seek_turn(viewer, (int32_t)turn);
    else
        viewer->notice = line_of("'%s' is not a turn from 1 to %d.", text, MAX_TURNS);
}

static void toggle_highlights(WatchScreen *viewer)
{
    bool on = viewer->highlights.length == 0;
    highlights_start(viewer, on ? HIGHLIGHTS_MS : 0, viewer->world->last_turn);
    viewer->speed = USUAL_SPEED;
    viewer->due = viewer->now;
    viewer->notice =
        line_of(on ? "Highlights: the calm is skipped." : "Every action in view is shown.");
}

static void keep_game(WatchScreen *viewer)
{
    if (!viewer->keeper) {
        viewer->notice =
            line_of(viewer->saver ? "This game is your run, which leaves its own replay."
                                  : "This is a replay already. 'hexreach export' shares it.");
        return;
    }
    keeper_keep(viewer->keeper, timeline_known_turns(viewer->timeline).high);
    viewer->notice = line_of("Keeping this game, and the rest of it as you watch...");
}

static void handle_time(WatchScreen *viewer, Action action)
{
    if (action == ACTION_PAUSE) {
        viewer->paused = !viewer->paused || viewer->seek != SEEK_NONE;
        viewer->seek = SEEK_NONE;
        viewer->due = viewer->now;
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        viewer->speed =
            clamp(viewer->speed + (action == ACTION_FASTER ? 1 : -1), 0, SPEED_COUNT - 1);
        viewer->highlights.length = 0;
        viewer->due = viewer->now;
    } else if (action == ACTION_TURN_BACK || action == ACTION_TURN_ON) {
        viewer->paused = true;
        seek_by(viewer, action == ACTION_TURN_ON ? 1 : -1);
    } else if (action == ACTION_EVENT_BACK || action == ACTION_EVENT_ON) {
        viewer->paused = true;
        (action == ACTION_EVENT_ON ? seek_next_big_event : seek_last_big_event)(viewer);
    }
}

static void give_camera_to_director(WatchScreen *viewer)
{
    viewer->mode = CAMERA_DIRECTOR;
    focus_again(viewer);
}

static void next_fog(WatchScreen *viewer)
{
    const World *world = viewer->frame.world;
    do
        viewer->fog++;
    while (viewer->fog < barbarians_of(world) && !civ_of(world, viewer->fog)->alive);
    if (viewer->fog == barbarians_of(world))
        viewer->fog = NONE;
    viewer->heat_current = false;
    if (viewer->mode == CAMERA_CIV && viewer->fog != NONE)
        viewer->followed = viewer->fog;
    else if (!shown_tile(world, viewer->fog, viewer->cursor))
        viewer->mode = CAMERA_DIRECTOR;
    focus_again(viewer);
}

static void next_overlay(WatchScreen *viewer)
{
    viewer->overlay = (WatchOverlay)((viewer->overlay + 1) % OVERLAY_COUNT);
    if (viewer->overlay == OVERLAY_HEAT && !viewer->frame.state)
        viewer->overlay = OVERLAY_BARE;
    viewer->heat_current = false;
    if (viewer->overlay == OVERLAY_WAVES || viewer->overlay == OVERLAY_BARE)
        viewer->notice = line_of("Overlay: %s", viewer->overlay == OVERLAY_BARE ? "none" : "waves");
}

static void handle_view(WatchScreen *viewer, Action action)
{
    if (action == ACTION_DIRECTOR && viewer->mode == CAMERA_DIRECTOR) {
        focus_by_hand(viewer, viewer->cursor);
    } else if (action == ACTION_DIRECTOR) {
        give_camera_to_director(viewer);
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        focus_on_next(viewer, action == ACTION_PREVIOUS);
        viewer->panel = PANEL_WHY;
    } else if (action == ACTION_PANEL) {
        viewer->panel = (SidePanel)((viewer->panel + 1) % PANEL_COUNT);
    } else if (action == ACTION_THEME) {
        viewer->notice = line_of("Theme: %s", ui_step_theme(viewer->ui, 1));
    } else if (action == ACTION_PRESET) {
        viewer->notice = line_of("Keys: %s", ui_step_keymap(viewer->ui, 1));
    }
}

static void draw_whole_why(const void *context, Pen *pen)
{
    pen->area.width = least(pen->area.width, 76);
    write_why_at_cursor(pen, context);
}

static void look_at(WatchScreen *viewer, Hex hex)
{
    if (hex == NONE)
        return;
    camera_centre(&viewer->camera, viewer->world->grid, hex);
    focus_by_hand(viewer, hex);
}

static void handle_screens(WatchScreen *viewer, Action action)
{
    Ui *ui = viewer->ui;
    Viewpoint standings = viewer_viewpoint(viewer), viewpoint = standings;
    viewpoint.world = viewer->world;
    if (action == ACTION_ACCEPT)
        show_page(ui, "Why", draw_whole_why, viewer);
    else if (action == ACTION_HELP)
        show_map_help(ui, viewpoint.world, ABOUT, WATCH_SCOPE);
    else if (action == ACTION_CHARTS)
        show_charts(ui, &standings);
    else if (action == ACTION_WORLD_MAP)
        look_at(viewer, show_world_map(ui, &viewpoint, viewer->cursor));
    else if (action == ACTION_ENCYCLOPEDIA)
        show_encyclopedia(ui, &viewpoint, viewer->cursor);
}

static bool may_leave(const WatchScreen *viewer)
{
    if (viewer->stands_in)
        return ask_confirm(viewer->ui, "Leave", "Stop watching, and go on with your run from here?",
                           "go on");
    return !viewer->frame.state ||
           ask_confirm(viewer->ui, "Leave", "Stop watching this game?", "leave");
}

/* Each press undoes one thing, and only the last leaves. */
static void back_out(WatchScreen *viewer)
{
    if (viewer->seek != SEEK_NONE)
        viewer->seek = SEEK_NONE;
    else if (viewer->result_shown)
        viewer->result_shown = false;
    else if (camera_is_manual(viewer))
        give_camera_to_director(viewer);
    else if (may_leave(viewer))
        viewer->exit = EXIT_LEAVE;
}

static void handle_exits(WatchScreen *viewer, Action action)
{
    if (action == ACTION_QUIT)
        viewer->ui->quitting = true;
    if ((action != ACTION_RELOAD && action != ACTION_ANOTHER) ||
        !needs_live(viewer, "start a game"))
        return;
    if (viewer->restarts)
        viewer->exit = action == ACTION_RELOAD ? EXIT_RELOAD : EXIT_ANOTHER;
    else
        viewer->notice = line_of("This game is your run, so it cannot be restarted from here.");
}

static void handle_click(WatchScreen *viewer, Point at)
{
    Hex hex = camera_hex(&viewer->camera, viewer->world->grid, at);
    int32_t turn = turn_under_timeline_bar(viewer, at);
    if (turn != NONE) {
        seek_turn(viewer, turn);
    } else if (hex != NONE) {
        focus_by_hand(viewer, hex);
        viewer->panel = viewer->panel == PANEL_HIDDEN ? PANEL_HIDDEN : PANEL_WHY;
    }
}

static bool handle_camera(WatchScreen *viewer, Input input)
{
    Hex cursor = viewer->cursor;
    const Grid *grid = viewer->world->grid;
    bool zoom = input.action == ACTION_ZOOM,
         moved = camera_handle(&viewer->camera, grid, &cursor, input);
    if (moved && zoom) {
        viewer->goal = viewer->camera.middle;
        focus_again(viewer);
    } else if (moved) {
        focus_by_hand(viewer, cursor);
    }
    return moved;
}

/* The others do the same at any moment, so they do not wait for a jump to land. */
static bool depends_on_the_moment(Action action)
{
    switch (action) {
    case ACTION_TURN_BACK:
    case ACTION_TURN_ON:
    case ACTION_FASTER:
    case ACTION_SLOWER:
    case ACTION_HIGHLIGHTS:
    case ACTION_OVERLAY:
    case ACTION_PANEL:
    case ACTION_THEME:
    case ACTION_PRESET:
        return false;
    default:
        return true;
    }
}

static void (*const HANDLERS[ACTION_COUNT])(WatchScreen *viewer) = {
    [ACTION_BACK] = back_out,
    [ACTION_STEP] = playback_step_action,
    [ACTION_STEP_TURN] = playback_step_turn,
    [ACTION_JUMP] = ask_turn,
    [ACTION_HIGHLIGHTS] = toggle_highlights,
    [ACTION_KEEP] = keep_game,
    [ACTION_FOLLOW] = choose_civ_to_follow,
    [ACTION_FOG] = next_fog,
    [ACTION_OVERLAY] = next_overlay,
    [ACTION_LOG] = show_commentary,
    [ACTION_TAKE_OVER] = choose_civ_to_take_over,
};

void viewer_handle(WatchScreen *viewer, Input input)
{
    if (input.kind == INPUT_NONE || input.kind == INPUT_REDRAW || input.kind == INPUT_QUIT)
        return;
    viewer->notice = (Line){""};
    if (viewer->seek == SEEK_KNOWN && depends_on_the_moment(input.action)) {
        seek_arrive(viewer);
        viewer_draw(viewer); /* for any dialog to stand on */
    }
    if (input.action == ACTION_COMMANDS)
        input = (Input){.kind = INPUT_KEY, .action = ask_command(viewer->ui, WATCH_SCOPE)};
    Action action = input.action;
    if (input.kind == INPUT_CLICK && action == ACTION_NONE) {
        handle_click(viewer, input.at);
    } else if (action == ACTION_ITEM) {
        look_at(viewer, input.item);
    } else if (HANDLERS[action]) {
        HANDLERS[action](viewer);
    } else if (!handle_camera(viewer, input)) {
        handle_time(viewer, action);
        handle_view(viewer, action);
        handle_screens(viewer, action);
        handle_exits(viewer, action);
    }
    /* Whoever is looking at something else does not want the next game to start under them. */
    if (viewer->result_shown)
        viewer->due = viewer->now + INTERVAL_MS;
}
