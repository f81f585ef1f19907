#include "game/military/attack_conditions.h"
#include "text/place_text.h"
#include "text/status_text.h"
#include "ui/map/hex_description.h"
#include "ui/map/symbols.h"
#include "ui/play/army_orders.h"
#include "ui/play/rival_win_warnings.h"
#include "ui/play/select_and_move.h"
#include "ui/play/side_panel_parts.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { MAX_LISTED = 7 };

/* The first of them that fits the rest of the line, or else the last. */
static void write_fitting(Pen *pen, Look look, const Line *lines, int32_t count)
{
    int32_t i = 0;
    while (i < count - 1 && text_columns(lines[i].text) > pen->area.width - pen->x)
        i++;
    pen_line(pen, look, "%s", lines[i].text);
}
#define WRITE_FITTING(pen, look, ...)                                                              \
    write_fitting(pen, look, (const Line[]){__VA_ARGS__}, COUNT_OF(((const Line[]){__VA_ARGS__})))

/* Losses under the fog are not known, so what is left of a wave is a guess. */
static void write_wave_size(const PlayScreen *play, Pen *pen, const Threat *threat)
{
    const char *name = civ_of(play->world, threat->civ)->name;
    if (threat->kind == THREAT_WARBAND)
        WRITE_FITTING(pen, LOOK_BAD, line_of("! %s leads %d", threat->leader, threat->soldiers),
                      line_of("! %s: %d", threat->leader, threat->soldiers),
                      line_of("! A warband of %d", threat->soldiers));
    else if (threat->kind == THREAT_ASSAULT)
        pen_line(pen, LOOK_BAD, "! %s: %d mustering", name, threat->soldiers);
    else if (threat->in_sight >= threat->left && threat->in_sight > 0)
        WRITE_FITTING(pen, LOOK_BAD, line_of("! %s: all %d sighted", name, threat->in_sight),
                      line_of("! %s: %d seen", name, threat->in_sight));
    else if (threat->in_sight > 0)
        WRITE_FITTING(pen, LOOK_BAD,
                      line_of("! %s: %d of ~%d sighted", name, threat->in_sight, threat->left),
                      line_of("! %s: %d of ~%d seen", name, threat->in_sight, threat->left),
                      line_of("! %s: %d seen", name, threat->in_sight));
    else if (threat->arrived || threat->left < threat->soldiers)
        WRITE_FITTING(pen, LOOK_BAD, line_of("! %s: ~%d left, unseen", name, threat->left),
                      line_of("! %s: ~%d left", name, threat->left));
    else
        WRITE_FITTING(pen, LOOK_BAD, line_of("! %s sent %d soldiers", name, threat->soldiers),
                      line_of("! %s sent %d", name, threat->soldiers));
}

/* What the wave is bound for, when, and from where. */
static void write_wave_course(const PlayScreen *play, Pen *pen, const Threat *threat)
{
    const World *world = play->world;
    Line when = threat->arrived    ? line_of("now")
                : threat->stalled  ? line_of("(held up)")
                : threat->away > 0 ? line_of("~turn %d", world->turn + threat->away)
                                   : line_of("any turn");
    if (threat->hex == NONE) {
        pen_line(pen, LOOK_BAD, "  %s", when.text);
        return;
    }
    const City *passed = threat->kind == THREAT_WAVE && threat->passing != NONE
                             ? city_at(world, threat->passing)
                             : NULL;
    if (passed) {
        Line next = place_of(world, threat->hex, play->me).landmark;
        Line now = line_of("  at %s now", passed->name);
        bool goes_on = strcmp(passed->name, next.text) != 0;
        WRITE_FITTING(pen, LOOK_BAD, goes_on ? line_of("%s; then %s", now.text, next.text) : now,
                      now);
        return;
    }
    const Piece *quarry =
        threat->hunts && !city_at(world, threat->hex) ? own_piece_at(play, threat->hex) : NULL;
    Place place = quarry
                      ? (Place){line_of("at"),
                                line_of("your %s", unit_of(world, quarry)->about.name), .at = true}
                      : place_of(world, threat->hex, play->me);
    Line aim = line_of("%s %s", place.at && threat->arrived ? "attacking" : place.relation.text,
                       place.landmark.text);
    Line bare = place.at && !quarry && !threat->arrived ? place.landmark : aim;
    Line near =
        quarry ? line_of("at your group")
               : line_of("%s %s", place.near ? "near" : place.relation.text, place.landmark.text);
    bool on_its_way = !threat->arrived && threat->origin != NONE && threat->origin != threat->hex;
    Line from = on_its_way
                    ? line_of(", from %s", compass_line(world, threat->hex, threat->origin).text)
                    : line_of("%s", "");
    WRITE_FITTING(pen, LOOK_BAD, line_of("  %s %s%s", aim.text, when.text, from.text),
                  line_of("  %s %s%s", bare.text, when.text, from.text),
                  line_of("  %s %s", aim.text, when.text),
                  line_of("  %s %s", near.text, when.text));
}

static void write_announced(const PlayScreen *play, Pen *pen, const Threat *threat)
{
    const World *world = play->world;
    if (threat->kind == THREAT_SIEGE) {
        const char *city = city_at(world, threat->hex)->name, *s = plural(threat->soldiers);
        WRITE_FITTING(pen, LOOK_ALARM,
                      line_of("! %d enemy soldier%s near %s", threat->soldiers, s, city),
                      line_of("! %d soldier%s near %s", threat->soldiers, s, city),
                      line_of("! %d near %s", threat->soldiers, city));
        if (id_list_has(&play->falling, threat->hex))
            pen_line(pen, LOOK_ALARM, "  it may fall next turn");
        else if (threat->breached)
            pen_line(pen, LOOK_ALARM, "  its health is %d of %d",
                     city_at(world, threat->hex)->health,
                     city_full_health(world, city_at(world, threat->hex)));
    } else {
        write_wave_size(play, pen, threat);
        write_wave_course(play, pen, threat);
    }
    if (threat->unopposed)
        pen_line(pen, LOOK_WARNING, "  you have no guard there");
}

/* "Sp9 Karth, 3 NE of Alder" */
static void write_seen(const PlayScreen *play, Pen *pen, const Threat *threat)
{
    const World *world = play->world;
    if (threat->kind == THREAT_CAMP) {
        pen_print(pen, LOOK_CAMP, "%s",
                  tile_at(world, threat->hex)->stronghold ? "Stronghold" : "Camp");
    } else {
        EventActor group = actor_of_piece(group_at(world, threat->hex));
        pen_piece(pen, world, play->me, &group, true);
    }
    if (threat->home == NONE || threat->away == 0) {
        pen_newline(pen);
        return;
    }
    const City *city = city_at(world, threat->home);
    const char *home = city ? city->name : "you";
    Line bearing = bearing_line(world, threat->home, threat->hex);
    Line place = line_of(" %s of %s", bearing.text, home);
    Line owned = line_of(" %s, %d %s of %s", civ_of(world, threat->civ)->name, threat->away,
                         compass_line(world, threat->home, threat->hex).text, home);
    WRITE_FITTING(pen, threat->away <= NEAR_THREAT ? LOOK_WARNING : LOOK_PLAIN,
                  threat->civ == barbarians_of(world) ? place : owned, place,
                  line_of(" %s", bearing.text));
}

/* False, and nothing is written, if only a part of it would show. */
static bool write_threat(const PlayScreen *play, Pen *pen, const Threat *threat)
{
    bool two_lines = threat->kind != THREAT_SIEGE && threat->kind < THREAT_GROUP;
    if (two_lines && pen->y > 1 && pen_rows_left(pen) < 2)
        return false;
    pen_link(pen, ACTION_ITEM, threat->hex);
    (threat->kind < THREAT_GROUP ? write_announced : write_seen)(play, pen, threat);
    return true;
}

/* A list may be cut short, so its heading gives its length. */
static void write_heading(Pen *pen, const char *title, int32_t count)
{
    pen_heading(pen, "%s%s", title, count > 1 ? line_of(": %d", count).text : "");
}

/* A claim is among the rivals' wins. A siege goes without saying if a wave at that city accounts
 * for it. */
static bool is_listed(const PlayScreen *play, const Threat *threat)
{
    bool dire = threat->breached || id_list_has(&play->falling, threat->hex);
    EACH (const Threat, wave, play->threats)
        if (threat->kind == THREAT_SIEGE && !dire && wave->hex == threat->hex &&
            wave->in_sight >= threat->soldiers)
            return false;
    return threat->kind != THREAT_CLAIM;
}

void write_threats(const PlayScreen *play, Pen *pen)
{
    const ThreatList *threats = &play->threats;
    if (play->world->outcome.over ||
        (threats->count + play->rival_wins.count == 0 && play->world->turn == 1))
        return;
    int32_t listed = 0;
    pen_link(pen, ACTION_THREAT, NONE);
    pen_heading(pen, "Threats%s", threats->count > 1 ? ", worst first" : "");
    write_rival_wins_in_brief(play, pen);
    if (play->rival_wins.count + threats->count == 0)
        pen_line(pen, LOOK_FAINT, "None in sight");
    EACH (const Threat, threat, *threats)
        if (is_listed(play, threat) && (listed++ == MAX_LISTED || !write_threat(play, pen, threat)))
            break;
}

void write_agenda(const PlayScreen *play, Pen *pen)
{
    const DecisionList *agenda = &play->agenda;
    int32_t pressing = count_urgent_decisions(agenda), idle = agenda->count - pressing;
    int32_t gold = my_civ(play)->gold;
    bool hoards = gold > play->world->rules->autobuild.hoard;
    if (agenda->count == 0 && !hoards)
        return;
    pen_link(pen, ACTION_NEXT, NONE);
    const char *calm =
        first_threat(&play->threats, THREAT_SIEGE) ? "In reserve" : "Nothing is pressing";
    write_heading(pen, pressing > 0 ? "Waiting for orders" : calm, pressing);
    pen->indent = 2;
    for (int32_t i = 0; i < least(pressing, MAX_LISTED); i++) {
        pen_link(pen, ACTION_NEXT, i);
        pen_wrap(pen, LOOK_WARNING, "%s", decision_line(play->world, agenda->items[i]).text);
    }
    pen->indent = 0;
    if (hoards) {
        pen_link(pen, ACTION_DEALS, NONE);
        pen_line(pen, LOOK_GOLD, "%d gold to spend: %s", gold, ui_key(play->ui, ACTION_DEALS).text);
    }
    if (idle > 0) {
        pen_link(pen, ACTION_NEXT, pressing);
        pen_line(pen, LOOK_FAINT, "%d group%s %s", idle, plural(idle),
                 planned_attack(my_civ(play)) ? "for the wave" : "standing by");
    }
}

void write_own_waves(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    const Attack *plan = planned_attack(civ);
    if (!plan && civ->waves.count == 0)
        return;
    int32_t count = civ->waves.count + (plan != NULL);
    pen_heading(pen, "Your waves%s", count > 1 ? line_of(": %d", count).text : "");
    pen->indent = 2;
    EACH (const Wave, wave, civ->waves) {
        int32_t soldiers = wave_groups(world, civ, wave->serial, NULL);
        Line reason = person_wave_reason(play->person, wave);
        bool is_due = wave->state < WAVE_FIGHTING && !*reason.text;
        pen_link(pen, ACTION_ITEM, wave->target);
        if (soldiers == 0)
            pen_wrap(pen, LOOK_BAD, "One is wiped out");
        else
            pen_wrap(pen, LOOK_PLAIN, "%s, %s", count_line(soldiers, "soldier").text,
                     is_due ? line_of("due ~turn %d", wave->arrival).text
                            : WAVE_STATE_NAMES[wave->state]);
        if (soldiers > 0 && *reason.text)
            pen_wrap(pen, LOOK_WARNING, "%s", reason.text);
    }
    if (plan) {
        AttackWait wait = attack_wait(world, civ, plan);
        pen_link(pen, ACTION_ITEM, plan->target);
        pen_wrap(pen, LOOK_PLAIN, "Planned: %s", wait_line(world, &wait).text);
    }
    pen->indent = 0;
}

static void write_city(const PlayScreen *play, Pen *pen, const City *city, int32_t name_columns)
{
    const World *world = play->world;
    pen_link(pen, ACTION_ITEM, city->hex);
    pen_symbol(pen, city_symbol(world, play->me, tile_at(world, city->hex)));
    pen_column(pen, name_columns + 1,
               city->health < city_full_health(world, city) ? LOOK_BAD : LOOK_PLAIN, " %s",
               city->name);
    const Build *build = city->queue.count > 0 ? city->queue.items : NULL;
    const char *name = build ? build_name(world->rules, *build) : "nothing";
    int32_t turns = build ? build_turns(world, city, *build) : NONE;
    Line due = turns == NONE                      ? (Line){""}
               : recruits_halt_build(world, city) ? line_of(" halted")
                                                  : line_of(" in %d", turns);
    WRITE_FITTING(pen, LOOK_FAINT, line_of(" %s%s", name, due.text), line_of(" %s", name), due);
}

void write_cities(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    const IdList *cities = &my_civ(play)->facts.cities;
    int32_t listed = least(cities->count, MAX_LISTED);
    if (pen->canvas)
        listed = least(listed, pen_rows_left(pen) - 1);
    if (cities->count > 0)
        write_heading(pen, "Your cities", cities->count);
    int32_t widest = 0;
    for (int32_t i = 0; i < listed; i++)
        widest = most(widest, text_columns(city_of(world, cities->items[i])->name));
    for (int32_t i = 0; i < listed; i++)
        write_city(play, pen, city_of(world, cities->items[i]), least(widest, pen->area.width / 2));
}
