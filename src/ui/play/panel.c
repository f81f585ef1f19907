#include "ui/play/panel.h"

#include "game/attacks.h"
#include "ui/describe.h"
#include "ui/minimap.h"
#include "ui/play/briefing.h"
#include "ui/play/escort.h"
#include "ui/play/orders.h"
#include "ui/play/plans.h"
#include "ui/sight.h"
#include "ui/stamp.h"
#include "ui/widgets.h"

enum { MAX_LISTED = 7 };

static void link_row(const Pen *pen, Action action, int32_t item)
{
    if (pen->canvas)
        canvas_hotspot(pen->canvas, pen_row(pen), action, item);
}

/* A city or the preview of a fight needs the room, and gives the strength that counts. */
static void write_piece(const Play *play, Pen *pen, const Piece *piece)
{
    bool garrison = piece != selected_piece(play) && city_at(play->world, piece->hex);
    if (play->intention.has_fight || garrison)
        describe_in_brief(pen, play->world, play->me, piece);
    else
        describe_piece(pen, play->world, play->me, piece);
}

static void write_selected(const Play *play, Pen *pen)
{
    const Piece *piece = selected_piece(play);
    if (!piece)
        return;
    link_row(pen, ACTION_ORDERS, NONE);
    write_piece(play, pen, piece);
    if (!piece_is_group(piece))
        write_safety(play, pen);
    Stance habit = habit_of(my_match(play), piece);
    if (habit != STANCE_NONE)
        pen_line(pen, LOOK_SCIENCE, "Will %s by itself",
                 habit == STANCE_EXPLORE ? "explore" : "work");
    if (!play->intention.has_fight && can_upgrade(play)) {
        link_row(pen, ACTION_UPGRADE, NONE);
        UnitId unit = upgrade_target(play->world, piece);
        pen_print(pen, LOOK_KEY, "%s", action_key(ui_keys(play->ui), ACTION_UPGRADE).text);
        pen_line(pen, LOOK_GOLD, " %d gold: %s", upgrade_cost(play->world, piece, unit).gold,
                 play->world->rules->units.items[unit].about.name);
    }
}

static void write_wants(const Play *play, Pen *pen, const Piece *piece)
{
    const World *world = play->world;
    const Intent *intent =
        piece->civ == barbarians_of(world)
            ? barbarian_intent(&my_match(play)->barbarians, world, id_of_piece(world, piece))
            : NULL;
    const Wave *wave = piece->wave ? civ_wave(civ_of(world, piece->civ), piece->wave) : NULL;
    pen->indent = 2;
    if (intent)
        pen_wrap(pen, LOOK_WARNING, "Wants to %s", intent_line(world, intent, play->me).text);
    else if (wave && wave->victim == play->me)
        pen_wrap(pen, LOOK_WARNING,
                 wave->state < WAVE_RETURNING ? "In a wave against you" : "Going home");
    pen->indent = 0;
}

static void write_route(const Play *play, Pen *pen)
{
    const Intention *intention = &play->intention;
    int32_t turns = intention_turns(intention);
    if (intention->kind == INTEND_REFUSED)
        pen_wrap(pen, LOOK_WARNING, "%s", intention->refusal);
    else if (intention->kind == INTEND_APPROACH)
        pen_line(pen, LOOK_PATH, "Out of reach this turn");
    else if (intention->kind == INTEND_GO && turns <= 1)
        pen_line(pen, LOOK_PLAIN, "Arrives this turn");
    else if (intention->kind == INTEND_GO)
        pen_line(pen, LOOK_PLAIN, "Arrives in %d turns", turns);
    Hex hex = play->desk->cursor;
    int32_t enemies = intention->kind == INTEND_GO ? play->danger.at[hex] : 0;
    if (enemies > 0 && !shown_city(play->world, play->me, hex))
        pen_line(pen, LOOK_BAD, "In reach of %d %s", enemies, enemies == 1 ? "enemy" : "enemies");
}

static void write_hex(const Play *play, Pen *pen)
{
    const World *world = play->world;
    Hex hex = play->desk->cursor;
    describe_city(pen, world, play->me, hex);
    const Piece *pieces[] = {shown_group(world, play->me, hex),
                             shown_civilian(world, play->me, hex)};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++)
        if (pieces[i] && pieces[i] != selected_piece(play)) {
            write_piece(play, pen, pieces[i]);
            write_wants(play, pen, pieces[i]);
        }
    if (play->intention.has_fight || shown_city(world, play->me, hex))
        describe_cover(pen, world, play->me, hex);
    else
        describe_ground(pen, world, play->me, hex);
}

static bool is_on_selected(const Play *play)
{
    return selected_piece(play) && selected_piece(play)->hex == play->desk->cursor;
}

static void write_here(const Play *play, Pen *pen)
{
    if (!is_on_selected(play))
        return;
    pen_heading(pen, "Here");
    write_hex(play, pen);
}

static void write_cursor(const Play *play, Pen *pen)
{
    if (is_on_selected(play))
        return;
    if (selected_piece(play))
        pen_heading(pen, "%s",
                    is_target(play->world, play->me, play->desk->cursor) ? "Target" : "Cursor");
    write_route(play, pen);
    write_hex(play, pen);
}

static void write_fight(const Play *play, Pen *pen)
{
    if (!play->intention.has_fight)
        return;
    pen_heading(pen, "%s",
                play->intention.kind == INTEND_ATTACK ? "If you attack" : "If you attacked");
    describe_fight(pen, &play->intention.fight);
}

static void write_rival(const Play *play, Pen *pen)
{
    const World *world = play->world;
    Hex hex = play->desk->cursor;
    const Piece *piece = shown_piece(world, play->me, hex);
    const Tile *tile = shown_tile(world, play->me, hex);
    CivId rival = piece && piece->civ != play->me ? piece->civ : tile ? tile->owner : NONE;
    if (!are_enemies(world, play->me, rival) || rival == barbarians_of(world) ||
        !civ_of(world, rival)->alive)
        return;
    pen_heading(pen, "%s", civ_of(world, rival)->name);
    brief_rival(play, pen, rival);
}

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
    link_row(pen, ACTION_ITEM, threat->hex);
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

static void write_threats(const Play *play, Pen *pen)
{
    const ThreatList *threats = &play->threats;
    if (threats->count == 0 && play->world->turn == 1)
        return;
    link_row(pen, ACTION_THREAT, NONE);
    write_heading(pen, "Threats", threats->count);
    if (threats->count == 0)
        pen_line(pen, LOOK_FAINT, "None in sight");
    for (int32_t i = 0; i < least(threats->count, MAX_LISTED); i++)
        write_threat(play, pen, &threats->items[i]);
}

static void write_agenda(const Play *play, Pen *pen)
{
    const Agenda *agenda = &play->agenda;
    int32_t pressing = agenda_pressing(agenda), idle = agenda->count - pressing;
    if (agenda->count == 0)
        return;
    link_row(pen, ACTION_NEXT, NONE);
    write_heading(pen, "Waiting for orders", pressing);
    for (int32_t i = 0; i < least(pressing, MAX_LISTED); i++) {
        link_row(pen, ACTION_NEXT, i);
        pen_line(pen, LOOK_WARNING, "%s", decision_line(play->world, agenda->items[i]).text);
    }
    if (idle > 0) {
        link_row(pen, ACTION_NEXT, pressing);
        pen_line(pen, LOOK_FAINT, "%d group%s standing by", idle, plural(idle));
    }
}

static void write_own_waves(const Play *play, Pen *pen)
{
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    const Attack *plan = planned_attack(civ);
    if (!plan && civ->waves.count == 0)
        return;
    pen_heading(pen, "Your waves");
    pen->indent = 2;
    EACH (const Wave, wave, civ->waves) {
        link_row(pen, ACTION_ITEM, wave->target);
        pen_wrap(pen, LOOK_PLAIN, "%d soldiers, %s", wave_groups(world, civ, wave->serial, NULL),
                 WAVE_STATE_NAMES[wave->state]);
    }
    if (plan) {
        Wait wait = attack_wait(world, civ, plan);
        link_row(pen, ACTION_ITEM, plan->target);
        pen_wrap(pen, LOOK_PLAIN, "Planned: %s", wait_line(world, &wait).text);
    }
    pen->indent = 0;
}

static void write_cities(const Play *play, Pen *pen)
{
    const World *world = play->world;
    const IdList *cities = &my_civ(play)->facts.cities;
    if (cities->count > 0)
        write_heading(pen, "Your cities", cities->count);
    for (int32_t i = 0; i < least(cities->count, MAX_LISTED); i++) {
        const City *city = city_of(world, cities->items[i]);
        link_row(pen, ACTION_ITEM, city->hex);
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

/* When the panel is short, each part first gets its least rows, and then the rest, by rank. */
typedef struct {
    void (*write)(const Play *play, Pen *pen);
    int32_t rank, least;
    bool lists; /* it can be cut short */
} Part;

// clang-format off
static const Part PARTS[] = {
    {write_selected,  1,  3, true},
    {write_here,      7,  2, true},
    {write_cursor,    2,  4, true},
    {write_fight,     0, 12, true},
    {write_rival,     6,  0, false},
    /* The rest do not follow the cursor. */
    {brief_goal,      3,  6, true},
    {write_threats,   4,  3, true},
    {write_own_waves, 8,  0, false},
    {write_agenda,    5,  2, true},
    {write_cities,    9,  0, true},
};
// clang-format on

enum { PART_COUNT = COUNT_OF(PARTS), CURSOR_PARTS = 5 };

/* Each part's rows include the gap below it. */
typedef struct {
    int32_t gap;
    int32_t wanted[PART_COUNT], rows[PART_COUNT];
} Shares;

/* Among the parts from `first` up to `end`. Returns the rows left over. */
static int32_t share_rows(Shares *shares, int32_t first, int32_t end, int32_t room)
{
    for (int32_t step = 0; step < 2 * PART_COUNT; step++)
        for (int32_t i = first; i < end; i++) {
            const Part *part = &PARTS[i];
            int32_t fewest = part->least > 0 ? part->least + shares->gap : 0;
            int32_t due = step < PART_COUNT ? least(shares->wanted[i], fewest) : shares->wanted[i];
            int32_t more = due - shares->rows[i];
            bool can_cut = part->lists && shares->rows[i] + room >= 2 + shares->gap;
            if (part->rank != step % PART_COUNT || (more > room && !can_cut))
                continue;
            shares->rows[i] += least(more, room);
            room -= least(more, room);
        }
    return room;
}

/* Takes room for the world from the foot of a tall panel. */
static void draw_world(const Play *play, Rect *area)
{
    enum { ROWS_FOR_WORDS = 32 };
    int32_t rows = minimap_rows(play->world->grid, area->width);
    if (area->height < ROWS_FOR_WORDS + rows / 2)
        return;
    minimap_draw(&play->ui->canvas, cut_bottom(area, least(rows, area->height - ROWS_FOR_WORDS)),
                 play->world, play->me, &play->desk->camera);
    cut_bottom(area, 1);
}

/* Returns the blank rows to leave after the parts that follow the cursor. In a tall panel those
 * keep to a part of it, so that the rest stay put; only a fight may push them down. */
static int32_t lay_out(const Play *play, Rect area, Shares *shares)
{
    enum { AIRY_ROWS = 22, TALL_ROWS = 30 };
    bool crowded = play->intention.has_fight || (play->world->turn == 1 && !is_on_selected(play));
    *shares = (Shares){.gap = area.height >= AIRY_ROWS || !crowded};
    for (int32_t i = 0; i < PART_COUNT; i++) {
        Pen pen = pen_in(NULL, area);
        PARTS[i].write(play, &pen);
        shares->wanted[i] = pen.y > 0 ? pen.y + shares->gap : 0;
    }
    int32_t room = area.height + shares->gap,
            upper = area.height >= TALL_ROWS ? room / 2 : room * 3 / 5;
    int32_t fight_rows = 0;
    for (int32_t i = 0; i < CURSOR_PARTS && play->intention.has_fight; i++)
        fight_rows += PARTS[i].least > 0 ? shares->wanted[i] : 0;
    if (area.height >= TALL_ROWS && fight_rows <= upper) {
        share_rows(shares, CURSOR_PARTS, PART_COUNT, room - upper);
        return share_rows(shares, 0, CURSOR_PARTS, upper);
    }
    int32_t spare = share_rows(shares, 0, PART_COUNT, room);
    for (int32_t i = 0; i < CURSOR_PARTS; i++)
        upper -= shares->rows[i];
    return least(spare, upper);
}

void draw_panel(const Play *play, Rect area)
{
    draw_world(play, &area);
    Shares shares;
    int32_t blank = lay_out(play, area, &shares);
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (i == CURSOR_PARTS)
            cut_top(&area, blank);
        if (shares.rows[i] == 0)
            continue;
        Pen pen = pen_in(&play->ui->canvas, cut_top(&area, shares.rows[i] - shares.gap));
        PARTS[i].write(play, &pen);
        cut_top(&area, shares.gap);
    }
}
