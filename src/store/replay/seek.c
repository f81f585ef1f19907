/* Winds a replay to any moment, by reading on from the keyframe before. */
#include "store/json/struct_codec.h"
#include "store/replay/replay_internal.h"
#include "store/replay/replay_schemas.h"
#include "store/replay/state_diff.h"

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

bool head_copy_world(const Head *head, const Rules *rules, World *whole, Line *why)
{
    schema_copy(drawn_world(), whole, &head->drawn);
    drawn_complete(&WORLD_SCHEMA, whole, 1);
    return world_is_possible(whole, rules, why);
}

void winder_forget(Winder *winder, int32_t part)
{
    if (winder->head.at.part >= part)
        winder->head.at.part = NONE;
    for (Scene *scene = winder->scenes; scene < winder->scenes + SCENES; scene++)
        if (scene->head.at.part >= part)
            scene->wanted.part = NONE;
    winder->draft.wanted.part = NONE;
}

void winder_free(Winder *winder)
{
    schema_free(drawn_world(), &winder->head.drawn);
    for (int32_t i = 0; i < SCENES; i++)
        world_free(&winder->scenes[i].head.drawn);
    world_free(&winder->draft.head.drawn);
}

static bool is_drafted(const Winder *winder)
{
    return compare_places(winder->draft.wanted, winder->head.at) == 0;
}

/* False if the head's world is impossible. */
static bool draft_scene(const Replay *replay, Winder *winder)
{
    Scene *draft = &winder->draft;
    world_free(&draft->head.drawn);
    draft->head = winder->head;
    bool possible = head_copy_world(&winder->head, replay->rules, &draft->head.drawn, &(Line){""});
    draft->wanted = possible ? winder->head.at : (Place){NONE, 0};
    return possible;
}

/* Puts the head's world in the scene, if that world is possible. */
static bool set_scene(const Replay *replay, Winder *winder, Scene *scene)
{
    if (!is_drafted(winder) && !draft_scene(replay, winder))
        return false;
    const Scene *similar = winder->shown ? winder->shown : replay->ahead.shown;
    world_restore(&winder->draft.head.drawn, replay->rules,
                  similar ? similar->head.drawn.geography : NULL);
    world_free(&scene->head.drawn);
    scene->head = winder->draft.head;
    winder->draft = (Scene){.wanted.part = NONE};
    return true;
}

/* The first part of that turn or a later one; the count of parts if there is none. */
static int32_t first_part(const Replay *replay, int32_t turn)
{
    int32_t low = 0, high = replay->parts.count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (replay->parts.items[middle].turn < turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void replay_events(Replay *replay, int32_t turn, EventList *events)
{
    events->count = 0;
    for (int32_t i = first_part(replay, turn), end = first_part(replay, turn + 1); i < end; i++)
        if (replay->parts.items[i].events > 0) {
            const Parsed *parsed = replay_parse(replay, i, &(Line){""});
            EACH (const Event, event, parsed->events)
                ARRAY_PUSH(*events, *event);
        }
}

/* A turn opens with an event that changes nothing, and with which the last turn's end shows. */
static Place place_of(const Replay *replay, Moment moment)
{
    int32_t first = first_part(replay, moment.turn), left = most(moment.events, 1);
    Place place = first ? (Place){first - 1, replay->parts.items[first - 1].events} : (Place){0, 0};
    for (int32_t i = first; i < replay->parts.count; i++) {
        const Part *part = &replay->parts.items[i];
        if (part->turn > moment.turn || (left == 0 && part->events > 0))
            break;
        place = (Place){i, least(left, part->events)};
        left -= place.events;
        if (place.events < part->events)
            break;
    }
    return place;
}

static Place start_of(const Replay *replay, int32_t turn)
{
    return place_of(replay, (Moment){turn, 0});
}

/* Each part was checked as it was read, so from here on nothing can fail. */
static void wind_to_part(Replay *replay, Head *head, int32_t index)
{
    Line why;
    head_enter(head, index, replay_parse(replay, index, &why), &why);
}

/* By an event, or into the next part. False at the end. */
static bool advance(Replay *replay, Head *head)
{
    Place at = head->at;
    Line why;
    if (at.events < replay->parts.items[at.part].events)
        return head_play(head, replay_parse(replay, at.part, &why), &why);
    if (at.part + 1 < replay->parts.count)
        wind_to_part(replay, head, at.part + 1);
    return at.part + 1 < replay->parts.count;
}

static bool is_between(Place place, Place first, Place last)
{
    return compare_places(first, place) <= 0 && compare_places(place, last) <= 0;
}

/* The head of the latest scene between those places, or NULL. */
static const Head *latest_scene(const Winder *winder, Place first, Place last)
{
    const Head *latest = NULL;
    for (const Scene *scene = winder->scenes; scene < winder->scenes + SCENES; scene++)
        if (scene->wanted.part != NONE &&
            is_between(scene->head.at, latest ? latest->at : first, last))
            latest = &scene->head;
    return latest;
}

/* A large keyframe is slow both to parse and to decode, so each is a slice. */
static void wind_toward_part(Replay *replay, Head *head, int32_t index)
{
    if (replay->parsed[index % PARSED_PARTS].start == replay->parts.items[index].start)
        wind_to_part(replay, head, index);
    else
        replay_parse(replay, index, &(Line){""});
}

/* Takes the head a slice nearer to a place, by way of the latest keyframe or scene before it. False
 * if it is there. */
static bool wind_toward(Replay *replay, Winder *winder, Place place)
{
    Head *head = &winder->head;
    if (compare_places(head->at, place) == 0)
        return false;
    Place keyframe = {place.part, 0};
    while (!replay->parts.items[keyframe.part].keyframe)
        keyframe.part--;
    const Head *scene = latest_scene(winder, keyframe, place);
    if (is_between(head->at, scene ? scene->at : keyframe, place)) {
        int32_t part = head->at.part;
        int32_t end = part == place.part ? place.events : replay->parts.items[part].events;
        if (head->at.events == end)
            wind_toward_part(replay, head, part + 1);
        while (head->at.part == part && head->at.events < end)
            advance(replay, head);
    } else if (scene) {
        schema_free(drawn_world(), &head->drawn);
        *head = *scene;
        schema_copy(drawn_world(), &head->drawn, &scene->drawn);
    } else {
        wind_toward_part(replay, head, keyframe.part);
    }
    return true;
}

/* Does a slice of the winding to a place, or the first half of making its scene, which on a large
 * map is a slice too. False once neither is left to do. */
static bool prepare_scene(Replay *replay, Winder *winder, Place place)
{
    return wind_toward(replay, winder, place) ||
           (!is_drafted(winder) && draft_scene(replay, winder));
}

/* In mid-change, such as a group passing through a friend, the next whole world stands in. */
static void take_scene(Replay *replay, Winder *winder, Scene *scene)
{
    scene->wanted = winder->head.at;
    while (!set_scene(replay, winder, scene) && advance(replay, &winder->head))
        continue;
}

/* Its position, or NONE. */
static int32_t find_scene(const Winder *winder, Place place)
{
    for (int32_t i = 0; i < SCENES; i++)
        if (compare_places(winder->scenes[i].wanted, place) == 0)
            return i;
    return NONE;
}

/* Does a slice of a seek. NULL until that is the last. */
static const World *seek_slice(Replay *replay, Winder *winder, Place place)
{
    if (find_scene(winder, place) == NONE) {
        if (prepare_scene(replay, winder, place))
            return NULL;
        take_scene(replay, winder, &winder->scenes[0]);
    }
    winder->shown = &winder->scenes[find_scene(winder, place)];
    return &winder->shown->head.drawn;
}

const World *replay_seek(Replay *replay, Moment moment)
{
    const World *world = NULL;
    for (Place place = place_of(replay, moment); !world;)
        world = seek_slice(replay, &replay->view, place);
    return world;
}

const World *replay_look_ahead(Replay *replay, int32_t turn)
{
    return seek_slice(replay, &replay->ahead, start_of(replay, turn + 1));
}

bool replay_is_near(const Replay *replay, int32_t turn)
{
    return find_scene(&replay->view, start_of(replay, turn)) != NONE &&
           find_scene(&replay->view, start_of(replay, turn + 1)) != NONE;
}

/* The furthest from a turn's start and end, of those that hold neither and are not shown. */
static Scene *spare_scene(Winder *winder, Place start, Place end)
{
    Scene *spare = NULL;
    for (Scene *scene = winder->scenes + 1; scene < winder->scenes + SCENES; scene++)
        if (scene != winder->shown && compare_places(scene->wanted, start) != 0 &&
            compare_places(scene->wanted, end) != 0 &&
            (!spare || abs(scene->wanted.part - start.part) > abs(spare->wanted.part - start.part)))
            spare = scene;
    return spare;
}

void replay_approach(Replay *replay, int32_t turn)
{
    Winder *view = &replay->view;
    Place start = start_of(replay, turn), end = start_of(replay, turn + 1);
    if (!prepare_scene(replay, view, find_scene(view, start) == NONE ? start : end))
        take_scene(replay, view, spare_scene(view, start, end));
}
