/* The score table, and the way back to each run on it. */
#include "base/text_width.h"
#include "store/scores/score_table.h"
#include "ui/ending/open_chronicle_or_replay.h"
#include "ui/menus/start_game.h"

enum { DETAIL_ROWS = 2 };
enum { DO_CHRONICLE, DO_REPLAY, DO_RETRY };

static const ScreenHelp SCREEN_HELP = {
    "Scores", IN_MENU,
    "Every finished run, best first. Practice games, and runs that the "
    "AI helped with, are left out. {accept} opens a run's chronicle or "
    "replay, or tries its world again. {right} shows your record: omens, peoples and feats."};

typedef struct {
    const ScoreList *scores;
    int32_t realm, difficulty; /* the columns that each takes */
} ScoreTable;

/* Names are whole while they leave room for the rest of the row. */
static ScoreTable score_table_in(const ScoreList *scores, Rect body)
{
    ScoreTable table = {scores, 14, 12};
    EACH (const Score, score, *scores) {
        table.realm = most(table.realm, least(text_columns(score->civ), body.width / 3));
        table.difficulty =
            most(table.difficulty, least(text_columns(score_hardship(score).text), body.width / 5));
    }
    return table;
}

static void draw_score(const void *context, Pen *pen, int32_t item)
{
    const ScoreTable *table = context;
    const Score *score = &table->scores->items[item];
    pen_column(pen, -3, LOOK_FAINT, "%d", item + 1);
    pen_column(pen, -7, LOOK_STRONG, "%d", score->points);
    pen_column(pen, table->realm + 2, LOOK_PLAIN, "  %s", score->civ);
    pen_column(pen, table->difficulty + 1, LOOK_PLAIN, " %s", score_hardship(score).text);
    pen_column(pen, -5, LOOK_PLAIN, "%d", score->turns);
    pen_print(pen, score->won ? LOOK_GOOD : LOOK_PLAIN, "  %s", score->fate);
}

static void draw_scores_screen(Ui *ui, const ScoreList *scores, ListCursor *list)
{
    Rect body = ui_page(ui, "Scores");
    Pen pen = pen_in(&ui->canvas, cut_footer(&ui->canvas, &body, DETAIL_ROWS));
    Pen heading = pen_in(&ui->canvas, cut_top(&body, 1));
    if (scores->count == 0) {
        pen_line(&heading, LOOK_PLAIN,
                 "No run has ended yet. Win or lose one, and it will stand here.");
    } else {
        ScoreTable table = score_table_in(scores, limit_to_readable_width(body));
        pen_line(&heading, LOOK_FAINT, "%10s  %-*s %-*s%5s  %s", "Points", table.realm, "Realm",
                 table.difficulty, "Difficulty", "Turns", "Fate");
        list_draw(list, &ui->canvas, limit_to_readable_width(body), true, draw_score, &table);
        const Score *score = &scores->items[list->chosen];
        pen_wrap(&pen, LOOK_PLAIN, "%s  %s%s, %s, seed %llu. %s.", date_line(score->finished).text,
                 *score->scenario ? score->scenario : capitalized(mode_name(score->mode)).text,
                 score->modded ? " with mods" : "", *score->people ? score->people : score->civ,
                 (unsigned long long)score->recipe.seed, score->fate);
    }
    DRAW_HINTS(ui, {only_if(scores->count > 0, ACTION_ACCEPT), "chronicle, replay or retry"},
               {ACTION_RIGHT, "feats"}, {ACTION_BACK, NULL}, {ACTION_HELP, NULL});
}

/* True if the game was played again. */
static bool open_score_menu(const MenuContext *menus, const Score *score)
{
    GameSetup setup;
    Line why = line_of("Start it again from Scenarios.");
    bool possible =
        !*score->scenario && named_setup_resolve(&score->recipe, menus->rules, &setup, &why);
    MenuChoice choices[] = {
        [DO_CHRONICLE] = {.label = {"Read the chronicle"}},
        [DO_REPLAY] = {.label = {"Watch the replay"}},
        [DO_RETRY] = {.label = {"Try this world again"}, .refusal = possible ? NULL : why.text},
    };
    if (score->modded)
        choices[DO_RETRY].detail = line_of("It was played with mods: turn the same ones on first.");
    else if (menus->sources.mods.count > 0)
        choices[DO_RETRY].detail = line_of("It was played with no mods: turn yours off first.");
    int32_t deed =
        ask_choice(menus->ui, score->civ, &(MenuChoiceList){choices, COUNT_OF(choices), 0}, 0);
    if (deed == DO_CHRONICLE)
        open_chronicle(menus->ui, chronicle_path(score->run).text);
    else if (deed == DO_REPLAY)
        open_replay(menus->ui, replay_path(score->run).text);
    return deed == DO_RETRY &&
           menu_play_game(menus, &menus->sources, menus->rules, &setup, RUN_ONE_LIFE);
}

void show_scores(const MenuContext *menus)
{
    Ui *ui = menus->ui;
    ScoreList scores = {0};
    Line why;
    if (!scores_read(scores_path().text, &scores, &why))
        show_message(ui, "The score table is damaged", why.text);
    ListCursor list = {.count = scores.count};
    for (bool done = false; !done && !ui->quitting;) {
        draw_scores_screen(ui, &scores, &list);
        Action action = list_handle(&list, screen_wait(ui, &SCREEN_HELP));
        if (action == ACTION_RIGHT)
            show_record(menus, &scores);
        done = action == ACTION_BACK || (action == ACTION_ACCEPT && scores.count > 0 &&
                                         open_score_menu(menus, &scores.items[list.chosen]));
    }
    ARRAY_FREE(scores);
}
