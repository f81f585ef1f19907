#include "support/fixture.h"

#include <inttypes.h>
#include <string.h>

const Rules *try_rules(const char *ini, ErrorReport *report)
{
    IniDocument document = {0};
    document_read_path(&document, SOURCE_DIR "/data", report);
    document_read_text(&document, "test.ini", ini, strlen(ini), report);
    return rules_from_document(&document, report);
}

const Rules *rules_with(const char *ini)
{
    ErrorReport report = {0};
    const Rules *rules = try_rules(ini, &report);
    if (!rules) {
        report_print(&report, stderr);
        fail_now("the rules do not load");
    }
    report_free(&report);
    return rules;
}

void fail_now(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Line why = line_of_va_list(format, arguments);
    va_end(arguments);
    fail_msg("%s", why.text);
    abort();
}

static void record(void *context, const World *world, const Event *event)
{
    (void)world;
    ARRAY_PUSH(((Fixture *)context)->events, *event);
}

Match *match_of(const Rules *rules, const GameSetup *setup)
{
    Line why;
    Match *match = match_new(rules, setup, &why);
    if (!match)
        fail_now("no match on seed %" PRIu64 ": %s", setup->seed, why.text);
    return match;
}

Fixture *fixture_of(const Rules *rules, const GameSetup *setup)
{
    Match *match = match_of(rules, setup);
    Fixture *fixture = NEW(Fixture, 1);
    *fixture = (Fixture){.match = match, .world = match_world(match), .rules = rules};
    match_listen(match, (EventListener){record, fixture});
    return fixture;
}

Fixture *fixture_new(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *ini;
    assert_true(vasprintf(&ini, format, arguments) >= 0);
    va_end(arguments);
    const Rules *rules = rules_with(ini);
    free(ini);
    GameSetup setup = setup_default(rules, 1);
    Fixture *fixture = fixture_of(rules, &setup);
    rules_release(rules);
    match_set_human_controllers(fixture->match, CONTROLLER_PERSON);
    return fixture;
}

static void assert_sound(const Fixture *fixture)
{
    Line fault;
    if (!world_is_sound(fixture->world, &fault) || !match_views_are_sound(fixture->match, &fault))
        fail_now("turn %d: %s", fixture->world->turn, fault.text);
}

void fixture_free(Fixture *fixture)
{
    assert_sound(fixture);
    match_free(fixture->match);
    ARRAY_FREE(fixture->events);
    free(fixture);
}

int32_t rule_named(const Fixture *fixture, KindId kind, const char *id)
{
    int32_t rule = rules_find(fixture->rules, kind, id);
    if (rule == NONE)
        fail_now("%s", rules_unknown_id_line(fixture->rules, kind, id).text);
    return rule;
}

const Piece *piece_named(const Fixture *fixture, const char *id)
{
    EACH (const Piece, piece, fixture->world->pieces)
        if (piece->tag.serial && strcmp(tag_line(fixture->world, piece->tag).text, id) == 0)
            return piece;
    if (!strchr(id, '.'))
        rule_named(fixture, KIND_GROUP, id);
    return NULL;
}

PieceId piece_id(const Fixture *fixture, const char *id)
{
    const Piece *piece = piece_named(fixture, id);
    if (!piece)
        fail_now("'%s' is gone", id);
    return id_of_piece(fixture->world, piece);
}

const City *city_named(const Fixture *fixture, const char *id)
{
    EACH (const City, city, fixture->world->cities)
        if (strcmp(city_id(fixture->world, city), id) == 0)
            return city;
    fail_now("no city '%s'", id);
}

const Civ *civ_named(const Fixture *fixture, const char *id)
{
    EACH (const Civ, civ, fixture->world->civs)
        if (strcmp(civ->id, id) == 0)
            return civ;
    fail_now("no civilization '%s'", id);
}

Hex at(const Fixture *fixture, int32_t x, int32_t y)
{
    Hex hex = hex_at(fixture->world->grid, (Point){x, y});
    if (hex == NONE)
        fail_now("%d,%d is off the map", x, y);
    return hex;
}

void await_orders(Fixture *fixture)
{
    enum { PATIENCE = 2 };
    assert_int_equal(match_play_until(fixture->match, fixture->world->turn + PATIENCE),
                     MATCH_WAITING);
}

void play_turns(Fixture *fixture, int32_t turns)
{
    for (; turns > 0 && !fixture->world->outcome.over; turns--) {
        int32_t turn = fixture->world->turn;
        while (match_play_until(fixture->match, turn) == MATCH_WAITING)
            order(fixture, (Command){.kind = COMMAND_END_TURN});
        assert_sound(fixture);
    }
}

Refusal try_order(Fixture *fixture, Command command)
{
    await_orders(fixture);
    command.civ = fixture->world->active;
    Refusal refusal = match_command(fixture->match, &command);
    match_commit_commands(fixture->match);
    return refusal;
}

void order(Fixture *fixture, Command command)
{
    Refusal refusal = try_order(fixture, command);
    if (refusal)
        fail_now("refused: %s", refusal);
}

void order_move(Fixture *fixture, const char *piece, int32_t x, int32_t y)
{
    await_orders(fixture);
    const World *world = fixture->world;
    PieceId id = piece_id(fixture, piece);
    Paths *paths = paths_new(world->tiles.count);
    Mover mover = mover_of(world, piece_of(world, id));
    mover.exact = true;
    Hex goal = paths_find(paths, world, &mover, at(fixture, x, y), 0, NONE);
    if (goal == NONE)
        fail_now("'%s' has no way to %d,%d", piece, x, y);
    order(fixture, (Command){.kind = COMMAND_MOVE, .piece = id, .path = paths_trace(paths, goal)});
    paths_free(paths);
}

int32_t count_events(const Fixture *fixture, EventKind kind)
{
    int32_t count = 0;
    EACH (const Event, event, fixture->events)
        count += event->kind == kind;
    return count;
}

const Event *nth_event(const Fixture *fixture, EventKind kind, int32_t index)
{
    EACH (const Event, event, fixture->events)
        if (event->kind == kind && index-- == 0)
            return event;
    fail_now("too few %s events", EVENT_NAMES[kind]);
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_now("%s:%d: \"%s\" is not in \"%s\"", file, line, part, text ? text : "(null)");
}

const char *ending_of(const World *world)
{
    return world->outcome.victory == NONE
               ? ""
               : rules_id(world->rules, KIND_VICTORY, world->outcome.victory);
}
