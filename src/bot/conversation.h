/* The protocol, as lines in and lines out, with no process or clock. It holds only a Person, so it
 * can tell a bot nothing that a person in its seat would not know. */
#ifndef HEXREACH_BOT_CONVERSATION_H
#define HEXREACH_BOT_CONVERSATION_H

#include "bot/orders.h"
#include "bot/view_json.h"

typedef ARRAY(BotOrder) BotOrders;

/* With one bot, for one game. May start zeroed. */
typedef struct {
    BotNames names;
    Told told;
    Paths *paths;
    Text out; /* lines for the bot, which the caller sends and clears */
} Conversation;

/* Tells of a turn that has begun, or of the game's end; the first time, of the rules too. */
void conversation_open(Conversation *conversation, Person *person);
/* Answers one line, which may be any bytes. An order that is obeyed is added to `given`. False,
 * and the cause that the bot is told, if the line is bad or its order is refused. */
bool conversation_hear(Conversation *conversation, Person *person, const char *line, size_t length,
                       BotOrders *given, Line *why);
void conversation_free(Conversation *conversation);
void bot_orders_free(BotOrders *orders);

#endif
