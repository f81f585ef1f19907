#include "match/civ_assignment.h"

#include "world/primitive_edits.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { SEATING_STREAM = 2 };

/* Deals a kind's rules in a random order, and none twice until all are dealt. */
typedef struct {
    Random *random;
    IdList uses; /* by rule */
} RuleDeck;

static int32_t draw_from_deck(RuleDeck *deck)
{
    int32_t drawn = NONE, equals = 0;
    for (int32_t id = 0; id < deck->uses.count; id++) {
        if (drawn == NONE || deck->uses.items[id] < deck->uses.items[drawn]) {
            drawn = id;
            equals = 1;
        } else if (deck->uses.items[id] == deck->uses.items[drawn] &&
                   random_below(deck->random, ++equals) == 0) {
            drawn = id;
        }
    }
    if (drawn != NONE)
        deck->uses.items[drawn]++;
    return drawn;
}

/* Chosen ones leave the deck before any is drawn. */
static void draw_for_all(World *world, Random *random, int32_t choices, size_t member,
                         bool rivals_only)
{
    RuleDeck deck = {.random = random};
    ARRAY_RESIZE(deck.uses, choices);
    for (int32_t drawing = 0; drawing < 2; drawing++)
        EACH (Civ, civ, world->civs) {
            int32_t *choice = (int32_t *)((char *)civ + member);
            if (!drawing && *choice != NONE)
                deck.uses.items[*choice]++;
            else if (drawing && *choice == NONE && (!rivals_only || civ->control == CONTROL_AUTO))
                *choice = draw_from_deck(&deck);
        }
    ARRAY_FREE(deck.uses);
}

static Civ civ_new(Control control)
{
    Civ civ = {.rule = NONE,
               .control = control,
               .people = NONE,
               .warlord = NONE,
               .team = NONE,
               .alive = true,
               .capital = NONE,
               .research = NONE,
               .claim = NONE,
               .claim_city = NONE,
               .orders = {.batch = 1, .rally = NONE}};
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        civ.orders.shares[type] = 1;
    return civ;
}

static Civ civ_as_written(const Rules *rules, int32_t id)
{
    const CivRule *rule = &rules->civs.items[id];
    Civ civ = civ_new(rule->control);
    civ.rule = id;
    civ.people = rule->people;
    civ.warlord = rule->warlord;
    civ.team = rule->team;
    text_copy(civ.id, sizeof civ.id, rule->about.id);
    text_copy(civ.name, sizeof civ.name, rule->about.name);
    return civ;
}

static bool id_is_taken(const World *world, const char *id)
{
    EACH (const Civ, civ, world->civs)
        if (strcasecmp(civ->id, id) == 0)
            return true;
    return strcasecmp(id, "barbarians") == 0;
}

static Line id_from_name(Line name)
{
    for (char *letter = name.text; *letter; letter++)
        if (isascii((unsigned char)*letter))
            *letter = *letter == ' ' ? '_' : (char)tolower((unsigned char)*letter);
    return name;
}

/* The first realm name of the civilization's people that is free. */
static void name_civ(const World *world, const Rules *rules, Civ *civ)
{
    const PeopleRule *people = civ->people == NONE ? NULL : &rules->peoples.items[civ->people];
    TextList names = people ? people->realms : (TextList){0};
    Line name;
    int32_t index = 0;
    do
        name = nth_name(&names, people ? people->about.name : "Realm", index++, sizeof civ->id);
    while (id_is_taken(world, id_from_name(name).text));
    text_copy(civ->name, sizeof civ->name, name.text);
    text_copy(civ->id, sizeof civ->id, id_from_name(name).text);
}

/* `known` is by tech. */
static void grant_techs(Civ *civ, bool *known, const IdList *techs)
{
    EACH_ID (tech, *techs) {
        if (!known[tech])
            ARRAY_PUSH(civ->techs, tech);
        known[tech] = true;
    }
}

static void grant_starting_assets(Civ *civ, const Rules *rules, const GameSetup *setup)
{
    bool *known = NEW(bool, rules->techs.count);
    if (!rules_have_map(rules)) {
        const PeopleRule *people = &rules->peoples.items[civ->people];
        civ->gold = rules->start.gold + people->gold;
        civ->gear[GEAR_IRON] = (rules->start.iron_gear + people->iron_gear) * 100;
        civ->gear[GEAR_LEATHER] = rules->start.leather_gear * 100;
        grant_techs(civ, known, &rules->start.techs);
        grant_techs(civ, known, &rules->map_types.items[setup->map].techs);
    }
    if (civ->people != NONE)
        grant_techs(civ, known, &rules->peoples.items[civ->people].techs);
    if (civ->rule != NONE) {
        const CivRule *rule = &rules->civs.items[civ->rule];
        civ->gold += rule->gold;
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            civ->gear[gear] += rule->gear[gear] * 100;
        grant_techs(civ, known, &rule->techs.listed);
        civ->relics = id_list_copy(&rule->relics);
        for (TechId tech = 0; rule->techs.all && tech < rules->techs.count; tech++)
            grant_techs(civ, known, &(IdList){&tech, 1, 1});
    }
    free(known);
    civ->orders.rates = equip_rates_of(rules, civ->rule, civ->warlord);
    if (civ->control != CONTROL_SCRIPT)
        civ->orders.batch = rules->equip.batch;
}

/* The warlord that the set-up gives a civilization, or NONE. */
static WarlordId chosen_warlord(const World *world, const Civ *civ)
{
    int32_t rival = 0;
    for (const Civ *before = world->civs.items; before < civ; before++)
        rival += before->control == CONTROL_AUTO;
    return civ->control == CONTROL_AUTO ? world->setup.warlords[rival] : NONE;
}

static void fill_free_seats(World *world, const Rules *rules)
{
    const GameSetup *setup = &world->setup;
    while (world->civs.count < setup->civs) {
        bool human = __builtin_popcount(human_seats(world)) < setup->humans;
        ARRAY_PUSH(world->civs, civ_new(human ? CONTROL_HUMAN : CONTROL_AUTO));
    }
    for (CivId id = 0; id < world->civs.count; id++) {
        Civ *civ = edit_civ(world, id);
        civ->people = civ->people == NONE ? setup->peoples[id] : civ->people;
        civ->warlord = civ->warlord == NONE ? chosen_warlord(world, civ) : civ->warlord;
        civ->team = civ->team == NONE ? setup->teams[id] : civ->team;
    }
    Random random = random_stream(setup->seed, SEATING_STREAM);
    draw_for_all(world, &random, rules->peoples.count, offsetof(Civ, people), false);
    draw_for_all(world, &random, rules->warlords.count, offsetof(Civ, warlord), true);
    EACH (Civ, civ, world->civs)
        if (civ->rule == NONE)
            name_civ(world, rules, civ);
}

void add_civs_to_world(World *world, const Rules *rules)
{
    for (int32_t id = 0; id < rules->civs.count; id++)
        ARRAY_PUSH(world->civs, civ_as_written(rules, id));
    if (!rules_have_map(rules))
        fill_free_seats(world, rules);
    EACH (Civ, civ, world->civs)
        grant_starting_assets(civ, rules, &world->setup);
    world->setup.civs = world->civs.count;
    world->setup.humans = __builtin_popcount(human_seats(world));

    Civ barbarians = civ_new(CONTROL_BARBARIAN);
    strcpy(barbarians.id, "barbarians");
    strcpy(barbarians.name, "Barbarians");
    barbarians.orders.rates = rules->equip.equip;
    ARRAY_PUSH(world->civs, barbarians);
    EACH (Civ, civ, world->civs)
        if (civ->team == NONE)
            civ->team = MAX_TEAM + 1 + id_of_civ(world, civ);
}

/* For each human seat, the enemy rival whose capital is nearest to its own. */
static CivSet nearest_rivals(const World *world)
{
    CivSet nearest = 0, humans = human_seats(world);
    EACH (const Civ, civ, world->civs) {
        if (civ->control != CONTROL_HUMAN || civ->capital == NONE)
            continue;
        CityId city =
            nearest_city(world, city_of(world, civ->capital)->hex, ~humans & ~civ->facts.allies);
        nearest |= city == NONE ? 0 : civ_bit(city_of(world, city)->civ);
    }
    return nearest;
}

/* Whether an attack for every rival, or for the nearest, suits a warlord, which may be NONE. */
static bool accepts(const Rules *rules, WarlordId warlord, const AttackRule *attack)
{
    return !attack->optional || warlord == NONE ||
           !rules->warlords.items[warlord].declines_optional;
}

static bool attacks_as_nearest(const Rules *rules, WarlordId warlord)
{
    EACH (const AttackRule, attack, rules->attacks)
        if (attack->nearest_rival && accepts(rules, warlord, attack))
            return true;
    return rules->warlords.items[warlord].as_nearest.count > 0;
}

static bool warlord_was_drawn(const World *world, const Civ *civ)
{
    return civ->warlord != NONE && chosen_warlord(world, civ) == NONE &&
           (civ->rule == NONE || world->rules->civs.items[civ->rule].warlord == NONE);
}

static void set_warlord(const World *world, Civ *civ, WarlordId warlord)
{
    civ->warlord = warlord;
    civ->orders.rates = equip_rates_of(world->rules, civ->rule, warlord);
}

/* So that a player meets a wave early, a neighbour that would send none takes the next warlord that
 * would, and hands its own to any rival further off that had that one. */
static void redraw_quiet_neighbour(World *world, Civ *civ, CivSet nearest)
{
    int32_t count = world->rules->warlords.count;
    WarlordId quiet = civ->warlord, next = quiet;
    for (int32_t i = 0; i < count && !attacks_as_nearest(world->rules, next); i++)
        next = (next + 1) % count;
    EACH (Civ, other, world->civs)
        if (other->warlord == next && !(nearest & civ_bit(id_of_civ(world, other))) &&
            warlord_was_drawn(world, other)) {
            set_warlord(world, other, quiet);
            break;
        }
    set_warlord(world, civ, next);
}

static void give_attacks(const Rules *rules, Civ *civ, bool is_rival, bool is_nearest)
{
    bool *habits = NEW(bool, rules->attacks.count);
    if (civ->warlord != NONE) {
        EACH_ID (attack, rules->warlords.items[civ->warlord].attacks)
            habits[attack] = true;
        EACH_ID (attack, rules->warlords.items[civ->warlord].as_nearest)
            habits[attack] |= is_nearest;
    }
    for (AttackId attack = 0; attack < rules->attacks.count; attack++) {
        const AttackRule *rule = &rules->attacks.items[attack];
        bool dealt = (is_rival && rule->every_rival) || (is_nearest && rule->nearest_rival);
        if ((rule->civ != NONE && rule->civ == civ->rule) || habits[attack] ||
            (dealt && accepts(rules, civ->warlord, rule)))
            ARRAY_PUSH(civ->attacks, (Attack){.rule = attack, .target = NONE});
    }
    free(habits);
}

void assign_attacks(World *world)
{
    bool generated = !rules_have_map(world->rules);
    CivSet nearest = generated ? nearest_rivals(world) : 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        if ((nearest & civ_bit(id)) && warlord_was_drawn(world, civ_of(world, id)))
            redraw_quiet_neighbour(world, edit_civ(world, id), nearest);
    for (CivId id = 0; id < barbarians_of(world); id++) {
        Civ *civ = edit_civ(world, id);
        give_attacks(world->rules, civ, generated && civ->control != CONTROL_HUMAN,
                     nearest & civ_bit(id));
    }
}
