/* The army: its gear chain, its equip orders and every piece. */
#include "game/economy/gear_chain.h"
#include "text/goal_text.h"
#include "text/place_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/map/hex_description.h"
#include "ui/screens/equip_dial.h"
#include "ui/screens/equip_orders_form.h"
#include "ui/screens/gear_chain_panel.h"
#include "ui/screens/screens.h"

enum { PANE_ORDERS, PANE_PIECES, PANE_COUNT };
enum { FORM_COLUMNS = 38, DETAIL_ROWS = 3, MAP_FROM_COLUMNS = 130, LISTS_COLUMNS = 100 };
enum { IDLE_CROWD = 3 /* groups, from which a wave is suggested */ };

static const ScreenHelp SCREEN_HELP = {
    "Army", IN_MENU | IN_FORM | IN_TOPICS,
    "Soldiers are equipped, not built. Mines and pastures feed workshops, workshops make gear, and "
    "a barracks turns each gear into one soldier, who joins a group by himself. The figure in "
    "[brackets] is the link that holds the rest back.\n\n"
    "Your orders stand until you change them: choose one with {up} and {down}, and change it with "
    "{left} and {right}. {next} goes to the list of pieces, where {accept} finds one on the map."};

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    Form form;
    IdList pieces; /* groups first */
    Pane panes[PANE_COUNT];
    int32_t focus;
    ArticleId topic; /* of what is under the cursor */
    Line notice;
} ArmyScreen;

static const Piece *piece_at(const ArmyScreen *army, int32_t item)
{
    return piece_of(army->viewpoint->world, army->pieces.items[item]);
}

/* In a word or two, if the whole does not fit so many columns. */
static Line duty_line(const Viewpoint *viewpoint, const Piece *piece, int32_t columns)
{
    const World *world = viewpoint->world;
    Stance habit = person_default_stance(viewpoint->person, piece);
    if (habit != STANCE_NONE)
        return line_of(habit == STANCE_EXPLORE ? "explores" : "finds work");
    Line orders = orders_line(world, piece);
    if (*orders.text && text_columns(orders.text) <= columns)
        return orders;
    if (piece->wave || piece->post != NONE)
        return line_of(piece->wave ? "in a wave" : "on post");
    if (piece->job.kind != JOB_NONE)
        return line_of("at work");
    return line_of("%s", piece->stance == STANCE_NONE ? "no orders" : STANCE_NAMES[piece->stance]);
}

static void draw_piece(const void *context, Pen *pen, int32_t item)
{
    const ArmyScreen *army = context;
    const World *world = army->viewpoint->world;
    const Piece *piece = piece_at(army, item);
    describe_piece_symbol(pen, world, army->viewpoint->viewer, piece);
    pen->x = 3;
    pen_column(pen, -2, LOOK_STRONG, "%s",
               piece->soldiers ? line_of("%d", piece->soldiers).text : "");
    pen_column(pen, clamp(pen->area.width - 21, 12, 20), LOOK_PLAIN, " %s",
               piece_name(world, piece));
    pen_column(pen, -5, health_look(piece->health, FULL_HEALTH), "%d%%", piece->health);
    pen_print(pen, LOOK_FAINT, " %s",
              duty_line(army->viewpoint, piece, pen->area.width - pen->x - 1).text);
}

static void write_piece(RichText *rich, const ArmyScreen *army, const Piece *piece)
{
    const World *world = army->viewpoint->world;
    rich_text_add(rich, LOOK_TITLE, "%s", piece_name(world, piece));
    if (piece_is_group(piece))
        rich_text_add(rich, LOOK_PLAIN, ", %d of %d soldiers,", piece->soldiers,
                      piece_full_size(world, piece));
    rich_text_add(rich, LOOK_PLAIN, " %s. ",
                  place_line(world, piece->hex, army->viewpoint->viewer).text);
    EACH_ID (promotion, piece->promotions)
        rich_text_add(rich, LOOK_PLAIN, "%s. ",
                      world->rules->promotions.items[promotion].about.name);
    if (!piece_is_group(piece))
        return;
    if (piece_can_promote(world, piece))
        rich_text_add(rich, LOOK_GOOD, "It has earned a promotion. ");
    UnitId better = upgrade_target(world, piece);
    if (better != NONE)
        rich_text_add(rich, LOOK_GOOD, "It can become %s for %d gold.",
                      world->rules->units.items[better].about.name,
                      upgrade_cost(world, piece, better).gold);
}

static void draw_detail(ArmyScreen *army, Rect area)
{
    const World *world = army->viewpoint->world;
    int32_t chosen = army->panes[army->focus].list.chosen;
    RichText rich = {0};
    if (*army->notice.text) {
        rich_text_paragraph(&rich, LOOK_BAD, "%s", army->notice.text);
    } else if (army->focus == PANE_PIECES) {
        write_piece(&rich, army, piece_at(army, chosen));
        army->topic = (ArticleId){KIND_UNIT, piece_at(army, chosen)->unit};
    } else {
        army->topic = equip_form_explain(&rich, &army->form.items[chosen], world,
                                         civ_of(world, army->viewpoint->viewer));
    }
    rich_text_show(&rich, &army->ui->canvas, area);
}

/* What the orders come to. */
static void draw_equip_forecast(Pen *pen, const Viewpoint *viewpoint, const Civ *civ)
{
    const World *world = viewpoint->world;
    int32_t limit = civ->orders.rates.max_soldiers;
    if (limit != NONE && civ_soldiers(world, civ) >= limit) {
        pen_line(pen, LOOK_WARNING,
                 "Equipping has stopped: the army is at the limit that you set.");
        return;
    }
    ThreatList threats = {0};
    threats_find(&threats, world, viewpoint->history, viewpoint->viewer);
    ArmingForecast forecast = forecast_arming(world, civ, &threats);
    ARRAY_FREE(threats);
    pen_flow(pen, arming_look(&forecast), arming_line(&forecast).text);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        UnitId unit = next_recruit(world, civ, gear);
        GearChain chain = gear_chain(world, civ, gear);
        if (unit == NONE || chain.demand == 0 || (chain.output == 0 && civ->gear[gear] < 100))
            continue;
        pen_flow(
            pen, LOOK_PLAIN,
            line_of(" The next recruits: %s.", world->rules->units.items[unit].about.name).text);
        break;
    }
    pen_newline(pen);
}

static void draw_idle_groups_hint(Pen *pen, const ArmyScreen *army)
{
    const World *world = army->viewpoint->world;
    int32_t idle = 0;
    EACH_ID (id, army->pieces) {
        const Piece *piece = piece_of(world, id);
        idle += unit_of(world, piece)->role == ROLE_SOLDIER && !*orders_line(world, piece).text;
    }
    if (idle >= IDLE_CROWD && can_give_orders(army->viewpoint, army->viewpoint->viewer))
        pen_flow_keys(pen, army->ui, LOOK_PLAIN,
                      line_of("%d groups have no orders. On the map, {targets} finds them a "
                              "target, and {march} marches them.",
                              idle)
                          .text);
}

/* A scenario's lesson may have sent the player here. */
static void draw_objective(Pen *pen, const ArmyScreen *army)
{
    const World *world = army->viewpoint->world;
    for (int32_t id = 0; id < world->rules->objectives.count; id++)
        if (world->rules->objectives.items[id].condition.task == MISSION_MUSTER &&
            objective_is_shown(world, id, army->viewpoint->viewer) &&
            objective_of(world, id, army->viewpoint->viewer).status == OBJECTIVE_OPEN) {
            pen_flow(pen, LOOK_TITLE, "Your goal: ");
            pen_flow_keys(pen, army->ui, LOOK_PLAIN, objective_line(world, id).text);
            pen_newline(pen);
        }
}

static void draw_army_screen(ArmyScreen *army)
{
    const World *world = army->viewpoint->world;
    const Civ *civ = civ_of(world, army->viewpoint->viewer);
    Canvas *canvas = &army->ui->canvas;
    Rect body = ui_page(army->ui, "Army of %s   %d soldiers   Upkeep %d gold", civ->name,
                        civ_soldiers(world, civ), civ_upkeep(world, civ).groups);
    Rect detail = cut_footer(canvas, &body, DETAIL_ROWS), map = {0};
    if (body.width >= MAP_FROM_COLUMNS) {
        map = body;
        body = cut_column(canvas, &map, LISTS_COLUMNS);
    }
    Pen pen = pen_in(canvas, (Rect){body.x, body.y, body.width, body.height / 2 + 1});
    draw_gear_chains(&pen, world, civ);
    draw_equip_forecast(&pen, army->viewpoint, civ);
    draw_objective(&pen, army);
    draw_idle_groups_hint(&pen, army);
    cut_top(&body, clamp(pen.y + (pen.x > 0), GEAR_VIEW_ROWS + 2, pen.area.height));

    Pane *orders = &army->panes[PANE_ORDERS], *pieces = &army->panes[PANE_PIECES];
    orders->area = cut_left(&body, FORM_COLUMNS);
    cut_left(&body, 2);
    pieces->area = body;
    cut_heading(canvas, &orders->area, "Equip orders");
    cut_heading(canvas, &pieces->area, "Pieces");
    equip_form_build(&army->form, army->viewpoint, civ);
    form_draw(&army->form, &orders->list, canvas, orders->area, army->focus == PANE_ORDERS);
    list_draw(&pieces->list, canvas, pieces->area, army->focus == PANE_PIECES, draw_piece, army);
    if (army->pieces.count > 0)
        draw_map_around(army->ui, map, army->viewpoint, piece_at(army, pieces->list.chosen)->hex);
    draw_detail(army, detail);
    bool ordering = army->focus == PANE_ORDERS,
         mine = can_give_orders(army->viewpoint, army->viewpoint->viewer);
    DRAW_HINTS(army->ui, {only_if(ordering && mine, ACTION_LEFT), "less"},
               {only_if(ordering && mine, ACTION_RIGHT), "more"},
               {only_if(!ordering, ACTION_ACCEPT), "go to it"},
               {ACTION_NEXT, ordering ? "pieces" : "orders"}, {ACTION_EXPLAIN, NULL},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static void change_equip_setting(ArmyScreen *army, int32_t step)
{
    const World *world = army->viewpoint->world;
    const FormRow *row = &army->form.items[army->panes[PANE_ORDERS].list.chosen];
    EquipOrders orders = equip_form_step(row, world, civ_of(world, army->viewpoint->viewer), step);
    issue_order(army->viewpoint,
                (Command){COMMAND_EQUIP, army->viewpoint->viewer, .orders = &orders},
                &army->notice);
}

PieceId show_army(Ui *ui, const Viewpoint *viewpoint)
{
    const World *world = viewpoint->world;
    ArmyScreen army = {.ui = ui, .viewpoint = viewpoint};
    for (int32_t civilians = 0; civilians < 2; civilians++)
        EACH_ID (piece, civ_of(world, viewpoint->viewer)->facts.pieces)
            if (piece_is_group(piece_of(world, piece)) != civilians)
                ARRAY_PUSH(army.pieces, piece);
    army.panes[PANE_PIECES].list.count = army.pieces.count;
    PieceId found = NONE;
    for (Action action = ACTION_NONE; action != ACTION_BACK && found == NONE && !ui->quitting;) {
        draw_army_screen(&army);
        Input input = screen_wait(ui, &SCREEN_HELP);
        army.notice = (Line){""};
        if (panes_handle(army.panes, PANE_COUNT, &army.focus, input))
            continue;
        action = list_handle(&army.panes[army.focus].list, input);
        if (action == ACTION_EXPLAIN)
            explain_topic(ui, world->rules, world_pace(world), input, army.topic);
        else if (army.focus == PANE_PIECES && action == ACTION_ACCEPT)
            found = army.pieces.items[army.panes[PANE_PIECES].list.chosen];
        else if (army.focus == PANE_ORDERS && (step_of(action) || action == ACTION_ACCEPT))
            change_equip_setting(&army, action == ACTION_ACCEPT ? 1 : step_of(action));
    }
    ARRAY_FREE(army.form);
    ARRAY_FREE(army.pieces);
    return found;
}
