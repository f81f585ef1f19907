#include "spectator/camera_director.h"

#include "view/known.h"

enum {
    CANDIDATES = 24,
    FADE = 30,         /* the percent of its interest that a spark keeps for the next turn */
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
    [EVENT_BEACON_BEGUN] = 40,
    [EVENT_BEACON_LIT] = 200,
    [EVENT_CAMP_SPAWNED] = 5,
    [EVENT_CAMP_CLEARED] = 35,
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

Hex event_scene(const Event *event)
{
    bool sets_out = event->kind == EVENT_ATTACK_LAUNCHED || event->kind == EVENT_ASSAULT_ANNOUNCED;
    return sets_out ? event->from : event->at;
}

static void add_spark(Director *director, Hex hex, int32_t interest)
{
    if (hex != NONE && interest > 0)
        ARRAY_PUSH(director->sparks, (Spark){hex, interest});
}

static bool concerns(const Brief *brief, CivId civ, CivId other)
{
    return brief->subject == NONE || brief->subject == civ || brief->subject == other;
}

bool brief_covers(const Brief *brief, const Event *event)
{
    return concerns(brief, event->civ, event->other) && is_witness(brief->viewer, event->witnesses);
}

/* A wave grows more interesting as it nears its target. */
static void notice_waves(Director *director, const Brief *brief, const World *world)
{
    EACH (const Piece, piece, world->pieces) {
        const Wave *wave =
            piece->tag.serial ? civ_wave(civ_of(world, piece->civ), piece->wave) : NULL;
        if (!wave || wave->state == WAVE_RETURNING || !concerns(brief, piece->civ, wave->victim) ||
            !viewer_sees(world, brief->viewer, piece->hex))
            continue;
        int32_t nearness = most(1, 3 - distance(world, piece->hex, wave->target) / 4);
        add_spark(director, piece->hex, piece->soldiers * nearness);
    }
}

static int compare_sparks(const void *a, const void *b)
{
    const Spark *first = a, *second = b;
    int order = compare_numbers(second->interest, first->interest);
    return order ? order : compare_numbers(first->hex, second->hex);
}

void director_notice(Director *director, const Brief *brief, const World *world,
                     const EventList *events)
{
    int32_t kept = 0;
    EACH (Spark, spark, director->sparks)
        if ((spark->interest = percent_of(spark->interest, FADE)) > 0)
            director->sparks.items[kept++] = *spark;
    director->sparks.count = kept;
    EACH (const Event, event, *events)
        if (brief_covers(brief, event) && event_scene(event) != NONE &&
            shown_tile(world, brief->viewer, event_scene(event)))
            add_spark(director, event_scene(event), event_interest(world, event));
    notice_waves(director, brief, world);
    EACH_CITY (city, world)
        if (concerns(brief, city->civ, NONE) && viewer_sees(world, brief->viewer, city->hex))
            add_spark(director, city->hex, city_is_capital(world, city) ? 3 : 1);
}

void director_hear(Director *director, Hex hex, News news)
{
    static const int32_t WEIGHTS[] = {[NEWS_MINOR] = 20, [NEWS_MAJOR] = 120, [NEWS_EPIC] = 300};
    add_spark(director, hex, WEIGHTS[news]);
}

/* Whether the hex would be well within view of that focus. */
static bool brief_frames(const Brief *brief, const Grid *grid, Hex focus, Hex hex)
{
    Point a = hex_point(grid, focus), b = hex_point(grid, hex);
    return abs(a.x - b.x) <= brief->reach.x && abs(a.y - b.y) <= brief->reach.y;
}

/* The interest in view of a focus, and the middle of it. */
static Spark survey(const Director *director, const Brief *brief, const Grid *grid, Hex focus)
{
    int64_t total = 0, weight = 0, x = 0, y = 0;
    EACH (const Spark, spark, director->sparks)
        if (brief_frames(brief, grid, focus, spark->hex)) {
            /* Squared, so that a battle is not pulled to the edge by the traffic around it. */
            int64_t pull = (int64_t)spark->interest * spark->interest;
            total += spark->interest;
            weight += pull;
            x += pull * hex_point(grid, spark->hex).x;
            y += pull * hex_point(grid, spark->hex).y;
        }
    if (weight == 0)
        return (Spark){focus, 0};
    Point middle = {(int32_t)((x + weight / 2) / weight), (int32_t)((y + weight / 2) / weight)};
    return (Spark){hex_at(grid, middle), saturate(total)};
}

static Spark best_shot(const Director *director, const Brief *brief, const Grid *grid)
{
    Spark best = {NONE, 0};
    for (int32_t i = 0; i < least(CANDIDATES, director->sparks.count); i++) {
        Hex middle = survey(director, brief, grid, director->sparks.items[i].hex).hex;
        int32_t interest = survey(director, brief, grid, middle).interest;
        if (interest > best.interest)
            best = (Spark){middle, interest};
    }
    return best;
}

/* Where to look, given the present shot: at something clearly better, or at the same thing if that
 * has drifted to the edge. */
static Hex next_focus(const Director *director, const Brief *brief, const Grid *grid)
{
    Spark best = best_shot(director, brief, grid);
    if (director->focus == NONE)
        return best.hex;
    Spark present = survey(director, brief, grid, director->focus);
    int32_t bar = percent_of(present.interest, BETTER) + (present.interest > 0 ? WORTH_A_MOVE : 0);
    if (best.hex != NONE && best.interest >= bar)
        return best.hex;
    Brief core = {.reach = {percent_of(brief->reach.x, CORE), percent_of(brief->reach.y, CORE)}};
    bool adrift = !brief_frames(&core, grid, director->focus, present.hex);
    return adrift && present.interest >= WORTH_A_PAN ? present.hex : director->focus;
}

void director_choose(Director *director, const Brief *brief, const World *world, int64_t now)
{
    if (director->focus != NONE && now - director->since < SHORTEST_SHOT_MS)
        return;
    ARRAY_SORT(director->sparks, compare_sparks);
    Hex focus = next_focus(director, brief, world->grid);
    if (focus == director->focus || (director->focus != NONE && brief->appointment != NONE &&
                                     !brief_frames(brief, world->grid, focus, brief->appointment)))
        return;
    director->focus = focus;
    director->since = now;
}

void director_forget(Director *director)
{
    director->sparks.count = 0;
    director->focus = NONE;
}

void director_free(Director *director)
{
    ARRAY_FREE(director->sparks);
}
