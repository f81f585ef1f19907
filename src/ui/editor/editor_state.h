/* What the parts of the editor share. The draft is the only document: all else is derived from it,
 * and no edit depends on a review, which may lag behind. */
#ifndef HEXREACH_UI_EDITOR_EDITOR_STATE_H
#define HEXREACH_UI_EDITOR_EDITOR_STATE_H

#include "store/files/atomic_file.h"
#include "ui/editor/editor.h"
#include "ui/editor/picker.h"
#include "ui/editor/review.h"
#include "ui/editor/task.h"
#include "ui/map/draw_map.h"
#include "ui/widgets/tabs_panes_forms.h"

#define EDITOR_SCOPE (IN_EDITOR | IN_WORLD_MAP)

/* What painting does: draws a terrain (KIND_TERRAIN), sets a key of the [hex] (KIND_HEX) or places
 * a section that has the key. KIND_COUNT is no brush. */
typedef struct {
    KindId kind;
    const char *key; /* or NULL */
    Line value;      /* for a terrain, its letter */
    Line name;
} Brush;

static inline bool brush_places(const Brush *brush)
{
    return brush->kind > KIND_HEX && brush->kind < KIND_COUNT;
}

/* The file, and the copy of unsaved work that is kept in the state folder. */
typedef struct {
    Path path;
    uint64_t known; /* the hash of the file as it was last read or written */
    bool changed;   /* by another program, since then */
    int64_t looked; /* when */
    Path copy;
    int lock; /* on the copy's folder, or -1 */
    int32_t copied_version;
    Task copying;
    Text to_copy; /* with `fault`, that task's while it runs */
    Line fault;
} EditedFile;

typedef struct {
    Ui *ui;
    const EditRequest *request;
    Path campaign;       /* that has the file as a mission, or "" */
    RuleSources sources; /* what is read before the file: the request's, and that campaign */
    const Rules *base;   /* from those */
    Draft draft;
    EditedFile file;

    /* As the draft was at `version`. */
    int32_t version;
    Text text;
    uint64_t hash;
    MapSheet sheet;
    Grid grid;
    NamedHexList places;

    Review *review, *next_review; /* the latest to have been run, and the one that is running */
    Task reviewing;

    Camera camera;
    Hex cursor; /* NONE if there is no map */
    Brush brush;
    int32_t radius; /* of a terrain brush */
    bool pen_down;
    Hex corner; /* of a box being drawn, or NONE */
    Line owner; /* the id of whoever gets what is placed */
    Line notice;
    Look notice_look;
    const char *question; /* while a hex is being asked for; otherwise NULL */
    bool leaving;
} Editor;

/* editor_state.c */

/* Brings all that is derived from the draft up to date. */
void editor_refresh(Editor *editor);
/* The same, and waits for its review. */
void editor_await_review(Editor *editor);
/* Ends a step of undo, and waits for input while the review and the file are kept up. It answers
 * undo, redo, saving and the list of commands itself. */
Input editor_wait(Editor *editor, KeyScope scope);
PRINTF_LIKE(3) void editor_say(Editor *editor, Look look, const char *format, ...);
/* The newest rules that could be loaded. */
const Rules *editor_rules(const Editor *editor);
/* The first finding on the lines from `start` up to `end`, or NULL. */
const Finding *finding_within(const Editor *editor, int32_t start, int32_t end);
Look finding_look(const Finding *finding);
Look look_of_line(const DraftLine *line);
/* The first hex that a section names, or NONE. */
Hex hex_of_section(const Editor *editor, int32_t section);
/* "[group riders]" */
Line title_at(const Editor *editor, int32_t section);
/* Whether the file itself holds a [campaign]. */
bool editor_has_campaign(const Editor *editor);

static inline bool editor_has_unsaved(const Editor *editor)
{
    return editor->hash != editor->file.known;
}

static inline Hex hex_of_place(const Editor *editor, const NamedHex *place)
{
    return hex_at(&editor->grid, draft_line(&editor->draft, place->line)->at);
}

/* edited_file.c */

uint64_t hash_of_text(const Text *text);
/* Reads the file, or `model` if there is none yet and that is not NULL. */
bool file_open(Editor *editor, const char *model, Line *why);
/* Offers any unsaved work that an earlier editor left. False if the user backs out. */
bool file_offer_unsaved(Editor *editor);
/* Copies unsaved work and looks for changes to the file, now and then. True if it has news. */
bool file_keep_up(Editor *editor, bool at_once);
bool file_save(Editor *editor);
/* Unsaved work is kept for the next time, unless the user has chosen to leave. */
void file_close(Editor *editor);

/* new_scenario.c */

/* Each replaces all of the draft. False if there is no such world, or the user backs out. */
bool start_scenario(Editor *editor, const NewScenario *start, Line *why);
bool ask_start(Editor *editor);
void ask_resize(Editor *editor);

/* values.c */

/* Adds the ids of a kind, as options. */
void offer_ids(const Editor *editor, Picker *picker, KindId kind);
/* What a key has when it is left out of a section. */
Line default_value(const Editor *editor, int32_t section, const Field *field);
/* What the key is for, and what it takes. */
void add_field_help(Text *out, const Field *field);
/* Asks for a value of a section's key, into `picker->answer`. Set the picker's `current`. */
bool ask_value(Editor *editor, int32_t section, const Field *field, Picker *picker);
/* The option or number before (-1) or after (1) a value; "" if there is none. */
Line stepped_value(const Editor *editor, const Field *field, const char *value, int32_t step);

/* section_form.c */

/* Opens the form of the section that has the line, on that line. */
void edit_section(Editor *editor, int32_t line);
/* Asks for the text of a line, as it is to stand in the file. */
void edit_raw_line(Editor *editor, int32_t line);

/* lists.c */

void ask_new_section(Editor *editor);
/* For a new section. False if the user backs out. */
bool ask_id(Editor *editor, KindId kind, Line *id);
/* For one that it adds, it asks for the keys that are needed. */
int32_t find_or_add_section(Editor *editor, KindId kind, const char *id);
void delete_section(Editor *editor, int32_t section);
void list_sections(Editor *editor);
void list_lines(Editor *editor);
void list_findings(Editor *editor);

/* brushes.c */

Brush terrain_brush(const TerrainRule *terrain);
void ask_brush(Editor *editor);
void sample_brush(Editor *editor);
void ask_owner(Editor *editor);
/* Takes up the brush of a kind of section, and places one if asked to at once. */
void place_section(Editor *editor, KindId kind, bool at_once);
/* Uses the brush on the cursor's hex. */
void paint_here(Editor *editor);
/* The same along the way from another hex, unless the brush places sections. */
void paint_from(Editor *editor, Hex from);
void fill_region(Editor *editor);
void fill_box(Editor *editor);
bool box_holds(const Editor *editor, Hex hex);

/* draw_editor.c */

/* The map screen. A click on a terrain of its palette is ACTION_BRUSH with the terrain. */
void editor_draw(Editor *editor);
/* A part of the map, with a hex in its middle. */
void draw_map_at(Editor *editor, Rect area, Hex hex);
/* The top line of every screen, and the notice above the foot. Returns what lies between. */
Rect draw_editor_frame(Editor *editor);

/* map_keys.c */

void run_map_screen(Editor *editor);
/* Lets the user move the cursor to a hex. False if they back out. */
bool choose_hex(Editor *editor, const char *question);
void go_to_hex(Editor *editor, Hex hex);

#endif
