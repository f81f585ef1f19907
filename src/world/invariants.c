/* What must hold of any World. A loaded one is judged by this before anything else touches it. */
#include "world/world.h"

/* Far more pieces and waves than any turn makes, and far short of an overflow. */
enum { MAX_SERIALS_A_TURN = 4 * MAX_MAP_WIDTH * MAX_MAP_HEIGHT };

typedef struct {
    const World *world;
    const Rules *rules;
    Line *fault;
    uint64_t empty_slot; /* the hash of EMPTY_PIECE_SLOT */
} WorldCheck;

void world_domains(const World *world, const Rules *rules, int32_t counts[DOMAIN_COUNT])
{
    counts[0] = 0;
    counts[DOMAIN_HEX] = world->tiles.count;
    counts[DOMAIN_CIV] = world->civs.count;
    counts[DOMAIN_CITY] = world->cities.count;
    counts[DOMAIN_PIECE] = world->pieces.count;
    counts[DOMAIN_TRIGGER] = trigger_count(rules);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        counts[DOMAIN_RULES + kind] = rules_count(rules, kind);
}

static const TerrainRule *terrain_of_hex(const WorldCheck *check, Hex hex)
{
    return &check->rules->terrains.items[tile_at(check->world, hex)->terrain];
}

/* Without a Grid, which a world has only once it is restored. */
static int32_t steps_between(const World *world, Hex a, Hex b)
{
    int32_t width = world->setup.width;
    int32_t ay = a / width, by = b / width;
    return axial_length((a % width - ay / 2) - (b % width - by / 2), ay - by);
}

static bool has_duplicate(const IdList *list)
{
    for (int32_t i = 1; i < list->count; i++)
        if (i > MAX_RULES || id_list_find(list, list->items[i]) < i)
            return true;
    return false;
}

static bool check_array_sizes(const WorldCheck *check)
{
    const World *world = check->world;
    if (world->tiles.count != world->setup.width * world->setup.height ||
        world->plots.count != world->tiles.count)
        return fail_because(check->fault, "the hexes do not fill a map of %dx%d",
                            world->setup.width, world->setup.height);
    if (world->civs.count != world->setup.civs + 1)
        return fail_because(check->fault, "%d civilizations in a game of %d", world->civs.count - 1,
                            world->setup.civs);
    if (world->setup.bots >> world->setup.civs)
        return fail_because(check->fault, "a bot has played a seat past the %d", world->setup.civs);
    if (__builtin_popcount(human_seats(world)) != world->setup.humans)
        return fail_because(check->fault, "the human seats are miscounted");
    if (world->serials > (int64_t)world->turn * MAX_SERIALS_A_TURN)
        return fail_because(check->fault, "%d pieces cannot have been made by turn %d",
                            world->serials, world->turn);
    const Outcome *outcome = &world->outcome;
    if ((outcome->winner == NONE) != (outcome->victory == NONE) ||
        (outcome->winner != NONE && !outcome->over))
        return fail_because(check->fault, "the winner does not agree with the outcome");
    return true;
}

static bool check_hexes(const WorldCheck *check)
{
    const World *world = check->world;
    int32_t camps = 0;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Tile *tile = tile_at(world, hex);
        CityId id = world->plots.items[hex].city;
        const City *city = id == NONE ? NULL : city_of(world, id);
        bool is_centre = city && city->hex == hex;
        if (tile->owner != (city ? city->civ : NONE) ||
            (city && steps_between(world, hex, city->hex) > MAX_CITY_RADIUS))
            return fail_because(check->fault, "hex %d has the wrong owner", hex);
        if ((tile->site == SITE_CITY) != is_centre ||
            tile->city_size != (is_centre ? city->size : 0))
            return fail_because(check->fault, "hex %d does not agree with its city", hex);
        if (tile->site == SITE_TOWER && !tower_at(world, hex))
            return fail_because(check->fault, "the towers do not agree with the map");
        if (tile->site != SITE_NONE && !terrain_is_land(terrain_of_hex(check, hex)))
            return fail_because(check->fault, "hex %d cannot hold a city, camp or ruin", hex);
        camps += tile->site == SITE_CAMP;
    }
    EACH (const Tower, tower, world->towers)
        if (tile_at(world, tower->hex)->site != SITE_TOWER)
            return fail_because(check->fault, "the towers do not agree with the map");
    if (camps != world->wilds.camps.count)
        return fail_because(check->fault, "the map shows %d camps, not %d", camps,
                            world->wilds.camps.count);
    EACH (const Camp, camp, world->wilds.camps)
        if (tile_at(world, camp->hex)->site != SITE_CAMP || camp_at(world, camp->hex) != camp)
            return fail_because(check->fault, "the camp on hex %d is not on the map", camp->hex);
    return true;
}

static bool check_memories(const WorldCheck *check)
{
    const World *world = check->world;
    Hex last = NONE;
    CivSet remembering = 0;
    EACH (const TileMemory, memory, world->memories) {
        if (memory->hex != last)
            remembering = civ_bit(barbarians_of(world));
        if (memory->hex < last || !memory->civs || (memory->civs & remembering) ||
            (memory->civs & ~world->plots.items[memory->hex].explored) ||
            memory->tile.terrain != tile_at(world, memory->hex)->terrain)
            return fail_because(check->fault, "hex %d cannot be remembered so", memory->hex);
        if (memory->tile.site == SITE_CITY &&
            (tile_at(world, memory->hex)->site != SITE_CITY || memory->tile.owner == NONE))
            return fail_because(
                check->fault, "a city is remembered on hex %d, where none ever stood", memory->hex);
        last = memory->hex;
        remembering |= memory->civs;
    }
    return true;
}

static bool check_city(const WorldCheck *check, const City *city)
{
    const World *world = check->world;
    if (world->plots.items[city->hex].city != id_of_city(world, city))
        return fail_because(check->fault, "%s is not on the map", city->name);
    if (city->civ == barbarians_of(world) || civ_of(world, city->civ)->capital == NONE)
        return fail_because(check->fault, "%s has an impossible owner", city->name);
    if (has_duplicate(&city->buildings) || city->queue.count > MAX_QUEUE ||
        city->pinned.count > SIGHT_HEXES)
        return fail_because(check->fault, "%s has too many buildings or orders", city->name);
    EACH (const Build, build, city->queue)
        if (!build_is_possible(check->rules, *build))
            return fail_because(check->fault, "%s is building the impossible", city->name);
    return true;
}

static bool check_script(const WorldCheck *check, const Civ *civ)
{
    const World *world = check->world;
    if (civ->posts.count > MAX_RULES || civ->attacks.count > check->rules->attacks.count + 1 ||
        civ->waves.count > 2 * world->tiles.count)
        return fail_because(check->fault, "%s has too many posts, attacks or waves", civ->id);
    for (int32_t i = 0; i < civ->posts.count; i++) {
        PieceId holder = civ->posts.items[i].holder;
        if (holder != NONE && (!piece_exists(world, holder) || piece_of(world, holder)->post != i ||
                               piece_of(world, holder)->civ != id_of_civ(world, civ)))
            return fail_because(check->fault, "post %d of %s has the wrong holder", i, civ->id);
    }
    EACH (const Wave, wave, civ->waves)
        if (wave->attack >= civ->attacks.count || wave->state == WAVE_DONE ||
            wave->serial > world->serials || civ_wave(civ, wave->serial) != wave)
            return fail_because(check->fault, "wave %d of %s is impossible", wave->serial, civ->id);
    return true;
}

static bool check_civ(const WorldCheck *check, const Civ *civ)
{
    const World *world = check->world;
    const Civ *barbarians = civ_of(world, barbarians_of(world));
    if ((civ->control == CONTROL_BARBARIAN) != (civ == barbarians) || !barbarians->alive ||
        (civ != barbarians && civ->team == barbarians->team))
        return fail_because(check->fault, "the barbarians must be last, alive and alone");
    if (civ->alive && civ->capital != NONE &&
        city_of(world, civ->capital)->civ != id_of_civ(world, civ))
        return fail_because(check->fault, "%s lives without its capital", civ->id);
    if (civ->claim_city == NONE ? civ->claim_since != 0
                                : civ->claim == NONE && wonder_victory(check->rules) == NONE)
        return fail_because(check->fault, "the claim of %s stands nowhere, or for nothing",
                            civ->id);
    if (has_duplicate(&civ->techs) || has_duplicate(&civ->relics) ||
        has_duplicate(&civ->relic_offer))
        return fail_because(check->fault, "%s has a tech or a relic twice", civ->id);
    EACH (const Choice, choice, civ->choices) {
        if (civ == barbarians || choice->firing.civ != id_of_civ(world, civ))
            return fail_because(check->fault, "%s has a choice that is not its own", civ->id);
        if (choice->options.count == 0)
            return fail_because(check->fault, "%s has a choice with no answers", civ->id);
    }
    const AmbitionList *lists[] = {&civ->cards.offer, &civ->cards.ambitions};
    for (int32_t i = 0; i < COUNT_OF(lists); i++)
        EACH (const Ambition, ambition, *lists[i])
            if (civ == barbarians || ambition->aim.owner != id_of_civ(world, civ))
                return fail_because(check->fault, "%s has an ambition that is not its own",
                                    civ->id);
    return check_script(check, civ);
}

static bool check_truce_record(const WorldCheck *check, const Truce *truce)
{
    const World *world = check->world;
    bool sound = most(truce->civ, truce->other) < barbarians_of(world) &&
                 civ_of(world, truce->civ)->team != civ_of(world, truce->other)->team &&
                 truce->made <= least(world->turn, truce->until) &&
                 (truce->breaker == NONE || truce->breaker == truce->civ ||
                  truce->breaker == truce->other) &&
                 (truce->over || last_truce(world, truce->civ, truce->other) == truce);
    return sound || fail_because(check->fault, "the truce of turn %d is impossible", truce->made);
}

static bool check_piece_orders(const WorldCheck *check, const Piece *piece)
{
    const Civ *civ = civ_of(check->world, piece->civ);
    const UnitRule *unit = &check->rules->units.items[piece->unit];
    const Post *post =
        piece->post >= 0 && piece->post < civ->posts.count ? &civ->posts.items[piece->post] : NULL;
    bool sound =
        (piece->post == NONE || (post && post->holder == id_of_piece(check->world, piece) &&
                                 post->type == unit->type && !piece->wave)) &&
        (!piece->wave || (civ_wave(civ, piece->wave) && piece_is_group(piece))) &&
        (piece->stance == STANCE_GO) == (piece->destination != NONE) &&
        (piece->job.kind == JOB_IMPROVE) == (piece->job.improvement != NONE);
    return sound || fail_because(check->fault, "piece %d has impossible orders", piece->tag.serial);
}

/* `stacks` holds, for each hex, the group and the civilian found so far, each as its id + 1. */
static bool check_piece(const WorldCheck *check, const Piece *piece, PieceId (*stacks)[2])
{
    const World *world = check->world;
    const UnitRule *unit = &check->rules->units.items[piece->unit];
    const Tile *tile = tile_at(world, piece->hex);
    const Civ *civ = civ_of(world, piece->civ);
    int32_t serial = piece->tag.serial;
    if (serial == 0)
        return schema_hash(&PIECE_SCHEMA, piece) == check->empty_slot ||
               fail_because(check->fault, "a piece has no serial");
    if (serial > world->serials || !civ->alive || piece->health == 0 ||
        piece_is_group(piece) == unit_is_civilian(unit) || has_duplicate(&piece->promotions))
        return fail_because(check->fault, "piece %d is impossible", serial);
    if (terrain_of_hex(check, piece->hex)->impassable ||
        (unit_is_naval(check->rules, unit) && !terrain_of_hex(check, piece->hex)->water &&
         tile->site != SITE_CITY && tile->site != SITE_CAMP) ||
        (tile->site == SITE_CITY && civ_of(world, tile->owner)->team != civ->team) ||
        (tile->site == SITE_CAMP && piece->civ != barbarians_of(world)))
        return fail_because(check->fault, "piece %d cannot stand on hex %d", serial, piece->hex);
    PieceId *stack = stacks[piece->hex];
    PieceId other = stack[!piece_is_group(piece)] - 1;
    if (stack[piece_is_group(piece)] ||
        (other != NONE && civ_of(world, piece_of(world, other)->civ)->team != civ->team))
        return fail_because(check->fault, "piece %d cannot share hex %d", serial, piece->hex);
    stack[piece_is_group(piece)] = id_of_piece(world, piece) + 1;
    return check_piece_orders(check, piece);
}

static bool check_pieces(const WorldCheck *check)
{
    const World *world = check->world;
    PieceId(*stacks)[2] = memory_new((size_t)world->tiles.count, sizeof *stacks);
    IdList serials = {0};
    bool sound = true;
    EACH (const Piece, piece, world->pieces) {
        sound = sound && check_piece(check, piece, stacks);
        if (piece->tag.serial)
            ARRAY_PUSH(serials, piece->tag.serial);
    }
    id_list_sort(&serials);
    for (int32_t i = 1; sound && i < serials.count; i++)
        if (serials.items[i] == serials.items[i - 1])
            sound = fail_because(check->fault, "two pieces have the serial %d", serials.items[i]);
    ARRAY_FREE(serials);
    free(stacks);
    return sound;
}

bool world_is_possible(const World *world, const Rules *rules, Line *fault)
{
    const WorldCheck check = {world, rules, fault, schema_hash(&PIECE_SCHEMA, &EMPTY_PIECE_SLOT)};
    int32_t domains[DOMAIN_COUNT];
    world_domains(world, rules, domains);
    if (world->civs.count > MAX_CIVS + 1)
        return fail_because(fault, "%d civilizations; the limit is %d", world->civs.count - 1,
                            MAX_CIVS);
    if (!schema_check(&WORLD_SCHEMA, world, domains, fault) || !check_array_sizes(&check) ||
        !check_hexes(&check) || !check_memories(&check))
        return false;
    EACH (const City, city, world->cities)
        if (!check_city(&check, city))
            return false;
    EACH (const Civ, civ, world->civs)
        if (!check_civ(&check, civ))
            return false;
    EACH (const Truce, truce, world->truces)
        if (!check_truce_record(&check, truce))
            return false;
    EACH (const Firing, firing, world->story.pending)
        if (firing->civ == barbarians_of(world))
            return fail_because(fault, "a trigger is set off for the barbarians");
    return check_pieces(&check);
}
