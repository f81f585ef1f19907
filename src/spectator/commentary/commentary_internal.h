/* What the parts of the commentary share while they tell one turn. */
#ifndef HEXREACH_SPECTATOR_COMMENTARY_COMMENTARY_INTERNAL_H
#define HEXREACH_SPECTATOR_COMMENTARY_COMMENTARY_INTERNAL_H

#include "spectator/commentary/commentary.h"

typedef struct {
    Commentary *commentary;
    const World *world; /* as the turn ends */
    int32_t turn;
    const EventList *events;
    RemarkList drafts; /* of which only the weightiest are kept */
} CommentaryTurn;

/* A remark with no words yet: on the event at that position, or on the turn as it ends. */
Remark remark_on(const CommentaryTurn *narration, int32_t index, Importance news);
Remark remark_at_end(const CommentaryTurn *narration, CivId civ, Hex hex, Importance news);
/* Only `insiders` can know all that it will say. Other witnesses hear the gist, which may be "". */
void restrict_remark(Remark *remark, CivSet insiders, Line gist);
PRINTF_LIKE(3) void add_remark(CommentaryTurn *narration, Remark remark, const char *format, ...);

/* With itself; empty for NONE. */
CivSet allies_of(const World *world, CivId civ);
/* Who caused the event and whom it befell, with their allies. */
CivSet parties_to(const World *world, const Event *event);
/* Says whom the remark is good and bad for. Either may be NONE. */
void favour_side(Remark *remark, const World *world, CivId winner, CivId loser);

/* Which of so many wordings comes next. */
int32_t next_wording(CommentaryTurn *narration, RemarkTopic topic, int32_t wordings);
/* "second", "23rd" */
Line ordinal_line(int32_t place);
/* "Karth", or "the barbarians". */
const char *side_name(const World *world, CivId civ);

void tell_waves(CommentaryTurn *narration);
/* Battles and sieges. */
void tell_battles(CommentaryTurn *narration);
/* The turn in which the siege of a city began, or NONE. */
int32_t siege_began(const Commentary *commentary, CityId city, CivId besieger);
/* Single events, with what led to them or follows from them. */
void tell_events(CommentaryTurn *narration);
/* How things stand: the opening, the lead and the clock. */
void tell_state(CommentaryTurn *narration);
/* Whose claim is due to win soonest, or NONE. */
CivId first_claimant(const World *world);
/* Something true to say when nothing has happened for a while. */
void tell_filler(CommentaryTurn *narration);

#endif
