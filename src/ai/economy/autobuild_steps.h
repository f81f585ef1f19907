/* One turn of autobuild: what its parts share, and the parts that give orders. */
#ifndef HEXREACH_AI_ECONOMY_AUTOBUILD_STEPS_H
#define HEXREACH_AI_ECONOMY_AUTOBUILD_STEPS_H

#include "ai/economy/needs_forecast.h"

typedef struct {
    Turn *turn;
    AutobuildMind *mind;
    const World *world;
    const Civ *civ;
    const AutobuildRules *weights;
    bool whole_realm;      /* false when it only carries out a person's standing order */
    bool forecast_current; /* `forecast` is current; clear it after an order that changes the realm
                            */
    NeedsForecast forecast;

    bool untapped_listed; /* `untapped` has been filled */
    IdList untapped;      /* hexes of iron, hides or horses that need a worker */
} AutobuildTurn;

/* Taken only when something has to be decided, which on most turns nothing does. */
NeedsForecast *current_forecast(AutobuildTurn *autobuild);
/* In turns, by the skill. */
int32_t review_period(const AutobuildTurn *autobuild);
/* True once in each period of review. Realms take turns, to spread the work. */
bool review_is_due(const AutobuildTurn *autobuild);

void review_city(AutobuildTurn *autobuild, CityId id);
void manage_cities(AutobuildTurn *autobuild);
void manage_gold(AutobuildTurn *autobuild);
void set_equip_orders(AutobuildTurn *autobuild);

/* Each plays one piece's turn. */
void play_settler(AutobuildTurn *autobuild, PieceId settler);
void play_great_person(AutobuildTurn *autobuild, PieceId id);
void play_worker(AutobuildTurn *autobuild, PieceId id);
/* False if nothing is left to find. */
bool play_explorer(AutobuildTurn *autobuild, PieceId piece);
/* An explorer that becomes a lookout when nothing is left to find. */
void play_scout(AutobuildTurn *autobuild, PieceId id);

#endif
