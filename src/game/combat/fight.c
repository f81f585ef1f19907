#include "game/combat/fight.h"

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
    return tile->stronghold ? bonus + world->rules->barbarians.stronghold_defence : bonus;
}

static int32_t power_of(int32_t strength, int32_t soldiers, int32_t health)
{
    return strength * soldiers * health / FULL_HEALTH;
}

int32_t group_power(const World *world, const Piece *piece)
{
    return power_of(unit_of(world, piece)->strength, piece->soldiers, piece->health);
}

static Centi city_base_strength(const World *world, const City *city, const Piece *garrison)
{
    const CityRules *rules = &world->rules->cities;
    Centi strength = rules->strength + rules->citizen_strength * city->size +
                     civ_of(world, city->civ)->facts.best_strength * rules->army_strength;
    if (garrison)
        strength += saturate((int64_t)group_power(world, garrison) * rules->garrison_strength /
                             unit_base_size(world->rules, unit_of(world, garrison)));
    return strength;
}

Centi city_strength_with(const World *world, const City *city, const Piece *garrison)
{
    return modified_strength(world->rules, city_base_strength(world, city, garrison),
                             city_effect(world, city, EFFECT_CITY_STRENGTH, NONE));
}

Centi city_strength(const World *world, const City *city)
{
    return city_strength_with(world, city, group_at(world, city->hex));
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

int32_t flanking_bonus(const World *world, const Piece *attacker)
{
    return world->rules->combat.flanking + piece_bonus(world, attacker, EFFECT_FLANKING);
}

static void add_approach_modifiers(const Matchup *matchup, FightSide *side)
{
    const World *world = matchup->world;
    const Piece *piece = matchup->attacker.piece;
    int32_t flankers = count_flankers(matchup);
    if (flankers > 0)
        add_modifier(side, "flanking", flankers * flanking_bonus(world, piece));
    if (terrain_at(world, matchup->attacker.hex)->water && !piece_is_naval(world, piece))
        add_modifier(side, "landing", world->rules->combat.landing);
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
    if (tile_at(world, hex)->stronghold)
        add_modifier(side, "stronghold", works);
    else if (works != 0)
        add_modifier(side, rules->improvements.items[tile_at(world, hex)->improvement].about.name,
                     works);
    if (takes_cover && hex == piece->hex)
        add_modifier(side, "fortified", piece->dug_in * rules->combat.fortify);
}

int32_t ground_bonus(const World *world, const Piece *defender, Hex hex)
{
    FightSide side;
    side.modifier_count = 0;
    add_ground_modifiers(world, defender, hex, &side);
    return total_modifier(&side);
}

/* For either side of a fight for the hex `field`. */
static void add_field_modifiers(const World *world, const Piece *piece, Hex field, FightSide *side)
{
    const Tile *tile = tile_at(world, field);
    add_modifier(side, "favoured ground",
                 piece_effect(world, piece, EFFECT_TERRAIN_STRENGTH, tile->terrain));
    if (tile->owner == piece->civ)
        add_modifier(side, "at home", piece_effect(world, piece, EFFECT_HOME_STRENGTH, NONE));
}

int32_t field_bonus(const World *world, const Piece *piece, Hex field)
{
    FightSide side;
    side.modifier_count = 0;
    add_field_modifiers(world, piece, field, &side);
    return total_modifier(&side);
}

static bool boards(const World *world, const Piece *attacker, const Piece *defender)
{
    return piece_is_naval(world, defender) && terrain_at(world, defender->hex)->water &&
           !piece_is_naval(world, attacker) && unit_of(world, attacker)->range == 0;
}

/* Those that do not depend on where the fight is. */
__attribute__((always_inline)) static inline void
add_matchup_modifiers(const World *world, const Piece *piece, const Piece *enemy, FightRole role,
                      FightSide *side)
{
    add_modifier(side, "bonuses", piece_bonus(world, piece, EFFECT_STRENGTH));
    if (piece->promotions.count > 0)
        add_modifier(side, "veterans",
                     piece->promotions.count * piece_bonus(world, piece, EFFECT_VETERANCY));
    int32_t fury = piece_bonus(world, piece, EFFECT_FURY);
    if (fury != 0 && 2 * piece->soldiers <= piece_full_size(world, piece))
        add_modifier(side, "fury", fury);
    if (enemy)
        add_modifier(side, "counter",
                     piece_effect(world, piece, EFFECT_AGAINST, unit_of(world, enemy)->type));
    else
        add_modifier(side, "against cities", piece_bonus(world, piece, EFFECT_AGAINST_CITIES));
    if (enemy && enemy->civ == barbarians_of(world))
        add_modifier(side, "against barbarians",
                     piece_effect(world, piece, EFFECT_AGAINST_BARBARIANS, NONE));
    if (civ_of(world, piece->civ)->gold < 0)
        add_modifier(side, "unpaid", -world->rules->economy.debt_strength);
    if (role == ATTACKING) {
        if (enemy && boards(world, piece, enemy))
            add_modifier(side, "boarding", world->rules->combat.boarding);
        add_modifier(side, "attacking", piece_bonus(world, piece, EFFECT_ATTACK));
        return;
    }
    add_modifier(side, "defending", piece_bonus(world, piece, EFFECT_DEFENCE));
    add_modifier(
        side, role == UNDER_FIRE ? "under fire" : "in melee",
        piece_bonus(world, piece, role == UNDER_FIRE ? EFFECT_COVER : EFFECT_MELEE_DEFENCE));
}

int32_t matchup_bonus(const World *world, const Piece *piece, const Piece *enemy, FightRole role)
{
    FightSide side;
    side.modifier_count = 0;
    add_matchup_modifiers(world, piece, enemy, role, &side);
    return total_modifier(&side);
}

static void add_group_modifiers(const Matchup *matchup, const Combatant *self,
                                const Combatant *enemy, FightSide *side)
{
    const World *world = matchup->world;
    FightRole role = self == &matchup->attacker ? ATTACKING
                     : matchup->ranged          ? UNDER_FIRE
                                                : IN_MELEE;
    add_matchup_modifiers(world, self->piece, enemy->piece, role, side);
    add_field_modifiers(world, self->piece, matchup->defender.hex, side);
    if (role != ATTACKING)
        add_ground_modifiers(world, self->piece, self->piece->hex, side);
    else if (!matchup->ranged)
        add_approach_modifiers(matchup, side);
}

static void compute_side_strength(const Matchup *matchup, const Combatant *self,
                                  const Combatant *enemy, FightSide *side)
{
    const World *world = matchup->world;
    side->modifier_count = 0;
    if (self->city) {
        side->base = city_base_strength(world, self->city, group_at(world, self->hex));
        side->soldiers = world->rules->cities.defenders;
        side->health = self->city->health;
        add_modifier(side, "defences", city_effect(world, self->city, EFFECT_CITY_STRENGTH, NONE));
    } else {
        side->base = unit_of(world, self->piece)->strength * 100;
        side->soldiers = self->piece->soldiers;
        side->health = self->piece->health;
        add_group_modifiers(matchup, self, enemy, side);
    }
    side->strength = modified_strength(world->rules, side->base, total_modifier(side));
}

static CombatStats stats_of(const World *world, const Combatant *combatant, const FightSide *side)
{
    return (CombatStats){side->strength, side->soldiers, side->health,
                         combatant->city ? city_full_health(world, combatant->city) : 0,
                         combatant->city && city_is_capital(world, combatant->city)};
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
    CombatStats striker = stats_of(world, &matchup->attacker, attacker);
    CombatStats struck = stats_of(world, &matchup->defender, defender);
    exchange_blows(world->rules, &striker, &struck, matchup->ranged);
    attacker->soldiers_after = striker.soldiers;
    attacker->health_after = striker.health;
    defender->soldiers_after = struck.soldiers;
    defender->health_after = struck.health;
    fight->ranged = matchup->ranged;
    fight->at_city = matchup->defender.city != NULL;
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

bool keeps_its_garrison(const World *world, Hex hex)
{
    Site site = tile_at(world, hex)->site;
    return site == SITE_CITY || site == SITE_CAMP || site == SITE_TOWER;
}

bool unit_takes_cities(const Rules *rules, const UnitRule *unit)
{
    return unit->range == 0 && unit->role == ROLE_SOLDIER &&
           rules->types.items[unit->type].takes_cities;
}

bool group_takes_cities(const World *world, const Piece *piece)
{
    return piece_is_group(piece) && unit_takes_cities(world->rules, unit_of(world, piece));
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

void city_shot_preview(const World *world, const City *city, Hex target, Fight *fight)
{
    const Piece *group = group_at(world, target);
    const Matchup matchup = {
        world, {NULL, city, city->civ, city->hex}, {group, NULL, group->civ, target}, true};
    resolve_fight(&matchup, fight);
}

/* Whoever could cross that water may fight for it, so that nothing afloat plugs a ford. Embarked
 * soldiers can strike the shore, and so can always be struck from it. */
static bool can_strike_afloat(const World *world, const Piece *attacker, Hex target)
{
    const Piece *group = group_at(world, target);
    return can_embark(civ_of(world, attacker->civ)) || (group && !piece_is_naval(world, group));
}

static Refusal why_no_line(const World *world, Hex from, Hex target)
{
    int32_t away = distance(world, from, target);
    EACH_WITHIN (hex, world->grid, from, away - 1)
        if (distance(world, from, hex) + distance(world, hex, target) == away &&
            terrain_at(world, hex)->impassable && terrain_at(world, hex)->height > 0)
            return "A mountain blocks the shot.";
    return "Something blocks its line of sight.";
}

Refusal check_reach(const World *world, const Piece *attacker, Hex from, Hex target)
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
                                                            : why_no_line(world, from, target);
    if (away != 1)
        return "It must be next to the enemy to attack.";
    if (!naval && terrain_at(world, target)->water && !can_strike_afloat(world, attacker, target))
        return "Soldiers cannot board a ship until they can embark.";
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
        return why_not_at_war(world, attacker->civ, victim);
    return check_reach(world, attacker, from, target);
}
