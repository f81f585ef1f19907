#include "rules/rules.h"

#include <string.h>
#include <strings.h>

enum { MAX_CLAUSE_NUMBER = 1000000 };

const GaugeInfo GAUGE_INFO[GAUGE_COUNT] = {
    [GAUGE_FLAG] = {"", KIND_FLAG, ""},
    [GAUGE_TURN] = {"turn", KIND_COUNT, "turn played", "turns played"},
    [GAUGE_TURNS_LEFT] = {"turns_left", KIND_COUNT, "turn left", "turns left"},
    [GAUGE_ERA] = {"era", KIND_COUNT, "era", "eras"},
    [GAUGE_GOLD] = {"gold", KIND_COUNT, "gold held"},
    [GAUGE_PROFIT] = {"profit", KIND_COUNT, "gold of profit"},
    [GAUGE_CITIES] = {"cities", KIND_COUNT, "city", "cities"},
    [GAUGE_CITIZENS] = {"citizens", KIND_COUNT, "citizen", "citizens"},
    [GAUGE_SOLDIERS] = {"soldiers", KIND_COUNT, "soldier", "soldiers"},
    [GAUGE_GROUPS] = {"groups", KIND_COUNT, "group", "groups"},
    [GAUGE_IRON_GEAR] = {"iron_gear", KIND_COUNT, "iron gear in stock"},
    [GAUGE_LEATHER_GEAR] = {"leather_gear", KIND_COUNT, "leather gear in stock"},
    [GAUGE_MINES] = {"mines", KIND_COUNT, "working iron mine", "working iron mines"},
    [GAUGE_WAVES] = {"waves", KIND_COUNT, "wave that is coming", "waves that are coming"},
    [GAUGE_TOWERS] = {"towers", KIND_COUNT, "watchtower held", "watchtowers held"},
    [GAUGE_TRUCES] = {"truces", KIND_COUNT, "truce in force", "truces in force"},
    [GAUGE_TECHS] = {"techs", KIND_COUNT, "tech known", "techs known"},
    [GAUGE_CAMPS_CLEARED] = {"camps_cleared", KIND_COUNT, "camp cleared", "camps cleared"},
    [GAUGE_FALLEN] = {"fallen", KIND_COUNT, "soldier ever lost", "soldiers ever lost"},
    [GAUGE_KILLS] = {"kills", KIND_COUNT, "enemy soldier ever slain", "enemy soldiers ever slain"},
    [GAUGE_CITIES_TAKEN] = {"cities_taken", KIND_COUNT, "city taken", "cities taken"},
    [GAUGE_PILLAGED] = {"pillaged", KIND_COUNT, "hex pillaged", "hexes pillaged"},
    [GAUGE_AMBITIONS] = {"ambitions", KIND_COUNT, "ambition met", "ambitions met"},
    [GAUGE_RANSOMS] = {"ransoms", KIND_COUNT, "prisoner held for ransom",
                       "prisoners held for ransom"},
    [GAUGE_CAMPS] = {"camps", KIND_COUNT, "camp known", "camps known"},
    [GAUGE_WARBANDS] = {"warbands", KIND_COUNT, "warband that is coming",
                        "warbands that are coming"},
    [GAUGE_CLAIMS] = {"claims", KIND_COUNT, "rival with a claim to victory",
                      "rivals with a claim to victory"},
    [GAUGE_BURNT] = {"burnt", KIND_COUNT, "burnt improvement of your own",
                     "burnt improvements of your own"},
    [GAUGE_WOUNDED] = {"wounded", KIND_COUNT, "wounded group", "wounded groups"},
    [GAUGE_RANK] = {"rank", KIND_COUNT, "place in the scores"},
    [GAUGE_TECH] = {"tech", KIND_TECH, ""},
    [GAUGE_RELIC] = {"relic", KIND_RELIC, ""},
    [GAUGE_BUILDING] = {"building", KIND_BUILDING, ""},
    [GAUGE_GOAL] = {"goal", KIND_GOAL, ""},
    [GAUGE_FIRED] = {"fired", KIND_TRIGGER, ""},
    [GAUGE_AT_HOME] = {"at_home", KIND_COUNT, "time within your borders"},
    [GAUGE_KILLED] = {"killed", KIND_COUNT, "enemy slain", "enemies slain"},
    [GAUGE_LOST] = {"lost", KIND_COUNT, "soldier lost", "soldiers lost"},
    [GAUGE_DESTROYED] = {"destroyed", KIND_COUNT, "group destroyed"},
    [GAUGE_ROUTED] = {"routed", KIND_COUNT, "group lost"},
    [GAUGE_AMOUNT] = {"amount", KIND_COUNT, "one of the event's amount"},
};

/* By Operator. A sign comes before any that it starts with. */
static const char *const SIGNS[] = {"=", "!=", ">=", "<=", ">", "<", "+", "-"};

/* What follows a first word, or NULL if the text does not start with it. */
static char *after_word(char *text, const char *word)
{
    size_t length = strlen(word);
    bool starts = strncasecmp(text, word, length) == 0 && strchr(" \t", text[length]);
    return starts ? trim(text + length) : NULL;
}

static bool gauge_read(ValueParser *parser, char *text, void *value)
{
    Gauge *gauge = value;
    *gauge = (Gauge){GAUGE_FLAG, NONE};
    if (rules_find(parser->rules, KIND_FLAG, text) != NONE)
        return read_id(parser, text, KIND_FLAG, &gauge->subject);
    Suggestion meant = {.word = text};
    for (gauge->kind = GAUGE_FLAG + 1; gauge->kind < GAUGE_COUNT; gauge->kind++) {
        const GaugeInfo *info = &GAUGE_INFO[gauge->kind];
        const char *rest = after_word(text, info->name);
        if (rest && info->subject != KIND_COUNT)
            return read_id(parser, rest, info->subject, &gauge->subject);
        if (rest && !*rest)
            return true;
        suggestion_consider(&meant, info->name);
    }
    gauge->kind = GAUGE_FLAG;
    EACH (const FlagRule, flag, parser->rules->flags)
        suggestion_consider(&meant, flag->about.id);
    if (!parser->removal)
        parser->removal = rules_removing_section(parser->rules, KIND_FLAG, text);
    return refuse(parser, "unknown flag '%s'%s", excerpt(text).text,
                  meant.best ? suggestion_line(&meant).text
                             : line_of("; declare it with [flag %s]", excerpt(text).text).text);
}

static Line gauge_line(const Rules *rules, Gauge gauge)
{
    const GaugeInfo *info = &GAUGE_INFO[gauge.kind];
    if (gauge.subject == NONE)
        return line_of("%s", info->name);
    return line_of("%s%s%s", info->name, *info->name ? " " : "",
                   rules_id(rules, info->subject, gauge.subject));
}

static void gauge_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)field;
    text_add(out, "%s", gauge_line(rules, *(const Gauge *)value).text);
}

const ValueType GAUGE_VALUE = {"flag or gauge", gauge_read, gauge_write,
                               UNSET_IS(Gauge, GAUGE_FLAG, NONE)};

/* Reads the sign and number that end a clause, and cuts them off. */
static bool read_sign(ValueParser *parser, char *text, char *at, Clause *clause)
{
    for (clause->sign = IS; clause->sign <= MINUS; clause->sign++) {
        size_t length = strlen(SIGNS[clause->sign]);
        if (strncmp(at, SIGNS[clause->sign], length) != 0)
            continue;
        *at = '\0';
        return read_number(parser, trim(at + length + (at[length] == '=')),
                           (Range){-MAX_CLAUSE_NUMBER, MAX_CLAUSE_NUMBER}, &clause->number);
    }
    return refuse(parser, "'%s' has no such sign as = != < <= > >=", excerpt(text).text);
}

static bool read_clause(ValueParser *parser, char *text, Clause *clause)
{
    bool changes = parser->field->type == &FLAG_CHANGES_VALUE;
    bool is_flag = rules_find(parser->rules, KIND_FLAG, text) != NONE;
    char *negated = is_flag ? NULL : after_word(text, "not");
    char *sign = is_flag || negated ? NULL : strpbrk(text, changes ? "=+" : "=!<>");
    if (!sign && changes && !is_flag && !negated)
        sign = strrchr(text, '-');
    else if (sign && changes && sign > text && sign[-1] == '-')
        sign--;
    *clause = (Clause){.sign = changes || negated ? IS : IS_NOT, .number = changes && !negated};
    if (sign && !read_sign(parser, text, sign, clause))
        return false;
    if (!gauge_read(parser, negated ? negated : trim(text), &clause->gauge))
        return false;
    return !changes || clause->gauge.kind == GAUGE_FLAG ||
           refuse(parser, "'%s' is not a [flag], so it cannot be set", trim(text));
}

static bool clauses_read(ValueParser *parser, char *text, void *value)
{
    ClauseList *clauses = value;
    *clauses = (ClauseList){.items = allocate_list_items(parser, text, sizeof(Clause))};
    for (char *item; (item = next_item(&text)); clauses->count++)
        if (!read_clause(parser, item, &clauses->items[clauses->count]))
            return false;
    return clauses->count > 0 || refuse(parser, "it needs a value");
}

bool clause_holds(const Clause *clause, int32_t value)
{
    int32_t number = clause->number;
    const bool holds[] = {
        [IS] = value == number,      [IS_NOT] = value != number, [AT_LEAST] = value >= number,
        [AT_MOST] = value <= number, [OVER] = value > number,    [UNDER] = value < number};
    return holds[clause->sign];
}

Line clause_line(const Rules *rules, const Clause *clause)
{
    Line gauge = gauge_line(rules, clause->gauge);
    if (clause->number == 0 && clause->sign <= IS_NOT)
        return line_of("%s%s", clause->sign == IS ? "not " : "", gauge.text);
    return line_of("%s %s %d", gauge.text, SIGNS[clause->sign], clause->number);
}

static void clauses_write(const Rules *rules, const Field *field, const void *value, Text *out)
{
    (void)field;
    EACH (const Clause, clause, *(const ClauseList *)value)
        text_add(out, "%s%s", out->length ? ", " : "", clause_line(rules, clause).text);
}

const ValueType TESTS_VALUE = {"list of tests", clauses_read, clauses_write, UNSET_IS(AnyArray, 0)};
const ValueType FLAG_CHANGES_VALUE = {"list of changes to flags", clauses_read, clauses_write,
                                      UNSET_IS(AnyArray, 0)};

static const Field FLAG_FIELDS[] = {
    ABOUT_FIELDS(FlagRule),
    FIELD(FlagRule, start, NUMBER(-NUMBER_LIMIT, NUMBER_LIMIT), "0",
          "Its first value. In a campaign, the value that an earlier mission left replaces it."),
    FIELD(FlagRule, per_civ, FLAG, "no", "Each civilization has its own."),
};

static void check_flag(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const RuleHeader *about = rule;
    bool taken = strpbrk(about->id, "=!<>+") != NULL;
    for (GaugeKind kind = 0; kind < GAUGE_COUNT; kind++)
        taken |= strcasecmp(about->id, GAUGE_INFO[kind].name) == 0;
    if (taken)
        report_error(report, about->source->origin,
                     "'%s' has a meaning of its own in an 'if', so a [flag] cannot be called that",
                     about->id);
}

const SectionKind FLAG_KIND = {"flag",
                               "A number that triggers set and test, as a flag or a counter.",
                               KIND_OF(FlagRule, flags, FLAG_FIELDS),
                               .limit = 256,
                               .optional = true,
                               .check = check_flag};
