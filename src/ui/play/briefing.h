/* What a person is told of the goal and of the rivals, in brief and in full. */
#ifndef HEXREACH_UI_PLAY_BRIEFING_H
#define HEXREACH_UI_PLAY_BRIEFING_H

#include "ui/play/play_state.h"

/* For the side panel. A run states its goal in its first turn, and a scenario its own always. */
void write_goal_summary(const PlayScreen *play, Pen *pen);
void show_goal(PlayScreen *play);
/* Shows the scenario's messages that wait for this person. */
void show_messages(PlayScreen *play);

/* What is known of the rival's gear and its next wave. */
void write_rival_summary(const PlayScreen *play, Pen *pen, CivId rival);
void show_rivals(PlayScreen *play);

#endif
