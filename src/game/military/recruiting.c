/* Which unit a new soldier is, and which group he joins. */
#include "game/command_handlers.h"
#include "game/economy/gear_chain.h"
#include "game/military/attack_muster.h"
#include "game/upkeep_steps.h"

typedef struct {
    UnitId unit;   /* NONE if nothing can be raised */
    PieceId group; /* one that he must join, or NONE */
    Hex bound_for; /* his post, or NONE */
} RecruitChoice;

typedef struct {
    const World *world;
    const Civ *civ;
    Gear gear;
} RecruitSearch;

bool can_mount(const World *world, const Civ *civ, TypeId type)
{
    return !world->rules->types.items[type].needs_horses || civ_has_horses(world, civ);
}

UnitId best_recruit(const World *world, const Civ *civ, TypeId type, Gear gear)
{
    UnitId best = civ->facts.best[type][gear];
    return best != NONE && can_mount(world, civ, type) ? best : NONE;
}

static UnitId best_unit(const RecruitSearch *search, TypeId type)
{
    return best_recruit(search->world, search->civ, type, search->gear);
}

static bool can_raise(const World *world, const Civ *civ, Gear gear, bool with_a_share)
{
    for (TypeId type = 0; type < world->rules->types.count; type++)
        if ((!with_a_share || civ->orders.shares[type] > 0) &&
            best_recruit(world, civ, type, gear) != NONE)
            return true;
    return false;
}

bool wants_iron_soldiers(const World *world, const Civ *civ)
{
    return can_raise(world, civ, GEAR_IRON, can_raise(world, civ, GEAR_LEATHER, true));
}

bool mix_shuns_iron(const World *world, const Civ *civ)
{
    return !wants_iron_soldiers(world, civ) && can_raise(world, civ, GEAR_IRON, false);
}

/* Understrength, not sent, and within the borders or on its post. */
static bool takes_recruits(const World *world, const Piece *group)
{
    const Post *post = post_of(world, group);
    return !group->wave &&
           (tile_at(world, group->hex)->owner == group->civ || (post && post->hex == group->hex)) &&
           group->soldiers < piece_full_size(world, group);
}

/* A vacant post counts as held by the group that is about to take it. */
static RecruitChoice recruit_for_posts(const RecruitSearch *search, const GroupQueues *queues)
{
    const World *world = search->world;
    int32_t spoken_for[MAX_GROUP_TYPES] = {0};
    EACH (const Post, post, search->civ->posts) {
        PieceId holder = post->holder;
        if (holder == NONE && spoken_for[post->type] < queues->unposted[post->type])
            holder = queue_of(queues, post->type)[spoken_for[post->type]++];
        if (holder == NONE && best_unit(search, post->type) != NONE)
            return (RecruitChoice){best_unit(search, post->type), NONE, post->hex};
        const Piece *group = holder == NONE ? NULL : piece_of(world, holder);
        if (group && unit_of(world, group)->gear == search->gear &&
            can_mount(world, search->civ, post->type) &&
            civ_knows_unit(search->civ, unit_of(world, group)) && takes_recruits(world, group))
            return (RecruitChoice){group->unit, holder, post->hex};
    }
    return (RecruitChoice){NONE, NONE, NONE};
}

/* Of the types that the first wanting attack names, the one furthest from its share. */
static UnitId recruit_for_attacks(const RecruitSearch *search, const GroupQueues *queues)
{
    const Rules *rules = search->world->rules;
    EACH (const Attack, attack, search->civ->attacks) {
        AttackTerms terms;
        if (!attack_lacks_forces(search->world, search->civ, attack, queues, &terms))
            continue;
        const int32_t *counts = terms.groups->counts;
        TypeId neediest = NONE;
        for (TypeId type = 0; type < rules->types.count; type++)
            if (counts[type] > 0 && best_unit(search, type) != NONE &&
                (terms.short_of_soldiers || queues->groups[type] < counts[type]) &&
                (neediest == NONE || (int64_t)queues->soldiers[type] * counts[neediest] <
                                         (int64_t)queues->soldiers[neediest] * counts[type]))
                neediest = type;
        if (neediest != NONE)
            return best_unit(search, neediest);
    }
    return NONE;
}

/* The type with the fewest soldiers for its share. If no type with a share can be raised with this
 * gear, all have one. */
static UnitId recruit_by_shares(const RecruitSearch *search)
{
    const World *world = search->world;
    int64_t soldiers[MAX_GROUP_TYPES] = {0};
    EACH_PIECE_OF (piece, world, search->civ)
        if (unit_of(world, piece)->role == ROLE_SOLDIER)
            soldiers[unit_of(world, piece)->type] += piece->soldiers;
    const int32_t *shares = search->civ->orders.shares;
    TypeId best = NONE;
    for (TypeId type = 0; type < world->rules->types.count; type++) {
        if (best_unit(search, type) == NONE)
            continue;
        if (best == NONE || (shares[type] && !shares[best]) ||
            (!shares[type] == !shares[best] &&
             soldiers[type] * most(1, shares[best]) < soldiers[best] * most(1, shares[type])))
            best = type;
    }
    return best == NONE ? NONE : best_unit(search, best);
}

/* The unit of a group that the mix has begun and not finished, or NONE. */
static UnitId recruit_for_unfinished_batch(const RecruitSearch *search)
{
    const World *world = search->world;
    const EquipOrders *orders = &search->civ->orders;
    EACH_PIECE_OF (group, world, search->civ) {
        TypeId type = unit_of(world, group)->type;
        if (piece_is_group(group) &&
            group->soldiers <
                with_bonus(orders->batch, piece_bonus(world, group, EFFECT_GROUP_SIZE)) &&
            orders->shares[type] > 0 && group->unit == best_unit(search, type) &&
            takes_recruits(world, group))
            return group->unit;
    }
    return NONE;
}

static RecruitChoice choose_recruit(const World *world, const Civ *civ, Gear gear)
{
    const RecruitSearch search = {world, civ, gear};
    GroupQueues queues = group_queues_of(world, civ);
    RecruitChoice recruit = recruit_for_posts(&search, &queues);
    if (recruit.unit == NONE)
        recruit.unit = recruit_for_attacks(&search, &queues);
    if (recruit.unit == NONE)
        recruit.unit = recruit_for_unfinished_batch(&search);
    if (recruit.unit == NONE)
        recruit.unit = recruit_by_shares(&search);
    group_queues_free(&queues);
    return recruit;
}

UnitId next_recruit(const World *world, const Civ *civ, Gear gear)
{
    return choose_recruit(world, civ, gear).unit;
}

/* The fullest, so that groups are finished one at a time. */
static PieceId group_to_join(const World *world, const Civ *civ, UnitId unit)
{
    const Piece *fullest = NULL;
    EACH_PIECE_OF (group, world, civ)
        if (group->unit == unit && (!fullest || group->soldiers > fullest->soldiers) &&
            takes_recruits(world, group))
            fullest = group;
    return fullest ? id_of_piece(world, fullest) : NONE;
}

/* At the barracks with room that is nearest to where the group is wanted. NONE if there is none. */
static PieceId start_group(World *world, CivId id, const RecruitChoice *recruit)
{
    const Civ *civ = civ_of(world, id);
    Hex wanted = recruit->bound_for != NONE ? recruit->bound_for : civ->orders.rally;
    const City *home = NULL;
    Hex place = NONE;
    EACH_CITY_OF (city, world, civ) {
        if (city_effect(world, city, EFFECT_EQUIP, NONE) <= 0 ||
            (home && (wanted == NONE ||
                      distance(world, city->hex, wanted) >= distance(world, home->hex, wanted))))
            continue;
        Hex room = free_hex_near(world, id, recruit->unit, city->hex,
                                 world->rules->cities.delivery_radius);
        if (room != NONE) {
            home = city;
            place = room;
        }
    }
    if (!home)
        return NONE;
    PieceId group = piece_add(world, id, recruit->unit, place, 1);
    edit_piece(world, group)->experience =
        most(0, city_effect(world, home, EFFECT_START_EXPERIENCE, NONE));
    return group;
}

/* A group leaves for the rally point once it is full, since it takes no recruits abroad. */
static void send_to_rally(const World *world, Piece *group)
{
    Hex rally = civ_of(world, group->civ)->orders.rally;
    if (rally != NONE && rally != group->hex && group->post == NONE && group->fought == 0 &&
        group->stance == STANCE_NONE && group->soldiers >= piece_full_size(world, group)) {
        group->stance = STANCE_GO;
        group->destination = rally;
    }
}

/* The group that he joins or starts, or NONE. */
static PieceId muster(World *world, CivId id, const RecruitChoice *recruit)
{
    if (recruit->unit == NONE)
        return NONE;
    PieceId group = recruit->group != NONE ? recruit->group
                                           : group_to_join(world, civ_of(world, id), recruit->unit);
    if (group != NONE)
        group_reinforce(edit_piece(world, group), 1, FULL_HEALTH);
    else if ((group = start_group(world, id, recruit)) == NONE)
        return NONE;
    send_to_rally(world, edit_piece(world, group));
    return group;
}

/* The best in leather that the civilization knows, or else the weakest that anyone could. */
static UnitId volunteer_of_type(const Rules *rules, const Civ *civ, TypeId type)
{
    UnitId chosen = civ->facts.best[type][GEAR_LEATHER];
    if (chosen != NONE)
        return chosen;
    EACH (const UnitRule, unit, rules->units)
        if (unit->role == ROLE_SOLDIER && unit->type == type && unit->gear != GEAR_NONE &&
            unit->people == NONE &&
            (chosen == NONE || unit_outranks(&rules->units.items[chosen], unit)))
            chosen = (UnitId)(unit - rules->units.items);
    return chosen;
}

bool enlist_soldier(Game *game, CivId id, TypeId type)
{
    World *world = game->world;
    const Civ *civ = civ_of(world, id);
    RecruitChoice recruit =
        type == NONE ? choose_recruit(world, civ, GEAR_LEATHER)
                     : (RecruitChoice){volunteer_of_type(world->rules, civ, type), NONE, NONE};
    return muster(world, id, &recruit) != NONE;
}

bool equip_soldier(Game *game, CivId id, Gear gear, Clock clock)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    int32_t limit = civ->orders.rates.max_soldiers;
    if (civ_city_with(world, civ, EFFECT_EQUIP) == NONE ||
        (limit != NONE && civ_soldiers(world, civ) >= limit))
        return false;
    RecruitChoice recruit = choose_recruit(world, civ, gear);
    PieceId group = muster(world, id, &recruit);
    if (group == NONE)
        return false;
    civ->gear[gear] -= 100;
    add_saturating(&civ->tally.equipped, 1);
    civ->levy = levy_after(world, civ, civ->levy, 100);
    Event event = event_by_piece(world, EVENT_SOLDIER_EQUIPPED, piece_of(world, group));
    event.subject = gear;
    event.clock = clock;
    event_keep_private(world, &event);
    emit_event(game, &event);
    return true;
}
