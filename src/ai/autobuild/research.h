/* The choice of what to learn. */
#ifndef HEXREACH_AI_AUTOBUILD_RESEARCH_H
#define HEXREACH_AI_AUTOBUILD_RESEARCH_H

#include "ai/autobuild/outlook.h"

/* An open tech, the first step toward the best goal; NONE when all is known. */
TechId next_tech(const Outlook *outlook);

#endif
