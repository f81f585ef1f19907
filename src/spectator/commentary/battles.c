/* Blows are told as battles: as one opens, as it turns, and as it ends. */
#include "spectator/commentary/commentary_internal.h"

enum {
    FRONT_RADIUS = 4,
    QUIET_TURNS = 3,      /* without a blow, and it is over */
    WORTH_TELLING = 10,   /* soldiers fallen */
    WORTH_RETELLING = 20, /* more, and at least as many as had fallen before */
    RETELLING_TURNS = 3,
    WORTH_A_SIEGE = 85, /* this and the next in percent of a city's health */
    WALL_STEP = 30
};

static Front *front_of(Telling *telling, const Event *blow)
{
    Commentary *commentary = telling->commentary;
    EACH (Front, front, commentary->fronts) {
        bool same_sides = (civ_bit(front->sides[0]) | civ_bit(front->sides[1])) ==
                          (civ_bit(blow->civ) | civ_bit(blow->other));
        bool other_siege =
            blow->target.city != NONE && front->city != NONE && front->city != blow->target.city;
        if (same_sides && !other_siege &&
            distance(telling->world, front->hex, blow->at) <= FRONT_RADIUS)
            return front;
    }
    ARRAY_PUSH(commentary->fronts, (Front){.sides = {blow->civ, blow->other},
                                           .hex = blow->at,
                                           .city = NONE,
                                           .began = telling->turn,
                                           .witnesses = EVERYONE});
    return &commentary->fronts.items[commentary->fronts.count - 1];
}

static void count_losses(Front *front, const Actor *actor)
{
    if (actor->unit != NONE)
        accrue(&front->losses[actor->civ == front->sides[1]], actor->lost);
}

static void add_blow(Telling *telling, int32_t index)
{
    const Event *blow = &telling->events->items[index];
    Front *front = front_of(telling, blow);
    count_losses(front, &blow->actor);
    count_losses(front, &blow->target);
    if (blow->target.city != NONE) {
        if (front->city == NONE)
            front->besieged = telling->turn;
        front->city = blow->target.city;
        front->besieger = blow->civ;
        front->hex = blow->at;
        front->city_health = blow->target.health - blow->target.lost;
    }
    front->last = telling->turn;
    front->last_event = index;
    front->witnesses &= blow->witnesses;
}

static int32_t dead_of(const Front *front)
{
    return front->losses[0] + front->losses[1];
}

/* Who has had the better of a front, and who the worse. */
typedef struct {
    const char *winner, *loser;
    int32_t fewer, more; /* their losses */
} Toll;

static Toll toll_of(const World *world, const Front *front)
{
    int32_t worse = front->losses[1] > front->losses[0];
    return (Toll){side_name(world, front->sides[!worse]), side_name(world, front->sides[worse]),
                  front->losses[!worse], front->losses[worse]};
}

static Line fewer_line(Toll toll)
{
    return toll.fewer ? line_of("%d", toll.fewer) : line_of("none");
}

/* What it has cost: "Karth 12 soldiers and Vale 3". */
static Line toll_line(const World *world, const Front *front)
{
    Toll toll = toll_of(world, front);
    if (toll.more == toll.fewer)
        return line_of("each side %s", count_line(toll.more, "soldier").text);
    return line_of("%s %s and %s %s", toll.loser, count_line(toll.more, "soldier").text,
                   toll.winner, fewer_line(toll).text);
}

static bool is_war(const World *world, const Front *front)
{
    return front->sides[0] != barbarians_of(world) && front->sides[1] != barbarians_of(world);
}

static Remark remark_on_front(const Telling *telling, Front *front)
{
    Remark remark = remark_on(telling, front->last_event,
                              is_war(telling->world, front) ? NEWS_MAJOR : NEWS_MINOR);
    remark.witnesses = front->witnesses;
    remark.civ = front->city != NONE ? front->besieger : front->sides[0];
    remark.hex = front->hex;
    front->told = telling->turn;
    front->told_losses = dead_of(front);
    return remark;
}

static bool has_fallen(const World *world, const Front *front)
{
    if (front->city == NONE)
        return false;
    CivId owner = city_of(world, front->city)->civ;
    return owner != front->sides[front->besieger == front->sides[0]];
}

/* False if its defences are not news. */
static bool tell_siege(Telling *telling, Front *front)
{
    const World *world = telling->world;
    const City *city = city_of(world, front->city);
    const char *besieger = side_name(world, front->besieger), *owner = side_name(world, city->civ);
    int32_t health =
        clamp(saturate((int64_t)front->city_health * 100 / most(1, city_full_health(world, city))),
              0, 100);
    bool first = front->told_health == 0;
    if (city->struck != telling->turn ||
        health > (first ? WORTH_A_SIEGE : front->told_health - WALL_STEP) || health == 0)
        return false;
    front->told_health = health;
    Remark remark = remark_on_front(telling, front);
    if (first && city_is_capital(world, city) && is_war(world, front))
        say(telling, remark,
            "%s strikes at %s, whose defences drop to %d%%. If this capital falls, %s is out.",
            besieger, city->name, health, owner);
    else if (first && take_turns(telling, MOTIF_SIEGE, 2))
        say(telling, remark, "The assault on %s begins. Blows from %s leave its defences at %d%%.",
            city->name, besieger, health);
    else if (first)
        say(telling, remark, "%s's city of %s is under attack by %s: its defences are at %d%%.",
            owner, city->name, besieger, health);
    else if (health < WALL_STEP)
        say(telling, remark, "%s is close to falling to %s, with %d%% of its defences left.",
            city->name, besieger, health);
    else
        say(telling, remark, "The defences of %s are worn down to %d%%. The fighting has cost %s.",
            city->name, health, toll_line(world, front).text);
    return true;
}

static void tell_rout(Telling *telling, Remark remark, Toll toll, const char *place)
{
    Line fewer = fewer_line(toll);
    switch (take_turns(telling, MOTIF_ROUT, 4)) {
    case 0:
        say(telling, remark, "%s has the better of %s %s, killing %d and losing %s.", toll.winner,
            toll.loser, place, toll.more, fewer.text);
        break;
    case 1:
        say(telling, remark, "The fighting %s goes badly for %s: %d dead, to %s for %s.", place,
            toll.loser, toll.more, fewer.text, toll.winner);
        break;
    case 2:
        say(telling, remark, "%s has cut down %d of %s's soldiers %s, and lost %s.", toll.winner,
            toll.more, toll.loser, place, fewer.text);
        break;
    default:
        say(telling, remark, "%s is being mauled %s. It has lost %d soldiers, and %s %s.",
            toll.loser, place, toll.more, toll.winner, fewer.text);
    }
}

static void tell_battle(Telling *telling, Front *front)
{
    const World *world = telling->world;
    int32_t fallen = dead_of(front) - front->told_losses;
    bool first = front->told == 0;
    if (first ? fallen < WORTH_TELLING
              : fallen < most(WORTH_RETELLING, front->told_losses) ||
                    telling->turn - front->told < RETELLING_TURNS)
        return;
    Remark remark = remark_on_front(telling, front);
    Line place = place_line(world, front->hex, NONE), cost = toll_line(world, front);
    Toll toll = toll_of(world, front);
    if (!first && take_turns(telling, MOTIF_TOLL, 2))
        say(telling, remark, "The dead pile up %s: %d for %s, %d for %s.", place.text, toll.more,
            toll.loser, toll.fewer, toll.winner);
    else if (!first)
        say(telling, remark, "After %d turns, the battle %s has cost %s.",
            telling->turn - front->began + 1, place.text, cost.text);
    else if (!is_war(world, front))
        say(telling, remark, "Skirmishes %s have cost %s.", place.text, cost.text);
    else if (toll.more >= 2 * toll.fewer)
        tell_rout(telling, remark, toll, place.text);
    else if (take_turns(telling, MOTIF_STRUGGLE, 2))
        say(telling, remark, "A close fight %s has cost %s.", place.text, cost.text);
    else
        say(telling, remark, "%s and %s are locked in battle %s, with %d and %d dead.", toll.winner,
            toll.loser, place.text, toll.fewer, toll.more);
}

static void tell_end(Telling *telling, const Front *front)
{
    const World *world = telling->world;
    int32_t untold = dead_of(front) - front->told_losses;
    if (!is_war(world, front) || !civ_of(world, front->sides[0])->alive ||
        !civ_of(world, front->sides[1])->alive)
        return;
    Remark remark = remark_at_end(telling, NONE, NONE, NEWS_MAJOR);
    remark.witnesses = front->witnesses;
    if (front->told_health > 0 && dead_of(front) >= WORTH_TELLING)
        say(telling, remark, "%s has held against %s. The siege cost %s.",
            city_of(world, front->city)->name, side_name(world, front->besieger),
            toll_line(world, front).text);
    else if (untold >= WORTH_RETELLING)
        say(telling, remark, "The battle %s is over. It cost %s.",
            place_line(world, front->hex, NONE).text, toll_line(world, front).text);
}

void tell_fronts(Telling *telling)
{
    Commentary *commentary = telling->commentary;
    const World *world = telling->world;
    for (int32_t i = commentary->fronts.count - 1; i >= 0; i--)
        if (commentary->fronts.items[i].fallen)
            ARRAY_REMOVE(commentary->fronts, i);
    for (int32_t i = 0; i < telling->events->count; i++) {
        const Event *event = &telling->events->items[i];
        if (event->kind == EVENT_COMBAT && event->civ != NONE && event->other != NONE &&
            event->at != NONE)
            add_blow(telling, i);
    }
    for (int32_t i = 0; i < commentary->fronts.count; i++) {
        Front *front = &commentary->fronts.items[i];
        if (has_fallen(world, front)) {
            front->fallen = true;
        } else if (front->last == telling->turn) {
            if (front->city == NONE || !tell_siege(telling, front))
                tell_battle(telling, front);
        } else if (telling->turn - front->last >= QUIET_TURNS) {
            tell_end(telling, front);
            ARRAY_REMOVE(commentary->fronts, i--);
        }
    }
}

int32_t siege_began(const Commentary *commentary, CityId city, CivId besieger)
{
    EACH (const Front, front, commentary->fronts)
        if (front->city == city && front->besieger == besieger)
            return front->besieged;
    return NONE;
}
