/* A campaign being played: which missions are won, and what each carried over. What is carried
 * becomes INI text that is read after the next mission, so that its save needs nothing else. */
#ifndef HEXREACH_STORE_CAMPAIGN_CAMPAIGN_H
#define HEXREACH_STORE_CAMPAIGN_CAMPAIGN_H

#include "store/files/atomic_file.h"
#include "world/world.h"

#include <jansson.h>

/* How the id of each [group] that an earlier mission left begins. */
#define CARRIED_VETERAN "carried veteran"

/* Progress is an object. Its "stages" hold, for each mission won, the "mission" and what it left:
 * "gold", "flags" and "veterans". "run" is the id of the run that was begun last. */
json_t *campaign_progress_new(void);
/* New progress if there is none. A damaged file is set aside and its backup is used; `note` then
 * says so, and is otherwise "". NULL, with the cause in `note`, if the file must be left alone. */
json_t *campaign_progress_read(const Rules *rules, Line *note);
bool campaign_progress_write(const Rules *rules, const json_t *progress, Line *why);

/* Whether the game is a campaign's mission, and the player has won it. */
bool mission_is_won(const World *world);
/* For such a game. It replaces the stages of that mission and of all later ones. */
void campaign_note_win(json_t *progress, const World *world);
/* The same, in the file. True at once for any other game. */
bool campaign_record(const World *world, Line *why);

/* The last stage before the mission at this place, or NULL. */
const json_t *stage_before(const Rules *rules, const json_t *progress, int32_t place);
/* The place of the mission to play now; NONE once the campaign is won. */
int32_t next_mission(const Rules *rules, const json_t *progress);
Path mission_path(const char *campaign_file, const Rules *rules, int32_t place);
/* `sources` name the campaign, and `rules` are theirs. `stage` may be NULL. */
const Rules *mission_load(const RuleSources *sources, const Rules *rules, int32_t place,
                          const json_t *stage, ErrorReport *report);
/* The difficulty, omens and skills of `asked`, which is a setup for `campaign`, in a mission's
 * rules. */
GameSetup mission_setup(const Rules *rules, const Rules *campaign, const GameSetup *asked,
                        uint64_t seed);

#endif
