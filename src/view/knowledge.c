#include "view/knowledge.h"

#include <string.h>

static void copy_view(World *world, const View *view)
{
    ARRAY_FREE(world->cities);
    ARRAY_FREE(world->tiles);
    *world = view->world;
    memset(&world->cities, 0, sizeof world->cities);
    memset(&world->tiles, 0, sizeof world->tiles);
    ARRAY_RESIZE(world->tiles, view->world.tiles.count);
    memcpy(world->tiles.items, view->world.tiles.items, world->tiles.count * sizeof(Tile));
    EACH (const City, city, view->world.cities)
        ARRAY_PUSH(world->cities, *city);
}

/* News names a city even to those who have never found it. */
static void tell_name(World *world, const World *real, CityId id)
{
    if (id != NONE && world->cities.items)
        memcpy(world->cities.items[id].name, city_of(real, id)->name, sizeof(City){0}.name);
}

/* If the hex is out of sight, and taken to be the loser's. What the viewer's side won, it saw. */
static void pass_to_victor(World *world, const View *view, Hex hex, const Event *event)
{
    Tile *tile = &world->tiles.items[hex];
    if (tile->owner != event->other || civ_sees(world, view->civ, hex))
        return;
    tile->owner =
        (int8_t)(are_allies(world, view->civ, event->civ) ? tile_at(&view->world, hex)->owner
                                                          : event->civ);
    if (tile->site == SITE_CITY)
        world->cities.items[world->plots.items[hex].city].civ = tile->owner;
}

/* Which city a hex belongs to is not known, so a city is taken to have those that are nearer to it
 * than to any other that the loser is known to have. */
static bool goes_with_city(const World *world, Hex hex, const Event *taking)
{
    EACH_CITY (other, world)
        if (other->civ == taking->other && other->hex != taking->at &&
            distance(world, hex, other->hex) <= distance(world, hex, taking->at))
            return false;
    return true;
}

/* Told in order, conquests lead from whichever owner was last seen to the latest. */
static void tell_conquest(World *world, const View *view, const Event *event)
{
    if (event->civ == NONE)
        return;
    if (event->kind == EVENT_CIV_ELIMINATED)
        for (Hex hex = 0; hex < world->tiles.count; hex++)
            pass_to_victor(world, view, hex, event);
    else
        EACH_WITHIN (hex, world->grid, event->at, world->rules->cities.max_radius)
            if (goes_with_city(world, hex, event))
                pass_to_victor(world, view, hex, event);
}

static void tell_news(Knowledge *known, const View *view, const World *real, const History *history)
{
    known->history.news.count = 0;
    EACH (const Event, event, history->news) {
        if (!(event->witnesses & civ_bit(view->civ)))
            continue;
        ARRAY_PUSH(known->history.news, *event);
        tell_name(&known->world, real, event->actor.city);
        tell_name(&known->world, real, event->target.city);
        if (event->kind == EVENT_CITY_FOUNDED)
            known->world.cities.items[event->target.city].founded = event->turn;
        if (event->kind == EVENT_CITY_TAKEN || event->kind == EVENT_CIV_ELIMINATED)
            tell_conquest(&known->world, view, event);
    }
}

static void tell_standings(IdList *told, CivId civ, const World *real, const History *history)
{
    told->count = 0;
    for (int32_t turn = 1, turns = history_turns(history, real); turn <= turns; turn++)
        for (CivId other = 0; other < barbarians_of(real); other++)
            for (Statistic statistic = 0; statistic < MEASURE_COUNT; statistic++)
                ARRAY_PUSH(*told, statistic == MEASURE_SCORE || are_allies(real, civ, other)
                                      ? history_standing(history, real, turn, other, statistic)
                                      : 0);
}

/* Its rivals' scores are those that were made known as the last turn ended. */
static void tell_victories(Knowledge *known, CivId civ, const World *real, const History *history)
{
    int32_t scores[MAX_CIVS], turn = history_turns(history, real);
    for (CivId id = 0; id < barbarians_of(real); id++)
        scores[id] = are_allies(real, civ, id) ? civ_score(real, civ_of(real, id))
                     : turn > 0 ? history_standing(history, real, turn, id, MEASURE_SCORE)
                                : 0;
    known->victories.count = 0;
    for (CivId id = 0; id < barbarians_of(real); id++)
        for (VictoryId victory = 0; victory < real->rules->victories.count; victory++) {
            VictoryProgress progress = victory_progress(real, victory, id, scores);
            hide_secret_needs(&progress, real, id, civ);
            ARRAY_PUSH(known->victories, progress);
        }
}

void knowledge_update(Knowledge *known, const View *view, const World *real, const History *history)
{
    copy_view(&known->world, view);
    tell_news(known, view, real, history);
    if (known->history.standings.count != history->standings.count)
        tell_standings(&known->history.standings, view->civ, real, history);
    known->goals.count = 0;
    for (int32_t goal = 0; goal < real->rules->objectives.count; goal++)
        ARRAY_PUSH(known->goals, objective_is_shown(real, goal, view->civ)
                                     ? objective_task_progress(real, goal, view->civ)
                                     : (TaskProgress){0});
    tell_victories(known, view->civ, real, history);
}

void knowledge_free(Knowledge *known)
{
    ARRAY_FREE(known->world.cities);
    ARRAY_FREE(known->world.tiles);
    ARRAY_FREE(known->goals);
    ARRAY_FREE(known->victories);
    schema_free(&HISTORY_SCHEMA, &known->history);
}
