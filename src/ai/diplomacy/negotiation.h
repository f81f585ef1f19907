/* The AI's side of the table. It answers as its turn begins, before it fights or spends, and names
 * its own terms as its turn ends. */
#ifndef HEXREACH_AI_DIPLOMACY_NEGOTIATION_H
#define HEXREACH_AI_DIPLOMACY_NEGOTIATION_H

#include "ai/turn_context.h"

/* Accepts or refuses the others' terms, and breaks truces. */
void answer_terms(Turn *turn);
/* Gives each other civilization a price, an offer, a demand or a reason why there is none. */
void name_terms(Turn *turn);

#endif
