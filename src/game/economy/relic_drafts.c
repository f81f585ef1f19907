/* Drafts of relics: when they come, what they offer, and taking one. */
#include "game/command_handlers.h"
#include "game/story/triggers.h"

enum { PLAIN_ODDS = 100 };

/* Only the first card leans, so that the others can still start something new. */
static int32_t odds_of(const Rules *rules, const Civ *civ, const RelicRule *relic)
{
    if (civ->relic_offer.count > 0)
        return PLAIN_ODDS;
    int32_t kin = relics_of_family(rules, &civ->relics, relic->family), themes = 0;
    if (relic->family != NONE && relics_make_set(rules, &civ->relics, relic->family))
        kin = 1;
    else if (relic->family != NONE && civ->people != NONE)
        kin += rules->peoples.items[civ->people].family == relic->family;
    EACH_ID (held, civ->relics)
        themes += shared_theme(relic, &rules->relics.items[held]) != NULL;
    return PLAIN_ODDS + rules->game.draft_lean * (kin * kin + (themes > 0));
}

/* In the order in which a draft gives them up, when too few relics are left. */
typedef enum { NEW_AND_OF_ANOTHER_FAMILY, NEW, PASSED_OVER, STRICTNESS_COUNT } Strictness;

static bool can_offer(const World *world, const Civ *civ, RelicId id, Strictness strictness)
{
    const Rules *rules = world->rules;
    const RelicRule *relic = &rules->relics.items[id];
    Firing firing = firing_of(NONE, id_of_civ(world, civ));
    return relic->era <= civ->facts.era && !failing_clause(world, &relic->tests, &firing) &&
           (relic->last_era == NONE || relic->last_era >= civ->facts.era) &&
           !id_list_has(&civ->relics, id) && !id_list_has(&civ->relic_offer, id) &&
           (strictness == PASSED_OVER || !id_list_has(&civ->relics_passed, id)) &&
           (strictness != NEW_AND_OF_ANOTHER_FAMILY ||
            relics_of_family(rules, &civ->relic_offer, relic->family) == 0);
}

/* NONE if there is none to draw. */
static RelicId draw_relic(World *world, const Civ *civ, Strictness strictness)
{
    const Rules *rules = world->rules;
    RelicId drawn = NONE;
    int32_t total = 0;
    for (RelicId id = 0; id < rules->relics.count; id++) {
        if (!can_offer(world, civ, id, strictness))
            continue;
        int32_t odds = odds_of(rules, civ, &rules->relics.items[id]);
        add_saturating(&total, odds);
        drawn = random_below(&world->random, total) < odds ? id : drawn;
    }
    return drawn;
}

/* Returns the gold given because there is nothing to draw. */
static int32_t offer_relics(World *world, Civ *civ)
{
    for (Strictness strictness = 0; strictness < STRICTNESS_COUNT; strictness++)
        for (RelicId id; civ->relic_offer.count < world->rules->game.relic_choices &&
                         (id = draw_relic(world, civ, strictness)) != NONE;)
            ARRAY_PUSH(civ->relic_offer, id);
    int32_t gold = civ->relic_offer.count > 0 ? 0 : world->rules->economy.ruin_gold;
    add_saturating(&civ->gold, gold);
    return gold;
}

int32_t find_relic(Game *game, CivId id)
{
    Civ *civ = edit_civ(game->world, id);
    add_saturating(&civ->era_drafts, 1);
    civ->drafted = game->world->turn;
    if (civ->relic_offer.count == 0)
        return offer_relics(game->world, civ);
    civ->relics_owed = least(civ->relics_owed + 1, MAX_RULES);
    return 0;
}

void offer_owed_draft(World *world, CivId id)
{
    for (Civ *civ = edit_civ(world, id); civ->relics_owed > 0 && civ->relic_offer.count == 0;
         civ->relics_owed--)
        offer_relics(world, civ);
}

int32_t search_ruin(Game *game, CivId id)
{
    Civ *civ = edit_civ(game->world, id);
    if (!ruin_holds_relic(game->world, civ)) {
        add_saturating(&civ->gold, game->world->rules->economy.ruin_gold);
        return game->world->rules->economy.ruin_gold;
    }
    add_saturating(&civ->ruin_drafts, 1);
    return find_relic(game, id);
}

static bool research_gives_drafts(const Rules *rules)
{
    return !rules_have_map(rules) && rules->relics.count > 0;
}

static void make_up_drafts(Game *game, CivId id, int32_t due)
{
    const Rules *rules = game->world->rules;
    while (research_gives_drafts(rules) &&
           civ_of(game->world, id)->era_drafts < least(due, rules->game.era_drafts))
        find_relic(game, id);
}

void draft_for_tech(Game *game, CivId id, bool begins_era)
{
    const GameRules *rules = &game->world->rules->game;
    Civ *civ = edit_civ(game->world, id);
    if (begins_era) {
        make_up_drafts(game, id, rules->era_drafts);
        civ->era_drafts = civ->era_techs = 0;
    }
    make_up_drafts(game, id, 1 + civ->era_techs / rules->draft_techs);
    if (rules->draft_gap != NONE &&
        game->world->turn - civ->drafted >= paced(game->world, rules->draft_gap) &&
        research_gives_drafts(game->world->rules))
        find_relic(game, id);
    add_saturating(&civ->era_techs, 1);
}

void take_up_relic(Game *game, CivId id, RelicId relic)
{
    id_list_remove(&edit_civ(game->world, id)->relic_offer, relic);
    civ_gain_relic(game->world, id, relic);
    Event event = event_new(game->world, EVENT_RELIC_CHOSEN, id, NONE);
    event.subject = relic;
    emit_event(game, &event);
    wake_powers(game, id);
}

static Refusal check_relic(const World *world, const Command *command)
{
    const Civ *civ = civ_of(world, command->civ);
    bool offered = id_list_has(&civ->relic_offer, command->subject) &&
                   !id_list_has(&civ->relics, command->subject);
    return offered ? NULL : "That relic is not on offer.";
}

static void apply_relic(Game *game, const Command *command)
{
    Civ *civ = edit_civ(game->world, command->civ);
    take_up_relic(game, command->civ, command->subject);
    EACH_ID (passed, civ->relic_offer)
        if (!id_list_has(&civ->relics_passed, passed))
            ARRAY_PUSH(civ->relics_passed, passed);
    civ->relic_offer.count = 0;
}

const CommandHandler RELIC_HANDLER = {0, check_relic, apply_relic};
