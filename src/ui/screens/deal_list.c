#include "ui/screens/deal_list.h"

#include "game/combat/fight.h"
#include "text/place_text.h"
#include "text/tribe_text.h"
#include "text/truce_text.h"
#include "ui/widgets/tabs_panes_forms.h"

static void add_deal(DealList *deals, Command command, int32_t gold, Line label, Line detail)
{
    ARRAY_PUSH(*deals, (Deal){.label = label,
                              .detail = detail,
                              .gold = gold,
                              .acts = true,
                              .haggles = command.kind == COMMAND_OFFER_TRUCE,
                              .command = command});
}

static void list_truce_deals(DealList *deals, const World *world, CivId civ, CivId other,
                             int32_t bid)
{
    const Terms *theirs = &civ_of(world, other)->terms[civ];
    const Terms *ours = &civ_of(world, civ)->terms[other];
    int32_t until = new_truce_end(world);
    if (theirs->kind != TERMS_NONE)
        add_deal(
            deals, (Command){COMMAND_ACCEPT_TRUCE, civ, .subject = other}, theirs->gold,
            line_of("%s a truce until turn %d", theirs->gold < 0 ? "Pay for" : "Accept", until),
            line_of("It begins at once. Waves go home, and each side leaves the other's land "
                    "and stays out. If you strike them first, these terms are void."));
    const Command refuse = {COMMAND_REFUSE_TRUCE, civ, .subject = other};
    if (ours->kind == TERMS_OFFER)
        add_deal(deals, refuse, 0,
                 ours->gold ? line_of("Withdraw your %s of %d gold",
                                      ours->gold > 0 ? "offer" : "demand", abs(ours->gold))
                            : line_of("Withdraw your offer"),
                 line_of("Otherwise they answer before your next turn."));
    else if (theirs->kind == TERMS_OFFER)
        add_deal(deals, refuse, 0, line_of("Refuse"), line_of("The war goes on."));
    if (ours->kind != TERMS_OFFER)
        add_deal(deals, (Command){COMMAND_OFFER_TRUCE, civ, .subject = other, .amount = bid}, -bid,
                 line_of(bid < 0   ? "Demand tribute for a truce"
                         : bid > 0 ? "Offer gold for a truce"
                                   : "Offer a truce, or demand tribute"),
                 line_of("They answer in their turn, in words or with an attack, and no gold "
                         "changes hands unless they agree. "
                         "They will hear no other offer for %d turns.",
                         world->rules->diplomacy.offer_pause));
}

static void list_break(DealList *deals, const World *world, CivId civ, CivId other)
{
    const Truce *truce = last_truce(world, civ, other);
    int32_t refund = unearned_tribute(world, truce, civ);
    if (truce->breaker == NONE)
        add_deal(
            deals, (Command){COMMAND_BREAK_TRUCE, civ, .subject = other}, -refund,
            line_of("Break the truce"),
            line_of("All are told, and war follows on turn %d. %sRivals make no truce with one "
                    "who has broken its word, except against a leader.",
                    world->turn + world->rules->diplomacy.notice + 1,
                    refund == 0 ? ""
                    : refund > civ_of(world, civ)->gold
                        ? "Handing back their tribute puts you in debt. "
                        : "You hand back their tribute for the turns cut off. "));
}

static void list_rival(DealList *deals, const World *world, CivId civ, CivId other, int32_t bid)
{
    ARRAY_PUSH(*deals, (Deal){.who = line_of("%s", civ_of(world, other)->name),
                              .look = civ_look(world, other),
                              .label = relation_line(world, other, civ),
                              .detail = truce_record_line(world, other, civ)});
    if (have_truce(world, civ, other))
        list_break(deals, world, civ, other);
    else if (!check_truce(world, civ, other))
        list_truce_deals(deals, world, civ, other, bid);
}

static void list_rushes(DealList *deals, const World *world, const Civ *civ)
{
    EACH_CITY_OF (city, world, civ) {
        const Command rush = {COMMAND_RUSH, city->civ, .city = id_of_city(world, city)};
        if (command_check(world, &rush) || rush_cost(world, city) == 0)
            continue;
        Build build = city->queue.items[0];
        int32_t turns = build_turns(world, city, build);
        add_deal(deals, rush, -rush_cost(world, city),
                 line_of("Finish %s in %s", build_name(world->rules, build), city->name),
                 turns == NONE
                     ? line_of("It is done at once.")
                     : line_of("It is done at once, rather than in %s.", turns_line(turns).text));
    }
}

static void list_upgrades(DealList *deals, const World *world, const Civ *civ)
{
    EACH_PIECE_OF (group, world, civ) {
        const Command upgrade = {COMMAND_UPGRADE, group->civ, .piece = id_of_piece(world, group),
                                 .subject = upgrade_target(world, group)};
        if (upgrade.subject == NONE || command_check(world, &upgrade))
            continue;
        const UnitRule *now = unit_of(world, group),
                       *then = &world->rules->units.items[upgrade.subject];
        UpgradeCost cost = upgrade_cost(world, group, upgrade.subject);
        add_deal(
            deals, upgrade, -cost.gold,
            line_of("Upgrade %s x%d to %s", now->about.name, group->soldiers, then->about.name),
            line_of("The group %s goes from strength %d to %d, and moves no more this turn.%s",
                    place_line(world, group->hex, group->civ).text, now->strength, then->strength,
                    cost.iron > 0 ? line_of(" It takes %d iron gear.", cost.iron).text : ""));
    }
}

/* Only what it can pay for now, since the list would otherwise be long. */
static void list_own_realm(DealList *deals, const World *world, const Civ *civ)
{
    int32_t heading = deals->count;
    ARRAY_PUSH(*deals, (Deal){.who = {"Your realm"},
                              .look = civ_look(world, id_of_civ(world, civ)),
                              .label = {"What you can pay for now."},
                              .detail = {"Gold finishes a build at once, or gives a group within "
                                         "your borders a better unit."}});
    list_rushes(deals, world, civ);
    list_upgrades(deals, world, civ);
    if (deals->count == heading + 1)
        deals->count = heading;
}

static void list_mercenaries(DealList *deals, const World *world, CivId id, CityId muster)
{
    const Civ *civ = civ_of(world, id);
    ARRAY_PUSH(
        *deals,
        (Deal){.who = {"Mercenaries"},
               .look = LOOK_STRONG,
               .label = line_of("They gather at %s.", city_of(world, muster)->name),
               .detail =
                   civ->hired_until > world->turn
                       ? line_of("You have hired lately, so they ask more until turn %d.",
                                 civ->hired_until)
                       : line_of("Each group that you hire makes the next dearer for a time.")});
    for (TypeId type = 0; type < world->rules->types.count; type++) {
        UnitId unit = mercenary_unit(world, civ, type);
        if (unit == NONE)
            continue;
        const UnitRule *rule = &world->rules->units.items[unit];
        add_deal(
            deals, (Command){COMMAND_HIRE, id, .city = muster, .subject = unit},
            -mercenary_price(world, civ, unit),
            line_of("Hire %s x%d, strength %d", rule->about.name, unit_full_size(world, id, unit),
                    rule->strength),
            line_of(
                "They take no gear, can move next turn, and stay for good, at an upkeep of %d.%s",
                unit_upkeep(world, id, unit, unit_full_size(world, id, unit)),
                unit_takes_cities(world->rules, rule) ? "" : " They cannot take a city."));
    }
}

static void list_tribe(DealList *deals, const World *world, CivId civ, const Tribe *tribe,
                       CivId victim)
{
    const Rules *rules = world->rules;
    const RuleHeader *about = rules_header(rules, KIND_TRIBE, tribe->rule);
    ARRAY_PUSH(*deals, (Deal){.who = line_of("%s", about->name),
                              .look = LOOK_CAMP,
                              .label = tribe_state_line(world, tribe, civ),
                              .detail = line_of("%s %s", tribe_state_line(world, tribe, civ).text,
                                                about->description)});
    EACH (const Ransom, ransom, civ_of(world, civ)->ransoms)
        if (ransom->tribe == tribe->rule)
            add_deal(deals, (Command){COMMAND_RANSOM, civ, .subject = ransom->serial},
                     -ransom_price(world, ransom),
                     line_of("Ransom your %s", rules->units.items[ransom->unit].about.name),
                     line_of("It is set free at your capital, and can move next turn."));
    if (victim != NONE && tribe->patron == NONE && hire_price(world, tribe, civ) > 0)
        add_deal(deals,
                 (Command){COMMAND_HIRE_TRIBE, civ, .subject = tribe->rule, .amount = victim},
                 -hire_price(world, tribe, civ),
                 line_of("Pay them to trouble %s", civ_of(world, victim)->name),
                 line_of("For %s they leave you alone, and make for that realm. They raise %s near "
                         "its capital. Everyone hears who paid.",
                         count_line(paced(world, rules->barbarians.hire_turns), "turn").text,
                         count_line(rules->barbarians.hire_groups, "group").text));
}

CivId next_victim(const World *world, CivId civ, CivId from, int32_t step)
{
    for (int32_t tried = 0; tried < barbarians_of(world); tried++) {
        from = step_with_wrap(from, step, barbarians_of(world));
        if (civ_of(world, from)->alive && may_attack(world, civ, from))
            return from;
    }
    return NONE;
}

void list_deals(DealList *deals, const World *world, CivId civ, const int32_t *bids, CityId muster,
                CivId victim)
{
    deals->count = 0;
    for (CivId other = 0; other < barbarians_of(world) && rules_allow_truces(world->rules); other++)
        if (can_treat_with(world, civ, other))
            list_rival(deals, world, civ, other, bids[other]);
    list_own_realm(deals, world, civ_of(world, civ));
    if (muster != NONE && rules_allow_mercenaries(world->rules))
        list_mercenaries(deals, world, civ, muster);
    EACH (const Tribe, tribe, world->wilds.tribes)
        list_tribe(deals, world, civ, tribe, victim);
}
