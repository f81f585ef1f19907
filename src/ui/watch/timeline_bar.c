/* The timeline, which shows how far the game is known and where its big events lie. */
#include "ui/watch/viewer.h"

static Range span_of(const Viewer *viewer)
{
    Range turns = tape_turns(viewer->tape);
    int32_t length = viewer->frame.world->last_turn;
    if (!tape_is_whole(viewer->tape) || viewer->frame.state)
        turns.high = divide_up(turns.high, length) * length;
    return turns;
}

static int32_t column_of(const Viewer *viewer, int32_t turn)
{
    Range span = span_of(viewer);
    int64_t along = (int64_t)(turn - span.low) * (viewer->timeline.width - 1);
    int32_t turns = most(1, span.high - span.low);
    return viewer->timeline.x + (int32_t)((along + turns / 2) / turns);
}

static bool is_marked(const Viewer *viewer, const Remark *remark)
{
    /* A live game is ahead of the screen, and what is new to the spectator is not given away. */
    Moment now = viewer_moment(viewer);
    int32_t furthest = tape_turns(viewer->tape).high;
    Moment known = furthest > now.turn || !viewer->frame.state ? (Moment){furthest + 1, 0} : now;
    return remark->news == NEWS_EPIC && remark_reaches(remark, viewer->fog) &&
           compare_moments(remark->moment, known) <= 0;
}

int32_t timeline_turn(const Viewer *viewer, Point cell)
{
    if (!rect_holds(viewer->timeline, cell))
        return NONE;
    /* Several turns may share a column; that of a big event is the one that was meant. */
    EACH (const Remark, remark, tape_commentary(viewer->tape)->remarks)
        if (is_marked(viewer, remark) && column_of(viewer, remark->moment.turn) == cell.x)
            return remark->moment.turn;
    Range span = span_of(viewer);
    int32_t columns = viewer->timeline.width - 1;
    int64_t along = (int64_t)(cell.x - viewer->timeline.x) * (span.high - span.low);
    return span.low + (int32_t)((along + columns / 2) / columns);
}

/* From the least to the greatest, which covers the others. */
static const char SIGNS[] = "+!*X";

static int32_t sign_of(const Remark *remark)
{
    switch (remark->kind) {
    case EVENT_ATTACK_LAUNCHED:
        return 1;
    case EVENT_CITY_TAKEN:
        return 2;
    case EVENT_CIV_ELIMINATED:
        return 3;
    default:
        return 0;
    }
}

void draw_timeline(Viewer *viewer, Rect line)
{
    Canvas *canvas = &viewer->ui->canvas;
    canvas_rule(canvas, line);
    viewer->timeline = rect_inset(line, 1, 0);
    int32_t here = column_of(viewer, tape_turn(viewer->tape));
    int32_t furthest = tape_turns(viewer->tape).high;
    for (int32_t x = viewer->timeline.x; x <= column_of(viewer, furthest); x++)
        canvas_put(canvas, x, line.y, x <= here ? '=' : '-', LOOK_FAINT);
    for (int32_t sign = 0; SIGNS[sign]; sign++)
        EACH (const Remark, remark, tape_commentary(viewer->tape)->remarks)
            if (sign_of(remark) == sign && is_marked(viewer, remark))
                canvas_put(canvas, column_of(viewer, remark->moment.turn), line.y,
                           (uint8_t)SIGNS[sign], civ_look(viewer->frame.world, remark->civ));
    canvas_put(canvas, here, line.y, '>', LOOK_KEY);
}
