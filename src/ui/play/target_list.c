#include "ui/play/target_list.h"

#include "game/military/attack_conditions.h"
#include "game/victory.h"
#include "text/status_text.h"
#include "ui/map/hex_description.h"
#include "ui/map/symbols.h"
#include "ui/play/army_orders.h"
#include "ui/play/draw_screen.h"
#include "ui/widgets/help.h"
#include "ui/widgets/widgets.h"
#include "view/raid_preview.h"

enum { BRIEF_ROWS = 2, DETAIL_ROWS = 11 };

static const char ABOUT[] =
    "These are the nearest things that you know of and could take. For each, a party is made up of "
    "the nearest groups that hold no city, watchtower or front-line post, enough for what is known "
    "or guessed to be there. The fog may hide more.\n{more} and {less} change the party, and "
    "{accept} sends it as a wave, which leads itself there and back. {wave} calls a wave home.";

static const struct {
    const char *word;
    Look look;
} ODDS[] = {[ODDS_GOOD] = {"good", LOOK_GOOD},
            [ODDS_EVEN] = {"even", LOOK_WARNING},
            [ODDS_POOR] = {"poor", LOOK_BAD}};

typedef struct {
    PlayScreen *play;
    ListCursor list;
    IdList order; /* in which groups would join the party */
    Party party;
} TargetScreen;

static const Target *chosen_target(const TargetScreen *screen)
{
    return &screen->play->targets.items[screen->list.chosen];
}

static Line target_name(const World *world, const Target *target)
{
    const Tile *tile = tile_at(world, target->hex);
    switch (target->kind) {
    case PRIZE_CITY:
        return line_of("%s", city_at(world, target->hex)->name);
    case PRIZE_EXTRACTOR:
        return line_of("%s %s", civ_of(world, tile->owner)->name,
                       world->rules->improvements.items[tile->improvement].about.name);
    case PRIZE_TOWER:
        return line_of("Watchtower");
    case PRIZE_CAMP:
        return line_of("%s", tile->stronghold ? "Stronghold" : "Camp");
    default:
        return line_of("Ruin");
    }
}

/* With its way from the capital, where the name alone would not tell it from others. */
static Line target_label(const PlayScreen *play, const Target *target)
{
    const World *world = play->world;
    Line name = target_name(world, target);
    CityId capital = my_civ(play)->capital;
    if (target->kind <= PRIZE_EXTRACTOR || capital == NONE)
        return name;
    return line_of("%s %s", name.text,
                   compass_line(world, city_of(world, capital)->hex, target->hex).text);
}

static Line city_prize(const World *world, const City *city)
{
    const Civ *owner = civ_of(world, city->civ);
    if (city_holds_claim(world, city))
        return line_of("Ends %s's bid to win", owner->name);
    return city_is_capital(world, city)
               ? line_of("%s falls, and all its cities are yours", owner->name)
               : line_of("A city of size %d, from %s", city->size, owner->name);
}

static Line tower_prize(const World *world, const Tower *tower)
{
    const Civ *holder = tower->holder == NONE ? NULL : civ_of(world, tower->holder);
    if (claim_rests_on_towers(world, tower->holder))
        return line_of("May pause %s's bid to win", holder->name);
    return line_of("Science, gold and %d score%s", world->rules->towers.score,
                   holder ? line_of(", from %s", holder->name).text : "");
}

static bool has_chieftain(const World *world, const Tile *camp)
{
    const Tribe *tribe = camp->stronghold ? tribe_of(world, camp->tribe) : NULL;
    return tribe && tribe->chieftain;
}

static Line prize_line(const PlayScreen *play, const Target *target)
{
    const World *world = play->world;
    switch (target->kind) {
    case PRIZE_CITY:
        return city_prize(world, city_at(world, target->hex));
    case PRIZE_EXTRACTOR: {
        RaidPreview raid = raid_preview(world, play->me, target->hex);
        return line_of("Gear, and %s", raid_cost_line(&raid).text);
    }
    case PRIZE_TOWER:
        return tower_prize(world, tower_at(world, target->hex));
    case PRIZE_CAMP:
        return line_of(
            "Its gold%s, and no more raiders",
            has_chieftain(world, tile_at(world, target->hex)) ? ", a relic for its chieftain" : "");
    default:
        return line_of("%s", ruin_holds_relic(world, my_civ(play)) ? "A relic" : "Gold");
    }
}

/* "Camp NE    4t good" */
static void write_row(const void *context, Pen *pen, int32_t item)
{
    enum { FIGURES = 9 };
    const PlayScreen *play = context;
    const Target *target = &play->targets.items[item];
    pen_column(pen, pen->area.width - FIGURES, target->vital ? LOOK_GOLD : LOOK_PLAIN, "%s%s",
               target->vital ? "* " : "", target_label(play, target).text);
    pen_column(pen, -3, LOOK_FAINT, "%dt", target->party.turns);
    pen_column(pen, -5, ODDS[target->odds].look, "%s", ODDS[target->odds].word);
}

/* "Swd9 Bow3", as many as fit one line. The map outlines them all. */
static void write_members(const TargetScreen *screen, Pen *pen)
{
    enum { LABEL_COLUMNS = 6, REST_COLUMNS = 3 };
    const PlayScreen *play = screen->play;
    int32_t shown = 0;
    for (; shown < screen->party.groups && pen->area.width - pen->x >= LABEL_COLUMNS + REST_COLUMNS;
         shown++) {
        EventActor group = actor_of_piece(piece_of(play->world, screen->order.items[shown]));
        pen_piece(pen, play->world, play->me, &group, true);
        pen_print(pen, LOOK_PLAIN, " ");
    }
    pen_line(pen, LOOK_PLAIN, "%s", shown < screen->party.groups ? "..." : "");
}

static void write_details(const TargetScreen *screen, Pen *pen)
{
    const PlayScreen *play = screen->play;
    const Target *target = chosen_target(screen);
    const Party *party = &screen->party;
    const Ambition *ambition = open_ambition(&my_civ(play)->cards);
    Odds odds = party_odds(play->world->rules, party, target);
    pen_heading(pen, "Party: %s %s", ui_key(play->ui, ACTION_LESS).text,
                ui_key(play->ui, ACTION_MORE).text);
    if (party->groups == 0) {
        pen_wrap(pen, LOOK_WARNING, "No group is spare");
    } else {
        pen_line(pen, LOOK_STRONG, "%s, %s", count_line(party->groups, "group").text,
                 count_line(party->soldiers, "soldier").text);
        write_members(screen, pen);
        pen_line(pen, LOOK_PLAIN, "There by about turn %d", play->world->turn + party->turns);
    }
    pen_line(pen, ODDS[odds].look, "Strength %d to ~%d", party->power, target->guard);
    pen_heading(pen, "Prize");
    pen_wrap(pen, LOOK_GOOD, "%s", prize_line(play, target).text);
    if (ambition && ambition->mark == target->hex)
        pen_wrap(pen, LOOK_GOLD, "Your ambition's mark");
}

static void draw_target_panel(TargetScreen *screen, Rect area)
{
    Canvas *canvas = &screen->play->ui->canvas;
    Pen pen = pen_in(canvas, cut_top(&area, 1));
    pen_heading(&pen, "Targets: turns, odds");
    Rect rows = cut_top(&area, least(screen->list.count, most(3, area.height - DETAIL_ROWS)));
    list_draw(&screen->list, canvas, rows, true, write_row, screen->play);
    cut_top(&area, area.height > DETAIL_ROWS);
    pen = pen_in(canvas, area);
    write_details(screen, &pen);
}

/* What the person should know before the party goes. */
static Line caution_line(const TargetScreen *screen)
{
    const PlayScreen *play = screen->play;
    const World *world = play->world;
    const Party *party = &screen->party;
    if (party->groups > 0 && chosen_target(screen)->kind == PRIZE_CITY && !party->takes_cities)
        return line_of("Only melee and mounted groups take cities. {more} adds a group.");
    EACH (const RivalWin, win, play->rival_wins)
        if (party->groups > 0 && win->stage >= WIN_COUNTING &&
            win->turn < world->turn + party->turns)
            return line_of("%s wins in turn %d, before all of this party could be there.",
                           civ_of(world, win->civ)->name, win->turn);
    for (int32_t i = party->groups - 1; i >= 0; i--) {
        Hex hex = piece_of(world, screen->order.items[i])->hex;
        if (city_at(world, hex) || tower_at(world, hex))
            return line_of("This leaves %s unguarded.",
                           city_at(world, hex) ? city_at(world, hex)->name : "a watchtower");
    }
    EACH (const Threat, threat, play->threats)
        if (party->groups > 0 && threat->kind >= THREAT_SIEGE && threat->kind <= THREAT_WARBAND &&
            threat->away <= 2 * party->turns)
            return threat->away == 0 || threat->arrived
                       ? line_of("%d enemies are attacking you now.", threat_soldiers(threat))
                   : threat->stalled
                       ? line_of(
                             "%d enemies are held up, and may come before the party could be back.",
                             threat_soldiers(threat))
                       : line_of("%d enemies are due in turn %d, before the party could be back.",
                                 threat_soldiers(threat), world->turn + threat->away);
    return (Line){""};
}

static void mark_party(const TargetScreen *screen, HighlightList *marks)
{
    PlayScreen *play = screen->play;
    Hex goal = chosen_target(screen)->hex;
    for (int32_t i = 0; i < screen->party.groups; i++)
        ARRAY_PUSH(*marks, (HexHighlight){.hex = piece_of(play->world, screen->order.items[i])->hex,
                                          .outline = LOOK_PATH});
    ARRAY_PUSH(*marks, (HexHighlight){.hex = goal, .outline = LOOK_TARGET});
    mark_way_of_wave(play, &(IdList){.items = screen->order.items, .count = screen->party.groups},
                     goal, marks);
}

static void draw_targets(void *context)
{
    TargetScreen *screen = context;
    PlayScreen *play = screen->play;
    Line caution = caution_line(screen);
    Line where = whereabouts_line(play->world, play->me, chosen_target(screen)->hex);
    notify(play, *caution.text ? LOOK_WARNING : LOOK_PLAIN, "%s, %s. %s",
           target_name(play->world, chosen_target(screen)).text, where.text,
           *caution.text          ? caution.text
           : screen->party.groups ? "{accept} sends the party, which leads itself."
                                  : "");
    HighlightList marks = {0};
    mark_party(screen, &marks);
    MapScene scene = map_scene(play->world, play->me);
    scene.marks = &marks;
    draw_target_panel(screen, screen_draw_scene(play, &scene));
    DRAW_HINTS(play->ui, {screen->party.groups ? ACTION_ACCEPT : ACTION_NONE, "send"},
               {ACTION_DOWN, "next"}, {ACTION_MORE, "more groups"}, {ACTION_LESS, "fewer"},
               {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
    play->ui->backdrop = (Backdrop){draw_targets, context};
    ARRAY_FREE(marks);
}

static void resize_party(TargetScreen *screen, int32_t groups)
{
    screen->party = party_of(screen->play->world, screen->play->paths, &screen->order,
                             clamp(groups, 0, screen->order.count), chosen_target(screen)->hex);
}

static void show_chosen(TargetScreen *screen)
{
    PlayScreen *play = screen->play;
    const Target *target = chosen_target(screen);
    list_groups_for_plan(play->world, my_civ(play), target->hex, &screen->order);
    resize_party(screen, target->party.groups);
    if (screen->party.groups > 0)
        look_at(play, piece_of(play->world, screen->order.items[0])->hex);
    look_at(play, target->hex);
}

/* True if the party is to go. */
static bool choose_target(TargetScreen *screen)
{
    PlayScreen *play = screen->play;
    for (int32_t shown = NONE; !play->ui->quitting;) {
        if (shown != screen->list.chosen)
            show_chosen(screen);
        shown = screen->list.chosen;
        draw_targets(screen);
        Input input = ui_wait(play->ui, IN_MENU | IN_FORM, FOREVER);
        Action action = list_handle(&screen->list, input);
        if (action == ACTION_MORE || action == ACTION_LESS)
            resize_party(screen, most(1, screen->party.groups + (action == ACTION_MORE ? 1 : -1)));
        else if (action == ACTION_HELP)
            show_help(play->ui, "Targets", ABOUT, IN_MENU | IN_FORM);
        else if (action == ACTION_ACCEPT && screen->party.groups > 0)
            return true;
        else if (action == ACTION_BACK || input.kind == INPUT_RIGHT_CLICK)
            break;
    }
    return false;
}

void offer_targets(PlayScreen *play)
{
    if (play->targets.count == 0) {
        notify(play, LOOK_PLAIN,
               "You know of no camp, ruin, watchtower, mine or city to take. Scouts find them.");
        return;
    }
    TargetScreen screen = {play, {.count = play->targets.count}};
    PieceId selected = play->selected;
    Hex cursor = play->seat->cursor;
    play->selected = NONE;
    bool goes = choose_target(&screen);
    play->notice.text[0] = '\0';
    if (goes) {
        send_wave(play, chosen_target(&screen)->hex, screen.party.soldiers);
    } else {
        play->selected = selected;
        look_at(play, cursor);
    }
    ARRAY_FREE(screen.order);
}

bool has_target_in_reach(const PlayScreen *play)
{
    const World *world = play->world;
    bool any = false;
    EACH (const Target, target, play->targets)
        any |= target->in_reach;
    /* The first turns of a run have enough to learn, and too few soldiers to spare. */
    any &= rules_have_map(world->rules) || world->turn >= world->rules->game.first_ambition;
    EACH (const Threat, threat, play->threats)
        any &= threat->kind < THREAT_SIEGE || threat->kind > THREAT_WARBAND ||
               threat->away > WARNING_TURNS;
    return any;
}

void write_targets_in_reach(const PlayScreen *play, Pen *pen)
{
    if (!has_target_in_reach(play))
        return;
    pen_link(pen, ACTION_TARGETS, NONE);
    pen_heading(pen, "Within reach: %s", ui_key(play->ui, ACTION_TARGETS).text);
    int32_t listed = 0;
    EACH (const Target, target, play->targets)
        if (target->in_reach && listed++ < BRIEF_ROWS) {
            pen_link(pen, ACTION_TARGETS, NONE);
            pen_line(pen, LOOK_GOOD, "%s, %s", target_label(play, target).text,
                     count_line(target->party.turns, "turn").text);
        }
}
