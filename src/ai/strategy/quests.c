/* From goals to quests. */
#include "ai/strategy/quests.h"

#include <string.h>

enum { SEARCH_SPACING = 3 };

typedef struct {
    const World *world;
    RivalMind *mind;
    CivId me;
    const GoalSubject *subject;
    Aim aim;
    Hex from; /* where its soldiers are */
    Hex nearest;
} QuestSearch;

static bool is_pursued(const World *world, int32_t goal, CivId civ)
{
    return objective_is_shown(world, goal, civ) &&
           objective_of(world, goal, civ).status == OBJECTIVE_OPEN &&
           world->rules->objectives.items[goal].result != RESULT_DEFEAT;
}

bool has_goals_to_win(const Turn *turn)
{
    for (int32_t id = 0; id < turn->rules->objectives.count; id++) {
        const ObjectiveRule *rule = &turn->rules->objectives.items[id];
        if (rule->result == RESULT_VICTORY && !objective_can_only_fail(rule) &&
            is_pursued(turn->world, id, turn->id))
            return true;
    }
    return false;
}

bool is_precious(const World *world, const Piece *piece)
{
    for (int32_t id = 0; piece->tag.rule != NONE && id < world->rules->objectives.count; id++) {
        const GoalCondition *condition = &world->rules->objectives.items[id].condition;
        if (condition->subject.piece == piece->tag.rule && condition->task != MISSION_EVENTS &&
            condition->task != MISSION_DESTROY && is_pursued(world, id, piece->civ))
            return true;
    }
    return false;
}

static void consider(QuestSearch *search, Hex hex)
{
    const World *world = search->world;
    if (could_travel(world, civ_of(world, search->me), search->from, hex) &&
        (search->nearest == NONE ||
         distance(world, search->from, hex) < distance(world, search->from, search->nearest)))
        search->nearest = hex;
}

static void consider_unsearched(QuestSearch *search, Hex hex)
{
    if (id_list_has(&search->mind->searched, hex) ||
        !terrain_is_land(terrain_at(search->world, hex)))
        return;
    if (civ_sees(search->world, search->me, hex))
        ARRAY_PUSH(search->mind->searched, hex);
    else
        consider(search, hex);
}

static CivSet enemies_meant(const QuestSearch *search)
{
    int32_t side = search->subject->enemy;
    return side_civs(search->world, side == NONE ? SIDE_ENEMIES : side, search->aim.owner);
}

/* Where to look for what is out of sight. A named piece is first sought where the scenario puts it,
 * as a briefing would tell a person; then come camps, and then all the land. */
static Hex place_to_search(QuestSearch *search)
{
    const World *world = search->world;
    if (search->subject->piece != NONE)
        consider_unsearched(
            search, hex_at(world->grid, world->rules->groups.items[search->subject->piece].at));
    EACH (const SeenGroup, seen, search->mind->sightings)
        if (search->nearest == NONE && enemies_meant(search) & civ_bit(seen->civ) &&
            !civ_sees(world, search->me, seen->hex))
            consider(search, seen->hex);
    if (search->nearest == NONE)
        EACH (const Camp, camp, world->wilds.camps)
            consider_unsearched(search, camp->hex);
    if (search->nearest != NONE)
        return search->nearest;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        Point at = hex_point(world->grid, hex);
        if (at.x % SEARCH_SPACING == 1 && at.y % SEARCH_SPACING == 1)
            consider_unsearched(search, hex);
    }
    if (search->nearest == NONE)
        search->mind->searched.count = 0;
    return search->nearest;
}

static Quest quest_at(QuestKind kind, Hex hex, int32_t within)
{
    return (Quest){kind, hex, most(0, within), NONE};
}

static Quest found_or_sought(QuestSearch *search, QuestKind kind)
{
    return search->nearest != NONE ? quest_at(kind, search->nearest, 0)
                                   : quest_at(QUEST_GO, place_to_search(search), 0);
}

static Quest hunt_groups(QuestSearch *search)
{
    const World *world = search->world;
    EACH (const Piece, piece, world->pieces)
        if (piece_is_group(piece) && enemies_meant(search) & civ_bit(piece->civ) &&
            may_attack(world, search->me, piece->civ))
            consider(search, piece->hex);
    return found_or_sought(search, QUEST_STRIKE);
}

static Quest hunt_camps(QuestSearch *search)
{
    EACH (const Camp, camp, search->world->wilds.camps)
        consider(search, camp->hex);
    return found_or_sought(search, QUEST_STRIKE);
}

static Quest hunt_cities(QuestSearch *search)
{
    EACH_CITY (city, search->world)
        if (enemies_meant(search) & civ_bit(city->civ) && civ_of(search->world, city->civ)->alive)
            consider(search, city->hex);
    return found_or_sought(search, QUEST_STRIKE);
}

static Quest hunt_works(QuestSearch *search, bool only_mines)
{
    const World *world = search->world;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        Tile tile = *tile_at(world, hex);
        if (tile_is_improved(tile) && enemies_meant(search) & civ_bit(tile.owner) &&
            (search->subject->improvement == NONE ||
             search->subject->improvement == tile.improvement) &&
            (!only_mines || (tile_supply(world->rules, tile) == SUPPLY_IRON &&
                             tile_has_extractor(world->rules, tile))))
            consider(search, hex);
    }
    return found_or_sought(search, QUEST_BURN);
}

/* A piece that the goal names, and that is another's. */
static Quest hunt_piece(QuestSearch *search, const Piece *piece)
{
    if (group_is_awaited(search->world, search->subject->piece) ||
        (piece && are_allies(search->world, search->me, piece->civ)))
        return quest_at(QUEST_GO, NONE, 0);
    search->nearest = piece ? piece->hex : NONE;
    return found_or_sought(search, QUEST_STRIKE);
}

static Quest quest_for_events(QuestSearch *search)
{
    const GoalSubject *subject = search->subject;
    const char *event = STORY_EVENTS[subject->event];
    bool is_ours = side_civs(search->world, subject->by, search->aim.owner) & civ_bit(search->me);
    bool is_pillage = strcmp(event, "pillaged") == 0;
    if (is_ours && search->aim.hex != NONE && subject->radius <= 0)
        return quest_at(is_pillage ? QUEST_BURN : QUEST_STRIKE, search->aim.hex, 0);
    if (is_ours && is_pillage)
        return hunt_works(search, false);
    if (is_ours && strcmp(event, "camp_cleared") == 0)
        return hunt_camps(search);
    if (is_ours && (strcmp(event, "city_taken") == 0 || strcmp(event, "civ_eliminated") == 0))
        return hunt_cities(search);
    if (is_ours && strcmp(event, "combat") == 0)
        return hunt_groups(search);
    return quest_at(QUEST_GO, is_ours ? search->aim.hex : NONE, subject->radius);
}

/* Its hex is NONE if soldiers can do nothing for the goal now. */
static Quest quest_for(QuestSearch *search, const GoalCondition *condition)
{
    const World *world = search->world;
    Hex hex = search->aim.hex;
    const Piece *piece = aimed_piece(world, condition, search->aim);
    const City *city = hex == NONE ? NULL : city_at(world, hex);
    bool names_piece = search->subject->piece != NONE,
         is_friendly = city && are_allies(world, search->me, city->civ);
    switch (condition->task) {
    case MISSION_REACH:
        if (names_piece && (!piece || piece->civ != search->me))
            return hunt_piece(search, piece);
        return (Quest){names_piece                ? QUEST_BRING
                       : condition->turns != NONE ? QUEST_HOLD
                                                  : QUEST_GO,
                       hex, most(search->subject->radius, is_friendly && city->civ != search->me),
                       search->subject->piece};
    case MISSION_KEEP:
    case MISSION_RESCUE:
    case MISSION_FIND:
    case MISSION_TAKE:
        if (names_piece)
            return hunt_piece(search, piece);
        if (is_friendly)
            return quest_at(QUEST_HOLD, city->civ == search->me ? NONE : hex, 1);
        return quest_at(condition->task == MISSION_FIND ? QUEST_GO : QUEST_STRIKE, hex, 0);
    case MISSION_HOLD:
        return quest_at(search->subject->city == NONE || is_friendly ? QUEST_HOLD : QUEST_STRIKE,
                        hex, search->subject->radius);
    case MISSION_DESTROY:
        return names_piece ? hunt_piece(search, piece) : hunt_groups(search);
    case MISSION_CLEAR_CAMPS:
        return hex != NONE ? quest_at(QUEST_STRIKE, hex, 0) : hunt_camps(search);
    case MISSION_PILLAGE:
        return quest_at(QUEST_BURN, hex, 0);
    case MISSION_CUT_IRON:
        return hunt_works(search, true);
    case MISSION_EVENTS:
        return quest_for_events(search);
    default:
        return quest_at(QUEST_GO, NONE, 0);
    }
}

/* That of a group on a quest, or else of one on land, or else of any piece; or NONE. */
static Hex army_hex(const Turn *turn, const RivalMind *mind)
{
    Hex hex = NONE;
    int32_t best = NONE;
    EACH_PIECE_OF (piece, turn->world, turn->civ) {
        const Task *task = task_in(mind, piece);
        int32_t rank = task && task->kind == TASK_GOAL
                           ? 2
                           : piece_is_group(piece) && !piece_is_naval(turn->world, piece);
        if (rank > best) {
            best = rank;
            hex = piece->hex;
        }
    }
    return hex;
}

/* What must be done comes first, then what is due first, then what is nearest. */
static int64_t urgency_rank(const World *world, const Quest *quest, Hex from)
{
    return ((int64_t)quest->is_optional * MAX_TURNS + quest->deadline) * 4 * MAX_MAP_WIDTH +
           (quest->kind == QUEST_BRING ? 2 * MAX_MAP_WIDTH : 0) + distance(world, from, quest->hex);
}

Quest quest_for_condition(Turn *turn, RivalMind *mind, const GoalCondition *condition, Aim aim)
{
    QuestSearch search = {turn->world,          mind, turn->id, &condition->subject, aim,
                          army_hex(turn, mind), NONE};
    return search.from == NONE ? quest_at(QUEST_GO, NONE, 0) : quest_for(&search, condition);
}

QuestList list_quests(Turn *turn, RivalMind *mind)
{
    const World *world = turn->world;
    QuestList quests = {0};
    Hex from = world->rules->objectives.count > 0 ? army_hex(turn, mind) : NONE;
    bool has_victory = has_goals_to_win(turn);
    for (int32_t id = 0; from != NONE && id < world->rules->objectives.count; id++) {
        const ObjectiveRule *rule = &world->rules->objectives.items[id];
        /* A short cut is not worth risking the long way for. */
        if (!is_pursued(world, id, turn->id) ||
            (has_victory && rule->result == RESULT_INSTANT_VICTORY))
            continue;
        QuestSearch search = {
            world, mind, turn->id, &rule->condition.subject, objective_aim(world, id, turn->id),
            from,  NONE};
        Quest quest = quest_for(&search, &rule->condition);
        if (quest.hex == NONE)
            continue;
        quest.deadline = objective_deadline(world, id, turn->id) - most(0, rule->condition.turns);
        quest.is_optional = has_victory && rule->result == RESULT_NOTHING;
        int32_t place = 0;
        while (place < quests.count &&
               urgency_rank(world, &quests.items[place], from) <= urgency_rank(world, &quest, from))
            place++;
        ARRAY_INSERT(quests, place, quest);
    }
    return quests;
}

static void arm_for_muster(Turn *turn, int32_t soldiers)
{
    EquipOrders orders = turn->civ->orders;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        orders.rates.rates[gear] = least(orders.rates.rates[gear], turn->rules->equip.fastest_rate);
    if (orders.rates.max_soldiers != NONE)
        orders.rates.max_soldiers = most(orders.rates.max_soldiers, soldiers);
    turn_order(turn, (Command){COMMAND_EQUIP, .orders = &orders});
}

void prepare_for_goals(Turn *turn)
{
    const World *world = turn->world;
    for (int32_t id = 0; id < world->rules->objectives.count; id++) {
        const GoalCondition *condition = &world->rules->objectives.items[id].condition;
        const Piece *piece = condition->subject.piece == NONE
                                 ? NULL
                                 : scenario_piece(world, condition->subject.piece);
        if (piece && piece->civ == turn->id && unit_of(world, piece)->role != ROLE_SOLDIER &&
            is_precious(world, piece))
            turn_claim(turn, id_of_piece(world, piece));
        if (condition->task == MISSION_MUSTER && is_pursued(world, id, turn->id))
            arm_for_muster(turn, condition->subject.count);
    }
}
