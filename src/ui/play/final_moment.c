#include "ui/play/final_moment.h"

#include "game/victory.h"
#include "text/event_text.h"
#include "text/victory_text.h"
#include "ui/map/fight_effects.h"
#include "ui/play/draw_screen.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Hex hex; /* or NONE */
    Line line;
} FinalMoment;

/* The latest of its kind in this turn, or NULL. */
static const Event *latest_news(const PlayScreen *play, EventKind kind)
{
    const Event *latest = NULL;
    EACH (const Event, event, my_history(play)->news)
        if (event->kind == kind && event->turn == play->world->turn)
            latest = event;
    return latest;
}

static FinalMoment final_moment(const PlayScreen *play, CivId reader)
{
    const World *world = play->world;
    const Event *taking = latest_news(play, EVENT_CITY_TAKEN);
    if (taking && taking->civ == world->active)
        return (FinalMoment){taking->at, event_line(world, taking, reader)};
    const Civ *winner = world->outcome.winner == NONE ? NULL : civ_of(world, world->outcome.winner);
    if (winner && winner->claim_since && claimed_victory(world, winner) == world->outcome.victory) {
        const City *city = city_of(world, winner->claim_city);
        return (FinalMoment){city->hex,
                             line_of("%s has held its %s at %s to the end.", winner->name,
                                     claim_name(world, winner), city->name)};
    }
    if (world->turn >= world->last_turn && world->active == barbarians_of(world))
        return (FinalMoment){NONE, line_of("The last turn is over.")};
    const Event *end = latest_news(play, EVENT_GAME_OVER);
    return (FinalMoment){NONE, end ? event_line(world, end, reader) : line_of("The run is over.")};
}

/* The person's own last blow. A key cuts it short, and does no more. */
static void finish_effects(PlayScreen *play)
{
    for (; play->effects.count > 0 && play->effect_frame < EFFECT_FRAMES; play->effect_frame++) {
        screen_draw(play);
        if (ui_wait(play->ui, IN_MAP | IN_PLAY, EFFECT_FRAME_MS).kind != INPUT_NONE)
            break;
    }
    play->effects.count = play->effect_frame = 0;
}

/* The keys that end turns do not close it, since they may be held down. */
void show_final_moment(PlayScreen *play, CivId reader, const char *title)
{
    play->rival_wins.count = play->agenda.count = 0;
    finish_effects(play);
    FinalMoment moment = final_moment(play, reader);
    look_at(play, moment.hex);
    play_follow_cursor(play);
    screen_draw(play);
    for (bool waits = true; waits && !play->ui->quitting;) {
        Input input = show_caption(play->ui, title, moment.line.text, IN_MAP | IN_PLAY,
                                   (const KeyHint[2]){{ACTION_ACCEPT, "go on"}});
        waits = input.action == ACTION_END_TURN || input.action == ACTION_PASS;
    }
}
