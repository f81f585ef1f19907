#include "ui/screens/tech_tree_layout.h"

enum { SWEEPS = 5, ROW_PITCH = 2, FINE = 16 /* parts of a row, for averages */ };

static TreeNode *node_of(const TreeLayout *tree, TechId tech)
{
    return &tree->nodes.items[tech];
}

static void sort_by_needs(TreeLayout *tree, const Rules *rules)
{
    int32_t *waiting = NEW(int32_t, rules->techs.count);
    for (TechId tech = 0; tech < rules->techs.count; tech++) {
        EACH_ID (need, rules->techs.items[tech].needs)
            ARRAY_PUSH(node_of(tree, need)->leads_to, tech);
        waiting[tech] = rules->techs.items[tech].needs.count;
        if (waiting[tech] == 0)
            ARRAY_PUSH(tree->order, tech);
    }
    EACH_ID (tech, tree->order)
        EACH_ID (next, node_of(tree, tech)->leads_to)
            if (--waiting[next] == 0)
                ARRAY_PUSH(tree->order, next);
    free(waiting);
}

/* A tech that requires one of a later era is drawn in that era. */
static void choose_columns(TreeLayout *tree, const Rules *rules)
{
    int32_t *eras = NEW(int32_t, rules->techs.count);
    EACH_ID (tech, tree->order) {
        eras[tech] = rules->techs.items[tech].era;
        EACH_ID (need, rules->techs.items[tech].needs)
            eras[tech] = most(eras[tech], eras[need]);
    }
    for (int32_t era = 1; era <= MAX_ERAS; era++) {
        int32_t first = tree->columns.count;
        EACH_ID (tech, tree->order) {
            if (eras[tech] != era)
                continue;
            int32_t column = first;
            EACH_ID (need, rules->techs.items[tech].needs)
                column = most(column, node_of(tree, need)->column + 1);
            if (column == tree->columns.count)
                ARRAY_PUSH(tree->columns, (TreeColumn){.era = era});
            IdList *techs = &tree->columns.items[column].techs;
            node_of(tree, tech)->column = column;
            node_of(tree, tech)->row = techs->count * ROW_PITCH;
            ARRAY_PUSH(*techs, tech);
            tree->rows = most(tree->rows, techs->count * ROW_PITCH - 1);
        }
    }
    free(eras);
}

static int32_t mean_row(const TreeLayout *tree, TechId tech, const IdList *linked)
{
    int64_t total = 0;
    EACH_ID (other, *linked)
        total += node_of(tree, other)->row * FINE;
    return linked->count ? (int32_t)(total / linked->count) : node_of(tree, tech)->row * FINE;
}

/* Moves each tech as near as there is room to what it is linked with on one side. */
static void settle_column(TreeLayout *tree, const Rules *rules, IdList *techs, bool by_needs)
{
    Ranking wishes = {0}; /* in FINE parts of a row */
    EACH_ID (tech, *techs) {
        const IdList *linked =
            by_needs ? &rules->techs.items[tech].needs : &node_of(tree, tech)->leads_to;
        ARRAY_PUSH(wishes, (Ranked){tech, mean_row(tree, tech, linked)});
    }
    ranking_sort(&wishes);
    int32_t first_free = 0;
    for (int32_t i = 0; i < wishes.count; i++) {
        int32_t last_free = tree->rows - 1 - (wishes.count - 1 - i) * ROW_PITCH;
        int32_t wanted = (wishes.items[i].rank + FINE - 1) / (FINE * ROW_PITCH) * ROW_PITCH;
        techs->items[i] = wishes.items[i].id;
        node_of(tree, techs->items[i])->row = clamp(wanted, first_free, last_free);
        first_free = node_of(tree, techs->items[i])->row + ROW_PITCH;
    }
    ARRAY_FREE(wishes);
}

static void choose_rows(TreeLayout *tree, const Rules *rules)
{
    for (int32_t sweep = 0; sweep < SWEEPS; sweep++) {
        bool rightward = sweep % 2 == 0;
        for (int32_t i = 0; i < tree->columns.count; i++) {
            int32_t column = rightward ? i : tree->columns.count - 1 - i;
            settle_column(tree, rules, &tree->columns.items[column].techs, rightward);
        }
    }
}

static bool row_is_clear(const TreeLayout *tree, const IdList *passed_until, int32_t row,
                         Range columns)
{
    if (row < 0 || (row < passed_until->count && passed_until->items[row] >= columns.low))
        return false;
    for (int32_t column = columns.low; column <= columns.high && row % ROW_PITCH == 0; column++)
        EACH_ID (tech, tree->columns.items[column].techs)
            if (node_of(tree, tech)->row == row)
                return false;
    return true;
}

/* The clear row nearest the tech's own, on the side where its links end. */
static void choose_passing_row(TreeLayout *tree, TechId tech, IdList *passed_until)
{
    TreeNode *node = node_of(tree, tech);
    int32_t farthest = node->column;
    EACH_ID (next, node->leads_to)
        farthest = most(farthest, node_of(tree, next)->column);
    ARRAY_RESIZE(node->lanes, farthest - node->column);
    node->rail = node->row;
    Range passed = {node->column + 1, farthest - 1};
    if (passed.low > passed.high)
        return;
    int32_t side = mean_row(tree, tech, &node->leads_to) < node->row * FINE ? -1 : 1;
    for (int32_t tries = 1; !row_is_clear(tree, passed_until, node->rail, passed); tries++)
        node->rail = node->row + (tries % 2 ? side : -side) * ((tries + 1) / 2);
    ARRAY_RESIZE(*passed_until, most(passed_until->count, node->rail + 1));
    passed_until->items[node->rail] = passed.high;
    tree->rows = most(tree->rows, node->rail + 1);
}

/* The links of one tech as they cross one channel. */
typedef struct {
    TechId tech;
    int32_t entry, lane;
    IdList exits;
    Range rows;
} LinkBundle;

typedef ARRAY(LinkBundle) LinkBundleList;

static LinkBundle link_bundle_of(const TreeLayout *tree, TechId tech, int32_t channel)
{
    const TreeNode *node = node_of(tree, tech);
    LinkBundle bundle = {tech, channel == node->column ? node->row : node->rail, NONE, {0}, {0}};
    EACH_ID (next, node->leads_to)
        if (node_of(tree, next)->column == channel + 1)
            ARRAY_PUSH(bundle.exits, node_of(tree, next)->row);
    if (channel + 1 < node->column + node->lanes.count)
        ARRAY_PUSH(bundle.exits, node->rail);
    bundle.rows = (Range){bundle.entry, bundle.entry};
    EACH_ID (row, bundle.exits)
        bundle.rows = (Range){least(bundle.rows.low, row), most(bundle.rows.high, row)};
    return bundle;
}

/* A bundle that leaves on the row where another enters must turn to the right of it, or the two
 * would seem joined. `lane` is 0 while a bundle is being placed, which ends any circle of such
 * bundles. */
static void choose_lane(LinkBundleList *bundles, LinkBundle *bundle)
{
    if (bundle->lane != NONE)
        return;
    bundle->lane = 0;
    if (bundle->rows.low == bundle->rows.high)
        return;
    int32_t lane = 0;
    EACH (LinkBundle, other, *bundles) {
        if (other == bundle || !id_list_has(&bundle->exits, other->entry))
            continue;
        choose_lane(bundles, other);
        if (other->rows.low < other->rows.high)
            lane = most(lane, other->lane);
    }
    uint32_t taken = 0;
    EACH (const LinkBundle, other, *bundles)
        if (other->lane > 0 && other->rows.low <= bundle->rows.high &&
            other->rows.high >= bundle->rows.low)
            taken |= 1U << other->lane;
    do
        lane++;
    while (taken >> lane & 1);
    bundle->lane = least(lane, MAX_LANES);
}

static void choose_lanes(TreeLayout *tree, int32_t channel, const IdList *crossing)
{
    LinkBundleList bundles = {0};
    EACH_ID (tech, *crossing)
        ARRAY_PUSH(bundles, link_bundle_of(tree, tech, channel));
    TreeColumn *column = &tree->columns.items[channel];
    EACH (LinkBundle, bundle, bundles) {
        choose_lane(&bundles, bundle);
        TreeNode *node = node_of(tree, bundle->tech);
        node->lanes.items[channel - node->column] = most(bundle->lane - 1, 0);
        column->lanes = most(column->lanes, bundle->lane);
    }
    EACH (LinkBundle, bundle, bundles)
        ARRAY_FREE(bundle->exits);
    ARRAY_FREE(bundles);
}

static void route_links(TreeLayout *tree)
{
    IdList passed_until = {0}, crossing = {0};
    for (int32_t channel = 0; channel < tree->columns.count; channel++) {
        EACH_ID (tech, tree->columns.items[channel].techs) {
            choose_passing_row(tree, tech, &passed_until);
            ARRAY_PUSH(crossing, tech);
        }
        int32_t kept = 0;
        EACH_ID (tech, crossing)
            if (node_of(tree, tech)->column + node_of(tree, tech)->lanes.count > channel)
                crossing.items[kept++] = tech;
        crossing.count = kept;
        choose_lanes(tree, channel, &crossing);
    }
    ARRAY_FREE(passed_until);
    ARRAY_FREE(crossing);
}

TreeLayout tree_layout_new(const Rules *rules)
{
    TreeLayout tree = {0};
    ARRAY_RESIZE(tree.nodes, rules->techs.count);
    sort_by_needs(&tree, rules);
    choose_columns(&tree, rules);
    choose_rows(&tree, rules);
    route_links(&tree);
    return tree;
}

void tree_layout_free(TreeLayout *tree)
{
    EACH (TreeNode, node, tree->nodes) {
        ARRAY_FREE(node->leads_to);
        ARRAY_FREE(node->lanes);
    }
    EACH (TreeColumn, column, tree->columns)
        ARRAY_FREE(column->techs);
    ARRAY_FREE(tree->nodes);
    ARRAY_FREE(tree->columns);
    ARRAY_FREE(tree->order);
}

TechId tree_step(const TreeLayout *tree, TechId from, Point step)
{
    const TreeNode *node = node_of(tree, from);
    int32_t column = clamp(node->column + step.x, 0, tree->columns.count - 1);
    const IdList *techs = &tree->columns.items[column].techs;
    if (column == node->column)
        return techs->items[clamp(id_list_find(techs, from) + step.y, 0, techs->count - 1)];
    TechId best = NONE;
    int32_t best_gap = INT32_MAX;
    EACH_ID (tech, *techs) {
        const TreeNode *other = node_of(tree, tech);
        bool linked = id_list_has(&node->leads_to, tech) || id_list_has(&other->leads_to, from);
        int32_t gap = abs(other->row - node->row) + (linked ? 0 : tree->rows);
        if (gap < best_gap) {
            best = tech;
            best_gap = gap;
        }
    }
    return best;
}
