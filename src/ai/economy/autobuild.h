/* Autobuild: runs a realm so that it sustains its equip rates, grows and learns. The player's
 * automated workers, scouts and advice are this same code. */
#ifndef HEXREACH_AI_ECONOMY_AUTOBUILD_H
#define HEXREACH_AI_ECONOMY_AUTOBUILD_H

#include "ai/turn_context.h"

/* Where a civilian or a scout is going, and what for. */
typedef struct {
    PieceId piece;
    int32_t serial;
    Hex target;     /* NONE while the piece has nothing to do */
    Job job;        /* what a worker or a great person will do there */
    int32_t since;  /* the turn in which the piece came under its orders */
    int32_t waited; /* turns in which the piece was held up */
    int32_t resume; /* with nothing to do, the turn in which it looks again */
    PieceId escort; /* a settler's, or NONE */
    int32_t escort_serial;
} PieceErrand;

/* A place that was out of reach or too dangerous. */
typedef struct {
    Hex hex;
    int32_t radius, until;
} AvoidedArea;

/* The best place for a new city, as last surveyed. */
typedef struct {
    Hex hex;
    Worth worth;   /* 0 if there is none */
    bool supplies; /* the site has iron, hides or horses that the realm lacks */
    bool overseas; /* a good site lies over water that the realm cannot cross yet */
} CitySite;

/* A race for a wonder that is within reach. It is planned again as each turn begins. */
typedef struct {
    int32_t start; /* the turn in which building is expected to begin; 0 if there is no race */
    CityId city;
} WonderRace;

/* A zeroed mind is that of a new game. */
typedef struct {
    ARRAY(PieceErrand) errands;
    ARRAY(AvoidedArea) shunned;
    CitySite homestead;
    int32_t survey_due; /* the turn from which `homestead` is out of date */
    WonderRace race;
    IdList road;   /* hexes of the road that is being built */
    IdList linked; /* cities whose road has been planned */
    /* The rates that the realm was set, and those that it has quickened them to. All 0 until it
     * does. */
    Duration set_rates[GEAR_COUNT], quick_rates[GEAR_COUNT];
} AutobuildMind;

extern const Schema AUTOBUILD_MIND_SCHEMA;

/* Everything but the soldiers: research, relics, cities, gold, equip orders, civilians and scouts.
 * It plays before the army does, and claims any group that it borrows as an escort. */
void autobuild_play(Turn *turn, AutobuildMind *mind);
/* For choices that came up later in its turn. */
void autobuild_answer_choices(Turn *turn, AutobuildMind *mind);

/* One turn of a standing order. The second is false if nothing is left to find. */
void automate_worker(Turn *turn, AutobuildMind *mind, PieceId worker);
bool automate_explorer(Turn *turn, AutobuildMind *mind, PieceId piece);

/* Advice, for which `world` is that of the civilization's view. Asking changes nothing. */
typedef struct {
    Build build;
    Line why;
} BuildAdvice;

BuildAdvice advise_build(const World *world, const AutobuildMind *mind, const City *city);
/* NONE when all is known. */
TechId advise_research(const World *world, const AutobuildMind *mind, const Civ *civ);
/* Redraws `map` with the worth of a new city on each hex; 0 where none can be founded. */
void advise_sites(Influence *map, const World *world, const Civ *civ);
/* Sets `sites` to so many hexes or fewer, well apart and best first, where a settler could walk and
 * found a city. Replaces the results of the last search for paths. */
void advise_settler(IdList *sites, int32_t wanted, const World *world, Paths *paths,
                    const Piece *settler);
/* The weakest link of the realm, which autobuild mends first, for a spectator. */
Line autobuild_priority_line(const World *world, const AutobuildMind *mind, const Civ *civ);

#endif
