#include "bot/conversation.h"

#include "rules/ini/reader.h"

#include <string.h>

enum { PROTOCOL = 1 };

/* Takes over `body`. */
static void say(Conversation *conversation, const char *kind, json_t *body)
{
    json_t *message = json_pack("{ss}", "message", kind);
    json_object_update_new(message, body);
    char *line = json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(12));
    text_add_bytes(&conversation->out, line, strlen(line));
    text_add_bytes(&conversation->out, "\n", 1);
    free(line);
    json_decref(message);
}

static void say_start(Conversation *conversation)
{
    BotNames *names = &conversation->names;
    say(conversation, "start",
        json_pack("{sisosisososo}", "protocol", PROTOCOL, "you",
                  index_json(names, DOMAIN_CIV, names->civ), "seat", names->civ + 1, "setup",
                  struct_json(names, &SETUP_SCHEMA, &names->world->setup, false), "commands",
                  order_forms_json(), "rules", rules_json(names->world->rules)));
}

/* One part after another, since the order of telling decides the numbers of pieces. */
static json_t *situation_json(Conversation *conversation, const Person *person)
{
    const Knowledge *known = person_knowledge(person);
    json_t *json = json_pack("{si}", "turn", known->world.turn);
    json_object_set_new(json, "view", view_json(&conversation->names, known, &conversation->told));
    json_object_set_new(json, "events",
                        news_json(&conversation->names, known, &conversation->told));
    if (person_has_turn(person))
        json_object_set_new(
            json, "orders",
            legal_orders_json(&conversation->names, person, conversation->paths, false, NONE));
    return json;
}

void conversation_open(Conversation *conversation, Person *person)
{
    const World *world = conversation->names.world = &person_knowledge(person)->world;
    conversation->names.civ = person_civ(person);
    if (!conversation->paths) {
        conversation->paths = paths_new(world->tiles.count);
        say_start(conversation);
    }
    json_t *json = situation_json(conversation, person);
    if (world->outcome.over)
        json_object_set_new(json, "won", json_boolean(civ_has_won(world, conversation->names.civ)));
    say(conversation, world->outcome.over ? "end" : "turn", json);
}

static bool obey(Conversation *conversation, Person *person, json_t *request, BotOrders *given,
                 Line *why)
{
    BotOrder order;
    bool read = order_from_json(&conversation->names, request, "command", &order, why);
    Refusal refusal = read ? order_give(&order, person, conversation->paths) : NULL;
    if (!read || refusal) {
        ARRAY_FREE(order.groups);
        return read && fail_because(why, "%s", refusal);
    }
    ARRAY_PUSH(*given, order);
    if (person_has_turn(person))
        say(conversation, "done",
            json_pack(
                "{so}", "events",
                news_json(&conversation->names, person_knowledge(person), &conversation->told)));
    return true;
}

/* An attack can be previewed `from` a hex that the piece is not on, as a person's can. */
static json_t *preview_json(Conversation *conversation, Person *person, const BotOrder *order,
                            const json_t *from, Line *why)
{
    BotNames *names = &conversation->names;
    if (order->command.kind == COMMAND_ATTACK) {
        int64_t hex = piece_of(names->world, order->command.piece)->hex;
        if (!from || value_from_json(names, &(Member){INDEX_OF(DOMAIN_HEX)}, from, &hex, why))
            return fight_preview_json(names, order, (Hex)hex, why);
        fail_because(why, "bad 'from': %s", why->text);
        return NULL;
    }
    Refusal refusal =
        from ? "only an attack takes 'from'" : order_check(order, person, conversation->paths);
    if (!refusal)
        return order_preview_json(names, order, person, conversation->paths);
    fail_because(why, "%s", refusal);
    return NULL;
}

static bool preview(Conversation *conversation, Person *person, json_t *request, Line *why)
{
    BotOrder order;
    json_t *from = json_incref(json_object_get(request, "from"));
    json_object_del(request, "from");
    json_t *json = order_from_json(&conversation->names, request, "preview", &order, why)
                       ? preview_json(conversation, person, &order, from, why)
                       : NULL;
    if (json)
        say(conversation, "preview", json);
    json_decref(from);
    ARRAY_FREE(order.groups);
    return json != NULL;
}

static bool tell(Conversation *conversation, const Person *person, const json_t *request, Line *why)
{
    const json_t *named = json_object_get(request, "piece");
    const char *asked = json_string_value(json_object_get(request, "ask"));
    bool orders = asked && strcmp(asked, "orders") == 0;
    int64_t piece = NONE;
    if ((!orders && (!asked || strcmp(asked, "view") != 0)) ||
        json_object_size(request) != 1U + (orders && named))
        return fail_because(why, "'ask' takes \"view\", or \"orders\" and perhaps a 'piece'");
    if (named && !value_from_json(&conversation->names, &(Member){INDEX_OF(DOMAIN_PIECE)}, named,
                                  &piece, why))
        return fail_because(why, "bad 'piece': %s", why->text);
    say(conversation, asked,
        orders ? json_pack("{so}", "orders",
                           legal_orders_json(&conversation->names, person, conversation->paths,
                                             true, (PieceId)piece))
               : situation_json(conversation, person));
    return true;
}

static bool answer(Conversation *conversation, Person *person, json_t *request, BotOrders *given,
                   Line *why)
{
    if (json_object_get(request, "command"))
        return obey(conversation, person, request, given, why);
    if (json_object_get(request, "preview"))
        return preview(conversation, person, request, why);
    if (json_object_get(request, "ask"))
        return tell(conversation, person, request, why);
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

bool conversation_hear(Conversation *conversation, Person *person, const char *line, size_t length,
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
    bool fine = request ? answer(conversation, person, request, given, why)
                        : fail_because(why, "this line is not JSON: %s", error.text);
    json_decref(request);
    if (!fine)
        say(conversation, "error", error_json(why));
    return fine;
}

void conversation_free(Conversation *conversation)
{
    ARRAY_FREE(conversation->names.numbers);
    ARRAY_FREE(conversation->told.hexes);
    paths_free(conversation->paths);
    text_free(&conversation->out);
    *conversation = (Conversation){0};
}

void bot_orders_free(BotOrders *orders)
{
    EACH (BotOrder, order, *orders)
        ARRAY_FREE(order->groups);
    ARRAY_FREE(*orders);
}
