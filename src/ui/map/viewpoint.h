/* A game as a screen is handed it: who is looking, and whether they may give orders. */
#ifndef HEXREACH_UI_MAP_VIEWPOINT_H
#define HEXREACH_UI_MAP_VIEWPOINT_H

#include "match/match.h"
#include "ui/map/draw_map.h"

/* A game as somebody looks at it. All of it is only borrowed. */
typedef struct {
    const World *world;
    const Annals *annals;
    CivId viewer; /* NONE is a spectator */
    Match *match; /* takes the viewer's orders and gives advice; NULL to look and not touch */
} Vantage;

/* That of the person whose turn it is. */
static inline Vantage vantage_of(Match *match, CivId civ)
{
    return (Vantage){match_world(match), &match_state(match)->annals, civ, match};
}

int32_t world_pace(const World *world);
/* Whether the viewer can give orders to this civilization. */
bool in_command(const Vantage *vantage, CivId civ);
/* True if it was obeyed; otherwise `notice` says why not. */
bool issue_order(const Vantage *vantage, Command command, Line *notice);
/* What the advisers remember; blank without a match. */
const RealmMind *advisers_of(const Vantage *vantage, CivId civ);

/* As the viewer sees it, with realms lettered where they have no colours. */
MapScene vantage_scene(const Ui *ui, const Vantage *vantage);
/* The map around a hex, which may be NONE. */
void draw_place(Ui *ui, Rect area, const Vantage *vantage, Hex hex);

#endif
