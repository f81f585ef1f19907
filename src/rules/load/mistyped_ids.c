#include "rules/load/mistyped_ids.h"

#include "rules/ini/plain_spelling.h"
#include "rules/ini/similar_ids.h"

#include <string.h>
#include <strings.h>

enum {
    MAX_COMPARED = 256, /* the first rules of a kind, so that thousands load in linear time */
    SHORT_ID_BYTES = 4, /* one letter changed makes another word of it: bank, tank */
    FULL_RULE_KEYS = 3
};

static bool has_key(const RuleHeader *rule, const char *key)
{
    EACH (const IniEntry, entry, rule->source->entries)
        if (strcmp(entry->key, key) == 0)
            return true;
    return false;
}

/* Its keys, less those that only label it. */
static int32_t substance_of(const RuleHeader *rule)
{
    return rule->source->entries.count - has_key(rule, "name") - has_key(rule, "description");
}

/* Whether it says what only a new rule would, and a change to `known` would not. */
static bool is_written_as_new(KindId kind, const RuleHeader *rule, const RuleHeader *known)
{
    int32_t keys = substance_of(rule);
    if (has_key(rule, "name"))
        return keys > 0 && strcasecmp(rule->name, known->name) != 0;
    bool is_other_word =
        strlen(rule->id) <= SHORT_ID_BYTES && strlen(rule->id) == strlen(known->id);
    bool is_in_a_scenario = has_key(rule, "civ") || has_key(rule, "at") || kind == KIND_GOAL ||
                            kind == KIND_MESSAGE || kind == KIND_FLAG ||
                            (kind == KIND_TRIGGER && keys > 1);
    return is_in_a_scenario || (is_other_word && keys > 1) ||
           keys >= most(FULL_RULE_KEYS, substance_of(known));
}

void check_id(const Rules *rules, KindId kind, int32_t id, ErrorReport *report)
{
    const RuleHeader *rule = rules_header(rules, kind, id);
    if (!rule->source || kind == KIND_HEX || report_is_full(report))
        return;
    FileLocation origin = rule->source->origin;
    Problem *problem = report_at(report, origin);
    const IniSection *heir = kind != KIND_BUILDING || has_key(rule, "name")
                                 ? NULL
                                 : rules_heir_of(rules, kind, rule->id);
    if (heir) {
        if (problem)
            problem->line = merged_id_line(heir, rule->id);
        else
            report_error(report, origin, "%s", merged_id_line(heir, rule->id).text);
        return;
    }
    if (!problem && rules->referred_to[kind][id])
        return;
    Line typed = line_of("%s", rule->id);
    Suggestion meant = {.word = spell_plainly(typed.text)};
    for (int32_t i = 0; i < least(id, MAX_COMPARED); i++) {
        const RuleHeader *known = rules_header(rules, kind, i);
        if (known->source->origin.order == origin.order)
            break;
        if (problem ||
            (is_slip_for(meant.word, known->id) && !is_written_as_new(kind, rule, known)))
            suggestion_consider(&meant, known->id);
    }
    if (!meant.best)
        return;
    Line title = section_title(kind, meant.best);
    if (problem)
        problem->line = line_of("%s; did you mean %s?", problem->line.text, title.text);
    else
        report_error(report, origin,
                     "there is no %s to change; did you mean %s? To add a new one, give it a "
                     "'name' of its own beside its other keys",
                     section_title(kind, rule->id).text, title.text);
}
