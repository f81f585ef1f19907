/* surveys/scenarios [SEEDS [NAME]]: how often the player's seat wins each shipped scenario when it
 * is idle, when the AI plays it, and when a captain leads its groups straight at the goals. The AI
 * does not read goals, so the captain is what shows that they can be met. */
#include "game/combat/fight.h"
#include "store/files/scenario_and_mod_list.h"
#include "support/fixture.h"
#include "world/pathfinding.h"

#include <string.h>

enum { REST_HEALTH = 50, MARCHING_SOLDIERS = 5, AMBUSH_DISTANCE = 8, FOOT_MOVES = 2 };

typedef enum { STYLE_IDLE, STYLE_AI, STYLE_CAPTAIN, STYLE_COUNT } Style;

typedef struct {
    Match *match;
    const World *world;
    Paths *paths;
} Captain;

static bool is_enemy_mine(const World *world, Hex hex)
{
    Tile tile = *tile_at(world, hex);
    return tile_supply(world->rules, tile) == SUPPLY_IRON && !tile.pillaged &&
           tile_has_extractor(world->rules, tile) && tile.owner != world->active;
}

/* Whether an open goal wants the piece to go to the hex. */
static bool serves(const World *world, const ObjectiveRule *goal, const Piece *piece, Hex hex)
{
    const Piece *civilian = civilian_at(world, hex);
    bool holds_subject = civilian && civilian->tag.rule == goal->condition.subject.piece;
    if (!piece_is_group(piece))
        return goal->condition.task == MISSION_REACH &&
               piece->tag.rule == goal->condition.subject.piece &&
               hex == condition_aim(world, &goal->condition, piece->civ).hex;
    switch (goal->condition.task) {
    case MISSION_RESCUE:
    case MISSION_REACH:
        return holds_subject;
    case MISSION_CLEAR_CAMPS:
        return tile_at(world, hex)->site == SITE_CAMP;
    case MISSION_CUT_IRON:
        return is_enemy_mine(world, hex);
    case MISSION_HOLD:
        return hex == condition_aim(world, &goal->condition, piece->civ).hex;
    default:
        return false;
    }
}

static Hex aim_of(const World *world, const Piece *piece)
{
    Hex aim = NONE;
    for (int32_t id = 0; id < world->rules->objectives.count; id++) {
        if (!objective_is_shown(world, id, piece->civ) ||
            objective_of(world, id, piece->civ).status != OBJECTIVE_OPEN)
            continue;
        for (Hex hex = 0; hex < world->tiles.count; hex++)
            if (serves(world, &world->rules->objectives.items[id], piece, hex) &&
                (aim == NONE ||
                 distance(world, piece->hex, hex) < distance(world, piece->hex, aim)))
                aim = hex;
    }
    return aim;
}

static void give(const Captain *captain, PieceId piece, Command command)
{
    command.civ = captain->world->active;
    command.piece = piece;
    match_command(captain->match, &command);
}

/* Takes the best trade in reach, if it is good or is at a camp. */
static void strike(const Captain *captain, PieceId id)
{
    const World *world = captain->world;
    const Piece *group = piece_of(world, id);
    Hex best = NONE;
    int32_t best_gain = 0;
    EACH_WITHIN (hex, world->grid, group->hex, MAX_SIGHT) {
        if (!group_at(world, hex) || check_attack_from(world, group, group->hex, hex))
            continue;
        Fight fight;
        fight_preview(world, group, group->hex, hex, &fight);
        int32_t gain = fight.dealt * (tile_at(world, hex)->site == SITE_CAMP ? 3 : 1) - fight.taken;
        if (gain > best_gain) {
            best = hex;
            best_gain = gain;
        }
    }
    if (best != NONE)
        give(captain, id, (Command){.kind = COMMAND_ATTACK, .hex = best});
}

/* How near to go. It lies in wait by a mine whose guard is too strong. */
static int32_t standoff(const World *world, const Piece *piece, Hex aim)
{
    const Piece *holder = group_at(world, aim);
    if (!holder || !piece_is_group(piece))
        return 0;
    if (is_enemy_mine(world, aim) && group_power(world, holder) > group_power(world, piece))
        return AMBUSH_DISTANCE;
    return most(1, piece_range(world, piece));
}

static void advance(const Captain *captain, PieceId id, Hex aim)
{
    const World *world = captain->world;
    const Piece *piece = piece_of(world, id);
    Mover mover = mover_of(world, piece);
    mover.through_fog = true;
    Mover on_foot = mover;
    on_foot.embarks = false;
    for (TerrainId terrain = 0; terrain < world->rules->terrains.count; terrain++)
        if (world->rules->terrains.items[terrain].water)
            on_foot.costs[terrain] = NONE;
    if (!mover.naval && paths_find(captain->paths, world, &on_foot, aim, 1, NONE) != NONE)
        mover = on_foot;
    int32_t nearest = standoff(world, piece, aim);
    for (int32_t within = nearest; within <= nearest + 2; within++) {
        Hex end = paths_find(captain->paths, world, &mover, aim, within, NONE);
        if (end == NONE)
            continue;
        give(captain, id,
             (Command){.kind = COMMAND_MOVE, .path = paths_trace(captain->paths, end)});
        return;
    }
}

/* Thin groups and the garrison stay, and only riders raid mines. */
static bool stays_home(const World *world, const Piece *group, Hex aim)
{
    return group->soldiers < MARCHING_SOLDIERS ||
           group->hex == city_of(world, civ_of(world, group->civ)->capital)->hex ||
           (is_enemy_mine(world, aim) && unit_of(world, group)->moves <= FOOT_MOVES);
}

static void lead(const Captain *captain, PieceId id)
{
    const World *world = captain->world;
    const Piece *piece = piece_of(world, id);
    Hex aim = piece->tag.serial ? aim_of(world, piece) : NONE;
    bool is_group = piece_is_group(piece);
    if (aim == NONE || (is_group && stays_home(world, piece, aim)))
        return;
    if (is_group)
        strike(captain, id);
    if (piece->tag.serial && piece->health >= REST_HEALTH && piece->hex != aim)
        advance(captain, id, aim);
    if (piece->tag.serial && is_enemy_mine(world, piece->hex))
        give(captain, id, (Command){.kind = COMMAND_PILLAGE});
    if (piece->tag.serial && is_group)
        strike(captain, id);
    give(captain, id, (Command){.kind = COMMAND_SKIP});
}

/* The AI does all that the captain leaves undone. */
static void play_as_captain(Match *match)
{
    const World *world = match_world(match);
    Captain captain = {match, world, paths_new(world->tiles.count)};
    match_set_controller(match, 0, CONTROLLER_PERSON);
    while (match_play_until(match, MAX_TURNS) == MATCH_WAITING) {
        for (PieceId id = 0; id < world->pieces.count; id++)
            if (piece_of(world, id)->civ == world->active)
                lead(&captain, id);
        match_set_controller(match, 0, CONTROLLER_AI);
        match_step(match);
        match_set_controller(match, 0, CONTROLLER_PERSON);
    }
    paths_free(captain.paths);
}

static void survey(const Rules *rules, Style style, int32_t seeds)
{
    static const char *const NAMES[] = {"idle", "AI", "captain"};
    int32_t wins = 0, turns = 0;
    for (int32_t seed = 1; seed <= seeds; seed++) {
        GameSetup setup = setup_default(rules, (uint64_t)seed);
        Fixture *fixture = fixture_of(rules, &setup);
        match_set_controller(fixture->match, 0,
                             style == STYLE_IDLE ? CONTROLLER_IDLE : CONTROLLER_AI);
        if (style == STYLE_CAPTAIN)
            play_as_captain(fixture->match);
        match_play_until(fixture->match, MAX_TURNS);
        wins += fixture->world->outcome.winner == 0;
        turns += fixture->world->turn;
        fixture_free(fixture);
    }
    printf("  %s wins %d of %d, in %d turns", NAMES[style], wins, seeds, turns / seeds);
}

int main(int argc, char **argv)
{
    int32_t seeds = argc > 1 ? most(1, (int32_t)strtol(argv[1], NULL, 10)) : 20;
    ContentList listing = list_scenarios(SOURCE_DIR "/data");
    EACH (const ContentEntry, scenario, listing.entries) {
        if (argc > 2 ? strcmp(argv[2], scenario->id) != 0 : scenario->users)
            continue;
        ErrorReport report = {0};
        const Rules *rules =
            rules_load(&(RuleSources){SOURCE_DIR "/data", .scenario = scenario->path}, &report);
        report_print(&report, stderr);
        report_free(&report);
        if (rules && rules->civs.count > 0 && rules->civs.items[0].control == CONTROL_HUMAN) {
            printf("%-14s", scenario->id);
            for (Style style = 0; style < STYLE_COUNT; style++)
                survey(rules, style, seeds);
            putchar('\n');
        }
        rules_release(rules);
    }
    content_list_free(&listing);
    return 0;
}
