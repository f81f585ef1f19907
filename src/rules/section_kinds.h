/* The kinds of INI section and the tables of their keys. These tables drive parsing, validation,
 * `check --dump` and the data reference. */
#ifndef HEXREACH_RULES_SECTION_KINDS_H
#define HEXREACH_RULES_SECTION_KINDS_H

#include "base/hex.h"
#include "rules/ini/reader.h"

/* Sections are read in this order, so `game`, which defines a turn, comes first. */
typedef enum {
    KIND_GAME,
    KIND_START,
    KIND_SIZE,
    KIND_VICTORY,
    KIND_TOWERS,
    KIND_DIFFICULTY,
    KIND_CHANCE,
    KIND_OMEN,
    KIND_TWIST,
    KIND_SKILL,
    KIND_TERRAIN,
    KIND_RESOURCE,
    KIND_IMPROVEMENT,
    KIND_WORLD,
    KIND_MAP_TYPE,
    KIND_CITIES,
    KIND_ECONOMY,
    KIND_TECH,
    KIND_BUILDING,
    KIND_PEOPLE,
    KIND_FAMILY,
    KIND_RELIC,
    KIND_COMBAT,
    KIND_GROUP_TYPE,
    KIND_UNIT,
    KIND_PROMOTION,
    KIND_EQUIP,
    KIND_DIPLOMACY,
    KIND_BARBARIANS,
    KIND_TRIBE,
    KIND_AUTOBUILD,
    KIND_TACTICS,
    KIND_WARLORD,
    KIND_SCENARIO,
    KIND_MAP,
    KIND_HEX,
    KIND_CIV,
    KIND_CITY,
    KIND_POST,
    KIND_GROUP,
    KIND_CAMP,
    KIND_ATTACK,
    KIND_GOAL,
    KIND_FLAG,
    KIND_MESSAGE,
    KIND_TRIGGER,
    KIND_CAMPAIGN,
    KIND_MISSION,
    KIND_EVENT,
    KIND_AMBITION,
    KIND_FEAT,
    KIND_COUNT
} KindId;

enum {
    MAX_ID_BYTES = 63,
    MAX_NAME_BYTES = 95,
    MAX_RULES = 8192, /* sections of one kind, where nothing needs a lower limit */
    MAX_TERRAINS = 32,
    MAX_IMPROVEMENTS = 32,
    MAX_RESOURCES = 100,
    MAX_GROUP_TYPES = 16,
    MAX_CIVS = 16, /* not counting the barbarians */
    MAX_SOLDIERS = 99,
    MAX_SIGHT = 4,
    MAX_TURNS = 100000,
    MIN_MAP_WIDTH = 16, /* of a generated map */
    MIN_MAP_HEIGHT = 12,
    MAX_MAP_WIDTH = 256,
    MAX_MAP_HEIGHT = 160
};

/* Each is a position in the Rules' array of that kind, or NONE. */
typedef int32_t SizeId, DifficultyId, SkillId, TerrainId, ResourceId, ImprovementId, MapTypeId,
    TechId, BuildingId, PeopleId, RelicId, TypeId, UnitId, PromotionId, WarlordId, AttackId;

/* Milliseconds of game clock. */
typedef int32_t Duration;
/* Hundredths, written with a decimal point. */
typedef int32_t Centi;

typedef struct Rules Rules;
typedef struct ValueType ValueType;

/* The first member of every rule. */
typedef struct {
    const char *id;           /* "" for a kind with a single section */
    const char *name;         /* the id as typed, unless a name is given */
    const char *description;  /* may be "" */
    const IniSection *source; /* merged from every file; NULL if a lone section was left out */
    bool faulty;              /* an error in it was reported, so its values may be NONE */
    bool on_cue; /* it is out of play until a trigger spawns, launches, opens or fires it */
} RuleHeader;

typedef struct {
    const char *key;
    size_t offset;
    const ValueType *type;
    int32_t low, high;          /* the range of a number, or the length of a text */
    KindId refers_to;           /* what an id names */
    const char *const *choices; /* NULL-terminated */
    const char *fallback;       /* the default as it would be typed, REQUIRED or UNSET */
    const char *help;
} Field;

#define REQUIRED NULL
/* Left out, a number, choice or id is NONE, and a text or list is empty. */
#define UNSET ""

/* A row of a field table. `value` is one of the macros in value_types.h. */
#define FIELD(Struct, member, value, default_text, help_text)                                      \
    FIELD_AS(#member, Struct, member, default_text, help_text, value)
/* The same, for a key that is not spelled like its member. */
#define FIELD_AS(spelling, Struct, member, default_text, help_text, ...)                           \
    {                                                                                              \
        .key = (spelling), .offset = offsetof(Struct, member), __VA_ARGS__,                        \
        .fallback = (default_text), .help = (help_text)                                            \
    }
#define ABOUT_FIELDS(Struct)                                                                       \
    FIELD_AS("name", Struct, about.name, UNSET, "What players see; by default the id.",            \
             TEXT(MAX_NAME_BYTES)),                                                                \
        FIELD_AS("description", Struct, about.description, UNSET, "One line that explains it.",    \
                 TEXT(MAX_LINE_BYTES))

typedef struct {
    const char *name;
    const char *help;
    const Field *fields;
    int32_t field_count;
    size_t size;   /* of one rule */
    size_t offset; /* in Rules: of an ARRAY of rules, or of the lone rule */
    int32_t limit; /* the most sections of this kind; 0 for a lone section, which has no id */
    bool optional; /* there may be none */
    /* Reports what no single key can show. Not called on a faulty rule. May be NULL. */
    void (*check)(const Rules *rules, const void *rule, ErrorReport *report);
} SectionKind;

#define KIND_OF(Struct, member, table)                                                             \
    .fields = (table), .field_count = COUNT_OF(table), .size = sizeof(Struct),                     \
    .offset = offsetof(Rules, member)

extern const SectionKind *const KINDS[KIND_COUNT];

/* NULL if the kind, which may be KIND_COUNT, has no such key. */
const Field *field_named(KindId kind, const char *key);
/* Whether its value is items with commas between them. */
bool field_is_list(const Field *field);
/* Where a key of a rule was last set; its section's header if it was left out. */
FileLocation location_of_key(const RuleHeader *about, const char *key);
/* "[unit spearman]" */
Line section_title(KindId kind, const char *id);

#endif
