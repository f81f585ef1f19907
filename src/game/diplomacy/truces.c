/* Making, breaking and ending truces, and keeping each side out of the other's land. */
#include "game/command_handlers.h"
#include "game/upkeep_steps.h"

Refusal check_truce(const World *world, CivId civ, CivId other)
{
    if (!rules_allow_truces(world->rules))
        return "There are no truces in this game.";
    if (!can_treat_with(world, civ, other))
        return "There is no enemy there to treat with.";
    if (!may_attack(world, civ, other))
        return why_not_at_war(world, civ, other);
    return world->turn < next_truce_turn(world, civ, other)
               ? "Your last truce with them is too recent."
               : NULL;
}

static Event event_between(const World *world, EventKind kind, CivId civ, CivId other,
                           Motive motive)
{
    Event event = event_new(world, kind, civ, NONE);
    event_involve(world, &event, other);
    event.subject = motive;
    return event;
}

/* Tells all the world. `civ` is either side. */
static void proclaim(Game *game, EventKind kind, const Truce *truce, CivId civ, int32_t amount)
{
    CivId other = civ == truce->civ ? truce->other : truce->civ;
    Event event = event_between(game->world, kind, civ, other, truce->motive);
    event.witnesses = EVERYONE;
    event.amount = amount;
    event.arrival = truce->until;
    emit_event(game, &event);
}

static void pay(World *world, CivId payer, CivId payee, int32_t gold)
{
    add_saturating(&edit_civ(world, payer)->gold, -gold);
    add_saturating(&edit_civ(world, payee)->gold, gold);
}

/* The nearest free hex that is open to the piece, of its own land or sea if there is one, and of
 * those the nearest to home. NONE if there is none. */
static Hex way_out(const World *world, const Piece *piece)
{
    enum { OUT = 2, OVERSEAS = 2 * MAX_MAP_WIDTH };
    CityId home = nearest_city(world, piece->hex, civ_bit(piece->civ));
    Hex best = NONE;
    int32_t shortest = INT32_MAX;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        int32_t away = OUT * distance(world, piece->hex, hex) +
                       (home == NONE ? 0 : distance(world, hex, city_of(world, home)->hex)) +
                       (same_region(world, piece->hex, hex) ? 0 : OVERSEAS);
        if (away < shortest && hex_has_room(world, piece->civ, unit_of(world, piece), hex)) {
            best = hex;
            shortest = away;
        }
    }
    return best;
}

static void leave_closed_land(World *world, CivId civ)
{
    EACH_ID (id, civ_of(world, civ)->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        Hex hex = have_truce(world, civ, tile_at(world, piece->hex)->owner) ? way_out(world, piece)
                                                                            : NONE;
        if (hex != NONE) {
            piece_mark_acted(edit_piece(world, id));
            piece_place(world, id, hex);
        }
    }
}

/* One side's part in a truce that has just been made. */
static void stand_down(Game *game, CivId id, CivId other)
{
    Civ *civ = edit_civ(game->world, id);
    void_terms(&civ->terms[other]);
    leave_closed_land(game->world, id);
    EACH (const Wave, wave, civ->waves)
        if (wave->victim == other && wave->state < WAVE_RETURNING) {
            Wave home = *wave;
            home.state = WAVE_RETURNING;
            STEER_HANDLER.apply(game, &(Command){COMMAND_STEER, id, .wave = &home});
        }
    EACH (Attack, attack, civ->attacks)
        if (attack->told.victim == other)
            call_off_assault(game, civ, attack);
    EACH (Tribe, tribe, game->world->wilds.tribes)
        if (tribe->patron == id && tribe->victim == other)
            tribe->patron = tribe->victim = NONE;
}

void truces_begin_turn(Game *game, CivId id)
{
    Civ *civ = edit_civ(game->world, id);
    for (CivId other = 0; other < MAX_CIVS; other++)
        void_terms(&civ->terms[other]);
    /* Borders grow, and cities change hands. */
    if (civ->facts.truces)
        leave_closed_land(game->world, id);
}

void withdraw_unfunded_terms(Civ *civ)
{
    int32_t left = most(0, civ->gold);
    for (Terms *terms = civ->terms; terms < civ->terms + MAX_CIVS; terms++)
        if (terms->gold > left)
            void_terms(terms);
        else
            left -= most(0, terms->gold);
}

void end_due_truces(Game *game)
{
    World *world = game->world;
    EACH (Truce, truce, world->truces) {
        bool both_live = civ_of(world, truce->civ)->alive && civ_of(world, truce->other)->alive;
        if (truce->over || (both_live && world->turn <= truce->until))
            continue;
        truce->over = true;
        truce->until = least(truce->until, world->turn);
        truces_refresh(world);
        edit_civ(world, truce->civ);
        edit_civ(world, truce->other);
        bool broken = truce->breaker != NONE;
        proclaim(game, EVENT_TRUCE_ENDED, truce, broken ? truce->breaker : truce->civ, broken);
    }
}

static Refusal check_motive(const Command *command)
{
    return (uint32_t)command->motive < MOTIVE_COUNT ? NULL : "There is no such reason.";
}

static Refusal check_refuse(const World *world, const Command *command)
{
    Refusal refusal = check_truce(world, command->civ, command->subject);
    return refusal ? refusal : check_motive(command);
}

static Refusal check_price(const World *world, const Command *command)
{
    if (command->amount < -NUMBER_LIMIT)
        return "No realm has so much gold.";
    if (command->amount > most(0, civ_of(world, command->civ)->gold))
        return "You do not have that much gold.";
    return check_refuse(world, command);
}

static void apply_price(Game *game, const Command *command)
{
    Terms *terms = &edit_civ(game->world, command->civ)->terms[command->subject];
    *terms = (Terms){TERMS_PRICE, command->amount, command->motive, terms->offered};
}

const CommandHandler NAME_PRICE_HANDLER = {0, check_price, apply_price};

static Refusal check_offer(const World *world, const Command *command)
{
    Refusal refusal = check_price(world, command);
    if (!refusal && world->turn < next_offer_turn(world, command->civ, command->subject))
        return "They will not hear another offer so soon.";
    return refusal;
}

static void apply_offer(Game *game, const Command *command)
{
    World *world = game->world;
    edit_civ(world, command->civ)->terms[command->subject] =
        (Terms){TERMS_OFFER, command->amount, command->motive, world->turn};
    Event event =
        event_between(world, EVENT_TRUCE_OFFERED, command->civ, command->subject, command->motive);
    event.amount = command->amount;
    emit_event(game, &event);
}

const CommandHandler OFFER_TRUCE_HANDLER = {0, check_offer, apply_offer};

/* A refused offer still stands as a price, so that its receiver may think again. */
static void apply_refuse(Game *game, const Command *command)
{
    World *world = game->world;
    CivId id = command->civ, other = command->subject;
    Terms *terms = &edit_civ(world, id)->terms[other];
    *terms = (Terms){TERMS_NONE, 0, command->motive, terms->offered};
    if (civ_of(world, other)->terms[id].kind != TERMS_OFFER)
        return;
    edit_civ(world, other)->terms[id].kind = TERMS_PRICE;
    Event event = event_between(world, EVENT_TRUCE_REFUSED, id, other, command->motive);
    event.amount = civ_of(world, other)->terms[id].gold;
    emit_event(game, &event);
}

const CommandHandler REFUSE_TRUCE_HANDLER = {0, check_refuse, apply_refuse};

static Refusal check_accept(const World *world, const Command *command)
{
    Refusal refusal = check_refuse(world, command);
    if (refusal)
        return refusal;
    const Terms *terms = &civ_of(world, command->subject)->terms[command->civ];
    if (terms->kind == TERMS_NONE)
        return "They have named no terms.";
    return -terms->gold > most(0, civ_of(world, command->civ)->gold)
               ? "You do not have that much gold."
               : NULL;
}

void make_truce(Game *game, Truce truce)
{
    World *world = game->world;
    ARRAY_PUSH(world->truces, truce);
    truces_refresh(world);
    pay(world, truce.civ, truce.other, truce.gold);
    proclaim(game, EVENT_TRUCE_MADE, &truce, truce.civ, truce.gold);
    stand_down(game, truce.civ, truce.other);
    stand_down(game, truce.other, truce.civ);
}

static void apply_accept(Game *game, const Command *command)
{
    World *world = game->world;
    const Terms terms = civ_of(world, command->subject)->terms[command->civ];
    bool pays = terms.gold < 0;
    /* The reason is that of the side which sought the truce. */
    Motive motive = pays || terms.kind == TERMS_PRICE ? command->motive : terms.motive;
    Truce truce = {.civ = pays ? command->civ : command->subject,
                   .other = pays ? command->subject : command->civ,
                   .gold = abs(terms.gold),
                   .made = world->turn,
                   .until = new_truce_end(world),
                   .motive = motive,
                   .breaker = NONE};
    make_truce(game, truce);
}

const CommandHandler ACCEPT_TRUCE_HANDLER = {0, check_accept, apply_accept};

static Refusal check_break(const World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= MAX_CIVS ||
        !have_truce(world, command->civ, command->subject))
        return "You have no truce with them.";
    if (!rules_allow_truces(world->rules))
        return "This truce cannot be broken.";
    const Truce *truce = last_truce(world, command->civ, command->subject);
    if (truce->until - world->turn <= world->rules->diplomacy.notice)
        return "The truce will end as soon by itself.";
    return check_motive(command);
}

static void apply_break(Game *game, const Command *command)
{
    World *world = game->world;
    Truce *truce =
        &world->truces
             .items[last_truce(world, command->civ, command->subject) - world->truces.items];
    int32_t refund = unearned_tribute(world, truce, command->civ);
    pay(world, command->civ, command->subject, refund);
    truce->until = world->turn + world->rules->diplomacy.notice;
    truce->breaker = command->civ;
    truce->motive = command->motive;
    proclaim(game, EVENT_TRUCE_BROKEN, truce, command->civ, refund);
}

const CommandHandler BREAK_TRUCE_HANDLER = {0, check_break, apply_break};
