#include "ui/play/supply_panel.h"

#include "text/status_text.h"
#include "ui/screens/equip_dial.h"
#include "ui/widgets/tabs_panes_forms.h"

#include <stdlib.h>
#include <string.h>

/* So many steps, or as far as it goes. */
static EquipOrders dial_turned(const PlayScreen *play, int32_t steps)
{
    EquipOrders orders = my_civ(play)->orders;
    for (int32_t i = 0; i < abs(steps); i++)
        orders = equip_dial_step(play->world->rules, orders, steps > 0 ? 1 : -1);
    return orders;
}

static bool dial_can_turn(const PlayScreen *play, int32_t step)
{
    EquipOrders orders = dial_turned(play, step);
    return memcmp(orders.rates.rates, my_civ(play)->orders.rates.rates,
                  sizeof orders.rates.rates) != 0;
}

static void turn_dial(PlayScreen *play, int32_t steps)
{
    EquipOrders orders = dial_turned(play, steps);
    Command command = my_command(play, COMMAND_EQUIP);
    command.orders = &orders;
    if (!dial_can_turn(play, steps)) {
        notify(play, LOOK_WARNING,
               steps > 0 ? "No barracks can equip soldiers faster."
                         : "That is the slowest rate. To stop altogether, set a limit in {army}.");
    } else if (give_command(play, command)) {
        ArmingForecast forecast = forecast_arming(play->world, my_civ(play), &play->threats);
        notify(play, arming_look(&forecast), "%s%s", arming_line(&forecast).text,
               arming_falls_short(&forecast) ? " {army} shows what is short." : "");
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

void arm_fully(PlayScreen *play)
{
    turn_dial(play, dial_can_turn(play, 1) ? DIAL_STEPS : -DIAL_STEPS);
}

/* The key to press when the stock is full or needed, or else spent at the quickest rates. */
static void write_stock_hint(const PlayScreen *play, Pen *pen, const ArmingForecast *forecast)
{
    const Civ *civ = my_civ(play);
    int32_t stock = usable_stock(play->world, civ);
    bool flat_out = !dial_can_turn(play, 1);
    Line key = ui_key(play->ui, ACTION_ARM_FULLY);
    if (flat_out && stock <= 1)
        pen_line(pen, LOOK_WARNING, "No gear left: %s eases", key.text);
    else if (!flat_out && stock_is_full(play->world, civ))
        pen_line(pen, LOOK_WARNING, "%d gear, full: %s arms", stock, key.text);
    else if (!flat_out && !forecast->held_back && forecast->soldiers < forecast->match && stock > 1)
        pen_line(pen, LOOK_BAD, "Outmatched: %s arms", key.text);
}

/* The forecast comes first, since a short panel keeps only one line. */
void write_arming(const PlayScreen *play, Pen *pen)
{
    if (civ_city_with(play->world, my_civ(play), EFFECT_EQUIP) == NONE)
        return;
    ArmingForecast forecast = forecast_arming(play->world, my_civ(play), &play->threats);
    pen_link(pen, ACTION_ARMY, NONE);
    pen_heading(pen, "Arming%s: %s %s %s",
                levy_due(my_civ(play)->levy) == 100 ? " halts cities" : "",
                ui_key(play->ui, ACTION_ARM_SLOWER).text, ui_key(play->ui, ACTION_ARM_FASTER).text,
                ui_key(play->ui, ACTION_ARM_FULLY).text);
    if (forecast.foes > 0)
        pen_line(pen, arming_look(&forecast), "Turn %d: %d against %d", forecast.turn,
                 forecast.soldiers, forecast.foes);
    if (foes_differ(&forecast))
        pen_line(pen, arming_look(&forecast), "  who fight like %d", forecast.match);
    if (turns_to_debt(play->world, play->me) != NONE)
        pen_line(pen, LOOK_BAD, "Gold runs out in %s",
                 count_line(turns_to_debt(play->world, play->me), "turn").text);
    write_stock_hint(play, pen, &forecast);
    Line cost = forecast.slowing ? line_of(", cities -%d%%", forecast.slowing) : (Line){""};
    Line pace = line_of("%s soldiers a turn", centi_line(forecast.pace).text);
    if (text_columns(pace.text) + text_columns(cost.text) > pen->area.width)
        pace = line_of("%s a turn", centi_line(forecast.pace).text);
    pen_print(pen, arming_falls_short(&forecast) ? LOOK_WARNING : LOOK_PLAIN, "%s", pace.text);
    pen_line(pen, LOOK_FOOD, "%s", cost.text);
    if (forecast.owed)
        pen_line(pen, LOOK_FOOD, "Past recruits cost %d%%", forecast.owed);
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
