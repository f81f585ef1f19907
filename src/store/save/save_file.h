/* A whole match, with its rules, as one file of gzipped JSON. */
#ifndef HEXREACH_STORE_SAVE_SAVE_FILE_H
#define HEXREACH_STORE_SAVE_SAVE_FILE_H

#include "match/match.h"
#include "store/files/atomic_file.h"
#include "store/json/version_envelope.h"

/* Once inflated. */
enum { MAX_SAVE_BYTES = 32 << 20 };

typedef enum { RUN_ONE_LIFE, RUN_DAILY, RUN_PRACTICE, RUN_TUTORIAL, RUN_SCENARIO } RunMode;

extern const char *const RUN_MODE_NAMES[];

/* What a save says of its run, besides the match. */
typedef struct {
    RunMode mode;
    bool assisted;        /* the AI played a person's seat, or a person took over another */
    bool modded;          /* the rules are not the shipped ones */
    int32_t replay_bytes; /* how much of the run's replay had been recorded */
    uint32_t replay_sum;  /* the CRC-32 of that much */
    char sources[2048];   /* the options that gave the run's rules, from source_options(); or "" */
} RunInfo;

/* Enough to tell saves apart in a menu. */
typedef struct {
    RunInfo facts;
    char title[256]; /* "Alder, normal, continent" */
    uint64_t seed;
    int32_t turn, last_turn;
    bool over;
} SaveLabel;

extern const Schema LABEL_SCHEMA;

/* Keeps the file that was there as its backup. `info` may be NULL, for practice. A failure also
 * sets errno. */
bool save_write(const char *path, const Match *match, const RunInfo *info, Line *why);
/* The match, with the controllers that it had; or NULL, and `why` gives the cause and names the
 * backup if that opens. Never changes a file. `info` may be NULL. */
Match *save_read(const char *path, RunInfo *info, Line *why);
/* The two halves of that. */
Match *save_read_without_backup(const char *path, RunInfo *info, Line *why);
void save_offer_backup(const char *path, Line *why);
/* NONE unless the backup opens. */
int32_t save_backup_turn(const char *path);
/* Faster, and does not show that the contents are possible. */
bool save_read_label(const char *path, SaveLabel *label, Line *why);

/* The same to and from plain JSON. */
extern const FileFormat SAVE_FORMAT;
void save_encode(const Match *match, const RunInfo *info, Text *out);
Match *save_decode(const Text *json, RunInfo *info, Line *why);
/* A save's "state" alone, which may be NULL. */
Match *state_decode(FormatVersion version, json_t *json, const Rules *rules, Line *why);

/* Rules as a JSON string of INI, and back; the caller releases them. */
json_t *rules_encode(const Rules *rules);
const Rules *rules_decode(const json_t *json, Line *why);
/* A clause on the first error in the rules that a file holds. */
Line rules_error_line(const ErrorReport *report);

#endif
