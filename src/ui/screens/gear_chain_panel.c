#include "ui/screens/gear_chain_panel.h"

#include "game/economy/gear_chain.h"
#include "text/status_text.h"

enum { NAME_COLUMNS = 8, ARROW_COLUMNS = 2, AMPLE_TURNS = 20 };

typedef enum {
    LINK_LAND,
    LINK_WORKSHOPS,
    LINK_MADE,
    LINK_STOCK,
    LINK_BARRACKS,
    LINK_COUNT
} ChainLink;

static const struct {
    const char *name;
    int32_t columns;
} LINKS[LINK_COUNT] = {
    {"Land", 7}, {"Workshops", 12}, {"Made", 20}, {"Stock", 12}, {"Equipping", 11}};

/* The weak link is in brackets. */
static void draw_link(Pen *pen, ChainLink link, Line text, bool weak)
{
    pen_column(pen, LINKS[link].columns, weak ? LOOK_BAD : LOOK_STRONG, weak ? "[%s]" : " %s",
               text.text);
    pen_column(pen, ARROW_COLUMNS, LOOK_FAINT, link == LINK_BARRACKS ? "" : "->");
}

static Line made_line(const GearChain *chain)
{
    Line made = centi_line(chain->output - chain->trickle);
    return chain->trickle > 0
               ? line_of("%s + capital %s", made.text, centi_line(chain->trickle).text)
               : made;
}

static void add_remark(Pen *pen, Look look, Line remark)
{
    if (pen->x == NAME_COLUMNS + 1 || pen->x + text_columns(remark.text) <= pen->area.width)
        pen_print(pen, look, "%s", remark.text);
    pen->x++;
}

/* For which the stock makes up for the weak link. */
static int32_t turns_covered(const GearChain *chain, Centi stock)
{
    Centi shortfall = chain->demand - chain->output;
    return shortfall > 0 && chain->bottleneck != BOTTLENECK_BARRACKS ? stock / shortfall : 0;
}

static Line bottleneck_remark(const World *world, const GearChain *chain, Gear gear, int32_t turns)
{
    return line_of("[Bottleneck]%s: %s.",
                   turns > 1 ? line_of(" in %s", turns_line(turns).text).text : "",
                   bottleneck_line(world, chain, gear).text);
}

/* As many as fit, the most urgent first. */
static void draw_remarks(Pen *pen, const World *world, const Civ *civ, const GearChain *chain,
                         Gear gear)
{
    pen->x = NAME_COLUMNS + 1;
    int32_t turns = turns_covered(chain, civ->gear[gear]);
    if (chain->bottleneck != BOTTLENECK_NONE)
        add_remark(pen, LOOK_WARNING, bottleneck_remark(world, chain, gear, turns));
    else if (turns > 0)
        add_remark(pen, LOOK_PLAIN, line_of("The stock lasts %s.", turns_line(turns).text));
    if (chain->bottleneck == BOTTLENECK_EXTRACTOR || chain->bottleneck == BOTTLENECK_PILLAGED)
        add_remark(pen, LOOK_PLAIN, line_of("A worker does that, when safe."));
    if (chain->turns_left != NONE)
        add_remark(pen, LOOK_PLAIN,
                   line_of("The deposits last %s.", turns_line(chain->turns_left).text));
    if (chain->demand == 0 && gear == GEAR_IRON && mix_shuns_iron(world, civ))
        add_remark(pen, LOOK_WARNING, line_of("No type in your mix can use it yet."));
    else if (chain->demand == 0)
        add_remark(pen, LOOK_FAINT, line_of("None is being used."));
    pen_newline(pen);
}

/* With the stock's change in a turn. An empty one cannot fall. */
static Line stock_line(Centi stock, const GearChain *chain)
{
    Centi change = chain->output - chain->demand;
    if (change == 0 || (change < 0 && stock < 100))
        return line_of("%d", stock / 100);
    return line_of("%d (%c%s)", stock / 100, change < 0 ? '-' : '+', centi_line(abs(change)).text);
}

static void draw_chain(Pen *pen, const World *world, const Civ *civ, Gear gear)
{
    GearChain chain = gear_chain(world, civ, gear);
    if (turns_covered(&chain, civ->gear[gear]) > AMPLE_TURNS)
        chain.bottleneck = BOTTLENECK_NONE;
    bool workshop = chain.bottleneck == BOTTLENECK_WORKSHOP;
    bool barracks = chain.bottleneck == BOTTLENECK_BARRACKS;
    pen_column(pen, NAME_COLUMNS, gear_look(gear), "%s", capitalized(GEAR_NAMES[gear]).text);
    draw_link(pen, LINK_LAND, centi_line(chain.extraction),
              chain.bottleneck != BOTTLENECK_NONE && !workshop && !barracks);
    draw_link(pen, LINK_WORKSHOPS, line_of("up to %s", centi_line(chain.workshops).text), workshop);
    draw_link(pen, LINK_MADE, made_line(&chain), false);
    draw_link(pen, LINK_STOCK, stock_line(civ->gear[gear], &chain), false);
    draw_link(pen, LINK_BARRACKS, line_of("want %s", centi_line(chain.demand).text), barracks);
    pen_newline(pen);
    draw_remarks(pen, world, civ, &chain, gear);
}

void draw_gear_chains(Pen *pen, const World *world, const Civ *civ)
{
    pen_heading(pen, "Gear each turn: one gear equips one soldier");
    pen->x = NAME_COLUMNS + 1;
    for (int32_t i = 0; i < COUNT_OF(LINKS); i++)
        pen_column(pen, LINKS[i].columns + ARROW_COLUMNS, LOOK_FAINT, "%s", LINKS[i].name);
    pen_newline(pen);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        draw_chain(pen, world, civ, gear);
}
