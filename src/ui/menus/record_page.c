/* The player's record: what has been done, and what has not. */
#include "store/scores/record.h"
#include "ui/encyclopedia/linked_text.h"
#include "ui/menus/start_game.h"

typedef struct {
    const Rules *rules;
    const ScoreList *scores;
} RecordPage;

static void add_omens(RichText *rich, const RecordPage *page)
{
    const Rules *rules = page->rules;
    int32_t open = omens_open(page->scores, rules);
    const Score *hardest = record_of(page->scores, NULL).hardest;
    if (rules->omens.count == 0)
        return;
    rich_text_heading(rich, line_of("Omens: %d of %d open", open, rules->omens.count).text);
    if (open == 0)
        rich_text_paragraph(rich, LOOK_PLAIN, "Win a run to open the first.");
    else if (hardest->recipe.omens >= rules->omens.count)
        rich_text_paragraph(rich, LOOK_GOOD, "You have won under them all.");
    else
        rich_text_paragraph(rich, LOOK_PLAIN, "You have yet to win under omen %d, %s.", open,
                            rules->omens.items[open - 1].about.name);
}

static void add_peoples(RichText *rich, const RecordPage *page)
{
    rich_text_heading(rich, "Peoples");
    EACH (const PeopleRule, people, page->rules->peoples) {
        Record record = record_of(page->scores, people->about.name);
        rich_text_label(rich, people->about.name);
        rich_text_add(rich,
                      record.wins   ? LOOK_GOOD
                      : record.runs ? LOOK_PLAIN
                                    : LOOK_FAINT,
                      "%s%s", capitalized(record_line(&record).text).text,
                      record.best ? line_of("; best score %d", record.best->points).text : "");
        rich_text_end(rich);
    }
}

static void add_feats(RichText *rich, const RecordPage *page)
{
    int32_t done = 0;
    EACH (const FeatRule, feat, page->rules->feats)
        done += first_with_feat(page->scores, feat) != NULL;
    rich_text_heading(rich, line_of("Feats: %d of %d", done, page->rules->feats.count).text);
    EACH (const FeatRule, feat, page->rules->feats) {
        const Score *first = first_with_feat(page->scores, feat);
        rich_text_add(rich, first ? LOOK_GOOD : LOOK_STRONG, "[%c] %s", first ? 'x' : ' ',
                      feat->about.name);
        rich_text_add(rich, first ? LOOK_FAINT : LOOK_PLAIN, ": %s%s", feat->about.description,
                      first ? line_of(" %s, %s.", first->civ, date_line(first->finished).text).text
                            : "");
        rich_text_end(rich);
    }
}

static void write_record(const void *context, Pen *pen)
{
    RichText rich = {0};
    add_omens(&rich, context);
    add_peoples(&rich, context);
    add_feats(&rich, context);
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
}

void show_record(const MenuContext *menus, const ScoreList *scores)
{
    show_page(menus->ui, "Your record", write_record, &(RecordPage){menus->rules, scores});
}
