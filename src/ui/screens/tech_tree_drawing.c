#include "ui/screens/tech_tree_drawing.h"

#include "ui/encyclopedia/topics.h"
#include "ui/terminal/connecting_lines.h"

#include <string.h>

enum { MAX_NAME_COLUMNS = 20, TURN_COLUMNS = 4, DETAIL_ROWS = 5 };

static const Civ *viewed_civ(const TechScreen *view)
{
    return civ_of(view->viewpoint->world, view->viewpoint->viewer);
}

/* The tech's mark and its name. */
static int32_t label_columns(const TechScreen *view, TechId tech)
{
    return 1 + least(text_columns(view->rules->techs.items[tech].about.name), MAX_NAME_COLUMNS);
}

static void measure_columns(TechScreen *view)
{
    int32_t left = 0;
    EACH (const TreeColumn, column, view->tree.columns) {
        int32_t width = 0;
        EACH_ID (tech, column->techs)
            width = most(width, label_columns(view, tech));
        width += 1 + TURN_COLUMNS;
        ARRAY_PUSH(view->lefts, left);
        ARRAY_PUSH(view->widths, width);
        left += width + column->lanes + 2;
    }
    ARRAY_PUSH(view->lefts, left);
}

/* Marks `goal` and all that it requires, as far back as what is known, and returns their cost. */
static int32_t mark_prerequisites(const TechScreen *view, TechId goal, bool *marks)
{
    memset(marks, 0, (size_t)view->rules->techs.count * sizeof *marks);
    IdList waiting = {0};
    int32_t cost = 0, known = viewed_civ(view)->techs.count;
    ARRAY_PUSH(waiting, goal);
    EACH_ID (tech, waiting) {
        if (civ_knows(viewed_civ(view), tech) || marks[tech])
            continue;
        marks[tech] = true;
        add_saturating(&cost, tech_cost(view->viewpoint->world, tech, known++));
        EACH_ID (need, view->rules->techs.items[tech].needs)
            ARRAY_PUSH(waiting, need);
    }
    ARRAY_FREE(waiting);
    return cost;
}

static int32_t turns_to(const TechScreen *view, TechId goal)
{
    return turns_until(mark_prerequisites(view, goal, view->counted) - viewed_civ(view)->science,
                       civ_income(view->viewpoint->world, viewed_civ(view), SCIENCE));
}

static int32_t row_cell(const TechScreen *view, int32_t row)
{
    return view->area.y - view->corner.y + row * view->pitch / 2;
}

static int32_t column_cell(const TechScreen *view, int32_t column)
{
    return view->area.x - view->corner.x + view->lefts.items[column];
}

static Rect box_of(const TechScreen *view, TechId tech)
{
    const TreeNode *node = &view->tree.nodes.items[tech];
    return (Rect){column_cell(view, node->column), row_cell(view, node->row),
                  view->widths.items[node->column], 1};
}

static int32_t lane_cell(const TechScreen *view, const TreeNode *node, int32_t channel)
{
    return column_cell(view, channel) + view->widths.items[channel] + 1 +
           node->lanes.items[channel - node->column];
}

/* A name is shown whole or not at all. */
static bool is_past_the_edge(const TechScreen *view, TechId tech)
{
    return box_of(view, tech).x + label_columns(view, tech) > view->area.x + view->area.width;
}

/* One to a tech that is not shown runs off the edge, to say that the tree goes on. */
static void draw_link(const TechScreen *view, TechId from, TechId to, Look look)
{
    const TreeNode *node = &view->tree.nodes.items[from];
    Rect start = box_of(view, from), end = box_of(view, to);
    if (end.x < view->area.x || is_past_the_edge(view, from))
        return;
    if (is_past_the_edge(view, to))
        end.x += label_columns(view, to);
    int32_t channel = view->tree.nodes.items[to].column - 1;
    int32_t first = lane_cell(view, node, node->column), last = lane_cell(view, node, channel);
    int32_t rail = channel > node->column ? row_cell(view, node->rail) : start.y;
    if (civ_knows(viewed_civ(view), from) && from != view->chosen)
        start.width = label_columns(view, from) + 1;
    Point points[] = {{start.x + start.width, start.y},
                      {first, start.y},
                      {first, rail},
                      {last, rail},
                      {last, end.y},
                      {end.x - 1, end.y}};
    polyline_draw(&(Polyline){&view->ui->canvas, view->area, look, true}, points, COUNT_OF(points));
}

/* Of all that a tech requires, the nearest to it in the tree; or NONE. */
static TechId nearest_prerequisite(const TechScreen *view, TechId tech)
{
    const TreeNode *nodes = view->tree.nodes.items;
    TechId stem = NONE;
    int32_t nearest = INT32_MAX;
    EACH_ID (need, view->rules->techs.items[tech].needs) {
        int32_t away =
            2 * (nodes[tech].column - nodes[need].column) + abs(nodes[tech].row - nodes[need].row);
        if (away < nearest) {
            stem = need;
            nearest = away;
        }
    }
    return stem;
}

/* Every link at once would be a tangle, so each tech hangs from one faint stem. All the links of
 * the chosen tech, and all on the way to it, are then drawn over those. */
static void draw_links(const TechScreen *view)
{
    int32_t count = view->rules->techs.count;
    for (TechId to = 0; to < count; to++)
        if (nearest_prerequisite(view, to) != NONE)
            draw_link(view, nearest_prerequisite(view, to), to, LOOK_RULE);
    for (TechId to = 0; to < count; to++)
        EACH_ID (from, view->rules->techs.items[to].needs) {
            bool toward = view->traced[to] || to == view->chosen;
            if (toward || from == view->chosen)
                draw_link(view, from, to, toward ? LOOK_KEY : LOOK_SCIENCE);
        }
}

/* What the chosen tech requires, and what it leads to, stand out. */
static Look name_look(const TechScreen *view, TechId tech, Look usual)
{
    const TreeNode *nodes = view->tree.nodes.items;
    if (id_list_has(&nodes[view->chosen].leads_to, tech))
        return LOOK_LINK;
    bool required = view->traced[tech] || id_list_has(&nodes[tech].leads_to, view->chosen);
    return required && tech != view->chosen ? LOOK_KEY : usual;
}

static void draw_tech(const TechScreen *view, TechId tech)
{
    Canvas *canvas = &view->ui->canvas;
    Rect box = box_of(view, tech), shown = rect_overlap(box, view->area);
    if (shown.width <= 0 || shown.height <= 0 || is_past_the_edge(view, tech))
        return;
    if (tech == view->chosen)
        canvas_fill(canvas, shown, LOOK_CHOSEN);
    canvas_hotspot(canvas, shown, ACTION_ITEM, tech);
    bool known = civ_knows(viewed_civ(view), tech), planned = view->planned[tech];
    Look look = tech_is_open(view->rules, viewed_civ(view), tech) ? LOOK_STRONG : LOOK_FAINT;
    look = known ? LOOK_GOOD : planned ? LOOK_SCIENCE : look;
    char mark = known ? '+' : planned ? '>' : tech == view->advised ? '*' : ' ';
    Pen pen = pen_in(canvas, shown);
    pen_print(&pen, mark == '*' ? LOOK_KEY : look, "%c", mark);
    pen_column(&pen, label_columns(view, tech) - 1, name_look(view, tech, look), "%s",
               view->rules->techs.items[tech].about.name);
    int32_t turns = known ? NONE : turns_to(view, tech);
    if (turns != NONE && shown.width == box.width)
        pen_right(&pen, LOOK_FAINT, "%d ", least(turns, 999));
}

static void draw_eras(const TechScreen *view, Rect row)
{
    const TreeLayout *tree = &view->tree;
    for (int32_t first = 0, end = 0; first < tree->columns.count; first = end) {
        int32_t era = tree->columns.items[first].era;
        while (end < tree->columns.count && tree->columns.items[end].era == era)
            end++;
        int32_t left = column_cell(view, first);
        Rect span = rect_overlap((Rect){left, row.y, column_cell(view, end) - left - 2, 1}, row);
        const char *name = era_name(view->rules, era);
        if (span.width >= text_columns(name))
            cut_heading(&view->ui->canvas, &span, name);
    }
}

/* Scrolls by whole columns, so that no name is cut on the left. */
static void reveal_chosen(TechScreen *view)
{
    const TreeNode *node = &view->tree.nodes.items[view->chosen];
    const int32_t *lefts = view->lefts.items;
    int32_t last = least(node->column + 1, view->tree.columns.count - 1);
    int32_t earliest = 0;
    while (earliest < node->column &&
           lefts[last] + view->widths.items[last] - lefts[earliest] > view->area.width)
        earliest++;
    int32_t latest = most(earliest, node->column - 1);
    view->corner.x = clamp(view->corner.x, lefts[earliest], lefts[latest]);

    int32_t y = node->row * view->pitch / 2, height = view->area.height;
    view->corner.y = clamp(view->corner.y, y + 3 - height, y - 2);
    view->corner.y =
        clamp(view->corner.y, 0, most(0, (view->tree.rows - 1) * view->pitch / 2 + 1 - height));
}

static void draw_edges(const TechScreen *view, Rect rule)
{
    int32_t right = view->lefts.items[view->tree.columns.count] - 2;
    int32_t bottom = (view->tree.rows - 1) * view->pitch / 2;
    Pen pen = pen_in(&view->ui->canvas, rule);
    pen.x = 1;
    pen_print(&pen, LOOK_GOOD, " +known ");
    pen_print(&pen, LOOK_SCIENCE, " >planned ");
    if (view->advised != NONE)
        pen_print(&pen, LOOK_KEY, " *advised ");
    pen_print(&pen, LOOK_FAINT, " figures are turns ");
    Line more = line_of("%s%s%s%s", view->corner.x > 0 ? " <" : "", view->corner.y > 0 ? " ^" : "",
                        view->corner.y + view->area.height <= bottom ? " v" : "",
                        view->corner.x + view->area.width < right ? " >" : "");
    if (*more.text)
        pen_right(&pen, LOOK_FAINT, " more%s", more.text);
}

static void draw_detail(const TechScreen *view, Rect area)
{
    RichText rich = {0};
    TechId tech = view->chosen;
    const TechRule *rule = &view->rules->techs.items[tech];
    rich_text_paragraph(&rich, LOOK_BAD, "%s", view->notice.text);
    rich_text_add(&rich, LOOK_TITLE, "%s", rule->about.name);
    if (civ_knows(viewed_civ(view), tech)) {
        rich_text_add(&rich, LOOK_GOOD, "  known");
    } else {
        int32_t first = -1;
        for (TechId other = 0; other < view->rules->techs.count; other++)
            first += view->traced[other];
        rich_text_add(&rich, LOOK_SCIENCE, "  %d science",
                      tech_cost(view->viewpoint->world, tech,
                                viewed_civ(view)->techs.count + most(0, first)));
        rich_text_add(&rich, LOOK_PLAIN, ", %s", turns_line(turns_to(view, tech)).text);
        if (first > 0)
            rich_text_add(&rich, LOOK_PLAIN, " with the %d before it", first);
        if (tech == view->advised)
            rich_text_add(&rich, LOOK_KEY, "  advised");
    }
    rich_text_paragraph(&rich, LOOK_PLAIN, "%s", rule->about.description);
    rich_text_unlocks(&rich, view->rules, "Unlocks", tech);
    rich_text_effects(&rich, view->rules, "Effects", &rule->effects);
    rich_text_topics(&rich, view->rules, "Requires", KIND_TECH, &rule->needs);
    rich_text_topics(&rich, view->rules, "Leads to", KIND_TECH,
                     &view->tree.nodes.items[tech].leads_to);
    rich_text_show(&rich, &view->ui->canvas, area);
}

static Rect draw_page(const TechScreen *view)
{
    const Civ *civ = viewed_civ(view);
    TechId next = tech_toward(view->rules, civ, civ->research);
    Line plan = next == NONE ? line_of("Nothing is being learned")
                             : line_of("%s: %s", view->rules->techs.items[next].about.name,
                                       turns_line(turns_to(view, next)).text);
    return ui_page(view->ui, "Techs   Science %d stored, %+d a turn   %s", civ->science,
                   civ_income(view->viewpoint->world, civ, SCIENCE), plan.text);
}

void tech_screen_draw(TechScreen *view)
{
    mark_prerequisites(view, viewed_civ(view)->research, view->planned);
    mark_prerequisites(view, view->chosen, view->traced);
    Rect body = draw_page(view);
    Rect detail = cut_footer(&view->ui->canvas, &body, most(DETAIL_ROWS, body.height / 5));
    Rect rule = {body.x, body.y + body.height, body.width, 1}, eras = cut_top(&body, 1);
    view->pitch = clamp(2 * body.height / (view->tree.rows + 1), 2, 4);
    if (view->tree.rows * view->pitch / 2 < body.height)
        cut_top(&body, 1);
    view->area = body;
    reveal_chosen(view);
    draw_eras(view, eras);
    draw_links(view);
    for (TechId tech = 0; tech < view->rules->techs.count; tech++)
        draw_tech(view, tech);
    draw_edges(view, rule);
    draw_detail(view, detail);
    bool can = can_give_orders(view->viewpoint, view->viewpoint->viewer) &&
               !civ_knows(viewed_civ(view), view->chosen);
    DRAW_HINTS(view->ui, {only_if(can, ACTION_ACCEPT), "research"}, {ACTION_SEARCH, "find"},
               {ACTION_EXPLAIN, NULL}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

TechScreen tech_screen_new(Ui *ui, const Viewpoint *viewpoint)
{
    const World *world = viewpoint->world;
    int32_t count = world->rules->techs.count;
    TechScreen view = {ui,
                       viewpoint,
                       world->rules,
                       tree_layout_new(world->rules),
                       .planned = NEW(bool, count),
                       .traced = NEW(bool, count),
                       .counted = NEW(bool, count),
                       .advised = NONE};
    measure_columns(&view);
    if (can_give_orders(viewpoint, viewpoint->viewer))
        view.advised =
            advise_research(world, person_advisers(viewpoint->person), viewed_civ(&view));
    TechId goal = viewed_civ(&view)->research;
    view.chosen = !civ_knows(viewed_civ(&view), goal) ? goal : most(view.advised, 0);
    return view;
}

void tech_screen_free(TechScreen *view)
{
    tree_layout_free(&view->tree);
    ARRAY_FREE(view->lefts);
    ARRAY_FREE(view->widths);
    free(view->planned);
    free(view->traced);
    free(view->counted);
}
