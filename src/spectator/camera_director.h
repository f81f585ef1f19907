/* Chooses where the camera looks. It is shown each turn before the spectator is, so it is there
 * when something happens, and it moves only for something that matters clearly more. */
#ifndef HEXREACH_SPECTATOR_CAMERA_DIRECTOR_H
#define HEXREACH_SPECTATOR_CAMERA_DIRECTOR_H

#include "spectator/commentary/commentary.h"

enum { SHORTEST_SHOT_MS = 4000 };

/* Something worth a look. */
typedef struct {
    Hex hex;
    int32_t interest;
} PointOfInterest;

/* Start from {.focus = NONE}. */
typedef struct {
    ARRAY(PointOfInterest) points; /* of the last few turns, fading */
    Hex focus;
    int64_t since; /* when the director last moved */
} CameraDirector;

typedef struct {
    CivId viewer;  /* whose fog the director looks through, or NONE */
    CivId subject; /* whose affairs the director follows, or NONE for anyone's */
    Point reach;   /* the columns and rows of hexes in view on each side of the focus */
    Hex next_hex;  /* the camera will be sent here within the turn, so it goes nowhere else; or NONE
                    */
} DirectorSettings;

/* Whether the event concerns the followed civilization, and is known to the viewer. */
bool director_follows_event(const DirectorSettings *settings, const Event *event);

/* How much an event deserves the camera, at event_focus_hex(). */
int32_t event_interest(const World *world, const Event *event);
Hex event_focus_hex(const Event *event);

/* Takes in a turn, with the world as that ends. */
void director_add_turn(CameraDirector *director, const DirectorSettings *settings,
                       const World *world, const EventList *events);
/* Takes in a remark on that turn. */
void director_add_remark(CameraDirector *director, Hex hex, Importance news);
/* Moves the focus if it should. `now` is in milliseconds. */
void director_update_focus(CameraDirector *director, const DirectorSettings *settings,
                           const World *world, int64_t now);
/* After a jump in time, or a change of settings: the next choice is free. */
void director_reset(CameraDirector *director);
void director_free(CameraDirector *director);

#endif
