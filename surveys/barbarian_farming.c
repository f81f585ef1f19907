/* Whether living off the barbarians beats ordinary play. The AI holds the player's seat throughout,
 * but a farmer first takes some of its groups to the camps, and knows where every camp is.
 * Arguments: the first seed, and how many. */
#include "game/combat/fight.h"
#include "support/fixture.h"

enum { PLAYER = 0 };

typedef struct {
    const char *name;
    int32_t share; /* in percent, of the groups in the field */
    bool clears;   /* or else it leaves the camp standing, and fights what it raises */
} Style;

typedef struct {
    Match *match;
    const World *world;
    Paths *paths;
    const Style *style;
} Farmer;

static Hex nearest_camp(const World *world, Hex from)
{
    Hex nearest = NONE;
    EACH (const Camp, camp, world->wilds.camps)
        if (same_region(world, from, camp->hex) &&
            (nearest == NONE || distance(world, from, camp->hex) < distance(world, from, nearest)))
            nearest = camp->hex;
    return nearest;
}

/* Makes the best trade that it can from where it stands, if any is a good one. */
static bool strike(const Farmer *farmer, PieceId id)
{
    const World *world = farmer->world;
    const Piece *piece = piece_of(world, id);
    Command attack = {COMMAND_ATTACK, PLAYER, id, .hex = NONE};
    int32_t best = 0;
    EACH_WITHIN (hex, world->grid, piece->hex, most(1, piece_range(world, piece))) {
        if (!group_at(world, hex) || check_attack_from(world, piece, piece->hex, hex))
            continue;
        Fight fight;
        fight_preview(world, piece, piece->hex, hex, &fight);
        if (fight.dealt - fight.taken > best) {
            best = fight.dealt - fight.taken;
            attack.hex = hex;
        }
    }
    return attack.hex != NONE && !match_command(farmer->match, &attack);
}

static void farm_with(const Farmer *farmer, PieceId id)
{
    const World *world = farmer->world;
    const Piece *piece = piece_of(world, id);
    Hex camp = nearest_camp(world, piece->hex);
    if (camp == NONE || piece->health < FULL_HEALTH / 2 || strike(farmer, id))
        return;
    Mover mover = mover_of(world, piece);
    mover.through_fog = true;
    int32_t standoff = farmer->style->clears ? 1 : 2;
    int32_t within = farmer->style->clears && !group_at(world, camp) ? 0 : standoff;
    Hex end = paths_find(farmer->paths, world, &mover, camp, within, NONE);
    if (end == NONE)
        return;
    match_command(farmer->match,
                  &(Command){COMMAND_MOVE, PLAYER, id, .path = paths_trace(farmer->paths, end)});
    if (!strike(farmer, id))
        match_command(farmer->match, &(Command){COMMAND_SKIP, PLAYER, id, .hex = NONE});
}

/* The oldest groups go, so that the same ones gather all the experience. */
static void farm(const Farmer *farmer)
{
    const World *world = farmer->world;
    IdList field = {0};
    EACH_ID (id, civ_of(world, PLAYER)->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        if (unit_of(world, piece)->role == ROLE_SOLDIER && !piece_is_naval(world, piece) &&
            piece->wave == 0 && !city_at(world, piece->hex))
            ARRAY_PUSH(field, id);
    }
    field.count = divide_up(field.count * farmer->style->share, 100);
    EACH_ID (id, field)
        if (piece_exists(world, id))
            farm_with(farmer, id);
    ARRAY_FREE(field);
}

static void play(Match *match, const Style *style)
{
    const World *world = match_world(match);
    Farmer farmer = {match, world, paths_new(world->tiles.count), style};
    match_listen(match, (EventListener){0});
    while (match_status(match) != MATCH_OVER) {
        if (world->active == PLAYER && style->share > 0) {
            match_set_controller(match, PLAYER, CONTROLLER_PERSON);
            match_step(match);
            farm(&farmer);
            match_set_controller(match, PLAYER, CONTROLLER_AI);
        }
        match_step(match);
    }
    paths_free(farmer.paths);
}

int main(int argc, char **argv)
{
    static const Style STYLES[] = {{"ordinary play", 0, false},
                                   {"a quarter of the army clears camps", 25, true},
                                   {"the whole army clears camps", 100, true},
                                   {"a quarter of the army milks a camp", 25, false}};
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    const Rules *rules = rules_with("");
    for (const Style *style = STYLES; style < STYLES + COUNT_OF(STYLES); style++) {
        double wins = 0, camps = 0, kills = 0;
        for (int32_t i = 0; i < games; i++) {
            GameSetup setup = setup_default(rules, first + (uint64_t)i);
            Fixture *game = fixture_of(rules, &setup);
            play(game->match, style);
            wins += game->world->outcome.winner == PLAYER;
            camps += civ_of(game->world, PLAYER)->tally.camps;
            kills += civ_of(game->world, PLAYER)->tally.kills;
            fixture_free(game);
        }
        printf("%s: wins %.1f%%%s, with %.1f camps and %.0f kills a game\n", style->name,
               100 * wins / games, style->share ? " (at most 15 points more)" : "", camps / games,
               kills / games);
    }
    rules_release(rules);
    return 0;
}
