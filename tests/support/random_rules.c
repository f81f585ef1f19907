#include "support/random_rules.h"

#include "rules/warnings/warnings.h"
#include "store/save/save_file.h"
#include "support/full_scenario.h"
#include "support/save_round_trips.h"
#include "support/temp_home.h"
#include "text/event_json.h"
#include "text/event_text.h"

#include <string.h>

#define STORY                                                                                      \
    "[goal g]\ntask = hold\ncity = alder\nturns = 30\n[message m]\ntext = t\nevent = moved\n"

enum { STORY_TRIGGERS = 8 };

typedef struct {
    const Rules *rules;
    Random random;
    Text *out;
    bool only_triggers;
} Scrambler;

static int32_t below(Scrambler *s, int32_t limit)
{
    return random_below(&s->random, limit);
}

/* Faults gather at the ends of a range, so those come up far more often than their share. */
static int32_t any_number(Scrambler *s, int32_t low, int32_t high)
{
    switch (below(s, 4)) {
    case 0:
        return low;
    case 1:
        return high;
    case 2:
        return least(high, low + below(s, 10));
    default:
        return random_in(&s->random, (Range){low, high});
    }
}

static const char *any_id(Scrambler *s, KindId kind)
{
    int32_t count = rules_count(s->rules, kind);
    return count ? rules_header(s->rules, kind, below(s, count))->id : "none";
}

static Line any_effect(Scrambler *s)
{
    const EffectInfo *word = &EFFECT_INFO[below(s, EFFECT_COUNT)];
    const char *subject =
        word->subject != KIND_COUNT && below(s, 2) ? any_id(s, word->subject) : "";
    int32_t amount = any_number(s, -MAX_EFFECT, MAX_EFFECT);
    if (word->amount == AMOUNT_NONE)
        return line_of("%s %s", word->name, subject);
    return line_of("%s %s %s%s%s", word->name, subject, amount < 0 ? "" : "+",
                   decimal_line(amount, word->amount == AMOUNT_CENTI ? 2 : 0).text,
                   word->amount == AMOUNT_PERCENT ? "%" : "");
}

static Line any_gauge(Scrambler *s)
{
    const GaugeInfo *info = &GAUGE_INFO[below(s, GAUGE_COUNT)];
    const char *subject = info->subject == KIND_COUNT ? "" : any_id(s, info->subject);
    return line_of("%s %s", info == &GAUGE_INFO[GAUGE_FLAG] ? "" : info->name, subject);
}

static Line any_clause(Scrambler *s, bool is_test)
{
    static const char *const TESTS[] = {"=", "!=", "<", "<=", ">", ">="}, *const CHANGES[] = {
                                                                              "=", "+", "-"};
    Line name = is_test ? any_gauge(s) : line_of("%s", any_id(s, KIND_FLAG));
    const char *sign =
        is_test ? TESTS[below(s, COUNT_OF(TESTS))] : CHANGES[below(s, COUNT_OF(CHANGES))];
    return line_of("%s %s %d", name.text, sign, any_number(s, 0, 1000));
}

static Line any_item(Scrambler *s, const Field *field)
{
    const ValueType *type = field->type;
    int32_t number = any_number(s, field->low, most(field->low, field->high));
    if (type == &EFFECTS_VALUE || type == &PIECE_EFFECTS_VALUE)
        return any_effect(s);
    if (type == &TESTS_VALUE || type == &FLAG_CHANGES_VALUE)
        return any_clause(s, type == &TESTS_VALUE);
    if (type == &GAUGE_VALUE)
        return any_gauge(s);
    if (strcmp(type->name, FLAG_VALUE.name) == 0)
        return line_of("%s", below(s, 2) ? "yes" : "no");
    if (type == &DURATION_VALUE || type == &RATE_VALUE)
        return duration_line(number, 0);
    if (type == &RANGE_VALUE)
        return line_of("%d-%d", number, any_number(s, number, field->high));
    if (type == &POINT_VALUE || (strstr(type->name, "X,Y") && below(s, 2))) {
        int32_t x = below(s, 12);
        return line_of("%d,%d", x, below(s, 3));
    }
    if (field->choices)
        return line_of("%s", field->choices[below(s, names_count(field->choices))]);
    if (field->refers_to != KIND_GAME)
        return line_of("%s", any_id(s, field->refers_to));
    if (strcmp(field->key, "groups") == 0 && field->high == 0) {
        int32_t count = any_number(s, 1, 1000);
        return line_of("%d %s", count, any_id(s, KIND_GROUP_TYPE));
    }
    return decimal_line(number, type == &CENTI_VALUE ? 2 : 0);
}

static Line any_value(Scrambler *s, const Field *field)
{
    if (field->fallback && !*field->fallback && below(s, 5) == 0)
        return line_of("none");
    const ValueType *type = field->type;
    Line value = any_item(s, field);
    bool is_list = type == &IDS_VALUE || type == &ID_SERIES_VALUE || type == &NUMBERS_VALUE ||
                   type == &EFFECTS_VALUE;
    while (is_list && below(s, 2))
        value = line_of("%s, %s", value.text, any_item(s, field).text);
    return value;
}

/* Each is a section, and is read as a file of its own. */
typedef ARRAY(Line) ChangeList;

static Line change_of(KindId kind, const RuleHeader *rule, const Field *field, Line value)
{
    return line_of("%s\n%s = %s\n", section_title(kind, rule->id).text, field->key, value.text);
}

static bool is_numeric(const Field *field)
{
    return field->low < field->high && field->type != &TEXT_VALUE && field->type != &TEXTS_VALUE;
}

/* One key or many, of one rule of the kind or of all; or a removal. */
static void add_changes(Scrambler *s, KindId kind, ChangeList *changes)
{
    int32_t count = rules_count(s->rules, kind);
    if (count == 0)
        return;
    const Field *fields = KINDS[kind]->fields, *end = fields + KINDS[kind]->field_count;
    const Field *field = &fields[below(s, KINDS[kind]->field_count)];
    const RuleHeader *rule = rules_header(s->rules, kind, below(s, count));
    Line value = any_value(s, field);
    switch (below(s, 6)) {
    case 0:
        ARRAY_PUSH(*changes, line_of("%s\nremove = yes\n", section_title(kind, rule->id).text));
        break;
    case 1:
        for (int32_t id = 0; id < count; id++)
            ARRAY_PUSH(*changes, change_of(kind, rules_header(s->rules, kind, id), field, value));
        break;
    case 2:
    case 3:
        for (field = fields; field < end; field++)
            if (is_numeric(field) && below(s, 2))
                ARRAY_PUSH(*changes, change_of(kind, rule, field, any_value(s, field)));
        break;
    default:
        ARRAY_PUSH(*changes, change_of(kind, rule, field, value));
    }
}

/* Each key of a trigger comes up, and events often, since they are what a trigger acts amid. */
static void add_trigger_change(Scrambler *s, ChangeList *changes)
{
    const RuleHeader *rule = rules_header(s->rules, KIND_TRIGGER,
                                          s->rules->triggers.count - 1 - below(s, STORY_TRIGGERS));
    const Field *field = below(s, 12) ? &TRIGGER_KIND.fields[below(s, TRIGGER_KIND.field_count)]
                                      : field_named(KIND_TRIGGER, "event");
    ARRAY_PUSH(*changes, change_of(KIND_TRIGGER, rule, field, any_value(s, field)));
}

static const Rules *load_changed(const Text *base, const ChangeList *changes)
{
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_text(&document, "base.ini", base->bytes, (size_t)base->length, &report);
    EACH (const Line, change, *changes)
        document_read_text(&document, "change.ini", change->text, strlen(change->text), &report);
    const Rules *rules = rules_from_document(&document, &report);
    report_free(&report);
    return rules;
}

/* Keeps each batch of changes with which the rules still load. */
static const Rules *scramble(Scrambler *s, int32_t batches)
{
    Text base = dump_of(s->rules);
    ChangeList changes = {0};
    while (batches-- > 0) {
        int32_t kept = changes.count;
        for (int32_t size = 1 + below(s, 3); size > 0; size--)
            if (s->only_triggers)
                add_trigger_change(s, &changes);
            else
                add_changes(s, (KindId)below(s, KIND_COUNT), &changes);
        const Rules *changed = load_changed(&base, &changes);
        if (changed) {
            rules_release(s->rules);
            s->rules = changed;
        } else {
            changes.count = kept;
        }
    }
    EACH (const Line, change, changes)
        text_add(s->out, "%s", change->text);
    ARRAY_FREE(changes);
    text_free(&base);
    return s->rules;
}

static bool dump_reads_back(const Rules *rules, Line *why)
{
    ErrorReport report = {0};
    Text dump = dump_of(rules);
    const Rules *again = rules_from_dump(&dump, &report);
    Text second = again ? dump_of(again) : (Text){0};
    bool same = strcmp(dump.bytes, text_string(&second)) == 0;
    *why = again ? line_of("the dump changes when loaded") : report.problems.items[0].line;
    warn_of_impossible(rules, &report);
    text_free(&dump);
    text_free(&second);
    rules_release(again);
    report_free(&report);
    return same;
}

static void describe(void *context, const World *world, const Event *event)
{
    (void)context;
    event_line(world, event, NONE);
    json_decref(event_json(world, event));
}

static bool save_reads_back(const Match *match, Line *why)
{
    Text json = {0};
    save_encode(match, NULL, &json);
    Match *loaded = save_decode(&json, NULL, why);
    bool same = loaded && match_hash(loaded) == match_hash(match);
    if (loaded)
        *why = line_of("its save loads as another game");
    match_free(loaded);
    text_free(&json);
    return same;
}

static Scrambled play(const Rules *rules, uint64_t seed, int32_t turns, Line *why)
{
    GameSetup setup = setup_default(rules, seed);
    setup.width = least(setup.width, 40);
    setup.height = least(setup.height, 28);
    Match *match = match_new(rules, &setup, why);
    if (!match)
        return SCRAMBLE_NO_GAME;
    match_listen(match, (EventListener){describe, NULL});
    bool sound = world_is_sound(match_world(match), why);
    for (int32_t turn = 1; turn <= turns && sound; turn++) {
        match_play_until(match, turn);
        sound = world_is_sound(match_world(match), why);
    }
    sound = sound && save_reads_back(match, why);
    match_free(match);
    return sound ? SCRAMBLE_PLAYED : SCRAMBLE_BROKE;
}

/* Half of the seeds start from a generated map, and the rest from a scenario. */
static const Rules *first_rules(uint64_t seed)
{
    static const char *const SHIPPED[] = {"the_pass",     "prisoners", "iron_hunger",
                                          "raided_coast", "duel",      "four_banners"};
    Text ini = {0};
    if (seed % 4 == 0)
        text_add(&ini, "%s%s", EXAMPLE_SCENARIO, STORY);
    else if (seed % 4 == 2)
        ini = scratch_read(
            path_of("%s/data/scenarios/%s.ini", SOURCE_DIR, SHIPPED[seed / 4 % COUNT_OF(SHIPPED)])
                .text);
    const Rules *rules = rules_with(text_string(&ini));
    text_free(&ini);
    return rules;
}

Scrambled play_scrambled(uint64_t seed, int32_t turns, Text *mod, Line *why)
{
    Scrambler scrambler = {first_rules(seed), random_stream(seed, 0), mod, false};
    text_clear(mod);
    const Rules *rules = scramble(&scrambler, 5 + below(&scrambler, 40));
    Scrambled end = dump_reads_back(rules, why) ? play(rules, seed, turns, why) : SCRAMBLE_BROKE;
    rules_release(rules);
    return end;
}

Scrambled play_random_story(uint64_t seed, int32_t turns, Text *mod, Line *why)
{
    Text ini = {0};
    text_add(&ini,
             "%s%s[flag f]\n[flag own]\nper_civ = yes\n[goal side]\ntask = survive\nturn = "
             "5\nresult = nothing\n",
             seed % 3 ? EXAMPLE_SCENARIO : "[game]\nsize = quick\n", seed % 3 ? STORY : "");
    for (int32_t i = 0; i < STORY_TRIGGERS; i++)
        text_add(&ini, "[trigger t%d]\nrepeat = %s\n", i, i % 2 ? "yes" : "no");
    Scrambler scrambler = {rules_with(ini.bytes), random_stream(seed, 0), mod, true};
    text_free(&ini);
    text_clear(mod);
    const Rules *rules = scramble(&scrambler, 30);
    Scrambled end = dump_reads_back(rules, why) ? play(rules, seed, turns, why) : SCRAMBLE_BROKE;
    if (end == SCRAMBLE_PLAYED && !resume_trial(rules, seed, turns, &(SavePoint){0}, why))
        end = SCRAMBLE_BROKE;
    rules_release(rules);
    return end;
}
