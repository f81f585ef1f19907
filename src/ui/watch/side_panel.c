/* The side panel: the standings, the waves and the whole map in small; or why. */
#include "game/military/attack_conditions.h"
#include "ui/map/minimap.h"
#include "ui/map/symbols.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/standings_screen.h"
#include "ui/watch/viewer.h"
#include "ui/watch/why_panel.h"
#include "view/known.h"

enum { ROOM_FOR_BOTH = 34 /* rows */, WAVE_ROWS = 3, COLUMN_WIDTH = 5 };
enum { WIDTH_FOR_CHANCES = 33 };

/* "" where the AI may not be playing: a replay does not say who had a human seat. */
static const char *skill_name(const WatchScreen *viewer, const Civ *civ)
{
    if (viewer->world->setup.bots & civ_bit(id_of_civ(viewer->world, civ)))
        return "Bot";
    if (civ->control == CONTROL_IDLE || (civ->control == CONTROL_HUMAN && !viewer->frame.state))
        return "";
    return civ_skill(viewer->world, civ)->about.name;
}

/* That of the longest skill; or 0 unless it fits beside the longest name, and any letter. */
static int32_t skill_width(const WatchScreen *viewer, int32_t room)
{
    const World *world = viewer->world;
    int32_t name = 0, skill = 0;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        name = most(name, text_columns(civ_of(world, id)->name));
        skill = most(skill, text_columns(skill_name(viewer, civ_of(world, id))));
    }
    return name + (ui_is_colourless(viewer->ui) ? 3 : 1) + skill <= room ? skill : 0;
}

static bool shows_chances(const Pen *pen, const WatchScreen *viewer)
{
    return viewer_viewpoint(viewer).chances && !viewer->world->outcome.over &&
           pen->area.width >= WIDTH_FOR_CHANCES;
}

static void write_rank(Pen *pen, const WatchScreen *viewer, CivId id, int32_t best)
{
    const World *world = viewer->world;
    const Civ *civ = civ_of(world, id);
    Viewpoint viewpoint = viewer_viewpoint(viewer);
    Look look = civ->alive ? civ_look(world, id) : LOOK_FAINT;
    int32_t room =
        pen->area.width - (COUNT_OF(BRIEF_MEASURES) + shows_chances(pen, viewer)) * COLUMN_WIDTH;
    int32_t skill = skill_width(viewer, room);
    int32_t bar = room - skill >= 19 ? room - skill - 13 : 0;
    int32_t name = room - skill - bar - (bar > 0);
    if (ui_is_colourless(viewer->ui))
        pen_column(pen, name, look, "%c %s", realm_letter(world, id), civ->name);
    else
        pen_column(pen, name, look, "%s", civ->name);
    if (skill > 0)
        pen_print(pen, LOOK_FAINT, "%s", skill_name(viewer, civ));
    pen->x = room - bar;
    if (bar > 0)
        pen_bar(pen, look, bar, civ->alive ? most(0, figure_of(&viewpoint, id, MEASURE_SCORE)) : 0,
                best);
    if (civ->alive && shows_chances(pen, viewer))
        pen_column(pen, -COLUMN_WIDTH, LOOK_STRONG, "%d%%",
                   figure_of(&viewpoint, id, MEASURE_CHANCE));
    for (int32_t i = 0; civ->alive && i < COUNT_OF(BRIEF_MEASURES); i++)
        pen_figure(pen, COLUMN_WIDTH, LOOK_PLAIN, figure_of(&viewpoint, id, BRIEF_MEASURES[i]));
    if (!civ->alive)
        pen_column(pen, -COLUMN_WIDTH, LOOK_FAINT, "out");
    pen_newline(pen);
}

void write_standings(Pen *pen, const WatchScreen *viewer, int32_t rows)
{
    Viewpoint viewpoint = viewer_viewpoint(viewer);
    Ranking ranking = rank_realms(&viewpoint);
    int32_t best = 1;
    EACH (const Ranked, realm, ranking)
        best = most(best, figure_of(&viewpoint, realm->id, MEASURE_SCORE));
    pen_print(pen, LOOK_FAINT, "Standings");
    pen_right(pen, LOOK_FAINT, "%sscore city army", shows_chances(pen, viewer) ? "win " : "");
    pen_newline(pen);
    for (int32_t i = 0; i < least(ranking.count, rows); i++)
        write_rank(pen, viewer, ranking.items[i].id, best);
    ARRAY_FREE(ranking);
}

static void write_wave(Pen *pen, const World *world, CivId viewer, CivId id, const Wave *wave)
{
    const Civ *civ = civ_of(world, id);
    const City *city = city_at(world, wave->target);
    Line state = wave->state == WAVE_MARCHING
                     ? line_of("in %d", most(1, wave->arrival - world->turn))
                     : line_of("%s", wave->state == WAVE_FIGHTING    ? "fights"
                                     : wave->state == WAVE_GATHERING ? "forms"
                                                                     : "returns");
    Pen left = *pen;
    left.area.width -= text_columns(state.text) + 1;
    pen_print(&left, civ_look(world, id), "%s %d", civ->name,
              viewer_knows_secrets_of(world, viewer, id)
                  ? wave_groups(world, civ, wave->serial, NULL)
                  : wave->soldiers);
    pen_print(&left, LOOK_FAINT, " > ");
    if (wave->state == WAVE_RETURNING || (!city && wave->victim == NONE))
        pen_print(&left, LOOK_FAINT, "%s", wave->state == WAVE_RETURNING ? "home" : "the wilds");
    else
        pen_print(&left, civ_look(world, wave->victim), "%s",
                  city ? city->name : civ_of(world, wave->victim)->name);
    pen_right(pen, wave->state == WAVE_FIGHTING ? LOOK_BAD : LOOK_FAINT, "%s", state.text);
    pen_newline(pen);
}

/* Always so many rows, so that what is below does not jump about. Fighting waves come first. */
static void write_waves(Pen *pen, const WatchScreen *viewer, int32_t rows)
{
    static const WaveState ORDER[] = {WAVE_FIGHTING, WAVE_MARCHING, WAVE_GATHERING, WAVE_RETURNING};
    const World *world = viewer->world;
    Pen heading = *pen;
    pen_newline(pen);
    int32_t end = pen->y + rows, count = 0;
    for (int32_t i = 0; i < COUNT_OF(ORDER); i++)
        for (CivId id = 0; id < barbarians_of(world); id++)
            EACH (const Wave, wave, civ_of(world, id)->waves)
                if (wave->state == ORDER[i] && count++ < rows)
                    write_wave(pen, world, viewer->fog, id, wave);
    pen_heading(&heading, "Waves%s", count > rows ? line_of(": %d of %d", rows, count).text : "");
    if (count == 0)
        pen_line(pen, LOOK_FAINT, "None at the moment");
    pen->y = end;
}

bool panel_tells_why(const WatchScreen *viewer)
{
    return viewer->panel == PANEL_WHY ||
           (viewer->panel == PANEL_STANDINGS && viewer->camera.area.height >= ROOM_FOR_BOTH);
}

void write_why_at_cursor(Pen *pen, const WatchScreen *viewer)
{
    write_why_panel(pen, &(WhyQuery){viewer->frame, viewer->fog, viewer->cursor,
                                     focused_piece(viewer), viewer->world});
}

static void draw_why(const WatchScreen *viewer, Rect area)
{
    Ui *ui = viewer->ui;
    Pen pen = pen_in(&ui->canvas, area);
    write_why_at_cursor(&pen, viewer);
    if (pen.y <= area.height)
        return;
    Rect last = cut_bottom(&area, 1);
    canvas_fill(&ui->canvas, last, LOOK_PLAIN);
    canvas_hotspot(&ui->canvas, last, ACTION_ACCEPT, NONE);
    pen = pen_in(&ui->canvas, last);
    pen_print(&pen, LOOK_KEY, "%s", action_key(ui_keys(ui), ACTION_ACCEPT).text);
    pen_print(&pen, LOOK_FAINT, " for the rest");
}

void draw_side_panel(const WatchScreen *viewer, Rect area)
{
    if (viewer->panel == PANEL_STANDINGS) {
        bool both = panel_tells_why(viewer);
        Pen pen = pen_in(&viewer->ui->canvas, area);
        write_standings(&pen, viewer, both ? 8 : area.height - WAVE_ROWS - 2);
        write_waves(&pen, viewer, WAVE_ROWS + (area.height > 22));
        cut_top(&area, pen.y);
        minimap_draw(&viewer->ui->canvas, both ? cut_top(&area, area.height / 3) : area,
                     viewer->world, viewer->fog, &viewer->camera);
        if (!both)
            return;
        pen = pen_in(&viewer->ui->canvas, cut_top(&area, 1));
        pen_heading(&pen, "%s", viewer->frame.state ? "Why" : "Here");
    }
    draw_why(viewer, area);
}
