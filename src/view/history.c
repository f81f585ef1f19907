#include "view/history.h"

#include "game/score.h"
#include "view/event_importance.h"

const char *const MEASURE_NAMES[] = {"score", "cities", "citizens", "soldiers",
                                     "techs", "gold",   NULL};

static const Member HISTORY_MEMBERS[] = {
    {GROWABLE(History, news), MADE_OF(EVENT_SCHEMA)},
    {ONE(History, lesser), NOT_NEGATIVE},
    {GROWABLE(History, standings), ANY_NUMBER},
};
const Schema HISTORY_SCHEMA = SCHEMA(History, HISTORY_MEMBERS);

/* The most that it matters to a human seat; to a spectator only what is epic counts. A revised
 * announcement is kept for as long as the one that it replaces. */
static Importance weight_of(const World *world, const Event *event)
{
    if (event->revised || event_importance(world, event, NONE) == NEWS_EPIC)
        return NEWS_EPIC;
    Importance importance = NEWS_NONE;
    EACH_CIV_IN (seat, (human_seats(world) | world->setup.bots) & event->witnesses) {
        Importance news = event_importance(world, event, seat);
        importance = news > importance ? news : importance;
    }
    return importance;
}

/* Drops a quarter of the lesser news at once, so that the rest is seldom moved. */
static void forget_old_news(History *history, const World *world)
{
    int32_t kept = 0;
    EACH (const Event, event, history->news)
        if (history->lesser > MAX_RECENT_NEWS * 3 / 4 && weight_of(world, event) != NEWS_EPIC)
            history->lesser--;
        else
            history->news.items[kept++] = *event;
    history->news.count = kept;
}

void history_add_event(History *history, const World *world, const Event *event)
{
    Importance importance = event_can_be_news(event->kind) ? weight_of(world, event) : NEWS_NONE;
    if (importance == NEWS_NONE)
        return;
    ARRAY_PUSH(history->news, *event);
    add_saturating(&history->lesser, importance != NEWS_EPIC);
    if (history->lesser > MAX_RECENT_NEWS)
        forget_old_news(history, world);
}

int32_t statistic_of(const World *world, const Civ *civ, Statistic statistic)
{
    switch (statistic) {
    case MEASURE_SCORE:
        return final_score(world, id_of_civ(world, civ));
    case MEASURE_CITIES:
        return civ->facts.cities.count;
    case MEASURE_CITIZENS:
        return civ_citizens(world, civ);
    case MEASURE_SOLDIERS:
        return civ_soldiers(world, civ);
    case MEASURE_TECHS:
        return civ->techs.count;
    default:
        return civ->gold;
    }
}

/* Scores are kept without the bonuses of the end, which would dwarf the rest of a chart. */
void history_close_turn(History *history, const World *world)
{
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        for (Statistic statistic = 0; statistic < MEASURE_COUNT; statistic++)
            ARRAY_PUSH(history->standings,
                       statistic == MEASURE_SCORE
                           ? civ_score(world, civ_of(world, civ))
                           : statistic_of(world, civ_of(world, civ), statistic));
}

int32_t history_turns(const History *history, const World *world)
{
    if (barbarians_of(world) == 0) /* they have the map to themselves, and no standings */
        return world->turn - !world->outcome.over;
    return history->standings.count / (barbarians_of(world) * MEASURE_COUNT);
}

int32_t history_standing(const History *history, const World *world, int32_t turn, CivId civ,
                         Statistic statistic)
{
    return history->standings
        .items[((turn - 1) * barbarians_of(world) + civ) * MEASURE_COUNT + (int32_t)statistic];
}

bool history_is_valid(const History *history, const World *world, Line *fault)
{
    EACH (const Event, event, history->news)
        if (!event_is_possible(world, event)) {
            *fault = line_of("the news holds an impossible '%s'", EVENT_NAMES[event->kind]);
            return false;
        }
    int32_t turns = history_turns(history, world);
    if (history->standings.count == turns * barbarians_of(world) * MEASURE_COUNT &&
        turns >= world->turn - 1 && turns <= world->turn)
        return true;
    *fault = line_of("the standings do not agree with turn %d", world->turn);
    return false;
}
