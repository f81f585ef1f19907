/* Attacking and pillaging, and what comes of them. */
#include "game/camps/tribes.h"
#include "game/combat/fight.h"
#include "game/command_handlers.h"
#include "game/upkeep_steps.h"

static void reward_kills(World *world, const Piece *killer, CivId civ_id, int32_t kills)
{
    Civ *civ = edit_civ(world, civ_id);
    if (!civ->alive)
        return;
    add_saturating(&civ->tally.kills, kills);
    if (civ_id == barbarians_of(world))
        return;
    add_saturating(&civ->great_points[EARNED_BY_BATTLE], kills);
    if (!killer || kills == 0)
        return;
    add_saturating(&civ->gold,
                   kills * most(0, piece_effect(world, killer, EFFECT_KILL_GOLD, NONE)));
    add_saturating(&civ->science,
                   kills * most(0, piece_effect(world, killer, EFFECT_KILL_SCIENCE, NONE)));
    add_saturating(&civ->gear[GEAR_LEATHER],
                   kills * most(0, piece_effect(world, killer, EFFECT_KILL_GEAR, NONE)));
}

/* Applies one side's part of a fight to its group, and returns the soldiers that it lost. */
static int32_t apply_fight_result(World *world, Piece *piece, const FightSide *side,
                                  const FightSide *enemy, bool enemy_is_group)
{
    const CombatRules *rules = &world->rules->combat;
    int32_t lost = side->soldiers - side->soldiers_after;
    bool destroyed_them = enemy_is_group && enemy->soldiers_after == 0;
    add_saturating(&edit_civ(world, piece->civ)->tally.losses, lost);
    reward_kills(world, piece, piece->civ, enemy->soldiers - enemy->soldiers_after);
    if (side->soldiers_after == 0) {
        piece_remove(world, id_of_piece(world, piece));
        return lost;
    }
    piece->soldiers = side->soldiers_after;
    piece->health = side->health_after;
    piece->fought = world->turn;
    if (destroyed_them)
        piece->health = clamp(piece->health + piece_effect(world, piece, EFFECT_KILL_HEAL, NONE), 1,
                              FULL_HEALTH);
    /* Nothing is learned by striking a city that is past harm. */
    if (piece->civ != barbarians_of(world) && enemy->health > 0)
        add_saturating(
            &piece->experience,
            with_bonus(rules->fight_experience + (destroyed_them ? rules->kill_experience : 0),
                       piece_bonus(world, piece, EFFECT_EXPERIENCE)));
    return lost;
}

static void set_fallen_city_health(const World *world, City *city)
{
    city->health =
        most(1, percent_of(city_full_health(world, city), world->rules->cities.fallen_health));
}

static void sack_city(Game *game, PieceId piece, City *city)
{
    World *world = game->world;
    Civ *owner = edit_civ(world, city->civ);
    Event event = event_against(world, EVENT_CITY_SACKED, piece_of(world, piece), city->hex,
                                actor_of_city(world, city));
    event.amount = percent_of(most(0, owner->gold), world->rules->cities.sack_gold);
    owner->gold -= event.amount;
    const TribeRule *tribe = tribe_rule(world->rules, event.actor.tag.tribe);
    event.target.lost = tribe ? least(tribe->sack_citizens, city->size - 1) : 0;
    if (event.target.lost > 0)
        city_resize(world, id_of_city(world, city), city->size - event.target.lost);
    set_fallen_city_health(world, city);
    emit_event(game, &event);
}

static void slay_garrison(Game *game, PieceId piece, const Piece *garrison)
{
    World *world = game->world;
    Event event = event_against(world, EVENT_SLAIN, piece_of(world, piece), garrison->hex,
                                actor_of_piece(garrison));
    event.target.lost = garrison->soldiers;
    add_saturating(&edit_civ(world, garrison->civ)->tally.losses, garrison->soldiers);
    reward_kills(world, piece_of(world, piece), event.civ, garrison->soldiers);
    piece_remove(world, id_of_piece(world, garrison));
    emit_event(game, &event);
}

static void take_city(Game *game, PieceId piece, City *city)
{
    World *world = game->world;
    CivId victor = piece_of(world, piece)->civ, loser = city->civ;
    Event event = event_against(world, EVENT_CITY_TAKEN, piece_of(world, piece), city->hex,
                                actor_of_city(world, city));
    event.amount = city_is_capital(world, city);
    event.witnesses = EVERYONE;
    if (group_at(world, city->hex))
        slay_garrison(game, piece, group_at(world, city->hex));
    if (civilian_at(world, city->hex))
        seize_civilian(game, piece, world->spots[city->hex].civilian);
    city_resize(world, id_of_city(world, city), city->size - 1);
    surrender_city(game, id_of_city(world, city), victor);
    set_fallen_city_health(world, city);
    add_saturating(&edit_civ(world, victor)->tally.cities_taken, 1);
    piece_enter(game, piece, city->hex);
    emit_event(game, &event);
    if (event.amount && civ_of(world, loser)->alive)
        eliminate(game, loser, victor);
}

/* A garrison stays in its city, camp or watchtower, and a ship on its water. */
static bool advances_after_kill(const World *world, const Piece *piece, Hex hex)
{
    const Piece *civilian = civilian_at(world, hex);
    return !keeps_its_garrison(world, piece->hex) &&
           piece_is_naval(world, piece) == terrain_at(world, hex)->water &&
           (!civilian || may_attack(world, piece->civ, civilian->civ));
}

static Refusal check_attack(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    if (piece->attacked)
        return "It has already attacked this turn.";
    return check_attack_from(world, piece, piece->hex, command->hex);
}

/* The serial of the group's wave if that was sent against `civ`; or 0. */
static int32_t wave_against(const World *world, const Piece *group, CivId civ)
{
    const Wave *wave = civ_wave(civ_of(world, group->civ), group->wave);
    return wave && wave->victim == civ ? wave->serial : 0;
}

static void apply_attack(Game *game, const Command *command)
{
    World *world = game->world;
    Hex hex = command->hex;
    Piece *piece = edit_piece(world, command->piece);
    Fight fight;
    fight_preview(world, piece, piece->hex, hex, &fight);
    City *city = fight.at_city ? edit_city(world, world->plots.items[hex].city) : NULL;

    Event event =
        event_against(world, EVENT_COMBAT, piece, hex,
                      city ? actor_of_city(world, city) : actor_of_piece(group_at(world, hex)));
    event.from = piece->hex;
    event.witnesses |= world->spots[piece->hex].seen;
    event.amount = fight.ranged;
    event.actor.wave = wave_against(world, piece, event.other);
    event.target.wave = city ? 0 : wave_against(world, group_at(world, hex), piece->civ);
    note_strike(world, command->piece, hex, event.other);

    piece_mark_acted(piece);
    piece->attacked =
        city || fight.defender.soldiers_after > 0 || piece_bonus(world, piece, EFFECT_RAMPAGE) <= 0;
    piece->moves =
        piece_bonus(world, piece, EFFECT_HIT_AND_RUN) > 0 ? most(0, piece->moves - MOVE) : 0;
    piece->moves = most(piece->moves, piece->attacked ? 0 : MOVE);
    if (city) {
        event.target.lost = city->health - fight.defender.health_after;
        city->health = fight.defender.health_after;
        city->struck = world->turn;
        reward_kills(world, NULL, city->civ,
                     fight.attacker.soldiers - fight.attacker.soldiers_after);
    } else {
        event.target.lost = apply_fight_result(world, edit_piece(world, world->spots[hex].group),
                                               &fight.defender, &fight.attacker, true);
    }
    event.actor.lost = apply_fight_result(world, piece, &fight.attacker, &fight.defender, !city);
    emit_event(game, &event);
    reward_slain_chieftain(game, &event);

    if (city && fight.city_falls)
        (command->civ == barbarians_of(world) ? sack_city : take_city)(game, command->piece, city);
    else if (!city && !fight.ranged && !fight.defender.soldiers_after &&
             advances_after_kill(world, piece, hex))
        piece_enter(game, command->piece, hex);
}

const CommandHandler ATTACK_HANDLER = {NEEDS_PIECE | NEEDS_GROUP | NEEDS_MOVES | NEEDS_HEX,
                                       check_attack, apply_attack};

void city_shoot(Game *game, CityId id)
{
    World *world = game->world;
    const City *city = city_of(world, id);
    Hex target = NONE;
    Fight best, fight;
    best.dealt = 0;
    EACH_WITHIN (hex, world->grid, city->hex, city_range(world, city)) {
        const Piece *group = group_at(world, hex);
        if (!group || !may_attack(world, city->civ, group->civ) ||
            !civ_sees(world, city->civ, hex) || city_at(world, hex))
            continue;
        city_shot_preview(world, city, hex, &fight);
        if (fight.dealt > best.dealt) {
            best = fight;
            target = hex;
        }
    }
    if (target == NONE)
        return;
    Piece *victim = edit_piece(world, world->spots[target].group);
    Event event = event_new(world, EVENT_COMBAT, city->civ, target);
    event.from = city->hex;
    event.amount = 1;
    event.actor = actor_of_city(world, city);
    event.target = actor_of_piece(victim);
    event.target.wave = wave_against(world, victim, city->civ);
    event_involve(world, &event, victim->civ);
    event.target.lost = apply_fight_result(world, victim, &best.defender, &best.attacker, false);
    reward_kills(world, NULL, city->civ, event.target.lost);
    emit_event(game, &event);
    reward_slain_chieftain(game, &event);
}

/* A barbarian ship burns the shore next to it; anyone else, the ground underfoot. */
static Hex hex_to_pillage(const World *world, const Command *command)
{
    const Piece *piece = piece_of(world, command->piece);
    bool raids_shore = piece->civ == barbarians_of(world) &&
                       world->rules->barbarians.shore_radius > 0 && piece_is_naval(world, piece) &&
                       hex_exists(world, command->hex) && !group_at(world, command->hex) &&
                       distance(world, piece->hex, command->hex) == 1;
    return raids_shore ? command->hex : piece->hex;
}

static Refusal check_pillage(const World *world, const Command *command)
{
    const Tile *tile = tile_at(world, hex_to_pillage(world, command));
    if (!tile_can_be_pillaged(*tile))
        return "There is nothing here to pillage.";
    if (are_allies(world, command->civ, tile->owner))
        return "This land is your own side's.";
    if (tile->owner != NONE && !may_attack(world, command->civ, tile->owner))
        return why_not_at_war(world, command->civ, tile->owner);
    return NULL;
}

/* Returns the gold. */
static int32_t take_loot(World *world, Piece *piece)
{
    const EconomyRules *rules = &world->rules->economy;
    Civ *civ = edit_civ(world, piece->civ);
    int32_t gold = with_bonus(rules->pillage_gold, piece_effect(world, piece, EFFECT_LOOT, NONE));
    add_saturating(&civ->gold, gold);
    add_saturating(&civ->tally.pillaged, 1);
    piece->health = least(FULL_HEALTH, piece->health + rules->pillage_heal);
    return gold;
}

static void apply_pillage(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *piece = edit_piece(world, command->piece);
    Hex hex = hex_to_pillage(world, command);
    Tile tile = *tile_at(world, hex);
    Event event = event_new(world, EVENT_PILLAGED, piece->civ, hex);
    event.actor = actor_of_piece(piece);
    event_involve(world, &event, tile.owner);
    if (tile_is_improved(tile)) {
        tile.pillaged = true;
        event.subject = (ImprovementId)tile.improvement;
        if (!(world->plots.items[hex].menders & civ_bit(piece->civ)))
            event.amount = take_loot(world, piece);
    } else {
        tile.road = ROAD_BROKEN;
    }
    piece_mark_acted(piece);
    piece->moves = most(0, piece->moves - MOVE);
    tile_change(world, hex, tile);
    note_strike(world, command->piece, hex, event.other);
    emit_event(game, &event);
    if (event.subject != NONE)
        raid_extractor(game, command->piece);
}

const CommandHandler PILLAGE_HANDLER = {NEEDS_PIECE | NEEDS_GROUP | NEEDS_MOVES, check_pillage,
                                        apply_pillage};
