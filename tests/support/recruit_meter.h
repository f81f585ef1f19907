/* For surveys: follows a game's events, and measures each realm's recruits against the equip rates
 * that it started with. */
#ifndef HEXREACH_TESTS_SUPPORT_RECRUIT_METER_H
#define HEXREACH_TESTS_SUPPORT_RECRUIT_METER_H

#include "match/match.h"

enum {
    GROWN = 40,       /* the turn after which equip rates must be met */
    RAID_MEMORY = 10, /* turns for which a realm counts as raided */
};

/* Some turns of a realm. */
typedef struct {
    int32_t turns, soldiers;
    int64_t clock; /* what those soldiers take at the rates that it was set */
} Stretch;

typedef struct {
    EquipRates set;
    int32_t raided; /* when the civilization's land was last pillaged, a city attacked or a worker
                       taken */
    bool exhausted; /* the civilization has emptied a deposit */
    bool is_quiet, is_dry;
    Stretch grown; /* after GROWN */
    Stretch quiet; /* those of them when neither raided nor at max_soldiers */
    Stretch
        dry; /* those of them since the civilization emptied a deposit, with no iron gear or mine */
    int32_t wrong_gear; /* soldiers whom the civilization's army mode forbids */
} Meter;

/* Starts a match, with a meter for each civilization. The map types take turns by seed. */
Match *metered_match(const Rules *rules, GameSetup setup, Meter meters[MAX_CIVS + 1]);
void meters_hear(Meter meters[MAX_CIVS + 1], const World *world, const Event *event);
void stretch_add(Stretch *sum, const Stretch *more);
/* Of the set rates, in percent. */
double stretch_share(const Stretch *stretch, const Rules *rules);
/* 0 if the whole is. */
double ratio(int64_t part, int64_t whole);

#endif
