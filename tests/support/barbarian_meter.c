#include "support/barbarian_meter.h"

#include "game/camps/camp_lifecycle.h"
#include "support/barbarian_scenario.h"

static Track *track_of(Watcher *watcher, const Actor *actor)
{
    int32_t serial = actor->tag.serial;
    while (watcher->tracks.count <= serial)
        ARRAY_PUSH(watcher->tracks, (Track){.hexes = {NONE, NONE}});
    return &watcher->tracks.items[serial];
}

static bool has_room_to_roam(const World *world, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (same_region(world, hex, next) && !group_at(world, next) && !city_at(world, next))
            return true;
    return false;
}

/* A garrison, a prisoner, a group at rest or at bay, and one that is walled in. */
static bool has_reason_to_stay(const World *world, const Event *decision)
{
    GoalKind goal = (GoalKind)decision->subject;
    if (goal == GOAL_GUARD)
        return tile_at(world, decision->at)->site == SITE_CAMP;
    return goal == GOAL_PRISONER || goal == GOAL_HEAL || goal == GOAL_FLEE ||
           !has_room_to_roam(world, decision->at);
}

static void hear_decision(Watcher *watcher, const World *world, const Event *event)
{
    watcher->decisions++;
    watcher->goals[event->subject]++;
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        watcher->outbid += event->utilities[goal] > event->utilities[event->subject];
    Track *track = track_of(watcher, &event->actor);
    bool stayed = event->at == track->hexes[0], returned = event->at == track->hexes[1];
    track->paced = !track->busy && returned && !stayed ? track->paced + 1 : 0;
    track->idled =
        !track->busy && stayed && !has_reason_to_stay(world, event) ? track->idled + 1 : 0;
    /* The first two turns of pacing are not yet a return. */
    watcher->pacing += track->paced == STUCK_TURNS - 2;
    watcher->idling += track->idled == STUCK_TURNS;
    if (track->paced == STUCK_TURNS - 2 || track->idled == STUCK_TURNS)
        watcher->stuck = *event;
    *track = (Track){{event->at, track->hexes[0]}, track->paced, track->idled, false};
}

static int64_t worth(const World *world, UnitId unit, int32_t soldiers, int32_t health)
{
    return (int64_t)world->rules->units.items[unit].strength * soldiers * health;
}

/* What a side lost, by comparing the event's record of it with what is left in the world. */
static int64_t harm_to(const World *world, const Actor *side)
{
    int64_t harm = worth(world, side->unit, side->soldiers, side->health);
    EACH_ID (id, civ_of(world, side->civ)->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        if (piece->tag.serial == side->tag.serial)
            harm -= worth(world, piece->unit, piece->soldiers, piece->health);
    }
    return harm;
}

/* Against a city, a trade is bad if the group lost a greater share of itself than the city did. */
static bool is_bad_trade(const World *world, const Event *fight)
{
    const Actor *own = &fight->actor, *other = &fight->target;
    if (other->city == NONE)
        return harm_to(world, own) > harm_to(world, other);
    return harm_to(world, own) * other->health >
           worth(world, own->unit, own->soldiers, own->health) * other->lost;
}

static bool has_group_near(const World *world, Hex camp)
{
    EACH_WITHIN (hex, world->grid, camp, world->rules->barbarians.guard_radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == barbarians_of(world))
            return true;
    }
    return false;
}

/* A group on the same land that is well enough to fight. */
static bool has_relief(const World *world, Hex camp)
{
    EACH_WITHIN (hex, world->grid, camp, world->rules->barbarians.guard_radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == barbarians_of(world) && same_region(world, hex, camp) &&
            !camp_at(world, hex) && group->health >= FULL_HEALTH / 2)
            return true;
    }
    return false;
}

static void settle_vacancies(Watcher *watcher, const World *world)
{
    for (int32_t i = watcher->vacancies.count - 1; i >= 0; i--) {
        Vacancy vacancy = watcher->vacancies.items[i];
        bool late = world->turn - vacancy.turn > RELIEF_TURNS, gone = !camp_at(world, vacancy.hex);
        if (!late && !gone && !group_at(world, vacancy.hex))
            continue;
        watcher->taken_at_once += gone && !vacancy.had_chance;
        watcher->vacated += !gone || vacancy.had_chance;
        watcher->lost += gone && vacancy.had_chance;
        watcher->manned += !gone && !late;
        watcher->neglected += !gone && late && has_relief(world, vacancy.hex);
        ARRAY_REMOVE(watcher->vacancies, i);
    }
}

static void note_garrisons(Watcher *watcher, const World *world)
{
    settle_vacancies(watcher, world);
    EACH_ID (hex, watcher->garrisoned)
        if (camp_at(world, hex) && !group_at(world, hex) && has_group_near(world, hex))
            ARRAY_PUSH(watcher->vacancies, (Vacancy){hex, world->turn, false});
    watcher->garrisoned.count = 0;
    EACH (const Camp, camp, world->wilds.camps)
        if (group_at(world, camp->hex))
            ARRAY_PUSH(watcher->garrisoned, camp->hex);
}

static void note_first_sight(Watcher *watcher, const World *world)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && are_enemies(world, 0, piece->civ) &&
            civ_sees(world, 0, piece->hex))
            watcher->first_sight = world->turn;
}

static void hear_barbarian(Watcher *watcher, const World *world, const Event *event)
{
    if (event->kind == EVENT_GOAL_CHOSEN)
        hear_decision(watcher, world, event);
    if (event->kind == EVENT_TURN_BEGAN)
        EACH (Vacancy, vacancy, watcher->vacancies)
            vacancy->had_chance = true;
    if (event->kind == EVENT_CAMP_SPAWNED) {
        watcher->camps++;
        watcher->camps_seen += hex_is_watched(world, event->at);
        watcher->camps_over += world->wilds.camps.count > camp_limits(world).high;
    }
    if (event->kind == EVENT_COMBAT) {
        watcher->attacks++;
        watcher->bad_trades += is_bad_trade(world, event);
    }
    if (event->kind == EVENT_COMBAT || event->kind == EVENT_PILLAGED)
        track_of(watcher, &event->actor)->busy = true;
    watcher->spawned += event->kind == EVENT_BARBARIAN_SPAWNED;
    watcher->pillaged += event->kind == EVENT_PILLAGED;
    watcher->captured += event->kind == EVENT_CAPTURED;
    watcher->sacked += event->kind == EVENT_CITY_SACKED;
}

static void hear(void *context, const World *world, const Event *event)
{
    Watcher *watcher = context;
    if (event->civ == barbarians_of(world))
        hear_barbarian(watcher, world, event);
    watcher->cleared += event->kind == EVENT_CAMP_CLEARED;
    if (event->kind != EVENT_MOVED)
        note_garrisons(watcher, world);
    if (event->kind == EVENT_TURN_BEGAN && watcher->first_sight == 0)
        note_first_sight(watcher, world);
}

Listener watcher_listener(Watcher *watcher)
{
    return (Listener){hear, watcher};
}

void watcher_free(Watcher *watcher)
{
    ARRAY_FREE(watcher->tracks);
    ARRAY_FREE(watcher->vacancies);
    ARRAY_FREE(watcher->garrisoned);
    watcher->first_sight = 0;
}

/* A step on the border between two sixths counts for both. */
static void count_visit(const Grid *grid, Hex camp, Hex hex, int32_t visits[DIRECTIONS])
{
    int32_t q = grid->axial[hex].q - grid->axial[camp].q,
            r = grid->axial[hex].r - grid->axial[camp].r;
    int32_t along[DIRECTIONS], furthest = 0;
    for (Direction side = 0; side < DIRECTIONS; side++) {
        Axial step = DIRECTION_STEPS[side];
        along[side] = q * step.q + r * step.r + (q + r) * (step.q + step.r);
        furthest = most(furthest, along[side]);
    }
    for (Direction side = 0; side < DIRECTIONS; side++)
        visits[side] += furthest > 0 && along[side] == furthest;
}

void measure_directions(uint64_t first_seed, int32_t games, int32_t shares[DIRECTIONS])
{
    enum { TURNS = 40 };
    Text map = open_field(47, 53);
    Fixture *staged = scene(map.bytes, "[barbarians]\nspawn_progress = 20-30\n" CAMP(den, 23, 26));
    Setup setup = staged->world->setup;
    int32_t visits[DIRECTIONS] = {0}, total = 0;
    for (setup.seed = first_seed; setup.seed - first_seed < (uint64_t)games; setup.seed++) {
        Fixture *game = fixture_of(staged->rules, &setup);
        match_seat_humans(game->match, PILOT_IDLE);
        match_play_until(game->match, TURNS);
        EACH (const Event, event, game->events)
            if (event->kind == EVENT_MOVED)
                count_visit(game->world->grid, at(game, 23, 26), event->at, visits);
        fixture_free(game);
    }
    for (Direction side = 0; side < DIRECTIONS; side++)
        total += visits[side];
    for (Direction side = 0; side < DIRECTIONS; side++)
        shares[side] = (int32_t)((int64_t)visits[side] * 1000 / most(1, total));
    fixture_free(staged);
    text_free(&map);
}
