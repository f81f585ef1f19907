/* Which card a realm is dealt, and when. The draws have streams of their own, so that they disturb
 * nothing else in the game. */
#include "game/shared_changes.h"
#include "game/story/cards.h"

enum { GAP_STREAM = 100, DRAW_STREAM = 200 };

static Random stream_for(const World *world, uint32_t stream, CivId civ, int32_t occasion)
{
    Random own = random_stream(world->setup.seed, stream + (uint32_t)civ);
    return random_stream(random_next(&own), (uint32_t)occasion);
}

/* Cards with their weights as ranks. */
static int32_t draw_by_weight(Random *random, Ranking *deck)
{
    int32_t total = 0, place = 0;
    EACH (const Ranked, card, *deck)
        total += card->rank;
    for (int32_t left = random_below(random, total); left >= deck->items[place].rank; place++)
        left -= deck->items[place].rank;
    int32_t drawn = deck->items[place].id;
    ARRAY_REMOVE(*deck, place);
    return drawn;
}

static bool can_be_dealt(const World *world, CivId civ, KindId kind, int32_t id,
                         const ClauseList *tests)
{
    Firing firing = firing_of(NONE, civ);
    return card_is_in_deck(world->rules, kind, id) && !failing_clause(world, tests, &firing);
}

static int32_t next_dilemma_turn(const World *world, CivId civ)
{
    const GameRules *game = &world->rules->game;
    const Cards *cards = &civ_of(world, civ)->cards;
    int32_t dealt = cards->dilemmas.count;
    Random random = stream_for(world, GAP_STREAM, civ, dealt);
    int32_t gap = paced(world, random_in(&random, game->event_gap));
    return dealt == 0 ? gap * 2 / 3
                      : saturate((int64_t)cards->dilemmas.items[dealt - 1].turn + gap);
}

/* The end of the run would cut short its gain, or spare the realm its price. */
static bool answer_comes_too_late(const World *world, const TriggerActions *answer)
{
    int32_t payoff = world->rules->game.payoff_turns;
    return answer->effects.count > 0 &&
           run_turns_left(world) < (answer->lasts == NONE ? payoff : least(answer->lasts, payoff));
}

/* With no options unless it is a real choice. The caller frees them. */
static Choice choice_of(const World *world, CivId civ, DilemmaId id)
{
    const IdList *answers = &world->rules->dilemmas.items[id].choice;
    Choice choice = {firing_of(trigger_id(world->rules, answers->items[0]), civ), .dilemma = id};
    int32_t affordable = 0;
    EACH_ID (section, *answers) {
        Firing option = firing_passed_on(world, &choice.firing, section);
        if (trigger_wait(world, option.trigger, option.civ) != AWAITS_NOTHING ||
            failing_test(world, &option) ||
            answer_comes_too_late(world, &trigger_rule(world->rules, option.trigger)->actions))
            continue;
        ARRAY_PUSH(choice.options, section);
        affordable += firing_is_affordable(world, &option);
    }
    if (affordable < 2)
        ARRAY_FREE(choice.options);
    return choice;
}

static bool has_been_put(const Cards *cards, DilemmaId id)
{
    EACH (const DealtDilemma, dealt, cards->dilemmas)
        if (dealt->rule == id)
            return true;
    return false;
}

static void deal_dilemma(Game *game, CivId civ, Random *random)
{
    World *world = game->world;
    Ranking deck = {0};
    for (DilemmaId id = 0; id < world->rules->dilemmas.count; id++) {
        const DilemmaRule *rule = &world->rules->dilemmas.items[id];
        if (!has_been_put(&civ_of(world, civ)->cards, id) &&
            can_be_dealt(world, civ, KIND_EVENT, id, &rule->tests))
            ARRAY_PUSH(deck, (Ranked){id, rule->weight});
    }
    Choice choice = {0};
    while (deck.count > 0 && choice.options.count == 0)
        choice = choice_of(world, civ, draw_by_weight(random, &deck));
    ARRAY_FREE(deck);
    if (choice.options.count == 0)
        return;
    Civ *realm = edit_civ(world, civ);
    ARRAY_PUSH(realm->choices, choice);
    ARRAY_PUSH(realm->cards.dilemmas, (DealtDilemma){choice.dilemma, world->turn});
    Event event = event_new(world, EVENT_DILEMMA_RAISED, civ, NONE);
    event.subject = choice.dilemma;
    emit_event(game, &event);
}

static bool ambition_is_due(const World *world, const Civ *civ)
{
    return civ->cards.ambition_era < civ->facts.era && !open_ambition(&civ->cards) &&
           world->turn >= paced(world, world->rules->game.first_ambition);
}

static bool has_been_taken(const Cards *cards, AmbitionId id)
{
    EACH (const Ambition, ambition, cards->ambitions)
        if (ambition->rule == id)
            return true;
    return false;
}

static bool shares_a_mark(const AmbitionList *offer, const Ambition *ambition)
{
    EACH (const Ambition, other, *offer)
        if (other->mark == ambition->mark)
            return true;
    return false;
}

/* Its reward is expected halfway to its deadline. */
static bool ambition_comes_too_late(const World *world, const Ambition *ambition)
{
    int32_t allowed = ambition->deadline - world->turn, left = run_turns_left(world);
    return allowed >= left || left - allowed / 2 < world->rules->game.payoff_turns;
}

/* No two are about the same place, and at most one is about none. */
static AmbitionList draw_offer(const World *world, CivId civ, Random *random)
{
    const Rules *rules = world->rules;
    Ranking deck = {0};
    for (AmbitionId id = 0; id < rules->ambitions.count; id++)
        if (!has_been_taken(&civ_of(world, civ)->cards, id) &&
            can_be_dealt(world, civ, KIND_AMBITION, id, &rules->ambitions.items[id].tests))
            ARRAY_PUSH(deck, (Ranked){id, rules->ambitions.items[id].weight});
    AmbitionList offer = {0};
    while (deck.count > 0 && offer.count < rules->game.ambition_choices) {
        Ambition ambition;
        if (ambition_draw(world, civ, draw_by_weight(random, &deck), &ambition) &&
            !ambition_comes_too_late(world, &ambition) && !shares_a_mark(&offer, &ambition))
            ARRAY_PUSH(offer, ambition);
    }
    ARRAY_FREE(deck);
    return offer;
}

static bool offer_ambitions(World *world, CivId civ, Random *random)
{
    AmbitionList offer = draw_offer(world, civ, random);
    if (offer.count < least(2, world->rules->game.ambition_choices)) {
        ARRAY_FREE(offer);
        return false;
    }
    Civ *realm = edit_civ(world, civ);
    ARRAY_FREE(realm->cards.offer);
    realm->cards.offer = offer;
    realm->cards.ambition_era = realm->facts.era;
    EACH (const Ambition, ambition, offer)
        if (ambition->mark != NONE)
            hex_reveal(world, ambition->mark, civ);
    return true;
}

static bool has_an_envoy(const World *world, CivId civ)
{
    EACH (const Civ, other, world->civs)
        if (other->terms[civ].kind == TERMS_OFFER)
            return true;
    return false;
}

void deal_card(Game *game, CivId civ)
{
    World *world = game->world;
    const Civ *realm = civ_of(world, civ);
    if (world->outcome.over || !realm->alive || realm->control == CONTROL_IDLE)
        return;
    ambition_follow_target(world, civ);
    if (realm->relics_owed > 0 && cards_waiting(world, civ) == 0)
        offer_owed_draft(world, civ);
    if (realm->facts.cities.count == 0 || cards_waiting(world, civ) > 0 || has_an_envoy(world, civ))
        return;
    Random random = stream_for(world, DRAW_STREAM, civ, world->turn);
    if (ambition_is_due(world, realm) && offer_ambitions(world, civ, &random))
        return;
    if (world->turn >= next_dilemma_turn(world, civ))
        deal_dilemma(game, civ, &random);
}
