/* Checks that a scenario's sections fit its map and one another. */
#include "rules/scenario_validation.h"

/* What already stands on a hex. */
typedef struct {
    const About *site, *group, *civilian;
    int32_t owner; /* of any of them */
} Stack;

typedef struct {
    const Rules *rules;
    Report *report;
    Stack *stacks;
    Point extent;
} Layout;

Line off_map_line(const Rules *rules, Point at)
{
    Point extent = map_extent(rules);
    return line_of("%d,%d is off the map, which runs from 0,0 to %d,%d", at.x, at.y, extent.x - 1,
                   extent.y - 1);
}

/* The terrain under a section, or NULL once the reason that there is none has been reported. */
static const TerrainRule *ground(const Layout *layout, const About *about, const char *key,
                                 Point at)
{
    const Rules *rules = layout->rules;
    if (about->faulty)
        return NULL;
    TerrainId terrain = map_terrain(rules, at);
    if (!rules_have_map(rules))
        report_error(layout->report, about->source->origin, "[%s %s] needs a [map] to stand on",
                     about->source->kind, about->id);
    else if (terrain == NONE)
        report_error(layout->report, origin_of(about, key), "%s", off_map_line(rules, at).text);
    return terrain == NONE ? NULL : &rules->terrains.items[terrain];
}

static void report_ground(const Layout *layout, const About *about, Point at,
                          const TerrainRule *terrain)
{
    report_error(layout->report, origin_of(about, "at"), "[%s %s] cannot be on the %s at %d,%d",
                 about->source->kind, about->id, terrain->about.id, at.x, at.y);
}

static void report_taken(const Layout *layout, Origin origin, Point at, const About *holder)
{
    report_error(layout->report, origin, "%d,%d is already taken by [%s %s]", at.x, at.y,
                 holder->source->kind, holder->id);
}

static Stack *stack_at(const Layout *layout, Point at)
{
    return &layout->stacks[at.y * layout->extent.x + at.x];
}

bool civs_are_allied(const Rules *rules, int32_t a, int32_t b)
{
    if (a == b || a < 0 || b < 0)
        return a == b;
    int32_t team = rules->civs.items[a].team;
    return team != NONE && team == rules->civs.items[b].team;
}

static void occupy(const Layout *layout, const About *about, Point at, int32_t owner,
                   const About **place)
{
    Stack *stack = stack_at(layout, at);
    const About *other = stack->site ? stack->site : stack->group ? stack->group : stack->civilian;
    if (*place || (other && !civs_are_allied(layout->rules, owner, stack->owner))) {
        report_taken(layout, origin_of(about, "at"), at, *place ? *place : other);
        return;
    }
    *place = about;
    stack->owner = owner;
}

static void check_site(const Layout *layout, const About *about, Point at, int32_t owner)
{
    const TerrainRule *terrain = ground(layout, about, "at", at);
    if (terrain && !terrain_is_land(terrain))
        report_ground(layout, about, at, terrain);
    else if (terrain)
        occupy(layout, about, at, owner, &stack_at(layout, at)->site);
}

static void check_post_of(const Layout *layout, const GroupRule *group, const About **holders)
{
    const PostRule *post = &layout->rules->posts.items[group->post];
    const UnitRule *unit = &layout->rules->units.items[group->unit];
    Origin origin = origin_of(&group->about, "post");
    if (post->about.faulty)
        return;
    if (post->civ != group->civ)
        report_error(layout->report, origin, "the post '%s' belongs to another civilization",
                     post->about.id);
    else if (post->type != unit->type)
        report_error(layout->report, origin, "the post '%s' is for a %s group, which %s is not",
                     post->about.id, layout->rules->types.items[post->type].about.id,
                     unit->about.id);
    else if (holders[group->post])
        report_error(layout->report, origin, "the post '%s' is already held by '%s'",
                     post->about.id, holders[group->post]->id);
    holders[group->post] = &group->about;
}

static void check_group(const Layout *layout, const GroupRule *group, const About **holders)
{
    const Rules *rules = layout->rules;
    const About *about = &group->about;
    const TerrainRule *terrain = ground(layout, about, "at", group->at);
    if (!terrain || rules->units.items[group->unit].about.faulty)
        return;
    const UnitRule *unit = &rules->units.items[group->unit];
    Stack *stack = stack_at(layout, group->at);
    if (terrain->impassable || (unit_is_naval(rules, unit) && !terrain->water && !stack->site))
        report_ground(layout, about, group->at, terrain);
    else
        occupy(layout, about, group->at, group->civ,
               unit_is_civilian(unit) ? &stack->civilian : &stack->group);
    if (unit_is_civilian(unit) && group->soldiers != NONE)
        report_error(layout->report, origin_of(about, "soldiers"),
                     "%s is a civilian, so it has no soldiers", unit->about.id);
    if (group->post != NONE)
        check_post_of(layout, group, holders);
    if (rules_find(rules, KIND_CITY, about->id) != NONE)
        report_error(layout->report, about->source->origin,
                     "a city is called '%s' too, so events could not tell them apart", about->id);
}

static void check_hex(const Layout *layout, const HexRule *hex)
{
    const About *about = &hex->about;
    Point at = hex_rule_point(hex);
    const TerrainRule *terrain = ground(layout, about, "", at);
    if (!terrain)
        return;
    Report *report = layout->report;
    if (hex->deposit != NONE && hex->resource == NONE)
        report_error(report, origin_of(about, "deposit"), "a deposit needs a resource");
    if (hex->pillaged && hex->improvement == NONE)
        report_error(report, origin_of(about, "pillaged"),
                     "there is no improvement to be pillaged");
    if ((hex->road || hex->ruin) && !terrain_is_land(terrain))
        report_error(report, origin_of(about, hex->road ? "road" : "ruin"),
                     "the %s at %d,%d cannot hold a road or a ruin", terrain->about.id, at.x, at.y);
    const About *site = stack_at(layout, at)->site;
    if (site && (hex->ruin || hex->improvement != NONE))
        report_taken(layout, origin_of(about, hex->ruin ? "ruin" : "improvement"), at, site);
}

void check_scenario(const Rules *rules, Report *report)
{
    if (rules->map.about.faulty)
        return;
    Point extent = map_extent(rules);
    Layout layout = {rules, report, NEW(Stack, extent.x * extent.y), extent};
    const About **holders = memory_new((size_t)rules->posts.count, sizeof(const About *));
    EACH (const CityRule, city, rules->drawn_cities)
        check_site(&layout, &city->about, city->at, city->civ);
    EACH (const CampRule, camp, rules->camps)
        check_site(&layout, &camp->about, camp->at, BARBARIAN_OWNER);
    EACH (const GroupRule, group, rules->groups)
        check_group(&layout, group, holders);
    EACH (const PostRule, post, rules->posts)
        ground(&layout, &post->about, "at", post->at);
    EACH (const HexRule, hex, rules->hexes)
        check_hex(&layout, hex);
    EACH (const AttackRule, attack, rules->attacks)
        if (attack->target.kind == TARGET_HEX && rules_have_map(rules))
            ground(&layout, &attack->about, "target", attack->target.at);
    free(holders);
    free(layout.stacks);
}
