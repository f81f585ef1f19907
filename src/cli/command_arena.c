#include "base/text_table.h"
#include "base/text_width.h"
#include "cli/arena_fight.h"
#include "cli/cli.h"
#include "cli/setup_from_options.h"
#include "game/combat/fight.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_TABLE_UNITS = 100 };

static Line side_line(const FightSide *side)
{
    if (side->soldiers_after == 0)
        return line_of("%d > destroyed", side->soldiers);
    return line_of("%d > %d at %d%%", side->soldiers, side->soldiers_after, side->health_after);
}

static void print_strength(const char *name, const FightSide *side)
{
    printf("  %s: strength %s", name, decimal_line(side->base, 2).text);
    for (int32_t i = 0; i < side->modifier_count; i++)
        printf(", %+d%% %s", side->modifiers[i].percent, side->modifiers[i].label);
    if (side->modifier_count > 0)
        printf(" = %s", decimal_line(side->strength, 2).text);
    putchar('\n');
}

static void log_blow(void *context, const World *world, const Piece *striker, const Piece *struck)
{
    TextTable *log = context;
    Fight fight;
    fight_preview(world, striker, striker->hex, struck->hex, &fight);
    const char *name = unit_of(world, striker)->about.name;
    if (world->turn == 1) {
        printf("When the %s strikes:\n", striker->civ == ATTACKER ? "attacker" : "defender");
        print_strength(name, &fight.attacker);
        print_strength(unit_of(world, struck)->about.name, &fight.defender);
    }
    bool first = striker->civ == ATTACKER;
    table_row(log, "%d\t%s %s\t%s\t%s", world->turn, first ? "attacker" : "defender",
              fight.ranged ? "shoots" : "strikes",
              side_line(first ? &fight.attacker : &fight.defender).text,
              side_line(first ? &fight.defender : &fight.attacker).text);
}

/* By id or by name, so that '9 spearman' and '9 Spearmen' both do. */
static UnitId find_unit(const Rules *rules, const char *word)
{
    UnitId found = rules_find(rules, KIND_UNIT, word);
    for (UnitId id = 0; id < rules->units.count && found == NONE; id++)
        if (strcasecmp(rules->units.items[id].about.name, word) == 0)
            found = id;
    return found;
}

static int read_fighter(const CommandLine *command_line, const Rules *rules, const char *text,
                        ArenaFighter *fighter)
{
    Line copy = line_of("%s", text);
    char *rest = trim(copy.text);
    int64_t soldiers = NONE;
    if (find_unit(rules, rest) == NONE && (isdigit((unsigned char)*rest) || *rest == '-') &&
        !parse_whole_number(next_word(&rest), 1, MAX_SOLDIERS, &soldiers))
        return usage_error(command_line,
                           "'%s' is not like '9 spearman', with from 1 to %d soldiers", text,
                           MAX_SOLDIERS);
    *fighter = (ArenaFighter){.unit = find_unit(rules, rest), .soldiers = (int32_t)soldiers};
    if (fighter->unit == NONE)
        return usage_error(command_line, "%s", rules_unknown_id_line(rules, KIND_UNIT, rest).text);
    if (unit_is_civilian(&rules->units.items[fighter->unit]))
        return usage_error(command_line, "%s is a civilian, and does not fight", rest);
    return 0;
}

static void print_verdict(const Rules *rules, const ArenaFighter fighters[SIDES])
{
    const ArenaFighter *a = &fighters[ATTACKER], *d = &fighters[DEFENDER];
    const ArenaFighter *victor = a->left > 0 ? a : d;
    if (a->left > 0 && d->left > 0)
        printf("\nUndecided after %d rounds: %d against %d.\n", MAX_ROUNDS, a->left, d->left);
    else if (victor->left == 0)
        puts("\nBoth are destroyed.");
    else
        printf("\nThe %s wins: %d of %d %s left, at %d%% health.\n",
               victor == a ? "attacker" : "defender", victor->left, victor->soldiers,
               rules->units.items[victor->unit].about.name, victor->health);
}

static int show_fight(const CommandLine *command_line, const Rules *field)
{
    ArenaFighter fighters[SIDES];
    TextTable log = {.alignment = "rl"};
    for (int32_t side = 0; side < SIDES; side++)
        if (read_fighter(command_line, field, command_line->operands.items[side],
                         &fighters[side]) != 0)
            return EXIT_USAGE;
    table_row(&log, "Round\tBlow\t%s (attacker)\t%s (defender)",
              field->units.items[fighters[ATTACKER].unit].about.name,
              field->units.items[fighters[DEFENDER].unit].about.name);
    bool fought = arena_fight(field, command_line->given[OPTION_FORTIFIED], fighters,
                              (FightObserver){log_blow, &log});
    putchar('\n');
    table_print(&log, 0);
    if (fought)
        print_verdict(field, fighters);
    return fought ? EXIT_SUCCESS : EXIT_FAILURE;
}

static Line margin_line(const ArenaFighter fighters[SIDES])
{
    int32_t a = fighters[ATTACKER].left, d = fighters[DEFENDER].left;
    return (a > 0) == (d > 0) ? line_of("=") : line_of("%+d", a - d);
}

/* How many units fit across the terminal, beside the names; all of them in a file. */
static int32_t units_across(const Rules *rules, const IdList *units)
{
    enum { CELL = 4, SYMBOL = 4 };
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return units->count;
    int32_t names = 0;
    EACH_ID (unit, *units)
        names = most(names, text_columns(rules->units.items[unit].about.id));
    return most(1, (size.ws_col - names - SYMBOL) / CELL);
}

static bool print_block(const Rules *field, bool fortified, const IdList *attackers,
                        const IdList *defenders)
{
    TextTable table = {.alignment = "llr"};
    table_row(&table, "\t");
    EACH_ID (defender, *defenders)
        table_add_cells(&table, "%s", unit_symbol(&field->units.items[defender]).text);
    bool fought = true;
    EACH_ID (attacker, *attackers) {
        const UnitRule *unit = &field->units.items[attacker];
        table_row(&table, "%s\t%s", unit->about.id, unit_symbol(unit).text);
        EACH_ID (defender, *defenders) {
            ArenaFighter pair[SIDES] = {{.unit = attacker, .soldiers = NONE},
                                        {.unit = defender, .soldiers = NONE}};
            fought = fought && arena_fight(field, fortified, pair, (FightObserver){0});
            table_add_cells(&table, "%s", fought ? margin_line(pair).text : "");
        }
    }
    putchar('\n');
    table_print(&table, 0);
    return fought;
}

static int show_table(const CommandLine *command_line, const Rules *field)
{
    IdList units = {0};
    for (UnitId id = 0; id < field->units.count; id++)
        if (!unit_is_civilian(&field->units.items[id]))
            ARRAY_PUSH(units, id);
    bool fought = units.count <= MAX_TABLE_UNITS;
    if (!fought)
        failure("%d units fight; the table's limit is %d", units.count, MAX_TABLE_UNITS);
    else
        puts("Full groups, each row attacking each column. +N: the attacker wins with N\n"
             "soldiers left. -N: the defender does. =: neither.");
    int32_t across = units_across(field, &units);
    for (int32_t first = 0; first < units.count && fought && !ferror(stdout); first += across) {
        IdList defenders = {.items = units.items + first,
                            .count = least(across, units.count - first)};
        fought = print_block(field, command_line->given[OPTION_FORTIFIED], &units, &defenders);
    }
    ARRAY_FREE(units);
    return fought ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int open_arena(const CommandLine *command_line, const Rules *rules)
{
    const char *word = command_line->given[OPTION_TERRAIN];
    TerrainId ground = word ? rules_find(rules, KIND_TERRAIN, word) : NONE;
    if (word && ground == NONE)
        return usage_error(command_line, "%s",
                           rules_unknown_id_line(rules, KIND_TERRAIN, word).text);
    if (word && !terrain_is_land(&rules->terrains.items[ground]))
        return usage_error(command_line, "no group can stand on %s", word);
    const Rules *field = arena_rules_new(rules, ground);
    if (!field)
        return EXIT_FAILURE;
    int status = command_line->operands.count ? show_fight(command_line, field)
                                              : show_table(command_line, field);
    rules_release(field);
    return status;
}

static int run_arena(const CommandLine *command_line)
{
    if (command_line->operands.count != 0 && command_line->operands.count != SIDES)
        return usage_error(command_line,
                           "a fight needs two sides, each in quotes: '9 spearman' '6 horseman'");
    GameLaunch launch;
    int status = launch_load_rules(&launch, command_line);
    if (status == 0)
        status = open_arena(command_line, launch.rules);
    launch_free(&launch);
    return status;
}

const Subcommand ARENA_COMMAND = {
    .name = "arena",
    .operands = "['N UNIT' 'N UNIT']",
    .summary = "Show one fight blow by blow, or a table of every unit against every other.",
    .details = "The two groups stand side by side on open ground and strike in turn, the first\n"
               "named first, until one is destroyed. Without N a group is at full size.",
    .options = RULE_OPTIONS | WITH(TERRAIN) | WITH(FORTIFIED),
    .operand_count = {0, INT32_MAX},
    .run = run_arena};
