/* Autobuild: runs a realm so that it sustains its equip rates, grows and learns. The player's
 * automated workers, scouts and advice are this same code. */
#ifndef HEXREACH_AI_AUTOBUILD_AUTOBUILD_H
#define HEXREACH_AI_AUTOBUILD_AUTOBUILD_H

#include "ai/turn.h"

/* A zeroed mind is that of a new game. */
typedef struct {
    int32_t reviewed; /* the last turn in which it played */
} RealmMind;

extern const Schema REALM_MIND_SCHEMA;

/* Everything but the soldiers: research, relics, cities, gold, equip orders, civilians and scouts.
 * It plays before the army does, and claims any group that it borrows as an escort. */
void autobuild_play(Turn *turn, RealmMind *mind);
/* Frees its members and its scratch. */
void realm_mind_free(RealmMind *mind);

/* One turn of a standing order. False if the piece found nothing to do. */
bool automate_worker(Turn *turn, RealmMind *mind, PieceId worker);
bool automate_explorer(Turn *turn, RealmMind *mind, PieceId piece);

/* Advice, from what the civilization knows. Asking changes nothing. */
typedef struct {
    Build build;
    Line why;
} BuildAdvice;

BuildAdvice advise_build(const World *world, const RealmMind *mind, const City *city);
/* NONE when all is known. */
TechId advise_research(const World *world, const RealmMind *mind, const Civ *civ);
/* Redraws `map` with the worth of a new city on each hex; 0 where none can be founded. */
void advise_sites(Influence *map, const World *world, const Civ *civ);
/* The weakest link that it was mending when it last played, for a spectator. */
Line autobuild_concern(const World *world, const RealmMind *mind, const Civ *civ);

#endif
