/* The tech tree. */
#include "ui/screens/encyclopedia.h"
#include "ui/screens/tree_layout.h"
#include "ui/screens/wires.h"

#include <string.h>

enum { MAX_NAME_COLUMNS = 20, MARK_COLUMNS = 2, TURN_COLUMNS = 4, DETAIL_ROWS = 5 };

static const Manual MANUAL = {
    "Techs", IN_MENU,
    "Each tech requires those that lead into it from the left; put the cursor on it to see them "
    "all. The number beside a tech is how many turns it would take, with all that it requires.\n\n"
    "Move with the arrows, and press {accept} to make any tech your goal, however distant: you "
    "learn the way there first. Science is stored, so a change of goal wastes none. {search} finds "
    "a tech by its name or by what it unlocks, and {explain} opens its article."};

typedef struct {
    Ui *ui;
    const Vantage *vantage;
    const Rules *rules;
    CivId civ;
    TreeLayout tree;
    IdList lefts, widths; /* by column, in cells; `lefts` ends with the width of the whole */
    TechId chosen, advised;
    bool *planned, *traced; /* by tech: on the way to the goal, and to the one chosen */
    bool *counted;          /* scratch */
    Point corner;           /* the cell of the whole tree that is at the top left */
    Rect area;
    int32_t pitch; /* rows of the screen for two of the layout */
    Line notice;
} TechScreen;

static const Civ *realm(const TechScreen *screen)
{
    return civ_of(screen->vantage->world, screen->civ);
}

static void measure_columns(TechScreen *screen)
{
    int32_t left = 0;
    EACH (const TreeColumn, column, screen->tree.columns) {
        int32_t width = 0;
        EACH_ID (tech, column->techs)
            width = most(width, text_columns(screen->rules->techs.items[tech].about.name));
        width = least(width, MAX_NAME_COLUMNS) + MARK_COLUMNS + TURN_COLUMNS;
        ARRAY_PUSH(screen->lefts, left);
        ARRAY_PUSH(screen->widths, width);
        left += width + column->lanes + 2;
    }
    ARRAY_PUSH(screen->lefts, left);
}

/* Marks `goal` and all that it requires, as far back as what is known, and returns their cost. */
static int32_t trace(const TechScreen *screen, TechId goal, bool *marks)
{
    memset(marks, 0, (size_t)screen->rules->techs.count * sizeof *marks);
    IdList waiting = {0};
    int32_t cost = 0;
    ARRAY_PUSH(waiting, goal);
    EACH_ID (tech, waiting) {
        if (civ_knows(realm(screen), tech) || marks[tech])
            continue;
        marks[tech] = true;
        accrue(&cost, tech_cost(screen->vantage->world, tech));
        EACH_ID (need, screen->rules->techs.items[tech].needs)
            ARRAY_PUSH(waiting, need);
    }
    ARRAY_FREE(waiting);
    return cost;
}

static int32_t turns_to(const TechScreen *screen, TechId goal)
{
    return turns_until(trace(screen, goal, screen->counted) - realm(screen)->science,
                       civ_income(screen->vantage->world, realm(screen), SCIENCE));
}

static int32_t row_cell(const TechScreen *screen, int32_t row)
{
    return screen->area.y - screen->corner.y + row * screen->pitch / 2;
}

static int32_t column_cell(const TechScreen *screen, int32_t column)
{
    return screen->area.x - screen->corner.x + screen->lefts.items[column];
}

static Rect box_of(const TechScreen *screen, TechId tech)
{
    const TreeNode *node = &screen->tree.nodes.items[tech];
    return (Rect){column_cell(screen, node->column), row_cell(screen, node->row),
                  screen->widths.items[node->column], 1};
}

static int32_t lane_cell(const TechScreen *screen, const TreeNode *node, int32_t channel)
{
    return column_cell(screen, channel) + screen->widths.items[channel] + 1 +
           node->lanes.items[channel - node->column];
}

static void draw_link(const TechScreen *screen, TechId from, TechId to, Look look)
{
    const TreeNode *node = &screen->tree.nodes.items[from];
    Rect start = box_of(screen, from), end = box_of(screen, to);
    if (end.x < screen->area.x || start.x > screen->area.x + screen->area.width)
        return;
    int32_t channel = screen->tree.nodes.items[to].column - 1;
    int32_t first = lane_cell(screen, node, node->column), last = lane_cell(screen, node, channel);
    int32_t rail = channel > node->column ? row_cell(screen, node->rail) : start.y;
    int32_t name = 1 + text_columns(screen->rules->techs.items[from].about.name) + 1;
    if (civ_knows(realm(screen), from) && from != screen->chosen)
        start.width = least(start.width, name);
    Point points[] = {{start.x + start.width, start.y},
                      {first, start.y},
                      {first, rail},
                      {last, rail},
                      {last, end.y},
                      {end.x - 1, end.y}};
    wire_draw(&(Wire){&screen->ui->canvas, screen->area, look, true}, points, COUNT_OF(points));
}

/* Of all that a tech requires, the nearest to it in the tree; or NONE. */
static TechId stem_of(const TechScreen *screen, TechId tech)
{
    const TreeNode *nodes = screen->tree.nodes.items;
    TechId stem = NONE;
    int32_t nearest = INT32_MAX;
    EACH_ID (need, screen->rules->techs.items[tech].needs) {
        int32_t away =
            2 * (nodes[tech].column - nodes[need].column) + abs(nodes[tech].row - nodes[need].row);
        if (away < nearest) {
            stem = need;
            nearest = away;
        }
    }
    return stem;
}

/* Every link at once would be a tangle, so each tech hangs from one stem. All the links of the
 * chosen tech, and all on the way to it, are then drawn over those. */
static void draw_links(const TechScreen *screen)
{
    int32_t count = screen->rules->techs.count;
    for (TechId to = 0; to < count; to++)
        if (stem_of(screen, to) != NONE)
            draw_link(screen, stem_of(screen, to), to, LOOK_RULE);
    for (TechId to = 0; to < count; to++)
        EACH_ID (from, screen->rules->techs.items[to].needs) {
            bool toward = screen->traced[to] || to == screen->chosen;
            if (toward || from == screen->chosen)
                draw_link(screen, from, to, toward ? LOOK_KEY : LOOK_PLAIN);
        }
}

static void draw_tech(const TechScreen *screen, TechId tech)
{
    Canvas *canvas = &screen->ui->canvas;
    Rect box = box_of(screen, tech), shown = rect_overlap(box, screen->area);
    if (shown.width <= 0 || shown.height <= 0)
        return;
    if (tech == screen->chosen)
        canvas_fill(canvas, shown, LOOK_CHOSEN);
    canvas_hotspot(canvas, shown, ACTION_ITEM, tech);
    bool known = civ_knows(realm(screen), tech), planned = screen->planned[tech];
    Look look = tech_is_open(screen->rules, realm(screen), tech) ? LOOK_STRONG : LOOK_FAINT;
    look = known ? LOOK_GOOD : planned ? LOOK_SCIENCE : look;
    char mark = known ? '+' : planned ? '>' : tech == screen->advised ? '*' : ' ';
    Pen pen = pen_in(canvas, shown);
    pen_print(&pen, mark == '*' ? LOOK_KEY : look, "%c", mark);
    const char *name = screen->rules->techs.items[tech].about.name;
    int32_t room = least(box.width - MARK_COLUMNS - TURN_COLUMNS + 1, shown.width - 1);
    pen_column(&pen, least(room, text_columns(name)), look, "%s", name);
    int32_t turns = known ? NONE : turns_to(screen, tech);
    if (turns != NONE && shown.width == box.width)
        pen_right(&pen, LOOK_FAINT, "%d ", least(turns, 999));
}

static void draw_eras(const TechScreen *screen, Rect row)
{
    const TreeLayout *tree = &screen->tree;
    for (int32_t first = 0, end = 0; first < tree->columns.count; first = end) {
        int32_t era = tree->columns.items[first].era;
        while (end < tree->columns.count && tree->columns.items[end].era == era)
            end++;
        int32_t left = column_cell(screen, first);
        Rect span = rect_overlap((Rect){left, row.y, column_cell(screen, end) - left - 2, 1}, row);
        if (span.width > 0)
            cut_heading(&screen->ui->canvas, &span, true, era_name(screen->rules, era));
    }
}

/* Scrolls by whole columns, so that no name is cut on the left. */
static void reveal_chosen(TechScreen *screen)
{
    const TreeNode *node = &screen->tree.nodes.items[screen->chosen];
    const int32_t *lefts = screen->lefts.items;
    int32_t last = least(node->column + 1, screen->tree.columns.count - 1);
    int32_t earliest = 0;
    while (earliest < node->column &&
           lefts[last] + screen->widths.items[last] - lefts[earliest] > screen->area.width)
        earliest++;
    int32_t latest = most(earliest, node->column - 1);
    screen->corner.x = clamp(screen->corner.x, lefts[earliest], lefts[latest]);

    int32_t y = node->row * screen->pitch / 2, height = screen->area.height;
    screen->corner.y = clamp(screen->corner.y, y + 3 - height, y - 2);
    screen->corner.y = clamp(screen->corner.y, 0,
                             most(0, (screen->tree.rows - 1) * screen->pitch / 2 + 1 - height));
}

static void draw_edges(const TechScreen *screen, Rect rule)
{
    int32_t right = screen->lefts.items[screen->tree.columns.count] - 2;
    int32_t bottom = (screen->tree.rows - 1) * screen->pitch / 2;
    Pen pen = pen_in(&screen->ui->canvas, rule);
    pen.x = 1;
    pen_print(&pen, LOOK_GOOD, " +known ");
    pen_print(&pen, LOOK_SCIENCE, " >planned ");
    if (screen->advised != NONE)
        pen_print(&pen, LOOK_KEY, " *advised ");
    pen_print(&pen, LOOK_FAINT, " figures are turns ");
    Line more =
        line_of("%s%s%s%s", screen->corner.x > 0 ? " <" : "", screen->corner.y > 0 ? " ^" : "",
                screen->corner.y + screen->area.height <= bottom ? " v" : "",
                screen->corner.x + screen->area.width < right ? " >" : "");
    if (*more.text)
        pen_right(&pen, LOOK_FAINT, " more%s", more.text);
}

static void draw_detail(const TechScreen *screen, Rect area)
{
    Prose prose = {0};
    TechId tech = screen->chosen;
    const TechRule *rule = &screen->rules->techs.items[tech];
    prose_say(&prose, LOOK_BAD, "%s", screen->notice.text);
    prose_add(&prose, LOOK_TITLE, "%s", rule->about.name);
    if (civ_knows(realm(screen), tech)) {
        prose_add(&prose, LOOK_GOOD, "  known");
    } else {
        int32_t first = -1;
        for (TechId other = 0; other < screen->rules->techs.count; other++)
            first += screen->traced[other];
        prose_add(&prose, LOOK_SCIENCE, "  %d science", tech_cost(screen->vantage->world, tech));
        prose_add(&prose, LOOK_PLAIN, ", %s", turns_line(turns_to(screen, tech)).text);
        if (first > 0)
            prose_add(&prose, LOOK_PLAIN, " with the %d before it", first);
        if (tech == screen->advised)
            prose_add(&prose, LOOK_KEY, "  advised");
    }
    prose_say(&prose, LOOK_PLAIN, "%s", rule->about.description);
    prose_unlocks(&prose, screen->rules, tech);
    prose_effects(&prose, screen->rules, "Effects", &rule->effects);
    prose_topics(&prose, screen->rules, "Requires", KIND_TECH, &rule->needs);
    prose_show(&prose, &screen->ui->canvas, area);
}

static Rect draw_page(const TechScreen *screen)
{
    const Civ *civ = realm(screen);
    TechId next = tech_toward(screen->rules, civ, civ->research);
    Line plan = next == NONE ? line_of("Nothing is being learned")
                             : line_of("%s: %s", screen->rules->techs.items[next].about.name,
                                       turns_line(turns_to(screen, next)).text);
    return ui_page(screen->ui, "Techs   Science %d stored, %+d a turn   %s", civ->science,
                   civ_income(screen->vantage->world, civ, SCIENCE), plan.text);
}

static void draw(TechScreen *screen)
{
    trace(screen, realm(screen)->research, screen->planned);
    trace(screen, screen->chosen, screen->traced);
    Rect body = draw_page(screen);
    Rect detail = cut_footer(&screen->ui->canvas, &body, most(DETAIL_ROWS, body.height / 5));
    Rect rule = {body.x, body.y + body.height, body.width, 1}, eras = cut_top(&body, 1);
    screen->pitch = clamp(2 * body.height / (screen->tree.rows + 1), 2, 4);
    if (screen->tree.rows * screen->pitch / 2 < body.height)
        cut_top(&body, 1);
    screen->area = body;
    reveal_chosen(screen);
    draw_eras(screen, eras);
    draw_links(screen);
    for (TechId tech = 0; tech < screen->rules->techs.count; tech++)
        draw_tech(screen, tech);
    draw_edges(screen, rule);
    draw_detail(screen, detail);
    bool can =
        in_command(screen->vantage, screen->civ) && !civ_knows(realm(screen), screen->chosen);
    DRAW_HINTS(screen->ui, {only_if(can, ACTION_ACCEPT), "research"}, {ACTION_SEARCH, "find"},
               {ACTION_EXPLAIN, NULL}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static void find(TechScreen *screen)
{
    Line query = {""};
    if (!ask_text(screen->ui, "Find a tech", "Its name, or something that it unlocks:", &query,
                  MAX_NAME_BYTES))
        return;
    for (int32_t pass = 0; pass < 2; pass++) {
        EACH_ID (tech, screen->tree.order) {
            Prose words = {0};
            if (pass == 0)
                prose_topic(&words, screen->rules, (Topic){KIND_TECH, tech});
            else
                prose_unlocks(&words, screen->rules, tech);
            bool found = strcasestr(text_string(&words.text), query.text);
            prose_free(&words);
            if (found) {
                screen->chosen = tech;
                return;
            }
        }
    }
    screen->notice = line_of("No tech is called or unlocks '%s'.", query.text);
}

static Point step_for(Input input)
{
    enum { PAGE = 3, ALL = MAX_RULES };
    static const Point STEPS[ACTION_COUNT] = {
        [ACTION_UP] = {0, -1},      [ACTION_DOWN] = {0, 1},        [ACTION_LEFT] = {-1, 0},
        [ACTION_RIGHT] = {1, 0},    [ACTION_PAGE_UP] = {-PAGE, 0}, [ACTION_PAGE_DOWN] = {PAGE, 0},
        [ACTION_FIRST] = {-ALL, 0}, [ACTION_LAST] = {ALL, 0}};
    Point step = STEPS[input.action];
    return input.kind == INPUT_WHEEL ? (Point){step.y, 0} : step;
}

/* False to leave. */
static bool handle(TechScreen *screen, Input input)
{
    screen->notice = (Line){""};
    if (input.action == ACTION_ITEM && input.item != screen->chosen)
        screen->chosen = input.item;
    else if (input.action == ACTION_ITEM || input.action == ACTION_ACCEPT)
        return !issue_order(screen->vantage,
                            (Command){COMMAND_RESEARCH, screen->civ, .subject = screen->chosen},
                            &screen->notice);
    else if (input.action == ACTION_SEARCH)
        find(screen);
    else if (input.action == ACTION_EXPLAIN)
        explain(screen->ui, screen->rules, world_pace(screen->vantage->world), input,
                (Topic){KIND_TECH, screen->chosen});
    else
        screen->chosen = tree_step(&screen->tree, screen->chosen, step_for(input));
    return input.action != ACTION_BACK;
}

void show_techs(Ui *ui, const Vantage *vantage, CivId civ)
{
    const World *world = vantage->world;
    int32_t count = world->rules->techs.count;
    if (count == 0) {
        show_message(ui, "Techs", "These rules have no techs.");
        return;
    }
    TechScreen screen = {ui,
                         vantage,
                         world->rules,
                         civ,
                         tree_layout_new(world->rules),
                         .planned = NEW(bool, count),
                         .traced = NEW(bool, count),
                         .counted = NEW(bool, count),
                         .advised = NONE};
    measure_columns(&screen);
    if (in_command(vantage, civ))
        screen.advised = advise_research(world, advisers_of(vantage, civ), realm(&screen));
    TechId goal = realm(&screen)->research;
    screen.chosen = !civ_knows(realm(&screen), goal) ? goal : most(screen.advised, 0);
    do
        draw(&screen);
    while (handle(&screen, screen_wait(ui, &MANUAL)) && !ui->quitting);
    tree_layout_free(&screen.tree);
    ARRAY_FREE(screen.lefts);
    ARRAY_FREE(screen.widths);
    free(screen.planned);
    free(screen.traced);
    free(screen.counted);
}
