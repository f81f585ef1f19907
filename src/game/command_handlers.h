/* How each kind of command is checked and applied. For use within src/game. */
#ifndef HEXREACH_GAME_COMMAND_HANDLERS_H
#define HEXREACH_GAME_COMMAND_HANDLERS_H

#include "game/shared_changes.h"

/* What is checked for an order before its own check sees it. */
typedef enum {
    NEEDS_PIECE = 1,    /* one of the civilization's own */
    NEEDS_MOVES = 2,    /* which has moves left */
    NEEDS_GROUP = 4,    /* and is no civilian */
    NEEDS_CITY = 8,     /* one of the civilization's own */
    NEEDS_HEX = 16,     /* on the map */
    NEEDS_ADJACENT = 32 /* and next to the piece */
} CommandNeeds;

typedef struct {
    uint32_t needs;
    Refusal (*check)(const World *world, const Command *command); /* may be NULL */
    void (*apply)(Game *game, const Command *command);
} CommandHandler;

extern const CommandHandler CHOOSE_HANDLER, AMBITION_HANDLER;
extern const CommandHandler MOVE_HANDLER, SWAP_HANDLER, ATTACK_HANDLER, PILLAGE_HANDLER,
    STANCE_HANDLER, SKIP_HANDLER, FOUND_HANDLER, WORK_HANDLER, GIFT_HANDLER, MERGE_HANDLER,
    SPLIT_HANDLER, UPGRADE_HANDLER, PROMOTE_HANDLER, DISBAND_HANDLER, RELEASE_HANDLER,
    BUILD_HANDLER, UNQUEUE_HANDLER, RUSH_HANDLER, FOCUS_HANDLER, PIN_HANDLER, RESEARCH_HANDLER,
    RELIC_HANDLER, EQUIP_HANDLER, POSTS_HANDLER, PLAN_HANDLER, LAUNCH_HANDLER, STEER_HANDLER,
    END_TURN_HANDLER, RESIGN_HANDLER, PLAY_ON_HANDLER;
extern const CommandHandler LAND_HANDLER, WAR_CRY_HANDLER, RANSOM_HANDLER, HIRE_TRIBE_HANDLER;

extern const CommandHandler HIRE_HANDLER, NAME_PRICE_HANDLER, OFFER_TRUCE_HANDLER,
    ACCEPT_TRUCE_HANDLER, REFUSE_TRUCE_HANDLER, BREAK_TRUCE_HANDLER;

/* The piece does something, and so no longer rests, digs in or works. */
void piece_mark_acted(Piece *piece);
/* One step onto a free hex, with all that follows: a capture, a camp cleared, a ruin explored. */
void piece_enter(Game *game, PieceId piece, Hex hex);
/* Lets the victim's posts know, and voids its terms for a truce with the striker. */
void note_strike(World *world, PieceId striker, Hex hex, CivId victim);
/* Soldiers of some health join a group, whose health becomes the mean. */
void group_reinforce(Piece *group, int32_t soldiers, int32_t health);
/* The moves that the piece would spend on entering a hex next to it, or NONE if it cannot. */
int32_t cost_of_step(const World *world, const Piece *piece, Hex to);

#endif
