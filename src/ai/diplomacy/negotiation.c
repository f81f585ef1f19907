#include "ai/diplomacy/negotiation.h"

#include "ai/diplomacy/truce_value.h"

static bool say(Turn *turn, CommandKind kind, CivId other, int32_t gold, Motive motive)
{
    return turn_order(turn, (Command){kind, .subject = other, .amount = gold, .motive = motive});
}

/* A price that was merely named is taken only if it has some wish for a truce. Returns whether a
 * truce was made. */
static bool answer(Turn *turn, const Fronts *fronts, CivId other)
{
    const Terms terms = civ_of(turn->world, other)->terms[turn->id];
    TruceValue value = value_truce(fronts, other);
    bool asked = terms.kind == TERMS_OFFER;
    if (value.open && value.gold + terms.gold >= (asked ? 0 : 1) &&
        say(turn, COMMAND_ACCEPT_TRUCE, other, 0, value.motive))
        return true;
    if (asked)
        say(turn, COMMAND_REFUSE_TRUCE, other, 0,
            !value.open || (terms.gold < 0 && value.motive == MOTIVE_UNAFRAID) ? value.motive
                                                                               : MOTIVE_TOO_DEAR);
    return false;
}

static bool has_terms_from(const Turn *turn, CivId other)
{
    return civ_of(turn->world, other)->terms[turn->id].kind != TERMS_NONE &&
           !check_truce(turn->world, turn->id, other);
}

void answer_terms(Turn *turn)
{
    const World *world = turn->world;
    bool has_business = turn->civ->facts.truces != 0;
    for (CivId other = 0; other < barbarians_of(world) && !has_business; other++)
        has_business = has_terms_from(turn, other);
    if (!rules_allow_truces(turn->rules) || !has_business)
        return;
    Fronts fronts = survey_fronts(turn);
    for (CivId other = 0; other < barbarians_of(world); other++) {
        Motive motive =
            have_truce(world, turn->id, other) ? reason_to_break(&fronts, other) : MOTIVE_NONE;
        if (motive != MOTIVE_NONE)
            say(turn, COMMAND_BREAK_TRUCE, other, 0, motive);
        else if (has_terms_from(turn, other) && answer(turn, &fronts, other))
            fronts = survey_fronts(turn);
    }
}

/* It demands tribute as a wave sets out, and makes offers when it is hard pressed or has a leader
 * to face. It does neither often. */
static bool presses(const Fronts *fronts, CivId other, TruceValue value)
{
    const Turn *turn = fronts->turn;
    int32_t last = turn->civ->terms[other].offered;
    if (last > 0 && turn->world->turn < last + paced(turn->world, turn->rules->diplomacy.patience))
        return false;
    /* It asks in vain of one who has refused, or has named a price that it did not meet. */
    const Terms *theirs = &civ_of(turn->world, other)->terms[turn->id];
    if (value.gold >= 0 && (theirs->kind == TERMS_NONE ? theirs->motive != MOTIVE_NONE &&
                                                             theirs->motive != MOTIVE_STRANGERS
                                                       : theirs->gold < 0))
        return false;
    if (value.motive == MOTIVE_COMMON_ENEMY)
        return fronts->winning || fronts->coming[other] > 0;
    EACH (const Wave, wave, turn->civ->waves)
        if (wave->victim == other && wave->launched == turn->world->turn)
            return value.gold < 0;
    return value.gold > 0 &&
           (value.motive == MOTIVE_OTHER_FRONT || fronts->coming[other] > fronts->at_home / 2);
}

void name_terms(Turn *turn)
{
    const World *world = turn->world;
    if (!rules_allow_truces(turn->rules))
        return;
    const Fronts fronts = survey_fronts(turn);
    int32_t purse = most(0, turn->civ->gold);
    for (CivId other = 0; other < barbarians_of(world); other++) {
        /* An offer that stands already is that of a person who has since handed over. */
        if (check_truce(world, turn->id, other) || turn->civ->terms[other].kind == TERMS_OFFER)
            continue;
        TruceValue value = value_truce(&fronts, other);
        /* It offers half of what it would pay, and so can be pressed for more. */
        int32_t gold = least(value.gold, least(purse, most(0, value.gold / 2)));
        if (!value.open) {
            if (turn->civ->terms[other].motive != value.motive)
                say(turn, COMMAND_REFUSE_TRUCE, other, 0, value.motive);
        } else if (presses(&fronts, other, value) &&
                   say(turn, COMMAND_OFFER_TRUCE, other, gold, value.motive)) {
            purse -= most(0, gold);
        } else {
            say(turn, COMMAND_NAME_PRICE, other, least(0, gold), value.motive);
        }
    }
}
