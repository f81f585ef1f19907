#include "text/victory_text.h"

/* Each need as it is asked for, and the thing that it counts. */
static const struct {
    const char *verb, *object, *counted;
} WORDS[NEED_COUNT] = {
    [NEED_CAPITALS] = {"hold", "% of the capitals", "capitals"},
    [NEED_ARMY] = {"have", "% of the soldiers of all rivals together", "soldiers"},
    [NEED_SHARE] = {"have", "% of the score of all rivals together", "points"},
    [NEED_LEAD] = {"have", "% of the best rival's score", "points"},
    [NEED_WONDER] = {"finish", "a wonder", "stages"},
    [NEED_TOWERS] = {"hold", " watchtowers", "towers"},
    [NEED_CITIES] = {"have", " cities", "cities"},
    [NEED_CITIZENS] = {"have", " citizens", "citizens"},
    [NEED_TECHS] = {"know", " techs", "techs"},
    [NEED_GOLD] = {"have", " gold", "gold"},
    [NEED_RELICS] = {"have", " relics", "relics"},
    [NEED_GOAL] = {"meet the goal", "", "goals"},
};

Line victory_phrase(const Rules *rules, VictoryId victory)
{
    const VictoryRule *rule = &rules->victories.items[victory];
    return *rule->phrase ? line_of("%s", rule->phrase) : line_of("by %s", rule->about.name);
}

static Line need_line(const Rules *rules, VictoryNeed need, int32_t asked)
{
    const char *verb = WORDS[need].verb;
    if (need == NEED_GOAL)
        return line_of("%s '%s'", verb, rules_header(rules, KIND_GOAL, asked)->name);
    if (need == NEED_LEAD && asked == 100)
        return line_of("lead in score");
    if (need != NEED_WONDER)
        return line_of("%s %d%s", verb, asked, WORDS[need].object);
    EACH (const BuildingRule, building, rules->buildings)
        if (is_wonder(building))
            return line_of("%s the %s", verb, building->about.name);
    return line_of("%s %s", verb, WORDS[need].object);
}

/* No more towers are needed than the map has. */
static int32_t amount_asked(const Rules *rules, const VictoryRule *rule, VictoryNeed need)
{
    if (need != NEED_TOWERS || (!rules_have_map(rules) && rules->towers.per_realm > 0))
        return rule->needs[need];
    int32_t towers = 0;
    EACH (const HexRule, hex, rules->hexes)
        towers += hex->tower;
    return least(towers, rule->needs[need]);
}

Line victory_needs_line(const Rules *rules, VictoryId victory)
{
    const VictoryRule *rule = &rules->victories.items[victory];
    Line needs = {""};
    for (VictoryNeed need = 0; need < NEED_COUNT; need++) {
        int32_t asked = amount_asked(rules, rule, need);
        if (asked > 0 || (need == NEED_GOAL && victory_needs(rule, need)))
            needs = line_of("%s%s%s", needs.text, *needs.text ? " and " : "",
                            need_line(rules, need, asked).text);
    }
    if (rule->when == WON_BY_GOALS)
        needs = line_of("meet a scenario's own goals");
    else if (rule->when == WON_AT_LAST_TURN)
        needs = line_of("%s as the last turn ends", *needs.text ? needs.text : "stand");
    else if (rule->turns > 0)
        needs = line_of("%s, for %s", needs.text, count_line(rule->turns, "turn").text);
    if (rule->earliest > 0)
        needs = line_of("%s, once %d%% of the run is over", needs.text, rule->earliest);
    if (rule->rout > 0)
        needs = line_of("%s; with %d%%, for %s at any time", needs.text, rule->rout,
                        count_line(least(rule->turns, rule->rout_turns), "turn").text);
    if (rule->last_standing)
        needs = line_of("%s%soutlive every rival", needs.text, *needs.text ? "; or " : "");
    return line_of("%s%s.", capitalized(needs.text).text,
                   rule->humans_only ? " (for a human seat only)" : "");
}

Line victory_progress_line(const Rules *rules, VictoryId victory, const VictoryProgress *progress)
{
    Line line = {""};
    for (VictoryNeed need = 0; need < NEED_COUNT; need++) {
        NeedProgress figure = progress->needs[need];
        if (victory_needs(&rules->victories.items[victory], need) && figure.wanted > 0)
            line = line_of(
                "%s%s%s", line.text, *line.text ? ", " : "",
                figure.has > figure.wanted
                    ? line_of("%d %s (%d needed)", figure.has, WORDS[need].counted, figure.wanted)
                          .text
                    : line_of("%d of %d %s", figure.has, figure.wanted, WORDS[need].counted).text);
    }
    return line;
}

Line victory_names_line(const Rules *rules)
{
    Line names = {""};
    const char *last = "";
    EACH (const VictoryRule, victory, rules->victories) {
        if (victory->when == WON_BY_GOALS)
            continue;
        if (*last)
            names = line_of("%s%s%s", names.text, *names.text ? ", " : "", last);
        last = victory->about.name;
    }
    return line_of("%s%s%s", names.text, *names.text ? " or " : "", last);
}

const char *claim_name(const World *world, const Civ *civ)
{
    return rules_header(world->rules, KIND_VICTORY, claimed_victory(world, civ))->name;
}

Line claim_state_line(const World *world, const Civ *civ)
{
    int32_t due = expected_win_turn(world, civ), lacking = towers_lacking(world, civ);
    if (due == NONE)
        return line_of("has stopped rising");
    if (due > world->last_turn && !world->setup.endless)
        return line_of("is too late to win");
    if (!civ->claim_since)
        return line_of(
            "would win about turn %d%s", due,
            lacking > 0 ? line_of(", given %d more tower%s", lacking, plural(lacking)).text : "");
    if (lacking > 0)
        return line_of("is paused, %s short, with %s to go", count_line(lacking, "tower").text,
                       count_line(due - world->turn + 1, "turn").text);
    return line_of("wins as turn %d ends", due);
}
