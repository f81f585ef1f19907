#include "game/camps/tribes.h"

#include "game/camps/spawning.h"
#include "game/command_handlers.h"

enum { TRIBE_STREAM = 9 };

Tribe *edit_tribe(World *world, TribeMark mark)
{
    const Tribe *tribe = tribe_of(world, mark);
    return tribe ? &world->wilds.tribes.items[tribe - world->wilds.tribes.items] : NULL;
}

void tribes_draw(World *world, const Rules *rules)
{
    bool written = rules->scenario.about.source || rules_have_map(rules);
    IdList drawn = {0};
    for (TribeId id = 0; id < rules->tribes.count; id++)
        if (!written || scenario_has_tribe(rules, id))
            ARRAY_PUSH(drawn, id);
    if (!written) {
        Random random = random_stream(world->setup.seed, TRIBE_STREAM);
        random_shuffle(&random, drawn.items, drawn.count);
        drawn.count = least(drawn.count, random_in(&random, rules->barbarians.tribes));
    }
    EACH_ID (id, drawn)
        ARRAY_PUSH(world->wilds.tribes,
                   (Tribe){.rule = id, .prey = NONE, .patron = NONE, .victim = NONE});
    ARRAY_FREE(drawn);
}

/* A tribe with few camps has the better claim, so that each of a game's tribes is met. */
static int32_t claim_to_site(const World *world, TribeId id, Hex hex)
{
    enum { FULL_CLAIM = 10000, AT_HOME = 4 };
    const TribeRule *tribe = &world->rules->tribes.items[id];
    if (tribe->coastal && !hex_is_coastal(world, hex))
        return 0;
    int32_t camps = 1;
    EACH (const Camp, camp, world->wilds.camps)
        camps += tile_at(world, camp->hex)->tribe == mark_of(id);
    bool at_home = tribe->coastal || id_list_has(&tribe->terrains, tile_at(world, hex)->terrain);
    return most(1, FULL_CLAIM / camps / camps) * (at_home ? AT_HOME : 1);
}

TribeId choose_camp_tribe(World *world, Hex hex)
{
    TribeId chosen = NONE;
    int32_t total = 0;
    EACH (const Tribe, tribe, world->wilds.tribes) {
        int32_t claim = claim_to_site(world, tribe->rule, hex);
        total += claim;
        if (claim > 0 && random_below(&world->random, total) < claim)
            chosen = tribe->rule;
    }
    return chosen;
}

static bool has_chieftain_to_come(const World *world, const Tribe *tribe)
{
    return !tribe->chieftain &&
           tribe->risen < world->rules->tribes.items[tribe->rule].chieftains.count;
}

/* Each game starts at a place of its own in the list of names. */
void join_tribe(World *world, PieceId group, TribeId id, bool as_chieftain)
{
    Piece *piece = edit_piece(world, group);
    piece->tag.tribe = mark_of(id);
    Tribe *tribe = edit_tribe(world, piece->tag.tribe);
    if (as_chieftain && tribe && has_chieftain_to_come(world, tribe)) {
        uint64_t names = (uint64_t)world->rules->tribes.items[id].chieftains.count;
        uint64_t first = rules_have_map(world->rules) ? 0 : world->setup.seed % names;
        piece->tag.chieftain = (uint8_t)((first + (uint64_t)tribe->risen++) % names + 1);
        tribe->chieftain = piece->tag.chieftain;
    }
    piece->moves = piece_full_moves(world, piece);
    piece_place(world, group, piece->hex);
}

/* A warband goes on foot, so a camp on an empty island has nothing to grow for. */
static bool has_city_in_reach(const World *world, Hex camp)
{
    EACH (const City, city, world->cities)
        if (same_region(world, camp, city->hex) &&
            distance(world, camp, city->hex) <= world->rules->barbarians.warband_radius)
            return true;
    return false;
}

static bool is_ripe(const World *world, const Camp *camp)
{
    const BarbarianRules *rules = &world->rules->barbarians;
    const Tile *tile = tile_at(world, camp->hex);
    const Tribe *tribe = tribe_of(world, tile->tribe);
    return tribe && !tile->stronghold && camp->age >= paced(world, rules->stronghold_turns) &&
           has_chieftain_to_come(world, tribe) &&
           (tribe->fell == 0 || world->turn - tribe->fell >= paced(world, rules->succession)) &&
           has_city_in_reach(world, camp->hex);
}

/* Its fires are seen from afar, so everyone learns where it stands. */
static void raise_stronghold(Game *game, Camp *camp)
{
    World *world = game->world;
    PieceId chieftain = camp_spawn_chieftain(game, camp->hex);
    if (chieftain == NONE)
        return;
    Tile tile = *tile_at(world, camp->hex);
    tile.stronghold = true;
    tile_change(world, camp->hex, tile);
    add_saturating(&camp->loot, world->rules->barbarians.stronghold_loot);
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        hex_reveal(world, camp->hex, civ);
    Event event = event_new(world, EVENT_STRONGHOLD_RAISED, barbarians_of(world), camp->hex);
    event.actor = actor_of_piece(piece_of(world, chieftain));
    event.witnesses = EVERYONE;
    emit_event(game, &event);
    for (int32_t i = 0; i < world->rules->barbarians.chieftain_escort; i++)
        camp_spawn_on_land(game, camp->hex);
}

/* A scenario's trigger can take a chieftain away with no fight. */
static bool chieftain_is_gone(const World *world, const Tribe *tribe)
{
    EACH_PIECE_OF (piece, world, civ_of(world, barbarians_of(world)))
        if (piece->tag.chieftain && piece->tag.tribe == mark_of(tribe->rule))
            return false;
    return true;
}

static void lose_chieftain(const World *world, Tribe *tribe)
{
    tribe->chieftain = 0;
    tribe->fell = world->turn;
    tribe->prey = NONE;
    tribe->storm_turn = 0;
}

void tribes_begin_turn(Game *game)
{
    World *world = game->world;
    world->wilds.era = world_era(world);
    EACH (Tribe, tribe, world->wilds.tribes) {
        if (world->turn >= tribe->hired_until)
            tribe->patron = tribe->victim = NONE;
        if (tribe->chieftain && chieftain_is_gone(world, tribe))
            lose_chieftain(world, tribe);
    }
    EACH (Camp, camp, world->wilds.camps) {
        add_saturating(&camp->age, 1);
        if (is_ripe(world, camp))
            raise_stronghold(game, camp);
    }
}

static void mourn_if_slain(Game *game, const EventActor *side, const EventActor *enemy, Hex hex)
{
    World *world = game->world;
    Tribe *tribe = side->tag.chieftain && side->lost >= side->soldiers
                       ? edit_tribe(world, side->tag.tribe)
                       : NULL;
    if (!tribe)
        return;
    lose_chieftain(world, tribe);
    Event event = event_new(world, EVENT_CHIEFTAIN_SLAIN, enemy->civ, hex);
    event.actor = *enemy;
    event.target = *side;
    event.other = side->civ;
    event.witnesses = EVERYONE;
    event.amount = find_relic(game, enemy->civ);
    emit_event(game, &event);
}

void reward_slain_chieftain(Game *game, const Event *fight)
{
    mourn_if_slain(game, &fight->target, &fight->actor, fight->at);
    mourn_if_slain(game, &fight->actor, &fight->target, fight->from);
}

static Refusal check_war_cry(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (!piece->tag.chieftain || !tribe_of(world, piece->tag.tribe))
        return "Only a chieftain leads a warband.";
    return command->city < NONE || command->city >= world->cities.count ? "There is no such city."
                                                                        : NULL;
}

static void apply_war_cry(Game *game, const Command *command)
{
    World *world = game->world;
    const Piece *piece = piece_of(world, command->piece);
    Tribe *tribe = edit_tribe(world, piece->tag.tribe);
    const City *spared = tribe->prey == NONE ? NULL : city_of(world, tribe->prey);
    bool turns = spared && tribe->prey != command->city;
    tribe->prey = command->city;
    if (turns) {
        Event event = event_against(world, EVENT_WARBAND_TURNED, piece, spared->hex,
                                    actor_of_city(world, spared));
        event.from = NONE;
        emit_event(game, &event);
    }
    if (command->city == NONE)
        return;
    tribe->storm_turn = world->turn + world->rules->barbarians.warband_notice;
    const City *city = city_of(world, command->city);
    Event event =
        event_against(world, EVENT_WARBAND_MARCHES, piece, city->hex, actor_of_city(world, city));
    event.from = piece->hex;
    event.arrival = tribe->storm_turn;
    event.amount = command->amount;
    emit_event(game, &event);
}

const CommandHandler WAR_CRY_HANDLER = {NEEDS_PIECE, check_war_cry, apply_war_cry};
