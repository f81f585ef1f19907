#include "ui/terminal/connecting_lines.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, ACROSS = LEFT | RIGHT, UPRIGHT = UP | DOWN };

/* By the sides of the cell that the line touches. */
static const uint32_t GLYPHS[] = {0,
                                  LINE_ACROSS,
                                  LINE_ACROSS,
                                  LINE_ACROSS,
                                  LINE_DOWN,
                                  CORNER_BOTTOM_RIGHT,
                                  CORNER_BOTTOM_LEFT,
                                  TEE_UP,
                                  LINE_DOWN,
                                  CORNER_TOP_RIGHT,
                                  CORNER_TOP_LEFT,
                                  TEE_DOWN,
                                  LINE_DOWN,
                                  TEE_LEFT,
                                  TEE_RIGHT,
                                  LINE_CROSS};

static int32_t sides_of(uint32_t glyph)
{
    int32_t sides = COUNT_OF(GLYPHS) - 1;
    while (sides > 0 && GLYPHS[sides] != glyph)
        sides--;
    return sides;
}

static void put_sides(const Polyline *polyline, Point at, int32_t sides)
{
    const Cell *cell = canvas_cell(polyline->canvas, at.x, at.y);
    if (!sides || !cell || !rect_holds(polyline->area, at))
        return;
    int32_t met = polyline->joins ? sides_of(cell->glyph) : 0;
    bool crosses = (met == ACROSS && sides == UPRIGHT) || (met == UPRIGHT && sides == ACROSS);
    canvas_put(polyline->canvas, at.x, at.y, GLYPHS[crosses ? sides : sides | met], polyline->look);
}

static int32_t side_toward(Point step)
{
    if (step.x)
        return step.x < 0 ? LEFT : RIGHT;
    return step.y < 0 ? UP : DOWN;
}

void polyline_draw(const Polyline *polyline, const Point *points, int32_t count)
{
    Point at = points[0];
    int32_t behind = 0;
    for (int32_t i = 1; i < count; i++) {
        while (at.x != points[i].x || at.y != points[i].y) {
            Point step = {compare_numbers(points[i].x, at.x), 0};
            step.y = step.x ? 0 : compare_numbers(points[i].y, at.y);
            put_sides(polyline, at, behind | side_toward(step));
            behind = side_toward((Point){-step.x, -step.y});
            at = (Point){at.x + step.x, at.y + step.y};
        }
    }
    put_sides(polyline, at, behind ? behind : ACROSS);
}
