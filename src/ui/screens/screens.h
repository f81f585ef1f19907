/* The full screens that open from a game. Each runs until the player leaves it or `ui->quitting` is
 * set, and shows its viewer nothing that is under the fog. */
#ifndef HEXREACH_UI_SCREENS_SCREENS_H
#define HEXREACH_UI_SCREENS_SCREENS_H

#include "ui/map/viewpoint.h"

/* All but the world map, the log and the charts need a person. */

/* `city` may be NONE, for the first. It steps through all cities whose accounts the viewer may see,
 * and says so if there is none. */
void show_city(Ui *ui, const Viewpoint *viewpoint, CityId city);
void show_techs(Ui *ui, const Viewpoint *viewpoint);
/* Returns the group that the player wants to go to, or NONE. */
PieceId show_army(Ui *ui, const Viewpoint *viewpoint);

/* Truces, tribute and mercenaries, who gather in the city nearest the cursor. */
void show_deals(Ui *ui, const Viewpoint *viewpoint, Hex cursor);

/* These two return the hex that the player wants to go to, or NONE. */
Hex show_world_map(Ui *ui, const Viewpoint *viewpoint, Hex cursor);
Hex show_log(Ui *ui, const Viewpoint *viewpoint);

/* Standings, the race for each victory, and charts over time. */
void show_charts(Ui *ui, const Viewpoint *viewpoint);

/* Each returns false if the player put off the choice. */
bool choose_option(Ui *ui, const Viewpoint *viewpoint);
bool choose_relic(Ui *ui, const Viewpoint *viewpoint);
bool choose_aim(Ui *ui, const Viewpoint *viewpoint);
bool choose_promotion(Ui *ui, const Viewpoint *viewpoint, PieceId piece);

#endif
