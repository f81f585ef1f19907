/* One measure of every civilization, drawn turn by turn. */
#ifndef HEXREACH_UI_SCREENS_HISTORY_CHART_H
#define HEXREACH_UI_SCREENS_HISTORY_CHART_H

#include "ui/map/viewpoint.h"
#include "ui/widgets/chart_axes.h"
#include "ui/widgets/tabs_panes_forms.h"

/* For a viewpoint that has chances, they are one more measure. */
#define MEASURE_CHANCE MEASURE_COUNT

/* As a turn ended. */
int32_t measure_in(const Viewpoint *viewpoint, int32_t turn, CivId civ, Statistic measure);
/* As axis_fit(), for all that the viewer knows of the measure in any turn so far. */
Axis measure_axis(const Viewpoint *viewpoint, Statistic measure, int32_t cells,
                  int32_t least_pitch);
/* Scores are public. The rest of a rival's figures are secret until the game is over. */
bool measure_is_known(const Viewpoint *viewpoint, CivId civ, Statistic measure);
/* The line of `foremost`, which may be NONE, is drawn over the others. */
void draw_chart(Canvas *canvas, Rect area, const Viewpoint *viewpoint, Statistic measure,
                CivId foremost);

#endif
