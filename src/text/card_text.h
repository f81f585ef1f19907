/* Ambitions and events in English. */
#ifndef HEXREACH_TEXT_CARD_TEXT_H
#define HEXREACH_TEXT_CARD_TEXT_H

#include "game/event.h"

/* "Burn a rival's iron mine", for no world in particular. */
Line ambition_rule_line(const AmbitionRule *rule);
/* "Burn Karth's iron mine" */
Line ambition_line(const World *world, const Ambition *ambition);
/* "1 of 3 turns, 9 turns to go" */
Line ambition_progress_line(const World *world, const Ambition *ambition);
/* "A relic draft, +40 gold" */
Line ambition_prize_line(const Rules *rules, const AmbitionRule *rule);
/* "Cities: 3 or more" */
Line test_line(const Rules *rules, const Clause *test);
/* For the events of an ambition, and the raising of a dilemma. */
Line card_event_line(const World *world, const Event *event, CivId reader);

#endif
