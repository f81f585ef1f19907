/* What an attack, a gear chain or a camp is waiting for, in English. */
#ifndef HEXREACH_TEXT_STATUS_TEXT_H
#define HEXREACH_TEXT_STATUS_TEXT_H

#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"
#include "view/raid_preview.h"

/* "needs 18 soldiers, has 11; about 7 turns at this rate" */
Line wait_line(const World *world, const AttackWait *wait);
/* "needs a smithy", in the rules' own names; "" for none. */
Line bottleneck_line(const World *world, const GearChain *chain, Gear gear);
/* "about 9 iron soldiers fewer by turn 34" */
Line raid_cost_line(const RaidPreview *raid);
/* "spawn progress 64 of 100; next group in about 6 turns" */
Line camp_progress_line(const World *world, const Camp *camp);

#endif
