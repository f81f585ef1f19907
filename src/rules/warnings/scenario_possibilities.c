#include "rules/warnings/scenario_possibilities.h"

const ScenarioHex *scenario_hex_at(const ScenarioStart *start, Point at)
{
    return &start->grounds[hex_at(&start->grid, at)];
}

int32_t first_human(const ScenarioStart *start)
{
    for (int32_t id = 0; id < start->rules->civs.count && start->drawn; id++)
        if (start->realms[id].civ->control == CONTROL_HUMAN)
            return id;
    return NONE;
}

bool is_scenarios_own(const Rules *rules, const RuleHeader *rule)
{
    const IniSection *scenario =
        rules_have_map(rules) ? rules->map.about.source : rules->scenario.about.source;
    return !scenario || rule->source->origin.order >= scenario->origin.order;
}

bool can_run_out(const Rules *rules, const HexRule *hex)
{
    if (!hex || hex->resource == NONE)
        return false;
    const ResourceRule *resource = &rules->resources.items[hex->resource];
    return supply_is_gear(resource->supplies) &&
           (hex->deposit != NONE || resource->deposit.low + resource->deposit.high > 1);
}

static void fill_scenario_hexes(ScenarioStart *start)
{
    const Rules *rules = start->rules;
    const Grid *grid = &start->grid;
    ScenarioHex *grounds = start->grounds = NEW(ScenarioHex, grid->count);
    for (Hex hex = 0; hex < grid->count; hex++)
        grounds[hex].terrain = &rules->terrains.items[map_terrain(rules, hex_point(grid, hex))];
    EACH (const HexRule, hex, rules->hexes)
        grounds[hex_at(grid, hex_rule_point(hex))].rule = hex;
    EACH (const CampRule, camp, rules->camps)
        grounds[hex_at(grid, camp->at)].camp = true;
    EACH (const CityRule, city, rules->drawn_cities) {
        grounds[hex_at(grid, city->at)].city = city;
        EACH_WITHIN (hex, grid, hex_at(grid, city->at), MAX_CITY_RADIUS)
            grounds[hex].near |= 1U << city->civ;
    }
}

static void count_piece(const Rules *rules, CivPotential *realm, UnitId id, int32_t soldiers,
                        bool idle)
{
    const UnitRule *unit = &rules->units.items[id];
    realm->pieces++;
    realm->settlers += unit->role == ROLE_SETTLER;
    if (unit->role != ROLE_SOLDIER)
        return;
    realm->groups[unit->type]++;
    realm->conquers |= rules->types.items[unit->type].takes_cities && realm->attacks.count > 1;
    if (!idle)
        return;
    realm->idle[unit->type]++;
    bool resized = may_resize_groups(realm->effects | unit->effects.kinds |
                                     rules->types.items[unit->type].effects.kinds);
    realm->idle_soldiers[unit->type] += soldiers != NONE ? soldiers
                                        : resized        ? MAX_SOLDIERS
                                                         : unit_base_size(rules, unit);
}

static void count_pieces(const ScenarioStart *start, CivPotential *realm)
{
    const Rules *rules = start->rules;
    EACH (const GroupRule, group, rules->groups)
        if (group->civ == realm->id)
            count_piece(rules, realm, group->unit, group->soldiers,
                        group->post == NONE || rules->posts.items[group->post].line == LINE_BACK);
    if (!start->drawn)
        EACH_ID (unit, rules->start.units)
            count_piece(rules, realm, unit, NONE, true);
}

static void list_attacks(const Rules *rules, CivPotential *realm)
{
    WarlordId warlord = realm->civ->warlord;
    for (AttackId attack = 0; attack < rules->attacks.count; attack++)
        if (rules->attacks.items[attack].civ == realm->id)
            ARRAY_PUSH(realm->attacks, attack);
    if (warlord != NONE && realm->civ->control != CONTROL_IDLE)
        EACH_ID (attack, rules->warlords.items[warlord].attacks)
            if (rules->attacks.items[attack].civ != realm->id)
                ARRAY_PUSH(realm->attacks, attack);
}

/* A generated map deals a people to a [civ] that names none. */
static bool may_be_people(const ScenarioStart *start, const CivPotential *realm, PeopleId people)
{
    return people == NONE || people == realm->civ->people ||
           (!start->drawn && realm->civ->people == NONE);
}

static void add_possible_effects(CivPotential *realm, const Effects *effects)
{
    realm->effects |= effects->kinds;
    add_saturating(&realm->least_delay,
                   least(0, effects_total(effects, EFFECT_ATTACK_DELAY, NONE)));
    add_saturating(&realm->least_wave, least(0, effects_total(effects, EFFECT_WAVE_SIZE, NONE)));
}

static void add_building_effects(const Rules *rules, CivPotential *realm, const IdList *buildings)
{
    EACH_ID (building, *buildings)
        add_possible_effects(realm, &rules->buildings.items[building].effects);
}

static void add_tech_effects(const ScenarioStart *start, CivPotential *realm)
{
    const Rules *rules = start->rules;
    id_list_mark(&realm->civ->techs.listed, realm->knows);
    if (!start->drawn)
        id_list_mark(&rules->start.techs, realm->knows);
    for (PeopleId people = 0; people < rules->peoples.count; people++)
        if (may_be_people(start, realm, people)) {
            id_list_mark(&rules->peoples.items[people].techs, realm->knows);
            add_possible_effects(realm, &rules->peoples.items[people].effects);
        }
    for (TechId tech = 0; tech < rules->techs.count; tech++) {
        realm->knows[tech] |= realm->develops || realm->civ->techs.all;
        if (realm->knows[tech])
            add_possible_effects(realm, &rules->techs.items[tech].effects);
    }
}

/* At the difficulty and size that are played unless another is chosen. */
static void add_other_effects(const ScenarioStart *start, CivPotential *realm)
{
    const Rules *rules = start->rules;
    const DifficultyRule *difficulty = &rules->difficulties.items[rules->game.difficulty];
    add_possible_effects(realm, realm->civ->control == CONTROL_HUMAN ? &difficulty->effects
                                                                     : &difficulty->rival_effects);
    add_possible_effects(realm, &rules->cities.effects);
    add_possible_effects(realm, &rules->cities.capital_effects);
    if (!start->drawn) {
        add_possible_effects(realm, &rules->sizes.items[rules->game.size].effects);
        add_building_effects(rules, realm, &rules->start.buildings);
    }
    if (realm->develops) {
        EACH (const BuildingRule, building, rules->buildings)
            add_possible_effects(realm, &building->effects);
        EACH (const RelicRule, relic, rules->relics)
            add_possible_effects(realm, &relic->effects);
        return;
    }
    EACH_ID (relic, realm->civ->relics)
        add_possible_effects(realm, &rules->relics.items[relic].effects);
}

static void count_holdings(const ScenarioStart *start, CivPotential *realm)
{
    const Rules *rules = start->rules;
    realm->cities = !start->drawn;
    EACH (const CityRule, city, rules->drawn_cities) {
        realm->cities += city->civ == realm->id;
        if (city->civ == realm->id || realm->conquers)
            add_building_effects(rules, realm, &city->buildings);
    }
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        realm->draws[supply] = !start->drawn && realm->develops;
    EACH (const HexRule, hex, rules->hexes) {
        Supply supply =
            hex->resource == NONE ? SUPPLY_NONE : rules->resources.items[hex->resource].supplies;
        bool held =
            realm->conquers || scenario_hex_at(start, hex_rule_point(hex))->near >> realm->id & 1;
        bool tapped =
            hex->improvement != NONE && !hex->pillaged &&
            id_list_has(&rules->improvements.items[hex->improvement].resources, hex->resource);
        if (supply != SUPPLY_NONE && (realm->develops || (held && tapped))) {
            realm->draws[supply] = true;
            realm->extractors++;
        }
    }
    realm->draws[SUPPLY_IRON] &= (realm->effects & effect_bit(EFFECT_IRON_WORK)) != 0;
}

/* Why the civilization can raise no more of a unit that it knows, or NULL. */
static const char *why_unit_unavailable(const ScenarioStart *start, const CivPotential *realm,
                                        const UnitRule *unit)
{
    if (unit->gear == GEAR_NONE)
        return realm->develops ? NULL : "has no autobuild to build them";
    if (!(realm->effects & effect_bit(EFFECT_EQUIP)))
        return "has no barracks";
    bool has_iron = realm->civ->gear[GEAR_IRON] > 0 || realm->draws[SUPPLY_IRON] ||
                    (!start->drawn && start->rules->start.iron_gear > 0);
    ArmyMode without = unit->gear == GEAR_IRON ? ARMY_LEATHER_ONLY : ARMY_IRON_ONLY;
    bool chooses = realm->civ->control == CONTROL_HUMAN;
    return (realm->equip.army == without && !chooses) || (unit->gear == GEAR_IRON && !has_iron)
               ? "never equips the gear for them"
               : NULL;
}

static void find_unavailable_types(const ScenarioStart *start, CivPotential *realm)
{
    const Rules *rules = start->rules;
    for (TypeId type = 0; type < rules->types.count; type++)
        realm->lacks[type] = "knows no unit of that type";
    EACH (const UnitRule, unit, rules->units)
        if (unit->role == ROLE_SOLDIER && realm->lacks[unit->type] && unit_can_be_made(unit) &&
            (unit->tech == NONE || realm->knows[unit->tech]) &&
            may_be_people(start, realm, unit->people))
            realm->lacks[unit->type] = why_unit_unavailable(start, realm, unit);
    for (TypeId type = 0; type < rules->types.count; type++)
        if (rules->types.items[type].needs_horses && !realm->draws[SUPPLY_HORSES])
            realm->lacks[type] = "has no horses";
}

static bool helps_an_army(const TriggerActions *actions)
{
    return actions->raise != NONE || actions->gains[GAIN_SOLDIERS] > 0 ||
           actions->gains[GAIN_IRON_GEAR] > 0 || actions->equip.army != ARMY_INHERITED ||
           actions->equip.max_soldiers != NONE ||
           actions->techs.count + actions->buildings.count + actions->effects.count +
                   actions->hand_over.count + actions->cede.count >
               0;
}

/* Those of the data, such as a relic's, are left out: no scenario should count on them. */
static void allow_for_triggers(ScenarioStart *start)
{
    const Rules *rules = start->rules;
    EACH (const TriggerRule, trigger, rules->triggers) {
        const TriggerActions *actions = &trigger->actions;
        if (!is_scenarios_own(rules, &trigger->about))
            continue;
        start->changes_sides |= actions->hand_over.count + actions->cede.count > 0;
        start->makes_truces |= actions->truce != NONE;
        start->changes_land |= actions->resource != NONE || actions->improvement != NONE ||
                               actions->pillaged != NONE || actions->ruin != NONE ||
                               actions->camp != NONE;
        for (int32_t id = 0; id < rules->civs.count; id++) {
            CivPotential *realm = &start->realms[id];
            if (trigger->civ != id && !trigger_is_per_civ(trigger) &&
                (trigger->civ != NONE || id != most(0, first_human(start))))
                continue;
            realm->is_helped |= helps_an_army(actions);
            id_list_mark(&actions->techs, realm->knows);
        }
        EACH_ID (group, actions->spawn) {
            int32_t owner = rules->groups.items[group].civ;
            if (owner >= 0 && (trigger->repeat || trigger->about.on_cue))
                start->realms[owner].is_helped = true;
        }
    }
    for (CivPotential *realm = start->realms; realm < start->realms + rules->civs.count; realm++)
        for (TypeId type = 0; realm->is_helped && type < rules->types.count; type++)
            realm->lacks[type] = NULL;
}

void scenario_start_open(ScenarioStart *start, const Rules *rules)
{
    Point extent = map_extent(rules);
    *start = (ScenarioStart){.rules = rules,
                             .drawn = rules_have_map(rules),
                             .grid = grid_new(most(1, extent.x), most(1, extent.y))};
    if (start->drawn)
        fill_scenario_hexes(start);
    for (int32_t id = 0; id < rules->civs.count; id++) {
        const CivRule *civ = &rules->civs.items[id];
        CivPotential *realm = &start->realms[id];
        *realm = (CivPotential){.civ = civ,
                                .id = id,
                                .develops = control_develops(civ->control),
                                .equip = equip_rates_of(rules, id, civ->warlord),
                                .knows = NEW(bool, rules->techs.count)};
        list_attacks(rules, realm);
        add_tech_effects(start, realm);
        add_other_effects(start, realm);
        count_pieces(start, realm);
        count_holdings(start, realm);
        find_unavailable_types(start, realm);
    }
    if (start->drawn)
        allow_for_triggers(start);
}

void scenario_start_free(ScenarioStart *start)
{
    for (int32_t id = 0; id < start->rules->civs.count; id++) {
        free(start->realms[id].knows);
        ARRAY_FREE(start->realms[id].attacks);
    }
    free(start->grounds);
    grid_free(&start->grid);
}

/* A realm that settles can put a port on any land. */
static bool can_enter(const CivPotential *realm, const ScenarioHex *drawn, bool naval)
{
    if (drawn->terrain->impassable)
        return false;
    if (naval)
        return drawn->terrain->water || drawn->city || realm->develops;
    return !drawn->terrain->water || realm->effects & effect_bit(EFFECT_EMBARK);
}

bool *reachable_scenario_hexes(const ScenarioStart *start, const CivPotential *realm, Hex from,
                               bool naval)
{
    const Grid *grid = &start->grid;
    bool *reached = NEW(bool, grid->count);
    IdList frontier = {0};
    if (from != NONE)
        ARRAY_PUSH(frontier, from);
    EACH (const CityRule, city, start->rules->drawn_cities)
        if (from == NONE && city->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, city->at));
    EACH (const GroupRule, group, start->rules->groups)
        if (from == NONE && group->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, group->at));
    id_list_mark(&frontier, reached);
    while (frontier.count > 0) {
        Hex hex = frontier.items[--frontier.count];
        EACH_NEIGHBOUR (next, grid, hex)
            if (!reached[next] && can_enter(realm, &start->grounds[next], naval)) {
                reached[next] = true;
                ARRAY_PUSH(frontier, next);
            }
    }
    ARRAY_FREE(frontier);
    return reached;
}
