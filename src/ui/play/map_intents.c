#include "ui/play/map_intents.h"

#include "game/economy/gear_chain.h"
#include "view/known.h"

/* The group in sight that is nearest to the wave's target, or NULL. */
static const Piece *wave_leader(const World *world, const Threat *threat)
{
    const Piece *leader = NULL;
    EACH (const Piece, piece, world->pieces) {
        const Wave *wave = piece->tag.serial && piece->civ == threat->civ && piece->wave
                               ? civ_wave(civ_of(world, piece->civ), piece->wave)
                               : NULL;
        if (wave && wave->target == threat->hex &&
            (!leader ||
             distance(world, piece->hex, threat->hex) < distance(world, leader->hex, threat->hex)))
            leader = piece;
    }
    return leader;
}

/* One of the person's own stands in for a wave that is out of sight. */
static const Piece *any_walker(const PlayScreen *play)
{
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (!piece_is_naval(play->world, piece_of(play->world, id)))
            return piece_of(play->world, id);
    return NULL;
}

static void trace_wave(PlayScreen *play, const Threat *threat)
{
    enum { PATIENCE = 1500 };
    const World *world = play->world;
    const Piece *leader = wave_leader(world, threat), *walker = leader ? leader : any_walker(play);
    Hex start = leader ? leader->hex : threat->arrived ? NONE : threat->origin;
    if (!walker || start == NONE)
        return;
    Mover mover = mover_of(world, walker);
    mover.civ = play->me;
    mover.from = start;
    mover.moves = mover.full_moves;
    mover.truces = 0;
    mover.through_fog = false;
    mover.ignores_pieces = true;
    mover.patience = PATIENCE;
    Hex end = paths_find(play->paths, world, &mover, threat->hex, 1, NONE);
    if (end == NONE)
        return;
    IdList route = {0};
    ARRAY_PUSH(route, start);
    const IdList *steps = paths_trace(play->paths, end);
    EACH_ID (hex, *steps)
        ARRAY_PUSH(route, hex);
    if (end != threat->hex)
        ARRAY_PUSH(route, threat->hex);
    mark_route(&play->wave_routes, world, &route, 0, civ_look(world, threat->civ));
    ARRAY_FREE(route);
}

void trace_wave_routes(PlayScreen *play)
{
    play->wave_routes.count = 0;
    EACH (const Threat, threat, play->threats)
        if ((threat->kind == THREAT_WAVE || threat->kind == THREAT_WARBAND) && threat->hex != NONE)
            trace_wave(play, threat);
}

static void mark_strike(PlayScreen *play, Hex hex, HexHighlight mark)
{
    mark.hex = hex;
    mark.wash = LOOK_DANGER;
    if (shown_tile(play->world, play->me, hex))
        ARRAY_PUSH(play->marks, mark);
}

/* All that any enemy could strike is marked faintly, and what the one under the cursor could,
 * strongly. */
static void mark_strikes(PlayScreen *play)
{
    enum { FAINT = 10, STRONG = 36 };
    const World *world = play->world;
    for (Hex hex = 0; hex < play->danger.strike.hexes; hex++)
        if (play->danger.strike.at[hex] > 0)
            mark_strike(play, hex, (HexHighlight){.strength = FAINT});
    const Piece *enemy = group_at(world, play->seat->cursor);
    if (!enemy || !may_attack(world, enemy->civ, play->me))
        return;
    EnemyReach reach = known_enemy_reach(world, play->paths, play->me, enemy);
    EACH_ID (hex, reach.strikes)
        mark_strike(play, hex, (HexHighlight){.label = "!", .ink = LOOK_CAMP, .strength = STRONG});
    ARRAY_FREE(reach.strikes);
}

/* The person's nearest city with the effect, or NONE. */
static Hex nearest_with(const PlayScreen *play, Hex from, EffectKind effect)
{
    const World *world = play->world;
    Hex nearest = NONE;
    EACH_CITY_OF (city, world, my_civ(play)) {
        if (city_effect(world, city, effect, NONE) > 0 &&
            (nearest == NONE || distance(world, from, city->hex) < distance(world, from, nearest)))
            nearest = city->hex;
    }
    return nearest;
}

/* Gear needs no road, so the line is straight. */
static void extend_line(IdList *line, const World *world, Hex goal)
{
    for (Hex hex = line->items[line->count - 1]; goal != NONE && hex != goal;) {
        Hex best = hex;
        EACH_NEIGHBOUR (next, world->grid, hex)
            if (distance(world, next, goal) < distance(world, best, goal))
                best = next;
        ARRAY_PUSH(*line, best);
        hex = best;
    }
}

/* If the cursor is on its extractor, its workshop or its barracks. It stops at a missing link. */
static void mark_chain(PlayScreen *play, Hex source, Gear gear)
{
    Hex cursor = play->seat->cursor, workshop = nearest_with(play, source, workshop_effect(gear));
    Hex barracks = workshop == NONE ? NONE : nearest_with(play, workshop, EFFECT_EQUIP);
    if (cursor != source && cursor != workshop && cursor != barracks)
        return;
    Look look = tile_at(play->world, source)->pillaged ? LOOK_BURNT : gear_look(gear);
    IdList line = {0};
    ARRAY_PUSH(line, source);
    extend_line(&line, play->world, workshop);
    extend_line(&line, play->world, barracks);
    int32_t first = play->marks.count;
    mark_route(&play->marks, play->world, &line, 0, look);
    for (int32_t i = first; i < play->marks.count; i++)
        play->marks.items[i].dotted = true;
    ARRAY_FREE(line);
}

void mark_intents(PlayScreen *play)
{
    const World *world = play->world;
    mark_strikes(play);
    EACH (const HexHighlight, mark, play->wave_routes)
        ARRAY_PUSH(play->marks, *mark);
    if (tile_at(world, play->seat->cursor)->owner == play->me)
        EACH_ID (id, my_civ(play)->facts.cities)
            EACH_ID (hex, city_of(world, id)->facts.territory) {
                Gear gear = extracted_gear(world->rules, *tile_at(world, hex));
                if (gear != GEAR_NONE)
                    mark_chain(play, hex, gear);
            }
}
