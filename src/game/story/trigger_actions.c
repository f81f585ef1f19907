/* What triggers do. Each function of ACTIONS does those of one kind, if the trigger has any. */
#include "game/camps/camp_lifecycle.h"
#include "game/camps/tribes.h"
#include "game/command_handlers.h"
#include "game/story/goals.h"
#include "game/story/triggers.h"
#include "game/upkeep_steps.h"

#include <string.h>

enum { SEARCH_RADIUS = 8, MAX_OPEN_CHOICES = 16 };

typedef struct {
    Game *game;
    World *world;
    const Firing *firing;
    const TriggerActions *actions;
    CivId civ;
    Hex place;                 /* may be NONE */
    int32_t gains[GAIN_COUNT]; /* multiplied */
} Acting;

static void add_at_least_zero(int32_t *value, int64_t gain)
{
    *value = most(0, saturate(*value + gain));
}

/* Its own hex will do even at sea, so that a landing can be written. */
static Hex room_for_group(const World *world, CivId civ, UnitId unit, Hex hex)
{
    bool is_empty =
        !group_at(world, hex) && !civilian_at(world, hex) && tile_at(world, hex)->site == SITE_NONE;
    return is_empty ? hex : free_hex_near(world, civ, unit, hex, SEARCH_RADIUS);
}

static void take_scenario_post(World *world, PieceId id, int32_t post)
{
    const Civ *civ = civ_of(world, piece_of(world, id)->civ);
    for (int32_t i = 0; post != NONE && i < civ->posts.count; i++)
        if (civ->posts.items[i].rule == post && civ->posts.items[i].holder == NONE &&
            civ->posts.items[i].type == unit_of(world, piece_of(world, id))->type)
            piece_assign_post(world, id, i);
}

void place_scenario_group(World *world, int32_t group)
{
    const GroupRule *rule = &world->rules->groups.items[group];
    CivId civ = scenario_side_civ(world, rule->civ);
    Hex hex = hex_at(world->grid, rule->at);
    bool is_first = !rule->about.on_cue || !id_list_has(&world->story.spawned, group);
    if (rule->about.on_cue) {
        hex = civ_of(world, civ)->alive ? room_for_group(world, civ, rule->unit, hex) : NONE;
        if (is_first)
            ARRAY_PUSH(world->story.spawned, group);
    }
    if (hex == NONE)
        return;
    int32_t full = unit_full_size(world, civ, rule->unit);
    PieceId id = piece_add(world, civ, rule->unit, hex,
                           full && rule->soldiers != NONE ? rule->soldiers : full);
    if (rule->tribe != NONE)
        join_tribe(world, id, rule->tribe, rule->chieftain);
    EACH_ID (promotion, rule->promotions)
        piece_promote(world, id, promotion);
    take_scenario_post(world, id, rule->post);
    Piece *piece = edit_piece(world, id);
    piece->tag.rule = is_first ? group : NONE;
    piece->health = rule->health;
    piece->experience = rule->experience;
    if (rule->fortified) {
        piece->stance = STANCE_FORTIFY;
        piece->dug_in = world->rules->combat.fortify_turns;
    }
}

static void spawn_and_dismiss(const Acting *act)
{
    EACH_ID (group, act->actions->dismiss) {
        const Piece *piece = scenario_piece(act->world, group);
        if (piece)
            disband(act->game, id_of_piece(act->world, piece), false);
    }
    EACH_ID (group, act->actions->spawn)
        place_scenario_group(act->world, group);
}

/* A piece steps out of a city or a hex that its new side may not share. */
static void hand_over_groups(const Acting *act)
{
    World *world = act->world;
    EACH_ID (group, act->actions->hand_over) {
        const Piece *found = scenario_piece(world, group);
        if (!found || found->civ == act->civ)
            continue;
        PieceId id = id_of_piece(world, found);
        Hex hex = found->hex;
        if (tile_at(world, hex)->site != SITE_NONE ||
            (group_at(world, hex) && civilian_at(world, hex)))
            hex = free_hex_near(world, act->civ, found->unit, hex, SEARCH_RADIUS);
        if (hex == NONE)
            continue;
        piece_assign_post(world, id, NONE);
        piece_place(world, id, hex);
        piece_hand_over(world, id, act->civ);
        Piece *piece = edit_piece(world, id);
        piece->wave = piece->ward = piece->work = 0;
        piece->stance = STANCE_NONE;
        piece->destination = NONE;
        piece->job = (Job){JOB_NONE, NONE};
    }
}

static void cede_cities(const Acting *act)
{
    World *world = act->world;
    EACH_ID (id, act->actions->cede) {
        const City *city =
            city_at(world, hex_at(world->grid, world->rules->drawn_cities.items[id].at));
        if (!city || city->civ == act->civ || !civ_of(world, city->civ)->alive)
            continue;
        if (city_is_capital(world, city))
            eliminate(act->game, city->civ, act->civ);
        else
            surrender_city(act->game, id_of_city(world, city), act->civ);
    }
}

/* False if no civilization has the attack. */
static bool order_attack(World *world, AttackId rule, bool go)
{
    bool found = false;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        EACH (Attack, attack, edit_civ(world, civ)->attacks)
            if (attack->rule == rule) {
                attack->ordered =
                    go ? saturate((int64_t)most(attack->ordered, attack->launches) + 1) : NONE;
                found = true;
            }
    return found;
}

static void launch_and_halt(const Acting *act)
{
    EACH_ID (attack, act->actions->halt)
        order_attack(act->world, attack, false);
    EACH_ID (attack, act->actions->launch)
        if (!order_attack(act->world, attack, true))
            ARRAY_PUSH(edit_civ(act->world, act->civ)->attacks,
                       (Attack){.rule = attack, .target = NONE, .ordered = 1});
}

static void give_to_realm(const Acting *act)
{
    Civ *civ = edit_civ(act->world, act->civ);
    add_saturating(&civ->gold, act->gains[GAIN_GOLD]);
    add_at_least_zero(&civ->science, act->gains[GAIN_SCIENCE]);
    add_at_least_zero(&civ->gear[GEAR_IRON], (int64_t)100 * act->gains[GAIN_IRON_GEAR]);
    add_at_least_zero(&civ->gear[GEAR_LEATHER], (int64_t)100 * act->gains[GAIN_LEATHER_GEAR]);
    for (int32_t i = 0; i < least(act->gains[GAIN_DRAFTS], act->world->rules->relics.count); i++)
        find_relic(act->game, act->civ);
}

static void give_to_city(const Acting *act)
{
    World *world = act->world;
    const int32_t *gains = act->gains;
    bool gives = gains[GAIN_CITIZENS] || gains[GAIN_FOOD] || gains[GAIN_PRODUCTION] ||
                 act->actions->buildings.count > 0;
    CityId id =
        gives && act->place != NONE ? nearest_city(world, act->place, civ_bit(act->civ)) : NONE;
    if (id == NONE)
        return;
    City *city = edit_city(world, id);
    city_resize(world, id, city->size + gains[GAIN_CITIZENS]);
    add_at_least_zero(&city->food, gains[GAIN_FOOD]);
    add_at_least_zero(&city->production, gains[GAIN_PRODUCTION]);
    EACH_ID (building, act->actions->buildings) {
        for (int32_t i = city->queue.count - 1; i >= 0; i--)
            if (same_build(city->queue.items[i], build_building(building)))
                ARRAY_REMOVE(city->queue, i);
        if (!id_list_has(&city->buildings, building))
            city_add_building(world, id, building);
    }
}

static bool group_gains(const Acting *act, const Piece *piece)
{
    const TriggerActions *actions = act->actions;
    if (!piece_is_group(piece))
        return false;
    if (actions->on.count > 0)
        return id_list_has(&actions->on, piece->tag.rule);
    if (actions->within != NONE)
        return piece->civ == act->civ && act->place != NONE &&
               distance(act->world, piece->hex, act->place) <= actions->within;
    return piece->civ == act->civ &&
           (act->firing->piece == NONE || act->firing->piece == piece->tag.serial);
}

static void give_to_groups(const Acting *act)
{
    World *world = act->world;
    const int32_t *gains = act->gains;
    int32_t soldiers = act->actions->raise == NONE ? gains[GAIN_SOLDIERS] : 0;
    if (!gains[GAIN_HEALTH] && !gains[GAIN_EXPERIENCE] && !gains[GAIN_MOVES] && !soldiers)
        return;
    for (PieceId id = 0; id < world->pieces.count; id++) {
        if (!group_gains(act, piece_of(world, id)))
            continue;
        Piece *piece = edit_piece(world, id);
        piece->health = clamp(piece->health + gains[GAIN_HEALTH], 1, FULL_HEALTH);
        add_at_least_zero(&piece->experience, gains[GAIN_EXPERIENCE]);
        piece->moves =
            clamp(piece->moves + saturate((int64_t)gains[GAIN_MOVES] * MOVE), 0, MAX_MOVES);
        piece->soldiers =
            least(piece->soldiers + soldiers, most(piece->soldiers, piece_full_size(world, piece)));
        if (piece->soldiers <= 0) {
            piece->soldiers = 1;
            disband(act->game, id, false);
        }
    }
}

static void raise_soldiers(const Acting *act)
{
    World *world = act->world;
    UnitId unit = act->actions->raise;
    if (unit == NONE || act->place == NONE)
        return;
    int32_t full = unit_full_size(world, act->civ, unit);
    int32_t left =
        act->actions->gains[GAIN_SOLDIERS] && full ? act->gains[GAIN_SOLDIERS] : most(1, full);
    EACH_WITHIN (hex, world->grid, act->place, 1) {
        const Piece *group = group_at(world, hex);
        if (!group || group->civ != act->civ || group->unit != unit || group->soldiers >= full ||
            left <= 0)
            continue;
        int32_t joining = least(left, full - group->soldiers);
        group_reinforce(edit_piece(world, id_of_piece(world, group)), joining, FULL_HEALTH);
        left -= joining;
    }
    for (Hex hex; left > 0 &&
                  (hex = free_hex_near(world, act->civ, unit, act->place, SEARCH_RADIUS)) != NONE;
         left -= most(1, full))
        piece_add(world, act->civ, unit, hex, least(left, full));
}

static void enlist_recruits(const Acting *act)
{
    int32_t left = least(act->gains[GAIN_RECRUITS], MAX_SOLDIERS);
    while (left > 0 && enlist_soldier(act->game, act->civ, act->actions->recruit_type))
        left--;
}

static void harm_enemies(const Acting *act)
{
    World *world = act->world;
    if (act->gains[GAIN_HARM] <= 0 || act->place == NONE)
        return;
    EACH_WITHIN (hex, world->grid, act->place, most(0, act->actions->within)) {
        const Piece *group = group_at(world, hex);
        if (!group || city_at(world, hex) || !may_attack(world, act->civ, group->civ))
            continue;
        int32_t floor = least(group->health, world->rules->combat.rout_health + 1);
        edit_piece(world, id_of_piece(world, group))->health =
            most(floor, group->health - act->gains[GAIN_HARM]);
    }
}

static void change_techs(const Acting *act)
{
    Civ *civ = edit_civ(act->world, act->civ);
    EACH_ID (tech, act->actions->forget) {
        id_list_remove(&civ->techs, tech);
        civ->facts.knows[tech] = false;
        civ_refresh(act->world, civ);
    }
    EACH_ID (tech, act->actions->techs)
        if (!civ_knows(civ, tech))
            learn_tech(act->game, act->civ, tech);
}

static void change_relics(const Acting *act)
{
    Civ *civ = edit_civ(act->world, act->civ);
    EACH_ID (relic, act->actions->lose_relics) {
        id_list_remove(&civ->relics, relic);
        civ_refresh(act->world, civ);
    }
    EACH_ID (relic, act->actions->relics)
        if (!id_list_has(&civ->relics, relic))
            take_up_relic(act->game, act->civ, relic);
}

static void change_effects(const Acting *act)
{
    World *world = act->world;
    Civ *civ = edit_civ(world, act->civ);
    int32_t section = act->firing->trigger - world->rules->messages.count,
            lasts = act->actions->lasts;
    Boon boon = {section, 1, lasts == NONE ? 0 : saturate((int64_t)world->turn + lasts)};
    for (int32_t i = civ->boons.count - 1; i >= 0; i--) {
        Boon held = civ->boons.items[i];
        if (held.trigger == section && lasts == NONE)
            boon.times = least(held.times + 1, MAX_EFFECT_TOTAL);
        if (held.trigger == section || id_list_has(&act->actions->lift, held.trigger))
            civ_end_boon(world, act->civ, i);
    }
    if (act->actions->effects.count == 0)
        return;
    ARRAY_PUSH(civ->boons, boon);
    civ_refresh(world, civ);
}

static void change_rates(const Acting *act)
{
    Civ *civ = edit_civ(act->world, act->civ);
    EquipOrders orders = civ->orders;
    orders.rates = rates_with_fallback(act->actions->equip, &orders.rates);
    if (memcmp(&orders.rates, &civ->orders.rates, sizeof orders.rates) != 0)
        EQUIP_HANDLER.apply(act->game, &(Command){COMMAND_EQUIP, act->civ, .orders = &orders});
}

static void change_truces(const Acting *act)
{
    World *world = act->world;
    const TriggerActions *actions = act->actions;
    CivSet breaks =
        actions->break_truce == NONE ? 0 : side_civs(world, actions->break_truce, act->civ);
    CivSet makes = actions->truce == NONE ? 0 : side_civs(world, actions->truce, act->civ);
    for (CivId other = 0; other < barbarians_of(world); other++) {
        const Truce *truce =
            have_truce(world, act->civ, other) ? last_truce(world, act->civ, other) : NULL;
        if (truce && breaks & civ_bit(other) &&
            truce->until - world->turn > world->rules->diplomacy.notice)
            BREAK_TRUCE_HANDLER.apply(act->game,
                                      &(Command){COMMAND_BREAK_TRUCE, act->civ, .subject = other});
        if (truce || !(makes & civ_bit(other)) || !are_enemies(world, act->civ, other) ||
            !civ_of(world, other)->alive)
            continue;
        int32_t until =
            actions->lasts == NONE ? new_truce_end(world) : world->turn + actions->lasts - 1;
        make_truce(act->game, (Truce){.civ = act->civ,
                                      .other = other,
                                      .made = world->turn,
                                      .until = most(world->turn, until),
                                      .breaker = NONE});
    }
}

static void change_deposit(const Acting *act)
{
    Centi deposit = act->world->plots.items[act->place].deposit;
    if (act->actions->resource != NONE) {
        Range usual = act->world->rules->resources.items[act->actions->resource].deposit;
        deposit = 100 * ((usual.low + usual.high) / 2);
    }
    if (deposit > 0 && act->gains[GAIN_DEPOSIT])
        deposit = most(100, saturate(deposit + (int64_t)100 * act->gains[GAIN_DEPOSIT]));
    if (deposit != act->world->plots.items[act->place].deposit)
        edit_hex_state(act->world, act->place)->deposit = deposit;
}

/* Nothing is built at sea, on a mountain or in a city. */
static void change_hex(const Acting *act)
{
    World *world = act->world;
    const TriggerActions *actions = act->actions;
    Hex hex = act->place;
    if (hex == NONE)
        return;
    if (actions->camp == 0 && tile_at(world, hex)->site == SITE_CAMP)
        camp_remove(world, hex);
    Tile tile = *tile_at(world, hex);
    bool is_open_land = terrain_is_land(terrain_at(world, hex)) &&
                        (tile.site == SITE_NONE || tile.site == SITE_RUIN);
    if (actions->resource != NONE)
        tile.resource = (int8_t)actions->resource;
    if (is_open_land && actions->improvement != NONE) {
        tile.improvement = (int8_t)actions->improvement;
        tile.pillaged = false;
    }
    if (is_open_land && actions->road != NONE)
        tile.road = actions->road ? ROAD_WHOLE : ROAD_NONE;
    if (is_open_land && actions->ruin != NONE)
        tile.site = actions->ruin ? SITE_RUIN : SITE_NONE;
    if (tile.improvement != NONE && actions->pillaged != NONE)
        tile.pillaged = actions->pillaged;
    change_deposit(act);
    if (memcmp(&tile, tile_at(world, hex), sizeof tile) != 0)
        tile_change(world, hex, tile);
    if (actions->camp == 1 && is_open_land && tile.owner == NONE && !group_at(world, hex) &&
        !civilian_at(world, hex))
        camp_add(world, hex, &NEW_CAMP);
}

static void reveal_land(const Acting *act)
{
    if (act->actions->reveal != NONE && act->place != NONE)
        EACH_WITHIN (hex, act->world->grid, act->place, act->actions->reveal)
            hex_reveal(act->world, hex, act->civ);
}

static void change_goals(const Acting *act)
{
    EACH_ID (goal, act->actions->cancel)
        goal_set_status(act->game, goal, act->civ, OBJECTIVE_CANCELLED);
    EACH_ID (goal, act->actions->open)
        goal_set_status(act->game, goal, act->civ, OBJECTIVE_OPEN);
    EACH_ID (goal, act->actions->meet)
        goal_set_status(act->game, goal, act->civ, OBJECTIVE_MET);
    EACH_ID (goal, act->actions->fail)
        goal_set_status(act->game, goal, act->civ, OBJECTIVE_FAILED);
}

static void set_flags(const Acting *act)
{
    const Rules *rules = act->world->rules;
    IdList *flags = &act->world->story.flags;
    EACH (const Clause, change, act->actions->set) {
        int32_t slot = flag_slot(act->world, change->gauge.subject, act->civ);
        while (flags->count <= slot)
            ARRAY_PUSH(*flags, rules->flags.items[flags->count % rules->flags.count].start);
        if (change->sign == IS)
            flags->items[slot] = 0;
        add_saturating(&flags->items[slot],
                       change->sign == MINUS ? -change->number : change->number);
    }
}

static bool can_pass_on(const World *world, const Firing *next)
{
    return trigger_wait(world, next->trigger, next->civ) == AWAITS_NOTHING &&
           !failing_test(world, next);
}

static void fire_others(const Acting *act)
{
    EACH_ID (section, act->actions->fire) {
        Firing next = firing_passed_on(act->world, act->firing, section);
        if (can_pass_on(act->world, &next))
            trigger_set_off(act->game, next);
    }
}

static void put_choice(const Acting *act)
{
    Choice choice = {*act->firing, .dilemma = NONE};
    EACH_ID (section, act->actions->choice) {
        Firing option = firing_passed_on(act->world, act->firing, section);
        if (can_pass_on(act->world, &option) &&
            civ_of(act->world, act->civ)->choices.count < MAX_OPEN_CHOICES)
            ARRAY_PUSH(choice.options, section);
    }
    if (choice.options.count > 0)
        ARRAY_PUSH(edit_civ(act->world, act->civ)->choices, choice);
}

/* In the order in which they are done. A civilization that is out gets nothing. */
static const struct {
    void (*run)(const Acting *act);
    bool needs_civ;
} ACTIONS[] = {
    {cede_cities, true},    {hand_over_groups, true}, {spawn_and_dismiss, false},
    {change_techs, true},   {change_relics, true},    {change_effects, true},
    {give_to_realm, true},  {give_to_city, true},     {give_to_groups, false},
    {raise_soldiers, true}, {enlist_recruits, true},  {harm_enemies, true},
    {change_rates, true},   {launch_and_halt, false}, {change_truces, true},
    {change_hex, false},    {reveal_land, true},      {change_goals, false},
    {set_flags, false},     {fire_others, false},     {put_choice, true},
};

void do_trigger_actions(Game *game, const Firing *firing)
{
    World *world = game->world;
    Acting act = {game,        world,
                  firing,      &trigger_rule(world->rules, firing->trigger)->actions,
                  firing->civ, firing_place(world, firing),
                  {0}};
    int32_t times = firing_multiplier(world, firing);
    for (Gain gain = 0; gain < GAIN_COUNT; gain++)
        act.gains[gain] = saturate((int64_t)act.actions->gains[gain] * times);
    for (int32_t i = 0; i < COUNT_OF(ACTIONS); i++)
        if (!ACTIONS[i].needs_civ || civ_of(world, act.civ)->alive)
            ACTIONS[i].run(&act);
}
