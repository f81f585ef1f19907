#include "cli/sim_game.h"

#include "base/timing.h"
#include "cli/error_messages.h"
#include "store/files/atomic_file.h"
#include "store/replay/replay.h"
#include "store/save/save_file.h"
#include "store/scores/setup_by_name.h"
#include "text/event_json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct {
    SimGame *sim_game;
    const SimOptions *plan;
    ReplayRecorder *recorder;
} EventSinks;

static void on_event(void *context, const World *world, const Event *event)
{
    const EventSinks *sinks = context;
    if (sinks->plan->counts)
        event_counts_add(&sinks->sim_game->totals, event);
    if (sinks->recorder)
        recorder_add_event(sinks->recorder, world, event);
    if (!sinks->sim_game->events)
        return;
    json_t *json = event_json(world, event);
    if (sinks->plan->names_seed)
        json_object_set_new(json, "seed", json_integer((json_int_t)world->setup.seed));
    print_json_line(json, sinks->sim_game->events);
}

int32_t rotated_seat(int32_t seat, int32_t seats, uint64_t seed)
{
    return (int32_t)((seed + (uint64_t)(seats - 1 + seat)) % (uint64_t)seats);
}

static BotOptions bots_of_game(const SimOptions *options, const World *world)
{
    BotOptions bots = options->bots;
    for (CivId seat = 0; options->unrotated && seat < barbarians_of(world); seat++)
        bots.commands[rotated_seat(seat, barbarians_of(world), world->setup.seed)] =
            options->bots.commands[seat];
    return bots;
}

static bool play_turns(SimGame *sim_game, const SimOptions *options, Line *why)
{
    Match *match = sim_game->match;
    const World *world = match_world(match);
    while (match_status(match) != MATCH_OVER && world->turn <= options->last_turn) {
        int32_t turn = world->turn;
        double began = cpu_ms();
        match_play_until(match, turn);
        double spent = cpu_ms() - began;
        sim_game->timing.cpu_ms += spent;
        sim_game->timing.worst_turn_ms = fmax(sim_game->timing.worst_turn_ms, spent);
        if (match_status(match) == MATCH_HALTED)
            return fail_because(why, "%s", match_bots(match)->failure.bytes);
        Line fault;
        if (options->verify &&
            !(world_is_sound(world, &fault) && match_views_are_sound(match, &fault)))
            return fail_because(why, "an invariant broke in turn %d: %s", turn, fault.text);
        if (sim_game->events && !stream_flush(sim_game->events, options->events, why))
            return false;
        if (options->abandoned)
            return fail_because(why, "stopped in turn %d", turn);
        if (sim_game->progress)
            progress_show(sim_game->progress, turn);
    }
    return true;
}

bool sim_game_run(SimGame *sim_game, const SimOptions *options, Line *why)
{
    Match *match = sim_game->match;
    BotOptions seated = bots_of_game(options, match_world(match));
    BotSeats *bots = bots_new(&seated);
    if (!match_seat_bots(match, bots, why)) {
        bots_free(bots);
        return false;
    }
    match_set_human_controllers(match, options->humans);
    EventSinks sinks = {sim_game, options, options->record ? recorder_new(match, NULL) : NULL};
    if (options->counts || options->record || sim_game->events)
        match_listen(match, (EventListener){on_event, &sinks});
    bool done = play_turns(sim_game, options, why) &&
                (!options->save || save_write(options->save, match, NULL, why)) &&
                (!options->record || recorder_write(sinks.recorder, options->record, why));
    match_listen(match, (EventListener){0});
    recorder_free(sinks.recorder);
    match_seat_bots(match, NULL, why);
    bots_free(bots);
    return done;
}

/* Of the dump, so that comments, and how the rules were shared among files, do not count. */
Line rules_hash(const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    return line_of("%016" PRIx64, text_hash_and_free(&dump));
}

/* How the player's seat fared with each goal, and which mission this is. */
static void add_story(json_t *json, const World *world)
{
    const Rules *rules = world->rules;
    CivId player = story_owner(world, NONE);
    json_t *goals = json_object();
    /* A proviso that was kept to the end counts as met. */
    for (int32_t id = 0; id < rules->objectives.count; id++) {
        ObjectiveStatus status = objective_of(world, id, player).status;
        if (status == OBJECTIVE_OPEN && world->outcome.over &&
            objective_can_only_fail(&rules->objectives.items[id]))
            status = OBJECTIVE_MET;
        if (objective_is_open(world, id, player))
            json_object_set_new(goals, rules_id(rules, KIND_GOAL, id),
                                json_string(OBJECTIVE_STATUS_NAMES[status]));
    }
    json_object_set_new(json, "goals", goals);
    json_object_set_new(json, "lost_at",
                        json_pack("s?", rules_id(rules, KIND_GOAL, goal_lost_at(world))));
    const CampaignRule *campaign = rules_campaign(rules);
    if (campaign && *campaign->playing) {
        json_object_set_new(json, "campaign", json_string(campaign->about.id));
        json_object_set_new(json, "mission", json_string(campaign->playing));
    }
}

json_t *sim_game_json(const SimGame *sim_game, const SimOptions *options)
{
    const World *world = match_world(sim_game->match);
    Text setup = {0};
    World asked = *world;
    if (options->unrotated) {
        memcpy(asked.setup.skills, options->unrotated->skills, sizeof asked.setup.skills);
        memcpy(asked.setup.warlords, options->unrotated->warlords, sizeof asked.setup.warlords);
    }
    setup_options(&asked, &setup);
    for (CivId seat = 0; seat < MAX_CIVS; seat++)
        if (options->bots.commands[seat]) {
            text_add(&setup, " --bot %d=", seat + 1);
            add_shell_word(&setup, options->bots.commands[seat]);
        }
    if (options->unrotated)
        text_add(&setup, " --rotate");
    if (options->humans == CONTROLLER_IDLE && human_seats(world))
        text_add(&setup, " --player idle");
    if (options->last_turn < world->last_turn || world->setup.endless)
        text_add(&setup, " --turns %d", options->last_turn);
    json_t *json = result_json(sim_game->match, &sim_game->totals, sim_game->timing);
    BotOptions bots = bots_of_game(options, world);
    for (CivId seat = 0; seat < barbarians_of(world); seat++)
        if (bots.commands[seat])
            json_object_set_new(json_array_get(json_object_get(json, "seats"), (size_t)seat), "bot",
                                json_string(bots.commands[seat]));
    json_object_set_new(json, "rules", json_string(rules_hash(world->rules).text));
    add_story(json, world);
    json_object_set_new(json, "setup", json_string(trim(setup.bytes)));
    text_free(&setup);
    return json;
}

void sim_game_free(SimGame *sim_game)
{
    match_free(sim_game->match);
    event_counts_free(&sim_game->totals);
}
