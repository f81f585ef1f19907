/* Gzipped files, in which any damage is noticed. */
#ifndef HEXREACH_STORE_FILES_GZIP_H
#define HEXREACH_STORE_FILES_GZIP_H

#include "store/files/atomic_file.h"

#define ZLIB_CONST
#include <zlib.h>

/* From 1, the fastest, to 9, the smallest. */
enum { GZIP_FAST = 1, GZIP_BRISK = 4, GZIP_SMALL = 6 };

/* Adds one gzip member to `out`. Members in a row read back as one text. */
void gzip_pack(const Text *plain, int level, Text *out);
/* Replaces the contents of `out`. Gives up as soon as they pass `limit` bytes. `why` is a clause
 * such as "it is empty". */
bool gzip_unpack(const Text *packed, int32_t limit, Text *out, Line *why);

/* Unpacks a block at a time. A zeroed one is done. Once opened it must not be moved. */
typedef struct {
    z_stream stream;
    const Bytef *member; /* the start of the one being read; NULL between two */
    int32_t limit;
} Inflater;

/* Borrows `packed`. False if that is not gzip. Release `stream` with inflateEnd() either way. */
bool inflater_open(Inflater *inflater, const Text *packed, int32_t limit, Line *why);
bool inflater_is_done(const Inflater *inflater);
/* Adds to `out`, unless it is done or has failed. Some damage shows only with the last block. */
bool inflater_read(Inflater *inflater, Text *out, Line *why);

/* Packing and unpacking to and from a file; `why` then names it. */
bool gzip_write(const char *path, const Text *plain, int level, BackupPolicy backup_policy,
                Line *why);
bool gzip_read(const char *path, int32_t limit, Text *out, Line *why);

#endif
