/* When an attack launches, and what it is waiting for until then. */
#include "game/economy/gear_chain.h"
#include "game/military/attack_muster.h"
#include "game/victory.h"

static const GroupRequest MIXED = {.mixed = true};

const AttackRule *attack_rule(const World *world, const Attack *attack)
{
    return attack->rule == NONE ? NULL : &world->rules->attacks.items[attack->rule];
}

const char *attack_id(const Rules *rules, AttackId attack)
{
    return attack == NONE ? "planned" : rules->attacks.items[attack].about.id;
}

const char *attack_name(const Rules *rules, AttackId attack)
{
    return attack == NONE ? "Planned attack" : rules->attacks.items[attack].about.name;
}

bool attack_is_spent(const World *world, const Attack *attack)
{
    return attack->rule != NONE && attack->launches >= most(1, attack->ordered) &&
           !attack_rule(world, attack)->repeat;
}

/* A trigger has halted it, or has yet to launch it. */
static bool attack_awaits_launch(const World *world, const Attack *attack)
{
    return attack->rule != NONE && attack->ordered < attack_rule(world, attack)->about.on_cue;
}

bool attack_is_urgent(const World *world, const Attack *attack)
{
    return attack->rule != NONE && attack_rule(world, attack)->trigger != TRIGGER_ALWAYS;
}

int32_t estimate_march_turns(const World *world, Hex from, Hex to)
{
    return world->rules->tactics.gather_turns +
           percent_of(distance(world, from, to), world->rules->tactics.march_pace);
}

static int32_t wave_size(const Civ *civ, int64_t soldiers)
{
    return most(1, with_bonus(saturate(soldiers), civ_effect(civ, EFFECT_WAVE_SIZE, NONE)));
}

static void count_soldiers(const World *world, const Civ *civ, const Attack *attack,
                           AttackTerms *terms)
{
    const AttackRule *rule = attack_rule(world, attack);
    int32_t soldiers = rule ? rule->soldiers : attack->soldiers;
    if (soldiers == ALL_SOLDIERS) {
        terms->fewest = attack_is_urgent(world, attack) ? world->rules->tactics.least_wave : 1;
        terms->wanted = INT32_MAX;
        return;
    }
    terms->fewest = terms->wanted = soldiers;
    if (!rule)
        return;
    int64_t wanted = most(soldiers, rule->up_to) + (int64_t)rule->growth * attack->launches;
    for (Gear gear = 0; gear < GEAR_COUNT && rule->per_extractor > 0; gear++)
        wanted += (int64_t)rule->per_extractor * gear_supply(world, civ, gear).extractors;
    terms->wanted = wave_size(civ, wanted);
    terms->fewest = rule->up_to == NONE ? terms->wanted : wave_size(civ, soldiers);
}

int32_t assault_turn(const World *world, const Attack *attack)
{
    const AttackRule *rule = attack_rule(world, attack);
    if (!rule || rule->trigger != TRIGGER_FINAL)
        return 0;
    /* Not paced: a siege takes as long in a run of any length. */
    return most(1, world->last_turn - rule->delay / world->rules->game.turn_length);
}

int32_t strike_turn(const World *world, const Attack *attack, const Wave *wave)
{
    int32_t assault = assault_turn(world, attack);
    const City *city = wave->quarry ? NULL : city_at(world, wave->target);
    if (!city || !city_holds_claim(world, city))
        return assault;
    int32_t due = timely_win_turn(world, civ_of(world, city->civ));
    if (due < world->turn)
        return assault;
    int32_t lighting = most(
        1,
        due -
            world->rules->victories.items[claimed_victory(world, civ_of(world, city->civ))].turns);
    if (lighting > world->turn && !attack_is_urgent(world, attack))
        return 0;
    return assault > 0 ? least(assault, lighting) : lighting;
}

bool awaits_final_assault(const World *world, const Civ *civ)
{
    if (civ->control == CONTROL_HUMAN)
        EACH (const Civ, rival, world->civs)
            EACH (const Attack, attack, rival->attacks)
                if (attack->announced && rival->alive)
                    return true;
    return false;
}

/* When a final attack must start to arrive in time. False if there is none to make. */
static bool final_assault_start(const World *world, const Civ *civ, const Attack *attack,
                                AttackTerms *terms)
{
    if (world->setup.endless || civ->capital == NONE)
        return false;
    Hex home = city_of(world, civ->capital)->hex;
    Hex target = choose_wave_target(world, civ, attack, home).hex;
    if (target == NONE)
        return false;
    /* The attack sets out with time to spare, and waits near its target for the others. */
    int32_t march =
        percent_of(attack->march ? attack->march : estimate_march_turns(world, home, target),
                   world->rules->tactics.assault_margin);
    terms->ready =
        (Clock)(assault_turn(world, attack) - 1 - march) * world->rules->game.turn_length;
    /* None goes that cannot come in time, but for the first of a scenario's. */
    if (attack->launches > 0 || !rules_have_map(world->rules))
        terms->last_start = world->last_turn - 1 - march;
    return world->turn <= terms->last_start;
}

static bool enemy_claim_would_win(const World *world, const Civ *civ)
{
    EACH (const Civ, other, world->civs)
        if (other->team != civ->team && timely_win_turn(world, other) != NONE)
            return true;
    return false;
}

/* A warlord whose claim would be the first to win sends out nothing more but its one final
 * assault. */
static bool guards_its_claim(const World *world, const Civ *civ, const Attack *attack)
{
    if (civ->claim_city == NONE || rules_have_map(world->rules) ||
        (assault_turn(world, attack) && attack->launches == 0))
        return false;
    int32_t due = timely_win_turn(world, civ);
    EACH (const Civ, other, world->civs) {
        int32_t theirs = other->team == civ->team ? NONE : timely_win_turn(world, other);
        if (theirs != NONE && theirs <= due)
            return false;
    }
    return due != NONE;
}

bool rush_is_due(const World *world, const Civ *civ, const Attack *attack)
{
    const AttackRule *rule = attack_rule(world, attack);
    return rule && rule->trigger == TRIGGER_CLAIM && enemy_claim_would_win(world, civ) &&
           !guards_its_claim(world, civ, attack);
}

bool rushes_a_claim(const World *world, const Civ *civ)
{
    if (civ->capital == NONE || !enemy_claim_would_win(world, civ))
        return false;
    EACH (const Attack, attack, civ->attacks)
        if (rush_is_due(world, civ, attack) && !attack_is_spent(world, attack) &&
            !attack_is_barred(world, attack) &&
            choose_wave_target(world, civ, attack, city_of(world, civ->capital)->hex).hex != NONE)
            return true;
    return false;
}

static Duration scaled_attack_delay(const World *world, const Civ *civ, Duration time)
{
    return with_bonus(paced(world, time), civ_effect(civ, EFFECT_ATTACK_DELAY, NONE));
}

/* A planned attack is left to whoever plans it, who may be a person. */
static bool skill_forbids(const World *world, const Civ *civ, const Attack *attack)
{
    return attack->rule != NONE && civ_skill(world, civ)->aggression == 0;
}

bool attack_terms(const World *world, const Civ *civ, const Attack *attack, AttackTerms *terms)
{
    const AttackRule *rule = attack_rule(world, attack);
    *terms = (AttackTerms){.groups = &MIXED, .last_start = world->last_turn};
    if (!rule) {
        count_soldiers(world, civ, attack, terms);
        return attack->target != NONE;
    }
    if (skill_forbids(world, civ, attack) || attack_awaits_launch(world, attack))
        return false;
    if (rule->trigger == TRIGGER_CLAIM && !enemy_claim_would_win(world, civ))
        return false;
    if (guards_its_claim(world, civ, attack))
        return false;
    if (rule->who_know != NONE && !possible_victims(world, civ, rule))
        return false;
    terms->ready = scaled_attack_delay(world, civ, rule->delay);
    if (rule->trigger == TRIGGER_FINAL && (!final_assault_start(world, civ, attack, terms) ||
                                           (!attack->announced && rushes_a_claim(world, civ))))
        return false;
    Clock rested = attack->launched + scaled_attack_delay(world, civ, rule->pause);
    if (attack->launches > 0 && rested > terms->ready)
        terms->ready = rested;
    terms->groups = &rule->groups;
    count_soldiers(world, civ, attack, terms);
    return true;
}

bool attack_is_barred(const World *world, const Attack *attack)
{
    return attack->barred > 0 && attack->barred >= world->turn - 1;
}

AttackHolds attack_holds(const World *world, const Civ *civ)
{
    Clock muster =
        (Clock)paced(world, world->rules->tactics.assault_muster) * world->rules->game.turn_length;
    AttackHolds holds = {INT64_MAX, false};
    EACH (const Attack, attack, civ->attacks) {
        AttackTerms terms;
        holds.assault_announced |= attack->announced && attack->launches == 0;
        if (attack_is_urgent(world, attack) && !attack_is_spent(world, attack) &&
            !attack_is_barred(world, attack) && attack_terms(world, civ, attack, &terms) &&
            terms.ready - muster < holds.ordinary_from)
            holds.ordinary_from = terms.ready - muster;
    }
    return holds;
}

static bool is_held_back(const World *world, const Attack *attack, AttackHolds holds, Clock clock)
{
    return (holds.assault_announced && !assault_turn(world, attack)) ||
           (clock >= holds.ordinary_from && !attack_is_urgent(world, attack));
}

AttackWait missing_forces(const World *world, const AttackTerms *terms, const GroupQueues *queues)
{
    AttackWait wait = {WAIT_SOLDIERS, NONE, terms->fewest, 0, NONE};
    for (TypeId type = 0; type < world->rules->types.count; type++) {
        int32_t count = terms->groups->counts[type];
        if (queues->groups[type] < count)
            return (AttackWait){WAIT_GROUPS, type, count, queues->groups[type], NONE};
        if (request_includes_type(world->rules, terms->groups, type))
            wait.has += queues->soldiers[type];
    }
    if (wait.has >= wait.needs)
        wait.reason = WAIT_NOTHING;
    return wait;
}

AttackWait attack_wait_at(const World *world, const Civ *civ, const Attack *attack,
                          const GroupQueues *queues, AttackHolds holds, Clock clock)
{
    AttackWait wait = {WAIT_NOTHING, NONE, 0, 0, NONE};
    AttackTerms terms;
    if (skill_forbids(world, civ, attack))
        wait.reason = WAIT_SKILL;
    else if (peace_turns_left(world) > 0)
        wait.reason = WAIT_PEACETIME;
    else if (attack_is_spent(world, attack))
        wait.reason = WAIT_SPENT;
    else if (!attack_terms(world, civ, attack, &terms))
        wait.reason = WAIT_TRIGGER;
    else if (clock < terms.ready)
        wait.reason = WAIT_DELAY;
    else if ((wait = missing_forces(world, &terms, queues)).reason == WAIT_NOTHING &&
             is_held_back(world, attack, holds, clock))
        wait.reason = WAIT_MUSTER;
    return wait;
}

bool attack_lacks_forces(const World *world, const Civ *civ, const Attack *attack,
                         const GroupQueues *queues, AttackTerms *terms)
{
    if (attack->rule == NONE || attack_rule(world, attack)->groups.mixed ||
        attack_is_spent(world, attack) || !attack_terms(world, civ, attack, terms))
        return false;
    terms->fewest = terms->wanted == INT32_MAX ? terms->fewest : terms->wanted;
    WaitReason reason = missing_forces(world, terms, queues).reason;
    terms->short_of_soldiers = reason == WAIT_SOLDIERS;
    return reason != WAIT_NOTHING;
}

int32_t turns_to_raise_soldiers(const World *world, const Civ *civ, const AttackWait *wait)
{
    int32_t soldiers = wait->needs - wait->has;
    if (wait->reason == WAIT_NOTHING)
        return 0;
    if (wait->reason == WAIT_GROUPS) {
        if (best_recruit(world, civ, wait->type, GEAR_IRON) == NONE &&
            best_recruit(world, civ, wait->type, GEAR_LEATHER) == NONE)
            return NONE;
        soldiers = 1 + (soldiers - 1) * type_full_size(world, id_of_civ(world, civ), wait->type);
    }
    Centi pace = equip_pace(world, civ);
    return pace > 0 ? divide_up(saturate((int64_t)soldiers * 100), pace) : NONE;
}

AttackWait attack_wait(const World *world, const Civ *civ, const Attack *attack)
{
    Duration turn = world->rules->game.turn_length;
    GroupQueues queues = group_queues_of(world, civ);
    AttackWait wait =
        attack_wait_at(world, civ, attack, &queues, attack_holds(world, civ), turn_clock(world));
    AttackTerms terms;
    if (wait.reason != WAIT_SPENT && wait.reason != WAIT_MUSTER &&
        attack_terms(world, civ, attack, &terms)) {
        AttackWait lack = missing_forces(world, &terms, &queues);
        int32_t raising = turns_to_raise_soldiers(world, civ, &lack);
        int32_t delay =
            most(peace_turns_left(world), saturate((terms.ready - turn_clock(world)) / turn));
        wait.turns = raising == NONE ? NONE : most(raising, delay);
        if (wait.reason == WAIT_DELAY || wait.reason == WAIT_PEACETIME)
            wait.needs = delay;
    }
    IdList chosen = {0};
    if (wait.reason == WAIT_NOTHING &&
        choose_wave_groups(world, civ, attack, &queues, &chosen).hex == NONE)
        wait = (AttackWait){civ->facts.truces ? WAIT_TRUCE : WAIT_TARGET, NONE, 0, 0, NONE};
    else if (wait.reason == WAIT_NOTHING && attack_is_barred(world, attack))
        wait = (AttackWait){WAIT_ROUTE, NONE, 0, 0, NONE};
    ARRAY_FREE(chosen);
    group_queues_free(&queues);
    return wait;
}
