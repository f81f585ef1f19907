#include "ui/play/enemy_move_playback.h"

#include "ui/map/fight_effects.h"
#include "ui/map/hex_description.h"
#include "ui/play/draw_screen.h"
#include "ui/play/side_panel.h"
#include "ui/widgets/widgets.h"

/* In milliseconds. A long turn is played faster, to keep within the whole. */
enum { STEP_TIME = 90, BLOW_TIME = 550, WHOLE_TIME = 3000 };

static bool is_played_back(EventKind kind)
{
    return kind == EVENT_MOVED || kind == EVENT_COMBAT || kind == EVENT_CAPTURED ||
           kind == EVENT_SLAIN || kind == EVENT_PILLAGED || kind == EVENT_CITY_SACKED ||
           kind == EVENT_CITY_TAKEN;
}

void note_sighting(SeatState *seat, const World *world, CivId viewer, const Event *event)
{
    if (!is_played_back(event->kind) || !are_enemies(world, viewer, event->civ) ||
        event->at == NONE)
        return;
    bool victim = event->other == viewer;
    EnemySighting sighting = {*event, event->from != NONE && civ_sees(world, viewer, event->from),
                              victim || civ_sees(world, viewer, event->at)};
    if (sighting.saw_at || (sighting.saw_from && event->kind == EVENT_MOVED))
        ARRAY_PUSH(seat->sightings, sighting);
}

/* If `only_new`, a piece that already has a ghost stays where it is. */
static void place_ghost(PlaybackPieceList *ghosts, EventActor actor, Hex hex, bool only_new)
{
    if (actor.civ == NONE || actor.unit == NONE)
        return;
    EACH (PlaybackPiece, ghost, *ghosts)
        if (ghost->actor.tag.serial == actor.tag.serial) {
            *ghost = only_new ? *ghost : (PlaybackPiece){actor, hex};
            return;
        }
    ARRAY_PUSH(*ghosts, (PlaybackPiece){actor, hex});
}

static void place_before(PlaybackPieceList *ghosts, const EnemySighting *sighting)
{
    const Event *event = &sighting->event;
    if (event->kind == EVENT_MOVED || event->kind == EVENT_COMBAT)
        place_ghost(ghosts, event->actor, sighting->saw_from ? event->from : NONE, true);
    place_ghost(ghosts, event->target, sighting->saw_at ? event->at : NONE, true);
}

static void place_survivors(PlaybackPieceList *ghosts, EventActor actor, Hex hex)
{
    actor.soldiers -= actor.lost;
    place_ghost(ghosts, actor, actor.soldiers > 0 ? hex : NONE, false);
}

static void place_after(PlaybackPieceList *ghosts, const EnemySighting *sighting)
{
    const Event *event = &sighting->event;
    if (event->kind == EVENT_MOVED)
        place_ghost(ghosts, event->actor, sighting->saw_at ? event->at : NONE, false);
    else if (event->kind == EVENT_COMBAT)
        place_survivors(ghosts, event->actor, sighting->saw_from ? event->from : NONE);
    place_survivors(ghosts, event->target, event->at);
}

/* Steps that are off the screen are not worth moving the camera for. */
static int32_t time_for(const PlayScreen *play, const EnemySighting *sighting)
{
    const Event *event = &sighting->event;
    if (event->kind != EVENT_MOVED)
        return event->other == play->me ? BLOW_TIME : BLOW_TIME / 2;
    return camera_shows(&play->seat->camera, play->world->grid, event->at) ? STEP_TIME : 0;
}

static bool was_struck(const PlayScreen *play)
{
    EACH (const EnemySighting, sighting, play->seat->sightings)
        if (sighting->event.other == play->me)
            return true;
    return false;
}

/* False if the frame was cut short. A key meant to skip a blow must not also end the turn. */
static bool show_frame(PlayScreen *play, const EnemySighting *sighting,
                       const PlaybackPieceList *ghosts, int32_t milliseconds)
{
    const Event *event = &sighting->event;
    HexHighlight marks[] = {
        {.hex = event->at, .outline = LOOK_TARGET, .wash = (Look)(LOOK_HEAT + HEAT_LEVELS - 1)},
        {.hex = event->from, .outline = LOOK_PATH}};
    HighlightList shown = {marks, event->kind == EVENT_MOVED ? 0 : 1 + sighting->saw_from, 0};
    MapScene scene = map_scene(play->world, play->me);
    scene.marks = &shown;
    scene.ghosts = ghosts;
    if (event->kind != EVENT_MOVED) {
        look_at(play, event->at);
        notify(play, LOOK_STRONG, "%s", event_line(play->world, event, play->me).text);
    }
    Event known = *event;
    known.from = sighting->saw_from ? event->from : NONE;
    if (has_fight_effect(play->ui, event))
        ARRAY_PUSH(play->effects, known);
    play->effect_camera = play->seat->camera;
    int32_t frames =
        play->effects.count ? clamp(milliseconds / EFFECT_FRAME_MS, 1, EFFECT_FRAMES) : 1;
    Input input = {0};
    for (int32_t frame = 0; frame < frames && input.kind == INPUT_NONE; frame++) {
        play->effect_frame = frame * EFFECT_FRAMES / frames;
        draw_panel(play, screen_draw_scene(play, &scene));
        DRAW_HINTS(play->ui, {ACTION_SKIP, "or any key skips the enemy's moves"});
        input = ui_wait(play->ui, IN_MAP | IN_PLAY, milliseconds / frames);
    }
    play->effects.count = play->effect_frame = 0;
    type_ahead(play, input);
    if ((input.action == ACTION_END_TURN || input.action == ACTION_PASS) && was_struck(play))
        play->typed_ahead = (Input){0};
    return input.kind == INPUT_NONE;
}

bool play_back(PlayScreen *play)
{
    SeatState *seat = play->seat;
    PlaybackPieceList ghosts = {0};
    int32_t whole = 0;
    EACH (const EnemySighting, sighting, seat->sightings) {
        place_before(&ghosts, sighting);
        whole += time_for(play, sighting);
    }
    Camera camera = seat->camera;
    Hex cursor = seat->cursor;
    Line notice = play->notice;
    Look notice_look = play->notice_look;
    EACH (const EnemySighting, sighting, seat->sightings) {
        int32_t milliseconds = time_for(play, sighting) * WHOLE_TIME / most(whole, WHOLE_TIME);
        place_after(&ghosts, sighting);
        if (milliseconds > 0 && !show_frame(play, sighting, &ghosts, milliseconds))
            break;
    }
    notify(play, notice_look, "%s", notice.text);
    seat->camera = camera;
    seat->cursor = cursor;
    ARRAY_FREE(ghosts);
    return whole > 0;
}
