/* Writes a replay: a line of JSON that holds the rules, and then a line for each turn, or for each
 * part of one if the text was asked for in the middle of it. A turn's keyframe has its own line. */
#include "store/files/gzip.h"
#include "store/json/struct_codec.h"
#include "store/replay/replay.h"
#include "store/replay/replay_schemas.h"
#include "store/replay/state_diff.h"
#include "store/save/save_file.h"

#include <inttypes.h>

/* In a line, so that parsing one never keeps a key waiting. */
enum { MOST_EVENTS = 300 };

struct ReplayRecorder {
    const Match *match;
    Text text;
    World known;         /* what a reader would have by now */
    uint64_t edits_read; /* of the map, which `known` has had */
    IdList edited;       /* scratch */
    int32_t standings_written, next_keyframe;
    /* The line being gathered. */
    int32_t turn;
    json_t *line, *changes;
    EventList events;
};

/* Tells the points of one game apart, for which the map, the slowest part, is not needed. */
static json_t *hash_of(const Match *match)
{
    World world = *match_world(match);
    world.tiles.count = world.plots.count = world.memories.count = 0;
    return json_sprintf("%016" PRIx64, schema_hash(&WORLD_SCHEMA, &world));
}

static void open_line(ReplayRecorder *recorder, int32_t turn)
{
    recorder->turn = turn;
    recorder->line = json_pack("{s:i}", "turn", turn);
    recorder->changes = json_array();
    recorder->events.count = 0;
}

static void add_keyframe(ReplayRecorder *recorder, const World *world)
{
    schema_free(replay_world_schema(), &recorder->known);
    schema_copy(replay_world_schema(), &recorder->known, world);
    json_object_set_new(recorder->line, "keyframe", codec_encode(replay_world_schema(), world));
    recorder->edits_read = world->changes.map.count;
    recorder->next_keyframe = recorder->turn + KEYFRAME_TURNS;
}

/* The map is most of a world, so only the hexes that were edited are compared. */
static void add_changes(ReplayRecorder *recorder, const World *world)
{
    const IdList *edited = &recorder->edited;
    bool known = map_edits_since(&world->changes.map, recorder->edits_read, &recorder->edited);
    recorder->edits_read = world->changes.map.count;
    /* Memories are not kept by hex, so they are passed over only if there were no edits. */
    const PatchHint hints[] = {{offsetof(World, tiles), edited},
                               {offsetof(World, plots), edited},
                               {offsetof(World, memories), edited}};
    json_t *patch = patch_make(replay_world_schema(), &recorder->known, world, hints,
                               known ? COUNT_OF(hints) - (edited->count > 0) : 0);
    if (patch)
        json_array_append_new(recorder->changes, json_pack("[io]", recorder->events.count, patch));
}

/* Comparing worlds is most of the cost, so a realm's housekeeping shows with the next event. */
static bool can_wait(EventKind kind)
{
    switch (kind) {
    case EVENT_SOLDIER_EQUIPPED:
    case EVENT_WORK_DONE:
    case EVENT_CITY_GREW:
    case EVENT_BUILDING_BUILT:
    case EVENT_TECH_LEARNED:
    case EVENT_PROMOTED:
    case EVENT_UPGRADED:
    case EVENT_PIECE_BUILT:
    case EVENT_TRIGGER_FIRED:
        return true;
    default:
        return false;
    }
}

static void close_line(ReplayRecorder *recorder)
{
    const IdList *standings = &match_state(recorder->match)->annals.standings;
    json_t *fresh = json_array();
    for (; recorder->standings_written < standings->count; recorder->standings_written++)
        json_array_append_new(fresh, json_integer(standings->items[recorder->standings_written]));
    json_t *line = recorder->line;
    json_object_set_new(
        line, "events",
        codec_encode_array(replay_event_schema(), recorder->events.items, recorder->events.count));
    json_object_set_new(line, "changes", recorder->changes);
    json_object_set_new(line, "standings", fresh);
    codec_print(line, &recorder->text);
}

ReplayRecorder *recorder_new(const Match *match, const Text *earlier)
{
    const World *world = match_world(match);
    ReplayRecorder *recorder = NEW(ReplayRecorder, 1);
    recorder->match = match;
    if (earlier && earlier->length > 0) {
        text_add_bytes(&recorder->text, earlier->bytes, (size_t)earlier->length);
    } else {
        json_t *header = format_new(&REPLAY_FORMAT);
        json_object_set_new(header, "rules", rules_encode(world->rules));
        codec_print(header, &recorder->text);
    }
    open_line(recorder, world->turn);
    /* What is carried on may have been begun by an older release. */
    json_object_set_new(recorder->line, "format", json_integer(format_version(&REPLAY_FORMAT)));
    json_object_set_new(recorder->line, "starts_at", hash_of(match));
    add_keyframe(recorder, world);
    return recorder;
}

void recorder_free(ReplayRecorder *recorder)
{
    if (!recorder)
        return;
    text_free(&recorder->text);
    schema_free(replay_world_schema(), &recorder->known);
    json_decref(recorder->line);
    json_decref(recorder->changes);
    ARRAY_FREE(recorder->events);
    ARRAY_FREE(recorder->edited);
    free(recorder);
}

static PieceId likely_mover(const World *world, const Event *event)
{
    if (event->kind != EVENT_MOVED)
        return NONE;
    const HexCache *spot = &world->spots[event->at];
    return event->actor.soldiers > 0 ? spot->group : spot->civilian;
}

void recorder_add_event(ReplayRecorder *recorder, const World *world, const Event *event)
{
    if (event->kind == EVENT_GOAL_CHOSEN)
        return;
    if (event->turn > recorder->turn || recorder->events.count == MOST_EVENTS) {
        close_line(recorder);
        open_line(recorder, most(event->turn, recorder->turn));
        if (event->turn >= recorder->next_keyframe) {
            add_keyframe(recorder, world);
            close_line(recorder);
            open_line(recorder, event->turn);
        }
    }
    ARRAY_PUSH(recorder->events, *event);
    PieceId mover = likely_mover(world, event);
    if (!apply_move_event(&recorder->known, event, &mover) && !can_wait(event->kind))
        add_changes(recorder, world);
}

static void on_event(void *context, const World *world, const Event *event)
{
    recorder_add_event(context, world, event);
}

EventListener recorder_listener(ReplayRecorder *recorder)
{
    return (EventListener){on_event, recorder};
}

const Text *recorder_text(ReplayRecorder *recorder)
{
    add_changes(recorder, match_world(recorder->match));
    if (recorder->events.count > 0 || json_array_size(recorder->changes) > 0 ||
        json_object_get(recorder->line, "keyframe")) {
        json_object_set_new(recorder->line, "ends_at", hash_of(recorder->match));
        close_line(recorder);
        open_line(recorder, recorder->turn);
    }
    return &recorder->text;
}

bool recorder_write(ReplayRecorder *recorder, const char *path, Line *why)
{
    /* Packing a long replay at its smallest would keep the player waiting for a second or more. */
    enum { LONG_REPLAY_BYTES = 8 << 20 };
    const Text *text = recorder_text(recorder);
    int level = text->length > LONG_REPLAY_BYTES ? GZIP_BRISK : GZIP_SMALL;
    if (text->length <= MAX_REPLAY_BYTES)
        return gzip_write(path, text, level, DROP_OLD, why);
    *why = path_error_line(
        "write", path,
        line_of("the game is too long for a replay, whose limit is %d MiB", MAX_REPLAY_BYTES >> 20)
            .text);
    return false;
}
