#include "ui/play/pointing.h"

#include "ui/play/overlay.h"
#include "ui/play/screen.h"
#include "ui/widgets.h"

enum { MAX_DIGITS = 5 };

/* Enemies go round in order of distance from the selected piece, or else as the panel has them. */
static int64_t threat_order(const Play *play, const Threat *threat)
{
    const Piece *piece = selected_piece(play);
    if (!piece)
        return threat - play->threats.items;
    int64_t away = distance(play->world, piece->hex, threat->hex) +
                   (threat->kind != THREAT_GROUP) * MAX_MAP_WIDTH;
    return away * play->world->tiles.count + threat->hex;
}

static void point_at_threat(Play *play)
{
    int64_t current = NONE;
    bool any_seen = play->threats.count > 0 &&
                    play->threats.items[play->threats.count - 1].kind >= THREAT_GROUP;
    const Threat *first = NULL, *next = NULL;
    EACH (const Threat, threat, play->threats)
        if (threat->hex == play->desk->cursor && (threat->kind >= THREAT_GROUP || !any_seen))
            current = threat_order(play, threat);
    EACH (const Threat, threat, play->threats) {
        if (threat->hex == NONE || (threat->kind < THREAT_GROUP && any_seen))
            continue;
        int64_t order = threat_order(play, threat);
        if (!first || order < threat_order(play, first))
            first = threat;
        if (order > current && (!next || order < threat_order(play, next)))
            next = threat;
    }
    if (first)
        look_at(play, (next ? next : first)->hex);
    else
        notify(play, LOOK_PLAIN, "No enemy is in sight, and no camp is known.");
}

bool point_with(Play *play, Input input)
{
    Desk *desk = play->desk;
    Vantage vantage = my_vantage(play);
    switch (input.action) {
    case ACTION_ITEM:
        look_at(play, input.item);
        return true;
    case ACTION_THREAT:
        point_at_threat(play);
        return true;
    case ACTION_OVERLAY:
        desk->overlay = (Overlay)((desk->overlay + 1) % OVERLAY_COUNT);
        overlay_survey(play);
        return true;
    case ACTION_WORLD_MAP:
        look_at(play, show_world_map(play->ui, &vantage, desk->cursor));
        return true;
    case ACTION_LOG:
        look_at(play, show_log(play->ui, &vantage));
        return true;
    default:
        return camera_handle(&desk->camera, play->world->grid, &desk->cursor, input);
    }
}

Hex ask_hex(Play *play, const Question *question)
{
    Hex answer = NONE;
    play->question = question;
    play_refresh(play);
    for (Input input = {0};
         answer == NONE && input.action != ACTION_BACK && input.kind != INPUT_RIGHT_CLICK;) {
        play_follow_cursor(play);
        screen_draw(play);
        input = ui_wait(play->ui, IN_MAP | IN_PLAY, FOREVER);
        Hex clicked = input.kind == INPUT_CLICK
                          ? camera_hex(&play->desk->camera, play->world->grid, input.at)
                          : NONE;
        bool accepted = input.action == ACTION_ACCEPT || clicked == play->desk->cursor ||
                        (input.action == ACTION_GO && question->shows_path);
        if (accepted && !question_refusal(play))
            answer = play->desk->cursor;
        else if (clicked != NONE)
            play->desk->cursor = clicked;
        else
            point_with(play, input);
    }
    play->question = NULL;
    play_refresh(play);
    screen_draw(play);
    return answer;
}

int32_t ask_number(Play *play, const char *title, const char *text, int32_t usual)
{
    Line answer = {""};
    if (!ask_text(play->ui, title,
                  line_of("%s Type a number, or just {accept} for %d.", text, usual).text, &answer,
                  MAX_DIGITS))
        return NONE;
    char *typed = trim(answer.text), *end;
    long number = *typed ? strtol(typed, &end, 10) : usual;
    if (number > 0 && (!*typed || !*end))
        return (int32_t)number;
    notify(play, LOOK_WARNING, "'%s' is not a whole number above 0.", typed);
    return NONE;
}
