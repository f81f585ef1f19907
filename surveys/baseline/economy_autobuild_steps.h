/* One turn of autobuild: what its parts share, and the parts that give orders. */
#ifndef HEXREACH_BASELINE_ECONOMY_AUTOBUILD_STEPS_H
#define HEXREACH_BASELINE_ECONOMY_AUTOBUILD_STEPS_H

#include "economy_needs_forecast.h"

typedef struct {
    Turn *turn;
    RealmMind *mind;
    const World *world;
    const Civ *civ;
    const OldAutobuildRules *weights;
    bool whole_realm; /* false when it only carries out a person's standing order */
    bool looked;      /* `outlook` is current; clear it after an order that changes the realm */
    Outlook outlook;
    bool alarmed;    /* a city has just been attacked, or marched on */
    bool prospected; /* `untapped` has been filled */
    IdList untapped; /* hexes of iron, hides or horses that need a worker */
} Steward;

/* Taken only when something has to be decided, which on most turns nothing does. */
Outlook *old_steward_outlook(Steward *steward);
/* True once in each period of review. Realms take turns, to spread the work. */
bool old_review_is_due(const Steward *steward);

void old_review_city(Steward *steward, CityId id);
void old_run_cities(Steward *steward);
void old_run_treasury(Steward *steward);
void old_set_equip_orders(Steward *steward);

/* Each plays one piece's turn. */
void old_play_settler(Steward *steward, PieceId settler);
void old_play_great_person(Steward *steward, PieceId id);
void old_play_worker(Steward *steward, PieceId id);
/* False if nothing is left to find. */
bool old_play_explorer(Steward *steward, PieceId piece);
/* An explorer that becomes a lookout when nothing is left to find. */
void old_play_scout(Steward *steward, PieceId id);

#endif
