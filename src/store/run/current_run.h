/* A run in progress. It has a folder and a lock of its own, so no other game can write over it,
 * and it saves on a thread of its own, so no key waits for the disk. The caller keeps the match.
 *
 * Call run_save() as each of a person's turns opens. To quit, call it once more, then run_flush()
 * and run_close(). When the match is over, even if it was so when resumed, call run_finish().
 *
 * `replay` is the plain text of the run's whole recording so far, which may only grow, unless
 * run_replace_replay() is called; or NULL. The run keeps it in step with the save, and gzips it. */
#ifndef HEXREACH_STORE_RUN_CURRENT_RUN_H
#define HEXREACH_STORE_RUN_CURRENT_RUN_H

#include "store/run/save_list.h"
#include "store/scores/run_story.h"
#include "store/scores/score_table.h"

typedef struct Run Run;

/* Never fails, and never touches another run. Nothing is written until the first run_save(). */
Run *run_begin(RunMode mode, bool modded);
/* Waits for the last save, and leaves the run to be continued. Does nothing with NULL. */
void run_close(Run *run);

Line run_id(const Run *run);
RunInfo run_info(const Run *run);
/* Notes where the rules came from, for the chronicle's command: from their files, or as another run
 * had them. */
void run_note_sources(Run *run, const RuleSources *sources);
void run_inherit_sources(Run *run, const RunInfo *earlier);
/* For good: the run no longer scores. */
void run_mark_assisted(Run *run);

/* Copies the match and returns at once, unless the save of an earlier turn is still not on disk:
 * then it waits for that, briefly, so that a crash loses no more than a turn. */
void run_save(Run *run, const Match *match, const Text *replay);
/* The next `replay` need not carry on from the last. */
void run_replace_replay(Run *run);
/* While a save is being written, there may be news to come. */
bool run_is_saving(Run *run);
/* True once for each piece of news: in each turn that saving fails, why; or that it works again. */
bool run_poll_save_news(Run *run, Line *news);
/* Waits for the last save, and says whether it is on disk. */
bool run_flush(Run *run, Line *why);
/* For when run_flush() fails: writes a rescue save in the home, current or temporary folder. `news`
 * says where; or why not. run_list() and run_resume() take it as the run's save while it is the
 * latest, and it is deleted once the run's own folder has a later one. */
bool run_write_rescue_save(const Run *run, const Match *match, const Text *replay, Line *news);

typedef struct {
    Score score;            /* of the best human seat */
    int32_t rank;           /* on the score table, from 1; or 0 if the run does not score */
    Path chronicle, replay; /* "" if not written */
    Turnings turnings;
    Line news; /* what it adds to the player's record; may be "" */
} RunResult;

/* For its chronicle, before run_finish(). */
void run_note_turnings(Run *run, const Turnings *turnings);
/* Ends the run for good, and leaves its score, chronicle and replay. If one cannot be written, the
 * run stays, already over, to be resumed and finished later. Close it either way. */
bool run_finish(Run *run, const Match *match, const Text *replay, RunResult *result, Line *why);

typedef struct {
    Run *run;
    Match *match;
    Text replay; /* as it was given with this save; empty if there was none, or it is damaged */
    Line note;   /* "", or what the player should know: that the replay was damaged */
} OpenRun;

/* Closes or frees whichever members the caller has not taken over and zeroed. */
void open_run_free(OpenRun *resumed);

typedef enum {
    RESUME_DONE,
    RESUME_IN_USE,
    RESUME_TRY_BACKUP, /* refused, but its backup opens: offer that */
    RESUME_REFUSED
} ResumeStatus;

/* Once a run goes on from its backup, the damaged save is set aside, never deleted. */
ResumeStatus run_resume(const char *id, bool from_backup, OpenRun *resumed, Line *why);
/* Deletes a run that is not in use, and leaves nothing. */
bool run_discard(const char *id, Line *why);

/* Named saves are for RUN_PRACTICE alone. Saving waits for the disk, and keeps an older save of the
 * same name as its backup. */
bool practice_save(const Run *run, const char *name, const Match *match, const Text *replay,
                   Line *why);
/* Opens any save file, which it never changes, as a new practice run. */
ResumeStatus practice_open(const char *path, OpenRun *resumed, Line *why);

#endif
