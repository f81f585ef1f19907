/* Filling posts, and the orders that lay them out. */
#include "game/command_handlers.h"
#include "game/military/attack_conditions.h"
#include "game/upkeep_steps.h"

static bool can_walk_to(const World *world, const Piece *piece, Hex hex)
{
    return could_travel(world, civ_of(world, piece->civ), piece->hex, hex) ||
           piece_is_naval(world, piece) || terrain_at(world, piece->hex)->water;
}

static bool group_suits_post(const World *world, const Piece *piece, const Post *post)
{
    return unit_of(world, piece)->type == post->type && group_is_idle(world, piece) &&
           (!post->by_hand || piece->stance == STANCE_NONE || piece->post != NONE) &&
           can_walk_to(world, piece, post->hex);
}

/* The oldest group with no post; failing that, for the front, the last on the back line. */
static PieceId find_holder(const World *world, const Civ *civ, const Post *post)
{
    EACH_ID (id, civ->facts.pieces)
        if (piece_of(world, id)->post == NONE && group_suits_post(world, piece_of(world, id), post))
            return id;
    for (int32_t i = civ->posts.count - 1; i >= 0 && post->line == LINE_FRONT; i--) {
        PieceId holder = civ->posts.items[i].holder;
        if (holder != NONE && group_suits_post(world, piece_of(world, holder), post))
            return holder;
    }
    return NONE;
}

void fill_posts(World *world, CivId id)
{
    const Civ *civ = civ_of(world, id);
    for (int32_t i = 0; i < civ->posts.count; i++) {
        const Post *post = &civ->posts.items[i];
        PieceId holder = post->holder == NONE ? find_holder(world, civ, post) : NONE;
        if (holder != NONE)
            piece_assign_post(world, holder, i);
    }
}

static Refusal check_holder(const World *world, const Command *command, int32_t index)
{
    const Post *post = &command->posts[index];
    if (!piece_exists(world, post->holder) || piece_of(world, post->holder)->civ != command->civ)
        return "That is not one of your pieces.";
    const Piece *piece = piece_of(world, post->holder);
    if (unit_of(world, piece)->type != post->type || piece->wave)
        return "That group cannot hold that post.";
    for (int32_t i = 0; i < index; i++)
        if (command->posts[i].holder == post->holder)
            return "A group can hold only one post.";
    return NULL;
}

static Refusal check_posts(const World *world, const Command *command)
{
    if (command->amount < 0 || command->amount > MAX_RULES || (command->amount && !command->posts))
        return "That is too many posts.";
    int32_t domains[DOMAIN_COUNT];
    world_domains(world, world->rules, domains);
    for (int32_t i = 0; i < command->amount; i++) {
        Line fault;
        if (!schema_check(&POST_SCHEMA, &command->posts[i], domains, &fault))
            return "A post cannot be put there.";
        Refusal refusal = command->posts[i].holder == NONE ? NULL : check_holder(world, command, i);
        if (refusal)
            return refusal;
    }
    return NULL;
}

/* Tells each group which post lists it. */
static void link_holders_to_posts(World *world, const Civ *civ)
{
    EACH_ID (piece, civ->facts.pieces)
        edit_piece(world, piece)->post = NONE;
    for (int32_t i = 0; i < civ->posts.count; i++)
        if (civ->posts.items[i].holder != NONE)
            edit_piece(world, civ->posts.items[i].holder)->post = i;
}

static void apply_posts(Game *game, const Command *command)
{
    Civ *civ = edit_civ(game->world, command->civ);
    ARRAY_RESIZE(civ->posts, command->amount);
    for (int32_t i = 0; i < command->amount; i++)
        civ->posts.items[i] = command->posts[i];
    link_holders_to_posts(game->world, civ);
}

const CommandHandler POSTS_HANDLER = {0, check_posts, apply_posts};

static void apply_release(Game *game, const Command *command)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, command->civ);
    /* A wave that is left with no one has been called off, and not wiped out. */
    int32_t wave = piece_of(world, command->piece)->wave;
    if (wave && wave_groups(world, civ, wave, NULL) == piece_of(world, command->piece)->soldiers)
        end_wave(game, command->civ, wave);
    Piece *piece = edit_piece(world, command->piece);
    piece->wave = 0;
    if (piece->post == NONE)
        return;
    ARRAY_REMOVE(civ->posts, piece->post);
    link_holders_to_posts(world, civ);
}

const CommandHandler RELEASE_HANDLER = {NEEDS_PIECE, NULL, apply_release};
