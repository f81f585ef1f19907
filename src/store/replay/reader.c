/* Reads a replay. Opening one checks all of it, and keeps only its text and an index of its lines;
 * a seek reads on from the keyframe before. */
#include "store/codec.h"
#include "store/gzip.h"
#include "store/replay/drawn.h"
#include "store/replay/old_rules.h"
#include "store/replay/patch.h"
#include "store/replay/replay.h"

#include <string.h>

/* Where one line is, and what it holds. */
typedef struct {
    int32_t start, length;
    int32_t turn, events;
    int32_t cities, news; /* how many there are once it has been read */
    bool keyframe;
    char ends_at[17];
} Part;

/* After so many events of a part. */
typedef struct {
    int32_t part, events;
} Place;

/* How far into a part the drawn world has got. */
typedef struct {
    int32_t part; /* or NONE */
    json_t *json;
    EventList events;
    int32_t events_done;
    size_t changes_done;
} Head;

/* The drawn world just before a part, from which to read on as from a keyframe. */
typedef struct {
    int32_t part; /* 0 for none */
    World drawn;
} Bookmark;

struct Replay {
    Text text;
    const Rules *rules;
    ARRAY(Part) parts;
    Annals annals;
    Head head;
    Bookmark bookmark;
    World drawn;    /* the members of DRAWN_WORLD alone; in mid-change it may be impossible */
    World shown;    /* restored, and always possible */
    Place wanted;   /* by the last seek; the head may have gone further, to a possible world */
    EventList news; /* while it is opened: all that may belong in the annals */
};

static json_t *parse_part(const Replay *replay, const Part *part, EventList *events, Line *why)
{
    json_t *json = codec_parse(replay->text.bytes + part->start, (size_t)part->length, why);
    ARRAY_FREE(*events);
    if (json && !codec_decode_array(&DRAWN_EVENT, json_object_get(json, "events"), events, why)) {
        json_decref(json);
        return NULL;
    }
    EACH (Event, event, *events)
        drawn_complete(&EVENT_SCHEMA, &DRAWN_EVENT, event);
    return json;
}

static bool apply_changes(Replay *replay, Line *why)
{
    Head *head = &replay->head;
    const json_t *changes = json_object_get(head->json, "changes");
    for (; head->changes_done < json_array_size(changes); head->changes_done++) {
        const json_t *change = json_array_get(changes, head->changes_done);
        json_int_t after = json_integer_value(json_array_get(change, 0));
        if (after > head->events_done && after <= head->events.count)
            break;
        if (after != head->events_done ||
            !patch_apply(&DRAWN_WORLD, &replay->drawn, json_array_get(change, 1))) {
            *why = line_of("change %zu does not fit the world", head->changes_done + 1);
            return false;
        }
    }
    return true;
}

static bool enter_part(Replay *replay, int32_t index, Line *why)
{
    Head *head = &replay->head;
    json_decref(head->json);
    head->part = index;
    head->events_done = 0;
    head->changes_done = 0;
    head->json = parse_part(replay, &replay->parts.items[index], &head->events, why);
    json_t *keyframe = json_object_get(head->json, "keyframe");
    if (keyframe) {
        schema_free(&DRAWN_WORLD, &replay->drawn);
        replay->drawn = (World){0};
        if (!codec_decode(&DRAWN_WORLD, keyframe, &replay->drawn, why))
            return false;
    }
    return head->json && apply_changes(replay, why);
}

static bool play_event(Replay *replay, Line *why)
{
    Head *head = &replay->head;
    drawn_step(&replay->drawn, &head->events.items[head->events_done++]);
    return apply_changes(replay, why);
}

/* Makes the drawn world the one shown, if it is possible. */
static bool show_drawn(Replay *replay, Line *why)
{
    World world;
    schema_copy(&DRAWN_WORLD, &world, &replay->drawn);
    drawn_complete(&WORLD_SCHEMA, &DRAWN_WORLD, &world);
    if (!world_is_possible(&world, replay->rules, why)) {
        world_free(&world);
        return false;
    }
    World before = replay->shown;
    replay->shown = world;
    world_restore(&replay->shown, replay->rules, before.geography);
    world_free(&before);
    return true;
}

/* So that the events of any moment make sense in the world of any later one. */
static bool is_same_game(const Replay *replay, int32_t cities, Line *why)
{
    const World *first = &replay->shown, *now = &replay->drawn;
    if (now->setup.width == first->setup.width && now->setup.height == first->setup.height &&
        now->tiles.count == first->tiles.count && now->civs.count == first->civs.count &&
        now->cities.count >= cities)
        return true;
    *why = line_of("it is of another game");
    return false;
}

static bool event_fits(const Replay *replay, const Event *event, Line *why)
{
    World now = replay->drawn;
    now.rules = replay->rules;
    int32_t counts[DOMAIN_COUNT];
    world_domains(&now, now.rules, counts);
    if (!schema_check(&EVENT_SCHEMA, event, counts, why))
        return false;
    if (event_is_possible(&now, event))
        return true;
    *why = line_of("a '%s' event is impossible", EVENT_NAMES[event->kind]);
    return false;
}

/* A recording that was carried on from an earlier save takes back what came after that save. */
static void take_back(Replay *replay, const char *hash, int32_t turn)
{
    int32_t kept = replay->parts.count - 1;
    Part resumed = replay->parts.items[kept];
    while (kept > 0 && replay->parts.items[kept - 1].turn > turn)
        kept--;
    for (int32_t i = kept - 1; i >= 0 && replay->parts.items[i].turn >= turn - 1; i--)
        if (strcmp(replay->parts.items[i].ends_at, hash) == 0) {
            kept = i + 1;
            break;
        }
    replay->annals.standings.count = 0;
    replay->news.count = kept > 0 ? replay->parts.items[kept - 1].news : 0;
    replay->parts.items[kept] = resumed;
    replay->parts.count = kept + 1;
    replay->head.part = kept;
}

/* Fills in the index for the part just entered. */
static bool index_part(Replay *replay, Line *why)
{
    json_t *json = replay->head.json, *standings = NULL, *value;
    const char *starts_at = NULL, *ends_at = "";
    json_int_t turn = 0;
    json_unpack(json, "{s:I s:o s?s s?s}", "turn", &turn, "standings", &standings, "starts_at",
                &starts_at, "ends_at", &ends_at);
    bool keyframe = json_object_get(json, "keyframe") != NULL;
    bool in_range = turn >= 1 && turn <= MAX_TURNS + 1;
    if (in_range && starts_at && keyframe)
        take_back(replay, starts_at, (int32_t)turn);
    Part *part = &replay->parts.items[replay->head.part];
    if (!in_range || (replay->head.part == 0 ? !keyframe : turn < part[-1].turn)) {
        *why = line_of("its turn is out of order");
        return false;
    }
    part->turn = (int32_t)turn;
    part->events = replay->head.events.count;
    part->keyframe = keyframe;
    text_copy(part->ends_at, sizeof part->ends_at, ends_at);
    size_t i;
    json_array_foreach(standings, i, value)
    {
        ARRAY_PUSH(replay->annals.standings, saturate(json_integer_value(value)));
    }
    return true;
}

static bool check_part(Replay *replay, Line *why)
{
    Head *head = &replay->head;
    if (!enter_part(replay, replay->parts.count - 1, why) || !index_part(replay, why))
        return false;
    Part *part = &replay->parts.items[head->part];
    if ((replay->shown.rules && !is_same_game(replay, head->part ? part[-1].cities : 0, why)) ||
        (part->keyframe && !show_drawn(replay, why)))
        return false;
    EACH (const Event, event, head->events) {
        int32_t cities = replay->drawn.cities.count;
        if (!play_event(replay, why) || !is_same_game(replay, cities, why) ||
            !event_fits(replay, event, why))
            return false;
        if (event->kind != EVENT_MOVED && event->kind != EVENT_SOLDIER_EQUIPPED)
            ARRAY_PUSH(replay->news, *event);
    }
    part->news = replay->news.count;
    part->cities = replay->drawn.cities.count;
    return true;
}

static bool read_header(Replay *replay, int32_t length, Line *why)
{
    json_t *header = format_open(&REPLAY_FORMAT, replay->text.bytes, (size_t)length, NULL, why);
    const char *ini = json_string_value(json_object_get(header, "rules"));
    if (ini)
        replay->rules = old_rules_read(ini, why);
    else if (header)
        *why = line_of("it holds no rules");
    json_decref(header);
    return replay->rules != NULL;
}

static bool read_lines(Replay *replay, Line *why)
{
    const Text *text = &replay->text;
    for (int32_t start = 0, number = 1; start < text->length; number++) {
        const char *end = memchr(text->bytes + start, '\n', (size_t)(text->length - start));
        int32_t length = (end ? (int32_t)(end - text->bytes) : text->length) - start;
        if (number == 1 && !read_header(replay, length, why))
            return false;
        if (number > 1) {
            ARRAY_PUSH(replay->parts, (Part){.start = start, .length = length});
            if (!check_part(replay, why)) {
                *why = line_of("line %d is damaged: %s", number, why->text);
                return false;
            }
        }
        start += length + 1;
    }
    if (replay->parts.count == 0) {
        *why = line_of("it holds no turns");
        return false;
    }
    if (show_drawn(replay, why))
        return true;
    *why = line_of("its last turn is damaged: %s", why->text);
    return false;
}

/* Takes over the text. */
static Replay *open_text(Text text, Line *why)
{
    Replay *replay = NEW(Replay, 1);
    replay->text = text;
    replay->wanted.part = NONE;
    if (!read_lines(replay, why)) {
        replay_free(replay);
        return NULL;
    }
    EACH (const Event, event, replay->news)
        annals_note(&replay->annals, &replay->shown, event);
    ARRAY_FREE(replay->news);
    return replay;
}

Replay *replay_decode(const Text *text, Line *why)
{
    Text copy = {0};
    text_add_bytes(&copy, text_string(text), (size_t)text->length);
    return open_text(copy, why);
}

Replay *replay_read(const char *path, Line *why)
{
    Text text = {0};
    if (!gzip_read(path, MAX_REPLAY_BYTES, &text, why)) {
        text_free(&text);
        return NULL;
    }
    Replay *replay = open_text(text, why);
    if (!replay)
        *why = line_of("cannot open the replay %s: %s", path, why->text);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    text_free(&replay->text);
    ARRAY_FREE(replay->parts);
    ARRAY_FREE(replay->news);
    ARRAY_FREE(replay->head.events);
    json_decref(replay->head.json);
    schema_free(&ANNALS_SCHEMA, &replay->annals);
    schema_free(&DRAWN_WORLD, &replay->drawn);
    schema_free(&DRAWN_WORLD, &replay->bookmark.drawn);
    world_free(&replay->shown);
    rules_release(replay->rules);
    free(replay);
}

Range replay_turns(const Replay *replay)
{
    return (Range){replay->parts.items[0].turn, replay->parts.items[replay->parts.count - 1].turn};
}

void replay_events(const Replay *replay, int32_t turn, EventList *events)
{
    EventList more = {0};
    Line why;
    events->count = 0;
    EACH (const Part, part, replay->parts) {
        if (part->turn != turn)
            continue;
        json_decref(parse_part(replay, part, &more, &why));
        EACH (const Event, event, more)
            ARRAY_PUSH(*events, *event);
    }
    ARRAY_FREE(more);
}

const Annals *replay_annals(const Replay *replay)
{
    return &replay->annals;
}

/* A turn opens with an event that changes nothing, and with which the last turn's end shows. */
static Place place_of(const Replay *replay, Moment moment)
{
    Place place = {0, 0};
    int32_t left = most(moment.events, 1);
    for (int32_t i = 0; i < replay->parts.count; i++) {
        const Part *part = &replay->parts.items[i];
        if (part->turn > moment.turn || (left == 0 && part->events > 0))
            break;
        place = (Place){i, part->turn < moment.turn ? part->events : least(left, part->events)};
        left -= part->turn < moment.turn ? 0 : place.events;
        if (place.events < part->events)
            break;
    }
    return place;
}

static int compare_places(Place a, Place b)
{
    return compare_numbers(a.part == b.part ? a.events : a.part,
                           a.part == b.part ? b.events : b.part);
}

static Place head_place(const Replay *replay)
{
    return (Place){replay->head.part, replay->head.events_done};
}

/* False at the end. Everything was checked as the replay was opened, so nothing can fail. */
static bool advance(Replay *replay)
{
    const Head *head = &replay->head;
    Line why;
    if (head->events_done < head->events.count)
        return play_event(replay, &why);
    return head->part + 1 < replay->parts.count && enter_part(replay, head->part + 1, &why);
}

static void copy_drawn(World *to, const World *from)
{
    schema_free(&DRAWN_WORLD, to);
    schema_copy(&DRAWN_WORLD, to, from);
}

/* Puts the head as near before that place as it can be put at once. False if it is there. */
static bool wind_near(Replay *replay, Place place)
{
    int32_t start = place.part;
    while (!replay->parts.items[start].keyframe && start != replay->bookmark.part)
        start--;
    /* A short way is read through even past a keyframe, so that the bookmark is left on it. */
    bool near = replay->parts.items[start].turn <= replay->parts.items[replay->head.part].turn + 2;
    if (near && compare_places(head_place(replay), place) <= 0)
        return false;
    if (!replay->parts.items[start].keyframe)
        copy_drawn(&replay->drawn, &replay->bookmark.drawn);
    enter_part(replay, start, &(Line){""});
    return true;
}

/* A viewer looks at the end of a turn and then at its start, so the turn before is marked. */
static void mark_if_at(Replay *replay, int32_t turn)
{
    const Head *head = &replay->head;
    const Part *part = &replay->parts.items[head->part];
    if (head->events_done < head->events.count || head->part + 1 == replay->parts.count ||
        part->turn >= turn || part[1].turn != turn)
        return;
    replay->bookmark.part = head->part + 1;
    copy_drawn(&replay->bookmark.drawn, &replay->drawn);
}

const World *replay_seek(Replay *replay, Moment moment)
{
    Place place = place_of(replay, moment);
    if (compare_places(place, replay->wanted) == 0)
        return &replay->shown;
    replay->wanted = place;
    wind_near(replay, place);
    while (compare_places(head_place(replay), place) < 0) {
        mark_if_at(replay, moment.turn - 1);
        if (!advance(replay))
            break;
    }
    Line why;
    /* In mid-change, such as a group passing through a friend, the next whole world stands in. */
    while (!show_drawn(replay, &why) && advance(replay))
        continue;
    return &replay->shown;
}

/* The start of the last line before that turn. */
static Place threshold_of(const Replay *replay, int32_t turn)
{
    return (Place){place_of(replay, (Moment){turn - 1, NUMBER_LIMIT}).part, 0};
}

bool replay_is_near(const Replay *replay, int32_t turn)
{
    return replay->head.part == threshold_of(replay, turn).part;
}

void replay_approach(Replay *replay, int32_t turn)
{
    if (wind_near(replay, threshold_of(replay, turn)))
        return;
    for (int32_t part = replay->head.part; replay->head.part == part && advance(replay);)
        continue;
}
