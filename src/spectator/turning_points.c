#include "spectator/turning_points.h"

#include "spectator/timeline.h"

#include <stdlib.h>

/* A change of fortune takes some turns to tell. Two points are at least as far apart. */
enum { TURNS_BEFORE = 2, TURNS_AFTER = 3, TURNS_APART = TURNS_BEFORE + TURNS_AFTER };

/* Only a gain explains a rise, and only a loss a fall. Word of an assault is neither. */
static bool explains(const TurningPoint *point)
{
    const Remark *remark = point->remark;
    return remark->kind != EVENT_ASSAULT_ANNOUNCED && remark->kind != EVENT_ASSAULT_CALLED_OFF &&
           (point->after > point->before ? remark->helps : remark->hurts) & civ_bit(point->civ);
}

/* The end itself is no turning point, so the last turn's leap to 100% is left out. */
static TurningPoint point_at(const Commentary *commentary, const World *world, const Remark *remark,
                             CivSet about)
{
    TurningPoint best = {remark, NONE};
    int32_t turn = remark->moment.turn, last = world->turn - 1;
    for (CivId civ = 0; civ < barbarians_of(world) && commentary->chances.percents.count > 0;
         civ++) {
        TurningPoint point = {
            remark, civ, chance_in(&commentary->chances, least(turn - TURNS_BEFORE, last), civ),
            chance_in(&commentary->chances, least(turn + TURNS_AFTER, last), civ)};
        if (about & civ_bit(civ) && explains(&point) &&
            abs(point.after - point.before) > abs(best.after - best.before))
            best = point;
    }
    return best;
}

static bool is_founders_capital(const World *world, Hex hex)
{
    const City *city = hex == NONE ? NULL : city_at(world, hex);
    return city && civ_of(world, city->founder)->capital == id_of_city(world, city);
}

/* A deed explains a swing better than a truce or a remark on how things stand, and a capital's fall
 * best. */
static int32_t weight_of(const World *world, const TurningPoint *point)
{
    const Remark *remark = point->remark;
    if (remark->news < NEWS_MAJOR || remark->kind == EVENT_GAME_OVER)
        return 0;
    int32_t deed = remark->news == NEWS_EPIC ? 4 : 2;
    if (remark->kind == EVENT_TURN_BEGAN || remark->kind == EVENT_TRUCE_MADE)
        deed = 1;
    if (remark->kind == EVENT_CITY_TAKEN)
        deed += is_founders_capital(world, remark->hex) ? 3 : 1;
    return (1 + abs(point->after - point->before)) * deed;
}

static bool is_near_any(const TurningPoint *points, int32_t count, const Remark *remark)
{
    for (int32_t i = 0; i < count; i++)
        if (abs(points[i].remark->moment.turn - remark->moment.turn) < TURNS_APART)
            return true;
    return false;
}

/* Of equals, as in a game without chances, the latest is taken. */
static int32_t find_points_about(const Commentary *commentary, const World *world, CivSet about,
                                 TurningPoint *points)
{
    int32_t count = 0;
    for (; count < TURNING_POINTS; count++) {
        TurningPoint best = {NULL};
        EACH (const Remark, remark, commentary->remarks) {
            TurningPoint point = point_at(commentary, world, remark, about);
            if (weight_of(world, &point) >= (best.remark ? weight_of(world, &best) : 1) &&
                !is_near_any(points, count, remark))
                best = point;
        }
        if (!best.remark)
            break;
        int32_t place = count;
        for (; place > 0 && points[place - 1].remark > best.remark; place--)
            points[place] = points[place - 1];
        points[place] = best;
    }
    return count;
}

int32_t find_turning_points(const Commentary *commentary, const World *world, TurningPoint *points)
{
    return find_points_about(commentary, world, EVERYONE, points);
}

Line swing_line(const World *world, const TurningPoint *point)
{
    return point->civ == NONE ? (Line){""}
                              : line_of(" (%s from %d%% to %d%%)", civ_of(world, point->civ)->name,
                                        point->before, point->after);
}

enum { LEAST_TOLD_SWING = 3 /* points */ };

Turnings turnings_of_run(const Text *replay, const World *world, CivId civ)
{
    _Static_assert((int)TURNING_POINTS <= (int)MAX_TURNINGS, "a chronicle holds them all");
    Turnings turnings = {0};
    Replay *record = replay_decode(replay, &(Line){""});
    if (!record)
        return turnings;
    Timeline *timeline = timeline_of_replay(record);
    while (timeline_is_unread(timeline))
        timeline_read_more(timeline);
    TurningPoint points[TURNING_POINTS];
    int32_t count = find_points_about(timeline_commentary(timeline), world,
                                      civ == NONE ? EVERYONE : civ_bit(civ), points);
    for (const TurningPoint *point = points; point < points + count; point++)
        if (abs(point->after - point->before) >= LEAST_TOLD_SWING)
            turnings.items[turnings.count++] =
                (Turning){point->remark->moment.turn, abs(point->after - point->before),
                          line_of("%s%s", point->remark->line.text, swing_line(world, point).text)};
    timeline_free(timeline);
    replay_free(record);
    return turnings;
}
