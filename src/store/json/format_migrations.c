#include "store/json/format_migrations.h"

#include "world/world.h"

#include <string.h>

/* docs/saves.md says which row a change needs. */
const FormatChange GAME_CHANGES[] = {
    KEY_DROPPED(2, "*", "backing"),
    MEMBER_RENAMED(2, Civ, beacon, claim_city),
    MEMBER_RENAMED(2, Civ, beacon_lit, claim_since),
    MEMBER_RENAMED(2, TriggerProgress, shown, fired),
    ENUM_NAMED(2, BUILD_NAMES, "unit", "building", "gold", "science"),
    ENUM_NAMED(2, CONTROL_NAMES, "human", "auto", "script", "idle", "barbarian"),
    ENUM_NAMED(2, EARNED_BY_NAMES, "cities", "battle"),
    ENUM_NAMED(2, FOCUS_NAMES, "balanced", "food", "production", "gold"),
    ENUM_NAMED(2, GEAR_NAMES, "iron", "leather"),
    ENUM_NAMED(2, GIFT_NAMES, "science", "gold", "production", "gear", "rally"),
    ENUM_NAMED(2, GOAL_NAMES, "guard", "capture", "pillage", "attack", "flee", "heal", "sack",
               "wander", "prisoner"),
    ENUM_NAMED(2, JOB_NAMES, "none", "improve", "road", "repair"),
    ENUM_NAMED(2, POST_LINE_NAMES, "front", "back"),
    ENUM_NAMED(2, ROAD_NAMES, "none", "whole", "broken"),
    ENUM_NAMED(2, SITE_NAMES, "none", "city", "camp", "ruin"),
    ENUM_NAMED(2, STANCE_NAMES, "none", "fortify", "sentry", "heal", "go", "explore", "automate",
               "escort"),
    ENUM_NAMED(2, WAVE_STATE_NAMES, "gathering", "marching", "fighting", "returning", "done"),
    {0},
};

#define EACH_CHANGE_SINCE(change, file_version)                                                    \
    for (const FormatChange *change = (file_version).changes; change && change->version; change++) \
        if (change->version > (file_version).version)

const char *const *old_enum_numbering(FormatVersion file_version, const char *const *names)
{
    EACH_CHANGE_SINCE (change, file_version)
        if (change->kind == CHANGE_ENUM && change->names == names)
            return change->numbering;
    return NULL;
}

json_t *migrate_struct(FormatVersion file_version, const char *name, json_t *object)
{
    json_t *updated = json_incref(object);
    EACH_CHANGE_SINCE (change, file_version) {
        if (change->kind != CHANGE_MEMBER || strcmp(change->owner, name) != 0)
            continue;
        json_t *old = json_object_get(updated, change->from);
        if (!old)
            continue;
        json_t *copy = json_copy(updated);
        json_object_del(copy, change->from);
        if (change->to)
            json_object_set_new(copy, change->to, json_incref(old));
        json_decref(updated);
        updated = copy;
    }
    return updated;
}

/* Whether the text starts with that whole word. */
static bool starts_with_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && strchr(" =]\n", text[length]);
}

/* The text is a dump, in which each heading and each key starts a line. */
static json_t *change_keys(const FormatChange *change, const char *line)
{
    Text out = {0};
    for (bool inside = false; *line;) {
        size_t length = strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        bool is_heading = *line == '[';
        if (is_heading)
            inside = *change->owner == '*' || starts_with_word(line + 1, change->owner);
        if (inside && change->from && starts_with_word(line, change->from)) {
            text_add(&out, "%s", change->to ? change->to : "");
            line = change->to ? line + strlen(change->from) : next;
        }
        text_add_bytes(&out, line, (size_t)(next - line));
        if (inside && is_heading && !change->from)
            text_add(&out, "%s\n", change->to);
        line = next;
    }
    json_t *changed = json_string_nocheck(text_string(&out));
    text_free(&out);
    return changed;
}

void migrate_rules(FormatVersion file_version, json_t *file)
{
    EACH_CHANGE_SINCE (change, file_version) {
        const char *rules = json_string_value(json_object_get(file, "rules"));
        if (rules && change->kind == CHANGE_KEY)
            json_object_set_new(file, "rules", change_keys(change, rules));
    }
}
