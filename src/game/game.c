#include "game/game.h"

#include "game/shared_changes.h"

Game *game_new(World *world, EventListener listener)
{
    Game *game = NEW(Game, 1);
    *game = (Game){.world = world,
                   .fatal_goal = NONE,
                   .listener = listener,
                   .paths = paths_new(world->tiles.count),
                   .own_paths = paths_new(world->tiles.count)};
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++)
        game->story_events[kind] = names_find(STORY_EVENTS, EVENT_NAMES[kind]);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    paths_free(game->paths);
    paths_free(game->own_paths);
    free(game);
}

const World *game_world(const Game *game)
{
    return game->world;
}

Paths *game_paths(Game *game)
{
    return game->paths;
}

void game_explain(Game *game, const Event *event)
{
    if (game->listener.hear)
        game->listener.hear(game->listener.context, game->world, event);
}
