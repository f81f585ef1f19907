#include "ui/watch/why_story.h"

#include "text/trigger_text.h"

static void write_triggers(Pen *pen, const World *world, CivId civ, bool spent)
{
    int32_t written = 0;
    for (TriggerId id = 0; id < trigger_count(world->rules); id++) {
        const TriggerRule *rule = trigger_rule(world->rules, id);
        CivSet owners = trigger_owners(world, id);
        CivId owner = trigger_is_per_civ(rule) || !owners ? civ : __builtin_ctz(owners);
        if (owner == NONE || !(owners & civ_bit(owner)) || rule->about.on_cue)
            continue;
        TriggerWait wait = trigger_wait(world, id, owner);
        bool is_spent =
            wait == AWAITS_SPENT && trigger_progress(world, id, owner).fired <= world->turn;
        if (wait == AWAITS_HOLDER || is_spent != spent)
            continue;
        if (written++ == 0)
            pen_heading(pen, "%s", spent ? "Triggers that are done" : "Triggers");
        pen->indent = 2;
        pen_flow(pen, spent ? LOOK_FAINT : LOOK_STRONG, line_of("%s: ", rule->about.id).text);
        pen_flow(pen, spent ? LOOK_FAINT : LOOK_PLAIN, trigger_wait_line(world, id, owner).text);
        pen->indent = 0;
        pen_newline(pen);
    }
}

void write_story(Pen *pen, const World *world, CivId civ)
{
    write_triggers(pen, world, civ, false);
    int32_t written = 0;
    for (int32_t id = 0; id < world->rules->flags.count; id++) {
        int32_t value = flag_value(world, id, civ == NONE ? story_owner(world, NONE) : civ);
        if (value != 0 && written++ == 0)
            pen_heading(pen, "Flags");
        if (value != 0)
            pen_wrap(pen, LOOK_PLAIN, "%s = %d", rules_id(world->rules, KIND_FLAG, id), value);
    }
    write_triggers(pen, world, civ, true);
}
