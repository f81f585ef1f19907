#include "cli/sim_game.h"

#include "base/timing.h"
#include "cli/error_messages.h"
#include "cli/event_json.h"
#include "store/replay/replay.h"
#include "store/save/save_file.h"
#include "store/scores/setup_by_name.h"

#include <math.h>
#include <zlib.h>

typedef struct {
    Trial *trial;
    const TrialPlan *plan;
    Recorder *recorder;
} Audience;

static void hear(void *context, const World *world, const Event *event)
{
    const Audience *audience = context;
    if (audience->plan->counts)
        census_hear(&audience->trial->census, event);
    if (audience->recorder)
        recorder_hear(audience->recorder, world, event);
    if (!audience->trial->events)
        return;
    json_t *json = event_json(world, event);
    if (audience->plan->names_seed)
        json_object_set_new(json, "seed", json_integer((json_int_t)world->setup.seed));
    print_json_line(json, audience->trial->events);
}

static bool play_turns(Trial *trial, const TrialPlan *plan, Line *why)
{
    Match *match = trial->match;
    const World *world = match_world(match);
    while (match_status(match) != MATCH_OVER && world->turn <= plan->last_turn) {
        int32_t turn = world->turn;
        double began = cpu_ms();
        match_play_until(match, turn);
        double spent = cpu_ms() - began;
        trial->timing.cpu_ms += spent;
        trial->timing.worst_turn_ms = fmax(trial->timing.worst_turn_ms, spent);
        Line fault;
        if (plan->verify &&
            !(world_is_sound(world, &fault) && match_views_are_sound(match, &fault))) {
            *why = line_of("an invariant broke in turn %d: %s", turn, fault.text);
            return false;
        }
        if (trial->events && !stream_flush(trial->events, plan->events, why))
            return false;
        if (plan->abandoned) {
            *why = line_of("stopped in turn %d", turn);
            return false;
        }
        if (trial->progress)
            progress_show(trial->progress, turn);
    }
    return true;
}

bool trial_run(Trial *trial, const TrialPlan *plan, Line *why)
{
    Match *match = trial->match;
    match_seat_humans(match, plan->humans);
    Audience audience = {trial, plan, plan->record ? recorder_new(match, NULL) : NULL};
    if (plan->counts || plan->record || trial->events)
        match_listen(match, (Listener){hear, &audience});
    bool done = play_turns(trial, plan, why) &&
                (!plan->save || save_write(plan->save, match, NULL, why)) &&
                (!plan->record || recorder_write(audience.recorder, plan->record, why));
    match_listen(match, (Listener){0});
    recorder_free(audience.recorder);
    return done;
}

/* Of the dump, so that comments, and how the rules were shared among files, do not count. */
static Line rules_hash(const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    const Bytef *bytes = (const Bytef *)text_string(&dump);
    Line hash = line_of("%08lx%08lx", crc32(0, bytes, (uInt)dump.length),
                        adler32(1, bytes, (uInt)dump.length));
    text_free(&dump);
    return hash;
}

json_t *trial_json(const Trial *trial, const TrialPlan *plan)
{
    const World *world = match_world(trial->match);
    Text setup = {0};
    setup_options(world, &setup);
    if (plan->humans == PILOT_IDLE && human_seats(world))
        text_add(&setup, " --player idle");
    if (plan->last_turn < world->last_turn || world->setup.endless)
        text_add(&setup, " --turns %d", plan->last_turn);
    json_t *json = result_json(trial->match, &trial->census, trial->timing);
    json_object_set_new(json, "rules", json_string(rules_hash(world->rules).text));
    json_object_set_new(json, "setup", json_string(trim(setup.bytes)));
    text_free(&setup);
    return json;
}

void trial_free(Trial *trial)
{
    match_free(trial->match);
    census_free(&trial->census);
}
