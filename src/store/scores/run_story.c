#include "store/scores/run_story.h"

#include "text/trigger_text.h"

static Line relics_line(const Rules *rules, const IdList *relics)
{
    FamilyId family = chief_family(rules, relics);
    int32_t kin = family == NONE ? 0 : relics_of_family(rules, relics, family);
    if (kin >= 2)
        return line_of("%s (%d of %s)", rules->families.items[family].about.name, kin,
                       count_line(relics->count, "relic").text);
    if (relics->count == 1)
        return line_of("%s", rules->relics.items[relics->items[0]].about.name);
    return relics->count > 0 ? line_of("%d odd relics", relics->count) : (Line){""};
}

/* By the unit with most soldiers at the end, each counted again for each promotion of his group. */
static Line army_line(const World *world, const Civ *civ)
{
    Line chief = {""};
    int32_t highest = 0;
    for (UnitId unit = 0; unit < world->rules->units.count; unit++) {
        int32_t soldiers = 0, renown = 0;
        EACH_PIECE_OF (piece, world, civ)
            if (piece->unit == unit) {
                soldiers += piece->soldiers;
                add_saturating(&renown, piece->soldiers * (1 + piece->promotions.count));
            }
        if (renown > highest)
            chief = line_of("%s x%d", world->rules->units.items[unit].about.name, soldiers);
        highest = most(highest, renown);
    }
    return chief;
}

Line built_on_line(const World *world, CivId civ)
{
    const Civ *realm = civ_of(world, civ);
    int32_t met = ambitions_met(&realm->cards);
    const Line parts[] = {relics_line(world->rules, &realm->relics), army_line(world, realm),
                          met ? line_of("%s met", count_line(met, "ambition").text) : (Line){""}};
    Line line = {""};
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        line =
            line_of("%s%s%s", line.text, *line.text && *parts[i].text ? ", " : "", parts[i].text);
    return line;
}

void add_ambitions_taken(const World *world, CivId civ, Text *out)
{
    static const char *const FATES[] = {[OBJECTIVE_OPEN] = "unfinished",
                                        [OBJECTIVE_MET] = "met",
                                        [OBJECTIVE_FAILED] = "failed",
                                        [OBJECTIVE_CANCELLED] = "lost to another"};
    EACH (const Ambition, ambition, civ_of(world, civ)->cards.ambitions)
        text_add(out, "%s%s (%s)", out->length ? ", " : "",
                 world->rules->ambitions.items[ambition->rule].about.name,
                 FATES[ambition->progress.status]);
}

void add_answers_given(const World *world, CivId civ, Text *out)
{
    const Rules *rules = world->rules;
    EACH (const DealtDilemma, dealt, civ_of(world, civ)->cards.dilemmas) {
        const DilemmaRule *dilemma = &rules->dilemmas.items[dealt->rule];
        EACH_ID (id, dilemma->choice) {
            const TriggerRule *answer = &rules->triggers.items[id];
            if (trigger_progress(world, trigger_id(rules, id), civ).fired ==
                dealt->turn + answer->delay)
                text_add(out, "%s%s: %s (turn %d)", out->length ? "; " : "", dilemma->about.name,
                         trigger_name(answer), dealt->turn);
        }
    }
}
