/* Measures a generated map from its tiles alone, sharing only the score with the generator. */
#ifndef HEXREACH_TESTS_SUPPORT_MAP_AUDIT_H
#define HEXREACH_TESTS_SUPPORT_MAP_AUDIT_H

#include "world/mapgen/mapgen.h"

/* Each figure is that of the worst start. */
typedef struct {
    bool generated;
    bool valid;       /* on bare land */
    bool by_land;     /* the start can walk to all the others */
    bool alone;       /* the start can walk to none of them */
    bool by_sea;      /* one body of water touches the land of them all */
    int32_t fairness; /* the start's score, in percent of the best */
    int32_t distance; /* to the nearest other start */
    int32_t solitude; /* the same, for the start that is furthest from any */
    int32_t exposure; /* to rivals, by inverse square distance, in percent of the most exposed */
    int32_t room;     /* land near by that is nearest to the start, in percent of the roomiest */
    int32_t cities;   /* that fit on the land nearer to it than to any other, its own included */
    int32_t supply[SUPPLY_HORSES + 1]; /* hexes to the nearest that the start can walk to */
    int32_t ruins;                     /* on the whole map */
    int32_t terrains[MAX_TERRAINS];    /* hexes of each */
} MapAudit;

MapAudit audit_map(const Rules *rules, const GameSetup *setup);

#endif
