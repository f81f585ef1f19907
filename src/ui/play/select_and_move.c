#include "ui/play/select_and_move.h"

#include "ui/play/escort_prompts.h"
#include "ui/play/mass_move.h"
#include "ui/play/next_decision.h"
#include "ui/play/piece_orders.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

const Piece *own_piece_at(const PlayScreen *play, Hex hex)
{
    const Piece *piece = top_piece_at(play->world, hex);
    return piece && piece->civ == play->me ? piece : NULL;
}

void select_here(PlayScreen *play)
{
    const Piece *piece = own_piece_at(play, play->seat->cursor);
    if (!piece) {
        notify(play, LOOK_WARNING, "You have no piece there.");
        return;
    }
    const Piece *civilian = civilian_at(play->world, piece->hex);
    select_piece(play, id_of_piece(play->world,
                                   piece == selected_piece(play) && civilian ? civilian : piece));
}

typedef enum {
    ACCEPT_NOTHING,
    ACCEPT_ORDERS,
    ACCEPT_SELECT,
    ACCEPT_CITY,
    ACCEPT_AIM,
    ACCEPT_GO
} AcceptMeaning;

static AcceptMeaning accept_meaning_at_cursor(const PlayScreen *play)
{
    Hex hex = play->seat->cursor;
    const Piece *piece = selected_piece(play);
    if (piece && piece->hex == hex)
        return ACCEPT_ORDERS;
    /* A worker in an empty city is no reason to keep soldiers out of it. */
    bool garrisons =
        piece && piece_is_group(piece) && city_at(play->world, hex) && !group_at(play->world, hex);
    if (own_piece_at(play, hex) && !garrisons)
        return ACCEPT_SELECT;
    if (piece)
        return ACCEPT_GO;
    if (is_target(play->world, play->me, hex))
        return ACCEPT_AIM;
    const Tile *tile = shown_tile(play->world, play->me, hex);
    return tile && tile->site == SITE_CITY && tile->owner == play->me ? ACCEPT_CITY
                                                                      : ACCEPT_NOTHING;
}

const char *accept_verb(const PlayScreen *play)
{
    static const char *const VERBS[] = {[ACCEPT_NOTHING] = "select",
                                        [ACCEPT_AIM] = "aim",
                                        [ACCEPT_ORDERS] = "orders",
                                        [ACCEPT_SELECT] = "select",
                                        [ACCEPT_CITY] = "city"};
    static const char *const WAYS[] = {
        [PREVIEW_NOTHING] = "cannot", [PREVIEW_REFUSED] = "cannot", [PREVIEW_GO] = "go here",
        [PREVIEW_SWAP] = "swap",      [PREVIEW_ATTACK] = "attack",  [PREVIEW_APPROACH] = "advance"};
    AcceptMeaning acceptance = accept_meaning_at_cursor(play);
    return acceptance == ACCEPT_GO ? WAYS[play->preview.kind] : VERBS[acceptance];
}

/* NONE if no group can attack the target this turn, and live. */
static PieceId best_attacker(PlayScreen *play, Hex target)
{
    PieceId best = NONE;
    int32_t best_gain = 0;
    EACH_ID (id, my_civ(play)->facts.pieces) {
        Fight fight;
        if (best_attack_hex(play->world, play->paths, piece_of(play->world, id), target, &fight) !=
                NONE &&
            fight.attacker.soldiers_after > 0 && (best == NONE || fight_gain(&fight) > best_gain)) {
            best = id;
            best_gain = fight_gain(&fight);
        }
    }
    return best;
}

/* False if `attacker` is NONE. */
static bool aim_at(PlayScreen *play, PieceId attacker, Hex target)
{
    if (attacker == NONE)
        return false;
    select_piece(play, attacker);
    look_at(play, target);
    play_refresh(play);
    return true;
}

void offer_attacker(PlayScreen *play)
{
    Hex target = play->seat->cursor;
    play_follow_cursor(play);
    if (play->preview.kind == PREVIEW_ATTACK || !is_target(play->world, play->me, target))
        return;
    const Piece *was = selected_piece(play);
    PieceId attacker = best_attacker(play, target);
    /* The group in hand is not given up for scouts. */
    if (was && piece_is_group(was) && attacker != NONE &&
        unit_of(play->world, piece_of(play->world, attacker))->role == ROLE_SCOUT)
        return;
    if (aim_at(play, attacker, target) && was)
        notify(play, LOOK_WARNING,
               "The piece that you had selected cannot attack it this turn. These %d %s can.",
               selected_piece(play)->soldiers,
               unit_of(play->world, selected_piece(play))->about.name);
}

void accept_here(PlayScreen *play)
{
    switch (accept_meaning_at_cursor(play)) {
    case ACCEPT_ORDERS:
        give_order(play, ACTION_ORDERS);
        break;
    case ACCEPT_SELECT:
        select_here(play);
        break;
    case ACCEPT_CITY:
        visit_city(play);
        break;
    case ACCEPT_AIM:
        if (!aim_at(play, best_attacker(play, play->seat->cursor), play->seat->cursor))
            notify(play, LOOK_WARNING, "None of your groups can attack it this turn, and live.");
        break;
    case ACCEPT_GO:
        go_here(play);
        break;
    case ACCEPT_NOTHING:
        notify(play, LOOK_PLAIN, "You have no piece there. {next} goes to one that needs orders.");
    }
}

/* One that is in danger does not wait for its escort to come. */
static bool keeps_to_escort(const PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    return escort_of(play->world, piece) &&
           captors_at(&play->danger, play->world, play->me, piece->hex) == 0;
}

static void tell_of_journey(PlayScreen *play, Hex start, Hex goal)
{
    const Piece *piece = selected_piece(play);
    if (!piece)
        return;
    const char *name = unit_of(play->world, piece)->about.name;
    if (piece->stance != STANCE_GO) {
        const char *why = why_stopped(play, piece, goal);
        if (why)
            notify(play, LOOK_WARNING, "Your %s stopped: %s.", name, why);
        return;
    }
    const Piece *escort = escort_of(play->world, piece);
    if (escort && piece->hex == start)
        notify(play, LOOK_PLAIN, "Your %s will set out once its escort is ready.", name);
    else if (escort)
        notify(play, LOOK_PLAIN, "Your %s set out with its escort.", name);
    else if (play->preview.kind == PREVIEW_APPROACH)
        notify(play, LOOK_PLAIN,
               "Your %s set out for where the enemy now stands. If it moves, aim again.", name);
    else
        notify(play, LOOK_PLAIN, "Your %s set out, to arrive in %s.", name,
               count_line(move_preview_turns(&play->preview), "turn").text);
}

/* Walks this turn's part of the path; the rest becomes a standing order. */
static void move_selected_piece(PlayScreen *play)
{
    const IdList *path = &play->preview.path;
    Hex start = selected_piece(play)->hex, goal = path->items[path->count - 1];
    Command move = my_command(play, COMMAND_MOVE), journey = my_command(play, COMMAND_STANCE);
    move.path = path;
    journey.stance = STANCE_GO;
    journey.hex = goal;
    /* On a journey, a civilian stops short of any danger that it finds. */
    bool wary = !piece_is_group(selected_piece(play)) && path->count > 1;
    if (wary || command_check(play->world, &move) || keeps_to_escort(play)) {
        if (give_command(play, journey))
            tell_of_journey(play, start, goal);
        return;
    }
    give_command(play, move);
    const Piece *piece = selected_piece(play);
    if (!piece || piece->hex == goal)
        return;
    int32_t step = id_list_find(path, piece->hex) + 1;
    bool surprised = piece->moves > 0 && play->preview.turns.items[step] == 1 &&
                     !own_piece_at(play, path->items[step]);
    if (surprised)
        notify(play, LOOK_WARNING,
               "It stopped short: there is something in the way, or an enemy in sight.");
    else if (!command_check(play->world, &journey) && give_follow_up_command(play, journey))
        tell_of_journey(play, start, goal);
}

static bool same_result(const FightSide *a, const FightSide *b)
{
    return a->soldiers_after == b->soldiers_after && a->health_after == b->health_after;
}

/* The walk up to the enemy may reveal more of them, and then the player must choose again. */
static void attack_with_selected_piece(PlayScreen *play, Hex target)
{
    const Fight promised = play->preview.fight;
    if (promised.attacker.soldiers_after == 0 &&
        !ask_confirm(
            play->ui, "A hopeless attack",
            line_of("Your %s will all die.", unit_of(play->world, selected_piece(play))->about.name)
                .text,
            "attack all the same"))
        return;
    if (play->preview.path.count > 0) {
        move_selected_piece(play);
        move_preview_compute(&play->preview, play->world, play->paths, selected_piece(play), target,
                             NULL);
        const MovePreview *now = &play->preview;
        if (now->kind != PREVIEW_ATTACK || now->path.count > 0 ||
            !same_result(&now->fight.attacker, &promised.attacker) ||
            !same_result(&now->fight.defender, &promised.defender)) {
            notify(play, LOOK_WARNING,
                   "It stopped short of the attack: things are not as they looked.");
            return;
        }
    }
    Command attack = my_command(play, COMMAND_ATTACK);
    attack.hex = target;
    give_command(play, attack);
}

/* Walking toward one enemy would throw away an attack on another. */
static bool agrees_to_advance(PlayScreen *play)
{
    const World *world = play->world;
    Hex target = play->preview.kind == PREVIEW_APPROACH ? advised_target(play) : NONE;
    if (target == NONE)
        return true;
    const City *city = city_at(world, target);
    Line text = line_of("That enemy is out of reach this turn, but this group can attack %s%s now. "
                        "%s aims at that instead.",
                        city ? "" : "the ",
                        city ? city->name : unit_of(world, group_at(world, target))->about.name,
                        ui_key(play->ui, ACTION_BACK).text);
    bool agreed = ask_confirm(play->ui, "Give up an attack?", text.text, "advance all the same");
    if (!agreed)
        look_at(play, target);
    return agreed;
}

void go_here(PlayScreen *play)
{
    Hex hex = play->seat->cursor;
    Command swap = my_command(play, COMMAND_SWAP);
    swap.hex = hex;
    int32_t undo_steps = play->undo_steps.count;
    const Piece *piece = selected_piece(play);
    Stance habit = !piece                         ? STANCE_NONE
                   : piece->stance == STANCE_NONE ? person_default_stance(play->person, piece)
                                                  : piece->stance;
    switch (play->preview.kind) {
    case PREVIEW_NOTHING:
        break;
    case PREVIEW_REFUSED:
        notify(play, LOOK_WARNING, "%s", play->preview.refusal);
        break;
    case PREVIEW_SWAP:
        give_command(play, swap);
        break;
    case PREVIEW_ATTACK:
        attack_with_selected_piece(play, hex);
        break;
    case PREVIEW_GO:
    case PREVIEW_APPROACH:
        if (!agrees_to_advance(play) || !agree_to_go(play))
            break;
        if (move_preview_turns(&play->preview) > 1)
            play->seat->last_goal = hex;
        move_selected_piece(play);
        break;
    }
    if (play->undo_steps.count == undo_steps)
        return;
    Line said = play->notice;
    if (selected_piece(play) && (habit == STANCE_EXPLORE || habit == STANCE_AUTOMATE))
        notify(play, LOOK_PLAIN, "%s%sIt now waits for your orders; %s by itself again.", said.text,
               *said.text ? " " : "",
               habit == STANCE_EXPLORE ? "{explore} has it explore" : "{automate} has it work");
    after_order(play);
}
