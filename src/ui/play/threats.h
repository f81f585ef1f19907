/* What a civilization knows to be coming for it. */
#ifndef HEXREACH_UI_PLAY_THREATS_H
#define HEXREACH_UI_PLAY_THREATS_H

#include "ai/influence.h"
#include "match/annals.h"
#include "world/paths.h"

enum { NEAR_THREAT = 3 }; /* hexes from home, or turns away */

typedef enum { THREAT_BEACON, THREAT_WAVE, THREAT_ASSAULT, THREAT_GROUP, THREAT_CAMP } ThreatKind;

typedef struct {
    ThreatKind kind;
    CivId civ;
    Hex hex;      /* where it is; for a wave, what it marches on */
    Hex origin;   /* of a wave */
    Hex home;     /* the nearest of one's cities, or else pieces; may be NONE */
    int32_t away; /* hexes from there; for what was announced, turns until it arrives */
    int32_t soldiers;
    bool slight;    /* only scouts */
    bool unopposed; /* a wave marches on a city that has no group near it */
} Threat;

typedef ARRAY(Threat) ThreatList;

/* What was announced, soonest first; then groups in sight and known camps, nearest first, but
 * scouts last. */
void threats_find(ThreatList *threats, const World *world, const Annals *annals, CivId civ);
/* Redraws `danger` with how many of the enemy groups and cities in sight could strike each hex next
 * turn, were no piece in their way. */
void danger_survey(Influence *danger, const World *world, Paths *paths, CivId civ);
/* How many of them could take a civilian there: none, in a city or with a friendly group. */
int32_t peril_at(const Influence *danger, const World *world, CivId civ, Hex hex);
int32_t threats_of_kind(const ThreatList *threats, ThreatKind kind);

#endif
