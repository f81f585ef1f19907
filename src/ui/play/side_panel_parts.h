/* The parts of the side panel. Each writes nothing if it has nothing to say. */
#ifndef HEXREACH_UI_PLAY_SIDE_PANEL_PARTS_H
#define HEXREACH_UI_PLAY_SIDE_PANEL_PARTS_H

#include "ui/play/play_state.h"

/* side_panel_cursor.c: those that follow the selection and the cursor. */
void write_selected(const PlayScreen *play, Pen *pen);
/* Only one of these two has anything to say, by whether the cursor is on the selected piece. */
void write_here(const PlayScreen *play, Pen *pen);
void write_cursor(const PlayScreen *play, Pen *pen);
void write_fight(const PlayScreen *play, Pen *pen);
void write_rival(const PlayScreen *play, Pen *pen);

/* side_panel_realm.c: the rest. */
void write_threats(const PlayScreen *play, Pen *pen);
void write_own_waves(const PlayScreen *play, Pen *pen);
void write_agenda(const PlayScreen *play, Pen *pen);
void write_cities(const PlayScreen *play, Pen *pen);

#endif
