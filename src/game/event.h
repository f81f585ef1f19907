/* What happened. An Event is a plain value: it can be kept after the things in it are gone. */
#ifndef HEXREACH_GAME_EVENT_H
#define HEXREACH_GAME_EVENT_H

#include "world/world.h"

/* Each comment lists what an event holds besides its turn, `civ` and witnesses. `civ` is whoever
 * did it, `other` whoever it was done to, and `at` is set wherever there is a place. */
typedef enum {
    EVENT_TURN_BEGAN,        /* before the upkeep of `civ` */
    EVENT_MOVED,             /* one step: actor, from */
    EVENT_COMBAT,            /* actor, target, other, from, their `lost`; amount is 1 for a shot;
                                wave, if either is in one against the other */
    EVENT_CAPTURED,          /* actor, target (the civilian), other (its owner until now) */
    EVENT_SLAIN,             /* actor, target (a civilian, or a ship in port), other */
    EVENT_PILLAGED,          /* actor, other; subject is the improvement, or NONE for a road */
    EVENT_GEAR_SEIZED,       /* actor, other; subject is the Gear, with its amount */
    EVENT_GEAR_BURNT,        /* the same */
    EVENT_GEAR_DELIVERED,    /* the same, without other */
    EVENT_RAID_COUNTED,      /* other lacks `amount` soldiers of that Gear since turn `arrival` */
    EVENT_WORK_DONE,         /* actor; amount is the JobKind, subject the improvement or NONE */
    EVENT_DEPOSIT_EXHAUSTED, /* subject is the resource */
    EVENT_CITY_FOUNDED,      /* target (the city), here and in the next five */
    EVENT_CITY_GREW,         /* amount is the new size */
    EVENT_CITY_STARVED,      /* amount is the new size */
    EVENT_BUILDING_BUILT,    /* subject is the building */
    EVENT_CITY_SACKED,       /* actor, other; amount is the gold, and `lost` the citizens */
    EVENT_CITY_TAKEN,        /* actor, other; amount is 1 for a capital */
    EVENT_PIECE_BUILT,       /* actor, target (the city) */
    EVENT_GREAT_BORN,        /* actor */
    EVENT_GIFT_GIVEN,        /* actor; subject is the Gift, with its amount */
    EVENT_PROMOTED,          /* actor; subject is the promotion */
    EVENT_UPGRADED,          /* actor; subject is the unit that it was */
    EVENT_MERGED,            /* actor gave `amount` soldiers to target */
    EVENT_SPLIT,             /* actor; target is the new group */
    EVENT_DISBANDED,         /* actor; amount is 1 if it deserted unpaid */
    EVENT_TECH_LEARNED,      /* subject is the tech; amount is the era if it begins one, or 0 */
    EVENT_RUIN_EXPLORED,     /* actor; amount is the gold, if no relic was left */
    EVENT_RELIC_CHOSEN,      /* subject is the relic */
    EVENT_SOLDIER_EQUIPPED,  /* actor (the group that he is in), clock; subject is the Gear */
    EVENT_MERCENARIES_HIRED, /* actor; amount is the gold */
    /* In the next five, `other` is the other side and subject is the Motive. */
    EVENT_TRUCE_OFFERED, /* amount is the gold offered, or below 0 demanded; here and in the next */
    EVENT_TRUCE_REFUSED,
    EVENT_TRUCE_MADE,   /* amount is the tribute that `civ` paid, and `arrival` the last turn */
    EVENT_TRUCE_BROKEN, /* amount is the tribute handed back, and `arrival` the last turn */
    EVENT_TRUCE_ENDED,  /* amount is 1 if `civ` broke it */
    EVENT_ASSAULT_CALLED_OFF, /* subject is the attack, and `other` the victim who was told of it */
    /* In the next four, subject is the attack (or NONE if planned), `other` its victim, `at` its
     * target, `from` where it starts, amount its soldiers and `arrival` its estimate. */
    EVENT_ASSAULT_ANNOUNCED, /* a final assault, some turns before it starts; revised */
    EVENT_ATTACK_LAUNCHED,   /* wave, clock, chosen */
    EVENT_WAVE_CHANGED,      /* wave, state: it marches, fights or goes home, or has a new target */
    EVENT_WAVE_ENDED,        /* wave, state (its last); amount is 0 if it was wiped out */
    EVENT_WONDER_BEGUN, /* target (the city); subject is the victory, here and in the next two */
    EVENT_CLAIM_MADE,   /* `arrival`, here and above, is the turn in which it would win */
    EVENT_CLAIM_LOST,
    EVENT_TOWER_TAKEN,  /* actor, other (who held it, or NONE); amount is how many its team holds */
    EVENT_CAMP_SPAWNED, /* subject is the tribe or NONE, here and in the next */
    EVENT_CAMP_CLEARED, /* actor; amount is the loot */
    EVENT_STRONGHOLD_RAISED, /* actor (its chieftain) */
    EVENT_WARBAND_MARCHES,   /* actor (the chieftain), from, target (the city), other; amount is
                                soldiers */
    EVENT_WARBAND_TURNED,    /* actor (the chieftain), target (the city that he leaves be), other */
    EVENT_CHIEFTAIN_SLAIN,   /* actor (a group or a city), target; amount as for a ruin */
    EVENT_RAIDERS_LANDED,    /* actor (the ship), from, target (the raiders), other (whose land) */
    EVENT_RANSOM_PAID,       /* actor (the prisoner); subject is the tribe, and amount the gold */
    EVENT_TRIBE_HIRED,       /* other; subject and amount likewise; it serves until `arrival` */
    EVENT_BARBARIAN_SPAWNED, /* actor; `from` is the camp */
    EVENT_GOAL_CHOSEN,       /* actor, utilities; subject is the GoalKind, `from` its target hex */
    EVENT_MESSAGE,           /* subject is the scenario's [message] */
    EVENT_TRIGGER_FIRED,     /* subject is the [trigger]; amount is what its `per` came to */
    EVENT_TRIGGER_STOPPED,   /* subject is the [trigger] that ran away; amount is the limit */
    EVENT_GOAL_CHANGED,      /* subject is the scenario's [goal]; amount is its ObjectiveStatus */
    EVENT_DILEMMA_RAISED,    /* subject is the [event] */
    /* In the next three, subject is the ambition, `arrival` its deadline, `at` its mark and `other`
     * whose that is. `other` is not told. */
    EVENT_AMBITION_TAKEN,
    EVENT_AMBITION_MET,    /* amount as for a ruin */
    EVENT_AMBITION_FAILED, /* amount is 1 if its target was lost to another */
    EVENT_CIV_ELIMINATED,  /* `other` is out; `civ` beat it, or is NONE */
    EVENT_GAME_OVER,       /* `civ` won, or is NONE; subject is the victory */
    EVENT_COUNT
} EventKind;

/* As in the JSON lines: "attack_launched". */
extern const char *const EVENT_NAMES[];

/* A piece or a city as it was just before the event. With neither, `civ` is NONE. */
typedef struct {
    CivId civ;
    PieceTag tag; /* of a piece */
    UnitId unit;  /* NONE for a city */
    CityId city;  /* NONE for a piece */
    int32_t soldiers, health;
    int32_t lost; /* in a fight: soldiers, or a city's health */
    int32_t wave; /* in a fight: the serial of its wave, if that was sent against its foe; or 0 */
} EventActor;

typedef struct {
    EventKind kind;
    int32_t turn;
    CivId civ, other;
    CivSet witnesses; /* who may be told: those who saw the event or took part */
    Hex at, from;
    EventActor actor, target;
    int32_t subject, amount;
    int32_t wave, arrival;
    WaveState state;
    bool revised; /* it replaces an earlier announcement */
    Clock clock;
    int32_t utilities[GOAL_COUNT];
    const IdList *chosen; /* of a launch, its groups in the order chosen; only while it is heard */
} Event;

extern const Schema EVENT_SCHEMA;

/* With every id NONE, witnessed by `civ`, its allies and all who see `at`. Either may be NONE. */
Event event_new(const World *world, EventKind kind, CivId civ, Hex at);
/* The same for something that a piece does where it stands. */
Event event_by_piece(const World *world, EventKind kind, const Piece *piece);
/* The same for something that happens in a city, which is its target. */
Event event_in_city(const World *world, EventKind kind, const City *city);
/* The same for something that a piece does to another piece, or to a city, on `at`. */
Event event_against(const World *world, EventKind kind, const Piece *piece, Hex at,
                    EventActor target);
/* Only the event's own civilization and its allies witness it. */
void event_keep_private(const World *world, Event *event);
/* Sets `other`, who then witnesses it too. */
void event_involve(const World *world, Event *event, CivId other);
EventActor actor_of_piece(const Piece *piece);
EventActor actor_of_city(const World *world, const City *city);
/* The actor's id in the JSON lines. */
Line actor_id(const World *world, const EventActor *actor);
/* The message or trigger that the event is of, or NULL. */
const TriggerRule *event_trigger(const Rules *rules, const Event *event);
/* Whether it shows the text of that. */
bool event_shows_text(const Rules *rules, const Event *event);
/* The kind of rule that the `subject` of such an event is; KIND_GAME if it is no rule. */
KindId event_subject_kind(EventKind kind);
/* Whether `subject` names something that these rules have; for an event read from a file. */
bool event_is_possible(const World *world, const Event *event);

/* Told of each event at once, when the world already shows it. It must give no command. */
typedef struct {
    void (*hear)(void *context, const World *world, const Event *event);
    void *context;
} EventListener;

#endif
