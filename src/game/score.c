#include "game/score.h"

#include "world/run_modifiers.h"

CivSet living_civs(const World *world)
{
    CivSet alive = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        if (civ_of(world, id)->alive)
            alive |= civ_bit(id);
    return alive;
}

CivId leader_among(const World *world, CivSet among)
{
    CivId leader = NONE;
    int32_t best = INT32_MIN;
    for (among &= living_civs(world); among; among &= among - 1) {
        int32_t score = civ_score(world, civ_of(world, __builtin_ctz(among)));
        if (score > best) {
            leader = __builtin_ctz(among);
            best = score;
        }
    }
    return leader;
}

bool civ_has_won(const World *world, CivId civ)
{
    return world->outcome.over && civ_of(world, civ)->alive &&
           are_allies(world, civ, world->outcome.winner);
}

bool civ_has_survived(const World *world, CivId civ)
{
    const Outcome *outcome = &world->outcome;
    return outcome->over && world->turn >= world->last_turn && civ_of(world, civ)->alive &&
           !civ_has_won(world, civ) && story_allows_usual_victories(world->rules) &&
           outcome->objective == NONE &&
           (outcome->winner == NONE ||
            world->rules->victories.items[outcome->victory].when == WON_AT_LAST_TURN);
}

/* The civilization's enemies that have taken part. A scenario may name a realm and give it nothing.
 */
static CivSet opponents(const World *world, CivId id)
{
    CivSet found = 0;
    for (CivId other = 0; other < barbarians_of(world); other++) {
        const Civ *civ = civ_of(world, other);
        bool took_part =
            civ->capital != NONE || civ->facts.pieces.count > 0 || civ->tally.losses > 0;
        if (took_part && civ->control != CONTROL_IDLE && are_enemies(world, id, other))
            found |= civ_bit(other);
    }
    return found;
}

bool has_opposing_teams(const World *world)
{
    return rules_have_map(world->rules) || opponents(world, 0);
}

static bool has_other_skill(const World *world, CivSet rivals, SkillId skill)
{
    for (; rivals; rivals &= rivals - 1) {
        SkillId chosen = world->setup.skills[__builtin_ctz(rivals)];
        if (chosen != NONE && chosen != skill)
            return true;
    }
    return false;
}

bool faces_its_difficulty(const World *world, CivId id)
{
    SkillId skill = world->rules->difficulties.items[world->setup.difficulty].rival_skill;
    CivSet rivals = opponents(world, id) & ~human_seats(world);
    return rivals && !has_other_skill(world, rivals, skill);
}

int32_t score_scale(const World *world, CivId id)
{
    if (civ_of(world, id)->control != CONTROL_HUMAN)
        return 100;
    const DifficultyRule *difficulty = &world->rules->difficulties.items[world->setup.difficulty];
    if (!faces_its_difficulty(world, id))
        return least(difficulty->score, 100);
    int32_t bonus = 0;
    EACH_OMEN (omen, world)
        bonus += omen->score;
    return with_bonus(difficulty->score, bonus);
}

int32_t final_score(const World *world, CivId id)
{
    const GameRules *game = &world->rules->game;
    const Civ *civ = civ_of(world, id);
    int32_t score = civ_score(world, civ);
    if (!world->outcome.over)
        return score;
    if (civ_has_won(world, id))
        add_saturating(&score,
                       world->rules->victories.items[world->outcome.victory].score +
                           game->score_turn_saved * most(0, world->last_turn - world->turn));
    else if (civ_has_survived(world, id))
        add_saturating(&score, game->score_survival);
    return percent_of(score, score_scale(world, id));
}
