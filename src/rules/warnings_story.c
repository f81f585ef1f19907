/* Warns of goals that can never be met, and messages that are never shown. */
#include "rules/warnings.h"

/* Why a goal's hex makes it hopeless, or NULL. */
static const char *site_lack(const Rules *rules, const ObjectiveRule *objective)
{
    Point at = objective->subject.at;
    if (at.x == NONE || !rules_have_map(rules))
        return NULL;
    int32_t listed = rules_find(rules, KIND_HEX, line_of("%d,%d", at.x, at.y).text);
    const HexRule *hex = listed == NONE ? NULL : &rules->hexes.items[listed];
    bool is_stand = objective->task == MISSION_REACH || objective->task == MISSION_HOLD;
    if (is_stand && objective->subject.radius <= 0 &&
        rules->terrains.items[map_terrain(rules, at)].impassable)
        return "is impassable";
    if (objective->task == MISSION_PILLAGE && (!hex || hex->improvement == NONE))
        return "has no improvement";
    if (objective->task == MISSION_EXHAUST && (!hex || hex->resource == NONE))
        return "has no deposit";
    if (objective->task != MISSION_CLEAR_CAMPS)
        return NULL;
    EACH (const CampRule, camp, rules->camps)
        if (camp->at.x == at.x && camp->at.y == at.y)
            return NULL;
    return "has no camp";
}

static void warn_of_late_turn(const Rules *rules, const About *about, int32_t turn, Report *report)
{
    if (turn > latest_turn(rules))
        report_warning(report, origin_of(about, "turn"),
                       "turn %d never comes, since the last is %d; see 'turns' in [scenario]", turn,
                       latest_turn(rules));
}

void warn_of_story(const Rules *rules, Report *report)
{
    EACH (const MessageRule, message, rules->messages)
        warn_of_late_turn(rules, &message->about, message->turn, report);
    EACH (const ObjectiveRule, objective, rules->objectives) {
        warn_of_late_turn(rules, &objective->about, objective->turn, report);
        const char *lack = site_lack(rules, objective);
        if (lack)
            report_warning(report, origin_of(&objective->about, "at"),
                           "goal '%s' is about %d,%d, which %s", objective->about.id,
                           objective->subject.at.x, objective->subject.at.y, lack);
    }
}
