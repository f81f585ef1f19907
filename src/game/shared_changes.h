/* What the files of src/game share to change the world. Nothing above this folder includes it. */
#ifndef HEXREACH_GAME_SHARED_CHANGES_H
#define HEXREACH_GAME_SHARED_CHANGES_H

#include "game/game.h"
#include "world/primitive_edits.h"

struct Game {
    World *world;
    EventListener listener;
    Paths *paths;
    Paths *own_paths;                  /* for the rules' own searches */
    int32_t story_events[EVENT_COUNT]; /* each kind's place in STORY_EVENTS, or NONE */
    /* These last only for one command. */
    bool is_firing;
    int32_t chained_firings;
    int32_t fatal_goal; /* the first by which a human seat has lost, or NONE */
};

void emit_event(Game *game, const Event *event);

/* A group takes a lone enemy civilian, wherever the two stand: a worker or settler on land changes
 * sides, and any other is slain. */
void seize_civilian(Game *game, PieceId group, PieceId id);
void disband(Game *game, PieceId piece, bool unpaid);
/* The next city name of the civilization's people that no city has. */
Line next_city_name(const World *world, CivId id);
/* Offers a choice of relics. Returns the gold given instead, if none is left; otherwise 0. */
int32_t find_relic(Game *game, CivId id);
/* Makes the next offer of those that were found while another was waiting. */
void offer_owed_draft(World *world, CivId id);
/* As find_relic(), for a ruin, which also holds gold once the era's ruins have given all that they
 * do. */
int32_t search_ruin(Game *game, CivId id);
/* After a tech is learned: research makes up the drafts that an era has not given. */
void draft_for_tech(Game *game, CivId id, bool begins_era);
/* For a relic that the civilization does not hold. */
void take_up_relic(Game *game, CivId id, RelicId relic);
/* A soldier who costs no gear and no levy, of a type or with NONE as the equip orders choose. He
 * joins as any recruit does. False if there is no such soldier, or no room. */
bool enlist_soldier(Game *game, CivId id, TypeId type);
/* Ends the game, unless it is endless or over. `winner` and `objective` may be NONE. */
void declare_outcome(Game *game, CivId winner, VictoryId victory, int32_t objective);
/* For a group that has stepped onto a tower. */
void enter_tower(Game *game, const Piece *group);
/* `holder` may be NONE. */
void hand_over_tower(World *world, Tower *tower, CivId holder);
/* A city changes hands and resists, and loses its orders, its unique buildings and any enemy
 * inside. */
void surrender_city(Game *game, CityId id, CivId victor);
/* The civilization's pieces disband, and its cities go to `victor`, or stand empty if that is NONE.
 */
void eliminate(Game *game, CivId id, CivId victor);

#endif
