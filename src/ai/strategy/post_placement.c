/* Where a civilization with no written posts puts them. */
#include "ai/strategy/army_turn.h"
#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"

typedef struct {
    const City *city;
    Hex facing;       /* the nearest enemy city that the civilization knows of, or NONE */
    int32_t exposure; /* higher needs a garrison sooner */
} CityExposure;

typedef struct {
    const Army *army;
    ARRAY(Post) posts;
    IdList types; /* those that the army can post, in turn */
} PostPlan;

static CityExposure city_exposure_of(const Army *army, const City *city)
{
    enum { CAPITAL = 1000000 };
    const World *world = army->world;
    const City *enemy = turn_nearest_enemy_city(army->turn, city->hex);
    CityExposure outpost = {city, enemy ? enemy->hex : NONE, 0};
    int32_t nearest = enemy ? distance(world, city->hex, enemy->hex) : INT32_MAX;
    outpost.exposure = most(0, army->tactics->frontier + 1 - nearest) * 10 +
                       least(army->turn->danger.at[city->hex], CAPITAL / 2) +
                       (city_is_capital(world, city) ? CAPITAL : 0);
    return outpost;
}

static int compare_city_exposures(const void *a, const void *b)
{
    const CityExposure *one = a, *other = b;
    int by_exposure = compare_numbers(other->exposure, one->exposure);
    return by_exposure ? by_exposure : compare_numbers(one->city->hex, other->city->hex);
}

/* By the gear that the civilization's army mode is using now. NONE if it can raise none. */
static UnitId recruit_of_type(const Army *army, TypeId type)
{
    const Civ *civ = army->civ;
    ArmyMode mode = civ->orders.rates.army;
    bool iron =
        mode != ARMY_LEATHER_ONLY && (civ->gear[GEAR_IRON] >= 100 || mode == ARMY_IRON_ONLY ||
                                      gear_supply(army->world, civ, GEAR_IRON).output > 0);
    UnitId unit = iron ? best_recruit(army->world, civ, type, GEAR_IRON) : NONE;
    return unit != NONE || mode == ARMY_IRON_ONLY
               ? unit
               : best_recruit(army->world, civ, type, GEAR_LEATHER);
}

static void add_land_types(PostPlan *layout, bool only_archers)
{
    const Rules *rules = layout->army->world->rules;
    for (TypeId id = 0; id < rules->types.count; id++) {
        const TypeRule *type = &rules->types.items[id];
        UnitId unit = type->naval ? NONE : recruit_of_type(layout->army, id);
        if (unit != NONE &&
            (!only_archers || (type->takes_cover && rules->units.items[unit].range > 0)))
            ARRAY_PUSH(layout->types, id);
    }
}

static void choose_post_types(PostPlan *layout, const WarlordRule *warlord)
{
    /* A drawn map may call for any garrison, so there it posts some of each. */
    if (layout->army->turn->skill->posts_archers && !rules_have_map(layout->army->world->rules))
        add_land_types(layout, true);
    if (layout->types.count == 0 && warlord)
        EACH_ID (type, warlord->post_types)
            if (recruit_of_type(layout->army, type) != NONE)
                ARRAY_PUSH(layout->types, type);
    if (layout->types.count == 0)
        add_land_types(layout, false);
}

static bool is_posted(const PostPlan *layout, Hex hex)
{
    EACH (const Post, post, layout->posts)
        if (post->hex == hex)
            return true;
    return false;
}

/* A post that is held keeps its holder, and so its type. */
static void add_post(PostPlan *layout, Hex hex, PostLine line)
{
    const Army *army = layout->army;
    if (hex == NONE)
        return;
    Post post = {NONE,
                 hex,
                 layout->types.items[layout->posts.count % layout->types.count],
                 line,
                 army->tactics->post_radius,
                 NONE};
    EACH (const Post, old, army->civ->posts)
        if (old->hex == hex && old->holder != NONE) {
            post.type = old->type;
            post.holder = old->holder;
        }
    ARRAY_PUSH(layout->posts, post);
}

/* On an extractor if it can, on high ground, and toward the enemy or away from it. */
static Hex best_field_post_hex(const PostPlan *layout, const CityExposure *outpost, PostLine line)
{
    enum { EXTRACTOR = 60, EACH_HEX = 25, HELD = 30 };
    const World *world = layout->army->world;
    const City *city = outpost->city;
    Hex best = NONE;
    int32_t best_score = INT32_MIN;
    EACH_ID (hex, city->facts.territory) {
        if (hex == city->hex || !same_region(world, hex, city->hex) || is_posted(layout, hex))
            continue;
        const Piece *group = group_at(world, hex);
        const Tile *tile = tile_at(world, hex);
        int32_t score =
            terrain_at(world, hex)->defence - distance(world, hex, city->hex) * EACH_HEX;
        if (tile_supply(world->rules, *tile) != SUPPLY_NONE &&
            tile_has_extractor(world->rules, *tile))
            score += EXTRACTOR;
        if (group && group->civ == city->civ && group->post != NONE)
            score += HELD;
        if (outpost->facing != NONE && line == LINE_FRONT)
            score -= distance(world, hex, outpost->facing) * EACH_HEX;
        if (score > best_score) {
            best = hex;
            best_score = score;
        }
    }
    return best;
}

/* The extractor without a post that gives most; NONE if none is rich enough to guard. */
static Hex richest_unguarded_extractor(const PostPlan *layout)
{
    const World *world = layout->army->world;
    Hex best = NONE;
    Centi top = layout->army->tactics->guarded_flow - 1;
    EACH_ID (id, layout->army->civ->facts.cities)
        EACH_ID (hex, city_of(world, id)->facts.supplies) {
            Gear gear = extracted_gear(world->rules, *tile_at(world, hex));
            Centi flow =
                gear == GEAR_NONE ? 0 : extractor_flow(world, city_of(world, id), hex, gear);
            if (flow > top && !is_posted(layout, hex)) {
                best = hex;
                top = flow;
            }
        }
    return best;
}

/* With a final assault to make, or a claim to stop, only the capital keeps a front post. */
static bool needs_every_group(const Army *army)
{
    EACH (const Attack, attack, army->civ->attacks)
        if ((attack->announced && attack->launches == 0) ||
            rush_is_due(army->world, army->civ, attack))
            return true;
    return false;
}

static void place_posts(PostPlan *layout, const CityExposure *outposts, int32_t cities,
                        const WarlordRule *warlord)
{
    const Army *army = layout->army;
    int32_t exposed = 0;
    for (int32_t i = 0; i < cities; i++)
        exposed += outposts[i].exposure > 0;
    int32_t front =
        most(1, (percent_of(exposed * 100, warlord ? warlord->front_posts : 100) + 50) / 100);
    int32_t back = percent_of(army->tactics->back_posts, warlord ? warlord->back_posts : 100);
    bool all_out = needs_every_group(army);
    front = all_out ? 1 : front;
    for (int32_t i = 0; i < least(front, cities); i++)
        add_post(layout, outposts[i].city->hex, LINE_FRONT);
    for (int32_t i = 0; i < cities && !all_out; i++)
        if (i < front - cities ||
            army->turn->danger.at[outposts[i].city->hex] >= army->tactics->danger_post)
            add_post(layout, best_field_post_hex(layout, &outposts[i], LINE_FRONT), LINE_FRONT);
    EACH (const Tower, tower, army->world->towers)
        if (tower->holder == army->turn->id && (!all_out || wants_towers(army)))
            add_post(layout, tower->hex, wants_towers(army) ? LINE_FRONT : LINE_BACK);
    for (int32_t i = front; i < cities; i++)
        if (outposts[i].exposure > 0)
            add_post(layout, outposts[i].city->hex, LINE_BACK);
    for (int32_t i = 0; i < back && cities > 0; i++) {
        Hex mine = richest_unguarded_extractor(layout);
        add_post(layout, mine != NONE ? mine : best_field_post_hex(layout, &outposts[0], LINE_BACK),
                 LINE_BACK);
    }
}

static bool has_written_posts(const Army *army)
{
    EACH (const PostRule, post, army->world->rules->posts)
        if (post->civ == army->civ->rule)
            return true;
    return false;
}

void lay_out_posts(Army *army)
{
    const World *world = army->world;
    const Civ *civ = army->civ;
    RivalMind *mind = army->mind;
    int32_t cities = civ->facts.cities.count;
    int32_t places = cities + towers_held(world, civ_bit(army->turn->id));
    bool due = places != mind->posts_for ||
               world->turn - mind->posts_laid >= army->tactics->post_review ||
               needs_every_group(army);
    if (cities == 0 || !due)
        return;
    mind->posts_laid = world->turn;
    mind->posts_for = places;
    const WarlordRule *warlord =
        civ->warlord == NONE ? NULL : &world->rules->warlords.items[civ->warlord];
    PostPlan layout = {.army = army};
    choose_post_types(&layout, warlord);
    if (layout.types.count > 0 && !has_written_posts(army)) {
        ARRAY(CityExposure) outposts = {0};
        EACH_ID (city, civ->facts.cities)
            ARRAY_PUSH(outposts, city_exposure_of(army, city_of(world, city)));
        ARRAY_SORT(outposts, compare_city_exposures);
        place_posts(&layout, outposts.items, outposts.count, warlord);
        turn_order(army->turn, (Command){COMMAND_POSTS, .amount = layout.posts.count,
                                         .posts = layout.posts.items});
        ARRAY_FREE(outposts);
    }
    ARRAY_FREE(layout.posts);
    ARRAY_FREE(layout.types);
}
