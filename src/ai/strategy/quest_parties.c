/* Leading groups and civilians on quests. A party keeps together by heading for a line that moves
 * ahead of its middle. */
#include "ai/strategy/enemy_estimates.h"
#include "ai/strategy/quest_ways.h"
#include "ai/strategy/quests.h"
#include "ai/tactics/movement.h"
#include "game/combat/fight.h"
#include "view/threat.h"

enum { AT_HAND = 3, SPARE_TURNS = 10 };

/* A city that matters keeps the group that is in it, if another can go. */
static bool is_free_for_quests(const Army *army, PieceId id)
{
    const Piece *group = piece_of(army->world, id);
    if (!turn_can_use(army->turn, id) || piece_is_naval(army->world, group))
        return false;
    const City *city = city_at(army->world, group->hex);
    return !city || !is_on_front_line(army->world, group) || army->groups.count == 1;
}

/* The nearest of the free groups, so many at most, ranked by the moves that they have to go. */
static Ranking choose_party(Army *army, const int32_t *moves, int32_t size)
{
    Ranking party = {0};
    EACH_ID (id, army->groups)
        if (is_free_for_quests(army, id) && moves[piece_of(army->world, id)->hex] < NO_WAY)
            ARRAY_PUSH(party, (Ranked){id_index, moves[piece_of(army->world, id)->hex]});
    ranking_sort_in(&party, &army->groups);
    party.count = least(party.count, size);
    return party;
}

typedef struct {
    int32_t power, health;
    int32_t middle;     /* the moves to go of the group with half the party's power ahead of it */
    bool has_closed_up; /* that group is at the heels of the first */
    bool is_under_way;
} PartyFacts;

/* Those far behind the first few are reinforcements, and are not waited for. */
static PartyFacts party_facts(Army *army, const Ranking *party)
{
    const World *world = army->world;
    PartyFacts facts = {0};
    int32_t furthest = party->items[least(party->count - 1, 1)].rank + 2 * AT_HAND * MOVE,
            counted = 0, ahead = 0;
    int32_t van = 0;
    EACH (const Ranked, each, *party) {
        const Piece *group = piece_of(world, each->id);
        facts.power += group_power(world, group);
        facts.is_under_way |= task_of(army, each->id)->kind == TASK_GOAL;
        van += each->rank <= furthest ? group_power(world, group) : 0;
        facts.health += each->rank <= furthest ? group->health : 0;
        counted += each->rank <= furthest;
    }
    facts.health /= most(1, counted);
    EACH (const Ranked, each, *party)
        if (ahead * 2 <= van) {
            ahead += group_power(world, piece_of(world, each->id));
            facts.middle = each->rank;
            facts.has_closed_up = distance(world, piece_of(world, each->id)->hex,
                                           piece_of(world, party->items[0].id)->hex) < AT_HAND;
        }
    return facts;
}

static int32_t spare_turns(const Army *army, const Quest *quest, const PartyFacts *facts)
{
    return quest->deadline - army->world->turn - facts->middle * 2 / (3 * MOVE) - SPARE_TURNS;
}

/* With time in hand, a realm that can raise more does not send too few. */
static bool should_wait(const Army *army, const Quest *quest, const PartyFacts *facts)
{
    const World *world = army->world;
    const City *city = city_at(world, quest->hex);
    int32_t defence = city && are_enemies(world, army->turn->id, city->civ)
                          ? estimated_defence(army, city)
                          : foe_power_near(army, quest->hex, 2);
    int32_t odds =
        facts->is_under_way ? army->tactics->retreat_strength : army->tactics->errand_odds;
    return army->civ->facts.cities.count > 0 &&
           (quest->kind == QUEST_STRIKE || quest->kind == QUEST_BURN) &&
           facts->power < percent_of(defence, odds) &&
           (quest->is_optional || spare_turns(army, quest, facts) > 0);
}

/* For a group that is near enough to do its part. `is_first` for the one that is to stand there. */
static Assignment part_at_the_place(const Army *army, const Quest *quest, const Piece *group,
                                    bool is_first)
{
    const World *world = army->world;
    const Piece *holder = group_at(world, quest->hex);
    const City *city = city_at(world, quest->hex);
    bool is_held = (holder && are_enemies(world, group->civ, holder->civ)) ||
                   (city && are_enemies(world, group->civ, city->civ));
    int32_t within = is_held    ? strike_range(world, group)
                     : is_first ? quest->within
                                : most(quest->within, 1 + is_shooter(world, group));
    Assignment part = watchful_at(army, id_of_piece(world, group), quest->hex, within);
    part.keenness =
        quest->kind == QUEST_HOLD && !is_held ? army->tactics->wary : army->tactics->bold;
    part.focus = quest->hex;
    part.focus_keenness = army->tactics->reckless;
    part.drive = is_first && !is_held ? army->tactics->daring : 2 * army->tactics->drive;
    part.stays = quest->kind == QUEST_HOLD && is_first &&
                 distance(world, group->hex, quest->hex) <= quest->within;
    return part;
}

static void shield(const Army *army, const Piece *group, Assignment *part)
{
    if (!is_precious(army->world, group))
        return;
    part->shyness = 2 * army->tactics->shyness;
    part->keenness = part->focus_keenness = army->tactics->wary / 2;
}

/* The one on the hex already, or else the nearest that is no shooter. */
static PieceId first_of(const World *world, const Quest *quest, const Ranking *party)
{
    EACH (const Ranked, each, *party) {
        const Piece *group = piece_of(world, each->id);
        if (quest->kind == QUEST_BRING ? group->tag.rule == quest->piece
                                       : group->hex == quest->hex || !is_shooter(world, group))
            return each->id;
    }
    return quest->kind == QUEST_BRING ? NONE : party->items[0].id;
}

/* A city is not stormed while the groups around it could fall on the party. */
static bool has_relief(const Army *army, const Quest *quest, const PartyFacts *facts)
{
    const Piece *garrison = group_at(army->world, quest->hex);
    int32_t relief = foe_power_near(army, quest->hex, AT_HAND + 1) -
                     (garrison ? group_power(army->world, garrison) : 0);
    return city_at(army->world, quest->hex) && relief > facts->power / 4 &&
           spare_turns(army, quest, facts) > 0;
}

static bool can_rest_here(const Army *army, const Piece *group)
{
    return foe_power_near(army, group->hex, AT_HAND + 1) == 0 &&
           hex_wounds(army->world, group->hex) == 0 &&
           !is_near_an_enemy_city(army, group->hex, AT_HAND);
}

static void lead_party(Army *army, const Quest *quest, const Ranking *party, const Ways *ways)
{
    const int32_t *moves = ways->moves;
    const World *world = army->world;
    PartyFacts facts = party_facts(army, party);
    if (should_wait(army, quest, &facts))
        return;
    const Piece *ward = quest->kind == QUEST_BRING ? scenario_piece(world, quest->piece) : NULL;
    int32_t spare = spare_turns(army, quest, &facts), line = facts.middle - AT_HAND * MOVE;
    bool rests = spare > 0 && facts.health < army->tactics->rested_health - 10;
    EACH (const Ranked, each, *party)
        rests = rests && can_rest_here(army, piece_of(world, each->id));
    /* In a defile, no more can come up until the first moves on. */
    if (facts.has_closed_up)
        line = least(line, party->items[0].rank - 2 * MOVE);
    if (ward)
        line = most(line, moves[ward->hex] - AT_HAND * MOVE);
    PieceId first = first_of(world, quest, party);
    EACH (const Ranked, each, *party) {
        const Piece *group = piece_of(world, each->id);
        Assignment part = part_at_the_place(army, quest, group, each->id == first);
        if (line > MOVE || each->rank > 2 * AT_HAND * MOVE) {
            int32_t own_line =
                most(line + (is_shooter(world, group) ? MOVE : 0), each->rank - 2 * AT_HAND * MOVE);
            Hex from = ward && moves[ward->hex] > each->rank ? ward->hex : group->hex;
            part = watchful_at(army, each->id, way_until(ways, from, own_line), 0);
            part.keenness = army->tactics->bold;
            part.drive *= spare > 0 ? 1 : 2;
        }
        if (can_rest_here(army, group) && group->health < FULL_HEALTH &&
            (rests || (spare > 0 && group->health < army->tactics->rest_health)) &&
            piece_healing(world, group) > 0 && !part.stays)
            part = watchful_at(army, each->id, group->hex, 0);
        if (part.focus != NONE && has_relief(army, quest, &facts))
            part.focus_keenness = army->tactics->wary / 2;
        part.burns = quest->kind == QUEST_BURN ? BURNS_SUPPLY : BURNS_NOTHING;
        shield(army, group, &part);
        assign(army, part, TASK_GOAL, quest->hex);
    }
}

static void burn_what_is_held(Army *army, const QuestList *quests)
{
    const World *world = army->world;
    EACH (const Quest, quest, *quests) {
        const Piece *group = group_at(world, quest->hex);
        if (quest->kind == QUEST_BURN && group && group->civ == army->turn->id &&
            tile_is_improved(*tile_at(world, quest->hex)))
            turn_order(army->turn, (Command){COMMAND_PILLAGE, .piece = id_of_piece(world, group)});
    }
}

void pursue_quests(Army *army, const QuestList *quests)
{
    burn_what_is_held(army, quests);
    EACH (const Quest, quest, *quests) {
        const Piece *model = NULL;
        IdList starts = {0};
        EACH_ID (id, army->groups)
            if (is_free_for_quests(army, id)) {
                model = model ? model : piece_of(army->world, id);
                ARRAY_PUSH(starts, piece_of(army->world, id)->hex);
            }
        if (!model)
            return;
        if (quest->kind == QUEST_BRING && scenario_piece(army->world, quest->piece))
            ARRAY_PUSH(starts, scenario_piece(army->world, quest->piece)->hex);
        /* What is held, or is only a journey, can share the army with another quest. */
        bool has_another = quest < quests->items + quests->count - 1 && !quest[1].is_optional;
        bool shares = has_another && quest->kind == QUEST_HOLD;
        int32_t size = shares              ? divide_up(army->groups.count, 2)
                       : quest->groups > 0 ? quest->groups
                                           : INT32_MAX;
        Ways ways = ways_toward(army->world, model, quest->hex, &starts,
                                quest->kind == QUEST_BRING ? starts.count : size);
        ARRAY_FREE(starts);
        Ranking party = choose_party(army, ways.moves, size);
        if (party.count > 0)
            lead_party(army, quest, &party, &ways);
        ARRAY_FREE(party);
        ways_free(&ways);
    }
}

/* It goes as far as is safe; with no `quest` it only keeps out of harm. */
static void move_ward(Army *army, const Piece *ward, const Quest *quest)
{
    const World *world = army->world;
    Turn *turn = army->turn;
    Hex target = quest ? quest->hex : nearest_own_city(army, ward->hex);
    EACH_ID (id, army->groups)
        target = target == NONE && piece_exists(world, id) ? piece_of(world, id)->hex : target;
    if (target == NONE)
        return;
    int32_t lowest = INT32_MAX;
    DangerMap danger = {0};
    danger_map_compute(&danger, world, turn->paths, turn->id);
    Mover mover = mover_of(world, ward);
    Hex best = ward->hex;
    const IdList *reach = paths_reach(turn->paths, world, &mover, 1);
    Ways ways = ways_toward(world, ward, target, reach, reach->count);
    EACH_ID (hex, *reach) {
        bool arrives = quest && distance(world, hex, target) <= quest->within;
        bool is_alone =
            army->groups.count > 0 && friends_near(army, hex, 1) == 0 && !city_at(world, hex);
        int32_t cost = arrives ? 0
                               : ways.moves[hex] + is_alone * AT_HAND * MOVE +
                                     (captors_at(&danger, world, turn->id, hex) > 0) * NO_WAY / 2 +
                                     (group_at(world, hex) ? 0 : MOVE + 1);
        if (cost < lowest && can_stop(world, &mover, hex)) {
            lowest = cost;
            best = hex;
        }
    }
    if (best != ward->hex)
        turn_follow(turn, id_of_piece(world, ward), best);
    danger_map_free(&danger);
    ways_free(&ways);
}

void finish_quests(Army *army, const QuestList *quests)
{
    const World *world = army->world;
    burn_what_is_held(army, quests);
    for (int32_t i = 0; world->rules->objectives.count > 0 && i < army->civ->facts.pieces.count;
         i++) {
        const Piece *piece = piece_of(world, army->civ->facts.pieces.items[i]);
        if (unit_of(world, piece)->role == ROLE_SOLDIER || piece->moves == 0 ||
            !is_precious(world, piece))
            continue;
        const Quest *journey = NULL;
        EACH (const Quest, quest, *quests)
            journey = quest->piece == piece->tag.rule ? quest : journey;
        move_ward(army, piece, journey);
    }
}
