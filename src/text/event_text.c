/* The words in which events are told. */
#include "text/event_text.h"

#include "game/command.h"
#include "game/military/attack_conditions.h"
#include "text/card_text.h"
#include "text/goal_text.h"
#include "text/place_text.h"
#include "text/trigger_text.h"
#include "text/truce_text.h"
#include "text/victory_text.h"

typedef struct {
    const World *world;
    const Rules *rules;
    const Event *event;
    CivId reader;
} EventWording;

/* An event is placed by the cities of its own day, so that its words stay the same. */
static const City *landmark_of(const EventWording *wording)
{
    const Event *event = wording->event;
    return nearest_known_city(wording->world, event->at, wording->reader, event->turn);
}

static Line event_place_line(const EventWording *wording)
{
    const Event *event = wording->event;
    return place_line_on(wording->world, event->at, wording->reader, event->turn);
}

static const char *civ_name_for_reader(const EventWording *wording, CivId civ)
{
    if (civ == NONE)
        return "no one";
    if (civ == barbarians_of(wording->world))
        return "barbarians";
    return civ == wording->reader ? "you" : civ_of(wording->world, civ)->name;
}

static Line civ_possessive(const EventWording *wording, CivId civ)
{
    if (civ == NONE)
        return line_of("the");
    if (civ == barbarians_of(wording->world))
        return line_of("barbarian");
    return civ == wording->reader ? line_of("your")
                                  : line_of("%s's", civ_name_for_reader(wording, civ));
}

static const char *subject_name(const EventWording *wording, KindId kind)
{
    return rules_header(wording->rules, kind, wording->event->subject)->name;
}

static const char *tribe_name(const Rules *rules, TribeMark mark)
{
    const TribeRule *tribe = tribe_rule(rules, mark);
    return tribe ? tribe->about.name : NULL;
}

/* "the Chain Takers", or "barbarians". */
static Line tribe_line(const EventWording *wording, TribeMark mark)
{
    const char *name = tribe_name(wording->rules, mark);
    return name ? line_of("the %s", name) : line_of("barbarians");
}

/* "Ulf the Red of the Sea Wolves", or else the piece's tribe. */
static Line leader_line(const EventWording *wording, const EventActor *actor)
{
    const char *name = chieftain_name(wording->rules, actor->tag);
    Line tribe = tribe_line(wording, actor->tag.tribe);
    return name ? line_of("%s of %s", name, tribe.text) : tribe;
}

static Line actor_line(const EventWording *wording, const EventActor *actor)
{
    if (actor->city != NONE) {
        const char *name = city_of(wording->world, actor->city)->name;
        return *name ? line_of("%s", name)
                     : line_of("%s city", civ_possessive(wording, actor->civ).text);
    }
    if (chieftain_name(wording->rules, actor->tag))
        return line_of("%s", chieftain_name(wording->rules, actor->tag));
    return line_of("%s %s", civ_possessive(wording, actor->civ).text,
                   wording->rules->units.items[actor->unit].about.name);
}

static Line tell_combat(const EventWording *wording)
{
    const Event *event = wording->event;
    Line actor = actor_line(wording, &event->actor), target = actor_line(wording, &event->target);
    const char *struck = event->amount ? "shot at" : "attacked";
    Line cost = event->actor.lost ? line_of(", losing %d", event->actor.lost) : line_of("%s", "");
    if (event->actor.city == NONE && event->actor.lost >= event->actor.soldiers)
        return line_of("%s died attacking %s.", actor.text, target.text);
    if (event->target.city != NONE && event->target.lost == 0)
        return line_of("%s %s %s, whose walls were already down%s.", actor.text, struck,
                       target.text, cost.text);
    if (event->target.city != NONE)
        return line_of("%s %s %s for %d damage%s.", actor.text, struck, target.text,
                       event->target.lost, cost.text);
    if (event->target.lost >= event->target.soldiers)
        return line_of("%s destroyed %s %s.", actor.text, target.text,
                       event_place_line(wording).text);
    if (event->target.lost == 0)
        return line_of("%s wounded %s%s.", actor.text, target.text, cost.text);
    return line_of("%s %s %s: killed %d%s.", actor.text, struck, target.text, event->target.lost,
                   cost.text);
}

static Line target_line(const EventWording *wording)
{
    const World *world = wording->world;
    const Event *event = wording->event;
    const City *city = landmark_of(wording);
    if (city && city->hex == event->at)
        return line_of("%s", city->name);
    TargetKind kind = event->subject == NONE
                          ? TARGET_HEX
                          : wording->rules->attacks.items[event->subject].target.kind;
    Line place = event_place_line(wording);
    const Tile *tile = tile_at(world, event->at);
    const char *thing =
        kind == TARGET_NEAREST_GROUP ? "soldiers"
        : (kind == TARGET_EXTRACTOR || (kind == TARGET_HEX && tile->resource != NONE)) &&
                tile->improvement != NONE
            ? wording->rules->improvements.items[tile->improvement].about.name
        : tower_at(world, event->at) ? "watchtower"
        : kind == TARGET_HEX         ? "land"
                                     : "city";
    if (kind == TARGET_HEX && (tile->site == SITE_CAMP || tile->site == SITE_RUIN))
        return line_of("the %s %s", tile->site == SITE_CAMP ? "camp" : "ruin", place.text);
    return line_of("%s %s %s", civ_possessive(wording, event->other).text, thing, place.text);
}

Line wave_target_line(const World *world, const Event *event, CivId reader)
{
    return target_line(&(EventWording){world, world->rules, event, reader});
}

static Line tell_wave(const EventWording *wording)
{
    const Event *event = wording->event;
    Line target = target_line(wording), owner = civ_possessive(wording, event->civ);
    const char *wind = hex_bearing(wording->world->grid, event->at, event->from);
    Line from = event->at == event->from ? line_of("%s", "") : line_of(" from the %s", wind);
    /* The target comes last, as it is the longest and the map shows it too. */
    if (event->kind == EVENT_ASSAULT_ANNOUNCED)
        return line_of("%s final assault is %sdue about turn %d: some %d soldier%s%s, against %s.",
                       owner.text, event->revised ? "now " : "", event->arrival, event->amount,
                       plural(event->amount), from.text, target.text);
    if (event->kind == EVENT_ATTACK_LAUNCHED)
        return line_of("%s sent %d soldier%s%s, due about turn %d, against %s.",
                       civ_name_for_reader(wording, event->civ), event->amount,
                       plural(event->amount), from.text, event->arrival, target.text);
    if (event->kind == EVENT_WAVE_ENDED)
        return line_of("%s wave against %s was wiped out.", owner.text, target.text);
    if (event->state == WAVE_RETURNING)
        return line_of("%s wave of %d is going home from %s.", owner.text, event->amount,
                       target.text);
    if (event->state == WAVE_FIGHTING)
        return line_of("%s wave of %d is closing on %s.", owner.text, event->amount, target.text);
    return line_of("%s wave of %d is marching on %s, due about turn %d.", owner.text, event->amount,
                   target.text, event->arrival);
}

static Line tell_game_over(const EventWording *wording)
{
    const Event *event = wording->event;
    if (event->civ == NONE || event->subject == NONE)
        return line_of("The run has ended in defeat.");
    return line_of("%s won %s.", civ_name_for_reader(wording, event->civ),
                   victory_phrase(wording->rules, event->subject).text);
}

static Line tell_of_building(const char *city, const UnitRule *unit)
{
    if (unit->citizens == 0)
        return line_of("%s finished its %s.", city, unit->about.name);
    return line_of("%s finished its %s, which took %d citizen%s.", city, unit->about.name,
                   unit->citizens, plural(unit->citizens));
}

static Line tell_of_city(const EventWording *wording)
{
    const Event *event = wording->event;
    const char *city = city_of(wording->world, event->target.city)->name;
    const char *doer = civ_name_for_reader(wording, event->civ);
    switch (event->kind) {
    case EVENT_CITY_FOUNDED:
        return line_of("%s founded %s.", doer, city);
    case EVENT_CITY_GREW:
        return line_of("%s gained a citizen, and has %d.", city, event->amount);
    case EVENT_CITY_STARVED:
        return line_of("%s is starving, and shrank to size %d.", city, event->amount);
    case EVENT_BUILDING_BUILT:
        if (wording->rules->buildings.items[event->subject].stage_of != NONE &&
            !is_wonder(&wording->rules->buildings.items[event->subject]))
            return line_of("%s finished the %s at %s.", doer, subject_name(wording, KIND_BUILDING),
                           city);
        return line_of("%s finished its %s.", city, subject_name(wording, KIND_BUILDING));
    case EVENT_PIECE_BUILT:
        return tell_of_building(city, &wording->rules->units.items[event->actor.unit]);
    case EVENT_CITY_SACKED:
        return line_of("%s sacked %s and took %d gold%s.", leader_line(wording, &event->actor).text,
                       city, event->amount,
                       event->target.lost
                           ? line_of(" and %s", count_line(event->target.lost, "citizen").text).text
                           : "");
    default:
        return line_of("%s took %s %s %s.", doer, civ_possessive(wording, event->other).text,
                       event->amount ? "capital" : "city", city);
    }
}

/* An event of 1.0 names no victory, and is about a wonder. */
static Line tell_of_claim(const EventWording *wording)
{
    const Event *event = wording->event;
    const Rules *rules = wording->rules;
    VictoryId id = event->subject != NONE ? event->subject : most(0, wonder_victory(rules));
    const VictoryRule *victory = &rules->victories.items[id];
    const char *city = city_of(wording->world, event->target.city)->name,
               *name = victory->about.name;
    Line owner = civ_possessive(wording, event->civ);
    int32_t towers = towers_needed(wording->world, victory->needs[NEED_TOWERS]);
    if (!victory_needs(victory, NEED_WONDER))
        return event->kind == EVENT_CLAIM_LOST
                   ? line_of("%s claim to %s has failed.", owner.text, name)
                   : line_of("%s claim to %s wins if it stands until turn %d.", owner.text, name,
                             event->arrival);
    if (event->kind == EVENT_CLAIM_LOST)
        return line_of("%s %s at %s has fallen.", owner.text, name, city);
    if (event->kind == EVENT_CLAIM_MADE)
        return line_of(
            "%s finished the %s at %s. It wins if it stands%s until turn %d.",
            civ_name_for_reader(wording, event->civ), name, city,
            towers > 0 ? line_of(", with %s,", count_line(towers, "watchtower").text).text : "",
            event->arrival);
    if (event->arrival > wording->world->last_turn && !wording->world->setup.endless)
        return line_of("%s %s is rising at %s, too slowly to win.", owner.text, name, city);
    return line_of("%s %s is rising at %s%s.", owner.text, name, city,
                   event->arrival ? line_of(", and could win about turn %d", event->arrival).text
                                  : "");
}

static Line tell_of_tower(const EventWording *wording)
{
    const Event *event = wording->event;
    bool raiders = event->civ == barbarians_of(wording->world);
    return line_of("%s %s %s watchtower %s%s.", civ_name_for_reader(wording, event->civ),
                   raiders ? "emptied" : "took",
                   event->other == NONE ? "the" : civ_possessive(wording, event->other).text,
                   event_place_line(wording).text,
                   event->amount > 1 ? line_of(", which makes %d", event->amount).text : "");
}

static Line tell_of_work(const EventWording *wording, const char *actor, const char *place)
{
    const Event *event = wording->event;
    const char *thing = event->subject == NONE ? "road" : subject_name(wording, KIND_IMPROVEMENT);
    if (event->kind == EVENT_PILLAGED)
        return line_of("%s burnt %s %s %s.", actor, civ_possessive(wording, event->other).text,
                       thing, place);
    return line_of("%s %s the %s %s.", actor, event->amount == JOB_REPAIR ? "repaired" : "built",
                   thing, place);
}

static Line tell_of_piece(const EventWording *wording)
{
    const Event *event = wording->event;
    Line actor = actor_line(wording, &event->actor);
    Line place = event_place_line(wording);
    const char *doer = civ_name_for_reader(wording, event->civ);
    const char *unit = wording->rules->units.items[event->actor.unit].about.name;
    switch (event->kind) {
    case EVENT_CAPTURED:
        if (event->other == barbarians_of(wording->world))
            return line_of("%s freed a captive %s %s.", actor.text,
                           wording->rules->units.items[event->target.unit].about.name, place.text);
        return line_of("%s captured %s %s.", actor.text, actor_line(wording, &event->target).text,
                       place.text);
    case EVENT_SLAIN:
        return line_of("%s killed %s %s.", actor.text, actor_line(wording, &event->target).text,
                       place.text);
    case EVENT_MERCENARIES_HIRED:
        return line_of("%s hired %d %s mercenaries %s for %d gold.", doer, event->actor.soldiers,
                       unit, place.text, event->amount);
    case EVENT_GEAR_SEIZED:
    case EVENT_GEAR_BURNT:
        return line_of("%s %s %d of %s %s gear.", actor.text,
                       event->kind == EVENT_GEAR_BURNT ? "burnt" : "seized", event->amount,
                       civ_possessive(wording, event->other).text, GEAR_NAMES[event->subject]);
    case EVENT_GEAR_DELIVERED:
        return line_of("%s brought home %d %s gear.", actor.text, event->amount,
                       GEAR_NAMES[event->subject]);
    case EVENT_GREAT_BORN:
        return line_of("%s gained a %s %s.", doer, unit, place.text);
    case EVENT_GIFT_GIVEN:
        if (event->subject == GIFT_RALLY)
            return line_of("%s rallied the soldiers %s.", actor.text, place.text);
        return line_of("%s gave %d %s.", actor.text, event->amount,
                       event->subject == GIFT_GEAR ? "iron gear" : GIFT_NAMES[event->subject]);
    case EVENT_PROMOTED:
        return line_of("%s earned %s.", actor.text, subject_name(wording, KIND_PROMOTION));
    case EVENT_UPGRADED:
        return line_of("%s %s became %s.", civ_possessive(wording, event->civ).text,
                       subject_name(wording, KIND_UNIT), unit);
    case EVENT_MERGED:
        return line_of("%s joined another group %s.", actor.text, place.text);
    case EVENT_DISBANDED:
        return line_of("%s %s.", actor.text, event->amount ? "deserted, unpaid" : "disbanded");
    case EVENT_RUIN_EXPLORED:
        if (event->amount)
            return line_of("%s found %d gold in ruins %s.", actor.text, event->amount, place.text);
        return line_of("%s found a relic in ruins %s.", actor.text, place.text);
    case EVENT_CAMP_CLEARED:
        return line_of("%s cleared a camp%s %s and took %d gold.", actor.text,
                       event->subject == NONE
                           ? ""
                           : line_of(" of the %s", subject_name(wording, KIND_TRIBE)).text,
                       place.text, event->amount);
    default:
        return tell_of_work(wording, actor.text, place.text);
    }
}

static Line tell_of_tribe(const EventWording *wording)
{
    const Event *event = wording->event;
    const char *doer = civ_name_for_reader(wording, event->civ);
    Line leader = leader_line(wording, &event->actor);
    switch (event->kind) {
    case EVENT_STRONGHOLD_RAISED:
        return line_of("%s has raised a stronghold %s.", leader.text,
                       event_place_line(wording).text);
    case EVENT_WARBAND_MARCHES:
        return line_of("%s gathers a warband of %d in the %s, and marches against %s on turn %d.",
                       leader.text, event->amount,
                       hex_bearing(wording->world->grid, event->at, event->from),
                       actor_line(wording, &event->target).text, event->arrival);
    case EVENT_WARBAND_TURNED:
        return line_of("%s has turned away from %s.", leader.text,
                       actor_line(wording, &event->target).text);
    case EVENT_CHIEFTAIN_SLAIN:
        return line_of("%s slew %s, and won %s.", actor_line(wording, &event->actor).text,
                       leader_line(wording, &event->target).text,
                       event->amount ? line_of("%d gold", event->amount).text : "a relic");
    case EVENT_RAIDERS_LANDED:
        return line_of("%s landed %s %s.", leader.text,
                       count_line(event->target.soldiers, "raider").text,
                       event_place_line(wording).text);
    case EVENT_RANSOM_PAID:
        return line_of("%s ransomed a %s from the %s for %d gold.", doer,
                       wording->rules->units.items[event->actor.unit].about.name,
                       subject_name(wording, KIND_TRIBE), event->amount);
    default:
        return line_of("%s paid the %s to trouble %s until turn %d.", doer,
                       subject_name(wording, KIND_TRIBE),
                       civ_name_for_reader(wording, event->other), event->arrival);
    }
}

static Line tell_tech(const EventWording *wording)
{
    const Event *event = wording->event;
    const TextList *eras = &wording->rules->game.eras;
    const char *doer = civ_name_for_reader(wording, event->civ),
               *tech = subject_name(wording, KIND_TECH);
    const Effects *gains = &wording->rules->game.era_effects;
    if (event->amount <= 1 || event->amount > eras->count)
        return line_of("%s learned %s.", doer, tech);
    Line entry =
        line_of("%s learned %s and entered the %s", doer, tech, eras->items[event->amount - 1]);
    if (gains->count == 0 || rules_have_map(wording->rules))
        return line_of("%s.", entry.text);
    return line_of("%s: %s.", entry.text, effects_line(wording->rules, gains).text);
}

static Line tell_raid_cost(const EventWording *wording)
{
    const Event *event = wording->event;
    return line_of("%s raid of turn %d cost %s %s %s soldier%s.",
                   civ_possessive(wording, event->civ).text, event->arrival,
                   civ_name_for_reader(wording, event->other),
                   event->amount ? line_of("%d", event->amount).text : "no",
                   GEAR_NAMES[event->subject], plural(event->amount));
}

static Line event_sentence(const EventWording *wording)
{
    const Event *event = wording->event;
    switch (event->kind) {
    case EVENT_COMBAT:
        return tell_combat(wording);
    case EVENT_DEPOSIT_EXHAUSTED:
        return line_of("%s %s %s has run out.", civ_possessive(wording, event->civ).text,
                       subject_name(wording, KIND_RESOURCE), event_place_line(wording).text);
    case EVENT_RAID_COUNTED:
        return tell_raid_cost(wording);
    case EVENT_TECH_LEARNED:
        return tell_tech(wording);
    case EVENT_RELIC_CHOSEN:
        return line_of("%s took up a relic: %s.", civ_name_for_reader(wording, event->civ),
                       subject_name(wording, KIND_RELIC));
    case EVENT_TRUCE_OFFERED:
    case EVENT_TRUCE_REFUSED:
    case EVENT_TRUCE_MADE:
    case EVENT_TRUCE_BROKEN:
    case EVENT_TRUCE_ENDED:
        return truce_event_line(wording->world, event, wording->reader);
    case EVENT_ASSAULT_CALLED_OFF:
        return line_of("%s final assault is called off.", civ_possessive(wording, event->civ).text);
    case EVENT_ASSAULT_ANNOUNCED:
    case EVENT_ATTACK_LAUNCHED:
    case EVENT_WAVE_CHANGED:
    case EVENT_WAVE_ENDED:
        return tell_wave(wording);
    case EVENT_CAMP_SPAWNED:
        return line_of("%s pitched a camp %s.", tribe_line(wording, mark_of(event->subject)).text,
                       event_place_line(wording).text);
    case EVENT_STRONGHOLD_RAISED:
    case EVENT_WARBAND_MARCHES:
    case EVENT_WARBAND_TURNED:
    case EVENT_CHIEFTAIN_SLAIN:
    case EVENT_RAIDERS_LANDED:
    case EVENT_RANSOM_PAID:
    case EVENT_TRIBE_HIRED:
        return tell_of_tribe(wording);
    case EVENT_MESSAGE:
    case EVENT_TRIGGER_FIRED:
    case EVENT_TRIGGER_STOPPED:
        return trigger_event_line(wording->world, event, wording->reader);
    case EVENT_DILEMMA_RAISED:
    case EVENT_AMBITION_TAKEN:
    case EVENT_AMBITION_MET:
    case EVENT_AMBITION_FAILED:
        return card_event_line(wording->world, event, wording->reader);
    case EVENT_GOAL_CHANGED:
        return goal_event_line(wording->world, event);
    case EVENT_CIV_ELIMINATED:
        if (civ_of(wording->world, event->other)->capital == NONE &&
            event->other != wording->reader && rules_have_map(wording->rules))
            return line_of("The last of %s soldiers here has fallen.",
                           civ_possessive(wording, event->other).text);
        if (event->civ == NONE)
            return line_of("%s realm is no more.", civ_possessive(wording, event->other).text);
        return line_of("%s realm fell to %s.", civ_possessive(wording, event->other).text,
                       civ_name_for_reader(wording, event->civ));
    case EVENT_GAME_OVER:
        return tell_game_over(wording);
    case EVENT_CITY_FOUNDED:
    case EVENT_CITY_GREW:
    case EVENT_CITY_STARVED:
    case EVENT_BUILDING_BUILT:
    case EVENT_CITY_SACKED:
    case EVENT_CITY_TAKEN:
    case EVENT_PIECE_BUILT:
        return tell_of_city(wording);
    case EVENT_WONDER_BEGUN:
    case EVENT_CLAIM_MADE:
    case EVENT_CLAIM_LOST:
        return tell_of_claim(wording);
    case EVENT_TOWER_TAKEN:
        return tell_of_tower(wording);
    default:
        return tell_of_piece(wording);
    }
}

Line event_line(const World *world, const Event *event, CivId reader)
{
    if (!event_can_be_news(event->kind))
        return line_of("%s", "");
    Line line = event_sentence(&(EventWording){world, world->rules, event, reader});
    return event_trigger(world->rules, event) ? line : capitalized(line.text);
}
