/* The one way to change the world. Human, rival and barbarian all give these. */
#ifndef HEXREACH_GAME_COMMAND_H
#define HEXREACH_GAME_COMMAND_H

#include "game/event.h"

/* Each comment lists the members that the command reads, besides `civ`. */
typedef enum {
    /* piece, path. Goes as far as its moves allow, and stops short of a surprise. Entering a hex
     * captures a lone civilian, clears a camp or explores a ruin. */
    COMMAND_MOVE,
    COMMAND_SWAP,    /* piece, hex: trades places with the friend next to it */
    COMMAND_ATTACK,  /* piece, hex: shoots if it has range, and otherwise fights hand to hand */
    COMMAND_PILLAGE, /* piece: the improvement on its hex, or else the road; a barbarian ship's on
                        hex */
    COMMAND_STANCE,  /* piece, stance; and hex for STANCE_GO or STANCE_ESCORT */
    COMMAND_SKIP,    /* piece: gives up its moves, and still rests */
    COMMAND_FOUND,   /* piece */
    COMMAND_WORK,  /* piece, job. A great person finishes its improvement at once, and is spent. */
    COMMAND_GIFT,  /* piece */
    COMMAND_MERGE, /* piece, hex: as many as fit join the group next to it */
    COMMAND_SPLIT, /* piece, hex, amount: so many soldiers step next door */
    COMMAND_UPGRADE, /* piece; subject is the unit */
    COMMAND_PROMOTE, /* piece; subject is the promotion */
    COMMAND_DISBAND, /* piece */
    COMMAND_RELEASE, /* piece: leaves its wave, and its post is given up */
    COMMAND_BUILD, /* city, build; amount is its place in the queue, to which it moves if queued */
    COMMAND_UNQUEUE,  /* city; amount is the place */
    COMMAND_RUSH,     /* city: the first in the queue is done at once */
    COMMAND_FOCUS,    /* city; subject is the CityFocus */
    COMMAND_PIN,      /* city, hex: always works that hex, or no longer does */
    COMMAND_RESEARCH, /* subject is the goal */
    COMMAND_RELIC,    /* subject is one of those offered */
    COMMAND_CHOOSE,   /* subject is the [trigger] that answers its first choice */
    COMMAND_AMBITION, /* subject is one of those offered */
    COMMAND_EQUIP,    /* orders */
    COMMAND_POSTS,    /* posts, amount (how many): replaces the list, holders and all */
    COMMAND_PLAN,     /* hex, amount (soldiers): arms its own attack; a hex of NONE calls it off */
    COMMAND_LAUNCH,   /* the same, but if it can go it goes now, and any earlier plan stays armed */
    COMMAND_STEER,    /* wave: its new state, target, quarry and arrival, found by its serial */
    COMMAND_HIRE,     /* city; subject is the unit of the mercenaries */
    /* In the next five, subject is the other civilization, and a motive may be given. */
    COMMAND_NAME_PRICE,   /* amount is the gold that it would pay for a truce, or below 0 asks */
    COMMAND_OFFER_TRUCE,  /* the same, and the other is told */
    COMMAND_ACCEPT_TRUCE, /* on the other's terms */
    COMMAND_REFUSE_TRUCE, /* turns down any offer, and withdraws its own terms */
    COMMAND_BREAK_TRUCE,  /* gives notice */
    COMMAND_LAND,         /* piece, hex: a barbarian ship puts its raiders ashore */
    COMMAND_WAR_CRY, /* piece (a chieftain), city or NONE, amount (his soldiers): tells its owner */
    COMMAND_RANSOM,  /* subject is the prisoner's serial */
    COMMAND_HIRE_TRIBE, /* subject is the tribe, and amount the civilization for it to trouble */
    COMMAND_END_TURN,
    COMMAND_RESIGN,
    COMMAND_PLAY_ON, /* after the human seats have lost, from any civilization */
    COMMAND_COUNT
} CommandKind;

/* What the command points to is only borrowed. */
typedef struct {
    CommandKind kind;
    CivId civ;
    PieceId piece;
    CityId city;
    Hex hex;
    int32_t subject, amount;
    union {
        const IdList *path; /* each hex to enter */
        Stance stance;
        Job job;
        Motive motive;
        Build build;
        const EquipOrders *orders;
        const Post *posts;
        const Wave *wave;
    };
} Command;

/* Why a command is refused, as a sentence for the player; NULL if it is not. */
typedef const char *Refusal;

/* Changes nothing, and gives away nothing that is under the civilization's fog. Any values at all
 * are safe to check. */
Refusal command_check(const World *world, const Command *command);
bool command_is_to_a_piece(CommandKind kind);

/* Parts of those checks, for planning. They ignore whose turn it is and where pieces stand. */
Refusal check_city_site(const World *world, CivId civ, Hex hex);
Refusal check_job(const World *world, CivId civ, Hex hex, Job job);
Refusal check_build(const World *world, const City *city, Build build);
/* Its refusal of a building that lacks nothing else. */
extern const char TOO_FEW_TOWERS[];
Refusal check_truce(const World *world, CivId civ, CivId other);
/* Turns that the civilization's workers take over a job. */
int32_t job_turns(const World *world, CivId civ, Hex hex, Job job);
/* Of the job that a worker is at; at least 1. */
int32_t job_turns_left(const World *world, const Piece *worker);

typedef struct {
    int32_t gold;
    int32_t iron; /* gear, when leather soldiers become iron ones */
} UpgradeCost;

/* The strongest unit of the piece's type that it could become with the gear in stock, or NONE. */
UnitId upgrade_target(const World *world, const Piece *piece);
UpgradeCost upgrade_cost(const World *world, const Piece *piece, UnitId id);
/* The mercenaries of a group type that the civilization can hire, or NONE. */
UnitId mercenary_unit(const World *world, const Civ *civ, TypeId type);
/* For a full group of them. */
int32_t mercenary_price(const World *world, const Civ *civ, UnitId id);
/* What a great person's gift comes to now. */
int32_t gift_amount(const World *world, const Piece *piece);

#endif
