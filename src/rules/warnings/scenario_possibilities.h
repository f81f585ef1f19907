/* A scenario as it starts, and the most that each of its civilizations could come to have. The
 * warnings judge by this, so wherever it is in doubt it grants too much. */
#ifndef HEXREACH_RULES_WARNINGS_SCENARIO_POSSIBILITIES_H
#define HEXREACH_RULES_WARNINGS_SCENARIO_POSSIBILITIES_H

#include "rules/scenario_validation.h"

typedef struct {
    const CivRule *civ;
    int32_t id;
    bool develops;  /* the civilization researches, builds and settles */
    bool conquers;  /* one attack may take a city that then serves another */
    bool is_helped; /* a trigger may give it soldiers, or the means to raise them */
    EquipRates equip;
    bool *knows; /* by tech */
    EffectSet effects;
    int32_t least_delay, least_wave; /* the lowest sums of attack_delay and wave_size */
    bool draws[SUPPLY_HORSES + 1];
    IdList attacks; /* the civilization's own and its warlord's */
    int32_t cities, pieces, settlers, extractors;
    int32_t groups[MAX_GROUP_TYPES];
    int32_t idle[MAX_GROUP_TYPES], idle_soldiers[MAX_GROUP_TYPES]; /* off the front line */
    const char
        *lacks[MAX_GROUP_TYPES]; /* why the civilization can raise no more of a type, or NULL */
} CivPotential;

/* What is drawn on a hex. */
typedef struct {
    const TerrainRule *terrain;
    const HexRule *rule;  /* or NULL */
    const CityRule *city; /* or NULL */
    bool camp;
    uint32_t near; /* a bit for each [civ] whose drawn cities' borders could take it in */
} ScenarioHex;

typedef struct {
    const Rules *rules;
    bool drawn;
    bool changes_sides, changes_land, makes_truces; /* a trigger of the drawn map does */
    Grid grid;
    ScenarioHex *grounds; /* by hex, if drawn */
    CivPotential realms[MAX_CIVS];
} ScenarioStart;

void scenario_start_open(ScenarioStart *start, const Rules *rules);
void scenario_start_free(ScenarioStart *start);

/* For a point on a drawn map. */
const ScenarioHex *scenario_hex_at(const ScenarioStart *start, Point at);
/* The first human seat of a drawn map, or NONE. */
int32_t first_human(const ScenarioStart *start);
/* False for a rule that an earlier file than the scenario made for games in general. */
bool is_scenarios_own(const Rules *rules, const RuleHeader *rule);
/* Whether an extractor on the hex would draw iron or hides until none is left. */
bool can_run_out(const Rules *rules, const HexRule *hex);
/* By hex of a drawn map: whether a realm's ships, or its land pieces, can get there from `from`,
 * or from anywhere that it stands if that is NONE. The caller frees it. */
bool *reachable_scenario_hexes(const ScenarioStart *start, const CivPotential *realm, Hex from,
                               bool naval);

#endif
