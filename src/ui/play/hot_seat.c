#include "ui/play/hot_seat.h"

#include "ui/play/run_driver.h"
#include "ui/widgets/widgets.h"

bool is_hot_seat(const PlayScreen *play)
{
    return __builtin_popcount(match_persons(play->driver->game.match)) > 1;
}

static void write_hand_over(const PlayScreen *play, Pen *pen, CivId next)
{
    const World *world = real_world(play);
    pen_centre(pen, LOOK_FAINT, "Turn %d", world->turn);
    pen_newline(pen);
    pen_centre(pen, civ_look(world, next), "%s, player %d", civ_of(world, next)->name,
               __builtin_popcount(human_seats(world) & (civ_bit(next) - 1)) + 1);
    pen_newline(pen);
    pen_centre(pen, LOOK_PLAIN, "Hand over the keyboard. Everyone else: look away.");
    pen_newline(pen);
    int32_t peace = peace_turns_left(world);
    if (peace > 0)
        pen_centre(pen, LOOK_GOOD, "Peacetime lasts %d more turn%s.", peace, plural(peace));
    EACH (const Civ, civ, world->civs)
        if (civ->control == CONTROL_HUMAN && !civ->alive)
            pen_centre(pen, LOOK_BAD, "%s is out of the game.", civ->name);
}

static void await_person(PlayScreen *play, CivId civ)
{
    Ui *ui = play->ui;
    for (Action action = ACTION_NONE; action != ACTION_ACCEPT && !ui->quitting;) {
        Rect screen = ui_clear(ui);
        Pen pen = pen_in(&ui->canvas, rect_centred(screen, screen.width, 10));
        write_hand_over(play, &pen, civ);
        DRAW_HINTS(ui, {ACTION_ACCEPT, "begin the turn"}, {ACTION_QUIT, "save and quit"});
        action = ui_wait(ui, IN_MAP, FOREVER).action;
        ui->quitting |= action == ACTION_QUIT;
    }
}

void seat_active_person(PlayScreen *play)
{
    CivId civ = real_world(play)->active;
    if (civ != play->me && is_hot_seat(play))
        await_person(play, civ);
    play->me = civ;
    play->seat = &play->seats[civ];
    play->person = match_person(play->driver->game.match, civ);
    play->world = &person_knowledge(play->person)->world;
}
