/* What a civilization knows to be coming for it. */
#ifndef HEXREACH_VIEW_INCOMING_ATTACKS_H
#define HEXREACH_VIEW_INCOMING_ATTACKS_H

#include "view/history.h"

enum { NEAR_THREAT = 3 };   /* hexes from home, or turns away */
enum { WARNING_TURNS = 4 }; /* before a wave is due */

typedef enum {
    THREAT_CLAIM,
    THREAT_SIEGE, /* enemy soldiers at the gates of a city */
    THREAT_WAVE,
    THREAT_ASSAULT,
    THREAT_WARBAND,
    THREAT_GROUP,
    THREAT_CAMP
} ThreatKind;

typedef struct {
    ThreatKind kind;
    CivId civ;
    Hex hex;      /* where the threat is; for a wave, what it marches on */
    Hex origin;   /* of a wave */
    Hex passing;  /* of a wave: another of one's cities, at which most of it is now; or NONE */
    Hex home;     /* the nearest of one's cities, or else pieces; may be NONE */
    int32_t away; /* hexes from there; for what was announced, turns until it arrives */
    int32_t soldiers;
    int32_t power;      /* of a wave as it set out; 0 if that is not known */
    const char *leader; /* of a warband */
    int32_t left;       /* of a wave's soldiers, by the losses that are known */
    int32_t in_sight;   /* of a wave's soldiers */
    bool arrived;       /* a wave is known to have; a claim is made */
    bool hunts;         /* a wave is after a group, wherever that goes */
    bool stalled;       /* a wonder has stopped rising, a claim is paused, or a wave is late */
    bool breached;      /* a besieged city is at half its health or less */
    bool slight;        /* only scouts */
    bool unopposed;     /* the threat is aimed at a city that has no group near it */
} Threat;

typedef ARRAY(Threat) ThreatList;

/* Claims to victory; sieges and waves at hand, breached cities and then the largest first; what
 * else was announced, soonest first; then groups in sight and known camps, nearest first, but
 * scouts last. A wave that is out of sight and past its time comes after the groups that are near.
 * `world` is the view of `civ`. */
void threats_find(ThreatList *threats, const World *world, const History *history, CivId civ);
/* The enemy soldiers near a city, and nearer to it than to any other of its realm; 0 unless some
 * are at its gates. */
int32_t siege_soldiers(const World *world, const City *city);
/* As many as it is thought to have now. */
int32_t threat_soldiers(const Threat *threat);
/* NULL if there is none. */
const Threat *first_threat(const ThreatList *threats, ThreatKind kind);
int32_t threats_of_kind(const ThreatList *threats, ThreatKind kind);

#endif
