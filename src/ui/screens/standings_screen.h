/* The table of civilizations, best first. */
#ifndef HEXREACH_UI_SCREENS_STANDINGS_SCREEN_H
#define HEXREACH_UI_SCREENS_STANDINGS_SCREEN_H

#include "ui/map/viewpoint.h"
#include "ui/widgets/tabs_panes_forms.h"

/* For a table with little room. */
extern const Statistic BRIEF_MEASURES[3];

/* A heading and a line for each. Given too few `rows`, the last says how many are left out. */
void draw_standings(Pen *pen, const Viewpoint *viewpoint, int32_t rows);

/* The winners, then those still in the game, then those who are out; each by score, best first. The
 * caller frees it. */
Ranking rank_realms(const Viewpoint *viewpoint);

#define SECRET_FIGURE INT32_MIN

/* As the viewer knows it: a rival's score is as it stood when the last turn ended. */
int32_t figure_of(const Viewpoint *viewpoint, CivId civ, Statistic measure);
/* To the right of so many columns; "?" if it is secret. */
void pen_figure(Pen *pen, int32_t columns, Look look, int32_t figure);

/* All of the first page of the standings. */
void draw_standings_summary(Pen *pen, const Ui *ui, const Viewpoint *viewpoint);
/* "Score"; also for MEASURE_CHANCE. */
Line measure_title(Statistic measure);

#endif
