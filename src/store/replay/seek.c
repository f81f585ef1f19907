/* Seeks to any moment of a replay, by reading on from the keyframe before. */
#include "store/json/struct_codec.h"
#include "store/replay/replay_internal.h"
#include "store/replay/replay_schemas.h"
#include "store/replay/state_diff.h"

const ParsedPart *replay_parse(Replay *replay, int32_t index, Line *why)
{
    const ReplayPart *part = &replay->parts.items[index];
    ParsedPart *parsed = &replay->parsed[index % PARSED_PARTS];
    if (parsed->start == part->start)
        return parsed;
    json_decref(parsed->json);
    ARRAY_FREE(parsed->events);
    *parsed = (ParsedPart){.file_version = part->file_version, .json = json_incref(part->kept)};
    if (!part->kept)
        parsed->json = format_open_line(&REPLAY_FORMAT, replay->text.bytes + part->start,
                                        (size_t)part->length, &parsed->file_version, why);
    if (!parsed->json ||
        !codec_decode_array(replay_event_schema(), parsed->file_version,
                            json_object_get(parsed->json, "events"), &parsed->events, why))
        return NULL;
    fill_unrecorded_members(&EVENT_SCHEMA, parsed->events.items, parsed->events.count);
    parsed->start = part->start;
    return parsed;
}

static bool apply_changes(Playhead *head, const ParsedPart *parsed, Line *why)
{
    const json_t *changes = json_object_get(parsed->json, "changes");
    for (; head->changes < json_array_size(changes); head->changes++) {
        const json_t *change = json_array_get(changes, head->changes);
        json_int_t after = json_integer_value(json_array_get(change, 0));
        if (after > head->at.events && after <= parsed->events.count)
            break;
        if (after != head->at.events || !patch_apply(replay_world_schema(), parsed->file_version,
                                                     &head->drawn, json_array_get(change, 1)))
            return fail_because(why, "change %zu does not fit the world", head->changes + 1);
    }
    return true;
}

static PieceId *mover_guess(Playhead *head, int32_t serial)
{
    return &head->movers[(uint32_t)serial % MOVER_GUESSES];
}

bool playhead_enter_part(Playhead *head, int32_t index, const ParsedPart *parsed, Line *why)
{
    head->at = (ReplayPosition){index, 0};
    head->changes = 0;
    json_t *keyframe = json_object_get(parsed->json, "keyframe");
    if (keyframe) {
        schema_free(replay_world_schema(), &head->drawn);
        /* The guesses start afresh, or two heads could move different twins in a damaged world. */
        *head = (Playhead){.at = head->at};
        if (!codec_decode(replay_world_schema(), parsed->file_version, keyframe, &head->drawn, why))
            return false;
        EACH (const Piece, piece, head->drawn.pieces)
            *mover_guess(head, piece->tag.serial) = id_of_piece(&head->drawn, piece);
    }
    return apply_changes(head, parsed, why);
}

bool playhead_play_event(Playhead *head, const ParsedPart *parsed, Line *why)
{
    const Event *event = &parsed->events.items[head->at.events++];
    apply_move_event(&head->drawn, event, mover_guess(head, event->actor.tag.serial));
    return apply_changes(head, parsed, why);
}

static int compare_positions(ReplayPosition a, ReplayPosition b)
{
    return a.part != b.part ? compare_numbers(a.part, b.part) : compare_numbers(a.events, b.events);
}

bool playhead_copy_world(const Playhead *head, const Rules *rules, World *whole, Line *why)
{
    schema_copy(replay_world_schema(), whole, &head->drawn);
    fill_unrecorded_members(&WORLD_SCHEMA, whole, 1);
    return world_is_possible(whole, rules, why);
}

void seeker_forget(ReplaySeeker *seeker, int32_t part)
{
    if (seeker->head.at.part >= part)
        seeker->head.at.part = NONE;
    for (RestoredWorld *scene = seeker->scenes; scene < seeker->scenes + SCENES; scene++)
        if (scene->head.at.part >= part)
            scene->wanted.part = NONE;
    seeker->draft.wanted.part = NONE;
}

void seeker_free(ReplaySeeker *seeker)
{
    schema_free(replay_world_schema(), &seeker->head.drawn);
    for (int32_t i = 0; i < SCENES; i++)
        world_free(&seeker->scenes[i].head.drawn);
    world_free(&seeker->draft.head.drawn);
}

static bool has_checked_draft(const ReplaySeeker *seeker)
{
    return compare_positions(seeker->draft.wanted, seeker->head.at) == 0;
}

/* False if the head's world is impossible. */
static bool draft_restored_world(const Replay *replay, ReplaySeeker *seeker)
{
    RestoredWorld *draft = &seeker->draft;
    world_free(&draft->head.drawn);
    draft->head = seeker->head;
    bool possible =
        playhead_copy_world(&seeker->head, replay->rules, &draft->head.drawn, &(Line){""});
    draft->wanted = possible ? seeker->head.at : (ReplayPosition){NONE, 0};
    return possible;
}

/* Puts the head's world in the scene, if that world is possible. */
static bool store_restored_world(const Replay *replay, ReplaySeeker *seeker, RestoredWorld *scene)
{
    if (!has_checked_draft(seeker) && !draft_restored_world(replay, seeker))
        return false;
    const RestoredWorld *similar = seeker->shown ? seeker->shown : replay->ahead.shown;
    world_restore_to_show(&seeker->draft.head.drawn, replay->rules,
                          similar ? similar->head.drawn.geography : NULL);
    world_free(&scene->head.drawn);
    scene->head = seeker->draft.head;
    seeker->draft = (RestoredWorld){.wanted.part = NONE};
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
            const ParsedPart *parsed = replay_parse(replay, i, &(Line){""});
            EACH (const Event, event, parsed->events)
                ARRAY_PUSH(*events, *event);
        }
}

/* A turn opens with an event that changes nothing, and with which the last turn's end shows. */
static ReplayPosition position_of_moment(const Replay *replay, Moment moment)
{
    int32_t first = first_part(replay, moment.turn), left = most(moment.events, 1);
    ReplayPosition place = first
                               ? (ReplayPosition){first - 1, replay->parts.items[first - 1].events}
                               : (ReplayPosition){0, 0};
    for (int32_t i = first; i < replay->parts.count; i++) {
        const ReplayPart *part = &replay->parts.items[i];
        if (part->turn > moment.turn || (left == 0 && part->events > 0))
            break;
        place = (ReplayPosition){i, least(left, part->events)};
        left -= place.events;
        if (place.events < part->events)
            break;
    }
    return place;
}

static ReplayPosition position_of_turn(const Replay *replay, int32_t turn)
{
    return position_of_moment(replay, (Moment){turn, 0});
}

/* Each part was checked as it was read, so from here on nothing can fail. */
static void seek_to_part(Replay *replay, Playhead *head, int32_t index)
{
    Line why;
    playhead_enter_part(head, index, replay_parse(replay, index, &why), &why);
}

/* By an event, or into the next part. False at the end. */
static bool advance_playhead(Replay *replay, Playhead *head)
{
    ReplayPosition at = head->at;
    Line why;
    if (at.events < replay->parts.items[at.part].events)
        return playhead_play_event(head, replay_parse(replay, at.part, &why), &why);
    if (at.part + 1 < replay->parts.count)
        seek_to_part(replay, head, at.part + 1);
    return at.part + 1 < replay->parts.count;
}

static bool is_between(ReplayPosition place, ReplayPosition first, ReplayPosition last)
{
    return compare_positions(first, place) <= 0 && compare_positions(place, last) <= 0;
}

/* The head of the latest scene between those places, or NULL. */
static const Playhead *latest_restored_between(const ReplaySeeker *seeker, ReplayPosition first,
                                               ReplayPosition last)
{
    const Playhead *latest = NULL;
    for (const RestoredWorld *scene = seeker->scenes; scene < seeker->scenes + SCENES; scene++)
        if (scene->wanted.part != NONE &&
            is_between(scene->head.at, latest ? latest->at : first, last))
            latest = &scene->head;
    return latest;
}

/* A large keyframe is slow both to parse and to decode, so each is a slice. */
static void seek_toward_part(Replay *replay, Playhead *head, int32_t index)
{
    if (replay->parsed[index % PARSED_PARTS].start == replay->parts.items[index].start)
        seek_to_part(replay, head, index);
    else
        replay_parse(replay, index, &(Line){""});
}

/* Takes the head a slice nearer to a place, by way of the latest keyframe or scene before it. False
 * if it is there. */
static bool seek_toward(Replay *replay, ReplaySeeker *seeker, ReplayPosition place)
{
    Playhead *head = &seeker->head;
    if (compare_positions(head->at, place) == 0)
        return false;
    ReplayPosition keyframe = {place.part, 0};
    while (!replay->parts.items[keyframe.part].keyframe)
        keyframe.part--;
    const Playhead *scene = latest_restored_between(seeker, keyframe, place);
    if (is_between(head->at, scene ? scene->at : keyframe, place)) {
        int32_t part = head->at.part;
        int32_t end = part == place.part ? place.events : replay->parts.items[part].events;
        if (head->at.events == end)
            seek_toward_part(replay, head, part + 1);
        while (head->at.part == part && head->at.events < end)
            advance_playhead(replay, head);
    } else if (scene) {
        schema_free(replay_world_schema(), &head->drawn);
        *head = *scene;
        schema_copy(replay_world_schema(), &head->drawn, &scene->drawn);
    } else {
        seek_toward_part(replay, head, keyframe.part);
    }
    return true;
}

/* Does a slice of the seek to a position, or the first half of making its scene, which on a large
 * map is a slice too. False once neither is left to do. */
static bool prepare_restored_world(Replay *replay, ReplaySeeker *seeker, ReplayPosition place)
{
    return seek_toward(replay, seeker, place) ||
           (!has_checked_draft(seeker) && draft_restored_world(replay, seeker));
}

/* In mid-change, such as a group passing through a friend, the next whole world stands in. */
static void restore_next_valid_world(Replay *replay, ReplaySeeker *seeker, RestoredWorld *scene)
{
    scene->wanted = seeker->head.at;
    while (!store_restored_world(replay, seeker, scene) && advance_playhead(replay, &seeker->head))
        continue;
}

/* Its position, or NONE. */
static int32_t find_restored_world(const ReplaySeeker *seeker, ReplayPosition place)
{
    for (int32_t i = 0; i < SCENES; i++)
        if (compare_positions(seeker->scenes[i].wanted, place) == 0)
            return i;
    return NONE;
}

/* Does a slice of a seek. NULL until that is the last. */
static const World *seek_slice(Replay *replay, ReplaySeeker *seeker, ReplayPosition place)
{
    if (find_restored_world(seeker, place) == NONE) {
        if (prepare_restored_world(replay, seeker, place))
            return NULL;
        restore_next_valid_world(replay, seeker, &seeker->scenes[0]);
    }
    seeker->shown = &seeker->scenes[find_restored_world(seeker, place)];
    return &seeker->shown->head.drawn;
}

const World *replay_seek(Replay *replay, Moment moment)
{
    const World *world = NULL;
    for (ReplayPosition place = position_of_moment(replay, moment); !world;)
        world = seek_slice(replay, &replay->view, place);
    return world;
}

const World *replay_look_ahead(Replay *replay, int32_t turn)
{
    return seek_slice(replay, &replay->ahead, position_of_turn(replay, turn + 1));
}

bool replay_turn_is_prepared(const Replay *replay, int32_t turn)
{
    return find_restored_world(&replay->view, position_of_turn(replay, turn)) != NONE &&
           find_restored_world(&replay->view, position_of_turn(replay, turn + 1)) != NONE;
}

/* The furthest from a turn's start and end, of those that hold neither and are not shown. */
static RestoredWorld *spare_restored_world(ReplaySeeker *seeker, ReplayPosition start,
                                           ReplayPosition end)
{
    RestoredWorld *spare = NULL;
    for (RestoredWorld *scene = seeker->scenes + 1; scene < seeker->scenes + SCENES; scene++)
        if (scene != seeker->shown && compare_positions(scene->wanted, start) != 0 &&
            compare_positions(scene->wanted, end) != 0 &&
            (!spare || abs(scene->wanted.part - start.part) > abs(spare->wanted.part - start.part)))
            spare = scene;
    return spare;
}

void replay_prepare_turn(Replay *replay, int32_t turn)
{
    ReplaySeeker *view = &replay->view;
    ReplayPosition start = position_of_turn(replay, turn), end = position_of_turn(replay, turn + 1);
    if (!prepare_restored_world(replay, view,
                                find_restored_world(view, start) == NONE ? start : end))
        restore_next_valid_world(replay, view, spare_restored_world(view, start, end));
}
