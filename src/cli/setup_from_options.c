#include "cli/setup_from_options.h"

#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"
#include "store/scores/setup_by_name.h"

#include <ctype.h>
#include <string.h>

Path chosen_data_folder(const CommandLine *command_line)
{
    return command_line->given[OPTION_DATA] ? path_of("%s", command_line->given[OPTION_DATA])
                                            : data_folder();
}

static const char *keep_path(GameLaunch *launch, const Path *path)
{
    return arena_string(&launch->paths, path->text);
}

static void find_data(GameLaunch *launch, const CommandLine *command_line)
{
    Path data = chosen_data_folder(command_line);
    *launch = (GameLaunch){0};
    launch->sources.data = keep_path(launch, &data);
    launch->sources.varied = command_line->varied;
    memcpy(launch->bots.commands, command_line->bots, sizeof command_line->bots);
    launch->bots.seconds = option_value(command_line, OPTION_BOT_TIME, USUAL_BOT_SECONDS);
}

int launch_find_files(GameLaunch *launch, const CommandLine *command_line)
{
    find_data(launch, command_line);
    RuleSources *sources = &launch->sources;
    int status = 0;
    Path found;
    Line why;
    EACH (const char *, mod, command_line->mods)
        if (find_mod(sources->data, *mod, &found, &why))
            ARRAY_PUSH(sources->mods, keep_path(launch, &found));
        else
            status = failure("%s", why.text);
    if (command_line->given[OPTION_CAMPAIGN]) {
        if (!find_campaign(sources->data, command_line->given[OPTION_CAMPAIGN], &found, &why))
            return failure("%s", why.text);
        sources->campaign = keep_path(launch, &found);
    }
    if (!command_line->given[OPTION_SCENARIO])
        return status;
    if (sources->campaign)
        found = path_of("%s/%s.ini", folder_above(sources->campaign).text,
                        command_line->given[OPTION_SCENARIO]);
    if (!(sources->campaign && path_exists(found.text)) &&
        !find_scenario(sources->data, command_line->given[OPTION_SCENARIO], &found, &why))
        return failure("%s", why.text);
    sources->scenario = keep_path(launch, &found);
    found = sources->campaign ? (Path){""} : campaign_of_mission(sources->scenario);
    if (*found.text)
        sources->campaign = keep_path(launch, &found);
    return status;
}

int launch_load_rules(GameLaunch *launch, const CommandLine *command_line)
{
    int status = launch_find_files(launch, command_line);
    if (status != 0)
        return status;
    ErrorReport report = {0};
    launch->rules = rules_load(&launch->sources, &report);
    launch->warnings = report.warnings;
    print_and_free_report(&report);
    return launch->rules ? 0 : EXIT_FAILURE;
}

void launch_free(GameLaunch *launch)
{
    rules_release(launch->rules);
    ARRAY_FREE(launch->sources.mods);
    arena_free(&launch->paths);
}

/* Leaves `*id` alone if `word` is NULL. */
static bool choose_rule(const GameLaunch *launch, const CommandLine *command_line, const char *word,
                        KindId kind, int32_t *id)
{
    if (!word || (*id = rules_find(launch->rules, kind, word)) != NONE)
        return true;
    usage_error(command_line, "%s", rules_unknown_id_line(launch->rules, kind, word).text);
    return false;
}

static bool choose_size(GameLaunch *launch, const CommandLine *command_line)
{
    const char *word = command_line->given[OPTION_SIZE];
    SizeId size = launch->setup.size;
    if (!word || !isdigit((unsigned char)*word) ||
        rules_find(launch->rules, KIND_SIZE, word) != NONE) {
        if (!choose_rule(launch, command_line, word, KIND_SIZE, &size))
            return false;
        setup_choose_size(&launch->setup, launch->rules, size);
        return true;
    }
    Line copy = line_of("%s", word);
    char *down = copy.text;
    const char *across = strsep(&down, "xX");
    int64_t width, height;
    if (!down || !parse_whole_number(across, MIN_MAP_WIDTH, MAX_MAP_WIDTH, &width) ||
        !parse_whole_number(down, MIN_MAP_HEIGHT, MAX_MAP_HEIGHT, &height)) {
        usage_error(command_line, "--size takes a name, or from %dx%d to %dx%d, not '%s'",
                    MIN_MAP_WIDTH, MIN_MAP_HEIGHT, MAX_MAP_WIDTH, MAX_MAP_HEIGHT, word);
        return false;
    }
    setup_choose_extent(&launch->setup, launch->rules, (int32_t)width, (int32_t)height);
    return true;
}

static bool choose_omens_and_twist(GameLaunch *launch, const CommandLine *command_line)
{
    const Rules *rules = launch->rules;
    TwistId twist = NONE;
    launch->setup.omens = option_value(command_line, OPTION_OMENS, 0);
    if (launch->setup.omens > rules->omens.count) {
        usage_error(command_line, "--omens is %d, but these rules have %s", launch->setup.omens,
                    count_line(rules->omens.count, "omen").text);
        return false;
    }
    if (!choose_rule(launch, command_line, command_line->given[OPTION_TWIST], KIND_TWIST, &twist))
        return false;
    setup_choose_twist(&launch->setup, rules, twist);
    return true;
}

static bool choose_for_seat(GameLaunch *launch, const CommandLine *command_line, OptionId option,
                            CivId seat, const char *word)
{
    GameSetup *setup = &launch->setup;
    int64_t team;
    if (option == OPTION_PEOPLE)
        return choose_rule(launch, command_line, word, KIND_PEOPLE, &setup->peoples[seat]);
    if (option == OPTION_SKILLS)
        return choose_rule(launch, command_line, word, KIND_SKILL, &setup->skills[seat]);
    if (option == OPTION_WARLORDS)
        return choose_rule(launch, command_line, word, KIND_WARLORD, &setup->warlords[seat]);
    if (!parse_whole_number(word, 0, MAX_TEAM, &team)) {
        usage_error(command_line, "a team is a number from 0 to %d, not '%s'", MAX_TEAM, word);
        return false;
    }
    setup->teams[seat] = (int32_t)team;
    return true;
}

/* Reads an option such as --people, which gives something to each of `seats` in order. */
static bool choose_for_seats(GameLaunch *launch, const CommandLine *command_line, OptionId option,
                             int32_t seats)
{
    if (!command_line->given[option])
        return true;
    Text copy = {0};
    text_add(&copy, "%s", command_line->given[option]);
    char *rest = copy.bytes;
    bool fine = true;
    for (CivId seat = 0; rest && fine; seat++) {
        if (seat == seats)
            usage_error(
                command_line, "--%s lists more than the game's %d %s", OPTIONS[option].name, seats,
                option == OPTION_WARLORDS ? "rivals; see --civs and --humans" : "civilizations");
        fine = seat < seats &&
               choose_for_seat(launch, command_line, option, seat, trim(strsep(&rest, ",")));
    }
    text_free(&copy);
    return fine;
}

/* A scenario's own civilizations all have a seat, and on a drawn map nobody else does. */
int32_t launch_seat_count(const GameLaunch *launch)
{
    return most(launch->rules->civs.count, rules_have_map(launch->rules) ? 0 : launch->setup.civs);
}

static void warn_of_unused(const CommandLine *command_line, OptionSet unused, const char *reason)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (has_option(unused, id) && command_line->given[id])
            warning("--%s has no effect, since %s", OPTIONS[id].name, reason);
}

static int check_bot_seats(const CommandLine *command_line, int32_t seats)
{
    for (CivId seat = seats; seat < MAX_CIVS; seat++)
        if (command_line->bots[seat])
            return usage_error(command_line, "--bot gives seat %d, but the game has %d", seat + 1,
                               seats);
    if (!command_line->given[OPTION_BOT])
        warn_of_unused(command_line, WITH(BOT_TIME), "there is no --bot");
    return 0;
}

int launch_set_up(GameLaunch *launch, const CommandLine *command_line, uint64_t seed,
                  int32_t humans)
{
    const OptionSet seating =
        WITH(MAP) | WITH(CIVS) | WITH(HUMANS) | WITH(PEOPLE) | WITH(TEAMS) | WITH(WARLORDS);
    if (command_line->given[OPTION_LOAD]) {
        find_data(launch, command_line);
        warn_of_unused(command_line,
                       seating | WITH(SEED) | WITH(SIZE) | WITH(DIFFICULTY) | WITH(OMENS) |
                           WITH(TWIST) | WITH(SKILLS) | WITH(SCENARIO) | WITH(CAMPAIGN) | WITH(MOD),
                       "a save holds its own rules and world");
        launch->setup.endless = command_line->given[OPTION_ENDLESS];
        return 0;
    }
    int status = launch_load_rules(launch, command_line);
    if (status != 0)
        return status;
    GameSetup *setup = &launch->setup;
    *setup = setup_default(launch->rules, command_line->given[OPTION_SEED]
                                              ? (uint64_t)command_line->values[OPTION_SEED]
                                              : seed);
    const GameSetup usual = *setup;
    if (!choose_size(launch, command_line) || !choose_omens_and_twist(launch, command_line))
        return EXIT_USAGE;
    setup->civs = option_value(command_line, OPTION_CIVS, setup->civs);
    setup->humans = option_value(command_line, OPTION_HUMANS, humans);
    setup->endless = command_line->given[OPTION_ENDLESS];
    if (setup->humans > setup->civs)
        return usage_error(command_line, "%d human seats need --civs %d or more", setup->humans,
                           setup->humans);
    if (!choose_rule(launch, command_line, command_line->given[OPTION_MAP], KIND_MAP_TYPE,
                     &setup->map) ||
        !choose_rule(launch, command_line, command_line->given[OPTION_DIFFICULTY], KIND_DIFFICULTY,
                     &setup->difficulty) ||
        !choose_for_seats(launch, command_line, OPTION_PEOPLE, setup->civs) ||
        !choose_for_seats(launch, command_line, OPTION_TEAMS, setup->civs) ||
        !choose_for_seats(launch, command_line, OPTION_SKILLS, launch_seat_count(launch)) ||
        !choose_for_seats(launch, command_line, OPTION_WARLORDS, setup->civs - setup->humans))
        return EXIT_USAGE;
    if (check_bot_seats(command_line, launch_seat_count(launch)) != 0)
        return EXIT_USAGE;
    if (launch_is_campaign(launch))
        warn_of_unused(command_line, seating | WITH(SIZE) | WITH(ENDLESS),
                       "each mission sets itself up");
    if (!rules_have_map(launch->rules))
        return 0;
    /* A named size still sets the pace and the last turn. */
    const char *size = command_line->given[OPTION_SIZE];
    bool named = size && rules_find(launch->rules, KIND_SIZE, size) != NONE;
    warn_of_unused(command_line, seating | (named ? 0 : WITH(SIZE)),
                   "the scenario draws its own map and civilizations");
    const GameSetup chosen = *setup;
    *setup = usual;
    setup->size = named ? chosen.size : usual.size;
    setup->difficulty = chosen.difficulty;
    setup->omens = chosen.omens;
    setup->twist = chosen.twist;
    memcpy(setup->skills, chosen.skills, sizeof setup->skills);
    setup->endless = chosen.endless;
    return 0;
}

int launch_on_screen(const CommandLine *command_line, int32_t humans,
                     int (*screen)(const GameRequest *))
{
    GameLaunch launch;
    int status = launch_set_up(&launch, command_line, fresh_seed(), humans);
    launch.bots.on_screen = true;
    BotSeats *bots = bots_new(&launch.bots);
    if (status == 0)
        status = screen(&(GameRequest){.sources = &launch.sources,
                                       .rules = launch.rules,
                                       .setup = launch.setup,
                                       .load = command_line->given[OPTION_LOAD],
                                       .record = command_line->given[OPTION_RECORD],
                                       .turns = option_value(command_line, OPTION_TURNS, NONE),
                                       .practice = command_line->given[OPTION_PRACTICE],
                                       .idle = command_line->values[OPTION_PLAYER] == PLAYER_IDLE,
                                       .bots = bots});
    if (bots && bots->failure.length > 0)
        status = long_failure(bots->failure.bytes);
    bots_free(bots);
    launch_free(&launch);
    return status;
}
