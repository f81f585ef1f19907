/* The weights by which the civilization AI runs a realm. */
#ifndef HEXREACH_RULES_AUTOBUILD_H
#define HEXREACH_RULES_AUTOBUILD_H

#include "rules/effects.h"

typedef struct {
    About about;
    Effects values;
} AutobuildRules;

extern const Kind AUTOBUILD_KIND;

#endif
