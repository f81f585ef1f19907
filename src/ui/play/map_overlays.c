#include "ui/play/map_overlays.h"

#include "ui/play/ambition_panel.h"
#include "ui/play/map_intents.h"
#include "view/known.h"

enum { REACH_TURNS = 4, SITES_SHOWN = 3 };

const char *overlay_legend(const PlayScreen *play)
{
    static const char *const LEGENDS[OVERLAY_COUNT] = {
        [OVERLAY_NONE] = "",
        [OVERLAY_DANGER] = "Danger: enemies that can strike next turn",
        [OVERLAY_YIELDS] = "Yields: food, production, gold",
        [OVERLAY_REACH] = "Reach: turns for the selected piece",
        [OVERLAY_SITES] = "City sites: 9 is best"};
    Overlay overlay = play->seat->overlay;
    return overlay == OVERLAY_REACH && !selected_piece(play) ? "Reach: select a piece to see it"
                                                             : LEGENDS[overlay];
}

static void add_label(PlayScreen *play, Hex hex, Look outline, Look ink, const char *label)
{
    HexHighlight mark = {.hex = hex, .outline = outline, .ink = ink};
    text_copy(mark.label, sizeof mark.label, label);
    ARRAY_PUSH(play->marks, mark);
}

static void mark_reach(PlayScreen *play, const Piece *piece, bool numbered)
{
    bool outlined = play->seat->camera.zoom != ZOOM_OVERVIEW;
    Mover mover = mover_of(play->world, piece);
    const IdList *reach = paths_reach(play->paths, play->world, &mover, numbered ? REACH_TURNS : 1);
    EACH_ID (hex, *reach) {
        int32_t turns = paths_turns(play->paths, hex);
        if (!shown_tile(play->world, play->me, hex))
            continue;
        if (turns <= 1 && piece->moves > 0)
            ARRAY_PUSH(play->marks, outlined ? (HexHighlight){.hex = hex, .outline = LOOK_REACH}
                                             : (HexHighlight){.hex = hex, .wash = LOOK_WITHIN});
        if (numbered && turns > 0)
            add_label(play, hex, LOOK_PLAIN, turns == 1 ? LOOK_STRONG : LOOK_REACH,
                      line_of("%d", turns).text);
    }
}

/* Stars along the way, and the number of each turn where it ends. */
static void mark_path(PlayScreen *play)
{
    const MovePreview *preview = &play->preview;
    EACH_ID (hex, preview->path) {
        int32_t turn = preview->turns.items[hex_index];
        bool halts = move_preview_turn_ends_at(preview, hex_index);
        const Tile *tile = shown_tile(play->world, play->me, hex);
        if (!tile || tile->site == SITE_NONE)
            add_label(play, hex, LOOK_PLAIN, LOOK_PATH, halts ? line_of("%d", turn).text : "*");
    }
}

static void mark_danger(PlayScreen *play)
{
    for (Hex hex = 0; hex < play->danger.strike.hexes; hex++) {
        int32_t enemies = least(play->danger.strike.at[hex], 9);
        if (enemies > 0 && shown_tile(play->world, play->me, hex))
            ARRAY_PUSH(
                play->marks,
                (HexHighlight){.hex = hex,
                               .wash = (Look)(LOOK_HEAT + least(1 + enemies / 2, HEAT_LEVELS - 1)),
                               .label = {(char)('0' + enemies)},
                               .ink = LOOK_STRONG});
    }
}

static void mark_marches(PlayScreen *play)
{
    EACH_MARCH(march, play->person)
    {
        bool has_groups = false;
        EACH_ID (id, my_civ(play)->facts.pieces)
            has_groups |= is_on_march(march, piece_of(play->world, id));
        if (!has_groups)
            continue;
        mark_route(&play->marks, play->world, &march->route.hexes, march->route.front, LOOK_PATH);
        ARRAY_PUSH(play->marks, (HexHighlight){.hex = march->goal, .outline = LOOK_PATH});
    }
}

static void mark_plans(PlayScreen *play)
{
    const Civ *civ = my_civ(play);
    EACH (const Post, post, civ->posts)
        add_label(play, post->hex, LOOK_PLAIN, civ_look(play->world, play->me),
                  post->line == LINE_FRONT ? "{F}" : "{B}");
    if (civ->orders.rally != NONE)
        add_label(play, civ->orders.rally, LOOK_PLAIN, civ_look(play->world, play->me), "{R}");
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_WAVE && threat->hex != NONE)
            ARRAY_PUSH(play->marks, (HexHighlight){.hex = threat->hex, .outline = LOOK_TARGET});
}

/* Sites differ by little, so the scale starts from the worst of them. */
static void spread_worth(Influence *worth)
{
    int32_t worst = NUMBER_LIMIT;
    for (Hex hex = 0; hex < worth->hexes; hex++)
        if (worth->at[hex] > 0)
            worst = least(worst, worth->at[hex]);
    for (Hex hex = 0; hex < worth->hexes; hex++)
        worth->at[hex] = most(0, worth->at[hex] - worst + 1);
}

void overlay_rate_city_sites(PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    play->sites.count = 0;
    if (piece && unit_of(play->world, piece)->role == ROLE_SETTLER)
        advise_settler(&play->sites, SITES_SHOWN, play->world, play->paths, piece);
    if (play->seat->overlay == OVERLAY_SITES) {
        advise_sites(&play->worth, play->world, my_civ(play));
        spread_worth(&play->worth);
    }
}

void overlay_update_highlights(PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    Overlay overlay = play->seat->overlay;
    play->marks.count = 0;
    if (piece && overlay != OVERLAY_DANGER && overlay != OVERLAY_SITES)
        mark_reach(play, piece, overlay == OVERLAY_REACH);
    if (overlay == OVERLAY_DANGER)
        mark_danger(play);
    if (overlay == OVERLAY_NONE)
        EACH_ID (site, play->sites)
            add_label(play, site, LOOK_GOOD, LOOK_GOOD, "[ ]");
    if (overlay == OVERLAY_NONE && canvas_is_painted(&play->ui->canvas))
        mark_intents(play);
    mark_marches(play);
    mark_plans(play);
    mark_ambitions(play);
    if (piece && piece->stance == STANCE_GO && piece->destination != NONE)
        ARRAY_PUSH(play->marks, (HexHighlight){.hex = piece->destination, .outline = LOOK_PATH});
    mark_path(play);
}

MapScene overlay_scene(const PlayScreen *play)
{
    Overlay overlay = play->seat->overlay;
    MapScene scene = map_scene(play->world, play->me);
    scene.cursor = play->seat->cursor;
    scene.selected = play->selected;
    scene.marks = &play->marks;
    scene.yields = overlay == OVERLAY_YIELDS;
    scene.heat = overlay == OVERLAY_SITES ? play->worth.at : NULL;
    scene.heat_scale = LOOK_WORTH;
    return scene;
}
