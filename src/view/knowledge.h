/* All that a person is told: their view, their news, and the figures that are made public
 * though they are counted from what is hidden. */
#ifndef HEXREACH_VIEW_KNOWLEDGE_H
#define HEXREACH_VIEW_KNOWLEDGE_H

#include "game/score.h"
#include "game/victory.h"
#include "view/history.h"
#include "view/view.h"

/* May start zeroed. It borrows from the view, and must be updated whenever that is. */
typedef struct {
    World world;               /* the view's, with the names and owners that the news has told */
    History history;           /* the news that it witnessed; of an enemy's standings, the score */
    ARRAY(TaskProgress) goals; /* by objective; zero for one that it is not shown */
    ARRAY(VictoryProgress) victories; /* by civilization, then victory */
} Knowledge;

void knowledge_update(Knowledge *known, const View *view, const World *real,
                      const History *history);
void knowledge_free(Knowledge *known);

#endif
