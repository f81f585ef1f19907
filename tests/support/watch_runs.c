#include "support/watch_runs.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Impression impression;
    Point goal, before;
    int64_t cut_at;
    int32_t war_turn, war_seen_turn;
} Sitting;

static void note_camera(Sitting *sitting, const WatchScreen *viewer)
{
    Impression *impression = &sitting->impression;
    Point goal = viewer->goal;
    if (goal.x == sitting->goal.x && goal.y == sitting->goal.y)
        return;
    Rect area = viewer->camera.area;
    if (impression->cuts++ > 0)
        impression->shortest_shot =
            least(impression->shortest_shot, saturate(viewer->now - sitting->cut_at));
    impression->returns += viewer->now - sitting->cut_at < 2 * SHORTEST_SHOT_MS &&
                           abs(goal.x - sitting->before.x) < area.width / 4 &&
                           abs(goal.y - sitting->before.y) < area.height / 4;
    sitting->before = sitting->goal;
    sitting->goal = goal;
    sitting->cut_at = viewer->now;
}

static void note_event(Sitting *sitting, const WatchScreen *viewer, const Event *event)
{
    Impression *impression = &sitting->impression;
    CivId barbarians = barbarians_of(viewer->frame.world);
    if (event->kind == EVENT_CITY_TAKEN) {
        impression->conquests++;
        impression->conquests_seen += camera_will_show(viewer, event->at);
    }
    if (event->kind != EVENT_COMBAT || event->civ == barbarians || event->other == barbarians)
        return;
    impression->wars += sitting->war_turn != event->turn;
    sitting->war_turn = event->turn;
    if (camera_will_show(viewer, event->at)) {
        impression->wars_seen += sitting->war_seen_turn != event->turn;
        sitting->war_seen_turn = event->turn;
    }
}

static void note_remarks(Impression *impression, const WatchScreen *viewer, Moment since)
{
    const Commentary *commentary = timeline_commentary(viewer->timeline);
    int32_t end = remarks_until(commentary, viewer_moment(viewer));
    for (int32_t i = remarks_until(commentary, since); i < end; i++) {
        Hex hex = commentary->remarks.items[i].hex;
        impression->placed += hex != NONE;
        impression->placed_seen += hex != NONE && camera_will_show(viewer, hex);
    }
}

static void note_commentary(Impression *impression, const RemarkList *remarks)
{
    impression->remarks = remarks->count;
    for (int32_t i = 1; i < remarks->count; i++) {
        const Remark *remark = &remarks->items[i];
        impression->silence =
            most(impression->silence, remark->moment.turn - remark[-1].moment.turn - 1);
        for (int32_t j = 0; j < i; j++)
            impression->repeats += strcmp(remark->line.text, remarks->items[j].line.text) == 0;
    }
}

Impression watch_through(HeadlessWatch *watch)
{
    const WatchScreen *viewer = &watch->viewer;
    Sitting sitting = {.impression.shortest_shot = NUMBER_LIMIT, .goal = viewer->goal};
    for (Moment last = viewer_moment(viewer); headless_watch_tick(watch);
         last = viewer_moment(viewer)) {
        note_camera(&sitting, viewer);
        note_remarks(&sitting.impression, viewer, last);
        int32_t first = last.turn == timeline_loaded_turn(viewer->timeline) ? last.events : 0;
        for (int32_t i = first; i < viewer->shown; i++)
            note_event(&sitting, viewer, &timeline_events(viewer->timeline)->items[i]);
    }
    sitting.impression.milliseconds = viewer->now;
    note_commentary(&sitting.impression, &timeline_commentary(viewer->timeline)->remarks);
    return sitting.impression;
}

void fidget(HeadlessWatch *watch, uint64_t seed, int32_t inputs)
{
    static const char *const KEYS[] = {
        " ",          ".",           ".",        ".",       "e",          "e",          "+",
        "-",          "d",           "v",        "p",       "o",          "z",          "[",
        "]",          "{",           "}",        "h",       "l",          "u",          "b",
        "<Tab>",      "<Shift-Tab>", "f<Enter>", "<Enter>", "<Esc>",      "<Shift-Up>", "C",
        "M",          "?",           "/",        "T",       "fjj<Enter>", "Lk<Enter>",  "g7<Enter>",
        "g25<Enter>", "gx<Enter>",   "R",        "N"};
    Random random = random_stream(seed, 0);
    for (; inputs > 0; inputs--) {
        int32_t kind = random_below(&random, 20);
        Point at = {random_below(&random, watch->size.x), 0};
        at.y = random_below(&random, watch->size.y);
        if (kind == 0) {
            watch->size = (Point){MIN_COLUMNS + at.x % 90, MIN_ROWS + at.y % 30};
            headless_watch_send(watch, (Input){.kind = INPUT_REDRAW});
        } else if (kind < 3) {
            headless_watch_send(watch, (Input){.kind = INPUT_CLICK, .at = at});
        } else {
            headless_watch_press(watch, KEYS[random_below(&random, COUNT_OF(KEYS))]);
        }
        watch->ui.quitting = false;
        headless_watch_tick(watch);
    }
}

int32_t view_with_wrong_digits(Text *replay, uint64_t seed, int32_t trials)
{
    Random random = random_stream(seed, 1);
    int32_t header = (int32_t)strcspn(replay->bytes, "\n"), refused = 0;
    for (; trials > 0; trials--) {
        char *digit;
        do
            digit = &replay->bytes[random_in(&random, (Range){header, replay->length - 1})];
        while (!isdigit((unsigned char)*digit));
        char right = *digit;
        *digit = (char)('0' + (right - '0' + 1 + random_below(&random, 9)) % 10);
        Line why = {""};
        Replay *opened = replay_decode(replay, &why);
        *digit = right;
        if (!opened) {
            assert_contains(why.text, "damaged");
            refused++;
            continue;
        }
        HeadlessWatch *watch =
            headless_watch_showing(timeline_of_replay(opened), MIN_COLUMNS, MIN_ROWS);
        fidget(watch, random_next(&random), 8);
        headless_watch_free(watch);
        replay_free(opened);
    }
    return refused;
}
