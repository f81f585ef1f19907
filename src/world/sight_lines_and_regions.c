#include "world/sight_lines_and_regions.h"

static int32_t distance_from_line(Axial line, Axial hex)
{
    return abs(line.q * hex.r - line.r * hex.q);
}

static SightMask hexes_before(const Sightlines *lines, int32_t index)
{
    Axial hex = lines->offsets[index];
    SightMask before = 0;
    int32_t straightest = INT32_MAX;
    for (int32_t i = 0; i < index; i++) {
        Axial inner = lines->offsets[i];
        if (axial_length(inner.q, inner.r) == axial_length(hex.q, hex.r) ||
            axial_length(hex.q - inner.q, hex.r - inner.r) != 1 ||
            distance_from_line(hex, inner) > straightest)
            continue;
        before = (distance_from_line(hex, inner) == straightest ? before : 0) | (SightMask)1 << i;
        straightest = distance_from_line(hex, inner);
    }
    return before;
}

static Sightlines sightlines(void)
{
    Sightlines lines = {0};
    int32_t count = 1;
    for (int32_t ring = 1; ring <= MAX_SIGHT; ring++)
        for (int32_t r = -ring; r <= ring; r++)
            for (int32_t q = -ring; q <= ring; q++)
                if (axial_length(q, r) == ring) {
                    lines.offsets[count] = (Axial){(int16_t)q, (int16_t)r};
                    lines.behind[count] = hexes_before(&lines, count);
                    count++;
                }
    return lines;
}

static SightMask sight_mask_from(const Geography *geography, const Sightlines *lines,
                                 const uint8_t *heights, Hex centre, int32_t elevation)
{
    const Grid *grid = &geography->grid;
    Point at = hex_point(grid, centre);
    bool near_edge = at.x <= MAX_SIGHT || at.x >= grid->width - MAX_SIGHT - 1 || at.y < MAX_SIGHT ||
                     at.y >= grid->height - MAX_SIGHT;
    const int32_t *steps = geography->steps[at.y & 1];
    SightMask seen = 1, clear = 1;
    for (int32_t i = 1; i < SIGHT_HEXES; i++) {
        if (near_edge && hex_offset(grid, centre, lines->offsets[i]) == NONE)
            continue;
        SightMask bit = (SightMask)((clear & lines->behind[i]) != 0) << i;
        seen |= bit;
        clear |= heights[centre + steps[i]] <= elevation ? bit : 0;
    }
    return seen;
}

static void find_sight_masks(Geography *geography, const Rules *rules, const Tile *tiles)
{
    const Grid *grid = &geography->grid;
    const Sightlines lines = geography->lines = sightlines();
    for (int32_t parity = 0; parity < 2; parity++)
        for (int32_t i = 0; i < SIGHT_HEXES; i++) {
            Axial offset = lines.offsets[i];
            int32_t shift = (2 * MAX_SIGHT + parity + offset.r) / 2 - MAX_SIGHT;
            geography->steps[parity][i] = offset.r * grid->width + offset.q + shift;
        }
    uint8_t *heights = NEW(uint8_t, grid->count);
    for (Hex hex = 0; hex < grid->count; hex++)
        heights[hex] = (uint8_t)rules->terrains.items[tiles[hex].terrain].height;
    for (Hex hex = 0; hex < grid->count; hex++)
        geography->sight_masks[hex] = sight_mask_from(
            geography, &lines, heights, hex, rules->terrains.items[tiles[hex].terrain].elevation);
    free(heights);
}

static void find_regions(Geography *geography, const Rules *rules, const Tile *tiles)
{
    const Grid *grid = &geography->grid;
    const TerrainRule *terrains = rules->terrains.items;
    int32_t *regions = geography->regions;
    Hex *queue = NEW(Hex, grid->count);
    for (Hex hex = 0; hex < grid->count; hex++)
        regions[hex] = NONE;
    for (Hex start = 0; start < grid->count; start++) {
        const TerrainRule *first = &terrains[tiles[start].terrain];
        if (regions[start] != NONE || first->impassable)
            continue;
        int32_t size = 0;
        regions[queue[size++] = start] = geography->region_sizes.count;
        for (int32_t done = 0; done < size; done++)
            EACH_NEIGHBOUR (next, grid, queue[done]) {
                const TerrainRule *terrain = &terrains[tiles[next].terrain];
                if (regions[next] == NONE && !terrain->impassable && terrain->water == first->water)
                    regions[queue[size++] = next] = regions[start];
            }
        ARRAY_PUSH(geography->region_sizes, size);
    }
    free(queue);
}

static MoveCosts move_costs_of(const Rules *rules)
{
    MoveCosts costs = {0};
    for (TerrainId id = 0; id < rules->terrains.count; id++) {
        const TerrainRule *terrain = &rules->terrains.items[id];
        int32_t cost = terrain->impassable ? NONE : terrain->move_cost * MOVE;
        costs.walking[id] = (int16_t)(terrain->water ? NONE : cost);
        costs.sailing[id] = (int16_t)(terrain->water ? cost : NONE);
        costs.waters |= (TerrainSet)terrain->water << id;
        costs.passable |= (TerrainSet)(cost != NONE) << id;
        costs.rough |= (TerrainSet)(cost > MOVE) << id;
    }
    return costs;
}

Geography *geography_new(const Rules *rules, int32_t width, int32_t height, const Tile *tiles)
{
    Geography *geography = NEW(Geography, 1);
    geography->grid = grid_new(width, height);
    geography->sight_masks = NEW(SightMask, geography->grid.count);
    geography->regions = NEW(int32_t, geography->grid.count);
    atomic_init(&geography->holders, 1);
    geography->move_costs = move_costs_of(rules);
    find_sight_masks(geography, rules, tiles);
    find_regions(geography, rules, tiles);
    return geography;
}

Geography *geography_retain(Geography *geography)
{
    atomic_fetch_add(&geography->holders, 1);
    return geography;
}

void geography_release(Geography *geography)
{
    if (!geography || atomic_fetch_sub(&geography->holders, 1) > 1)
        return;
    grid_free(&geography->grid);
    free(geography->sight_masks);
    free(geography->regions);
    ARRAY_FREE(geography->region_sizes);
    free(geography);
}
