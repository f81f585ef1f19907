#include "world/world.h"

const char *const MOTIVE_NAMES[] = {"none",         "strangers",   "outmatched",  "other_front",
                                    "common_enemy", "upper_hand",  "unafraid",    "far_ahead",
                                    "near_victory", "broken_word", "last_battle", "too_dear",
                                    "easy_prey",    NULL};
_Static_assert(COUNT_OF(MOTIVE_NAMES) == MOTIVE_COUNT + 1, "every motive has a name");
const char *const TERMS_NAMES[] = {"none", "price", "offer", NULL};

static const Member TERMS_MEMBERS[] = {
    {ONE(Terms, kind), NAMED(TERMS_NAMES)},
    {ONE(Terms, gold), BETWEEN(-NUMBER_LIMIT, NUMBER_LIMIT)},
    {ONE(Terms, motive), NAMED(MOTIVE_NAMES)},
    {ONE(Terms, offered), NOT_NEGATIVE},
};
const Schema TERMS_SCHEMA = SCHEMA(Terms, TERMS_MEMBERS);

static const Member TRUCE_MEMBERS[] = {
    {ONE(Truce, civ), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Truce, other), INDEX_OF(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Truce, gold), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Truce, made), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Truce, until), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Truce, motive), NAMED(MOTIVE_NAMES), IN_REPLAYS},
    {ONE(Truce, breaker), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Truce, over), IN_REPLAYS},
};
const Schema TRUCE_SCHEMA = SCHEMA(Truce, TRUCE_MEMBERS);

bool can_treat_with(const World *world, CivId civ, CivId other)
{
    return civ != barbarians_of(world) && other >= 0 && other < barbarians_of(world) &&
           civ_of(world, other)->alive && civ_of(world, other)->control != CONTROL_IDLE &&
           are_enemies(world, civ, other);
}

const Truce *last_truce(const World *world, CivId civ, CivId other)
{
    const Truce *last = NULL;
    EACH (const Truce, truce, world->truces)
        if ((civ_bit(truce->civ) | civ_bit(truce->other)) == (civ_bit(civ) | civ_bit(other)))
            last = truce;
    return last;
}

bool is_a_danger(const World *world, CivId civ, CivId other)
{
    return have_truce(world, civ, other) ? last_truce(world, civ, other)->until - world->turn <=
                                               world->rules->diplomacy.notice
                                         : are_enemies(world, civ, other);
}

int32_t new_truce_end(const World *world)
{
    return saturate((int64_t)world->turn + paced(world, world->rules->diplomacy.term));
}

int32_t next_truce_turn(const World *world, CivId civ, CivId other)
{
    const Truce *last = last_truce(world, civ, other);
    return last ? last->until + 1 + paced(world, world->rules->diplomacy.rest) : 0;
}

int32_t next_offer_turn(const World *world, CivId civ, CivId other)
{
    int32_t last = civ_of(world, civ)->terms[other].offered;
    return last ? last + world->rules->diplomacy.offer_pause : 0;
}

int32_t unearned_tribute(const World *world, const Truce *truce, CivId breaker)
{
    int64_t cut = most(0, truce->until - world->turn - world->rules->diplomacy.notice);
    return breaker == truce->civ
               ? 0
               : saturate(truce->gold * cut / most(1, truce->until - truce->made));
}

int32_t truces_broken_by(const World *world, CivId civ)
{
    int32_t broken = 0;
    EACH (const Truce, truce, world->truces)
        broken += truce->breaker == civ;
    return broken;
}

void truces_refresh(World *world)
{
    EACH (Civ, civ, world->civs)
        civ->facts.truces = 0;
    EACH (const Truce, truce, world->truces)
        if (!truce->over) {
            world->civs.items[truce->civ].facts.truces |= civ_bit(truce->other);
            world->civs.items[truce->other].facts.truces |= civ_bit(truce->civ);
        }
}

int32_t tribute_surcharge(const World *world, CivId civ, CivId other)
{
    int32_t count = 0;
    EACH (const Truce, truce, world->truces)
        count += truce->gold > 0 &&
                 (truce->civ == other || (truce->civ == civ && truce->other == other));
    return least(count, 100) * world->rules->diplomacy.tribute_rise;
}
