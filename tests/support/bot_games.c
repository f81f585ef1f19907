#include "support/bot_games.h"

#include <string.h>

Match *bot_game_start(int32_t which)
{
    static const Rules *rules;
    rules = rules ? rules : rules_with("[start]\ngold = 400\n");
    GameSetup setup = setup_default(rules, (uint64_t)which + 1);
    setup_choose_extent(&setup, rules, 24, 16);
    setup.civs = 3;
    setup.endless = true;
    Match *match = match_of(rules, &setup);
    match_play_until(match, which * 7);
    match_set_controller(match, 0, CONTROLLER_PERSON);
    match_step(match);
    return match;
}

json_t *bot_says(Conversation *talk, Person *person, const char *line)
{
    BotOrders given = {0};
    text_clear(&talk->out);
    conversation_hear(talk, person, line, strlen(line), &given, &(Line){""});
    bot_orders_free(&given);
    json_t *answer = json_loads(text_string(&talk->out), 0, NULL);
    if (talk->out.length > 0 && !answer)
        fail_now("the answer to %s is not one line of JSON", line);
    return answer;
}

static json_t *any_of(const json_t *list, Random *random)
{
    size_t count = json_array_size(list);
    return count ? json_array_get(list, (size_t)random_below(random, (int32_t)count)) : json_null();
}

/* NULL if there is no legal order of that name. */
static json_t *listed_order(Conversation *talk, Person *person, const char *name, Random *random)
{
    json_t *answer = bot_says(talk, person, "{\"ask\":\"orders\"}"), *named = json_array(), *order;
    size_t index;
    json_array_foreach(json_object_get(answer, "orders"), index, order)
    {
        if (strcmp(json_string_value(json_object_get(order, "command")), name) == 0)
            json_array_append(named, order);
    }
    order = json_array_size(named) ? json_deep_copy(any_of(named, random)) : NULL;
    const char *key;
    json_t *value;
    json_object_foreach(order, key, value)
    {
        if (json_is_object(value))
            json_object_set(order, key, any_of(json_object_get(value, "any"), random));
    }
    json_decref(named);
    json_decref(answer);
    return order;
}

static json_t *random_value(BotNames *names, const Member *member, Random *random)
{
    const World *world = names->world;
    const Civ *own = civ_of(world, names->civ);
    const IdList *owned = member->domain == DOMAIN_PIECE  ? &own->facts.pieces
                          : member->domain == DOMAIN_CITY ? &own->facts.cities
                                                          : NULL;
    int32_t domains[DOMAIN_COUNT];
    world_domains(world, world->rules, domains);
    int32_t count = owned            ? owned->count
                    : member->domain ? domains[member->domain]
                    : member->names  ? names_count(member->names)
                                     : 9;
    if (count == 0 || member->serial)
        return json_integer(1);
    int32_t choice = random_below(random, count);
    json_t *value = value_json(names, member, owned ? owned->items[choice] : choice);
    return member->shape == SHAPE_GROWABLE ? json_pack("[o]", value)
           : member->shape == SHAPE_FIXED  ? json_pack("{so}", "melee", value)
                                           : value;
}

static json_t *guessed_order(BotNames *names, const OrderForm *form, Random *random)
{
    json_t *order = json_pack("{ss}", random_below(random, 4) ? "command" : "preview", form->name);
    EACH_ARGUMENT(argument, form)
    if (!argument->optional || random_below(random, 3) == 0)
        json_object_set_new(order, argument->member.name,
                            random_value(names, &argument->member, random));
    return order;
}

static void send_at_random(Conversation *talk, Person *person, Random *random, Text *lines,
                           json_t *obeyed)
{
    const OrderForm *form = &ORDER_FORMS[random_below(random, ORDER_FORM_COUNT)];
    if (form->preset.kind == COMMAND_RESIGN)
        return;
    json_t *listed = listed_order(talk, person, form->name, random);
    json_t *order = listed ? listed : guessed_order(&talk->names, form, random);
    char *line = json_dumps(order, JSON_COMPACT);
    text_add(lines, "%s\n", line);
    json_t *answer = bot_says(talk, person, line);
    const char *error = json_string_value(json_object_get(answer, "error"));
    if (listed && error)
        fail_now("%s was listed, and then refused: %s", line, error);
    if (!error && json_object_get(order, "command"))
        json_object_set_new(obeyed, form->name, json_true());
    json_decref(answer);
    json_decref(order);
    free(line);
}

void play_at_random(Match *match, Random *random, int32_t count, Text *lines, json_t *obeyed)
{
    Conversation talk = {0};
    Person *person = match_person(match, 0);
    conversation_open(&talk, person);
    for (int32_t i = 0; i < count && civ_of(match_world(match), 0)->alive; i++) {
        if (match_play_until(match, match_world(match)->turn + 1) == MATCH_WAITING)
            send_at_random(&talk, person, random, lines, obeyed);
    }
    conversation_free(&talk);
}
