#include "rules/rules.h"

static const Field SKILL_FIELDS[] = {
    ABOUT_FIELDS(SkillRule),
    FIELD(SkillRule, like, ID(KIND_SKILL), UNSET,
          "A skill to start from. It gives each key below that this section leaves out."),
    FIELD(SkillRule, effort, NUMBER(1, 1000), "100", "Plans tried for each group in a battle."),
    FIELD(SkillRule, foresight, PERCENT(0, 200), "100",
          "The share of the enemy's reply that it allows for. At 0% it does not look."),
    FIELD(SkillRule, memory, TURNS(0, 1000), "12", "How long it remembers an enemy out of sight."),
    FIELD(SkillRule, aggression, PERCENT(0, 1000), "100",
          "How readily it goes to war. At 0% it defends itself and clears camps, but attacks no "
          "other civilization, whatever its warlord or script says."),
    FIELD(SkillRule, massing, PERCENT(0, 100), "100",
          "How fully a wave gathers before it meets the enemy."),
    FIELD(SkillRule, prudence, PERCENT(0, 1000), "100",
          "How readily a wave turns back from bad odds. At 0% it never does."),
    FIELD(SkillRule, alarm, PERCENT(0, 1000), "100",
          "How early and from how far it calls groups to a threatened city. Too much pins its army "
          "at home."),
    FIELD(SkillRule, follows_up, FLAG, "yes", "It plans a battle again after a kill."),
    FIELD(SkillRule, posts_archers, FLAG, "no",
          "On a generated map it mans its posts with groups that shoot and take cover, whatever "
          "its warlord's `post_types`. That frees its foot for waves."),
    FIELD(SkillRule, expeditions, PERCENT(0, 1000), "100",
          "Scales how far it goes for watchtowers, camps, prisoners and chieftains. At 0% it also "
          "heeds no warband and pays no tribe, and fights only the barbarians who come to it."),
    FIELD(SkillRule, attention, PERCENT(1, 1000), "100",
          "How often it thinks again about its cities and gold, against `review` in "
          "[autobuild]."),
    FIELD(SkillRule, settling, PERCENT(0, 1000), "100",
          "Scales the number of cities that it wants."),
    FIELD(SkillRule, labour, PERCENT(0, 1000), "100",
          "Scales the number of workers that it keeps."),
    FIELD(SkillRule, quickening, PERCENT(0, 100), "100",
          "How much it uses of the room that `quickest` gives it to quicken its equip rates."),
    FIELD(SkillRule, eases, FLAG, "no",
          "Whether a warlord too drops below its equip rates in a calm, to save gear for a burst."),
    FIELD(SkillRule, scouts, NUMBER(0, 10), "0",
          "Scouts that it keeps all game, to find its enemies and watch them."),
    FIELD(SkillRule, races, FLAG, "no",
          "With a wonder in reach, it puts science first and readies a city to build it."),
};

const SectionKind SKILL_KIND = {"skill",
                                "How well the AI plays. No skill sees through fog or has a bonus.",
                                KIND_OF(SkillRule, skills, SKILL_FIELDS), .limit = MAX_SKILLS};

const SkillRule *best_skill(const Rules *rules)
{
    const SkillRule *best = rules->skills.items;
    EACH (const SkillRule, skill, rules->skills)
        if (skill->effort > best->effort)
            best = skill;
    return best;
}
