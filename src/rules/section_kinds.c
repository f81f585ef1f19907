#include "rules/rules.h"

#include <string.h>

const SectionKind *const KINDS[KIND_COUNT] = {
    [KIND_GAME] = &GAME_KIND,
    [KIND_START] = &START_KIND,
    [KIND_SIZE] = &SIZE_KIND,
    [KIND_VICTORY] = &VICTORY_KIND,
    [KIND_TOWERS] = &TOWERS_KIND,
    [KIND_DIFFICULTY] = &DIFFICULTY_KIND,
    [KIND_CHANCE] = &CHANCE_KIND,
    [KIND_OMEN] = &OMEN_KIND,
    [KIND_TWIST] = &TWIST_KIND,
    [KIND_SKILL] = &SKILL_KIND,
    [KIND_TERRAIN] = &TERRAIN_KIND,
    [KIND_RESOURCE] = &RESOURCE_KIND,
    [KIND_IMPROVEMENT] = &IMPROVEMENT_KIND,
    [KIND_WORLD] = &WORLD_KIND,
    [KIND_MAP_TYPE] = &MAP_TYPE_KIND,
    [KIND_CITIES] = &CITIES_KIND,
    [KIND_ECONOMY] = &ECONOMY_KIND,
    [KIND_TECH] = &TECH_KIND,
    [KIND_BUILDING] = &BUILDING_KIND,
    [KIND_PEOPLE] = &PEOPLE_KIND,
    [KIND_FAMILY] = &FAMILY_KIND,
    [KIND_RELIC] = &RELIC_KIND,
    [KIND_COMBAT] = &COMBAT_KIND,
    [KIND_GROUP_TYPE] = &GROUP_TYPE_KIND,
    [KIND_UNIT] = &UNIT_KIND,
    [KIND_PROMOTION] = &PROMOTION_KIND,
    [KIND_EQUIP] = &EQUIP_KIND,
    [KIND_DIPLOMACY] = &DIPLOMACY_KIND,
    [KIND_BARBARIANS] = &BARBARIANS_KIND,
    [KIND_TRIBE] = &TRIBE_KIND,
    [KIND_AUTOBUILD] = &AUTOBUILD_KIND,
    [KIND_TACTICS] = &TACTICS_KIND,
    [KIND_WARLORD] = &WARLORD_KIND,
    [KIND_SCENARIO] = &SCENARIO_KIND,
    [KIND_MAP] = &MAP_KIND,
    [KIND_HEX] = &HEX_KIND,
    [KIND_CIV] = &CIV_KIND,
    [KIND_CITY] = &CITY_KIND,
    [KIND_POST] = &POST_KIND,
    [KIND_GROUP] = &GROUP_KIND,
    [KIND_CAMP] = &CAMP_KIND,
    [KIND_ATTACK] = &ATTACK_KIND,
    [KIND_GOAL] = &OBJECTIVE_KIND,
    [KIND_FLAG] = &FLAG_KIND,
    [KIND_MESSAGE] = &MESSAGE_KIND,
    [KIND_TRIGGER] = &TRIGGER_KIND,
    [KIND_CAMPAIGN] = &CAMPAIGN_KIND,
    [KIND_MISSION] = &MISSION_KIND,
    [KIND_EVENT] = &DILEMMA_KIND,
    [KIND_AMBITION] = &AMBITION_KIND,
    [KIND_FEAT] = &FEAT_KIND,
};

FileLocation location_of_key(const RuleHeader *about, const char *key)
{
    if (!about->source)
        return (FileLocation){0};
    FileLocation origin = about->source->origin;
    EACH (const IniEntry, entry, about->source->entries)
        if (strcmp(entry->key, key) == 0)
            origin = entry->origin;
    return origin;
}

Line section_title(KindId kind, const char *id)
{
    return line_of("[%s%s%s]", KINDS[kind]->name, *id ? " " : "", id);
}

const Field *field_named(KindId kind, const char *key)
{
    for (int32_t i = 0; kind < KIND_COUNT && i < KINDS[kind]->field_count; i++)
        if (strcmp(KINDS[kind]->fields[i].key, key) == 0)
            return &KINDS[kind]->fields[i];
    return NULL;
}

bool field_is_list(const Field *field)
{
    return field->type == &EFFECTS_VALUE || field->type == &PIECE_EFFECTS_VALUE ||
           strstr(field->type->name, "list of");
}
