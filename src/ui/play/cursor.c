#include "ui/play/cursor.h"

#include "ui/play/draw_screen.h"
#include "ui/play/map_overlays.h"
#include "ui/play/select_and_move.h"
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"

enum { MAX_DIGITS = 5, NEAR_PIECE = 6 };

static const char POINTING[] =
    "Move the cursor to a hex and press {accept}, or click on it twice. {threat} points at the "
    "next enemy, {world_map} finds a far place, and {back} gives no order.";

/* The hexes of the threats, each once: groups near the selected piece, nearest first; then other
 * groups, and then the rest, as the panel has them. The caller frees the list. */
static IdList threatened_hexes(const PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    Ranking ranking = {0};
    for (int32_t i = 0; i < play->threats.count; i++) {
        const Threat *threat = &play->threats.items[i];
        if (threat->kind == THREAT_SIEGE || threat->hex == NONE ||
            (piece && piece->hex == threat->hex))
            continue;
        int32_t away =
            piece ? least(distance(play->world, piece->hex, threat->hex), NEAR_PIECE) : NEAR_PIECE;
        ARRAY_PUSH(ranking, (Ranked){i, threat->kind == THREAT_GROUP ? away : NEAR_PIECE + 1});
    }
    ranking_sort(&ranking);
    IdList hexes = {0};
    EACH (const Ranked, each, ranking)
        if (!id_list_has(&hexes, play->threats.items[each->id].hex))
            ARRAY_PUSH(hexes, play->threats.items[each->id].hex);
    ARRAY_FREE(ranking);
    return hexes;
}

static void point_at_threat(PlayScreen *play)
{
    IdList hexes = threatened_hexes(play);
    if (hexes.count == 0)
        notify(play, LOOK_PLAIN, "No enemy is in sight, and no camp is known.");
    else
        look_at(play, hexes.items[(id_list_find(&hexes, play->seat->cursor) + 1) % hexes.count]);
    ARRAY_FREE(hexes);
}

bool handle_cursor_input(PlayScreen *play, Input input)
{
    SeatState *seat = play->seat;
    Viewpoint viewpoint = my_viewpoint(play);
    switch (input.action) {
    case ACTION_ITEM:
        look_at(play, input.item);
        return true;
    case ACTION_THREAT:
        point_at_threat(play);
        if (!play->question)
            offer_attacker(play);
        return true;
    case ACTION_OVERLAY:
        seat->overlay = (Overlay)((seat->overlay + 1) % OVERLAY_COUNT);
        overlay_rate_city_sites(play);
        return true;
    case ACTION_WORLD_MAP:
        look_at(play, show_world_map(play->ui, &viewpoint, seat->cursor));
        return true;
    case ACTION_LOG:
        look_at(play, show_log(play->ui, &viewpoint));
        return true;
    default:
        return camera_handle(&seat->camera, play->world->grid, &seat->cursor, input);
    }
}

Hex ask_hex(PlayScreen *play, const HexPrompt *question)
{
    Hex answer = NONE;
    play->question = question;
    play->notice.text[0] = '\0';
    play_refresh(play);
    for (Input input = {0};
         answer == NONE && input.action != ACTION_BACK && input.kind != INPUT_RIGHT_CLICK;) {
        play_follow_cursor(play);
        screen_draw(play);
        play->notice.text[0] = '\0';
        input = ui_wait(play->ui, IN_MAP | IN_PLAY, FOREVER);
        Hex clicked = input.kind == INPUT_CLICK
                          ? camera_hex(&play->seat->camera, play->world->grid, input.at)
                          : NONE;
        bool goes = input.action == ACTION_GO && question->shows_path;
        bool accepted = goes || input.action == ACTION_ACCEPT || clicked == play->seat->cursor;
        if (goes && play->preview.kind == PREVIEW_NOTHING)
            look_at(play, play->seat->last_goal);
        else if (accepted && !question_refusal(play))
            answer = play->seat->cursor;
        else if (clicked != NONE)
            play->seat->cursor = clicked;
        else if (input.action == ACTION_HELP)
            show_map_help(play->ui, play->world, POINTING, IN_MAP);
        else
            handle_cursor_input(play, input);
        play->just_went = goes && answer != NONE;
    }
    play->question = NULL;
    play_refresh(play);
    screen_draw(play);
    return answer;
}

int32_t ask_number(PlayScreen *play, const char *title, const char *text, int32_t usual)
{
    Line answer = {""};
    if (!ask_text(play->ui, title,
                  line_of("%s Type a number, or just %s for %d.", text,
                          ui_key(play->ui, ACTION_ACCEPT).text, usual)
                      .text,
                  &answer, MAX_DIGITS))
        return NONE;
    char *typed = trim(answer.text), *end;
    long number = *typed ? strtol(typed, &end, 10) : usual;
    if (number > 0 && (!*typed || !*end))
        return (int32_t)number;
    notify(play, LOOK_WARNING, "'%s' is not a whole number above 0.", typed);
    return NONE;
}
