#include "text/event_json.h"

#include "game/military/attack_conditions.h"

/* Where the value of a key comes from. */
typedef enum {
    CIV,
    OTHER,
    ACTOR,
    TARGET,
    ACTOR_UNIT,
    ACTOR_TYPE,
    ACTOR_TRIBE,
    TARGET_TRIBE,
    ACTOR_NAME,
    TARGET_NAME,
    ACTOR_LOST,
    TARGET_LOST,
    AT,
    FROM,
    AMOUNT,
    AMOUNT_AS_FLAG,
    AMOUNT_AS_JOB,
    CLOCK,
    WAVE,
    WAVE_STATE,
    WAVE_GROUPS,
    ARRIVAL,
    REVISED,
    UTILITIES,
    SUBJECT_AS_ATTACK,
    SUBJECT_AS_RULE,
    SUBJECT_AS_NAME,
    MESSAGE_TEXT,
    TRIGGER_ORIGIN,
    GOAL_STATUS,
    DECIDING_GOAL
} ValueSource;

typedef struct {
    const char *key;
    ValueSource source;
    KindId kind;              /* for SUBJECT_AS_RULE */
    const char *const *names; /* for SUBJECT_AS_NAME */
} EventKey;

enum { MAX_EVENT_KEYS = 9 };

// clang-format off
#define KEY(name, from) {.key = (name), .source = (from)}
#define RULE_KEY(name, of) {.key = (name), .source = SUBJECT_AS_RULE, .kind = (of)}
#define NAME_KEY(name, list) {.key = (name), .source = SUBJECT_AS_NAME, .names = (list)}
#define BY_CIV KEY("civ", CIV)
#define BY_GROUP KEY("group", ACTOR)
#define IN_CITY KEY("civ", CIV), KEY("city", TARGET)
#define BETWEEN_TWO KEY("civ", CIV), KEY("other", OTHER)
#define WHY NAME_KEY("reason", MOTIVE_NAMES)
#define OF_ATTACK KEY("civ", CIV), KEY("attack", SUBJECT_AS_ATTACK)

static const EventKey EVENT_KEYS[EVENT_COUNT][MAX_EVENT_KEYS + 1] = {
    [EVENT_TURN_BEGAN] = {BY_CIV},
    [EVENT_MOVED] = {BY_GROUP, KEY("from", FROM), KEY("to", AT)},
    [EVENT_COMBAT] = {KEY("attacker", ACTOR), KEY("defender", TARGET), KEY("at", AT),
                      KEY("attacker_lost", ACTOR_LOST), KEY("defender_lost", TARGET_LOST)},
    [EVENT_CAPTURED] = {KEY("group", TARGET), KEY("by", ACTOR)},
    [EVENT_SLAIN] = {KEY("group", TARGET), KEY("by", ACTOR), KEY("at", AT)},
    [EVENT_PILLAGED] = {BY_GROUP, KEY("at", AT)},
    [EVENT_GEAR_SEIZED] = {BY_GROUP, KEY("victim", OTHER), NAME_KEY("gear", GEAR_NAMES),
                           KEY("amount", AMOUNT)},
    [EVENT_GEAR_BURNT] = {BY_GROUP, KEY("victim", OTHER), NAME_KEY("gear", GEAR_NAMES),
 KEY("amount", AMOUNT)},
    [EVENT_GEAR_DELIVERED] = {BY_GROUP, NAME_KEY("gear", GEAR_NAMES), KEY("amount", AMOUNT)},
    [EVENT_RAID_COUNTED] = {BY_CIV, KEY("victim", OTHER), KEY("at", AT), KEY("since", ARRIVAL),
                            NAME_KEY("gear", GEAR_NAMES), KEY("soldiers", AMOUNT)},
    [EVENT_WORK_DONE] = {BY_GROUP, KEY("at", AT), KEY("job", AMOUNT_AS_JOB),
                         RULE_KEY("improvement", KIND_IMPROVEMENT)},
    [EVENT_DEPOSIT_EXHAUSTED] = {BY_CIV, KEY("at", AT), RULE_KEY("resource", KIND_RESOURCE)},
    [EVENT_CITY_FOUNDED] = {IN_CITY, KEY("at", AT)},
    [EVENT_CITY_GREW] = {IN_CITY, KEY("size", AMOUNT)},
    [EVENT_CITY_STARVED] = {IN_CITY, KEY("size", AMOUNT)},
    [EVENT_BUILDING_BUILT] = {IN_CITY, RULE_KEY("building", KIND_BUILDING)},
    [EVENT_CITY_SACKED] = {KEY("city", TARGET), KEY("by", ACTOR)},
    [EVENT_CITY_TAKEN] = {KEY("city", TARGET), KEY("by", ACTOR)},
    [EVENT_PIECE_BUILT] = {IN_CITY, BY_GROUP, KEY("unit", ACTOR_UNIT)},
    [EVENT_GREAT_BORN] = {BY_CIV, BY_GROUP, KEY("unit", ACTOR_UNIT), KEY("at", AT)},
    [EVENT_GIFT_GIVEN] = {BY_GROUP, NAME_KEY("gift", GIFT_NAMES), KEY("amount", AMOUNT)},
    [EVENT_PROMOTED] = {BY_GROUP, RULE_KEY("promotion", KIND_PROMOTION)},
    [EVENT_UPGRADED] = {BY_GROUP, RULE_KEY("was", KIND_UNIT), KEY("unit", ACTOR_UNIT)},
    [EVENT_MERGED] = {BY_GROUP, KEY("into", TARGET), KEY("soldiers", AMOUNT)},
    [EVENT_SPLIT] = {BY_GROUP, KEY("into", TARGET)},
    [EVENT_DISBANDED] = {BY_GROUP, KEY("unpaid", AMOUNT_AS_FLAG)},
    [EVENT_TECH_LEARNED] = {BY_CIV, RULE_KEY("tech", KIND_TECH)},
    [EVENT_RUIN_EXPLORED] = {BY_GROUP, KEY("at", AT), KEY("gold", AMOUNT)},
    [EVENT_RELIC_CHOSEN] = {BY_CIV, RULE_KEY("relic", KIND_RELIC)},
    [EVENT_SOLDIER_EQUIPPED] = {BY_CIV, KEY("clock_ms", CLOCK), KEY("unit", ACTOR_UNIT),
                                NAME_KEY("gear", GEAR_NAMES)},
    [EVENT_MERCENARIES_HIRED] = {BY_CIV, BY_GROUP, KEY("unit", ACTOR_UNIT), KEY("at", AT),
                                 KEY("gold", AMOUNT)},
    [EVENT_TRUCE_OFFERED] = {BETWEEN_TWO, KEY("gold", AMOUNT), WHY},
    [EVENT_TRUCE_REFUSED] = {BETWEEN_TWO, KEY("gold", AMOUNT), WHY},
    [EVENT_TRUCE_MADE] = {BETWEEN_TWO, KEY("gold", AMOUNT), KEY("until", ARRIVAL), WHY},
    [EVENT_TRUCE_BROKEN] = {BETWEEN_TWO, KEY("gold", AMOUNT), KEY("until", ARRIVAL), WHY},
    [EVENT_TRUCE_ENDED] = {BETWEEN_TWO, KEY("broken", AMOUNT_AS_FLAG)},
    [EVENT_ASSAULT_ANNOUNCED] = {OF_ATTACK, KEY("victim", OTHER), KEY("soldiers", AMOUNT),
                                 KEY("arrival", ARRIVAL), KEY("revised", REVISED)},
    [EVENT_ASSAULT_CALLED_OFF] = {OF_ATTACK, KEY("victim", OTHER)},
    [EVENT_ATTACK_LAUNCHED] = {OF_ATTACK, KEY("clock_ms", CLOCK), KEY("groups", WAVE_GROUPS),
                               KEY("soldiers", AMOUNT), KEY("wave", WAVE), KEY("victim", OTHER),
                               KEY("target", AT), KEY("arrival", ARRIVAL)},
    [EVENT_WAVE_CHANGED] = {OF_ATTACK, KEY("wave", WAVE), KEY("state", WAVE_STATE),
                            KEY("target", AT), KEY("soldiers", AMOUNT), KEY("arrival", ARRIVAL)},
    [EVENT_WAVE_ENDED] = {OF_ATTACK, KEY("wave", WAVE), KEY("state", WAVE_STATE),
                          KEY("soldiers", AMOUNT)},
    [EVENT_WONDER_BEGUN] = {IN_CITY},
    [EVENT_CLAIM_MADE] = {IN_CITY, KEY("wins_on", ARRIVAL), RULE_KEY("victory", KIND_VICTORY)},
    [EVENT_CLAIM_LOST] = {IN_CITY, RULE_KEY("victory", KIND_VICTORY)},
    [EVENT_TOWER_TAKEN] = {BY_CIV, BY_GROUP, KEY("at", AT), KEY("from", OTHER)},
    [EVENT_CAMP_SPAWNED] = {KEY("at", AT), RULE_KEY("tribe", KIND_TRIBE)},
    [EVENT_STRONGHOLD_RAISED] = {BY_GROUP, KEY("at", AT), KEY("tribe", ACTOR_TRIBE),
                                 KEY("name", ACTOR_NAME)},
    [EVENT_WARBAND_MARCHES] = {BY_GROUP, KEY("city", TARGET), KEY("victim", OTHER),
                               KEY("soldiers", AMOUNT), KEY("marches", ARRIVAL)},
    [EVENT_WARBAND_TURNED] = {BY_GROUP, KEY("city", TARGET), KEY("victim", OTHER)},
    [EVENT_CHIEFTAIN_SLAIN] = {KEY("group", TARGET), KEY("by", ACTOR), BY_CIV, KEY("at", AT),
                               KEY("tribe", TARGET_TRIBE), KEY("name", TARGET_NAME)},
    [EVENT_RAIDERS_LANDED] = {KEY("group", TARGET), KEY("by", ACTOR), KEY("at", AT)},
    [EVENT_RANSOM_PAID] = {BY_CIV, BY_GROUP, RULE_KEY("tribe", KIND_TRIBE), KEY("gold", AMOUNT)},
    [EVENT_TRIBE_HIRED] = {BY_CIV, RULE_KEY("tribe", KIND_TRIBE), KEY("victim", OTHER),
                           KEY("gold", AMOUNT), KEY("until", ARRIVAL)},
    [EVENT_CAMP_CLEARED] = {KEY("at", AT), KEY("by", ACTOR)},
    [EVENT_BARBARIAN_SPAWNED] = {BY_GROUP, KEY("unit", ACTOR_UNIT), KEY("type", ACTOR_TYPE),
                                 KEY("at", AT), KEY("camp", FROM), KEY("tribe", ACTOR_TRIBE)},
    [EVENT_GOAL_CHOSEN] = {BY_GROUP, NAME_KEY("goal", GOAL_NAMES), KEY("at", AT),
                           KEY("utilities", UTILITIES), KEY("target", FROM)},
    [EVENT_MESSAGE] = {RULE_KEY("message", KIND_MESSAGE), KEY("text", MESSAGE_TEXT)},
    [EVENT_TRIGGER_FIRED] = {RULE_KEY("trigger", KIND_TRIGGER), BY_CIV, KEY("at", AT),
                             KEY("text", MESSAGE_TEXT)},
    [EVENT_TRIGGER_STOPPED] = {RULE_KEY("trigger", KIND_TRIGGER), KEY("origin", TRIGGER_ORIGIN),
                               KEY("limit", AMOUNT)},
    [EVENT_GOAL_CHANGED] = {BY_CIV, RULE_KEY("goal", KIND_GOAL), KEY("status", GOAL_STATUS)},
    [EVENT_DILEMMA_RAISED] = {BY_CIV, RULE_KEY("dilemma", KIND_EVENT)},
    [EVENT_AMBITION_TAKEN] = {BY_CIV, RULE_KEY("ambition", KIND_AMBITION), KEY("at", AT),
                              KEY("until", ARRIVAL)},
    [EVENT_AMBITION_MET] = {BY_CIV, RULE_KEY("ambition", KIND_AMBITION)},
    [EVENT_AMBITION_FAILED] = {BY_CIV, RULE_KEY("ambition", KIND_AMBITION),
                               KEY("replaced", AMOUNT_AS_FLAG)},
    [EVENT_CIV_ELIMINATED] = {KEY("civ", OTHER), KEY("by", CIV)},
    [EVENT_GAME_OVER] = {KEY("winner", CIV), RULE_KEY("victory", KIND_VICTORY),
                         KEY("goal", DECIDING_GOAL)},
};
// clang-format on

static json_t *civ_json(const World *world, CivId civ)
{
    return civ == NONE ? json_null() : json_string(civ_of(world, civ)->id);
}

static json_t *actor_json(const World *world, const EventActor *actor)
{
    bool absent = actor->unit == NONE && actor->city == NONE;
    return absent ? json_null() : json_string(actor_id(world, actor).text);
}

static json_t *rule_json(const World *world, KindId kind, int32_t id)
{
    bool exists = id != NONE && id < rules_count(world->rules, kind);
    return exists ? json_string(rules_id(world->rules, kind, id)) : json_null();
}

static json_t *hex_json(const World *world, Hex hex)
{
    if (hex == NONE)
        return json_null();
    Point point = hex_point(world->grid, hex);
    return json_pack("[ii]", point.x, point.y);
}

static json_t *groups_json(const World *world, const Event *event)
{
    json_t *ids = json_array();
    EACH_ID (group, *event->chosen)
        json_array_append_new(ids, json_string(tag_line(world, piece_of(world, group)->tag).text));
    return ids;
}

static json_t *utilities_json(const Event *event)
{
    json_t *utilities = json_object();
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        json_object_set_new(utilities, GOAL_NAMES[goal], json_integer(event->utilities[goal]));
    return utilities;
}

static json_t *value_json(const World *world, const Event *event, const EventKey *entry)
{
    const Rules *rules = world->rules;
    switch (entry->source) {
    case CIV:
        return civ_json(world, event->civ);
    case OTHER:
        return civ_json(world, event->other);
    case ACTOR:
        return actor_json(world, &event->actor);
    case TARGET:
        return actor_json(world, &event->target);
    case ACTOR_UNIT:
        return rule_json(world, KIND_UNIT, event->actor.unit);
    case ACTOR_TYPE:
        return rule_json(world, KIND_GROUP_TYPE, rules->units.items[event->actor.unit].type);
    case ACTOR_TRIBE:
        return rule_json(world, KIND_TRIBE, event->actor.tag.tribe - 1);
    case TARGET_TRIBE:
        return rule_json(world, KIND_TRIBE, event->target.tag.tribe - 1);
    case ACTOR_NAME:
        return json_pack("s?", chieftain_name(rules, event->actor.tag));
    case TARGET_NAME:
        return json_pack("s?", chieftain_name(rules, event->target.tag));
    case ACTOR_LOST:
        return json_integer(event->actor.lost);
    case TARGET_LOST:
        return json_integer(event->target.lost);
    case AT:
        return hex_json(world, event->at);
    case FROM:
        return hex_json(world, event->from);
    case AMOUNT:
        return json_integer(event->amount);
    case AMOUNT_AS_FLAG:
        return json_boolean(event->amount);
    case REVISED:
        return json_boolean(event->revised);
    case AMOUNT_AS_JOB:
        return json_string(JOB_NAMES[event->amount]);
    case CLOCK:
        return json_integer(event->clock);
    case WAVE:
        return json_integer(event->wave);
    case WAVE_STATE:
        return json_string(WAVE_STATE_NAMES[event->state]);
    case WAVE_GROUPS:
        return groups_json(world, event);
    case ARRIVAL:
        return json_integer(event->arrival);
    case UTILITIES:
        return utilities_json(event);
    case SUBJECT_AS_ATTACK:
        return json_string(attack_id(rules, event->subject));
    case SUBJECT_AS_RULE:
        return rule_json(world, entry->kind, event->subject);
    case SUBJECT_AS_NAME:
        return event->subject == NONE ? json_null() : json_string(entry->names[event->subject]);
    case MESSAGE_TEXT:
        return event_shows_text(rules, event) ? json_string(event_trigger(rules, event)->text)
                                              : json_null();
    case TRIGGER_ORIGIN: {
        FileLocation origin = event_trigger(rules, event)->about.source->origin;
        return json_sprintf("%s:%d", origin.file, origin.line);
    }
    case GOAL_STATUS:
        return json_string(OBJECTIVE_STATUS_NAMES[event->amount]);
    case DECIDING_GOAL:
        break;
    }
    return rule_json(world, KIND_GOAL, world->outcome.objective);
}

json_t *event_json(const World *world, const Event *event)
{
    json_t *json = json_pack("{siss}", "turn", event->turn, "event", EVENT_NAMES[event->kind]);
    for (const EventKey *entry = EVENT_KEYS[event->kind]; entry->key; entry++)
        json_object_set_new_nocheck(json, entry->key, value_json(world, event, entry));
    return json;
}

const char *event_key(EventKind kind, int32_t position)
{
    return EVENT_KEYS[kind][position].key;
}

void print_json_line(json_t *json, FILE *out)
{
    char *line = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(12));
    fprintf(out, "%s\n", line);
    free(line);
    json_decref(json);
}
