#include "store/save/save_file.h"

#include "store/files/gzip.h"
#include "store/json/struct_codec.h"
#include "world/run_modifiers.h"

#include <errno.h>
#include <string.h>

const char *const RUN_MODE_NAMES[] = {"one_life", "daily",    "practice",
                                      "tutorial", "scenario", NULL};

/* The number after `key`, which is like "\nsoldiers = ", in a dump of rules; 0 if there is none. */
static int32_t number_after(const char *dump, const char *key)
{
    const char *found = strstr(dump, key);
    return found ? saturate(strtoll(found + strlen(key), NULL, 10)) : 0;
}

/* In format 1 a final assault, or a rush on a Beacon, wanted its `soldiers` but went with as few as
 * `least_wave`. A dump gives an attack's trigger before its soldiers. */
static void state_the_fewest_soldiers(json_t *file)
{
    const char *line = json_string_value(json_object_get(file, "rules"));
    if (!line)
        return;
    int32_t fewest = number_after(line, "\nleast_wave = ");
    Text out = {0};
    for (bool urgent = false; *line;) {
        size_t length = strcspn(line, "\n");
        Line whole = line_of("%.*s", (int)length, line);
        urgent = *line != '[' && (urgent || strcmp(whole.text, "trigger = final") == 0 ||
                                  strcmp(whole.text, "trigger = beacon") == 0);
        bool counts = urgent && strstr(whole.text, "soldiers = ") == whole.text;
        int32_t wanted = counts ? number_after(whole.text, "= ") : 0;
        length += line[length] == '\n';
        if (wanted > 0)
            text_add(&out, "soldiers = %d\nup_to = %d\n", least(fewest, wanted), wanted);
        else
            text_add_bytes(&out, line, length);
        line += length;
    }
    json_object_set_new(file, "rules", json_string_nocheck(text_string(&out)));
    text_free(&out);
}

/* docs/saves.md says when a change needs one. */
static const Migration MIGRATIONS[] = {state_the_fewest_soldiers, NULL};
const FileFormat SAVE_FORMAT = {"save", MIGRATIONS, GAME_CHANGES};

static const Member FACTS_MEMBERS[] = {
    {ONE(RunInfo, mode), NAMED(RUN_MODE_NAMES)},
    {ONE(RunInfo, assisted)},
    {ONE(RunInfo, modded)},
    {ONE(RunInfo, replay_bytes), NOT_NEGATIVE},
    {ONE(RunInfo, replay_sum), ANY_BITS},
    {ONE(RunInfo, sources), SINCE(2)},
};
static const Schema FACTS_SCHEMA = SCHEMA(RunInfo, FACTS_MEMBERS);

static const Member LABEL_MEMBERS[] = {
    {ONE(SaveLabel, facts), MADE_OF(FACTS_SCHEMA)},
    {ONE(SaveLabel, title)},
    {ONE(SaveLabel, seed), ANY_BITS},
    {ONE(SaveLabel, turn), NOT_NEGATIVE},
    {ONE(SaveLabel, last_turn), ANY_NUMBER},
    {ONE(SaveLabel, over)},
};
const Schema LABEL_SCHEMA = SCHEMA(SaveLabel, LABEL_MEMBERS);

typedef struct {
    Controller pilots[MAX_CIVS];
} SavedControllers;

static const char *const CONTROLLER_NAMES[] = {"ai", "person", "idle", NULL};
static const Member CONTROLLERS_MEMBERS[] = {
    {FIXED(SavedControllers, pilots), NAMED(CONTROLLER_NAMES)}};
static const Schema CONTROLLERS_SCHEMA = SCHEMA(SavedControllers, CONTROLLERS_MEMBERS);

json_t *rules_encode(const Rules *rules)
{
    Text ini = {0};
    rules_dump(rules, &ini);
    json_t *json = json_stringn_nocheck(text_string(&ini), (size_t)ini.length);
    text_free(&ini);
    return json;
}

Line rules_error_line(const ErrorReport *report)
{
    EACH (const Problem, problem, report->problems)
        if (strstr(problem->line.text, ": error: "))
            return line_of("its rules are not valid (%s)", problem->line.text);
    return line_of("its rules are not valid");
}

const Rules *rules_decode(const json_t *json, Line *why)
{
    if (!json_is_string(json) || json_string_length(json) > MAX_FILE_BYTES) {
        *why = line_of("its rules are missing, or over the limit of %d MiB", MAX_FILE_BYTES >> 20);
        return NULL;
    }
    ErrorReport report = {0};
    const Rules *rules =
        rules_from_text(json_string_value(json), json_string_length(json), &report);
    if (!rules)
        *why = rules_error_line(&report);
    report_free(&report);
    return rules;
}

static Line title_of(const World *world)
{
    const Rules *rules = world->rules;
    Line hardship = hardship_line(rules, &world->setup);
    const char *difficulty = hardship.text;
    if (*rules->scenario.about.name)
        return line_of("%s, %s", rules->scenario.about.name, difficulty);
    CivSet seats = human_seats(world);
    const char *who = civ_of(world, seats ? __builtin_ctz(seats) : 0)->name;
    if (rules_have_map(rules))
        return line_of("%s, %s", who, difficulty);
    return line_of("%s, %s, %s", who, difficulty,
                   rules_header(rules, KIND_MAP_TYPE, world->setup.map)->name);
}

void save_encode(const Match *match, const RunInfo *info, Text *out)
{
    const World *world = match_world(match);
    SaveLabel label = {.facts = info ? *info : (RunInfo){.mode = RUN_PRACTICE},
                       .seed = world->setup.seed,
                       .turn = world->turn,
                       .last_turn = world->last_turn,
                       .over = match_status(match) == MATCH_OVER};
    text_copy(label.title, sizeof label.title, title_of(world).text);
    SavedControllers controllers = {0};
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        controllers.pilots[civ] = match_controller(match, civ);

    json_t *file = format_new(&SAVE_FORMAT);
    json_object_set_new(file, "label", codec_encode(&LABEL_SCHEMA, &label));
    json_object_set_new(file, "seating", codec_encode(&CONTROLLERS_SCHEMA, &controllers));
    json_object_set_new(file, "state", codec_encode(&MATCH_SCHEMA, match_state(match)));
    json_object_set_new(file, "rules", rules_encode(world->rules));
    codec_print(file, out);
}

static bool fail_as_impossible(Line *why)
{
    return fail_because(why, "its contents are impossible: %s", why->text);
}

/* For a part with no index in it. */
static bool decode_part(const Schema *schema, json_t *file, const char *key, void *value, Line *why)
{
    return (codec_decode(schema, format_version_of_file(&SAVE_FORMAT, file),
                         json_object_get(file, key), value, why) &&
            schema_check(schema, value, NULL, why)) ||
           fail_as_impossible(why);
}

Match *state_decode(FormatVersion version, json_t *json, const Rules *rules, Line *why)
{
    MatchState state = {0};
    Match *match = NULL;
    if (codec_decode(&MATCH_SCHEMA, version, json, &state, why))
        match = match_restore(rules, &state, why);
    else
        schema_free(&MATCH_SCHEMA, &state);
    if (!match)
        fail_as_impossible(why);
    return match;
}

/* A new reference to the whole file; or NULL, with the label zeroed. */
static json_t *parse_save(const Text *json, SaveLabel *label, Line *why)
{
    json_t *file = format_open(&SAVE_FORMAT, json->bytes, (size_t)json->length, NULL, why);
    if (file && decode_part(&LABEL_SCHEMA, file, "label", label, why))
        return file;
    *label = (SaveLabel){0};
    json_decref(file);
    return NULL;
}

Match *save_decode(const Text *json, RunInfo *info, Line *why)
{
    SaveLabel label = {0};
    SavedControllers controllers = {0};
    json_t *file = parse_save(json, &label, why);
    const Rules *rules = NULL;
    Match *match = NULL;
    if (file && decode_part(&CONTROLLERS_SCHEMA, file, "seating", &controllers, why) &&
        (rules = rules_decode(json_object_get(file, "rules"), why)))
        match = state_decode(format_version_of_file(&SAVE_FORMAT, file),
                             json_object_get(file, "state"), rules, why);
    rules_release(rules);
    json_decref(file);
    for (CivId civ = 0; match && civ < barbarians_of(match_world(match)); civ++)
        match_set_controller(match, civ, controllers.pilots[civ]);
    if (match && info)
        *info = label.facts;
    return match;
}

static bool refuse_save(const char *path, Line cause, Line *why)
{
    *why = path_error_line("write", path, cause.text);
    errno = EINVAL;
    return false;
}

/* A save that would not open must never replace one that does. */
bool save_write(const char *path, const Match *match, const RunInfo *info, Line *why)
{
    if (!match_is_valid(match, why))
        return refuse_save(path, line_of("a bug has damaged the game, in that %s", why->text), why);
    Text json = {0};
    save_encode(match, info, &json);
    bool written =
        json.length <= MAX_SAVE_BYTES
            ? gzip_write(path, &json, GZIP_FAST, KEEP_OLD, why)
            : refuse_save(
                  path, line_of("the game is over the limit of %d MiB", MAX_SAVE_BYTES >> 20), why);
    text_free(&json);
    return written;
}

Match *save_read_without_backup(const char *path, RunInfo *info, Line *why)
{
    Text json = {0};
    Match *match = NULL;
    if (gzip_read(path, MAX_SAVE_BYTES, &json, why) && !(match = save_decode(&json, info, why)))
        *why = path_error_line("open", path, why->text);
    text_free(&json);
    return match;
}

int32_t save_backup_turn(const char *path)
{
    Line why;
    Match *backup = save_read_without_backup(backup_of(path).text, NULL, &why);
    int32_t turn = backup ? match_world(backup)->turn : NONE;
    match_free(backup);
    return turn;
}

void save_offer_backup(const char *path, Line *why)
{
    int32_t turn = save_backup_turn(path);
    if (turn != NONE)
        *why =
            line_of("%s; its backup, of turn %d, opens: %s", why->text, turn, backup_of(path).text);
}

Match *save_read(const char *path, RunInfo *info, Line *why)
{
    Match *match = save_read_without_backup(path, info, why);
    if (!match)
        save_offer_backup(path, why);
    return match;
}

bool save_read_label(const char *path, SaveLabel *label, Line *why)
{
    Text json = {0};
    *label = (SaveLabel){0};
    json_t *file = NULL;
    if (gzip_read(path, MAX_SAVE_BYTES, &json, why) && !(file = parse_save(&json, label, why)))
        *why = path_error_line("open", path, why->text);
    text_free(&json);
    bool opens = file != NULL;
    json_decref(file);
    return opens;
}
