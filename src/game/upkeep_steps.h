/* The steps of a civilization's turn that need no command. For use within src/game. */
#ifndef HEXREACH_GAME_UPKEEP_STEPS_H
#define HEXREACH_GAME_UPKEEP_STEPS_H

#include "game/shared_changes.h"

/* Growth, borders, healing and production. */
void city_begin_turn(Game *game, CityId id);
/* Why the first in the queue, were it paid for, could not be finished now; or NULL. */
Refusal check_build_can_finish(const World *world, const City *city);
/* Returns the piece that the city built, or NONE. */
PieceId city_finish_build(Game *game, CityId id);
/* At the enemy in range whom the city can hurt most. */
void city_shoot(Game *game, CityId id);

/* Learns what the civilization's science pays for, on the way to its goal. */
void pursue_research(Game *game, CivId id);
void learn_tech(Game *game, CivId id, TechId tech);
void spawn_great_people(Game *game, CivId id);
/* As a group burns the improvement on its hex, which need not be an extractor. */
void raid_extractor(Game *game, PieceId id);
typedef struct {
    int32_t seized, burnt;
} RaidedGear;

/* The part of that which befalls the owner of a mine or pasture, by raiders with so much room. */
RaidedGear start_raid(World *world, CivId raider, Hex hex, int32_t room);
/* Adds to the stock what the civilization's groups have carried within its borders. */
void unload_gear(Game *game, CivId id);
/* Counts the gear that its burnt extractors would have given this turn, and reports each raid whose
 * count is done. */
void count_raid_losses(Game *game, CivId id);
void collect_gear(Game *game, CivId id);
/* The equip timers and attack checks of this turn, in order of the clock. */
void run_equip_and_attack_timers(Game *game, CivId id);
/* Whether the civilization can raise a unit of iron, of a type with a share unless leather gives
 * none either. */
bool wants_iron_soldiers(const World *world, const Civ *civ);
/* False if he must wait: for a barracks, for room, or for the army to shrink. */
bool equip_soldier(Game *game, CivId id, Gear gear, Clock clock);
/* One check of its attacks. Returns the next clock at which another could find anything new, if no
 * soldier is equipped meanwhile. */
Clock check_attacks(Game *game, CivId id, Clock clock);
/* Before its clock runs: settles on each final assault that is expected to set out soon. */
void announce_assaults(Game *game, CivId id);
/* As its turn ends: tells of those, and corrects or withdraws what it has told. */
void revise_assaults(Game *game, CivId id);
/* Does nothing unless the attack is announced and has yet to set out. */
void call_off_assault(Game *game, const Civ *civ, Attack *attack);
void forget_launch_routes(Civ *civ);
void fill_posts(World *world, CivId id);
/* Ends a wave, and frees its groups. */
void end_wave(Game *game, CivId id, int32_t serial);
/* A turn of the piece's job, which may finish it. */
void advance_job(Game *game, PieceId id);

/* The civilization's terms lapse, and its pieces leave any land that a truce closes to them. */
void truces_begin_turn(Game *game, CivId id);
/* As its turn ends, so that no one accepts gold that has since been spent. */
void withdraw_unfunded_terms(Civ *civ);
/* Between two enemies that have none. */
void make_truce(Game *game, Truce truce);
/* Those whose last turn is past, or of which one side is out. */
void end_due_truces(Game *game);

/* Whether the scenario has a goal or a trigger. */
bool has_story(const Rules *rules);
/* What follows any command or upkeep: who is out, and whether a scenario's goal is met. */
void check_eliminations_and_goals(Game *game);
/* Makes or ends the civilization's claim to a victory, by what it has now. */
void update_claim(Game *game, CivId id);
/* Puts out whoever has no city and no piece left. */
void eliminate_empty_civs(Game *game);
/* Within a turn, only the fall of a capital can win. */
void judge_victories(Game *game, bool round_over);
/* The goals, claims and victories that are judged as a turn ends. */
void check_end_of_turn_victories(Game *game);
/* Hands the turn to the next civilization. */
void pass_turn(Game *game);

#endif
