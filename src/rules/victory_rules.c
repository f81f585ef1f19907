#include "rules/rules.h"

static const char *const TIME_NAMES[] = {"any_turn", "last_turn", "goals", NULL};

/* A need that is only asked for or not is 1 or NONE, as the others are an amount or NONE. */
static bool asked_read(ValueParser *parser, char *text, void *value)
{
    bool asked = false;
    bool read = FLAG_VALUE.read(parser, text, &asked);
    *(int32_t *)value = asked ? 1 : NONE;
    return read;
}

static void asked_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    FLAG_VALUE.write(rules, field, &(bool){*(const int32_t *)value != NONE}, out);
}

static const ValueType ASKED_VALUE = {"yes or no", asked_read, asked_write,
                                      UNSET_IS(int32_t, NONE)};

#define NEED(key, need, value, help) FIELD_AS(key, VictoryRule, needs[need], UNSET, help, value)

static const Field VICTORY_FIELDS[] = {
    ABOUT_FIELDS(VictoryRule),
    FIELD(VictoryRule, phrase, TEXT(MAX_NAME_BYTES), UNSET,
          "What follows \"won\"; by default \"by\" and its name."),
    FIELD(VictoryRule, when, CHOICE(TIME_NAMES), "any_turn",
          "any_turn: it is won as a turn ends with all that it needs.\n"
          "last_turn: the same, but only as the last turn ends.\n"
          "goals: it is what a scenario's own goals win, and needs nothing."),
    NEED("capitals", NEED_CAPITALS, PERCENT(1, 100),
         "Needs this share of the first capitals, at least one of them taken. The claim stands at "
         "the one that is nearest to a rival."),
    NEED("army", NEED_ARMY, PERCENT(0, 10000),
         "Needs this share of the soldiers of all rivals together."),
    NEED("share", NEED_SHARE, PERCENT(0, 10000),
         "Needs this share of the score of all living rivals together."),
    NEED("lead", NEED_LEAD, PERCENT(0, 10000), "Needs this share of the best rival's score."),
    FIELD_AS("wonder", VictoryRule, needs[NEED_WONDER], "no",
             "Needs a building with the beacon effect.", .type = &ASKED_VALUE),
    NEED("towers", NEED_TOWERS, NUMBER(0, MAX_TOWERS),
         "Needs so many watchtowers, or all if the map has fewer. With a wonder, the lack of them "
         "only pauses the count of turns."),
    NEED("cities", NEED_CITIES, NUMBER(1, 10000), "Needs so many cities."),
    NEED("citizens", NEED_CITIZENS, NUMBER(1, 1000000), "Needs so many citizens."),
    NEED("techs", NEED_TECHS, NUMBER(1, MAX_RULES), "Needs so many techs."),
    NEED("gold", NEED_GOLD, NUMBER(1, 100000000), "Needs so much gold."),
    NEED("relics", NEED_RELICS, NUMBER(1, MAX_RULES), "Needs so many relics."),
    NEED("goal", NEED_GOAL, ID(KIND_GOAL), "Needs this goal met, which can ask for any task."),
    FIELD(VictoryRule, turns, TURNS(0, 1000), UNSET,
          "All must then last so long. The claim is proclaimed, and rivals rush to end it. A "
          "realm has one claim at a time."),
    FIELD(VictoryRule, earliest, PERCENT(0, 100), "0",
          "Its needs count only once this share of the turns has been played."),
    FIELD(VictoryRule, rout, PERCENT(0, 10000), "0",
          "With `share`: a realm that has this share instead need not wait for `earliest`."),
    FIELD(VictoryRule, rout_turns, TURNS(1, 1000), "1000",
          "With `rout`: such a realm's count has at most so long to run. Between `share` and "
          "`rout`, it is cut in proportion. No count ends before turn `turns`."),
    FIELD(VictoryRule, last_standing, FLAG, "no",
          "It is also won, at once, by a team that has outlived every rival."),
    FIELD(VictoryRule, humans_only, FLAG, "no", "Only a human seat can win it."),
    FIELD(VictoryRule, score, NUMBER(0, 100000), UNSET, "Score for winning it."),
};

static void check_victory(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const VictoryRule *victory = rule;
    const RuleHeader *about = &victory->about;
    bool needs = false;
    for (VictoryNeed need = 0; need < NEED_COUNT; need++)
        needs |= victory_needs(victory, need);
    if (victory->when == WON_ANY_TURN && !needs && !victory->last_standing)
        report_error(report, about->source->origin,
                     "%s needs nothing, so it would be won in turn 1",
                     section_title(KIND_VICTORY, about->id).text);
    if (victory->when == WON_BY_GOALS && (needs || victory->last_standing || victory->humans_only))
        report_error(report, location_of_key(about, "when"),
                     "a scenario's goals decide this victory, so it can need nothing else");
    if (victory->when != WON_ANY_TURN && victory->turns > 0)
        report_error(report, location_of_key(about, "turns"),
                     "'turns' goes only with 'when = any_turn'");
}

const SectionKind VICTORY_KIND = {
    "victory",
    "A way to win, open to every seat. If several are won at once, the first counts; if several "
    "realms win it, the best score. Capitals, towers and soldiers count for a whole team.",
    KIND_OF(VictoryRule, victories, VICTORY_FIELDS), .limit = MAX_VICTORIES,
    .check = check_victory};

static const Field TOWER_FIELDS[] = {
    FIELD(TowerRules, per_realm, CENTI(0, 400), "0", "Towers on a generated map, for each realm."),
    FIELD(TowerRules, distance, NUMBER(1, 100), "6",
          "The least distance from a capital, where the land allows."),
    FIELD(TowerRules, spacing, NUMBER(1, 100), "6", "The same from another tower."),
    FIELD(TowerRules, score, NUMBER(0, 1000), "0", "Score for each tower held."),
    FIELD(TowerRules, effects, EFFECTS, UNSET, "What each tower does for the realm that holds it."),
};

const SectionKind TOWERS_KIND = {
    "towers",
    "Watchtowers stand between the realms. Each is held by whoever last had soldiers on it, and "
    "all can see who that is.",
    KIND_OF(TowerRules, towers, TOWER_FIELDS), .optional = true};

VictoryId first_victory(const Rules *rules, VictoryTime when)
{
    for (VictoryId id = 0; id < rules->victories.count; id++)
        if (rules->victories.items[id].when == when)
            return id;
    return NONE;
}

VictoryId wonder_victory(const Rules *rules)
{
    for (VictoryId id = 0; id < rules->victories.count; id++)
        if (victory_needs(&rules->victories.items[id], NEED_WONDER))
            return id;
    return NONE;
}

static bool is_later(FileLocation a, FileLocation b)
{
    return a.order != b.order ? a.order > b.order : a.line > b.line;
}

/* Of a key of [game] and the victory's own, the one that was set last holds. */
static void apply_game_keys(Rules *rules, ErrorReport *report)
{
    for (int32_t i = 0; i < GAME_VICTORY_KEY_COUNT; i++) {
        const GameVictoryKey *key = &GAME_VICTORY_KEYS[i];
        FileLocation set = location_of_key(&rules->game.about, key->key);
        VictoryId id = rules_find(rules, KIND_VICTORY, key->victory);
        int32_t *given = &rules->game.victory_keys[i];
        if (*given != NONE && id == NONE)
            report_error(report, set, "'%s' sets [victory %s], but there is none", key->key,
                         key->victory);
        if (*given == NONE || id == NONE)
            continue;
        VictoryRule *victory = &rules->victories.items[id];
        int32_t *own = (int32_t *)(void *)((char *)victory + key->offset);
        if (*own == NONE || is_later(set, location_of_key(&victory->about, key->own_key)))
            *own = *given;
        *given = NONE;
    }
}

static void mark_stages(Rules *rules)
{
    BuildingRule *buildings = rules->buildings.items;
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        buildings[id].stage_of = NONE;
    for (BuildingId id = 0; id < rules->buildings.count; id++)
        for (BuildingId stage = is_wonder(&buildings[id]) ? id : NONE;
             stage != NONE && (stage == id || buildings[stage].unique);
             stage = buildings[stage].needs)
            buildings[stage].stage_of = is_wonder(&buildings[stage]) ? stage : id;
}

void link_victories(Rules *rules, ErrorReport *report)
{
    apply_game_keys(rules, report);
    EACH (VictoryRule, victory, rules->victories) {
        victory->turns = most(0, victory->turns);
        victory->score = most(0, victory->score);
    }
    if (rules->objectives.count > 0 && first_victory(rules, WON_BY_GOALS) == NONE)
        report_error(report, rules->objectives.items[0].about.source->origin,
                     "goals need a [victory] with 'when = goals', but there is none");
    mark_stages(rules);
}
