#include "game/attacks.h"
#include "ui/describe.h"
#include "ui/play/panel_parts.h"
#include "ui/play/plans.h"
#include "ui/stamp.h"

enum { MAX_LISTED = 7 };

static void write_announced(const Play *play, Pen *pen, const Threat *threat)
{
    const World *world = play->world;
    const char *name = civ_of(world, threat->civ)->name;
    if (threat->kind == THREAT_BEACON) {
        pen_line(pen, LOOK_BAD, "! %s's Beacon", name);
        pen_line(pen, LOOK_BAD, "  wins in %d turn%s", threat->away + 1, plural(threat->away + 1));
        return;
    }
    pen_line(pen, LOOK_BAD, "! %s: %d %s", name, threat->soldiers,
             threat->kind == THREAT_WAVE ? "soldiers" : "mustering");
    pen->x = pen->indent = 2;
    if (threat->hex != NONE)
        pen_flow(pen, LOOK_BAD, line_of("%s ", place_line(world, threat->hex, play->me).text).text);
    pen_flow(pen, LOOK_BAD, threat->away > 0 ? line_of("in ~%d", threat->away).text : "now");
    if (threat->hex != NONE && threat->origin != NONE && threat->origin != threat->hex &&
        threat->away > 0)
        pen_flow(pen, LOOK_BAD,
                 line_of(", from %s", wind_line(world, threat->hex, threat->origin).text).text);
    pen_newline(pen);
    pen->indent = 0;
    if (threat->unopposed)
        pen_line(pen, LOOK_WARNING, "  no soldiers are there");
}

static void write_threat(const Play *play, Pen *pen, const Threat *threat)
{
    const World *world = play->world;
    pen_link(pen, ACTION_ITEM, threat->hex);
    if (threat->kind < THREAT_GROUP) {
        write_announced(play, pen, threat);
        return;
    }
    if (threat->kind == THREAT_CAMP) {
        pen_print(pen, LOOK_CAMP, "Camp");
    } else {
        Actor group = actor_of_piece(group_at(world, threat->hex));
        pen_stamp(pen, piece_stamp(world, play->me, &group, 3));
    }
    if (threat->home != NONE) {
        const City *city = city_at(world, threat->home);
        Line bearing = bearing_line(world, threat->home, threat->hex);
        Line place = line_of("%s of %s", bearing.text, city ? city->name : "you");
        bool fits = text_columns(place.text) < pen->area.width - pen->x;
        pen_print(pen, threat->away <= NEAR_THREAT ? LOOK_WARNING : LOOK_PLAIN, " %s",
                  fits ? place.text : bearing.text);
    }
    pen_newline(pen);
}

/* A list may be cut short, so its heading gives its length. */
static void write_heading(Pen *pen, const char *title, int32_t count)
{
    pen_heading(pen, "%s%s", title, count > 1 ? line_of(": %d", count).text : "");
}

void write_threats(const Play *play, Pen *pen)
{
    const ThreatList *threats = &play->threats;
    if (threats->count == 0 && play->world->turn == 1)
        return;
    pen_link(pen, ACTION_THREAT, NONE);
    write_heading(pen, "Threats", threats->count);
    if (threats->count == 0)
        pen_line(pen, LOOK_FAINT, "None in sight");
    for (int32_t i = 0; i < least(threats->count, MAX_LISTED); i++)
        write_threat(play, pen, &threats->items[i]);
}

void write_agenda(const Play *play, Pen *pen)
{
    const Agenda *agenda = &play->agenda;
    int32_t pressing = agenda_pressing(agenda), idle = agenda->count - pressing;
    if (agenda->count == 0)
        return;
    pen_link(pen, ACTION_NEXT, NONE);
    write_heading(pen, "Waiting for orders", pressing);
    for (int32_t i = 0; i < least(pressing, MAX_LISTED); i++) {
        pen_link(pen, ACTION_NEXT, i);
        pen_line(pen, LOOK_WARNING, "%s", decision_line(play->world, agenda->items[i]).text);
    }
    if (idle > 0) {
        pen_link(pen, ACTION_NEXT, pressing);
        pen_line(pen, LOOK_FAINT, "%d group%s standing by", idle, plural(idle));
    }
}

void write_own_waves(const Play *play, Pen *pen)
{
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    const Attack *plan = planned_attack(civ);
    if (!plan && civ->waves.count == 0)
        return;
    pen_heading(pen, "Your waves");
    pen->indent = 2;
    EACH (const Wave, wave, civ->waves) {
        pen_link(pen, ACTION_ITEM, wave->target);
        pen_wrap(pen, LOOK_PLAIN, "%d soldiers, %s", wave_groups(world, civ, wave->serial, NULL),
                 WAVE_STATE_NAMES[wave->state]);
    }
    if (plan) {
        Wait wait = attack_wait(world, civ, plan);
        pen_link(pen, ACTION_ITEM, plan->target);
        pen_wrap(pen, LOOK_PLAIN, "Planned: %s", wait_line(world, &wait).text);
    }
    pen->indent = 0;
}

void write_cities(const Play *play, Pen *pen)
{
    const World *world = play->world;
    const IdList *cities = &my_civ(play)->facts.cities;
    if (cities->count > 0)
        write_heading(pen, "Your cities", cities->count);
    for (int32_t i = 0; i < least(cities->count, MAX_LISTED); i++) {
        const City *city = city_of(world, cities->items[i]);
        pen_link(pen, ACTION_ITEM, city->hex);
        pen_stamp(pen, city_stamp(world, play->me, tile_at(world, city->hex)));
        pen_column(pen, pen->area.width / 2 - pen->x,
                   city->health < city_full_health(world, city) ? LOOK_BAD : LOOK_PLAIN, " %s",
                   city->name);
        int32_t turns =
            city->queue.count > 0 ? build_turns(world, city, city->queue.items[0]) : NONE;
        Line due = turns == NONE ? line_of("%s", "") : line_of(" in %d", turns);
        Line build =
            line_of(" %s", city->queue.count > 0 ? build_name(world->rules, city->queue.items[0])
                                                 : "nothing");
        pen_column(
            pen, least(text_columns(build.text), pen->area.width - pen->x - text_columns(due.text)),
            LOOK_FAINT, "%s", build.text);
        pen_line(pen, LOOK_FAINT, "%s", due.text);
    }
}
