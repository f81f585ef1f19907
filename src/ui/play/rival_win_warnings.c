#include "ui/play/rival_win_warnings.h"

#include "text/victory_text.h"
#include "ui/map/hex_description.h"
#include "ui/screens/victory_roads.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

static const VictoryRule *rule_of(const PlayScreen *play, const RivalWin *win)
{
    return &play->world->rules->victories.items[win->victory];
}

static bool leads_to_the_end(const PlayScreen *play, const RivalWin *win)
{
    return win->stage == WIN_NEAR && rule_of(play, win)->when == WON_AT_LAST_TURN;
}

static int32_t hexes_from_home(const PlayScreen *play, Hex hex)
{
    CityId home = nearest_city(play->world, hex, civ_bit(play->me));
    return home == NONE ? 0 : distance(play->world, hex, city_of(play->world, home)->hex);
}

static Hex nearer_home(const PlayScreen *play, Hex best, Hex hex)
{
    return best == NONE || hexes_from_home(play, hex) < hexes_from_home(play, best) ? hex : best;
}

/* ", 9 hexes E of Alder" */
static Line way_to(const PlayScreen *play, Hex hex)
{
    const World *world = play->world;
    CityId home = nearest_city(world, hex, civ_bit(play->me));
    return home == NONE
               ? (Line){""}
               : line_of(", %s of %s", bearing_line(world, city_of(world, home)->hex, hex).text,
                         city_of(world, home)->name);
}

/* The wonder's city, or the nearest known one whose loss would set the rival back; or NONE. */
static Hex city_to_take(const PlayScreen *play, const RivalWin *win)
{
    const World *world = play->world;
    bool capitals = victory_needs(rule_of(play, win), NEED_CAPITALS);
    Hex best = NONE;
    if (win->stage <= WIN_NEAR && victory_needs(rule_of(play, win), NEED_WONDER))
        return NONE;
    if (win->stage > WIN_NEAR)
        best = city_of(world, civ_of(world, win->civ)->claim_city)->hex;
    if (capitals || best == NONE)
        EACH_CITY (city, world)
            if (city->civ == win->civ && (!capitals || city_began_as_capital(world, city)))
                best = nearer_home(play, best, city->hex);
    return best;
}

/* NONE if it holds none. */
static Hex tower_to_take(const PlayScreen *play, const RivalWin *win)
{
    Hex best = NONE;
    EACH (const Tower, tower, play->world->towers)
        if (are_allies(play->world, win->civ, tower->holder))
            best = nearer_home(play, best, tower->hex);
    return best;
}

static void add_state(Text *text, const PlayScreen *play, const RivalWin *win)
{
    const World *world = play->world;
    const Civ *rival = civ_of(world, win->civ);
    if (win->stage > WIN_NEAR) {
        const City *city = city_of(world, rival->claim_city);
        Line way = way_to(play, city->hex);
        text_add(text, "%s's %s at %s%s%s %s.", rival->name, claim_name(world, rival), city->name,
                 way.text, *way.text ? "," : "", claim_state_line(world, rival).text);
        return;
    }
    Viewpoint viewpoint = my_viewpoint(play);
    VictoryProgress progress = shown_progress(&viewpoint, win->victory, win->civ);
    if (win->stage == WIN_STAGE_SHORT) {
        text_add(text, "%s is well on its way to winning %s. Of what that takes, it has %s.",
                 rival->name, victory_phrase(world->rules, win->victory).text,
                 victory_progress_line(world->rules, win->victory, &progress).text);
        return;
    }
    text_add(text, "%s %s win %s %s turn %d. Of what that takes, it has %s.", rival->name,
             leads_to_the_end(play, win) ? "is set to" : "could",
             victory_phrase(world->rules, win->victory).text,
             rule_of(play, win)->when == WON_AT_LAST_TURN ? "in" : "as soon as", win->turn,
             victory_progress_line(world->rules, win->victory, &progress).text);
}

static void add_remedies(Text *text, const PlayScreen *play, const RivalWin *win)
{
    const World *world = play->world;
    const VictoryRule *rule = rule_of(play, win);
    bool capitals = victory_needs(rule, NEED_CAPITALS), claimed = win->stage > WIN_NEAR;
    Hex city = city_to_take(play, win), tower = tower_to_take(play, win);
    if (city == NONE)
        text_add(text, "\n- Find and take %s.",
                 capitals ? "a capital that it holds"
                 : victory_needs(rule, NEED_WONDER)
                     ? "the city that builds it, which its last stage will reveal"
                     : "its cities");
    else if (claimed && city == city_of(world, civ_of(world, win->civ)->claim_city)->hex)
        text_add(text, "\n- Take that city to end it.");
    else
        text_add(text, "\n- Take %s%s%s.", capitals ? "the capital " : "",
                 city_at(world, city)->name, way_to(play, city).text);
    int32_t towers = towers_needed(world, rule->needs[NEED_TOWERS]);
    if (towers > 0)
        text_add(text, "\n- Or keep it under %s to pause it. It holds %d",
                 count_line(towers, "watchtower").text,
                 towers_held(world, civ_of(world, win->civ)->facts.allies));
    else if (victory_needs(rule, NEED_SHARE) || victory_needs(rule, NEED_LEAD))
        text_add(text, "\n- Or gain on it in score, which {charts} explains%s",
                 tower == NONE ? "" : ". Its watchtowers count");
    else
        return;
    if (tower != NONE && *way_to(play, tower).text)
        text_add(text, "; the nearest is%s", way_to(play, tower).text + 1);
    text_add(text, ".");
}

static Text warning_text(const PlayScreen *play, const RivalWin *win)
{
    Text text = {0};
    add_state(&text, play, win);
    add_remedies(&text, play, win);
    text_add(&text, have_truce(play->world, play->me, win->civ)
                        ? "\nYour truce forbids any of that, unless you break it: {deals}."
                        : "\n{targets} lists such targets, and sends a party.");
    return text;
}

void write_rival_win(const PlayScreen *play, Pen *pen, const RivalWin *win)
{
    Text text = warning_text(play, win);
    pen_flow_keys(pen, play->ui, LOOK_BAD, text_string(&text));
    pen_newline(pen);
    text_free(&text);
}

static void write_in_brief(const PlayScreen *play, Pen *pen, const RivalWin *win)
{
    const World *world = play->world;
    const Civ *rival = civ_of(world, win->civ);
    const char *name = rule_of(play, win)->about.name;
    if (win->stage <= WIN_NEAR) {
        pen_link(pen, ACTION_GOAL, NONE);
        /* The soonest date of one that has yet to set about it would only slide from turn to turn.
         */
        if (win->stage < WIN_NEAR && rule_of(play, win)->when != WON_AT_LAST_TURN) {
            pen_line(pen, LOOK_WARNING, "%s nears %s", rival->name, name);
            return;
        }
        pen_line(pen, LOOK_BAD, "! %s nears %s", rival->name, name);
        pen_line(pen, LOOK_BAD, "  could win %s turn %d",
                 rule_of(play, win)->when == WON_AT_LAST_TURN ? "in" : "from", win->turn);
        return;
    }
    const City *city = city_of(world, rival->claim_city);
    pen_link(pen, ACTION_ITEM, city->hex);
    pen_line(pen, win->stage > WIN_RISING ? LOOK_ALARM : LOOK_BAD, "! %s's %s", rival->name, name);
    if (win->turn == NUMBER_LIMIT)
        pen_line(pen, LOOK_BAD, "  is paused at %s", city->name);
    else if (win->stage == WIN_RISING)
        pen_line(pen, LOOK_BAD, "  rising: wins ~turn %d", win->turn);
    else
        pen_line(pen, LOOK_BAD, "  wins in %s",
                 count_line(win->turn - world->turn + 1, "turn").text);
}

void write_rival_wins_in_brief(const PlayScreen *play, Pen *pen)
{
    EACH (const RivalWin, win, play->rival_wins)
        if (win == play->rival_wins.items || (win->stage > WIN_NEAR && pen_rows_left(pen) >= 2))
            write_in_brief(play, pen, win);
}

/* NULL if there is none. */
static RivalWin *find_like(const RivalWinList *wins, const RivalWin *win)
{
    EACH (RivalWin, other, *wins)
        if (other->civ == win->civ && other->victory == win->victory)
            return other;
    return NULL;
}

const RivalWin *untold_rival_win(const PlayScreen *play)
{
    EACH (const RivalWin, win, play->rival_wins) {
        const RivalWin *told = find_like(&play->seat->told_wins, win);
        const RivalWin *first = play->rival_wins.items;
        bool forestalled =
            win->stage <= WIN_NEAR && first->stage >= WIN_COUNTING && first->turn < win->turn;
        bool is_news = win->stage > (told ? told->stage : WIN_AFAR);
        if (is_news && !forestalled)
            return win;
    }
    return NULL;
}

void forget_setbacks_of_rivals(PlayScreen *play)
{
    EACH (RivalWin, told, play->seat->told_wins) {
        const RivalWin *now = find_like(&play->rival_wins, told);
        told->stage = (WinStage)least(told->stage, most(now ? (int32_t)now->stage : 0, WIN_NEAR));
    }
}

static bool closes_warning(Input input)
{
    return input.action == ACTION_ACCEPT || input.action == ACTION_BACK ||
           input.action == ACTION_GO || input.action == ACTION_GOAL ||
           input.action == ACTION_CHARTS || input.action == ACTION_TARGETS ||
           input.action == ACTION_QUIT;
}

void warn_of_rival_win(PlayScreen *play, const RivalWin *win)
{
    RivalWin *told = find_like(&play->seat->told_wins, win);
    if (told)
        *told = *win;
    else
        ARRAY_PUSH(play->seat->told_wins, *win);
    const char *rival = civ_of(play->world, win->civ)->name;
    Line title = win->stage >= WIN_COUNTING
                     ? line_of("%s wins in %s", rival,
                               count_line(win->turn - play->world->turn + 1, "turn").text)
                     : line_of("%s is close to winning", rival);
    Hex city = city_to_take(play, win);
    const KeyHint answers[] = {{ACTION_ACCEPT, "close"},
                               {city == NONE ? ACTION_NONE : ACTION_GO, "look at the city"}};
    Text text = warning_text(play, win);
    Input input;
    do
        input = show_caption(play->ui, title.text, text_string(&text), IN_MAP | IN_PLAY, answers);
    while (!closes_warning(input) && !play->ui->quitting);
    text_free(&text);
    if (input.action == ACTION_GO) {
        look_at(play, city);
        play_follow_cursor(play);
    } else {
        type_ahead(play, input);
    }
}
