#include "view/player.h"

#include "game/game.h"

struct Player {
    Game *game;
    World *real;
    CivId civ;
    View view;
    CommandListener listener;
};

Player *player_new(Game *game, World *world, CivId civ)
{
    Player *player = NEW(Player, 1);
    player->game = game;
    player->real = world;
    player->civ = civ;
    return player;
}

void player_free(Player *player)
{
    if (player)
        view_free(&player->view);
    free(player);
}

void player_listen(Player *player, CommandListener listener)
{
    player->listener = listener;
}

const View *player_view(Player *player)
{
    view_update(&player->view, player->real, player->civ);
    view_find_regions(&player->view);
    return &player->view;
}

Paths *player_paths(Player *player)
{
    return game_paths(player->game);
}

Refusal player_submit(Player *player, Command command)
{
    command.civ = player->civ;
    if (player->listener.hear)
        player->listener.hear(player->listener.context, &command);
    Refusal refusal = game_submit(player->game, &command);
    if (!refusal && player->view.world.spots)
        view_update(&player->view, player->real, player->civ);
    return refusal;
}

int32_t player_score(const Player *player, CivId civ)
{
    return civ_score(player->real, civ_of(player->real, civ));
}

WaveTarget player_attack_target(const Player *player, const Attack *attack, Hex from)
{
    return choose_wave_target(player->real, civ_of(player->real, player->civ), attack, from);
}

WaveTarget player_wave_target(const Player *player, const Wave *wave)
{
    return wave_aim(player->real, civ_of(player->real, player->civ), wave);
}
