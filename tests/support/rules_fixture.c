#include "support/rules_fixture.h"

#include <string.h>

Fixture *board_new(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *ini;
    assert_true(vasprintf(&ini, format, arguments) >= 0);
    va_end(arguments);
    ErrorReport report = {0};
    IniDocument document = {0};
    document_read_path(&document, SOURCE_DIR "/data", &report);
    document_read_path(&document, SOURCE_DIR "/tests/support/rules_fixture.ini", &report);
    const char *red = strstr(ini, "civ = red") ? "[civ red]\ncontrol = human\n" : "";
    document_read_text(&document, "red.ini", red, strlen(red), &report);
    document_read_text(&document, "test.ini", ini, strlen(ini), &report);
    free(ini);
    const Rules *rules = rules_from_document(&document, &report);
    if (!rules) {
        report_print(&report, stderr);
        fail_now("the board does not load");
    }
    report_free(&report);
    GameSetup setup = setup_default(rules, 1);
    Fixture *game = fixture_of(rules, &setup);
    rules_release(rules);
    match_set_human_controllers(game->match, CONTROLLER_PERSON);
    await_orders(game);
    return game;
}

const Piece *the(const Fixture *game, const char *piece)
{
    return piece_of(game->world, piece_id(game, piece));
}

Command to_piece(const Fixture *game, const char *piece, CommandKind kind)
{
    return (Command){.kind = kind, .piece = piece_id(game, piece)};
}

Command to_hex(const Fixture *game, const char *piece, CommandKind kind, int32_t x, int32_t y)
{
    return (Command){.kind = kind, .piece = piece_id(game, piece), .hex = at(game, x, y)};
}

Command to_city(const Fixture *game, const char *city, CommandKind kind)
{
    return (Command){.kind = kind, .city = id_of_city(game->world, city_named(game, city))};
}

Command to_become(const Fixture *game, const char *piece, CommandKind kind, const char *rule)
{
    Command command = to_piece(game, piece, kind);
    command.subject = rule_named(game, kind == COMMAND_UPGRADE ? KIND_UNIT : KIND_PROMOTION, rule);
    return command;
}

Command to_work(const Fixture *game, const char *piece, const char *job)
{
    Command command = to_piece(game, piece, COMMAND_WORK);
    if (strcmp(job, "road") == 0)
        command.job = (Job){JOB_ROAD, NONE};
    else if (strcmp(job, "repair") == 0)
        command.job = (Job){JOB_REPAIR, NONE};
    else
        command.job = (Job){JOB_IMPROVE, rule_named(game, KIND_IMPROVEMENT, job)};
    return command;
}

Command to_build(const Fixture *game, const char *city, const char *what)
{
    Command command = to_city(game, city, COMMAND_BUILD);
    UnitId unit = rules_find(game->rules, KIND_UNIT, what);
    command.build =
        unit != NONE ? build_unit(unit) : build_building(rule_named(game, KIND_BUILDING, what));
    command.amount = MAX_QUEUE;
    return command;
}

void end_turn(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    match_play_until(game->match, game->world->turn + 1);
}

void next_turns(Fixture *game, int32_t turns)
{
    const World *world = game->world;
    CivId civ = world->active;
    int32_t turn = world->turn + turns;
    while (!world->outcome.over && (world->turn < turn || world->active < civ))
        end_turn(game);
}

void attack(Fixture *game, const char *piece, int32_t x, int32_t y)
{
    order(game, to_hex(game, piece, COMMAND_ATTACK, x, y));
}

Fight preview(const Fixture *game, const char *piece, int32_t x, int32_t y)
{
    Fight fight;
    fight_preview(game->world, the(game, piece), the(game, piece)->hex, at(game, x, y), &fight);
    return fight;
}

Refusal go_straight(Fixture *game, const char *piece, Direction direction, int32_t hexes)
{
    IdList path = {0};
    for (Hex hex = the(game, piece)->hex; hexes > 0; hexes--)
        ARRAY_PUSH(path, hex = game->world->grid->neighbours[hex][direction]);
    Command move = to_piece(game, piece, COMMAND_MOVE);
    move.path = &path;
    Refusal refusal = try_order(game, move);
    ARRAY_FREE(path);
    return refusal;
}

void assert_refused(Fixture *game, Command command, const char *words)
{
    uint64_t hash = match_hash(game->match);
    assert_contains(try_order(game, command), words);
    assert_true(match_hash(game->match) == hash);
}
