#include "store/run/partial_replay.h"

#include "store/files/gzip.h"
#include "store/replay/replay.h"

#include <string.h>
#include <zlib.h>

Path reel_path(const char *save)
{
    const char *extension = strrchr(save, '.');
    size_t length = extension && strcmp(extension, backup_of("").text) == 0
                        ? (size_t)(extension - save)
                        : strlen(save);
    return path_of("%.*s.reel", (int)length, save);
}

void reel_add(Reel *reel, const Text *more)
{
    if (more->length == 0)
        return;
    gzip_pack(more, GZIP_FAST, &reel->packed);
    reel->bytes += more->length;
    reel->sum = (uint32_t)crc32(reel->sum, (const Bytef *)more->bytes, (uInt)more->length);
}

bool reel_write(const Reel *reel, const char *save, Keeping keeping, RunFacts *facts, Line *why)
{
    if (reel->bytes > 0 && !file_write(reel_path(save).text, &reel->packed, keeping, why))
        return false;
    facts->replay_bytes = reel->bytes;
    facts->replay_sum = reel->sum;
    return true;
}

void reel_free(Reel *reel)
{
    text_free(&reel->packed);
    *reel = (Reel){0};
}

/* Damage past the part that is wanted does no harm. */
static bool read_start(const char *path, const RunFacts *facts, Text *replay)
{
    Line why;
    gzip_read(path, MAX_REPLAY_BYTES, replay, &why);
    if (replay->length < facts->replay_bytes ||
        crc32(0, (const Bytef *)replay->bytes, (uInt)facts->replay_bytes) != facts->replay_sum)
        return false;
    replay->bytes[replay->length = facts->replay_bytes] = '\0';
    return true;
}

bool reel_read(const char *save, const RunFacts *facts, Text *replay)
{
    Path path = reel_path(save);
    if (facts->replay_bytes == 0 || read_start(path.text, facts, replay) ||
        read_start(backup_of(path.text).text, facts, replay))
        return true;
    text_free(replay);
    return false;
}
