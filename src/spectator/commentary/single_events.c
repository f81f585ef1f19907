/* Single events, told with what led to them or what follows from them. */
#include "spectator/commentary/commentary_internal.h"

enum { WANT_REST = 15 /* turns */ };

static void tell_pillage(CommentaryTurn *narration, int32_t index, const Event *event, Line line)
{
    static const char *const SUPPLIES[] = {
        [SUPPLY_IRON] = "iron for its soldiers",
        [SUPPLY_HIDES] = "hides for its soldiers",
        [SUPPLY_HORSES] = "horses",
    };
    const World *world = narration->world;
    Tile tile = *tile_at(world, event->at);
    Supply supply = event->subject != NONE && tile_has_extractor(world->rules, tile)
                        ? tile_supply(world->rules, tile)
                        : SUPPLY_NONE;
    int32_t *told = event->other == NONE ? NULL : &narration->commentary->want_told[event->other];
    if (supply != SUPPLY_NONE && told && (*told == 0 || narration->turn >= *told + WANT_REST) &&
        !civ_extractor_count(world, civ_of(world, event->other), supply)) {
        *told = narration->turn;
        Remark remark = remark_on(narration, index, NEWS_MAJOR);
        restrict_remark(&remark, allies_of(world, event->other), line);
        add_remark(narration, remark, "%s %s has no other %s.", line.text,
                   side_name(world, event->other), SUPPLIES[supply]);
    } else if (event->subject != NONE) {
        add_remark(narration, remark_on(narration, index, NEWS_MINOR), "%s", line.text);
    }
}

static void tell_conquest(CommentaryTurn *narration, int32_t index, const Event *event, Line line)
{
    Remark remark = remark_on(narration, index, NEWS_EPIC);
    restrict_remark(&remark, parties_to(narration->world, event), line);
    int32_t began = siege_began(narration->commentary, event->target.city, event->civ), falls = 1;
    EACH (const Remark, earlier, narration->commentary->remarks)
        falls += earlier->kind == EVENT_CITY_TAKEN && earlier->hex == event->at;
    if (falls > 2 && narration->commentary->from_the_start)
        add_remark(narration, remark, "%s It has now changed hands %d times.", line.text, falls);
    else if (city_of(narration->world, event->target.city)->founder == event->civ)
        add_remark(narration, remark, "%s It is back with its founders.", line.text);
    else if (began != NONE && began < event->turn - 1)
        add_remark(narration, remark, "%s It held out for %d turns.", line.text,
                   event->turn - began);
    else
        add_remark(narration, remark, "%s", line.text);
}

static void tell_founding(CommentaryTurn *narration, int32_t index, const Event *event, Line line)
{
    const World *world = narration->world;
    int32_t founded = 0;
    for (CityId id = 0; id <= event->target.city; id++)
        founded += city_of(world, id)->founder == event->civ;
    Remark remark = remark_on(narration, index, founded <= 2 ? NEWS_MAJOR : NEWS_MINOR);
    restrict_remark(&remark, allies_of(world, event->civ), line);
    add_remark(narration, remark, "%s founded its %s city, %s.", side_name(world, event->civ),
               ordinal_line(founded).text, city_of(world, event->target.city)->name);
}

static void tell_era(CommentaryTurn *narration, int32_t index, const Event *event, Line line)
{
    Commentary *commentary = narration->commentary;
    if (event->amount <= most(1, commentary->era))
        return;
    commentary->era = event->amount;
    Remark remark = remark_on(narration, index, NEWS_MAJOR);
    restrict_remark(&remark, 0, line);
    add_remark(narration, remark, "%s%s", line.text,
               commentary->from_the_start ? " It is the first to do so." : "");
}

static void tell_claim_news(CommentaryTurn *narration, int32_t index, const Event *event, Line line)
{
    const World *world = narration->world;
    CivId first = first_claimant(world);
    if (event->kind == EVENT_WONDER_BEGUN && narration->commentary->wonders++ == 0)
        add_remark(narration, remark_on(narration, index, NEWS_EPIC),
                   "%s Once it is finished, holding it wins the game.", line.text);
    else if (event->kind == EVENT_WONDER_BEGUN)
        add_remark(narration, remark_on(narration, index, NEWS_MAJOR), "%s", line.text);
    else if (first != NONE && first != event->civ)
        add_remark(narration, remark_on(narration, index, NEWS_MAJOR),
                   "%s has a claim to victory too, but %s's will win first unless it is stopped.",
                   side_name(world, event->civ), side_name(world, first));
    else
        add_remark(narration, remark_on(narration, index, NEWS_EPIC), "%s", line.text);
}

/* The commentary has little room, so it ranks some things otherwise than a log does. */
static Importance news_of(const World *world, const Event *event)
{
    Importance news = event_importance(world, event, NONE);
    switch (event->kind) {
    case EVENT_COMBAT: /* these four are told as battles and waves */
    case EVENT_ATTACK_LAUNCHED:
    case EVENT_WAVE_CHANGED:
    case EVENT_WAVE_ENDED:
    case EVENT_RUIN_EXPLORED:
    case EVENT_GIFT_GIVEN:
        return NEWS_NONE;
    case EVENT_CAMP_SPAWNED: /* the first camps are part of the map */
        return event->turn > 1 ? news : NEWS_NONE;
    case EVENT_CAMP_CLEARED:
    case EVENT_CAPTURED:
        return NEWS_MINOR;
    default:
        return news;
    }
}

static void tell_event(CommentaryTurn *narration, int32_t index, const Event *event,
                       Importance news)
{
    Line line = event_line(narration->world, event, NONE);
    switch (event->kind) {
    case EVENT_PILLAGED:
        tell_pillage(narration, index, event, line);
        break;
    case EVENT_CITY_TAKEN:
        tell_conquest(narration, index, event, line);
        break;
    case EVENT_CITY_FOUNDED:
        tell_founding(narration, index, event, line);
        break;
    case EVENT_TECH_LEARNED:
        tell_era(narration, index, event, line);
        break;
    case EVENT_WONDER_BEGUN:
    case EVENT_CLAIM_MADE:
        tell_claim_news(narration, index, event, line);
        break;
    default:
        add_remark(narration, remark_on(narration, index, news), "%s", line.text);
    }
}

void tell_events(CommentaryTurn *narration)
{
    for (int32_t i = 0; i < narration->events->count; i++) {
        Importance news = news_of(narration->world, &narration->events->items[i]);
        if (news != NEWS_NONE)
            tell_event(narration, i, &narration->events->items[i], news);
    }
}
