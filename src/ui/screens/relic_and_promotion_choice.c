/* Choosing a relic or a promotion, from cards laid side by side. */
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/topics.h"
#include "ui/screens/screens.h"

enum { MIN_CARD_COLUMNS = 25, MAX_CARD_COLUMNS = 40, FRAME_ROWS = 2, FRAME_COLUMNS = 4 };
enum { NUMBERED_CARDS = 9, PAGE_ROWS = 28 };

static const Manual MANUAL = {
    "A choice", IN_MENU | IN_TOPICS,
    "Move with the arrows or a card's number, and press {accept} to "
    "choose; the choice is for good. {back} puts it off until later, and {explain} opens the "
    "card's article."};

typedef struct {
    Ui *ui;
    const Vantage *vantage;
    KindId kind;
    IdList cards;
    Command command; /* but for its subject */
    Line title, lead;
    const IdList *held;
    int32_t chosen, across;
    Line notice;
} Offer;

static Prose card_text(const Offer *offer, int32_t id)
{
    const Rules *rules = offer->vantage->world->rules;
    const Effects *effects = offer->kind == KIND_RELIC ? &rules->relics.items[id].effects
                                                       : &rules->promotions.items[id].effects;
    Prose prose = {0};
    prose_say(&prose, LOOK_TITLE, "%s", rules_about(rules, offer->kind, id)->name);
    EACH (const Effect, effect, *effects)
        prose_say(&prose, LOOK_GOOD, "%s", capitalized(effect_line(rules, effect).text).text);
    prose_gap(&prose);
    prose_say(&prose, LOOK_PLAIN, "%s", rules_about(rules, offer->kind, id)->description);
    for (PromotionId next = 0, named = 0; next < rules->promotions.count; next++)
        if (offer->kind == KIND_PROMOTION && rules->promotions.items[next].needs == id)
            prose_add(&prose, LOOK_FAINT, "%s%s", named++ ? ", " : "Leads to ",
                      rules->promotions.items[next].about.name);
    prose_end(&prose);
    return prose;
}

static int32_t card_rows(const Offer *offer, int32_t width)
{
    int32_t rows = 0;
    EACH_ID (id, offer->cards) {
        Prose prose = card_text(offer, id);
        Pen measure = pen_in(NULL, (Rect){.width = width - FRAME_COLUMNS});
        prose_draw(&prose, &measure, NONE);
        rows = most(rows, measure.y);
        prose_free(&prose);
    }
    return rows + FRAME_ROWS;
}

static void draw_card(const Offer *offer, int32_t card, Rect area)
{
    Canvas *canvas = &offer->ui->canvas;
    Rect inside =
        canvas_box(canvas, area, card < NUMBERED_CARDS ? line_of("%d", card + 1).text : "");
    Prose prose = card_text(offer, offer->cards.items[card]);
    prose_show(&prose, canvas, inside);
    canvas_hotspot(canvas, area, ACTION_ITEM, card);
    if (card != offer->chosen)
        return;
    Rect foot = rect_centred(cut_bottom(&area, 1), area.width - FRAME_COLUMNS, 1);
    canvas_fill(canvas, foot, LOOK_CHOSEN);
    Pen pen = pen_in(canvas, foot);
    pen_centre(&pen, LOOK_KEY, "> choose <");
}

static void draw_cards(Offer *offer, Rect area)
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

static void draw(Offer *offer)
{
    Rect body = ui_page(offer->ui, "%s", offer->title.text);
    body = rect_centred(body, body.width, PAGE_ROWS);
    Pen pen = pen_in(&offer->ui->canvas, cut_top(&body, 2));
    pen_newline(&pen);
    pen_centre(&pen, *offer->notice.text ? LOOK_BAD : LOOK_STRONG, "%s",
               *offer->notice.text ? offer->notice.text : offer->lead.text);
    Prose held = {0};
    prose_topics(&held, offer->vantage->world->rules, "Already held", offer->kind, offer->held);
    prose_show(&held, pen.canvas, cut_bottom(&body, offer->held->count ? 2 : 0));
    draw_cards(offer, body);
    DRAW_HINTS(offer->ui, {ACTION_ACCEPT, "choose"}, {ACTION_RIGHT, "next"}, {ACTION_EXPLAIN, NULL},
               {ACTION_BACK, "later"}, {ACTION_HELP, NULL});
}

static bool run_offer(Offer *offer)
{
    const World *world = offer->vantage->world;
    bool taken = false;
    while (!offer->ui->quitting && !taken && offer->cards.count > 0) {
        draw(offer);
        Input input = screen_wait(offer->ui, &MANUAL);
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
            taken = issue_order(offer->vantage, offer->command, &offer->notice);
        else if (input.action == ACTION_EXPLAIN)
            explain(offer->ui, world->rules, world_pace(world), input,
                    (Topic){offer->kind, offer->command.subject});
        else if (step)
            offer->chosen = clamp(offer->chosen + step, 0, offer->cards.count - 1);
        else
            offer->chosen = cycled(offer->chosen, step_of(input.action), offer->cards.count);
    }
    ARRAY_FREE(offer->cards);
    return taken;
}

bool choose_relic(Ui *ui, const Vantage *vantage)
{
    const Civ *civ = civ_of(vantage->world, vantage->viewer);
    Offer offer = {ui,
                   vantage,
                   KIND_RELIC,
                   .command = {COMMAND_RELIC, vantage->viewer},
                   .title = {"Choose a relic"},
                   .lead = {"You may take one, and it is yours for the rest of the run."},
                   .held = &civ->relics};
    EACH_ID (relic, civ->relic_offer)
        ARRAY_PUSH(offer.cards, relic);
    return run_offer(&offer);
}

bool choose_promotion(Ui *ui, const Vantage *vantage, PieceId piece)
{
    const World *world = vantage->world;
    const Piece *group = piece_of(world, piece);
    Offer offer = {ui,
                   vantage,
                   KIND_PROMOTION,
                   .command = {COMMAND_PROMOTE, vantage->viewer, piece},
                   .title = {"Choose a promotion"},
                   .lead = line_of("%s x%d, at %d%% health. A promotion also heals %d%%.",
                                   unit_of(world, group)->about.name, group->soldiers,
                                   group->health, world->rules->combat.promotion_heal),
                   .held = &group->promotions};
    for (PromotionId promotion = 0; promotion < world->rules->promotions.count; promotion++)
        if (promotion_is_open(world, group, promotion))
            ARRAY_PUSH(offer.cards, promotion);
    return run_offer(&offer);
}
