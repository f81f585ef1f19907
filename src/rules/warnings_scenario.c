/* Warns of what a scenario's civilizations can never do, with what they are given. */
#include "rules/scenario_check.h"
#include "rules/warnings.h"

/* A civilization as the scenario leaves it. */
typedef struct {
    const Rules *rules;
    const CivRule *civ;
    int32_t id;
    bool develops; /* it researches and builds, or starts with more than is written */
    EquipRates equip;
    EffectSet effects;
    int32_t soldiers, idle[MAX_GROUP_TYPES], groups[MAX_GROUP_TYPES];
    const char *lacks[MAX_GROUP_TYPES]; /* why it can raise no more of a type, or NULL */
} Realm;

static bool knows(const Realm *realm, TechId tech)
{
    const Rules *rules = realm->rules;
    const CivRule *civ = realm->civ;
    return tech == NONE || realm->develops || civ->techs.all ||
           id_list_has(&civ->techs.listed, tech) ||
           (civ->people != NONE && id_list_has(&rules->peoples.items[civ->people].techs, tech));
}

static bool can_draw(const Realm *realm, Supply supply)
{
    const Rules *rules = realm->rules;
    EACH (const HexRule, hex, rules->hexes)
        if (hex->resource != NONE && rules->resources.items[hex->resource].supplies == supply &&
            (realm->develops || hex->improvement != NONE))
            return true;
    return !rules_have_map(rules);
}

static const char *type_lack(const Realm *realm, TypeId type)
{
    const Rules *rules = realm->rules;
    bool has_gear[GEAR_COUNT] = {
        [GEAR_IRON] = realm->equip.army != ARMY_LEATHER_ONLY &&
                      (realm->civ->gear[GEAR_IRON] > 0 || can_draw(realm, SUPPLY_IRON)),
        [GEAR_LEATHER] = realm->equip.army != ARMY_IRON_ONLY};
    if (rules->types.items[type].needs_horses && !can_draw(realm, SUPPLY_HORSES))
        return "has no horses";
    const char *lack = "knows no unit of that type";
    EACH (const UnitRule, unit, rules->units) {
        if (unit->type != type || unit->role != ROLE_SOLDIER || !unit_can_be_made(unit) ||
            !knows(realm, unit->tech))
            continue;
        if (unit->gear == GEAR_NONE && !realm->develops)
            lack = "has no autobuild to build them";
        else if (!realm->develops && !(realm->effects & effect_bit(EFFECT_EQUIP)))
            return "has no barracks";
        else if (unit->gear != GEAR_NONE && !has_gear[unit->gear])
            lack = "never equips the gear for them";
        else
            return NULL;
    }
    return lack;
}

static void count_groups(Realm *realm)
{
    const Rules *rules = realm->rules;
    EACH (const GroupRule, group, rules->groups) {
        const UnitRule *unit = &rules->units.items[group->unit];
        if (group->civ != realm->id || unit->role != ROLE_SOLDIER)
            continue;
        realm->soldiers += group->soldiers != NONE ? group->soldiers : unit_base_size(rules, unit);
        realm->groups[unit->type]++;
        realm->idle[unit->type] +=
            group->post == NONE || rules->posts.items[group->post].line == LINE_BACK;
    }
}

static Realm realm_of(const Rules *rules, int32_t id)
{
    const CivRule *civ = &rules->civs.items[id];
    Realm realm = {
        .rules = rules, .civ = civ, .id = id, .equip = equip_rates_of(rules, id, civ->warlord)};
    realm.develops =
        civ->control == CONTROL_HUMAN || civ->control == CONTROL_AUTO || !rules_have_map(rules);
    realm.effects = rules->cities.effects.kinds | rules->cities.capital_effects.kinds;
    if (civ->people != NONE)
        realm.effects |= rules->peoples.items[civ->people].effects.kinds;
    EACH_ID (relic, civ->relics)
        realm.effects |= rules->relics.items[relic].effects.kinds;
    for (TechId tech = 0; tech < rules->techs.count; tech++)
        realm.effects |= knows(&realm, tech) ? rules->techs.items[tech].effects.kinds : 0;
    EACH (const CityRule, city, rules->drawn_cities)
        EACH_ID (building, city->buildings)
            realm.effects |= city->civ == id ? rules->buildings.items[building].effects.kinds : 0;
    count_groups(&realm);
    for (TypeId type = 0; type < rules->types.count; type++)
        realm.lacks[type] = type_lack(&realm, type);
    return realm;
}

static void warn_of_attack(const Realm *realm, const AttackRule *attack, Report *report)
{
    const Rules *rules = realm->rules;
    const About *about = &attack->about;
    const char *who = realm->civ->about.id;
    if (realm->civ->control == CONTROL_IDLE) {
        report_warning(report, about->source->origin,
                       "attack '%s' never launches, since %s is idle", about->id, who);
        return;
    }
    bool can_grow = false;
    for (TypeId type = 0; type < rules->types.count; type++) {
        can_grow |= !realm->lacks[type];
        if (realm->lacks[type] && attack->groups.counts[type] > realm->idle[type])
            warn_of_groups(rules, attack, type, who, realm->lacks[type], report);
    }
    int32_t limit = can_grow ? realm->equip.max_soldiers : 0;
    warn_of_soldier_limit(attack, who, limit == NONE ? NONE : most(limit, realm->soldiers), report);
    if (attack->trigger != TRIGGER_FINAL &&
        attack->delay >= (int64_t)latest_turn(rules) * rules->game.turn_length)
        report_warning(report, origin_of(about, "delay"),
                       "attack '%s' waits past turn %d, the last", about->id, latest_turn(rules));
    if (attack->against.kind == AGAINST_CIV &&
        civs_are_allied(rules, realm->id, attack->against.civ))
        report_warning(report, origin_of(about, "against"),
                       "attack '%s' never has a target, since %s is no enemy of %s", about->id,
                       rules->civs.items[attack->against.civ].about.id, who);
}

static bool can_enter(const Realm *realm, Point at, bool naval)
{
    const TerrainRule *terrain = &realm->rules->terrains.items[map_terrain(realm->rules, at)];
    return !terrain->impassable &&
           (terrain->water == naval || (!naval && realm->effects & effect_bit(EFFECT_EMBARK)));
}

/* By hex: whether its ships, or its land pieces, can get there. The caller frees it. */
static bool *reach_of(const Realm *realm, const Grid *grid, bool naval)
{
    bool *reached = NEW(bool, grid->count);
    IdList frontier = {0};
    EACH (const CityRule, city, realm->rules->drawn_cities)
        if (city->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, city->at));
    EACH (const GroupRule, group, realm->rules->groups)
        if (group->civ == realm->id)
            ARRAY_PUSH(frontier, hex_at(grid, group->at));
    EACH_ID (hex, frontier)
        reached[hex] = true;
    while (frontier.count > 0) {
        Hex hex = frontier.items[--frontier.count];
        EACH_NEIGHBOUR (next, grid, hex)
            if (!reached[next] && can_enter(realm, hex_point(grid, next), naval)) {
                reached[next] = true;
                ARRAY_PUSH(frontier, next);
            }
    }
    ARRAY_FREE(frontier);
    return reached;
}

static void warn_of_posts(const Realm *realm, const Grid *grid, Report *report)
{
    const Rules *rules = realm->rules;
    bool *reached[] = {reach_of(realm, grid, false), reach_of(realm, grid, true)};
    EACH (const PostRule, post, rules->posts) {
        const TypeRule *type = &rules->types.items[post->type];
        if (post->civ != realm->id)
            continue;
        if (!reached[type->naval][hex_at(grid, post->at)])
            report_warning(report, origin_of(&post->about, "at"),
                           "no one can reach post '%s': a %s group of %s has no way to the %s at "
                           "%d,%d",
                           post->about.id, type->about.id, realm->civ->about.id,
                           rules->terrains.items[map_terrain(rules, post->at)].about.id, post->at.x,
                           post->at.y);
        else if (realm->lacks[post->type] && realm->groups[post->type] == 0)
            report_warning(report, origin_of(&post->about, "type"),
                           "post '%s' needs a %s group, but %s %s", post->about.id, type->about.id,
                           realm->civ->about.id, realm->lacks[post->type]);
    }
    free(reached[0]);
    free(reached[1]);
}

static void warn_of_absence(const Realm *realm, Report *report)
{
    EACH (const CityRule, city, realm->rules->drawn_cities)
        if (city->civ == realm->id)
            return;
    EACH (const GroupRule, group, realm->rules->groups)
        if (group->civ == realm->id)
            return;
    report_warning(report, realm->civ->about.source->origin,
                   "%s has no [city] and no [group], so it is out at once", realm->civ->about.id);
}

static void warn_of_extractors(const Rules *rules, Report *report)
{
    EACH (const HexRule, hex, rules->hexes) {
        if (hex->improvement == NONE)
            continue;
        const ImprovementRule *built = &rules->improvements.items[hex->improvement];
        if (built->extraction > 0 && built->terrains.count == 0 &&
            !id_list_has(&built->resources, hex->resource))
            report_warning(report, origin_of(&hex->about, "improvement"),
                           "the %s at %s extracts nothing, since it is on none of its resources",
                           built->about.id, hex->about.id);
    }
}

void warn_of_scenario(const Rules *rules, Report *report)
{
    Point extent = map_extent(rules);
    Grid grid = grid_new(most(1, extent.x), most(1, extent.y));
    for (int32_t id = 0; id < rules->civs.count; id++) {
        Realm realm = realm_of(rules, id);
        WarlordId warlord = realm.civ->warlord;
        for (AttackId attack = 0; attack < rules->attacks.count; attack++)
            if (rules->attacks.items[attack].civ == id ||
                (warlord != NONE && id_list_has(&rules->warlords.items[warlord].attacks, attack)))
                warn_of_attack(&realm, &rules->attacks.items[attack], report);
        if (rules_have_map(rules)) {
            warn_of_posts(&realm, &grid, report);
            warn_of_absence(&realm, report);
        }
    }
    grid_free(&grid);
    warn_of_extractors(rules, report);
}
