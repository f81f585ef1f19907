#include "ui/play/play_state.h"

#include "ui/play/map_intents.h"
#include "ui/play/map_overlays.h"

const Piece *selected_piece(const PlayScreen *play)
{
    if (!piece_exists(play->world, play->selected))
        return NULL;
    const Piece *piece = piece_of(play->world, play->selected);
    return piece->tag.serial == play->selected_serial && piece->civ == play->me ? piece : NULL;
}

Hex advised_target(const PlayScreen *play)
{
    const PlannedOrder *attack = advised_attack(&play->advice, play->selected);
    return attack ? attack->target : NONE;
}

void select_piece(PlayScreen *play, PieceId piece)
{
    play->selected = piece_exists(play->world, piece) ? piece : NONE;
    if (play->selected == NONE)
        return;
    play->selected_serial = piece_of(play->world, piece)->tag.serial;
    look_at(play, piece_of(play->world, piece)->hex);
}

void look_at(PlayScreen *play, Hex hex)
{
    if (hex == NONE)
        return;
    Camera *camera = &play->seat->camera;
    Point before = camera->middle;
    play->seat->cursor = hex;
    camera_reveal(camera, play->world->grid, hex);
    if (camera->middle.x != before.x || camera->middle.y != before.y)
        camera_fit_hexes(camera, play->world->grid, known_hexes(play->world, play->me, hex));
}

void notify(PlayScreen *play, Look look, const char *format, ...)
{
    FORMAT_LINE(notice, format);
    play->notice = notice;
    play->notice_look = look;
}

void type_ahead(PlayScreen *play, Input input)
{
    bool only_dismisses = input.action == ACTION_NONE || input.action == ACTION_ACCEPT ||
                          input.action == ACTION_BACK || input.action == ACTION_SKIP;
    play->typed_ahead = input.kind != INPUT_WHEEL && !only_dismisses ? input : (Input){0};
}

Command my_command(const PlayScreen *play, CommandKind kind)
{
    return (Command){.kind = kind,
                     .civ = play->me,
                     .piece = selected_piece(play) ? play->selected : NONE,
                     .city = NONE,
                     .hex = NONE};
}

bool give_command(PlayScreen *play, Command command)
{
    Refusal refusal = person_command(play->person, command);
    if (refusal)
        notify(play, LOOK_WARNING, "%s", refusal);
    else
        ARRAY_PUSH(play->undo_steps, (UndoStep){command.piece, 1});
    return !refusal;
}

bool give_follow_up_command(PlayScreen *play, Command command)
{
    bool final = !person_can_undo(play->person);
    if (!give_command(play, command))
        return false;
    if (final)
        person_commit_commands(play->person);
    if (play->undo_steps.count > 1)
        play->undo_steps.items[--play->undo_steps.count - 1].commands++;
    return true;
}

Decision next_decision(const PlayScreen *play, bool forward)
{
    Decision next = adjacent_decision(&play->agenda, play->visited, forward);
    /* What was put off comes round again before the groups that need nothing. */
    if (forward && next.kind == DECIDE_IDLE && play->visited.kind == DECIDE_BUILD &&
        count_urgent_decisions(&play->agenda) > 0)
        return play->agenda.items[0];
    bool already_there = next.kind > DECIDE_PROMOTION && next.id == play->selected &&
                         play->visited.kind != DECIDE_DEFENCE;
    Decision after = adjacent_decision(&play->agenda, next, forward);
    return already_there && (next.kind == DECIDE_IDLE || after.kind != DECIDE_IDLE) ? after : next;
}

bool has_spare_groups(const PlayScreen *play)
{
    enum { SPARE_GROUPS = 5 };
    return play->agenda.count - count_urgent_decisions(&play->agenda) >= SPARE_GROUPS;
}

void play_refresh(PlayScreen *play)
{
    if (!selected_piece(play))
        play->selected = NONE;
    const World *world = play->world;
    danger_map_compute(&play->danger, world, play->paths, play->me);
    threats_find(&play->threats, world, my_history(play), play->me);
    play->falling.count = 0;
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_SIEGE &&
            city_may_fall(world, play->paths, city_at(world, threat->hex)))
            ARRAY_PUSH(play->falling, threat->hex);
    rival_wins_find(&play->rival_wins, person_knowledge(play->person), &play->threats, play->me);
    person_advise_battle(play->person, BATTLE_HOLD, NONE, &play->advice);
    person_advise_targets(play->person, &play->targets);
    list_pending_decisions(&play->agenda, &play->new_buildings, play->person, play->paths, play->me,
                           &play->danger, &play->threats, &play->advice, &play->seat->dismissed);
    overlay_rate_city_sites(play);
    trace_wave_routes(play);
    play_follow_cursor(play);
}

void play_follow_cursor(PlayScreen *play)
{
    const Piece *piece =
        !play->question || play->question->shows_path ? selected_piece(play) : NULL;
    move_preview_compute(&play->preview, play->world, play->paths, piece, play->seat->cursor,
                         advised_attack(&play->advice, play->selected));
    overlay_update_highlights(play);
}
