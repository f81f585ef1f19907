/* The timeline, which shows how far the game is known and where its big events lie. */
#include "ui/watch/viewer.h"

static Range turns_on_bar(const WatchScreen *viewer)
{
    Range turns = timeline_known_turns(viewer->timeline);
    int32_t length = viewer->world->last_turn;
    if (!timeline_is_complete(viewer->timeline) || viewer->frame.state)
        turns.high = divide_up(turns.high, length) * length;
    return turns;
}

static int32_t column_of(const WatchScreen *viewer, int32_t turn)
{
    Range span = turns_on_bar(viewer);
    int64_t along = (int64_t)(turn - span.low) * (viewer->timeline_bar.width - 1);
    int32_t turns = most(1, span.high - span.low);
    return viewer->timeline_bar.x + (int32_t)((along + turns / 2) / turns);
}

static bool is_marked(const WatchScreen *viewer, const Remark *remark)
{
    /* A live game is ahead of the screen, and what is new to the spectator is not given away. */
    Moment now = viewer_moment(viewer);
    int32_t furthest = timeline_known_turns(viewer->timeline).high;
    Moment known = furthest > now.turn || !viewer->frame.state ? (Moment){furthest + 1, 0} : now;
    return remark->news == NEWS_EPIC && remark_reaches(remark, viewer->fog) &&
           compare_moments(remark->moment, known) <= 0;
}

int32_t turn_under_timeline_bar(const WatchScreen *viewer, Point cell)
{
    if (!rect_holds(viewer->timeline_bar, cell))
        return NONE;
    /* Several turns may share a column; that of a big event is the one that was meant. */
    EACH (const Remark, remark, timeline_commentary(viewer->timeline)->remarks)
        if (is_marked(viewer, remark) && column_of(viewer, remark->moment.turn) == cell.x)
            return remark->moment.turn;
    Range span = turns_on_bar(viewer);
    int32_t columns = viewer->timeline_bar.width - 1;
    int64_t along = (int64_t)(cell.x - viewer->timeline_bar.x) * (span.high - span.low);
    return span.low + (int32_t)((along + columns / 2) / columns);
}

/* From the least to the greatest, which covers the others. */
static const char SIGNS[] = "+!*X";
static const uint8_t SIGN_OF[EVENT_COUNT] = {
    [EVENT_ATTACK_LAUNCHED] = 1, [EVENT_CITY_TAKEN] = 2, [EVENT_CIV_ELIMINATED] = 3};

void draw_timeline(WatchScreen *viewer, Rect line)
{
    Canvas *canvas = &viewer->ui->canvas;
    canvas_divider(canvas, line);
    viewer->timeline_bar = rect_inset(line, 1, 0);
    int32_t here = column_of(viewer, timeline_loaded_turn(viewer->timeline));
    int32_t furthest = timeline_known_turns(viewer->timeline).high;
    for (int32_t x = viewer->timeline_bar.x; x <= column_of(viewer, furthest); x++)
        canvas_put(canvas, x, line.y, x <= here ? '=' : '-', LOOK_FAINT);
    for (int32_t sign = 0; SIGNS[sign]; sign++)
        EACH (const Remark, remark, timeline_commentary(viewer->timeline)->remarks)
            if (SIGN_OF[remark->kind] == sign && is_marked(viewer, remark))
                canvas_put(canvas, column_of(viewer, remark->moment.turn), line.y,
                           (uint8_t)SIGNS[sign], civ_look(viewer->world, remark->civ));
    canvas_put(canvas, here, line.y, '>', LOOK_KEY);
}
