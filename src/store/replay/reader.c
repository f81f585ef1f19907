/* Opens a replay. That checks all of it, and keeps only its text, its keyframes and an index. */
#include "game/narrate.h"
#include "store/gzip.h"
#include "store/replay/drawn.h"
#include "store/replay/old_rules.h"
#include "store/replay/reading.h"

#include <string.h>

/* So that the events of any moment make sense in the world of any later one. */
static bool is_same_game(const Replay *replay, int32_t cities, Line *why)
{
    const World *first = shown_world(replay), *now = &replay->head.drawn;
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
    for (int32_t i = kept; i < replay->parts.count; i++)
        json_decref(replay->parts.items[i].kept);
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
    part->edition = replay->edition = parsed->edition;
    part->turn = (int32_t)turn;
    part->events = parsed->events.count;
    part->keyframe = keyframe;
    part->kept = keyframe && part->events == 0 ? json_incref(json) : NULL;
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
    const Parsed *parsed = replay_parse(replay, index, why);
    if (!parsed || !head_enter(head, index, parsed, why) || !index_part(replay, parsed, why))
        return false;
    Part *part = &replay->parts.items[head->at.part];
    if ((shown_world(replay)->rules &&
         !is_same_game(replay, head->at.part ? part[-1].cities : 0, why)) ||
        (part->keyframe && !replay_set_scene(replay, replay->shown, why)))
        return false;
    EACH (const Event, event, parsed->events) {
        int32_t cities = replay->head.drawn.cities.count;
        if (!head_play(head, parsed, why) || !is_same_game(replay, cities, why) ||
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
    replay->edition = format_edition(&REPLAY_FORMAT, header);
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
            ARRAY_PUSH(replay->parts,
                       (Part){.start = start, .length = length, .edition = replay->edition});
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
    if (replay_set_scene(replay, replay->shown, why))
        return true;
    *why = line_of("its last turn is damaged: %s", why->text);
    return false;
}

/* Takes over the text. */
static Replay *open_text(Text text, Line *why)
{
    Replay *replay = NEW(Replay, 1);
    replay->text = text;
    replay->shown = replay->scenes;
    replay->draft.wanted.part = NONE;
    for (int32_t i = 0; i < SCENES; i++)
        replay->scenes[i].wanted.part = NONE;
    if (!read_lines(replay, why)) {
        replay_free(replay);
        return NULL;
    }
    EACH (const Event, event, replay->news)
        annals_note(&replay->annals, shown_world(replay), event);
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
    EACH (const Part, part, replay->parts)
        json_decref(part->kept);
    ARRAY_FREE(replay->parts);
    ARRAY_FREE(replay->news);
    for (int32_t i = 0; i < PARSED_PARTS; i++) {
        json_decref(replay->parsed[i].json);
        ARRAY_FREE(replay->parsed[i].events);
    }
    schema_free(&ANNALS_SCHEMA, &replay->annals);
    schema_free(drawn_world(), &replay->head.drawn);
    for (int32_t i = 0; i < SCENES; i++)
        world_free(&replay->scenes[i].head.drawn);
    world_free(&replay->draft.head.drawn);
    rules_release(replay->rules);
    free(replay);
}

Range replay_turns(const Replay *replay)
{
    return (Range){replay->parts.items[0].turn, replay->parts.items[replay->parts.count - 1].turn};
}

const Annals *replay_annals(const Replay *replay)
{
    return &replay->annals;
}
