#include "bot/conversation.h"

#include "rules/ini/reader.h"

#include <string.h>

enum { PROTOCOL = 1 };

/* Takes over `body`. */
static void say(Conversation *talk, const char *kind, json_t *body)
{
    json_t *message = json_pack("{ss}", "message", kind);
    json_object_update_new(message, body);
    char *line = json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(12));
    text_add_bytes(&talk->out, line, strlen(line));
    text_add_bytes(&talk->out, "\n", 1);
    free(line);
    json_decref(message);
}

static void say_start(Conversation *talk)
{
    BotNames *names = &talk->names;
    say(talk, "start",
        json_pack("{sisosisososo}", "protocol", PROTOCOL, "you",
                  index_json(names, DOMAIN_CIV, names->civ), "seat", names->civ + 1, "setup",
                  struct_json(names, &SETUP_SCHEMA, &names->world->setup, false), "commands",
                  order_forms_json(), "rules", rules_json(names->world->rules)));
}

/* One part after another, since the order of telling decides the numbers of pieces. */
static json_t *situation_json(Conversation *talk, const Person *person)
{
    const Knowledge *known = person_knowledge(person);
    json_t *json = json_pack("{si}", "turn", known->world.turn);
    json_object_set_new(json, "view", view_json(&talk->names, known, &talk->told));
    json_object_set_new(json, "events", news_json(&talk->names, known, &talk->told));
    if (person_has_turn(person))
        json_object_set_new(json, "orders",
                            legal_orders_json(&talk->names, person, talk->paths, false, NONE));
    return json;
}

void conversation_open(Conversation *talk, Person *person)
{
    const World *world = talk->names.world = &person_knowledge(person)->world;
    talk->names.civ = person_civ(person);
    if (!talk->paths) {
        talk->paths = paths_new(world->tiles.count);
        say_start(talk);
    }
    json_t *json = situation_json(talk, person);
    if (world->outcome.over)
        json_object_set_new(json, "won", json_boolean(civ_has_won(world, talk->names.civ)));
    say(talk, world->outcome.over ? "end" : "turn", json);
}

static bool obey(Conversation *talk, Person *person, json_t *request, BotOrders *given, Line *why)
{
    BotOrder order;
    bool read = order_from_json(&talk->names, request, "command", &order, why);
    Refusal refusal = read ? order_give(&order, person, talk->paths) : NULL;
    if (!read || refusal) {
        ARRAY_FREE(order.groups);
        return read && fail_because(why, "%s", refusal);
    }
    ARRAY_PUSH(*given, order);
    if (person_has_turn(person))
        say(talk, "done",
            json_pack("{so}", "events",
                      news_json(&talk->names, person_knowledge(person), &talk->told)));
    return true;
}

/* An attack can be previewed `from` a hex that the piece is not on, as a person's can. */
static json_t *preview_json(Conversation *talk, Person *person, const BotOrder *order,
                            const json_t *from, Line *why)
{
    BotNames *names = &talk->names;
    if (order->command.kind == COMMAND_ATTACK) {
        int64_t hex = piece_of(names->world, order->command.piece)->hex;
        if (!from || value_from_json(names, &(Member){INDEX_OF(DOMAIN_HEX)}, from, &hex, why))
            return fight_preview_json(names, order, (Hex)hex, why);
        fail_because(why, "bad 'from': %s", why->text);
        return NULL;
    }
    Refusal refusal =
        from ? "only an attack takes 'from'" : order_check(order, person, talk->paths);
    if (!refusal)
        return order_preview_json(names, order, person, talk->paths);
    fail_because(why, "%s", refusal);
    return NULL;
}

static bool preview(Conversation *talk, Person *person, json_t *request, Line *why)
{
    BotOrder order;
    json_t *from = json_incref(json_object_get(request, "from"));
    json_object_del(request, "from");
    json_t *json = order_from_json(&talk->names, request, "preview", &order, why)
                       ? preview_json(talk, person, &order, from, why)
                       : NULL;
    if (json)
        say(talk, "preview", json);
    json_decref(from);
    ARRAY_FREE(order.groups);
    return json != NULL;
}

static bool tell(Conversation *talk, const Person *person, const json_t *request, Line *why)
{
    const json_t *named = json_object_get(request, "piece");
    const char *asked = json_string_value(json_object_get(request, "ask"));
    bool orders = asked && strcmp(asked, "orders") == 0;
    int64_t piece = NONE;
    if ((!orders && (!asked || strcmp(asked, "view") != 0)) ||
        json_object_size(request) != 1U + (orders && named))
        return fail_because(why, "'ask' takes \"view\", or \"orders\" and perhaps a 'piece'");
    if (named &&
        !value_from_json(&talk->names, &(Member){INDEX_OF(DOMAIN_PIECE)}, named, &piece, why))
        return fail_because(why, "bad 'piece': %s", why->text);
    say(talk, asked,
        orders
            ? json_pack("{so}", "orders",
                        legal_orders_json(&talk->names, person, talk->paths, true, (PieceId)piece))
            : situation_json(talk, person));
    return true;
}

static bool answer(Conversation *talk, Person *person, json_t *request, BotOrders *given, Line *why)
{
    if (json_object_get(request, "command"))
        return obey(talk, person, request, given, why);
    if (json_object_get(request, "preview"))
        return preview(talk, person, request, why);
    if (json_object_get(request, "ask"))
        return tell(talk, person, request, why);
    return fail_because(why, "a line must be an object with 'command', 'preview' or 'ask'");
}

/* A quoted scrap of a bad line may be no UTF-8, which JSON cannot hold. */
static json_t *error_json(Line *why)
{
    json_t *text = json_string(why->text);
    for (char *letter = why->text; *letter; letter++)
        if ((unsigned char)*letter < ' ' || (!text && (unsigned char)*letter > '~'))
            *letter = '?';
    json_decref(text);
    return json_pack("{ss}", "error", why->text);
}

bool conversation_hear(Conversation *talk, Person *person, const char *line, size_t length,
                       BotOrders *given, Line *why)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    size_t start = length >= mark && memcmp(line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    while (start < length && (line[start] == ' ' || line[start] == '\t' || line[start] == '\r'))
        start++;
    if (start == length)
        return true;
    json_error_t error;
    json_t *request = json_loadb(line + start, length - start, JSON_REJECT_DUPLICATES, &error);
    bool fine = request ? answer(talk, person, request, given, why)
                        : fail_because(why, "this line is not JSON: %s", error.text);
    json_decref(request);
    if (!fine)
        say(talk, "error", error_json(why));
    return fine;
}

void conversation_free(Conversation *talk)
{
    ARRAY_FREE(talk->names.numbers);
    ARRAY_FREE(talk->told.hexes);
    paths_free(talk->paths);
    text_free(&talk->out);
    *talk = (Conversation){0};
}

void bot_orders_free(BotOrders *orders)
{
    EACH (BotOrder, order, *orders)
        ARRAY_FREE(order->groups);
    ARRAY_FREE(*orders);
}
