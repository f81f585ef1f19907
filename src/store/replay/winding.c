/* Winds a replay to any moment, by reading on from the keyframe before. */
#include "store/codec.h"
#include "store/replay/drawn.h"
#include "store/replay/patch.h"
#include "store/replay/reading.h"

const Parsed *replay_parse(Replay *replay, int32_t index, Line *why)
{
    const Part *part = &replay->parts.items[index];
    Parsed *parsed = &replay->parsed[index % PARSED_PARTS];
    if (parsed->start == part->start)
        return parsed;
    json_decref(parsed->json);
    ARRAY_FREE(parsed->events);
    *parsed = (Parsed){.edition = part->edition, .json = json_incref(part->kept)};
    if (!part->kept)
        parsed->json = format_open_line(&REPLAY_FORMAT, replay->text.bytes + part->start,
                                        (size_t)part->length, &parsed->edition, why);
    if (!parsed->json ||
        !codec_decode_array(drawn_event(), parsed->edition, json_object_get(parsed->json, "events"),
                            &parsed->events, why))
        return NULL;
    drawn_complete(&EVENT_SCHEMA, parsed->events.items, parsed->events.count);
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
            !patch_apply(drawn_world(), parsed->edition, &head->drawn, json_array_get(change, 1))) {
            *why = line_of("change %zu does not fit the world", head->changes + 1);
            return false;
        }
    }
    return true;
}

bool head_enter(Head *head, int32_t index, const Parsed *parsed, Line *why)
{
    head->at = (Place){index, 0};
    head->changes = 0;
    json_t *keyframe = json_object_get(parsed->json, "keyframe");
    if (keyframe) {
        schema_free(drawn_world(), &head->drawn);
        head->drawn = (World){0};
        if (!codec_decode(drawn_world(), parsed->edition, keyframe, &head->drawn, why))
            return false;
    }
    return apply_changes(head, parsed, why);
}

bool head_play(Head *head, const Parsed *parsed, Line *why)
{
    drawn_step(&head->drawn, &parsed->events.items[head->at.events++]);
    return apply_changes(head, parsed, why);
}

static int compare_places(Place a, Place b)
{
    return a.part != b.part ? compare_numbers(a.part, b.part) : compare_numbers(a.events, b.events);
}

static bool is_drafted(const Replay *replay)
{
    return compare_places(replay->draft.wanted, replay->head.at) == 0;
}

/* False if the head's world is impossible. */
static bool draft_scene(Replay *replay, Line *why)
{
    Scene *draft = &replay->draft;
    world_free(&draft->head.drawn);
    draft->head = replay->head;
    schema_copy(drawn_world(), &draft->head.drawn, &replay->head.drawn);
    drawn_complete(&WORLD_SCHEMA, &draft->head.drawn, 1);
    bool possible = world_is_possible(&draft->head.drawn, replay->rules, why);
    draft->wanted = possible ? replay->head.at : (Place){NONE, 0};
    return possible;
}

bool replay_set_scene(Replay *replay, Scene *scene, Line *why)
{
    if (!is_drafted(replay) && !draft_scene(replay, why))
        return false;
    world_restore(&replay->draft.head.drawn, replay->rules, shown_world(replay)->geography);
    world_free(&scene->head.drawn);
    scene->head = replay->draft.head;
    replay->draft = (Scene){.wanted.part = NONE};
    return true;
}

void replay_events(Replay *replay, int32_t turn, EventList *events)
{
    events->count = 0;
    for (int32_t i = 0; i < replay->parts.count; i++) {
        if (replay->parts.items[i].turn != turn)
            continue;
        const Parsed *parsed = replay_parse(replay, i, &(Line){""});
        EACH (const Event, event, parsed->events)
            ARRAY_PUSH(*events, *event);
    }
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

static Place start_of(const Replay *replay, int32_t turn)
{
    return place_of(replay, (Moment){turn, 0});
}

/* Everything was checked as the replay was opened, so from here on nothing can fail. */
static void wind_to_part(Replay *replay, int32_t index)
{
    Line why;
    head_enter(&replay->head, index, replay_parse(replay, index, &why), &why);
}

/* By an event, or into the next part. False at the end. */
static bool advance(Replay *replay)
{
    Place at = replay->head.at;
    Line why;
    if (at.events < replay->parts.items[at.part].events)
        return head_play(&replay->head, replay_parse(replay, at.part, &why), &why);
    if (at.part + 1 < replay->parts.count)
        wind_to_part(replay, at.part + 1);
    return at.part + 1 < replay->parts.count;
}

static bool is_between(Place place, Place first, Place last)
{
    return compare_places(first, place) <= 0 && compare_places(place, last) <= 0;
}

/* The head of the latest scene between those places, or NULL. */
static const Head *latest_scene(const Replay *replay, Place first, Place last)
{
    const Head *latest = NULL;
    for (const Scene *scene = replay->scenes; scene < replay->scenes + SCENES; scene++)
        if (scene->wanted.part != NONE &&
            is_between(scene->head.at, latest ? latest->at : first, last))
            latest = &scene->head;
    return latest;
}

/* A large keyframe is slow both to parse and to decode, so each is a slice. */
static void wind_toward_part(Replay *replay, int32_t index)
{
    if (replay->parsed[index % PARSED_PARTS].start == replay->parts.items[index].start)
        wind_to_part(replay, index);
    else
        replay_parse(replay, index, &(Line){""});
}

/* Takes the head a slice nearer to a place, by way of the latest keyframe or scene before it. False
 * if it is there. */
static bool wind_toward(Replay *replay, Place place)
{
    Head *head = &replay->head;
    if (compare_places(head->at, place) == 0)
        return false;
    Place keyframe = {place.part, 0};
    while (!replay->parts.items[keyframe.part].keyframe)
        keyframe.part--;
    const Head *scene = latest_scene(replay, keyframe, place);
    if (is_between(head->at, scene ? scene->at : keyframe, place)) {
        int32_t part = head->at.part;
        int32_t end = part == place.part ? place.events : replay->parts.items[part].events;
        if (head->at.events == end)
            wind_toward_part(replay, part + 1);
        while (head->at.part == part && head->at.events < end)
            advance(replay);
    } else if (scene) {
        schema_free(drawn_world(), &head->drawn);
        *head = *scene;
        schema_copy(drawn_world(), &head->drawn, &scene->drawn);
    } else {
        wind_toward_part(replay, keyframe.part);
    }
    return true;
}

/* In mid-change, such as a group passing through a friend, the next whole world stands in. */
static void take_scene(Replay *replay, Scene *scene)
{
    Line why;
    scene->wanted = replay->head.at;
    while (!replay_set_scene(replay, scene, &why) && advance(replay))
        continue;
}

/* Its position, or NONE. */
static int32_t find_scene(const Replay *replay, Place place)
{
    for (int32_t i = 0; i < SCENES; i++)
        if (compare_places(replay->scenes[i].wanted, place) == 0)
            return i;
    return NONE;
}

const World *replay_seek(Replay *replay, Moment moment)
{
    Place place = place_of(replay, moment);
    if (find_scene(replay, place) == NONE) {
        while (wind_toward(replay, place))
            continue;
        take_scene(replay, &replay->scenes[0]);
    }
    replay->shown = &replay->scenes[find_scene(replay, place)];
    return shown_world(replay);
}

bool replay_is_near(const Replay *replay, int32_t turn)
{
    return find_scene(replay, start_of(replay, turn)) != NONE &&
           find_scene(replay, start_of(replay, turn + 1)) != NONE;
}

/* The furthest from a turn's start and end, of those that hold neither and are not shown. */
static Scene *spare_scene(Replay *replay, Place start, Place end)
{
    Scene *spare = NULL;
    for (Scene *scene = replay->scenes + 1; scene < replay->scenes + SCENES; scene++)
        if (scene != replay->shown && compare_places(scene->wanted, start) != 0 &&
            compare_places(scene->wanted, end) != 0 &&
            (!spare || abs(scene->wanted.part - start.part) > abs(spare->wanted.part - start.part)))
            spare = scene;
    return spare;
}

void replay_approach(Replay *replay, int32_t turn)
{
    Place start = start_of(replay, turn), end = start_of(replay, turn + 1);
    if (wind_toward(replay, find_scene(replay, start) == NONE ? start : end))
        return;
    /* On a large map, each half of making a scene is a slice. */
    if (is_drafted(replay) || !draft_scene(replay, &(Line){""}))
        take_scene(replay, spare_scene(replay, start, end));
}
