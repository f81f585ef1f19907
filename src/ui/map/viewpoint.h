/* A game as a screen is handed it: who is looking, and whether they may give orders. */
#ifndef HEXREACH_UI_MAP_VIEWPOINT_H
#define HEXREACH_UI_MAP_VIEWPOINT_H

#include "match/person.h"
#include "ui/map/draw_map.h"
#include "view/win_chance.h"

/* A game as somebody looks at it. All of it is only borrowed. */
typedef struct {
    const World *world; /* a view, unless `viewer` is NONE or no map is drawn */
    const History *history;
    CivId viewer;   /* NONE is a spectator */
    Person *person; /* takes the viewer's orders and gives advice; NULL to look and not touch */
    const ChanceHistory *chances; /* NULL unless they are known and may be shown */
} Viewpoint;

int32_t world_pace(const World *world);
/* Whether the viewer can give orders to this civilization. */
bool can_give_orders(const Viewpoint *viewpoint, CivId civ);
/* True if the command was obeyed; otherwise `notice` says why not. */
bool issue_order(const Viewpoint *viewpoint, Command command, Line *notice);

/* As the viewer sees it, with realms lettered where they have no colours. */
MapScene viewpoint_scene(const Ui *ui, const Viewpoint *viewpoint);
/* The map around a hex, which may be NONE. */
void draw_map_around(Ui *ui, Rect area, const Viewpoint *viewpoint, Hex hex);

#endif
