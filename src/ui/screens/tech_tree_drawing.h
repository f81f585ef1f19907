/* The state of the tech screen, and its drawing. */
#ifndef HEXREACH_UI_SCREENS_TECH_TREE_DRAWING_H
#define HEXREACH_UI_SCREENS_TECH_TREE_DRAWING_H

#include "ui/map/viewpoint.h"
#include "ui/screens/tech_tree_layout.h"
#include "ui/widgets/tabs_panes_forms.h"

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    const Rules *rules;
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

/* The rules must have a tech. The cursor starts on the goal, or else on the advisers' choice. */
TechScreen tech_screen_new(Ui *ui, const Viewpoint *viewpoint);
void tech_screen_free(TechScreen *view);
void tech_screen_draw(TechScreen *view);

#endif
