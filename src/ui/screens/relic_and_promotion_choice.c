/* Choosing a relic, a promotion, an ambition or an answer, from cards laid side by side. */
#include "text/card_text.h"
#include "text/trigger_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/relic_articles.h"
#include "ui/map/hex_description.h"
#include "ui/screens/screens.h"

enum { MIN_CARD_COLUMNS = 25, MAX_CARD_COLUMNS = 40, FRAME_ROWS = 2, FRAME_COLUMNS = 4 };
enum { NUMBERED_CARDS = 9, PAGE_ROWS = 28, TEXT_COLUMNS = 76, COMBINATION_ROWS = 5 };

static const ScreenHelp SCREEN_HELP = {
    "A choice", IN_MENU | IN_TOPICS,
    "Move with the arrows or a card's number, and press {accept} to "
    "choose; the choice is for good. {back} puts it off until later, and {explain} opens the "
    "card's article."};

typedef struct {
    Ui *ui;
    const Viewpoint *viewpoint;
    KindId kind;
    IdList cards;
    Command command; /* but for its subject */
    Line title, lead;
    const IdList *held;
    int32_t chosen, across;
    Line notice;
    const Choice *choice; /* whose options the cards are, or NULL */
} CardChoice;

static RichText option_text(const World *world, const Choice *choice, int32_t id)
{
    const TriggerRule *option = &world->rules->triggers.items[id];
    Firing firing = firing_passed_on(world, &choice->firing, id);
    bool is_hidden = gauge_is_set(option->actions.per) &&
                     (option->actions.per.kind == GAUGE_FLAG ||
                      option->actions.per.kind == GAUGE_FIRED || firing.civ != choice->firing.civ);
    TriggerOutcomes outcomes = trigger_outcomes(
        world->rules, option, is_hidden ? NONE : firing_multiplier(world, &firing));
    RichText rich = {0};
    rich_text_paragraph(&rich, LOOK_TITLE, "%s", trigger_name(option));
    EACH (const TriggerOutcome, outcome, outcomes)
        rich_text_paragraph(&rich, outcome->is_cost ? LOOK_BAD : LOOK_GOOD, "%s",
                            capitalized(outcome->words.text).text);
    if (outcomes.count == 0)
        rich_text_paragraph(&rich, LOOK_FAINT, "Nothing is gained or lost.");
    if (!option_is_open(world, choice, id))
        rich_text_paragraph(&rich, LOOK_WARNING, "You cannot pay for this.");
    ARRAY_FREE(outcomes);
    return rich;
}

static RichText ambition_text(const Viewpoint *viewpoint, AmbitionId id)
{
    const World *world = viewpoint->world;
    const AmbitionRule *rule = &world->rules->ambitions.items[id];
    const Ambition *ambition = offered_ambition(&civ_of(world, viewpoint->viewer)->cards, id);
    Line where = whereabouts_line(world, viewpoint->viewer, ambition->mark);
    RichText rich = {0};
    rich_text_paragraph(&rich, LOOK_TITLE, "%s", rule->about.name);
    rich_text_paragraph(&rich, LOOK_STRONG, "%s%s%s.", ambition_line(world, ambition).text,
                        *where.text ? ", " : "", where.text);
    rich_text_paragraph(&rich, LOOK_WARNING, "By turn %d (%s)", ambition->deadline,
                        count_line(ambition->deadline - world->turn + 1, "turn").text);
    rich_text_paragraph(&rich, LOOK_GOOD, "%s", ambition_prize_line(world->rules, rule).text);
    rich_text_gap(&rich);
    rich_text_paragraph(&rich, LOOK_PLAIN, "%s", rule->about.description);
    return rich;
}

static RichText card_text(const CardChoice *offer, int32_t id)
{
    if (offer->choice)
        return option_text(offer->viewpoint->world, offer->choice, id);
    if (offer->kind == KIND_AMBITION)
        return ambition_text(offer->viewpoint, id);
    const Rules *rules = offer->viewpoint->world->rules;
    if (offer->kind == KIND_RELIC)
        return relic_card(rules, id, offer->held);
    RichText rich = {0};
    rich_text_paragraph(&rich, LOOK_TITLE, "%s", rules_header(rules, offer->kind, id)->name);
    EACH (const Effect, effect, rules->promotions.items[id].effects)
        rich_text_paragraph(&rich, LOOK_GOOD, "%s",
                            capitalized(effect_line(rules, effect).text).text);
    rich_text_gap(&rich);
    rich_text_paragraph(&rich, LOOK_PLAIN, "%s", rules_header(rules, offer->kind, id)->description);
    for (PromotionId next = 0, named = 0; next < rules->promotions.count; next++)
        if (rules->promotions.items[next].needs == id)
            rich_text_add(&rich, LOOK_FAINT, "%s%s", named++ ? ", " : "Leads to ",
                          rules->promotions.items[next].about.name);
    rich_text_end(&rich);
    return rich;
}

static int32_t card_rows(const CardChoice *offer, int32_t width)
{
    int32_t rows = 0;
    EACH_ID (id, offer->cards) {
        RichText rich = card_text(offer, id);
        Pen measure = pen_in(NULL, (Rect){.width = width - FRAME_COLUMNS});
        rich_text_draw(&rich, &measure, NONE);
        rows = most(rows, measure.y);
        rich_text_free(&rich);
    }
    return rows + FRAME_ROWS;
}

static void draw_card(const CardChoice *offer, int32_t card, Rect area)
{
    Canvas *canvas = &offer->ui->canvas;
    Rect inside =
        canvas_box(canvas, area, card < NUMBERED_CARDS ? line_of("%d", card + 1).text : "");
    RichText rich = card_text(offer, offer->cards.items[card]);
    rich_text_show(&rich, canvas, inside);
    canvas_hotspot(canvas, area, ACTION_ITEM, card);
    if (card != offer->chosen)
        return;
    Rect foot = rect_centred(cut_bottom(&area, 1), area.width - FRAME_COLUMNS, 1);
    canvas_fill(canvas, foot, LOOK_CHOSEN);
    Pen pen = pen_in(canvas, foot);
    pen_centre(&pen, LOOK_KEY, "> choose <");
}

static void draw_cards(CardChoice *offer, Rect area)
{
    int32_t count = offer->cards.count;
    int32_t room = clamp(area.width / MIN_CARD_COLUMNS, 1, 4);
    offer->across = divide_up(count, divide_up(count, room)); /* five go three and two */
    int32_t width = least(area.width / offer->across, MAX_CARD_COLUMNS);
    int32_t height = least(card_rows(offer, width), area.height - 1);
    int32_t down = least((area.height - 1) / height, divide_up(count, offer->across));
    int32_t page = offer->across * down, first = offer->chosen / page * page;
    Pen pen = pen_in(&offer->ui->canvas, cut_bottom(&area, 1));
    if (page < count)
        pen_centre(&pen, LOOK_FAINT, "%s%d to %d of %d%s", first ? "< more   " : "", first + 1,
                   least(first + page, count), count, first + page < count ? "   more >" : "");
    Rect table = rect_centred(area, width * offer->across, height * down);
    for (int32_t i = 0; i < page && first + i < count; i++)
        draw_card(offer, first + i,
                  (Rect){table.x + i % offer->across * width, table.y + i / offer->across * height,
                         width, height});
}

/* Under the cards; for relics, with what the chosen one combines with. */
static void draw_what_is_held(const CardChoice *offer, Rect *body)
{
    const Rules *rules = offer->viewpoint->world->rules;
    RichText rich = {0};
    int32_t rows = offer->held->count ? 2 : 0;
    if (offer->kind == KIND_RELIC) {
        rich = relic_combinations(rules, offer->cards.items[offer->chosen], offer->held);
        rich_text_relics_held(&rich, rules, "You hold", offer->held);
        rows = COMBINATION_ROWS;
    } else {
        rich_text_topics(&rich, rules, "Already held", offer->kind, offer->held);
    }
    Rect area = cut_bottom(body, rows);
    rich_text_show(&rich, &offer->ui->canvas,
                   rect_centred(area, least(area.width - 2, 3 * MAX_CARD_COLUMNS), rows));
}

static void draw_card_choice(CardChoice *offer)
{
    Rect body = ui_page(offer->ui, "%s", offer->title.text);
    body = rect_centred(body, body.width, PAGE_ROWS);
    Pen pen = pen_in(&offer->ui->canvas, cut_top(&body, 2));
    pen_newline(&pen);
    pen_centre(&pen, *offer->notice.text ? LOOK_BAD : LOOK_STRONG, "%s",
               *offer->notice.text ? offer->notice.text : offer->lead.text);
    if (offer->choice) {
        const char *text = choice_text(offer->viewpoint->world->rules, offer->choice);
        Rect column =
            rect_centred(body, least(body.width - FRAME_COLUMNS, TEXT_COLUMNS), body.height / 2);
        column.y = body.y;
        Pen story = pen_in(pen.canvas, column);
        pen_flow_keys(&story, offer->ui, LOOK_PLAIN, text);
        cut_top(&body, least(story.y + 2, column.height));
    }
    draw_what_is_held(offer, &body);
    draw_cards(offer, body);
    DRAW_HINTS(offer->ui, {ACTION_ACCEPT, "choose"}, {ACTION_RIGHT, "next"},
               {offer->choice ? ACTION_NONE : ACTION_EXPLAIN, NULL}, {ACTION_BACK, "later"},
               {ACTION_HELP, NULL});
}

static bool run_card_choice(CardChoice *offer)
{
    const World *world = offer->viewpoint->world;
    bool taken = false;
    while (!offer->ui->quitting && !taken && offer->cards.count > 0) {
        draw_card_choice(offer);
        Input input = screen_wait(offer->ui, &SCREEN_HELP);
        int32_t rows = (input.action == ACTION_DOWN) - (input.action == ACTION_UP);
        int32_t step = rows * (offer->cards.count > offer->across ? offer->across : 1);
        offer->command.subject = offer->cards.items[offer->chosen];
        if (input.action == ACTION_BACK)
            break;
        int32_t numbered = input.kind == INPUT_KEY ? (int32_t)input.key - '1' : NONE;
        if (numbered >= 0 && numbered < least(offer->cards.count, NUMBERED_CARDS))
            offer->chosen = numbered;
        else if (input.action == ACTION_ITEM && input.item != offer->chosen)
            offer->chosen = input.item;
        else if (input.action == ACTION_ITEM || input.action == ACTION_ACCEPT)
            taken = issue_order(offer->viewpoint, offer->command, &offer->notice);
        else if (input.action == ACTION_EXPLAIN && !offer->choice)
            explain_topic(offer->ui, world->rules, world_pace(world), input,
                          (ArticleId){offer->kind, offer->command.subject});
        else if (step)
            offer->chosen = clamp(offer->chosen + step, 0, offer->cards.count - 1);
        else
            offer->chosen =
                step_with_wrap(offer->chosen, step_of(input.action), offer->cards.count);
    }
    ARRAY_FREE(offer->cards);
    return taken;
}

bool choose_option(Ui *ui, const Viewpoint *viewpoint)
{
    const Choice *choice = civ_of(viewpoint->world, viewpoint->viewer)->choices.items;
    CardChoice offer = {ui,
                        viewpoint,
                        KIND_TRIGGER,
                        id_list_copy(&choice->options),
                        .command = {COMMAND_CHOOSE, viewpoint->viewer},
                        .title = {"A choice"},
                        .lead = line_of("%s", choice_title(viewpoint->world->rules, choice)),
                        .held = &(IdList){0},
                        .choice = choice};
    return run_card_choice(&offer);
}

bool choose_aim(Ui *ui, const Viewpoint *viewpoint)
{
    CardChoice offer = {
        ui,
        viewpoint,
        KIND_AMBITION,
        .command = {COMMAND_AMBITION, viewpoint->viewer},
        .title = {"Choose an ambition"},
        .lead = {"Failing costs nothing. Until you choose, the map marks each by its number."},
        .held = &(IdList){0}};
    EACH (const Ambition, ambition, civ_of(viewpoint->world, viewpoint->viewer)->cards.offer)
        ARRAY_PUSH(offer.cards, ambition->rule);
    return run_card_choice(&offer);
}

bool choose_relic(Ui *ui, const Viewpoint *viewpoint)
{
    const Civ *civ = civ_of(viewpoint->world, viewpoint->viewer);
    CardChoice offer = {
        ui,
        viewpoint,
        KIND_RELIC,
        .command = {COMMAND_RELIC, viewpoint->viewer},
        .title = {"Choose a relic"},
        .lead = {"One is yours for the rest of the run. The others will not come again."},
        .held = &civ->relics};
    EACH_ID (relic, civ->relic_offer)
        ARRAY_PUSH(offer.cards, relic);
    return run_card_choice(&offer);
}

bool choose_promotion(Ui *ui, const Viewpoint *viewpoint, PieceId piece)
{
    const World *world = viewpoint->world;
    const Piece *group = piece_of(world, piece);
    CardChoice offer = {ui,
                        viewpoint,
                        KIND_PROMOTION,
                        .command = {COMMAND_PROMOTE, viewpoint->viewer, piece},
                        .title = {"Choose a promotion"},
                        .lead = line_of("%s x%d, at %d%% health. A promotion also heals %d%%.",
                                        unit_of(world, group)->about.name, group->soldiers,
                                        group->health, world->rules->combat.promotion_heal),
                        .held = &group->promotions};
    for (PromotionId promotion = 0; promotion < world->rules->promotions.count; promotion++)
        if (promotion_is_open(world, group, promotion))
            ARRAY_PUSH(offer.cards, promotion);
    return run_card_choice(&offer);
}
