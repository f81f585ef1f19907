#include "ui/play/turn_loop.h"

#include "ui/map/fight_effects.h"
#include "ui/play/briefing.h"
#include "ui/play/draw_screen.h"
#include "ui/play/end_turn.h"
#include "ui/play/enemy_move_playback.h"
#include "ui/play/key_handling.h"
#include "ui/play/news_lines.h"
#include "ui/play/next_decision.h"
#include "ui/play/rival_win_warnings.h"
#include "ui/play/saving.h"
#include "ui/play/tips.h"

enum { SAVE_MILLISECONDS = 100 };

static Hex home_of(const PlayScreen *play)
{
    const Civ *civ = my_civ(play);
    if (civ->facts.cities.count > 0)
        return city_of(play->world, civ->facts.cities.items[0])->hex;
    return civ->facts.pieces.count > 0 ? piece_of(play->world, civ->facts.pieces.items[0])->hex : 0;
}

/* With nothing pressing: the group that was given an order last turn, or else one that is in view.
 * A city with enemies at its gates is brought into view first. */
static void select_idle(PlayScreen *play)
{
    PieceId best = NONE;
    const Threat *siege = first_threat(&play->threats, THREAT_SIEGE);
    int32_t last = siege ? 0 : play->seat->last_ordered;
    play->seat->last_ordered = 0;
    if (siege)
        look_at(play, siege->hex);
    EACH (const Decision, decision, play->agenda) {
        if (decision->kind != DECIDE_IDLE)
            continue;
        const Piece *piece = piece_of(play->world, decision->id);
        if (piece->tag.serial == last ||
            (best == NONE && camera_shows(&play->seat->camera, play->world->grid, piece->hex)))
            best = decision->id;
    }
    select_piece(play, best);
}

/* A painted run opens close up, where its few hexes fill the screen, and draws back for good once
 * the known land has outgrown that. */
static void fit_zoom(PlayScreen *play)
{
    enum { SPARE_COLUMNS = 3, FEWEST_ROWS = 7 };
    SeatState *seat = play->seat;
    Camera *camera = &seat->camera;
    if (seat->opened && (!seat->zoomed_in || camera->zoom != ZOOM_CLOSE)) {
        seat->zoomed_in = false;
        return;
    }
    Point pitch = HEX_SHAPES[ZOOM_CLOSE].pitch;
    int32_t known = 0, rows = camera->area.height / pitch.y;
    for (Hex hex = 0; hex < play->world->tiles.count; hex++)
        known += civ_explored(play->world, play->me, hex);
    seat->zoomed_in = canvas_is_painted(&play->ui->canvas) && rows >= FEWEST_ROWS &&
                      known <= rows * (camera->area.width / pitch.x + SPARE_COLUMNS);
    if (seat->zoomed_in != (camera->zoom == ZOOM_CLOSE))
        camera_zoom(camera, play->world->grid, seat->zoomed_in ? ZOOM_CLOSE : ZOOM_NORMAL,
                    seat->cursor);
}

static void open_turn(PlayScreen *play)
{
    SeatState *seat = play->seat;
    play->leave = LEAVE_NOT_YET;
    play->undo_steps.count = 0;
    play->warned = play->has_ordered = false;
    play->tips_this_turn = 0;
    threats_find(&play->threats, play->world, my_history(play), play->me);
    dismissed_warnings_renew(&seat->dismissed, play->world, &play->threats);
    play->selected = NONE;
    play->visited = (Decision){DECIDE_NOTHING, NONE};
    screen_place_camera(play);
    if (!seat->opened) {
        seat->cursor = home_of(play);
        seat->last_goal = NONE;
        camera_centre(&seat->camera, play->world->grid, seat->cursor);
    }
    fit_zoom(play);
    play->effects.count = play->effect_frame = 0;
    play_refresh(play);
    forget_setbacks_of_rivals(play);
    if (continue_passing_turns(play))
        return;
    play_back(play);
    select_first(play);
    if (!selected_piece(play))
        select_idle(play);
    if (*seat->halts.text && !*play->notice.text)
        notify(play, LOOK_WARNING, "%s", seat->halts.text);
    seat->halts.text[0] = '\0';
    seat->opened = true;
}

static bool is_open(const PlayScreen *play)
{
    return play->leave == LEAVE_NOT_YET && !play->ui->quitting && person_has_turn(play->person);
}

void play_turn(PlayScreen *play)
{
    open_turn(play);
    play_refresh(play);
    while (is_open(play)) {
        bool saving = report_save_status(play);
        choose_tip(play);
        screen_draw(play);
        if (play->seat->messages.count > 0) {
            show_messages(play);
            continue;
        }
        if (play->seat->headlines.count > 0) {
            show_headlines(play);
            continue;
        }
        if (untold_rival_win(play)) {
            warn_of_rival_win(play, untold_rival_win(play));
            continue;
        }
        if (play->seat->has_new_choice && my_civ(play)->choices.count > 0) {
            play->seat->has_new_choice = false;
            play->typed_ahead = (Input){0};
            visit_decision(play, (Decision){DECIDE_CHOICE, play->me});
            play_refresh(play);
            continue;
        }
        Input input = play->typed_ahead;
        play->typed_ahead = (Input){0};
        if (input.kind == INPUT_NONE)
            input = ui_wait(play->ui, IN_MAP | IN_PLAY,
                            play->effects.count > 0 ? EFFECT_FRAME_MS
                            : saving                ? SAVE_MILLISECONDS
                                                    : FOREVER);
        if (input.kind != INPUT_NONE || play->effects.count == 0 ||
            ++play->effect_frame == EFFECT_FRAMES)
            play->effects.count = play->effect_frame = 0;
        if (input.kind == INPUT_NONE)
            continue;
        if (input.kind != INPUT_REDRAW)
            play->notice.text[0] = '\0';
        handle_play_input(play, input);
    }
    play->notice.text[0] = '\0';
}
