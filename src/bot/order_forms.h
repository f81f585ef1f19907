/* The orders that a bot may give, which are those of a person. One table drives reading them,
 * listing the legal ones, and the forms that a bot is sent. */
#ifndef HEXREACH_BOT_ORDER_FORMS_H
#define HEXREACH_BOT_ORDER_FORMS_H

#include "bot/values.h"
#include "match/person.h"

typedef struct OrderForm OrderForm;

/* It holds no name of the bot's, so it can be given again in any copy of the game. */
typedef struct {
    const OrderForm *form;
    Command command;
    EquipOrders equip;
    Post post;
    Wave wave;
    IdList groups;
} BotOrder;

typedef struct {
    Member member; /* of a BotOrder; its name is the key */
    bool optional;
} OrderArgument;

enum { MAX_ORDER_ARGUMENTS = 7 };

/* When an order is among the legal ones that a bot is sent. */
typedef enum {
    LISTED,
    LISTED_IF_ASKED, /* it has so many hexes that they would be most of a turn's message */
    UNLISTED         /* it is nearly always open, to any hex or number */
} OrderListing;

/* The `subject` of an order that is several commands. */
enum { ORDER_MARCH, ORDER_BATTLE_PLAN, ORDER_STANDING_ORDERS, ORDER_UNDO };

struct OrderForm {
    const char *name;
    Command preset; /* COMMAND_COUNT for an order that is several commands */
    OrderArgument arguments[MAX_ORDER_ARGUMENTS + 1];
    OrderListing listing;
};

extern const OrderForm ORDER_FORMS[];
extern const int32_t ORDER_FORM_COUNT;

#define EACH_ARGUMENT(argument, form)                                                              \
    for (const OrderArgument *argument = (form)->arguments; argument->member.name; argument++)

/* With every argument at its default. */
BotOrder order_new(const OrderForm *form, const World *world, CivId civ);
/* Reads the order that `request` names under the key `verb`. Free its `groups` either way. */
bool order_from_json(BotNames *names, json_t *request, const char *verb, BotOrder *order,
                     Line *why);
/* Each form's name, with the keys that it needs and those that it may have. A new reference. */
json_t *order_forms_json(void);

#endif
