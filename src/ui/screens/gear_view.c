#include "ui/screens/gear_view.h"

#include "game/gear.h"

enum { NAME_COLUMNS = 9, LINK_COLUMNS = 13, ARROW_COLUMNS = 3 };

/* The weak link is in brackets. */
static void draw_link(Pen *pen, Centi amount, bool weak, bool last)
{
    pen_column(pen, LINK_COLUMNS, weak ? LOOK_BAD : LOOK_STRONG, weak ? "[%s]" : " %s",
               tenths_line(amount).text);
    pen_column(pen, ARROW_COLUMNS, LOOK_FAINT, last ? "" : "->");
}

static void add_remark(Pen *pen, Look look, Line remark)
{
    if (pen->x == NAME_COLUMNS + 1 || pen->x + text_columns(remark.text) <= pen->area.width)
        pen_print(pen, look, "%s", remark.text);
    pen->x++;
}

/* While the stock makes up for the weak link, it says for how long. */
static Line bottleneck_remark(const World *world, const GearChain *chain, Gear gear, Centi stock)
{
    Centi shortfall = chain->demand - chain->output;
    int32_t turns = shortfall > 0 ? stock / shortfall : 0;
    return line_of("[Bottleneck]%s: %s.",
                   turns > 1 ? line_of(" in %s", turns_line(turns).text).text : "",
                   bottleneck_line(world, chain, gear).text);
}

/* As many as fit, the most urgent first. */
static void draw_remarks(Pen *pen, const World *world, const GearChain *chain, Gear gear,
                         Centi stock)
{
    pen->x = NAME_COLUMNS + 1;
    if (chain->bottleneck != BOTTLENECK_NONE)
        add_remark(pen, LOOK_WARNING, bottleneck_remark(world, chain, gear, stock));
    if (chain->turns_left != NONE)
        add_remark(pen, LOOK_PLAIN, line_of("Runs out in %s.", turns_line(chain->turns_left).text));
    if (chain->demand == 0)
        add_remark(pen, LOOK_FAINT, line_of("None is being used."));
    if (chain->trickle > 0)
        add_remark(pen, LOOK_FAINT,
                   line_of("The capital adds %s.", tenths_line(chain->trickle).text));
    pen_newline(pen);
}

/* With its change in a turn. An empty one cannot fall. */
static Line stock_line(Centi stock, const GearChain *chain)
{
    Centi change = chain->output - chain->demand;
    if (change == 0 || (change < 0 && stock < 100))
        return line_of("%d", stock / 100);
    return line_of("%d (%c%s)", stock / 100, change < 0 ? '-' : '+', tenths_line(abs(change)).text);
}

static void draw_chain(Pen *pen, const World *world, const Civ *civ, Gear gear)
{
    GearChain chain = gear_chain(world, civ, gear);
    bool workshop = chain.bottleneck == BOTTLENECK_WORKSHOP;
    bool barracks = chain.bottleneck == BOTTLENECK_BARRACKS;
    pen_column(pen, NAME_COLUMNS, gear_look(gear), "%s", capitalized(GEAR_NAMES[gear]).text);
    draw_link(pen, chain.extraction, chain.bottleneck != BOTTLENECK_NONE && !workshop && !barracks,
              false);
    draw_link(pen, chain.workshops, workshop, false);
    pen_column(pen, LINK_COLUMNS, LOOK_STRONG, " %s", stock_line(civ->gear[gear], &chain).text);
    pen_column(pen, ARROW_COLUMNS, LOOK_FAINT, "->");
    draw_link(pen, chain.demand, barracks, true);
    pen_newline(pen);
    draw_remarks(pen, world, &chain, gear, civ->gear[gear]);
}

void draw_gear_chains(Pen *pen, const World *world, const Civ *civ)
{
    static const char *const LINKS[] = {"From the land", "Workshops", "Stock (change)",
                                        "Barracks want"};
    pen_heading(pen, "Gear each turn: one gear equips one soldier");
    pen->x = NAME_COLUMNS + 1;
    for (int32_t i = 0; i < COUNT_OF(LINKS); i++)
        pen_column(pen, LINK_COLUMNS + ARROW_COLUMNS, LOOK_FAINT, "%s", LINKS[i]);
    pen_newline(pen);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        draw_chain(pen, world, civ, gear);
}
