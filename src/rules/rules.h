/* Every rule and number of a game, read from INI files and validated. Rules never change once
 * loaded, and any number of games can share them. */
#ifndef HEXREACH_RULES_RULES_H
#define HEXREACH_RULES_RULES_H

#include "rules/barbarian_rules.h"
#include "rules/campaign_rules.h"
#include "rules/card_rules.h"
#include "rules/chance_rules.h"
#include "rules/city_and_tech_rules.h"
#include "rules/diplomacy_rules.h"
#include "rules/economy_ai_weights.h"
#include "rules/feat_rules.h"
#include "rules/goal_rules.h"
#include "rules/length_and_difficulty_rules.h"
#include "rules/map_type_rules.h"
#include "rules/military_ai_weights.h"
#include "rules/omen_rules.h"
#include "rules/relic_rules.h"
#include "rules/rival_script_rules.h"
#include "rules/scenario_rules.h"
#include "rules/skill_rules.h"
#include "rules/terrain_and_resource_rules.h"
#include "rules/tribe_rules.h"
#include "rules/trigger_rules.h"
#include "rules/unit_and_combat_rules.h"
#include "rules/victory_rules.h"

struct Rules {
    GameRules game;
    StartRules start;
    ARRAY(SizeRule) sizes;
    ARRAY(VictoryRule) victories;
    TowerRules towers;
    ChanceRules chance;
    ARRAY(DifficultyRule) difficulties;
    ARRAY(OmenRule) omens;
    ARRAY(TwistRule) twists;
    ARRAY(SkillRule) skills;
    ARRAY(TerrainRule) terrains;
    ARRAY(ResourceRule) resources;
    ARRAY(ImprovementRule) improvements;
    WorldRules world;
    ARRAY(MapTypeRule) map_types;
    CityRules cities;
    EconomyRules economy;
    ARRAY(TechRule) techs;
    ARRAY(BuildingRule) buildings;
    ARRAY(PeopleRule) peoples;
    ARRAY(FamilyRule) families;
    ARRAY(RelicRule) relics;
    CombatRules combat;
    ARRAY(TypeRule) types;
    ARRAY(UnitRule) units;
    ARRAY(PromotionRule) promotions;
    EquipRules equip;
    DiplomacyRules diplomacy;
    BarbarianRules barbarians;
    ARRAY(TribeRule) tribes;
    AutobuildRules autobuild;
    TacticsRules tactics;
    ARRAY(WarlordRule) warlords;
    ARRAY(AttackRule) attacks;

    ScenarioRules scenario;
    MapRules map;
    ARRAY(HexRule) hexes;
    ARRAY(CivRule) civs;
    ARRAY(CityRule) drawn_cities;
    ARRAY(PostRule) posts;
    ARRAY(GroupRule) groups;
    ARRAY(CampRule) camps;
    ARRAY(ObjectiveRule) objectives;
    ARRAY(FlagRule) flags;
    ARRAY(TriggerRule) messages, triggers;
    TriggerIndex trigger_index;
    ARRAY(CampaignRule) campaigns;
    ARRAY(MissionRule) missions;
    ARRAY(DilemmaRule) dilemmas;
    ARRAY(AmbitionRule) ambitions;
    ARRAY(FeatRule) feats;

    const RuleHeader **by_id[KIND_COUNT]; /* each kind's rules, sorted by id */
    IniSectionList removed[KIND_COUNT];   /* the sections that deleted rules, sorted by id */
    bool *referred_to[KIND_COUNT];        /* by rule: some value names it */
    Arena arena;
    IniDocument document;
    struct RulesRefCount *holders;
};

static inline bool unit_is_naval(const Rules *rules, const UnitRule *unit)
{
    return unit->type != NONE && rules->types.items[unit->type].naval;
}

/* Where rules come from. Later sources override earlier ones. */
typedef struct {
    const char *data;     /* a folder */
    TextList mods;        /* files or folders */
    const char *scenario; /* a file, or NULL */
    const char *varied;   /* the text of an INI file, or NULL */
    const Text *unsaved;  /* if not NULL, it is read in place of that file */
    const char *campaign; /* a file that is read before the scenario, or NULL */
    const char *carried;  /* INI text of what its earlier missions left, read after it; or NULL */
} RuleSources;

/* NULL if `report` then holds an error. The caller is the first holder. */
const Rules *rules_load(const RuleSources *sources, ErrorReport *report);
/* The same from files already read. It takes over the document, and leaves it empty. */
const Rules *rules_from_document(IniDocument *document, ErrorReport *report);
/* The same for one text, such as a dump. */
const Rules *rules_from_text(const char *text, size_t length, ErrorReport *report);
/* Rules are freed when their last holder releases them. Releasing NULL does nothing. */
const Rules *rules_retain(const Rules *rules);
void rules_release(const Rules *rules);

/* 1 for a kind with a lone section. */
int32_t rules_count(const Rules *rules, KindId kind);
const RuleHeader *rules_header(const Rules *rules, KindId kind, int32_t id);
/* NULL for NONE. */
const char *rules_id(const Rules *rules, KindId kind, int32_t id);
/* The rule with this id, in any letter case, or NONE. */
int32_t rules_find(const Rules *rules, KindId kind, const char *id);
/* The section that deleted a rule which the files have, but the rules lack; or NULL. */
const IniSection *rules_removing_section(const Rules *rules, KindId kind, const char *id);
/* The section into which a rule of this id was merged, or NULL. */
const IniSection *rules_heir_of(const Rules *rules, KindId kind, const char *id);
/* "unknown unit 'sperman'; did you mean 'spearman'?" */
Line rules_unknown_id_line(const Rules *rules, KindId kind, const char *id);

/* The rules as one INI text that loads to the same rules. */
void rules_dump(const Rules *rules, Text *out);

#endif
