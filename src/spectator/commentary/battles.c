/* Blows are told as battles: as one opens, as it turns, and as it ends. */
#include "spectator/commentary/commentary_internal.h"
#include "text/place_text.h"

enum {
    FRONT_RADIUS = 4,
    QUIET_TURNS = 3,      /* without a blow, and it is over */
    WORTH_TELLING = 10,   /* soldiers fallen */
    WORTH_RETELLING = 20, /* more, and at least as many as had fallen before */
    RETELLING_TURNS = 3,
    WORTH_A_SIEGE = 85, /* this and the next in percent of a city's health */
    WALL_STEP = 30
};

static Battle *battle_of(CommentaryTurn *narration, const Event *blow)
{
    Commentary *commentary = narration->commentary;
    EACH (Battle, battle, commentary->battles) {
        bool same_sides = (civ_bit(battle->sides[0]) | civ_bit(battle->sides[1])) ==
                          (civ_bit(blow->civ) | civ_bit(blow->other));
        bool other_siege =
            blow->target.city != NONE && battle->city != NONE && battle->city != blow->target.city;
        if (same_sides && !other_siege &&
            distance(narration->world, battle->hex, blow->at) <= FRONT_RADIUS)
            return battle;
    }
    ARRAY_PUSH(commentary->battles, (Battle){.sides = {blow->civ, blow->other},
                                             .hex = blow->at,
                                             .city = NONE,
                                             .began = narration->turn,
                                             .witnesses = EVERYONE});
    return &commentary->battles.items[commentary->battles.count - 1];
}

static void count_losses(Battle *battle, const EventActor *actor)
{
    if (actor->unit != NONE)
        add_saturating(&battle->losses[actor->civ == battle->sides[1]], actor->lost);
}

static void add_fight_to_battle(CommentaryTurn *narration, int32_t index)
{
    const Event *blow = &narration->events->items[index];
    Battle *battle = battle_of(narration, blow);
    count_losses(battle, &blow->actor);
    count_losses(battle, &blow->target);
    if (blow->target.city != NONE) {
        if (battle->city == NONE)
            battle->besieged = narration->turn;
        battle->city = blow->target.city;
        battle->besieger = blow->civ;
        battle->hex = blow->at;
        battle->city_health = blow->target.health - blow->target.lost;
    }
    battle->last = narration->turn;
    battle->last_event = index;
    battle->witnesses &= blow->witnesses;
}

static int32_t total_losses(const Battle *battle)
{
    return battle->losses[0] + battle->losses[1];
}

/* Who has had the better of a battle, and who the worse. */
typedef struct {
    const char *winner, *loser;
    int32_t fewer, more; /* their losses */
} BattleLosses;

static BattleLosses battle_losses(const World *world, const Battle *battle)
{
    int32_t worse = battle->losses[1] > battle->losses[0];
    return (BattleLosses){side_name(world, battle->sides[!worse]),
                          side_name(world, battle->sides[worse]), battle->losses[!worse],
                          battle->losses[worse]};
}

static Line winner_losses_line(BattleLosses losses)
{
    return losses.fewer ? line_of("%d", losses.fewer) : line_of("none");
}

/* What the battle has cost: "Karth 12 soldiers and Vale 3". */
static Line losses_line(const World *world, const Battle *battle)
{
    BattleLosses losses = battle_losses(world, battle);
    if (losses.more == losses.fewer)
        return line_of("each side %s", count_line(losses.more, "soldier").text);
    return line_of("%s %s and %s %s", losses.loser, count_line(losses.more, "soldier").text,
                   losses.winner, winner_losses_line(losses).text);
}

static bool is_war(const World *world, const Battle *battle)
{
    return battle->sides[0] != barbarians_of(world) && battle->sides[1] != barbarians_of(world);
}

/* A close fight favours neither side. */
static void favour_victor(Remark *remark, const World *world, const Battle *battle)
{
    int32_t worse = battle->losses[1] > battle->losses[0];
    bool is_rout = battle->losses[worse] >= 2 * battle->losses[!worse];
    favour_side(remark, world, is_rout ? battle->sides[!worse] : NONE,
                is_rout ? battle->sides[worse] : NONE);
}

static Remark remark_on_battle(const CommentaryTurn *narration, Battle *battle)
{
    Remark remark = remark_on(narration, battle->last_event,
                              is_war(narration->world, battle) ? NEWS_MAJOR : NEWS_MINOR);
    remark.witnesses = battle->witnesses;
    remark.civ = battle->city != NONE ? battle->besieger : battle->sides[0];
    remark.hex = battle->hex;
    favour_victor(&remark, narration->world, battle);
    battle->told = narration->turn;
    battle->told_losses = total_losses(battle);
    return remark;
}

static bool has_fallen(const World *world, const Battle *battle)
{
    if (battle->city == NONE)
        return false;
    CivId owner = city_of(world, battle->city)->civ;
    return owner != battle->sides[battle->besieger == battle->sides[0]];
}

/* False if the besieged city's defences are not news. */
static bool tell_siege(CommentaryTurn *narration, Battle *battle)
{
    const World *world = narration->world;
    const City *city = city_of(world, battle->city);
    const char *besieger = side_name(world, battle->besieger), *owner = side_name(world, city->civ);
    int32_t health =
        clamp(saturate((int64_t)battle->city_health * 100 / most(1, city_full_health(world, city))),
              0, 100);
    bool first = battle->told_health == 0;
    if (city->struck != narration->turn ||
        health > (first ? WORTH_A_SIEGE : battle->told_health - WALL_STEP) || health == 0)
        return false;
    battle->told_health = health;
    Remark remark = remark_on_battle(narration, battle);
    favour_side(&remark, world, battle->besieger, city->civ);
    if (first && city_is_capital(world, city) && is_war(world, battle))
        add_remark(
            narration, remark,
            "%s strikes at %s, whose defences drop to %d%%. If this capital falls, %s is out.",
            besieger, city->name, health, owner);
    else if (first && next_wording(narration, REMARK_SIEGE, 2))
        add_remark(narration, remark,
                   "The assault on %s begins. Blows from %s leave its defences at %d%%.",
                   city->name, besieger, health);
    else if (first)
        add_remark(narration, remark,
                   "%s's city of %s is under attack by %s: its defences are at %d%%.", owner,
                   city->name, besieger, health);
    else if (health < WALL_STEP)
        add_remark(narration, remark,
                   "%s is close to falling to %s, with %d%% of its defences left.", city->name,
                   besieger, health);
    else
        add_remark(narration, remark,
                   "The defences of %s are worn down to %d%%. The fighting has cost %s.",
                   city->name, health, losses_line(world, battle).text);
    return true;
}

static void tell_rout(CommentaryTurn *narration, Remark remark, BattleLosses losses,
                      const char *place)
{
    Line fewer = winner_losses_line(losses);
    switch (next_wording(narration, REMARK_ROUT, 4)) {
    case 0:
        add_remark(narration, remark, "%s has the better of %s %s, killing %d and losing %s.",
                   losses.winner, losses.loser, place, losses.more, fewer.text);
        break;
    case 1:
        add_remark(narration, remark, "The fighting %s goes badly for %s: %d dead, to %s for %s.",
                   place, losses.loser, losses.more, fewer.text, losses.winner);
        break;
    case 2:
        add_remark(narration, remark, "%s has cut down %d of %s's soldiers %s, and lost %s.",
                   losses.winner, losses.more, losses.loser, place, fewer.text);
        break;
    default:
        add_remark(narration, remark, "%s is being mauled %s. It has lost %d soldiers, and %s %s.",
                   losses.loser, place, losses.more, losses.winner, fewer.text);
    }
}

static void tell_battle(CommentaryTurn *narration, Battle *battle)
{
    const World *world = narration->world;
    int32_t fallen = total_losses(battle) - battle->told_losses;
    bool first = battle->told == 0;
    if (first ? fallen < WORTH_TELLING
              : fallen < most(WORTH_RETELLING, battle->told_losses) ||
                    narration->turn - battle->told < RETELLING_TURNS)
        return;
    Remark remark = remark_on_battle(narration, battle);
    Line place = place_line(world, battle->hex, NONE), cost = losses_line(world, battle);
    BattleLosses losses = battle_losses(world, battle);
    if (!first && next_wording(narration, REMARK_LOSSES, 2))
        add_remark(narration, remark, "The dead pile up %s: %d for %s, %d for %s.", place.text,
                   losses.more, losses.loser, losses.fewer, losses.winner);
    else if (!first)
        add_remark(narration, remark, "After %d turns, the battle %s has cost %s.",
                   narration->turn - battle->began + 1, place.text, cost.text);
    else if (!is_war(world, battle))
        add_remark(narration, remark, "Skirmishes %s have cost %s.", place.text, cost.text);
    else if (losses.more >= 2 * losses.fewer)
        tell_rout(narration, remark, losses, place.text);
    else if (next_wording(narration, REMARK_STRUGGLE, 2))
        add_remark(narration, remark, "A close fight %s has cost %s.", place.text, cost.text);
    else
        add_remark(narration, remark, "%s and %s are locked in battle %s, with %d and %d dead.",
                   losses.winner, losses.loser, place.text, losses.fewer, losses.more);
}

static void tell_battle_end(CommentaryTurn *narration, const Battle *battle)
{
    const World *world = narration->world;
    int32_t untold = total_losses(battle) - battle->told_losses;
    if (!is_war(world, battle) || !civ_of(world, battle->sides[0])->alive ||
        !civ_of(world, battle->sides[1])->alive)
        return;
    Remark remark = remark_at_end(narration, NONE, NONE, NEWS_MAJOR);
    remark.witnesses = battle->witnesses;
    bool held = battle->told_health > 0 && total_losses(battle) >= WORTH_TELLING;
    if (held)
        favour_side(&remark, world, city_of(world, battle->city)->civ, battle->besieger);
    else
        favour_victor(&remark, world, battle);
    if (held)
        add_remark(narration, remark, "%s has held against %s. The siege cost %s.",
                   city_of(world, battle->city)->name, side_name(world, battle->besieger),
                   losses_line(world, battle).text);
    else if (untold >= WORTH_RETELLING)
        add_remark(narration, remark, "The battle %s is over. It cost %s.",
                   place_line(world, battle->hex, NONE).text, losses_line(world, battle).text);
}

void tell_battles(CommentaryTurn *narration)
{
    Commentary *commentary = narration->commentary;
    const World *world = narration->world;
    for (int32_t i = commentary->battles.count - 1; i >= 0; i--)
        if (commentary->battles.items[i].fallen)
            ARRAY_REMOVE(commentary->battles, i);
    for (int32_t i = 0; i < narration->events->count; i++) {
        const Event *event = &narration->events->items[i];
        if (event->kind == EVENT_COMBAT && event->civ != NONE && event->other != NONE &&
            event->at != NONE)
            add_fight_to_battle(narration, i);
    }
    for (int32_t i = 0; i < commentary->battles.count; i++) {
        Battle *battle = &commentary->battles.items[i];
        if (has_fallen(world, battle)) {
            battle->fallen = true;
        } else if (battle->last == narration->turn) {
            if (battle->city == NONE || !tell_siege(narration, battle))
                tell_battle(narration, battle);
        } else if (narration->turn - battle->last >= QUIET_TURNS) {
            tell_battle_end(narration, battle);
            ARRAY_REMOVE(commentary->battles, i--);
        }
    }
}

int32_t siege_began(const Commentary *commentary, CityId city, CivId besieger)
{
    EACH (const Battle, battle, commentary->battles)
        if (battle->city == city && battle->besieger == besieger)
            return battle->besieged;
    return NONE;
}
