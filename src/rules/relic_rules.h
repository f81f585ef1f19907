/* Relics, and the families that they belong to. What one does beyond its effects is in its powers:
 * the [trigger]s that name it. */
#ifndef HEXREACH_RULES_RELIC_RULES_H
#define HEXREACH_RULES_RELIC_RULES_H

#include "rules/effects.h"
#include "rules/gauge_rules.h"
#include "rules/terrain_and_resource_rules.h"

typedef int32_t FamilyId;

enum { MAX_FAMILIES = 64 };

typedef struct {
    RuleHeader about;
    Tint colour;
    int32_t set; /* the relics that wake its effects and powers */
    Effects effects;
} FamilyRule;

typedef struct {
    RuleHeader about;
    FamilyId family;       /* or NONE */
    int32_t era, last_era; /* from 1: those in which it is offered; the last may be NONE */
    ClauseList tests;      /* it is offered only while they hold */
    TextList themes;
    Effects effects;
} RelicRule;

extern const SectionKind FAMILY_KIND, RELIC_KIND;

/* How many of these relics are of the family. */
int32_t relics_of_family(const Rules *rules, const IdList *relics, FamilyId family);
bool relics_make_set(const Rules *rules, const IdList *relics, FamilyId family);
/* The first theme that two different relics share, or NULL. */
const char *shared_theme(const RelicRule *relic, const RelicRule *other);
/* The family with the most of these relics, the earliest begun among equals; or NONE. */
FamilyId chief_family(const Rules *rules, const IdList *relics);

#endif
