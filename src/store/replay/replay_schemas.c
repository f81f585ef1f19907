#include "store/replay/replay_schemas.h"

#include "view/history.h"

#include <pthread.h>

static const Migration MIGRATIONS[] = {migrate_by_tables_only, NULL};
const FileFormat REPLAY_FORMAT = {"replay", MIGRATIONS, GAME_CHANGES};

_Static_assert(MEASURE_COUNT == 6, "the standings of older replays need a migration");

/* Derived once, and kept until the program ends. */
static struct {
    Arena arena;
    const Schema *world, *event;
} drawn;

static const Schema *derive_replay_schema(const Schema *whole)
{
    Schema *part = arena_new(&drawn.arena, 1, sizeof *part);
    Member *rows = arena_new(&drawn.arena, (size_t)whole->count, sizeof *rows);
    *part = (Schema){whole->name, whole->size, rows, 0};
    EACH_MEMBER (member, whole)
        if (member->drawn)
            rows[part->count++] = *member;
    for (Member *row = rows; row < rows + part->count; row++) {
        row->since = most(row->since, row->drawn);
        row->schema = row->schema ? derive_replay_schema(row->schema) : NULL;
    }
    return part;
}

static void derive_replay_schemas(void)
{
    drawn.world = derive_replay_schema(&WORLD_SCHEMA);
    drawn.event = derive_replay_schema(&EVENT_SCHEMA);
}

static pthread_once_t derived = PTHREAD_ONCE_INIT;

const Schema *replay_world_schema(void)
{
    pthread_once(&derived, derive_replay_schemas);
    return drawn.world;
}

const Schema *replay_event_schema(void)
{
    pthread_once(&derived, derive_replay_schemas);
    return drawn.event;
}

/* Whether the member is, or holds, something that is left out and whose default is not 0. */
static bool needs_filling(const Member *member, bool is_held)
{
    if (!member->schema)
        return !is_held && member_default(member) != 0;
    EACH_MEMBER (inner, member->schema)
        if (needs_filling(inner, is_held && inner->drawn))
            return true;
    return false;
}

void fill_unrecorded_members(const Schema *whole, void *items, int32_t count)
{
    EACH_MEMBER (member, whole) {
        if (!needs_filling(member, member->drawn))
            continue;
        for (int32_t i = 0, length; i < count; i++) {
            char *owner = (char *)items + (size_t)i * whole->size;
            member_items(member, owner, &length);
            if (member->drawn)
                fill_unrecorded_members(member->schema, member_make_items(member, owner, length),
                                        length);
            else
                member_set_default(member, owner);
        }
    }
}

static bool take_step(Piece *piece, const Event *event)
{
    bool fits = piece->tag.serial == event->actor.tag.serial && piece->hex == event->from;
    if (fits)
        piece->hex = event->at;
    return fits;
}

bool apply_move_event(World *world, const Event *event, PieceId *likely)
{
    if (event->kind != EVENT_MOVED)
        return false;
    /* No other piece has its serial, so there is no search even if it is somewhere else. */
    if (*likely != NONE && *likely < world->pieces.count &&
        world->pieces.items[*likely].tag.serial == event->actor.tag.serial)
        return take_step(&world->pieces.items[*likely], event);
    EACH (Piece, piece, world->pieces)
        if (take_step(piece, event)) {
            *likely = id_of_piece(world, piece);
            return true;
        }
    return false;
}
