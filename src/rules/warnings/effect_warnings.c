/* Warns of effects that never act on what carries them. */
#include "rules/warnings/warnings.h"

/* The pieces that a list of effects can be on. */
typedef struct {
    uint32_t types;    /* a bit for each group type; none for a civilian */
    uint32_t shooters; /* those of them in which such a piece shoots */
    uint32_t melee;    /* and those in which one fights hand to hand */
} EffectCarriers;

bool acts_on_civilians(EffectKind kind)
{
    return kind == EFFECT_MOVES || kind == EFFECT_SIGHT || kind == EFFECT_PATHFINDER ||
           kind == EFFECT_IGNORE_ZONES;
}

/* Why the effect never acts, or "". */
static Line why_effect_never_acts(const Rules *rules, const Effect *effect, EffectCarriers carriers)
{
    const EffectInfo *info = &EFFECT_INFO[effect->kind];
    bool narrowed = effect->subject != NONE;
    const char *subject = narrowed ? rules_id(rules, info->subject, effect->subject) : NULL;
    if (narrowed && info->subject == KIND_TERRAIN &&
        rules->terrains.items[effect->subject].impassable)
        return line_of("no one enters or works %s", subject);
    if (!carriers.types && !acts_on_civilians(effect->kind))
        return line_of("a civilian never fights");
    /* Only `against` is narrowed to the enemy's type. */
    if (narrowed && info->subject == KIND_GROUP_TYPE && effect->kind != EFFECT_AGAINST) {
        if (!(carriers.types >> effect->subject & 1))
            return line_of("it is only for groups that are themselves %s; for a bonus in fighting "
                           "those, write 'against %s'",
                           subject, subject);
        carriers.shooters &= 1U << effect->subject;
        carriers.melee &= 1U << effect->subject;
    }
    if (effect->kind == EFFECT_RANGE && !carriers.shooters)
        return line_of("it adds only to a unit whose 'range' is 1 or more");
    if (effect->kind == EFFECT_FLANKING && !carriers.melee)
        return line_of("a group that shoots gains nothing from flanking");
    return (Line){""};
}

static void warn_of_list(const Rules *rules, const RuleHeader *about, const char *key,
                         const Effects *effects, EffectCarriers carriers, ErrorReport *report)
{
    EACH (const Effect, effect, *effects) {
        Line lack = why_effect_never_acts(rules, effect, carriers);
        if (*lack.text)
            report_warning(report, location_of_key(about, key),
                           "the effect '%s' does nothing here: %s", EFFECT_INFO[effect->kind].name,
                           lack.text);
    }
}

static uint32_t types_of(const PromotionRule *promotion)
{
    uint32_t types = promotion->types.count == 0 ? UINT32_MAX : 0;
    EACH_ID (type, promotion->types)
        types |= 1U << type;
    return types;
}

static EffectCarriers carriers_of(const Rules *rules, KindId kind, int32_t id, EffectCarriers all)
{
    uint32_t types = UINT32_MAX;
    if (kind == KIND_UNIT) {
        const UnitRule *unit = &rules->units.items[id];
        types = unit->type == NONE ? 0 : 1U << unit->type;
        all = (EffectCarriers){types, unit->range > 0 ? types : 0, unit->range > 0 ? 0 : types};
    } else if (kind == KIND_GROUP_TYPE) {
        types = 1U << id;
    } else if (kind == KIND_PROMOTION) {
        types = types_of(&rules->promotions.items[id]);
    }
    return (EffectCarriers){types, all.shooters & types, all.melee & types};
}

static const Effects *effects_in(const RuleHeader *rule, const Field *field)
{
    bool holds = field->type == &EFFECTS_VALUE || field->type == &PIECE_EFFECTS_VALUE;
    return holds ? (const void *)((const char *)rule + field->offset) : NULL;
}

EffectSet effects_on_offer(const Rules *rules)
{
    EffectSet offered = 0;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t id = 0; id < rules_count(rules, kind); id++)
            for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
                const Effects *effects =
                    effects_in(rules_header(rules, kind, id), &KINDS[kind]->fields[i]);
                offered |= effects ? effects->kinds : 0;
            }
    return offered;
}

static void warn_of_promotions(const Rules *rules, ErrorReport *report)
{
    bool *given = NEW(bool, rules->promotions.count);
    EACH (const GroupRule, group, rules->groups)
        id_list_mark(&group->promotions, given);
    for (PromotionId id = 0; id < rules->promotions.count; id++) {
        const PromotionRule *promotion = &rules->promotions.items[id];
        PromotionId needs = promotion->needs;
        if (needs != NONE && !given[id] && !given[needs] &&
            !(types_of(promotion) & types_of(&rules->promotions.items[needs])))
            report_warning(report, location_of_key(&promotion->about, "requires"),
                           "no one can take promotion '%s': none of its types can take '%s'",
                           promotion->about.id, rules_id(rules, KIND_PROMOTION, needs));
    }
    free(given);
}

void warn_of_effects(const Rules *rules, ErrorReport *report)
{
    EffectCarriers all = {0};
    EACH (const UnitRule, unit, rules->units)
        if (unit->type != NONE)
            *(unit->range > 0 ? &all.shooters : &all.melee) |= 1U << unit->type;
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t id = 0; id < rules_count(rules, kind); id++)
            for (int32_t i = 0; i < KINDS[kind]->field_count; i++) {
                const RuleHeader *rule = rules_header(rules, kind, id);
                const Field *field = &KINDS[kind]->fields[i];
                if (effects_in(rule, field))
                    warn_of_list(rules, rule, field->key, effects_in(rule, field),
                                 carriers_of(rules, kind, id, all), report);
            }
    warn_of_promotions(rules, report);
}
