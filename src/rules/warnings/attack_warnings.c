/* Warns of attacks that never launch. */
#include "rules/warnings/warnings.h"

static bool attack_uses_type(const Rules *rules, const AttackRule *attack, TypeId type)
{
    return attack->groups.mixed ? !rules->types.items[type].naval : attack->groups.counts[type] > 0;
}

static NeverReason why_never_by_groups(const Rules *rules, const AttackRule *attack, TypeId type,
                                       const char *who, const char *lack)
{
    int32_t count = attack->groups.counts[type];
    return NEVER_BECAUSE("groups", "needs %d %s group%s, but %s %s", count,
                         rules->types.items[type].about.id, plural(count), who, lack);
}

/* `change` is the lowest wave_size that the attacker can have. */
static NeverReason why_never_by_soldiers(const Rules *rules, const AttackRule *attack,
                                         const char *who, int32_t limit, int32_t change)
{
    int32_t needs = most(1, with_bonus(attack->soldiers, change));
    if (attack->soldiers == ALL_SOLDIERS && attack->trigger != TRIGGER_ALWAYS)
        needs = rules->tactics.least_wave;
    if (limit == NONE || needs <= limit)
        return MAY_HAPPEN;
    return NEVER_BECAUSE("soldiers", "needs %d soldier%s, but %s can never have more than %d",
                         needs, plural(needs), who, limit);
}

/* `change` is the lowest attack_delay that the attacker can have. */
static NeverReason why_never_by_delay(const Rules *rules, const AttackRule *attack, int32_t change)
{
    int32_t last = 0;
    for (SizeId id = 0; id < rules->sizes.count; id++) {
        const SizeRule *size = &rules->sizes.items[id];
        int32_t turns = rules->scenario.turns != NONE ? rules->scenario.turns : size->turns;
        if (rules->scenario.turns != NONE && rules_have_map(rules) && id != rules->game.size)
            continue;
        if (attack->trigger == TRIGGER_FINAL ||
            with_bonus(percent_of(attack->delay, size->pace), change) <
                (int64_t)turns * rules->game.turn_length)
            return MAY_HAPPEN;
        last = most(last, turns);
    }
    return NEVER_BECAUSE("delay", "waits past turn %d, the last", last);
}

/* What the rules offer to a rival of a generated game, by group type. */
typedef struct {
    bool exists[MAX_GROUP_TYPES], built[MAX_GROUP_TYPES];
    bool geared[MAX_GROUP_TYPES][GEAR_COUNT];
    int32_t given[MAX_GROUP_TYPES], given_soldiers; /* by [start] */
    int32_t least_delay, least_wave;                /* the lowest that a generated rival can have */
} AvailableUnits;

static AvailableUnits available_units_of(const Rules *rules)
{
    const Effects *usual = &rules->difficulties.items[rules->game.difficulty].rival_effects;
    AvailableUnits available = {.least_wave =
                                    least(0, effects_total(usual, EFFECT_WAVE_SIZE, NONE))};
    EACH (const DifficultyRule, difficulty, rules->difficulties) {
        const Effects *effects = &difficulty->rival_effects;
        available.least_delay =
            least(available.least_delay, effects_total(effects, EFFECT_ATTACK_DELAY, NONE));
    }
    EACH (const UnitRule, unit, rules->units) {
        if (unit->role != ROLE_SOLDIER || !unit_can_be_made(unit))
            continue;
        available.exists[unit->type] = true;
        *(unit->gear == GEAR_NONE ? &available.built[unit->type]
                                  : &available.geared[unit->type][unit->gear]) = true;
    }
    EACH_ID (id, rules->start.units) {
        const UnitRule *unit = &rules->units.items[id];
        if (unit->role != ROLE_SOLDIER)
            continue;
        available.given[unit->type]++;
        available.given_soldiers += unit_base_size(rules, unit);
    }
    return available;
}

/* max_soldiers holds back only the barracks. */
static bool cities_can_fill(const Rules *rules, const AvailableUnits *available,
                            const AttackRule *attack)
{
    for (TypeId type = 0; type < rules->types.count; type++)
        if (available->built[type] && attack_uses_type(rules, attack, type))
            return true;
    return false;
}

/* For a rival of a generated game; `warlord` is NONE for one that may have any. */
static NeverReason why_never_by_rival(const Rules *rules, const AvailableUnits *available,
                                      const AttackRule *attack, WarlordId warlord)
{
    EquipRates equip = equip_rates_of(rules, NONE, warlord);
    const char *who = rules_id(rules, KIND_WARLORD, warlord);
    Gear only = equip.army == ARMY_IRON_ONLY      ? GEAR_IRON
                : equip.army == ARMY_LEATHER_ONLY ? GEAR_LEATHER
                                                  : GEAR_NONE;
    for (TypeId type = 0; type < rules->types.count; type++) {
        if (attack->groups.counts[type] <= available->given[type])
            continue;
        if (!who && !available->exists[type])
            return why_never_by_groups(rules, attack, type, "no unit of that type", "can be built");
        if (who && only != GEAR_NONE && available->exists[type] && !available->built[type] &&
            !available->geared[type][only])
            return why_never_by_groups(rules, attack, type, who, "never equips the gear for them");
    }
    if (!who)
        return why_never_by_delay(rules, attack, available->least_delay);
    if (equip.max_soldiers == NONE || cities_can_fill(rules, available, attack))
        return MAY_HAPPEN;
    return why_never_by_soldiers(rules, attack, who,
                                 most(equip.max_soldiers, available->given_soldiers),
                                 available->least_wave);
}

/* The most soldiers that can be idle for it, or NONE for no limit. */
static int32_t soldier_limit(const ScenarioStart *start, const AvailableUnits *available,
                             const CivPotential *realm, const AttackRule *attack)
{
    const Rules *rules = start->rules;
    int32_t idle = 0;
    bool can_grow = false;
    for (TypeId type = 0; type < rules->types.count; type++)
        if (attack_uses_type(rules, attack, type)) {
            idle += realm->idle_soldiers[type];
            can_grow |= !realm->lacks[type];
        }
    if (realm->civ->control == CONTROL_HUMAN ||
        (realm->develops && cities_can_fill(rules, available, attack)))
        return NONE;
    if (!can_grow)
        return idle;
    int32_t limit =
        realm->equip.max_soldiers == NONE ? NONE : most(realm->equip.max_soldiers, idle);
    if (realm->equip.army != ARMY_IRON_ONLY || realm->draws[SUPPLY_IRON] || realm->develops)
        return limit;
    int32_t stock =
        idle + realm->civ->gear[GEAR_IRON] + (start->drawn ? 0 : rules->start.iron_gear);
    return limit == NONE ? stock : least(limit, stock);
}

static bool has_target(const CivPotential *victim, TargetKind kind)
{
    bool may_grow = victim->develops || victim->attacks.count > 0;
    switch (kind) {
    case TARGET_NEAREST_GROUP:
        for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
            if (victim->groups[type] > 0)
                return true;
        return victim->develops || (victim->civ->control == CONTROL_SCRIPT &&
                                    victim->effects & effect_bit(EFFECT_EQUIP));
    case TARGET_EXTRACTOR:
        return victim->extractors > 0 || (victim->attacks.count > 0 && !victim->develops);
    case TARGET_CLAIM:
        return victim->effects & effect_bit(EFFECT_WONDER);
    default:
        return victim->cities > 0 || may_grow;
    }
}

/* Each key in turn narrows the enemies of a drawn map, and the one that leaves none is at fault. */
static NeverReason why_never_by_victim(const ScenarioStart *start, const CivPotential *realm,
                                       const AttackRule *attack)
{
    const Rules *rules = start->rules;
    const char *who = realm->civ->about.id;
    bool at_hex = attack->target.kind == TARGET_HEX;
    bool enemy = false, knowing = false, target = false, claim = false;
    for (const CivPotential *other = start->realms; other < start->realms + rules->civs.count;
         other++) {
        if (civs_are_allied(rules, realm->id, other->id))
            continue;
        claim |= has_target(other, TARGET_CLAIM);
        if ((attack->against.kind == AGAINST_CIV && attack->against.civ != other->id) ||
            (attack->against.kind == AGAINST_HUMAN && other->civ->control != CONTROL_HUMAN))
            continue;
        enemy = true;
        if (attack->who_know != NONE && !other->knows[attack->who_know])
            continue;
        knowing = true;
        target |= has_target(other, attack->target.kind);
    }
    if (attack->trigger == TRIGGER_CLAIM && !claim)
        return NEVER_BECAUSE("trigger", "waits for a Beacon, but no enemy of %s can have one", who);
    if (at_hex && attack->who_know == NONE)
        return MAY_HAPPEN;
    if (!enemy)
        return NEVER_BECAUSE("against", "never has a target, since %s has no %senemy", who,
                             attack->against.kind == AGAINST_HUMAN ? "human " : "");
    if (!knowing)
        return NEVER_BECAUSE("who_know", "waits for an enemy to know %s, but none can learn it",
                             rules_id(rules, KIND_TECH, attack->who_know));
    if (!target && !at_hex)
        return NEVER_BECAUSE("target", "never has a target, since no enemy of %s can have its '%s'",
                             who, TARGET_NAMES[attack->target.kind]);
    return MAY_HAPPEN;
}

static NeverReason why_never_by_realm(const ScenarioStart *start, const AvailableUnits *available,
                                      const CivPotential *realm, const AttackRule *attack)
{
    const Rules *rules = start->rules;
    const char *who = realm->civ->about.id;
    if (realm->civ->control == CONTROL_IDLE)
        return NEVER_BECAUSE("", "never launches, since %s is idle", who);
    for (TypeId type = 0; type < rules->types.count; type++)
        if (realm->lacks[type] && attack->groups.counts[type] > realm->idle[type])
            return why_never_by_groups(rules, attack, type, who, realm->lacks[type]);
    NeverReason reason = realm->is_helped
                             ? MAY_HAPPEN
                             : why_never_by_soldiers(rules, attack, who,
                                                     soldier_limit(start, available, realm, attack),
                                                     realm->least_wave);
    if (!reason.key)
        reason = why_never_by_delay(rules, attack, realm->least_delay);
    if (reason.key)
        return reason;
    if (attack->against.kind == AGAINST_CIV && attack->target.kind != TARGET_HEX &&
        civs_are_allied(rules, realm->id, attack->against.civ))
        return NEVER_BECAUSE("against", "never has a target, since %s is no enemy of %s",
                             rules->civs.items[attack->against.civ].about.id, who);
    if (attack->trigger == TRIGGER_FINAL && realm->cities + realm->settlers == 0 &&
        !realm->conquers)
        return NEVER_BECAUSE("trigger", "is timed from a capital, but %s has none", who);
    return start->drawn ? why_never_by_victim(start, realm, attack) : MAY_HAPPEN;
}

static void warn_of_attack(const AttackRule *attack, NeverReason reason, ErrorReport *report)
{
    if (reason.key)
        report_warning(report, location_of_key(&attack->about, reason.key), "attack '%s' %s",
                       attack->about.id, reason.why.text);
}

static void warn_of_generated_attacks(const ScenarioStart *start, const AvailableUnits *available,
                                      ErrorReport *report)
{
    const Rules *rules = start->rules;
    bool *listed = NEW(bool, rules->attacks.count);
    for (WarlordId id = 0; id < rules->warlords.count; id++)
        EACH_ID (each, rules->warlords.items[id].attacks) {
            const AttackRule *attack = &rules->attacks.items[each];
            listed[each] = true;
            if (!start->drawn)
                warn_of_attack(attack, why_never_by_rival(rules, available, attack, id), report);
        }
    EACH (const WarlordRule, warlord, rules->warlords)
        EACH_ID (each, warlord->as_nearest)
            listed[each] = true;
    EACH (const AttackRule, attack, rules->attacks) {
        bool dealt =
            listed[attack - rules->attacks.items] || attack->every_rival || attack->nearest_rival;
        if (!dealt && attack->civ == NONE && !attack->about.on_cue)
            report_warning(report, attack->about.source->origin,
                           "no one launches attack '%s': give it a 'civ'%s, or list it in a "
                           "warlord's 'attacks'",
                           attack->about.id, start->drawn ? "" : " or 'every_rival = yes'");
        /* The data's own attacks are not at fault if a scenario makes the game short. */
        NeverReason reason = dealt && !start->drawn
                                 ? why_never_by_rival(rules, available, attack, NONE)
                                 : MAY_HAPPEN;
        if (reason.key && (rules->scenario.turns == NONE ||
                           location_of_key(&attack->about, reason.key).order >=
                               location_of_key(&rules->scenario.about, "turns").order))
            warn_of_attack(attack, reason, report);
    }
    free(listed);
}

void warn_of_attacks(const ScenarioStart *start, ErrorReport *report)
{
    const Rules *rules = start->rules;
    AvailableUnits available = available_units_of(rules);
    warn_of_generated_attacks(start, &available, report);
    for (const CivPotential *realm = start->realms; realm < start->realms + rules->civs.count;
         realm++)
        EACH_ID (id, realm->attacks) {
            const AttackRule *attack = &rules->attacks.items[id];
            warn_of_attack(attack, why_never_by_realm(start, &available, realm, attack), report);
        }
}
