#include "game/combat/damage.h"

/* One side of a fight, with what its strength depends on. Either `piece` or `city` is NULL. */
typedef struct {
    const Piece *piece;
    const City *city;
    CivId civ;
    Hex hex;
} Combatant;

typedef struct {
    const World *world;
    Combatant attacker, defender;
    bool ranged;
} Matchup;

int32_t hex_defence(const World *world, Hex hex)
{
    const Tile *tile = tile_at(world, hex);
    int32_t bonus = terrain_at(world, hex)->defence;
    if (tile_is_improved(*tile))
        bonus += world->rules->improvements.items[tile->improvement].defence;
    return bonus;
}

static int32_t power_of(int32_t strength, int32_t soldiers, int32_t health)
{
    return strength * soldiers * health / FULL_HEALTH;
}

int32_t group_power(const World *world, const Piece *piece)
{
    return power_of(unit_of(world, piece)->strength, piece->soldiers, piece->health);
}

static Centi city_base_strength(const World *world, const City *city)
{
    const CityRules *rules = &world->rules->cities;
    const Piece *garrison = group_at(world, city->hex);
    Centi strength = rules->strength + rules->citizen_strength * city->size +
                     civ_of(world, city->civ)->facts.best_strength * rules->army_strength;
    if (garrison)
        strength += saturate((int64_t)group_power(world, garrison) * rules->garrison_strength /
                             piece_full_size(world, garrison));
    return strength;
}

Centi city_strength(const World *world, const City *city)
{
    return most(1, with_bonus(city_base_strength(world, city),
                              city_effect(world, city, EFFECT_CITY_STRENGTH, NONE)));
}

/* The power that a number of points of a city's health stand for. */
static int32_t city_health_as_power(const World *world, Centi strength, int32_t health)
{
    return saturate((int64_t)strength * world->rules->cities.bulk * health / (100 * FULL_HEALTH));
}

int32_t city_power(const World *world, const City *city)
{
    return city_health_as_power(world, city_strength(world, city), city->health);
}

static void add_modifier(FightSide *side, const char *label, int32_t percent)
{
    if (percent != 0 && side->modifier_count < MAX_MODIFIERS)
        side->modifiers[side->modifier_count++] = (StrengthModifier){label, percent};
}

static int32_t total_modifier(const FightSide *side)
{
    int32_t bonus = 0;
    for (int32_t i = 0; i < side->modifier_count; i++)
        bonus += side->modifiers[i].percent;
    return bonus;
}

static int32_t count_flankers(const Matchup *matchup)
{
    const World *world = matchup->world;
    int32_t flankers = 0;
    EACH_NEIGHBOUR (hex, world->grid, matchup->defender.hex) {
        const Piece *group = group_at(world, hex);
        flankers += group && group != matchup->attacker.piece &&
                    are_allies(world, matchup->attacker.civ, group->civ) &&
                    group->soldiers >= world->rules->combat.line_soldiers &&
                    !piece_is_embarked(world, group);
    }
    return flankers;
}

static void add_attack_modifiers(const Matchup *matchup, FightSide *side)
{
    const World *world = matchup->world;
    const CombatRules *rules = &world->rules->combat;
    const Piece *piece = matchup->attacker.piece;
    add_modifier(side, "attacking", piece_bonus(world, piece, EFFECT_ATTACK));
    if (matchup->ranged)
        return;
    int32_t flankers = count_flankers(matchup);
    if (flankers > 0)
        add_modifier(side, "flanking",
                     flankers * (rules->flanking + piece_bonus(world, piece, EFFECT_FLANKING)));
    if (terrain_at(world, matchup->attacker.hex)->water && !piece_is_naval(world, piece))
        add_modifier(side, "landing", rules->landing);
}

/* For a group that defends a hex; it is dug in only on its own. */
static void add_ground_modifiers(const World *world, const Piece *piece, Hex hex, FightSide *side)
{
    const Rules *rules = world->rules;
    const TerrainRule *terrain = terrain_at(world, hex);
    if (terrain->water && !piece_is_naval(world, piece)) {
        add_modifier(side, "embarked", rules->combat.embarked_defence);
        return;
    }
    bool takes_cover = rules->types.items[unit_of(world, piece)->type].takes_cover;
    int32_t works = hex_defence(world, hex) - terrain->defence;
    if (takes_cover || terrain->defence < 0)
        add_modifier(side, terrain->about.name, terrain->defence);
    if (works != 0)
        add_modifier(side, rules->improvements.items[tile_at(world, hex)->improvement].about.name,
                     works);
    if (takes_cover && hex == piece->hex)
        add_modifier(side, "fortified", piece->dug_in * rules->combat.fortify);
}

int32_t group_defence_percent(const World *world, const Piece *group, Hex hex)
{
    FightSide side;
    side.modifier_count = 0;
    add_ground_modifiers(world, group, hex, &side);
    return most(1, 100 + total_modifier(&side));
}

static void add_defence_modifiers(const Matchup *matchup, FightSide *side)
{
    const World *world = matchup->world;
    const Piece *piece = matchup->defender.piece;
    add_modifier(side, "defending", piece_bonus(world, piece, EFFECT_DEFENCE));
    add_modifier(side, matchup->ranged ? "under fire" : "in melee",
                 piece_bonus(world, piece, matchup->ranged ? EFFECT_COVER : EFFECT_MELEE_DEFENCE));
    add_ground_modifiers(world, piece, piece->hex, side);
}

static void add_common_modifiers(const Matchup *matchup, const Combatant *self,
                                 const Combatant *enemy, FightSide *side)
{
    const World *world = matchup->world;
    const Piece *piece = self->piece;
    const Tile *field = tile_at(world, matchup->defender.hex);
    add_modifier(side, "training", piece_bonus(world, piece, EFFECT_STRENGTH));
    if (enemy->piece)
        add_modifier(
            side, "counter",
            piece_effect(world, piece, EFFECT_AGAINST, unit_of(world, enemy->piece)->type));
    else
        add_modifier(side, "against cities", piece_bonus(world, piece, EFFECT_AGAINST_CITIES));
    if (enemy->civ == barbarians_of(world))
        add_modifier(side, "against barbarians",
                     piece_effect(world, piece, EFFECT_AGAINST_BARBARIANS, NONE));
    add_modifier(side, "favoured ground",
                 piece_effect(world, piece, EFFECT_TERRAIN_STRENGTH, field->terrain));
    if (field->owner == self->civ)
        add_modifier(side, "at home", piece_effect(world, piece, EFFECT_HOME_STRENGTH, NONE));
    if (civ_of(world, self->civ)->gold < 0)
        add_modifier(side, "unpaid", -world->rules->economy.debt_strength);
}

static void compute_side_strength(const Matchup *matchup, const Combatant *self,
                                  const Combatant *enemy, FightSide *side)
{
    const World *world = matchup->world;
    side->modifier_count = 0;
    if (self->city) {
        side->base = city_base_strength(world, self->city);
        side->soldiers = world->rules->cities.defenders;
        side->health = self->city->health;
        add_modifier(side, "defences", city_effect(world, self->city, EFFECT_CITY_STRENGTH, NONE));
    } else {
        side->base = unit_of(world, self->piece)->strength * 100;
        side->soldiers = self->piece->soldiers;
        side->health = self->piece->health;
        add_common_modifiers(matchup, self, enemy, side);
        (self == &matchup->attacker ? add_attack_modifiers : add_defence_modifiers)(matchup, side);
    }
    side->strength = most(
        1, with_bonus(side->base, most(total_modifier(side), -world->rules->combat.worst_penalty)));
    side->soldiers_after = side->soldiers;
    side->health_after = side->health;
}

/* The health, summed over soldiers, that one side takes from the other. */
static int32_t damage_dealt(const Matchup *matchup, const Combatant *combatant,
                            const FightSide *side, const FightSide *enemy)
{
    const CombatRules *rules = &matchup->world->rules->combat;
    if (side->health == 0)
        return 0;
    int32_t full =
        combatant->city ? city_full_health(matchup->world, combatant->city) : FULL_HEALTH;
    int64_t vigour = rules->wounded_strength +
                     (100 - rules->wounded_strength) * least(side->health, full) / full;
    int64_t odds = saturate((int64_t)side->strength * 1000 / enemy->strength);
    odds = clamp((int32_t)odds, 1000 / rules->max_odds, 1000 * rules->max_odds);
    int64_t damage = matchup->ranged ? rules->ranged_damage : rules->melee_damage;
    return saturate(damage * side->soldiers * vigour * odds / (100 * 1000));
}

static void apply_damage(const Matchup *matchup, const Combatant *combatant, FightSide *side,
                         int32_t damage)
{
    const Rules *rules = matchup->world->rules;
    if (damage == 0)
        return;
    if (combatant->city) {
        side->health_after = most(0, side->health - divide_up(damage, rules->cities.bulk));
        return;
    }
    int32_t lethality =
        matchup->ranged ? rules->combat.ranged_lethality : rules->combat.melee_lethality;
    int32_t killed = (percent_of(damage, lethality) + side->health / 2) / side->health;
    side->soldiers_after = most(1, side->soldiers - killed);
    side->health_after =
        least(side->health, (side->soldiers * side->health - damage) / side->soldiers_after);
    if (side->health_after <= rules->combat.rout_health)
        side->soldiers_after = side->health_after = 0;
}

static int32_t power_lost(const World *world, const Combatant *combatant, const FightSide *side)
{
    if (combatant->city)
        return city_health_as_power(world, side->strength, side->health - side->health_after);
    int32_t strength = unit_of(world, combatant->piece)->strength;
    return power_of(strength, side->soldiers, side->health) -
           power_of(strength, side->soldiers_after, side->health_after);
}

static void resolve_fight(const Matchup *matchup, Fight *fight)
{
    const World *world = matchup->world;
    FightSide *attacker = &fight->attacker, *defender = &fight->defender;
    compute_side_strength(matchup, &matchup->attacker, &matchup->defender, attacker);
    compute_side_strength(matchup, &matchup->defender, &matchup->attacker, defender);
    int32_t dealt = damage_dealt(matchup, &matchup->attacker, attacker, defender);
    int32_t taken =
        matchup->ranged ? 0 : damage_dealt(matchup, &matchup->defender, defender, attacker);
    apply_damage(matchup, &matchup->defender, defender, dealt);
    apply_damage(matchup, &matchup->attacker, attacker, taken);
    fight->ranged = matchup->ranged;
    fight->at_city = matchup->defender.city != NULL;
    /* Someone always holds the field: the side that came nearer to surviving. */
    if (!fight->at_city && !fight->ranged && !attacker->soldiers_after &&
        !defender->soldiers_after) {
        bool holds = defender->soldiers * defender->health - dealt >=
                     attacker->soldiers * attacker->health - taken;
        FightSide *last = holds ? defender : attacker;
        last->soldiers_after = 1;
        last->health_after = least(last->health, world->rules->combat.rout_health + 1);
    }
    fight->dealt = power_lost(world, &matchup->defender, defender);
    fight->taken = power_lost(world, &matchup->attacker, attacker);
    fight->city_falls = false;
}

static Combatant combatant_on(const World *world, Hex hex)
{
    const City *city = city_at(world, hex);
    const Piece *group = group_at(world, hex);
    return city ? (Combatant){NULL, city, city->civ, hex}
                : (Combatant){group, NULL, group->civ, hex};
}

bool group_takes_cities(const World *world, const Piece *piece)
{
    const UnitRule *unit = unit_of(world, piece);
    return piece_is_group(piece) && unit->range == 0 && unit->role == ROLE_SOLDIER &&
           world->rules->types.items[unit->type].takes_cities;
}

void fight_preview(const World *world, const Piece *attacker, Hex from, Hex target, Fight *fight)
{
    const Matchup matchup = {world,
                             {attacker, NULL, attacker->civ, from},
                             combatant_on(world, target),
                             unit_of(world, attacker)->range > 0};
    resolve_fight(&matchup, fight);
    fight->city_falls =
        fight->at_city && !fight->ranged && fight->defender.health_after == 0 &&
        fight->attacker.soldiers_after > 0 &&
        (attacker->civ == barbarians_of(world) || group_takes_cities(world, attacker));
}

void open_field_preview(const World *world, const Piece *attacker, const Piece *defender,
                        Fight *fight)
{
    const Matchup matchup = {world,
                             {attacker, NULL, attacker->civ, attacker->hex},
                             {defender, NULL, defender->civ, defender->hex},
                             unit_of(world, attacker)->range > 0};
    resolve_fight(&matchup, fight);
}

void city_shot_preview(const World *world, const City *city, Hex target, Fight *fight)
{
    const Piece *group = group_at(world, target);
    const Matchup matchup = {
        world, {NULL, city, city->civ, city->hex}, {group, NULL, group->civ, target}, true};
    resolve_fight(&matchup, fight);
}

static Refusal check_reach(const World *world, const Piece *attacker, Hex from, Hex target)
{
    bool naval = piece_is_naval(world, attacker);
    int32_t range = piece_range(world, attacker);
    int32_t away = distance(world, from, target);
    if (range > 0 && !naval && terrain_at(world, from)->water)
        return "It cannot shoot while embarked.";
    if (range > 0 && away > range)
        return "That is out of range.";
    if (range > 0)
        return in_line_of_sight(world, from, target, range) ? NULL
                                                            : "Something blocks its line of sight.";
    if (away != 1)
        return "It must be next to the enemy to attack.";
    if (!naval && terrain_at(world, target)->water)
        return "Soldiers cannot fight hand to hand on water.";
    if (naval && !terrain_at(world, target)->water && !city_at(world, target))
        return "This ship cannot attack the shore.";
    return NULL;
}

Refusal check_attack_from(const World *world, const Piece *attacker, Hex from, Hex target)
{
    if (!piece_is_group(attacker))
        return "Only soldiers can attack.";
    if (!civ_sees(world, attacker->civ, target))
        return "You cannot see anything to attack there.";
    if (!city_at(world, target) && !group_at(world, target))
        return civilian_at(world, target) ? "Move onto a lone civilian to capture it."
                                          : "There is nothing to attack there.";
    CivId victim = combatant_on(world, target).civ;
    if (!are_enemies(world, attacker->civ, victim))
        return "They are on your side.";
    if (!may_attack(world, attacker->civ, victim))
        return "It is still peacetime.";
    return check_reach(world, attacker, from, target);
}
