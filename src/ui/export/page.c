/* A game as one web page that needs nothing else: data/ui/page/page.html, with each {{slot}}
 * filled. */
#include "spectator/fog_filter.h"
#include "spectator/turning_points.h"
#include "store/files/folders.h"
#include "store/files/gzip.h"
#include "ui/export/export.h"
#include "ui/export/page_parts.h"
#include "ui/export/picture.h"
#include "ui/screens/history_chart.h"
#include "ui/screens/standings_screen.h"

#include <string.h>

enum { MAX_TEMPLATE_BYTES = 1 << 20 };

typedef enum {
    SLOT_STYLE,
    SLOT_SCRIPT,
    SLOT_TURNS,
    SLOT_COLOURS,
    SLOT_TITLE,
    SLOT_FACTS,
    SLOT_ENDING,
    SLOT_STANDINGS,
    SLOT_TURNING_POINTS,
    SLOT_STORY,
    SLOT_LEGEND,
    SLOT_CHARTS,
    SLOT_COUNT
} Slot;

static const char *const SLOT_NAMES[SLOT_COUNT + 1] = {
    "style",  "script",    "turns",          "colours", "title",  "facts",
    "ending", "standings", "turning_points", "story",   "legend", "charts"};

void add_html(Text *out, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "<>&\"'");
        text_add_bytes(out, text, plain);
        text += plain;
        if (*text)
            text_add(out, "&#%d;", *text++);
    }
}

Line ink_of(const WatchScreen *viewer, Look look)
{
    return line_of("#%06x", colour_hex(seen_look(&viewer->ui->canvas, look).ink));
}

static void add_realm_text(Text *out, const WatchScreen *viewer, CivId civ, const char *text)
{
    text_add(out, "<span style=\"color:%s\">", ink_of(viewer, civ_look(viewer->world, civ)).text);
    add_html(out, text);
    text_add(out, "</span>");
}

/* With each realm and city in its owner's colour. */
static void add_sentence(Text *out, const WatchScreen *viewer, const char *text)
{
    while (*text) {
        NameMatch name = match_name_at(viewer->world, NONE, text);
        size_t length = name.length ? name.length : word_length(text);
        Line words = line_of("%.*s", (int)length, text);
        if (name.owner == NONE)
            add_html(out, words.text);
        else
            add_realm_text(out, viewer, name.owner, words.text);
        text += length;
    }
}

/* Takes the viewer to its turn, so that a city has the colour of whoever held it then. */
static void add_remark(Text *out, WatchScreen *viewer, const Remark *remark, const char *aside)
{
    timeline_load(viewer->timeline, remark->moment.turn);
    viewer_set_frame(viewer, NUMBER_LIMIT);
    text_add(out, "<li%s><a href=\"#turn-%d\"", remark->news == NEWS_EPIC ? " class=\"big\"" : "",
             remark->moment.turn);
    if (remark->hex != NONE) {
        Point at = page_cell(viewer->world, remark->hex);
        text_add(out, " data-at=\"%d,%d\"", at.x, at.y);
    }
    text_add(out, "><b>%d</b><span>", remark->moment.turn);
    add_sentence(out, viewer, remark->line.text);
    if (*aside) {
        text_add(out, "<i>");
        add_html(out, aside);
        text_add(out, "</i>");
    }
    text_add(out, "</span></a></li>\n");
}

static void add_turning_points(Text *out, WatchScreen *viewer)
{
    TurningPoint points[TURNING_POINTS];
    int32_t count =
        find_turning_points(timeline_commentary(viewer->timeline), viewer->world, points);
    for (const TurningPoint *point = points; point < points + count; point++)
        add_remark(out, viewer, point->remark, swing_line(viewer->world, point).text);
}

/* The script fills in each turn's figures. */
static void add_standings_and_legend(Text *table, Text *legend, const WatchScreen *viewer)
{
    text_add(table, "<thead><tr><th>Realm%s", viewer_viewpoint(viewer).chances ? "<th>Win" : "");
    for (int32_t i = 0; i < COUNT_OF(BRIEF_MEASURES); i++)
        text_add(table, "<th>%s", measure_title(BRIEF_MEASURES[i]).text);
    text_add(table, "<tbody>");
    for (CivId civ = 0; civ < barbarians_of(viewer->world); civ++) {
        text_add(table, "\n<tr><th>");
        add_realm_text(table, viewer, civ, civ_of(viewer->world, civ)->name);
        add_realm_text(legend, viewer, civ, civ_of(viewer->world, civ)->name);
    }
}

static void add_colours(Text *out, const WatchScreen *viewer)
{
    text_add(out, "--paper:#%06x;--ink:%s;--faint:%s;--strong:%s;--key:%s",
             colour_hex(seen_look(&viewer->ui->canvas, LOOK_PLAIN).paper),
             ink_of(viewer, LOOK_PLAIN).text, ink_of(viewer, LOOK_FAINT).text,
             ink_of(viewer, LOOK_STRONG).text, ink_of(viewer, LOOK_KEY).text);
}

static void add_base64(Text *out, const Text *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int32_t at = 0; at < bytes->length; at += 3) {
        int32_t count = least(3, bytes->length - at);
        uint32_t bits = 0;
        char group[] = "====";
        for (int32_t i = 0; i < count; i++)
            bits |= (uint32_t)(uint8_t)bytes->bytes[at + i] << (16 - 8 * i);
        for (int32_t i = 0; i <= count; i++)
            group[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        text_add_bytes(out, group, 4);
    }
}

static void add_packed_turns(Text *out, WatchScreen *viewer)
{
    Text json = {0}, packed = {0};
    add_turns_json(&json, viewer);
    gzip_pack(&json, GZIP_SMALL, &packed);
    add_base64(out, &packed);
    text_free(&json);
    text_free(&packed);
}

static void describe_game(Text *slots, WatchScreen *viewer)
{
    add_packed_turns(&slots[SLOT_TURNS], viewer);
    add_turning_points(&slots[SLOT_TURNING_POINTS], viewer);
    EACH (const Remark, remark, timeline_commentary(viewer->timeline)->remarks)
        add_remark(&slots[SLOT_STORY], viewer, remark, "");
    show_last_moment(viewer);
    add_colours(&slots[SLOT_COLOURS], viewer);
    add_html(&slots[SLOT_TITLE], game_title(viewer->world).text);
    add_html(&slots[SLOT_FACTS], game_facts(viewer).text);
    add_sentence(&slots[SLOT_ENDING], viewer, ending_line(viewer).text);
    add_standings_and_legend(&slots[SLOT_STANDINGS], &slots[SLOT_LEGEND], viewer);
    add_charts_html(&slots[SLOT_CHARTS], viewer);
}

Path page_template(const char *data, PageFile file)
{
    static const char *const NAMES[PAGE_FILE_COUNT] = {"page.html", "page.css", "page.js"};
    const char *name = NAMES[file];
    Path own = path_of("%s/ui/page/%s", data, name);
    return path_exists(own.text) ? own : path_of("%s/ui/page/%s", data_folder().text, name);
}

static bool read_template(const char *data, PageFile file, Text *out, Line *why)
{
    return file_read(page_template(data, file).text, MAX_TEMPLATE_BYTES, out, why);
}

/* In one pass, so that nothing put in a slot is taken for another. */
static bool fill_slots(Text *out, const char *html, const Text *slots, Line *why)
{
    for (const char *open; (open = strstr(html, "{{"));) {
        Line name = line_of("%.*s", (int)strcspn(open + 2, "}\n"), open + 2);
        const char *close = open + 2 + strlen(name.text);
        int32_t slot = names_find(SLOT_NAMES, name.text);
        if (slot == NONE || strncmp(close, "}}", 2) != 0)
            return fail_because(why, "ui/page/page.html has an unknown slot, '{{%s'", name.text);
        text_add(out, "%.*s%s", (int)(open - html), html, text_string(&slots[slot]));
        html = close + 2;
    }
    text_add(out, "%s", html);
    return true;
}

bool export_page(WatchScreen *viewer, const char *data, Text *out, Line *why)
{
    Text html = {0}, slots[SLOT_COUNT] = {{0}};
    bool read = read_template(data, PAGE_HTML, &html, why) &&
                read_template(data, PAGE_STYLE, &slots[SLOT_STYLE], why) &&
                read_template(data, PAGE_SCRIPT, &slots[SLOT_SCRIPT], why);
    if (read)
        describe_game(slots, viewer);
    bool filled = read && fill_slots(out, text_string(&html), slots, why);
    text_free(&html);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        text_free(&slots[slot]);
    return filled;
}
