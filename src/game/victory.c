#include "game/victory.h"

#include "game/score.h"

typedef struct {
    const World *world;
    CivId id;
    CivSet team, rivals; /* the living of each */
    const int32_t *scores;
    int32_t asked;
} NeedContext;

bool victories_apply(const World *world)
{
    return !world->setup.endless && story_allows_usual_victories(world->rules);
}

bool victory_is_open(const World *world, VictoryId victory, CivId civ)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    return rule->when != WON_BY_GOALS && civ_of(world, civ)->alive &&
           (!rule->humans_only || civ_of(world, civ)->control == CONTROL_HUMAN);
}

/* How far a realm's score has come from the `share` that a victory needs to its `rout`, from 0 to
 * 100. */
static int32_t percent_to_rout(const VictoryRule *rule, const VictoryProgress *progress)
{
    NeedProgress score = progress->needs[NEED_SHARE];
    if (rule->rout == 0 || !victory_needs(rule, NEED_SHARE))
        return 0;
    int32_t needed = rule->needs[NEED_SHARE];
    int32_t share = saturate((int64_t)score.has * needed / most(1, score.wanted));
    return share >= rule->rout ? 100
           : share <= needed   ? 0
                               : 100 * (share - needed) / (rule->rout - needed);
}

int32_t victory_first_turn(const World *world, VictoryId victory, const VictoryProgress *progress)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    return percent_to_rout(rule, progress) == 100 ? 0
                                                  : percent_of(world->last_turn, rule->earliest);
}

int32_t victory_turns(const VictoryRule *rule, const VictoryProgress *progress)
{
    int32_t spared = most(0, rule->turns - rule->rout_turns);
    return rule->turns - percent_of(spared, percent_to_rout(rule, progress));
}

static int32_t share_of(int64_t whole, int32_t percent)
{
    return saturate((whole * percent + 99) / 100);
}

static NeedProgress measure_capitals(const NeedContext *context)
{
    const World *world = context->world;
    int32_t capitals = 0, held = 0, taken = 0;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        CityId capital = civ_of(world, id)->capital;
        const City *city = capital == NONE ? NULL : city_of(world, capital);
        bool holds = city && (context->team & civ_bit(city->civ));
        capitals += city != NULL;
        held += holds;
        taken += holds && are_enemies(world, context->id, id);
    }
    return (NeedProgress){held, most(share_of(capitals, context->asked), held + (taken == 0))};
}

static NeedProgress measure_army(const NeedContext *context)
{
    int64_t ours = 0, theirs = 0;
    for (CivId id = 0; id < barbarians_of(context->world); id++)
        *(context->team & civ_bit(id) ? &ours : &theirs) +=
            civ_soldiers(context->world, civ_of(context->world, id));
    return (NeedProgress){saturate(ours), share_of(theirs, context->asked)};
}

/* Their scores summed, or else the best of them. */
static int64_t score_among(const NeedContext *context, CivSet civs, bool summed)
{
    int64_t total = 0;
    EACH_CIV_IN (id, civs) {
        int32_t score = context->scores ? context->scores[id]
                                        : civ_score(context->world, civ_of(context->world, id));
        total = summed ? total + score : most((int32_t)total, score);
    }
    return total;
}

static NeedProgress measure_score(const NeedContext *context, bool summed)
{
    return (NeedProgress){saturate(score_among(context, context->team, summed)),
                          share_of(score_among(context, context->rivals, summed), context->asked)};
}

/* The stages built, in the city that is nearest to finishing a wonder. */
static NeedProgress measure_wonder(const NeedContext *context)
{
    const World *world = context->world;
    const BuildingRule *buildings = world->rules->buildings.items;
    const Civ *civ = civ_of(world, context->id);
    NeedProgress best = {0, 0};
    for (BuildingId id = 0; id < world->rules->buildings.count; id++) {
        NeedProgress stages = {0, 0};
        for (BuildingId stage = id;
             buildings[id].stage_of == id && stage != NONE && buildings[stage].stage_of == id;
             stage = buildings[stage].needs) {
            stages.wanted++;
            stages.has += stages.has > 0 || civ_has_building(world, civ, stage);
        }
        if (stages.wanted > 0 &&
            (best.wanted == 0 || stages.wanted - stages.has < best.wanted - best.has))
            best = stages;
    }
    best.wanted = most(1, best.wanted);
    /* A tech or a relic can have the effect too. */
    best.has = civ_city_with(world, civ, EFFECT_WONDER) != NONE ? best.wanted : best.has;
    return best;
}

static NeedProgress measure(const NeedContext *context, VictoryNeed need)
{
    const World *world = context->world;
    const Civ *civ = civ_of(world, context->id);
    int32_t asked = context->asked;
    switch (need) {
    case NEED_CAPITALS:
        return measure_capitals(context);
    case NEED_ARMY:
        return measure_army(context);
    case NEED_SHARE:
    case NEED_LEAD:
        return measure_score(context, need == NEED_SHARE);
    case NEED_WONDER:
        return measure_wonder(context);
    case NEED_TOWERS:
        return (NeedProgress){towers_held(world, context->team), towers_needed(world, asked)};
    case NEED_CITIES:
        return (NeedProgress){civ->facts.cities.count, asked};
    case NEED_CITIZENS:
        return (NeedProgress){civ_citizens(world, civ), asked};
    case NEED_TECHS:
        return (NeedProgress){civ->techs.count, asked};
    case NEED_GOLD:
        return (NeedProgress){most(0, civ->gold), asked};
    case NEED_RELICS:
        return (NeedProgress){civ->relics.count, asked};
    default:
        return (NeedProgress){
            are_allies(world, context->id, objective_owner(world, asked, context->id)) &&
                objective_of(world, asked, context->id).status == OBJECTIVE_MET,
            1};
    }
}

VictoryProgress victory_progress(const World *world, VictoryId victory, CivId civ,
                                 const int32_t *scores)
{
    const VictoryRule *rule = &world->rules->victories.items[victory];
    CivSet living = living_civs(world), allies = civ_of(world, civ)->facts.allies;
    VictoryProgress progress = {0};
    for (VictoryNeed need = 0; need < NEED_COUNT; need++)
        if (victory_needs(rule, need))
            progress.needs[need] =
                measure(&(NeedContext){world, civ, living & allies, living & ~allies, scores,
                                       rule->needs[need]},
                        need);
    return progress;
}

void hide_secret_needs(VictoryProgress *progress, const World *world, CivId civ, CivId viewer)
{
    for (VictoryNeed need = 0; need < NEED_COUNT; need++)
        if (need == NEED_ARMY || (need >= NEED_CITIES && progress->needs[need].wanted > 0 &&
                                  are_enemies(world, viewer, civ)))
            progress->needs[need] = (NeedProgress){NONE, NONE};
}

bool needs_are_met(const VictoryProgress *progress, VictoryNeed but)
{
    for (VictoryNeed need = 0; need < NEED_COUNT; need++)
        if (need != but && progress->needs[need].has < progress->needs[need].wanted)
            return false;
    return true;
}

int32_t progress_percent(const VictoryProgress *progress)
{
    int32_t total = 0, needs = 0;
    for (const NeedProgress *need = progress->needs; need < progress->needs + NEED_COUNT; need++)
        if (need->wanted > 0) {
            total += (int32_t)((int64_t)least(need->has, need->wanted) * 100 / need->wanted);
            needs++;
        }
    return total / most(1, needs);
}

VictoryId claimed_victory(const World *world, const Civ *civ)
{
    return civ->claim_city == NONE ? NONE
           : civ->claim != NONE    ? civ->claim
                                   : wonder_victory(world->rules);
}

int32_t towers_lacking(const World *world, const Civ *civ)
{
    VictoryId victory = claimed_victory(world, civ);
    int32_t asked = victory == NONE ? 0 : world->rules->victories.items[victory].needs[NEED_TOWERS];
    return most(0, towers_needed(world, asked) - towers_held(world, civ->facts.allies));
}

bool claim_rests_on_towers(const World *world, CivId id)
{
    VictoryId victory = id == NONE ? NONE : claimed_victory(world, civ_of(world, id));
    return victory != NONE && world->rules->victories.items[victory].needs[NEED_TOWERS] > 0 &&
           towers_lacking(world, civ_of(world, id)) == 0;
}

int32_t claim_win_turn(const World *world, const Civ *civ)
{
    VictoryId victory = civ->claim_since ? claimed_victory(world, civ) : NONE;
    return victory == NONE
               ? NONE
               : saturate((int64_t)civ->claim_since + world->rules->victories.items[victory].turns);
}

int32_t expected_win_turn(const World *world, const Civ *civ)
{
    if (civ->claim_city == NONE || civ->claim_since)
        return claim_win_turn(world, civ);
    const City *city = city_of(world, civ->claim_city);
    return is_raising_a_wonder(world, city) ? wonder_win_turn_at(world, city, city->queue.items[0])
                                            : NONE;
}

int32_t timely_win_turn(const World *world, const Civ *civ)
{
    int32_t due = expected_win_turn(world, civ);
    return world->setup.endless || due > world->last_turn ? NONE : due;
}

BuildingId wonder_in_progress(const World *world, const City *city)
{
    BuildingId building = city->queue.count > 0 ? city->queue.items[0].building : NONE;
    return building == NONE ? NONE : world->rules->buildings.items[building].stage_of;
}

bool is_raising_a_wonder(const World *world, const City *city)
{
    BuildingId wonder = wonder_in_progress(world, city);
    return wonder != NONE && wonder == city->queue.items[0].building;
}

int32_t wonder_turns(const Rules *rules)
{
    VictoryId victory = wonder_victory(rules);
    return victory == NONE ? MAX_TURNS : rules->victories.items[victory].turns;
}

int32_t wonder_win_turn_at(const World *world, const City *city, Build wonder)
{
    int32_t turns = build_turns(world, city, wonder);
    return turns == NONE ? NONE
                         : saturate((int64_t)world->turn + turns + wonder_turns(world->rules));
}

BuildingId next_stage(const World *world, const City *city, BuildingId wonder)
{
    const BuildingRule *buildings = world->rules->buildings.items;
    BuildingId next = NONE;
    for (BuildingId stage = wonder; stage != NONE && buildings[stage].stage_of == wonder &&
                                    !id_list_has(&city->buildings, stage);
         stage = buildings[stage].needs)
        next = stage;
    return next;
}
