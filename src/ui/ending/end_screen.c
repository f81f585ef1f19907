#include "ui/ending/end_screen.h"

#include "base/text_width.h"
#include "game/score.h"
#include "store/campaign/campaign.h"
#include "store/scores/chronicle.h"
#include "ui/ending/open_chronicle_or_replay.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/screens.h"
#include "ui/screens/standings_screen.h"
#include "ui/widgets/large_letters.h"
#include "world/run_modifiers.h"

enum { DO_CHRONICLE, DO_MAP, DO_CHARTS, DO_REPLAY, DO_WATCH_ON, DO_RETRY, DO_LEAVE };
enum { COLUMNS = 76, MENU_COLUMNS = 30, TALL_ROWS = 32, CHART_ROWS = 16, CIVS_UNDER_A_BANNER = 6 };
enum { HOARD = 200 /* gold enough to be worth a word after a defeat */ };

static const ScreenHelp SCREEN_HELP = {
    "The end", IN_MENU,
    "The run is over. Its chronicle and replay are kept, and can be "
    "opened again from Scores in the title menu."};

typedef struct {
    Ui *ui;
    const Match *match;
    const Viewpoint *viewpoint;
    const RunInfo *facts;
    const RunResult *result;
    const char *trouble;
    CivId reader;
    Form menu;
    ListCursor list;
} EndScreen;

static void add_entry(EndScreen *end, bool offered, int32_t field, const char *label)
{
    if (offered)
        ARRAY_PUSH(end->menu, (FormRow){.field = field, .label = line_of("%s", label)});
}

static void build_menu(EndScreen *end)
{
    const World *world = end->viewpoint->world;
    Command play_on = {.kind = COMMAND_PLAY_ON, .civ = world->active};
    bool goes_on = mission_is_won(world);
    add_entry(end, goes_on, DO_LEAVE, "Go on with the campaign");
    add_entry(end, true, DO_CHRONICLE, "Read the chronicle");
    add_entry(end, true, DO_MAP, "See the whole map");
    add_entry(end, true, DO_CHARTS, "See the charts");
    add_entry(end, *end->result->replay.text, DO_REPLAY, "Watch the replay");
    add_entry(end, !command_check(world, &play_on), DO_WATCH_ON, "Watch the rest of the game");
    add_entry(end, true, DO_RETRY, "Try this world again");
    add_entry(end, !goes_on, DO_LEAVE, "Leave");
}

static void draw_run_totals(const EndScreen *end, Rect area)
{
    const World *world = end->viewpoint->world;
    const Civ *civ = civ_of(world, end->reader);
    const CivTotals *tally = &civ->tally;
    Pen pen = pen_in(&end->ui->canvas, area);
    Line build = built_on_line(world, end->reader);
    if (*build.text && !end->trouble)
        pen_wrap(&pen, LOOK_STRONG, "Built on %s.", build.text);
    pen_line(&pen, LOOK_PLAIN, "Soldiers: %d from gear; %d lost in all", tally->equipped,
             tally->losses);
    pen_line(&pen, LOOK_PLAIN, "Enemy soldiers killed: %d", tally->kills);
    pen_line(&pen, LOOK_PLAIN, "Camps cleared: %d   Cities taken: %d", tally->camps,
             tally->cities_taken);
    if (end->trouble) {
        pen_wrap(&pen, LOOK_BAD, "Not saved: %s", end->trouble);
        return;
    }
    pen_line(&pen, LOOK_FAINT, "Seed %llu", (unsigned long long)world->setup.seed);
    if (!civ_has_won(world, end->reader) && civ->gold >= HOARD)
        pen_wrap(&pen, LOOK_WARNING, "You left %d gold unspent.", civ->gold);
}

/* Why a realm that is out scores less than it last did. */
static void draw_forfeit(const EndScreen *end, Pen *pen)
{
    const World *world = end->viewpoint->world;
    const Civ *civ = civ_of(world, end->reader);
    if (!civ->alive && civ->capital != NONE)
        pen_centre(pen, LOOK_WARNING, "%s soldiers and watchtowers no longer score.",
                   civ->facts.cities.count > 0 ? "After resigning," : "A fallen realm's cities,");
}

static void draw_verdict(const EndScreen *end, Pen *pen, bool tall)
{
    const World *world = end->viewpoint->world;
    static const struct {
        Look look;
        const char *word;
    } VERDICTS[BANNER_COUNT] = {[BANNER_VICTORY] = {LOOK_GOOD, "V I C T O R Y"},
                                [BANNER_SURVIVED] = {LOOK_WARNING, "S U R V I V E D"},
                                [BANNER_DEFEAT] = {LOOK_BAD, "D E F E A T"}};
    Banner banner = civ_has_won(world, end->reader)        ? BANNER_VICTORY
                    : civ_has_survived(world, end->reader) ? BANNER_SURVIVED
                                                           : BANNER_DEFEAT;
    bool has_more_to_tell = end->result->turnings.count > 0 || *end->result->news.text;
    if (tall || (barbarians_of(world) <= CIVS_UNDER_A_BANNER && !has_more_to_tell))
        draw_banner(pen, VERDICTS[banner].look, banner);
    else
        pen_centre(pen, VERDICTS[banner].look, "%s", VERDICTS[banner].word);
    pen->y += tall;
    pen_centre(pen, LOOK_STRONG, "%s: %s, in turn %d.", civ_of(world, end->reader)->name,
               fate_line(end->match, end->reader).text, world->turn);
    int32_t scale = score_scale(world, end->reader);
    int32_t bonus = final_score(world, end->reader) - civ_score(world, civ_of(world, end->reader));
    pen_centre(pen, LOOK_PLAIN, "%d points%s, %s.", final_score(world, end->reader),
               scale != 100 ? line_of(" (%s counts %d%%)",
                                      hardship_line(world->rules, &world->setup).text, scale)
                                  .text
               : bonus > 0 ? line_of(" (%d for the ending)", bonus).text
                           : "",
               end->result->rank ? line_of("number %d among your runs", end->result->rank).text
               : has_opposing_teams(world) ? "not on the score table"
                                           : "not on the score table without a rival");
    draw_forfeit(end, pen);
    if (*end->result->news.text)
        (text_columns(end->result->news.text) <= pen->area.width ? pen_centre : pen_wrap)(
            pen, LOOK_GOOD, "%s", end->result->news.text);
    pen_newline(pen);
}

static void write_turnings(Pen *pen, const Turnings *turnings, int32_t least_swing)
{
    pen->indent = 2;
    EACH (const Turning, turning, *turnings)
        if (turning->swing >= least_swing) {
            pen_print(pen, LOOK_STRONG, "Turn %d: ", turning->turn);
            pen_wrap(pen, LOOK_PLAIN, "%s", turning->line.text);
        }
    pen->indent = 0;
}

/* Where they do not all fit, the smallest swings are left to the chronicle. */
static void draw_turnings(Pen *pen, const Turnings *turnings)
{
    for (int32_t swing = 0; swing <= 100; swing++) {
        Pen measure = pen_in(NULL, pen->area);
        write_turnings(&measure, turnings, swing);
        if (measure.y > 0 && measure.y < pen_rows_left(pen)) {
            pen_heading(pen, "Where it turned");
            write_turnings(pen, turnings, swing);
            return;
        }
    }
}

static void draw_end_screen(EndScreen *end)
{
    Canvas *canvas = &end->ui->canvas;
    Rect body = ui_page(end->ui, "The end of the %s",
                        rules_campaign(end->viewpoint->world->rules) ? "mission" : "run");
    bool tall = body.height >= TALL_ROWS;
    body = rect_centred(body, COLUMNS, TALL_ROWS + CHART_ROWS - 4);
    Rect foot = cut_footer(canvas, &body, end->menu.count);
    form_draw(&end->menu, &end->list, canvas, cut_column(canvas, &foot, MENU_COLUMNS), true);
    draw_run_totals(end, foot);
    Pen pen = pen_in(canvas, body);
    draw_verdict(end, &pen, tall);
    draw_standings(&pen, end->viewpoint, pen_rows_left(&pen));
    pen.y += tall;
    draw_turnings(&pen, &end->result->turnings);
    cut_top(&body, pen.y + 1);
    if (body.height > CHART_ROWS / 2) {
        cut_heading(canvas, &body, "Score by turn, before victory and difficulty count");
        draw_chart(canvas, body, end->viewpoint, MEASURE_SCORE, end->reader);
    }
    DRAW_HINTS(end->ui, {ACTION_ACCEPT, "choose"}, {ACTION_BACK, "leave"}, {ACTION_HELP, NULL});
}

static void open_review_screen(const EndScreen *end, int32_t choice)
{
    const World *world = end->viewpoint->world;
    CityId capital = civ_of(world, end->reader)->capital;
    Text chronicle = {0};
    if (choice == DO_CHRONICLE) {
        chronicle_write(end->match, end->reader, end->facts, &end->result->turnings, &chronicle);
        show_chronicle(end->ui, text_string(&chronicle));
    } else if (choice == DO_MAP) {
        show_world_map(end->ui, &(Viewpoint){world, end->viewpoint->history, NONE, NULL},
                       capital == NONE ? NONE : city_of(world, capital)->hex);
    } else if (choice == DO_CHARTS) {
        show_charts(end->ui, end->viewpoint);
    } else if (choice == DO_REPLAY) {
        open_replay(end->ui, end->result->replay.text);
    }
    text_free(&chronicle);
}

EndScreenChoice show_ending(Ui *ui, const Match *match, CivId viewer, const RunInfo *facts,
                            const RunResult *result, const char *trouble)
{
    const Viewpoint viewpoint = {match_world(match), &match_state(match)->annals, viewer, NULL};
    EndScreen end = {ui, match, &viewpoint, facts, result, trouble, .reader = most(viewer, 0)};
    build_menu(&end);
    int32_t choice = NONE;
    while (!ui->quitting && choice < DO_WATCH_ON) {
        draw_end_screen(&end);
        Action action = menu_handle(&end.list, screen_wait(ui, &SCREEN_HELP));
        choice = action == ACTION_BACK ? DO_LEAVE : NONE;
        if (action == ACTION_ACCEPT)
            choice = end.menu.items[end.list.chosen].field;
        open_review_screen(&end, choice);
    }
    ARRAY_FREE(end.menu);
    if (choice == DO_WATCH_ON)
        return ENDING_WATCH_ON;
    return choice == DO_RETRY ? ENDING_RETRY : ENDING_LEAVE;
}
