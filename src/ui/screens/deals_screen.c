/* The one screen for what gold buys: truces, builds, upgrades, mercenaries and tribes. */
#include "game/military/attack_conditions.h"
#include "text/event_text.h"
#include "ui/screens/deal_list.h"
#include "ui/screens/screens.h"
#include "ui/widgets/tabs_panes_forms.h"

enum { NAME_COLUMNS = 13, DETAIL_ROWS = 3, BID_STEP = 10 };

static const ScreenHelp SCREEN_HELP = {
    "Deals", IN_MENU | IN_FORM,
    "Each rival says what it would take for a truce, or why it will make none, and thinks again "
    "every turn. {accept} strikes the chosen deal, for exactly the gold shown.\n\n"
    "To name your own terms, set the gold with {left} and {right}; they answer in their turn. On a "
    "row of mercenaries the same keys choose the city, and on a tribe's the rival."};

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    DealList deals;
    ListCursor list;
    int32_t bids[MAX_CIVS];
    CityId muster;
    CivId victim;
    Line notice;
    bool obeyed; /* the notice is of a deal that was struck */
} DealsScreen;

static void draw_deal(const void *context, Pen *pen, int32_t item)
{
    const DealsScreen *screen = context;
    const Deal *deal = &screen->deals.items[item];
    bool barred = deal->acts && command_check(screen->viewpoint->world, &deal->command);
    Line gold =
        deal->gold < 0 ? line_of("you pay %d", -deal->gold)
        : deal->gold > 0
            ? line_of("you get %d", deal->gold)
            : line_of("%s",
                      deal->haggles || deal->command.kind == COMMAND_ACCEPT_TRUCE ? "no gold" : "");
    pen_column(pen, NAME_COLUMNS, deal->look, "%s", deal->who.text);
    pen_print(pen,
              !deal->acts ? LOOK_STRONG
              : barred    ? LOOK_FAINT
                          : LOOK_PLAIN,
              "%s%s", deal->acts ? "  " : "", deal->label.text);
    pen_right(pen, barred ? LOOK_FAINT : LOOK_GOLD, deal->haggles ? "< %s >" : "%s  ", gold.text);
}

static void draw_deals(DealsScreen *screen)
{
    const World *world = screen->viewpoint->world;
    const Civ *civ = civ_of(world, screen->viewpoint->viewer);
    const Deal *deal = &screen->deals.items[screen->list.chosen];
    Canvas *canvas = &screen->ui->canvas;
    Rect body =
        limit_to_readable_width(ui_page(screen->ui, "Deals: you have %d gold (%+d a turn)",
                                        civ->gold, gold_each_turn(world, id_of_civ(world, civ))));
    body.height = least(body.height, screen->deals.count + DETAIL_ROWS + 2);
    Pen pen = pen_in(canvas, cut_footer(canvas, &body, DETAIL_ROWS + 1));
    list_draw(&screen->list, canvas, body, true, draw_deal, screen);
    Refusal refusal = deal->acts ? command_check(world, &deal->command) : NULL;
    if (*screen->notice.text || refusal)
        pen_wrap(&pen, screen->obeyed ? LOOK_GOOD : LOOK_BAD, "%s",
                 *screen->notice.text ? screen->notice.text : refusal);
    pen_wrap(&pen, LOOK_PLAIN, "%s", deal->detail.text);
    bool hires = deal->command.kind == COMMAND_HIRE && civ->facts.cities.count > 1;
    bool incites = deal->command.kind == COMMAND_HIRE_TRIBE;
    DRAW_HINTS(screen->ui, {only_if(deal->acts && !refusal, ACTION_ACCEPT), "do it"},
               {only_if(deal->haggles, ACTION_LEFT), "ask more"},
               {only_if(deal->haggles || hires || incites, ACTION_RIGHT), incites ? "next rival"
                                                                          : hires ? "next city"
                                                                                  : "give more"},
               {ACTION_DOWN, "next"}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

static void adjust(DealsScreen *screen, const Deal *deal, int32_t step)
{
    const Civ *civ = civ_of(screen->viewpoint->world, screen->viewpoint->viewer);
    const IdList *cities = &civ->facts.cities;
    if (deal->haggles)
        screen->bids[deal->command.subject] =
            clamp(deal->command.amount + step * BID_STEP, -NUMBER_LIMIT, most(0, civ->gold));
    else if (deal->command.kind == COMMAND_HIRE_TRIBE)
        screen->victim =
            next_victim(screen->viewpoint->world, screen->viewpoint->viewer, screen->victim, step);
    else if (screen->muster != NONE && (deal->command.kind == COMMAND_HIRE || !deal->acts))
        screen->muster =
            cities
                ->items[step_with_wrap(id_list_find(cities, screen->muster), step, cities->count)];
}

static int32_t soldiers_sent_against(const World *world, const Civ *civ, CivId victim)
{
    int32_t soldiers = 0;
    EACH (const Wave, wave, civ->waves)
        if (wave->victim == victim && wave->state < WAVE_RETURNING)
            soldiers += wave_groups(world, civ, wave->serial, NULL);
    return soldiers;
}

/* Only what would break one's word, or undo a war, needs a second key. */
static bool is_confirmed(const DealsScreen *screen, const Deal *deal)
{
    const World *world = screen->viewpoint->world;
    const Command *command = &deal->command;
    if (command_check(world, command))
        return true;
    if (command->kind == COMMAND_BREAK_TRUCE)
        return ask_confirm(screen->ui, "Break the truce?", deal->detail.text, "break it");
    int32_t recalled =
        command->kind == COMMAND_ACCEPT_TRUCE
            ? soldiers_sent_against(world, civ_of(world, command->civ), command->subject)
            : 0;
    return recalled == 0 ||
           ask_confirm(screen->ui, "Call off your attack?",
                       line_of("A truce sends home the %s that you have sent against %s.",
                               count_line(recalled, "soldier").text,
                               civ_of(world, command->subject)->name)
                           .text,
                       "make the truce");
}

static bool is_for_own_realm(const Deal *deal)
{
    return deal->acts &&
           (deal->command.kind == COMMAND_RUSH || deal->command.kind == COMMAND_UPGRADE);
}

static void strike_deal(DealsScreen *screen, const Deal *deal)
{
    const Viewpoint *viewpoint = screen->viewpoint;
    if (!is_confirmed(screen, deal))
        return;
    int32_t told = viewpoint->history->news.count;
    screen->obeyed = issue_order(viewpoint, deal->command, &screen->notice);
    if (screen->obeyed && viewpoint->history->news.count > told)
        screen->notice =
            event_line(viewpoint->world, &viewpoint->history->news.items[told], viewpoint->viewer);
}

/* The rows change after a deal, so the cursor goes where a second press does no harm; but builds
 * and upgrades are bought one after another. */
static void relist(DealsScreen *screen)
{
    const Viewpoint *viewpoint = screen->viewpoint;
    DealList *deals = &screen->deals;
    int32_t row = screen->list.chosen;
    bool shopping = is_for_own_realm(&deals->items[row]);
    while (screen->obeyed && deals->items[screen->list.chosen].acts)
        screen->list.chosen--;
    list_deals(deals, viewpoint->world, viewpoint->viewer, screen->bids, screen->muster,
               screen->victim);
    if (shopping && row < deals->count && is_for_own_realm(&deals->items[row]))
        screen->list.chosen = row;
}

/* An offer that waits for an answer (its refusal, if it cannot be met), or else the first row. */
static int32_t opening_row(const World *world, const DealList *deals)
{
    for (int32_t row = 1; row < deals->count; row++)
        if (deals->items[row].command.kind == COMMAND_REFUSE_TRUCE &&
            deals->items[row - 1].command.kind == COMMAND_ACCEPT_TRUCE)
            return command_check(world, &deals->items[row - 1].command) ? row : row - 1;
    return 0;
}

void show_deals(Ui *ui, const Viewpoint *viewpoint, Hex cursor)
{
    const World *world = viewpoint->world;
    CivId civ = viewpoint->viewer;
    DealsScreen screen = {ui, viewpoint, .muster = nearest_city(world, cursor, civ_bit(civ)),
                          .victim = next_victim(world, civ, civ, 1)};
    list_deals(&screen.deals, world, civ, screen.bids, screen.muster, screen.victim);
    screen.list.chosen = opening_row(world, &screen.deals);
    if (screen.deals.count == 0)
        show_message(ui, "Deals",
                     "There are no truces to make here, and nothing that you can buy.");
    while (screen.deals.count > 0 && !ui->quitting) {
        screen.list.count = screen.deals.count;
        screen.list.chosen = least(screen.list.chosen, screen.deals.count - 1);
        draw_deals(&screen);
        Action action = list_handle(&screen.list, screen_wait(ui, &SCREEN_HELP));
        const Deal *deal = &screen.deals.items[screen.list.chosen];
        screen.notice.text[0] = '\0';
        screen.obeyed = false;
        if (action == ACTION_BACK)
            break;
        if (action == ACTION_ACCEPT && deal->acts)
            strike_deal(&screen, deal);
        else if (step_of(action))
            adjust(&screen, deal, step_of(action));
        relist(&screen);
    }
    ARRAY_FREE(screen.deals);
}
