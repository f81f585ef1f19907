#include "ui/play/side_panel.h"

#include "ui/map/minimap.h"
#include "ui/play/ambition_panel.h"
#include "ui/play/briefing.h"
#include "ui/play/side_panel_parts.h"
#include "ui/play/supply_panel.h"
#include "ui/play/target_list.h"

/* When the panel is short, each part first gets its least rows, and then the rest, by rank. */
typedef struct {
    void (*write)(const PlayScreen *play, Pen *pen);
    int32_t rank, least;
    bool lists; /* the section can be cut short */
} PanelSection;

// clang-format off
static const PanelSection SECTIONS[] = {
    {write_selected,  1,  3, true},
    {write_here,      7,  2, true},
    {write_cursor,    2,  5, true},
    {write_fight,     0, 12, true},
    {write_rival,     6,  0, false},
    /* The rest do not follow the cursor. */
    {write_goal_summary,      3,  6, true},
    {write_threats,   4,  5, true},
    {write_ambition,  6,  3, true},
    {write_arming,    8,  2, true},
    {write_own_waves, 6,  2, true},
    {write_targets_in_reach, 7, 2, true},
    {write_agenda,    5,  2, true},
    {write_cities,    9,  0, true},
};
// clang-format on

enum { PART_COUNT = COUNT_OF(SECTIONS), RIVAL_PART = 4, CURSOR_PARTS = 5, TALL_ROWS = 30 };
enum { AGENDA_PART = PART_COUNT - 2, AIRY_ROWS = 22 };

/* The parts from `first` up to `end`, one above another. */
typedef struct {
    int32_t first, end;
    bool roomy;  /* the orders then keep more rows, however many threats there are */
    int32_t gap; /* below each */
    int32_t wanted[PART_COUNT], rows[PART_COUNT]; /* the second with the gap */
} SectionStack;

static SectionStack stack_of(const PlayScreen *play, Rect area, int32_t first, int32_t end)
{
    SectionStack stack = {.first = first, .end = end, .roomy = area.height >= AIRY_ROWS, .gap = 1};
    for (int32_t i = first; i < end; i++) {
        Pen pen = pen_in(NULL, area);
        SECTIONS[i].write(play, &pen);
        stack.wanted[i] = pen.y;
    }
    return stack;
}

/* All that a part wants, or only its least; with the gap. */
static int32_t rows_due(const SectionStack *stack, int32_t part, bool in_full)
{
    int32_t fewest = SECTIONS[part].least + (stack->roomy && part == AGENDA_PART ? 3 : 0);
    int32_t rows = in_full ? stack->wanted[part] : least(stack->wanted[part], fewest);
    return rows > 0 ? rows + stack->gap : 0;
}

static int32_t stack_rows(const SectionStack *stack, bool in_full)
{
    int32_t rows = 0;
    for (int32_t i = stack->first; i < stack->end; i++)
        rows += rows_due(stack, i, in_full);
    return rows;
}

/* Returns the rows left over. */
static int32_t share_rows(SectionStack *stack, int32_t room)
{
    room += stack->gap;
    for (int32_t step = 0; step < 2 * PART_COUNT; step++)
        for (int32_t i = stack->first; i < stack->end; i++) {
            int32_t more = rows_due(stack, i, step >= PART_COUNT) - stack->rows[i];
            bool can_cut = SECTIONS[i].lists && stack->rows[i] + room >= 2 + stack->gap;
            if (SECTIONS[i].rank != step % PART_COUNT || (more > room && !can_cut))
                continue;
            stack->rows[i] += least(more, room);
            room -= least(more, room);
        }
    return room;
}

/* What is known of a rival keeps to the foot of its stack, so that it stays put across that rival's
 * land. */
static void draw_stack(const PlayScreen *play, SectionStack *stack, Rect area)
{
    int32_t spare = share_rows(stack, area.height);
    for (int32_t i = stack->first; i < stack->end; i++) {
        if (stack->rows[i] == 0)
            continue;
        cut_top(&area, i == RIVAL_PART ? spare : 0);
        Pen pen = pen_in(&play->ui->canvas, cut_top(&area, stack->rows[i] - stack->gap));
        pen.whole = true;
        SECTIONS[i].write(play, &pen);
        cut_top(&area, stack->gap);
    }
}

/* Takes room for the world from the foot of a tall panel. */
static void draw_world(const PlayScreen *play, Rect *area)
{
    enum { ROWS_FOR_WORDS = 34 };
    int32_t rows = minimap_rows(play->world->grid, area->width);
    if (area->height < ROWS_FOR_WORDS + rows / 2)
        return;
    minimap_draw(&play->ui->canvas, cut_bottom(area, least(rows, area->height - ROWS_FOR_WORDS)),
                 play->world, play->me, &play->seat->camera);
    cut_bottom(area, 1);
}

/* The rows above the parts that do not follow the cursor. They are the same wherever it is, so that
 * those parts stay put as it moves; only a fight may push them down. */
static int32_t upper_rows(const PlayScreen *play, int32_t room, const SectionStack *upper,
                          const SectionStack *lower)
{
    enum { FEWEST_ROWS = 8 };
    bool tall = room >= TALL_ROWS;
    int32_t rows = !selected_piece(play) ? room / 2
                   : tall                ? room / 2 + 2
                   : lower->roomy        ? room / 2
                                         : divide_up(room * 3, 5);
    if (!tall)
        rows = clamp(rows, room + 1 - stack_rows(lower, true),
                     most(FEWEST_ROWS, room + 1 - stack_rows(lower, false)));
    for (int32_t i = upper->first, fight = 0; i < RIVAL_PART && play->preview.has_fight; i++) {
        fight += upper->wanted[i];
        rows = most(rows, fight);
    }
    return least(rows, room);
}

void draw_panel(const PlayScreen *play, Rect area)
{
    draw_world(play, &area);
    bool airy = area.height >= AIRY_ROWS, tall = area.height >= TALL_ROWS;
    SectionStack upper = stack_of(play, area, 0, CURSOR_PARTS);
    SectionStack lower = stack_of(play, area, CURSOR_PARTS, PART_COUNT);
    lower.gap = airy || stack_rows(&lower, true) <= area.height / 2;
    Rect top = cut_top(&area, upper_rows(play, area.height, &upper, &lower));
    bool fits = stack_rows(&upper, true) - rows_due(&upper, RIVAL_PART, true) <= top.height;
    upper.gap = airy && (fits || (tall && !play->preview.has_fight));
    cut_bottom(&top, upper.gap);
    draw_stack(play, &upper, top);
    draw_stack(play, &lower, area);
}
