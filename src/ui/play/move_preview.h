/* What a piece would do if it were sent to a hex, by what its civilization knows. */
#ifndef HEXREACH_UI_PLAY_MOVE_PREVIEW_H
#define HEXREACH_UI_PLAY_MOVE_PREVIEW_H

#include "ai/tactics/tactics.h"
#include "game/combat/fight.h"
#include "view/threat.h"

typedef enum {
    PREVIEW_NOTHING,
    PREVIEW_REFUSED,
    PREVIEW_GO,
    PREVIEW_SWAP,
    PREVIEW_ATTACK,  /* this turn, at the end of the path */
    PREVIEW_APPROACH /* an enemy that is out of reach this turn */
} MovePreviewKind;

/* May start zeroed. */
typedef struct {
    MovePreviewKind kind;
    Refusal refusal;
    IdList path;
    IdList turns; /* in which each hex of the path is entered, from 1 */
    bool has_fight;
    Fight fight;
} MovePreview;

/* `piece` may be NULL. So may `advised`, its advised attack, which is made from the hex advised. */
void move_preview_compute(MovePreview *preview, const World *world, Paths *paths,
                          const Piece *piece, Hex hex, const PlannedOrder *advised);
void move_preview_free(MovePreview *preview);
/* Those that the path takes; 0 if there is none. */
int32_t move_preview_turns(const MovePreview *preview);
/* Whether a turn ends on that step of the path. */
bool move_preview_turn_ends_at(const MovePreview *preview, int32_t step);
/* The worst captors_at() of the hexes on which a turn ends. */
int32_t move_preview_captors(const MovePreview *preview, const World *world,
                             const DangerMap *danger, CivId civ);

/* Whether a civilization sees an enemy group or city there. */
bool is_target(const World *world, CivId civ, Hex hex);
/* Never true of a city. */
bool destroys_defender(const Fight *fight);
/* Harm done less harm taken. A kill is worth more than its damage, and a city more than any kill.
 */
int32_t fight_gain(const Fight *fight);
/* The best hex from which the piece could attack this turn, with that fight; or NONE. A piece that
 * can attack from where it stands does. */
Hex best_attack_hex(const World *world, Paths *paths, const Piece *piece, Hex target, Fight *best);

#endif
