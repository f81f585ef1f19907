/* How a person is warned that a rival is on its way to winning, and told what to do about it. */
#ifndef HEXREACH_UI_PLAY_RIVAL_WIN_WARNINGS_H
#define HEXREACH_UI_PLAY_RIVAL_WIN_WARNINGS_H

#include "ui/play/play_state.h"

/* Two lines for each in the side panel: every claim, and the most pressing of the rest. */
void write_rival_wins_in_brief(const PlayScreen *play, Pen *pen);
/* Who, when, how to stop it and where. */
void write_rival_win(const PlayScreen *play, Pen *pen, const RivalWin *win);

/* One that has come a stage nearer than the person has been told; or NULL. */
const RivalWin *untold_rival_win(const PlayScreen *play);
/* Tells it in a caption that a key for something else does not close. */
void warn_of_rival_win(PlayScreen *play, const RivalWin *win);
/* So that a count that is broken off is told of again when it resumes. */
void forget_setbacks_of_rivals(PlayScreen *play);

#endif
