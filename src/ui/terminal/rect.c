#include "ui/terminal/rect.h"

#include "base/integer_math.h"

Rect rect_inset(Rect area, int32_t columns, int32_t rows)
{
    return (Rect){area.x + columns, area.y + rows, most(0, area.width - 2 * columns),
                  most(0, area.height - 2 * rows)};
}

Rect rect_centred(Rect area, int32_t width, int32_t height)
{
    width = least(width, area.width);
    height = least(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

Rect cut_top(Rect *area, int32_t rows)
{
    Rect strip = {area->x, area->y, area->width, clamp(rows, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect cut_bottom(Rect *area, int32_t rows)
{
    rows = clamp(rows, 0, area->height);
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

Rect cut_left(Rect *area, int32_t columns)
{
    Rect strip = {area->x, area->y, clamp(columns, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect cut_right(Rect *area, int32_t columns)
{
    columns = clamp(columns, 0, area->width);
    area->width -= columns;
    return (Rect){area->x + area->width, area->y, columns, area->height};
}

Rect rect_overlap(Rect a, Rect b)
{
    int32_t x = most(a.x, b.x), y = most(a.y, b.y);
    return (Rect){x, y, least(a.x + a.width, b.x + b.width) - x,
                  least(a.y + a.height, b.y + b.height) - y};
}
