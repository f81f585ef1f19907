/* The state of the city screen, and its drawing. */
#ifndef HEXREACH_UI_SCREENS_CITY_DRAWING_H
#define HEXREACH_UI_SCREENS_CITY_DRAWING_H

#include "ui/encyclopedia/linked_text.h"
#include "ui/map/draw_map.h"
#include "ui/map/viewpoint.h"
#include "ui/widgets/tabs_panes_forms.h"

enum { PANE_BUILD, PANE_LAND, PANE_QUEUE, PANE_COUNT };

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    IdList cities;
    int32_t shown; /* in that list */
    bool
        closes_when_busy; /* the screen was opened on an idle city, and closes once that has work */
    ARRAY(Build) builds;
    BuildAdvice advice;
    Pane panes[PANE_COUNT];
    int32_t focus;
    Camera camera;
    Line notice;
} CityScreen;

static inline const City *viewed_city(const CityScreen *view)
{
    return city_of(view->viewpoint->world, view->cities.items[view->shown]);
}

void city_screen_draw(CityScreen *view);
/* The article on whatever is under the cursor. */
ArticleId city_screen_topic(const CityScreen *view);
/* Gold and science count as building nothing, since they never finish. */
bool city_screen_is_idle(const CityScreen *view);

#endif
