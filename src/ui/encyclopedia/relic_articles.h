/* Relics and their families, for the encyclopedia and for the cards of a draft. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_RELIC_ARTICLES_H
#define HEXREACH_UI_ENCYCLOPEDIA_RELIC_ARTICLES_H

#include "ui/encyclopedia/topics.h"

/* A paragraph for each thing that a relic, a family's set or a people does, with its costs marked.
 * `label` may be NULL. */
void rich_text_powers(RichText *rich, const Rules *rules, const char *label, ArticleId owner);
Concept write_relic(RichText *rich, const Rules *rules, RelicId id);
Concept write_family(RichText *rich, const Rules *rules, FamilyId id);

/* For one who holds `held`: the face of a relic's card, and what it would combine with. */
RichText relic_card(const Rules *rules, RelicId id, const IdList *held);
RichText relic_combinations(const Rules *rules, RelicId id, const IdList *held);
/* Family by family, with how near each is to its set. */
void rich_text_relics_held(RichText *rich, const Rules *rules, const char *label,
                           const IdList *held);
/* All that a realm's people, sets and relics do. `people` may be NONE. */
void rich_text_build(RichText *rich, const Rules *rules, PeopleId people, const IdList *held);

#endif
