/* The articles on what makes one run differ from another. Each returns the concept that explains
 * its rule. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_RUN_ARTICLES_H
#define HEXREACH_UI_ENCYCLOPEDIA_RUN_ARTICLES_H

#include "ui/encyclopedia/topics.h"

Concept write_dilemma(RichText *rich, const Rules *rules, const DilemmaRule *dilemma);
Concept write_ambition_rule(RichText *rich, const Rules *rules, const AmbitionRule *ambition);
Concept write_omen(RichText *rich, const Rules *rules, const OmenRule *omen);
Concept write_twist(RichText *rich, const Rules *rules, const TwistRule *twist);

/* A paragraph on each of the first so many, the last first. */
void rich_text_omens(RichText *rich, const Rules *rules, int32_t count);

#endif
