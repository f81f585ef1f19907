#include "cli/sim_campaign.h"

#include "base/text_table.h"
#include "store/campaign/campaign.h"
#include "text/event_json.h"

typedef struct {
    int32_t played, won, turns;
    json_t *losses; /* from a goal's id to the games lost at it */
} MissionTally;

typedef struct {
    const CommandLine *command_line;
    const GameLaunch *launch;
    const SimOptions *plan;
    FILE *events;
    MissionTally tallies[MAX_MISSIONS];
} CampaignSim;

static void tally_mission(MissionTally *tally, const World *world)
{
    tally->played++;
    tally->won += mission_is_won(world);
    tally->turns += world->turn;
    if (mission_is_won(world))
        return;
    const char *goal = rules_id(world->rules, KIND_GOAL, goal_lost_at(world));
    goal = goal ? goal : world->outcome.over ? "no goal" : "stopped";
    json_object_set_new(tally->losses, goal,
                        json_integer(json_integer_value(json_object_get(tally->losses, goal)) + 1));
}

/* False once it has said what went wrong. */
static bool play_mission(CampaignSim *sim, json_t *progress, int32_t place, uint64_t seed,
                         bool *won)
{
    const GameLaunch *launch = sim->launch;
    ErrorReport report = {0};
    const Rules *rules = mission_load(&launch->sources, launch->rules, place,
                                      stage_before(launch->rules, progress, place), &report);
    print_and_free_report(&report);
    if (!rules)
        return false;
    GameSetup setup = mission_setup(rules, launch->rules, &launch->setup, seed);
    Line why;
    SimGame game = {.match = match_new(rules, &setup, &why), .events = sim->events};
    bool done = game.match && sim_game_run(&game, sim->plan, &why);
    if (done) {
        const World *world = match_world(game.match);
        *won = mission_is_won(world);
        if (*won)
            campaign_note_win(progress, world);
        tally_mission(&sim->tallies[place], world);
        if (sim->command_line->given[OPTION_JSON])
            print_json_line(sim_game_json(&game, sim->plan), stdout);
    } else {
        failure("%s: %s", rules_campaign(launch->rules)->missions.items[place], why.text);
    }
    sim_game_free(&game);
    rules_release(rules);
    return done;
}

static void print_tallies(const CampaignSim *sim, int32_t games, int32_t finished)
{
    const CampaignRule *campaign = rules_campaign(sim->launch->rules);
    printf("%s: won in %d of %s.\n\n", campaign->about.name, finished,
           count_line(games, "game").text);
    TextTable table = {.alignment = "lrrrl"};
    table_row(&table, "Mission\tPlayed\tWon\tMean turns\tLost at");
    for (int32_t place = 0; place < campaign->missions.count; place++) {
        const MissionTally *tally = &sim->tallies[place];
        Line losses = {""};
        const char *goal;
        json_t *count;
        json_object_foreach(tally->losses, goal, count) losses =
            line_of("%s%s%s (%d)", losses.text, *losses.text ? ", " : "", goal,
                    (int)json_integer_value(count));
        table_row(&table, "%s\t%d\t%d\t%d\t%s", campaign->missions.items[place], tally->played,
                  tally->won, tally->turns / most(1, tally->played), losses.text);
    }
    table_print(&table, 2);
}

int sim_campaign(const CommandLine *command_line, const GameLaunch *launch,
                 const SimOptions *options, FILE *events)
{
    CampaignSim sim = {command_line, launch, options, events, {{0}}};
    for (int32_t place = 0; place < MAX_MISSIONS; place++)
        sim.tallies[place].losses = json_object();
    int32_t games = option_value(command_line, OPTION_GAMES, 1), finished = 0;
    bool done = true;
    for (int32_t game = 0; game < games && done; game++) {
        json_t *progress = campaign_progress_new();
        bool won = true;
        for (int32_t place; won && done && (place = next_mission(launch->rules, progress)) != NONE;)
            done = play_mission(&sim, progress, place, launch->setup.seed + (uint64_t)game, &won);
        finished += won;
        json_decref(progress);
    }
    if (done && !command_line->given[OPTION_JSON] && events != stdout)
        print_tallies(&sim, games, finished);
    for (int32_t place = 0; place < MAX_MISSIONS; place++)
        json_decref(sim.tallies[place].losses);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
