/* Tells a game as a story, for a spectator who knows nothing of it. It follows each turn once, in
 * order, so a game is told the same way at any speed, live or in a replay. */
#ifndef HEXREACH_SPECTATOR_COMMENTARY_COMMENTARY_H
#define HEXREACH_SPECTATOR_COMMENTARY_COMMENTARY_H

#include "store/replay/replay.h"
#include "text/event_text.h"
#include "view/win_chance.h"

/* Past this many, the older half is forgotten, but for what is epic. */
enum { MAX_REMARKS = 4000 };

typedef struct {
    Moment moment;   /* from which the remark is true */
    Importance news; /* the timeline marks what is NEWS_EPIC */
    EventKind kind;
    CivId civ; /* whose doing the remark is, or NONE */
    CivSet witnesses;
    Hex hex; /* or NONE */
    Line line;
    CivSet outsiders; /* witnesses who cannot know all that the remark says, and hear only `gist` */
    Line gist;
    CivSet helps, hurts; /* for whom what it tells of is a gain, and a loss */
    bool quoted;         /* from a scenario, whose players read the same words */
} Remark;

typedef ARRAY(Remark) RemarkList;

/* Fighting between two sides, in one place, over turns. */
typedef struct {
    CivId sides[2]; /* the first struck first */
    int32_t losses[2];
    Hex hex;
    CityId city; /* under siege, or NONE */
    CivId besieger;
    int32_t besieged;    /* the turn of the first blow at it */
    int32_t city_health; /* after the last */
    bool fallen;
    int32_t began, last; /* turns */
    /* When the battle was last told, and how things stood then. */
    int32_t told, told_losses, told_health;
    int32_t last_event;
    CivSet witnesses; /* of every blow */
} Battle;

/* What a wave has done. */
typedef struct {
    int32_t wave; /* the wave's serial */
    CivId civ;
    IdList groups; /* the serials of all that have marched in it */
    int32_t soldiers, burnt;
    CityId taken;    /* the last, or NONE */
    bool near, over; /* whether each has been told */
} WaveRecord;

/* Things that are said often enough to need several wordings. */
typedef enum {
    REMARK_LAUNCH,
    REMARK_APPROACH,
    REMARK_REPULSE,
    REMARK_ROUT,
    REMARK_STRUGGLE,
    REMARK_SIEGE,
    REMARK_LOSSES,
    REMARK_ASIDE,
    REMARK_COUNT
} RemarkTopic;

/* A zeroed Commentary has followed nothing. */
typedef struct {
    RemarkList remarks; /* in order of their moments */
    ChanceHistory chances;
    ARRAY(Battle) battles;
    uint8_t launches[MAX_CIVS + 1][MAX_CIVS + 1]; /* by attacker, then victim */
    CivSet rushed[MAX_CIVS + 1];                  /* by attacker: whose claims */
    int32_t want_told[MAX_CIVS + 1]; /* the turn in which each was last said to be cut off, or 0 */
    ARRAY(WaveRecord) waves;
    int32_t mentions[REMARK_COUNT];
    CivId leader;
    int32_t lead_told, era, wonders;
    bool begun, from_the_start;
} Commentary;

/* Takes in a turn, with the world as that ends. */
void commentary_add_turn(Commentary *commentary, const World *world, int32_t turn,
                         const EventList *events);
void commentary_free(Commentary *commentary);

/* How many remarks have been made by a moment. */
int32_t remarks_until(const Commentary *commentary, Moment moment);

/* `viewer` may be NONE, who hears everything. */
static inline bool is_witness(CivId viewer, CivSet witnesses)
{
    return viewer == NONE || (witnesses & civ_bit(viewer));
}

static inline bool remark_reaches(const Remark *remark, CivId viewer)
{
    return is_witness(viewer, remark->witnesses);
}

#endif
