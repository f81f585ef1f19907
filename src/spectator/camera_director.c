#include "spectator/camera_director.h"

#include "view/known.h"

enum {
    CANDIDATES = 24,
    FADE = 30,         /* the percent of its interest that a point keeps for the next turn */
    BETTER = 150,      /* how a new shot must compare with the present one, in percent */
    WORTH_A_MOVE = 12, /* and by how much it must beat it */
    CORE = 67,         /* the percent of the view in which the action should lie */
    WORTH_A_PAN = 200
};

static const int16_t INTEREST[EVENT_COUNT] = {
    [EVENT_MOVED] = 1,
    [EVENT_COMBAT] = 20,
    [EVENT_CAPTURED] = 45,
    [EVENT_SLAIN] = 25,
    [EVENT_PILLAGED] = 30,
    [EVENT_CITY_FOUNDED] = 30,
    [EVENT_CITY_SACKED] = 90,
    [EVENT_CITY_TAKEN] = 600,
    [EVENT_RUIN_EXPLORED] = 10,
    [EVENT_ATTACK_LAUNCHED] = 50,
    [EVENT_WONDER_BEGUN] = 40,
    [EVENT_CLAIM_MADE] = 200,
    [EVENT_CAMP_SPAWNED] = 5,
    [EVENT_CAMP_CLEARED] = 35,
    [EVENT_STRONGHOLD_RAISED] = 40,
    [EVENT_CHIEFTAIN_SLAIN] = 90,
    [EVENT_RAIDERS_LANDED] = 15,
    [EVENT_BARBARIAN_SPAWNED] = 3,
};

int32_t event_interest(const World *world, const Event *event)
{
    int32_t interest = INTEREST[event->kind];
    if (event->kind != EVENT_COMBAT)
        return interest;
    bool at_city = event->target.city != NONE;
    bool war = event->civ != barbarians_of(world) && event->other != barbarians_of(world);
    interest += at_city ? 25 : 2 * least(event->target.lost, MAX_SOLDIERS);
    return war ? 2 * interest : interest;
}

Hex event_focus_hex(const Event *event)
{
    bool sets_out = event->kind == EVENT_ATTACK_LAUNCHED || event->kind == EVENT_ASSAULT_ANNOUNCED;
    return sets_out ? event->from : event->at;
}

static void add_point_of_interest(CameraDirector *director, Hex hex, int32_t interest)
{
    if (hex != NONE && interest > 0)
        ARRAY_PUSH(director->points, (PointOfInterest){hex, interest});
}

static bool involves_followed_civ(const DirectorSettings *settings, CivId civ, CivId other)
{
    return settings->subject == NONE || settings->subject == civ || settings->subject == other;
}

bool director_follows_event(const DirectorSettings *settings, const Event *event)
{
    return involves_followed_civ(settings, event->civ, event->other) &&
           is_witness(settings->viewer, event->witnesses);
}

/* A wave grows more interesting as it nears its target. */
static void add_wave_points(CameraDirector *director, const DirectorSettings *settings,
                            const World *world)
{
    EACH (const Piece, piece, world->pieces) {
        const Wave *wave =
            piece->tag.serial ? civ_wave(civ_of(world, piece->civ), piece->wave) : NULL;
        if (!wave || wave->state == WAVE_RETURNING ||
            !involves_followed_civ(settings, piece->civ, wave->victim))
            continue;
        int32_t nearness = most(1, 3 - distance(world, piece->hex, wave->target) / 4);
        add_point_of_interest(director, piece->hex, piece->soldiers * nearness);
    }
}

static int compare_points(const void *a, const void *b)
{
    const PointOfInterest *first = a, *second = b;
    int order = compare_numbers(second->interest, first->interest);
    return order ? order : compare_numbers(first->hex, second->hex);
}

void director_add_turn(CameraDirector *director, const DirectorSettings *settings,
                       const World *world, const EventList *events)
{
    int32_t kept = 0;
    EACH (PointOfInterest, point, director->points)
        if ((point->interest = percent_of(point->interest, FADE)) > 0)
            director->points.items[kept++] = *point;
    director->points.count = kept;
    EACH (const Event, event, *events)
        if (director_follows_event(settings, event) && event_focus_hex(event) != NONE &&
            shown_tile(world, settings->viewer, event_focus_hex(event)))
            add_point_of_interest(director, event_focus_hex(event), event_interest(world, event));
    add_wave_points(director, settings, world);
    EACH_CITY (city, world)
        if (involves_followed_civ(settings, city->civ, NONE) &&
            viewer_sees(world, settings->viewer, city->hex))
            add_point_of_interest(director, city->hex, city_is_capital(world, city) ? 3 : 1);
}

void director_add_remark(CameraDirector *director, Hex hex, Importance news)
{
    static const int32_t WEIGHTS[] = {[NEWS_MINOR] = 20, [NEWS_MAJOR] = 120, [NEWS_EPIC] = 300};
    add_point_of_interest(director, hex, WEIGHTS[news]);
}

/* Whether the hex would be well within view of that focus. */
static bool is_well_in_view(const DirectorSettings *settings, const Grid *grid, Hex focus, Hex hex)
{
    Point a = hex_point(grid, focus), b = hex_point(grid, hex);
    return abs(a.x - b.x) <= settings->reach.x && abs(a.y - b.y) <= settings->reach.y;
}

/* The interest in view of a focus, and the middle of it. */
static PointOfInterest interest_in_view(const CameraDirector *director,
                                        const DirectorSettings *settings, const Grid *grid,
                                        Hex focus)
{
    int64_t total = 0, weight = 0, x = 0, y = 0;
    EACH (const PointOfInterest, point, director->points)
        if (is_well_in_view(settings, grid, focus, point->hex)) {
            /* Squared, so that a battle is not pulled to the edge by the traffic around it. */
            int64_t pull = (int64_t)point->interest * point->interest;
            total += point->interest;
            weight += pull;
            x += pull * hex_point(grid, point->hex).x;
            y += pull * hex_point(grid, point->hex).y;
        }
    if (weight == 0)
        return (PointOfInterest){focus, 0};
    Point middle = {(int32_t)((x + weight / 2) / weight), (int32_t)((y + weight / 2) / weight)};
    return (PointOfInterest){hex_at(grid, middle), saturate(total)};
}

static PointOfInterest best_shot(const CameraDirector *director, const DirectorSettings *settings,
                                 const Grid *grid)
{
    PointOfInterest best = {NONE, 0};
    for (int32_t i = 0; i < least(CANDIDATES, director->points.count); i++) {
        Hex middle = interest_in_view(director, settings, grid, director->points.items[i].hex).hex;
        int32_t interest = interest_in_view(director, settings, grid, middle).interest;
        if (interest > best.interest)
            best = (PointOfInterest){middle, interest};
    }
    return best;
}

/* Where to look, given the present shot: at something clearly better, or at the same thing if that
 * has drifted to the edge. */
static Hex next_focus(const CameraDirector *director, const DirectorSettings *settings,
                      const Grid *grid)
{
    PointOfInterest best = best_shot(director, settings, grid);
    if (director->focus == NONE)
        return best.hex;
    PointOfInterest present = interest_in_view(director, settings, grid, director->focus);
    int32_t bar = percent_of(present.interest, BETTER) + (present.interest > 0 ? WORTH_A_MOVE : 0);
    if (best.hex != NONE && best.interest >= bar)
        return best.hex;
    DirectorSettings core = {
        .reach = {percent_of(settings->reach.x, CORE), percent_of(settings->reach.y, CORE)}};
    bool adrift = !is_well_in_view(&core, grid, director->focus, present.hex);
    return adrift && present.interest >= WORTH_A_PAN ? present.hex : director->focus;
}

void director_update_focus(CameraDirector *director, const DirectorSettings *settings,
                           const World *world, int64_t now)
{
    if (director->focus != NONE && now - director->since < SHORTEST_SHOT_MS)
        return;
    ARRAY_SORT(director->points, compare_points);
    Hex focus = next_focus(director, settings, world->grid);
    if (focus == director->focus ||
        (director->focus != NONE && settings->next_hex != NONE &&
         !is_well_in_view(settings, world->grid, focus, settings->next_hex)))
        return;
    director->focus = focus;
    director->since = now;
}

void director_reset(CameraDirector *director)
{
    director->points.count = 0;
    director->focus = NONE;
}

void director_free(CameraDirector *director)
{
    ARRAY_FREE(director->points);
}
