/* What burning an enemy's mine or pasture would cost it, judged from a view alone. */
#ifndef HEXREACH_VIEW_RAID_PREVIEW_H
#define HEXREACH_VIEW_RAID_PREVIEW_H

#include "world/world.h"

typedef struct {
    Gear gear;        /* GEAR_NONE if the hex holds no working extractor of an enemy's */
    int32_t soldiers; /* of that gear, that the enemy would go without */
    int32_t by_turn;
    /* All the land by the enemy's known cities and borders is explored. If not, it may have more to
     * fall back on. */
    bool knows_land;
} RaidPreview;

/* The enemy's stock, workshops and orders are hidden. It is taken to work all that it extracts,
 * and to arm as fast as its warlord would. */
RaidPreview raid_preview(const World *world, CivId raider, Hex hex);

#endif
