#include "ai/diplomacy/truce_value.h"

#include "game/combat/fight.h"
#include "game/military/attack_muster.h"
#include "game/score.h"
#include "game/victory.h"

static int32_t strength_near_our_cities(const Turn *turn, const Civ *other)
{
    const World *world = turn->world;
    int32_t power = 0;
    EACH_PIECE_OF (group, world, other) {
        CityId city = nearest_city(world, group->hex, civ_bit(turn->id));
        if (city != NONE && distance(world, group->hex, city_of(world, city)->hex) <=
                                turn->rules->tactics.threat_radius)
            add_saturating(&power, group_power(world, group));
    }
    return power;
}

/* A wave that has yet to come is taken to be as well armed as the civilization's own soldiers. */
static int32_t strength_coming(const Turn *turn, const Civ *other)
{
    int64_t announced = 0;
    EACH (const Wave, wave, other->waves)
        if (wave->victim == turn->id && wave->state < WAVE_FIGHTING)
            announced += (int64_t)wave->soldiers * turn->civ->facts.best_strength;
    return most(saturate(announced), strength_near_our_cities(turn, other));
}

static void count_own_strength(Fronts *fronts)
{
    const Turn *turn = fronts->turn;
    EACH_PIECE_OF (group, turn->world, turn->civ) {
        const Wave *wave = group->wave ? civ_wave(turn->civ, group->wave) : NULL;
        bool away = wave && wave->victim != NONE && wave->state < WAVE_RETURNING;
        int32_t power = group_power(turn->world, group);
        add_saturating(&fronts->army, power);
        add_saturating(away ? &fronts->going[wave->victim] : &fronts->at_home, power);
    }
}

static void find_leaders(Fronts *fronts)
{
    const World *world = fronts->turn->world;
    CivId first = 0;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        first = fronts->scores[id] > fronts->scores[first] ? id : first;
        if (timely_win_turn(world, civ_of(world, id)) != NONE)
            fronts->winning |= civ_of(world, id)->facts.allies;
    }
    int32_t second = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        second = are_allies(world, first, id) ? second : most(second, fronts->scores[id]);
    /* Early on, one new city makes a lead. */
    bool far_ahead = world->turn > world->last_turn / 4 &&
                     fronts->scores[first] > percent_of(second, world->rules->diplomacy.lead);
    fronts->leading =
        fronts->winning || !far_ahead ? fronts->winning : civ_of(world, first)->facts.allies;
}

Fronts survey_fronts(const Turn *turn)
{
    const World *world = turn->world;
    Fronts fronts = {turn};
    for (CivId id = 0; id < barbarians_of(world); id++) {
        fronts.scores[id] = civ_of(world, id)->alive ? player_score(turn->player, id) : 0;
        if (may_attack(world, id, turn->id))
            fronts.coming[id] = strength_coming(turn, civ_of(world, id));
    }
    count_own_strength(&fronts);
    find_leaders(&fronts);
    return fronts;
}

/* The strength on both sides of its other wars. */
static int32_t other_wars(const Fronts *fronts, CivId other)
{
    int32_t power = 0;
    for (CivId id = 0; id < barbarians_of(fronts->turn->world); id++)
        if (id != other)
            add_saturating(&power, most(fronts->coming[id], fronts->going[id]));
    return power;
}

/* The part of an enemy's strength that it expects to suffer from: more as that outweighs what it
 * can spare from its other defences. */
static int32_t fear_of(const Fronts *fronts, CivId other)
{
    int64_t coming = fronts->coming[other], spare = fronts->at_home;
    for (CivId id = 0; id < barbarians_of(fronts->turn->world); id++)
        spare -= id == other ? 0 : fronts->coming[id];
    return saturate(coming * coming / (1 + coming + (spare > 0 ? spare : 0)));
}

/* It forgives a truce that was broken with a leader. */
static bool distrusts(const Fronts *fronts, CivId other)
{
    EACH (const Truce, truce, fronts->turn->world->truces) {
        CivId wronged = truce->civ == other ? truce->other : truce->civ;
        if (truce->breaker == other &&
            (wronged == fronts->turn->id || !(fronts->leading & civ_bit(wronged))))
            return true;
    }
    return false;
}

/* Whether a truce made now would outlast the muster for the end of the game, or for its final
 * assault on the other. */
static bool would_miss_the_last_battle(const Turn *turn, CivId other)
{
    const World *world = turn->world;
    int32_t battle = world->last_turn;
    EACH (const Attack, attack, turn->civ->attacks)
        if (assault_turn(world, attack) &&
            (possible_victims(world, turn->civ, attack_rule(world, attack)) & civ_bit(other)))
            battle = least(battle, assault_turn(world, attack));
    return !world->setup.endless &&
           new_truce_end(world) > battle - paced(world, turn->rules->diplomacy.last_muster);
}

static Motive reason_to_refuse(const Fronts *fronts, CivId other)
{
    const Turn *turn = fronts->turn;
    const Civ *civ = civ_of(turn->world, other);
    if (fronts->winning & civ_bit(other))
        return MOTIVE_NEAR_VICTORY;
    if (fronts->winning && !(fronts->winning & civ_bit(turn->id)))
        return MOTIVE_NONE;
    if (distrusts(fronts, other))
        return MOTIVE_BROKEN_WORD;
    if (would_miss_the_last_battle(turn, other))
        return MOTIVE_LAST_BATTLE;
    bool met = civ->facts.cities.count > 0 || civ->terms[turn->id].offered > 0 ||
               fronts->coming[other] > 0 || fronts->going[other] > 0;
    return met ? MOTIVE_NONE : MOTIVE_STRANGERS;
}

/* With another war on, it fears for its back, as if the other's army went with its score. */
static int32_t fear_for_its_back(const Fronts *fronts, CivId other)
{
    int64_t theirs =
        (int64_t)fronts->army * fronts->scores[other] / most(1, fronts->scores[fronts->turn->id]);
    return percent_of(saturate(theirs), fronts->turn->rules->diplomacy.back_fear);
}

/* Whether its script has an attack to come that singles the other out. */
static bool bears_a_grudge(const Turn *turn, CivId other)
{
    EACH (const Attack, attack, turn->civ->attacks) {
        const AttackRule *rule = attack_rule(turn->world, attack);
        if (rule && (rule->against.kind == AGAINST_HUMAN || rule->against.kind == AGAINST_CIV) &&
            !attack_is_urgent(turn->world, attack) && !attack_is_spent(turn->world, attack) &&
            (possible_victims(turn->world, turn->civ, rule) & civ_bit(other)))
            return true;
    }
    return false;
}

/* What it stands to gain by war: with the waves that are out, and with those that it could send. */
static int32_t hope_against(const Fronts *fronts, CivId other, bool busy)
{
    const Turn *turn = fronts->turn;
    const DiplomacyRules *rules = &turn->rules->diplomacy;
    /* Else it could be bought off cheaply on the eve of each attack. */
    int32_t waves =
        most(fronts->going[other], bears_a_grudge(turn, other) ? fronts->at_home / 2 : 0);
    int32_t hope = percent_of(waves, rules->wave_hope);
    add_saturating(&hope, percent_of(fronts->army, rules->army_hope) / (busy ? 2 : 1));
    return percent_of(hope, turn->skill->aggression);
}

TruceValue value_truce(const Fronts *fronts, CivId other)
{
    const Turn *turn = fronts->turn;
    const DiplomacyRules *rules = &turn->rules->diplomacy;
    Motive refusal = reason_to_refuse(fronts, other);
    if (refusal != MOTIVE_NONE)
        return (TruceValue){false, 0, refusal};

    bool busy = other_wars(fronts, other) > fronts->army / 3;
    int32_t fear = most(fear_of(fronts, other), busy ? fear_for_its_back(fronts, other) : 0);
    int32_t hope = hope_against(fronts, other, busy);
    if (fear <= hope && (fronts->leading & civ_bit(other)))
        return (TruceValue){false, 0, MOTIVE_FAR_AHEAD};
    /* Against a leader the weak ask nothing of each other, but a wave that is out is called back
     * only if the game is at stake. */
    if (fronts->leading && !(fronts->leading & (civ_bit(other) | civ_bit(turn->id))) &&
        (fronts->winning || fronts->going[other] == 0))
        return (TruceValue){true, gold_price(most(0, fear - hope), rules->strength_gold, 0),
                            MOTIVE_COMMON_ENEMY};

    int32_t scale = 100 + tribute_surcharge(turn->world, turn->id, other);
    int32_t gold = gold_price(abs(fear - hope), rules->strength_gold, 0);
    if (fear > hope)
        return (TruceValue){true, saturate((int64_t)gold * 100 / scale),
                            busy ? MOTIVE_OTHER_FRONT : MOTIVE_OUTMATCHED};
    return (TruceValue){true, -percent_of(gold, scale),
                        fronts->going[other] > 0 ? MOTIVE_UPPER_HAND
                        : busy                   ? MOTIVE_OTHER_FRONT
                                                 : MOTIVE_UNAFRAID};
}

/* It keeps its word with the weak for half the term, while it has another war, or if it could not
 * hand their tribute back; and it stoops to this only once. */
static bool is_easy_prey(const Fronts *fronts, CivId other)
{
    const Turn *turn = fronts->turn;
    const World *world = turn->world;
    const Truce *truce = last_truce(world, turn->id, other);
    return world->turn > (truce->made + truce->until) / 2 && other_wars(fronts, other) == 0 &&
           !(fronts->leading & ~turn->civ->facts.allies) &&
           fronts->scores[turn->id] >
               percent_of(fronts->scores[other], turn->rules->diplomacy.prey) &&
           unearned_tribute(world, truce, turn->id) <= turn->civ->gold &&
           truces_broken_by(world, turn->id) == 0;
}

Motive reason_to_break(const Fronts *fronts, CivId other)
{
    if (fronts->turn->skill->aggression == 0)
        return MOTIVE_NONE;
    if (fronts->winning & civ_bit(other))
        return MOTIVE_NEAR_VICTORY;
    return is_easy_prey(fronts, other) ? MOTIVE_EASY_PREY : MOTIVE_NONE;
}
