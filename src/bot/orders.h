/* Checking, previewing, listing and giving a bot's orders. `paths` is scratch. */
#ifndef HEXREACH_BOT_ORDERS_H
#define HEXREACH_BOT_ORDERS_H

#include "bot/order_forms.h"

Refusal order_check(const BotOrder *order, const Person *person, Paths *paths);
Refusal order_give(const BotOrder *order, Person *person, Paths *paths);

/* For an order that passes the check: what would come of it. A new object. */
json_t *order_preview_json(BotNames *names, const BotOrder *order, Person *person, Paths *paths);
/* The fight if the order's piece attacked from there; or NULL, and why not. */
json_t *fight_preview_json(BotNames *names, const BotOrder *order, Hex from, Line *why);

/* A new array of orders that would be obeyed now. The last key of each is a list of its choices,
 * as {"any": [...]}; a number is one example. `piece` is the only one to list, or NONE. */
json_t *legal_orders_json(BotNames *names, const Person *person, Paths *paths, bool asked,
                          PieceId piece);

#endif
