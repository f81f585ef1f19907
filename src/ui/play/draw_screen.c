#include "ui/play/draw_screen.h"

#include "game/economy/gear_chain.h"
#include "game/score.h"
#include "game/victory.h"
#include "text/victory_text.h"
#include "ui/map/fight_effects.h"
#include "ui/play/army_orders.h"
#include "ui/play/battle_plan.h"
#include "ui/play/hot_seat.h"
#include "ui/play/map_overlays.h"
#include "ui/play/news_lines.h"
#include "ui/play/piece_orders.h"
#include "ui/play/select_and_move.h"
#include "ui/play/side_panel.h"
#include "ui/play/target_list.h"
#include "ui/widgets/tabs_panes_forms.h"

enum { ROOMY_COLUMNS = 100, WIDE_COLUMNS = 110 };

typedef struct {
    Rect bar, map, divider, panel, rule, log;
} PlayLayout;

static PlayLayout layout_of(Rect screen)
{
    PlayLayout layout;
    int32_t panel_columns = clamp(screen.width / 4 + 4, 27, 36),
            log_rows = clamp(screen.height / 9, 3, 6);
    layout.bar = cut_top(&screen, 1);
    cut_bottom(&screen, 1);
    layout.log = rect_inset(cut_bottom(&screen, log_rows), 1, 0);
    layout.rule = cut_bottom(&screen, 1);
    layout.panel = cut_right(&screen, panel_columns);
    cut_left(&layout.panel, 1);
    layout.divider = cut_right(&screen, 1);
    layout.divider.height++;
    layout.map = screen;
    return layout;
}

void screen_place_camera(PlayScreen *play)
{
    camera_place(&play->seat->camera, play->world->grid, layout_of(ui_clear(play->ui)).map);
}

/* Whole, or not at all. */
static void write_figure(Pen *pen, Look look, Action action, int32_t gap, Line text)
{
    if (text_columns(text.text) > pen->area.width - pen->x)
        return;
    int32_t start = pen->x;
    pen_print(pen, look, "%s", text.text);
    canvas_hotspot(pen->canvas, (Rect){pen->area.x + start, pen->area.y, pen->x - start, 1}, action,
                   NONE);
    pen->x += gap;
}

static Line research_line(const World *world, const Civ *civ, int32_t room)
{
    TechId tech = tech_toward(world->rules, civ, civ->research);
    if (tech == NONE)
        return line_of("No research");
    const char *name = world->rules->techs.items[tech].about.name;
    int32_t turns = turns_until(tech_cost(world, tech, civ->techs.count) - civ->science,
                                civ_income(world, civ, SCIENCE));
    if (turns == NONE)
        return line_of("%s", name);
    Line full = line_of("%s in %d", name, turns);
    return text_columns(full.text) <= room ? full : line_of("Tech in %d", turns);
}

/* The stock and its change in a turn; or, where all is used as it comes, what is made. */
static Line gear_figure(const World *world, const Civ *civ, Gear gear)
{
    GearChain chain = gear_chain(world, civ, gear);
    Centi change = chain.output - chain.demand;
    if (civ->gear[gear] < 100 && change <= 0)
        change = chain.output;
    return line_of("%d %c%s", civ->gear[gear] / 100, change < 0 ? '-' : '+',
                   decimal_line((abs(change) + 5) / 10, 1).text);
}

/* To the first win that is in sight. A count that has begun comes before one that may. */
static void write_countdown(const PlayScreen *play, Pen *pen, int32_t gap)
{
    const World *world = play->world;
    const RivalWin *rival = play->rival_wins.count > 0 ? play->rival_wins.items : NULL;
    bool claimed = !world->setup.endless && my_civ(play)->claim_since;
    int32_t ours = claimed ? timely_win_turn(world, my_civ(play)) : NONE;
    bool counted = rival && rival->stage >= WIN_COUNTING;
    if (rival && rival->stage >= WIN_NEAR && rival->turn != NUMBER_LIMIT &&
        (ours == NONE || (counted && rival->turn <= ours)))
        write_figure(pen, counted ? LOOK_ALARM : LOOK_BAD, ACTION_GOAL, gap,
                     line_of("Lose in %d%s", rival->turn - world->turn + 1, counted ? "" : "?"));
    else if (ours != NONE)
        write_figure(pen, LOOK_GOOD, ACTION_GOAL, gap,
                     towers_lacking(world, my_civ(play)) > 0
                         ? line_of("Win paused")
                         : line_of("Win in %d", ours - world->turn + 1));
}

static void draw_top_bar(const PlayScreen *play, Rect area)
{
    enum { NAME_COLUMNS = 14 };
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    bool wide = area.width >= WIDE_COLUMNS;
    int32_t gap = area.width >= ROOMY_COLUMNS ? 3 : 2,
            profit = gold_each_turn(world, id_of_civ(world, civ));
    canvas_fill(&play->ui->canvas, area, LOOK_BAR);
    Pen pen = pen_in(&play->ui->canvas, rect_inset(area, 1, 0));
    if (area.width >= ROOMY_COLUMNS || is_hot_seat(play)) {
        pen_column(&pen, least(text_columns(civ->name), wide ? 2 * NAME_COLUMNS : NAME_COLUMNS),
                   civ_look(world, play->me), "%s", civ->name);
        pen.x += gap;
    }
    write_figure(&pen, LOOK_STRONG, ACTION_GOAL, gap,
                 world->setup.endless ? line_of("Turn %d", world->turn)
                                      : line_of("Turn %d/%d", world->turn, world->last_turn));
    int32_t before_countdown = pen.x;
    write_countdown(play, &pen, gap);
    wide &= pen.x == before_countdown;
    write_figure(&pen, civ->gold + profit < 0 ? LOOK_ALARM : LOOK_GOLD, ACTION_DEALS, gap,
                 line_of("Gold %d %+d", civ->gold, profit));
    for (Gear gear = GEAR_IRON; gear < GEAR_COUNT; gear++)
        write_figure(&pen, gear_look(gear), ACTION_ARMY, gap,
                     line_of("%s%s %s", gear == GEAR_IRON ? "Iron" : "Leather", wide ? " gear" : "",
                             gear_figure(world, civ, gear).text));
    bool roomy = area.width >= ROOMY_COLUMNS;
    Line soldiers = line_of("Soldiers %d", civ_soldiers(world, civ));
    int32_t room = pen.area.width - pen.x - (roomy ? gap + text_columns(soldiers.text) : 0);
    write_figure(&pen, LOOK_SCIENCE, ACTION_TECH, gap, research_line(world, civ, room));
    if (roomy)
        write_figure(&pen, LOOK_PLAIN, ACTION_ARMY, gap, soldiers);
}

Refusal question_refusal(const PlayScreen *play)
{
    if (play->question->shows_path)
        return play->preview.kind == PREVIEW_REFUSED ? play->preview.refusal : NULL;
    Command command = play->question->command;
    command.hex = play->seat->cursor;
    if (command.kind == COMMAND_PLAN && !civ_explored(play->world, play->me, command.hex))
        return "That land is unexplored.";
    return command.kind == COMMAND_COUNT ? NULL : command_check(play->world, &command);
}

/* A question, a notice or a tip. */
static void write_prompt_or_notice(const void *context, Pen *pen)
{
    const PlayScreen *play = context;
    if (play->question) {
        Refusal refusal = question_refusal(play);
        pen_flow_keys(pen, play->ui, LOOK_STRONG, play->question->prompt);
        pen_wrap(pen, LOOK_WARNING, " %s", refusal ? refusal : play->notice.text);
    } else if (*play->notice.text) {
        pen_flow_keys(pen, play->ui, play->notice_look, play->notice.text);
    } else if (play->tip) {
        pen_flow(pen, LOOK_TITLE, "Tip: ");
        pen_flow_keys(pen, play->ui, LOOK_SCIENCE, play->tip);
    }
}

static void draw_log(const PlayScreen *play, const PlayLayout *layout)
{
    Canvas *canvas = &play->ui->canvas;
    Rect area = layout->log;
    int32_t rows = measure_text(area.width, write_prompt_or_notice, play);
    bool only_tip = !play->question && !*play->notice.text;
    if (only_tip && rows + headline_rows(play, area.width) > area.height)
        rows = 0;
    Pen pen = pen_in(canvas, cut_bottom(&area, rows));
    write_prompt_or_notice(play, &pen);
    int32_t left_out = draw_news(play, area);
    pen = pen_in(canvas, (Rect){layout->panel.x, layout->rule.y, layout->panel.width, 1});
    if (left_out == 0)
        return;
    pen_flow_keys(&pen, play->ui, LOOK_FAINT,
                  line_of(" %d more in the log: {log} ", left_out).text);
    canvas_hotspot(canvas, pen.area, ACTION_LOG, NONE);
}

Rect screen_draw_scene(PlayScreen *play, const MapScene *scene)
{
    Canvas *canvas = &play->ui->canvas;
    Camera *camera = &play->seat->camera;
    PlayLayout layout = layout_of(ui_clear(play->ui));
    bool resized =
        layout.map.width != camera->area.width || layout.map.height != camera->area.height;
    camera_place(camera, play->world->grid, layout.map);
    if (resized)
        camera_reveal(camera, play->world->grid, play->seat->cursor);
    draw_top_bar(play, layout.bar);
    if (play->effects.count > 0 && !resized)
        camera = &play->effect_camera;
    MapScene shown = *scene;
    shown.lettered = ui_is_colourless(play->ui);
    MapSignSet signs = map_draw(canvas, camera, &shown);
    EACH (const Event, event, play->effects) {
        draw_fight_effect(canvas, camera, play->world, event, play->effect_frame);
        draw_fight_losses(canvas, camera, play->world, event, play->effect_frame);
    }
    canvas->stage = layout.map;
    canvas_divider(canvas, layout.rule);
    canvas_divider(canvas, layout.divider);
    Pen pen = pen_in(canvas, rect_inset(layout.rule, 1, 0));
    if (play->seat->overlay != OVERLAY_NONE)
        pen_print(&pen, LOOK_TITLE, " %s ", overlay_legend(play));
    else
        map_write_key(
            pen_in(canvas, rect_inset((Rect){0, layout.rule.y, layout.map.width, 1}, 1, 0)), camera,
            &shown, signs);
    draw_log(play, &layout);
    return layout.panel;
}

static KeyHint next_hint(const PlayScreen *play)
{
    static const char *const LABELS[DECIDE_IDLE + 1] = {
        [DECIDE_RELIC] = "relic",        [DECIDE_RESEARCH] = "research",
        [DECIDE_NEW_BUILDING] = "build", [DECIDE_BUILD] = "build",
        [DECIDE_DEFENCE] = "defend",     [DECIDE_BATTLE] = "plan",
        [DECIDE_PROMOTION] = "promote",  [DECIDE_CHOICE] = "decide",
        [DECIDE_AMBITION] = "ambition"};
    Decision next = next_decision(play, true);
    return (KeyHint){next.kind == DECIDE_NOTHING ? ACTION_NONE : ACTION_NEXT, LABELS[next.kind]};
}

/* Padded with the hint's key to so many columns. */
static Line padded_label(const PlayScreen *play, KeyHint hint, int32_t columns)
{
    int32_t key = text_columns(action_key(ui_keys(play->ui), hint.action).text);
    return line_of("%-*s", most(0, columns - key - 1), hint.label ? hint.label : "");
}

/* The two that follow the cursor keep their widths, so that the rest stay put. */
static void draw_play_hints(const PlayScreen *play)
{
    enum { ORDER_HINTS = 2, ACCEPT_COLUMNS = 13, ORDER_COLUMNS = 10 };
    MovePreviewKind intent = play->preview.kind;
    KeyHint orders[ORDER_HINTS] = {{0}};
    if (selected_piece(play))
        likely_orders(play, orders, ORDER_HINTS);
    /* A wide line has room to keep the key for a go-to, so it does not come and go. */
    KeyHint go = {selected_piece(play) ? ACTION_GO : ACTION_NONE,
                  intent == PREVIEW_SWAP ? "swap " : "go to"};
    bool wide = play->ui->canvas.width >= WIDE_COLUMNS;
    if (intent == PREVIEW_ATTACK)
        orders[0] = (KeyHint){ACTION_SKIP, "hold"};
    else if (!wide && (intent == PREVIEW_SWAP ||
                       (intent == PREVIEW_GO && own_piece_at(play, play->seat->cursor))))
        orders[0] = go;
    if (!wide || orders[0].action == ACTION_GO)
        go.action = ACTION_NONE;
    if (orders[1].action == go.action)
        orders[1].action = ACTION_NONE;
    Line verb = padded_label(play, (KeyHint){ACTION_ACCEPT, accept_verb(play)}, ACCEPT_COLUMNS);
    Line order = padded_label(play, orders[0], ORDER_COLUMNS);
    orders[0].label = order.text;
    bool foes = threats_of_kind(&play->threats, THREAT_GROUP) > 0;
    bool awaits_wave = !foes && (planned_attack(my_civ(play)) || my_civ(play)->waves.count > 0);
    DRAW_HINTS(
        play->ui, {ACTION_ACCEPT, verb.text}, next_hint(play), {ACTION_END_TURN, NULL},
        {has_battle_plan(play) ? ACTION_BATTLE_PLAN : ACTION_NONE, "plan"},
        {play->seat->overlay != OVERLAY_NONE ? ACTION_BACK : ACTION_NONE, "no overlay"},
        {has_target_in_reach(play) || has_spare_groups(play) ? ACTION_TARGETS : ACTION_NONE, NULL},
        {awaits_wave ? ACTION_PASS : ACTION_NONE, NULL}, orders[0], go,
        {foes ? ACTION_THREAT : ACTION_NONE, "enemy"},
        {person_can_undo(play->person) ? ACTION_UNDO : ACTION_NONE, NULL},
        {has_spare_groups(play) ? ACTION_MARCH : ACTION_NONE, NULL}, {ACTION_CITY, NULL},
        {ACTION_ARMY, NULL}, {ACTION_ZOOM, NULL}, {ACTION_OVERLAY, NULL}, {ACTION_TECH, NULL},
        {awaits_wave ? ACTION_NONE : ACTION_PASS, NULL}, {ACTION_COMMANDS, NULL},
        {ACTION_QUIT, NULL}, orders[1], {ACTION_HELP, NULL});
}

static void draw_backdrop(void *context)
{
    screen_draw(context);
}

void screen_draw(PlayScreen *play)
{
    MapScene scene = overlay_scene(play);
    draw_panel(play, screen_draw_scene(play, &scene));
    if (play->question)
        DRAW_HINTS(play->ui,
                   {question_refusal(play) ? ACTION_NONE : ACTION_ACCEPT, play->question->verb},
                   {ACTION_THREAT, "next enemy"}, {ACTION_WORLD_MAP, NULL}, {ACTION_ZOOM, NULL},
                   {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
    else
        draw_play_hints(play);
    play->ui->backdrop = (Backdrop){draw_backdrop, play};
}
