/* Lays the techs out as a tree that grows to the right, era by era. Techs stand on even rows, so a
 * link that skips columns can always run between them on an odd one. Links turn only in the channel
 * after a column, each on a lane of its own. */
#ifndef HEXREACH_UI_SCREENS_TECH_TREE_LAYOUT_H
#define HEXREACH_UI_SCREENS_TECH_TREE_LAYOUT_H

#include "rules/rules.h"

/* Past this many, links share the last lane. */
enum { MAX_LANES = 8 };

typedef struct {
    int32_t column, row;
    int32_t rail;    /* the row on which the tech's links pass later columns */
    IdList leads_to; /* the techs that require this one */
    IdList lanes;    /* of the tech's links, in each channel from its own column's on */
} TreeNode;

typedef struct {
    IdList techs; /* from the top */
    int32_t era, lanes;
} TreeColumn;

typedef struct {
    ARRAY(TreeNode) nodes; /* by TechId */
    ARRAY(TreeColumn) columns;
    IdList order; /* every tech, after all that it requires */
    int32_t rows;
} TreeLayout;

TreeLayout tree_layout_new(const Rules *rules);
void tree_layout_free(TreeLayout *tree);

/* The tech one step up, down, left or right, or the same one at an edge. Sideways it prefers a tech
 * to which it is linked. */
TechId tree_step(const TreeLayout *tree, TechId from, Point step);

#endif
