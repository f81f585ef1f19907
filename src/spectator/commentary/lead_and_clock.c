/* How things stand: the opening, the lead and the clock. */
#include "game/score.h"
#include "game/victory.h"
#include "spectator/commentary/commentary_internal.h"
#include "text/victory_text.h"

enum { CLEAR_LEAD = 5 /* percent */, LEAD_TURNS = 8, LAST_TURNS = 10 };

static CivSet realms(const World *world)
{
    return civ_bit(barbarians_of(world)) - 1;
}

static bool ends_by_score(const World *world)
{
    return victories_apply(world) && first_victory(world->rules, WON_AT_LAST_TURN) != NONE;
}

static void tell_opening(CommentaryTurn *narration)
{
    const World *world = narration->world;
    Remark remark = remark_at_end(narration, NONE, NONE, NEWS_MAJOR);
    remark.moment.events = 0;
    int32_t living = 0;
    for (CivId id = 0; id < barbarians_of(world); id++)
        living += civ_of(world, id)->alive;
    Line scene = line_of("A world of %s", count_line(living, "realm").text);
    const RuleHeader *scenario = &world->rules->scenario.about;
    remark.quoted = *scenario->description;
    if (remark.quoted)
        add_remark(narration, remark, "%s", scenario->description);
    else if (world->setup.endless)
        add_remark(narration, remark, "%s and the barbarians, and nothing ends it.", scene.text);
    else if (victories_apply(world))
        add_remark(narration, remark, "%s and the barbarians. Each has until turn %d to win by %s.",
                   scene.text, world->last_turn, victory_names_line(world->rules).text);
}

/* Each realm is introduced in a turn of its own. */
static void tell_introduction(CommentaryTurn *narration)
{
    const World *world = narration->world;
    CivId id = narration->turn - 2;
    if (id < 0 || id >= barbarians_of(world) || civ_of(world, id)->warlord == NONE)
        return;
    const Civ *civ = civ_of(world, id);
    const RuleHeader *warlord = &world->rules->warlords.items[civ->warlord].about;
    Hex home = civ->capital == NONE ? NONE : city_of(world, civ->capital)->hex;
    add_remark(narration, remark_at_end(narration, id, home, NEWS_MAJOR), "%s's warlord: %s. %s",
               civ->name, warlord->name, warlord->description);
}

static void tell_lead(CommentaryTurn *narration)
{
    const World *world = narration->world;
    Commentary *commentary = narration->commentary;
    CivId leader = leader_among(world, realms(world));
    CivId second = leader_among(world, realms(world) & ~civ_bit(leader));
    if (second == NONE)
        return;
    int32_t best = civ_score(world, civ_of(world, leader));
    int32_t next = civ_score(world, civ_of(world, second));
    Remark remark = remark_at_end(narration, leader, NONE, NEWS_MAJOR);
    const char *who = side_name(world, leader), *whom = side_name(world, second);
    bool is_new = commentary->lead_told == 0 || commentary->leader != leader;
    if (world->last_turn - narration->turn == LAST_TURNS && ends_by_score(world)) {
        remark.news = NEWS_EPIC;
        add_remark(narration, remark,
                   "Only %d turns are left, and then the best score wins: %s has %d, and %s %d.",
                   LAST_TURNS, who, best, whom, next);
    } else if (is_new && best > with_bonus(next, CLEAR_LEAD) &&
               narration->turn >= commentary->lead_told + LEAD_TURNS) {
        add_remark(narration, remark, "%s %s, with %d points to %s's %d.", who,
                   commentary->lead_told ? "takes the lead" : "is ahead", best, whom, next);
    } else {
        return;
    }
    commentary->leader = leader;
    commentary->lead_told = narration->turn;
}

CivId first_claimant(const World *world)
{
    CivId first = NONE;
    int32_t soonest = NUMBER_LIMIT;
    EACH (const Civ, civ, world->civs) {
        int32_t due = claim_win_turn(world, civ);
        if (due != NONE && due < soonest) {
            soonest = due;
            first = id_of_civ(world, civ);
        }
    }
    return first;
}

static void tell_countdown(CommentaryTurn *narration)
{
    const World *world = narration->world;
    CivId id = first_claimant(world);
    if (id == NONE || world->setup.endless)
        return;
    const Civ *civ = civ_of(world, id);
    int32_t left = claim_win_turn(world, civ) - narration->turn;
    Remark remark = remark_at_end(narration, id, NONE, NEWS_MAJOR);
    if (towers_lacking(world, civ) > 0 || claim_win_turn(world, civ) > world->last_turn)
        return;
    if (left == 5)
        add_remark(narration, remark,
                   "%s's %s still stands at %s. The others have 5 turns to stop it.", civ->name,
                   claim_name(world, civ), city_of(world, civ->claim_city)->name);
    else if (left == 1)
        add_remark(narration, remark, "%s wins if its %s stands for one more turn.", civ->name,
                   claim_name(world, civ));
}

void tell_state(CommentaryTurn *narration)
{
    const World *world = narration->world;
    if (!narration->commentary->begun)
        tell_opening(narration);
    if (world->outcome.over)
        return;
    tell_introduction(narration);
    tell_countdown(narration);
    tell_lead(narration);
}

void tell_filler(CommentaryTurn *narration)
{
    static const struct {
        Statistic measure;
        const char *boast, *things;
    } TOPICS[] = {
        {MEASURE_SOLDIERS, "has the largest army", "soldiers"},
        {MEASURE_CITIZENS, "is the most populous realm", "citizens"},
        {MEASURE_TECHS, "knows the most", "techs"},
        {MEASURE_GOLD, "is the richest", "gold"},
    };
    const World *world = narration->world;
    int32_t topic = next_wording(narration, REMARK_ASIDE, COUNT_OF(TOPICS));
    CivId first = NONE;
    int32_t best = 0, next = 0;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        int32_t value = civ->alive ? statistic_of(world, civ, TOPICS[topic].measure) : 0;
        next = most(next, least(value, best));
        first = value > best ? id : first;
        best = most(best, value);
    }
    Remark remark = remark_at_end(narration, first, NONE, NEWS_MINOR);
    remark.witnesses = 0; /* no realm knows these figures of the others */
    if (best > next && next > 0)
        add_remark(narration, remark, "%s %s, with %d %s; no other has more than %d.",
                   side_name(world, first), TOPICS[topic].boast, best, TOPICS[topic].things, next);
}
