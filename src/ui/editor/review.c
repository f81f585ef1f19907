#include "ui/editor/review.h"

#include "match/world_setup.h"
#include "rules/warnings/warnings.h"

#include <string.h>

/* What the draft is called in a report. It is short, so that no message is cut. */
#define DRAFT_NAME "this file"

enum { MAX_SKETCHES = 6 };

Review *review_new(const Draft *draft, const RuleSources *sources, const Rules *base)
{
    Review *review = NEW(Review, 1);
    *review = (Review){.version = draft->version, .sources = *sources, .base = base};
    review->sources.scenario = DRAFT_NAME;
    review->draft.format = draft->format;
    EACH (const DraftLine *, line, draft->lines)
        ARRAY_PUSH(review->draft.lines, *line);
    return review;
}

void review_free(Review *review)
{
    if (!review)
        return;
    draft_free(&review->draft);
    ARRAY_FREE(review->findings);
    rules_release(review->rules);
    world_free(&review->world);
    free(review);
}

char blank_letter(const Rules *rules)
{
    const TerrainRule *terrain = rules->terrains.items;
    while (!terrain_is_land(terrain))
        terrain++;
    return *terrain->letter;
}

static const Rules *load_text(const Review *review, const Text *text, ErrorReport *report)
{
    RuleSources sources = review->sources;
    sources.unsaved = text;
    return rules_load(&sources, report);
}

static Finding finding_of(const Review *review, const Problem *problem)
{
    const char *text = problem->line.text, *error = strstr(text, ": error: "),
               *warning = strstr(text, ": warning: ");
    Finding finding = {.is_error = error && (!warning || error < warning), .text = problem->line};
    if (strncmp(text, DRAFT_NAME ":", strlen(DRAFT_NAME ":")) != 0 || problem->line_number < 1 ||
        problem->line_number > review->draft.lines.count)
        return finding;
    finding.number = problem->line_number;
    finding.line = draft_line(&review->draft, finding.number - 1);
    finding.text = capitalized(strchr((finding.is_error ? error : warning) + 2, ' ') + 1);
    return finding;
}

static void find_problems(Review *review)
{
    Text text = {0};
    ErrorReport report = {0};
    draft_write(&review->draft, &text);
    review->rules = load_text(review, &text, &report);
    if (review->rules)
        warn_of_impossible(review->rules, &report);
    EACH (const Problem, problem, report.problems)
        ARRAY_PUSH(review->findings, finding_of(review, problem));
    review->errors = report.errors;
    report_free(&report);
    text_free(&text);
}

/* A draft from which faults are being left out, until what remains can be loaded. */
typedef struct {
    Review *review;
    MapSheet sheet;
    bool *left_out; /* by line */
} Sketch;

static void leave_out(Sketch *sketch, int32_t index)
{
    const Draft *draft = &sketch->review->draft;
    bool is_header = draft_line(draft, index)->role == ROLE_HEADER;
    for (int32_t end = is_header ? section_end(draft, index) : index + 1; index < end; index++)
        sketch->left_out[index] = true;
}

/* Each line keeps its number, and the rows come after them all. */
static const Rules *load_sketch(const Sketch *sketch, ErrorReport *report)
{
    const Draft *draft = &sketch->review->draft;
    Text text = {0};
    bool has_civ = false;
    for (int32_t i = 0; i < draft->lines.count; i++) {
        text_add(&text, "%s\n", sketch->left_out[i] ? "" : draft_line(draft, i)->text);
        has_civ |= !sketch->left_out[i] && draft_line(draft, i)->kind == KIND_CIV;
    }
    text_add(&text, "[map]\n");
    sheet_add_rows(&sketch->sheet, &text);
    text_add(&text, "%s", has_civ ? "" : "[civ nobody]\n");
    const Rules *rules = load_text(sketch->review, &text, report);
    text_free(&text);
    return rules;
}

/* Missing letters become land; and so do unknown ones, unless the draft may define them. */
static void mend_letters(Sketch *sketch, bool own_terrains)
{
    const Rules *base = sketch->review->base;
    char blank = blank_letter(base);
    for (int32_t y = 0; y < sketch->sheet.height; y++)
        for (int32_t x = 0; x < sketch->sheet.width; x++) {
            char *letter = &sketch->sheet.letters[y][x];
            if (!*letter || (!own_terrains && terrain_of_letter(base, *letter) == NONE))
                *letter = blank;
        }
}

static void leave_out_faults(Sketch *sketch, const ErrorReport *report)
{
    bool rest_is_sound = true;
    EACH (const Problem, problem, report->problems) {
        Finding finding = finding_of(sketch->review, problem);
        if (finding.is_error && finding.line)
            leave_out(sketch, finding.number - 1);
        rest_is_sound &= !finding.is_error || finding.line;
    }
    mend_letters(sketch, rest_is_sound);
}

static void sketch_world(Sketch *sketch)
{
    Review *review = sketch->review;
    const Draft *draft = &review->draft;
    EACH_SECTION (section, draft)
        if (draft_line(draft, section)->kind == KIND_MAP ||
            draft_line(draft, section)->kind > KIND_CAMP)
            leave_out(sketch, section);
    mend_letters(sketch, true);
    for (int32_t tries = 1; tries <= MAX_SKETCHES && !review->world.rules; tries++) {
        if (tries == MAX_SKETCHES) {
            memset(sketch->left_out, true, (size_t)draft->lines.count);
            mend_letters(sketch, false);
        }
        ErrorReport report = {0};
        const Rules *rules = load_sketch(sketch, &report);
        if (rules) {
            GameSetup setup = setup_default(rules, 1);
            world_create(&review->world, rules, &setup, &(Line){""});
        }
        leave_out_faults(sketch, &report);
        rules_release(rules);
        report_free(&report);
    }
}

void review_run(Review *review)
{
    find_problems(review);
    Sketch *sketch = NEW(Sketch, 1);
    sketch->review = review;
    sketch->left_out = NEW(bool, review->draft.lines.count);
    sheet_read(&review->draft, &sketch->sheet);
    if (sketch->sheet.height > 0)
        sketch_world(sketch);
    free(sketch->left_out);
    free(sketch);
}
