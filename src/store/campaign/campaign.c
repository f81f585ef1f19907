#include "store/campaign/campaign.h"

#include "game/score.h"
#include "store/files/folders.h"

#include <string.h>

enum {
    PROGRESS_VERSION = 1,
    MAX_PROGRESS_BYTES = 4 << 20,
    MAX_GOLD = 1000000,
    MAX_EXPERIENCE = 100000
};

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int32_t number_in(const json_t *object, const char *key)
{
    return saturate(json_integer_value(json_object_get(object, key)));
}

json_t *campaign_progress_new(void)
{
    return json_pack("{sssis[]}", "format", "hexreach campaign", "version", PROGRESS_VERSION,
                     "stages");
}

static Path progress_path(const Rules *rules)
{
    return path_of("%s/campaigns/%s.json", state_folder().text, rules_campaign(rules)->about.id);
}

static json_t *read_progress(const char *path, bool *is_readable, Line *why)
{
    Text bytes = {0};
    *is_readable = file_read(path, MAX_PROGRESS_BYTES, &bytes, why);
    json_t *progress =
        *is_readable ? json_loadb(text_string(&bytes), (size_t)bytes.length, 0, NULL) : NULL;
    text_free(&bytes);
    if (number_in(progress, "version") > PROGRESS_VERSION)
        *is_readable = fail_because(why, "%s is of a later version of Hexreach", path);
    if (*is_readable && json_is_array(json_object_get(progress, "stages")))
        return progress;
    json_decref(progress);
    return NULL;
}

json_t *campaign_progress_read(const Rules *rules, Line *note)
{
    Path path = progress_path(rules), backup = backup_of(path.text);
    *note = (Line){""};
    bool is_readable = true;
    json_t *progress = path_exists(path.text) ? read_progress(path.text, &is_readable, note) : NULL;
    if (progress || !is_readable)
        return progress;
    Path aside = path_exists(path.text) ? file_set_aside(path.text, note) : (Path){""};
    if (path_exists(path.text))
        return NULL;
    progress = read_progress(backup.text, &is_readable, &(Line){""});
    if (*aside.text)
        *note = line_of("The campaign's progress was damaged, and is kept as %s. %s", aside.text,
                        progress ? "It goes on from its backup." : "It starts again.");
    return progress ? progress : campaign_progress_new();
}

bool campaign_progress_write(const Rules *rules, const json_t *progress, Line *why)
{
    Path path = progress_path(rules);
    char *dump = json_dumps(progress, JSON_INDENT(1));
    Text bytes = {0};
    text_add(&bytes, "%s\n", dump);
    free(dump);
    bool written = folder_make(folder_above(path.text).text, why) &&
                   file_write(path.text, &bytes, KEEP_OLD, why);
    text_free(&bytes);
    return written;
}

bool mission_is_won(const World *world)
{
    const CampaignRule *campaign = rules_campaign(world->rules);
    return campaign && mission_place(campaign, campaign->playing) != NONE && world->outcome.over &&
           civ_has_won(world, story_owner(world, NONE));
}

static json_t *veteran_json(const World *world, const Piece *group)
{
    const Rules *rules = world->rules;
    json_t *promotions = json_array();
    EACH_ID (id, group->promotions)
        json_array_append_new(promotions, json_string(rules_id(rules, KIND_PROMOTION, id)));
    return json_pack("{ss?ss?sssiso}", "id", rules_id(rules, KIND_GROUP, group->tag.rule), "name",
                     group->tag.rule == NONE ? NULL : rules->groups.items[group->tag.rule].name,
                     "unit", unit_of(world, group)->about.id, "experience", group->experience,
                     "promotions", promotions);
}

/* The most seasoned first. */
static json_t *veterans_json(const World *world, const Civ *civ)
{
    Ranking ranking = {0};
    EACH_ID (id, civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        if (piece_is_group(group) && !piece_is_naval(world, group) &&
            group->promotions.count + group->experience > 0)
            ARRAY_PUSH(ranking, (Ranked){id, -group->promotions.count * MAX_EXPERIENCE -
                                                 least(group->experience, MAX_EXPERIENCE)});
    }
    ranking_sort(&ranking);
    json_t *veterans = json_array();
    EACH (const Ranked, each, ranking)
        json_array_append_new(veterans, veteran_json(world, piece_of(world, each->id)));
    ARRAY_FREE(ranking);
    return veterans;
}

const json_t *stage_before(const Rules *rules, const json_t *progress, int32_t place)
{
    const json_t *stages = json_object_get(progress, "stages"), *last = NULL;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        int32_t own =
            mission_place(rules_campaign(rules), text_in(json_array_get(stages, i), "mission"));
        last = own != NONE && own < place ? json_array_get(stages, i) : last;
    }
    return last;
}

void campaign_note_win(json_t *progress, const World *world)
{
    const Rules *rules = world->rules;
    const CampaignRule *campaign = rules_campaign(rules);
    CivId player = story_owner(world, NONE);
    const json_t *before =
        stage_before(rules, progress, mission_place(campaign, campaign->playing));
    json_t *stages = json_object_get(progress, "stages"), *flags = json_object();
    while (json_array_size(stages) > 0 &&
           json_array_get(stages, json_array_size(stages) - 1) != before)
        json_array_remove(stages, json_array_size(stages) - 1);
    json_object_update(flags, json_object_get(before, "flags"));
    for (int32_t id = 0; id < rules->flags.count; id++)
        json_object_set_new(flags, rules->flags.items[id].about.id,
                            json_integer(flag_value(world, id, player)));
    json_array_append_new(
        stages, json_pack("{sssisisoso}", "mission", campaign->playing, "turns", world->turn,
                          "gold", percent_of(most(0, civ_of(world, player)->gold), campaign->gold),
                          "flags", flags, "veterans", veterans_json(world, civ_of(world, player))));
}

bool campaign_record(const World *world, Line *why)
{
    if (!mission_is_won(world))
        return true;
    json_t *progress = campaign_progress_read(world->rules, why);
    if (progress)
        campaign_note_win(progress, world);
    bool written = progress && campaign_progress_write(world->rules, progress, why);
    json_decref(progress);
    return written;
}

static int32_t carried_flag(const FlagRule *flag, const json_t *stage)
{
    const json_t *flags = json_object_get(stage, "flags");
    return json_object_get(flags, flag->about.id) ? number_in(flags, flag->about.id) : flag->start;
}

int32_t next_mission(const Rules *rules, const json_t *progress)
{
    const CampaignRule *campaign = rules_campaign(rules);
    const json_t *stage = stage_before(rules, progress, campaign->missions.count);
    for (int32_t place = mission_place(campaign, text_in(stage, "mission")) + 1;
         place < campaign->missions.count; place++) {
        const MissionRule *mission = mission_rule(rules, place);
        bool holds = true;
        for (int32_t i = 0; mission && i < mission->tests.count; i++) {
            const Clause *test = &mission->tests.items[i];
            holds &=
                clause_holds(test, carried_flag(&rules->flags.items[test->gauge.subject], stage));
        }
        if (holds)
            return place;
    }
    return NONE;
}

Path mission_path(const char *campaign_file, const Rules *rules, int32_t place)
{
    const char *name = rules_campaign(rules)->missions.items[place];
    return path_of("%s/%s%s", folder_above(campaign_file).text, name,
                   is_ini_name(name) ? "" : ".ini");
}

/* The player's [civ], or NONE. */
static int32_t player_of(const Rules *rules)
{
    for (int32_t id = 0; id < rules->civs.count; id++)
        if (rules->civs.items[id].control == CONTROL_HUMAN)
            return id;
    return NONE;
}

/* Its first group that starts on the map, or else its capital; NONE,NONE if it has neither. */
static Point muster_point(const Rules *rules, int32_t civ)
{
    EACH (const GroupRule, group, rules->groups)
        if (group->civ == civ && !group->about.on_cue &&
            !unit_is_naval(rules, &rules->units.items[group->unit]))
            return group->at;
    EACH (const CityRule, city, rules->drawn_cities)
        if (city->civ == civ)
            return city->at;
    return (Point){NONE, NONE};
}

static void write_seasoning(Text *out, const Rules *rules, const json_t *veteran, IdList promotions)
{
    const json_t *names = json_object_get(veteran, "promotions");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        int32_t id = name ? rules_find(rules, KIND_PROMOTION, name) : NONE;
        if (id != NONE && !id_list_has(&promotions, id))
            ARRAY_PUSH(promotions, id);
    }
    text_add(out, "experience = %d\npromotions = ",
             clamp(number_in(veteran, "experience"), 0, MAX_EXPERIENCE));
    EACH_ID (id, promotions)
        text_add(out, "%s, ", rules_id(rules, KIND_PROMOTION, id));
    text_add(out, "\n");
    ARRAY_FREE(promotions);
}

/* The mission's own group that is this veteran: by its id, or else by its name, since one that sat
 * out a mission as a carried veteran has lost its id. NONE if there is none. */
static int32_t group_of_veteran(const Rules *rules, int32_t civ, const json_t *veteran)
{
    const char *name = text_in(veteran, "name");
    int32_t group = rules_find(rules, KIND_GROUP, text_in(veteran, "id"));
    for (int32_t id = 0; id < rules->groups.count && group == NONE && *name; id++)
        if (rules->groups.items[id].civ == civ && strcmp(rules->groups.items[id].name, name) == 0)
            group = id;
    return group;
}

static void write_veterans(Text *out, const Rules *rules, int32_t civ, const json_t *veterans)
{
    Point at = muster_point(rules, civ);
    IdList written = {0};
    int32_t joined = 0;
    for (size_t i = 0; i < json_array_size(veterans); i++) {
        const json_t *veteran = json_array_get(veterans, i);
        int32_t group = group_of_veteran(rules, civ, veteran);
        UnitId unit = rules_find(rules, KIND_UNIT, text_in(veteran, "unit"));
        const char *name = text_in(veteran, "name");
        if (group != NONE && rules->groups.items[group].civ == civ &&
            !id_list_has(&written, group)) {
            ARRAY_PUSH(written, group);
            text_add(out, "[group %s]\n", rules_id(rules, KIND_GROUP, group));
            write_seasoning(out, rules, veteran,
                            id_list_copy(&rules->groups.items[group].promotions));
        } else if (group == NONE && unit != NONE && at.x != NONE &&
                   joined < rules_campaign(rules)->veterans) {
            text_add(out,
                     "[group " CARRIED_VETERAN " %d]\nciv = %s\nunit = %s\nat = %d,%d\nname = ",
                     ++joined, rules_id(rules, KIND_CIV, civ), rules_id(rules, KIND_UNIT, unit),
                     at.x, at.y);
            text_add_value(out,
                           strlen(name) <= MAX_NAME_BYTES && !text_has_control(name) ? name : "");
            text_add(out, "\n");
            write_seasoning(out, rules, veteran, (IdList){0});
        }
    }
    for (int32_t i = 1; i <= joined; i++)
        text_add(out, "%s" CARRIED_VETERAN " %d%s",
                 i == 1 ? "[trigger carried veterans]\nturn = 1\nspawn = " : "", i,
                 i < joined ? ", " : "\n");
    ARRAY_FREE(written);
}

static void write_carried(Text *out, const Rules *rules, int32_t place, const json_t *stage)
{
    const CampaignRule *campaign = rules_campaign(rules);
    text_add(out, "[campaign %s]\nplaying = ", campaign->about.id);
    text_add_value(out, campaign->missions.items[place]);
    text_add(out, "\n");
    EACH (const FlagRule, flag, rules->flags)
        text_add(out, "[flag %s]\nstart = %d\n", flag->about.id, carried_flag(flag, stage));
    int32_t civ = player_of(rules);
    if (civ == NONE)
        return;
    text_add(out, "[civ %s]\ngold = %d\n", rules_id(rules, KIND_CIV, civ),
             least(rules->civs.items[civ].gold + clamp(number_in(stage, "gold"), 0, MAX_GOLD),
                   MAX_GOLD));
    write_veterans(out, rules, civ, json_object_get(stage, "veterans"));
}

/* The mission is read twice, since what is carried must fit the rules that it has. */
const Rules *mission_load(const RuleSources *sources, const Rules *rules, int32_t place,
                          const json_t *stage, ErrorReport *report)
{
    Path path = mission_path(sources->campaign, rules, place);
    if (!path_exists(path.text)) {
        report_error(report, location_of_key(&rules_campaign(rules)->about, "missions"),
                     "the mission '%s' has no file %s",
                     rules_campaign(rules)->missions.items[place], path.text);
        return NULL;
    }
    RuleSources whole = *sources;
    whole.scenario = path.text;
    const Rules *bare = rules_load(&whole, report);
    if (!bare || !rules_campaign(bare) || place >= rules_campaign(bare)->missions.count)
        return bare;
    Text carried = {0};
    write_carried(&carried, bare, place, stage);
    rules_release(bare);
    whole.carried = carried.bytes;
    report_free(report);
    *report = (ErrorReport){0};
    const Rules *loaded = rules_load(&whole, report);
    text_free(&carried);
    return loaded;
}

/* The same rule in other rules, or `fallback`. */
static int32_t same_rule(const Rules *rules, const Rules *campaign, KindId kind, int32_t id,
                         int32_t fallback)
{
    int32_t found = id == NONE ? NONE : rules_find(rules, kind, rules_id(campaign, kind, id));
    return found == NONE ? fallback : found;
}

GameSetup mission_setup(const Rules *rules, const Rules *campaign, const GameSetup *asked,
                        uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    setup.difficulty =
        same_rule(rules, campaign, KIND_DIFFICULTY, asked->difficulty, setup.difficulty);
    setup.omens = least(asked->omens, rules->omens.count);
    for (CivId seat = 0; seat < MAX_CIVS; seat++)
        setup.skills[seat] = same_rule(rules, campaign, KIND_SKILL, asked->skills[seat], NONE);
    return setup;
}
