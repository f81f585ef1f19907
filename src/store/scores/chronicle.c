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
    const History *history;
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
static void add_entry(const ChronicleWriter *writer, const char *label, const char *text)
{
    int32_t column = LABEL_COLUMNS;
    text_add(writer->out, "%-*s", LABEL_COLUMNS, label);
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " ");
        int32_t width = span_columns(text, text + length);
        if (!first && column + 1 + width > CHRONICLE_COLUMNS) {
            text_add(writer->out, "\n%*s", LABEL_COLUMNS, "");
            column = LABEL_COLUMNS;
        } else if (!first) {
            text_add(writer->out, " ");
            column++;
        }
        text_add(writer->out, "%.*s", (int)length, text);
        column += width;
        text += length + strspn(text + length, " ");
    }
    text_add(writer->out, "\n");
}

static void add_heading(const ChronicleWriter *writer, const char *heading)
{
    text_add(writer->out, "\n== %s ==\n\n", heading);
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
static bool add_sources(const Rules *rules, const RunInfo *info, Text *options)
{
    const char *title = rules->scenario.about.name;
    text_add(options, "%s", info->sources);
    if (*info->sources || (!*title && info->mode != RUN_SCENARIO))
        return *info->sources || !info->modded;
    ContentList installed = list_scenarios(data_folder().text);
    bool found = false;
    EACH (const ContentEntry, scenario, installed.entries)
        if (!found && (found = strcmp(scenario->name, title) == 0)) {
            text_add(options, " --scenario ");
            add_shell_word(options, scenario->id);
        }
    content_list_free(&installed);
    return found && !info->modded;
}

/* Broken between options, so that it can be pasted into a shell. */
static void add_command(const ChronicleWriter *writer, const RunInfo *info)
{
    const World *world = writer->world;
    const char *command = world->setup.humans > 0 || rules_have_map(world->rules)
                              ? "hexreach play"
                              : "hexreach watch";
    Text options = {0};
    text_add(&options, " --seed %" PRIu64, world->setup.seed);
    setup_options(world, &options);
    bool whole = add_sources(world->rules, info, &options);
    text_add(writer->out, "%-*s%s", LABEL_COLUMNS, "Same world", command);
    int32_t column = LABEL_COLUMNS + text_columns(command);
    for (const char *option = options.bytes, *end; *option; option = end) {
        end = option_end(option);
        int32_t width = span_columns(option, end);
        if (column + width + text_columns(" \\") > CHRONICLE_COLUMNS) {
            text_add(writer->out, " \\\n%*s", LABEL_COLUMNS + 1, "");
            column = LABEL_COLUMNS + 1;
        }
        text_add_bytes(writer->out, option, (size_t)(end - option));
        column += width;
    }
    text_add(writer->out, "\n");
    text_free(&options);
    if (!whole)
        add_entry(writer, "Also needs", "The run's scenario or mods, which its save does not name");
}

static void add_opening(const ChronicleWriter *writer, const RunInfo *info)
{
    static const char *const MODES[] = {[RUN_ONE_LIFE] = "One life",
                                        [RUN_DAILY] = "Daily run",
                                        [RUN_PRACTICE] = "Practice",
                                        [RUN_TUTORIAL] = "Tutorial",
                                        [RUN_SCENARIO] = "Scenario"};
    const World *world = writer->world;
    const Rules *rules = world->rules;
    const Civ *civ = civ_of(world, writer->reader);
    text_add(writer->out, "The chronicle of %s\n\n", civ->name);
    add_entry(writer, "Fate",
              line_of("%s, in turn %d of %d", fate_line(writer->match, writer->reader).text,
                      world->turn, world->last_turn)
                  .text);
    add_entry(writer, "Score", line_of("%d", final_score(world, writer->reader)).text);
    if (civ->people != NONE)
        add_entry(writer, "People", rules->peoples.items[civ->people].about.name);
    if (*rules->scenario.about.name)
        add_entry(writer, "Scenario", rules->scenario.about.name);
    add_entry(writer, "Run",
              line_of("%s, %s%s%s", MODES[info->mode], hardship_line(rules, &world->setup).text,
                      info->modded ? ", with mods" : "", info->assisted ? ", assisted" : "")
                  .text);
    add_command(writer, info);
}

/* Major news is kept only for a while, so it would tell of the last turns alone. */
static void add_story(const ChronicleWriter *writer)
{
    add_heading(writer, "What happened");
    int32_t told = 0;
    EACH (const Event, event, writer->history->news) {
        if (event_importance(writer->world, event, writer->reader) != NEWS_EPIC)
            continue;
        add_entry(writer, event->turn == told ? "" : line_of("Turn %d", event->turn).text,
                  event_line(writer->world, event, writer->reader).text);
        told = event->turn;
    }
    if (!told)
        text_add(writer->out, "Nothing that history recalls.\n");
}

/* Frees the list, and adds nothing if it is empty. */
static void add_list(const ChronicleWriter *writer, const char *label, Text *names)
{
    if (names->length)
        add_entry(writer, label, names->bytes);
    text_free(names);
}

static void add_names(const ChronicleWriter *writer, const char *label, KindId kind,
                      const IdList *ids)
{
    Text names = {0};
    EACH_ID (id, *ids)
        text_add(&names, "%s%s", names.length ? ", " : "",
                 rules_header(writer->world->rules, kind, id)->name);
    add_list(writer, label, &names);
}

static void add_build(const ChronicleWriter *writer, const RunInfo *info)
{
    const World *world = writer->world;
    Line build = built_on_line(world, writer->reader);
    if (!*build.text)
        return;
    add_heading(writer, "What it was built on");
    add_entry(writer, "In short", build.text);
    add_names(writer, "Relics", KIND_RELIC, &civ_of(world, writer->reader)->relics);
    Text ambitions = {0}, answers = {0}, feats = {0};
    add_ambitions_taken(world, writer->reader, &ambitions);
    add_list(writer, "Ambitions", &ambitions);
    add_answers_given(world, writer->reader, &answers);
    add_list(writer, "Choices", &answers);
    Score score = score_of(writer->match, writer->reader, info);
    EACH (const FeatRule, feat, world->rules->feats)
        if (run_counts_for_scores(info, world) && score_has_feat(&score, feat))
            text_add(&feats, "%s%s", feats.length ? ", " : "", feat->about.name);
    add_list(writer, "Feats", &feats);
}

static void add_turnings(const ChronicleWriter *writer, const Turnings *turnings)
{
    if (!turnings || turnings->count == 0)
        return;
    add_heading(writer, "Where it turned");
    EACH (const Turning, turning, *turnings)
        add_entry(writer, line_of("Turn %d", turning->turn).text, turning->line.text);
}

static void add_cities(const ChronicleWriter *writer)
{
    const World *world = writer->world;
    Text names = {0};
    EACH (const City, city, world->cities) {
        if (city->civ != writer->reader && city->founder != writer->reader)
            continue;
        text_add(&names, "%s%s (size %d", names.length ? ", " : "", city->name, city->size);
        if (city->civ != writer->reader)
            text_add(&names, ", lost to %s", civ_of(world, city->civ)->name);
        else if (city->founder != writer->reader)
            text_add(&names, ", won from %s", civ_of(world, city->founder)->name);
        text_add(&names, ")");
    }
    add_list(writer, "Cities", &names);
}

static void add_army(const ChronicleWriter *writer)
{
    const World *world = writer->world;
    Text names = {0};
    for (UnitId unit = 0; unit < world->rules->units.count; unit++) {
        int32_t soldiers = 0;
        EACH_PIECE_OF (piece, world, civ_of(world, writer->reader))
            soldiers += piece->unit == unit ? piece->soldiers : 0;
        if (soldiers > 0)
            text_add(&names, "%s%d %s", names.length ? ", " : "", soldiers,
                     world->rules->units.items[unit].about.name);
    }
    add_list(writer, "Army", &names);
}

static void add_tribes(const ChronicleWriter *writer)
{
    IdList tribes = {0};
    EACH (const Tribe, tribe, writer->world->wilds.tribes)
        ARRAY_PUSH(tribes, tribe->rule);
    if (tribes.count > 0)
        add_names(writer, "Tribes", KIND_TRIBE, &tribes);
    ARRAY_FREE(tribes);
}

static void add_realm(const ChronicleWriter *writer)
{
    const Civ *civ = civ_of(writer->world, writer->reader);
    const CivTotals *tally = &civ->tally;
    add_heading(writer, "The realm at the end");
    add_cities(writer);
    add_army(writer);
    add_names(writer, "Knowledge", KIND_TECH, &civ->techs);
    add_tribes(writer);
    add_entry(writer, "Soldiers",
              line_of("%d equipped, %d lost, %d of the enemy killed", tally->equipped,
                      tally->losses, tally->kills)
                  .text);
    add_entry(writer, "Deeds",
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

static void add_standings(const ChronicleWriter *writer)
{
    const World *world = writer->world;
    TextTable table = {.alignment = "lr"};
    add_heading(writer, "Standings");
    table_row(&table, "%s", "");
    for (Statistic statistic = 0; statistic < MEASURE_COUNT; statistic++)
        table_add_cells(&table, "%s", MEASURE_NAMES[statistic]);
    for (CivId civ = 0; civ < barbarians_of(world); civ++) {
        table_row(&table, "%c %s", letter_of(civ), civ_of(world, civ)->name);
        for (Statistic statistic = 0; statistic < MEASURE_COUNT; statistic++)
            table_add_cells(&table, "%d", statistic_of(world, civ_of(world, civ), statistic));
    }
    table_write(&table, 0, writer->out);
}

static void add_score_history(const ChronicleWriter *writer)
{
    int32_t turns = history_turns(writer->history, writer->world);
    if (turns < CHECKPOINTS)
        return;
    TextTable table = {.alignment = "lr"};
    table_row(&table, "Score after turn");
    for (int32_t i = 1; i <= CHECKPOINTS; i++)
        table_add_cells(&table, "%d", turns * i / CHECKPOINTS);
    for (CivId civ = 0; civ < barbarians_of(writer->world); civ++) {
        table_row(&table, "%c %s", letter_of(civ), civ_of(writer->world, civ)->name);
        for (int32_t i = 1; i <= CHECKPOINTS; i++)
            table_add_cells(&table, "%d",
                            history_standing(writer->history, writer->world,
                                             turns * i / CHECKPOINTS, civ, MEASURE_SCORE));
    }
    text_add(writer->out, "\n");
    table_write(&table, 0, writer->out);
}

static bool is_inland_border(const World *world, Hex hex, Hex east)
{
    return east != NONE && tile_at(world, east)->owner != tile_at(world, hex)->owner &&
           !terrain_at(world, hex)->water && !terrain_at(world, east)->water;
}

/* Two columns: what is there, then a capital's star or a border. Water is blank, so that the coasts
 * stand out. */
static void add_hex(const ChronicleWriter *writer, Hex hex)
{
    const World *world = writer->world;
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
    text_add_bytes(writer->out, cell, sizeof cell);
}

static void add_map(const ChronicleWriter *writer)
{
    const World *world = writer->world;
    Text *out = writer->out;
    add_heading(writer, "The world at the end");
    for (int32_t y = 0; y < world->grid->height; y++) {
        text_add(out, "%*s", y % 2, "");
        for (int32_t x = 0; x < world->grid->width; x++)
            add_hex(writer, hex_at(world->grid, (Point){x, y}));
        while (out->bytes[out->length - 1] == ' ')
            out->length--;
        text_add(out, "\n");
    }
    text_add(writer->out, "\nA city, by its owner's letter   * capital   | border   ! camp\n");
    int32_t column = 0;
    EACH (const TerrainRule, terrain, world->rules->terrains) {
        if (terrain->water)
            continue;
        Line key = line_of("%s %s", terrain->letter, terrain->about.name);
        int32_t width = text_columns(key.text) + 3;
        bool fits = column + width <= CHRONICLE_COLUMNS;
        text_add(writer->out, "%s%s", column == 0 ? "" : fits ? "   " : "\n", key.text);
        column = fits ? column + width : width;
    }
    text_add(writer->out, "\n");
}

void chronicle_write(const Match *match, CivId reader, const RunInfo *info,
                     const Turnings *turnings, Text *out)
{
    const ChronicleWriter writer = {match, match_world(match), &match_state(match)->annals, reader,
                                    out};
    /* The file is UTF-8, and measured as such, whatever the player's locale. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), before = uselocale(utf8);
    add_opening(&writer, info);
    add_build(&writer, info);
    add_turnings(&writer, turnings);
    add_story(&writer);
    add_realm(&writer);
    add_standings(&writer);
    add_score_history(&writer);
    add_map(&writer);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
}
