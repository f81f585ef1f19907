#include "world/run_modifiers.h"

static const TwistRule *twist_of(const World *world)
{
    return world->setup.twist == NONE ? NULL : &world->rules->twists.items[world->setup.twist];
}

EffectSources public_effects(const World *world, const Civ *civ)
{
    const Rules *rules = world->rules;
    const DifficultyRule *difficulty = &rules->difficulties.items[world->setup.difficulty];
    const TwistRule *twist = twist_of(world);
    bool is_human = civ->control == CONTROL_HUMAN, is_wild = civ->control == CONTROL_BARBARIAN;
    EffectSources sources = {0};
    EACH_OMEN (omen, world)
        sources.items[sources.count++] = is_wild    ? &omen->barbarian_effects
                                         : is_human ? &omen->effects
                                                    : &omen->rival_effects;
    if (twist)
        sources.items[sources.count++] = is_wild ? &twist->barbarian_effects : &twist->effects;
    if (is_wild)
        return sources;
    sources.items[sources.count++] = is_human ? &difficulty->effects : &difficulty->rival_effects;
    if (!rules_have_map(rules))
        sources.items[sources.count++] = &rules->sizes.items[world->setup.size].effects;
    if (civ->people != NONE)
        sources.items[sources.count++] = &rules->peoples.items[civ->people].effects;
    return sources;
}

int32_t camp_scale(const World *world, bool at_start)
{
    enum { LARGEST = 1000 };
    int32_t scale = world->rules->difficulties.items[world->setup.difficulty].camps;
    if (at_start)
        return scale;
    EACH_OMEN (omen, world)
        scale = percent_of(scale, omen->camps);
    return least(LARGEST, twist_of(world) ? percent_of(scale, twist_of(world)->camps) : scale);
}

Line hardship_line(const Rules *rules, const GameSetup *setup)
{
    Line line = line_of("%s", rules->difficulties.items[setup->difficulty].about.name);
    if (setup->omens > 0)
        line = line_of("%s, %s", line.text, count_line(setup->omens, "omen").text);
    if (setup->twist != NONE)
        line = line_of("%s, %s", line.text, rules->twists.items[setup->twist].about.name);
    return line;
}
