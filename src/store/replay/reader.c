/* Reads a replay. Opening one checks all of it, and keeps only its text and an index of its lines;
 * a seek reads on from the keyframe before. */
#include "game/narrate.h"
#include "store/codec.h"
#include "store/gzip.h"
#include "store/replay/drawn.h"
#include "store/replay/old_rules.h"
#include "store/replay/patch.h"
#include "store/replay/replay.h"

#include <string.h>

/* Parsing is most of the cost of a seek, so the lines about the head are kept. */
enum { PARSED_PARTS = 8 };

/* Where one line is, and what it holds. */
typedef struct {
    int32_t start, length;
    int32_t turn, events;
    int32_t cities, news; /* how many there are once it has been read */
    bool keyframe;
    char ends_at[17];
} Part;

typedef struct {
    int32_t start; /* of its part; 0 for none */
    json_t *json;
    EventList events;
} Parsed;

/* After so many events of a part. */
typedef struct {
    int32_t part, events;
} Place;

/* The world at some place: the members of DRAWN_WORLD alone. In mid-change it may be impossible. */
typedef struct {
    Place at;
    size_t changes; /* of that part, that have been applied */
    World drawn;
} Head;

struct Replay {
    Text text;
    const Rules *rules;
    ARRAY(Part) parts;
    Annals annals;
    Parsed parsed[PARSED_PARTS];
    Head head;
    Head bookmark;  /* a copy from which to read on, as from a keyframe; its part may be NONE */
    World shown;    /* restored, and always possible */
    Place wanted;   /* by the last seek; the head may have gone further, to a possible world */
    EventList news; /* while it is opened: all that may belong in the annals */
};

/* NULL if it is damaged, as none is once the replay is open. Good until another is parsed. */
static const Parsed *parse_part(Replay *replay, int32_t index, Line *why)
{
    const Part *part = &replay->parts.items[index];
    Parsed *parsed = &replay->parsed[index % PARSED_PARTS];
    if (parsed->start == part->start)
        return parsed;
    json_decref(parsed->json);
    ARRAY_FREE(parsed->events);
    parsed->json = codec_parse(replay->text.bytes + part->start, (size_t)part->length, why);
    if (!parsed->json || !codec_decode_array(&DRAWN_EVENT, json_object_get(parsed->json, "events"),
                                             &parsed->events, why))
        return NULL;
    EACH (Event, event, parsed->events)
        drawn_complete(&EVENT_SCHEMA, &DRAWN_EVENT, event);
    parsed->start = part->start;
    return parsed;
}

static bool apply_changes(Head *head, const Parsed *parsed, Line *why)
{
    const json_t *changes = json_object_get(parsed->json, "changes");
    for (; head->changes < json_array_size(changes); head->changes++) {
        const json_t *change = json_array_get(changes, head->changes);
        json_int_t after = json_integer_value(json_array_get(change, 0));
        if (after > head->at.events && after <= parsed->events.count)
            break;
        if (after != head->at.events ||
            !patch_apply(&DRAWN_WORLD, &head->drawn, json_array_get(change, 1))) {
            *why = line_of("change %zu does not fit the world", head->changes + 1);
            return false;
        }
    }
    return true;
}

static bool enter_part(Head *head, int32_t index, const Parsed *parsed, Line *why)
{
    head->at = (Place){index, 0};
    head->changes = 0;
    json_t *keyframe = json_object_get(parsed->json, "keyframe");
    if (keyframe) {
        schema_free(&DRAWN_WORLD, &head->drawn);
        head->drawn = (World){0};
        if (!codec_decode(&DRAWN_WORLD, keyframe, &head->drawn, why))
            return false;
    }
    return apply_changes(head, parsed, why);
}

static bool play_event(Head *head, const Parsed *parsed, Line *why)
{
    drawn_step(&head->drawn, &parsed->events.items[head->at.events++]);
    return apply_changes(head, parsed, why);
}

/* Makes the drawn world the one shown, if it is possible. */
static bool show_drawn(Replay *replay, Line *why)
{
    World world;
    schema_copy(&DRAWN_WORLD, &world, &replay->head.drawn);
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
    const World *first = &replay->shown, *now = &replay->head.drawn;
    if (now->setup.width == first->setup.width && now->setup.height == first->setup.height &&
        now->tiles.count == first->tiles.count && now->civs.count == first->civs.count &&
        now->cities.count >= cities)
        return true;
    *why = line_of("it is of another game");
    return false;
}

static bool event_fits(const Replay *replay, const Event *event, Line *why)
{
    World now = replay->head.drawn;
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
    replay->head.at.part = kept;
}

/* Fills in the index for the part just entered. */
static bool index_part(Replay *replay, const Parsed *parsed, Line *why)
{
    json_t *json = parsed->json, *standings = NULL, *value;
    const char *starts_at = NULL, *ends_at = "";
    json_int_t turn = 0;
    json_unpack(json, "{s:I s:o s?s s?s}", "turn", &turn, "standings", &standings, "starts_at",
                &starts_at, "ends_at", &ends_at);
    bool keyframe = json_object_get(json, "keyframe") != NULL;
    bool in_range = turn >= 1 && turn <= MAX_TURNS + 1;
    if (in_range && starts_at && keyframe)
        take_back(replay, starts_at, (int32_t)turn);
    Part *part = &replay->parts.items[replay->head.at.part];
    if (!in_range || (replay->head.at.part == 0 ? !keyframe : turn < part[-1].turn)) {
        *why = line_of("its turn is out of order");
        return false;
    }
    part->turn = (int32_t)turn;
    part->events = parsed->events.count;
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
    int32_t index = replay->parts.count - 1;
    const Parsed *parsed = parse_part(replay, index, why);
    if (!parsed || !enter_part(head, index, parsed, why) || !index_part(replay, parsed, why))
        return false;
    Part *part = &replay->parts.items[head->at.part];
    if ((replay->shown.rules && !is_same_game(replay, head->at.part ? part[-1].cities : 0, why)) ||
        (part->keyframe && !show_drawn(replay, why)))
        return false;
    EACH (const Event, event, parsed->events) {
        int32_t cities = replay->head.drawn.cities.count;
        if (!play_event(head, parsed, why) || !is_same_game(replay, cities, why) ||
            !event_fits(replay, event, why))
            return false;
        if (event_can_be_news(event->kind))
            ARRAY_PUSH(replay->news, *event);
    }
    part->news = replay->news.count;
    part->cities = replay->head.drawn.cities.count;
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
    replay->wanted.part = replay->bookmark.at.part = NONE;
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
        *why = path_fault("open", path, why->text);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    text_free(&replay->text);
    ARRAY_FREE(replay->parts);
    ARRAY_FREE(replay->news);
    for (int32_t i = 0; i < PARSED_PARTS; i++) {
        json_decref(replay->parsed[i].json);
        ARRAY_FREE(replay->parsed[i].events);
    }
    schema_free(&ANNALS_SCHEMA, &replay->annals);
    schema_free(&DRAWN_WORLD, &replay->head.drawn);
    schema_free(&DRAWN_WORLD, &replay->bookmark.drawn);
    world_free(&replay->shown);
    rules_release(replay->rules);
    free(replay);
}

Range replay_turns(const Replay *replay)
{
    return (Range){replay->parts.items[0].turn, replay->parts.items[replay->parts.count - 1].turn};
}

void replay_events(Replay *replay, int32_t turn, EventList *events)
{
    events->count = 0;
    for (int32_t i = 0; i < replay->parts.count; i++) {
        if (replay->parts.items[i].turn != turn)
            continue;
        const Parsed *parsed = parse_part(replay, i, &(Line){""});
        EACH (const Event, event, parsed->events)
            ARRAY_PUSH(*events, *event);
    }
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
    return a.part != b.part ? compare_numbers(a.part, b.part) : compare_numbers(a.events, b.events);
}

static Place start_of(const Replay *replay, int32_t turn)
{
    return place_of(replay, (Moment){turn, 0});
}

/* Everything was checked as the replay was opened, so from here on nothing can fail. */
static void wind_to_part(Replay *replay, int32_t index)
{
    Line why;
    enter_part(&replay->head, index, parse_part(replay, index, &why), &why);
}

/* By an event, or into the next part. False at the end. */
static bool advance(Replay *replay)
{
    Place at = replay->head.at;
    Line why;
    if (at.events < replay->parts.items[at.part].events)
        return play_event(&replay->head, parse_part(replay, at.part, &why), &why);
    if (at.part + 1 < replay->parts.count)
        wind_to_part(replay, at.part + 1);
    return at.part + 1 < replay->parts.count;
}

static void copy_head(Head *to, const Head *from)
{
    schema_free(&DRAWN_WORLD, &to->drawn);
    *to = *from;
    schema_copy(&DRAWN_WORLD, &to->drawn, &from->drawn);
}

static bool is_between(Place place, Place first, Place last)
{
    return compare_places(first, place) <= 0 && compare_places(place, last) <= 0;
}

/* Puts the head as near before `place` as it can be put at once, though by no keyframe later than
 * the part `through`. False if it is there. */
static bool wind_near(Replay *replay, int32_t through, Place place)
{
    Place from = {through, 0};
    while (!replay->parts.items[from.part].keyframe)
        from.part--;
    bool marked = is_between(replay->bookmark.at, from, place);
    if (is_between(replay->head.at, marked ? replay->bookmark.at : from, place))
        return false;
    if (marked)
        copy_head(&replay->head, &replay->bookmark);
    else
        wind_to_part(replay, from.part);
    return true;
}

const World *replay_seek(Replay *replay, Moment moment)
{
    /* A viewer looks at the end of a turn and then at its start, so the turn before is marked. */
    Place place = place_of(replay, moment), mark = start_of(replay, moment.turn - 1);
    if (compare_places(place, replay->wanted) == 0)
        return &replay->shown;
    replay->wanted = place;
    wind_near(replay, mark.part, place);
    for (; compare_places(replay->head.at, place) < 0; advance(replay))
        if (compare_places(replay->head.at, mark) == 0)
            copy_head(&replay->bookmark, &replay->head);
    Line why;
    /* In mid-change, such as a group passing through a friend, the next whole world stands in. */
    while (!show_drawn(replay, &why) && advance(replay))
        continue;
    return &replay->shown;
}

static bool head_is_near(const Replay *replay, int32_t turn)
{
    int32_t part = replay->head.at.part;
    return part >= start_of(replay, turn - 1).part && part <= start_of(replay, turn).part;
}

/* The first from the head to the end of that turn that is not parsed and has room; or NONE. */
static int32_t unparsed_part(const Replay *replay, int32_t turn)
{
    int32_t first = replay->head.at.part;
    int32_t last = least(first + PARSED_PARTS - 1, start_of(replay, turn + 1).part);
    for (int32_t i = first; i <= last; i++)
        if (replay->parsed[i % PARSED_PARTS].start != replay->parts.items[i].start)
            return i;
    return NONE;
}

bool replay_is_near(const Replay *replay, int32_t turn)
{
    return head_is_near(replay, turn) && unparsed_part(replay, turn) == NONE;
}

void replay_approach(Replay *replay, int32_t turn)
{
    Place before = start_of(replay, turn - 1);
    if (head_is_near(replay, turn))
        parse_part(replay, unparsed_part(replay, turn), &(Line){""});
    else if (!wind_near(replay, before.part, before))
        for (int32_t part = replay->head.at.part; replay->head.at.part == part;)
            advance(replay);
}
