#include "ui/map/hex_description.h"
#include "ui/play/briefing.h"
#include "ui/play/escort_prompts.h"
#include "ui/play/piece_orders.h"
#include "ui/play/side_panel_parts.h"
#include "ui/play/supply_panel.h"
#include "view/known.h"

/* A city or the preview of a fight needs the room, and gives the strength that counts. */
static void write_piece(const PlayScreen *play, Pen *pen, const Piece *piece)
{
    bool garrison = piece != selected_piece(play) && city_at(play->world, piece->hex);
    /* A friend on the way of the selected piece is told of in full once it is selected itself. */
    const Piece *selected = selected_piece(play);
    bool in_passing = selected && piece->civ == play->me && piece->hex != selected->hex;
    if (play->preview.has_fight || garrison || in_passing)
        describe_in_brief(pen, play->world, play->me, piece);
    else
        describe_piece(pen, play->world, play->me, piece);
}

void write_selected(const PlayScreen *play, Pen *pen)
{
    const Piece *piece = selected_piece(play);
    if (!piece)
        return;
    pen_link(pen, ACTION_ORDERS, NONE);
    write_piece(play, pen, piece);
    if (!piece_is_group(piece))
        write_safety(play, pen);
    Stance habit = person_default_stance(play->person, piece);
    if (habit != STANCE_NONE)
        pen_line(pen, LOOK_SCIENCE, "Will %s by itself",
                 habit == STANCE_EXPLORE ? "explore" : "work");
    else if (piece->stance == STANCE_GO && piece->moves > 0 && !play->preview.has_fight)
        pen_line(pen, LOOK_SCIENCE, "Walks on as the turn ends");
    if (!play->preview.has_fight && can_upgrade(play)) {
        pen_link(pen, ACTION_UPGRADE, NONE);
        UnitId unit = upgrade_target(play->world, piece);
        pen_print(pen, LOOK_KEY, "%s", action_key(ui_keys(play->ui), ACTION_UPGRADE).text);
        pen_wrap(pen, LOOK_GOLD, " upgrade: %s, %dg",
                 play->world->rules->units.items[unit].about.name,
                 upgrade_cost(play->world, piece, unit).gold);
    }
}

static void write_wants(const PlayScreen *play, Pen *pen, const Piece *piece)
{
    const World *world = play->world;
    Line goal = person_barbarian_goal(play->person, piece);
    const Wave *wave = piece->wave ? civ_wave(civ_of(world, piece->civ), piece->wave) : NULL;
    pen->indent = 2;
    if (*goal.text)
        pen_wrap(pen, LOOK_WARNING, "Wants to %s", goal.text);
    else if (wave && wave->victim == play->me)
        pen_wrap(pen, LOOK_WARNING,
                 wave->state < WAVE_RETURNING ? "In a wave against you" : "Going home");
    pen->indent = 0;
}

static void write_route(const PlayScreen *play, Pen *pen)
{
    const MovePreview *preview = &play->preview;
    int32_t turns = move_preview_turns(preview);
    if (preview->kind == PREVIEW_REFUSED)
        pen_wrap(pen, LOOK_WARNING, "%s", preview->refusal);
    else if (preview->kind == PREVIEW_APPROACH)
        pen_line(pen, LOOK_PATH, "Out of reach this turn");
    else if (preview->kind == PREVIEW_GO && turns <= 1)
        pen_line(pen, LOOK_PLAIN, "Arrives this turn");
    else if (preview->kind == PREVIEW_GO)
        pen_line(pen, LOOK_PLAIN, "Arrives in %d turns", turns);
    const Piece *piece = selected_piece(play);
    const City *home =
        preview->path.count > 0 && piece_is_group(piece) ? city_at(play->world, piece->hex) : NULL;
    if (home)
        pen_line(pen, LOOK_WARNING, "Leaves %s unguarded", home->name);
    else if (preview->kind == PREVIEW_ATTACK && preview->path.count > 0 && piece->dug_in > 0)
        pen_line(pen, LOOK_WARNING, "Leaves its fortified hex");
    bool walks =
        preview->kind != PREVIEW_APPROACH && preview->path.count > 0 && piece_is_group(piece);
    Hex hex = walks ? preview->path.items[preview->path.count - 1] : NONE;
    int32_t enemies = walks ? play->danger.strike.at[hex] : 0;
    /* One that the attack destroys is no danger after it. */
    const Fight *fight = &preview->fight;
    if (preview->kind == PREVIEW_ATTACK && (fight->city_falls || destroys_defender(fight)))
        enemies--;
    if (enemies > 0 && !city_at(play->world, hex))
        pen_wrap(pen, LOOK_BAD, "Ends in reach of %d %s", enemies,
                 enemies == 1 ? "enemy" : "enemies");
}

static void write_hex(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    Hex hex = play->seat->cursor;
    describe_city(pen, world, play->me, hex);
    const Piece *pieces[] = {group_at(world, hex), civilian_at(world, hex)};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++)
        if (pieces[i] && pieces[i] != selected_piece(play)) {
            write_piece(play, pen, pieces[i]);
            write_wants(play, pen, pieces[i]);
        }
    CivSet senders = 0;
    EACH (const Threat, threat, play->threats)
        senders |= threat->kind == THREAT_WAVE && threat->hex == hex ? civ_bit(threat->civ) : 0;
    for (; senders; senders &= senders - 1)
        pen_line(pen, LOOK_BAD, "Target of %s's wave", civ_of(world, __builtin_ctz(senders))->name);
    write_raid_preview(play, pen, hex);
    if (play->preview.has_fight || city_at(world, hex))
        describe_cover(pen, world, play->me, hex);
    else
        describe_ground(pen, world, play->me, hex);
}

static bool is_on_selected(const PlayScreen *play)
{
    return selected_piece(play) && selected_piece(play)->hex == play->seat->cursor;
}

void write_here(const PlayScreen *play, Pen *pen)
{
    if (!is_on_selected(play))
        return;
    pen_heading(pen, "Here");
    write_hex(play, pen);
}

void write_cursor(const PlayScreen *play, Pen *pen)
{
    if (is_on_selected(play))
        return;
    if (selected_piece(play))
        pen_heading(pen, "%s",
                    is_target(play->world, play->me, play->seat->cursor) ? "Target" : "Cursor");
    write_route(play, pen);
    write_hex(play, pen);
}

void write_fight(const PlayScreen *play, Pen *pen)
{
    if (!play->preview.has_fight)
        return;
    pen_line(pen, LOOK_TITLE,
             "%s:", play->preview.kind == PREVIEW_ATTACK ? "If you attack" : "If you attacked");
    describe_fight(pen, &play->preview.fight);
}

void write_rival(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    Hex hex = play->seat->cursor;
    const Piece *piece = top_piece_at(world, hex);
    const Tile *tile = shown_tile(world, play->me, hex);
    /* While a piece is being steered, land is only somewhere to walk. */
    bool tells = tile && (!selected_piece(play) || tile->site == SITE_CITY);
    CivId rival = piece && piece->civ != play->me ? piece->civ : tells ? tile->owner : NONE;
    if (!are_enemies(world, play->me, rival) || rival == barbarians_of(world) ||
        !civ_of(world, rival)->alive)
        return;
    pen_line(pen, LOOK_TITLE, "Known of %s:", civ_of(world, rival)->name);
    write_rival_summary(play, pen, rival);
}
