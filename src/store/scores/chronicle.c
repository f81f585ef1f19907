#include "store/scores/chronicle.h"

#include "base/text_table.h"
#include "base/text_width.h"
#include "game/score.h"
#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"
#include "store/scores/record.h"
#include "store/scores/setup_by_name.h"
#include "text/event_text.h"
#include "text/victory_text.h"
#include "world/run_modifiers.h"

#include <inttypes.h>
#include <locale.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { LABEL_COLUMNS = 12, CHECKPOINTS = 6 };

typedef struct {
    const Match *match;
    const World *world;
    const History *annals;
    CivId reader;
    Text *out;
} ChronicleWriter;

/* NULL if the civilization is still in the game, or fell before the history began. */
static const Event *elimination_event_of(const Match *match, CivId civ)
{
    EACH (const Event, event, match_state(match)->annals.news)
        if (event->kind == EVENT_CIV_ELIMINATED && event->other == civ)
            return event;
    return NULL;
}

Line fate_line(const Match *match, CivId civ)
{
    const World *world = match_world(match);
    const Outcome *outcome = &world->outcome;
    if (civ_has_won(world, civ))
        return line_of("Won %s", victory_phrase(world->rules, outcome->victory).text);
    if (!civ_of(world, civ)->alive) {
        const Event *fall = elimination_event_of(match, civ);
        if (fall && fall->civ != NONE && fall->civ != civ)
            return line_of("Conquered by %s", civ_of(world, fall->civ)->name);
        CityId capital = civ_of(world, civ)->capital;
        return line_of(capital == NONE ? "Wiped out" : "Resigned");
    }
    if (!outcome->over)
        return line_of("Still standing");
    if (outcome->winner != NONE)
        return line_of("%s%s won %s", civ_has_survived(world, civ) ? "Survived, but " : "",
                       civ_of(world, outcome->winner)->name,
                       victory_phrase(world->rules, outcome->victory).text);
    if (outcome->objective != NONE && civ_of(world, civ)->control == CONTROL_HUMAN)
        return line_of("Lost at the goal '%s'",
                       world->rules->objectives.items[outcome->objective].about.name);
    return line_of(civ_of(world, civ)->control == CONTROL_HUMAN ? "Ran out of time" : "Survived");
}

/* A label, then text that wraps between words under its own start. */
static void add_entry(const ChronicleWriter *page, const char *label, const char *text)
{
    int32_t column = LABEL_COLUMNS;
    text_add(page->out, "%-*s", LABEL_COLUMNS, label);
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " ");
        int32_t width = span_columns(text, text + length);
        if (!first && column + 1 + width > CHRONICLE_COLUMNS) {
            text_add(page->out, "\n%*s", LABEL_COLUMNS, "");
            column = LABEL_COLUMNS;
        } else if (!first) {
            text_add(page->out, " ");
            column++;
        }
        text_add(page->out, "%.*s", (int)length, text);
        column += width;
        text += length + strspn(text + length, " ");
    }
    text_add(page->out, "\n");
}

static void add_heading(const ChronicleWriter *page, const char *heading)
{
    text_add(page->out, "\n== %s ==\n\n", heading);
}

/* Where the next option starts, outside any quotes; or the end of the text. */
static const char *option_end(const char *option)
{
    bool quoted = false;
    const char *at = option + 1;
    for (; *at && (quoted || strncmp(at, " --", strlen(" --")) != 0); at++)
        if (*at == '\'')
            quoted = !quoted;
        else if (*at == '\\' && !quoted && at[1])
            at++;
    return at;
}

/* A run that does not name its sources may still be of an installed scenario, known by its title.
 * False if the options then lack something. */
static bool add_sources(const Rules *rules, const RunInfo *facts, Text *options)
{
    const char *title = rules->scenario.about.name;
    text_add(options, "%s", facts->sources);
    if (*facts->sources || (!*title && facts->mode != RUN_SCENARIO))
        return *facts->sources || !facts->modded;
    ContentList installed = list_scenarios(data_folder().text);
    bool found = false;
    EACH (const ContentEntry, scenario, installed.entries)
        if (!found && (found = strcmp(scenario->name, title) == 0)) {
            text_add(options, " --scenario ");
            add_shell_word(options, scenario->id);
        }
    content_list_free(&installed);
    return found && !facts->modded;
}

/* Broken between options, so that it can be pasted into a shell. */
static void add_command(const ChronicleWriter *page, const RunInfo *facts)
{
    const World *world = page->world;
    const char *command = world->setup.humans > 0 || rules_have_map(world->rules)
                              ? "hexreach play"
                              : "hexreach watch";
    Text options = {0};
    text_add(&options, " --seed %" PRIu64, world->setup.seed);
    setup_options(world, &options);
    bool whole = add_sources(world->rules, facts, &options);
    text_add(page->out, "%-*s%s", LABEL_COLUMNS, "Same world", command);
    int32_t column = LABEL_COLUMNS + text_columns(command);
    for (const char *option = options.bytes, *end; *option; option = end) {
        end = option_end(option);
        int32_t width = span_columns(option, end);
        if (column + width + text_columns(" \\") > CHRONICLE_COLUMNS) {
            text_add(page->out, " \\\n%*s", LABEL_COLUMNS + 1, "");
            column = LABEL_COLUMNS + 1;
        }
        text_add_bytes(page->out, option, (size_t)(end - option));
        column += width;
    }
    text_add(page->out, "\n");
    text_free(&options);
    if (!whole)
        add_entry(page, "Also needs", "The run's scenario or mods, which its save does not name");
}

static void add_opening(const ChronicleWriter *page, const RunInfo *facts)
{
    static const char *const MODES[] = {[RUN_ONE_LIFE] = "One life",
                                        [RUN_DAILY] = "Daily run",
                                        [RUN_PRACTICE] = "Practice",
                                        [RUN_TUTORIAL] = "Tutorial",
                                        [RUN_SCENARIO] = "Scenario"};
    const World *world = page->world;
    const Rules *rules = world->rules;
    const Civ *civ = civ_of(world, page->reader);
    text_add(page->out, "The chronicle of %s\n\n", civ->name);
    add_entry(page, "Fate",
              line_of("%s, in turn %d of %d", fate_line(page->match, page->reader).text,
                      world->turn, world->last_turn)
                  .text);
    add_entry(page, "Score", line_of("%d", final_score(world, page->reader)).text);
    if (civ->people != NONE)
        add_entry(page, "People", rules->peoples.items[civ->people].about.name);
    if (*rules->scenario.about.name)
        add_entry(page, "Scenario", rules->scenario.about.name);
    add_entry(page, "Run",
              line_of("%s, %s%s%s", MODES[facts->mode], hardship_line(rules, &world->setup).text,
                      facts->modded ? ", with mods" : "", facts->assisted ? ", assisted" : "")
                  .text);
    add_command(page, facts);
}

/* Major news is kept only for a while, so it would tell of the last turns alone. */
static void add_story(const ChronicleWriter *page)
{
    add_heading(page, "What happened");
    int32_t told = 0;
    EACH (const Event, event, page->annals->news) {
        if (event_importance(page->world, event, page->reader) != NEWS_EPIC)
            continue;
        add_entry(page, event->turn == told ? "" : line_of("Turn %d", event->turn).text,
                  event_line(page->world, event, page->reader).text);
        told = event->turn;
    }
    if (!told)
        text_add(page->out, "Nothing that history recalls.\n");
}

/* Frees the list, and adds nothing if it is empty. */
static void add_list(const ChronicleWriter *page, const char *label, Text *names)
{
    if (names->length)
        add_entry(page, label, names->bytes);
    text_free(names);
}

static void add_names(const ChronicleWriter *page, const char *label, KindId kind,
                      const IdList *ids)
{
    Text names = {0};
    EACH_ID (id, *ids)
        text_add(&names, "%s%s", names.length ? ", " : "",
                 rules_header(page->world->rules, kind, id)->name);
    add_list(page, label, &names);
}

static void add_build(const ChronicleWriter *page, const RunInfo *facts)
{
    const World *world = page->world;
    Line build = built_on_line(world, page->reader);
    if (!*build.text)
        return;
    add_heading(page, "What it was built on");
    add_entry(page, "In short", build.text);
    add_names(page, "Relics", KIND_RELIC, &civ_of(world, page->reader)->relics);
    Text ambitions = {0}, answers = {0}, feats = {0};
    add_ambitions_taken(world, page->reader, &ambitions);
    add_list(page, "Ambitions", &ambitions);
    add_answers_given(world, page->reader, &answers);
    add_list(page, "Choices", &answers);
    Score score = score_of(page->match, page->reader, facts);
    EACH (const FeatRule, feat, world->rules->feats)
        if (run_counts_for_scores(facts, world) && score_has_feat(&score, feat))
            text_add(&feats, "%s%s", feats.length ? ", " : "", feat->about.name);
    add_list(page, "Feats", &feats);
}

static void add_turnings(const ChronicleWriter *page, const Turnings *turnings)
{
    if (!turnings || turnings->count == 0)
        return;
    add_heading(page, "Where it turned");
    EACH (const Turning, turning, *turnings)
        add_entry(page, line_of("Turn %d", turning->turn).text, turning->line.text);
}

static void add_cities(const ChronicleWriter *page)
{
    const World *world = page->world;
    Text names = {0};
    EACH (const City, city, world->cities) {
        if (city->civ != page->reader && city->founder != page->reader)
            continue;
        text_add(&names, "%s%s (size %d", names.length ? ", " : "", city->name, city->size);
        if (city->civ != page->reader)
            text_add(&names, ", lost to %s", civ_of(world, city->civ)->name);
        else if (city->founder != page->reader)
            text_add(&names, ", won from %s", civ_of(world, city->founder)->name);
        text_add(&names, ")");
    }
    add_list(page, "Cities", &names);
}

static void add_army(const ChronicleWriter *page)
{
    const World *world = page->world;
    Text names = {0};
    for (UnitId unit = 0; unit < world->rules->units.count; unit++) {
        int32_t soldiers = 0;
        EACH_PIECE_OF (piece, world, civ_of(world, page->reader))
            soldiers += piece->unit == unit ? piece->soldiers : 0;
        if (soldiers > 0)
            text_add(&names, "%s%d %s", names.length ? ", " : "", soldiers,
                     world->rules->units.items[unit].about.name);
    }
    add_list(page, "Army", &names);
}

static void add_tribes(const ChronicleWriter *page)
{
    IdList tribes = {0};
    EACH (const Tribe, tribe, page->world->wilds.tribes)
        ARRAY_PUSH(tribes, tribe->rule);
    if (tribes.count > 0)
        add_names(page, "Tribes", KIND_TRIBE, &tribes);
    ARRAY_FREE(tribes);
}

static void add_realm(const ChronicleWriter *page)
{
    const Civ *civ = civ_of(page->world, page->reader);
    const CivTotals *tally = &civ->tally;
    add_heading(page, "The realm at the end");
    add_cities(page);
    add_army(page);
    add_names(page, "Knowledge", KIND_TECH, &civ->techs);
    add_tribes(page);
    add_entry(page, "Soldiers",
              line_of("%d equipped, %d lost, %d of the enemy killed", tally->equipped,
                      tally->losses, tally->kills)
                  .text);
    add_entry(page, "Deeds",
              line_of("%d camp%s cleared, %d %s taken, %d hex%s pillaged", tally->camps,
                      plural(tally->camps), tally->cities_taken,
                      tally->cities_taken == 1 ? "city" : "cities", tally->pillaged,
                      tally->pillaged == 1 ? "" : "es")
                  .text);
}

static char letter_of(CivId civ)
{
    return (char)('A' + civ);
}

static void add_standings(const ChronicleWriter *page)
{
    const World *world = page->world;
    TextTable table = {.alignment = "lr"};
    add_heading(page, "Standings");
    table_row(&table, "%s", "");
    for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
        table_add_cells(&table, "%s", MEASURE_NAMES[measure]);
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        table_row(&table, "%c %s", letter_of(civ), civ_of(world, civ)->name);
        for (Statistic measure = 0; measure < MEASURE_COUNT; measure++)
            table_add_cells(&table, "%d", statistic_of(world, civ_of(world, civ), measure));
    }
    table_write(&table, 0, page->out);
}

static void add_score_history(const ChronicleWriter *page)
{
    int32_t turns = history_turns(page->annals, page->world);
    if (turns < CHECKPOINTS)
        return;
    TextTable table = {.alignment = "lr"};
    table_row(&table, "Score after turn");
    for (int32_t i = 1; i <= CHECKPOINTS; i++)
        table_add_cells(&table, "%d", turns * i / CHECKPOINTS);
    for (CivId civ = 0; civ < barbarians_of(page->world); civ++) {
        table_row(&table, "%c %s", letter_of(civ), civ_of(page->world, civ)->name);
        for (int32_t i = 1; i <= CHECKPOINTS; i++)
            table_add_cells(&table, "%d",
                            history_standing(page->annals, page->world, turns * i / CHECKPOINTS,
                                             civ, MEASURE_SCORE));
    }
    text_add(page->out, "\n");
    table_write(&table, 0, page->out);
}

static bool is_inland_border(const World *world, Hex hex, Hex east)
{
    return east != NONE && tile_at(world, east)->owner != tile_at(world, hex)->owner &&
           !terrain_at(world, hex)->water && !terrain_at(world, east)->water;
}

/* Two columns: what is there, then a capital's star or a border. Water is blank, so that the coasts
 * stand out. */
static void add_hex(const ChronicleWriter *page, Hex hex)
{
    const World *world = page->world;
    const City *city = city_at(world, hex);
    char cell[] = {*terrain_at(world, hex)->letter, ' '};
    if (city)
        cell[0] = letter_of(city->civ);
    else if (tile_at(world, hex)->site == SITE_CAMP)
        cell[0] = '!';
    else if (terrain_at(world, hex)->water)
        cell[0] = ' ';
    if (city && city_is_capital(world, city))
        cell[1] = '*';
    else if (is_inland_border(world, hex, world->grid->neighbours[hex][EAST]))
        cell[1] = '|';
    text_add_bytes(page->out, cell, sizeof cell);
}

static void add_map(const ChronicleWriter *page)
{
    const World *world = page->world;
    Text *out = page->out;
    add_heading(page, "The world at the end");
    for (int32_t y = 0; y < world->grid->height; y++) {
        text_add(out, "%*s", y % 2, "");
        for (int32_t x = 0; x < world->grid->width; x++)
            add_hex(page, hex_at(world->grid, (Point){x, y}));
        while (out->bytes[out->length - 1] == ' ')
            out->length--;
        text_add(out, "\n");
    }
    text_add(page->out, "\nA city, by its owner's letter   * capital   | border   ! camp\n");
    int32_t column = 0;
    EACH (const TerrainRule, terrain, world->rules->terrains) {
        if (terrain->water)
            continue;
        Line key = line_of("%s %s", terrain->letter, terrain->about.name);
        int32_t width = text_columns(key.text) + 3;
        bool fits = column + width <= CHRONICLE_COLUMNS;
        text_add(page->out, "%s%s", column == 0 ? "" : fits ? "   " : "\n", key.text);
        column = fits ? column + width : width;
    }
    text_add(page->out, "\n");
}

void chronicle_write(const Match *match, CivId reader, const RunInfo *facts,
                     const Turnings *turnings, Text *out)
{
    const ChronicleWriter page = {match, match_world(match), &match_state(match)->annals, reader,
                                  out};
    /* The file is UTF-8, and measured as such, whatever the player's locale. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), before = uselocale(utf8);
    add_opening(&page, facts);
    add_build(&page, facts);
    add_turnings(&page, turnings);
    add_story(&page);
    add_realm(&page);
    add_standings(&page);
    add_score_history(&page);
    add_map(&page);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
}
