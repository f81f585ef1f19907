#include "support/barbarian_scenario.h"

#include <string.h>

#define ROW ".................\n"
const char OPEN_FIELD[] = ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW;

/* The numbers on which the odds in these scenes rest. */
static const char STRENGTHS[] =
    "[unit warrior]\nstrength = 8\n"
    "[unit swordsman]\nstrength = 12\n"
    "[unit spearman]\nstrength = 11\n"
    "[unit archer]\nstrength = 8\n"
    "[unit bowman]\nstrength = 11\n"
    "[unit horseman]\nstrength = 10\n"
    "[unit scout]\nstrength = 6\n"
    "[combat]\nmelee_damage = 40\nranged_damage = 28\nfortify = 10%\nheal = 10\n"
    "[cities]\nstrength = 3\ndefenders = 4\nbulk = 9\nheavy_blow = 1000\nhealth = 110\nrange = "
    "2\n";

Text open_field(int32_t width, int32_t height)
{
    Text map = {0};
    for (int32_t hex = 1; hex <= width * height; hex++)
        text_add(&map, hex % width ? "." : ".\n");
    return map;
}

static Text stage(const char *map)
{
    Text ini = {0};
    int32_t width = 0, height = 0;
    text_add(&ini, "%s", STRENGTHS);
    text_add(&ini, NO_CAMPS "spawn_progress = 0\n[civ blue]\ncontrol = human\n[map]\n");
    for (const char *end; (end = strchr(map, '\n')); map = end + 1, height++) {
        text_add(&ini, "row = %.*s\n", (int)(end - map), map);
        for (width = 0; map < end; map++)
            width += *map != ' ';
    }
    for (int32_t hex = 0; hex < 2 * width; hex++)
        text_add(&ini, "%s%c", hex % width ? "" : "\nrow = ", hex == width ? '.' : '^');
    text_add(&ini, "\n[group keeper]\nciv = blue\nunit = worker\nat = 0,%d\n", height + 1);
    return ini;
}

/* The test's own text is a second file, so that it can override the stage. */
VPRINTF_LIKE(3)
static Fixture *scene_of(uint64_t seed, const char *map, const char *format, va_list arguments)
{
    char *ini;
    assert_true(vasprintf(&ini, format, arguments) >= 0);
    Text staged = stage(map);
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_path(&document, SOURCE_DIR "/data", &report);
    document_read_text(&document, "stage.ini", staged.bytes, (size_t)staged.length, &report);
    document_read_text(&document, "test.ini", ini, strlen(ini), &report);
    const Rules *rules = rules_from_document(&document, &report);
    if (!rules) {
        report_print(&report, stderr);
        fail_now("the scene does not load");
    }
    report_free(&report);
    text_free(&staged);
    free(ini);
    GameSetup setup = setup_default(rules, seed);
    setup.endless = true;
    Fixture *fixture = fixture_of(rules, &setup);
    rules_release(rules);
    match_set_human_controllers(fixture->match, CONTROLLER_PERSON);
    return fixture;
}

Fixture *barbarian_game(const char *map, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Fixture *fixture = scene_of(1, map, format, arguments);
    va_end(arguments);
    return fixture;
}

Fixture *seeded_barbarian_game(uint64_t seed, const char *map, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Fixture *fixture = scene_of(seed, map, format, arguments);
    va_end(arguments);
    return fixture;
}

const Event *decision_of(const Fixture *fixture, const char *id)
{
    for (int32_t i = fixture->events.count - 1; i >= 0; i--) {
        const Event *event = &fixture->events.items[i];
        if (event->kind == EVENT_GOAL_CHOSEN &&
            strcmp(actor_id(fixture->world, &event->actor).text, id) == 0)
            return event;
    }
    fail_now("'%s' has decided nothing", id);
}

Event first_decision(const char *map, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Fixture *fixture = scene_of(1, map, format, arguments);
    va_end(arguments);
    play_turns(fixture, 1);
    Event decision = *decision_of(fixture, "it");
    fixture_free(fixture);
    return decision;
}

int32_t distance_from(const Fixture *fixture, const char *id, int32_t x, int32_t y)
{
    return distance(fixture->world, piece_of(fixture->world, piece_id(fixture, id))->hex,
                    at(fixture, x, y));
}

int32_t times_goal_chosen(const Fixture *game, GoalKind goal)
{
    int32_t count = 0;
    EACH (const Event, event, game->events)
        count += event->kind == EVENT_GOAL_CHOSEN && event->subject == (int32_t)goal;
    return count;
}

Line intent_line_of_it(const Fixture *game, CivId reader)
{
    const BarbarianIntent *intent =
        barbarian_intent(&match_state(game->match)->barbarians, game->world, piece_id(game, "it"));
    return intent_line(game->world, intent, reader);
}

int32_t heat_at(const Fixture *game, HeatMapKind heat, int32_t x, int32_t y)
{
    Influence map = {0};
    barbarian_heat_map(&map, game->world, heat);
    int32_t value = map.at[at(game, x, y)];
    influence_free(&map);
    return value;
}
