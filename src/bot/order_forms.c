#include "bot/order_forms.h"

#include <string.h>

// clang-format off
#define ARGUMENT(key, field, ...)                                                                  \
    {.name = (key), .offset = offsetof(BotOrder, field), .size = sizeof MEMBER_OF(BotOrder, field), __VA_ARGS__}
#define NEEDS(key, field, ...) {ARGUMENT(key, field, MEMBER_ITEM(MEMBER_OF(BotOrder, field)), __VA_ARGS__)}
#define MAY_HAVE(key, field, ...) {ARGUMENT(key, field, MEMBER_ITEM(MEMBER_OF(BotOrder, field)), __VA_ARGS__), true}

#define PIECE NEEDS("piece", command.piece, INDEX_OF(DOMAIN_PIECE))
#define CITY NEEDS("city", command.city, INDEX_OF(DOMAIN_CITY))
#define HEX NEEDS("hex", command.hex, INDEX_OF(DOMAIN_HEX))
#define OTHER NEEDS("civ", command.subject, INDEX_OF(DOMAIN_CIV))
#define RULE(key, kind) NEEDS(key, command.subject, RULE_OF(kind))
#define WAVE NEEDS("wave", wave.serial, A_SERIAL)
#define PLACE(need) need("place", command.amount, BETWEEN(0, MAX_QUEUE))
#define QUEUED(kind) {COMMAND_BUILD, .amount = MAX_QUEUE, .build = {(kind), NONE, NONE}}
#define GEAR_RATE(key, gear) MAY_HAVE(key, equip.rates.rates[gear], BETWEEN(MIN_RATE, MAX_DURATION))

const OrderForm ORDER_FORMS[] = {
    {"move", {COMMAND_MOVE}, {PIECE, HEX}, LISTED_IF_ASKED},
    {"swap", {COMMAND_SWAP}, {PIECE, HEX}, LISTED_IF_ASKED},
    {"attack", {COMMAND_ATTACK}, {PIECE, HEX}},
    {"pillage", {COMMAND_PILLAGE}, {PIECE}},
    {"stance", {COMMAND_STANCE}, {PIECE, NEEDS("stance", command.stance, NAMED(STANCE_NAMES))}},
    {"go", {COMMAND_STANCE, .stance = STANCE_GO}, {PIECE, HEX}, UNLISTED},
    {"escort", {COMMAND_STANCE, .stance = STANCE_ESCORT}, {PIECE, HEX}},
    {"skip", {COMMAND_SKIP}, {PIECE}},
    {"found", {COMMAND_FOUND}, {PIECE}},
    {"improve", {COMMAND_WORK, .job = {JOB_IMPROVE}},
     {PIECE, NEEDS("improvement", command.job.improvement, RULE_OF(KIND_IMPROVEMENT))}},
    {"road", {COMMAND_WORK, .job = {JOB_ROAD, NONE}}, {PIECE}},
    {"repair", {COMMAND_WORK, .job = {JOB_REPAIR, NONE}}, {PIECE}},
    {"gift", {COMMAND_GIFT}, {PIECE}},
    {"merge", {COMMAND_MERGE}, {PIECE, HEX}},
    {"split", {COMMAND_SPLIT}, {PIECE, NEEDS("soldiers", command.amount, BETWEEN(1, MAX_SOLDIERS)), HEX},
     LISTED_IF_ASKED},
    {"upgrade", {COMMAND_UPGRADE}, {PIECE, RULE("unit", KIND_UNIT)}},
    {"promote", {COMMAND_PROMOTE}, {PIECE, RULE("promotion", KIND_PROMOTION)}},
    {"disband", {COMMAND_DISBAND}, {PIECE}, UNLISTED},
    {"release", {COMMAND_RELEASE}, {PIECE}, UNLISTED},
    {"train", QUEUED(BUILD_UNIT), {CITY, NEEDS("unit", command.build.unit, RULE_OF(KIND_UNIT)), PLACE(MAY_HAVE)}},
    {"build", QUEUED(BUILD_BUILDING),
     {CITY, NEEDS("building", command.build.building, RULE_OF(KIND_BUILDING)), PLACE(MAY_HAVE)}},
    {"make_gold", QUEUED(BUILD_GOLD), {CITY, PLACE(MAY_HAVE)}},
    {"make_science", QUEUED(BUILD_SCIENCE), {CITY, PLACE(MAY_HAVE)}},
    {"unqueue", {COMMAND_UNQUEUE}, {CITY, PLACE(NEEDS)}},
    {"rush", {COMMAND_RUSH}, {CITY}},
    {"focus", {COMMAND_FOCUS}, {CITY, NEEDS("focus", command.subject, NAMED(FOCUS_NAMES))}},
    {"pin", {COMMAND_PIN}, {CITY, HEX}, LISTED_IF_ASKED},
    {"hire", {COMMAND_HIRE}, {CITY, RULE("unit", KIND_UNIT)}},
    {"research", {COMMAND_RESEARCH}, {RULE("tech", KIND_TECH)}},
    {"relic", {COMMAND_RELIC}, {RULE("relic", KIND_RELIC)}},
    {"choose", {COMMAND_CHOOSE}, {RULE("option", KIND_TRIGGER)}},
    {"ambition", {COMMAND_AMBITION}, {RULE("ambition", KIND_AMBITION)}},
    {"ransom", {COMMAND_RANSOM}, {NEEDS("prisoner", command.subject, A_SERIAL)}},
    {"hire_tribe", {COMMAND_HIRE_TRIBE}, {RULE("tribe", KIND_TRIBE), NEEDS("civ", command.amount, INDEX_OF(DOMAIN_CIV))}},
    {"equip", {COMMAND_EQUIP},
     {MAY_HAVE("army", equip.rates.army, NAMED(ARMY_MODE_NAMES)),
      GEAR_RATE("iron_rate", GEAR_IRON), GEAR_RATE("leather_rate", GEAR_LEATHER),
      MAY_HAVE("max_soldiers", equip.rates.max_soldiers, BETWEEN(NONE, NUMBER_LIMIT)),
      MAY_HAVE("rally", equip.rally, INDEX_OR_NONE(DOMAIN_HEX)),
      {ARGUMENT("shares", equip.shares, MEMBER_ITEM(MEMBER_OF(BotOrder, equip.shares[0])),
                .shape = SHAPE_FIXED, KEYED_BY(DOMAIN_RULES + KIND_GROUP_TYPE), BETWEEN(0, MAX_SHARE)), true}},
     UNLISTED},
    {"post", {COMMAND_POSTS, .subject = NONE},
     {NEEDS("hex", post.hex, INDEX_OF(DOMAIN_HEX)), NEEDS("type", post.type, RULE_OF(KIND_GROUP_TYPE)),
      NEEDS("line", post.line, NAMED(POST_LINE_NAMES)), MAY_HAVE("piece", post.holder, INDEX_OR_NONE(DOMAIN_PIECE))},
     UNLISTED},
    {"drop_post", {COMMAND_POSTS}, {NEEDS("place", command.subject, BETWEEN(0, MAX_RULES))}},
    {"plan_wave", {COMMAND_PLAN}, {HEX, NEEDS("soldiers", command.amount, BETWEEN(1, NUMBER_LIMIT))}, UNLISTED},
    {"launch_wave", {COMMAND_LAUNCH}, {HEX, NEEDS("soldiers", command.amount, BETWEEN(1, NUMBER_LIMIT))}, UNLISTED},
    {"cancel_plan", {COMMAND_PLAN}, {{{0}}}, UNLISTED},
    {"recall_wave", {COMMAND_STEER, .subject = WAVE_RETURNING}, {WAVE}},
    {"halt_wave", {COMMAND_STEER, .subject = WAVE_DONE}, {WAVE}},
    {"offer_truce", {COMMAND_OFFER_TRUCE}, {NEEDS("gold", command.amount, ANY_NUMBER), OTHER}},
    {"accept_truce", {COMMAND_ACCEPT_TRUCE}, {OTHER}},
    {"refuse_truce", {COMMAND_REFUSE_TRUCE}, {OTHER}},
    {"break_truce", {COMMAND_BREAK_TRUCE}, {OTHER}},
    {"march", {COMMAND_COUNT, .subject = ORDER_MARCH},
     {{ARGUMENT("pieces", groups, MEMBER_ITEM(MEMBER_OF(BotOrder, groups.items[0])), .shape = SHAPE_GROWABLE,
                INDEX_OF(DOMAIN_PIECE))}, HEX},
     UNLISTED},
    {"battle_plan", {COMMAND_COUNT, .subject = ORDER_BATTLE_PLAN}, {{{0}}}, UNLISTED},
    {"standing_orders", {COMMAND_COUNT, .subject = ORDER_STANDING_ORDERS}, {{{0}}}, UNLISTED},
    {"undo", {COMMAND_COUNT, .subject = ORDER_UNDO}},
    {"resign", {COMMAND_RESIGN}, {{{0}}}, UNLISTED},
    {"end_turn", {COMMAND_END_TURN}},
};
// clang-format on

const int32_t ORDER_FORM_COUNT = COUNT_OF(ORDER_FORMS);

BotOrder order_new(const OrderForm *form, const World *world, CivId civ)
{
    BotOrder order = {
        form, form->preset, civ_of(world, civ)->orders,
        (Post){NONE, NONE, .radius = HAND_POST_RADIUS, .holder = NONE, .by_hand = true}};
    order.command.civ = civ;
    order.command.piece = order.command.city = order.command.hex = NONE;
    return order;
}

/* An object from the id of a rule to a value. */
static bool read_keyed(BotNames *names, const Member *member, json_t *json, char *items, Line *why)
{
    const char *key;
    json_t *item;
    int64_t value;
    const Rules *rules = names->world->rules;
    KindId kind = (KindId)(member->key_domain - DOMAIN_RULES);
    json_object_foreach(json, key, item)
    {
        int32_t id = rules_find(rules, kind, key);
        if (id == NONE)
            return fail_because(why, "%s", rules_unknown_id_line(rules, kind, key).text);
        if (!value_from_json(names, member, item, &value, why))
            return false;
        member_write(member, items + (size_t)id * member->item_size, value);
    }
    return json_is_object(json) || fail_because(why, "it must be an object");
}

static bool read_argument(BotNames *names, const Member *member, json_t *json, BotOrder *order,
                          Line *why)
{
    bool list = member->shape == SHAPE_GROWABLE;
    int32_t count = list ? (int32_t)json_array_size(json) : 1;
    if (count == 0)
        return fail_because(why, "it must be a list of one or more");
    char *items = member_make_items(member, order, count);
    if (member->shape == SHAPE_FIXED)
        return read_keyed(names, member, json, items, why);
    int64_t value;
    for (int32_t i = 0; i < count; i++) {
        if (!value_from_json(names, member, list ? json_array_get(json, (size_t)i) : json, &value,
                             why))
            return false;
        member_write(member, items + (size_t)i * member->item_size, value);
    }
    return true;
}

static const OrderForm *find_form(const char *name, Line *why)
{
    Suggestion suggestion = {.word = name};
    for (const OrderForm *form = ORDER_FORMS; form < ORDER_FORMS + ORDER_FORM_COUNT; form++)
        if (strcmp(form->name, name) == 0)
            return form;
    for (const OrderForm *form = ORDER_FORMS; form < ORDER_FORMS + ORDER_FORM_COUNT; form++)
        suggestion_consider(&suggestion, form->name);
    fail_because(why, "unknown command '%s'%s", excerpt(name).text,
                 suggestion_line(&suggestion).text);
    return NULL;
}

static bool has_only_known_keys(const OrderForm *form, json_t *request, const char *verb, Line *why)
{
    const char *key;
    json_t *value;
    json_object_foreach(request, key, value)
    {
        Suggestion suggestion = {.word = key};
        bool known = strcmp(key, verb) == 0;
        EACH_ARGUMENT(argument, form)
        {
            known |= strcmp(argument->member.name, key) == 0;
            suggestion_consider(&suggestion, argument->member.name);
        }
        if (!known)
            return fail_because(why, "'%s' takes no key '%s'%s", form->name, excerpt(key).text,
                                suggestion_line(&suggestion).text);
    }
    return true;
}

bool order_from_json(BotNames *names, json_t *request, const char *verb, BotOrder *order, Line *why)
{
    const char *name = json_string_value(json_object_get(request, verb));
    *order = (BotOrder){0};
    if (!name)
        return fail_because(why, "'%s' must be the name of a command, in quotes", verb);
    const OrderForm *form = find_form(name, why);
    if (!form || !has_only_known_keys(form, request, verb, why))
        return false;
    *order = order_new(form, names->world, names->civ);
    EACH_ARGUMENT(argument, form)
    {
        const Member *member = &argument->member;
        json_t *json = json_object_get(request, member->name);
        if (!json && !argument->optional)
            return fail_because(why, "'%s' needs the key '%s'", name, member->name);
        if (json && !read_argument(names, member, json, order, why))
            return fail_because(why, "bad '%s': %s", member->name, why->text);
    }
    return true;
}

json_t *order_forms_json(void)
{
    json_t *forms = json_object();
    for (const OrderForm *form = ORDER_FORMS; form < ORDER_FORMS + ORDER_FORM_COUNT; form++) {
        json_t *keys[] = {json_array(), json_array()};
        EACH_ARGUMENT(argument, form)
        json_array_append_new(keys[argument->optional], json_string(argument->member.name));
        json_object_set_new(forms, form->name,
                            json_pack("{soso}", "needs", keys[0], "may_have", keys[1]));
    }
    return forms;
}
