#include "rules/scenario_validation.h"

// clang-format off
const char *const STORY_EVENTS[] = {
    "moved", "combat", "captured", "slain", "pillaged", "work_done", "deposit_exhausted",
    "city_founded", "city_grew", "city_starved", "building_built", "city_sacked", "city_taken",
    "piece_built", "great_born", "gift_given", "promoted", "upgraded", "merged", "split",
    "disbanded", "tech_learned", "ruin_explored", "relic_chosen", "soldier_equipped",
    "mercenaries_hired", "truce_made", "truce_broken", "truce_ended",
    "assault_announced", "assault_called_off", "attack_launched", "wave_changed", "wave_ended",
    "beacon_begun", "beacon_lit", "beacon_lost", "tower_taken", "camp_spawned", "camp_cleared",
    "stronghold_raised", "warband_marches", "chieftain_slain", "raiders_landed", "ransom_paid",
    "tribe_hired",
    "barbarian_spawned", "civ_eliminated", "trigger_fired", "goal_changed",
    "ambition_met", "ambition_failed", NULL};

const char *const MISSION_NAMES[] = {
    "survive", "keep", "take", "hold", "reach", "find", "rescue", "destroy", "clear_camps",
    "pillage", "exhaust", "cut_iron", "muster", "count", NULL};
// clang-format on
_Static_assert(COUNT_OF(STORY_EVENTS) <= MAX_STORY_EVENTS, "the events fit their index");

const char TASK_HELP[] =
    "survive: be alive when the deadline passes.\n"
    "keep: own the piece or city at the deadline. A fallen city or a dead piece fails it.\n"
    "take: own the city.\n"
    "hold: own the city, or have a group at the hex, when the deadline passes.\n"
    "reach: bring the piece, or any, to the hex or city. Next to an ally's city is near "
    "enough, since no piece can stop in one.\n"
    "find: see the piece, city or hex.\n"
    "rescue: own the piece.\n"
    "destroy: the piece, or every group of the enemy.\n"
    "clear_camps: a count of them, the one at a hex, or all.\n"
    "pillage: the improvement at the hex.\n"
    "exhaust: the deposit at the hex.\n"
    "cut_iron: the enemy has no working iron mine.\n"
    "muster: have a count of soldiers.\n"
    "count: the event happens, once or a count of times.";

/* The keys of a GoalSubject, as bits. */
enum { EVENT = 1, BY = 2, ENEMY = 4, PIECE = 8, CITY = 16, AT = 32, RADIUS = 64, COUNT = 128 };
enum { NARROWING = 63 << 8 };
static const char *const SUBJECT_KEYS[] = {"event", "by",       "enemy",       "piece", "city",
                                           "at",    "radius",   "count",       "unit",  "type",
                                           "tech",  "building", "improvement", "attack"};

/* Which of those a task takes: exactly one of the first set, and any of the second. */
typedef struct {
    int32_t one_of, extra;
} Needs;

static const Needs MISSION_NEEDS[MISSION_COUNT] = {
    [MISSION_SURVIVE] = {0, 0},
    [MISSION_KEEP] = {PIECE | CITY, 0},
    [MISSION_TAKE] = {CITY, 0},
    [MISSION_HOLD] = {CITY | AT, RADIUS},
    [MISSION_REACH] = {CITY | AT, PIECE | RADIUS},
    [MISSION_FIND] = {PIECE | CITY | AT, 0},
    [MISSION_RESCUE] = {PIECE, 0},
    [MISSION_DESTROY] = {PIECE | ENEMY, 0},
    [MISSION_CLEAR_CAMPS] = {0, AT | COUNT},
    [MISSION_PILLAGE] = {AT, 0},
    [MISSION_EXHAUST] = {AT, 0},
    [MISSION_CUT_IRON] = {ENEMY, 0},
    [MISSION_MUSTER] = {COUNT, 0},
    [MISSION_EVENTS] = {EVENT, BY | ENEMY | PIECE | CITY | AT | RADIUS | COUNT | NARROWING},
};

static const char *const RELATIVE_SIDES[] = {"self", "rivals", "enemies", NULL};

/* A [civ] that has one of those words as its id keeps it. */
static bool side_read(ValueParser *parser, char *text, void *value)
{
    int32_t word = names_find(RELATIVE_SIDES, text);
    if (word == NONE || rules_find(parser->rules, KIND_CIV, text) != NONE)
        return OWNER_ID_VALUE.read(parser, text, value);
    *(int32_t *)value = SIDE_SELF - word;
    return true;
}

static void side_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    int32_t side = *(const int32_t *)value;
    if (side <= SIDE_SELF)
        text_add(out, "%s", RELATIVE_SIDES[SIDE_SELF - side]);
    else
        OWNER_ID_VALUE.write(rules, field, value, out);
}

const ValueType SIDE_VALUE = {"id, barbarians, self, rivals or enemies", side_read, side_write,
                              UNSET_IS(int32_t, NONE)};

Point subject_point(const Rules *rules, const GoalSubject *subject)
{
    bool by_city = subject->at.x == NONE && subject->city != NONE;
    return by_city ? rules->drawn_cities.items[subject->city].at : subject->at;
}

static int32_t keys_given(const GoalSubject *subject)
{
    const int32_t values[] = {
        subject->event, subject->by,       subject->enemy,       subject->piece, subject->city,
        subject->at.x,  subject->radius,   subject->count,       subject->unit,  subject->type,
        subject->tech,  subject->building, subject->improvement, subject->attack};
    int32_t keys = 0;
    for (int32_t i = 0; i < COUNT_OF(values); i++)
        keys |= (values[i] != NONE) << i;
    return keys;
}

static Line keys_line(int32_t keys)
{
    Line line = {""};
    for (int32_t i = 0; i < COUNT_OF(SUBJECT_KEYS); i++)
        if (keys >> i & 1)
            line = line_of("%s%s'%s'", line.text, *line.text ? " or " : "", SUBJECT_KEYS[i]);
    return line;
}

/* `user` is what takes the keys, as the message should call it. */
static void check_subject(const Rules *rules, const RuleHeader *about, const GoalSubject *subject,
                          Needs needs, const char *user, bool drawn_in_play, ErrorReport *report)
{
    int32_t given = keys_given(subject);
    int32_t chosen = __builtin_popcount((unsigned)(given & needs.one_of));
    if (needs.one_of && chosen != 1)
        report_error(report, about->source->origin, "%s needs %s%s", user,
                     keys_line(needs.one_of).text, chosen ? ", but only one" : "");
    for (int32_t i = 0; i < COUNT_OF(SUBJECT_KEYS); i++)
        if ((given & ~(needs.one_of | needs.extra)) >> i & 1)
            report_error(report, location_of_key(about, SUBJECT_KEYS[i]),
                         "'%s' means nothing to %s", SUBJECT_KEYS[i], user);
    if ((given & needs.extra & (AT | CITY)) == (AT | CITY))
        report_error(report, location_of_key(about, "at"),
                     "'at' and 'city' each name the place, so give only one");
    if (given & needs.extra & RADIUS && !(given & (AT | CITY)) && !drawn_in_play)
        report_error(report, location_of_key(about, "radius"), "'radius' needs 'at' or 'city'");
    bool drawn = rules_have_map(rules) && !rules->map.about.faulty;
    if (given & AT && drawn && map_terrain(rules, subject->at) == NONE)
        report_error(report, location_of_key(about, "at"), "%s",
                     off_map_line(rules, subject->at).text);
}

void check_condition(const Rules *rules, const RuleHeader *about, const GoalCondition *condition,
                     bool drawn_in_play, ErrorReport *report)
{
    const GoalSubject *subject = &condition->subject;
    Needs needs = MISSION_NEEDS[condition->task];
    if (drawn_in_play && needs.one_of & (PIECE | CITY | AT | ENEMY))
        needs = (Needs){0, needs.one_of | needs.extra};
    check_subject(rules, about, subject, needs,
                  line_of("the task '%s'", MISSION_NAMES[condition->task]).text, drawn_in_play,
                  report);
    if (condition->task == MISSION_CLEAR_CAMPS && subject->at.x != NONE && subject->count != NONE)
        report_error(report, location_of_key(about, "count"),
                     "'at' names one camp, so it cannot go with 'count'");
}

void check_optional_condition(const Rules *rules, const RuleHeader *about,
                              const GoalCondition *condition, ErrorReport *report)
{
    if (!condition_is_empty(condition)) {
        check_condition(rules, about, condition, false, report);
        return;
    }
    Line user = line_of("a %s with no 'event' or 'task'", about->source->kind);
    check_subject(rules, about, &condition->subject, (Needs){0, 0}, user.text, false, report);
    if (condition->turns != NONE)
        report_error(report, location_of_key(about, "turns"), "'turns' means nothing to %s",
                     user.text);
}
