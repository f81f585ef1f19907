/* Arrows, clashes, fire and falling cities, drawn over a painted map. An effect is a function of
 * its event and of how far along it is, so a screen keeps only a clock and may stop at any time. */
#ifndef HEXREACH_UI_MAP_FIGHT_EFFECTS_H
#define HEXREACH_UI_MAP_FIGHT_EFFECTS_H

#include "game/event.h"
#include "ui/map/camera.h"

enum { EFFECT_FRAMES = 14, EFFECT_FRAME_MS = 33 };

/* Whether the event has an effect, and the person can and wants to see such things. */
bool has_fight_effect(const Ui *ui, const Event *event);
/* `frame` is below EFFECT_FRAMES. The event's `from` must be NONE unless the viewer may know it. */
void draw_fight_effect(Canvas *canvas, const Camera *camera, const World *world, const Event *event,
                       int32_t frame);
/* The soldiers that each side lost, rising from its hex. */
void draw_fight_losses(Canvas *canvas, const Camera *camera, const World *world, const Event *event,
                       int32_t frame);

#endif
