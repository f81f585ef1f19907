/* Finds the events that a goal or a message waits for in vain. */
#include "rules/warnings/warnings.h"

#include <string.h>

/* Who can cause an event: a bit for each Control. */
enum {
    PERSON = 1 << CONTROL_HUMAN,
    BUILDERS = PERSON | 1 << CONTROL_AUTO,
    ACTIVE = BUILDERS | 1 << CONTROL_SCRIPT,
    REALMS = ACTIVE | 1 << CONTROL_IDLE,
    BARBARIANS = 1 << CONTROL_BARBARIAN
};

/* Which pieces of a scenario the event can name: a bit for each Role. */
enum {
    SOLDIERS = 1 << ROLE_SOLDIER,
    GROUPS = SOLDIERS | 1 << ROLE_SCOUT,
    SETTLERS = 1 << ROLE_SETTLER,
    GREAT = 1 << ROLE_GREAT,
    WORKERS = GREAT | 1 << ROLE_WORKER,
    PIECES = GROUPS | SETTLERS | WORKERS
};

typedef enum { NOWHERE, ANYWHERE, IN_A_CITY, OUTSIDE_CITIES } EventPlace;

/* What can run out, so that an event comes only so many times. */
typedef enum {
    ENDLESS,
    RUINS,
    DEPOSITS,
    CAMPS,
    NEW_CAMPS,
    RAIDERS,
    TRIBES,
    LIVES,
    WAVES,
    FINALS,
    TRUCES,
    HIRES
} EventLimit;

typedef struct {
    const char *event;
    uint32_t causes, victims, pieces;
    bool two_sided; /* the event's piece may be the victim's */
    EventPlace place;
    EventLimit limit;
} EventTraits;

// clang-format off
static const EventTraits EVENT_TRAITS[] = {
    {"moved",             ACTIVE | BARBARIANS, 0,                   PIECES,   false, ANYWHERE,       ENDLESS},
    {"combat",            ACTIVE | BARBARIANS, REALMS | BARBARIANS, GROUPS,   true,  ANYWHERE,       ENDLESS},
    {"captured",          ACTIVE | BARBARIANS, REALMS | BARBARIANS, PIECES & ~GREAT, true, ANYWHERE, ENDLESS},
    {"slain",             ACTIVE | BARBARIANS, REALMS | BARBARIANS, PIECES,   true,  ANYWHERE,       ENDLESS},
    {"pillaged",          ACTIVE | BARBARIANS, REALMS,              GROUPS,   false, OUTSIDE_CITIES, ENDLESS},
    {"work_done",         BUILDERS,            0,                   WORKERS,  false, OUTSIDE_CITIES, ENDLESS},
    {"deposit_exhausted", ACTIVE,              0,                   0,        false, OUTSIDE_CITIES, DEPOSITS},
    {"city_founded",      BUILDERS,            0,                   SETTLERS, false, OUTSIDE_CITIES, ENDLESS},
    {"city_grew",         ACTIVE,              0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"city_starved",      ACTIVE,              0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"building_built",    BUILDERS,            0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"city_sacked",       BARBARIANS,          REALMS,              GROUPS,   false, IN_A_CITY,      RAIDERS},
    {"city_taken",        ACTIVE,              REALMS,              GROUPS,   false, IN_A_CITY,      ENDLESS},
    {"piece_built",       BUILDERS,            0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"great_born",        ACTIVE,              0,                   0,        false, ANYWHERE,       ENDLESS},
    {"gift_given",        BUILDERS,            0,                   GREAT,    false, ANYWHERE,       ENDLESS},
    {"promoted",          ACTIVE,              0,                   GROUPS,   false, ANYWHERE,       ENDLESS},
    {"upgraded",          BUILDERS,            0,                   GROUPS,   false, ANYWHERE,       ENDLESS},
    {"merged",            ACTIVE,              0,                   GROUPS,   false, ANYWHERE,       ENDLESS},
    {"split",             BUILDERS,            0,                   GROUPS,   false, ANYWHERE,       ENDLESS},
    {"disbanded",         REALMS,              0,                   PIECES,   false, ANYWHERE,       ENDLESS},
    {"tech_learned",      BUILDERS,            0,                   0,        false, NOWHERE,        ENDLESS},
    {"ruin_explored",     ACTIVE,              0,                   PIECES,   false, OUTSIDE_CITIES, RUINS},
    {"relic_chosen",      ACTIVE,              0,                   0,        false, NOWHERE,        ENDLESS},
    {"soldier_equipped",  ACTIVE,              0,                   SOLDIERS, false, ANYWHERE,       ENDLESS},
    {"mercenaries_hired", BUILDERS,            0,                   0,        false, ANYWHERE,       HIRES},
    {"truce_made",        ACTIVE,              ACTIVE,              0,        false, NOWHERE,        TRUCES},
    {"truce_broken",      ACTIVE,              ACTIVE,              0,        false, NOWHERE,        TRUCES},
    {"truce_ended",       ACTIVE,              ACTIVE,              0,        false, NOWHERE,        TRUCES},
    {"assault_announced", ACTIVE,              REALMS,              0,        false, ANYWHERE,       FINALS},
    {"assault_called_off", ACTIVE,             REALMS,              0,        false, NOWHERE,        FINALS},
    {"attack_launched",   ACTIVE,              REALMS,              SOLDIERS, false, ANYWHERE,       WAVES},
    {"wave_changed",      ACTIVE,              REALMS,              SOLDIERS, false, ANYWHERE,       WAVES},
    {"wave_ended",        ACTIVE,              REALMS,              SOLDIERS, false, ANYWHERE,       WAVES},
    {"beacon_begun",      BUILDERS,            0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"beacon_lit",        ACTIVE,              0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"beacon_lost",       ACTIVE,              0,                   0,        false, IN_A_CITY,      ENDLESS},
    {"tower_taken",       ACTIVE | BARBARIANS, REALMS,              SOLDIERS, false, OUTSIDE_CITIES, ENDLESS},
    {"camp_spawned",      BARBARIANS,          0,                   0,        false, OUTSIDE_CITIES, NEW_CAMPS},
    {"camp_cleared",      ACTIVE,              BARBARIANS,          GROUPS,   false, OUTSIDE_CITIES, CAMPS},
    {"stronghold_raised", BARBARIANS,          0,                   0,        false, OUTSIDE_CITIES, TRIBES},
    {"warband_marches",   BARBARIANS,          REALMS,              GROUPS,   false, IN_A_CITY,      TRIBES},
    {"chieftain_slain",   REALMS,              BARBARIANS,          GROUPS,   true,  ANYWHERE,       TRIBES},
    {"raiders_landed",    BARBARIANS,          REALMS,              GROUPS,   false, OUTSIDE_CITIES, RAIDERS},
    {"ransom_paid",       BUILDERS,            0,                   PIECES & ~GROUPS, false, ANYWHERE, TRIBES},
    {"tribe_hired",       BUILDERS,            REALMS,              0,        false, NOWHERE,        TRIBES},
    {"barbarian_spawned", BARBARIANS,          0,                   0,        false, OUTSIDE_CITIES, RAIDERS},
    {"civ_eliminated",    ACTIVE,              REALMS,              0,        false, NOWHERE,        LIVES},
};
// clang-format on

/* What is judged. `doer` is the side that must cause it, or NONE for any. */
typedef struct {
    const ScenarioStart *start;
    const Rules *rules;
    const GoalSubject *subject;
    const EventTraits *traits;
    int32_t doer;
} EventQuery;

static Control control_of(const Rules *rules, int32_t side)
{
    return side == BARBARIAN_OWNER ? CONTROL_BARBARIAN : rules->civs.items[side].control;
}

static const char *side_id(const Rules *rules, int32_t side)
{
    return side == BARBARIAN_OWNER ? "barbarians" : rules_id(rules, KIND_CIV, side);
}

int32_t most_camps(const Rules *rules)
{
    return rules->barbarians.max_camps > 0 ? NUMBER_LIMIT : rules->camps.count;
}

static NeverReason why_never_by_piece(EventQuery *query)
{
    const GoalSubject *subject = query->subject;
    const GroupRule *group = &query->rules->groups.items[subject->piece];
    const UnitRule *unit = &query->rules->units.items[group->unit];
    const char *event = query->traits->event;
    if (!query->traits->pieces)
        return NEVER_BECAUSE("piece", "'%s' is never about a [group]", event);
    if (!(query->traits->pieces >> unit->role & 1))
        return NEVER_BECAUSE("piece", "'%s' is never about a %s, which %s is", event,
                             ROLE_NAMES[unit->role], group->about.id);
    /* Only a worker or a settler can change sides. */
    if (unit->role == ROLE_WORKER || unit->role == ROLE_SETTLER)
        return MAY_HAPPEN;
    bool is_victim =
        query->traits->two_sided && (subject->enemy == NONE || subject->enemy == group->civ);
    if (is_victim)
        return MAY_HAPPEN;
    if (subject->by != NONE && subject->by != group->civ)
        return NEVER_BECAUSE("piece", "%s belongs to %s, not to %s", group->about.id,
                             side_id(query->rules, group->civ), side_id(query->rules, subject->by));
    query->doer = group->civ;
    return MAY_HAPPEN;
}

static NeverReason why_never_by_side(const EventQuery *query)
{
    const Rules *rules = query->rules;
    const EventTraits *traits = query->traits;
    int32_t doer = query->doer, enemy = query->subject->enemy;
    if (doer != NONE && !(traits->causes >> control_of(rules, doer) & 1))
        return NEVER_BECAUSE(query->subject->by != NONE ? "by" : "piece",
                             "'%s' is never caused by %s, whose control is '%s'", traits->event,
                             side_id(rules, doer), CONTROL_NAMES[control_of(rules, doer)]);
    if (enemy != NONE && !(traits->victims >> control_of(rules, enemy) & 1))
        return NEVER_BECAUSE("enemy", "'%s' is never done to %s", traits->event,
                             traits->victims ? side_id(rules, enemy) : "an 'enemy'");
    if (enemy != NONE && doer != NONE && civs_are_allied(rules, doer, enemy))
        return NEVER_BECAUSE("enemy", "%s is no enemy of %s", side_id(rules, enemy),
                             side_id(rules, doer));
    uint32_t present = BARBARIANS;
    EACH (const CivRule, civ, rules->civs)
        present |= 1U << civ->control;
    /* A realm can also be eliminated by no one. */
    if (query->start->drawn && !(present & traits->causes) && traits->limit != LIVES)
        return NEVER_BECAUSE("event", "no one here has a control that causes '%s'", traits->event);
    return MAY_HAPPEN;
}

static bool anyone_develops(const Rules *rules)
{
    EACH (const CivRule, civ, rules->civs)
        if (control_develops(civ->control))
            return true;
    return false;
}

static NeverReason why_never_by_place(const EventQuery *query)
{
    const GoalSubject *subject = query->subject;
    const EventTraits *traits = query->traits;
    const char *key = subject->city != NONE ? "city" : "at";
    if (traits->place == NOWHERE)
        return NEVER_BECAUSE(key, "'%s' happens in no one place", traits->event);
    if (!query->start->drawn || subject->radius > 0)
        return MAY_HAPPEN;
    Point at = subject_point(query->rules, subject);
    const ScenarioHex *drawn = scenario_hex_at(query->start, at);
    if (traits->place == OUTSIDE_CITIES && drawn->city)
        return NEVER_BECAUSE(key, "'%s' never happens on a city's own hex; give a 'radius'",
                             traits->event);
    if (traits->place == IN_A_CITY && !drawn->city &&
        !(terrain_is_land(drawn->terrain) && anyone_develops(query->rules)))
        return NEVER_BECAUSE(key, "'%s' happens in a city, and %d,%d has none", traits->event, at.x,
                             at.y);
    if (drawn->terrain->impassable && traits->limit != WAVES && traits->limit != FINALS)
        return NEVER_BECAUSE(key, "%d,%d is impassable", at.x, at.y);
    return MAY_HAPPEN;
}

static bool is_in_place(const EventQuery *query, Point at)
{
    const Grid *grid = &query->start->grid;
    Point centre = subject_point(query->rules, query->subject);
    return centre.x == NONE || hex_distance(grid, hex_at(grid, centre), hex_at(grid, at)) <=
                                   most(0, query->subject->radius);
}

static bool has_attack(const EventQuery *query, const CivPotential *realm)
{
    bool final_only = query->traits->limit == FINALS;
    if (query->doer != NONE && query->doer != realm->id)
        return false;
    EACH_ID (attack, realm->attacks)
        if (!final_only || query->rules->attacks.items[attack].trigger == TRIGGER_FINAL)
            return true;
    return realm->develops && !final_only;
}

/* The most times that the event can happen on a drawn map. */
static int32_t max_occurrences(const EventQuery *query)
{
    const Rules *rules = query->rules;
    int32_t limit = 0;
    switch (query->traits->limit) {
    case RUINS:
    case DEPOSITS:
        EACH (const HexRule, hex, rules->hexes)
            limit += (query->traits->limit == RUINS ? hex->ruin : can_run_out(rules, hex)) &&
                     is_in_place(query, hex_rule_point(hex));
        return limit;
    case CAMPS:
        EACH (const CampRule, camp, rules->camps)
            limit += is_in_place(query, camp->at);
        return rules->barbarians.max_camps > 0 ? NUMBER_LIMIT : limit;
    case NEW_CAMPS:
        return rules->barbarians.max_camps > 0 ? NUMBER_LIMIT : 0;
    case RAIDERS:
        EACH (const GroupRule, group, rules->groups)
            limit += group->civ == BARBARIAN_OWNER && query->traits->pieces;
        return limit + most_camps(rules) > 0 ? NUMBER_LIMIT : 0;
    case TRIBES:
        for (TribeId id = 0; id < rules->tribes.count; id++)
            limit += scenario_has_tribe(rules, id);
        return limit > 0 ? NUMBER_LIMIT : 0;
    case LIVES:
        return query->subject->enemy != NONE ? 1 : rules->civs.count;
    case WAVES:
    case FINALS:
        for (int32_t id = 0; id < rules->civs.count; id++)
            limit += has_attack(query, &query->start->realms[id]);
        return limit > 0 ? NUMBER_LIMIT : 0;
    case TRUCES:
        return rules_allow_truces(rules) || query->start->makes_truces ? NUMBER_LIMIT : 0;
    case HIRES:
        return rules_allow_mercenaries(rules) ? NUMBER_LIMIT : 0;
    case ENDLESS:
        break;
    }
    return NUMBER_LIMIT;
}

static NeverReason why_never_by_count(const EventQuery *query)
{
    static const char *const STOCK_NAMES[] = {
        [RUINS] = "ruin",          [DEPOSITS] = "deposit that runs out",
        [CAMPS] = "camp",          [NEW_CAMPS] = "new camp",
        [RAIDERS] = "barbarian",   [LIVES] = "civilization",
        [TRIBES] = "tribe",        [WAVES] = "attack",
        [FINALS] = "final attack", [TRUCES] = "truce",
        [HIRES] = "mercenary"};
    int32_t limit = query->start->drawn ? max_occurrences(query) : NUMBER_LIMIT;
    if (limit == 0)
        return NEVER_BECAUSE("event", "there is no such %s for '%s'",
                             STOCK_NAMES[query->traits->limit], query->traits->event);
    if (limit < query->subject->count)
        return NEVER_BECAUSE("count", "'%s' can happen so only %d time%s", query->traits->event,
                             limit, plural(limit));
    return MAY_HAPPEN;
}

static const EventTraits *traits_of(int32_t event)
{
    for (int32_t i = 0; event != NONE && i < COUNT_OF(EVENT_TRAITS); i++)
        if (strcmp(EVENT_TRAITS[i].event, STORY_EVENTS[event]) == 0)
            return &EVENT_TRAITS[i];
    return NULL;
}

NeverReason why_event_never_happens(const ScenarioStart *start, const GoalSubject *written)
{
    /* A side that is named from the owner could be anyone. */
    GoalSubject loose = *written;
    const GoalSubject *subject = &loose;
    loose.by = loose.by <= SIDE_SELF ? NONE : loose.by;
    loose.enemy = loose.enemy <= SIDE_SELF ? NONE : loose.enemy;
    EventQuery query = {start, start->rules, subject, traits_of(subject->event), subject->by};
    if (!query.traits || (start->changes_land && query.traits->limit != ENDLESS) ||
        (start->changes_sides && (subject->piece != NONE || subject->city != NONE)))
        return MAY_HAPPEN;
    NeverReason reason = subject->piece != NONE ? why_never_by_piece(&query) : MAY_HAPPEN;
    if (!reason.key)
        reason = why_never_by_side(&query);
    if (!reason.key && subject_point(start->rules, subject).x != NONE)
        reason = why_never_by_place(&query);
    return reason.key ? reason : why_never_by_count(&query);
}
