#include "rules/rules.h"

#include <ctype.h>

const char *const GEAR_NAMES[] = {"iron", "leather", NULL};
const char *const ROLE_NAMES[] = {"soldier", "scout", "worker", "settler", "great", NULL};
const char *const GIFT_NAMES[] = {"science", "gold", "production", "gear", "rally", NULL};
const char *const EARNED_BY_NAMES[] = {"cities", "battle", NULL};

#define COMBAT(member, value, help) FIELD_AS(#member, CombatRules, member, REQUIRED, help, value)

static const Field COMBAT_FIELDS[] = {
    COMBAT(melee_damage, NUMBER(1, 1000),
           "Health that one soldier takes from one of equal strength in melee."),
    COMBAT(melee_lethality, PERCENT(0, 100), "Share of melee damage that kills; the rest wounds."),
    COMBAT(ranged_damage, NUMBER(1, 1000), "The same as melee_damage, for a shot."),
    COMBAT(ranged_lethality, PERCENT(0, 100), "Share of ranged damage that kills."),
    COMBAT(max_odds, NUMBER(1, 100), "A greater ratio of strengths counts as this one."),
    COMBAT(worst_penalty, PERCENT(0, 100),
           "The most that a side's modifiers together take from its strength."),
    COMBAT(wounded_strength, PERCENT(0, 100), "How hard a group hits on the brink of death."),
    COMBAT(rout_health, NUMBER(0, 99), "A group beaten down to this health is destroyed."),
    COMBAT(fortify, PERCENT(0, 1000), "Defence gained for each turn fortified."),
    COMBAT(fortify_turns, TURNS(0, 10), "The most turns that count."),
    COMBAT(flanking, PERCENT(0, 1000), "Melee bonus for each other group next to the enemy."),
    COMBAT(line_soldiers, NUMBER(1, MAX_SOLDIERS),
           "Soldiers needed to flank or to hold a zone of control."),
    COMBAT(embarked_defence, PERCENT(-90, 1000), "Change in the defence of a land group at sea."),
    COMBAT(landing, PERCENT(-90, 1000),
           "Change in the strength of a land group attacking from sea."),
    FIELD(CombatRules, boarding, PERCENT(-90, 1000), "-50%",
          "Change in the strength of a land group attacking a ship at sea hand to hand."),
    COMBAT(heal, NUMBER(0, FULL_HEALTH), "Health regained in a turn of rest."),
    COMBAT(home_heal, NUMBER(0, FULL_HEALTH), "The same within friendly borders, or in a camp."),
    COMBAT(city_heal, NUMBER(0, FULL_HEALTH), "The same in a city."),
    COMBAT(alarm_radius, NUMBER(0, MAX_SIGHT),
           "An enemy in sight this near ends a rest or a journey."),
    COMBAT(fight_experience, NUMBER(0, 1000), "Experience from each fight."),
    COMBAT(kill_experience, NUMBER(0, 1000), "More experience for destroying a group."),
    COMBAT(promotion_cost, NUMBER(1, 100000),
           "Experience for a first promotion; the second takes twice as much more, and so on."),
    COMBAT(promotion_heal, NUMBER(0, FULL_HEALTH), "Health regained on taking a promotion."),
    COMBAT(great_cost, NUMBER(1, 100000), "Enemies slain for a first great person of battle."),
    COMBAT(great_step, NUMBER(0, 100000), "More for each one after that."),
    COMBAT(rally_radius, NUMBER(0, 20), "How far the gift of a rally reaches."),
};

const SectionKind COMBAT_KIND = {"combat", "Fighting, healing and experience. There are no dice.",
                                 KIND_OF(CombatRules, combat, COMBAT_FIELDS)};

static const Field TYPE_FIELDS[] = {
    ABOUT_FIELDS(TypeRule),
    FIELD(TypeRule, symbol, TEXT(3), UNSET,
          "Marks its groups on a painted map; by default the start of each unit's name."),
    FIELD(TypeRule, size, NUMBER(1, MAX_SOLDIERS), "9", "Soldiers in a full group."),
    FIELD(TypeRule, takes_cities, FLAG, "no", "Its melee attack can take a city."),
    FIELD(TypeRule, needs_horses, FLAG, "no", "Only a realm with horses can raise it."),
    FIELD(TypeRule, naval, FLAG, "no", "It moves on water, and enters only cities and camps."),
    FIELD(TypeRule, takes_cover, FLAG, "yes", "It gains from terrain and from fortifying."),
    FIELD(TypeRule, effects, PIECE_EFFECTS, UNSET,
          "Its counters, and other effects on its groups."),
};

const SectionKind GROUP_TYPE_KIND = {
    "group_type", "A kind of group. Attacks draw on the types in this order.",
    KIND_OF(TypeRule, types, TYPE_FIELDS), .limit = MAX_GROUP_TYPES};

static const Field UNIT_FIELDS[] = {
    ABOUT_FIELDS(UnitRule),
    FIELD(UnitRule, symbol, TEXT(2), UNSET, "Marks it on the map; by default from its id."),
    FIELD(
        UnitRule, role, CHOICE(ROLE_NAMES), "soldier",
        "A scout is a group that takes no post and joins no attack. The last three are civilians."),
    FIELD(UnitRule, type, ID(KIND_GROUP_TYPE), UNSET, "Its group type; civilians have none."),
    FIELD(UnitRule, gear, CHOICE(GEAR_NAMES), UNSET,
          "The gear that each soldier is equipped with."),
    FIELD(UnitRule, strength, NUMBER(1, 1000), "1", "Of one soldier, in attack and defence."),
    FIELD(UnitRule, moves, NUMBER(1, 20), "2", "Hexes of open ground in a turn."),
    FIELD(UnitRule, range, NUMBER(0, MAX_SIGHT), "0", "How far it shoots; 0 fights hand to hand."),
    FIELD(UnitRule, sight, NUMBER(1, MAX_SIGHT), "2", "How far it sees."),
    FIELD(UnitRule, tier, NUMBER(0, 1000), "1",
          "Barbarians spawn the highest of a type that anyone can produce."),
    FIELD_AS("requires", UnitRule, tech, UNSET, "The tech that it needs.", ID(KIND_TECH)),
    FIELD(UnitRule, people, ID(KIND_PEOPLE), UNSET, "Only this people can raise it."),
    FIELD(UnitRule, cost, NUMBER(1, 1000000), UNSET,
          "Production for a city to build a whole piece, if it takes no gear."),
    FIELD(UnitRule, citizens, NUMBER(0, 10), "0", "Citizens who leave the city that builds it."),
    FIELD(UnitRule, upkeep, NUMBER(0, 1000), "1", "Gold each turn for a group of any size."),
    FIELD(UnitRule, size, NUMBER(1, MAX_SOLDIERS), UNSET, "A full group, if not that of its type."),
    FIELD(UnitRule, effects, PIECE_EFFECTS, UNSET, "Effects on its own pieces."),
    FIELD(UnitRule, earned_by, CHOICE(EARNED_BY_NAMES), "cities", "What earns a great person."),
    FIELD(UnitRule, builds, ID(KIND_IMPROVEMENT), UNSET, "A great person's improvement."),
    FIELD(UnitRule, gift, CHOICE(GIFT_NAMES), UNSET,
          "What a great person can give instead. A rally heals and teaches the groups near by."),
    FIELD(UnitRule, gift_amount, NUMBER(0, 100000), "0",
          "Science, gold, production, gear or experience, times the realm's era."),
};

static void check_unit(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const UnitRule *unit = rule;
    const RuleHeader *about = &unit->about;
    Line title = section_title(KIND_UNIT, about->id);
    check_drawable(about, "symbol", unit->symbol, report);
    if (!unit_is_civilian(unit) && unit->type == NONE)
        report_error(report, location_of_key(about, "type"),
                     "%s needs a 'type', or a civilian 'role'", title.text);
    if (unit_is_civilian(unit) && (unit->type != NONE || unit->gear != GEAR_NONE))
        report_error(report, location_of_key(about, unit->type != NONE ? "type" : "gear"),
                     "%s is a civilian, so it takes no 'type' or 'gear'", title.text);
    if (unit->gear != GEAR_NONE && unit->cost != NONE)
        report_error(report, location_of_key(about, "cost"),
                     "%s has both 'gear' and 'cost'; it is either equipped or built", title.text);
    if (unit->role != ROLE_GREAT && (unit->builds != NONE || unit->gift != GIFT_NONE))
        report_error(report, location_of_key(about, unit->builds != NONE ? "builds" : "gift"),
                     "%s needs 'role = great' to have 'builds' or 'gift'", title.text);
}

const SectionKind UNIT_KIND = {"unit", "A kind of soldier, ship or civilian.",
                               KIND_OF(UnitRule, units, UNIT_FIELDS), .limit = MAX_RULES,
                               .check = check_unit};

Symbol unit_symbol(const UnitRule *unit)
{
    Symbol symbol = {"?"};
    if (*unit->symbol) {
        text_copy(symbol.text, sizeof symbol.text, unit->symbol);
        return symbol;
    }
    int32_t length = 0;
    for (const char *at = unit->about.id; *at && length < 2; at++)
        if ((unsigned char)*at < 0x80 && isalnum(*at)) {
            symbol.text[length] = (char)(length == 0 ? toupper(*at) : *at);
            length++;
        }
    return symbol;
}

static const Field PROMOTION_FIELDS[] = {
    ABOUT_FIELDS(PromotionRule),
    FIELD(PromotionRule, types, IDS(KIND_GROUP_TYPE), UNSET, "Who can take it; by default all."),
    FIELD_AS("requires", PromotionRule, needs, UNSET, "A promotion that comes first.",
             ID(KIND_PROMOTION)),
    FIELD(PromotionRule, effects, PIECE_EFFECTS, UNSET, "What it does for the group."),
};

const SectionKind PROMOTION_KIND = {"promotion", "A skill that an experienced group can choose.",
                                    KIND_OF(PromotionRule, promotions, PROMOTION_FIELDS),
                                    .limit = MAX_RULES, .optional = true};

int32_t unit_base_size(const Rules *rules, const UnitRule *unit)
{
    return unit->size != NONE ? unit->size : rules->types.items[unit->type].size;
}
