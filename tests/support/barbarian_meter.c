#include "support/barbarian_meter.h"

#include "game/camps/camp_lifecycle.h"
#include "support/barbarian_scenario.h"

static PieceTrack *track_of(BarbarianMeter *meter, const EventActor *actor)
{
    int32_t serial = actor->tag.serial;
    while (meter->tracks.count <= serial)
        ARRAY_PUSH(meter->tracks, (PieceTrack){.hexes = {NONE, NONE}});
    return &meter->tracks.items[serial];
}

static bool has_room_to_roam(const World *world, Hex hex)
{
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (same_region(world, hex, next) && !group_at(world, next) && !city_at(world, next))
            return true;
    return false;
}

static bool is_by_a_chieftain(const World *world, Hex hex)
{
    EACH_WITHIN (near, world->grid, hex, 2)
        if (group_at(world, near) && group_at(world, near)->tag.chieftain)
            return true;
    return false;
}

/* A garrison, a prisoner, a warband that musters, a group at rest or at bay, and one that is walled
 * in. */
static bool has_reason_to_stay(const World *world, const Event *decision)
{
    GoalKind goal = (GoalKind)decision->subject;
    if (goal == GOAL_GUARD)
        return tile_at(world, decision->at)->site == SITE_CAMP;
    if (goal == GOAL_WARBAND)
        return is_by_a_chieftain(world, decision->at);
    return goal == GOAL_PRISONER || goal == GOAL_HEAL || goal == GOAL_FLEE ||
           !has_room_to_roam(world, decision->at);
}

static void hear_decision(BarbarianMeter *meter, const World *world, const Event *event)
{
    meter->decisions++;
    meter->goals[event->subject]++;
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        meter->outbid += event->utilities[goal] > event->utilities[event->subject];
    PieceTrack *track = track_of(meter, &event->actor);
    bool stayed = event->at == track->hexes[0], returned = event->at == track->hexes[1];
    track->paced = !track->busy && returned && !stayed ? track->paced + 1 : 0;
    track->idled =
        !track->busy && stayed && !has_reason_to_stay(world, event) ? track->idled + 1 : 0;
    /* The first two turns of pacing are not yet a return. */
    meter->pacing += track->paced == STUCK_TURNS - 2;
    meter->idling += track->idled == STUCK_TURNS;
    if (track->paced == STUCK_TURNS - 2 || track->idled == STUCK_TURNS)
        meter->stuck = *event;
    *track = (PieceTrack){
        {event->at, track->hexes[0]}, track->paced, track->idled, false, track->has_struck};
}

static int64_t worth(const World *world, UnitId unit, int32_t soldiers, int32_t health)
{
    return (int64_t)world->rules->units.items[unit].strength * soldiers * health;
}

/* What a side lost, by comparing the event's record of it with what is left in the world. */
static int64_t harm_to(const World *world, const EventActor *side)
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
    const EventActor *own = &fight->actor, *other = &fight->target;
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

static void settle_vacancies(BarbarianMeter *meter, const World *world)
{
    for (int32_t i = meter->vacancies.count - 1; i >= 0; i--) {
        EmptiedCamp vacancy = meter->vacancies.items[i];
        bool late = world->turn - vacancy.turn > RELIEF_TURNS, gone = !camp_at(world, vacancy.hex);
        if (!late && !gone && !group_at(world, vacancy.hex))
            continue;
        meter->taken_at_once += gone && !vacancy.had_chance;
        meter->vacated += !gone || vacancy.had_chance;
        meter->lost += gone && vacancy.had_chance;
        meter->manned += !gone && !late;
        meter->neglected += !gone && late && has_relief(world, vacancy.hex);
        ARRAY_REMOVE(meter->vacancies, i);
    }
}

static void note_garrisons(BarbarianMeter *meter, const World *world)
{
    settle_vacancies(meter, world);
    EACH_ID (hex, meter->garrisoned)
        if (camp_at(world, hex) && !group_at(world, hex) && has_group_near(world, hex))
            ARRAY_PUSH(meter->vacancies, (EmptiedCamp){hex, world->turn, false});
    meter->garrisoned.count = 0;
    EACH (const Camp, camp, world->wilds.camps)
        if (group_at(world, camp->hex))
            ARRAY_PUSH(meter->garrisoned, camp->hex);
}

static void note_first_sight(BarbarianMeter *meter, const World *world)
{
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && piece_is_group(piece) && are_enemies(world, 0, piece->civ) &&
            civ_sees(world, 0, piece->hex))
            meter->first_sight = world->turn;
}

static bool is_ship(const World *world, const EventActor *actor)
{
    return unit_is_naval(world->rules, &world->rules->units.items[actor->unit]);
}

static void hear_barbarian(BarbarianMeter *meter, const World *world, const Event *event)
{
    if (event->kind == EVENT_GOAL_CHOSEN)
        hear_decision(meter, world, event);
    if (event->kind == EVENT_TURN_BEGAN)
        EACH (EmptiedCamp, vacancy, meter->vacancies)
            vacancy->had_chance = true;
    if (event->kind == EVENT_CAMP_SPAWNED) {
        meter->camps++;
        meter->camps_seen += hex_is_watched(world, event->at);
        meter->camps_over += world->wilds.camps.count > camp_limits(world).high;
    }
    if (event->kind == EVENT_COMBAT) {
        meter->attacks++;
        meter->bad_trades += is_bad_trade(world, event);
    }
    if (event->kind == EVENT_COMBAT || event->kind == EVENT_PILLAGED) {
        PieceTrack *track = track_of(meter, &event->actor);
        meter->ships_used += !track->has_struck && is_ship(world, &event->actor);
        track->busy = track->has_struck = true;
    }
    if (event->kind == EVENT_CITY_SACKED)
        meter->walls_sacked +=
            group_at(world, event->at) &&
            city_effect(world, city_at(world, event->at), EFFECT_CITY_STRENGTH, NONE) > 0;
    meter->ships += event->kind == EVENT_BARBARIAN_SPAWNED && is_ship(world, &event->actor);
    meter->landings += event->kind == EVENT_RAIDERS_LANDED;
    meter->strongholds += event->kind == EVENT_STRONGHOLD_RAISED;
    meter->warbands += event->kind == EVENT_WARBAND_MARCHES;
    meter->spawned += event->kind == EVENT_BARBARIAN_SPAWNED;
    meter->pillaged += event->kind == EVENT_PILLAGED;
    meter->captured += event->kind == EVENT_CAPTURED;
    meter->sacked += event->kind == EVENT_CITY_SACKED;
}

static void hear(void *context, const World *world, const Event *event)
{
    BarbarianMeter *meter = context;
    if (event->civ == barbarians_of(world))
        hear_barbarian(meter, world, event);
    meter->cleared += event->kind == EVENT_CAMP_CLEARED;
    meter->blows_taken += event->kind == EVENT_COMBAT && event->other == barbarians_of(world);
    meter->chieftains_slain += event->kind == EVENT_CHIEFTAIN_SLAIN;
    meter->ransoms += event->kind == EVENT_RANSOM_PAID;
    meter->hires += event->kind == EVENT_TRIBE_HIRED;
    if (event->kind != EVENT_MOVED)
        note_garrisons(meter, world);
    if (event->kind == EVENT_TURN_BEGAN && meter->first_sight == 0)
        note_first_sight(meter, world);
}

EventListener barbarian_meter_listener(BarbarianMeter *meter)
{
    return (EventListener){hear, meter};
}

void barbarian_meter_free(BarbarianMeter *meter)
{
    ARRAY_FREE(meter->tracks);
    ARRAY_FREE(meter->vacancies);
    ARRAY_FREE(meter->garrisoned);
    meter->first_sight = 0;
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
    Fixture *staged =
        barbarian_game(map.bytes, "[barbarians]\nspawn_progress = 20-30\n" CAMP(den, 23, 26));
    GameSetup setup = staged->world->setup;
    int32_t visits[DIRECTIONS] = {0}, total = 0;
    for (setup.seed = first_seed; setup.seed - first_seed < (uint64_t)games; setup.seed++) {
        Fixture *game = fixture_of(staged->rules, &setup);
        match_set_human_controllers(game->match, CONTROLLER_IDLE);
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
