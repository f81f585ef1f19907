/* What every part of the civilization AI has to hand while it plays one civilization's turn. */
#ifndef HEXREACH_AI_TURN_CONTEXT_H
#define HEXREACH_AI_TURN_CONTEXT_H

#include "view/influence.h"
#include "view/player.h"

/* Scratch: nothing in it outlives the turn. A zeroed Turn can be opened, any number of times. */
typedef struct {
    Player *player;
    const World *world;
    const Rules *rules;
    Paths *paths;
    CivId id;
    const Civ *civ;
    const SkillRule *skill;
    Influence danger; /* of the enemies that it saw as the turn was opened */
    IdList claimed;   /* by PieceId: the serial of the piece there, if it has been given a task */
    /* The last serial that it gives orders to. A later piece may have taken over the PieceId of one
     * in the army's lists, as when a trigger spawns a group after a merge. */
    int32_t newest;
    IdList slope, marks;
    IdList reserved;       /* within tactics_plan(): hexes that earlier battles move to or attack */
    ARRAY(Piece) lurkers;  /* enemy groups seen lately, where they are guessed to be now */
    struct Battle *battle; /* for tactics, which also free it */
} Turn;

enum { NO_SLOPE = NUMBER_LIMIT };

/* `world` is what the civilization goes by, and must follow the commands that `player` gives. */
void turn_open(Turn *turn, Player *player, const World *world, CivId civ);
void turn_free(Turn *turn);

/* Scratch by hex, all NO_SLOPE, as its user must leave it. */
int32_t *turn_slope(Turn *turn);
/* The same, all 0. */
int32_t *turn_marks(Turn *turn);

/* Of the cities that the civilization has seen; NULL if there is none. */
const City *turn_nearest_enemy_city(const Turn *turn, Hex hex);

/* A final assault or a march on a claim, for which there is no later chance. */
bool is_last_chance(const World *world, const Civ *sender, const Wave *wave);
bool is_bound_for_a_claim(const World *world, const Wave *wave);
/* Whether it may attack the other unprovoked: with no aggression, only the barbarians. */
bool turn_is_at_war_with(const Turn *turn, CivId other);
/* Whether it may attack this group, and does not let it pass. */
bool turn_is_foe(const Turn *turn, const Piece *group);
/* An enemy city out of sight is taken to be manned as well as its own would be. */
Centi estimated_city_strength(const Turn *turn, const City *city);

/* Gives a command as this civilization. True if it was obeyed. */
bool turn_order(Turn *turn, Command command);
/* Moves along the last search's way to `hex`, as far as it can. True if the piece moved. */
bool turn_follow(Turn *turn, PieceId piece, Hex hex);

/* A claimed piece is left alone by whatever plays later in the turn. */
void turn_claim(Turn *turn, PieceId piece);
bool turn_has_claimed(const Turn *turn, PieceId id);
/* Whether the piece still exists, is this civilization's, has moves and is not claimed. */
bool turn_can_use(const Turn *turn, PieceId piece);

#endif
