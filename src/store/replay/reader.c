/* Reads a replay a line at a time. That checks each, and keeps only its text, its keyframes and an
 * index. */
#include "store/replay/old_rules.h"
#include "store/replay/replay_internal.h"
#include "store/replay/replay_schemas.h"

#include <string.h>

/* Opening unpacks and reads at least so much, and so refuses most damaged files outright. */
enum { UNPACKED_AT_ONCE = 4 << 20, READ_AT_ONCE = 256 << 10 };

/* So that the events of any moment make sense in the world of any later one. */
static bool is_same_game(Replay *replay, int32_t cities, Line *why)
{
    const World *now = &replay->checked.drawn;
    WorldSize extent = {now->setup.width, now->setup.height, now->tiles.count, now->civs.count};
    if (replay->keyframe == NONE)
        replay->extent = extent;
    if (memcmp(&extent, &replay->extent, sizeof extent) == 0 && now->cities.count >= cities)
        return true;
    return fail_because(why, "it is of another game");
}

static bool read_world_is_valid(const Replay *replay, Line *why)
{
    World whole;
    bool possible = playhead_copy_world(&replay->checked, replay->rules, &whole, why);
    world_free(&whole);
    return possible;
}

/* What the events of a part are checked against, which only a patch can change. */
typedef struct {
    size_t changes; /* of the part, that it takes in */
    int32_t domains[DOMAIN_COUNT];
    bool all_in_range; /* the events that are left */
} EventBounds;

/* For the event that has just been played. */
static void update_bounds(const Replay *replay, const EventList *events, EventBounds *bounds)
{
    const Playhead *head = &replay->checked;
    int32_t index = head->at.events - 1, domains[DOMAIN_COUNT];
    if (index > 0 && bounds->changes == head->changes)
        return;
    bounds->changes = head->changes;
    world_domains(&head->drawn, replay->rules, domains);
    if (index > 0 && memcmp(domains, bounds->domains, sizeof domains) == 0)
        return;
    memcpy(bounds->domains, domains, sizeof domains);
    bounds->all_in_range =
        (index == 0 || bounds->all_in_range) &&
        schema_all_in_range(&EVENT_SCHEMA, events->items + index, events->count - index, domains);
}

static bool event_fits(const Replay *replay, const Event *event, const EventBounds *bounds,
                       Line *why)
{
    if (!bounds->all_in_range && !schema_check(&EVENT_SCHEMA, event, bounds->domains, why))
        return false;
    return event_is_possible(&replay->checked.drawn, event) ||
           fail_because(why, "a '%s' event is impossible", EVENT_NAMES[event->kind]);
}

static void drop_parts_from(Replay *replay, int32_t index)
{
    while (replay->parts.count > index)
        json_decref(replay->parts.items[--replay->parts.count].kept);
    seeker_forget(&replay->view, index);
    seeker_forget(&replay->ahead, index);
}

/* A recording that was carried on from an earlier save takes back what came after that save. Of the
 * first `count` parts, this is how many stay. */
static int32_t parts_before(const Replay *replay, int32_t count, const char *hash, int32_t turn)
{
    while (count > 0 && replay->parts.items[count - 1].turn > turn)
        count--;
    for (int32_t i = count - 1; i >= 0 && replay->parts.items[i].turn >= turn - 1; i--)
        if (strcmp(replay->parts.items[i].ends_at, hash) == 0)
            return i + 1;
    /* With no exact place to join, a city founded later in that same turn must not be kept. */
    while (count > 0 && replay->parts.items[count - 1].turn == turn &&
           replay->parts.items[count - 1].cities > replay->checked.drawn.cities.count)
        count--;
    return count;
}

/* Checks how the last part starts, and gives it its place in the index. */
static bool index_part(Replay *replay, const ParsedPart *parsed, Line *why)
{
    json_t *json = parsed->json, *standings = NULL;
    const char *starts_at = NULL, *ends_at = "";
    json_int_t turn = 0;
    json_unpack(json, "{s:I s:o s?s s?s}", "turn", &turn, "standings", &standings, "starts_at",
                &starts_at, "ends_at", &ends_at);
    int32_t index = replay->parts.count - 1;
    ReplayPart part = replay->parts.items[index];
    part.keyframe = json_object_get(json, "keyframe") != NULL;
    part.turn = saturate(turn);
    bool resumes = starts_at && part.keyframe;
    index = resumes ? parts_before(replay, index, starts_at, part.turn) : index;
    const ReplayPart *before = index > 0 ? &replay->parts.items[index - 1] : NULL;
    if (turn < 1 || turn > MAX_TURNS + 1 || (before ? turn < before->turn : !part.keyframe))
        return fail_because(why, "its turn is out of order");
    if (!is_same_game(replay, before ? before->cities : 0, why) ||
        (part.keyframe && !read_world_is_valid(replay, why)))
        return false;
    part.file_version = replay->file_version = parsed->file_version;
    part.events = parsed->events.count;
    part.kept = part.keyframe && part.events == 0 ? json_incref(json) : NULL;
    text_copy(part.ends_at, sizeof part.ends_at, ends_at);
    drop_parts_from(replay, index);
    ARRAY_PUSH(replay->parts, part);
    replay->keyframe = part.keyframe ? index : replay->keyframe;
    if (resumes)
        replay->standings.count = 0;
    for (size_t i = 0; i < json_array_size(standings); i++)
        ARRAY_PUSH(replay->standings, saturate(json_integer_value(json_array_get(standings, i))));
    return true;
}

static bool read_part(Replay *replay, int32_t start, int32_t length, Line *why)
{
    Playhead *head = &replay->checked;
    int32_t index = replay->parts.count;
    ARRAY_PUSH(
        replay->parts,
        (ReplayPart){.start = start, .length = length, .file_version = replay->file_version});
    const ParsedPart *parsed = replay_parse(replay, index, why);
    if (!parsed || !playhead_enter_part(head, index, parsed, why) ||
        !index_part(replay, parsed, why))
        return false;
    head->drawn.rules = replay->rules; /* only borrowed, to check events by */
    EventBounds bounds = {0};
    EACH (const Event, event, parsed->events) {
        int32_t cities = head->drawn.cities.count;
        if (!playhead_play_event(head, parsed, why) || !is_same_game(replay, cities, why))
            return false;
        update_bounds(replay, &parsed->events, &bounds);
        if (!event_fits(replay, event, &bounds, why))
            return false;
    }
    replay->parts.items[replay->parts.count - 1].cities = head->drawn.cities.count;
    return true;
}

static bool read_header(Replay *replay, int32_t length, Line *why)
{
    json_t *header = format_open(&REPLAY_FORMAT, replay->text.bytes, (size_t)length, NULL, why);
    const char *ini = json_string_value(json_object_get(header, "rules"));
    replay->file_version = format_version_of_file(&REPLAY_FORMAT, header);
    if (ini)
        replay->rules = old_rules_read(ini, why);
    else if (header)
        *why = line_of("it holds no rules");
    json_decref(header);
    return replay->rules != NULL;
}

/* Unpacks all of the next line, and gives its length; or NONE. */
static int32_t unpack_line(Replay *replay, Line *why)
{
    const Text *text = &replay->text;
    for (int32_t at = replay->offset;;) {
        const char *end = memchr(text_string(text) + at, '\n', (size_t)(text->length - at));
        if (end || inflater_is_done(&replay->inflater))
            return (end ? (int32_t)(end - text->bytes) : text->length) - replay->offset;
        at = text->length;
        if (!inflater_read(&replay->inflater, &replay->text, why))
            return NONE;
    }
}

static bool finish_reading(Replay *replay, Line *why)
{
    replay->is_read = true;
    if (replay->parts.count > 0 && read_world_is_valid(replay, why))
        return true;
    *why = replay->parts.count > 0 ? line_of("its last turn is damaged: %s", why->text)
                                   : line_of("it holds no turns");
    return false;
}

static bool read_line(Replay *replay, Line *why)
{
    int32_t start = replay->offset, length = unpack_line(replay, why);
    if (length == NONE)
        return false;
    if (start == replay->text.length)
        return finish_reading(replay, why);
    replay->offset = least(start + length + 1, replay->text.length);
    if (++replay->lines == 1)
        return read_header(replay, length, why);
    if (read_part(replay, start, length, why))
        return true;
    return fail_because(why, "line %d is damaged: %s", replay->lines, why->text);
}

/* A damaged replay ends at its last keyframe, so that a seek always comes to a possible world. */
void replay_read_more(Replay *replay)
{
    Line why;
    if (read_line(replay, &why))
        return;
    replay->damage = why;
    replay->is_read = true;
    drop_parts_from(replay, replay->keyframe + 1);
    replay->parts.items[replay->keyframe].events = 0;
}

bool replay_is_read(const Replay *replay)
{
    return replay->is_read;
}

const char *replay_damage(const Replay *replay)
{
    return *replay->damage.text ? replay->damage.text : NULL;
}

/* Reads the first turns of a replay that has only its text or its inflater. */
static bool begin_reading(Replay *replay, Line *why)
{
    replay->keyframe = NONE;
    drop_parts_from(replay, 0);
    bool sound = true;
    while (sound && !inflater_is_done(&replay->inflater) && replay->text.length < UNPACKED_AT_ONCE)
        sound = inflater_read(&replay->inflater, &replay->text, why);
    while (sound && !replay->is_read && (replay->offset < READ_AT_ONCE || replay->keyframe == NONE))
        sound = read_line(replay, why);
    return sound;
}

Replay *replay_decode(const Text *text, Line *why)
{
    Replay *replay = NEW(Replay, 1);
    text_add_bytes(&replay->text, text_string(text), (size_t)text->length);
    if (begin_reading(replay, why))
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_read(const char *path, Line *why)
{
    Replay *replay = NEW(Replay, 1);
    if (file_read(path, MAX_REPLAY_BYTES, &replay->packed, why)) {
        if (inflater_open(&replay->inflater, &replay->packed, MAX_REPLAY_BYTES, why) &&
            begin_reading(replay, why))
            return replay;
        *why = path_error_line("open", path, why->text);
    }
    replay_free(replay);
    return NULL;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    inflateEnd(&replay->inflater.stream);
    text_free(&replay->packed);
    text_free(&replay->text);
    drop_parts_from(replay, 0);
    ARRAY_FREE(replay->parts);
    ARRAY_FREE(replay->standings);
    for (int32_t i = 0; i < PARSED_PARTS; i++) {
        json_decref(replay->parsed[i].json);
        ARRAY_FREE(replay->parsed[i].events);
    }
    schema_free(replay_world_schema(), &replay->checked.drawn);
    seeker_free(&replay->view);
    seeker_free(&replay->ahead);
    rules_release(replay->rules);
    free(replay);
}

/* A turn ends in the first event of the next, and a possible world must be known to follow that. */
Range replay_turns(const Replay *replay)
{
    const ReplayPart *parts = replay->parts.items;
    return (Range){parts[0].turn, replay->is_read ? parts[replay->parts.count - 1].turn
                                                  : parts[replay->keyframe].turn - 2};
}

const IdList *replay_standings(const Replay *replay)
{
    return &replay->standings;
}
