#include "ui/play/pending_decisions.h"

#include "ui/play/move_preview.h"

/* Where the piece's go-to will have taken it by the end of this turn. */
static Hex position_at_end_of_turn(const World *world, Paths *paths, const Piece *piece)
{
    MovePreview way = {0};
    Hex halt = piece->hex;
    move_preview_compute(&way, world, paths, piece, piece->destination, NULL);
    EACH_ID (hex, way.path)
        halt = way.turns.items[hex_index] <= 1 ? hex : halt;
    move_preview_free(&way);
    return halt;
}

bool could_reach_now(const World *world, Paths *paths, const Piece *group, Hex hex)
{
    if (unit_of(world, group)->role != ROLE_SOLDIER || group->moves <= 0)
        return false;
    Mover mover = mover_of(world, group);
    return paths_find(paths, world, &mover, hex, 0, 1) != NONE;
}

static bool could_be_guarded(const World *world, Paths *paths, const Piece *civilian)
{
    EACH_ID (id, civ_of(world, civilian->civ)->facts.pieces)
        if (could_reach_now(world, paths, piece_of(world, id), civilian->hex))
            return true;
    return false;
}

/* An automated worker looks after itself while it can move, and is then worth a question only if a
 * group could still get to it. */
static bool is_in_danger(const Person *person, Paths *paths, const Piece *piece,
                         const DangerMap *danger)
{
    const World *world = &person_knowledge(person)->world;
    if (piece_is_group(piece))
        return false;
    bool walks = piece->stance == STANCE_GO && piece->moves > 0 && !escort_of(world, piece);
    Hex hex = walks ? position_at_end_of_turn(world, paths, piece) : piece->hex;
    if (captors_at(danger, world, piece->civ, hex) == 0)
        return false;
    bool automated =
        piece->stance == STANCE_AUTOMATE || person_default_stance(person, piece) != STANCE_NONE;
    return !automated || (piece->moves <= 0 && could_be_guarded(world, paths, piece));
}

static DecisionKind piece_decision(const Person *person, const Piece *piece, bool strikes)
{
    const World *world = &person_knowledge(person)->world;
    if (piece_can_promote(world, piece))
        return DECIDE_PROMOTION;
    bool led = piece->wave != 0 || piece->post != NONE ||
               (piece->stance >= STANCE_HEAL && piece->stance != STANCE_GO);
    if (piece->moves <= 0 || led || person_default_stance(person, piece) != STANCE_NONE)
        return DECIDE_NOTHING;
    if (strikes)
        return DECIDE_STRIKE;
    if (!is_without_orders(piece))
        return DECIDE_NOTHING;
    if (unit_of(world, piece)->role == ROLE_SETTLER &&
        !check_city_site(world, piece->civ, piece->hex))
        return DECIDE_SITE;
    return piece_is_group(piece) ? DECIDE_IDLE : DECIDE_CIVILIAN;
}

static bool wants_research(const World *world, const Civ *civ)
{
    if (civ->facts.cities.count == 0 || tech_toward(world->rules, civ, civ->research) != NONE)
        return false;
    for (TechId tech = 0; tech < world->rules->techs.count; tech++)
        if (tech_is_open(world->rules, civ, tech))
            return true;
    return false;
}

static bool was_just_learned(const Knowledge *known, CivId civ, TechId tech)
{
    EACH (const Event, event, known->history.news)
        if (event->kind == EVENT_TECH_LEARNED && event->civ == civ && event->subject == tech)
            return event->turn == known->world.turn;
    return false;
}

/* For a city that makes gold or science without end: the building that has just opened to it, if
 * the advisers would build it next; or NONE. */
static BuildingId newly_unlocked_building(const Person *person, const City *city,
                                          const DismissedWarnings *dismissed)
{
    const World *world = &person_knowledge(person)->world;
    if (city->queue.count == 0 || build_cost(world, city->queue.items[0]) > 0 ||
        id_list_has(&dismissed->cities, id_of_city(world, city)))
        return NONE;
    for (BuildingId id = 0; id < world->rules->buildings.count; id++)
        if (!check_build(world, city, build_building(id)) &&
            was_just_learned(person_knowledge(person), city->civ,
                             world->rules->buildings.items[id].tech)) {
            Build advised = advise_build(world, person_advisers(person), city).build;
            if (same_build(advised, build_building(id)))
                return id;
        }
    return NONE;
}

static bool wants_defence(const ThreatList *threats, const City *city)
{
    EACH (const Threat, threat, *threats)
        if (threat->unopposed && threat->hex == city->hex && threat->away <= WARNING_TURNS)
            return true;
    return false;
}

static bool is_near_siege(const World *world, const ThreatList *threats, const Piece *group)
{
    EACH (const Threat, threat, *threats)
        if (threat->kind == THREAT_SIEGE && distance(world, group->hex, threat->hex) <= NEAR_THREAT)
            return !city_at(world, group->hex);
    return false;
}

static int compare_decisions(const void *first, const void *second)
{
    const Decision *a = first, *b = second;
    return a->kind != b->kind ? compare_numbers(a->kind, b->kind) : compare_numbers(a->id, b->id);
}

void list_pending_decisions(DecisionList *agenda, NewBuildingList *new_buildings,
                            const Person *person, Paths *paths, CivId civ, const DangerMap *danger,
                            const ThreatList *threats, const BattleAdvice *advice,
                            const DismissedWarnings *dismissed)
{
    const World *world = &person_knowledge(person)->world;
    const Civ *realm = civ_of(world, civ);
    agenda->count = 0;
    if (realm->choices.count > 0)
        ARRAY_PUSH(*agenda, (Decision){DECIDE_CHOICE, civ});
    if (realm->cards.offer.count > 0)
        ARRAY_PUSH(*agenda, (Decision){DECIDE_AMBITION, NONE});
    if (realm->relic_offer.count > 0)
        ARRAY_PUSH(*agenda, (Decision){DECIDE_RELIC, NONE});
    for (CivId other = 0; other < barbarians_of(world); other++)
        if (civ_of(world, other)->terms[civ].kind == TERMS_OFFER &&
            realm->terms[other].kind != TERMS_OFFER && !check_truce(world, civ, other))
            ARRAY_PUSH(*agenda, (Decision){DECIDE_OFFER, other});
    if (wants_research(world, realm))
        ARRAY_PUSH(*agenda, (Decision){DECIDE_RESEARCH, NONE});
    new_buildings->count = 0;
    EACH_ID (city, realm->facts.cities) {
        BuildingId building = newly_unlocked_building(person, city_of(world, city), dismissed);
        if (building != NONE)
            ARRAY_PUSH(*new_buildings, (Command){COMMAND_BUILD, civ, .piece = NONE, .city = city,
                                                 .build = build_building(building)});
        if (city_of(world, city)->queue.count == 0)
            ARRAY_PUSH(*agenda, (Decision){DECIDE_BUILD, city});
        if (wants_defence(threats, city_of(world, city)) &&
            !id_list_has(&dismissed->undefended, city))
            ARRAY_PUSH(*agenda, (Decision){DECIDE_DEFENCE, city});
    }
    if (new_buildings->count > 0)
        ARRAY_PUSH(*agenda, (Decision){DECIDE_NEW_BUILDING, NONE});
    if (!dismissed->battle_plan && planned_blows(advice) > 1)
        ARRAY_PUSH(*agenda, (Decision){DECIDE_BATTLE, planned_blows(advice)});
    EACH_ID (id, realm->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        bool let_be = id_list_has(&dismissed->pieces, piece->tag.serial);
        DecisionKind kind =
            !let_be && is_in_danger(person, paths, piece, danger)
                ? DECIDE_DANGER
                : piece_decision(person, piece, !let_be && advised_attack(advice, id));
        if (kind == DECIDE_IDLE && is_near_siege(world, threats, piece))
            kind = DECIDE_ALERT;
        if (kind != DECIDE_NOTHING)
            ARRAY_PUSH(*agenda, (Decision){kind, id});
    }
    ARRAY_SORT(*agenda, compare_decisions);
}

void dismissed_warnings_renew(DismissedWarnings *dismissed, const World *world,
                              const ThreatList *threats)
{
    dismissed->pieces.count = dismissed->cities.count = 0;
    dismissed->battle_plan = false;
    for (int32_t i = dismissed->undefended.count - 1; i >= 0; i--)
        if (!wants_defence(threats, city_of(world, dismissed->undefended.items[i])))
            ARRAY_REMOVE(dismissed->undefended, i);
}

void dismissed_warnings_free(DismissedWarnings *dismissed)
{
    ARRAY_FREE(dismissed->pieces);
    ARRAY_FREE(dismissed->cities);
    ARRAY_FREE(dismissed->undefended);
}

int32_t count_decisions(const DecisionList *agenda, DecisionKind first, DecisionKind last)
{
    int32_t count = 0;
    EACH (const Decision, decision, *agenda)
        count += decision->kind >= first && decision->kind <= last;
    return count;
}

int32_t count_urgent_decisions(const DecisionList *agenda)
{
    return agenda->count - count_decisions(agenda, DECIDE_IDLE, DECIDE_IDLE);
}

Decision adjacent_decision(const DecisionList *agenda, Decision last, bool forward)
{
    if (agenda->count == 0)
        return (Decision){DECIDE_NOTHING, NONE};
    for (int32_t i = 0; i < agenda->count; i++) {
        const Decision *decision = &agenda->items[forward ? i : agenda->count - 1 - i];
        if (compare_decisions(decision, &last) == (forward ? 1 : -1))
            return *decision;
    }
    return agenda->items[forward ? 0 : agenda->count - 1];
}

Line decision_line(const World *world, Decision decision)
{
    static const char *const NEEDS[] = {
        [DECIDE_PROMOTION] = "promote",  [DECIDE_STRIKE] = "can attack",
        [DECIDE_ALERT] = "enemy near",   [DECIDE_DANGER] = "may be captured",
        [DECIDE_SITE] = "found a city?", [DECIDE_CIVILIAN] = "no orders",
        [DECIDE_IDLE] = "no orders"};
    if (decision.kind == DECIDE_CHOICE)
        return line_of("Decide: %s",
                       choice_title(world->rules, civ_of(world, decision.id)->choices.items));
    if (decision.kind == DECIDE_AMBITION)
        return line_of("Choose an ambition");
    if (decision.kind == DECIDE_RELIC)
        return line_of("Choose a relic");
    if (decision.kind == DECIDE_OFFER)
        return line_of("Answer %s's envoy", civ_of(world, decision.id)->name);
    if (decision.kind == DECIDE_RESEARCH)
        return line_of("Choose research");
    if (decision.kind == DECIDE_NEW_BUILDING)
        return line_of("Something new to build");
    if (decision.kind == DECIDE_BATTLE)
        return line_of("Battle plan: %d attacks", decision.id);
    if (decision.kind == DECIDE_BUILD)
        return line_of("%s: choose a build", city_of(world, decision.id)->name);
    if (decision.kind == DECIDE_DEFENCE)
        return line_of("%s: undefended", city_of(world, decision.id)->name);
    return line_of("%s: %s", piece_name(world, piece_of(world, decision.id)), NEEDS[decision.kind]);
}
