#include "text/truce_text.h"

/* What an envoy says, in quotes; "" for MOTIVE_NONE. */
static Line motive_line(Motive motive)
{
    static const char *const SAYINGS[MOTIVE_COUNT] = {
        [MOTIVE_STRANGERS] = "We know too little of you.",
        [MOTIVE_OUTMATCHED] = "Your soldiers are too many for us.",
        [MOTIVE_OTHER_FRONT] = "We have another war to fight.",
        [MOTIVE_COMMON_ENEMY] = "The leader is a danger to us both.",
        [MOTIVE_UPPER_HAND] = "Our soldiers are on their way.",
        [MOTIVE_UNAFRAID] = "We have nothing to fear from you.",
        [MOTIVE_FAR_AHEAD] = "You are too far ahead.",
        [MOTIVE_NEAR_VICTORY] = "You are too near to victory.",
        [MOTIVE_BROKEN_WORD] = "You have broken your word before.",
        [MOTIVE_LAST_BATTLE] = "We must arm for the last battle.",
        [MOTIVE_TOO_DEAR] = "Those terms are too poor.",
        [MOTIVE_EASY_PREY] = "You have grown weak."};
    return motive == MOTIVE_NONE ? line_of("%s", "") : line_of("\"%s\"", SAYINGS[motive]);
}

static const char *name_for(const World *world, CivId civ, CivId reader)
{
    return civ == reader ? "you" : civ_of(world, civ)->name;
}

Line relation_line(const World *world, CivId civ, CivId other)
{
    const Truce *truce = last_truce(world, civ, other);
    const Terms *terms = &civ_of(world, civ)->terms[other];
    if (have_truce(world, civ, other))
        return truce->breaker == NONE
                   ? line_of("In a truce until turn %d.", truce->until)
                   : line_of("%s broke the truce: war on turn %d.",
                             civ_of(world, truce->breaker)->name, truce->until + 1);
    if (peace_turns_left(world) > 0)
        return line_of("Peacetime until turn %d.", world->turn + peace_turns_left(world) - 1);
    if (world->turn < next_truce_turn(world, civ, other))
        return line_of("At war. No new truce before turn %d.", next_truce_turn(world, civ, other));
    const char *stand =
        terms->kind == TERMS_OFFER ? terms->gold < 0 ? "Demands tribute." : "Offers a truce."
        : terms->kind == TERMS_NONE && terms->motive != MOTIVE_NONE ? "Names no price."
                                                                    : "At war.";
    return line_of("%s %s", stand, motive_line(terms->motive).text);
}

Line truce_record_line(const World *world, CivId civ, CivId reader)
{
    int32_t broken = truces_broken_by(world, civ);
    const char *name = civ_of(world, civ)->name;
    Line line = broken ? line_of("%s has broken %d truce%s.", name, broken, plural(broken))
                       : line_of("%s has never broken a truce.", name);
    int32_t surcharge = tribute_surcharge(world, civ, reader);
    if (surcharge > 0 && civ_of(world, civ)->control != CONTROL_HUMAN)
        line = line_of(
            "%s Tribute that you have paid to anyone, or taken from it, makes it ask %d%% more.",
            line.text, surcharge);
    for (CivId other = 0; other < barbarians_of(world); other++)
        if (other != reader && have_truce(world, civ, other))
            line = line_of("%s It has one with %s until turn %d.", line.text,
                           civ_of(world, other)->name, last_truce(world, civ, other)->until);
    return line;
}

static Line what_happened(const World *world, const Event *event, CivId reader)
{
    const char *civ = name_for(world, event->civ, reader);
    const char *other = name_for(world, event->other, reader);
    int32_t gold = event->amount;
    switch (event->kind) {
    case EVENT_TRUCE_OFFERED:
        return gold < 0   ? line_of("%s demanded %d gold of %s for a truce.", civ, -gold, other)
               : gold > 0 ? line_of("%s offered %s %d gold for a truce.", civ, other, gold)
                          : line_of("%s offered %s a truce.", civ, other);
    case EVENT_TRUCE_REFUSED:
        return gold < 0 ? line_of("%s refused to pay %s tribute.", civ, other)
                        : line_of("%s refused a truce with %s.", civ, other);
    case EVENT_TRUCE_MADE:
        return gold ? line_of("%s paid %s %d gold for a truce until turn %d.", civ, other, gold,
                              event->arrival)
                    : line_of("%s made a truce with %s until turn %d.", civ, other, event->arrival);
    case EVENT_TRUCE_BROKEN:
        return line_of("%s broke the truce with %s: war follows on turn %d.", civ, other,
                       event->arrival + 1);
    default:
        return line_of("The truce between %s and %s is over.", civ, other);
    }
}

Line truce_event_line(const World *world, const Event *event, CivId reader)
{
    Line line = what_happened(world, event, reader);
    /* Only one side speaks in each, but a truce is the word of two. */
    if (event->subject == MOTIVE_NONE || event->kind == EVENT_TRUCE_ENDED ||
        (event->kind == EVENT_TRUCE_MADE && reader != NONE))
        return line;
    return line_of("%s %s", line.text, motive_line((Motive)event->subject).text);
}
