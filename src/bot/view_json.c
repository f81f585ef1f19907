#include "bot/view_json.h"

#include "rules/value_types.h"
#include "text/card_text.h"
#include "text/event_json.h"
#include "text/event_text.h"
#include "text/goal_text.h"
#include "text/trigger_text.h"

#include <string.h>

static json_t *ids_json(const Rules *rules, KindId kind, const IdList *ids)
{
    json_t *json = json_array();
    EACH_ID (id, *ids)
        json_array_append_new(json, json_string(rules_id(rules, kind, id)));
    return json;
}

/* A number, a flag or a list of ids as such; anything else as an INI file would spell it. */
static json_t *field_json(const Rules *rules, const RuleHeader *rule, const Field *field,
                          Text *text)
{
    const void *value = (const char *)rule + field->offset;
    const ValueType *type = field->type;
    if (type == &FLAG_VALUE)
        return json_boolean(*(const bool *)value);
    if (type == &IDS_VALUE || type == &ID_SERIES_VALUE)
        return ids_json(rules, field->refers_to, value);
    text_clear(text);
    type->write(rules, field, value, text);
    if (text->length == 0)
        return json_null();
    if (type == &CENTI_VALUE)
        return json_real(*(const Centi *)value / 100.0);
    bool whole = type == &NUMBER_VALUE || type == &PERCENT_VALUE || type == &TURNS_VALUE ||
                 type == &DURATION_VALUE || type == &RATE_VALUE;
    return whole ? json_integer(*(const int32_t *)value) : json_string(text->bytes);
}

static json_t *rule_json(const Rules *rules, KindId kind, int32_t id)
{
    json_t *json = json_object();
    Text text = {0};
    for (const Field *field = KINDS[kind]->fields;
         field < KINDS[kind]->fields + KINDS[kind]->field_count; field++)
        json_object_set_new(json, field->key,
                            field_json(rules, rules_header(rules, kind, id), field, &text));
    text_free(&text);
    return json;
}

json_t *rules_json(const Rules *rules)
{
    json_t *json = json_object();
    for (KindId kind = 0; kind < KIND_SCENARIO; kind++) {
        json_t *sections = KINDS[kind]->limit ? json_object() : rule_json(rules, kind, 0);
        for (int32_t id = 0; KINDS[kind]->limit && id < rules_count(rules, kind); id++)
            json_object_set_new(sections, rules_id(rules, kind, id), rule_json(rules, kind, id));
        json_object_set_new(json, KINDS[kind]->name, sections);
    }
    return json;
}

static json_t *hex_json(BotNames *names, Hex hex, const ToldHex *now)
{
    json_t *json =
        json_pack("{sosb}", "hex", index_json(names, DOMAIN_HEX, hex), "seen", now->seen);
    json_object_update_new(json, struct_json(names, &TILE_SCHEMA, &now->tile, true));
    json_object_update_new(json, struct_json(names, &HEX_STATE_SCHEMA, &now->plot, true));
    return json;
}

static json_t *changed_hexes_json(BotNames *names, Told *told)
{
    const World *world = names->world;
    json_t *json = json_array();
    ARRAY_RESIZE(told->hexes, world->tiles.count);
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        if (!civ_explored(world, names->civ, hex))
            continue;
        ToldHex now = {*tile_at(world, hex), world->plots.items[hex],
                       civ_sees(world, names->civ, hex)};
        ToldHex *before = &told->hexes.items[hex];
        if (now.seen != before->seen || memcmp(&now.tile, &before->tile, sizeof now.tile) != 0 ||
            memcmp(&now.plot, &before->plot, sizeof now.plot) != 0)
            json_array_append_new(json, hex_json(names, hex, &now));
        *before = now;
    }
    return json;
}

static json_t *piece_json(BotNames *names, const Piece *piece)
{
    json_t *json =
        json_pack("{so}", "id", index_json(names, DOMAIN_PIECE, id_of_piece(names->world, piece)));
    json_object_set_new(json, "number", json_integer(bot_number(names, piece->tag.serial)));
    json_object_update_new(json, struct_json(names, &PIECE_SCHEMA, piece, true));
    return json;
}

static json_t *city_json(BotNames *names, const City *city)
{
    bool own = are_allies(names->world, names->civ, city->civ);
    json_t *json = json_pack("{ss}", "id", city_id(names->world, city));
    json_object_update_new(json, struct_json(names, &CITY_SCHEMA, city, !own));
    json_t *yields = own ? json_object() : NULL;
    for (Yield yield = 0; own && yield < YIELD_COUNT; yield++)
        json_object_set_new(yields, YIELD_NAMES[yield], json_integer(city->facts.yields.of[yield]));
    if (own)
        json_object_set_new(json, "yields", yields);
    return json;
}

/* In order of hex, since their places in the world's lists depend on what is hidden. */
static void add_pieces_and_cities(json_t *view, BotNames *names)
{
    const World *world = names->world;
    Ranking pieces = {0}, cities = {0};
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial)
            ARRAY_PUSH(pieces, (Ranked){id_of_piece(world, piece),
                                        piece->hex * 2 + !piece_is_group(piece)});
    EACH_CITY (city, world)
        ARRAY_PUSH(cities, (Ranked){id_of_city(world, city), city->hex});
    ranking_sort(&pieces);
    ranking_sort(&cities);
    json_t *list = json_array();
    EACH (const Ranked, piece, pieces)
        json_array_append_new(list, piece_json(names, piece_of(world, piece->id)));
    json_object_set_new(view, "pieces", list);
    list = json_array();
    EACH (const Ranked, city, cities)
        json_array_append_new(list, city_json(names, city_of(world, city->id)));
    json_object_set_new(view, "cities", list);
    ARRAY_FREE(pieces);
    ARRAY_FREE(cities);
}

static json_t *victories_json(const Knowledge *known, CivId id)
{
    const Rules *rules = known->world.rules;
    json_t *json = json_object();
    for (VictoryId victory = 0; victory < rules->victories.count; victory++)
        if (victories_apply(&known->world) && victory_is_open(&known->world, victory, id))
            json_object_set_new(
                json, rules_id(rules, KIND_VICTORY, victory),
                json_integer(progress_percent(
                    &known->victories.items[id * rules->victories.count + victory])));
    return json;
}

static json_t *civ_json(BotNames *names, const Knowledge *known, CivId id)
{
    const World *world = names->world;
    bool own = are_allies(world, names->civ, id);
    json_t *json = struct_json(names, &CIV_SCHEMA, civ_of(world, id), !own);
    int32_t turn = history_turns(&known->history, world);
    if (id != barbarians_of(world) && turn > 0)
        json_object_set_new(
            json, "score",
            json_integer(history_standing(&known->history, world, turn, id, MEASURE_SCORE)));
    if (id != barbarians_of(world))
        json_object_set_new(json, "victories", victories_json(known, id));
    if (own)
        json_object_set_new(json, "profit", json_integer(civ_profit(world, civ_of(world, id))));
    return json;
}

static json_t *goals_json(const BotNames *names, const Knowledge *known)
{
    const World *world = names->world;
    json_t *json = json_array();
    for (int32_t goal = 0; goal < known->goals.count; goal++)
        if (objective_is_shown(world, goal, names->civ))
            json_array_append_new(
                json,
                json_pack("{ssssss}", "id", rules_id(world->rules, KIND_GOAL, goal), "text",
                          objective_line(world, goal).text, "progress",
                          objective_progress_line(world, goal, names->civ, known->goals.items[goal])
                              .text));
    return json;
}

/* The first that waits for an answer, in words, since the rules that a bot is sent lack triggers.
 */
static json_t *choice_json(const World *world, const Civ *civ)
{
    if (civ->choices.count == 0)
        return json_null();
    const Rules *rules = world->rules;
    json_t *options = json_object();
    EACH_ID (id, civ->choices.items->options) {
        const TriggerRule *option = &rules->triggers.items[id];
        json_object_set_new(options, option->about.id,
                            json_pack("{ssss}", "title", trigger_name(option), "text",
                                      trigger_outcomes_line(rules, option, NONE).text));
    }
    return json_pack("{ssso}", "title", choice_title(rules, civ->choices.items), "options",
                     options);
}

static json_t *ambition_json(const World *world, const Ambition *ambition)
{
    if (!ambition)
        return json_null();
    const AmbitionRule *rule = &world->rules->ambitions.items[ambition->rule];
    Point at =
        ambition->mark == NONE ? (Point){NONE, NONE} : hex_point(world->grid, ambition->mark);
    return json_pack("{sssssosissss}", "id", rule->about.id, "text",
                     ambition_line(world, ambition).text, "at",
                     at.x == NONE ? json_null() : json_pack("[ii]", at.x, at.y), "until",
                     ambition->deadline, "progress", ambition_progress_line(world, ambition).text,
                     "prize", ambition_prize_line(world->rules, rule).text);
}

static void add_ambitions(json_t *view, const World *world, const Cards *cards)
{
    json_t *offer = json_array();
    EACH (const Ambition, ambition, cards->offer)
        json_array_append_new(offer, ambition_json(world, ambition));
    json_object_set_new(view, "ambition_offer", offer);
    json_object_set_new(view, "ambition", ambition_json(world, open_ambition(cards)));
}

json_t *view_json(BotNames *names, const Knowledge *known, Told *told)
{
    json_t *view = struct_json(names, &WORLD_SCHEMA, names->world, false), *civs = json_array();
    add_pieces_and_cities(view, names);
    for (CivId civ = 0; civ < names->world->civs.count; civ++)
        json_array_append_new(civs, civ_json(names, known, civ));
    json_object_set_new(view, "civs", civs);
    json_object_set_new(view, "goals", goals_json(names, known));
    json_object_set_new(view, "choice",
                        choice_json(names->world, civ_of(names->world, names->civ)));
    add_ambitions(view, names->world, &civ_of(names->world, names->civ)->cards);
    json_object_set_new(view, "hexes", changed_hexes_json(names, told));
    return view;
}

static json_t *told_event_json(BotNames *names, Event event)
{
    Line text = event_line(names->world, &event, names->civ);
    event.actor.tag.serial = bot_number(names, event.actor.tag.serial);
    event.target.tag.serial = bot_number(names, event.target.tag.serial);
    event.wave = bot_number(names, event.wave);
    event.chosen = &(IdList){0};
    json_t *json = event_json(names->world, &event);
    json_object_del(json, "groups");
    json_object_set_new(json, "text", json_string(text.text));
    return json;
}

json_t *news_json(BotNames *names, const Knowledge *known, Told *told)
{
    json_t *json = json_array();
    int32_t turn = 0, count = 0;
    EACH (const Event, event, known->history.news) {
        count = event->turn == turn ? count + 1 : 1;
        turn = event->turn;
        if ((turn > told->news_turn || (turn == told->news_turn && count > told->news_count)) &&
            event_importance(names->world, event, names->civ) != NEWS_NONE)
            json_array_append_new(json, told_event_json(names, *event));
    }
    told->news_turn = turn;
    told->news_count = count;
    return json;
}
