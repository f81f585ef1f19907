#include "rules/warnings/scenario_possibilities.h"

const Ground *ground_at(const Outset *outset, Point at)
{
    return &outset->grounds[hex_at(&outset->grid, at)];
}

int32_t first_human(const Outset *outset)
{
    for (int32_t id = 0; id < outset->rules->civs.count && outset->drawn; id++)
        if (outset->realms[id].civ->control == CONTROL_HUMAN)
            return id;
    return NONE;
}

bool can_run_out(const Rules *rules, const HexRule *hex)
{
    if (!hex || hex->resource == NONE)
        return false;
    const ResourceRule *resource = &rules->resources.items[hex->resource];
    return supply_is_gear(resource->supplies) &&
           (hex->deposit != NONE || resource->deposit.low + resource->deposit.high > 1);
}

static void lay_grounds(Outset *outset)
{
    const Rules *rules = outset->rules;
    const Grid *grid = &outset->grid;
    Ground *grounds = outset->grounds = NEW(Ground, grid->count);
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

static void count_piece(const Rules *rules, Realm *realm, UnitId id, int32_t soldiers, bool idle)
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
    bool resized =
        (realm->effects | unit->effects.kinds | rules->types.items[unit->type].effects.kinds) &
        effect_bit(EFFECT_SOLDIERS);
    realm->idle_soldiers[unit->type] += soldiers != NONE ? soldiers
                                        : resized        ? MAX_SOLDIERS
                                                         : unit_base_size(rules, unit);
}

static void count_pieces(const Outset *outset, Realm *realm)
{
    const Rules *rules = outset->rules;
    EACH (const GroupRule, group, rules->groups)
        if (group->civ == realm->id)
            count_piece(rules, realm, group->unit, group->soldiers,
                        group->post == NONE || rules->posts.items[group->post].line == LINE_BACK);
    if (!outset->drawn)
        EACH_ID (unit, rules->start.units)
            count_piece(rules, realm, unit, NONE, true);
}

static void list_attacks(const Rules *rules, Realm *realm)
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
static bool may_be_people(const Outset *outset, const Realm *realm, PeopleId people)
{
    return people == NONE || people == realm->civ->people ||
           (!outset->drawn && realm->civ->people == NONE);
}

static void learn(Realm *realm, const IdList *techs)
{
    EACH_ID (tech, *techs)
        realm->knows[tech] = true;
}

static void gain(Realm *realm, const Effects *effects)
{
    realm->effects |= effects->kinds;
    accrue(&realm->least_delay, least(0, effects_total(effects, EFFECT_ATTACK_DELAY, NONE)));
    accrue(&realm->least_wave, least(0, effects_total(effects, EFFECT_WAVE_SIZE, NONE)));
}

static void gain_buildings(const Rules *rules, Realm *realm, const IdList *buildings)
{
    EACH_ID (building, *buildings)
        gain(realm, &rules->buildings.items[building].effects);
}

static void gain_knowledge(const Outset *outset, Realm *realm)
{
    const Rules *rules = outset->rules;
    learn(realm, &realm->civ->techs.listed);
    if (!outset->drawn)
        learn(realm, &rules->start.techs);
    for (PeopleId people = 0; people < rules->peoples.count; people++)
        if (may_be_people(outset, realm, people)) {
            learn(realm, &rules->peoples.items[people].techs);
            gain(realm, &rules->peoples.items[people].effects);
        }
    for (TechId tech = 0; tech < rules->techs.count; tech++) {
        realm->knows[tech] |= realm->develops || realm->civ->techs.all;
        if (realm->knows[tech])
            gain(realm, &rules->techs.items[tech].effects);
    }
}

/* At the difficulty and size that are played unless another is chosen. */
static void gain_the_rest(const Outset *outset, Realm *realm)
{
    const Rules *rules = outset->rules;
    const DifficultyRule *difficulty = &rules->difficulties.items[rules->game.difficulty];
    gain(realm,
         realm->civ->control == CONTROL_HUMAN ? &difficulty->effects : &difficulty->rival_effects);
    gain(realm, &rules->cities.effects);
    gain(realm, &rules->cities.capital_effects);
    if (!outset->drawn) {
        gain(realm, &rules->sizes.items[rules->game.size].effects);
        gain_buildings(rules, realm, &rules->start.buildings);
    }
    if (realm->develops) {
        EACH (const BuildingRule, building, rules->buildings)
            gain(realm, &building->effects);
        EACH (const RelicRule, relic, rules->relics)
            gain(realm, &relic->effects);
        return;
    }
    EACH_ID (relic, realm->civ->relics)
        gain(realm, &rules->relics.items[relic].effects);
}

static void count_holdings(const Outset *outset, Realm *realm)
{
    const Rules *rules = outset->rules;
    realm->cities = !outset->drawn;
    EACH (const CityRule, city, rules->drawn_cities) {
        realm->cities += city->civ == realm->id;
        if (city->civ == realm->id || realm->conquers)
            gain_buildings(rules, realm, &city->buildings);
    }
    for (Supply supply = 0; supply <= SUPPLY_HORSES; supply++)
        realm->draws[supply] = !outset->drawn && realm->develops;
    EACH (const HexRule, hex, rules->hexes) {
        Supply supply =
            hex->resource == NONE ? SUPPLY_NONE : rules->resources.items[hex->resource].supplies;
        bool held =
            realm->conquers || ground_at(outset, hex_rule_point(hex))->near >> realm->id & 1;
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

/* Why it can raise no more of a unit that it knows, or NULL. */
static const char *unit_lack(const Outset *outset, const Realm *realm, const UnitRule *unit)
{
    if (unit->gear == GEAR_NONE)
        return realm->develops ? NULL : "has no autobuild to build them";
    if (!(realm->effects & effect_bit(EFFECT_EQUIP)))
        return "has no barracks";
    bool has_iron = realm->civ->gear[GEAR_IRON] > 0 || realm->draws[SUPPLY_IRON] ||
                    (!outset->drawn && outset->rules->start.iron_gear > 0);
    ArmyMode without = unit->gear == GEAR_IRON ? ARMY_LEATHER_ONLY : ARMY_IRON_ONLY;
    bool chooses = realm->civ->control == CONTROL_HUMAN;
    return (realm->equip.army == without && !chooses) || (unit->gear == GEAR_IRON && !has_iron)
               ? "never equips the gear for them"
               : NULL;
}

static void find_lacks(const Outset *outset, Realm *realm)
{
    const Rules *rules = outset->rules;
    for (TypeId type = 0; type < rules->types.count; type++)
        realm->lacks[type] = "knows no unit of that type";
    EACH (const UnitRule, unit, rules->units)
        if (unit->role == ROLE_SOLDIER && realm->lacks[unit->type] && unit_can_be_made(unit) &&
            (unit->tech == NONE || realm->knows[unit->tech]) &&
            may_be_people(outset, realm, unit->people))
            realm->lacks[unit->type] = unit_lack(outset, realm, unit);
    for (TypeId type = 0; type < rules->types.count; type++)
        if (rules->types.items[type].needs_horses && !realm->draws[SUPPLY_HORSES])
            realm->lacks[type] = "has no horses";
}

void outset_open(Outset *outset, const Rules *rules)
{
    Point extent = map_extent(rules);
    *outset = (Outset){.rules = rules,
                       .drawn = rules_have_map(rules),
                       .grid = grid_new(most(1, extent.x), most(1, extent.y))};
    if (outset->drawn)
        lay_grounds(outset);
    for (int32_t id = 0; id < rules->civs.count; id++) {
        const CivRule *civ = &rules->civs.items[id];
        Realm *realm = &outset->realms[id];
        *realm = (Realm){.civ = civ,
                         .id = id,
                         .develops = control_develops(civ->control),
                         .equip = equip_rates_of(rules, id, civ->warlord),
                         .knows = NEW(bool, rules->techs.count)};
        list_attacks(rules, realm);
        gain_knowledge(outset, realm);
        gain_the_rest(outset, realm);
        count_pieces(outset, realm);
        count_holdings(outset, realm);
        find_lacks(outset, realm);
    }
}

void outset_free(Outset *outset)
{
    for (int32_t id = 0; id < outset->rules->civs.count; id++) {
        free(outset->realms[id].knows);
        ARRAY_FREE(outset->realms[id].attacks);
    }
    free(outset->grounds);
    grid_free(&outset->grid);
}

/* A realm that settles can put a port on any land. */
static bool can_enter(const Realm *realm, const Ground *ground, bool naval)
{
    if (ground->terrain->impassable)
        return false;
    if (naval)
        return ground->terrain->water || ground->city || realm->develops;
    return !ground->terrain->water || realm->effects & effect_bit(EFFECT_EMBARK);
}

bool *outset_reach(const Outset *outset, const Realm *realm, Hex start, bool naval)
{
    const Grid *grid = &outset->grid;
    bool *reached = NEW(bool, grid->count);
    IdList frontier = {0};
    if (start != NONE)
        ARRAY_PUSH(frontier, start);
    EACH (const CityRule, city, outset->rules->drawn_cities)
        if (start == NONE && city->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, city->at));
    EACH (const GroupRule, group, outset->rules->groups)
        if (start == NONE && group->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, group->at));
    EACH_ID (hex, frontier)
        reached[hex] = true;
    while (frontier.count > 0) {
        Hex hex = frontier.items[--frontier.count];
        EACH_NEIGHBOUR (next, grid, hex)
            if (!reached[next] && can_enter(realm, &outset->grounds[next], naval)) {
                reached[next] = true;
                ARRAY_PUSH(frontier, next);
            }
    }
    ARRAY_FREE(frontier);
    return reached;
}
