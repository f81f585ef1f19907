#include "ui/play/battle_plan.h"

#include "ui/map/hex_description.h"
#include "ui/map/symbols.h"
#include "ui/play/draw_screen.h"
#include "ui/play/next_decision.h"
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"

#include <ctype.h>

static const char PLANNED_AGAIN[] =
    "A move brought another enemy in sight before any attack. This is the new plan.";

static const char ABOUT[] =
    "There are three plans for your groups that are near an enemy, and {battle_plan} shows the "
    "next. {threat} has them all press on one enemy city or group, and then on the next. "
    "Groups are drawn where they would stand, with arrows for their moves and numbers for their "
    "attacks, in order. The result of those is exact; the reply is the best that the enemies in "
    "sight seem to have. Garrisons, guards and escorts keep their hexes, and waves and marching or "
    "resting groups are left out.\n{accept} carries out the plan that is shown, and {back} leaves "
    "it.";

static const struct {
    const char *name, *meaning;
} AIMS[BATTLE_AIM_COUNT] = {
    [BATTLE_HOLD] = {"Hold", "keep what ground is safe to keep, and strike only at a good trade"},
    [BATTLE_PRESS] = {"Press", "close with the enemy, and take losses to break it"},
    [BATTLE_FALL_BACK] = {"Fall back", "make for your nearest city, out of harm's way"}};

typedef struct {
    PlayScreen *play;
    BattleAdvice plans[BATTLE_AIM_COUNT];
    BattleAim aim; /* of the one that is shown */
    Hex target;    /* on which all would press, or NONE */
} PlanScreen;

static bool does_something(const BattleAdvice *advice, const World *world)
{
    return planned_blows(advice) + planned_moves(advice, world) > 0;
}

bool has_battle_plan(const PlayScreen *play)
{
    return does_something(&play->advice, play->world);
}

static int32_t strength_dealt(const Forecast *forecast)
{
    return saturate((int64_t)forecast->dealt + forecast->reply_dealt);
}

static int32_t strength_taken(const Forecast *forecast)
{
    return saturate((int64_t)forecast->taken + forecast->reply_taken);
}

/* From 0. */
static char blow_mark(int32_t blow)
{
    static const char MARKS[] = "123456789abcdefghijklmnopqrstuvwxyz*";
    return MARKS[least(blow, COUNT_OF(MARKS) - 2)];
}

static void write_group(const PlayScreen *play, Pen *pen, const Piece *group)
{
    EventActor actor = actor_of_piece(group);
    pen_piece(pen, play->world, play->me, &actor, true);
}

/* "2 Sp9>wa7 kills 5, loses 1" */
static void write_blow(const PlayScreen *play, Pen *pen, const PlannedOrder *order, int32_t number)
{
    const World *world = play->world;
    const Blow *blow = &order->blow;
    bool at_city = city_at(world, order->target);
    pen_link(pen, ACTION_ITEM, order->target);
    pen_print(pen, LOOK_WARNING, "%c ", blow_mark(number));
    write_group(play, pen, piece_of(world, order->group));
    pen_print(pen, LOOK_FAINT, ">");
    if (at_city)
        pen_print(pen, civ_look(world, city_at(world, order->target)->civ), "%s",
                  city_at(world, order->target)->name);
    else
        write_group(play, pen, group_at(world, order->target));
    if (blow->destroys)
        pen_print(pen, LOOK_GOOD, at_city ? " takes it" : " destroys");
    else if (blow->killed > 0 || at_city)
        pen_print(pen, LOOK_GOOD, at_city ? " %d harm" : " kills %d", blow->killed);
    else
        pen_print(pen, LOOK_GOOD, " wounds");
    if (blow->died >= piece_of(world, order->group)->soldiers)
        pen_print(pen, LOOK_BAD, ", dies");
    else if (blow->died > 0)
        pen_print(pen, LOOK_BAD, pen->area.width - pen->x > 9 ? ", loses %d" : ", -%d", blow->died);
    pen_newline(pen);
}

static void write_trade(Pen *pen, const char *side, Look look, int32_t soldiers, int32_t strength)
{
    pen_column(pen, 11, LOOK_PLAIN, " %s", side);
    pen_column(pen, -5, look, "%d", soldiers);
    pen_column(pen, -9, look, "%d", strength);
    pen_newline(pen);
}

/* A city under the fog is known only as it was last seen. */
static bool sees_every_target(const PlayScreen *play, const BattleAdvice *advice)
{
    EACH (const PlannedOrder, order, advice->plan)
        if (order->target != NONE && !civ_sees(play->world, play->me, order->target))
            return false;
    return true;
}

/* Of the waves that have come, or are due in the next turn. */
static int32_t soldiers_unseen(const PlayScreen *play)
{
    int32_t unseen = 0;
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_WAVE && (threat->arrived || threat->away <= 1))
            unseen += most(0, threat->left - threat->in_sight);
    return unseen;
}

static void write_forecast(const PlayScreen *play, const BattleAdvice *advice, Pen *pen)
{
    const Forecast *forecast = &advice->forecast;
    bool replies = forecast->reply_taken > 0 || forecast->reply_dealt > 0;
    if (replies || planned_blows(advice) > 0)
        pen_line(pen, LOOK_FAINT, "%25s", "soldiers strength");
    if (planned_blows(advice) > 0) {
        pen_line(pen, LOOK_TITLE,
                 "Your attacks, %s:", sees_every_target(play, advice) ? "exactly" : "at a guess");
        write_trade(pen, "They lose", LOOK_GOOD, forecast->killed, forecast->dealt);
        write_trade(pen, "You lose", LOOK_BAD, forecast->died, forecast->taken);
    }
    if (!replies) {
        pen_line(pen, LOOK_TITLE, "No reply is expected.");
    } else {
        pen_line(pen, LOOK_TITLE, "Their likely reply:");
        write_trade(pen, "They lose", LOOK_GOOD, forecast->reply_killed, forecast->reply_dealt);
        write_trade(pen, "You lose", LOOK_BAD, forecast->reply_died, forecast->reply_taken);
    }
    if (soldiers_unseen(play) > 0)
        pen_line(pen, LOOK_WARNING, "~%d unseen are not counted", soldiers_unseen(play));
    if (forecast->cities_lost > 0)
        pen_line(pen, LOOK_ALARM, "A city may fall");
    else
        EACH_ID (hex, play->falling)
            pen_line(pen, LOOK_ALARM, "%s is in danger now", city_at(play->world, hex)->name);
    if (forecast->lost > forecast->cities_lost)
        pen_line(pen, LOOK_WARNING, "%d of yours may fall", forecast->lost - forecast->cities_lost);
}

static void write_blows(const PlayScreen *play, const BattleAdvice *advice, Pen *pen)
{
    int32_t blows = planned_blows(advice), number = 0;
    EACH (const PlannedOrder, order, advice->plan) {
        if (order->target == NONE)
            continue;
        if (number == 0)
            pen_heading(pen, "Attacks, in order");
        if (pen_rows_left(pen) == 1 && number < blows - 1)
            pen_line(pen, LOOK_FAINT, "and %d more", blows - number);
        write_blow(play, pen, order, number++);
    }
}

/* Of the groups that do not attack. The map has them all, so the list may be cut short. */
static void write_moves(const PlayScreen *play, const BattleAdvice *advice, Pen *pen)
{
    if (planned_moves(advice, play->world) == 0 || pen_rows_left(pen) < 2)
        return;
    pen_heading(pen, "Moves");
    EACH (const PlannedOrder, order, advice->plan) {
        const Piece *group = piece_of(play->world, order->group);
        if (order->target != NONE || order->to == group->hex)
            continue;
        pen_link(pen, ACTION_ITEM, order->to);
        write_group(play, pen, group);
        pen_line(pen, LOOK_PLAIN, " %s", bearing_line(play->world, group->hex, order->to).text);
    }
}

static bool has_order(const PlannedOrders *plan, const PlannedOrder *wanted)
{
    EACH (const PlannedOrder, order, *plan)
        if (order->group == wanted->group && order->to == wanted->to &&
            order->target == wanted->target)
            return true;
    return false;
}

/* Whether `other` has every move and attack of the plan. */
static bool is_part_of(const World *world, const PlannedOrders *plan, const PlannedOrders *other)
{
    EACH (const PlannedOrder, order, *plan)
        if ((order->target != NONE || order->to != piece_of(world, order->group)->hex) &&
            !has_order(other, order))
            return false;
    return true;
}

static bool is_the_same_as_holding(const PlanScreen *screen, BattleAim aim)
{
    const World *world = screen->play->world;
    const PlannedOrders *plan = &screen->plans[aim].plan, *hold = &screen->plans[BATTLE_HOLD].plan;
    return aim != BATTLE_HOLD && is_part_of(world, plan, hold) && is_part_of(world, hold, plan);
}

/* The strength that each plan would cost each side, with the reply. */
static void write_choices(const PlanScreen *screen, Pen *pen)
{
    pen_line(pen, LOOK_FAINT, "%25s", "they lose    you");
    for (BattleAim aim = 0; aim < BATTLE_AIM_COUNT; aim++) {
        const Forecast *forecast = &screen->plans[aim].forecast;
        bool shown = aim == screen->aim;
        pen_link(pen, ACTION_BATTLE_PLAN, (int32_t)aim);
        pen_column(pen, 12, shown ? LOOK_STRONG : LOOK_FAINT, "%c %s", shown ? '>' : ' ',
                   AIMS[aim].name);
        if (is_the_same_as_holding(screen, aim)) {
            pen_line(pen, LOOK_FAINT, "%13s", "the same");
            continue;
        }
        pen_column(pen, -6, shown ? LOOK_GOOD : LOOK_FAINT, "%d", strength_dealt(forecast));
        pen_column(pen, -7, shown ? LOOK_BAD : LOOK_FAINT, "%d", strength_taken(forecast));
        pen_newline(pen);
    }
}

static void draw_plan_panel(const PlanScreen *screen, Rect area)
{
    const PlayScreen *play = screen->play;
    const BattleAdvice *advice = &screen->plans[screen->aim];
    Pen pen = pen_in(&play->ui->canvas, area);
    int32_t blows = planned_blows(advice), moves = planned_moves(advice, play->world);
    pen_heading(&pen, "Battle plans: %s", ui_key(play->ui, ACTION_BATTLE_PLAN).text);
    write_choices(screen, &pen);
    pen_heading(&pen, "%s, %s", count_line(blows, "attack").text, count_line(moves, "move").text);
    write_forecast(play, advice, &pen);
    write_blows(play, advice, &pen);
    write_moves(play, advice, &pen);
}

static void mark_move(PlayScreen *play, const PlannedOrder *order, HighlightList *marks)
{
    const Piece *group = piece_of(play->world, order->group);
    Mover mover = mover_of(play->world, group);
    mover.exact = mover.friends_make_way = true;
    IdList way = {0};
    ARRAY_PUSH(way, group->hex);
    if (paths_find(play->paths, play->world, &mover, order->to, 0, 1) != NONE)
        EACH_ID (hex, *paths_trace(play->paths, order->to))
            ARRAY_PUSH(way, hex);
    mark_route(marks, play->world, &way, 0, LOOK_PATH);
    ARRAY_PUSH(*marks, (HexHighlight){.hex = order->to, .outline = LOOK_PATH});
    ARRAY_FREE(way);
}

static bool is_lettered(const Cell *cell)
{
    return cell->glyph > 0x7F || isalnum((int)cell->glyph);
}

/* On the side of the attacker's hex that faces its target, or as near it as covers no label. The
 * overview has no room for it. */
static void draw_blow_mark(const PlayScreen *play, const PlannedOrder *order, char mark)
{
    const Camera *camera = &play->seat->camera;
    const Grid *grid = play->world->grid;
    Hex toward = order->target;
    EACH_NEIGHBOUR (hex, grid, order->to)
        if (hex_distance(grid, hex, order->target) < hex_distance(grid, order->to, order->target))
            toward = hex;
    Point from = camera_cell(camera, grid, order->to), to = camera_cell(camera, grid, toward);
    Point at = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    static const Point NUDGES[] = {{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {2, 0}, {-2, 0}};
    bool level = camera->zoom == ZOOM_NORMAL && from.y == to.y;
    for (int32_t i = level; i < COUNT_OF(NUDGES) && camera->zoom != ZOOM_OVERVIEW; i++) {
        Point place = {at.x + NUDGES[i].x, at.y + NUDGES[i].y};
        if (rect_holds(camera->area, place) &&
            !is_lettered(canvas_cell(&play->ui->canvas, place.x, place.y))) {
            canvas_put(&play->ui->canvas, place.x, place.y, (uint8_t)mark, LOOK_ALARM);
            return;
        }
    }
}

static void draw_plan(void *context)
{
    const PlanScreen *screen = context;
    PlayScreen *play = screen->play;
    const PlannedOrders *plan = &screen->plans[screen->aim].plan;
    HighlightList marks = {0};
    PlaybackPieceList moved = {0};
    EACH (const PlannedOrder, order, *plan) {
        const Piece *group = piece_of(play->world, order->group);
        if (order->to == group->hex)
            continue;
        mark_move(play, order, &marks);
        ARRAY_PUSH(moved, (PlaybackPiece){actor_of_piece(group), order->to});
    }
    EACH (const PlannedOrder, order, *plan)
        if (order->target != NONE)
            ARRAY_PUSH(marks, (HexHighlight){.hex = order->target, .outline = LOOK_TARGET});
    MapScene scene = map_scene(play->world, play->me);
    scene.marks = &marks;
    scene.ghosts = &moved;
    scene.cursor = screen->aim == BATTLE_PRESS ? screen->target : NONE;
    draw_plan_panel(screen, screen_draw_scene(play, &scene));
    int32_t number = 0;
    EACH (const PlannedOrder, order, *plan)
        if (order->target != NONE)
            draw_blow_mark(play, order, blow_mark(number++));
    DRAW_HINTS(play->ui, {ACTION_ACCEPT, "carry it out"}, {ACTION_BATTLE_PLAN, "next plan"},
               {ACTION_THREAT, "target"}, {ACTION_BACK, "play by hand"}, {ACTION_ZOOM, NULL},
               {ACTION_HELP, NULL});
    play->ui->backdrop = (Backdrop){draw_plan, context};
    ARRAY_FREE(marks);
    ARRAY_FREE(moved);
}

/* The first attack, or else the first move, or else the first group; NONE with no group. */
static Hex heart_of_plan(const World *world, const PlannedOrders *plan)
{
    Hex heart = NONE;
    EACH (const PlannedOrder, order, *plan) {
        if (order->target != NONE)
            return order->target;
        if (heart == NONE && order->to != piece_of(world, order->group)->hex)
            heart = order->to;
    }
    return heart == NONE && plan->count > 0 ? plan->items[0].to : heart;
}

static bool is_near_the_plan(const PlanScreen *screen, Hex hex)
{
    const World *world = screen->play->world;
    EACH (const PlannedOrder, order, screen->plans[BATTLE_HOLD].plan)
        if (distance(world, piece_of(world, order->group)->hex, hex) <= PRESS_RANGE)
            return true;
    return false;
}

/* Cities come first, then groups, and then none again. */
static void press_on_next_target(PlanScreen *screen)
{
    PlayScreen *play = screen->play;
    const World *world = play->world;
    IdList targets = {0};
    EACH_CITY (city, world)
        if (may_attack(world, play->me, city->civ) && is_near_the_plan(screen, city->hex))
            ARRAY_PUSH(targets, city->hex);
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_GROUP && !city_at(world, threat->hex) &&
            is_near_the_plan(screen, threat->hex))
            ARRAY_PUSH(targets, threat->hex);
    int32_t next = id_list_find(&targets, screen->target) + 1;
    screen->target = next < targets.count ? targets.items[next] : NONE;
    screen->aim = BATTLE_PRESS;
    person_advise_battle(play->person, BATTLE_PRESS, screen->target, &screen->plans[BATTLE_PRESS]);
    if (screen->target != NONE)
        camera_reveal(&play->seat->camera, world->grid, screen->target);
    ARRAY_FREE(targets);
}

static Line aim_line(const PlanScreen *screen)
{
    const World *world = screen->play->world;
    if (screen->aim != BATTLE_PRESS || screen->target == NONE)
        return line_of("%s: %s.", AIMS[screen->aim].name, AIMS[screen->aim].meaning);
    const City *city = city_at(world, screen->target);
    const Piece *group = group_at(world, screen->target);
    return line_of("Press on %s: those near it close in, and take losses to break it.",
                   city ? city->name
                        : line_of("the %d %s", group->soldiers, piece_name(world, group)).text);
}

/* The view can be moved meanwhile. The key for the next decision leaves the plan, and is obeyed. */
static bool ask_to_accept(PlanScreen *screen, bool is_new)
{
    PlayScreen *play = screen->play;
    Camera *camera = &play->seat->camera;
    Hex looked_at = heart_of_plan(play->world, &screen->plans[screen->aim].plan);
    looked_at = looked_at != NONE ? looked_at : play->seat->cursor;
    camera_reveal(camera, play->world->grid, looked_at);
    for (;;) {
        if (is_new)
            notify(play, LOOK_WARNING, "%s", PLANNED_AGAIN);
        else
            notify(play, LOOK_PLAIN, "%s", aim_line(screen).text);
        draw_plan(screen);
        Input input = ui_wait(play->ui, IN_MAP | IN_PLAY, FOREVER);
        bool goes_on = input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS;
        if (goes_on)
            type_ahead(play, input);
        if (goes_on || input.action == ACTION_ACCEPT || input.action == ACTION_BACK ||
            input.kind == INPUT_RIGHT_CLICK)
            return input.action == ACTION_ACCEPT;
        if (input.action == ACTION_BATTLE_PLAN) {
            screen->aim =
                input.item != NONE ? (BattleAim)input.item : (screen->aim + 1) % BATTLE_AIM_COUNT;
            is_new = false;
        } else if (input.action == ACTION_THREAT) {
            press_on_next_target(screen);
            is_new = false;
        } else if (input.action == ACTION_HELP) {
            show_map_help(play->ui, play->world, ABOUT, IN_MAP);
        } else if (input.action == ACTION_ITEM) {
            camera_centre(camera, play->world->grid, looked_at = input.item);
        } else {
            camera_handle(camera, play->world->grid, &looked_at, input);
        }
    }
}

/* False if it was cut short by a surprise. */
static bool carry_out_plan(PlayScreen *play, const BattleAdvice *advice)
{
    ARRAY_PUSH(play->undo_steps, (UndoStep){advice->plan.items[0].group, 1});
    MovesMade made = person_carry_out_plan(play->person, &advice->plan);
    play->has_ordered = true;
    play->tip = NULL;
    select_first(play);
    if (made == MOVES_SURPRISED)
        notify(play, LOOK_WARNING,
               "The plan has stopped before any attack: a move brought another enemy in sight.");
    else if (made == MOVES_BLOCKED)
        notify(play, LOOK_WARNING,
               "The plan is carried out, but for a group that could not get to its place.");
    else if (planned_blows(&play->advice) > 0 && !*play->notice.text)
        notify(play, LOOK_PLAIN,
               "The plan is carried out, and has opened another attack: {battle_plan} shows it.");
    else if (planned_blows(advice) == 0 && !*play->notice.text)
        notify(play, LOOK_PLAIN, "The plan is carried out.");
    return made != MOVES_SURPRISED;
}

/* False if none of them does anything. */
static bool make_plans(PlanScreen *screen)
{
    bool any = false;
    if (screen->target != NONE && !is_target(screen->play->world, screen->play->me, screen->target))
        screen->target = NONE;
    for (BattleAim aim = 0; aim < BATTLE_AIM_COUNT; aim++) {
        person_advise_battle(screen->play->person, aim, screen->target, &screen->plans[aim]);
        any |= does_something(&screen->plans[aim], screen->play->world);
    }
    return any;
}

static bool is_no_worse(const Forecast *now, const Forecast *accepted)
{
    return now->lost <= accepted->lost && now->cities_lost <= accepted->cities_lost &&
           strength_taken(now) <= strength_taken(accepted) &&
           strength_dealt(now) >= strength_dealt(accepted);
}

/* After a surprise the plan is made again, and needs no second yes unless it has become worse. */
static void follow_plans(PlanScreen *screen)
{
    PlayScreen *play = screen->play;
    bool accepted = ask_to_accept(screen, false);
    for (;;) {
        const BattleAdvice *chosen = &screen->plans[screen->aim];
        const Forecast promised = chosen->forecast;
        play->notice.text[0] = '\0';
        if (!accepted || chosen->plan.count == 0 || carry_out_plan(play, chosen) ||
            !make_plans(screen))
            return;
        accepted = is_no_worse(&chosen->forecast, &promised) || ask_to_accept(screen, true);
    }
}

/* Holding, unless pressing is better in some way and worse in none. */
static BattleAim first_to_show(const PlanScreen *screen)
{
    const Forecast *hold = &screen->plans[BATTLE_HOLD].forecast,
                   *press = &screen->plans[BATTLE_PRESS].forecast;
    return is_no_worse(press, hold) && !is_no_worse(hold, press) ? BATTLE_PRESS : BATTLE_HOLD;
}

void offer_battle_plan(PlayScreen *play)
{
    PlanScreen screen = {play, .target = NONE};
    if (make_plans(&screen)) {
        screen.aim = first_to_show(&screen);
        play->seat->dismissed.battle_plan = true;
        follow_plans(&screen);
    } else {
        notify(play, LOOK_PLAIN, "%s",
               play->advice.plan.count > 0
                   ? "The best plan is to hold: no move or attack would gain, after the enemy's "
                     "reply. Waves and marches are left out; {wave} halts a wave."
                   : "There is no battle to plan: no group that is free to act is near an enemy. "
                     "Waves and marches are left out; {wave} halts a wave.");
    }
    for (BattleAim aim = 0; aim < BATTLE_AIM_COUNT; aim++)
        battle_advice_free(&screen.plans[aim]);
}
