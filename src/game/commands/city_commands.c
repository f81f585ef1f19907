/* Orders to a city. */
#include "game/command_handlers.h"
#include "game/economy/gear_chain.h"
#include "game/upkeep_steps.h"

static int32_t queue_place(const City *city, Build build)
{
    for (int32_t i = 0; i < city->queue.count; i++)
        if (same_build(city->queue.items[i], build))
            return i;
    return NONE;
}

static Refusal check_unit(const World *world, const City *city, const UnitRule *unit)
{
    const Civ *civ = civ_of(world, city->civ);
    if (!civ_knows_unit(civ, unit))
        return civ_knows(civ, unit->tech) ? "Only another people can build that."
                                          : "You lack the tech for that.";
    if (unit_is_naval(world->rules, unit) && !hex_is_coastal(world, city->hex))
        return "Only a city by the sea can build ships.";
    if (unit->type != NONE && !can_mount(world, civ, unit->type))
        return "You have no horses.";
    return NULL;
}

const char TOO_FEW_TOWERS[] = "You hold too few watchtowers.";

static Refusal check_building(const World *world, const City *city, BuildingId id)
{
    const BuildingRule *building = &world->rules->buildings.items[id];
    const Civ *civ = civ_of(world, city->civ);
    if (id_list_has(&city->buildings, id))
        return "It has that already.";
    if (!civ_knows(civ, building->tech))
        return "You lack the tech for that.";
    if (building->needs != NONE && !id_list_has(&city->buildings, building->needs))
        return "It needs another building first.";
    if (building->coastal && !hex_is_coastal(world, city->hex))
        return "Only a city by the sea can build that.";
    if (building->unique && civ_has_building(world, civ, id))
        return "A realm can have only one.";
    if (towers_held(world, civ->facts.allies) < towers_needed(world, building->towers))
        return TOO_FEW_TOWERS;
    return NULL;
}

Refusal check_build(const World *world, const City *city, Build build)
{
    if (!build_is_possible(world->rules, build))
        return "A city cannot build that.";
    if (build.kind == BUILD_UNIT)
        return check_unit(world, city, &world->rules->units.items[build.unit]);
    return build.kind == BUILD_BUILDING ? check_building(world, city, build.building) : NULL;
}

static Refusal check_queue(const World *world, const Command *command)
{
    const City *city = city_of(world, command->city);
    if (command->amount < 0)
        return "The queue has no such place.";
    if (city->queue.count == MAX_QUEUE &&
        (queue_place(city, command->build) == NONE || command->amount >= MAX_QUEUE))
        return "The queue is full.";
    return check_build(world, city, command->build);
}

static bool never_ends(Build build)
{
    return build.kind == BUILD_GOLD || build.kind == BUILD_SCIENCE;
}

static void apply_queue(Game *game, const Command *command)
{
    City *city = edit_city(game->world, command->city);
    Build build = command->build;
    int32_t place = least(command->amount, city->queue.count);
    int32_t old = queue_place(city, build);
    if (old != NONE && (build.kind != BUILD_UNIT || place < city->queue.count))
        ARRAY_REMOVE(city->queue, old);
    place = least(place, city->queue.count);
    /* Nothing is left waiting behind what never finishes. */
    for (int32_t i = city->queue.count - 1; i >= 0; i--)
        if (never_ends(city->queue.items[i]) && (i < place || never_ends(build))) {
            ARRAY_REMOVE(city->queue, i);
            place -= i < place;
        }
    ARRAY_INSERT(city->queue, place, build);
}

const CommandHandler BUILD_HANDLER = {NEEDS_CITY, check_queue, apply_queue};

static Refusal check_unqueue(const World *world, const Command *command)
{
    bool queued =
        command->amount >= 0 && command->amount < city_of(world, command->city)->queue.count;
    return queued ? NULL : "The queue has no such place.";
}

static void apply_unqueue(Game *game, const Command *command)
{
    ARRAY_REMOVE(edit_city(game->world, command->city)->queue, command->amount);
}

const CommandHandler UNQUEUE_HANDLER = {NEEDS_CITY, check_unqueue, apply_unqueue};

static Refusal check_rush(const World *world, const Command *command)
{
    const City *city = city_of(world, command->city);
    if (city->queue.count == 0 || never_ends(city->queue.items[0]))
        return "It is building nothing that can be rushed.";
    Build build = city->queue.items[0];
    if (build.kind == BUILD_BUILDING && world->rules->buildings.items[build.building].unique)
        return "So great a work cannot be rushed.";
    if (city->rushed == world->turn)
        return "A city can rush only one build a turn.";
    if (rush_cost(world, city) > civ_of(world, city->civ)->gold)
        return "You do not have the gold.";
    Refusal refusal = check_build(world, city, build);
    return refusal ? refusal : check_build_can_finish(world, city);
}

static void apply_rush(Game *game, const Command *command)
{
    World *world = game->world;
    City *city = edit_city(world, command->city);
    edit_civ(world, city->civ)->gold -= rush_cost(world, city);
    city->rushed = world->turn;
    PieceId piece = city_finish_build(game, command->city);
    if (piece != NONE)
        edit_piece(world, piece)->moves = 0;
}

const CommandHandler RUSH_HANDLER = {NEEDS_CITY, check_rush, apply_rush};

static Refusal check_focus(const World *world, const Command *command)
{
    (void)world;
    return command->subject >= 0 && command->subject < FOCUS_COUNT ? NULL
                                                                   : "There is no such focus.";
}

static void apply_focus(Game *game, const Command *command)
{
    City *city = edit_city(game->world, command->city);
    city->focus = (CityFocus)command->subject;
    city_refresh(game->world, city);
}

const CommandHandler FOCUS_HANDLER = {NEEDS_CITY, check_focus, apply_focus};

static Refusal check_pin(const World *world, const Command *command)
{
    const City *city = city_of(world, command->city);
    if (id_list_has(&city->pinned, command->hex))
        return NULL;
    if (world->plots.items[command->hex].city != command->city)
        return "That hex is outside this city's borders.";
    if (command->hex == city->hex)
        return "A city always works its own hex.";
    if (terrain_at(world, command->hex)->impassable)
        return "No one can work that hex.";
    return city->pinned.count < city->size ? NULL : "Every citizen is already pinned to a hex.";
}

static void apply_pin(Game *game, const Command *command)
{
    City *city = edit_city(game->world, command->city);
    if (id_list_has(&city->pinned, command->hex))
        id_list_remove(&city->pinned, command->hex);
    else
        ARRAY_PUSH(city->pinned, command->hex);
    city_refresh(game->world, city);
}

const CommandHandler PIN_HANDLER = {NEEDS_CITY | NEEDS_HEX, check_pin, apply_pin};
