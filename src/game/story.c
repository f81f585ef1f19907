#include "game/story.h"

void story_notice(Game *game, const Event *event)
{
    (void)game, (void)event;
}

void story_judge(Game *game, bool round_over)
{
    (void)game, (void)round_over;
}

bool story_allows_usual_victories(const Rules *rules)
{
    return rules->objectives.count == 0;
}
