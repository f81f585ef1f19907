#include "bot/values.h"

#include <inttypes.h>
#include <string.h>

/* What a view holds for the rules' sake, but no person is shown; or is no more than a blank. */
static const struct {
    const char *schema, *member;
    bool only_if_sparse;
} WITHHELD[] = {
    {"GameSetup", "seed"},   {"GameSetup", "peoples"},  {"GameSetup", "teams"},
    {"GameSetup", "skills"}, {"GameSetup", "warlords"}, {"World", "random"},
    {"World", "serials"},    {"World", "memories"},     {"World", "story"},
    {"World", "begun"},      {"World", "tiles"},        {"World", "plots"},
    {"World", "pieces"},     {"World", "cities"},       {"World", "civs"},
    {"World", "setup"},      {"HexState", "explored"},  {"Piece", "tag"},
    {"Civ", "strikes"},      {"Civ", "launch_routes"},  {"Civ", "rule"},
    {"City", "rule"},        {"Post", "rule"},          {"Attack", "march"},
    {"Attack", "barred"},    {"Attack", "told"},        {"Camp", "progress"},
    {"Camp", "loot"},        {"Civ", "orders", true},   {"Civ", "attacks", true},
    {"City", "focus", true}, {"Civ", "choices"},        {"Civ", "gold", true},
    {"Civ", "tally", true},  {"Civ", "cards"},
};

static bool is_withheld(const Schema *schema, const Member *member, bool sparse)
{
    for (int32_t i = 0; i < COUNT_OF(WITHHELD); i++)
        if (*WITHHELD[i].member == *member->name && strcmp(WITHHELD[i].member, member->name) == 0 &&
            strcmp(WITHHELD[i].schema, schema->name) == 0)
            return sparse || !WITHHELD[i].only_if_sparse;
    return member->type == MEMBER_CACHE;
}

int32_t bot_number(BotNames *names, int32_t serial)
{
    if (serial <= 0)
        return 0;
    if (serial >= names->numbers.count)
        ARRAY_RESIZE(names->numbers, serial + 1);
    if (names->numbers.items[serial] == 0)
        names->numbers.items[serial] = ++names->last_number;
    return names->numbers.items[serial];
}

static Line name_for_bot(BotNames *names, const Piece *piece)
{
    PieceTag tag = piece->tag;
    tag.serial = bot_number(names, tag.serial);
    return tag_line(names->world, tag);
}

json_t *index_json(BotNames *names, IndexDomain domain, int32_t index)
{
    const World *world = names->world;
    if (index == NONE)
        return json_null();
    switch (domain) {
    case DOMAIN_HEX:
        return json_pack("[ii]", hex_point(world->grid, index).x, hex_point(world->grid, index).y);
    case DOMAIN_CIV:
        return json_string(civ_of(world, index)->id);
    case DOMAIN_CITY:
        return city_of(world, index)->hex == NONE
                   ? json_null()
                   : json_string(city_id(world, city_of(world, index)));
    case DOMAIN_PIECE:
        return piece_exists(world, index)
                   ? json_string(name_for_bot(names, piece_of(world, index)).text)
                   : json_null();
    default:
        if (domain < DOMAIN_RULES)
            return json_integer(index);
        return json_string(rules_id(world->rules, (KindId)(domain - DOMAIN_RULES), index));
    }
}

static json_t *civs_json(BotNames *names, CivSet civs)
{
    json_t *ids = json_array();
    for (CivId civ = 0; civ < names->world->civs.count; civ++)
        if (civs & civ_bit(civ))
            json_array_append_new(ids, index_json(names, DOMAIN_CIV, civ));
    return ids;
}

json_t *value_json(BotNames *names, const Member *member, int64_t value)
{
    if (member->type == MEMBER_BOOL)
        return json_boolean(value);
    if (member->domain)
        return index_json(names, (IndexDomain)member->domain, (int32_t)value);
    if (value == NONE && member->low == NONE)
        return json_null();
    if (member->names)
        return json_string(member->names[value]);
    if (member->high == EVERYONE)
        return civs_json(names, (CivSet)value);
    return json_integer(member->serial ? bot_number(names, (int32_t)value) : value);
}

static bool is_blank(const json_t *json)
{
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return json_object_size(json) == 0;
    case JSON_ARRAY:
        return json_array_size(json) == 0;
    case JSON_STRING:
        return strcmp(json_string_value(json), "none") == 0;
    case JSON_INTEGER:
        return json_integer_value(json) == 0;
    default:
        return !json_is_true(json);
    }
}

static void add_member(json_t *object, const char *key, json_t *value, bool sparse)
{
    if (sparse && is_blank(value))
        json_decref(value);
    else
        json_object_set_new_nocheck(object, key, value);
}

static json_t *item_json(BotNames *names, const Member *member, const char *item, bool sparse)
{
    return member->type == MEMBER_STRUCT ? struct_json(names, member->schema, item, sparse)
           : member->type == MEMBER_TEXT ? json_string(item)
                                         : value_json(names, member, member_read(member, item));
}

/* A fixed array with room for every civilization or group type is by their ids. */
static const char *key_of_item(const World *world, const Member *member, int32_t index)
{
    if (member->keys)
        return member->keys[index];
    if (!member->key_domain)
        return NULL;
    if (member->key_domain == DOMAIN_CIV)
        return index < world->civs.count ? civ_of(world, index)->id : NULL;
    KindId kind = (KindId)(member->key_domain - DOMAIN_RULES);
    return index < rules_count(world->rules, kind) ? rules_id(world->rules, kind, index) : NULL;
}

json_t *member_json(BotNames *names, const Member *member, const void *owner, bool sparse)
{
    int32_t count;
    const char *items = member_items(member, owner, &count);
    if (member->shape == SHAPE_SINGLE)
        return item_json(names, member, items, sparse);
    bool keyed = member->keys || member->key_domain;
    json_t *json = keyed ? json_object() : json_array();
    for (int32_t i = 0; i < count; i++) {
        const char *item = items + (size_t)i * member->item_size;
        const char *key = key_of_item(names->world, member, i);
        bool omits = sparse || member->key_domain == DOMAIN_CIV;
        if (key)
            add_member(json, key, item_json(names, member, item, omits), omits);
        else if (!keyed)
            json_array_append_new(json, item_json(names, member, item, sparse));
    }
    return json;
}

json_t *struct_json(BotNames *names, const Schema *schema, const void *value, bool sparse)
{
    json_t *json = json_object();
    EACH_MEMBER (member, schema)
        if (!is_withheld(schema, member, sparse))
            add_member(json, member->name, member_json(names, member, value, sparse), sparse);
    return json;
}

static bool hex_from_json(const World *world, const json_t *json, int64_t *value, Line *why)
{
    const json_t *x = json_array_get(json, 0), *y = json_array_get(json, 1);
    if (json_array_size(json) != 2 || !json_is_integer(x) || !json_is_integer(y))
        return fail_because(why, "it must be a hex, as [x,y]");
    *value = hex_at(world->grid,
                    (Point){saturate(json_integer_value(x)), saturate(json_integer_value(y))});
    return *value != NONE || fail_because(why, "it is off the map, which ends at [%d,%d]",
                                          world->grid->width - 1, world->grid->height - 1);
}

static bool index_from_id(BotNames *names, IndexDomain domain, const char *id, int64_t *value,
                          Line *why)
{
    const World *world = names->world;
    const Civ *own = civ_of(world, names->civ);
    if (domain >= DOMAIN_RULES) {
        KindId kind = (KindId)(domain - DOMAIN_RULES);
        *value = rules_find(world->rules, kind, id);
        return *value != NONE ||
               fail_because(why, "%s", rules_unknown_id_line(world->rules, kind, id).text);
    }
    const IdList *owned = domain == DOMAIN_PIECE ? &own->facts.pieces : &own->facts.cities;
    for (int32_t i = 0; i < (domain == DOMAIN_CIV ? world->civs.count : owned->count); i++) {
        *value = domain == DOMAIN_CIV ? i : owned->items[i];
        json_t *name = index_json(names, domain, (int32_t)*value);
        bool found = strcmp(json_string_value(name), id) == 0;
        json_decref(name);
        if (found)
            return true;
    }
    return fail_because(why, "%s '%s'",
                        domain == DOMAIN_CIV    ? "there is no civilization"
                        : domain == DOMAIN_CITY ? "you have no city"
                                                : "you have no piece",
                        excerpt(id).text);
}

static bool choice_from_name(const char *const *choices, const char *name, int64_t *value,
                             Line *why)
{
    if ((*value = names_find(choices, name)) != NONE)
        return true;
    *why = line_of("it must be one of %s", *choices);
    while (*++choices)
        fail_because(why, "%s, %s", why->text, *choices);
    return false;
}

static bool serial_from_number(const BotNames *names, int64_t *value, Line *why)
{
    *value = *value > 0 ? id_list_find(&names->numbers, saturate(*value)) : NONE;
    return *value != NONE || fail_because(why, "you have been told of no such number");
}

bool value_from_json(BotNames *names, const Member *member, const json_t *json, int64_t *value,
                     Line *why)
{
    const char *word = json_string_value(json);
    if (json_is_null(json) && member->low == NONE) {
        *value = NONE;
        return true;
    }
    if (member->domain == DOMAIN_HEX)
        return hex_from_json(names->world, json, value, why);
    if (member->names)
        return choice_from_name(member->names, word ? word : "", value, why);
    if (member->domain)
        return word ? index_from_id(names, (IndexDomain)member->domain, word, value, why)
                    : fail_because(why, "it must be an id, in quotes");
    *value = json_integer_value(json);
    if (member->serial)
        return serial_from_number(names, value, why);
    return (json_is_integer(json) && *value >= member->low && *value <= member->high) ||
           fail_because(why, "it must be a whole number from %" PRId64 " to %" PRId64, member->low,
                        member->high);
}
