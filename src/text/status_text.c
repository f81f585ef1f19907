#include "text/status_text.h"

Line wait_line(const World *world, const AttackWait *wait)
{
    Line when = wait->turns == NONE
                    ? line_of("; none are coming")
                    : line_of("; about %d turn%s at this rate", wait->turns, plural(wait->turns));
    switch (wait->reason) {
    case WAIT_NOTHING:
        return line_of("ready to launch");
    case WAIT_SKILL:
        return line_of("never launches: its leader's skill has no aggression");
    case WAIT_PEACETIME:
        return line_of("waits %d turn%s for peacetime to end", peace_turns_left(world),
                       plural(peace_turns_left(world)));
    case WAIT_TRUCE:
        return line_of("has no target while the truce lasts");
    case WAIT_TRIGGER:
        return line_of("waits for its occasion");
    case WAIT_DELAY:
        return wait->needs
                   ? line_of("waits %d turn%s for its time", wait->needs, plural(wait->needs))
                   : line_of("its time comes within this turn");
    case WAIT_SPENT:
        return line_of("launched already, and does not repeat");
    case WAIT_MUSTER:
        return line_of("held back for a greater assault");
    case WAIT_GROUPS:
        return line_of("needs %d %s group%s, has %d%s", wait->needs,
                       world->rules->types.items[wait->type].about.name, plural(wait->needs),
                       wait->has, when.text);
    case WAIT_SOLDIERS:
        return line_of("needs %d soldier%s, has %d%s", wait->needs, plural(wait->needs), wait->has,
                       when.text);
    case WAIT_ROUTE:
        return line_of("knows no way to its target");
    case WAIT_TARGET:
        break;
    }
    return line_of("has no target");
}

static const char *building_with(const Rules *rules, EffectKind kind)
{
    EACH (const BuildingRule, building, rules->buildings)
        if (effects_total(&building->effects, kind, NONE) > 0)
            return building->about.name;
    return "workshop";
}

Line bottleneck_line(const World *world, const GearChain *chain, Gear gear)
{
    const Rules *rules = world->rules;
    const char *resource = GEAR_NAMES[gear], *extractor = "extractor";
    EACH (const ImprovementRule, improvement, rules->improvements)
        EACH_ID (id, improvement->resources)
            if (rules->resources.items[id].supplies == supply_of_gear(gear) &&
                !improvement->great) {
                resource = rules->resources.items[id].about.name;
                extractor = improvement->about.name;
            }
    switch (chain->bottleneck) {
    case BOTTLENECK_BARRACKS:
        return line_of("needs a %s", building_with(rules, EFFECT_EQUIP));
    case BOTTLENECK_RESOURCE:
        return line_of("needs %s%s within the borders", chain->extractors ? "more " : "", resource);
    case BOTTLENECK_EXTRACTOR:
        return line_of("needs a %s on the %s%s", extractor, chain->extractors ? "other " : "",
                       resource);
    case BOTTLENECK_PILLAGED:
        return line_of("needs its burnt %s repaired", extractor);
    case BOTTLENECK_WORKSHOP:
        return line_of("needs %s %s", chain->workshops ? "another" : "a",
                       building_with(rules, workshop_effect(gear)));
    default:
        return (Line){""};
    }
}

Line camp_progress_line(const World *world, const Camp *camp)
{
    Range rate = world->rules->barbarians.spawn_progress;
    int32_t extra =
        tile_at(world, camp->hex)->stronghold ? world->rules->barbarians.stronghold_progress : 0;
    rate = (Range){rate.low + extra, rate.high + extra};
    Line progress = line_of("spawn progress %d of %d", camp->progress, SPAWN_COST);
    if (camp->progress >= SPAWN_COST)
        return line_of("%s; waiting for room", progress.text);
    if (rate.high == 0)
        return line_of("%s; it raises no groups", progress.text);
    int32_t turns = divide_up(2 * (SPAWN_COST - camp->progress), rate.low + rate.high);
    return line_of("%s; next group in about %d turn%s", progress.text, turns, plural(turns));
}

Line raid_cost_line(const RaidPreview *raid)
{
    if (raid->soldiers == 0)
        return line_of("no loss of soldiers, by what is known");
    return line_of("%s %d %s soldier%s fewer by turn %d", raid->knows_land ? "about" : "perhaps",
                   raid->soldiers, GEAR_NAMES[raid->gear], plural(raid->soldiers), raid->by_turn);
}
