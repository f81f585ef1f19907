#include "economy_autobuild.h"

#include "economy_civilian_travel.h"
#include "economy_effect_values.h"
#include "economy_research_choice.h"

static const Member ERRAND_MEMBERS[] = {
    {ONE(Errand, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(Errand, serial), NOT_NEGATIVE},
    {ONE(Errand, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(Errand, job), MADE_OF(JOB_SCHEMA)},
    {ONE(Errand, since), NOT_NEGATIVE},
    {ONE(Errand, waited), NOT_NEGATIVE},
    {ONE(Errand, resume), NOT_NEGATIVE},
    {ONE(Errand, escort), INDEX_OR_NONE(DOMAIN_PIECE)},
    {ONE(Errand, escort_serial), NOT_NEGATIVE},
};
static const Schema ERRAND_SCHEMA = SCHEMA(Errand, ERRAND_MEMBERS);

static const Member SHUNNED_MEMBERS[] = {
    {ONE(Shunned, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Shunned, radius), NOT_NEGATIVE},
    {ONE(Shunned, until), NOT_NEGATIVE},
};
static const Schema SHUNNED_SCHEMA = SCHEMA(Shunned, SHUNNED_MEMBERS);

static const Member HOMESTEAD_MEMBERS[] = {
    {ONE(Homestead, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Homestead, worth), NOT_NEGATIVE},
    {ONE(Homestead, supplies)},
    {ONE(Homestead, overseas)},
};
static const Schema HOMESTEAD_SCHEMA = SCHEMA(Homestead, HOMESTEAD_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {GROWABLE(RealmMind, errands), MADE_OF(ERRAND_SCHEMA)},
    {GROWABLE(RealmMind, shunned), MADE_OF(SHUNNED_SCHEMA)},
    {ONE(RealmMind, homestead), MADE_OF(HOMESTEAD_SCHEMA)},
    {ONE(RealmMind, survey_due), NOT_NEGATIVE},
    {GROWABLE(RealmMind, road), INDEX_OF(DOMAIN_HEX)},
    {GROWABLE(RealmMind, linked), INDEX_OF(DOMAIN_CITY)},
    {FIXED(RealmMind, set_rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(0, MAX_DURATION)},
    {FIXED(RealmMind, quick_rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(0, MAX_DURATION)},
};
const Schema old_REALM_MIND_SCHEMA = SCHEMA(RealmMind, MIND_MEMBERS);

static void steward_open(Steward *steward, Turn *turn, RealmMind *mind, bool whole_realm)
{
    *steward = (Steward){
        turn, mind, turn->world, turn->civ, &OLD_AUTOBUILD.rules, .whole_realm = whole_realm};
    old_forget_old_errands(steward);
}

static void steward_close(Steward *steward)
{
    ARRAY_FREE(steward->untapped);
}

Outlook *old_steward_outlook(Steward *steward)
{
    if (!steward->looked)
        old_outlook_take(&steward->outlook, steward->world, steward->mind, steward->civ);
    steward->looked = true;
    return &steward->outlook;
}

bool old_review_is_due(const Steward *steward)
{
    return (steward->world->turn + steward->turn->id) % steward->weights->review == 0;
}

static void choose_research(Steward *steward)
{
    const Civ *civ = steward->civ;
    if (!civ_knows(civ, civ->research) || civ->techs.count >= steward->world->rules->techs.count)
        return;
    old_turn_order(steward->turn, (Command){COMMAND_RESEARCH, .subject = old_next_tech(
                                                                  old_steward_outlook(steward))});
}

static RelicId best_relic(const Outlook *outlook)
{
    RelicId best = NONE;
    Worth best_worth = INT32_MIN;
    EACH_ID (relic, outlook->civ->relic_offer) {
        const Effects *effects = &outlook->rules->relics.items[relic].effects;
        Worth worth = old_to_taste(outlook, KIND_RELIC, relic,
                                   old_appraise_effects(outlook, NULL, effects).total);
        if (worth > best_worth) {
            best_worth = worth;
            best = relic;
        }
    }
    return best;
}

static void choose_relics(Steward *steward)
{
    while (steward->civ->relic_offer.count > 0 &&
           old_turn_order(
               steward->turn,
               (Command){COMMAND_RELIC, .subject = best_relic(old_steward_outlook(steward))}))
        steward->looked = false;
}

static void play_piece(Steward *steward, PieceId piece, Role role)
{
    if (role == ROLE_SCOUT)
        old_play_scout(steward, piece);
    else if (role == ROLE_WORKER)
        old_play_worker(steward, piece);
    else if (role == ROLE_SETTLER)
        old_play_settler(steward, piece);
    else
        old_play_great_person(steward, piece);
    if (piece_exists(steward->world, piece))
        old_turn_claim(steward->turn, piece);
}

/* Newest first, so that a piece which is spent moves none that is still to play. */
static void play_pieces(Steward *steward)
{
    IdList pieces = id_list_copy(&steward->civ->facts.pieces); /* which a capture would reorder */
    for (int32_t i = pieces.count - 1; i >= 0; i--) {
        PieceId piece = pieces.items[i];
        Role role = unit_of(steward->world, piece_of(steward->world, piece))->role;
        if (role != ROLE_SOLDIER && old_turn_can_use(steward->turn, piece))
            play_piece(steward, piece, role);
    }
    ARRAY_FREE(pieces);
}

void old_autobuild_play(Turn *turn, RealmMind *mind)
{
    Steward steward;
    steward_open(&steward, turn, mind, true);
    play_pieces(&steward);
    choose_relics(&steward);
    old_run_cities(&steward);
    choose_research(&steward);
    old_set_equip_orders(&steward);
    old_run_treasury(&steward);
    steward_close(&steward);
}

void old_automate_worker(Turn *turn, RealmMind *mind, PieceId worker)
{
    Steward steward;
    steward_open(&steward, turn, mind, false);
    old_play_worker(&steward, worker);
    steward_close(&steward);
}

bool old_automate_explorer(Turn *turn, RealmMind *mind, PieceId piece)
{
    Steward steward;
    steward_open(&steward, turn, mind, false);
    bool busy = old_play_explorer(&steward, piece);
    steward_close(&steward);
    return busy;
}
