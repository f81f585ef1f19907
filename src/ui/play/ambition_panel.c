#include "ui/play/ambition_panel.h"

#include "text/card_text.h"
#include "text/goal_text.h"
#include "ui/map/hex_description.h"

void write_ambition(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    const Ambition *ambition = open_ambition(&my_civ(play)->cards);
    if (!ambition || world->outcome.over)
        return;
    enum { SOON = 3 };
    pen_link(pen, ambition->mark == NONE ? ACTION_GOAL : ACTION_ITEM, ambition->mark);
    pen_heading(pen, "Ambition%s by turn %d", ambition->mark == NONE ? "" : " {*}",
                ambition->deadline);
    Line where = whereabouts_line(world, play->me, ambition->mark);
    pen_link(pen, ambition->mark == NONE ? ACTION_GOAL : ACTION_ITEM, ambition->mark);
    pen_wrap(pen, LOOK_PLAIN, "%s", ambition_line(world, ambition).text);
    pen_wrap(pen, ambition->deadline - world->turn < SOON ? LOOK_WARNING : LOOK_FAINT, "%s%s%s",
             ambition_progress_line(world, ambition).text, *where.text ? "; " : "", where.text);
}

void write_ambitions_in_full(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    const AmbitionList *ambitions = &my_civ(play)->cards.ambitions;
    EACH (const Ambition, ambition, *ambitions) {
        const AmbitionRule *rule = &world->rules->ambitions.items[ambition->rule];
        ObjectiveStatus status = ambition->progress.status;
        if (status != OBJECTIVE_OPEN) {
            pen_wrap(pen, LOOK_FAINT, "Ambition %s: %s.", OBJECTIVE_STATUS_NAMES[status],
                     rule->about.name);
            continue;
        }
        Line where = whereabouts_line(world, play->me, ambition->mark);
        pen_wrap(pen, LOOK_STRONG, "Ambition: %s%s%s (%s). Prize: %s.",
                 ambition_line(world, ambition).text, *where.text ? ", " : "", where.text,
                 ambition_progress_line(world, ambition).text,
                 ambition_prize_line(world->rules, rule).text);
    }
    if (ambitions->count > 0)
        pen_newline(pen);
}

static void mark(PlayScreen *play, Hex hex, char sign)
{
    if (hex != NONE)
        ARRAY_PUSH(play->marks, (HexHighlight){.hex = hex,
                                               .outline = LOOK_GOLD,
                                               .label = {'{', sign, '}'},
                                               .ink = LOOK_GOLD});
}

/* A scenario's goal that names a hex, unless the task is to find it. */
static void mark_goals(PlayScreen *play)
{
    const World *world = play->world;
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++) {
        const GoalCondition *condition = &world->rules->objectives.items[goal].condition;
        if (objective_is_shown(world, goal, play->me) && condition->task != MISSION_FIND &&
            condition->subject.at.x != NONE &&
            objective_of(world, goal, play->me).status == OBJECTIVE_OPEN)
            mark(play, objective_aim(world, goal, play->me).hex, '*');
    }
}

void mark_ambitions(PlayScreen *play)
{
    mark_goals(play);
    const Cards *cards = &my_civ(play)->cards;
    for (int32_t i = 0; i < least(cards->offer.count, MAX_AMBITION_CHOICES); i++)
        mark(play, cards->offer.items[i].mark, (char)('1' + i));
    if (open_ambition(cards))
        mark(play, open_ambition(cards)->mark, '*');
}
