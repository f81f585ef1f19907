/* The civilization AI. It leads posts and waves for anyone, and plays a whole realm for those who
 * have autobuild. */
#ifndef HEXREACH_AI_STRATEGY_RIVAL_H
#define HEXREACH_AI_STRATEGY_RIVAL_H

#include "ai/economy/autobuild.h"
#include "ai/tactics/tactics.h"

/* What a group was last told to do. */
typedef enum {
    TASK_WAIT,
    TASK_HOLD_POST,
    TASK_ANSWER_STRIKE,
    TASK_DEFEND,
    TASK_REST,
    TASK_CLEAR_CAMP,
    TASK_RESCUE,
    TASK_HUNT_CHIEFTAIN,
    TASK_TAKE_TOWER,
    TASK_WAVE,
    TASK_GOAL
} TaskKind;

typedef struct {
    PieceId piece;
    int32_t serial;
    TaskKind kind;
    Hex target;    /* or NONE */
    int32_t foe;   /* the serial of the striker that the group answers, or 0 */
    int32_t since; /* the turn in which the piece took up the task */
} Task;

/* Why a wave is not simply making for its target. */
typedef enum {
    REASON_NONE,
    REASON_AWAITS_REAR,
    REASON_AWAITS_HELP,
    REASON_AWAITS_OTHERS,
    REASON_DEFENDS,
    REASON_LOSSES,
    REASON_OUTMATCHED,
    REASON_BLOCKED,
    REASON_NO_WAY,
    REASON_OVERDUE,
    REASON_CITY_HOLDS,
    REASON_NO_TARGET,
    REASON_TRUCE
} WaveReason;

/* The way that a wave means to take. */
typedef struct {
    int32_t wave;      /* the wave's serial */
    IdList hexes;      /* from where the wave set out to its target */
    int32_t front;     /* how far along them the wave has come */
    int32_t moved;     /* the last turn in which that grew */
    int32_t turns;     /* that the whole of it should take */
    int32_t deadline;  /* the last turn of its march out, or of its march home */
    int32_t last_turn; /* the same, which nothing puts back; 0 if unknown */
    int32_t turned;    /* the last turn in which it set out to go round an enemy */
    int32_t struck;    /* the last turn in which one of its groups attacked */
    int32_t power;     /* the most that the wave has had */
    Hex last_seen;     /* where its middle was as its last turn ended */
    WaveReason reason; /* for waiting in its last turn, or for going home */
} Route;

extern const Schema ROUTE_SCHEMA;

/* An enemy's group as it was last seen. */
typedef struct {
    CivId civ;
    int32_t serial;
    Hex hex;
    UnitId unit;
    int32_t soldiers, health, turn;
} SeenGroup;

typedef ARRAY(SeenGroup) SeenGroups;

/* A place where waves have been cut to pieces. */
typedef struct {
    Hex hex;
    int32_t power; /* of the strongest of them */
    int32_t times, turn;
} Defeat;

/* A zeroed mind is that of a new game. */
typedef struct {
    AutobuildMind realm;
    ARRAY(Task) tasks; /* one for each group of soldiers, oldest first */
    ARRAY(Route) routes;
    SeenGroups sightings; /* by civilization, and then oldest first */
    ARRAY(Defeat) defeats;
    BattleReports battles; /* of its last turn */
    IdList searched;       /* hexes where it has looked for what a goal names */
    int32_t posts_laid;    /* the turn in which it last revised its posts */
    int32_t posts_for;     /* how many cities it had then */
} RivalMind;

extern const Schema RIVAL_MIND_SCHEMA;

/* Each gives every order of a turn but the one that ends it. */
void rival_play_realm(Turn *turn, RivalMind *mind);
void rival_play_script(Turn *turn, RivalMind *mind);
void rival_mind_free(RivalMind *mind);

/* NULL if the wave has none. */
const Route *rival_route(const RivalMind *mind, int32_t wave);
/* "Waits: its rear has yet to come up." Empty for a wave that is getting on. */
Line wave_reason_line(const World *world, const RivalMind *mind, const Wave *wave);
/* "holding its post at Karth": why a piece did what it last did, for a spectator or its owner. */
Line rival_task_line(const World *world, const RivalMind *mind, const Piece *piece);

/* One that is open to a group that can be promoted. */
PromotionId advise_promotion(const World *world, const Piece *group);

#endif
