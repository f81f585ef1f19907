/* How things stand: the opening, waves drawing near, the lead and the clock. */
#include "game/story.h"
#include "game/victory.h"
#include "ui/watch/telling.h"

enum { NEAR = 4, CLEAR_LEAD = 5 /* percent */, LEAD_TURNS = 8, LAST_TURNS = 10 };

static CivSet realms(const World *world)
{
    return civ_bit(barbarians_of(world)) - 1;
}

static bool ends_by_score(const World *world)
{
    return !world->setup.endless && story_allows_usual_victories(world->rules) &&
           (world->setup.humans == 0 || world->outcome.played_on);
}

static void tell_opening(Telling *telling)
{
    const World *world = telling->world;
    Remark remark = remark_at_end(telling, NONE, NONE, NEWS_MAJOR);
    remark.moment.events = 0;
    const About *scenario = &world->rules->scenario.about;
    if (*scenario->description)
        say(telling, remark, "%s", scenario->description);
    else if (world->setup.endless)
        say(telling, remark, "%d realms share this world with the barbarians, and nothing ends it.",
            world->setup.civs);
    else if (story_allows_usual_victories(world->rules))
        say(telling, remark,
            "%d realms share this world with the barbarians. One wins by taking the others' "
            "capitals, by holding a Beacon%s.",
            world->setup.civs,
            ends_by_score(world) ? line_of(", or by leading on turn %d", world->last_turn).text
                                 : line_of(", or when turn %d ends", world->last_turn).text);
}

/* Each realm is introduced in a turn of its own. */
static void tell_introduction(Telling *telling)
{
    const World *world = telling->world;
    CivId id = telling->turn - 2;
    if (id < 0 || id >= barbarians_of(world) || civ_of(world, id)->warlord == NONE)
        return;
    const Civ *civ = civ_of(world, id);
    const About *warlord = &world->rules->warlords.items[civ->warlord].about;
    Hex home = civ->capital == NONE ? NONE : city_of(world, civ->capital)->hex;
    say(telling, remark_at_end(telling, id, home, NEWS_MAJOR), "%s is led by %s. %s", civ->name,
        warlord->name, warlord->description);
}

static void tell_approach(Telling *telling, const Civ *civ, const Wave *wave)
{
    const World *world = telling->world;
    const City *city = city_at(world, wave->target);
    IdList *told = &telling->commentary->nearing;
    if (!city || wave->state != WAVE_MARCHING || wave->launched >= telling->turn - 1 ||
        id_list_has(told, wave->serial) || !are_enemies(world, city->civ, id_of_civ(world, civ)))
        return;
    int32_t soldiers = 0, nearest = NUMBER_LIMIT;
    EACH_ID (id, civ->facts.pieces)
        if (piece_of(world, id)->wave == wave->serial) {
            soldiers += piece_of(world, id)->soldiers;
            nearest = least(nearest, distance(world, piece_of(world, id)->hex, city->hex));
        }
    if (nearest > NEAR || nearest < 2)
        return;
    if (told->count > MAX_CIVS * MAX_CIVS)
        ARRAY_REMOVE(*told, 0);
    ARRAY_PUSH(*told, wave->serial);
    int32_t guard = soldiers_near(world, city->civ, city->hex, NEAR - 1);
    Remark remark = remark_at_end(telling, id_of_civ(world, civ), city->hex, NEWS_MAJOR);
    const char *owner = side_name(world, city->civ);
    if (guard == 0)
        say(telling, remark, "%s's wave of %d is %d hexes from %s, and %s has no one there.",
            civ->name, soldiers, nearest, city->name, owner);
    else if (wave->serial % 2)
        say(telling, remark, "%s's wave of %d is %d hexes from %s, where %s has %d waiting.",
            civ->name, soldiers, nearest, city->name, owner, guard);
    else
        say(telling, remark, "%d of %s's soldiers close in on %s. %s has %d to meet them.",
            soldiers, civ->name, city->name, owner, guard);
}

static void tell_lead(Telling *telling)
{
    const World *world = telling->world;
    Commentary *commentary = telling->commentary;
    CivId leader = leader_among(world, realms(world));
    CivId second = leader_among(world, realms(world) & ~civ_bit(leader));
    if (second == NONE)
        return;
    int32_t best = civ_score(world, civ_of(world, leader));
    int32_t next = civ_score(world, civ_of(world, second));
    Remark remark = remark_at_end(telling, leader, NONE, NEWS_MAJOR);
    const char *who = side_name(world, leader), *whom = side_name(world, second);
    bool is_new = commentary->lead_told == 0 || commentary->leader != leader;
    if (world->last_turn - telling->turn == LAST_TURNS && ends_by_score(world)) {
        remark.news = NEWS_EPIC;
        say(telling, remark,
            "%d turns are left, and then the best score wins: %s has %d, and %s %d.", LAST_TURNS,
            who, best, whom, next);
    } else if (is_new && best > with_bonus(next, CLEAR_LEAD) &&
               telling->turn >= commentary->lead_told + LEAD_TURNS) {
        say(telling, remark, "%s %s, with %d points to %s's %d.", who,
            commentary->lead_told ? "takes the lead" : "is ahead", best, whom, next);
    } else {
        return;
    }
    commentary->leader = leader;
    commentary->lead_told = telling->turn;
}

static void tell_beacon(Telling *telling, const Civ *civ)
{
    int32_t due = beacon_due(telling->world, civ), left = due - telling->turn;
    if (due != NONE && (left == 5 || left == 1))
        say(telling, remark_at_end(telling, id_of_civ(telling->world, civ), NONE, NEWS_MAJOR),
            left == 1 ? "%s wins if its Beacon stands for %d more turn."
                      : "%s's Beacon still burns. The others have %d turns to take it.",
            civ->name, left);
}

void tell_state(Telling *telling)
{
    const World *world = telling->world;
    if (!telling->commentary->begun)
        tell_opening(telling);
    if (world->outcome.over)
        return;
    tell_introduction(telling);
    EACH (const Civ, civ, world->civs) {
        tell_beacon(telling, civ);
        EACH (const Wave, wave, civ->waves)
            tell_approach(telling, civ, wave);
    }
    tell_lead(telling);
}

void tell_aside(Telling *telling)
{
    static const struct {
        Measure measure;
        const char *boast, *things;
    } TOPICS[] = {
        {MEASURE_SOLDIERS, "has the largest army", "soldiers"},
        {MEASURE_CITIZENS, "is the most populous realm", "citizens"},
        {MEASURE_TECHS, "knows the most", "techs"},
        {MEASURE_GOLD, "is the richest", "gold"},
    };
    const World *world = telling->world;
    int32_t topic = telling->commentary->asides++ % COUNT_OF(TOPICS);
    CivId first = NONE;
    int32_t best = 0, next = 0;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        int32_t value = civ->alive ? measure_of(world, civ, TOPICS[topic].measure) : 0;
        next = most(next, least(value, best));
        first = value > best ? id : first;
        best = most(best, value);
    }
    if (best > next && next > 0)
        say(telling, remark_at_end(telling, first, NONE, NEWS_MINOR),
            "%s %s, with %d %s; no other has more than %d.", side_name(world, first),
            TOPICS[topic].boast, best, TOPICS[topic].things, next);
}
