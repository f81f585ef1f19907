/* Tries every choice of each argument of each order, and lists those that pass its check. */
#include "bot/orders.h"

typedef struct {
    BotNames *names;
    const Person *person;
    Paths *paths;
    BotOrder order;
    json_t *listed;
    const IdList *pieces; /* those to list orders for */
} OrderSearch;

static void add_hexes(IdList *choices, const OrderSearch *search)
{
    const World *world = search->names->world;
    const Command *command = &search->order.command;
    if (command->piece == NONE && command->city == NONE) {
        EACH (const Camp, camp, world->wilds.camps)
            ARRAY_PUSH(*choices, camp->hex);
    } else if (command->piece == NONE) {
        *choices = id_list_copy(&city_of(world, command->city)->facts.territory);
    } else if (command->kind != COMMAND_MOVE) {
        const Piece *piece = piece_of(world, command->piece);
        EACH_WITHIN (hex, world->grid, piece->hex, strike_range(world, piece))
            ARRAY_PUSH(*choices, hex);
    } else if (piece_of(world, command->piece)->moves > 0) {
        Mover mover = mover_of(world, piece_of(world, command->piece));
        EACH_ID (hex, *paths_reach(search->paths, world, &mover, 1))
            if (hex != mover.from && can_stop(world, &mover, hex))
                ARRAY_PUSH(*choices, hex);
        id_list_sort(choices);
    }
}

/* The caller frees them. */
static IdList choices_of(const OrderSearch *search, const Member *member)
{
    const World *world = search->names->world;
    const Civ *own = civ_of(world, search->names->civ);
    IdList choices = {0};
    int32_t count = 0;
    if (member->domain == DOMAIN_PIECE || member->domain == DOMAIN_CITY)
        return id_list_copy(member->domain == DOMAIN_CITY ? &own->facts.cities : search->pieces);
    if (member->domain == DOMAIN_HEX)
        add_hexes(&choices, search);
    else if (member->domain == DOMAIN_CIV)
        count = world->civs.count;
    else if (member->domain)
        count = rules_count(world->rules, (KindId)(member->domain - DOMAIN_RULES));
    else if (member->names)
        count = names_count(member->names);
    else if (!member->serial)
        ARRAY_PUSH(choices, most(0, (int32_t)member->low));
    for (int32_t i = 0; i < count; i++)
        ARRAY_PUSH(choices, i);
    for (int32_t i = 0; member->serial && i < own->waves.count; i++)
        ARRAY_PUSH(choices, own->waves.items[i].serial);
    for (int32_t i = 0; member->serial && i < own->ransoms.count; i++)
        ARRAY_PUSH(choices, own->ransoms.items[i].serial);
    return choices;
}

static bool is_needed(const OrderArgument *argument)
{
    return argument->member.name && !argument->optional;
}

/* Every hex in reach can be moved to, and checking would search again for each. */
static bool is_legal(const OrderSearch *search)
{
    return search->order.command.kind == COMMAND_MOVE ||
           !order_check(&search->order, search->person, search->paths);
}

/* With the arguments before `last` as they now are. */
static json_t *list_order(OrderSearch *search, const OrderArgument *last)
{
    const OrderForm *form = search->order.form;
    json_t *json = json_pack("{ss}", "command", form->name);
    for (const OrderArgument *argument = form->arguments; argument < last; argument++)
        json_object_set_new(json, argument->member.name,
                            member_json(search->names, &argument->member, &search->order, false));
    json_array_append_new(search->listed, json);
    return json;
}

static void try_choices(OrderSearch *search, const OrderArgument *argument)
{
    const Member *member = &argument->member;
    IdList choices = choices_of(search, member);
    json_t *legal = json_array();
    EACH_ID (choice, choices) {
        member_write(member, (char *)&search->order + member->offset, choice);
        if (is_needed(argument + 1))
            try_choices(search, argument + 1);
        else if (is_legal(search))
            json_array_append_new(legal, value_json(search->names, member, choice));
    }
    if (json_array_size(legal) > 0)
        json_object_set_new(list_order(search, argument), member->name,
                            json_pack("{sO}", "any", legal));
    json_decref(legal);
    ARRAY_FREE(choices);
}

json_t *legal_orders_json(BotNames *names, const Person *person, Paths *paths, bool asked,
                          PieceId piece)
{
    const IdList *pieces =
        piece == NONE ? &civ_of(names->world, names->civ)->facts.pieces : &(IdList){&piece, 1, 1};
    OrderSearch search = {names, person, paths, .listed = json_array(), .pieces = pieces};
    for (const OrderForm *form = ORDER_FORMS; form < ORDER_FORMS + ORDER_FORM_COUNT; form++) {
        if (form->listing > (asked ? LISTED_IF_ASKED : LISTED) ||
            (piece != NONE && form->arguments->member.domain != DOMAIN_PIECE))
            continue;
        search.order = order_new(form, names->world, names->civ);
        if (is_needed(form->arguments))
            try_choices(&search, form->arguments);
        else if (is_legal(&search))
            list_order(&search, form->arguments);
    }
    return search.listed;
}
