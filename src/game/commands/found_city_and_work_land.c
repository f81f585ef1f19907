/* What civilians do: founding cities, working the land and giving gifts. */
#include "game/command_handlers.h"
#include "game/upkeep_steps.h"

#include <string.h>
#include <strings.h>

static bool is_city_name(const World *world, const char *name)
{
    EACH_CITY (city, world)
        if (strcasecmp(city->name, name) == 0 || strcasecmp(city_id(world, city), name) == 0)
            return true;
    return false;
}

Line next_city_name(const World *world, CivId id)
{
    const Civ *civ = civ_of(world, id);
    TextList names =
        civ->people == NONE ? (TextList){0} : world->rules->peoples.items[civ->people].cities;
    for (int32_t index = 0;; index++) {
        Line name = nth_name(&names, civ->name, index, MAX_NAME_BYTES + 1);
        if (!is_city_name(world, name.text))
            return name;
    }
}

Refusal check_city_site(const World *world, CivId civ, Hex hex)
{
    if (!civ_explored(world, civ, hex))
        return "That land is unexplored.";
    const Tile *tile = known_tile(world, civ, hex);
    if (!terrain_is_land(terrain_at(world, hex)))
        return "A city needs open land.";
    if (tile->site != SITE_NONE)
        return "Something already stands there.";
    if (tile->owner != NONE && tile->owner != civ)
        return "That land is another realm's.";
    if (tile_supply(world->rules, *tile) != SUPPLY_NONE)
        return "A city would bury that resource. Settle beside it.";
    EACH_WITHIN (near, world->grid, hex, world->rules->cities.spacing - 1)
        if (city_at(world, near) && civ_knows_site(world, civ, near, SITE_CITY))
            return "That is too near another city.";
    if (civ_of(world, civ)->facts.truces)
        EACH_CITY (city, world)
            if (distance(world, hex, city->hex) < world->rules->diplomacy.city_distance &&
                civ_knows_site(world, civ, city->hex, SITE_CITY) &&
                have_truce(world, civ, known_tile(world, civ, city->hex)->owner))
                return "Your truce forbids a city so near to theirs.";
    return NULL;
}

static Refusal check_found(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (unit_of(world, piece)->role != ROLE_SETTLER || piece->civ == barbarians_of(world))
        return "Only a settler can found a city.";
    return check_city_site(world, piece->civ, piece->hex);
}

static void apply_found(Game *game, const Command *command)
{
    World *world = game->world;
    const Civ *civ = civ_of(world, command->civ);
    Hex hex = piece_of(world, command->piece)->hex;
    const CityRules *rules = &world->rules->cities;
    CityId city = city_add(world, command->civ, hex, next_city_name(world, command->civ).text,
                           civ->capital == NONE ? rules->capital_radius : rules->radius);
    edit_city(world, city)->founded = world->turn;
    city_resize(world, city, 1 + civ_effect(civ, EFFECT_NEW_CITY_SIZE, NONE));
    Event event = event_in_city(world, EVENT_CITY_FOUNDED, city_of(world, city));
    event.actor = actor_of_piece(piece_of(world, command->piece));
    piece_remove(world, command->piece);
    emit_event(game, &event);
}

const CommandHandler FOUND_HANDLER = {NEEDS_PIECE | NEEDS_MOVES, check_found, apply_found};

static Refusal check_improvement(const World *world, CivId civ, const Tile *tile, ImprovementId id)
{
    if (id < 0 || id >= world->rules->improvements.count)
        return "There is no such improvement.";
    const ImprovementRule *rule = &world->rules->improvements.items[id];
    const TerrainRule *terrain = &world->rules->terrains.items[tile->terrain];
    bool extracts = id_list_has(&rule->resources, tile->resource);
    if (tile->owner != civ)
        return "Improvements go only within your borders.";
    if (tile->improvement == id)
        return tile->pillaged ? "It is there already, and needs repair." : "It is there already.";
    if (!civ_knows(civ_of(world, civ), rule->tech))
        return "You lack the tech for that.";
    if (!extracts && tile_supply(world->rules, *tile) != SUPPLY_NONE)
        return "That would bury the resource there.";
    if (!extracts && !(rule->great ? !terrain->water : id_list_has(&rule->terrains, tile->terrain)))
        return "That does not suit this hex.";
    return NULL;
}

Refusal check_job(const World *world, CivId civ, Hex hex, Job job)
{
    if (!civ_explored(world, civ, hex))
        return "That land is unexplored.";
    const Tile *tile = known_tile(world, civ, hex);
    const TerrainRule *terrain = terrain_at(world, hex);
    if (tile->site != SITE_NONE || terrain->impassable)
        return "Nothing can be built there.";
    if (job.kind == JOB_IMPROVE)
        return check_improvement(world, civ, tile, job.improvement);
    if (are_enemies(world, civ, tile->owner))
        return "That land is an enemy's.";
    if (job.kind == JOB_REPAIR)
        return tile->pillaged || tile->road == ROAD_BROKEN ? NULL : "Nothing there needs repair.";
    if (job.kind != JOB_ROAD)
        return "There is no such work.";
    if (terrain->water)
        return "A road needs dry land.";
    return tile->road == ROAD_WHOLE ? "There is a road there already." : NULL;
}

/* What is left of a repair, or the whole of any other job. */
static Centi job_size(const World *world, Hex hex, Job job)
{
    const Rules *rules = world->rules;
    int32_t turns = job.kind == JOB_IMPROVE ? rules->improvements.items[job.improvement].turns
                    : job.kind == JOB_ROAD  ? rules->economy.road_turns
                    : tile_at(world, hex)->pillaged ? repair_turns(rules, *tile_at(world, hex))
                                                    : rules->economy.repair_turns;
    Centi done = job.kind == JOB_REPAIR ? world->plots.items[hex].mended : 0;
    return most(0, paced(world, 100 * turns) - done);
}

static Centi work_rate(const World *world, CivId civ)
{
    return most(1, with_bonus(100, civ_effect(civ_of(world, civ), EFFECT_WORK_SPEED, NONE)));
}

int32_t job_turns(const World *world, CivId civ, Hex hex, Job job)
{
    return divide_up(job_size(world, hex, job), work_rate(world, civ));
}

int32_t job_turns_left(const World *world, const Piece *worker)
{
    Centi left = job_size(world, worker->hex, worker->job) - worker->work;
    return divide_up(most(1, left), work_rate(world, worker->civ));
}

static void finish_job(Game *game, Piece *piece, Job job)
{
    World *world = game->world;
    Tile tile = *tile_at(world, piece->hex);
    if (job.kind == JOB_IMPROVE)
        tile.improvement = (int8_t)job.improvement;
    if (job.kind != JOB_ROAD) {
        HexState *plot = edit_hex_state(world, piece->hex);
        if (tile.owner != NONE)
            plot->menders = 0;
        else if (tile.pillaged)
            plot->menders = civ_of(world, piece->civ)->facts.allies;
        tile.pillaged = false;
        plot->mended = 0;
    }
    if (job.kind == JOB_ROAD || (job.kind == JOB_REPAIR && tile.road == ROAD_BROKEN))
        tile.road = ROAD_WHOLE;
    tile_change(world, piece->hex, tile);
    piece_mark_acted(piece);
    Event event = event_by_piece(world, EVENT_WORK_DONE, piece);
    event.amount = (int32_t)job.kind;
    event.subject = job.kind == JOB_ROAD ? NONE : tile.improvement;
    emit_event(game, &event);
}

void advance_job(Game *game, PieceId id)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, id);
    if (check_job(world, piece->civ, piece->hex, piece->job)) {
        piece_mark_acted(piece);
        return;
    }
    add_saturating(piece->job.kind == JOB_REPAIR ? &edit_hex_state(world, piece->hex)->mended
                                                 : &piece->work,
                   work_rate(world, piece->civ));
    if (piece->work >= job_size(world, piece->hex, piece->job))
        finish_job(game, piece, piece->job);
}

static Refusal check_work(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    const UnitRule *unit = unit_of(world, piece);
    Job job = command->job;
    if (piece->civ == barbarians_of(world) || (unit->role != ROLE_WORKER && unit->builds == NONE))
        return "Only a worker can do that.";
    Refusal refusal = check_job(world, piece->civ, piece->hex, job);
    if (refusal)
        return refusal;
    if (unit->role == ROLE_GREAT)
        return job.kind == JOB_IMPROVE && job.improvement == unit->builds
                   ? NULL
                   : "A great person builds only its own improvement.";
    return job.kind == JOB_IMPROVE && world->rules->improvements.items[job.improvement].great
               ? "Only a great person can build that."
               : NULL;
}

static void apply_work(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    Job job = {command->job.kind,
               command->job.kind == JOB_IMPROVE ? command->job.improvement : NONE};
    if (unit_of(world, piece)->role == ROLE_GREAT) {
        finish_job(game, piece, job);
        piece_remove(world, command->piece);
        return;
    }
    if (job.kind != piece->job.kind || job.improvement != piece->job.improvement)
        piece_mark_acted(piece);
    piece->job = job;
    piece->moves = 0;
}

const CommandHandler WORK_HANDLER = {NEEDS_PIECE | NEEDS_MOVES, check_work, apply_work};

int32_t gift_amount(const World *world, const Piece *piece)
{
    const UnitRule *unit = unit_of(world, piece);
    int32_t amount = unit->gift_amount * civ_of(world, piece->civ)->facts.era;
    return unit->gift == GIFT_RALLY ? amount : paced(world, amount);
}

static Refusal check_gift(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    Gift gift = unit_of(world, piece)->gift;
    if (gift == GIFT_NONE || piece->civ == barbarians_of(world))
        return "It has no gift to give.";
    if (gift == GIFT_PRODUCTION && tile_at(world, piece->hex)->owner != piece->civ)
        return "It must be within the borders of the city that it helps.";
    return NULL;
}

/* A group learns by how full it is, so that splitting it first gains nothing. */
static void grant_rally_experience(World *world, const Piece *leader, int32_t experience)
{
    EACH_WITHIN (hex, world->grid, leader->hex, world->rules->combat.rally_radius) {
        if (!group_at(world, hex) || group_at(world, hex)->civ != leader->civ)
            continue;
        Piece *group = edit_piece(world, world->spots[hex].group);
        group->health = FULL_HEALTH;
        int32_t full = piece_full_size(world, group);
        add_saturating(&group->experience,
                       saturate((int64_t)experience * least(group->soldiers, full) / full));
    }
}

static void apply_gift(Game *game, const Command *command)
{
    World *world = game->world;
    const Piece *piece = piece_of(world, command->piece);
    Civ *civ = edit_civ(world, piece->civ);
    Gift gift = unit_of(world, piece)->gift;
    Event event = event_by_piece(world, EVENT_GIFT_GIVEN, piece);
    event.subject = gift;
    event.amount = gift_amount(world, piece);
    event_keep_private(world, &event);
    if (gift == GIFT_RALLY)
        grant_rally_experience(world, piece, event.amount);
    else if (gift == GIFT_PRODUCTION)
        add_saturating(&edit_city(world, world->plots.items[piece->hex].city)->production,
                       event.amount);
    else if (gift == GIFT_GEAR)
        add_saturating(&civ->gear[GEAR_IRON], saturate((int64_t)event.amount * 100));
    else
        add_saturating(gift == GIFT_GOLD ? &civ->gold : &civ->science, event.amount);
    piece_remove(world, command->piece);
    emit_event(game, &event);
    if (gift == GIFT_SCIENCE)
        pursue_research(game, command->civ);
}

const CommandHandler GIFT_HANDLER = {NEEDS_PIECE | NEEDS_MOVES, check_gift, apply_gift};
