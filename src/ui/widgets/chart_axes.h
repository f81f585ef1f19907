/* Axes for charts: round numbers at evenly spaced cells. */
#ifndef HEXREACH_UI_WIDGETS_CHART_AXES_H
#define HEXREACH_UI_WIDGETS_CHART_AXES_H

#include "base/integer_math.h"

typedef struct {
    int64_t low;       /* the value at the first cell and mark */
    int64_t step;      /* between marks: 1, 2 or 5 times a power of ten */
    int32_t intervals; /* between the first mark and the last */
    int32_t pitch;     /* cells between marks */
} Axis;

/* The axis of at most `cells` cells on which `values` and 0 spread wide, with as many marks as
 * can be `least_pitch` cells apart. */
Axis axis_fit(Range values, int32_t cells, int32_t least_pitch);
/* The nearest cell to a value, from 0. */
int32_t axis_cell(const Axis *axis, int32_t value);
/* The nearest value to a cell. */
int32_t axis_value(const Axis *axis, int32_t cell);

#endif
