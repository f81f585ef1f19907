/* The table of civilizations, best first. */
#ifndef HEXREACH_UI_SCREENS_STANDINGS_H
#define HEXREACH_UI_SCREENS_STANDINGS_H

#include "ui/screens/parts.h"

/* A heading and a line for each. Given too few `rows`, the last says how many are left out. */
void draw_standings(Pen *pen, const Vantage *vantage, int32_t rows);

#endif
