/* Choosing an ambition, and sending a party for it. */
#include "ai/strategy/enemy_estimates.h"
#include "ai/strategy/quests.h"
#include "game/combat/fight.h"

/* In hexes of marching, by which ambitions are compared. */
enum { UNAIMED_EFFORT = 16, SETTLING_EFFORT = 4, TRESPASS_EFFORT = 4, OUT_OF_REACH = 40 };

static const AmbitionRule *rule_of(const Army *army, const Ambition *ambition)
{
    return &army->world->rules->ambitions.items[ambition->rule];
}

static int32_t usual_group_power(const Army *army)
{
    return most(1, best_group_power(army) * 2 / 3);
}

/* The groups that it takes to beat what is known to be at the mark, or is likely to be. */
static int32_t groups_needed(const Army *army, const Ambition *ambition)
{
    static const int32_t LIKELY[AIM_AT_COUNT] = {
        [AIM_AT_NOTHING] = 2,  [AIM_AT_CAMP] = 2, [AIM_AT_STRONGHOLD] = 4, [AIM_AT_CHIEFTAIN] = 4,
        [AIM_AT_PRISONER] = 2, [AIM_AT_RUIN] = 1, [AIM_AT_TOWER] = 1,      [AIM_AT_MINE] = 2,
        [AIM_AT_PASTURE] = 2,  [AIM_AT_TOWN] = 6, [AIM_AT_CAPITAL] = 4};
    int32_t known =
        ambition->mark == NONE
            ? 0
            : most(foe_power_near(army, ambition->mark, 2),
                   known_power_near(army, civ_bit(ambition->aim.enemy), ambition->mark, 3));
    return most(LIKELY[rule_of(army, ambition)->target],
                divide_up(percent_of(known, army->tactics->errand_odds), usual_group_power(army)));
}

/* One group stays for each city. */
static int32_t groups_to_spare(const Army *army)
{
    return army->groups.count - army->civ->facts.cities.count;
}

/* One that attacks no other civilization keeps clear of what they hold or contest. */
static bool is_too_warlike(const Army *army, const AmbitionRule *rule)
{
    return army->turn->skill->aggression == 0 && rule->target != AIM_AT_WAVE &&
           (rule->target >= AIM_AT_MINE || rule->target == AIM_AT_TOWER ||
            rule->condition.subject.enemy == SIDE_RIVALS);
}

static int32_t effort_of(const Army *army, const Ambition *ambition)
{
    const AmbitionRule *rule = rule_of(army, ambition);
    Hex home = ambition->mark == NONE ? NONE : nearest_own_city(army, ambition->mark);
    int32_t way = home == NONE ? UNAIMED_EFFORT : distance(army->world, home, ambition->mark);
    if (is_too_warlike(army, rule))
        return way + OUT_OF_REACH;
    if (rule->target == AIM_AT_WAVE)
        return 0;
    if (rule->target == AIM_AT_FREE_IRON)
        return way + SETTLING_EFFORT;
    if (rule->condition.task == MISSION_TAKE) {
        const City *prey = war_target(army);
        return way + (prey && prey->hex == ambition->mark ? UNAIMED_EFFORT : OUT_OF_REACH);
    }
    int32_t needed = groups_needed(army, ambition);
    return way + (ambition->aim.enemy != NONE ? TRESPASS_EFFORT : 0) + needed +
           3 * most(0, needed - groups_to_spare(army));
}

void choose_ambition(Army *army)
{
    AmbitionId best = NONE;
    int32_t least_effort = INT32_MAX;
    EACH (const Ambition, ambition, army->civ->cards.offer) {
        int32_t effort = effort_of(army, ambition) - 2 * (rule_of(army, ambition)->prize != NONE);
        if (effort < least_effort) {
            least_effort = effort;
            best = ambition->rule;
        }
    }
    if (best != NONE)
        turn_order(army->turn, (Command){COMMAND_AMBITION, .subject = best});
}

/* A wave is met by the realm's defence, a site by its settlers, and a city by its own waves. */
Quest ambition_quest(Army *army)
{
    const Ambition *ambition = open_ambition(&army->civ->cards);
    const Quest none = {.hex = NONE};
    if (!ambition)
        return none;
    const AmbitionRule *rule = rule_of(army, ambition);
    int32_t needed = groups_needed(army, ambition);
    if (rule->target == AIM_AT_WAVE || rule->target == AIM_AT_FREE_IRON ||
        is_too_warlike(army, rule) || rule->condition.task == MISSION_TAKE ||
        needed > groups_to_spare(army) + 1 ||
        (ambition->aim.enemy != NONE &&
         !may_attack(army->world, army->turn->id, ambition->aim.enemy)))
        return none;
    Quest quest = ambition->aim.piece != 0 ? (Quest){QUEST_STRIKE, ambition->mark, 0, NONE}
                                           : quest_for_condition(army->turn, army->mind,
                                                                 &rule->condition, ambition->aim);
    quest.deadline = ambition->deadline - most(0, rule->condition.turns);
    quest.is_optional = true;
    quest.groups = needed;
    return quest.kind == QUEST_GO && ambition->mark == NONE ? none : quest;
}
