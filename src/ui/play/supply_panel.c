#include "ui/play/supply_panel.h"

#include "text/status_text.h"
#include "ui/screens/equip_dial.h"
#include "ui/widgets/tabs_panes_forms.h"

#include <string.h>

static void turn_dial(PlayScreen *play, int32_t step)
{
    const EquipOrders *now = &my_civ(play)->orders;
    EquipOrders orders = equip_dial_step(play->world->rules, *now, step);
    Command command = my_command(play, COMMAND_EQUIP);
    command.orders = &orders;
    if (memcmp(orders.rates.rates, now->rates.rates, sizeof orders.rates.rates) == 0) {
        notify(play, LOOK_WARNING,
               step > 0 ? "No barracks can equip soldiers faster."
                        : "That is the slowest rate. To stop altogether, set a limit in {army}.");
    } else if (give_command(play, command)) {
        ArmingForecast forecast = forecast_arming(play->world, my_civ(play), &play->threats);
        notify(play, arming_look(&forecast), "%s%s", arming_line(&forecast).text,
               forecast.held_back ? " {army} shows what is short." : "");
    }
}

void arm_faster(PlayScreen *play)
{
    turn_dial(play, 1);
}

void arm_slower(PlayScreen *play)
{
    turn_dial(play, -1);
}

void write_arming(const PlayScreen *play, Pen *pen)
{
    if (civ_city_with(play->world, my_civ(play), EFFECT_EQUIP) == NONE)
        return;
    ArmingForecast forecast = forecast_arming(play->world, my_civ(play), &play->threats);
    pen_link(pen, ACTION_ARMY, NONE);
    pen_heading(pen, "Arming: %s or %s", ui_key(play->ui, ACTION_ARM_SLOWER).text,
                ui_key(play->ui, ACTION_ARM_FASTER).text);
    if (forecast.foes > 0)
        pen_line(pen, arming_look(&forecast), "Turn %d: %d against %d", forecast.turn,
                 forecast.soldiers, forecast.foes);
    pen_print(pen, forecast.held_back ? LOOK_WARNING : LOOK_PLAIN, "%s a turn",
              centi_line(forecast.pace).text);
    pen_line(pen, LOOK_FOOD, "%s",
             forecast.slowing ? line_of(", cities -%d%%", forecast.slowing).text : "");
}

void write_raid_preview(const PlayScreen *play, Pen *pen, Hex hex)
{
    const World *world = play->world;
    RaidPreview raid = raid_preview(world, play->me, hex);
    if (raid.gear == GEAR_NONE)
        return;
    pen_wrap(pen, raid.soldiers > 0 ? LOOK_GOOD : LOOK_PLAIN, "If burnt: %s",
             raid_cost_line(&raid).text);
    if (world->rules->economy.pillage_gear > 0)
        pen_wrap(pen, LOOK_PLAIN, "Loot: %d or more gear", world->rules->economy.pillage_gear);
    if (raid.soldiers > 0 && !raid.knows_land)
        pen_wrap(pen, LOOK_FAINT, "Its unexplored land may hold more to fall back on");
}
