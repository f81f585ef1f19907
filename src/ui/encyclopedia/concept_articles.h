/* The articles that explain how the game works. Every figure in them is read from the rules. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_CONCEPT_ARTICLES_H
#define HEXREACH_UI_ENCYCLOPEDIA_CONCEPT_ARTICLES_H

#include "ui/encyclopedia/topics.h"

const char *concept_name(Concept concept);
void concept_write(RichText *rich, const Rules *rules, int32_t pace, Concept concept);

#endif
