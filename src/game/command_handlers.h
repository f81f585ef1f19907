/* How each kind of command is checked and applied. For use within src/game. */
#ifndef HEXREACH_GAME_COMMAND_HANDLERS_H
#define HEXREACH_GAME_COMMAND_HANDLERS_H

#include "game/shared_changes.h"

/* What is checked for an order before its own check sees it. */
typedef enum {
    NEEDS_PIECE = 1,    /* one of the civilization's own */
    NEEDS_MOVES = 2,    /* which has moves left */
    NEEDS_GROUP = 4,    /* and is no civilian */
    NEEDS_CITY = 8,     /* one of its own */
    NEEDS_HEX = 16,     /* on the map */
    NEEDS_ADJACENT = 32 /* and next to the piece */
} Needs;

typedef struct {
    uint32_t needs;
    Refusal (*check)(const World *world, const Command *command); /* may be NULL */
    void (*apply)(Game *game, const Command *command);
} Order;

extern const Order MOVE_ORDER, SWAP_ORDER, ATTACK_ORDER, PILLAGE_ORDER, STANCE_ORDER, SKIP_ORDER,
    FOUND_ORDER, WORK_ORDER, GIFT_ORDER, MERGE_ORDER, SPLIT_ORDER, UPGRADE_ORDER, PROMOTE_ORDER,
    DISBAND_ORDER, RELEASE_ORDER, BUILD_ORDER, UNQUEUE_ORDER, RUSH_ORDER, FOCUS_ORDER, PIN_ORDER,
    RESEARCH_ORDER, RELIC_ORDER, EQUIP_ORDER, POSTS_ORDER, PLAN_ORDER, STEER_ORDER, END_TURN_ORDER,
    RESIGN_ORDER, PLAY_ON_ORDER;

/* The piece does something, and so no longer rests, digs in or works. */
void piece_stir(Piece *piece);
/* One step onto a free hex, with all that follows: a capture, a camp cleared, a ruin explored. */
void piece_enter(Game *game, PieceId piece, Hex hex);
/* Lets the victim's posts know. */
void note_strike(World *world, PieceId striker, Hex hex, CivId victim);
/* Soldiers of some health join a group, whose health becomes the mean. */
void group_reinforce(Piece *group, int32_t soldiers, int32_t health);
/* The moves that it would spend on entering a hex next to it, or NONE if it cannot. */
int32_t cost_of_step(const World *world, const Piece *piece, Hex to);

#endif
