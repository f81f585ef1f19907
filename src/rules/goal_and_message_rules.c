#include "rules/scenario_validation.h"

// clang-format off
const char *const STORY_EVENTS[] = {
    "moved", "combat", "captured", "slain", "pillaged", "work_done", "deposit_exhausted",
    "city_founded", "city_grew", "city_starved", "building_built", "city_sacked", "city_taken",
    "piece_built", "great_born", "gift_given", "promoted", "upgraded", "merged", "split",
    "disbanded", "tech_learned", "ruin_explored", "relic_chosen", "soldier_equipped",
    "assault_announced", "assault_called_off", "attack_launched", "wave_changed", "wave_ended",
    "beacon_begun", "beacon_lit", "beacon_lost", "camp_spawned", "camp_cleared",
    "barbarian_spawned", "civ_eliminated", NULL};

static const char *const MISSION_NAMES[] = {
    "survive", "keep", "take", "hold", "reach", "find", "rescue", "destroy", "clear_camps",
    "pillage", "exhaust", "cut_iron", "muster", "count", NULL};
// clang-format on
_Static_assert(COUNT_OF(STORY_EVENTS) == STORY_EVENT_COUNT + 1, "the events are counted");

static const char *const STAKE_NAMES[] = {"victory", "instant_victory", "defeat", "nothing", NULL};

/* The keys of a GoalSubject, as bits. */
enum { EVENT = 1, BY = 2, ENEMY = 4, PIECE = 8, CITY = 16, AT = 32, RADIUS = 64, COUNT = 128 };
static const char *const SUBJECT_KEYS[] = {"event", "by", "enemy",  "piece",
                                           "city",  "at", "radius", "count"};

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
    [MISSION_EVENTS] = {EVENT, BY | ENEMY | PIECE | CITY | AT | RADIUS | COUNT},
};

#define SUBJECT_FIELDS(Struct)                                                                     \
    FIELD_AS("event", Struct, subject.event, UNSET, "The kind of event that it waits for.",        \
             CHOICE(STORY_EVENTS)),                                                                \
        FIELD_AS("by", Struct, subject.by, UNSET, "Only events that this side causes.", OWNER),    \
        FIELD_AS("enemy", Struct, subject.enemy, UNSET, "The side to which it is done.", OWNER),   \
        FIELD_AS("piece", Struct, subject.piece, UNSET,                                            \
                 "The piece that it is about, or one in the wave.", ID(KIND_GROUP)),               \
        FIELD_AS("city", Struct, subject.city, UNSET, "The city that it is about.",                \
                 ID(KIND_CITY)),                                                                   \
        FIELD_AS("at", Struct, subject.at, UNSET, "The hex that it is about.", POINT),             \
        FIELD_AS("radius", Struct, subject.radius, UNSET, "So far from that hex counts too.",      \
                 NUMBER(0, MAX_MAP_WIDTH)),                                                        \
        FIELD_AS("count", Struct, subject.count, UNSET, "How many it takes.", NUMBER(1, 1000000))

Point subject_point(const Rules *rules, const GoalSubject *subject)
{
    bool by_city = subject->at.x == NONE && subject->city != NONE;
    return by_city ? rules->drawn_cities.items[subject->city].at : subject->at;
}

static int32_t keys_given(const GoalSubject *subject)
{
    const int32_t values[] = {subject->event, subject->by,   subject->enemy,  subject->piece,
                              subject->city,  subject->at.x, subject->radius, subject->count};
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
                          Needs needs, const char *user, ErrorReport *report)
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
    if (given & needs.extra & RADIUS && !(given & (AT | CITY)))
        report_error(report, location_of_key(about, "radius"), "'radius' needs 'at' or 'city'");
    bool drawn = rules_have_map(rules) && !rules->map.about.faulty;
    if (given & AT && drawn && map_terrain(rules, subject->at) == NONE)
        report_error(report, location_of_key(about, "at"), "%s",
                     off_map_line(rules, subject->at).text);
}

static const Field OBJECTIVE_FIELDS[] = {
    FIELD_AS("name", ObjectiveRule, about.name, UNSET, "What the chronicle calls it.",
             TEXT(MAX_NAME_BYTES)),
    FIELD_AS("description", ObjectiveRule, about.description, UNSET,
             "What players are told to do; by default the game words it.", TEXT(400)),
    FIELD(ObjectiveRule, civ, ID(KIND_CIV), UNSET,
          "Whose goal it is, with its allies; by default the first human seat's."),
    FIELD(ObjectiveRule, task, CHOICE(MISSION_NAMES), REQUIRED,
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
          "count: the event happens, once or a count of times."),
    FIELD(ObjectiveRule, result, CHOICE(STAKE_NAMES), "victory",
          "victory: a side wins once it has met all of these, and loses if one fails. They replace "
          "the usual victories.\n"
          "instant_victory: one is enough to win, and it replaces nothing.\n"
          "defeat: a side loses when one comes true.\n"
          "nothing: only messages and other goals heed it."),
    SUBJECT_FIELDS(ObjectiveRule),
    FIELD(ObjectiveRule, turn, TURNS(1, MAX_TURNS), UNSET,
          "The deadline; by default the last turn. A keep without one is a proviso: it can lose "
          "the game, and does not hold up a victory."),
    FIELD(ObjectiveRule, turns, TURNS(1, MAX_TURNS), UNSET,
          "It is met once it has been true at the end of so many turns in a row."),
    FIELD(ObjectiveRule, after, ID(KIND_GOAL), UNSET, "It opens only once this goal is met."),
    FIELD(ObjectiveRule, hidden, FLAG, "no", "Players are not shown it."),
};

static void check_objective(const Rules *rules, const void *rule, ErrorReport *report)
{
    const ObjectiveRule *objective = rule;
    const GoalSubject *subject = &objective->subject;
    check_subject(rules, &objective->about, subject, MISSION_NEEDS[objective->task],
                  line_of("the task '%s'", MISSION_NAMES[objective->task]).text, report);
    if (objective->task == MISSION_CLEAR_CAMPS && subject->at.x != NONE && subject->count != NONE)
        report_error(report, location_of_key(&objective->about, "count"),
                     "'at' names one camp, so it cannot go with 'count'");
}

const SectionKind OBJECTIVE_KIND = {"goal",
                                    "A way to win or lose a scenario. Once met, a goal stays met.",
                                    KIND_OF(ObjectiveRule, objectives, OBJECTIVE_FIELDS),
                                    .limit = 256,
                                    .optional = true,
                                    .check = check_objective};

static const Field MESSAGE_FIELDS[] = {
    FIELD(MessageRule, title, TEXT(MAX_NAME_BYTES), UNSET, "Its heading."),
    FIELD(MessageRule, text, TEXT(MAX_LINE_BYTES), REQUIRED, "What it says."),
    FIELD(MessageRule, to, ID(KIND_CIV), UNSET, "Who is shown it; by default everyone."),
    FIELD(MessageRule, turn, TURNS(1, MAX_TURNS), UNSET, "It waits for this turn."),
    FIELD(MessageRule, after, ID(KIND_MESSAGE), UNSET, "It waits for this message."),
    FIELD(MessageRule, delay, TURNS(0, MAX_TURNS), "0", "It waits so many turns after that one."),
    FIELD(MessageRule, goal, ID(KIND_GOAL), UNSET, "It waits for this goal to be met."),
    SUBJECT_FIELDS(MessageRule),
};

static void check_message(const Rules *rules, const void *rule, ErrorReport *report)
{
    const MessageRule *message = rule;
    Needs needs = message->subject.event == NONE ? (Needs){0, 0} : MISSION_NEEDS[MISSION_EVENTS];
    check_subject(rules, &message->about, &message->subject, needs, "a message with no 'event'",
                  report);
    if (message->delay > 0 && message->after == NONE)
        report_error(report, location_of_key(&message->about, "delay"),
                     "'delay' needs 'after'; to wait for a turn, write 'turn'");
}

const SectionKind MESSAGE_KIND = {
    "message",
    "A text shown once, when all that it waits for has come. Events count "
    "only after the rest has.",
    KIND_OF(MessageRule, messages, MESSAGE_FIELDS),
    .limit = 1024,
    .optional = true,
    .check = check_message};
