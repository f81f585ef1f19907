/* The highlights pace: calm turns go by at a glance, and the time that they save is spent on the
 * wars, so that the whole game fits a given length. */
#include "ui/watch/viewer.h"

enum {
    LATER_SHARE = 25, /* percent of the length that is held back for big events to come */
    PLENTY_SHARE = 4  /* percent of it in hand, at which a war's moves are shown too */
};

void highlights_start(WatchScreen *viewer, int32_t milliseconds, int32_t last_turn)
{
    viewer->highlights = (Highlights){.length = milliseconds,
                                      .last_turn = last_turn,
                                      .last_loaded = timeline_loaded_turn(viewer->timeline),
                                      .detail = SHOW_REMARKS};
}

static bool is_war(const World *world, const Event *event)
{
    return event->kind == EVENT_COMBAT && event->civ != barbarians_of(world) &&
           event->other != barbarians_of(world);
}

void highlights_plan_turn(WatchScreen *viewer)
{
    Highlights *pace = &viewer->highlights;
    int32_t turn = timeline_loaded_turn(viewer->timeline);
    if (turn == pace->last_loaded + 1)
        pace->in_hand +=
            (int64_t)pace->length * (100 - LATER_SHARE) / 100 / most(1, pace->last_turn);
    pace->last_loaded = turn;
    bool war = false;
    EACH (const Event, event, *timeline_events(viewer->timeline))
        war |= is_war(viewer->world, event) && camera_will_show(viewer, event->at);
    pace->detail = pace->in_hand <= 0                                       ? SHOW_BIG_EVENTS
                   : !war                                                   ? SHOW_REMARKS
                   : pace->in_hand < percent_of(pace->length, PLENTY_SHARE) ? SHOW_BLOWS
                                                                            : SHOW_MOVES;
}

bool highlights_show_action(const WatchScreen *viewer, const Event *event)
{
    HighlightDetail detail = viewer->highlights.detail;
    return detail == SHOW_MOVES || (detail == SHOW_BLOWS && is_war(viewer->world, event));
}

bool highlights_show_remark(const WatchScreen *viewer, const Remark *remark)
{
    return remark->news >= (viewer->highlights.detail == SHOW_BIG_EVENTS ? NEWS_EPIC : NEWS_MAJOR);
}
