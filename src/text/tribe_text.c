#include "text/tribe_text.h"

const char *owner_name(const World *world, const Piece *piece)
{
    const TribeRule *tribe = tribe_rule(world->rules, piece->tag.tribe);
    return tribe ? tribe->about.name : civ_of(world, piece->civ)->name;
}

Line camp_title(const Rules *rules, const Tile *tile)
{
    const TribeRule *tribe = tribe_rule(rules, tile->tribe);
    return tribe ? line_of("%s of the %s", tile->stronghold ? "Stronghold" : "Camp",
                           tribe->about.name)
                 : line_of("Barbarian camp");
}

Line goal_weights_line(const TribeRule *tribe)
{
    Line line = {""};
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        if (goal_has_weight(goal) && tribe->weights[goal] != 100)
            line = line_of("%s%s%s %d%%", line.text, *line.text ? ", " : "", GOAL_NAMES[goal],
                           tribe->weights[goal]);
    return *line.text ? line : line_of("every goal as usual");
}

static const char *name_for(const World *world, CivId civ, CivId reader)
{
    return civ == reader ? "you" : civ_of(world, civ)->name;
}

Line tribe_state_line(const World *world, const Tribe *tribe, CivId reader)
{
    const char *chieftain = leader_name(world, tribe);
    Line led = chieftain ? line_of("Led by %s.", chieftain) : line_of("No chieftain.");
    if (tribe->patron == NONE || tribe->victim == NONE)
        return led;
    return line_of("%s Paid by %s to trouble %s until turn %d.", led.text,
                   name_for(world, tribe->patron, reader), name_for(world, tribe->victim, reader),
                   tribe->hired_until);
}
