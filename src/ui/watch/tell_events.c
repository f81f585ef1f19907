/* Single events, told with what led to them or what follows from them. */
#include "game/attacks.h"
#include "ui/watch/telling.h"

static const char *const ORDINALS[] = {"first", "second",  "third",  "fourth", "fifth",
                                       "sixth", "seventh", "eighth", "ninth",  "tenth"};

/* "Alder", "the mine north of Alder", "soldiers at Alder" */
static Line target_line(const World *world, Hex hex)
{
    const City *city = city_at(world, hex);
    if (city)
        return line_of("%s", city->name);
    const Tile *tile = tile_at(world, hex);
    Line place = place_line(world, hex, NONE);
    if (!tile_has_extractor(world->rules, *tile))
        return line_of("a spot %s", place.text);
    return line_of("the %s %s", world->rules->improvements.items[tile->improvement].about.name,
                   place.text);
}

static void tell_launch(Telling *telling, int32_t index, const Event *event)
{
    const World *world = telling->world;
    uint8_t(*launches)[MAX_CIVS + 1] = telling->commentary->launches;
    int32_t before = launches[event->civ][event->other], owed = launches[event->other][event->civ];
    launches[event->civ][event->other] = (uint8_t)least(before + 1, UINT8_MAX);
    const char *who = side_name(world, event->civ), *whom = side_name(world, event->other);
    int32_t turns = most(1, event->arrival - event->turn);
    Line target = target_line(world, event->at);
    Line force = line_of("%d soldier%s", event->amount, plural(event->amount));
    Line due = line_of("about %d turn%s away", turns, plural(turns));
    /* Earlier waves are unknown to one who began to watch in the middle. */
    bool counted = telling->commentary->from_the_start;
    Remark remark =
        remark_on(telling, index, counted && before + owed == 0 ? NEWS_EPIC : NEWS_MAJOR);
    remark.hex = event->from;
    if (counted && before + owed == 0)
        say(telling, remark, "War! %s sends %s against %s. Their target is %s, %s.", who,
            force.text, whom, target.text, due.text);
    else if (counted && before == 0)
        say(telling, remark, "%s strikes back at %s: %s set out for %s, %s.", who, whom, force.text,
            target.text, due.text);
    else if (counted && before < COUNT_OF(ORDINALS) && before % 2)
        say(telling, remark, "%s's %s wave against %s is %s strong, and bound for %s.", who,
            ORDINALS[before], whom, line_of("%d", event->amount).text, target.text);
    else if (before % 4 == 0)
        say(telling, remark, "%s marches on %s with %s, making for %s, %s.", who, whom, force.text,
            target.text, due.text);
    else
        say(telling, remark, "%s goes for %s again: %s head for %s.", who, whom, force.text,
            target.text);
}

static int32_t sources_of(const World *world, CivId civ, Supply supply)
{
    int32_t sources = 0;
    EACH_ID (city, civ_of(world, civ)->facts.cities)
        EACH_ID (hex, city_of(world, city)->facts.territory) {
            Tile tile = *tile_at(world, hex);
            sources += !tile.pillaged && tile_has_extractor(world->rules, tile) &&
                       tile_supply(world->rules, tile) == supply;
        }
    return sources;
}

static void tell_pillage(Telling *telling, int32_t index, const Event *event, const char *line)
{
    static const char *const SUPPLIES[] = {
        [SUPPLY_IRON] = "iron for its soldiers",
        [SUPPLY_HIDES] = "hides for its soldiers",
        [SUPPLY_HORSES] = "horses",
    };
    const World *world = telling->world;
    Tile tile = *tile_at(world, event->at);
    Supply supply = event->subject != NONE && tile_has_extractor(world->rules, tile)
                        ? tile_supply(world->rules, tile)
                        : SUPPLY_NONE;
    if (supply != SUPPLY_NONE && event->other != NONE && !sources_of(world, event->other, supply))
        say(telling, remark_on(telling, index, NEWS_MAJOR), "%s %s has no other %s.", line,
            side_name(world, event->other), SUPPLIES[supply]);
    else if (event->subject != NONE)
        say(telling, remark_on(telling, index, NEWS_MINOR), "%s", line);
}

static void tell_conquest(Telling *telling, int32_t index, const Event *event, const char *line)
{
    Remark remark = remark_on(telling, index, NEWS_EPIC);
    int32_t began = siege_began(telling->commentary, event->target.city, event->civ);
    if (event->target.city != NONE &&
        city_of(telling->world, event->target.city)->founder == event->civ)
        say(telling, remark, "%s It is back with its founders.", line);
    else if (began != NONE && began < event->turn)
        say(telling, remark, "%s It held out for %d turn%s.", line, event->turn - began,
            plural(event->turn - began));
    else
        say(telling, remark, "%s", line);
}

/* The commentary has little room, so it ranks some things otherwise than a log does. */
static News news_of(const World *world, const Event *event)
{
    News news = event_news(world, event, NONE);
    switch (event->kind) {
    case EVENT_COMBAT:
    case EVENT_CITY_GREW:
    case EVENT_WORK_DONE:
    case EVENT_PIECE_BUILT:
    case EVENT_PROMOTED:
    case EVENT_UPGRADED:
    case EVENT_BUILDING_BUILT:
        return news == NEWS_EPIC ? news : NEWS_NONE;
    case EVENT_TECH_LEARNED:
        return event->amount > 0 ? NEWS_MAJOR : NEWS_NONE;
    case EVENT_CITY_FOUNDED:
    case EVENT_CAMP_CLEARED:
    case EVENT_CAPTURED:
        return NEWS_MAJOR;
    case EVENT_WAVE_CHANGED:
        return event->state == WAVE_RETURNING ? news : NEWS_NONE;
    case EVENT_GREAT_BORN:
    case EVENT_RELIC_CHOSEN:
        return NEWS_MINOR;
    default:
        return news;
    }
}

void tell_events(Telling *telling)
{
    for (int32_t i = 0; i < telling->events->count; i++) {
        const Event *event = &telling->events->items[i];
        News news = news_of(telling->world, event);
        if (news == NEWS_NONE)
            continue;
        Line line = event_line(telling->world, event, NONE);
        bool placed = event->civ != NONE && event->at != NONE;
        if (event->kind == EVENT_ATTACK_LAUNCHED && placed && event->other != NONE)
            tell_launch(telling, i, event);
        else if (event->kind == EVENT_PILLAGED && placed)
            tell_pillage(telling, i, event, line.text);
        else if (event->kind == EVENT_CITY_TAKEN)
            tell_conquest(telling, i, event, line.text);
        else
            say(telling, remark_on(telling, i, news), "%s", line.text);
    }
}
