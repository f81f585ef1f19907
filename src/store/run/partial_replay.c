#include "store/run/partial_replay.h"

#include "store/files/gzip.h"
#include "store/replay/replay.h"

#include <string.h>
#include <zlib.h>

Path partial_replay_path(const char *save)
{
    const char *extension = strrchr(save, '.');
    size_t length = extension && strcmp(extension, backup_of("").text) == 0
                        ? (size_t)(extension - save)
                        : strlen(save);
    return path_of("%.*s.reel", (int)length, save);
}

void partial_replay_add(PartialReplay *partial, const Text *more)
{
    if (more->length == 0)
        return;
    gzip_pack(more, GZIP_FAST, &partial->packed);
    partial->bytes += more->length;
    partial->sum = (uint32_t)crc32(partial->sum, (const Bytef *)more->bytes, (uInt)more->length);
}

bool partial_replay_write(const PartialReplay *partial, const char *save,
                          BackupPolicy backup_policy, RunInfo *info, Line *why)
{
    if (partial->bytes > 0 &&
        !file_write(partial_replay_path(save).text, &partial->packed, backup_policy, why))
        return false;
    info->replay_bytes = partial->bytes;
    info->replay_sum = partial->sum;
    return true;
}

void partial_replay_free(PartialReplay *partial)
{
    text_free(&partial->packed);
    *partial = (PartialReplay){0};
}

/* Damage past the part that is wanted does no harm. */
static bool read_start(const char *path, const RunInfo *info, Text *replay)
{
    Line why;
    gzip_read(path, MAX_REPLAY_BYTES, replay, &why);
    if (replay->length < info->replay_bytes ||
        crc32(0, (const Bytef *)replay->bytes, (uInt)info->replay_bytes) != info->replay_sum)
        return false;
    replay->bytes[replay->length = info->replay_bytes] = '\0';
    return true;
}

bool partial_replay_read(const char *save, const RunInfo *info, Text *replay)
{
    Path path = partial_replay_path(save);
    if (info->replay_bytes == 0 || read_start(path.text, info, replay) ||
        read_start(backup_of(path.text).text, info, replay))
        return true;
    text_free(replay);
    return false;
}
