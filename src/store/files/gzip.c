/* gzip's own checksum covers the text, and some changed bits leave the text as it was. So the
 * header has an extra field that seals the compressed bytes as well. A file without the
 * seal, as the gzip program writes it, is read all the same. */
#include "store/files/gzip.h"

#include <string.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
    SEAL_ID_BYTES = 4,
    SEAL_BYTES = SEAL_ID_BYTES + 4,
    SEAL_AT = 12, /* after the fixed header and the length of the extra field */
    BODY_AT = SEAL_AT + SEAL_BYTES
};

static const Bytef SEAL_ID[SEAL_ID_BYTES] = {'H', 'X', SEAL_BYTES - SEAL_ID_BYTES, 0};

/* Of every byte of a member but the seal's own. */
static void member_checksum(const Bytef *member, size_t length, Bytef seal[SEAL_BYTES])
{
    uLong sum = crc32_z(crc32(0, member, SEAL_AT), member + BODY_AT, length - BODY_AT);
    memcpy(seal, SEAL_ID, SEAL_ID_BYTES);
    for (int32_t i = SEAL_ID_BYTES; i < SEAL_BYTES; i++, sum >>= 8)
        seal[i] = (Bytef)sum;
}

/* Either half of a seal shows that there is one, so that damage to the other is noticed. */
static bool checksum_mismatches(const Bytef *member, size_t length)
{
    if (length < BODY_AT)
        return false;
    Bytef seal[SEAL_BYTES];
    member_checksum(member, length, seal);
    bool named = memcmp(member + SEAL_AT, seal, SEAL_ID_BYTES) == 0;
    bool summed = memcmp(member + SEAL_AT + SEAL_ID_BYTES, seal + SEAL_ID_BYTES,
                         SEAL_BYTES - SEAL_ID_BYTES) == 0;
    return named != summed;
}

void gzip_pack(const Text *plain, int level, Text *out)
{
    z_stream stream = {.next_in = (const Bytef *)plain->bytes, .avail_in = (uInt)plain->length};
    Bytef room_for_seal[SEAL_BYTES] = {0};
    gz_header header = {.extra = room_for_seal, .extra_len = SEAL_BYTES, .os = 3};
    deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    deflateSetHeader(&stream, &header);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    out->bytes =
        array_reserve(out->bytes, &out->capacity, out->length + (int32_t)stream.avail_out + 1, 1);
    Bytef *member = stream.next_out = (Bytef *)out->bytes + out->length;
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        abort(); /* Out of memory: a file must never be replaced by half of one. */
    member_checksum(member, stream.total_out, member + SEAL_AT);
    out->length += (int32_t)stream.total_out;
    out->bytes[out->length] = '\0';
    deflateEnd(&stream);
}

bool inflater_open(Inflater *inflater, const Text *packed, int32_t limit, Line *why)
{
    *inflater = (Inflater){
        {.next_in = (const Bytef *)packed->bytes, .avail_in = (uInt)packed->length}, NULL, limit};
    inflateInit2(&inflater->stream, GZIP_WINDOW);
    if (packed->length == 0)
        return fail_because(why, "it is empty");
    return strncmp(packed->bytes, "\x1f\x8b", packed->length > 1 ? 2 : 1) == 0 ||
           fail_because(why, *packed->bytes == '{' ? "it is plain JSON, and must be gzipped"
                                                   : "it is damaged, or not a gzip file");
}

bool inflater_is_done(const Inflater *inflater)
{
    return !inflater->member && inflater->stream.avail_in == 0;
}

bool inflater_read(Inflater *inflater, Text *out, Line *why)
{
    z_stream *stream = &inflater->stream;
    if (!inflater->member) {
        inflater->member = stream->next_in;
        inflateReset(stream);
    }
    Bytef block[1 << 16];
    stream->next_out = block;
    stream->avail_out = sizeof block;
    int status = inflate(stream, Z_NO_FLUSH);
    size_t length = sizeof block - stream->avail_out;
    if (length > (size_t)(inflater->limit - out->length))
        return fail_because(why, "it inflates past the limit of %d MiB", inflater->limit >> 20);
    text_add_bytes(out, block, length);
    if (status == Z_OK)
        return true;
    if (status == Z_BUF_ERROR)
        *why = line_of("it is truncated: the compressed data stops short");
    else if (status != Z_STREAM_END)
        *why = line_of("it is damaged (%s)", stream->msg ? stream->msg : zError(status));
    else if (checksum_mismatches(inflater->member, (size_t)(stream->next_in - inflater->member)))
        *why = line_of("it is damaged (wrong checksum)");
    else
        inflater->member = NULL;
    return !inflater->member;
}

bool gzip_unpack(const Text *packed, int32_t limit, Text *out, Line *why)
{
    text_clear(out);
    Inflater inflater;
    bool whole = inflater_open(&inflater, packed, limit, why);
    while (whole && !inflater_is_done(&inflater))
        whole = inflater_read(&inflater, out, why);
    inflateEnd(&inflater.stream);
    return whole;
}

bool gzip_write(const char *path, const Text *plain, int level, BackupPolicy backup_policy,
                Line *why)
{
    Text packed = {0};
    gzip_pack(plain, level, &packed);
    bool written = file_write(path, &packed, backup_policy, why);
    text_free(&packed);
    return written;
}

bool gzip_read(const char *path, int32_t limit, Text *out, Line *why)
{
    Text packed = {0};
    bool whole = file_read(path, limit, &packed, why);
    if (whole && !(whole = gzip_unpack(&packed, limit, out, why)))
        *why = path_error_line("open", path, why->text);
    text_free(&packed);
    return whole;
}
