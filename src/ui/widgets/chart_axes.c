#include "ui/widgets/chart_axes.h"

#include <stdbool.h>

/* The axis's pitch is 0 if the step is too fine or too coarse for so many cells. */
static Axis axis_with_step(Range values, int32_t cells, int64_t step)
{
    int64_t low = -((step - 1 - least(values.low, 0)) / step) * step;
    int64_t pitch = (cells - 1) * step / (most(values.high, 1) - low);
    if (pitch < 1 || pitch >= cells)
        return (Axis){low, step, 0, 0};
    return (Axis){low, step, (cells - 1) / (int32_t)pitch, (int32_t)pitch};
}

Axis axis_fit(Range values, int32_t cells, int32_t least_pitch)
{
    enum { FEWEST_INTERVALS = 3 };
    static const int32_t ROUND[] = {1, 2, 5};
    Axis best = {0, 4 * (int64_t)NUMBER_LIMIT, 0, 1};
    for (int64_t power = 1; power < NUMBER_LIMIT; power *= 10) {
        for (int32_t i = 0; i < COUNT_OF(ROUND); i++) {
            Axis axis = axis_with_step(values, cells, ROUND[i] * power);
            bool much_wider = 4 * (axis.pitch * best.step) > 5 * (best.pitch * axis.step);
            if (axis.pitch >= least_pitch && much_wider &&
                (best.intervals == 0 || axis.intervals >= FEWEST_INTERVALS))
                best = axis;
        }
    }
    return best;
}

int32_t axis_cell(const Axis *axis, int32_t value)
{
    return (int32_t)(((value - axis->low) * axis->pitch + axis->step / 2) / axis->step);
}

int32_t axis_value(const Axis *axis, int32_t cell)
{
    return saturate(axis->low + (cell * axis->step + axis->pitch / 2) / axis->pitch);
}
