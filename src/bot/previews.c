/* What would come of an order: the figures that a person sees before giving it. */
#include "bot/orders.h"
#include "game/combat/fight.h"

static json_t *side_json(const FightSide *side)
{
    json_t *modifiers = json_object();
    for (int32_t i = 0; i < side->modifier_count; i++)
        json_object_set_new(modifiers, side->modifiers[i].label,
                            json_integer(side->modifiers[i].percent));
    return json_pack("{sfsisisisiso}", "strength", side->strength / 100.0, "soldiers",
                     side->soldiers, "health", side->health, "soldiers_after", side->soldiers_after,
                     "health_after", side->health_after, "modifiers", modifiers);
}

json_t *fight_preview_json(BotNames *names, const BotOrder *order, Hex from, Line *why)
{
    const Piece *piece = piece_of(names->world, order->command.piece);
    Refusal refusal = piece_is_group(piece)
                          ? check_attack_from(names->world, piece, from, order->command.hex)
                          : "Only soldiers can do that.";
    if (refusal) {
        fail_because(why, "%s", refusal);
        return NULL;
    }
    Fight fight;
    fight_preview(names->world, piece, from, order->command.hex, &fight);
    return json_pack("{sosososisisbsb}", "from", index_json(names, DOMAIN_HEX, from), "attacker",
                     side_json(&fight.attacker), "defender", side_json(&fight.defender), "dealt",
                     fight.dealt, "taken", fight.taken, "ranged", fight.ranged, "city_falls",
                     fight.city_falls);
}

static json_t *journey_json(BotNames *names, const Command *command, Paths *paths)
{
    const Piece *piece = piece_of(names->world, command->piece);
    Mover mover = (command->kind == COMMAND_MOVE ? mover_of : traveller_of)(names->world, piece);
    if (command->kind == COMMAND_MOVE)
        paths_reach(paths, names->world, &mover, 1);
    else if (paths_find(paths, names->world, &mover, command->hex, 0, NONE) == NONE)
        return json_pack("{snsn}", "path", "turns");
    json_t *path = json_array();
    EACH_ID (hex, *paths_trace(paths, command->hex))
        json_array_append_new(path, index_json(names, DOMAIN_HEX, hex));
    return json_pack("{sosisi}", "path", path, "turns", paths_turns(paths, command->hex), "moves",
                     paths_moves_left(paths, command->hex));
}

static json_t *battle_plan_json(BotNames *names, Person *person)
{
    BattleAdvice advice = {0};
    person_advise_battle(person, BATTLE_HOLD, NONE, &advice);
    json_t *plan = json_array();
    EACH (const PlannedOrder, order, advice.plan)
        json_array_append_new(plan, json_pack("{sososo}", "piece",
                                              index_json(names, DOMAIN_PIECE, order->group), "hex",
                                              index_json(names, DOMAIN_HEX, order->to), "attack",
                                              index_json(names, DOMAIN_HEX, order->target)));
    const Forecast *forecast = &advice.forecast;
    json_t *json =
        json_pack("{sosisi}", "plan", plan, "dealt", forecast->dealt + forecast->reply_dealt,
                  "taken", forecast->taken + forecast->reply_taken);
    battle_advice_free(&advice);
    return json;
}

json_t *order_preview_json(BotNames *names, const BotOrder *order, Person *person, Paths *paths)
{
    const World *world = names->world;
    const Command *command = &order->command;
    switch (command->kind) {
    case COMMAND_STANCE:
        return command->stance == STANCE_GO ? journey_json(names, command, paths) : json_object();
    case COMMAND_MOVE:
        return journey_json(names, command, paths);
    case COMMAND_WORK:
        return json_pack(
            "{si}", "turns",
            job_turns(world, command->civ, piece_of(world, command->piece)->hex, command->job));
    case COMMAND_BUILD:
        return json_pack("{sisi}", "production", build_cost(world, command->build), "turns",
                         build_turns(world, city_of(world, command->city), command->build));
    case COMMAND_RESEARCH:
        return json_pack(
            "{si}", "science",
            tech_cost(world, command->subject, civ_of(world, command->civ)->techs.count));
    case COMMAND_RUSH:
        return json_pack("{si}", "gold", rush_cost(world, city_of(world, command->city)));
    case COMMAND_HIRE:
        return json_pack("{si}", "gold",
                         mercenary_price(world, civ_of(world, command->civ), command->subject));
    case COMMAND_UPGRADE:
        return json_pack(
            "{si}", "gold",
            upgrade_cost(world, piece_of(world, command->piece), command->subject).gold);
    case COMMAND_COUNT:
        return command->subject == ORDER_BATTLE_PLAN ? battle_plan_json(names, person)
                                                     : json_object();
    default:
        return json_object();
    }
}
