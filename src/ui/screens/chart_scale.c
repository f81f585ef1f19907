#include "ui/screens/chart_scale.h"

static Axis axis_with_step(Range values, int32_t cells, int64_t step)
{
    int64_t below = (step - 1 - least(values.low, 0)) / step;
    int64_t above = (step - 1 + most(values.high, 0)) / step;
    int32_t intervals = most(1, (int32_t)(below + above));
    return (Axis){-below * step, step, intervals, (cells - 1) / intervals};
}

Axis axis_fit(Range values, int32_t cells, int32_t least_pitch)
{
    static const int32_t ROUND[] = {1, 2, 5};
    Axis best = axis_with_step(values, cells, NUMBER_LIMIT);
    best.pitch = most(best.pitch, 1);
    for (int64_t power = 1; power < NUMBER_LIMIT; power *= 10) {
        for (int32_t i = 0; i < COUNT_OF(ROUND); i++) {
            Axis axis = axis_with_step(values, cells, ROUND[i] * power);
            if (axis.pitch >= least_pitch &&
                4 * (axis.pitch * best.step) > 5 * (best.pitch * axis.step))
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
