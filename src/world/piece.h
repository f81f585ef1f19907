/* Pieces: groups of soldiers, and civilians. A hex holds at most one of each. */
#ifndef HEXREACH_WORLD_PIECE_H
#define HEXREACH_WORLD_PIECE_H

#include "world/sight_lines_and_regions.h"

/* Names a piece for good, even after it is gone. */
typedef struct {
    int32_t serial; /* from 1, oldest first; 0 in a free slot */
    CivId born;
    int32_t rule;      /* the scenario's [group], or NONE */
    TribeMark tribe;   /* of a barbarian group, or of a prisoner's captor */
    uint8_t chieftain; /* for a chieftain's own group, his place among its names from 1; or 0 */
} PieceTag;

/* A standing order. Any other order from a person ends it. */
typedef enum {
    STANCE_NONE,
    STANCE_FORTIFY,
    STANCE_SENTRY, /* until an enemy comes in sight */
    STANCE_HEAL,   /* until whole, or an enemy comes near */
    STANCE_GO,     /* to `destination` */
    STANCE_EXPLORE,
    STANCE_AUTOMATE,
    STANCE_ESCORT /* keeps with its `ward` */
} Stance;

/* Those in which a piece stays where it is, and digs in. */
static inline bool stance_is_still(Stance stance)
{
    return stance == STANCE_FORTIFY || stance == STANCE_SENTRY || stance == STANCE_HEAL;
}

typedef enum { JOB_NONE, JOB_IMPROVE, JOB_ROAD, JOB_REPAIR } JobKind;

/* Work on the piece's own hex. It advances as each turn ends, and unless it is a repair is lost if
 * the piece moves. */
typedef struct {
    JobKind kind;
    ImprovementId improvement; /* for JOB_IMPROVE; otherwise NONE */
} Job;

typedef struct {
    PieceTag tag;
    CivId civ;
    UnitId unit;
    Hex hex;
    int32_t soldiers; /* 0 for a civilian */
    int32_t health;
    int32_t moves; /* left this turn; any at all are enough to enter a hex or to attack */
    bool acted;    /* the piece moved or fought this turn, so it does not rest */
    bool attacked;
    bool landed;               /* a barbarian ship has put its raiders ashore */
    int32_t fought;            /* the last turn in which the piece fought, or 0 */
    int32_t dug_in;            /* turns fortified */
    int32_t experience;        /* not yet spent */
    int32_t cargo[GEAR_COUNT]; /* gear that the group has seized and not yet brought home */
    IdList promotions;
    Stance stance;
    Hex destination; /* for STANCE_GO; otherwise NONE */
    int32_t ward;    /* for STANCE_ESCORT, the serial of a civilian */
    Job job;
    Centi work;     /* turns of the job done */
    int32_t wave;   /* the serial of the piece's wave, or 0 */
    int32_t post;   /* in the piece's civilization's list, or NONE */
    SightMask view; /* derived: what the piece adds to its side's sight */
} Piece;

/* What a free slot holds. */
extern const Piece EMPTY_PIECE_SLOT;

extern const char *const STANCE_NAMES[], *const JOB_NAMES[];
extern const Schema TAG_SCHEMA, JOB_SCHEMA, PIECE_SCHEMA;

/* The id in events: the scenario's, or like "red.17". */
Line tag_line(const World *world, PieceTag tag);

/* The kinds of effect that the piece has other than from its civilization. Both of these are for
 * piece_effect(), and are pure so that several questions about one piece share the work. */
__attribute__((pure)) EffectSet piece_own_effects(const World *world, const Piece *piece);
__attribute__((pure)) int32_t piece_sum_effects(const World *world, const Piece *piece,
                                                EffectKind kind, int32_t subject);

int32_t piece_sight(const World *world, const Piece *piece);
/* 0 for a piece that cannot shoot. */
int32_t piece_range(const World *world, const Piece *piece);
/* How far off the piece can attack: its range, or 1 if it cannot shoot. */
int32_t strike_range(const World *world, const Piece *piece);
/* The soldiers in a full group of a civilization's unit; 0 for a civilian. */
int32_t type_full_size(const World *world, CivId civ, TypeId type);
int32_t unit_full_size(const World *world, CivId civ, UnitId id);
int32_t piece_full_size(const World *world, const Piece *piece);
/* Gold a turn. A unit's own figure is for a group of up to its usual size; the soldiers that
 * `group_size` adds to it are paid in proportion. */
int32_t unit_upkeep(const World *world, CivId civ, UnitId id, int32_t soldiers);
int32_t piece_upkeep(const World *world, const Piece *piece);
/* For a list of pieces that runs oldest first. */
void insert_by_age(IdList *pieces, const World *world, PieceId id);
/* Whether the piece attacked or was attacked since its own last turn began. */
bool piece_is_fighting(const World *world, const Piece *piece);
/* Health that the piece will regain if it rests here for a turn. */
int32_t piece_healing(const World *world, const Piece *piece);
/* The health that a group loses by beginning its turn on the hex. */
int32_t hex_wounds(const World *world, Hex hex);
/* What a scenario calls it, or else the name of its unit. */
const char *piece_name(const World *world, const Piece *piece);
/* Whether the piece's side sees a group that it may attack, within so many hexes of it. */
bool enemy_within(const World *world, const Piece *piece, int32_t radius);
bool enemy_near_hex(const World *world, CivId civ, Hex middle, int32_t radius);
/* The civilian that a group escorts, and the group that escorts a civilian; or NULL. */
const Piece *ward_of(const World *world, const Piece *group);
const Piece *escort_of(const World *world, const Piece *civilian);

int32_t promotion_cost(const World *world, const Piece *piece);
/* Whether the promotion suits the piece, whatever its experience. */
bool promotion_is_open(const World *world, const Piece *piece, PromotionId promotion);
/* Whether the piece has the experience for a promotion, and one is open. */
bool piece_can_promote(const World *world, const Piece *piece);

/* The gear of either kind that a group carries. */
static inline int32_t cargo_of(const Piece *group)
{
    return group->cargo[GEAR_IRON] + group->cargo[GEAR_LEATHER];
}

/* It has no stance, job, wave or post. */
static inline bool is_without_orders(const Piece *piece)
{
    return piece->stance == STANCE_NONE && piece->job.kind == JOB_NONE && piece->wave == 0 &&
           piece->post == NONE;
}

#endif
